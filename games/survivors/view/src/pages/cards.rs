//! The level-up offer. It lies along the bottom, clear of the player, who can still steer.

use madang_core::vec2;
use madang_stage::motion::overshoot;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Color, Sprite};
use survivors_rules::content::{Content, Id, Side, WeaponId};
use survivors_rules::run::{Card, Offer, swap_level};
use survivors_rules::{Command, Run};

use super::sheet::Line;
use crate::Frame;
use crate::art::Art;
use crate::palette::{FADED_INK, GOLD, HANJI, INK, PALE_GOLD, PINE, ROSE, SEAL_RED, over_world};
use crate::words::{Words, number};
use crate::world::shelter_left;

const WIDEST_CARD: f32 = 204.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 8.0;
const HEAD: f32 = 34.0;
const RISE_SECONDS: f32 = 0.22;

#[derive(Default)]
pub struct Cards {
    age: f32,
    /// The place of the swap card that awaits a weapon to replace.
    swapping: Option<u8>,
}

/// What is printed on a card.
struct Face {
    icon: Sprite,
    name: String,
    rank: (String, Color),
    /// A weapon's side and its value on the gauge.
    pull: Option<(Side, f32)>,
    /// An item that serves no weapon carried.
    idle: bool,
    lines: Vec<Line>,
    /// The evolution it belongs to.
    footer: Option<Line>,
    command: Command,
}

impl Cards {
    pub fn is_swapping(&self) -> bool {
        self.swapping.is_some()
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, run: &Run, offer: &Offer, art: &Art) {
        let (content, ui) = (frame.content, &mut *frame.ui);
        // One offer follows another at once, and must not start on the button that ended the last.
        if self.age == 0.0 {
            ui.drop_focus();
        }
        self.age += frame.seconds;
        ui.steering = !offer.pauses;
        let swap = self.swapping.and_then(|place| Some((place, *offer.cards.get(usize::from(place))?)));
        let faces: Vec<Face> = match swap {
            Some((place, Card::Swap(new))) => replaceable(ui, content, run, art, place, new),
            _ => offer.cards.iter().zip(0..).map(|(&card, place)| face(ui, content, run, art, card, place)).collect(),
        };
        let mut room = ui.screen.inset(GAP);
        let count = faces.len().max(1) as f32;
        let width = ((room.size.x + GAP) / count - GAP).min(WIDEST_CARD).floor();
        let body = |face: &Face| {
            face.lines.iter().chain(&face.footer).map(|line| line.height(ui, width - 2.0 * PADDING)).sum()
        };
        let height = HEAD + 2.0 * PADDING + faces.iter().map(body).fold(48.0, f32::max);
        let row = room.cut_bottom(height).centered(vec2(count * (width + GAP) - GAP, height));

        let mut chosen = None;
        for (index, (face, place)) in faces.iter().zip(row.columns(faces.len().max(1), GAP)).enumerate() {
            let sunk = (1.0 - overshoot((self.age - index as f32 * 0.04) / RISE_SECONDS)) * (height + GAP);
            let touch = ui.touch(("card", self.swapping, index), place);
            if index == 0 {
                ui.prefer_last();
            }
            draw_face(ui, face, place.moved(0.0, sunk - 3.0 * f32::from(touch.focused)), index, touch.focused);
            if touch.activated || ui.digit() == Some(index) {
                chosen = Some(face.command.clone());
            }
        }

        let mut bar = Rect { corner: row.corner - vec2(0.0, 25.0), size: vec2(row.size.x, 20.0) };
        if self.swapping.is_some() {
            if ui.back_button(bar.cut_right(96.0)) {
                self.swapping = None;
            }
        } else {
            if ui.shortcut_button("skip", bar.cut_right(92.0), &ui.say("cards-skip"), Button::Third, true) {
                chosen = Some(Command::Skip);
            }
            bar.cut_right(GAP);
            let label = ui.counted("cards-reroll", run.rerolls);
            if run.rerolls > 0 && ui.shortcut_button("reroll", bar.cut_right(112.0), &label, Button::Second, true) {
                chosen = Some(Command::Reroll);
            }
        }
        let exposed = !offer.pauses && shelter_left(content, run).is_none();
        let heading = match (self.swapping, run.offers_due) {
            (Some(_), _) => ui.say("cards-replace"),
            (None, 0) if exposed && !ui.by_pad() => ui.say("cards-heading-exposed"),
            (None, 0) => ui.say(if ui.by_pad() { "cards-heading-pad" } else { "cards-heading" }),
            (None, more) => ui.counted("cards-heading-more", more),
        };
        let style = over_world(if exposed { ROSE } else { GOLD }).bold();
        let mut plate = bar.cut_left((ui.text_width(&heading, style) + 12.0).min(bar.size.x));
        ui.block(plate, INK.faded(0.8));
        ui.text(plate, &heading, style.centered());
        if let Some(left) = shelter_left(content, run) {
            ui.block(plate.cut_bottom(2.0).cut_left((plate.size.x * left).ceil()), PALE_GOLD);
        }

        // A press meant for the fight must not take a card, nor a double press give a weapon up.
        match chosen.filter(|_| offer.ready && (self.swapping.is_none() || self.age > RISE_SECONDS)) {
            Some(Command::Pick(place)) if matches!(offer.cards[usize::from(place)], Card::Swap(_)) => {
                (self.swapping, self.age) = (Some(place), 0.0)
            }
            Some(command) => {
                frame.wishes.commands.push(command);
                self.swapping = None;
            }
            None => {}
        }
    }
}

fn face(ui: &Ui<'_>, content: &Content, run: &Run, art: &Art, card: Card, place: u8) -> Face {
    let build = &run.build;
    let rows = || content.card_rows(build, card).iter().map(|row| Line::pair(ui.row(row), [INK, PINE])).collect();
    let rank = |level: u8| match level {
        0 => (ui.say("cards-new"), SEAL_RED),
        level => (ui.fill("cards-level", &[("from", level.into()), ("to", (level + 1).into())]), FADED_INK),
    };
    let partner = |icon: Sprite, id: &str, held: bool| match held {
        true => Line::Icon(icon, ui.naming("cards-partner-held", id), PINE),
        false => Line::Icon(icon, ui.naming("cards-partner", id), FADED_INK),
    };
    let icon = |id: &str| ui.sprite(&format!("icon.{id}"));
    let command = Command::Pick(place);
    match card {
        Card::Weapon(weapon) | Card::Swap(weapon) => {
            let (arm, level) = (&content[weapon], build.weapon_level(weapon));
            let footer = build.readiness(content, weapon).map(|ready| {
                let passive = ready.recipe.passive.name(content);
                partner(icon(passive), passive, ready.has_passive)
            });
            Face {
                icon: art.weapon(weapon).icon,
                name: ui.name(&arm.id),
                rank: if matches!(card, Card::Swap(_)) { (ui.say("cards-swap"), SEAL_RED) } else { rank(level) },
                pull: Some((arm.side(), arm.gauge)),
                idle: false,
                lines: if level == 0 { vec![Line::Text(ui.about(&arm.id), INK)] } else { rows() },
                footer,
                command,
            }
        }
        Card::Passive(passive) => {
            let uses_it = |weapon: &WeaponId| content[*weapon].recipe.is_some_and(|recipe| recipe.passive == passive);
            let footer = content
                .ids()
                .find(uses_it)
                .map(|weapon| partner(art.weapon(weapon).icon, weapon.name(content), build.has_line(content, weapon)));
            let id = passive.name(content);
            let mut lines: Vec<Line> = rows();
            if footer.is_none() && lines.len() == 1 {
                lines.push(Line::Text(ui.about(id), FADED_INK));
            }
            Face {
                icon: icon(id),
                name: ui.name(id),
                rank: rank(build.passive_level(passive)),
                pull: None,
                idle: !content[passive].effects.iter().any(|effect| {
                    let served = |only| build.weapons.iter().any(|wielded| content[wielded.id].answers_to(only));
                    effect.only.as_deref().is_none_or(served)
                }),
                lines,
                footer,
                command,
            }
        }
        Card::Item(item) => Face {
            icon: art.item(item),
            name: ui.name(item.name(content)),
            rank: (ui.say("cards-at-once"), FADED_INK),
            pull: None,
            idle: false,
            lines: vec![Line::Text(ui.gift(&content[item].gift), INK)],
            footer: None,
            command,
        },
    }
}

/// The weapons that `new` could take the place of.
fn replaceable(ui: &Ui<'_>, content: &Content, run: &Run, art: &Art, card: u8, new: WeaponId) -> Vec<Face> {
    let unevolved = run.build.weapons.iter().zip(0..).filter(|(wielded, _)| !content[wielded.id].evolved);
    let face = |(wielded, slot): (&survivors_rules::run::Wielded, u8)| {
        let arm = &content[wielded.id];
        let slots = [("name", ui.name(new.name(content)).into()), ("level", swap_level(wielded.level).into())];
        Face {
            icon: art.weapon(wielded.id).icon,
            name: ui.name(&arm.id),
            rank: (ui.counted("hud-level", wielded.level), FADED_INK),
            pull: Some((arm.side(), arm.gauge)),
            idle: false,
            lines: vec![Line::Icon(art.weapon(new).icon, ui.fill("cards-becomes", &slots), SEAL_RED)],
            footer: None,
            command: Command::Swap { card, slot },
        }
    };
    unevolved.map(face).collect()
}

fn draw_face(ui: &mut Ui<'_>, face: &Face, place: Rect, index: usize, focused: bool) {
    let paper = match face.pull {
        _ if focused => "ui.paper.focus".to_owned(),
        Some((side, _)) => format!("ui.paper.{}", side.name()),
        None => "ui.paper".to_owned(),
    };
    ui.nine_slice(ui.sprite(&paper), place);
    let mut inside = place.inset(PADDING);
    let mut head = inside.cut_top(HEAD);
    let roomy = place.size.x >= WIDEST_CARD - 10.0;
    let well = head.cut_left(if roomy { 37.0 } else { 19.0 });
    ui.image_scaled(face.icon.centered(), well.center() - vec2(2.0, 1.0), if roomy { 2.0 } else { 1.0 }, Color::WHITE);
    ui.text(head.cut_top(16.0), &face.name, Style::of(INK).bold());
    let mut second = head.cut_top(16.0);
    let pull = face.pull.map(|(side, gauge)| {
        let color = Color::hex(if side == Side::Yang { 0x9a4a14 } else { 0x1c5868 });
        (ui.counted(&format!("cards-{}", side.name()), number(gauge.abs())), color)
    });
    if let Some((text, color)) = pull.or_else(|| face.idle.then(|| (ui.say("cards-idle"), FADED_INK))) {
        let style = Style::of(HANJI).centered();
        let tag = second.cut_right(ui.text_width(&text, style) + 6.0).padded(0.0, 1.0);
        ui.block(tag, color);
        ui.text(tag, &text, style);
    }
    ui.text(second, &face.rank.0, Style::of(face.rank.1));
    if let Some(footer) = &face.footer {
        let mut foot = inside.cut_bottom(footer.height(ui, inside.size.x));
        ui.block(Rect { size: foot.size.with_y(1.0), ..foot }.moved(0.0, -1.0), FADED_INK.faded(0.3));
        footer.draw(ui, &mut foot);
    }
    face.lines.iter().for_each(|line| line.draw(ui, &mut inside));
    if !ui.by_pad() {
        ui.keycap(
            &mut Rect { corner: place.corner + vec2(place.size.x - 19.0, 5.0), size: vec2(20.0, 15.0) },
            &(index + 1).to_string(),
        );
    }
    if focused {
        ui.image(ui.sprite("ui.cursor").looped(ui.seconds()), place.corner + vec2(1.0, PADDING + HEAD / 2.0));
    }
}
