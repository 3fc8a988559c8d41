//! Edengo's world, judged on the frames that the real renderer draws.

use std::collections::BTreeSet;
use std::sync::Arc;

use eden_rules::script::Fx;
use eden_rules::story::Size;
use eden_rules::{Content, Eden, Event, State, Story};
use eden_view::effects::{Brush, Shapes, Subject, Tally, registers};
use eden_view::world::{Moment, World, standing};
use madang_core::content::Source;
use madang_core::text::Language;
use madang_core::{Action, Bot, Game, Setup, Vec2, vec2};
use madang_stage::gpu::Offscreen;
use madang_stage::ui::{Memory, Ui};
use madang_stage::{Assets, CANVAS, Canvas, Color, Cue, Cues, Input, News, View};

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/eden/content");
const WIDTH: usize = 640;
const DARKEST: [u8; 3] = [0x0e, 0x0b, 0x1a];
const GREY: Color = Color::hex(0x303040);

type Pixels = Vec<[u8; 4]>;

/// The content, and a renderer with no pages over the world.
struct Studio {
    content: Arc<Content>,
    assets: Assets,
    canvas: Canvas,
    context: egui::Context,
    gpu: Offscreen,
}

impl Studio {
    fn new() -> Self {
        let source = Source::read(CONTENT).unwrap();
        let (content, assets) = (Arc::new(source.load::<Eden>().unwrap()), Assets::load(&source).unwrap());
        Self {
            content,
            assets,
            canvas: Canvas::default(),
            context: egui::Context::default(),
            gpu: Offscreen::new().unwrap(),
        }
    }

    fn render(&mut self) -> Pixels {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(CANVAS.x, CANVAS.y)));
        let (mut input, mut cues, mut memory) = (Input::default(), Cues::default(), Memory::default());
        let raw = egui::RawInput { screen_rect, max_texture_side: Some(2048), ..Default::default() };
        let mut output = self.context.run_ui(raw, |ui| {
            let skin = (Language::English, eden_view::Screens::THEME);
            Ui::new(ui.ctx(), &self.assets, skin, &mut input, &mut cues, &mut memory).world(&self.canvas);
        });
        let primitives = self.context.tessellate(std::mem::take(&mut output.shapes), 1.0);
        self.gpu.draw(&mut output.textures_delta, &primitives, [640, 360]).unwrap().rgba
    }

    /// What a brush paints on plain grey, in a peak.
    fn sketch(&mut self, paint: impl FnOnce(&mut Brush<'_>)) -> (Pixels, Tally) {
        let shapes = Shapes::new(&self.assets.atlas);
        self.canvas.begin(CANVAS / 2.0, 1.0);
        self.canvas.backdrop = GREY;
        let mut brush = Brush::new(&mut self.canvas, &shapes, &self.content.effects, 20.0);
        brush.peak = true;
        paint(&mut brush);
        let tally = brush.finish();
        (self.render(), tally)
    }

    fn start(&self, setup: &[(&str, &str)]) -> Take {
        let state = Eden::start(&self.content, (), &Setup::of(setup), 1).unwrap();
        let (world, bot) = (World::new(&self.content, &self.assets.atlas), Eden::bot("story", 1).unwrap());
        Take { content: self.content.clone(), state, world, bot, sounds: BTreeSet::new(), moment: Moment::default() }
    }

    fn paint(&mut self, take: &mut Take) -> Tally {
        let tally = take.world.paint(
            &mut self.canvas,
            &self.content,
            take.state.story().unwrap(),
            &self.assets.atlas,
            take.moment,
        );
        take.moment.seconds = 0.0;
        tally
    }

    fn frame(&mut self, take: &mut Take) -> Pixels {
        self.paint(take);
        self.render()
    }

    fn peaks(&self) -> Vec<String> {
        self.content
            .script
            .scenes
            .iter()
            .filter(|(id, scene)| scene.peak && self.content.story.iter().any(|step| step.id == **id))
            .map(|(id, _)| id.to_string())
            .collect()
    }
}

/// A story that a bot plays, and the world that watches it.
struct Take {
    content: Arc<Content>,
    state: State,
    world: World,
    bot: Box<dyn Bot<Eden>>,
    sounds: BTreeSet<String>,
    moment: Moment,
}

impl Take {
    fn story(&self) -> &Story {
        self.state.story().unwrap()
    }

    fn tell(&mut self, events: &[Event], ticked: bool) {
        let mut cues = Cues::default();
        self.world.observe(&News { content: &self.content, state: &self.state, events, ticked }, &mut cues);
        self.sounds.extend(
            cues.list.into_iter().filter_map(|cue| if let Cue::Sound { id, .. } = cue { Some(id) } else { None }),
        );
    }

    fn play(&mut self, mut ticks: u32) {
        while ticks > 0 {
            let mut events = Vec::new();
            let action = self.bot.act(&Eden::see(&self.content, &self.state));
            match action {
                Action::Command(ref command) => _ = Eden::command(&self.content, &mut self.state, command, &mut events),
                Action::Hold(held) => {
                    Eden::tick(&self.content, &mut self.state, held, &mut events);
                    (ticks, self.moment.seconds) = (ticks - 1, self.moment.seconds + 1.0 / 60.0);
                }
            }
            self.tell(&events, matches!(action, Action::Hold(_)));
        }
    }
}

fn brightness(pixel: [u8; 4]) -> i32 {
    pixel[..3].iter().copied().max().unwrap().into()
}

fn total_light(pixels: &Pixels) -> i64 {
    pixels.iter().map(|&pixel| i64::from(brightness(pixel))).sum()
}

/// How many pixels differ by more than an eye would miss.
fn difference(a: &Pixels, b: &Pixels) -> usize {
    a.iter().zip(b).filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12)).count()
}

#[track_caller]
fn assert_in_range(pixels: &Pixels, story: &Story) {
    let place = (story.region, story.step);
    assert!(pixels.iter().all(|pixel| (0..3).all(|channel| pixel[channel] >= DARKEST[channel])), "too dark: {place:?}");
    if story.region == "angaesup" {
        assert!(pixels.iter().all(|pixel| pixel[2] < 0xe8 || pixel[0] < 0xe8), "white in the forest: {place:?}");
    }
}

#[track_caller]
fn assert_within_caps(studio: &Studio, tally: Tally, story: &Story) {
    let (glows, rings) = studio.canvas.glows_and_rings();
    assert!(glows <= 24 && rings <= 16 && tally.embers <= 256 && tally.particles <= 600, "{glows}, {rings}, {tally:?}");
    assert!(story.is_peak() || tally.peak_lights == 0, "a peak's light in {:?}", story.step);
}

#[test]
fn each_region_has_its_own_colours_and_none_has_black() {
    let mut studio = Studio::new();
    let mut means: Vec<(String, Vec2, f32)> = Vec::new();
    for act in 0..8 {
        let mut take = studio.start(&[("act", &act.to_string())]);
        take.play(1500);
        let pixels = studio.frame(&mut take);
        assert_in_range(&pixels, take.story());
        let mean =
            |channel: usize| pixels.iter().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / pixels.len() as f32;
        let (name, chroma, level) =
            (take.story().region.to_string(), vec2(mean(0) - mean(1), mean(2) - mean(1)), mean(1));
        for (other, other_chroma, other_level) in &means {
            assert!(chroma.distance(*other_chroma) + (level - other_level).abs() > 12.0, "{name} looks like {other}");
        }
        means.push((name, chroma, level));
    }
}

#[test]
fn two_glows_equal_the_brighter_and_two_rings_add_up_to_the_clamp() {
    let (mut studio, middle) = (Studio::new(), CANVAS / 2.0);
    let (bright, faint) = (Color::hex(0xffe08a).faded(0.6), Color::hex(0xffe08a).faded(0.3));
    let one = studio.sketch(|brush| brush.glow(middle, 60.0, bright)).0;
    assert!(brightness(one[180 * WIDTH + 320]) > brightness(GREY.0) + 100);
    assert!(
        studio.sketch(|brush| [faint, bright, bright].into_iter().for_each(|color| brush.glow(middle, 60.0, color))).0
            == one
    );

    let mut rings = |count: u32| {
        let ring = |brush: &mut Brush<'_>| brush.ring(middle, Vec2::splat(80.0), 12.0, Color::WHITE.faded(0.2));
        studio.sketch(|brush| (0..count).for_each(|_| ring(brush))).0.into_iter().map(brightness).max().unwrap()
    };
    let (one, two, many) = (rings(1), rings(2), rings(12));
    assert!(two > one + 20, "{one}, {two}");
    assert!(many >= two && many <= one + 255 / 4, "{one}, {many}");
}

#[test]
fn no_amount_of_light_passes_the_caps_and_three_lights_wait_for_a_peak() {
    let mut studio = Studio::new();
    let (_, tally) = studio.sketch(|brush| {
        for index in 0..1000 {
            let at = vec2((index % 40 * 16) as f32, (index / 40 * 14) as f32);
            brush.glow(at, 9.0, Color::WHITE);
            brush.ring(at, Vec2::splat(9.0), 2.0, Color::WHITE);
            brush.ember(at, 0.0, 1.0);
            brush.speck(at, 1.0, Color::WHITE);
        }
    });
    assert_eq!((studio.canvas.glows_and_rings(), tally.embers, tally.particles), ((24, 16), 256, 600));
    for peak in [false, true] {
        let (pixels, tally) = studio.sketch(|brush| {
            brush.peak = peak;
            brush.pillar(vec2(100.0, 300.0), vec2(100.0, -50.0), 20.0, Color::WHITE);
            brush.bloom(vec2(300.0, 200.0), Color::WHITE);
            brush.backlit(vec2(500.0, 100.0), 1.0, &[Color::WHITE]);
        });
        assert_eq!((tally.peak_lights, pixels.iter().any(|&pixel| pixel != GREY.0)), (3 * u32::from(peak), peak));
    }
}

#[test]
fn primitives_and_registers_differ_in_a_still() {
    use Fx::*;
    let mut studio = Studio::new();
    let trio = [-40.0, 0.0, 40.0].map(|x| Subject {
        feet: vec2(320.0 + x, 250.0),
        chest: vec2(320.0 + x, 240.0),
        light: Color::hex(0xffe08a),
    });
    let primitives = [Ember, GoldRise, Pillar, HaloPulse, PraiseWave, WindStreak, Ascend, Bloom, Backlit, Flow];
    for family in [&primitives[..], &[R1, R2, R3, R4, R5, R6, R7, R8]] {
        let mut stills = vec![(None, studio.sketch(|_| {}).0)];
        for &fx in family {
            let (still, tally) = studio.sketch(|brush| registers::draw(brush, fx, 1.6, &trio));
            for (other, earlier) in &stills {
                assert!(difference(&still, earlier) > 100, "{fx:?} looks like {other:?}");
            }
            stills.push((Some(fx), still));
            match fx {
                R1 | R6 => assert_eq!(tally.particles, 0),
                R2 => assert!(tally.particles >= 8 * 3),
                R4 => assert_eq!(tally.peak_lights, 3),
                _ => {}
            }
        }
    }
}

#[test]
fn peaks_keep_their_caps_and_the_white_flash_comes_twice_and_slowly() {
    let mut studio = Studio::new();
    let (mut rises, mut lit) = (Vec::new(), 0);
    for peak in studio.peaks() {
        let mut take = studio.start(&[("scene", &peak)]);
        let (mut last, mut rising) = (0.0, 0);
        for beat in 0.. {
            take.play(4);
            let tally = studio.paint(&mut take);
            assert_within_caps(&studio, tally, take.story());
            lit += tally.peak_lights;
            assert!(tally.flash <= 0.35);
            if tally.flash > last {
                rising += 4;
            } else if rising > 0 {
                rises.push(std::mem::take(&mut rising));
            }
            last = tally.flash;
            if last > 0.3 {
                take.moment.gentle = true;
                assert_eq!(studio.paint(&mut take).flash, 0.0);
                take.moment.gentle = false;
            }
            if beat == 60 {
                assert_in_range(&studio.render(), take.story());
            }
            if take.story().scene().is_none_or(|scene| *scene != *peak) {
                break;
            }
        }
    }
    assert!(lit > 0 && rises.len() == 2 && rises.iter().all(|&ticks| ticks >= 30), "{rises:?}");
}

/// WCAG 2.3.1 on the frames of this many seconds: no field of a third by a third has over three flashes in a second.
fn assert_flash_safe(studio: &mut Studio, take: &mut Take, seconds: usize) {
    const RATE: usize = 12;
    let linear: Vec<f32> = (0..=255u8).map(|channel| (f32::from(channel) / 255.0).powf(2.2)).collect();
    let mut frames: Vec<Vec<f32>> = Vec::new();
    for _ in 0..seconds * RATE {
        take.play(60 / RATE as u32);
        let pixels = studio.frame(take);
        let sampled = (0..180).flat_map(|y| (0..320).map(move |x| y * 2 * WIDTH + x * 2));
        let colors: Vec<[f32; 3]> =
            sampled.map(|at| [0, 1, 2].map(|channel| linear[usize::from(pixels[at][channel])])).collect();
        // With so little saturated red on the screen, no red flash can fill a quarter of a field.
        let red = colors.iter().filter(|[red, green, blue]| red / (red + green + blue) >= 0.8).count();
        assert!(red < colors.len() / 50, "{red} red pixels in {:?}", take.story().step);
        frames.push(colors.iter().map(|[red, green, blue]| 0.2126 * red + 0.7152 * green + 0.0722 * blue).collect());
    }
    for (left, top) in (0..25).map(|field| (field % 5 * 53, field / 5 * 30)) {
        let field = || (top..top + 60).flat_map(move |y| (left..left + 106).map(move |x| y * 320 + x));
        let brightens =
            |pair: &[Vec<f32>]| field().filter(|&at| pair[1][at] - pair[0][at] >= 0.1).count() > 106 * 60 / 4;
        let flashes: Vec<bool> = frames.windows(2).map(brightens).collect();
        let onsets: Vec<bool> = flashes.windows(2).map(|pair| pair[1] && !pair[0]).collect();
        let most = onsets.windows(RATE).map(|second| second.iter().filter(|&&onset| onset).count()).max();
        assert!(most <= Some(3), "{most:?} flashes in a second at ({left}, {top}) in {:?}", take.story().step);
    }
}

#[test]
fn the_brightest_peak_does_not_strobe() {
    let mut studio = Studio::new();
    let mut take = studio.start(&[("scene", "a7_arrive")]);
    take.play(150);
    assert_flash_safe(&mut studio, &mut take, 4);
}

#[test]
fn nor_does_a_crowd_that_gathers_on_bright_paving() {
    let mut studio = Studio::new();
    let mut take = studio.start(&[("scene", "a7_bell")]);
    assert_flash_safe(&mut studio, &mut take, 3);
}

#[test]
#[ignore = "renders some 2,000 frames"]
fn no_peak_strobes() {
    let mut studio = Studio::new();
    for peak in studio.peaks() {
        let mut take = studio.start(&[("scene", &peak)]);
        assert_flash_safe(&mut studio, &mut take, if peak == "a5_bell" || peak == "a6_pillar" { 19 } else { 11 });
    }
}

#[test]
fn the_great_lion_is_whole_in_every_corner_of_the_map() {
    let mut studio = Studio::new();
    let mut take = studio.start(&[("step", "a4_fork")]);
    let story = take.state.slots[0].as_mut().unwrap();
    let lion = story.lions.iter().find(|lion| lion.size == Size::Great).unwrap().id;
    (story.active_lion, story.stage) = (Some(lion), eden_rules::story::Stage::Free);
    let (map, sprite) = (
        vec2(story.ground.width.into(), story.ground.height.into()),
        studio.assets.atlas.get(&format!("lion.{lion}.80")),
    );
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| corner * (map - 1.0) + 0.5) {
        let story = take.state.slots[0].as_mut().unwrap();
        story.player.at = corner;
        story.actors.iter_mut().find(|actor| actor.id == lion).unwrap().at = corner;
        (0..120).for_each(|_| take.tell(&[], true));
        studio.paint(&mut take);
        // It may face either way, and floats up to 7 pixels.
        let (paws, reach) =
            (standing(corner) - studio.canvas.corner(), sprite.origin.x.max(sprite.size.x - sprite.origin.x));
        let (low, high) =
            (paws - vec2(reach, sprite.origin.y + 7.0), paws + vec2(reach, sprite.size.y - sprite.origin.y));
        assert!(low.cmpge(Vec2::ZERO).all() && high.cmple(CANVAS).all(), "{low} to {high}");
    }
}

#[test]
fn every_sound_from_beyond_the_picture_has_a_twin_that_is_stronger_when_muted() {
    use eden_rules::script::Sound;
    let mut studio = Studio::new();
    let mut take = studio.start(&[("step", "a0_sit")]);
    take.play(200);
    for sound in [Sound::Heartbeat, Sound::Wind, Sound::Choir, Sound::Bell] {
        (0..400).for_each(|_| take.tell(&[], true));
        take.moment.muted = false;
        let before = studio.frame(&mut take);
        take.tell(&[Event::Sound(sound)], false);
        (0..60).for_each(|_| take.tell(&[], true));
        let (tally, rings, heard) = (studio.paint(&mut take), studio.canvas.glows_and_rings().1, studio.render());
        take.moment.muted = true;
        let muted = studio.frame(&mut take);
        assert!(difference(&before, &muted) > 200, "{sound:?} has no twin");
        match sound {
            Sound::Heartbeat => assert!(tally.embers > 0),
            Sound::Wind => assert!(difference(&heard, &muted) > 100),
            Sound::Choir => {
                assert!(studio.canvas.glows_and_rings().1 > rings && total_light(&muted) > total_light(&heard))
            }
            Sound::Bell => assert_eq!(studio.canvas.glows_and_rings().1, 1),
        }
    }
}

#[test]
#[ignore = "plays the whole story"]
fn the_whole_story_keeps_the_rules_of_light_and_asks_only_for_sounds_that_exist() {
    let mut studio = Studio::new();
    let mut take = studio.start(&[("act", "0")]);
    let mut step = None;
    while take.story().step.is_some() {
        take.play(45);
        let tally = studio.paint(&mut take);
        assert_within_caps(&studio, tally, take.story());
        if std::mem::replace(&mut step, take.story().step) != step {
            assert_in_range(&studio.render(), take.story());
        }
    }
    let scored = std::fs::read_to_string(format!("{CONTENT}/music/sounds.json")).unwrap();
    let unknown: Vec<_> = take.sounds.iter().filter(|id| !scored.contains(&format!("\"{id}\""))).collect();
    assert!(take.sounds.len() > 60 && unknown.is_empty(), "{unknown:?} of {}", take.sounds.len());
    assert_eq!(studio.assets.atlas.missing(), [] as [String; 0]);
}

#[test]
fn each_companion_brings_a_voice_that_the_music_has() {
    let studio = Studio::new();
    let score = studio.assets.score.as_ref().unwrap();
    for (step, companions) in [("a2_span", 8), ("a3_tea", 11), ("a4_stream", 14), ("a5_wall", 15), ("a7_park", 19)] {
        let (take, mut cues) = (studio.start(&[("step", step)]), Cues::default());
        take.world.conduct(&take.content, take.story(), &mut cues);
        let written = score.layers(&take.story().region);
        let sings = |cue: &&Cue| matches!(cue, Cue::Layer { name, on: true } if written.contains(&name.as_str()));
        assert_eq!(cues.list.iter().filter(sings).count(), companions, "{step}");
    }
}
