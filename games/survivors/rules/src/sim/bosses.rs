//! A boss's life: arrival, walking, phases, the choice of attacks, and death.

use madang_core::Vec2;

use super::World;
use crate::camp::Gear;
use crate::content::{BossId, Creature, Drum, Id, Mode, Pattern, STEP, Stat};
use crate::run::{Body, Boss, Cause, Fight, Harm, Loot, Role};
use crate::shape::{heading, random_direction};
use crate::{Content, Event, Held};

/// What an attack asks of the boss's body.
#[derive(PartialEq)]
enum Demand {
    Nothing,
    /// Its warning starts from the boss, which must stay there.
    Stillness,
    Movement,
}

fn demand(pattern: &Pattern) -> Demand {
    match pattern {
        Pattern::Leap { .. } | Pattern::Dash { .. } => Demand::Movement,
        Pattern::Ring { .. }
        | Pattern::Fan { .. }
        | Pattern::Beams { .. }
        | Pattern::Chains { .. }
        | Pattern::Sweep { .. } => Demand::Stillness,
        _ => Demand::Nothing,
    }
}

impl Boss {
    pub(super) fn new(body: Body, kind: BossId, role: Role) -> Self {
        Self {
            body,
            kind,
            role,
            phase: 0,
            opening_until: 0,
            strikes_at: 0,
            struck_at: None,
            travel: None,
            aura: 0.0,
            rooted_until: 0,
            moving_until: 0,
            due: Vec::new(),
        }
    }

    pub fn is_flying(&self, content: &Content) -> bool {
        content[self.kind].phases.get(usize::from(self.phase)).is_some_and(|phase| phase.flying)
    }

    /// A dash or a leap hurts by the shape that it drew, not by the body on its way.
    pub fn hurts_to_touch(&self, content: &Content, clock: u32) -> bool {
        let is_travelling = self.travel.is_some_and(|travel| clock >= travel.starts_at);
        self.role != Role::Dummy && clock >= self.opening_until && !is_travelling && !self.is_flying(content)
    }
}

impl World<'_> {
    pub(super) fn beats(&self, beats: u32) -> u32 {
        beats * self.content.boss_fights.beat_ticks
    }

    pub(super) fn lead_bosses(&mut self) {
        let (content, clock) = (self.content, self.run.clock);
        if !self.run.aids.calm && self.run.aids.horde == 0 {
            for appearance in
                content[self.run.stage].bosses.iter().filter(|appearance| appearance.at.steps().max(1) == clock)
            {
                self.summon_boss(appearance.boss.id, appearance.hp);
            }
        }
        while let Some(index) = self.run.bosses.iter().position(|boss| boss.body.hp <= 0.0) {
            let boss = self.run.bosses.remove(index);
            self.bury(&boss);
        }
        for index in 0..self.run.bosses.len() {
            let boss = &self.run.bosses[index];
            let (role, phases) = (boss.role, content[boss.kind].phases.len());
            let reached = (((1.0 - boss.body.hp / boss.body.max_hp) * phases as f32) as usize).min(phases - 1);
            if role == Role::Boss && reached > usize::from(boss.phase) {
                self.enter_phase(index, boss.phase + 1);
            }
            if role != Role::Dummy {
                self.move_boss(index);
            }
            if role == Role::Boss {
                self.spread_aura(index);
                if clock.is_multiple_of(self.beats(1)) {
                    self.choose_attack(index);
                }
            }
        }
    }

    /// Returns its index.
    pub(super) fn summon_boss(&mut self, kind: BossId, hp: Option<f32>) -> usize {
        let (rules, boss, player) = (&self.content.boss_fights, &self.content[kind], self.run.player.position);
        let distance = if boss.speed > 0.0 { rules.arrival_distance } else { rules.fixed_distance };
        let first = self.run.dice.bosses.below(8) as usize;
        let mut spots = (0..8).map(|turn| player + Held::DIRECTIONS[(first + turn) % 8].direction() * distance);
        let terrain = self.run.terrain(self.content);
        let at = spots
            .find(|&spot| terrain.settle(spot, boss.radius, self.run.arena) == spot)
            .unwrap_or(player + Vec2::X * distance);
        let body =
            self.new_body(at, boss.radius, hp.unwrap_or(boss.hp) * self.run.stats().bonuses.factor(Stat::EnemyHp));
        self.run.bosses.push(Boss::new(body, kind, Role::Boss));
        self.run.record.fights.push(Fight {
            boss: kind,
            began_at: self.run.clock,
            slain_at: None,
            phase: 0,
            uid: body.uid,
        });
        self.events.push(Event::BossArrived { boss: kind, at: body.position });
        self.enter_phase(self.run.bosses.len() - 1, 0);
        self.run.bosses.len() - 1
    }

    pub(super) fn enter_phase(&mut self, index: usize, phase: u8) {
        let (clock, beat) = (self.run.clock, self.beats(1));
        let opens_at = clock.next_multiple_of(beat) + self.beats(self.content.boss_fights.opening_beats);
        let kind = self.run.bosses[index].kind;
        // The newest attack comes first, so that each phase shows what sets it apart.
        let count = self.content[kind].attacks(phase).count() as u32;
        let due = (0..count).map(|number| opens_at + beat * if phase == 0 { number } else { count - 1 - number });
        self.run.bosses[index].due = due.collect();
        self.run.bosses[index].phase = phase;
        for boss in self.run.bosses.iter_mut().filter(|boss| boss.kind == kind) {
            (boss.opening_until, boss.phase) = (opens_at, if boss.role == Role::Clone { phase } else { boss.phase });
        }
        self.call_off_attacks(|boss| boss == kind);
        let Body { uid, position: at, .. } = self.run.bosses[index].body;
        self.run.record.fights.iter_mut().filter(|fight| fight.uid == uid).for_each(|fight| fight.phase = phase);
        if phase > 0 {
            self.events.push(Event::BossPhase { boss: kind, phase, at });
        }
    }

    /// Ends the warnings, shots and pushes of the bosses that `is_meant` picks. Their pools stay, unless they pull.
    pub(super) fn call_off_attacks(&mut self, is_meant: impl Fn(BossId) -> bool) {
        let clock = self.run.clock;
        let is_theirs = |cause: Cause| matches!(cause.culprit(), Creature::Boss(boss) if is_meant(boss));
        self.erase_enemy_shots(|shot| is_theirs(shot.cause));
        self.run.hazards.retain(|hazard| {
            !is_theirs(hazard.cause)
                || matches!(hazard.harm, Harm::Pool(pool) if pool.pull == 0.0 && hazard.is_active(clock))
        });
        self.run.quiz.take_if(|quiz| is_meant(quiz.boss));
        self.run.current.take_if(|current| is_meant(current.boss));
        for boss in self.run.bosses.iter_mut().filter(|boss| is_meant(boss.kind)) {
            (boss.strikes_at, boss.rooted_until, boss.moving_until, boss.travel) = (0, 0, 0, None);
        }
    }

    fn move_boss(&mut self, index: usize) {
        let (content, clock, player, chill) = (self.content, self.run.clock, self.run.player.position, self.chill());
        let (rules, terrain) = (&content.boss_fights, self.run.terrain(content));
        let own = self.run.bosses[index].body;
        let overlaps = self.run.bosses.iter().filter(|other| other.body.uid != own.uid).map(|other| {
            let overlap = own.radius + other.body.radius - own.position.distance(other.body.position);
            heading(other.body.position, own.position) * overlap.max(0.0)
        });
        let push = overlaps.sum::<Vec2>() * content.horde.knockback_rate;
        let boss = &mut self.run.bosses[index];
        let (speed, is_flying) = (content[boss.kind].speed, boss.is_flying(content));
        boss.body.previous = boss.body.position;
        if let Some(travel) = boss.travel {
            boss.body.position = travel.from.lerp(travel.to, travel.progress(clock));
            boss.travel.take_if(|travel| clock >= travel.ends_at);
            return;
        }
        if speed == 0.0 || clock < boss.rooted_until.max(boss.moving_until).max(boss.opening_until) {
            return;
        }
        let body = &mut boss.body;
        let distance = body.position.distance(player);
        let chill = if distance - body.radius <= content.gauge.chill_radius { chill } else { 0.0 };
        let speed = match distance {
            _ if distance <= body.radius => 0.0,
            _ if distance > rules.hurry_beyond => speed.max(rules.hurry_speed),
            _ => speed * body.briskness(clock, chill, rules.slow_share),
        };
        body.facing = heading(body.position, player);
        if is_flying {
            body.position += body.facing * speed * STEP;
        } else {
            body.walk(
                body.facing * speed * terrain.footing(body.position) * STEP,
                push,
                player,
                terrain,
                self.run.arena,
            );
        }
    }

    fn spread_aura(&mut self, index: usize) {
        let Boss { body, kind, opening_until, .. } = self.run.bosses[index];
        let Some(aura) = self.content[kind].aura else { return };
        let since_dawn = match self.content[self.run.stage].mode {
            Mode::Night { limit, .. } => self.run.clock.checked_sub(limit.steps()),
            _ => None,
        };
        let radius = since_dawn.map_or(aura.radius, |_| 2.0 * self.run.arena);
        self.run.bosses[index].aura = radius;
        if self.run.clock >= opening_until && self.run.player.position.distance(body.position) <= radius {
            let growth = since_dawn.map_or(0, |since| since / aura.dawn_every.steps());
            self.drain(aura.drain + aura.dawn_drain * growth as f32, Cause::Boss(kind));
        }
        self.run.orbs.retain_mut(|orb| {
            let distance = orb.position.distance(body.position);
            if orb.speed == 0.0 && distance <= radius {
                orb.position += heading(orb.position, body.position) * aura.pull * STEP;
            }
            orb.speed > 0.0 || distance > body.radius / 2.0
        });
    }

    /// On each beat: the most overdue attack that the body is free for.
    fn choose_attack(&mut self, index: usize) {
        let (content, clock, boss) = (self.content, self.run.clock, &self.run.bosses[index]);
        if clock < boss.opening_until || self.run.doom_impends() {
            return;
        }
        let attacks = content[boss.kind].attacks(boss.phase).enumerate();
        let due = attacks.map(|(number, attack)| (boss.due.get(number).copied().unwrap_or(0), number, attack));
        // Cards would cover the safe ground.
        let must_wait = |pattern: &Pattern| self.run.offer.is_some() && pattern.drum() == Drum::Jing;
        let due = due.filter(|&(at, _, attack)| at <= clock && !must_wait(&attack.pattern));
        // A dash that is waiting for the body is not kept from it by ever more shots.
        let movement_due =
            due.clone().filter(|(.., attack)| demand(&attack.pattern) == Demand::Movement).map(|(at, ..)| at).min();
        let possible = due.filter(|&(at, _, attack)| match demand(&attack.pattern) {
            Demand::Nothing => true,
            Demand::Stillness => clock >= boss.moving_until && movement_due.is_none_or(|movement| at < movement),
            Demand::Movement => clock >= boss.moving_until.max(boss.rooted_until),
        });
        let Some((_, number, attack)) = possible.min_by_key(|&(at, ..)| at) else { return };
        let haste = content[boss.kind].phases[usize::from(boss.phase)].haste;
        let next = clock + self.beats((attack.every as f32 * (1.0 - haste)).round().max(1.0) as u32);
        let due = &mut self.run.bosses[index].due;
        due.resize(due.len().max(number + 1), 0);
        due[number] = next;
        let last_lands_at = self.announce(index, &attack.pattern);
        if demand(&attack.pattern) == Demand::Stillness {
            let boss = &mut self.run.bosses[index];
            boss.rooted_until = boss.rooted_until.max(last_lands_at);
        }
    }

    fn bury(&mut self, boss: &Boss) {
        let (kind, at) = (boss.kind, boss.body.position);
        self.run.hazards.retain(|hazard| hazard.owner != boss.body.uid);
        if boss.role != Role::Boss {
            return self.events.push(Event::CloneVanished { boss: kind, at });
        }
        self.call_off_attacks(|other| other == kind);
        for clone in self.run.bosses.iter_mut().filter(|other| other.kind == kind && other.role == Role::Clone) {
            clone.body.hp = 0.0;
        }
        self.events.push(Event::BossDied { boss: kind, phase: boss.phase, at });
        let (record, clock) = (&mut self.run.record, self.run.clock);
        record
            .fights
            .iter_mut()
            .filter(|fight| fight.uid == boss.body.uid)
            .for_each(|fight| fight.slain_at = Some(clock));
        record.kills += 1;
        record.tally(Creature::Boss(kind)).kills += 1;
        self.tip_gauge_sparingly(self.content.gauge.per_kill);
        self.try_to_capture(kind, at);
        self.drop_orb(at, self.content[kind].xp);
        self.drop_chest(at, boss.body.born_at);
        self.scatter_loot(kind, at);
    }

    fn try_to_capture(&mut self, boss: BossId, at: Vec2) {
        let (charm, who) = (self.run.stats().bonuses[Stat::Capture], Creature::Boss(boss));
        if charm <= 0.0 {
            return;
        }
        let pity = self.profile.entry(boss.name(self.content)).pity as f32 * self.content.capture.pity;
        if self.run.dice.loot.chance(charm + pity) {
            self.run.record.tally(who).captures += 1;
            self.events.push(Event::Captured { who, at });
        } else {
            self.run.record.tally(who).escapes += 1;
            self.events.push(Event::CaptureFailed { boss, at });
        }
    }

    fn scatter_loot(&mut self, boss: BossId, at: Vec2) {
        let (content, stage) = (self.content, &self.content[self.run.stage]);
        let level = u32::from(stage.item_level + content[boss].item_level)
            + self.run.curses.len() as u32 / content.gear.curses_per_level;
        let keeps_gear = matches!(stage.mode, Mode::Night { .. });
        for roll in 0..=content[boss].loot_rolls {
            let dice = &mut self.run.dice.loot;
            let loot = match roll {
                0 => Loot::Item(content.drops.boss_item.id),
                _ if keeps_gear && (roll == 1 || dice.chance(content.gear.chance)) => {
                    Loot::Gear(Gear::roll(content, level, dice))
                }
                _ => Loot::Coins(content.gear.roll_coins),
            };
            let offset = random_direction(dice) * content.drops.loot_scatter * dice.between(0.5, 1.0);
            self.drop_loot(at + offset, loot);
        }
    }
}
