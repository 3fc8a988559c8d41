//! What the screen shows: all that a view draws from, and all that a bot may know.

use crate::content::{Buyer, Content, Line, Tile, Trick};
use crate::grid::{Mask, Pos};
use crate::run::*;
use crate::scene::Scene;
use crate::{Command, Odds, Preview, Profile, Refusal, Sheet, State, Target, Wants};

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub content: &'a Content,
    pub profile: &'a Profile,
    state: &'a State,
}

/// A run, as far as the player perceives it.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub content: &'a Content,
    run: &'a Run,
}

impl<'a> Seen<'a> {
    pub fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, profile: &state.profile, state }
    }

    pub fn run(&self) -> Option<Sight<'a>> {
        self.state.run.as_ref().map(|run| Sight { content: self.content, run })
    }

    /// Whether `command` would be accepted.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.state.check(self.content, command)
    }
}

impl<'a> Sight<'a> {
    fn scene(&self) -> Scene<'a> {
        Scene { content: self.content, run: self.run }
    }

    /// Whether a command of play would be accepted.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.scene().check(command)
    }

    pub fn you(&self) -> &'a Actor {
        self.run.you()
    }

    pub fn employer(&self) -> &'a Employer {
        &self.run.employer
    }

    pub fn line(&self) -> Line {
        self.run.line
    }

    pub fn depth(&self) -> i32 {
        self.run.floor.depth
    }

    pub fn turn(&self) -> u32 {
        self.run.turn
    }

    pub fn has_orb(&self) -> bool {
        self.run.orb_lifted.is_some()
    }

    pub fn is_duel(&self) -> bool {
        self.run.duel.is_some()
    }

    pub fn activity(&self) -> Option<Activity> {
        self.run.activity
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.run.prompt()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.run.ending
    }

    pub fn record(&self) -> &'a Record {
        &self.run.record
    }

    /// The latest messages, each with its turn, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &'a (u32, crate::Event)> + use<'a> {
        self.run.log.iter()
    }

    /// The living mercenaries, each with the depth of its floor.
    pub fn mercenaries(&self) -> impl Iterator<Item = (i32, &'a Actor)> + Clone + use<'a> {
        self.run.mercenaries()
    }

    /// `None` where it is unknown.
    pub fn tile(&self, place: Pos) -> Option<Tile> {
        self.run.floor.known.has(place).then(|| self.run.floor.tile(place))
    }

    /// The known tiles that can be walked on without swimming or crossing a trap.
    pub fn known_ground(&self) -> Mask {
        self.run.floor.map.safe() & self.run.floor.known
    }

    /// Where the stairs up, the stairs down or the shop of a visited floor are, once seen.
    pub fn landmark(&self, depth: i32, tile: Tile) -> Option<Pos> {
        let floor = self.run.floor_at(depth)?;
        let places = [
            Some(floor.up),
            floor.down,
            floor.shop.as_ref().map(|shop| shop.pos),
            floor.captive.as_ref().map(|it| it.pos),
        ];
        places.into_iter().flatten().find(|&place| floor.known.has(place) && floor.tile(place) == tile)
    }

    pub fn is_visible(&self, place: Pos) -> bool {
        self.run.floor.visible.has(place)
    }

    /// Whether there is a line of fire between two places, as far as the tiles are known.
    pub fn has_line(&self, from: Pos, to: Pos) -> bool {
        let shade = self.run.floor.opaque | !self.run.floor.known;
        from.distance(to) <= crate::rays::SIGHT && crate::rays::Ray::clear(from, to, &shade).is_some()
    }

    /// The party, wherever it is on this floor, and the foes in sight.
    pub fn actors(&self) -> impl Iterator<Item = &'a Actor> + Clone + use<'a> {
        let scene = self.scene();
        self.run.floor.actors.iter().filter(move |actor| !actor.gone && scene.is_shown(actor))
    }

    pub fn actor(&self, id: ActorId) -> Option<&'a Actor> {
        self.actors().find(|actor| actor.id == id)
    }

    pub fn actor_at(&self, place: Pos) -> Option<&'a Actor> {
        self.scene().actor_at(place).filter(|actor| self.scene().is_shown(actor))
    }

    /// The foes in sight, nearest first.
    pub fn foes(&self) -> Vec<&'a Actor> {
        let mut foes: Vec<&Actor> = self.scene().shown_foes().collect();
        foes.sort_by_key(|foe| foe.pos.gap(self.you().pos));
        foes
    }

    /// Whether a foe that can come for the party is in sight, which forbids exploring and resting.
    pub fn is_pressed(&self) -> bool {
        self.scene().is_pressed()
    }

    /// Where unseen attackers lately struck from.
    pub fn markers(&self) -> impl Iterator<Item = Pos> + use<'a> {
        self.run.floor.markers.iter().map(|&(place, _)| place)
    }

    pub fn who(&self, actor: &Actor) -> Who {
        self.scene().who(actor)
    }

    /// What has been seen lying on this floor. A mimic is among it until it shows itself.
    pub fn loot(&self) -> impl Iterator<Item = Loot> + Clone + use<'a> {
        let (content, floor) = (self.content, &self.run.floor);
        let mimics = floor.actors.iter().filter(|actor| floor.known.has(actor.pos)).filter_map(move |actor| {
            let thing = Thing::Item(Item::plain(content, actor.disguise?));
            Some(Loot { pos: actor.pos, thing, seen: true, discarded: false, stolen: false })
        });
        floor.loot.iter().copied().filter(|loot| loot.seen).chain(mimics)
    }

    pub fn clouds(&self) -> impl Iterator<Item = &'a Cloud> + Clone + use<'a> {
        let floor = &self.run.floor;
        floor.clouds.iter().filter(|cloud| floor.visible.has(cloud.pos))
    }

    /// The tiles in sight that are marked for a blow, and the vents about to flare.
    pub fn marks(&self) -> Mask {
        let theirs = if self.is_duel() { self.scene().marks(Side::Foe) } else { Mask::EMPTY };
        (self.scene().marks(Side::Party) | theirs) & self.run.floor.visible
    }

    /// The shop that the employer stands in.
    pub fn shop(&self) -> Option<&'a Shop> {
        self.scene().shop()
    }

    /// A shop that has been visited, as it was left.
    pub fn remembered_shop(&self, depth: i32) -> Option<&'a Shop> {
        self.run.floor_at(depth)?.shop.as_ref().filter(|shop| shop.visited)
    }

    pub fn sheet(&self, actor: &Actor) -> Sheet {
        Sheet::of(self.content, actor)
    }

    pub fn odds(&self, by: &Actor, on: &Actor) -> Odds {
        self.scene().odds(by, on)
    }

    /// What the gift would change, or the limit that refuses it. The item may lie anywhere.
    pub fn preview_gift(&self, item: &Item, to: &Actor) -> Result<Preview, Refusal> {
        self.scene().preview_gift(item, to)
    }

    /// `None` for what cannot be worn.
    pub fn preview_equip(&self, item: &Item) -> Option<Preview> {
        self.scene().preview_equip(item)
    }

    /// The employer as it would be after spending a point; `None` for any other command, or one that is refused.
    pub fn preview_point(&self, command: &Command) -> Option<Actor> {
        self.check(command).ok()?;
        let (mut you, mut employer) = (self.you().clone(), self.run.employer.clone());
        match *command {
            Command::Train(skill) => employer.skills[skill as usize] += 1,
            Command::Raise(stat) => employer.stats[stat as usize] += 1,
            _ => return None,
        }
        you.refresh(self.content, Some(&employer));
        Some(you)
    }

    /// The tiles that an ally's intent bears on: a spell's area, a target's tile, or its next step.
    pub fn intent_area(&self, actor: &Actor) -> Vec<Pos> {
        let scene = self.scene();
        let Some(intent) = actor.intent().filter(|_| scene.actor(actor.id).is_some()) else { return Vec::new() };
        match (intent, intent.target().and_then(|id| scene.actor(id))) {
            (Intent::Cast(spell, _), Some(target)) => scene.area(actor, &self.content[spell], target.pos),
            (Intent::Shoot(_), Some(target)) => vec![scene.landfall(actor, target.pos)],
            (Intent::Melee(_), Some(target)) => vec![target.pos],
            _ => scene.step_of(actor, intent).into_iter().collect(),
        }
    }

    /// `None` for what is worn rather than used.
    pub fn wants(&self, item: &Item) -> Option<Wants> {
        self.scene().wants(&self.content[item.kind])
    }

    /// The tiles of those that `item` would best be aimed at: foes nearest first, or friends worst hurt first.
    pub fn targets(&self, item: &Item) -> Vec<Pos> {
        let mut actors = self.foes();
        if !matches!(self.wants(item), Some(Wants::Foe { .. })) {
            actors = self.actors().filter(|actor| actor.side == Side::Party && actor.is_solid()).collect();
            actors.sort_by_key(|friend| friend.hp * 100 / friend.stats.max_hp);
        }
        let places = actors.into_iter().map(|actor| actor.pos);
        places.filter(|&place| self.scene().check_use(item, Target::Tile(place), true).is_ok()).collect()
    }

    /// What a scroll of enchanting or recharging could be read on, with who has each.
    pub fn item_targets(&self, item: &Item) -> Vec<(&'a Actor, &'a Item)> {
        let (scene, special) = (self.scene(), self.content[item.kind].special);
        scene.belongings().filter(|(_, target)| special.is_some_and(|special| scene.betters(special, target))).collect()
    }

    /// The tiles that `item` would touch if aimed at `aim`.
    pub fn item_area(&self, item: &Item, aim: Pos) -> Vec<Pos> {
        if aim.is_on_map() { self.scene().item_area(&self.content[item.kind], aim) } else { Vec::new() }
    }

    /// The line of fire from the employer, whose own tile is left out.
    pub fn line_to(&self, aim: Pos) -> Vec<Pos> {
        if aim.is_on_map() { self.scene().line(self.you().pos, aim) } else { Vec::new() }
    }

    /// The way that travel would take, the employer's own tile left out.
    pub fn path_to(&self, to: Pos) -> Option<Vec<Pos>> {
        self.scene().path_to(to)
    }

    pub fn has_room_for(&self, item: &Item) -> bool {
        self.scene().has_room_for(item)
    }

    pub fn price(&self, item: &Item) -> i32 {
        self.scene().price(item)
    }

    pub fn sale_price(&self, item: &Item) -> i32 {
        self.scene().sale_price(item)
    }

    /// `None` for what the smith cannot better.
    pub fn smith_price(&self, item: &Item) -> Option<i32> {
        self.scene().smith_price(item)
    }

    /// What the smith could better, with who has each.
    pub fn smithable(&self) -> Vec<(&'a Actor, &'a Item)> {
        self.scene().belongings().filter(|(_, item)| self.smith_price(item).is_some()).collect()
    }

    pub fn hire_price(&self, offer: &Actor) -> i32 {
        self.scene().hire_price(offer)
    }

    pub fn trick_gold(&self, trick: Trick, on: Option<&Actor>) -> i32 {
        self.scene().trick_gold(trick, on)
    }

    /// What the Orb is worth by now.
    pub fn orb_price(&self) -> i32 {
        self.scene().orb_price()
    }

    pub fn bid(&self, buyer: Buyer) -> i32 {
        self.scene().bid(buyer)
    }
}
