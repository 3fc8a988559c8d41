//! Words across the screen: news, an evolution, and the end of the night.

use madang_core::{Settings, vec2};
use madang_stage::Color;
use madang_stage::motion::{ease_out, overshoot};
use madang_stage::ui::{Rect, Ui, rect};
use survivors_rules::Run;
use survivors_rules::content::{Id, Mode};
use survivors_rules::run::Fate;

use crate::Frame;
use crate::art::Art;
use crate::effects::{Banner, Effects};
use crate::palette::{GOLD, HANJI, INK, JADE, PALE_GOLD, ROSE, over_world};
use crate::words::{Words, clock};

const EVOLUTION_SECONDS: f32 = 1.6;
const SILHOUETTE_SECONDS: f32 = 0.3;

/// `top` is the first free row under the bosses' bars.
pub fn draw(frame: &mut Frame<'_, '_>, run: &Run, art: &Art, effects: &Effects, top: f32) {
    let (content, ui) = (frame.content, &mut *frame.ui);
    if let Some((weapon, age)) = effects.evolved.filter(|&(_, age)| age < EVOLUTION_SECONDS) {
        let shown = ((EVOLUTION_SECONDS - age) * 4.0).min(1.0);
        let at = ui.screen.center() - vec2(0.0, 56.0);
        let tint = INK.mix(Color::WHITE, (age - SILHOUETTE_SECONDS) * 6.0).faded(shown);
        ui.image_scaled(art.weapon(weapon).icon, at, 4.0 * overshoot(0.5 + age * 3.0), tint);
        let caption = Rect::around(at + vec2(0.0, 104.0), vec2(400.0, 32.0));
        ui.text(caption, &ui.name(weapon.name(content)), over_world(GOLD).bold().scaled(2.0).centered().faded(shown));
        return;
    }
    let Some(&banner) = effects.banners.first() else { return };
    let (text, color, scale) = match banner {
        Banner::Began => (ui.name(run.stage.name(content)), HANJI, 2.0),
        Banner::Boss(boss) => (ui.naming("news-boss", boss.name(content)), ROSE, 2.0),
        Banner::BossDown(boss) => (ui.naming("news-boss-down", boss.name(content)), GOLD, 2.0),
        Banner::Captured(boss) => (ui.naming("news-captured", boss.name(content)), JADE, 1.0),
        Banner::Escaped(boss) => (ui.naming("news-escaped", boss.name(content)), HANJI, 1.0),
        Banner::Formation(formation) => (ui.say(&format!("news-{}", formation.name())), ROSE, 1.0),
        Banner::Elite => (ui.say("news-elite"), GOLD, 1.0),
        Banner::Ready(weapon) => (ui.naming("news-ready", weapon.name(content)), GOLD, 1.0),
        Banner::Ally(who) => (ui.naming("news-ally", who.name(content)), JADE, 1.0),
        Banner::Revived => (ui.say("news-revived"), JADE, 2.0),
        Banner::Dawn => (ui.say("news-dawn"), PALE_GOLD, 2.0),
        Banner::Quiz(Some(true)) => (ui.say("news-quiz-right"), JADE, 1.0),
        Banner::Quiz(Some(false)) => (ui.say("news-quiz-wrong"), ROSE, 1.0),
        Banner::Quiz(None) => (ui.say("news-quiz-silent"), ROSE, 1.0),
    };
    let age = effects.banner_age;
    let shown = ease_out(age / 0.15).min((banner.seconds() - age) * 3.0).clamp(0.0, 1.0);
    ribbon(ui, top.max(62.0) + 6.0, &text, color, scale, shown);
    if let (Banner::Began, Mode::Night { limit, .. }) = (banner, &content[run.stage].mode) {
        let aim = ui.counted("news-aim", clock(limit.steps()));
        let line = rect(0.0, top.max(62.0) + 44.0, ui.screen.size.x, 16.0);
        ui.text(line, &aim, over_world(PALE_GOLD).centered().faded(shown));
    }
}

fn ribbon(ui: &mut Ui<'_>, top: f32, text: &str, color: Color, scale: f32, shown: f32) {
    let style = over_world(color).bold().centered();
    let scale = if ui.text_width(text, style.scaled(scale)) > ui.screen.size.x - 110.0 { 1.0 } else { scale };
    let size = vec2(ui.text_width(text, style.scaled(scale)) + 20.0, 16.0 * scale + 4.0);
    let place = rect(0.0, top, ui.screen.size.x, size.y).centered(size);
    for fringe in [0.0, 14.0, 28.0, 42.0] {
        ui.block(place.padded(-fringe, 0.0), INK.faded(0.26 * shown));
    }
    for x in [place.corner.x - 14.0, place.end().x + 14.0] {
        ui.image_scaled(ui.sprite("ui.cloud"), vec2(x, place.center().y), 1.0, Color::WHITE.faded(shown));
    }
    ui.text(place, text, style.scaled(scale).faded(shown));
}

/// The seconds between the end of a run and its settlement.
pub fn coda(frame: &mut Frame<'_, '_>, run: &Run, art: &Art) {
    let (Some(ending), ui) = (run.ending, &mut *frame.ui) else { return };
    let share = ending.progress();
    if ending.fate != Fate::Cleared {
        return ui.veil(share * 0.6);
    }
    if run.dawn(frame.content).is_none() {
        return ribbon(ui, 80.0, &ui.say("end-lesson"), GOLD, 2.0, ease_out(share * 6.0));
    }
    let glare = 0.35 + 0.35 * Settings::share(frame.settings.flash);
    ui.block(ui.screen.inset(-1.0), PALE_GOLD.mix(Color::WHITE, share).faded(glare * ease_out(share * 1.5)));
    let perch = ui.screen.center() - vec2(0.0, 66.0);
    ui.image_scaled(art.rooster.through(share * 4.0).centered(), perch, 3.0 * overshoot(share * 8.0), Color::WHITE);
    ribbon(ui, ui.screen.center().y + 34.0, &ui.say("news-cockcrow"), PALE_GOLD, 2.0, ease_out(share * 5.0 - 1.0));
}
