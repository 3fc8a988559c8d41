//! Carries out a command that has passed `Scene::check`.

use super::{World, YOU};
use crate::run::{Fate, Order, Prompt, TURN, Thing};
use crate::{Command, Event};

impl World<'_> {
    pub fn obey(&mut self, command: &Command) {
        if let Command::Confirmed(inner) = command {
            return self.obey(inner);
        }
        self.run.activity = None;
        match self.take_turn(command) {
            Some(time) => self.pass(time),
            None => {
                self.do_freely(command);
                self.settle();
            }
        }
    }

    /// The time of a command that takes some; `None`, with nothing done, for a free one.
    fn take_turn(&mut self, command: &Command) -> Option<i32> {
        match *command {
            Command::Step(dir) => return Some(self.step(dir)),
            Command::Attack(id) => return Some(self.melee(YOU, self.find(id)?)),
            Command::Fire(id) => return Some(self.shoot(YOU, self.find(id)?)),
            Command::Fight => return self.fight(),
            Command::Stairs => return Some(self.take_stairs()),
            Command::Wait => {}
            Command::PickUp(wanted) => {
                self.pick_up(|_, loot| {
                    wanted.is_none() || matches!(loot.thing, Thing::Item(it) if Some(it.uid) == wanted)
                });
            }
            Command::Drop(uid) => self.drop_item(uid),
            Command::Equip(uid) => self.equip(uid),
            Command::Unequip(slot) => self.unequip(slot),
            Command::Use { item, target } => self.use_item(item, target),
            Command::Gift { item, to } => self.give(item, self.find(to)?),
            Command::Trick { trick, on } => self.play_trick(trick, on.and_then(|id| self.find(id))),
            Command::PayToll => self.pay_toll(),
            _ => return None,
        }
        Some(TURN as i32)
    }

    fn fight(&mut self) -> Option<i32> {
        let id = self.scene().nearest_foe()?.id;
        let foe = self.find(id)?;
        // Those with other orders keep them, and the badly hurt go on falling back.
        let is_free = |order| matches!(order, Order::Follow | Order::Attack(_));
        for ally in self.indices(|it| it.is_hired() && is_free(it.order())) {
            let is_spent = self[ally].is_below(self.content.party.fall_back_below);
            let order = if is_spent { Order::Follow } else { Order::Attack(id) };
            self[ally].contract.iter_mut().for_each(|contract| contract.order = order);
        }
        self.settle();
        let (scene, you) = (self.scene(), &self[YOU]);
        let shoots = scene.can_shoot(you, &self[foe]) && scene.shot_rate(you, &self[foe]) > 0.0;
        Some(match scene.can_strike(you, &self[foe]) {
            true => self.melee(YOU, foe),
            false if shoots => self.shoot(YOU, foe),
            false => TURN as i32,
        })
    }

    fn do_freely(&mut self, command: &Command) {
        let asker = match self.run.prompt() {
            Some(Prompt::Promotion(id) | Prompt::Rehand(id)) => self.find(id),
            _ => None,
        };
        match (command, asker) {
            (Command::Abandon, _) => self.end(Fate::Abandoned),
            (&Command::SellOrb(buyer), _) => self.end(Fate::Sold(buyer)),
            (&Command::Promote(form), Some(asker)) => self.promote(asker, form),
            (&Command::Rehand(wanted), Some(asker)) => self.rehand(asker, wanted),
            (&Command::Start(activity), _) => {
                self.run.activity = Some(activity);
                self.go_on();
            }
            (&Command::Order { to, order }, _) => self.order(to, order),
            (&Command::Allow { mercenary, spell, on }, _) => {
                let Some(ally) = self.find(mercenary) else { return };
                self[ally].spells.iter_mut().filter(|known| known.spell == spell).for_each(|known| known.enabled = on);
            }
            (&Command::Buy(uid), _) => self.buy(uid),
            (&Command::Sell(uid), _) => self.sell(uid),
            (&Command::Hire { offer, on_credit }, _) => self.hire(offer, on_credit),
            (&Command::Smith(uid), _) => self.smith(uid),
            (&Command::Train(skill), _) => {
                self.run.employer.skill_points -= 1;
                self.run.employer.skills[skill as usize] += 1;
                self.enlarge(YOU);
                self.emit(Event::Trained(skill));
            }
            (&Command::Raise(stat), _) => {
                self.run.employer.stat_points -= 1;
                self.run.employer.stats[stat as usize] += 1;
                self.enlarge(YOU);
                self.emit(Event::Raised(stat));
            }
            _ => {}
        }
    }
}
