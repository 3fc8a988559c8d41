//! Turns a turn's events into a short sequence of things to see and hear.

use caravan_rules::content::{Class, Element, Family, ItemId, Tile};
use caravan_rules::run::{ActorId, Fate, Run, Side, Thing, Who};
use caravan_rules::{Act, Blow, Content, Event, Gait, Landing};
use madang_core::{Vec2, vec2};
use madang_stage::Color;

use super::spells::element_color;
use super::{Effects, Herald, Label, Show};
use crate::palette::{CREAM, DIM, GOLD, GREEN, ORANGE, RED, TEAL, VIOLET};
use crate::world::{chest, middle};

/// Between one creature's action and the next one's.
const BEAT: f32 = 0.09;
/// However busy the turn, no action starts later than this.
const LATEST: f32 = 0.55;

#[derive(Default)]
struct Clock {
    /// When the action in hand lands.
    lands: f32,
    /// When the next may start.
    free: f32,
}

impl Effects {
    pub fn react(&mut self, content: &Content, run: &Run, events: &[Event]) {
        if std::mem::take(&mut self.drawn) {
            // The player has not waited, so what was still to come happens now.
            self.shows.iter_mut().for_each(|(_, age)| *age = age.max(-f32::EPSILON));
        } else {
            self.shows.clear();
            self.since_arrival += BEAT;
            self.herald = self.herald.map(|(what, age)| (what, age + BEAT));
            self.speech = self.speech.map(|(who, occasion, age)| (who, occasion, age + BEAT));
        }
        let mut clock = Clock::default();
        for event in events {
            self.react_to_creatures(content, run, event, &mut clock);
            self.react_to_things(content, run, event, clock.lands);
        }
    }

    pub fn speak(&mut self, who: Who, occasion: &'static str) {
        self.speech = Some((who, occasion, 0.0));
    }

    fn float(&mut self, time: f32, at: Vec2, label: Label, color: Color) {
        self.after(time, Show::Float { at, label, color });
    }

    fn sparkle(&mut self, time: f32, at: Vec2, color: Color) {
        self.after(time, Show::Flipbook { sprite: "fx.ring", at: at + vec2(0.0, 6.0), color, mirrored: false });
        self.after(time, Show::Specks { at, color, count: 10, gravity: -160.0 });
    }

    fn wound(&mut self, time: f32, on: Who, damage: i32, element: Element) {
        let color = if on.side == Side::Party { RED } else { element_color(element).unwrap_or(CREAM) };
        self.float(time, chest(on.pos), Label::Figure(damage.to_string()), if damage == 0 { DIM } else { color });
        if damage > 0 {
            self.after(time, Show::Flash(on.id));
            let color = element_color(element).unwrap_or(Color::hex(0xcc3e3c));
            self.after(time, Show::Specks { at: chest(on.pos), color, count: 5, gravity: 220.0 });
        }
        if damage > 0 && on.id == ActorId::EMPLOYER {
            self.after(time, Show::Shake(2.0));
            self.after(time, Show::Sound("hit.player"));
        }
    }

    /// Starts a blow or a shot, and returns when it lands.
    fn swing(&mut self, content: &Content, time: f32, (by, on): (Who, Who), blow: Blow, weapon: Option<ItemId>) -> f32 {
        let (from, to) = (chest(by.pos), chest(on.pos));
        let way = (to - from).normalize_or_zero();
        if blow == Blow::Shot {
            let slung = weapon.is_some_and(|weapon| ["hunting_sling", "fustibalus"].contains(&&*content[weapon].id));
            self.after(time, Show::Sound("shoot"));
            self.after(time, Show::Lunge(by.id, way * 2.0));
            return self.shoot(time, if slung { "fx.stone" } else { "fx.arrow" }, (from, to), Color::WHITE);
        }
        self.after(time, Show::Lunge(by.id, way * 7.0));
        let sprite = if matches!(blow, Blow::Stab(_)) { "fx.spark" } else { "fx.slash" };
        self.after(time + 0.03, Show::Flipbook { sprite, at: to, color: CREAM, mirrored: way.x < 0.0 });
        time + 0.06
    }

    fn react_to_creatures(&mut self, content: &Content, run: &Run, event: &Event, clock: &mut Clock) {
        let (time, start) = (clock.lands, clock.free.min(LATEST));
        match *event {
            Event::Moved { who, from, gait: Gait::Blink | Gait::Teleport | Gait::Recall } => {
                self.puppets.remove(&who.id);
                self.after(time, Show::Sound("spell.blink"));
                for place in [from, who.pos].into_iter().filter(|&place| run.floor.visible.has(place)) {
                    self.sparkle(time, chest(place), VIOLET);
                }
            }
            Event::Moved { who, gait: Gait::Swap, .. } if who.side == Side::Party => {
                self.after(0.0, Show::Sound("swap"))
            }
            Event::Moved { who, .. } if who.id == ActorId::EMPLOYER => {
                self.after(0.0, Show::Sound(if run.floor.tile(who.pos).is_water() { "step.water" } else { "step" }));
            }
            Event::Sighted(who) if content[who.kind].family == Family::Unique => {
                self.herald = Some((Herald::Unique(who.kind), 0.0));
                self.after(time, Show::Sound("unique.appear"));
            }
            Event::Did(who, Act::Notices | Act::Unmasks) => {
                self.float(time, chest(who.pos), Label::Figure("!".into()), GOLD);
                self.after(time, Show::Sound("foe.notice"));
            }
            Event::Did(_, Act::Barks) => self.after(time, Show::Sound("bark")),
            Event::Did(who, Act::Crisis) => {
                self.speak(who, "crisis");
                self.after(time, Show::Sound("crisis"));
            }
            Event::Did(who, Act::Fades | Act::Departs | Act::Rises | Act::Splits) | Event::Summoned { who, .. } => {
                self.sparkle(time, chest(who.pos), VIOLET);
            }
            Event::Struck { by, on, blow, weapon, landing, damage, element } => {
                if !matches!(blow, Blow::Spell(_) | Blow::Cleave) {
                    clock.lands = self.swing(content, start, (by, on), blow, weapon);
                    clock.free = start + BEAT;
                }
                let (time, at) = (clock.lands, chest(on.pos));
                let (word, sound) = match landing {
                    Landing::Hit => {
                        if damage > 0 || !matches!(blow, Blow::Spell(_)) {
                            self.wound(time, on, damage, element);
                            self.after(time, Show::Sound(hit_sound(content, blow, weapon)));
                        }
                        if matches!(blow, Blow::Stab(_)) {
                            self.float(time, at, Label::Word("float-stab"), GOLD);
                        }
                        return;
                    }
                    Landing::Missed | Landing::Repelled => ("float-miss", "miss"),
                    Landing::Blocked => ("float-block", "block"),
                    Landing::Resisted | Landing::Immune => ("float-resist", "resist"),
                };
                self.float(time, at, Label::Word(word), DIM);
                self.after(time, Show::Sound(sound));
            }
            Event::Hurt { who, damage, .. } => self.wound(time, who, damage, Element::Poison),
            Event::Healed { who, amount, .. } if amount > 0 => {
                self.float(time, chest(who.pos), Label::Figure(format!("+{amount}")), GREEN);
            }
            Event::Cast { by, spell, aim, ref area, .. } => {
                clock.lands = self.cast(start, by, &content[spell], aim, area);
                clock.free = clock.lands + BEAT;
                if content[spell].id == "wail" {
                    self.after(start, Show::Sound("wail"));
                }
            }
            Event::Marked { .. } => self.after(time, Show::Sound("mark")),
            Event::Died { who, .. } => {
                let faces_left = self.puppets.get(&who.id).is_some_and(|puppet| puppet.faces_left);
                if who.seen {
                    self.after(time, Show::Fall { kind: who.kind, at: middle(who.pos), faces_left });
                }
                self.after(time, Show::Specks { at: chest(who.pos), color: DIM, count: 10, gravity: 60.0 });
                let sound = match who.name {
                    _ if who.id == ActorId::EMPLOYER => "player.die",
                    Some(_) if who.side == Side::Party => "ally.die",
                    _ => "foe.die",
                };
                self.after(time, Show::Sound(sound));
            }
            _ => {}
        }
    }

    fn react_to_things(&mut self, content: &Content, run: &Run, event: &Event, time: f32) {
        let you = chest(run.you().pos);
        let sound = match *event {
            Event::Arrived { .. } => {
                // What was announced in this very turn is about the new floor.
                let herald = self.herald.filter(|&(_, age)| age == 0.0);
                *self = Self { speech: self.speech, herald, ..Self::default() };
                "stairs"
            }
            Event::Ended if run.ending.is_some_and(|ending| matches!(ending.fate, Fate::Sold(_))) => "victory",
            Event::Changed { from: Tile::Wall, pos, .. } => {
                self.after(time, Show::Specks { at: middle(pos), color: DIM, count: 8, gravity: 200.0 });
                "dig"
            }
            Event::Changed { to: Tile::OpenDoor | Tile::OpenCage | Tile::OpenCoffin, .. } => "door",
            Event::Trap { trap: Tile::NetTrap, .. } => "trap.net",
            Event::Trap { trap: Tile::AlarmTrap, .. } => "trap.alarm",
            Event::Trap { trap: Tile::TeleportTrap, .. } => "trap.teleport",
            Event::Trap { .. } => "trap.shaft",
            Event::Stole { .. } => "steal",
            Event::Rivals => {
                self.herald = Some((Herald::Rivals, 0.0));
                "unique.appear"
            }
            Event::PickedUp(Thing::Gold(gold)) => {
                self.float(time, you, Label::Figure(format!("+{gold}")), GOLD);
                "gold"
            }
            Event::PickedUp(Thing::Orb) => {
                self.herald = Some((Herald::Orb, 0.0));
                self.sparkle(time, you, VIOLET);
                self.after(time, Show::Shake(4.0));
                "orb"
            }
            Event::PickedUp(_) | Event::FlaskRefilled => "pickup",
            Event::Dropped(_) => "drop",
            Event::Equipped(_) | Event::Unequipped(_) => "equip",
            Event::Used { item, .. } => match content[item.kind].class {
                Class::Potion => "drink",
                Class::Scroll => "read",
                Class::Wand => "wand",
                Class::Pipe => "pipe",
                Class::Flask => "flask",
                _ => "throw",
            },
            Event::Improved(_) => "smith",
            Event::Gifted { to, .. } => {
                self.sparkle(time, chest(to.pos), GOLD);
                self.speak(to, "gift");
                "gift"
            }
            Event::Ordered { .. } => "order",
            Event::Tricked { on, .. } => {
                self.sparkle(time, on.map_or(you, |on| chest(on.pos)), ORANGE);
                "trick"
            }
            Event::PaidToll(_) | Event::Bought { .. } | Event::Sold { .. } => "ui.buy",
            Event::Hired { who, .. } => {
                self.speak(who, "hire");
                "hire"
            }
            Event::LevelUp(_) => {
                self.sparkle(time, you, GOLD);
                self.float(time, you, Label::Word("float-level"), GOLD);
                "level_up"
            }
            Event::Grew { who, hd } => {
                self.sparkle(time, chest(who.pos), TEAL);
                self.float(time, chest(who.pos), Label::Figure(format!("HD {hd}")), TEAL);
                "merc_level"
            }
            Event::Promoted { .. } => "promotion",
            _ => return,
        };
        self.after(time, Show::Sound(sound));
    }
}

fn hit_sound(content: &Content, blow: Blow, weapon: Option<ItemId>) -> &'static str {
    match (blow, weapon.map(|weapon| content[weapon].class)) {
        (Blow::Stab(_), _) => "stab",
        (Blow::Spell(_), _) | (_, Some(Class::Mace | Class::Pole | Class::Staff)) => "hit.blunt",
        (_, Some(Class::Polearm | Class::Launcher)) => "hit.pierce",
        (_, Some(_)) => "hit.blade",
        (_, None) => "hit.claw",
    }
}
