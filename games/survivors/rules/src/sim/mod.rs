//! Moves a run on. Each file adds one job to `World`.

mod ally;
mod begin;
mod behavior;
mod bosses;
mod burst;
mod cards;
mod chests;
mod crowd;
mod damage;
mod doom;
mod fields;
mod flow;
mod gauge;
mod grid;
mod hazards;
mod lobs;
mod loot;
mod orbits;
mod patterns;
mod player;
mod quiz;
mod shots;
mod targets;
mod waves;
mod weapons;

use crate::camp::Profile;
use crate::run::{FULL_RATE, Fate, Run};
use crate::{Command, Content, Event, Held};

pub(crate) struct World<'a> {
    pub content: &'a Content,
    /// A run reads it, and changes only the stock of the captive that it summons.
    pub profile: &'a mut Profile,
    pub run: &'a mut Run,
    pub events: &'a mut Vec<Event>,
}

/// Buffers that keep their room between steps, and nothing else.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    grid: grid::Grid,
    pressures: Vec<grid::Pressure>,
    /// Spare lists for queries, which may nest.
    lists: Vec<Vec<targets::Target>>,
    deeds: Vec<(usize, behavior::Deed)>,
    slain: Vec<usize>,
    sorted: Vec<crate::run::Enemy>,
}

impl World<'_> {
    pub fn tick(&mut self, held: Held) {
        if self.run.chest.is_some() {
            return;
        }
        if self.run.ending.is_some() {
            return self.play_coda();
        }
        if let Some(stop) = &mut self.run.hit_stop {
            stop.ticks_left = stop.ticks_left.saturating_sub(1);
            self.run.hit_stop.take_if(|stop| stop.ticks_left == 0);
            return;
        }
        self.age_offer();
        self.run.accumulator += self.run.rate(self.content);
        if self.run.accumulator >= FULL_RATE {
            self.run.accumulator -= FULL_RATE;
            self.step(held);
        }
    }

    /// The grid is exact from `index_enemies` to `move_crowd`: nothing between them moves or removes an enemy.
    fn step(&mut self, held: Held) {
        self.run.clock += 1;
        self.move_player(held);
        self.index_enemies();

        self.release_burst();
        self.use_weapons();
        self.fly_shots();
        self.fly_lobs();
        self.work_fields();
        self.work_features();
        self.lead_ally();
        self.gather_loot();
        self.suffer_contact();

        self.move_crowd();
        self.lead_bosses();
        self.work_hazards();
        self.fly_enemy_shots();
        self.judge_quiz();
        self.send_waves();

        self.settle_gauge();
        self.mend_player();
        self.keep_time();
        self.open_offer();
    }

    /// Carries out a command of a run that `State::check` has passed.
    pub fn obey(&mut self, command: &Command) {
        match *command {
            Command::Pick(card) => self.take_card(card, 0),
            Command::Swap { card, slot } => self.take_card(card, slot),
            Command::Skip => self.skip_offer(),
            Command::Reroll => self.reroll_offer(),
            Command::CloseChest => self.close_chest(),
            Command::Retreat => self.end(Fate::Retreated),
            _ => {}
        }
    }
}
