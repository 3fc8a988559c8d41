//! Anything that takes turns: the employer, mercenaries, monsters and summons.

use madang_core::words;
use serde::{Deserialize, Serialize};

use super::{Gear, Item, Stats, Statuses};
use crate::content::{ItemId, KindId, School, SpellId, Status, Trait};
use crate::grid::Pos;

/// Stays the same for a whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ActorId(pub u32);

impl ActorId {
    pub const EMPLOYER: Self = Self(0);
}

words! {
    pub enum Side { Party = "party", Foe = "foe", }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    pub kind: KindId,
    pub side: Side,
    pub pos: Pos,
    pub hp: i32,
    pub hd: i32,
    pub gear: Gear,
    pub spells: Vec<Known>,
    pub statuses: Statuses,
    /// The poison counter.
    pub poison: i32,
    /// What it has as a mercenary, of either side.
    pub contract: Option<Contract>,
    pub summoned: Option<Summoned>,
    /// An attack that it has marked, and makes on its next turn.
    pub windup: Option<Windup>,
    /// Whether a foe has noticed the party.
    pub aware: bool,
    /// What a mimic looks like until it is found out.
    pub disguise: Option<ItemId>,
    /// Its figures with its gear, before statuses and terrain.
    #[serde(skip)]
    pub stats: Stats,
    /// Dead or departed, and swept away when the turn ends. A duel's onlooker is always so.
    pub gone: bool,
    pub(crate) mind: Mind,
}

/// What the rules remember of an actor and the screen does not show.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mind {
    /// The clock at its next action.
    pub next: u32,
    /// Whom it is fighting.
    pub target: Option<ActorId>,
    /// Where it last saw or heard a foe, and the turn.
    pub lead: Option<(Pos, u32)>,
    /// Where a wanderer is going.
    pub errand: Option<Pos>,
    /// Who keeps it near, if it is a rival's mercenary.
    pub leader: Option<ActorId>,
    pub feared: Option<ActorId>,
    /// Where it last attacked from. While it stays there, being invisible does not hide it.
    pub struck_from: Option<Pos>,
    pub poisoner: Option<(ActorId, KindId)>,
    /// The spell that last poisoned it.
    pub venom: Option<SpellId>,
    /// Natural healing short of a whole point.
    pub mending: i32,
    /// Damage taken from the employer, and from the rest of the party.
    pub wounds: [i32; 2],
    /// It yields no XP or loot.
    pub worthless: bool,
    /// What happens once has happened: a monster has split, risen, stolen or used its power of half health; a witch
    /// has said that she is stumped; the employer has stepped on a shaft.
    pub spent: bool,
    /// The turn before which it cannot leap or back away again.
    pub busy_until: u32,
    /// Its last attack was a shot.
    pub shooting: bool,
    /// The player has had it in sight.
    pub met: bool,
    pub gold: i32,
    pub carried: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contract {
    /// Which of its line's personal names it has.
    pub name: u8,
    pub xp: i32,
    pub order: Order,
    /// What it will do next. Only the party's mercenaries show one.
    pub intent: Option<Intent>,
    /// A witch was promoted, and has not been handed a staff since.
    pub stale_staff: bool,
    /// A question about it that waits for the player.
    pub(crate) asks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Follow,
    Attack(ActorId),
    Guard,
    Hold(Pos),
    FallBack,
    Sneak,
}

impl Order {
    pub fn name(self) -> &'static str {
        match self {
            Self::Follow => "follow",
            Self::Attack(_) => "attack",
            Self::Guard => "guard",
            Self::Hold(_) => "hold",
            Self::FallBack => "fall_back",
            Self::Sneak => "sneak",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Stays where it is.
    Wait,
    /// Stays, because none of its spells works on the foes in sight.
    Stumped,
    /// Keeps up with its employer.
    Follow,
    /// Steps towards a place: the tile it holds, or where a foe was.
    Go(Pos),
    /// Steps to this tile, out of a cloud or a mark.
    Evade(Pos),
    /// Steps to this tile, away from foes.
    Retreat(Pos),
    /// Steps towards a foe; strikes instead if that one has come within reach.
    Approach(ActorId),
    Melee(ActorId),
    Shoot(ActorId),
    /// A spell on itself has itself as the target.
    Cast(SpellId, ActorId),
}

impl Intent {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Stumped => "stumped",
            Self::Follow => "follow",
            Self::Go(_) => "go",
            Self::Evade(_) => "evade",
            Self::Retreat(_) => "retreat",
            Self::Approach(_) => "approach",
            Self::Melee(_) => "melee",
            Self::Shoot(_) => "shoot",
            Self::Cast(..) => "cast",
        }
    }

    pub fn target(self) -> Option<ActorId> {
        match self {
            Self::Approach(target) | Self::Melee(target) | Self::Shoot(target) | Self::Cast(_, target) => Some(target),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub spell: SpellId,
    pub school: School,
    pub crisis: bool,
    pub marked: bool,
    /// The turns between casts.
    pub cooldown: i32,
    /// The turns until it can be cast again.
    pub wait: i32,
    /// The player has not switched it off.
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Summoned {
    pub by: ActorId,
    pub spell: SpellId,
    /// Turns left; `None` stays until its caster dies.
    pub turns: Option<i32>,
    /// A battlesphere's attacks left.
    pub charges: i32,
    pub(crate) power: i32,
    pub(crate) max_hp: Option<i32>,
    /// A copied weapon's attack, and the share of the damage that it deals.
    pub(crate) copy: Option<(i32, i32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Windup {
    pub spell: SpellId,
    pub aim: Pos,
    pub tiles: Vec<Pos>,
    /// The player's count of actions when it was marked.
    pub(crate) since: u32,
}

impl Actor {
    #[inline]
    pub fn has(&self, status: Status) -> bool {
        self.statuses.has(status)
    }

    #[inline]
    pub fn is(&self, wanted: Trait) -> bool {
        self.stats.traits.has(wanted)
    }

    pub fn is_employer(&self) -> bool {
        self.id == ActorId::EMPLOYER
    }

    /// One of the player's mercenaries.
    #[inline]
    pub fn is_hired(&self) -> bool {
        self.side == Side::Party && self.contract.is_some() && !self.gone
    }

    /// Whether it stands on its tile, where it can be hit and is in the way.
    #[inline]
    pub fn is_solid(&self) -> bool {
        !self.gone && !self.is(Trait::Orbits)
    }

    #[inline]
    pub fn is_invisible(&self) -> bool {
        (self.has(Status::Invisible) || self.is(Trait::Unseen)) && !self.has(Status::Corona)
    }

    /// Whether its hit points are below `share` per cent.
    #[inline]
    pub fn is_below(&self, share: i32) -> bool {
        self.hp * 100 < self.stats.max_hp * share
    }

    pub fn order(&self) -> Order {
        self.contract.as_ref().map_or(Order::Follow, |contract| contract.order)
    }

    pub fn intent(&self) -> Option<Intent> {
        self.contract.as_ref()?.intent
    }
}
