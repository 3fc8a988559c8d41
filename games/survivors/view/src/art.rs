//! The sprites and sounds that the content's ids name, looked up once: a horde cannot afford a lookup a body.

use madang_stage::{Atlas, Color, Sprite};
use survivors_rules::Content;
use survivors_rules::content::{
    Arm, Behavior, BossId, CharacterId, Creature, Gift, Id, ItemId, PropId, ShotLook, SoulId, SpeciesId, WeaponId,
};
use survivors_rules::run::Source;

use crate::palette;

/// Declares the effects that the code names, each from the sprite of its field's name.
macro_rules! named_sprites {
    ($set:ident, $prefix:literal: $($field:ident)*) => {
        pub struct $set {
            $(pub $field: Sprite,)*
        }

        impl $set {
            fn new(atlas: &Atlas) -> Self {
                Self { $($field: atlas.get(concat!($prefix, stringify!($field))),)* }
            }
        }
    };
}

named_sprites!(Fx, "fx.": blast chain claw crescent dust flame flower frost hand hook ink lightning mist seal spark stun wave whirlpool);
named_sprites!(Pickups, "pickup.": orb1 orb2 orb3 coin gear chest);

pub struct HeroArt {
    pub idle: Sprite,
    pub walk: Sprite,
    pub still: Sprite,
    pub fall: Sprite,
    pub portrait: Sprite,
}

pub struct EnemyArt {
    pub walk: Sprite,
    pub die: Sprite,
    pub attack: Option<Sprite>,
    /// Drawn at the swollen size, in place of an enlarged `walk`.
    pub swollen: Option<(Sprite, f32)>,
    pub radius: f32,
}

pub struct BossArt {
    pub icon: Sprite,
    /// Each phase's idle and attack.
    pub phases: Vec<(Sprite, Sprite)>,
}

pub struct WeaponArt {
    pub icon: Sprite,
    pub object: Sprite,
    pub colors: [Color; 2],
    pub sound: String,
    /// Its fields burn; those of other weapons are mist.
    pub fiery: bool,
    pub evolved: bool,
}

pub struct Art {
    pub fx: Fx,
    pub pickups: Pickups,
    pub lantern: Sprite,
    pub rooster: Sprite,
    pub skull: Sprite,
    heroes: Vec<HeroArt>,
    enemies: Vec<EnemyArt>,
    bosses: Vec<BossArt>,
    weapons: Vec<WeaponArt>,
    souls: Vec<Sprite>,
    items: Vec<Sprite>,
    props: Vec<Sprite>,
    shots: [Sprite; ShotLook::ALL.len()],
}

fn each<I: Id<Content = Content>, T>(content: &Content, make: impl Fn(I, &str) -> T) -> Vec<T> {
    content.ids::<I>().map(|id| make(id, id.name(content))).collect()
}

impl Art {
    pub fn new(content: &Content, atlas: &Atlas) -> Self {
        let get = |name: String| atlas.get(&name);
        let hero = |_: CharacterId, id: &str| {
            let [idle, walk, still, fall] =
                ["idle", "walk", "still", "fall"].map(|pose| get(format!("hero.{id}.{pose}")));
            HeroArt { idle, walk, still, fall, portrait: get(format!("portrait.{id}")) }
        };
        let enemy = |species: SpeciesId, id: &str| EnemyArt {
            walk: get(format!("enemy.{id}.walk")),
            die: get(format!("enemy.{id}.die")),
            attack: atlas.find(&format!("enemy.{id}.attack")),
            swollen: match content[species].behavior {
                Behavior::Swell { scale, .. } => {
                    atlas.find(&format!("enemy.{id}.swollen")).map(|sprite| (sprite, scale))
                }
                _ => None,
            },
            radius: content[species].radius,
        };
        let boss = |boss: BossId, id: &str| BossArt {
            icon: get(format!("icon.{id}")),
            phases: (1..=content[boss].phases.len())
                .map(|phase| (get(format!("boss.{id}.{phase}")), get(format!("boss.{id}.{phase}.attack"))))
                .collect(),
        };
        let item = |item: ItemId, id: &str| {
            atlas.find(&format!("pickup.{id}")).unwrap_or_else(|| atlas.get(gift_icon(&content[item].gift)))
        };
        Self {
            fx: Fx::new(atlas),
            pickups: Pickups::new(atlas),
            lantern: atlas.get("prop.lantern"),
            rooster: atlas.get("critter.rooster"),
            skull: atlas.get("ui.skull"),
            heroes: each(content, hero),
            enemies: each(content, enemy),
            bosses: each(content, boss),
            weapons: each(content, |weapon: WeaponId, _| WeaponArt::new(&content[weapon], atlas)),
            souls: each(content, |_: SoulId, id| get(format!("soul.{id}"))),
            items: each(content, item),
            props: each(content, |_: PropId, id| get(format!("prop.{id}"))),
            shots: ShotLook::ALL.map(|look| get(format!("shot.{}", look.name()))),
        }
    }

    pub fn hero(&self, id: CharacterId) -> &HeroArt {
        &self.heroes[id.index()]
    }

    pub fn enemy(&self, id: SpeciesId) -> &EnemyArt {
        &self.enemies[id.index()]
    }

    pub fn boss(&self, id: BossId) -> &BossArt {
        &self.bosses[id.index()]
    }

    pub fn weapon(&self, id: WeaponId) -> &WeaponArt {
        &self.weapons[id.index()]
    }

    pub fn soul(&self, id: SoulId) -> Sprite {
        self.souls[id.index()]
    }

    pub fn item(&self, id: ItemId) -> Sprite {
        self.items[id.index()]
    }

    pub fn prop(&self, id: PropId) -> Sprite {
        self.props[id.index()]
    }

    pub fn shot(&self, look: ShotLook) -> Sprite {
        self.shots[look as usize]
    }

    /// The whole figure, as it walks.
    pub fn figure(&self, creature: Creature) -> Sprite {
        match creature {
            Creature::Enemy(species) => self.enemy(species).walk,
            Creature::Boss(boss) => self.boss(boss).phases[0].0,
        }
    }

    /// Small enough for a slot.
    pub fn badge(&self, creature: Creature) -> Sprite {
        match creature {
            Creature::Enemy(species) => self.enemy(species).walk.centered(),
            Creature::Boss(boss) => self.boss(boss).icon,
        }
    }

    pub fn colors(&self, content: &Content, source: Source) -> [Color; 2] {
        match source {
            Source::Weapon(weapon) => self.weapon(weapon).colors,
            Source::Soul(soul) => [palette::of_soul(&content[soul]), palette::HANJI],
            Source::Ally(_) => [palette::JADE, palette::HANJI],
            Source::Burst | Source::Item(_) | Source::Brazier => [palette::GOLD, palette::HANJI],
        }
    }
}

impl WeaponArt {
    fn new(arm: &Arm, atlas: &Atlas) -> Self {
        Self {
            icon: atlas.get(&format!("icon.{}", arm.id)),
            object: atlas.get(&format!("fx.{}", arm.id)),
            colors: palette::of_side(arm.side()),
            sound: format!("weapon.{}", arm.id),
            fiery: arm.answers_to("fire"),
            evolved: arm.evolved,
        }
    }
}

fn gift_icon(gift: &Gift) -> &'static str {
    match gift {
        Gift::Heal { .. } | Gift::HealShare { .. } => "icon.heal",
        Gift::Coins { .. } => "icon.coins",
        Gift::Resonance { .. } => "icon.resonance",
        Gift::Magnet => "icon.magnet",
        Gift::Stun { .. } | Gift::Blast { .. } => "icon.burst",
    }
}
