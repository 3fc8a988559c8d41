//! Makes a run, and puts it where a set-up asks.

use madang_core::{Rng, Vec2};

use super::World;
use super::waves::sunflower;
use crate::camp::Profile;
use crate::content::{BossId, Mode, SpeciesId, Stat};
use crate::run::{Boss, Build, Dice, Gauge, IdTables, Lesson, Player, Record, Role, Run, Wielded};
use crate::shape::unit;
use crate::trial::Aids;
use crate::{Content, Held};

/// The points of a horde's spiral that are left empty round the player.
const CLEARING: u32 = 24;

impl Run {
    pub(crate) fn new(content: &Content, profile: &Profile, aids: Aids, seed: u64) -> Self {
        let choice = &profile.choice;
        let (stage, character) =
            (content.find(&choice.stage).unwrap_or_default(), content.find(&choice.character).unwrap_or_default());
        let (terrain, repeats) = (content.terrain(stage), content[stage].repeats.unwrap_or(1));
        let position = terrain.start + terrain.size * (repeats / 2) as f32;
        let is_tutorial = matches!(content[stage].mode, Mode::Tutorial { .. });
        let summon = choice.summon.as_ref().filter(|id| content[stage].keeps_spoils() && profile.entry(id).stock > 0);
        let stream = |name| Rng::stream(seed, name);
        let player = Player {
            position,
            previous: position,
            facing: Vec2::X,
            level: 1,
            revivals: profile.revival.into(),
            ..Player::default()
        };
        let mut run = Self {
            stage,
            character,
            soul: content.find(&choice.soul).unwrap_or_default(),
            curses: content
                .ids()
                .filter(|&curse: &crate::content::CurseId| !is_tutorial && choice.curses.contains(&content[curse].id))
                .collect(),
            arena: terrain.size * repeats as f32,
            clock: 0,
            accumulator: 0,
            hit_stop: None,
            ending: None,
            lesson: is_tutorial.then_some(Lesson::Move),
            player,
            gauge: Gauge::default(),
            build: Build { weapons: vec![Wielded::new(content[character].weapon.id, 1)], passives: Vec::new() },
            offer: None,
            offers_due: 0,
            rerolls: 0,
            chest: None,
            shots: Vec::new(),
            lobs: Vec::new(),
            fields: Vec::new(),
            orbiters: Vec::new(),
            summon: summon.and_then(|id| content.creature(id)),
            ally: None,
            enemies: Vec::new(),
            bosses: Vec::new(),
            enemy_shots: Vec::new(),
            hazards: Vec::new(),
            quiz: None,
            current: None,
            graves: Vec::new(),
            formation: None,
            orbs: Vec::new(),
            pickups: Vec::new(),
            lanterns: Vec::new(),
            posts: Vec::new(),
            record: Record::default(),
            aids,
            barred: Vec::new(),
            spawn_credit: content.horde.head_start,
            recasts: Vec::new(),
            last_uid: 0,
            dice: Dice {
                spawns: stream("spawns"),
                combat: stream("combat"),
                cards: stream("cards"),
                loot: stream("loot"),
                bosses: stream("bosses"),
            },
            ids: IdTables::of(content),
            derived: Default::default(),
            scratch: Default::default(),
        };
        run.equip(content, profile);
        run.rebuild(content);
        run.player.hp = run.stats().max_hp;
        run.rerolls = run.stats().bonuses[Stat::Rerolls].round() as u32;
        run
    }
}

impl World<'_> {
    /// Fills the ground round the player with the horde that the set-up asks for.
    pub(crate) fn stage_horde(&mut self) {
        let (center, room) = (self.run.player.position, self.content.horde.room);
        self.top_up_horde(|world| center + sunflower(CLEARING + world.run.enemies.len() as u32, room));
    }

    /// Evenly round the player, from the right.
    pub(crate) fn stage_enemies(&mut self, enemies: &[(SpeciesId, bool)], distance: f32) {
        for (number, &(species, elite)) in enemies.iter().enumerate() {
            let direction = unit(number as f32 / enemies.len() as f32 * std::f32::consts::TAU);
            let at = self.run.player.position + direction * distance;
            if elite {
                self.spawn_elite(species, at);
            } else {
                self.spawn(species, at);
            }
        }
    }

    /// At the start of `phase`, counted from 0.
    pub(crate) fn stage_boss(&mut self, kind: BossId, phase: u8) {
        let index = self.summon_boss(kind, None);
        let boss = &mut self.run.bosses[index];
        boss.body.hp *= 1.0 - f32::from(phase) / self.content[kind].phases.len() as f32;
        self.enter_phase(index, phase);
    }

    /// A body that stands `gap` from the player's centre and cannot be killed in time.
    pub(crate) fn stage_dummy(&mut self, gap: f32) {
        let kind = BossId::default();
        let radius = self.content[kind].radius;
        let body =
            self.new_body(self.run.player.position + Held::DIRECTIONS[0].direction() * (gap + radius), radius, 1e15);
        self.run.bosses.push(Boss::new(body, kind, Role::Dummy));
    }
}
