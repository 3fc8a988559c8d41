//! The yin-yang gauge and resonance, and the ground that moves them.

use super::World;
use super::damage::Blow;
use crate::content::{Band, Feature, GaugeRules, SECOND, STEP, Stat};
use crate::run::{Post, PostState, Run, Source};
use crate::{Content, Event, HitStyle};

/// The share of the way to the present rate that the shown drift goes in a step.
const DRIFT_SMOOTHING: f32 = 0.02;
/// The stay in a band that `Record::held_at` waits for.
const HELD_STAY: u32 = 10 * SECOND;

impl GaugeRules {
    /// The band of `value` for a gauge that was in `band`, which it leaves only some way past the edge.
    pub fn band_at(&self, value: f32, band: Band) -> Band {
        let reaches =
            |depth: f32, edge: f32, was_past: bool| depth >= edge - if was_past { self.hysteresis } else { 0.0 };
        if reaches(value, self.extreme_at, band == Band::ExtremeYang) {
            Band::ExtremeYang
        } else if reaches(-value, self.extreme_at, band == Band::ExtremeYin) {
            Band::ExtremeYin
        } else if reaches(value, self.lean_at, band > Band::Harmony) {
            Band::Yang
        } else if reaches(-value, self.lean_at, band < Band::Harmony) {
            Band::Yin
        } else {
            Band::Harmony
        }
    }
}

impl Run {
    /// Resonance a second. A thick night charges it faster, so that bursts come when they are needed.
    pub fn resonance_rate(&self, content: &Content) -> f32 {
        let crowd = (self.enemies.len() as f32 / content.gauge.full_crowd).min(1.0);
        self.stats().resonance * (1.0 + content.gauge.crowd_bonus * crowd)
    }
}

impl World<'_> {
    /// For kills and orbit contacts, of which only so many count in a second.
    pub(super) fn tip_gauge_sparingly(&mut self, amount: f32) {
        let gauge = &mut self.run.gauge;
        if gauge.kill_allowance >= 1.0 {
            gauge.kill_allowance -= 1.0;
            gauge.gain += amount;
        }
    }

    pub(super) fn settle_gauge(&mut self) {
        let rules = &self.content.gauge;
        let gain = std::mem::take(&mut self.run.gauge.gain);
        let gauge = &mut self.run.gauge;
        gauge.kill_allowance = (gauge.kill_allowance + rules.kills_counted * STEP).min(rules.kills_counted.max(1.0));
        if self.run.offer.is_none() {
            let (gain, decay) =
                if self.run.player.still { (gain * rules.still_gain, rules.still_decay) } else { (gain, rules.decay) };
            let ground = self.ground_gauge_rate();
            let gauge = &mut self.run.gauge;
            let value = (gauge.value + gain + (ground - gauge.value * decay) * STEP).clamp(-rules.limit, rules.limit);
            gauge.drift += ((value - gauge.value) / STEP - gauge.drift) * DRIFT_SMOOTHING;
            gauge.value = value;
            self.add_resonance(self.run.resonance_rate(self.content) * STEP);
        }

        let (from, clock) = (self.run.gauge.band, self.run.clock);
        let to = rules.band_at(self.run.gauge.value, from);
        if to != from {
            (self.run.gauge.band, self.run.record.band_since) = (to, clock);
            self.events.push(Event::BandChanged { from, to });
            self.run.refresh(self.content);
        }
        let (record, band) = (&mut self.run.record, to as usize);
        let stay = clock.saturating_sub(record.band_since);
        record.band_steps[band] += 1;
        record.longest_stay[band] = record.longest_stay[band].max(stay);
        if stay >= HELD_STAY {
            record.held_at[band].get_or_insert(clock);
        }
    }

    fn ground_gauge_rate(&self) -> f32 {
        let (terrain, player) = (self.run.terrain(self.content), &self.run.player);
        let water = terrain.shallows.as_ref().filter(|_| player.in_water).map_or(0.0, |shallows| shallows.gauge);
        let heat = terrain.features_at(player.position).map(|(_, feature)| match feature {
            Feature::Brazier { gauge, .. } => gauge,
            Feature::Post { .. } => 0.0,
        });
        water + heat.sum::<f32>()
    }

    /// A loss disarms the burst.
    pub(super) fn add_resonance(&mut self, amount: f32) {
        let (gauge, full) = (&mut self.run.gauge, self.content.gauge.burst.resonance);
        if self.run.aids.no_bursts {
            return;
        }
        gauge.resonance = (gauge.resonance + amount).clamp(0.0, full);
        let was_armed = std::mem::replace(&mut gauge.armed, gauge.resonance >= full);
        if gauge.armed && !was_armed {
            self.events.push(Event::Armed);
        }
    }

    /// Lights posts, and lets braziers burn.
    pub(super) fn work_features(&mut self) {
        let (terrain, clock, player) = (self.run.terrain(self.content), self.run.clock, self.run.player.position);
        self.run.posts.retain(|post| clock < post.dark_until);
        for (position, feature) in terrain.features_at(player) {
            let Feature::Post { resonance, lit, dark, .. } = feature else { continue };
            match self.run.post_state(position) {
                PostState::Ready => {
                    let lit_until = clock + lit.steps();
                    self.run.posts.push(Post { position, lit_until, dark_until: lit_until + dark.steps() });
                    self.events.push(Event::PostLit { at: position });
                }
                PostState::Lit if self.run.offer.is_none() => {
                    self.add_resonance(resonance * self.run.stats().bonuses.factor(Stat::Resonance) * STEP);
                }
                PostState::Lit | PostState::Dark => {}
            }
        }
        if !clock.is_multiple_of(SECOND) {
            return;
        }
        // Only on the screen, so that nothing dies and drops its orb where the player never was.
        let half = self.run.view(self.content) / 2.0;
        for placed in self.run.props_in(self.content, player - half, player + half) {
            if let Some(Feature::Brazier { radius, burn, .. }) = self.content[placed.prop].feature {
                let blow = Blow { source: Source::Brazier, damage: burn, style: HitStyle::Dot, from: placed.position };
                let victims = self.within(placed.position, radius);
                self.for_each(victims, |world, target| {
                    world.run.body_mut(target).status.burning_until = clock + SECOND;
                    world.wound(target, blow.damage, blow.style, blow.source);
                });
            }
        }
    }
}
