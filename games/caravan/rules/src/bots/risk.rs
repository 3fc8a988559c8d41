//! Who would be hurt, and how badly, for each tile that the employer could stand on. The figures are those of the
//! inspect panel, and the rule is the one in the guide: a foe takes the nearest target, and a hunter the employer.

use super::Plan;
use crate::content::{CloudKind, Status, Trait};
use crate::grid::{Mask, Pos};
use crate::run::{Actor, Order, Side};

/// What the employer's life and a summon's are worth, in mercenaries' lives.
const EMPLOYER: f32 = 2.0;
const SUMMON: f32 = 0.05;
/// The cost of standing on a marked tile, and in a harmful cloud.
const MARKED: f32 = 3.0;
const CLOUDED: f32 = 0.8;
/// How much more its own attack counts than the harm that it is reckoned to spare.
const EAGERNESS: f32 = 1.6;

struct Threat<'a> {
    foe: &'a Actor,
    reach: i32,
    /// Mean damage a turn and top damage, for each of `Field::party`.
    harm: Vec<(f32, i32)>,
}

/// A fight as it stands.
pub(super) struct Field<'a> {
    plan: &'a Plan<'a>,
    /// The employer comes first.
    party: Vec<&'a Actor>,
    threats: Vec<Threat<'a>>,
    was_hit: bool,
    marks: Mask,
    clouds: Mask,
    /// Mean damage a turn to the nearest foe, by each of `party`.
    output: Vec<f32>,
}

impl<'a> Field<'a> {
    pub fn new(plan: &'a Plan<'a>, foes: &[&'a Actor], was_hit: bool) -> Self {
        let sight = &plan.sight;
        let party: Vec<&Actor> = sight.actors().filter(|it| it.side == Side::Party && it.is_solid()).collect();
        let threat = |foe: &'a Actor| {
            let spells = foe.spells.iter().map(|known| &sight.content[known.spell]).filter(|spell| spell.dice > 0);
            let arms = [foe.stats.melee, foe.stats.shot].into_iter().flatten().map(|arm| arm.range);
            let reach = spells.filter(|spell| spell.is_hostile()).map(|spell| spell.range).chain(arms).max();
            let odds = party.iter().map(|member| sight.odds(foe, member));
            let harm = odds.map(|odds| (odds.mean_damage as f32 / 10.0, odds.top_damage)).collect();
            Threat { foe, reach: reach.unwrap_or(1), harm }
        };
        let threats = foes.iter().copied().map(threat).collect();
        let dealt = |member| foes.first().map_or(0.0, |foe| sight.odds(member, foe).mean_damage as f32 / 10.0);
        let output = party.iter().copied().map(dealt).collect();
        let harmful = sight.clouds().filter(|cloud| {
            cloud.spares != Some(Side::Party) && !matches!(cloud.kind, CloudKind::Healing | CloudKind::Fog)
        });
        let clouds = harmful.map(|cloud| cloud.pos).collect();
        Self { plan, party, threats, was_hit, marks: sight.marks(), clouds, output }
    }

    /// Where a member would be once the employer is at `place`: stepping onto an ally swaps the two.
    fn position(&self, member: usize, place: Pos) -> Pos {
        match self.party[member].pos {
            _ if member == 0 => place,
            own if own == place => self.plan.you.pos,
            own => own,
        }
    }

    /// Whom a foe would go for, and from how far.
    fn prey(&self, foe: &Actor, place: Pos) -> (usize, i32) {
        let distance = |member| self.position(member, place).distance(foe.pos);
        // Of two as near it keeps to the one that it was after, and that was the employer unless it is busy.
        let on_you = self.was_hit || distance(0) > 1;
        let is_seen = |&member: &usize| {
            !self.party[member].is_invisible() || foe.is(Trait::SeesInvisible) || distance(member) <= 1
        };
        let rank = |&member: &usize| {
            let hidden = member == 0 && distance(0) > 1 && !self.plan.sight.has_line(foe.pos, place);
            (hidden, !(member == 0 && foe.is(Trait::Hunter)), distance(member), (member == 0) != on_you)
        };
        let prey = (0..self.party.len()).filter(is_seen).min_by_key(rank).unwrap_or(0);
        (prey, distance(prey))
    }

    fn strikes_now(threat: &Threat, distance: i32) -> bool {
        let foe = threat.foe;
        let lunge = i32::from(foe.is(Trait::Fast) || foe.has(Status::Haste)) + 2 * i32::from(foe.is(Trait::Leaps));
        foe.aware && foe.windup.is_none() && !foe.has(Status::Paralysed) && distance <= threat.reach + lunge
    }

    /// The mean and the top damage that each member would take next turn.
    fn incoming(&self, place: Pos) -> Vec<(f32, i32)> {
        let mut incoming = vec![(0.0, 0); self.party.len()];
        for threat in &self.threats {
            let (prey, distance) = self.prey(threat.foe, place);
            let (mean, top) = threat.harm[prey];
            match Self::strikes_now(threat, distance) {
                true => incoming[prey] = (incoming[prey].0 + mean, incoming[prey].1 + top),
                false if distance <= threat.reach + 1 => incoming[prey].0 += mean * 0.85,
                false => incoming[prey].0 += mean * 0.7,
            }
        }
        incoming
    }

    fn life(&self, member: usize) -> f32 {
        match self.party[member] {
            actor if actor.is_employer() => EMPLOYER,
            actor if actor.summoned.is_some() => SUMMON,
            _ => 1.0,
        }
    }

    /// A rough chance that blows of this mean and top kill one with `hp`.
    fn fatality((mean, top): (f32, i32), hp: i32) -> f32 {
        let excess = (top + 1 - hp).max(0) as f32 / top.max(1) as f32;
        excess * (2.0 * mean / top.max(1) as f32).min(1.0)
    }

    fn risk(&self, place: Pos) -> f32 {
        let cost = |(member, harm): (usize, (f32, i32))| {
            let hp = self.party[member].hp.max(1);
            self.life(member) * ((harm.0 / hp as f32).min(1.5) + 2.0 * Self::fatality(harm, hp))
        };
        self.incoming(place).into_iter().enumerate().map(cost).sum()
    }

    /// The chance that `member` dies before the next command, were the employer at `place`.
    pub fn peril(&self, member: &Actor, place: Pos) -> f32 {
        self.harm_to(member, place).map_or(0.0, |harm| Self::fatality(harm, member.hp - member.poison / 2))
    }

    /// The mean damage a turn that is coming to `member` as things stand.
    pub fn pressure(&self, member: &Actor) -> f32 {
        self.harm_to(member, self.plan.you.pos).map_or(0.0, |(mean, _)| mean)
    }

    fn harm_to(&self, member: &Actor, place: Pos) -> Option<(f32, i32)> {
        self.party.iter().position(|it| it.id == member.id).map(|index| self.incoming(place)[index])
    }

    /// The share of the party's hit points that killing the waking foes one by one would cost.
    pub fn toll(&self) -> f32 {
        let (output, count) = (self.output.iter().sum::<f32>().max(0.5), self.party.len() as f32);
        let (mut turns, mut lost) = (0.0, 0.0);
        for threat in self.threats.iter().filter(|threat| threat.foe.aware) {
            turns += threat.foe.hp as f32 / output;
            lost += turns * threat.harm.iter().map(|&(mean, _)| mean).sum::<f32>() / count;
        }
        lost / self.plan.members().map(|member| member.hp).sum::<i32>().max(1) as f32
    }

    /// The mean damage a turn of the employer, and of all the others.
    pub fn outputs(&self) -> (f32, f32) {
        (self.output[0], self.output[1..].iter().sum())
    }

    /// The waking foe whose death would spare the most for the least work.
    pub fn worst(&self) -> Option<&'a Actor> {
        let waking = self.threats.iter().filter(|threat| threat.foe.aware);
        waking.max_by_key(|threat| (threat.harm[0].0 * threat.foe.hp as f32) as i32).map(|threat| threat.foe)
    }

    fn attacks_from(&self, place: Pos) -> bool {
        let (you, sight) = (self.plan.you, &self.plan.sight);
        let range = [you.stats.melee, you.stats.shot].into_iter().flatten().map(|arm| arm.range).max().unwrap_or(0);
        self.threats.iter().any(|it| it.foe.pos.distance(place) <= range && sight.has_line(place, it.foe.pos))
    }

    pub fn is_unsafe(&self, place: Pos) -> bool {
        self.marks.has(place) || self.clouds.has(place)
    }

    /// Whether a fighter stands there, ahead of the employer, who would only swap back.
    fn is_front_line(&self, place: Pos) -> bool {
        let room = |from: Pos| self.threats.iter().map(|threat| threat.foe.pos.distance(from)).min();
        let fights = |ally: &&Actor| {
            let is_spent = ally.is_below(self.plan.sight.content.party.fall_back_below);
            ally.pos == place && ally.stats.melee.is_some() && !is_spent && ally.order() != Order::FallBack
        };
        let here = self.plan.you.pos;
        !self.is_unsafe(here) && self.plan.allies.iter().any(fights) && room(place) < room(here)
    }

    /// The best tile to spend the next turn on: the employer's own or one beside it.
    pub fn best_tile(&self) -> Pos {
        let (plan, here) = (self.plan, self.plan.you.pos);
        let ground = plan.open_ground();
        let can_step =
            |&place: &Pos| ground.has(place) && !self.is_front_line(place) && plan.first(plan.step_to(place)).is_some();
        let tiles: Vec<(Pos, f32)> =
            [here].into_iter().chain(here.neighbours().filter(can_step)).map(|it| (it, self.risk(it))).collect();
        // What one turn less of this fight is worth, and so one turn of the whole party's attacks.
        let stake = tiles.iter().map(|&(_, risk)| risk).fold(f32::MAX, f32::min).max(0.02);
        let share = |member: usize| stake * self.output[member] / self.output.iter().sum::<f32>().max(0.1);
        let cost = |&(place, risk): &(Pos, f32)| {
            let nearest = |actors: &mut dyn Iterator<Item = &Actor>| actors.map(|it| it.pos.distance(place)).min();
            let to_foe = nearest(&mut self.threats.iter().map(|threat| threat.foe)).unwrap_or(0) as f32;
            let attack = match self.attacks_from(place) {
                true if place == here => EAGERNESS,
                true => EAGERNESS * 0.55,
                false => -0.1 * to_foe,
            };
            let swapped = self.party.iter().position(|it| it.pos == place).filter(|&member| member > 0);
            let disturbed =
                swapped.map_or(0.0, |member| 0.6 * share(member) + f32::from(u8::from(self.is_unsafe(here))));
            let astray = (nearest(&mut plan.allies.iter().copied()).unwrap_or(0) - 2).max(0) as f32;
            let hazard =
                if self.marks.has(place) { MARKED } else { CLOUDED * f32::from(u8::from(self.clouds.has(place))) };
            let fidget = if place == here { 0.0 } else { 0.01 * stake };
            risk + hazard + disturbed + fidget + 0.15 * stake * astray - attack * share(0)
        };
        let costs = tiles.iter().map(|tile| (tile.0, cost(tile)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(here, |(place, _)| place)
    }
}
