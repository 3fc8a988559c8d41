//! The sprites that the content's ids lead to, looked up once.

use bagel_rules::Content;
use bagel_rules::content::{FlavourId, Id, PlanetId, RegularId, SkillId};
use bagel_rules::shop::{Baked, Dough, Guest};
use madang_stage::{Atlas, Sprite};

use crate::figures::Figures;

/// The frames of a guest's sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Worried,
    Delighted,
    Blinking,
}

pub struct FlavourArt {
    bagel: Sprite,
    dough: Sprite,
    pub icon: Sprite,
}

pub struct PlanetArt {
    pub oven: Sprite,
    pub sky: Sprite,
    pub large: Sprite,
    pub small: Sprite,
}

pub struct Art {
    pub figures: Figures,
    /// Plain comes first.
    flavours: Vec<FlavourArt>,
    planets: Vec<PlanetArt>,
    regulars: Vec<Sprite>,
    strangers: Vec<Sprite>,
    skills: Vec<Sprite>,
    golden_dough: Sprite,
    pub coin: Sprite,
    pub glint: Sprite,
    pub puff: Sprite,
    pub heart: Sprite,
}

impl Art {
    pub fn new(content: &Content, atlas: &Atlas) -> Self {
        let of = |kind: &str, id: &str| atlas.get(&format!("{kind}.{id}"));
        let flavour = |id| FlavourArt { bagel: of("bagel", id), dough: of("dough", id), icon: of("flavour", id) };
        let planet =
            |id| PlanetArt { oven: of("oven", id), sky: of("sky", id), large: of("planet", id), small: of("map", id) };
        let icon = |skill: &bagel_rules::content::Skill| {
            let of_branch = || atlas.find(&format!("branch.{}", skill.branch.as_ref()?));
            atlas.find(&format!("icon.{}", skill.id)).or_else(of_branch).unwrap_or_else(|| atlas.get("icon.unknown"))
        };
        let more_strangers = (1..).map_while(|index| atlas.find(&format!("guest.{index}")));
        Self {
            figures: Figures::new(atlas),
            flavours: ["plain"].into_iter().chain(content.flavours.iter().map(|it| &*it.id)).map(flavour).collect(),
            planets: content.planets.iter().map(|it| planet(&it.id)).collect(),
            regulars: content.regulars.iter().map(|it| of("regular", &it.id)).collect(),
            strangers: [atlas.get("guest.0")].into_iter().chain(more_strangers).collect(),
            skills: content.skills.iter().map(icon).collect(),
            golden_dough: atlas.get("dough.golden"),
            coin: atlas.get("fx.coin"),
            glint: atlas.get("fx.glint"),
            puff: atlas.get("fx.puff"),
            heart: atlas.get("ui.heart"),
        }
    }

    pub fn flavour(&self, flavour: Option<FlavourId>) -> &FlavourArt {
        &self.flavours[flavour.map_or(0, |flavour| flavour.index() + 1)]
    }

    pub fn order(&self, tier: u8, flavour: Option<FlavourId>) -> Sprite {
        self.flavour(flavour).bagel.frame(tier.saturating_sub(1).into())
    }

    pub fn bagel(&self, bagel: &Baked) -> Sprite {
        self.order(bagel.tier, bagel.flavour)
    }

    pub fn raw_dough(&self) -> Sprite {
        self.flavour(None).dough
    }

    /// Only a dough that is done shows the last frame.
    pub fn dough(&self, dough: &Dough) -> Sprite {
        let is_gold = dough.golden && dough.flavour.is_none();
        let sprite = if is_gold { self.golden_dough } else { self.flavour(dough.flavour).dough };
        sprite.frame((dough.browned() * f32::from(sprite.frames.saturating_sub(1)) + 0.01) as u32)
    }

    pub fn planet(&self, planet: PlanetId) -> &PlanetArt {
        &self.planets[planet.index()]
    }

    pub fn regular(&self, regular: RegularId, mood: Mood) -> Sprite {
        self.regulars[regular.index()].frame(mood as u32)
    }

    pub fn stranger_faces(&self) -> usize {
        self.strangers.len()
    }

    /// `face` is for a guest who is no regular.
    pub fn guest(&self, guest: &Guest, face: usize, mood: Mood) -> Sprite {
        match guest.regular {
            Some(regular) => self.regular(regular, mood),
            None => self.strangers[face % self.strangers.len()].frame(mood as u32),
        }
    }

    pub fn skill(&self, skill: SkillId) -> Sprite {
        self.skills[skill.index()]
    }
}
