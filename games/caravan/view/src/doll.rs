//! A creature's picture: its body, and over it the gear that it wears.

use caravan_rules::Content;
use caravan_rules::content::{Id, KindId, Size, Slot};
use caravan_rules::run::{Actor, Gear};
use madang_core::{Vec2, vec2};
use madang_stage::ui::Ui;
use madang_stage::{Atlas, Color, Sprite};

const IDLE_SECONDS: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Doll {
    pub kind: KindId,
    pub gear: Gear,
    pub swimming: bool,
    /// It shows its launcher rather than its weapon.
    pub shooting: bool,
}

impl Doll {
    pub fn bare(kind: KindId) -> Self {
        Self { kind, gear: Gear::default(), swimming: false, shooting: false }
    }

    pub fn of(actor: &Actor) -> Self {
        Self { gear: actor.gear, ..Self::bare(actor.kind) }
    }

    /// The sprites from back to front, each with its offset from the feet when facing right.
    pub fn layers(&self, content: &Content, atlas: &Atlas, seconds: f32) -> Vec<(Sprite, Vec2)> {
        let id = self.kind.name(content);
        let tail = self.swimming.then(|| atlas.find(&format!("unit.{id}.water"))).flatten();
        let body = tail.unwrap_or_else(|| atlas.get(&format!("unit.{id}")));
        let piece = |prefix: &str, slot: Slot, suffix: &str| {
            atlas.find(&format!("{prefix}.{}{suffix}", self.gear[slot]?.kind.name(content)))
        };
        let beat = (seconds / IDLE_SECONDS) as u32 % 2;
        let sunk = vec2(0.0, beat as f32);
        let Some(form) = content.mercenary(self.kind) else {
            // A spectral weapon is nothing but what it holds.
            let blade = piece("held", Slot::Weapon, "").filter(|_| id == "spectral_weapon");
            return vec![blade.map_or((body.looped(seconds), Vec2::ZERO), |blade| (blade, sunk - vec2(0.0, 6.0)))];
        };
        let (suffix, legs) = if form.size == Size::Small { (".small", 2.0) } else { ("", 3.0) };
        let launcher = piece("held", Slot::Launcher, "");
        let weapon = piece("held", Slot::Weapon, "").filter(|_| !(self.shooting && launcher.is_some()));
        let worn = [
            (launcher.filter(|_| weapon.is_some()), vec2(-5.0, -legs - 6.0)),
            (Some(body.frame(beat)), -sunk),
            (piece("worn", Slot::Armour, suffix), vec2(0.0, -legs)),
            (piece("held", Slot::Shield, ""), vec2(-4.0, -legs - 1.0)),
            (weapon.or(launcher), vec2(5.0, -legs - 2.0)),
        ];
        worn.into_iter().filter_map(|(sprite, offset)| Some((sprite?, offset + sunk))).collect()
    }

    pub fn show(&self, ui: &Ui<'_>, content: &Content, feet: Vec2, scale: f32, tint: Color) {
        let seconds = ui.seconds() + self.kind.index() as f32 * 0.17;
        for (sprite, offset) in self.layers(content, &ui.assets.atlas, seconds) {
            ui.image_scaled(sprite, feet.floor() + offset * scale, scale, tint);
        }
    }

    /// Standing on a shadow, for pages.
    pub fn pose(&self, ui: &Ui<'_>, content: &Content, feet: Vec2, scale: f32) {
        ui.image_scaled(ui.sprite("prop.shadow"), feet.floor(), scale, Color::WHITE);
        self.show(ui, content, feet, scale, Color::WHITE);
    }
}
