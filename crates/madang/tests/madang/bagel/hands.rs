//! Gives each command of the rules with one device alone, as its player would.

use std::collections::VecDeque;

use bagel_rules::Command;
use bagel_rules::content::{PlanetId, SkillId};
use bagel_view::Target;
use egui::{Key, PointerButton, Pos2, TouchPhase};
use madang_core::{Vec2, vec2};
use madang_stage::PadButton::{self, *};

use super::rig::Rig;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Mouse,
    Finger,
    Keys,
    Pad,
}

const STEPS: [(Vec2, Key, PadButton); 4] = [
    (Vec2::NEG_X, Key::ArrowLeft, DPadLeft),
    (Vec2::X, Key::ArrowRight, DPadRight),
    (Vec2::NEG_Y, Key::ArrowUp, DPadUp),
    (Vec2::Y, Key::ArrowDown, DPadDown),
];

impl Hand {
    fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Finger)
    }

    fn press(self, rig: &mut Rig, key: Key, button: PadButton) {
        if self == Self::Pad { rig.push(button) } else { rig.tap(key) }
    }

    pub fn drag(self, rig: &mut Rig, from: Pos2, to: Pos2) {
        if self == Self::Mouse {
            return rig.drag(from, to);
        }
        rig.finger(TouchPhase::Start, from);
        if to != from {
            rig.finger(TouchPhase::Move, to);
        }
        rig.finger(TouchPhase::End, to);
    }

    pub fn poke(self, rig: &mut Rig, at: Pos2) {
        self.drag(rig, at, at);
    }

    /// The button that says the message `word`, or its key.
    fn button(self, rig: &mut Rig, word: &str, key: Key, button: PadButton) {
        if self.points() {
            rig.frames(1);
            let at = rig.place_of(&rig.say(word));
            self.poke(rig, at);
        } else {
            self.press(rig, key, button);
        }
    }

    /// Takes the cursor there by the shortest way.
    fn walk(self, rig: &mut Rig, to: Target) {
        rig.frames(rig.view.cursor().is_none().into());
        let layout = rig.layout();
        let mut ways = VecDeque::from([(rig.view.cursor().unwrap(), vec![])]);
        let mut been = vec![];
        let steps = loop {
            let (at, steps) = ways.pop_front().unwrap_or_else(|| panic!("the arrows never reach {to:?}"));
            if at == to {
                break steps;
            }
            if !been.contains(&at) {
                been.push(at);
                ways.extend(STEPS.map(|step| (layout.neighbour(at, step.0), [&steps[..], &[step]].concat())));
            }
        };
        steps.into_iter().for_each(|(_, key, button)| self.press(rig, key, button));
    }

    fn carry(self, rig: &mut Rig, slot: u8, to: Target) {
        if self.points() {
            let (from, to) = (rig.at(Target::Slot(slot)), rig.at(to));
            return self.drag(rig, from, to);
        }
        for target in [Target::Slot(slot), to] {
            self.walk(rig, target);
            self.press(rig, Key::Enter, South);
        }
    }

    pub fn aim(self, rig: &mut Rig, x: f32) {
        let (at, gap) = (rig.point(rig.layout().in_oven(vec2(x, 8.0))), |rig: &Rig| x - rig.state().shop.dropper.aim);
        if self.points() {
            self.poke(rig, at);
            return rig.steer();
        }
        let side = gap(rig).signum();
        let key = if side > 0.0 { Key::D } else { Key::A };
        if self == Self::Keys {
            rig.key(key, true)
        } else {
            rig.pad.right_stick = vec2(side, 0.0)
        }
        // It stops at the wall, short of a place beyond.
        for _ in 0..120 {
            rig.steer();
            if gap(rig) * side < 0.06 {
                break;
            }
        }
        if self == Self::Keys { rig.key(key, false) } else { rig.pad.right_stick = Vec2::ZERO }
    }

    fn buy(self, rig: &mut Rig, skill: SkillId) {
        let content = rig.session.content().clone();
        rig.frames(1);
        if self.points() {
            // A finger's first tap may zoom in, so each tap looks afresh.
            for _ in 0..2 {
                let is_clear = |at: Vec2| (150.0..520.0).contains(&at.x) && (12.0..348.0).contains(&at.y);
                if !is_clear(rig.view.place_of(&content[skill])) {
                    self.button(rig, "tree-fit", Key::F, Select);
                }
                settle(rig);
                let at = rig.point(rig.view.place_of(&content[skill]));
                self.poke(rig, at);
                if !rig.asked.is_empty() {
                    return;
                }
                settle(rig);
            }
            return;
        }
        let name = rig.say(&format!("skill-{}", content[skill].id));
        for _ in 0..content.skills.len() {
            if rig.labels().any(|label| label == name) {
                break;
            }
            self.press(rig, Key::Tab, West);
        }
        self.press(rig, Key::Enter, South);
    }

    fn travel(self, rig: &mut Rig, planet: &str) {
        self.button(rig, "tab-map", Key::E, RightTrigger);
        rig.frames(3);
        if self.points() {
            let name = rig.say(&format!("planet-{planet}"));
            let at = rig.place_of(&rig.assets.text(rig.language).fill("map-fly", &[("name", name.into())]));
            self.poke(rig, at);
        } else {
            self.press(rig, Key::Enter, South);
        }
        assert_eq!(Some(rig.state().profile.planet), rig.session.content().find::<PlanetId>(planet));
        self.button(rig, "tab-skills", Key::Q, LeftTrigger);
    }

    /// Fails unless the screens then ask for just that command.
    pub fn give(self, rig: &mut Rig, command: &Command) {
        rig.asked.clear();
        match *command {
            Command::Buy(ref id) => self.buy(rig, rig.session.content().find(id).unwrap()),
            Command::Travel(ref planet) => self.travel(rig, planet),
            Command::Open => self.button(rig, "deck-open", Key::R, North),
            Command::Continue => {
                settle(rig);
                self.button(rig, "receipt-continue", Key::Enter, South);
            }
            Command::Merge { from, to } | Command::Move { from, to } => self.carry(rig, from, Target::Slot(to)),
            Command::Serve { slot, seat } => self.carry(rig, slot, Target::Seat(seat)),
            Command::Courier(slot) => self.carry(rig, slot, Target::Courier),
            Command::QuickMerge(slot) => {
                let at = rig.at(Target::Slot(slot));
                match self {
                    Self::Mouse => rig.mouse(at, PointerButton::Secondary, true),
                    Self::Finger => (0..2).for_each(|_| self.poke(rig, at)),
                    Self::Keys | Self::Pad => {
                        self.walk(rig, Target::Slot(slot));
                        self.press(rig, Key::Space, West);
                    }
                }
            }
            Command::Shut(shut) => {
                self.button(rig, if shut { "dropper-shut" } else { "dropper-open" }, Key::S, RightTrigger)
            }
            Command::Robots => self.button(rig, "robots-start", Key::R, North),
            Command::Hold(_) | Command::Restart => panic!("a player never means {command:?} alone"),
        }
        assert_eq!(rig.asked, std::slice::from_ref(command), "by {self:?}");
    }
}

/// Lets cameras and panels come to rest.
pub fn settle(rig: &mut Rig) {
    let usual = std::mem::replace(&mut rig.seconds, 1.0);
    rig.frames(2);
    rig.seconds = usual;
}
