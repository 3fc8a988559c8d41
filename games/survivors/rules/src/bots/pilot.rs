//! The bot that looks: every few ticks it imagines each way of holding the stick, and takes the best.

use madang_core::{Action, Bot, Rng, Vec2};

use super::danger::{Dangers, Walk, refuge_cost};
use super::desire::desire;
use super::{Stance, Temper, camp, cards};
use crate::content::{Band, seconds};
use crate::seen::{Glimpse, Sight};
use crate::shape::Shape;
use crate::{Command, Held, Seen, Survivors};

/// The liking for keeping the stick where it is, against dithering.
const STEADINESS: f32 = 0.25;
/// The chance, at each look, of changing the side by which it circles and goes round things.
const CHANGE_OF_HAND: f32 = 0.005;
/// A patient bot waits for this many within the burst's reach, or for a boss.
const WORTH_A_BURST: usize = 8;

pub(super) struct Pilot {
    temper: Temper,
    seed: u64,
    dice: Rng,
    held: Held,
    /// Ticks until it looks again.
    wait: u32,
    /// 1 or -1.
    hand: f32,
    /// When the quiz that it has read was asked, and the circle that it believes in.
    belief: Option<(u32, usize)>,
    foes: Vec<Glimpse>,
    dangers: Dangers,
}

impl Pilot {
    pub fn new(temper: Temper, seed: u64, dice: Rng) -> Self {
        Self {
            temper,
            seed,
            dice,
            held: Held::NONE,
            wait: 0,
            hand: 1.0,
            belief: None,
            foes: Vec::new(),
            dangers: Dangers::default(),
        }
    }

    fn steer(&mut self, sight: &Sight) -> Held {
        let temper = self.temper;
        if self.dice.chance(CHANGE_OF_HAND) {
            self.hand = -self.hand;
        }
        self.foes.clear();
        self.foes.extend(sight.foes());
        self.dangers.look(sight, &self.foes, &temper, self.seed as u32);
        let wish = desire(sight, &self.foes, &temper, self.hand);
        let (standing, answer) = (self.wish_to_stand(sight), self.answer(sight));
        // The hurt take fewer risks.
        let caution = 1.0 + temper.fear * (1.0 - sight.player().hp / sight.stats().max_hp);
        let full_stride = (sight.stats().speed * temper.foresight * super::danger::MOMENTS[1]).max(1.0);

        let choices = Held::DIRECTIONS.into_iter().chain((temper.stance != Stance::Restless).then_some(Held::NONE));
        let scored = choices.map(|held| {
            let walk = Walk::imagine(sight, held.direction(), temper.foresight);
            let progress = (walk.places[1] - walk.start).dot(wish) / full_stride;
            let liking = if held == Held::NONE { standing } else { temper.greed * progress };
            let quiz =
                answer.map_or(0.0, |(circle, wait)| refuge_cost(sight, &walk, wait, |place| circle.distance(place)));
            let habit = STEADINESS * f32::from(held == self.held) + temper.noise * self.dice.unit();
            (held, liking + habit - caution * self.dangers.cost(sight, &walk) - quiz)
        });
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Held::NONE, |(held, _)| held)
    }

    /// In HP that it would risk for it.
    fn wish_to_stand(&self, sight: &Sight) -> f32 {
        let (gauge, player) = (sight.gauge(), sight.player());
        let in_reach = |foe: &&Glimpse| foe.position.distance(player.position) < sight.stats().burst_radius;
        let is_worth_it = || {
            self.foes.iter().filter(in_reach).map(|foe| if foe.is_boss { WORTH_A_BURST } else { 1 }).sum::<usize>()
                >= WORTH_A_BURST
        };
        // The nearer the burst, the more it is worth holding on for.
        let nerve = if gauge.band == Band::Harmony { 25.0 } else { 7.0 + 4.0 * f32::from(player.still) };
        let wounds = 1.0 - player.hp / sight.stats().max_hp;
        let needs_rest = wounds > 0.3 && gauge.value.abs() > 20.0;
        // Extreme yin drains and forbids healing, which anyone who reads the gauge learns to break off.
        let is_freezing =
            wounds > 0.15 && gauge.value < -sight.content().gauge.extreme_at * if player.still { 0.6 } else { 0.95 };
        match self.temper.stance {
            Stance::Eager if gauge.armed => nerve,
            Stance::Patient if gauge.armed && (is_worth_it() || (player.still && gauge.band != Band::Harmony)) => nerve,
            Stance::Patient if is_freezing => 6.0 + 20.0 * wounds,
            Stance::Patient if needs_rest => 3.0 + 8.0 * wounds,
            Stance::Eager if is_freezing && wounds > 0.5 => 8.0,
            Stance::Heedless => 0.0,
            _ => -0.5,
        }
    }

    /// The circle to stand in, and the seconds left.
    fn answer(&mut self, sight: &Sight) -> Option<(Shape, f32)> {
        let quiz = sight.quiz()?;
        if self.belief.is_none_or(|(asked_at, _)| asked_at != quiz.asked_at) {
            let is_right = !self.dice.chance(self.temper.mistake);
            self.belief = Some((quiz.asked_at, quiz.circles.iter().position(|circle| circle.correct == is_right)?));
        }
        let circle = quiz.circles.get(self.belief?.1)?;
        let center: Vec2 = circle.center;
        Some((Shape::Circle { center, radius: circle.radius }, seconds(quiz.judged_at.saturating_sub(sight.clock()))))
    }
}

impl Bot<Survivors> for Pilot {
    fn act(&mut self, seen: &Seen) -> Action<Survivors> {
        let Some(sight) = seen.sight() else { return Action::Command(camp::between_runs(seen, self.seed)) };
        if sight.chest_is_open() {
            return Action::Command(Command::CloseChest);
        }
        if let Some(offer) = sight.offer().filter(|offer| offer.ready) {
            return Action::Command(cards::choose(seen, &sight, offer, self.temper.taste, &mut self.dice));
        }
        if self.wait == 0 {
            (self.held, self.wait) = (self.steer(&sight), self.temper.reaction);
        }
        self.wait -= 1;
        Action::Hold(self.held)
    }
}
