//! One short lesson at a time, each when it first matters, and never again once it is followed.

use caravan_rules::content::Class;
use caravan_rules::rays::SIGHT;
use caravan_rules::run::{Activity, Actor};
use caravan_rules::{Command, Refusal};
use madang_core::vec2;
use madang_stage::ui::{Rect, Ui};

use crate::Now;
use crate::controls::Act;
use crate::hud::{Crowd, Edge};
use crate::pages::figures;
use crate::palette::PEN;
use crate::threat::Threat;
use crate::widgets::{icon, key};

/// A hint that has been ignored for this many turns is not shown again.
const PATIENCE: u32 = 25;

struct Hint {
    id: &'static str,
    /// What follows it.
    act: Option<Act>,
    due: fn(Now<'_>) -> bool,
}

fn in_a_fight(now: Now<'_>) -> bool {
    !now.sight.foes().is_empty() && now.sight.actors().any(|actor| actor.is_hired())
}

/// The most pressing first.
const HINTS: [Hint; 11] = [
    Hint { id: "marks", act: None, due: |now| now.sight.marks().has(now.run.you().pos) },
    Hint {
        id: "flask",
        act: Some(Act::Tools),
        due: |now| in_a_fight(now) && now.sight.actors().any(|ally| ally.is_hired() && ally.is_below(55)),
    },
    Hint {
        id: "pipe",
        act: Some(Act::Pipe),
        due: |now| {
            let far = |(depth, ally): (i32, &Actor)| {
                depth != now.run.floor.depth || ally.pos.distance(now.run.you().pos) > SIGHT
            };
            now.run.mercenaries().any(far)
                && now.run.employer.pack.iter().any(|item| now.content[item.kind].class == Class::Pipe)
        },
    },
    Hint { id: "fight", act: Some(Act::Fight), due: in_a_fight },
    Hint {
        id: "threat",
        act: Some(Act::Look),
        due: |now| now.sight.foes().iter().any(|foe| Threat::of(now, foe) >= Threat::Dangerous),
    },
    Hint { id: "orders", act: Some(Act::Orders), due: |now| in_a_fight(now) && now.run.record.kills >= 3 },
    Hint {
        id: "gift",
        act: Some(Act::Gift),
        due: |now| now.run.employer.pack.iter().any(|item| figures::betters(now, item).is_some()),
    },
    Hint {
        id: "rest",
        act: Some(Act::Rest),
        due: |now| now.sight.foes().is_empty() && now.sight.actors().any(|ally| ally.is_below(65)),
    },
    Hint { id: "move", act: None, due: |now| now.run.turn < 3 },
    Hint { id: "explore", act: Some(Act::Explore), due: |now| now.sight.foes().is_empty() },
    Hint {
        id: "stairs",
        act: Some(Act::Descend),
        due: |now| {
            now.run.record.deepest == 1 && now.sight.check(&Command::Start(Activity::Explore)) == Err(Refusal::Explored)
        },
    },
];

pub enum Outcome {
    /// This hint is not to be shown again.
    Spent(&'static str),
    /// A hint is a button for what it asks.
    Clicked(Act),
}

#[derive(Default)]
pub struct Hints {
    /// The index of the hint on show, and the turn in which it came up.
    shown: Option<(usize, u32)>,
    place: Option<Rect>,
    pub silenced: bool,
}

impl Hints {
    /// The command that puts the hint away, if `act` is what it asked for.
    pub fn obeyed(&mut self, act: Act, by_pad: bool) -> Option<Command> {
        let hint = &HINTS[self.shown?.0];
        let fights = hint.act == Some(Act::Fight) && (act == Act::Interact || (by_pad && act == Act::Explore));
        (hint.act == Some(act) || fights).then(|| Command::Hinted(hint.id.to_owned()))
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>, crowd: &mut Crowd) -> Option<Outcome> {
        if self.silenced || now.run.duel.is_some() || now.run.activity.is_some() {
            return None;
        }
        let due = HINTS.iter().position(|hint| !now.profile.hints.contains(hint.id) && (hint.due)(now));
        if let Some((before, since)) = self.shown.filter(|&(before, _)| Some(before) != due) {
            (self.shown, self.place) = (None, None);
            // One that asks for no key has been followed once it is no longer due.
            let followed = HINTS[before].act.is_none() && now.run.turn > since;
            return followed.then_some(Outcome::Spent(HINTS[before].id));
        }
        let due = due?;
        let (_, since) = *self.shown.get_or_insert_with(|| {
            ui.cues.sound("hint");
            (due, now.run.turn)
        });
        let hint = &HINTS[due];
        let device = match hint.id {
            "move" if ui.by_pad() => "-pad",
            "move" if ui.input.by_touch() => "-touch",
            _ => "",
        };
        let text = now.words.of("hint", &format!("{}{device}", hint.id));
        let label = hint.act.map(|act| act.label(ui)).unwrap_or_default();
        let width = ui.text_width(&text, PEN) + hint.act.map_or(0.0, |_| ui.text_width(&label, PEN) + 32.0) + 16.0;
        let slip = *self.place.insert(crowd.near(Edge::Top, vec2(width, 22.0), self.place));
        ui.nine_slice(ui.sprite("ui.paper"), slip);
        let mut row = slip.padded(6.0, 0.0);
        if let Some(act) = hint.act {
            icon(ui, act.shortcut().icon, row.cut_left(18.0).center());
            key(ui, &mut row, &label);
        }
        ui.text(row, &text, PEN.centered());
        let clicked = hint.act.filter(|_| ui.clicked(slip)).map(Outcome::Clicked);
        clicked.or((now.run.turn > since + PATIENCE).then_some(Outcome::Spent(hint.id)))
    }
}
