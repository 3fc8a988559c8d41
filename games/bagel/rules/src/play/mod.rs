//! Everything that changes the state: commands here, and one file for each part of the shop.

mod air;
mod baking;
mod dropper;
mod guests;
mod nodes;
mod rack;
mod robots;
mod shift;

pub(crate) use self::air::Air;
use crate::content::{Planet, PlanetId, SkillId, Stat};
use crate::{Command, Content, Event, Facts, GoalKind, Phase, Refusal, Seen, Standing, State};

/// One command or tick being carried out.
pub(crate) struct Play<'a> {
    content: &'a Content,
    state: &'a mut State,
    events: &'a mut Vec<Event>,
    /// What held throughout the shop when this began.
    facts: Facts,
}

impl<'a> Play<'a> {
    pub fn new(content: &'a Content, state: &'a mut State, events: &'a mut Vec<Event>) -> Self {
        Self { facts: Seen::new(content, state).facts(), content, state, events }
    }

    fn seen(&self) -> Seen<'_> {
        Seen::new(self.content, self.state)
    }

    fn planet(&self) -> &'a Planet {
        &self.content[self.state.profile.planet]
    }

    #[inline]
    fn stat(&self, stat: Stat) -> f64 {
        self.state.build.when(stat, self.facts)
    }

    pub fn command(&mut self, command: &Command) -> Result<(), Refusal> {
        match (self.state.phase, command) {
            (_, Command::Restart) => self.restart(),
            (Phase::Tree, Command::Buy(skill)) => self.buy(self.content.find(skill).ok_or(Refusal::Unknown)?)?,
            (Phase::Tree, Command::Travel(to)) => self.travel(self.content.find(to).ok_or(Refusal::Unknown)?)?,
            (Phase::Tree, Command::Open) if self.state.build.level(self.content.centre()) == 0 => {
                return Err(Refusal::NotBegun);
            }
            (Phase::Tree, Command::Open) => self.open(),
            (Phase::Receipt | Phase::Ending, Command::Continue) => self.state.phase = Phase::Tree,
            (phase, &Command::Hold(slot)) if phase.is_shift() => self.hold(slot)?,
            (phase, _) if phase.is_shift() => {
                self.handle(command)?;
                self.state.receipt.tally.hand_actions += 1;
                if self.state.phase == Phase::Ending {
                    self.end_voyage();
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        self.check_goals();
        Ok(())
    }

    /// The work of the player's hands during a shift.
    fn handle(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Merge { from, to } => {
                self.seen().merge_quote(from, to)?;
                self.merge(from, to, false);
            }
            Command::QuickMerge(slot) => {
                let pairs = self.seen().quick_pairs(slot)?;
                pairs.into_iter().for_each(|(from, to)| self.merge(from, to, false));
            }
            Command::Move { from, to } => self.shift_bagel(from, to)?,
            Command::Serve { slot, seat } => self.serve(slot, seat)?,
            Command::Courier(slot) => self.send_by_courier(slot)?,
            Command::Shut(shut) => self.state.shop.dropper.shut = shut,
            Command::Robots => self.start_robots()?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn restart(&mut self) {
        *self.state = State::new(self.content, self.state.dice.luck.next_u64());
        self.set_nodes();
    }

    fn buy(&mut self, skill: SkillId) -> Result<(), Refusal> {
        let cost = match (self.seen().standing(skill), self.seen().cost(skill)) {
            (Standing::Affordable, Some(cost)) => cost,
            (Standing::TooDear, _) => return Err(Refusal::TooDear),
            (Standing::Maxed, _) => return Err(Refusal::Maxed),
            _ => return Err(Refusal::Locked),
        };
        let State { profile, build, record, .. } = &mut *self.state;
        let (id, level) = (&self.content[skill].id, build.level(skill) + 1);
        profile.coins -= cost;
        profile.skills.insert(id.clone(), level);
        *build = build.with(self.content, skill, level);
        record.purchases.push((id.clone(), record.shifts.len() as u32));
        self.events.push(Event::Bought { skill, level, cost });
        Ok(())
    }

    fn travel(&mut self, to: PlanetId) -> Result<(), Refusal> {
        self.seen().route(to)?;
        let profile = &mut self.state.profile;
        (profile.planet, profile.reached) = (to, profile.reached.max(to));
        self.set_nodes();
        self.events.push(Event::Travelled { to });
        Ok(())
    }

    fn earn(&mut self, coins: u64) {
        let profile = &mut self.state.profile;
        profile.coins = profile.coins.saturating_add(coins);
        profile.here_mut().earned = profile.here().earned.saturating_add(coins);
    }

    fn check_goals(&mut self) {
        let planet = self.state.profile.planet;
        if !self.state.profile.here().coins_met && self.seen().coin_goal(planet).is_met() {
            self.state.profile.here_mut().coins_met = true;
            self.events.push(Event::GoalMet(GoalKind::Coins));
        }
        if !self.state.profile.here().side_met && self.seen().side_goal(planet).is_met() {
            self.state.profile.here_mut().side_met = true;
            self.events.push(Event::GoalMet(GoalKind::Side));
        }
    }
}

/// Adds to a count of coins without wrapping.
fn credit(account: &mut u64, coins: u64) {
    *account = account.saturating_add(coins);
}
