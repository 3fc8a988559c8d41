//! What is worn, the bag, and the forge.

use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Color, Sprite};
use survivors_rules::camp::Gear;
use survivors_rules::content::{Effect, Slot};
use survivors_rules::{Command, Row};

use super::Page;
use crate::hud::slot;
use crate::pages::sheet::{Line, Sheet};
use crate::palette::{BODY, DIM, GOLD, HANJI, HEADING, JADE, QUIET, ROSE};
use crate::words::{Words, is_price};

const CELL: f32 = 26.0;
const GRADES: [Color; 3] = [HANJI, Color::hex(0xa4ccf4), GOLD];

fn icon(ui: &Ui<'_>, gear: &Gear) -> Sprite {
    // A piece of a set that the content no longer has stays in the bag, as a plain bundle.
    ui.assets.atlas.find(&format!("icon.{}.{}", gear.set, gear.slot.name())).unwrap_or_else(|| ui.sprite("pickup.gear"))
}

/// Its grade shows as a colour and as a count of dots.
pub fn gear_tile(ui: &mut Ui<'_>, place: Rect, gear: &Gear) {
    let grade = gear.grade().min(GRADES.len() - 1);
    slot(ui, place, Some(icon(ui, gear)), Some((gear.level, GRADES[grade])), grade == GRADES.len() - 1);
    for dot in 0..grade {
        ui.block(
            Rect { corner: place.corner + vec2(3.0 + 3.0 * dot as f32, 3.0), size: Vec2::splat(2.0) },
            GRADES[grade],
        );
    }
    if gear.locked {
        ui.image(ui.sprite("ui.lock"), place.corner + vec2(5.0, place.size.y - 6.0));
    }
}

impl Page<'_, '_, '_> {
    pub(super) fn gear(&mut self, handling: &mut Option<u32>) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let enabled = self.frame.ui.enabled;
        let handled = handling.and_then(|uid| profile.gear(uid));
        self.frame.ui.enabled &= handled.is_none();

        let ui = &mut *self.frame.ui;
        ui.text(self.list.cut_top(18.0), &ui.say("camp-worn"), HEADING);
        let mut places = Vec::new();
        for (slot_kind, mut row) in
            Slot::ALL.into_iter().zip(self.list.cut_top(60.0).grid(vec2(172.0, CELL + 2.0), 2.0))
        {
            let (place, worn) = (row.cut_left(CELL).centered(Vec2::splat(CELL)), profile.worn_in(slot_kind));
            let name = worn.map_or_else(|| ui.say(&format!("slot-{}", slot_kind.name())), |gear| ui.gear_name(gear));
            ui.text(row.padded(5.0, 0.0), &name, if worn.is_some() { BODY } else { QUIET });
            places.push((place, worn));
        }
        let head = self.list.cut_top(24.0);
        ui.text(head, &ui.say("camp-bag"), HEADING);
        ui.text(head, &format!("{}/{}", profile.bag.len(), content.gear.bag), QUIET.right());
        let mut spare: Vec<&Gear> = profile.bag.iter().filter(|gear| !profile.is_worn(gear.uid)).collect();
        spare.sort_by_key(|gear| (gear.slot, std::cmp::Reverse((gear.level, gear.grade())), gear.uid));
        let cells = self.list.grid(Vec2::splat(CELL), 3.0).take_while(|cell| cell.end().y <= self.list.end().y);
        places.extend(
            cells
                .take(spare.len().max(content.gear.bag as usize))
                .enumerate()
                .map(|(index, cell)| (cell, spare.get(index).copied())),
        );

        let mut shown = handled;
        for (place, gear) in places {
            let Some(gear) = gear else {
                slot(ui, place, None, None, false);
                continue;
            };
            gear_tile(ui, place, gear);
            let touch = ui.touch(("gear", gear.uid), place);
            if touch.focused || *handling == Some(gear.uid) {
                ui.border(place.inset(-1.0), GOLD);
                ui.border(place, HANJI);
                shown = Some(gear);
            }
            if touch.activated {
                ui.cues.sound("ui.confirm");
                *handling = Some(gear.uid);
            }
        }
        ui.enabled = enabled;
        self.sheet = Some(match shown {
            Some(gear) => self.gear_sheet(gear),
            None => Sheet::new(
                self.icon("forge"),
                self.frame.ui.say("camp-gear"),
                String::new(),
                vec![Line::Text(self.frame.ui.say("camp-gear-about"), HANJI)],
            ),
        });
        if let Some(gear) = handled
            && !self.actions(gear)
        {
            *handling = None;
        }
    }

    /// False when they close.
    fn actions(&mut self, gear: &Gear) -> bool {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let mut menu = self.frame.ui.panel(self.list.centered(vec2(220.0, 164.0)));
        let mut row = || menu.cut_top(24.0).padded(0.0, 1.0);
        let wear = if profile.is_worn(gear.uid) {
            ("camp-take-off", Command::TakeOff(gear.slot))
        } else {
            ("camp-wear", Command::Wear(gear.uid))
        };
        let mut open = !self.action("wear", row(), self.frame.ui.say(wear.0), wear.1);
        self.frame.ui.prefer_last();
        for (key, command) in
            [("camp-forge", Command::Forge(gear.uid)), ("camp-reroll", Command::RerollAffixes(gear.uid))]
        {
            let (_, label) = self.purchase(("action", key), row(), command);
            let ui = &mut *self.frame.ui;
            ui.text(label.padded(3.0, 0.0), &ui.say(key), BODY);
        }
        let lock = self.frame.ui.say(if gear.locked { "camp-unlock" } else { "camp-lock" });
        self.action("lock", row(), lock, Command::Lock { gear: gear.uid, locked: !gear.locked });
        open &= !self.action(
            "sell",
            row(),
            self.frame.ui.counted("camp-sell", gear.sell_price(content)),
            Command::Sell(gear.uid),
        );
        open && !self.frame.ui.back_button(row())
    }

    fn action(&mut self, id: &str, place: Rect, label: String, command: Command) -> bool {
        let available = self.allows(&command);
        let taken = self.frame.ui.labelled_button(("action", id), place, &label, available);
        self.frame.wishes.commands.extend(taken.then_some(command));
        taken
    }

    fn gear_sheet(&self, gear: &Gear) -> Sheet {
        let (content, profile, ui): (_, _, &Ui<'_>) = (self.frame.content, &self.frame.state.profile, self.frame.ui);
        let effects = gear.effects(content);
        let mut lines: Vec<Line> = match profile.worn_in(gear.slot).filter(|worn| worn.uid != gear.uid) {
            Some(worn) => [Line::Text(ui.say("camp-against-worn"), DIM)]
                .into_iter()
                .chain(comparison(ui, &worn.effects(content), &effects))
                .collect(),
            None => effects.iter().map(|effect| Line::effect(ui, effect)).collect(),
        };
        if let Some(set) = content.sets.iter().find(|set| set.id == gear.set) {
            let worn = profile.pieces_worn(&set.id);
            lines.extend([Line::Gap, Line::Pair(ui.name(&set.id), format!("{worn}/{}", Slot::ALL.len()), [GOLD; 2])]);
            for bonus in &set.bonuses {
                let (label, value) = ui.effect(&bonus.effect);
                let colors = if worn >= bonus.pieces { [HANJI, JADE] } else { [DIM; 2] };
                lines.push(Line::Pair(format!("({}) {label}", bonus.pieces), value, colors));
            }
        }
        let grade = ui.say(&format!("grade-{}", gear.grade().min(GRADES.len() - 1)));
        let subtitle = ui.fill("camp-gear-level", &[("grade", grade.into()), ("level", gear.level.into())]);
        Sheet::new(icon(ui, gear), ui.gear_name(gear), subtitle, lines)
    }
}

/// Each stat that either piece touches, from the worn one's figure to the other's.
fn comparison(ui: &Ui<'_>, worn: &[Effect], other: &[Effect]) -> Vec<Line> {
    let all: Vec<&Effect> = other.iter().chain(worn).collect();
    let same = |a: &Effect, b: &Effect| (a.stat, &a.only) == (b.stat, &b.only);
    let firsts =
        all.iter().enumerate().filter(|&(index, effect)| !all[..index].iter().any(|earlier| same(earlier, effect)));
    let line = |(_, &effect): (usize, &&Effect)| {
        let total = |effects: &[Effect]| effects.iter().filter(|it| same(it, effect)).map(|it| it.amount).sum::<f32>();
        let (from, to) = (total(worn), total(other));
        let color = match is_price(&Effect { amount: to - from, ..effect.clone() }) {
            _ if from == to => HANJI,
            true => ROSE,
            false => JADE,
        };
        Line::pair(ui.row(&Row { from: Some(from), to, ..effect.row(None, 1.0) }), [HANJI, color])
    };
    firsts.map(line).collect()
}
