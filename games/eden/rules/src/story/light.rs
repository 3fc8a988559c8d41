//! Light, soil and 맘, and the things on the map that give light.

use super::actors::CLOSE;
use super::{LionStage, Play, Story};
use crate::content::{Content, Phase, Role};
use crate::id::id;
use crate::map::{Thing, ThingKind};
use crate::{Event, Id, Tile};

impl Story {
    /// 누적빛: the levels of all companions and of all lions that are awake.
    pub fn gathered_light(&self, content: &Content) -> u32 {
        self.lights(content).map(|(_, level)| level).sum()
    }

    /// Each one's share of 누적빛.
    pub fn lights<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Id, u32)> {
        let friends = self
            .friends
            .iter()
            .filter(|friend| self.party.contains(&friend.id))
            .map(|friend| (friend.id, friend.bond.points));
        let lions =
            self.lions.iter().filter(|lion| lion.stage == LionStage::Awake).map(|lion| (lion.id, lion.bond.points));
        friends.chain(lions).map(|(id, points)| (id, content.level(points)))
    }

    /// How far the player sees in the fog, in tiles.
    pub fn fog_sight(&self, content: &Content) -> u32 {
        let light = self.gathered_light(content);
        u32::from(content.gates.fog_sight)
            + content.gates.fog_steps.iter().filter(|&&step| light >= step).count() as u32
    }

    /// The soil that opens the way on from this act.
    pub fn next_soil_gate(&self, content: &Content) -> Option<u32> {
        content.gates.soil.get(usize::from(self.act)).copied()
    }

    /// The player, and the woken people at the same task: those with a post in the puzzle here, or else those who walk close.
    pub fn workers(&self, content: &Content) -> usize {
        let posted = |board: &crate::boards::Board| board.rules().posts(content).iter().map(|post| post.who).collect();
        let crew: Vec<Id> =
            self.active_board(content).map_or_else(|| self.party.iter().take(CLOSE).copied().collect(), posted);
        let counts = |who: &&Id| {
            self.party.contains(who) && content.person(*who).is_some_and(|person| person.role == Role::Woken)
        };
        1 + crew.iter().filter(counts).count()
    }

    /// The phase whose gift the active lion brings.
    pub fn lion_phase(&self, content: &Content) -> Option<Phase> {
        self.active_lion.and_then(|id| content.lion(id)).map(|lion| lion.phase)
    }

    /// Whether dew has been gathered today, a bud opened, a nook found or a lantern lit.
    pub fn is_spent(&self, thing: Thing) -> bool {
        let among = |maps: &std::collections::BTreeMap<Id, std::collections::BTreeSet<Tile>>| {
            maps.get(&self.region).is_some_and(|tiles| tiles.contains(&thing.at))
        };
        match thing.kind {
            ThingKind::Dew => among(&self.gathered),
            ThingKind::Bud | ThingKind::Nook => among(&self.found),
            ThingKind::Lantern => self.lanterns.contains(&thing.at),
            ThingKind::Camp | ThingKind::Signpost | ThingKind::Stove => false,
        }
    }

    pub(crate) fn has_found(&self, map: Id, at: Tile) -> bool {
        self.found.get(&map).is_some_and(|tiles| tiles.contains(&at))
    }
}

impl Play<'_> {
    /// Light that co-operation multiplies.
    pub(super) fn earn_light(&mut self, amount: u16) {
        self.pour(u32::from(amount) * self.content.cooperation(self.story.workers(self.content)));
    }

    /// Thousandths of light into the lantern, and what it cannot hold into the ground.
    pub(super) fn pour(&mut self, amount: u32) {
        let (economy, story) = (&self.content.economy, &mut *self.story);
        let kept = amount.min((u32::from(economy.lantern) * 1000).saturating_sub(story.light));
        story.light += kept;
        if amount > kept {
            let bonus = if story.lion_phase(self.content) == Some(Phase::Eum) { economy.eum_soil_percent } else { 0 };
            let soil = u64::from(amount - kept) * (100 + u64::from(bonus)) / 100;
            story.soil = story.soil.saturating_add(soil.try_into().unwrap_or(u32::MAX));
            self.events.push(Event::Overflow(amount - kept));
        }
    }

    pub(super) fn earn_mam(&mut self, amount: u16) {
        self.story.mam = self.story.mam.saturating_add(amount.into());
        self.events.push(Event::Mam(amount.into()));
    }

    fn unspent(&self, kind: ThingKind, reach: f32) -> Vec<Tile> {
        let story = &*self.story;
        let near = story
            .ground
            .things
            .iter()
            .filter(|thing| thing.kind == kind && thing.at.distance(story.player.tile()) <= reach);
        near.filter(|&&thing| !story.is_spent(thing)).map(|thing| thing.at).collect()
    }

    /// Picks up the dew and finds the nooks within a step.
    pub(super) fn gather(&mut self) {
        let region = self.story.region;
        for at in self.unspent(ThingKind::Dew, 1.5) {
            self.story.gathered.entry(region).or_default().insert(at);
            self.events.push(Event::Dew(at));
            self.earn_light(self.content.economy.dew);
        }
        for at in self.unspent(ThingKind::Nook, 0.5) {
            self.story.found.entry(region).or_default().insert(at);
            self.events.push(Event::Lit(at));
            self.earn_light(self.content.economy.favour);
            let mut nooks = self.story.ground.things.iter().filter(|thing| thing.kind == ThingKind::Nook);
            let number = 1 + nooks.position(|nook| nook.at == at).unwrap_or(0);
            self.cue_scene(id!("nook_{region}_{number}"));
        }
    }

    /// The buds and the chimes that a hum's ring reaches.
    pub(super) fn open_buds(&mut self) {
        let (here, reach) = (self.story.player.tile(), self.content.feel.hum_reach);
        let delay = |at: Tile| (here.distance(at) * 5.0) as u16;
        for at in self.unspent(ThingKind::Bud, reach) {
            if self.story.ground.in_sight(here, at) {
                self.story.found.entry(self.story.region).or_default().insert(at);
                self.events.push(Event::Bloomed { at, delay: delay(at) });
                self.earn_light(self.content.economy.bloom);
            }
        }
        let chimes =
            self.story.ground.props.iter().filter(|prop| prop.id == "chime" && here.distance(prop.at) <= reach);
        self.events.extend(chimes.map(|chime| Event::Chimed { at: chime.at, delay: delay(chime.at) }));
    }
}
