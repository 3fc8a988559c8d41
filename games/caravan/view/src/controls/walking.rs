//! Steps, from keys, the d-pad and the stick; and the same for menus.

use madang_core::{Vec2, vec2};
use madang_stage::ui::Ui;
use madang_stage::{Input, Key, PadButton};

/// A step on the grid, y downward.
pub type Way = (i32, i32);

/// How long an arrow waits for a second one, to make a diagonal.
const CHORD_SECONDS: f32 = 0.045;
const REPEAT_AFTER: f32 = 0.25;
const REPEAT_EVERY: f32 = 0.09;
const STICK_LEAN: f32 = 0.5;

pub(super) const STEP_KEYS: [(Way, &[Key]); 8] = [
    ((-1, 0), &[Key::H, Key::Num4]),
    ((1, 0), &[Key::L, Key::Num6]),
    ((0, -1), &[Key::K, Key::Num8]),
    ((0, 1), &[Key::J, Key::Num2]),
    ((-1, -1), &[Key::Y, Key::Num7, Key::Home]),
    ((1, -1), &[Key::U, Key::Num9, Key::PageUp]),
    ((-1, 1), &[Key::B, Key::Num1, Key::End]),
    ((1, 1), &[Key::N, Key::Num3, Key::PageDown]),
];
const ARROWS: [(Way, Key, PadButton); 4] = [
    ((-1, 0), Key::ArrowLeft, PadButton::DPadLeft),
    ((1, 0), Key::ArrowRight, PadButton::DPadRight),
    ((0, -1), Key::ArrowUp, PadButton::DPadUp),
    ((0, 1), Key::ArrowDown, PadButton::DPadDown),
];

fn step_key(down: impl Fn(Key) -> bool) -> Option<Way> {
    STEP_KEYS.iter().find(|(_, keys)| keys.iter().any(|&key| down(key))).map(|&(way, _)| way)
}

fn arrows(down: impl Fn(Key, PadButton) -> bool) -> Option<Way> {
    let ways = ARROWS.iter().filter(|&&(_, key, button)| down(key, button));
    Some(ways.fold((0, 0), |sum, (way, ..)| (sum.0 + way.0, sum.1 + way.1))).filter(|&way| way != (0, 0))
}

/// The one of the eight ways that the stick leans.
pub fn stick_way(input: &Input) -> Option<Way> {
    let eighth = std::f32::consts::FRAC_PI_4;
    let way = Vec2::from_angle((input.stick().to_angle() / eighth).round() * eighth).round();
    (input.stick().length() > STICK_LEAN).then_some((way.x as i32, way.y as i32))
}

#[derive(Clone, Copy)]
pub struct Step {
    pub way: Way,
    /// It comes from a key that is being held, not from a fresh press.
    pub repeated: bool,
}

/// Turns presses and holds into steps.
#[derive(Default)]
pub struct Walker {
    /// An arrow that may yet become half of a diagonal, and how long it has waited.
    chord: Option<(Way, f32)>,
    /// Seconds until a held key steps again; `None` until the next fresh press.
    repeat: Option<f32>,
    leaning: Option<Way>,
}

impl Walker {
    /// A cursor follows the stick by itself; the employer steps where it leans only on A.
    pub fn step(&mut self, ui: &Ui<'_>, seconds: f32, cursor: bool) -> Option<Step> {
        let input = &*ui.input;
        if !ui.enabled {
            return None;
        }
        let stick = stick_way(input);
        let newly_leaning = std::mem::replace(&mut self.leaning, stick).is_none();
        let held_arrows = arrows(|key, button| input.key_held(key) || input.pad_held(button));
        let mut fresh = step_key(|key| input.key_pressed(key))
            .or(stick.filter(|_| if cursor { newly_leaning } else { input.pad_pressed(PadButton::South) }));
        if let Some(way) = arrows(|key, button| input.key_pressed(key) || input.pad_pressed(button)) {
            self.chord = Some((held_arrows.unwrap_or(way), 0.0));
        }
        if let Some((way, waited)) = &mut self.chord {
            *waited += seconds;
            if *waited < CHORD_SECONDS && (way.0 == 0 || way.1 == 0) && held_arrows.is_some() {
                return None;
            }
            fresh = self.chord.take().map(|(way, _)| way);
        }
        if let Some(way) = fresh {
            self.repeat = Some(REPEAT_AFTER);
            return Some(Step { way, repeated: false });
        }
        let held = step_key(|key| input.key_held(key))
            .or(held_arrows)
            .or(stick.filter(|_| cursor || input.pad_held(PadButton::South)));
        self.repeat = self.repeat.filter(|_| held.is_some()).map(|wait| wait - seconds);
        self.repeat.filter(|&wait| wait <= 0.0)?;
        self.repeat = Some(REPEAT_EVERY);
        held.map(|way| Step { way, repeated: true })
    }

    /// A held key does nothing more until it is pressed again.
    pub fn halt(&mut self) {
        self.repeat = None;
    }
}

/// Menus move by vi keys and the numpad too, and not by WASD, whose letters are shortcuts here.
pub fn steer_menus(ui: &mut Ui<'_>) {
    let input = &mut *ui.input;
    let by_letter = [Key::W, Key::A, Key::S, Key::D].iter().any(|&key| input.key_held(key) || input.key_pressed(key));
    let straight = step_key(|key| input.key_pressed(key)).filter(|way| way.0 == 0 || way.1 == 0);
    let step = straight.map(|way| vec2(way.0 as f32, way.1 as f32)).or(input.focus_step().filter(|_| !by_letter));
    input.set_focus_step(step);
}
