//! The sprites of people, lions and puzzle pieces, looked up once.

use std::collections::BTreeMap;

use eden_rules::content::{Content, GARDENER, GiftKind, Good};
use eden_rules::{Dir, Id};
use madang_core::vec2;
use madang_stage::{Atlas, Color, Sprite};

use crate::effects::Shapes;
use crate::effects::colors::GOLD;

const GOODS: [&str; 10] = ["tea", "rice", "sketch", "cloth", "letter", "herbs", "yarn", "candle", "song", "dish"];
/// In the order of the script's `Emote`.
const EMOTES: [&str; 8] = ["note", "question", "surprise", "laugh", "tear", "heart", "dots", "sleep"];
pub const FACINGS: [&str; 3] = ["down", "up", "side"];

macro_rules! pieces {
    ($($name:ident)* ; $($other:ident = $sprite:literal)*) => {
        pub struct Pieces { $(pub $name: Sprite,)* $(pub $other: Sprite,)* }

        impl Pieces {
            fn new(atlas: &Atlas) -> Self {
                Self { $($name: atlas.get(concat!("piece.", stringify!($name))),)* $($other: atlas.get($sprite),)* }
            }
        }
    };
}

pieces! {
    desk mirror reed gourd bellflower source bed pool lamp lantern dew bud step anvil peg stump spring lamp_tree post eye gate
    flag petal puddle stargaze stone mat nook stern waist bow oar mural daub;
    buoy = "prop.buoy" chest = "prop.crate" firewood = "prop.firewood" ribbon = "item.ribbon"
    eyes = "fx.eyes" star = "fx.star" paw = "fx.paw" chime = "ornament.wind_bell"
}

pub struct Art {
    pub shapes: Shapes,
    pub pieces: Pieces,
    pub emotes: [Sprite; 8],
    pub bubble: Sprite,
    pub wide_bubble: Sprite,
    /// 돋움 with his torch down to an ember.
    pub torchless: [Sprite; 3],
    goods: [Sprite; 10],
    people: BTreeMap<Id, ([Sprite; 3], Color)>,
    lions: BTreeMap<Id, [Sprite; 3]>,
    /// What can be planted or set down in the garden.
    garden: BTreeMap<Id, Sprite>,
    /// The first picture of each person's memories.
    memories: BTreeMap<Id, Sprite>,
}

fn parse(color: &str) -> Color {
    u32::from_str_radix(color.trim_start_matches('#'), 16).map_or(GOLD, |rgb| Color::hex(rgb & 0xff_ffff))
}

/// The index in `FACINGS` of the sprite that faces this way.
pub fn facing(dir: Dir) -> usize {
    match dir {
        Dir::South => 0,
        Dir::North => 1,
        Dir::East | Dir::West => 2,
    }
}

impl Art {
    pub fn new(content: &Content, atlas: &Atlas) -> Self {
        let cast = |name: &str| FACINGS.map(|facing| atlas.get(&format!("cast.{name}.{facing}")));
        let people = content.people.iter().map(|person| {
            let name = match person.id.as_str() {
                GARDENER => "avatar",
                "newcomer" => "pupil6",
                name => name,
            };
            (person.id, (cast(name), parse(&person.light)))
        });
        let garden = content.gifts.iter().filter_map(|gift| match gift.kind {
            GiftKind::Flower => Some((gift.id, atlas.get(&format!("plant.{}", gift.id)))),
            GiftKind::Ornament => Some((gift.id, atlas.get(&format!("ornament.{}", gift.id)))),
            GiftKind::Gift => None,
        });
        let sizes = |lion: Id| [32, 48, 80].map(|size| atlas.get(&format!("lion.{lion}.{size}")));
        let memory = |who: Id| Some((who, atlas.find(&format!("memory.{who}.0"))?));
        Self {
            shapes: Shapes::new(atlas),
            pieces: Pieces::new(atlas),
            emotes: EMOTES.map(|name| atlas.get(&format!("fx.emote.{name}"))),
            bubble: atlas.get("fx.bubble"),
            wide_bubble: atlas.get("fx.bubble.wide"),
            torchless: cast("dodum_out"),
            goods: GOODS.map(|name| atlas.get(&format!("item.{name}"))),
            people: people.collect(),
            lions: content.lions.iter().map(|lion| (lion.id, sizes(lion.id))).collect(),
            garden: garden.collect(),
            memories: content.people.iter().filter_map(|person| memory(person.id)).collect(),
        }
    }

    pub fn person(&self, who: Id) -> [Sprite; 3] {
        self.people.get(&who).map(|person| person.0).unwrap_or_default()
    }

    /// The top of someone's sprite, for a pointer.
    pub fn head(&self, who: Id) -> Sprite {
        let whole = self.person(who)[0];
        let corner = (whole.origin - vec2(9.0, 27.0)).max(vec2(0.0, 0.0));
        whole.part(corner, vec2(18.0, 16.0).min(whole.size - corner))
    }

    pub fn light(&self, who: Id) -> Color {
        self.people.get(&who).map_or(GOLD, |person| person.1)
    }

    /// At 1, 1.5 and 2.5 times a person.
    pub fn lion(&self, lion: Id) -> [Sprite; 3] {
        self.lions.get(&lion).copied().unwrap_or_default()
    }

    pub fn good(&self, good: Good) -> Sprite {
        self.goods[good as usize]
    }

    pub fn planted(&self, id: Id) -> Sprite {
        self.garden.get(&id).copied().unwrap_or_default()
    }

    pub fn memory(&self, who: Id) -> Option<Sprite> {
        self.memories.get(&who).copied()
    }
}
