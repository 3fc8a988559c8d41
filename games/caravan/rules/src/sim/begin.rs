//! The start of a run.

use std::collections::VecDeque;

use madang_core::Rng;

use super::{World, YOU};
use crate::Event;
use crate::content::{Content, Line};
use crate::dungeon;
use crate::grid::{Mask, Pos};
use crate::run::{Actor, ActorId, Employer, Floor, Plan, Record, Run, Side};

impl Run {
    /// A run on `floor` that nobody has entered yet.
    pub(crate) fn on(content: &Content, seed: u64, line: Line, floor: Floor) -> Self {
        Self {
            seed,
            line,
            turn: 0,
            floor,
            others: Vec::new(),
            employer: Employer::new(content),
            orb_lifted: None,
            activity: None,
            surfaced: false,
            ending: None,
            record: Record::default(),
            log: VecDeque::new(),
            duel: None,
            clock: 0,
            actions: 0,
            pause: 0,
            plan: Plan::default(),
            dice: Rng::stream(seed, "play"),
            serial: 0,
            legend: Default::default(),
        }
    }

    /// The employer alone, with the starting kit, on the stairs of floor `depth`.
    pub(crate) fn begin(content: &Content, seed: u64, line: Line, depth: i32, events: &mut Vec<Event>) -> Self {
        let (plan, mut serial) = (dungeon::plan(content, seed, line), 0);
        let floor = dungeon::floor(content, seed, line, &plan, depth, &mut serial);
        let mut run = Self { plan, serial, legend: content.legend(), ..Self::on(content, seed, line, floor) };
        let mut world = World::new(content, &mut run, Some(events));
        world.emit(Event::Began);
        let you = Actor::new(content, ActorId::EMPLOYER, content.employer_kind, Side::Party, 0);
        world.arrive(vec![you], world.run.floor.up);
        world.run.floor.actors.iter_mut().for_each(|actor| actor.mind.next = 0);
        for start in &content.employer.kit {
            let mut item = world.maker().item(start.id.id);
            item.charges = start.charges.unwrap_or(item.charges);
            world.stow(item);
            if world[YOU].gear.wear(content, item).is_none() {
                world.run.employer.pack.pop();
            }
        }
        world.restore_employer();
        run
    }
}

impl World<'_> {
    /// Fills the employer's hit points and MP.
    pub fn restore_employer(&mut self) {
        self.refresh(YOU);
        self[YOU].hp = self[YOU].stats.max_hp;
        self.run.employer.mp = self[YOU].stats.max_mp;
    }

    /// Takes on a mercenary for nothing, as at the start.
    pub fn start_with(&mut self, recruit: Actor) {
        let recruit = self.maker().christen(recruit);
        self.enlist(recruit, self[YOU].pos, 0, false);
    }

    /// Puts the employer, who is still alone, somewhere else on the floor.
    pub fn move_employer(&mut self, place: Pos) {
        let you = self.run.floor.actors.remove(YOU);
        self.run.floor.restand();
        self.run.floor.known = Mask::EMPTY;
        self.arrive(vec![you], place);
        self.run.floor.actors.iter_mut().for_each(|actor| actor.mind.next = 0);
    }
}
