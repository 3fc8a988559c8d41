//! The avatar's look, and the card of eight pictures by which one save invites another.

use serde::{Deserialize, Serialize};

use super::{Play, Story};
use crate::content::{Content, GARDENER};
use crate::{Event, Refusal, Tile};

/// The pictures that a card is made from.
pub const PICTURES: u8 = 16;
const MOST_VISITORS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub hair: u8,
    pub clothes: u8,
    pub accessory: u8,
}

impl Look {
    /// How many there are of hair colours, clothes colours and accessories.
    pub const CHOICES: [u8; 3] = [8, 8, 6];

    pub fn is_valid(self) -> bool {
        [self.hair, self.clothes, self.accessory].into_iter().zip(Self::CHOICES).all(|(choice, count)| choice < count)
    }
}

/// Nine bits of look, fifteen of save tag, and eight of checksum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card(pub [u8; 8]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub look: Look,
    tag: u16,
}

/// CRC-8, which catches any one wrong picture and any two neighbours swapped.
fn checksum(bits: u32) -> u32 {
    let shift = |crc: u8, _| crc << 1 ^ if crc >= 0x80 { 0x2f } else { 0 };
    bits.to_be_bytes()[1..].iter().fold(0xff, |crc, byte| (0..8).fold(crc ^ byte, shift)).into()
}

impl Card {
    fn of(Visitor { look, tag }: Visitor) -> Self {
        let bits = u32::from(look.hair) << 21
            | u32::from(look.clothes) << 18
            | u32::from(look.accessory) << 15
            | u32::from(tag & 0x7fff);
        let whole = bits << 8 | checksum(bits);
        Self(std::array::from_fn(|place| (whole >> (28 - 4 * place) & 15) as u8))
    }

    fn read(self) -> Option<Visitor> {
        let bits = self.0.iter().fold(0, |whole, &picture| whole << 4 | u32::from(picture % PICTURES)) >> 8;
        let look =
            Look { hair: (bits >> 21) as u8, clothes: (bits >> 18 & 7) as u8, accessory: (bits >> 15 & 7) as u8 };
        Some(Visitor { look, tag: (bits & 0x7fff) as u16 })
            .filter(|&visitor| look.is_valid() && Self::of(visitor) == self)
    }
}

impl Story {
    pub fn card(&self) -> Card {
        Card::of(Visitor { look: self.look, tag: self.tag })
    }

    /// The visitors, if this is the village, each at the mark `visitor_N`.
    pub fn visitors_here(&self, content: &Content) -> impl Iterator<Item = (Look, Tile)> {
        let here = if self.is_in_village(content) { &self.visitors[..] } else { &[] };
        here.iter().zip(1..).filter_map(|(visitor, number)| {
            Some((visitor.look, self.ground.mark(crate::id::id!("visitor_{number}"))?.at))
        })
    }
}

impl Play<'_> {
    pub(super) fn invite(&mut self, card: Card) -> Result<(), Refusal> {
        let visitor = card.read().ok_or(Refusal::Mistyped)?;
        let story = &mut *self.story;
        if visitor.tag == story.tag {
            return Err(Refusal::OwnCard);
        }
        if story.visitors.iter().any(|earlier| earlier.tag == visitor.tag) {
            return Err(Refusal::AlreadyCame);
        }
        let mam = if story.visitors.is_empty() { self.content.economy.mam_welcome } else { 0 };
        story.visitors.insert(0, visitor);
        story.visitors.truncate(MOST_VISITORS);
        story.mam = story.mam.saturating_add(mam.into());
        self.events.push(Event::Welcomed { who: GARDENER.into(), mam: mam.into() });
        Ok(())
    }
}
