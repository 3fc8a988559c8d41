//! Whether a command would be accepted. What passes here cannot fail in `sim`.

use super::{Scene, is_at_peace};
use crate::content::{Status, Tile, Trait, Trick};
use crate::grid::Dir;
use crate::run::{Activity, Actor, ActorId, Item, Order, Prompt, Side, Thing, Uid};
use crate::{Command, Confirm, Halt, Refusal};

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl<'a> Scene<'a> {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let (command, confirmed) = match command {
            Command::Confirmed(inner) => (&**inner, true),
            _ => (command, false),
        };
        require(self.run.ending.is_none(), Refusal::NoRun)?;
        let confirm = |what| require(confirmed, Refusal::Confirm(what));
        let watches = matches!(command, Command::Wait | Command::Stop | Command::Start(Activity::Watch));
        match (command, self.run.prompt()) {
            (Command::Abandon, _) => confirm(Confirm::Abandon),
            _ if self.run.duel.is_some() => require(watches, Refusal::Watching),
            (Command::SellOrb(_), Some(Prompt::Buyer)) | (Command::Rehand(_), Some(Prompt::Rehand(_))) => Ok(()),
            (Command::Promote(form), Some(Prompt::Promotion(id))) => {
                require(self.content.promotions(self.mercenary(id)?.kind).any(|next| next == *form), Refusal::Unknown)
            }
            (_, Some(_)) => Err(Refusal::Prompt),
            (Command::Step(dir), _) => self.check_step(*dir, confirmed),
            (Command::Stairs, _) => {
                let tile = self.tile(self.you().pos);
                require(matches!(tile, Tile::StairsUp | Tile::StairsDown), Refusal::NoStairs)?;
                require(!self.you().has(Status::Netted), Refusal::Netted)?;
                match (tile == Tile::StairsUp && self.run.floor.depth == 1, self.left_behind()) {
                    (true, _) if self.run.orb_lifted.is_none() => confirm(Confirm::Retire),
                    (false, Some(holder)) => confirm(Confirm::Leaves(self.who(holder))),
                    _ => Ok(()),
                }
            }
            (Command::Use { item, target }, _) => self.check_use(self.held(*item)?, *target, confirmed),
            _ => self.check_plain(command),
        }
    }

    fn check_plain(&self, command: &Command) -> Result<(), Refusal> {
        let (you, employer) = (self.you(), &self.run.employer);
        let shop = || self.shop().ok_or(Refusal::NoShop);
        match *command {
            Command::Wait | Command::Stop => Ok(()),
            Command::Attack(id) => {
                let foe = self.foe(id)?;
                require(self.reaches_from(you, you.pos, foe), Refusal::OutOfRange)?;
                require(!self.dreads(you, foe), Refusal::Afraid)
            }
            Command::Fire(id) => {
                you.stats.shot.ok_or(Refusal::NoLauncher)?;
                require(self.can_shoot(you, self.foe(id)?), Refusal::OutOfRange)
            }
            Command::Fight => self.nearest_foe().map(drop).ok_or(Refusal::NoTarget),
            Command::Start(activity) => self.check_activity(activity),
            Command::PickUp(wanted) => {
                let here = self.run.floor.loot.iter().filter(|loot| loot.pos == you.pos).map(|loot| loot.thing);
                let mut asked =
                    here.filter(|thing| wanted.is_none() || matches!(thing, Thing::Item(it) if Some(it.uid) == wanted));
                asked.clone().next().ok_or(Refusal::NothingHere)?;
                require(
                    asked.any(|thing| !matches!(thing, Thing::Item(it) if !self.has_room_for(&it))),
                    Refusal::PackFull,
                )
            }
            Command::Drop(uid) => self.held(uid).map(drop),
            Command::Equip(uid) => self.content[self.held(uid)?.kind].class.slot().map(drop).ok_or(Refusal::Unusable),
            Command::Unequip(slot) => {
                require(self.has_room_for(&you.gear[slot].ok_or(Refusal::Unknown)?), Refusal::PackFull)
            }
            Command::Gift { item, to } => {
                let (item, to) = (self.held(item)?, self.mercenary(to)?);
                self.check_limits(item, to)?;
                self.check_delivery(item, to)
            }
            Command::Order { to, order } => {
                to.map_or_else(|| self.hired().next().ok_or(Refusal::NoMercenary), |id| self.mercenary(id))?;
                match order {
                    Order::Attack(id) => self.foe(id).map(drop),
                    Order::Hold(place) => {
                        let floor = &self.run.floor;
                        let taken = self.hired().any(|ally| ally.pos == place);
                        require(taken || (floor.known.has(place) && floor.map.safe().has(place)), Refusal::Blocked)
                    }
                    _ => Ok(()),
                }
            }
            Command::Allow { mercenary, spell, .. } => {
                require(self.mercenary(mercenary)?.spells.iter().any(|known| known.spell == spell), Refusal::Unknown)
            }
            Command::Trick { trick, on } => self.check_trick(trick, on),
            Command::PayToll => {
                self.toll_keeper().ok_or(Refusal::NoTarget)?;
                self.afford(self.content.bestiary.toll)
            }
            Command::Buy(uid) => {
                let item = shop()?.stock.iter().find(|item| item.uid == uid).ok_or(Refusal::Unknown)?;
                self.afford(self.price(item))?;
                require(self.has_room_for(item), Refusal::PackFull)
            }
            Command::Sell(uid) => shop().and_then(|_| require(self.sale_price(self.held(uid)?) > 0, Refusal::Unusable)),
            Command::Hire { offer, on_credit } => {
                let offer = shop()?.offers.iter().find(|it| it.id == offer).ok_or(Refusal::Unknown)?;
                self.check_vacancy()?;
                if on_credit {
                    require(self.living_mercenaries() == 0, Refusal::NoCredit)
                } else {
                    self.afford(self.hire_price(offer))
                }
            }
            Command::Smith(uid) => {
                shop()?;
                let item = self.belonging(uid).ok_or(Refusal::Unknown)?;
                require(self.content[item.kind].class.is_gift(), Refusal::Unusable)?;
                self.afford(self.smith_price(item).ok_or(Refusal::AtTop)?)
            }
            Command::Train(skill) => {
                require(employer.skill_points > 0, Refusal::NoPoints)?;
                require(employer.skill(skill) < self.content.employer.top_skill, Refusal::AtTop)
            }
            Command::Raise(_) => require(employer.stat_points > 0, Refusal::NoPoints),
            Command::Begin { .. } | Command::Leave => Err(Refusal::RunUnderWay),
            _ => Err(Refusal::Unknown),
        }
    }

    fn check_step(&self, dir: Dir, confirmed: bool) -> Result<(), Refusal> {
        let you = self.you();
        let to = you.pos + dir.step();
        let there = self.actor_at(to).filter(|actor| self.is_shown(actor));
        if let Some(foe) = there.filter(|actor| actor.side == Side::Foe) {
            return require(!self.dreads(you, foe), Refusal::Afraid);
        }
        match self.tile(to) {
            Tile::Door => return Ok(()),
            Tile::Cage => return self.check_vacancy(),
            Tile::Deep => return Err(Refusal::DeepWater),
            tile => require(tile.is_walkable(), Refusal::Blocked)?,
        }
        require(!you.has(Status::Netted), Refusal::Netted)?;
        require(there.is_none_or(|ally| self.can_move(ally) && self.can_be_put(ally, you.pos)), Refusal::Blocked)?;
        let feared = you.mind.feared.filter(|_| you.has(Status::Afraid)).and_then(|id| self.actor(id));
        require(feared.is_none_or(|it| it.pos.distance(to) >= it.pos.distance(you.pos)), Refusal::Afraid)?;
        require(confirmed || !self.tile(to).is_hazard(), Refusal::Confirm(Confirm::Hazard(self.tile(to))))
    }

    fn check_activity(&self, activity: Activity) -> Result<(), Refusal> {
        match activity {
            Activity::Watch | Activity::BenchTurns | Activity::BenchFloors => return Err(Refusal::Unknown),
            Activity::Explore | Activity::Rest => require(!self.is_pressed(), Refusal::FoeInSight)?,
            Activity::Travel { depth, to } => {
                let is_known =
                    self.run.floor_at(depth).is_some_and(|floor| floor.known.has(to) && floor.map.safe().has(to));
                require(is_known, Refusal::NoPath)?;
            }
            Activity::Descend | Activity::Ascend => {}
        }
        self.next_move(activity).map(drop).map_err(|halt| match halt {
            Halt::Explored => Refusal::Explored,
            Halt::Rested => Refusal::Rested,
            _ if activity == Activity::Descend && self.toll_keeper().is_some() => Refusal::Toll,
            _ if self.nearest_foe().is_some() => Refusal::Barred,
            _ => Refusal::NoPath,
        })
    }

    fn check_trick(&self, trick: Trick, on: Option<ActorId>) -> Result<(), Refusal> {
        let rules = self.trick(trick);
        require(self.run.employer.level >= rules.level, Refusal::Level(rules.level))?;
        self.have_mp(rules.mp)?;
        let foe = match trick {
            Trick::Spot | Trick::Bribe => Some(self.foe(on.ok_or(Refusal::NoTarget)?)?),
            Trick::HazardPay => self.hired().next().map(|_| None).ok_or(Refusal::NoMercenary)?,
            Trick::Rally => None,
        };
        let takes_gold = |foe: &Actor| foe.is(Trait::Humanoid) && !foe.is(Trait::Unique) && foe.summoned.is_none();
        require(trick != Trick::Bribe || foe.is_some_and(takes_gold), Refusal::Unbribable)?;
        self.afford(self.trick_gold(trick, foe))
    }

    fn check_vacancy(&self) -> Result<(), Refusal> {
        require(self.living_mercenaries() < self.content.party.most_mercenaries, Refusal::PartyFull)
    }

    fn held(&self, uid: Uid) -> Result<&'a Item, Refusal> {
        self.run.employer.item(uid).ok_or(Refusal::Unknown)
    }

    fn mercenary(&self, id: ActorId) -> Result<&'a Actor, Refusal> {
        self.hired().find(|ally| ally.id == id).ok_or(Refusal::NoMercenary)
    }

    fn foe(&self, id: ActorId) -> Result<&'a Actor, Refusal> {
        self.shown_foes().find(|foe| foe.id == id).ok_or(Refusal::NoTarget)
    }

    /// The waking come before those at peace.
    pub fn nearest_foe(&self) -> Option<&'a Actor> {
        self.shown_foes().min_by_key(|foe| (is_at_peace(foe), foe.pos.gap(self.you().pos)))
    }

    pub fn toll_keeper(&self) -> Option<&'a Actor> {
        self.shown_foes().find(|foe| foe.is(Trait::Toll))
    }

    /// A mercenary who would not follow by the stairs.
    pub fn left_behind(&self) -> Option<&'a Actor> {
        self.hired().find(|ally| matches!(ally.order(), Order::Hold(_)))
    }
}
