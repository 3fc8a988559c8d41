//! The careful player's order of business, and what all its parts ask of the screen.

use madang_core::Rng;

use super::{Habits, Memory};
use crate::content::{Buyer, KindId, Skill, Stat, Trait};
use crate::grid::{Dir, Mask, Pos};
use crate::run::{Activity, Actor, Prompt, Side};
use crate::sim::Dice;
use crate::{Command, Sight};

/// No turn needs more free commands, a whole visit to a shop included.
const MOST_COMMANDS: u32 = 80;
/// The skills that it trains, each with its share of the points.
const TRAINING: [(Skill, i32); 5] =
    [(Skill::Fighting, 10), (Skill::Dodging, 8), (Skill::Command, 7), (Skill::Armour, 6), (Skill::Evocations, 2)];

pub(super) struct Plan<'a> {
    pub sight: Sight<'a>,
    pub habits: Habits,
    pub you: &'a Actor,
    /// The mercenaries on this floor.
    pub allies: Vec<&'a Actor>,
    /// Those in sight, nearest first.
    pub foes: Vec<&'a Actor>,
}

impl<'a> Plan<'a> {
    pub fn new(sight: Sight<'a>, habits: Habits) -> Self {
        let allies = sight.actors().filter(|actor| actor.is_hired()).collect();
        Self { sight, habits, you: sight.you(), allies, foes: sight.foes() }
    }

    pub fn choose(&self, memory: &mut Memory, dice: &mut Rng) -> Command {
        if let Some(answer) = self.answer() {
            return answer;
        }
        if memory.commands > MOST_COMMANDS || self.sight.is_duel() {
            return Command::Wait;
        }
        let fight = self.fight(memory);
        memory.fighting = fight.is_some();
        let command = fight
            .or_else(|| self.regroup())
            .or_else(|| self.tidy(memory))
            .or_else(|| self.first(self.sight.shop().and_then(|shop| self.errand(shop))))
            .or_else(|| self.go_on(memory));
        command
            .unwrap_or_else(|| self.first(dice.among(Dir::ALL.into_iter()).map(Command::Step)).unwrap_or(Command::Wait))
    }

    fn answer(&self) -> Option<Command> {
        let (sight, employer) = (&self.sight, self.sight.employer());
        match sight.prompt() {
            Some(Prompt::Promotion(id)) => {
                let forms = sight.content.promotions(sight.actor(id)?.kind);
                let is_grim = |form: KindId| sight.content[form].traits.has(Trait::Unholy);
                forms.max_by_key(|&form| is_grim(form) == self.habits.grim).map(Command::Promote)
            }
            Some(Prompt::Rehand(_)) => Some(Command::Rehand(true)),
            Some(Prompt::Buyer) => Buyer::ALL.into_iter().max_by_key(|&buyer| sight.bid(buyer)).map(Command::SellOrb),
            None if employer.skill_points + employer.stat_points == 0 => None,
            None => {
                let mut skills = TRAINING;
                skills.sort_by_key(|&(skill, share)| (employer.skill(skill) + 1) * 100 / share);
                let training = skills.map(|(skill, _)| Command::Train(skill));
                self.first(training.into_iter().chain([Command::Raise(Stat::Dex)]))
            }
        }
    }

    /// The first of `commands` that would be accepted.
    pub fn first(&self, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
        commands.into_iter().find(|command| self.sight.check(command).is_ok())
    }

    /// The mercenaries on this floor, and the employer.
    pub fn members(&self) -> impl Iterator<Item = &'a Actor> + Clone {
        self.allies.iter().copied().chain([self.you])
    }

    pub fn anyone_below(&self, share: i32) -> bool {
        self.members().any(|member| member.is_below(share))
    }

    /// Where unseen foes lately struck from.
    pub fn lurkers(&self) -> impl Iterator<Item = Pos> {
        self.sight.markers().filter(|&place| self.sight.actor_at(place).is_none())
    }

    /// The known tiles that it would walk through.
    pub fn open_ground(&self) -> Mask {
        let foes: Mask = self.foes.iter().map(|foe| foe.pos).chain(self.lurkers()).collect();
        self.sight.known_ground() & !foes
    }

    /// The first step towards the nearest of `goal`, and the length of the way.
    pub fn way_to(&self, goal: Mask, limit: i32) -> Option<(Command, i32)> {
        let (here, open) = (self.you.pos, self.open_ground());
        let (steps, length) = (goal & open).ways_from(here, &open, limit)?;
        self.first(steps.filter_map(|step| self.step_to(step))).map(|step| (step, length))
    }

    pub fn step_to(&self, place: Pos) -> Option<Command> {
        Dir::of(place - self.you.pos).map(Command::Step)
    }

    pub fn travel(&self, to: Pos) -> Command {
        Command::Start(Activity::Travel { depth: self.sight.depth(), to })
    }

    /// Whether `ally` shows that it is about to fight, or to go for a foe.
    pub fn is_busy(&self, ally: &Actor) -> bool {
        let target = ally.intent().and_then(|intent| intent.target());
        target.is_some_and(|id| self.sight.actor(id).is_none_or(|it| it.side == Side::Foe))
    }
}
