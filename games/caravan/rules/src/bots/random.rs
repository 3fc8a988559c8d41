//! Presses anything, at whatever is on the screen.

use madang_core::Rng;

use crate::content::{Buyer, Skill, Slot, Stat, Trick};
use crate::grid::{Dir, pos};
use crate::run::{Activity, ActorId, Order, Prompt, Uid};
use crate::sim::Dice;
use crate::{Command, Sight, Target};

pub(super) fn choose(sight: &Sight, dice: &mut Rng) -> Command {
    fn any<T: Copy>(dice: &mut Rng, choices: &[T]) -> T {
        choices[dice.below(choices.len() as u32) as usize]
    }
    let you = sight.you();
    let someone = dice.among(sight.actors()).unwrap_or(you);
    let ally = dice.among(sight.mercenaries()).map_or(you, |(_, ally)| ally);
    let item = dice.among(sight.employer().pack.iter()).map_or(Uid(0), |item| item.uid);
    let owned = dice.among(sight.employer().pack.iter().chain(ally.gear.iter())).map_or(item, |item| item.uid);
    let place = you.pos + pos(dice.range(-8, 8), dice.range(-8, 8));
    let (stock, offers) = sight.shop().map_or((&[][..], &[][..]), |shop| (&shop.stock, &shop.offers));
    match sight.prompt() {
        Some(Prompt::Promotion(id)) => {
            let forms = sight.actor(id).and_then(|ally| dice.among(sight.content.promotions(ally.kind)));
            return forms.map_or(Command::Wait, Command::Promote);
        }
        Some(Prompt::Rehand(_)) => return Command::Rehand(dice.percent(50)),
        Some(Prompt::Buyer) => return Command::SellOrb(any(dice, &Buyer::ALL)),
        None => {}
    }
    let command = match dice.below(30) {
        0 => Command::Wait,
        1 => Command::Attack(someone.id),
        2 => Command::Fire(someone.id),
        3 | 4 => Command::Fight,
        5 => Command::Stairs,
        6 | 7 => Command::Start(any(dice, &[Activity::Explore, Activity::Rest, Activity::Descend, Activity::Ascend])),
        8 => Command::Start(Activity::Travel { depth: sight.depth() + dice.range(-1, 1), to: place }),
        9 => Command::PickUp(None),
        10 => {
            if dice.percent(20) {
                Command::Drop(item)
            } else {
                Command::Unequip(any(dice, &Slot::ALL))
            }
        }
        11 => Command::Equip(item),
        12..=14 => {
            let target =
                any(dice, &[Target::None, Target::Tile(place), Target::Tile(someone.pos), Target::Item(owned)]);
            Command::Use { item, target }
        }
        15 => Command::Gift { item, to: ally.id },
        16 | 17 => {
            let orders = [
                Order::Follow,
                Order::Attack(someone.id),
                Order::Guard,
                Order::Hold(place),
                Order::FallBack,
                Order::Sneak,
            ];
            Command::Order { to: dice.percent(50).then_some(ally.id), order: any(dice, &orders) }
        }
        18 => dice.pick(&ally.spells).map_or(Command::PayToll, |known| Command::Allow {
            mercenary: ally.id,
            spell: known.spell,
            on: dice.percent(70),
        }),
        19 => Command::Trick { trick: any(dice, &Trick::ALL), on: Some(someone.id) },
        20 => [Command::Buy(dice.pick(stock).map_or(item, |it| it.uid)), Command::Sell(item), Command::Smith(owned)]
            [dice.below(3) as usize]
            .clone(),
        21 => {
            Command::Hire { offer: dice.pick(offers).map_or(ActorId(0), |offer| offer.id), on_credit: dice.percent(50) }
        }
        22 => {
            if dice.percent(50) {
                Command::Train(any(dice, &Skill::ALL))
            } else {
                Command::Raise(any(dice, &Stat::ALL))
            }
        }
        _ => Command::Step(any(dice, &Dir::ALL)),
    };
    if dice.percent(10) { Command::Confirmed(command.into()) } else { command }
}
