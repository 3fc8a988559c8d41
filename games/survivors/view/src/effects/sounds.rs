//! What each event sounds like.

use madang_core::Vec2;
use madang_stage::{Cue, Cues};
use survivors_rules::content::{Class, Gift, Id, SECOND};
use survivors_rules::run::Source;
use survivors_rules::{Event, HitStyle};

use super::Context;
use crate::world::LOW_HEALTH;

/// Orbs taken in quick succession climb the notes that 평조 and 계면조 share, so they suit every track.
const ORB_SCALE: [f32; 8] = [-7.0, -5.0, 0.0, 5.0, 7.0, 12.0, 17.0, 19.0];
const CHAIN_TICKS: u32 = 40;
const BREATH_SECONDS: f32 = 0.12;

#[derive(Default)]
pub struct Sounds {
    orbs_in_chain: usize,
    ticks_since_orb: u32,
    ticks: u32,
}

impl Sounds {
    pub fn tick(&mut self, Context { run, .. }: Context<'_>, cues: &mut Cues) {
        self.ticks = self.ticks.wrapping_add(1);
        self.ticks_since_orb = self.ticks_since_orb.saturating_add(1);
        if run.ending.is_none() && run.player.hp < run.stats().max_hp * LOW_HEALTH && self.ticks.is_multiple_of(SECOND)
        {
            cues.sound("heartbeat");
        }
    }

    pub fn voice(&mut self, Context { content, run, art }: Context<'_>, event: &Event, cues: &mut Cues) {
        let from = |cues: &mut Cues, id: &str, at: Vec2| {
            let offset = (at - run.player.position) / Vec2::from(content.player.view);
            if offset.length() < 1.0 {
                cues.play(id, 0.0, 1.0 - 0.6 * offset.length(), offset.x);
            }
        };
        match *event {
            Event::Fired { source: Source::Weapon(weapon), .. }
            | Event::Swing { source: Source::Weapon(weapon), .. }
            | Event::Pulse { source: Source::Weapon(weapon), .. } => cues.sound(&art.weapon(weapon).sound),
            Event::Hit { source: Source::Weapon(weapon), at, .. } if content[weapon].class == Class::Orbit => {
                from(cues, &art.weapon(weapon).sound, at);
            }
            Event::Hit { style: HitStyle::Crit, at, .. } => from(cues, "crit", at),
            Event::Hit { style: HitStyle::Normal, at, .. } => from(cues, "hit", at),
            Event::Blast { at, .. } | Event::Stamp { at, .. } => from(cues, "blast", at),
            Event::Killed { at, .. } => from(cues, "kill", at),
            Event::LanternBroken { at } => from(cues, "lantern", at),
            Event::ShotLaunched { at, .. } => from(cues, "enemy.shot", at),
            Event::EnemyStruck { at, .. } => from(cues, "enemy.dash", at),
            Event::Hurt { amount, .. } => {
                cues.play("hurt", 0.0, (0.4 + amount / 8.0).min(1.0), 0.0);
                cues.rumble = (0.3 + amount / 40.0).min(1.0);
            }
            Event::OrbTaken { .. } => {
                let chained = std::mem::take(&mut self.ticks_since_orb) < CHAIN_TICKS;
                self.orbs_in_chain = if chained { self.orbs_in_chain + 1 } else { 0 };
                // At the top it keeps turning over the last few notes.
                let note = self.orbs_in_chain.min(ORB_SCALE.len() - 3 + self.orbs_in_chain % 3);
                cues.play("orb", ORB_SCALE[note], 1.0, 0.0);
            }
            Event::Burst { .. } => {
                cues.list.push(Cue::Hush { seconds: BREATH_SECONDS });
                cues.sound("burst");
                cues.rumble = 1.0;
            }
            Event::ItemTaken { item, .. } => cues.sound(match content[item].gift {
                Gift::Heal { .. } | Gift::HealShare { .. } => "heal",
                Gift::Coins { .. } => "coin",
                Gift::Stun { .. } => "drum.jing",
                Gift::Blast { .. } => "boss.strike",
                Gift::Magnet | Gift::Resonance { .. } => "pickup",
            }),
            Event::BandChanged { to, .. } => cues.sound(&format!("band.{}", to.name())),
            Event::SoulCast { soul, .. } => cues.sound(&format!("soul.{}", soul.name(content))),
            Event::AttackAnnounced { drum, .. } => cues.sound(&format!("drum.{}", drum.name())),
            _ => plain_sound(event).into_iter().for_each(|id| cues.sound(id)),
        }
    }
}

fn plain_sound(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Began | Event::PostLit { .. } | Event::Lesson(_) => "post",
        Event::Dawn => "dawn",
        Event::Cockcrow => "cockcrow",
        Event::Died { .. } => "death",
        Event::Revived { .. } | Event::Evolved { .. } => "evolve",
        Event::Captured { .. } => "capture",
        Event::StanceChanged { still: true } => "still",
        Event::Armed => "armed",
        Event::AllyArrived { .. } => "summon",
        Event::CoinsTaken { .. } => "coin",
        Event::GearTaken { .. } | Event::QuizJudged { correct: Some(true) } => "prize",
        Event::Offered => "level_up",
        Event::Picked(_) => "card",
        Event::ChestOpened { .. } => "chest",
        Event::FormationAnnounced { .. } | Event::EliteArrived { .. } => "formation",
        Event::BossArrived { .. } => "boss.arrive",
        Event::BossPhase { .. } => "boss.phase",
        Event::BossStruck { .. } => "boss.strike",
        Event::BossDied { .. } => "boss.die",
        _ => return None,
    })
}
