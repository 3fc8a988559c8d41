use egui::{Event, Key, Modifiers};
use madang_core::content::Source;
use madang_core::text::Language;
use madang_core::{Vec2, vec2};
use madang_stage::gpu::{Offscreen, Picture};
use madang_stage::ui::{self, Memory, Style, Theme, Ui, rect};
use madang_stage::{Assets, Button, Canvas, Color, Cues, Input, Layer, PadButton, PadState, Quad};

const RED: Color = Color::hex(0xff0000);
const SPRITES: &str = "color w #ffffff\ncolor g #ffffff glow\nsprite pair origin 0 0\nwg\n";

fn key(physical: Key, logical: Key, pressed: bool) -> Event {
    Event::Key { key: logical, physical_key: Some(physical), pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn after(input: &mut Input, events: &[Event]) -> Vec2 {
    input.begin_frame(events, &PadState::default(), 0.016);
    input.steering(false)
}

/// Draws one frame in a window of 1280×720.
fn frame(draw: impl Fn(&mut Ui<'_>)) -> (Picture, Memory) {
    let assets = Assets::load(&Source::new([("sprites/a.sprite".to_owned(), SPRITES.to_owned())])).unwrap();
    let (context, mut memory) = (egui::Context::default(), Memory::default());
    ui::install_fonts(&context);
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
    let mut output = context.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |root| {
        let theme = Theme { text: RED, dim: RED, accent: RED, ink: RED };
        draw(&mut Ui::new(
            root.ctx(),
            &assets,
            (Language::Korean, theme),
            &mut Input::default(),
            &mut Cues::default(),
            &mut memory,
        ));
    });
    let primitives = context.tessellate(std::mem::take(&mut output.shapes), 1.0);
    (Offscreen::new().unwrap().draw(&mut output.textures_delta, &primitives, [1280, 720]).unwrap(), memory)
}

/// The colour of a canvas pixel, which must fill its 2×2 window pixels exactly.
fn pixel(picture: &Picture, x: usize, y: usize) -> [u8; 3] {
    let [first, rest @ ..] =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| picture.rgba[(y * 2 + dy) * 1280 + x * 2 + dx]);
    assert_eq!(rest, [first; 3], "({x}, {y}) is blurred");
    [first[0], first[1], first[2]]
}

#[test]
fn keys_go_by_their_place_on_the_board() {
    // On AZERTY the key in W's place types Z.
    assert_eq!(after(&mut Input::default(), &[key(Key::W, Key::Z, true)]), vec2(0.0, -1.0));
    assert_eq!(after(&mut Input::default(), &[key(Key::Z, Key::W, true)]), Vec2::ZERO);
}

#[test]
fn a_tap_within_one_frame_counts_until_a_tick_has_seen_it() {
    let mut input = Input::default();
    assert_eq!(after(&mut input, &[key(Key::D, Key::D, true), key(Key::D, Key::D, false)]), Vec2::X);
    assert_eq!(after(&mut input, &[]), Vec2::X);
    input.forget_taps();
    assert_eq!(after(&mut input, &[]), Vec2::ZERO);
}

#[test]
fn presses_that_crowd_into_one_frame_are_taken_in_turn() {
    let mut input = Input::default();
    let taps = [Key::Escape, Key::Enter].map(|tapped| [true, false].map(|down| key(tapped, tapped, down)));
    after(&mut input, taps.as_flattened());
    assert!(input.pressed(Button::Back) && !input.pressed(Button::Confirm));
    after(&mut input, &[]);
    assert!(!input.pressed(Button::Back) && input.pressed(Button::Confirm));
}

#[test]
fn losing_focus_releases_held_keys() {
    let mut input = Input::default();
    after(&mut input, &[key(Key::A, Key::A, true)]);
    assert_eq!(after(&mut input, &[Event::WindowFocused(false)]), Vec2::ZERO);
    assert!(input.interrupted);
}

#[test]
fn a_held_key_is_pressed_once_and_a_resting_stick_is_still() {
    let mut input = Input::default();
    for is_first in [true, false] {
        after(&mut input, &[key(Key::Enter, Key::Enter, true)]);
        assert_eq!(input.pressed(Button::Confirm), is_first);
    }
    input.begin_frame(
        &[],
        &PadState { stick: vec2(0.1, 0.2), changes: vec![(PadButton::DPadUp, true)], ..PadState::default() },
        0.016,
    );
    assert_eq!((input.steering(false), input.steering(true)), (vec2(0.0, -1.0), Vec2::ZERO));
}

#[test]
fn darkness_spares_glowing_pixels_actors_sort_and_glows_never_add_up() {
    let (picture, _) = frame(|ui| {
        let mut canvas = Canvas::default();
        canvas.begin(vec2(320.0, 180.0), 1.0);
        (canvas.ambient, canvas.backdrop) = (Color::hex(0x808080), Color::hex(0));
        canvas.add(Layer::Ground, Quad::sprite(ui.sprite("pair"), vec2(10.0, 10.0)));
        canvas.add(Layer::Ground, Quad::sprite(ui.sprite("pair"), vec2(300.0, 300.0)));
        canvas.light(vec2(300.0, 300.0), 40.0, Color::WHITE);
        canvas.add(Layer::Actors, Quad::rectangle(vec2(50.0, 52.0), Vec2::splat(8.0), RED));
        canvas.add(Layer::Actors, Quad::rectangle(vec2(50.0, 50.0), Vec2::splat(8.0), Color::WHITE));
        canvas.glow(vec2(200.0, 100.0), 30.0, RED.faded(0.4));
        (0..50).for_each(|_| canvas.glow(vec2(400.0, 100.0), 30.0, RED.faded(0.4)));
        ui.world(&canvas);
    });
    assert_eq!([10, 11, 12].map(|x| pixel(&picture, x, 10)), [[128; 3], [255; 3], [0; 3]]);
    assert_eq!(pixel(&picture, 300, 300), [255; 3]);
    assert_eq!([50, 54].map(|y| pixel(&picture, 52, y)), [[255; 3], [255, 0, 0]]);
    assert!(pixel(&picture, 200, 100)[0] > 90);
    assert_eq!(pixel(&picture, 200, 100), pixel(&picture, 400, 100));
}

#[test]
fn text_is_crisp_and_korean_breaks_at_spaces() {
    let (picture, memory) = frame(|ui| {
        ui.text(rect(0.0, 0.0, 300.0, 16.0), "첫닭 Cockcrow 123", Style::of(RED));
        // Seven syllables fit a line, so breaking between syllables would take two lines, not three.
        ui.text(rect(0.0, 40.0, 90.0, 48.0), "도깨비불 저승사자 불가사리", Style::of(RED));
        ui.text(rect(0.0, 100.0, 90.0, 16.0), "도깨비불 저승사자", Style::of(RED));
    });
    let inked = (0..16 * 300)
        .map(|at| pixel(&picture, at % 300, at / 300))
        .filter(|&color| color != [0; 3])
        .collect::<Vec<_>>();
    assert!(inked.len() > 100 && inked.iter().all(|&color| color == [255, 0, 0]));
    assert_eq!(memory.labels[1].1.height(), 3.0 * 32.0);
    assert_eq!(memory.clipped, ["도깨비불 저승사자"]);
}

#[test]
fn text_fits_the_size_that_it_measures() {
    let text = "A report is in the folder that holds your saves, and so is a replay of the last minute.";
    let (_, memory) = frame(|ui| {
        for style in [Style::of(RED), Style::of(RED).centered(), Style::of(RED).right()] {
            for width in 80..420 {
                let size = ui.measure(text, style, width as f32);
                ui.text(rect(0.0, 400.0, size.x, size.y), text, style);
            }
        }
    });
    assert_eq!(memory.clipped.len(), 0);
}
