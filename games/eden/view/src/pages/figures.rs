//! People and lions as the pages show them: portraits, and whole figures.

use eden_rules::content::{GARDENER, GiftKind};
use eden_rules::script::Mood;
use eden_rules::story::{Look, Size};
use eden_rules::{Content, Id};
use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Atlas, Color, Sprite};

use super::avatar;
use super::desk::Desk;

/// Frames of a figure.
pub const STANDING: u32 = 0;
pub const BOWED: u32 = 5;
const WALK: [u32; 4] = [2, 0, 3, 0];
/// The frame of `face.ID.mood` with shut eyes.
const BLINK: u32 = 3;
/// The tint of someone who has not woken.
pub const ASLEEP: Color = Color::hex(0x8c88b4);
/// The tint that leaves only a shape.
pub const SHAPE: Color = Color([0x1c, 0x18, 0x38, 0xa0]);

pub fn choices(look: Look) -> [u8; 3] {
    [look.hair, look.clothes, look.accessory]
}

pub fn walking(seconds: f32) -> u32 {
    WALK[(seconds / 0.16) as usize % WALK.len()]
}

fn drawn_as(id: &str) -> &str {
    match id {
        "newcomer" => "pupil6",
        GARDENER => "avatar",
        _ => id,
    }
}

pub fn lion(ui: &Ui<'_>, id: Id, size: Size) -> Sprite {
    ui.sprite(&format!("lion.{id}.{}", [32, 48, 80][size as usize]))
}

pub fn gift(atlas: &Atlas, content: &Content, id: Id) -> Sprite {
    let family = match content.gift(id).map(|gift| gift.kind) {
        Some(GiftKind::Ornament) => "ornament",
        Some(GiftKind::Flower) => "plant",
        _ => "gift",
    };
    atlas.get(&format!("{family}.{id}"))
}

/// Asks for every picture that the content's ids name, so that `madang check` finds the missing ones.
pub fn look_up(content: &Content, atlas: &Atlas) {
    for person in &content.people {
        let id = drawn_as(&person.id);
        let memories = (0..person.wisps.len()).map(|index| format!("memory.{id}.{index}"));
        let faces = ["", ".mood", ".talk"].map(|part| format!("face.{id}{part}"));
        memories.chain(faces).for_each(|name| _ = atlas.get(&name));
    }
    content.gifts.iter().for_each(|it| _ = gift(atlas, content, it.id));
}

pub fn times(a: Color, b: Color) -> Color {
    Color(std::array::from_fn(|at| (u16::from(a.0[at]) * u16::from(b.0[at]) / 255) as u8))
}

/// How a portrait is drawn.
#[derive(Clone, Copy)]
pub struct Sitting {
    pub mood: Mood,
    pub speaking: bool,
    pub scale: f32,
    pub tint: Color,
}

impl Sitting {
    pub const fn at(scale: f32) -> Self {
        Self { mood: Mood::Flat, speaking: false, scale, tint: Color::WHITE }
    }
}

/// A person's head and shoulders, resting on `base`. `look` is for the gardener.
pub fn portrait(ui: &Ui<'_>, id: Id, look: Look, base: Vec2, how: Sitting) {
    let name = drawn_as(&id);
    let draw = |part: &str, frame: u32, tint: Color| {
        ui.image_scaled(
            ui.sprite(&format!("face.{name}{part}")).frame(frame),
            base.floor(),
            how.scale,
            times(tint, how.tint),
        );
    };
    let blinks = how.mood == Mood::Flat && (ui.seconds() + name.len() as f32 * 0.7) % 4.0 > 3.86;
    draw("", 0, Color::WHITE);
    draw(".mood", if blinks { BLINK } else { how.mood as u32 }, Color::WHITE);
    if how.speaking && ui.seconds() % 0.24 < 0.12 {
        draw(".talk", how.mood as u32, Color::WHITE);
    }
    if id == GARDENER {
        avatar::parts(choices(look)).into_iter().skip(1).for_each(|(part, tint)| draw(&part, 0, tint));
    }
}

/// A whole person, standing on `feet`.
pub fn person(ui: &Ui<'_>, id: Id, look: Look, (facing, frame): (&str, u32), feet: Vec2, scale: f32) {
    let draw = |(sprite, tint): (Sprite, Color)| ui.image_scaled(sprite.frame(frame), feet.floor(), scale, tint);
    if id == GARDENER {
        avatar::layers(&ui.assets.atlas, choices(look), facing).into_iter().for_each(draw);
    } else {
        draw((ui.sprite(&format!("cast.{}.{facing}", drawn_as(&id))), Color::WHITE));
    }
}

impl Desk<'_, '_> {
    /// A person or a lion at their size in the world, at the foot of `place`.
    pub fn figure(&self, id: Id, place: Rect) {
        let feet = vec2(place.center().x, place.end().y - 1.0);
        if self.content.lion(id).is_some() {
            self.ui.image(lion(self.ui, id, Size::Small), feet);
        } else {
            person(self.ui, id, self.story.look, ("down", STANDING), feet, 1.0);
        }
    }

    /// Whoever speaks, large, resting on `base`.
    pub fn speaker(&self, id: Id, base: Vec2, mood: Mood, speaking: bool) {
        if self.content.lion(id).is_some() {
            let bob = (self.ui.seconds() * 2.4).sin() * 2.0 - 4.0;
            let sprite = lion(self.ui, id, Size::Grown).looped(self.ui.seconds() * if speaking { 1.0 } else { 0.4 });
            return self.ui.image_scaled(sprite, base + vec2(0.0, bob), 2.0, Color::WHITE);
        }
        let tint = if self.story.is_awake(id) { Color::WHITE } else { ASLEEP };
        portrait(self.ui, id, self.story.look, base, Sitting { mood, speaking, scale: 2.0, tint });
    }
}
