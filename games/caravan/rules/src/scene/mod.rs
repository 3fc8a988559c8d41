//! Questions about a run that change nothing and roll no dice. The rules, the AI and the screen all ask here.

mod area;
mod check;
mod gifts;
mod odds;
mod prices;
mod routes;
mod travel;
mod uses;

pub(crate) use self::travel::Move;
use crate::content::{CloudKind, Content, Status, Tile, Trait};
use crate::grid::{Mask, Pos};
use crate::rays::{Ray, SIGHT};
use crate::run::{Actor, ActorId, Cloud, Run, Side, Who};

/// The longest way round that a monster takes to its target.
pub(crate) const MONSTER_WAY: i32 = 40;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub content: &'a Content,
    pub run: &'a Run,
}

impl<'a> Scene<'a> {
    #[inline]
    pub fn you(&self) -> &'a Actor {
        self.run.you()
    }

    #[inline]
    pub fn actor(&self, id: ActorId) -> Option<&'a Actor> {
        self.run.floor.actor(id)
    }

    #[inline]
    pub fn actor_at(&self, place: Pos) -> Option<&'a Actor> {
        self.run.floor.index_at(place).map(|index| &self.run.floor.actors[index])
    }

    /// All who stand on this floor.
    #[inline]
    pub fn actors(&self) -> impl Iterator<Item = &'a Actor> + Clone + use<'a> {
        self.run.floor.actors.iter().filter(|actor| actor.is_solid())
    }

    /// The player's mercenaries on this floor.
    pub fn hired(&self) -> impl Iterator<Item = &'a Actor> + Clone + use<'a> {
        self.run.floor.actors.iter().filter(|actor| actor.is_hired())
    }

    #[inline]
    pub fn tile(&self, place: Pos) -> Tile {
        self.run.floor.tile(place)
    }

    /// The line of fire between two places in sight of each other.
    #[inline]
    pub fn ray(&self, from: Pos, to: Pos) -> Option<Ray> {
        if from.distance(to) > SIGHT { None } else { Ray::clear(from, to, &self.run.floor.opaque) }
    }

    /// Whether `viewer` sees `other` with its eyes.
    #[inline]
    pub fn sees(&self, viewer: &Actor, other: &Actor) -> bool {
        self.ray(viewer.pos, other.pos).is_some() && !is_hidden_from(viewer, other)
    }

    /// Whether `viewer` knows where `other` is: it sees it, or saw it strike from there.
    #[inline]
    pub fn detects(&self, viewer: &Actor, other: &Actor) -> bool {
        let revealed = other.mind.struck_from == Some(other.pos);
        viewer.pos.distance(other.pos) <= SIGHT
            && (revealed || !is_hidden_from(viewer, other))
            && self.ray(viewer.pos, other.pos).is_some()
    }

    /// Whether the screen shows `actor`. The party is shown wherever it is.
    #[inline]
    pub fn is_shown(&self, actor: &Actor) -> bool {
        actor.side == Side::Party
            || self.run.duel.is_some()
            || (self.run.floor.visible.has(actor.pos) && !is_hidden_from(self.you(), actor))
    }

    pub fn shown_foes(&self) -> impl Iterator<Item = &'a Actor> + Clone + use<'a> {
        let scene = *self;
        self.actors().filter(move |actor| actor.side == Side::Foe && scene.is_shown(actor))
    }

    /// Whether a foe that can come for the party is in sight.
    pub fn is_pressed(&self) -> bool {
        let has_way = |foe: &Actor| {
            let shoots = foe.stats.shot.is_some() || !foe.spells.is_empty();
            shoots || Mask::of(self.you().pos).ways_from(foe.pos, &self.footing(foe), MONSTER_WAY).is_some()
        };
        let comes = |foe: &Actor| !foe.is(Trait::WaterOnly) && !foe.is(Trait::Immobile) && !has_loot_to_save(foe);
        self.shown_foes().any(|foe| foe.aware && comes(foe) && has_way(foe))
    }

    pub fn who(&self, actor: &Actor) -> Who {
        let name = actor.contract.as_ref().map(|contract| contract.name);
        Who { id: actor.id, kind: actor.kind, side: actor.side, pos: actor.pos, name, seen: self.is_shown(actor) }
    }

    /// Whether `actor` is kept from going for `other` by fear. Fear of the dead is fear of all.
    pub fn dreads(&self, actor: &Actor, other: &Actor) -> bool {
        actor.has(Status::Afraid) && actor.mind.feared.and_then(|id| self.actor(id)).is_none_or(|it| it.id == other.id)
    }

    /// Whether `by` can strike `on` from `from`.
    pub fn reaches_from(&self, by: &Actor, from: Pos, on: &Actor) -> bool {
        let distance = from.distance(on.pos);
        by.stats.melee.is_some_and(|arm| distance <= arm.range) && (distance <= 1 || self.ray(from, on.pos).is_some())
    }

    pub fn can_strike(&self, by: &Actor, on: &Actor) -> bool {
        self.reaches_from(by, by.pos, on) && !self.dreads(by, on)
    }

    pub fn can_shoot(&self, by: &Actor, on: &Actor) -> bool {
        by.stats.shot.is_some_and(|arm| by.pos.distance(on.pos) <= arm.range) && self.ray(by.pos, on.pos).is_some()
    }

    /// Whether the vent at `place` flares `ahead` turns from now.
    pub fn vent_flares(&self, place: Pos, ahead: u32) -> bool {
        (self.run.turn + ahead + (place.x + place.y) as u32).is_multiple_of(self.content.dungeon.vent_every as u32)
    }

    /// The tiles that the foes of `side` have marked, and the vents about to flare.
    pub fn marks(&self, side: Side) -> Mask {
        let windups = self.actors().filter(|actor| actor.side != side).filter_map(|actor| actor.windup.as_ref());
        let vents = self.run.floor.map.vents.iter().filter(|&vent| self.vent_flares(vent, 1));
        windups.flat_map(|windup| windup.tiles.iter().copied()).chain(vents).collect()
    }

    /// The marks and clouds that `actor` has the wit to keep out of.
    pub fn dangers(&self, actor: &Actor) -> Mask {
        let mut dangers = Mask::EMPTY;
        if is_wary(actor) {
            let foes = self.actors().filter(|other| other.side != actor.side);
            let marked = foes.filter_map(|foe| foe.windup.as_ref()).flat_map(|windup| windup.tiles.iter().copied());
            let clouds = self.run.floor.clouds.iter().filter(|cloud| harms(cloud, actor)).map(|cloud| cloud.pos);
            marked.chain(clouds).for_each(|place| dangers.set(place, true));
        }
        dangers
    }
}

/// A disguise fools everyone; invisibility, all who cannot see through it.
#[inline]
pub(crate) fn is_hidden_from(viewer: &Actor, other: &Actor) -> bool {
    viewer.side != other.side
        && (other.disguise.is_some() || (other.is_invisible() && !viewer.is(Trait::SeesInvisible)))
}

/// Whether it avoids traps, clouds and marks.
#[inline]
pub(crate) fn is_wary(actor: &Actor) -> bool {
    actor.is(Trait::Humanoid) || actor.summoned.is_some()
}

/// A sleeper, or a toll-keeper who has not been crossed: allies leave these alone unless ordered.
#[inline]
pub(crate) fn is_at_peace(foe: &Actor) -> bool {
    foe.has(Status::Asleep) || (foe.is(Trait::Toll) && !foe.aware)
}

#[inline]
pub(crate) fn has_loot_to_save(actor: &Actor) -> bool {
    actor.mind.spent && (actor.is(Trait::StealsGold) || actor.is(Trait::StealsPotion))
}

pub(crate) fn harms(cloud: &Cloud, actor: &Actor) -> bool {
    cloud.spares != Some(actor.side)
        && match cloud.kind {
            CloudKind::Freezing | CloudKind::Flame => true,
            CloudKind::Mephitic => !odds::resists_poison(actor),
            CloudKind::Healing | CloudKind::Fog => false,
        }
}
