//! What the screen shows, which is all that a bot may know.

use madang_core::Vec2;

use crate::camp::Profile;
use crate::content::{Creature, STEP, Terrain};
use crate::run::{
    Act, Armed, Build, Cause, EnemyShot, Gauge, Hazard, Hold, Loot, Offer, Orb, Pickup, Player, Quiz, Role, Run, Stats,
};
use crate::{Command, Content, State};

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    content: &'a Content,
    state: &'a State,
}

/// The screen during a run.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    content: &'a Content,
    run: &'a Run,
    half_view: Vec2,
    range: f32,
}

/// An enemy or a boss, as far as looking tells.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    pub position: Vec2,
    /// In a second.
    pub velocity: Vec2,
    pub radius: f32,
    /// What its touch is known to deal; 0 while it is harmless.
    pub damage: f32,
    pub is_boss: bool,
    pub is_elite: bool,
}

impl<'a> Seen<'a> {
    pub(crate) fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, state }
    }

    /// The rules, which a player learns.
    pub fn content(&self) -> &'a Content {
        self.content
    }

    /// The profile, in camp.
    pub fn camp(&self) -> Option<&'a Profile> {
        self.state.run.is_none().then_some(&self.state.profile)
    }

    /// The set-up has chosen the character.
    pub fn character_is_set(&self) -> bool {
        self.state.trial.character_is_set
    }

    /// The set-up asks for run after run, with the camp's trade in between.
    pub fn is_campaign(&self) -> bool {
        self.state.trial.campaign
    }

    pub fn is_settled(&self) -> bool {
        self.state.settlement.is_some()
    }

    /// Whether the button for `command` is lit.
    pub fn allows(&self, command: &Command) -> bool {
        self.state.check(self.content, command).is_ok()
    }

    pub fn sight(&self) -> Option<Sight<'a>> {
        let run = self.state.run.as_ref().filter(|_| !self.is_settled())?;
        let (half_view, range) = (run.view(self.content) / 2.0, run.stats().sight.unwrap_or(1e6));
        Some(Sight { content: self.content, run, half_view, range })
    }
}

impl<'a> Sight<'a> {
    pub fn content(&self) -> &'a Content {
        self.content
    }

    pub fn clock(&self) -> u32 {
        self.run.clock
    }

    pub fn player(&self) -> &'a Player {
        &self.run.player
    }

    pub fn stats(&self) -> &'a Stats {
        self.run.stats()
    }

    pub fn gauge(&self) -> &'a Gauge {
        &self.run.gauge
    }

    pub fn build(&self) -> &'a Build {
        &self.run.build
    }

    pub fn armed(&self) -> &'a [Armed] {
        self.run.armed()
    }

    pub fn offer(&self) -> Option<&'a Offer> {
        self.run.offer.as_ref()
    }

    pub fn chest_is_open(&self) -> bool {
        self.run.chest.is_some()
    }

    pub fn terrain(&self) -> &'a Terrain {
        self.run.terrain(self.content)
    }

    pub fn arena(&self) -> f32 {
        self.run.arena
    }

    /// The velocity of the water that pushes the player.
    pub fn current(&self) -> Vec2 {
        self.run.current.map_or(Vec2::ZERO, |current| current.velocity)
    }

    /// With its right answer, which a player knows from their own run.
    pub fn quiz(&self) -> Option<&'a Quiz> {
        self.run.quiz.as_ref()
    }

    #[inline]
    fn shows(&self, point: Vec2) -> bool {
        let offset = point - self.run.player.position;
        offset.abs().cmple(self.half_view).all() && offset.length_squared() <= self.range * self.range
    }

    /// Bosses are among them wherever they are, since an arrow points to each.
    pub fn foes(&self) -> impl Iterator<Item = Glimpse> {
        let (content, clock) = (self.content, self.run.clock);
        let glimpse = |body: &crate::run::Body, damage: f32, is_boss: bool, is_elite: bool| {
            let velocity = (body.position - body.previous) / STEP;
            Glimpse { position: body.position, velocity, radius: body.radius, damage, is_boss, is_elite }
        };
        let enemies =
            self.run.enemies.iter().filter(|enemy| self.shows(enemy.body.position) && enemy.act != Act::Submerged);
        let enemies = enemies.map(move |enemy| {
            let is_helpless = enemy.body.status.hold(clock) >= Some(Hold::Carried);
            glimpse(&enemy.body, if is_helpless { 0.0 } else { enemy.damage(content) }, false, enemy.elite)
        });
        enemies.chain(self.run.bosses.iter().map(move |boss| {
            let touch = content.boss_fights.contact_damage * content[boss.kind].damage;
            let damage = if boss.is_flying(content) { 0.0 } else { touch };
            glimpse(&boss.body, damage, boss.role == Role::Boss, false)
        }))
    }

    /// What a player has learnt to expect of a hit from `cause`. `from_boss` is what that kind of hit lists for bosses.
    pub fn blow(&self, cause: Cause, from_boss: f32) -> f32 {
        match cause.culprit() {
            Creature::Enemy(species) => {
                self.content[species].damage * self.content.horde.damage_factor(self.run.minutes())
            }
            Creature::Boss(boss) => from_boss * self.content[boss].damage,
        }
    }

    pub fn enemy_shots(&self) -> impl Iterator<Item = &'a EnemyShot> {
        self.run.enemy_shots.iter().filter(|shot| self.shows(shot.position))
    }

    /// Warnings show even through the dark.
    pub fn hazards(&self) -> impl Iterator<Item = &'a Hazard> {
        self.run.hazards.iter().filter(|hazard| hazard.is_shown(self.run.clock))
    }

    pub fn orbs(&self) -> impl Iterator<Item = &'a Orb> {
        self.run.orbs.iter().filter(|orb| self.shows(orb.position))
    }

    /// Chests are among them wherever they are, since an arrow points to each.
    pub fn pickups(&self) -> impl Iterator<Item = &'a Pickup> {
        self.run
            .pickups
            .iter()
            .filter(|pickup| matches!(pickup.loot, Loot::Chest { .. }) || self.shows(pickup.position))
    }

    pub fn lanterns(&self) -> impl Iterator<Item = Vec2> {
        self.run.lanterns.iter().map(|lantern| lantern.position).filter(|&at| self.shows(at))
    }
}
