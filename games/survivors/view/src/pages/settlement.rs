//! What a run came to.

use madang_core::{Vec2, vec2};
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Color, Sprite};
use survivors_rules::camp::Settlement;
use survivors_rules::content::{Band, Content, Id, Mode};
use survivors_rules::run::{Cause, Fate, Source};
use survivors_rules::{Command, Profile, Run};

use super::camp::{gear_tile, id_of};
use super::charts;
use super::sheet::Line;
use crate::Frame;
use crate::art::Art;
use crate::palette::{self, BODY, DIM, GOLD, HANJI, HEADING, JADE, PALE_GOLD, QUIET, ROSE, VIOLET, WELL, over_world};
use crate::words::{Words, clock, number};

/// A key still being mashed as the run ends must not dismiss it.
const GUARD_SECONDS: f32 = 0.5;
const COUNT_SECONDS: f32 = 0.9;
const MOST_SOURCES: usize = 8;

#[derive(Default)]
pub struct Ledger {
    age: f32,
}

impl Ledger {
    /// True as the player leaves it.
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, run: &Run, settlement: &Settlement, art: &Art) -> bool {
        let (content, ui) = (frame.content, &mut *frame.ui);
        if self.age == 0.0 && settlement.won {
            ui.cues.sound("clear");
        }
        self.age += frame.seconds;
        let shown = ease_out(self.age / COUNT_SECONDS);
        ui.block(ui.screen.inset(-1.0), if settlement.won { PALE_GOLD.faded(0.45) } else { palette::INK.faded(0.6) });
        let mut page = ui.panel(ui.screen.centered(vec2(624.0, 348.0)));
        heading(ui, content, run, settlement, art, page.cut_top(50.0));
        let mut buttons = page.cut_bottom(22.0);
        page.cut_bottom(4.0);
        let spoils_row = page.cut_bottom(26.0);
        if content[run.stage].keeps_spoils() {
            spoils(ui, run, settlement, art, spoils_row);
        }
        page.cut_top(4.0);
        let mut facts = page.cut_left(158.0);
        tally(ui, content, run, settlement, shown).iter().for_each(|line| line.draw(ui, &mut facts));
        page.cut_left(14.0);
        damage(ui, content, run, art, page.cut_left(212.0), shown);
        page.cut_left(14.0);
        history(ui, content, run, page, shown);

        let leave = [Some(Command::Leave), super::move_on_from_tutorial(content, &frame.state.profile)];
        let mut commands = Vec::new();
        let taught = settlement.won && matches!(content[run.stage].mode, Mode::Tutorial { .. });
        if ui.shortcut_button("camp", buttons.cut_right(124.0), &ui.say("end-camp"), Button::Back, true) {
            commands.extend(leave.into_iter().flatten());
        }
        buttons.cut_right(4.0);
        if !taught && ui.button(buttons.cut_right(104.0), "end-retry") {
            commands = vec![Command::Retry];
        }
        if !settlement.won {
            ui.prefer_last();
        }
        last_word(ui, content, &frame.state.profile, run, settlement, buttons);
        let leaves = !commands.is_empty() && self.age > GUARD_SECONDS;
        frame.wishes.commands.extend(commands.into_iter().filter(|_| leaves));
        leaves
    }
}

fn heading(ui: &mut Ui<'_>, content: &Content, run: &Run, settlement: &Settlement, art: &Art, mut row: Rect) {
    let stage = run.stage.name(content);
    let (title, color, line, culprit) = match run.ending.map_or(Fate::Retreated, |ending| ending.fate) {
        Fate::Cleared if run.dawn(content).is_none() => ("end-lesson", GOLD, ui.say("end-lesson-line"), None),
        Fate::Cleared => (
            "end-cleared",
            GOLD,
            ui.naming(if settlement.seal { "end-sealed-line" } else { "end-cleared-line" }, stage),
            None,
        ),
        Fate::Retreated => ("end-retreated", HANJI, ui.naming("end-retreated-line", stage), None),
        Fate::Died(cause) => {
            let key = match cause {
                Cause::Doom(_) => "end-by-doom",
                Cause::Quiz(_) => "end-by-quiz",
                _ => "end-by",
            };
            ("end-died", ROSE, ui.naming(key, cause.culprit().name(content)), Some(cause.culprit()))
        }
    };
    let well = row.cut_left(50.0);
    ui.block(well, WELL);
    ui.image(art.hero(run.character).portrait, well.center());
    row.cut_left(10.0);
    let emblem = row.cut_right(60.0).center();
    match culprit {
        Some(culprit) => ui.image_scaled(art.badge(culprit).looped(ui.seconds()), emblem, 2.0, Color::WHITE),
        None if settlement.seal => {
            ui.image(ui.sprite("ui.stamp"), emblem);
            ui.image(ui.sprite(&format!("icon.{stage}")), emblem);
        }
        None if settlement.won => ui.image(art.rooster.centered(), emblem),
        None => {}
    }
    ui.text(row.cut_top(32.0), &ui.say(title), Style::of(color).bold().scaled(2.0));
    ui.text(row, &line, BODY);
}

fn tally(ui: &Ui<'_>, content: &Content, run: &Run, settlement: &Settlement, shown: f32) -> Vec<Line> {
    let record = &run.record;
    let counted = |count: u32| (count as f32 * shown).round();
    let mut lines = vec![
        Line::fact(ui, if settlement.best_time { "end-time-best" } else { "end-time" }, clock(run.clock)),
        Line::fact(ui, "end-level", run.player.level),
        Line::fact(ui, "end-kills", counted(record.kills)),
        Line::fact(ui, "end-bursts", record.bursts),
    ];
    if !content[run.stage].bosses.is_empty() {
        lines.push(Line::fact(
            ui,
            "end-bosses",
            format!("{}/{}", record.bosses_slain().count(), content[run.stage].bosses.len()),
        ));
    }
    if matches!(content[run.stage].mode, Mode::Parade { .. }) {
        lines.push(Line::fact(ui, "end-most-alive", record.most_alive));
        return lines;
    }
    lines.push(Line::Gap);
    lines.push(Line::Pair(
        ui.say("coins"),
        format!("+{}", counted(settlement.coins + settlement.coins_for_sold)),
        [GOLD; 2],
    ));
    let parts = [
        ("end-coins-found", settlement.coins_collected),
        ("end-coins-time", settlement.coins_for_time),
        ("end-coins-clear", settlement.coins_for_clear),
    ];
    let part = |key, value: String| Line::Pair(format!("· {}", ui.say(key)), value, [DIM; 2]);
    lines.extend(parts.into_iter().filter(|&(_, coins)| coins > 0).map(|(key, coins)| part(key, coins.to_string())));
    if settlement.coin_factor != 1.0 {
        lines.push(part("end-coins-stage", format!("×{}", number(settlement.coin_factor))));
    }
    lines
        .extend((settlement.coins_for_sold > 0).then(|| part("end-coins-sold", settlement.coins_for_sold.to_string())));
    if !run.curses.is_empty() {
        lines.push(Line::Pair(ui.say("spirit"), format!("+{}", counted(settlement.spirit)), [VIOLET; 2]));
    }
    lines
}

fn damage(ui: &mut Ui<'_>, content: &Content, run: &Run, art: &Art, mut column: Rect, shown: f32) {
    ui.text(column.cut_top(16.0), &ui.say("end-damage"), HEADING);
    // An evolution carries on its weapon's row.
    let latest = |source| match source {
        Source::Weapon(weapon) => {
            let mut carried = run.build.weapons.iter().map(|wielded| wielded.id);
            Source::Weapon(carried.find(|&id| content[id].base == content[weapon].base).unwrap_or(weapon))
        }
        other => other,
    };
    let mut sources: Vec<(Source, f64)> = Vec::new();
    for &(source, amount) in &run.record.damage {
        match sources.iter_mut().find(|known| known.0 == latest(source)) {
            Some((_, total)) => *total += amount,
            None => sources.push((latest(source), amount)),
        }
    }
    sources.sort_by(|a, b| b.1.total_cmp(&a.1));
    let most = sources.first().map_or(1.0, |top| top.1.max(1.0));
    for &(source, amount) in sources.iter().take(MOST_SOURCES) {
        let icon: Sprite = match source {
            Source::Weapon(weapon) => art.weapon(weapon).icon,
            Source::Soul(soul) => ui.sprite(&format!("icon.{}", soul.name(content))),
            Source::Ally(_) => art.fx.seal,
            Source::Item(item) => art.item(item),
            Source::Burst => ui.sprite("icon.burst"),
            Source::Brazier => art.fx.flame.centered(),
        };
        let mut row = column.cut_top(25.0);
        ui.image(icon, row.cut_left(22.0).center() - vec2(2.0, 0.0));
        let mut words = row.cut_top(17.0);
        ui.text(words.cut_right(52.0), &ui.large(amount * f64::from(shown)), BODY.right());
        ui.text(words, &ui.name(source.name(content)), BODY);
        let mut bar = row.cut_top(4.0);
        ui.block(bar, WELL);
        ui.block(bar.cut_left((bar.size.x * (amount / most) as f32 * shown).ceil()), art.colors(content, source)[0]);
    }
}

fn history(ui: &mut Ui<'_>, content: &Content, run: &Run, mut column: Rect, shown: f32) {
    let head = column.cut_top(16.0);
    let peak = charts::dps(ui, run, column.cut_top(44.0), shown);
    ui.text(head, &ui.say("end-dps"), HEADING);
    ui.text(head, &ui.counted("end-peak", ui.large(peak.into())), QUIET.right());
    column.cut_top(2.0);
    ui.text(column.cut_top(16.0), &ui.say("end-gauge"), HEADING);
    charts::gauge(ui, content, run, column.cut_top(44.0), shown);
    column.cut_top(3.0);
    for band in Band::ALL.into_iter().rev() {
        let (mut row, steps) = (column.cut_top(14.0), run.record.steps_in(band));
        ui.text(row.cut_left(94.0), &ui.say(&format!("band-{}", band.name())), Style::of(palette::of_band(band)));
        ui.text(row.cut_right(40.0), &clock(steps), BODY.right());
        let width = (row.size.x * steps as f32 / run.clock.max(1) as f32 * shown).ceil();
        ui.block(row.cut_left(width).padded(0.0, 5.0), palette::of_band(band));
    }
}

/// Gear found and creatures captured, as far as the row has room.
fn spoils(ui: &mut Ui<'_>, run: &Run, settlement: &Settlement, art: &Art, row: Rect) {
    let captures: Vec<_> = run.record.tallies.iter().filter(|tally| tally.captures > 0).collect();
    let mut halves = row.columns(2, 10.0);
    let mut cells = |ui: &mut Ui<'_>, key: &str, count: usize| {
        let mut half = halves.next().unwrap_or(row);
        let label = ui.text(half, &ui.say(key), HEADING);
        half.cut_left(label.size.x + 8.0);
        if count == 0 {
            ui.text(half, &ui.say("none"), QUIET);
        }
        let step = (half.size.x / count.max(1) as f32).min(26.0).floor();
        (0..count)
            .map(move |index| Rect { corner: half.corner + vec2(index as f32 * step, 1.0), size: Vec2::splat(24.0) })
    };
    for (gear, place) in settlement.gear.iter().zip(cells(ui, "end-gear", settlement.gear.len())) {
        gear_tile(ui, place, gear);
    }
    for (tally, place) in captures.iter().zip(cells(ui, "end-captures", captures.len())) {
        ui.image(art.badge(tally.who), place.center());
        ui.floating_text(place.end() - 4.0, &tally.captures.to_string(), over_world(HANJI).digits());
    }
}

/// What has opened, or else what to try next.
fn last_word(ui: &mut Ui<'_>, content: &Content, profile: &Profile, run: &Run, settlement: &Settlement, row: Rect) {
    let names: Vec<String> = settlement.unlocks.iter().map(|thing| ui.name(id_of(thing))).collect();
    if !names.is_empty() {
        let mut text = ui.fill("end-unlocked", &[("names", names.join(", ").into())]);
        if ui.text_width(&text, BODY) > row.size.x - 4.0 {
            text = ui.counted("end-unlocked-many", names.len());
        }
        ui.text(row, &text, Style::of(JADE));
    } else if !settlement.won {
        let unfilled = content.shrine.iter().map(|track| (track, profile.shrine_rank(&track.id)));
        let prices = unfilled.filter(|(track, rank)| *rank < track.ranks).map(|(track, rank)| track.price_of(rank + 1));
        let tip = match (run.record.bursts, run.record.evolved_at.len(), prices.min()) {
            (0, ..) => ui.say("tip-burst"),
            (_, 0, _) if run.record.chests > 2 => ui.say("tip-evolve"),
            (.., Some(price)) if price > profile.coins => ui.counted("tip-save", price - profile.coins),
            (.., Some(_)) => ui.say("tip-shrine"),
            (.., None) => return,
        };
        ui.text(row.padded(0.0, -4.0), &tip, QUIET);
    }
}
