//! Act 2: a ring of stones is a looping bar. Anvils shift the workers' patterns, and pegs fill the gaps.

use std::f32::consts::TAU;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot};
use crate::content::Content;
use crate::{Area, Dir, Event, Id, Move, NOTES, Tile, Verb};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RhythmPlan {
    pub centre: Tile,
    /// The stones, clockwise from the north.
    #[schemars(range(min = 4, max = 16))]
    pub steps: u8,
    #[schemars(length(max = 4))]
    pub workers: Vec<Worker>,
    #[serde(default)]
    pub pegs: u8,
    /// The only steps that must sound. With none, every step must.
    #[serde(default)]
    pub marked: Vec<u8>,
    /// An earlier puzzle on this ring, whose pieces stay as they were left.
    pub follows: Option<Id>,
    /// The free notes to add.
    #[serde(default)]
    pub notes: u8,
    /// The downbeats to call.
    #[serde(default)]
    pub calls: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Worker {
    pub who: Id,
    /// The steps that they strike, counted from their anvil.
    pub pattern: Vec<u8>,
    /// The stone on which their anvil starts.
    pub start: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rhythm {
    #[serde(skip)]
    pub plan: RhythmPlan,
    pub stones: Vec<Tile>,
    /// Each worker's stone; `None` while the player carries the anvil.
    pub anvils: Vec<Option<u8>>,
    pub pegs: Vec<u8>,
    /// The free note on each stone.
    pub notes: Vec<Option<u8>>,
    /// Ticks into the bar.
    pub clock: u32,
    /// The steps played since anything was wrong. A whole bar of them solves it.
    pub clean: u8,
    pub calls: u8,
    pub misses: u8,
    /// This downbeat has been called already.
    called: bool,
}

impl RhythmPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        let radius = f32::from(self.steps / 4 + 1);
        let stone = |step: u8| {
            let (across, up) = libm::sincosf(TAU * f32::from(step) / f32::from(self.steps));
            self.centre.shifted((across * radius).round() as i16, -(up * radius).round() as i16)
        };
        Pieces::Rhythm(Rhythm {
            plan: self.clone(),
            stones: (0..self.steps).map(stone).collect(),
            anvils: self.workers.iter().map(|worker| Some(worker.start)).collect(),
            notes: vec![None; self.steps.into()],
            ..Rhythm::default()
        })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.workers.iter().map(|worker| worker.who).collect()
    }

    pub(super) fn fault(&self, content: &Content) -> Option<&'static str> {
        let steps = self.workers.iter().flat_map(|worker| worker.pattern.iter().chain([&worker.start]));
        if steps.chain(&self.marked).any(|&step| step >= self.steps) || self.notes > self.steps {
            return Some("a step lies beyond the ring");
        }
        let is_alike = |id| {
            matches!(content.puzzle(id).map(|puzzle| &puzzle.plan), Some(super::Plan::Rhythm(other))
                if other.steps == self.steps && other.people() == self.people())
        };
        if !self.follows.is_none_or(is_alike) {
            return Some("`follows` must name a rhythm with the same steps and workers");
        }
        self.fitting(&[]).is_none().then_some("no placing of the anvils and pegs makes a clean loop")
    }

    /// The steps that a worker strikes from `stone`, as bits.
    fn strikes(&self, worker: usize, stone: u8) -> u32 {
        self.workers[worker].pattern.iter().fold(0, |bits, step| bits | 1 << ((step + stone) % self.steps))
    }

    fn wanted(&self) -> u32 {
        if self.marked.is_empty() {
            (1 << self.steps) - 1
        } else {
            self.marked.iter().fold(0, |bits, step| bits | 1 << step)
        }
    }

    /// Stones for the anvils that leave no clash and few enough gaps, as near to `now` as can be.
    fn fitting(&self, now: &[Option<u8>]) -> Option<Vec<u8>> {
        let mut ways = vec![(Vec::new(), 0)];
        for worker in 0..self.workers.len() {
            let onward = |(stones, taken): (Vec<u8>, u32)| {
                let free = (0..self.steps).filter(move |&stone| self.strikes(worker, stone) & taken == 0);
                free.map(move |stone| ([&stones[..], &[stone]].concat(), taken | self.strikes(worker, stone)))
            };
            ways = ways.into_iter().flat_map(onward).collect();
        }
        ways.retain(|(_, taken)| (self.wanted() & !taken).count_ones() <= self.pegs.into());
        let moves = |stones: &[u8]| stones.iter().zip(now).filter(|&(&stone, &now)| now != Some(stone)).count();
        ways.into_iter().map(|(stones, _)| stones).min_by_key(|stones| moves(stones))
    }
}

impl Rhythm {
    /// The workers who strike on a step, as bits in the order of the plan.
    pub fn strikers(&self, step: u8) -> u8 {
        let strikes =
            |worker: usize| self.anvils[worker].is_some_and(|stone| self.plan.strikes(worker, stone) >> step & 1 == 1);
        (0..self.anvils.len()).filter(|&worker| strikes(worker)).fold(0, |bits, worker| bits | 1 << worker)
    }

    /// The strikes on a step: none is a gap, and two or more clash.
    pub fn sounds(&self, step: u8) -> u32 {
        self.strikers(step).count_ones() + u32::from(self.pegs.contains(&step))
    }

    /// The worker whose anvil the player holds.
    pub fn carried(&self) -> Option<usize> {
        self.anvils.iter().position(Option::is_none)
    }

    /// How many ticks from the downbeat a call may fall.
    pub fn window(&self, content: &Content) -> u32 {
        u32::from(content.feel.downbeat_ticks) * (2 + u32::from(self.misses)) / 2
    }

    pub(crate) fn take_over(&mut self, earlier: &Self) {
        (self.anvils, self.pegs, self.notes) = (earlier.anvils.clone(), earlier.pegs.clone(), earlier.notes.clone());
    }

    fn bar(&self, content: &Content) -> u32 {
        u32::from(self.plan.steps) * u32::from(content.feel.step_ticks)
    }

    fn off_beat(&self, content: &Content) -> u32 {
        self.clock.min(self.bar(content).saturating_sub(self.clock))
    }

    fn stone(&self, at: Tile) -> Option<u8> {
        self.stones.iter().position(|&stone| stone == at).map(|step| step as u8)
    }

    fn note_count(&self) -> u8 {
        self.notes.iter().flatten().count() as u8
    }

    fn is_clean(&self) -> bool {
        let fits = |step: u8| self.sounds(step) == 1 || self.sounds(step) == 0 && self.plan.wanted() >> step & 1 == 0;
        let arranged = self.plan.follows.is_some() || self.carried().is_none() && (0..self.plan.steps).all(fits);
        arranged && self.note_count() >= self.plan.notes
    }

    fn call(&mut self, out: &mut Out) {
        if !std::mem::replace(&mut self.called, true) {
            self.calls += 1;
            out.extend([Upshot::Event(Event::Downbeat { hit: true }), Upshot::Progress]);
        }
    }
}

impl Mechanic for Rhythm {
    fn offer(&self, _: &Around<'_>, at: Tile) -> Option<Verb> {
        let step = self.stone(at)?;
        if self.plan.follows.is_some() {
            let room = self.notes[usize::from(step)].is_some() || self.note_count() < self.plan.notes;
            return (self.plan.notes > 0 && room).then_some(Verb::Note);
        }
        if self.carried().is_some() {
            return Some(Verb::Place);
        }
        if self.anvils.contains(&Some(step)) || self.pegs.contains(&step) {
            return Some(Verb::Lift);
        }
        (self.pegs.len() < self.plan.pegs.into()).then_some(Verb::Peg)
    }

    fn act(&mut self, _: &Around<'_>, at: Tile, out: &mut Out) {
        let Some(step) = self.stone(at) else { return };
        let (carried, standing) = (self.carried(), self.anvils.iter().position(|&stone| stone == Some(step)));
        let pegged = self.pegs.contains(&step);
        self.clean = 0;
        if self.plan.follows.is_some() {
            let note = &mut self.notes[usize::from(step)];
            *note = note.map_or(Some(0), |note| Some(note + 1).filter(|&next| next < NOTES));
            return out.push(Upshot::Event(note.map_or(Event::Lifted(at), |note| Event::Repeated {
                at,
                note,
                delay: 0,
            })));
        }
        self.pegs.retain(|&peg| peg != step);
        standing.inspect(|&worker| self.anvils[worker] = None);
        carried.inspect(|&worker| self.anvils[worker] = Some(step));
        let lifts = carried.is_none() && (standing.is_some() || pegged);
        if carried.is_none() && !lifts {
            self.pegs.push(step);
        }
        out.extend([Upshot::Event(if lifts { Event::Lifted(at) } else { Event::Placed(at) }), Upshot::Recast]);
    }

    fn hum(&mut self, around: &Around<'_>, _: u8, out: &mut Out) {
        if self.plan.calls > 0 && self.off_beat(around.content) <= self.window(around.content) {
            self.call(out);
        } else if self.plan.calls > 0 {
            self.misses = self.misses.saturating_add(1);
            out.push(Upshot::Event(Event::Downbeat { hit: false }));
        }
    }

    fn tick(&mut self, around: &Around<'_>, out: &mut Out) {
        let (length, bar) = (u32::from(around.content.feel.step_ticks), self.bar(around.content));
        self.clock = (self.clock + 1) % bar;
        self.called &= self.clock != bar / 2;
        if !self.clock.is_multiple_of(length) {
            return;
        }
        let step = (self.clock / length) as u8;
        let (at, note) = (self.stones[usize::from(step)], self.notes[usize::from(step)]);
        let (workers, peg) = (self.strikers(step), self.pegs.contains(&step));
        out.push(Upshot::Event(Event::Beat { at, step, workers, peg, note, clash: self.sounds(step) > 1 }));
        if self.sounds(step) > 1 && peg {
            out.push(Upshot::Aside("clash".into()));
        }
        self.clean = if self.is_clean() { self.clean.saturating_add(1) } else { 0 };
        if step == 0 && self.plan.calls > 0 && around.player.sitting {
            self.call(out);
        }
    }

    fn is_solved(&self) -> bool {
        if self.plan.calls > 0 { self.calls >= self.plan.calls } else { self.clean >= self.plan.steps }
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        let post = |(worker, stone): (&Worker, &Option<u8>)| {
            let stone = self.stones[usize::from(stone.unwrap_or(worker.start))].centre();
            let outward = (stone - self.plan.centre.centre()).normalize_or_zero();
            Post { who: worker.who, at: stone + outward * 1.1, facing: Dir::of(-outward), seated: false }
        };
        self.plan.workers.iter().zip(&self.anvils).map(post).collect()
    }

    fn lights(&self, _: &Around<'_>, at: Tile) -> bool {
        (0..self.plan.steps).any(|step| self.pegs.contains(&step) && self.stones[usize::from(step)].steps_to(at) <= 3)
    }

    fn advise(&self, around: &Around<'_>) -> Move {
        let on = |step: u8| Move::act(self.stones[usize::from(step)]);
        let near = around.player.tile().steps_to(self.plan.centre) <= u16::from(self.plan.steps / 4 + 2);
        let waiting = if near { Move::Wait } else { Move::Walk(self.plan.centre) };
        if self.plan.calls > 0 {
            let is_due = near && !self.called && self.off_beat(around.content) <= self.window(around.content);
            return if is_due { Move::Answer(0) } else { waiting };
        }
        if self.is_clean() {
            return waiting;
        }
        if self.plan.follows.is_some() {
            let mut spread = (0..self.plan.steps)
                .map(|turn| (turn * 5 + (around.whim % 12) as u8) % self.plan.steps)
                .chain(0..self.plan.steps);
            return spread.find(|&step| self.notes[usize::from(step)].is_none()).map_or(waiting, on);
        }
        let Some(stones) = self.plan.fitting(&self.anvils) else { return waiting };
        if let Some(worker) = self.carried() {
            return on(stones[worker]);
        }
        if let Some((&Some(stone), _)) = self.anvils.iter().zip(&stones).find(|&(&now, &stone)| now != Some(stone)) {
            return on(stone);
        }
        let is_gap = |step: u8| self.strikers(step) == 0 && self.plan.wanted() >> step & 1 == 1;
        let wrong = self.pegs.iter().copied().find(|&peg| !is_gap(peg));
        wrong
            .or_else(|| (0..self.plan.steps).find(|&step| is_gap(step) && !self.pegs.contains(&step)))
            .map_or(waiting, on)
    }
}
