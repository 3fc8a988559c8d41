//! Questions about this run, answered by standing in a circle.

use madang_core::Vec2;

use super::World;
use crate::content::{BossId, CharacterId, Creature, CurseId, Drum, Id, PassiveId, SoulId, Topic, WeaponId};
use crate::run::{Answer, AnswerCircle, Cause, Quiz, Run};
use crate::{Content, Event};

/// Wrong numbers lie this near the right one, or nearer.
const NUMBER_SPREAD: u32 = 4;

/// Every answer that could be shown, each with whether it is right.
fn answers(content: &Content, run: &Run, topic: Topic) -> Vec<(Answer, bool)> {
    fn icons<I: Id<Content = Content>>(content: &Content, judge: impl Fn(I) -> Option<bool>) -> Vec<(Answer, bool)> {
        content.ids().filter_map(|id: I| Some((Answer::Icon(id.name(content).to_owned()), judge(id)?))).collect()
    }
    let numbers = |right: u32| {
        let near = right.saturating_sub(NUMBER_SPREAD)..=right.saturating_add(NUMBER_SPREAD);
        near.map(|number| (Answer::Number(number), number == right)).collect()
    };
    let build = &run.build;
    // A weapon of the same line as a carried one would be a trick answer.
    let carried = |weapon: WeaponId| match build.slot_of(weapon) {
        Some(_) => Some(true),
        None => (!build.has_line(content, content[weapon].base)).then_some(false),
    };
    let rank = |weapon: WeaponId| if content[weapon].evolved { u8::MAX } else { build.weapon_level(weapon) };
    match topic {
        Topic::CarriedWeapon => icons(content, carried),
        Topic::MissingWeapon => icons(content, |weapon| carried(weapon).map(|carried| !carried)),
        Topic::StartingWeapon => icons(content, |weapon: WeaponId| {
            (!content[weapon].evolved).then_some(weapon == content[run.character].weapon.id)
        }),
        Topic::HighestWeapon => {
            let highest = build.weapons.iter().map(|weapon| rank(weapon.id)).max();
            icons(content, |weapon| build.slot_of(weapon).map(|_| Some(rank(weapon)) == highest))
        }
        Topic::CarriedPassive => icons(content, |passive: PassiveId| Some(build.passive_level(passive) > 0)),
        Topic::MissingPassive => icons(content, |passive: PassiveId| Some(build.passive_level(passive) == 0)),
        Topic::Character => {
            let portrait =
                |id: CharacterId| (Answer::Icon(format!("portrait.{}", id.name(content))), id == run.character);
            content.ids().map(portrait).collect()
        }
        Topic::Soul => icons(content, |soul: SoulId| Some(soul == run.soul)),
        Topic::Curse => icons(content, |curse: CurseId| Some(run.curses.contains(&curse))),
        Topic::SlainBoss => icons(content, |boss: BossId| Some(run.record.bosses_slain().any(|slain| slain == boss))),
        Topic::MostSlainEnemy => {
            let slain = run.record.tallies.iter().filter(|tally| matches!(tally.who, Creature::Enemy(_)));
            let most = slain.clone().map(|tally| tally.kills).max().unwrap_or(0);
            // Only those far behind, since nobody counts.
            let clear = slain.filter(|tally| tally.kills == most || tally.kills <= most / 2);
            clear
                .map(|tally| (Answer::Icon(format!("enemy.{}", tally.who.name(content))), tally.kills == most))
                .collect()
        }
        Topic::Level => numbers(run.player.level),
        Topic::WeaponCount => numbers(build.weapons.len() as u32),
        Topic::PassiveCount => numbers(build.passives.len() as u32),
    }
}

impl World<'_> {
    pub(super) fn ask_quiz(&mut self, index: usize, circles: u32, beats: u32) {
        let (content, wrong_count) = (self.content, circles as usize - 1);
        let sorted = content.quiz.iter().map(|question| {
            let (right, wrong): (Vec<_>, Vec<_>) =
                answers(content, self.run, question.asks).into_iter().partition(|answer| answer.1);
            (question, right, wrong)
        });
        let mut fair: Vec<_> =
            sorted.filter(|(_, right, wrong)| !right.is_empty() && wrong.len() >= wrong_count).collect();
        if fair.is_empty() {
            return;
        }
        self.clear_the_way();
        let routes = self.escape_routes();
        let (dice, rules) = (&mut self.run.dice.bosses, &content.boss_fights);
        let (question, mut right, mut wrong) = fair.swap_remove(dice.below(fair.len() as u32) as usize);
        let mut draw = |pile: &mut Vec<(Answer, bool)>| pile.swap_remove(dice.below(pile.len() as u32) as usize);
        let shown: Vec<_> = [draw(&mut right)].into_iter().chain((0..wrong_count).map(|_| draw(&mut wrong))).collect();

        // The right answer takes the first route, which is the clearest.
        let place = |(answer, correct), (direction, clear): (Vec2, f32)| {
            let distance = if correct { clear } else { rules.refuge_distance };
            AnswerCircle {
                center: self.run.player.position + direction * distance,
                radius: rules.refuge_radius,
                answer,
                correct,
            }
        };
        let mut circles: Vec<_> = shown.into_iter().zip(routes).map(|(answer, route)| place(answer, route)).collect();
        circles.sort_by(|a, b| a.center.x.total_cmp(&b.center.x).then(a.center.y.total_cmp(&b.center.y)));
        let (asked_at, judged_at) = (self.run.clock, self.run.clock + self.beats(beats));
        let boss = &mut self.run.bosses[index];
        // He sits in judgment: the player can stand in a circle without being trampled.
        (boss.strikes_at, boss.rooted_until) = (judged_at, judged_at);
        self.run.quiz = Some(Quiz {
            boss: boss.kind,
            question: question.id.clone(),
            circles,
            asked_at,
            judged_at,
            owner: boss.body.uid,
        });
        self.events.extend([
            Event::AttackAnnounced { boss: boss.kind, drum: Drum::Jing, at: boss.body.position },
            Event::QuizAsked,
        ]);
    }

    pub(super) fn judge_quiz(&mut self) {
        let (clock, player) = (self.run.clock, self.run.player.position);
        let Some(quiz) = self.run.quiz.take_if(|quiz| clock >= quiz.judged_at) else { return };
        let entered = quiz.circles.iter().filter(|circle| circle.center.distance(player) <= circle.radius);
        let correct = entered.map(|circle| circle.correct).max();
        if let Some(index) = self.boss_index(quiz.owner) {
            self.show_strike(index, Drum::Jing);
        }
        self.events.push(Event::QuizJudged { correct });

        let cost = match correct {
            Some(true) => return,
            Some(false) => self.run.player.hp,
            None => self.run.stats().max_hp * self.content.boss_fights.silence_cost,
        };
        self.maim(cost, Vec2::ZERO, Cause::Quiz(quiz.boss));
    }
}
