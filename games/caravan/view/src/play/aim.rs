//! The cursor with which a target is picked, or the floor looked over.

use caravan_rules::content::Trick;
use caravan_rules::grid::{Pos, pos};
use caravan_rules::rays::SIGHT;
use caravan_rules::run::{ActorId, Order, Side, Uid};
use caravan_rules::{Command, Refusal, Target};
use madang_core::vec2;
use madang_stage::ui::Ui;
use madang_stage::{Binding, Button, Key, PadButton};

use super::Deed;
use crate::controls::{Step, backed, label};
use crate::pages::menus::Topic;
use crate::palette::{GOLD, small};
use crate::widgets::chip;
use crate::world::Pointing;
use crate::{Now, hud};

const NEXT: Binding = Binding { keys: &[Key::Tab, Key::Equals, Key::Plus], pad: Some(PadButton::RightTrigger2) };

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Look,
    Fire,
    Use(Uid),
    Trick(Trick),
    /// An order for one mercenary, or for all.
    Attack(Option<ActorId>),
    Hold(Option<ActorId>),
}

pub struct Aim {
    pub purpose: Purpose,
    pub cursor: Pos,
}

impl Aim {
    pub fn new(now: Now<'_>, purpose: Purpose) -> Self {
        Self { purpose, cursor: targets(now, purpose).first().copied().unwrap_or(now.run.you().pos) }
    }

    fn command(&self, now: Now<'_>) -> Option<Command> {
        let foe = now.sight.actor_at(self.cursor).filter(|actor| actor.side == Side::Foe).map(|foe| foe.id);
        Some(match self.purpose {
            Purpose::Look => return None,
            Purpose::Fire => Command::Fire(foe?),
            Purpose::Use(item) => Command::Use { item, target: Target::Tile(self.cursor) },
            Purpose::Trick(trick) => Command::Trick { trick, on: Some(foe?) },
            Purpose::Attack(to) => Command::Order { to, order: Order::Attack(foe?) },
            Purpose::Hold(to) => Command::Order { to, order: Order::Hold(self.cursor) },
        })
    }

    pub fn pointing(&self, now: Now<'_>) -> Pointing {
        let allowed = |command| matches!(now.sight.check(&command), Ok(()) | Err(Refusal::Confirm(_)));
        let area = match self.purpose {
            Purpose::Use(item) => now.run.employer.item(item).map(|item| now.sight.item_area(item, self.cursor)),
            _ => None,
        };
        let flies = matches!(self.purpose, Purpose::Use(_) | Purpose::Fire);
        Pointing {
            cursor: Some(self.cursor),
            path: if flies { now.sight.line_to(self.cursor) } else { Vec::new() },
            area: area.unwrap_or_default(),
            refused: self.purpose != Purpose::Look && !self.command(now).is_some_and(allowed),
        }
    }

    pub fn listen(&mut self, ui: &mut Ui<'_>, now: Now<'_>, step: Option<Step>, clicked: Option<Pos>) -> Option<Deed> {
        let words = now.words;
        let title = match self.purpose {
            Purpose::Look => words.of("act", "look"),
            Purpose::Fire => words.of("act", "fire"),
            Purpose::Use(item) => now.run.employer.item(item).map(|item| words.item(item)).unwrap_or_default(),
            Purpose::Trick(trick) => words.of("trick", trick.name()),
            Purpose::Attack(_) => words.of("order", "attack"),
            Purpose::Hold(_) => words.of("order", "hold"),
        };
        let bar = hud::field(ui).cut_top(26.0).centered(vec2(400.0, 24.0));
        ui.nine_slice(ui.sprite("ui.card"), bar);
        let mut row = bar.padded(4.0, 0.0);
        let (next_key, confirm) = (&label(ui, NEXT), &label(ui, Button::Confirm.binding()));
        let cancelled = chip(ui, &mut row, &label(ui, Button::Back.binding()), &say!(words, "menu-back")) || backed(ui);
        let next = chip(ui, &mut row, next_key, &say!(words, "aim-next"));
        let go = if self.purpose == Purpose::Look { "aim-actions" } else { "aim-confirm" };
        let confirmed = chip(ui, &mut row, confirm, &say!(words, go));
        ui.text(row.padded(4.0, 0.0), &crate::words::capital(&title), small(GOLD));

        let key = |key| ui.enabled && ui.input.key_pressed(key);
        let pad = |button| ui.enabled && ui.input.pad_pressed(button);
        let forward = next || (ui.enabled && ui.input.hit(NEXT));
        let turn = i32::from(forward) - i32::from(key(Key::Minus) || pad(PadButton::LeftTrigger2));
        let targets = targets(now, self.purpose);
        if turn != 0 && !targets.is_empty() {
            let at = targets.iter().position(|&target| target == self.cursor).map_or(0, |at| at as i32 + turn);
            self.cursor = targets[at.rem_euclid(targets.len() as i32) as usize];
        }
        let clicked = clicked.filter(|_| !ui.clicked(bar));
        let moved = step.map(|step| self.cursor + pos(step.way.0, step.way.1));
        let near = |place: &Pos| place.is_on_map() && place.distance(now.run.you().pos) <= SIGHT;
        // A finger moves the cursor with one tap, and confirms with another.
        let before = self.cursor;
        self.cursor = clicked.or(moved.filter(near)).unwrap_or(self.cursor);
        let clicked = clicked.filter(|&place| !ui.input.by_touch() || place == before);
        if cancelled || (self.purpose == Purpose::Look && key(Key::X)) {
            return Some(Deed::Close);
        }
        if !(confirmed || clicked.is_some() || ui.pressed(Button::Confirm) || key(Key::F) || key(Key::Period)) {
            return None;
        }
        if self.purpose == Purpose::Look {
            return Some(Topic::Tile(self.cursor).open());
        }
        self.command(now).map(Deed::Send).or_else(|| {
            ui.cues.sound("ui.refuse");
            None
        })
    }
}

/// The tiles that the cursor cycles through, the likeliest first.
fn targets(now: Now<'_>, purpose: Purpose) -> Vec<Pos> {
    let foes = now.sight.foes().into_iter().map(|foe| foe.pos);
    let allies = now.sight.actors().filter(|actor| actor.side == Side::Party && actor.is_solid());
    match purpose {
        Purpose::Use(item) => now.run.employer.item(item).map(|item| now.sight.targets(item)).unwrap_or_default(),
        Purpose::Hold(to) => {
            allies.filter(|ally| ally.is_hired() && to.is_none_or(|id| id == ally.id)).map(|ally| ally.pos).collect()
        }
        Purpose::Look => {
            let loot = now.sight.loot().map(|loot| loot.pos).filter(|&place| now.sight.is_visible(place));
            let mut all: Vec<Pos> = Vec::new();
            for place in foes.chain(allies.map(|ally| ally.pos)).chain(loot) {
                if !all.contains(&place) && place.distance(now.run.you().pos) <= SIGHT {
                    all.push(place);
                }
            }
            all
        }
        _ => foes.collect(),
    }
}
