//! Explores, rests, gifts by the preview and shops. With `uses_all` it also heals, gives orders and hires.

use madang_core::Rng;

use crate::content::{Buyer, Class, Effect, Skill, Special, Stat, Tile};
use crate::grid::{Dir, Pos};
use crate::run::{Activity, Actor, Item, Order, Prompt, Thing};
use crate::sim::Dice;
use crate::{Command, Preview, Sheet, Sight, Target};

pub(super) fn choose(sight: &Sight, dice: &mut Rng, uses_all: bool) -> Command {
    let plan = Plan { sight, uses_all };
    let wander = Command::Step(dice.among(Dir::ALL.into_iter()).unwrap_or(Dir::N));
    plan.answer(dice).or_else(|| plan.fight()).or_else(|| plan.tidy()).or_else(|| plan.go_on()).unwrap_or(wander)
}

struct Plan<'a> {
    sight: &'a Sight<'a>,
    uses_all: bool,
}

fn gain(preview: &Preview) -> i32 {
    let worth = |sheet: &Sheet| sheet.damage() * (20 + 2 * sheet.ac + sheet.ev) * (100 + sheet.block) / 100;
    worth(&preview.after) * 100 / worth(&preview.before).max(1) - 100
}

impl Plan<'_> {
    fn first(&self, commands: impl IntoIterator<Item = Command>) -> Option<Command> {
        commands.into_iter().find(|command| self.sight.check(command).is_ok())
    }

    fn allies(&self) -> impl Iterator<Item = &Actor> {
        self.sight.actors().filter(|actor| actor.is_hired())
    }

    fn travel(&self, to: Pos) -> Command {
        Command::Start(Activity::Travel { depth: self.sight.depth(), to })
    }

    fn answer(&self, dice: &mut Rng) -> Option<Command> {
        let sight = self.sight;
        match sight.prompt() {
            Some(Prompt::Promotion(id)) => {
                dice.among(sight.content.promotions(sight.actor(id)?.kind)).map(Command::Promote)
            }
            Some(Prompt::Rehand(_)) => Some(Command::Rehand(true)),
            Some(Prompt::Buyer) => Buyer::ALL.into_iter().max_by_key(|&buyer| sight.bid(buyer)).map(Command::SellOrb),
            None => {
                let mut skills = [Skill::Fighting, Skill::Dodging, Skill::Armour, Skill::Command];
                skills.sort_by_key(|&skill| sight.employer().skill(skill));
                self.first(skills.map(Command::Train).into_iter().chain([Command::Raise(Stat::Dex)]))
            }
        }
    }

    fn heal(&self) -> Option<Command> {
        let sight = self.sight;
        let patient = self.allies().chain([sight.you()]).filter(|it| it.is_below(40)).min_by_key(|it| it.hp)?;
        let heals = |item: &&Item| {
            sight.content[item.kind].spell.as_ref().is_some_and(|it| sight.content[it.id].effect == Effect::Heal)
        };
        self.first(
            sight
                .employer()
                .pack
                .iter()
                .filter(heals)
                .map(|it| Command::Use { item: it.uid, target: Target::Tile(patient.pos) }),
        )
    }

    fn fight(&self) -> Option<Command> {
        let (sight, you) = (self.sight, self.sight.you());
        let steps =
            || Dir::ALL.into_iter().filter(|dir| sight.actor_at(you.pos + dir.step()).is_none_or(|it| it.is_hired()));
        if sight.marks().has(you.pos) {
            return self.first(steps().filter(|dir| !sight.marks().has(you.pos + dir.step())).map(Command::Step));
        }
        if let Some(dir) =
            sight.markers().find(|place| place.distance(you.pos) == 1).and_then(|place| Dir::of(place - you.pos))
        {
            return self.first([Command::Step(dir)]);
        }
        let foes = sight.foes();
        let foe = foes.iter().find(|foe| foe.aware).or(foes.first().filter(|_| !sight.has_orb()))?;
        if !sight.is_pressed() && (foe.aware || self.allies().chain([you]).any(|it| it.is_below(80))) {
            return None;
        }
        let busy = self.allies().any(|ally| ally.intent().and_then(|it| it.target()).is_some());
        let approach = Dir::ALL
            .into_iter()
            .filter_map(|dir| Some((sight.path_to(foe.pos + dir.step())?, dir)))
            .filter(|(path, _)| !path.is_empty());
        let sends = self.uses_all
            && !foe.aware
            && self.allies().any(|ally| ally.order() == Order::Follow && !ally.is_below(50));
        let heal = self.uses_all.then(|| self.heal()).flatten();
        let attack = self.first([Command::Attack(foe.id), Command::Fire(foe.id)]);
        heal.or(attack).or_else(|| match (busy, sends) {
            (true, _) => Some(Command::Wait),
            (_, true) if !sight.turn().is_multiple_of(4) => Some(Command::Fight),
            _ => {
                let step = approach.min_by_key(|(path, _)| path.len()).and_then(|(path, _)| Dir::of(path[0] - you.pos));
                self.first(step.map(Command::Step)).or_else(|| {
                    self.first(
                        [Command::Start(Activity::Descend)].into_iter().filter(|_| foe.aware && !sight.has_orb()),
                    )
                })
            }
        })
    }

    /// What to do with an item that would help someone.
    fn use_for(&self, item: &Item) -> Option<Command> {
        let sight = self.sight;
        let helped = self.allies().find(|ally| {
            sight.preview_gift(item, ally).is_ok_and(|it| gain(&it) > 3 && it.fee <= sight.employer().gold)
        });
        let worn = || sight.preview_equip(item).filter(|it| gain(it) > 3).map(|_| Command::Equip(item.uid));
        helped.map(|ally| Command::Gift { item: item.uid, to: ally.id }).or_else(worn)
    }

    fn tidy(&self) -> Option<Command> {
        let (sight, pack) = (self.sight, &self.sight.employer().pack);
        if let Some(command) = self.first(pack.iter().filter_map(|item| self.use_for(item))) {
            return Some(command);
        }
        let read = |item: &Item| {
            Some(Command::Use { item: item.uid, target: Target::Item(sight.item_targets(item).first()?.1.uid) })
        };
        let enchants = pack.iter().filter(|it| {
            matches!(
                sight.content[it.kind].special,
                Some(Special::EnchantArmour | Special::EnchantWeapon | Special::Recharge)
            )
        });
        let pipe = pack.iter().filter(|it| {
            sight.content[it.kind].class == Class::Pipe && sight.mercenaries().any(|(depth, _)| depth != sight.depth())
        });
        let uses =
            enchants.filter_map(read).chain(pipe.map(|pipe| Command::Use { item: pipe.uid, target: Target::None }));
        self.first(uses.filter(|_| self.uses_all)).or_else(|| self.trade())
    }

    fn trade(&self) -> Option<Command> {
        let (sight, shop) = (self.sight, self.sight.shop()?);
        let spare = sight
            .employer()
            .pack
            .iter()
            .filter(|item| sight.content[item.kind].class.is_gift() && self.use_for(item).is_none());
        let hires = shop
            .offers
            .iter()
            .flat_map(|offer| [false, true].map(|on_credit| Command::Hire { offer: offer.id, on_credit }));
        let heals = |item: &Item| {
            sight.content[item.kind].spell.as_ref().is_some_and(|it| sight.content[it.id].effect == Effect::Heal)
        };
        let wanted = shop.stock.iter().filter(|item| {
            heals(item) || (self.use_for(item).is_some() && sight.price(item) + 60 < sight.employer().gold)
        });
        self.first(
            spare.map(|item| Command::Sell(item.uid)).chain(hires).chain(wanted.map(|item| Command::Buy(item.uid))),
        )
    }

    fn go_on(&self) -> Option<Command> {
        let (sight, you) = (self.sight, self.sight.you());
        let rests = self.allies().chain([you]).any(|it| it.is_below(if sight.has_orb() { 50 } else { 90 }));
        let rest = rests.then_some(Command::Start(Activity::Rest));
        if sight.has_orb() {
            let leave = (sight.tile(you.pos) == Some(Tile::StairsUp)).then_some(Command::Stairs);
            return self
                .first(rest.into_iter().chain(leave).chain([Activity::Ascend, Activity::Explore].map(Command::Start)));
        }
        let is_wanted = |thing| matches!(thing, Thing::Item(item) if sight.has_room_for(&item) && sight.content[item.kind].class <= Class::Ring);
        let fetch = |place| if place == you.pos { Command::PickUp(None) } else { self.travel(place) };
        let loot = sight.loot().filter(|loot| !loot.discarded && is_wanted(loot.thing)).map(|loot| fetch(loot.pos));
        let shop = sight.landmark(sight.depth(), Tile::Shop).filter(|_| sight.remembered_shop(sight.depth()).is_none());
        let orb = sight.loot().filter(|loot| loot.thing == Thing::Orb).map(|loot| fetch(loot.pos));
        let onward =
            [Command::Start(Activity::Explore)].into_iter().chain(shop.map(|shop| self.travel(shop))).chain(orb);
        self.first(
            rest.into_iter().chain(loot).chain(onward).chain([Command::Start(Activity::Descend), Command::PayToll]),
        )
    }
}
