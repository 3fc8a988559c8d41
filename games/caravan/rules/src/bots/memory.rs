//! The little that the careful player remembers, mostly so as to notice that it is getting nowhere. A blank memory is
//! a sound one, so it can take over a run at any moment.

use crate::Sight;
use crate::run::{Activity, Actor, ActorId, Intent, Side};

/// It thinks again after so many turns of one activity.
const RETHINK: u32 = 60;
/// It gives up on foes after so many turns without a blow, and tries them again after `FORGIVE`.
const PATIENCE: u32 = 14;
const FORGIVE: u32 = 50;
/// After so many turns with nothing gained, it leaves the rest of the floor alone.
const STALLED: u32 = 220;

#[derive(Default)]
pub(super) struct Memory {
    turn: u32,
    /// Commands sent since the turn last changed.
    pub commands: u32,
    hp: i32,
    /// The employer lost hit points in the last turn.
    pub was_hit: bool,
    progress: [i32; 4],
    progress_turn: u32,
    damage: i32,
    /// Turns of the present fight in which the party has dealt no damage.
    pub quiet: u32,
    pub fighting: bool,
    fight_turn: u32,
    /// When it last gave up on a fight.
    gave_up: Option<u32>,
    shunned: Vec<(ActorId, u32)>,
    /// The belongings when there was last nothing to do about them.
    pub tidied: Option<[i32; 4]>,
}

impl Memory {
    /// Whether the activity under way needs no second thought.
    pub fn lets_go_on(&self, sight: &Sight) -> bool {
        let is_alone = || sight.actors().all(|actor| actor.side == Side::Party);
        let is_calm =
            || sight.actors().all(|ally| ally.intent().is_none_or(|it| matches!(it, Intent::Follow | Intent::Wait)));
        sight.activity().is_some_and(|activity| {
            sight.is_duel()
                || (sight.turn().abs_diff(self.turn) < RETHINK
                    && is_calm()
                    && (activity == Activity::Rest || is_alone()))
        })
    }

    pub fn observe(&mut self, sight: &Sight) {
        let (turn, record) = (sight.turn(), sight.record());
        if turn < self.turn {
            *self = Self::default();
        }
        if turn != self.turn {
            self.was_hit = sight.you().hp < self.hp;
            if self.fighting {
                (self.quiet, self.fight_turn) = (self.quiet + 1, self.turn);
            }
            // A foe at the edge of sight comes and goes, and that is still one fight.
            if turn > self.fight_turn + PATIENCE {
                self.quiet = 0;
            }
            (self.turn, self.commands, self.hp) = (turn, 0, sight.you().hp);
        }
        self.commands += 1;
        let damage = record.employer_damage + record.companions.iter().map(|it| it.damage).sum::<i32>();
        if damage != self.damage {
            (self.damage, self.quiet) = (damage, 0);
        }
        let known =
            if sight.depth() == record.deepest { sight.known_ground().count() as i32 } else { self.progress[3] };
        let progress = [record.deepest, record.kills, if sight.has_orb() { sight.depth() } else { 0 }, known];
        if progress != self.progress {
            (self.progress, self.progress_turn) = (progress, turn);
        }
        self.shunned.retain(|&(_, since)| turn < since + FORGIVE);
        if self.quiet > PATIENCE {
            (self.gave_up, self.quiet) = (Some(turn), 0);
        }
        if self.gave_up.is_some_and(|since| turn <= since + 2) {
            self.shunned.extend(sight.foes().into_iter().map(|foe| (foe.id, turn)));
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.gave_up.is_some_and(|since| self.turn < since + PATIENCE)
    }

    pub fn shuns(&self, foe: &Actor) -> bool {
        self.shunned.iter().any(|&(id, _)| id == foe.id)
    }

    pub fn is_stalled(&self) -> bool {
        self.turn > self.progress_turn + STALLED
    }
}
