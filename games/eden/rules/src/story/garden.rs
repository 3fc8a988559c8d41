//! The village garden: flowers for light and ornaments from the bag, anywhere on open grass.

use serde::{Deserialize, Serialize};

use super::{Play, Story};
use crate::content::{Content, Gift, GiftKind};
use crate::map::Terrain;
use crate::{Event, Id, Tile, Tool, Verb};

/// The flag from which the player may garden.
const UNLOCKED: &str = "garden";
/// The act whose region is the garden.
pub(super) const GARDEN_ACT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grown {
    pub at: Tile,
    /// A flower or an ornament of gifts.json.
    pub id: Id,
}

impl Story {
    /// Whether this is the map on which `garden` and the visitors stand.
    pub fn is_in_village(&self, content: &Content) -> bool {
        self.region == content.regions[GARDEN_ACT].id
    }

    pub(super) fn flowers(&self, content: &Content) -> usize {
        self.garden
            .iter()
            .filter(|grown| content.gift(grown.id).is_some_and(|gift| gift.kind == GiftKind::Flower))
            .count()
    }

    pub(super) fn garden_tray(&self, content: &Content) -> Vec<Tool> {
        if !self.is_in_village(content) || !self.is_done(UNLOCKED) {
            return Vec::new();
        }
        let flowers = content.gifts.iter().filter(|gift| gift.kind == GiftKind::Flower);
        let all = flowers.chain(self.held(content, GiftKind::Ornament).map(|(gift, _)| gift));
        [Tool::Hand].into_iter().chain(all.map(|gift| Tool::Garden(gift.id))).collect()
    }

    /// Whether something could be planted here.
    pub(super) fn is_plot(&self, content: &Content, at: Tile) -> bool {
        let ground = &self.ground;
        let is_soft =
            ground.is_clear(at) && matches!(ground.terrain(at), Terrain::Grass | Terrain::Meadow | Terrain::Soil);
        let is_bare =
            ground.things.iter().all(|thing| thing.at != at) && self.garden.iter().all(|grown| grown.at != at);
        is_soft && is_bare && self.board_at(content, at).is_none()
    }

    fn in_hand<'a>(&self, content: &'a Content) -> Option<&'a Gift> {
        let Tool::Garden(id) = self.tool(content) else { return None };
        content.gift(id).filter(|gift| gift.kind != GiftKind::Flower || self.light >= gift.price * 1000)
    }

    pub(super) fn garden_offer(&self, content: &Content, at: Tile) -> Option<Verb> {
        if !self.is_in_village(content) {
            return None;
        }
        if self.garden.iter().any(|grown| grown.at == at) {
            return Some(Verb::Lift);
        }
        (self.is_plot(content, at) && self.in_hand(content).is_some()).then_some(Verb::Plant)
    }
}

impl Play<'_> {
    /// Plants what is in hand, or lifts what is there and has its cost back.
    pub(super) fn tend(&mut self, at: Tile) {
        let content = self.content;
        if let Some(place) = self.story.garden.iter().position(|grown| grown.at == at) {
            match content.gift(self.story.garden.remove(place).id) {
                Some(flower) if flower.kind == GiftKind::Flower => self.pour(flower.price * 1000),
                other => other.into_iter().for_each(|ornament| self.stow(ornament.id)),
            }
            self.events.push(Event::Lifted(at));
        } else if let Some(gift) = self.story.in_hand(content) {
            match gift.kind {
                GiftKind::Flower => self.story.light -= gift.price * 1000,
                _ => self.unpack(gift.id),
            }
            self.story.garden.push(Grown { at, id: gift.id });
            self.events.push(Event::Placed(at));
        }
    }
}
