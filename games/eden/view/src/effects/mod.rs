//! The light language, and the world's answers to what happens. All of it ages by the tick.

mod brush;
pub(crate) mod colors;
mod marks;
pub(crate) mod music;
mod peaks;
mod primitives;
mod reactions;
pub mod registers;
mod sky;
mod spectacles;

use eden_rules::content::GARDENER;
use eden_rules::script::{Beat, Effect, Fx};
use eden_rules::story::{Size, Stage};
use eden_rules::{Content, Id, Story};
use madang_core::{TICKS_PER_SECOND, Vec2, vec2};
use madang_stage::{Color, Cue, Cues, Layer, Paint, Quad};

pub(crate) use brush::chance;
pub use brush::{Brush, Shapes, Tally};
pub(crate) use peaks::Vista;
pub(crate) use primitives::{Sparks, WIND, smooth};
pub(crate) use registers::gust;
pub(crate) use sky::Sky;

use crate::world::{Art, Troupe};
use colors::{GOLD, NIGHT, SHADE};
use marks::{Anchor, Mark, Sign};

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
const MOST_MARKS: usize = 160;

/// Someone whom a light is played on.
#[derive(Clone, Copy)]
pub struct Subject {
    pub feet: Vec2,
    pub chest: Vec2,
    pub light: Color,
}

/// What the light does to a body.
#[derive(Clone, Copy)]
pub struct Bearing {
    /// Pixels above the ground.
    pub lift: f32,
    pub scale: f32,
    /// Below 1 in a crouch.
    pub squash: f32,
    pub opacity: f32,
    /// Laid over the sprite.
    pub shine: Color,
    /// The length of the after-images under one who rises, from 0 to 1.
    pub trail: f32,
    /// Below 1 while someone whom the rules count as awake is still seen to wake.
    pub woken: f32,
    /// A growing lion's size, while it is not yet the new one.
    pub size: Option<Size>,
    pub quickened: bool,
    pub tear: bool,
    pub singing: bool,
}

impl Default for Bearing {
    fn default() -> Self {
        let (lift, shine, trail, size, quickened, tear, singing) = Default::default();
        Self { lift, scale: 1.0, squash: 1.0, opacity: 1.0, shine, trail, woken: 1.0, size, quickened, tear, singing }
    }
}

/// A register or a primitive that a script has called for.
struct Playing {
    fx: Fx,
    on: Vec<Id>,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Effects {
    pub vista: Option<Vista>,
    /// How hard the wind blows, from 0 to 1.
    pub gust: f32,
    marks: Vec<Mark>,
    playing: Vec<Playing>,
    /// Sounds that wait their turn, each with the ticks left.
    waiting: Vec<(u16, Cue)>,
    /// Ticks since the soft white flash began.
    flash: Option<u32>,
    /// Those who have risen out of sight, until the player has the controls again.
    risen: Vec<Id>,
    /// Things gathered or lit in quick succession, for a rising run of notes, and the ticks since the last.
    streak: (usize, u32),
}

impl Effects {
    /// Takes up a story wherever it stands. Unless the scene has just `began`, its events have been missed.
    pub fn resume(content: &Content, story: &Story, began: bool) -> Self {
        let mut effects = Self::default();
        let Some(cursor) = story.cursor().filter(|_| !began) else { return effects };
        let beats = content.script.scene(cursor.root).map_or(&[][..], |scene| &scene.beats);
        for beat in
            beats.iter().take_while(|beat| matches!(beat, Beat::Do(effect) if !matches!(effect, Effect::Wait(_))))
        {
            if let Beat::Do(Effect::Fx(fx, on)) = beat {
                effects.play(story, *fx, on);
            }
        }
        let age = cursor.age as f32 * TICK;
        effects.playing.iter_mut().for_each(|playing| playing.age = age);
        effects.vista.take_if(|vista| !vista.advance(age + TICK, true));
        effects
    }

    fn play(&mut self, story: &Story, fx: Fx, on: &[Id]) {
        match fx {
            Fx::Vista => self.vista = story.scene().map(|scene| Vista::of(&scene)),
            Fx::JoyFlash => self.flash = Some(0),
            _ => self.playing.push(Playing {
                fx,
                on: if on.is_empty() { vec![GARDENER.into()] } else { on.to_vec() },
                age: 0.0,
            }),
        }
    }

    fn mark(&mut self, sign: Sign, anchor: Anchor, color: Color, delay: u16) {
        if self.marks.len() < MOST_MARKS {
            self.marks.push(Mark { sign, anchor, color, age: -f32::from(delay) * TICK });
        }
    }

    /// `dawn` is how far the region has woken.
    pub fn tick(&mut self, content: &Content, story: &Story, dawn: f32, cues: &mut Cues) {
        self.marks.iter_mut().for_each(|mark| mark.age += TICK);
        self.marks.retain(|mark| mark.age < mark.sign.seconds());
        self.playing.iter_mut().for_each(|playing| playing.age += TICK);
        for ended in self.playing.extract_if(.., |playing| playing.age >= registers::seconds(playing.fx)) {
            self.risen.extend(ended.on.into_iter().filter(|_| ended.fx == Fx::R1));
        }
        if story.is_free() {
            self.risen.clear();
        }
        self.vista.take_if(|vista| {
            !vista.advance(TICK, story.cursor().is_some_and(|cursor| cursor.peak && vista.is_of(&cursor.root)))
        });
        self.flash = self.flash.map(|ticks| ticks + 1).filter(|&ticks| ticks < 1200);
        self.waiting.iter_mut().for_each(|(ticks, _)| *ticks = ticks.saturating_sub(1));
        cues.list.extend(self.waiting.extract_if(.., |(ticks, _)| *ticks == 0).map(|(_, cue)| cue));
        self.streak.1 = self.streak.1.saturating_add(1);
        let called = self.playing.iter().any(|playing| matches!(playing.fx, Fx::R7 | Fx::WindStreak));
        let blows =
            called || story.player.riding.is_some() || self.marks.iter().any(|mark| matches!(mark.sign, Sign::Gust));
        self.gust += (f32::from(blows) - self.gust) * 0.04;
        self.follow_feet(content, story, dawn, cues);
        spectacles::sound(content, story, cues);
    }

    pub fn bearing(&self, content: &Content, story: &Story, who: Id) -> Bearing {
        let mut bearing = Bearing::default();
        let person = (!self.playing.is_empty() || !self.risen.is_empty()).then(|| content.person_of(who)).flatten();
        // A lion goes up with its person.
        let rises_with = |on: &[Id]| {
            on.contains(&who) || person.is_some_and(|person| on.contains(&person.id) && story.active_lion != Some(who))
        };
        for playing in &self.playing {
            if playing.on.contains(&who) || playing.fx == Fx::R1 && rises_with(&playing.on) {
                registers::bear(playing.fx, playing.age, &mut bearing);
            }
        }
        if rises_with(&self.risen) {
            bearing.opacity = 0.0;
        }
        let sings =
            |mark: &Mark| matches!((mark.sign, mark.anchor), (Sign::Note(_), Anchor::Who(singer)) if singer == who);
        bearing.singing = self.marks.iter().any(|mark| (0.0..0.8).contains(&mark.age) && sings(mark));
        spectacles::bear(content, story, who, &mut bearing);
        bearing
    }

    /// The circles that are kept free of particles.
    pub fn clearings(&self, troupe: &Troupe) -> Vec<(Vec2, f32)> {
        let called = self.playing.iter().filter_map(|playing| Some((playing, registers::clearing(playing.fx)?)));
        let called = called.flat_map(|(playing, radius)| playing.on.iter().map(move |who| (who.as_str(), radius)));
        let all = called.chain([("godeum", 22.0), ("hasomi", 26.0)]);
        all.filter_map(|(who, radius)| Some((troupe.subject(who)?.chest, radius))).collect()
    }

    /// How far the region's light is held back for a peak or a spectacle.
    pub fn dusk(&self, story: &Story) -> f32 {
        let spectacle = match story.stage {
            Stage::Show { tick, ticks, .. } => 0.6 * primitives::swell(tick as f32, ticks as f32, 50.0),
            _ => 0.0,
        };
        self.vista.as_ref().map_or(0.0, Vista::dusk).max(spectacle)
    }

    pub fn draw(
        &self,
        brush: &mut Brush<'_>,
        content: &Content,
        story: &Story,
        art: &Art,
        troupe: &Troupe,
        sky: [Color; 3],
    ) {
        spectacles::draw(brush, content, story, troupe);
        for Playing { fx, on, age } in &self.playing {
            let subjects: Vec<Subject> = on.iter().filter_map(|who| troupe.subject(who)).collect();
            match on.first() {
                Some(&lion) if subjects.is_empty() => far_lion(brush, art.lion(lion)[0], age / registers::seconds(*fx)),
                _ => registers::draw(brush, *fx, *age, &subjects),
            }
        }
        if let Some(vista) = &self.vista {
            vista.draw(brush, troupe, sky);
        }
        self.marks.iter().for_each(|mark| mark.draw(brush, &story.ground, troupe));
        if let Some(ticks) = self.flash.filter(|_| !brush.gentle && brush.peak) {
            let numbers = brush.numbers;
            let (rise, fall) = (
                ticks as f32 / numbers.flash_rise_ticks as f32,
                ticks.saturating_sub(numbers.flash_rise_ticks + 1) as f32,
            );
            let strength = rise.min(1.0 - fall / numbers.flash_fall_ticks as f32);
            brush.tally.flash = (numbers.flash_alpha * strength).max(0.0);
            brush.canvas.wash(Layer::Top, Paint::Solid, Color::WHITE.faded(brush.tally.flash));
        }
    }

    fn fade_in(&mut self, seconds: f32) {
        self.mark(Sign::Dusk(seconds), Anchor::Who(GARDENER.into()), NIGHT, 0);
    }
}

/// A lion that is not on this map drifts by far off, as a shape with a rim of light.
fn far_lion(brush: &mut Brush<'_>, sprite: madang_stage::Sprite, share: f32) {
    let at = brush.canvas.center() + vec2(90.0 + 150.0 * share, -50.0 - 70.0 * share);
    let (sprite, strength) = (sprite.frame((brush.seconds / 0.3) as u32 % 2), primitives::swell(share, 1.0, 0.2));
    for (offset, color) in [(Vec2::X, GOLD), (-Vec2::Y, GOLD), (Vec2::ZERO, SHADE)] {
        brush.canvas.add(Layer::Danger, Quad::sprite(sprite, at + offset).flashed(color).faded(strength));
    }
    brush.glow(at - vec2(0.0, 12.0), 44.0, GOLD.faded(0.4 * strength));
}
