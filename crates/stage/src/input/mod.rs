//! Keyboard, mouse, pad and fingers, reduced to what they mean.

mod binding;
mod pad;
mod raw;
mod remap;
mod touch;

use std::collections::VecDeque;

use egui::accesskit::{Action, ActionRequest};
use egui::{Event, Key, PointerButton, Pos2, TouchPhase};
use madang_core::{Vec2, vec2};

pub use binding::{Binding, Control, MENU_CONTROLS};
pub use pad::{Gamepads, PadButton, PadState};
pub use remap::Remap;
pub(crate) use touch::{FINGER, STICK_RADIUS, Surface};

const STICK_DEAD_ZONE: f32 = 0.3;
/// A stick must lean this far to move a menu's focus.
const STICK_NUDGE: f32 = 0.6;
const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Confirm,
    Back,
    Pause,
    /// A screen's second action, and its third.
    Second,
    Third,
    PreviousPage,
    NextPage,
    Fullscreen,
}

/// A key by its place on the board, so that neither a Korean IME nor AZERTY moves WASD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Key(Key),
    Pad(PadButton),
}

impl Button {
    pub const fn binding(self) -> Binding {
        let (keys, pad): (&[Key], _) = match self {
            Self::Confirm => (&[Key::Enter, Key::Space], Some(PadButton::South)),
            Self::Back => (&[Key::Escape, Key::Backspace], Some(PadButton::East)),
            Self::Pause => (&[Key::Escape, Key::P], Some(PadButton::Start)),
            Self::Second => (&[Key::R], Some(PadButton::West)),
            Self::Third => (&[Key::X], Some(PadButton::North)),
            Self::PreviousPage => (&[Key::Q], Some(PadButton::LeftTrigger)),
            Self::NextPage => (&[Key::E], Some(PadButton::RightTrigger)),
            Self::Fullscreen => (&[Key::F11], None),
        };
        Binding { keys, pad }
    }
}

/// Each direction's letter, arrow and d-pad button.
const DIRECTIONS: [(Vec2, Key, Key, PadButton); 4] = [
    (vec2(0.0, -1.0), Key::W, Key::ArrowUp, PadButton::DPadUp),
    (vec2(0.0, 1.0), Key::S, Key::ArrowDown, PadButton::DPadDown),
    (vec2(-1.0, 0.0), Key::A, Key::ArrowLeft, PadButton::DPadLeft),
    (vec2(1.0, 0.0), Key::D, Key::ArrowRight, PadButton::DPadRight),
];
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// One step of a menu's focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nudge {
    pub direction: Vec2,
    pub by: Hand,
}

/// What a direction is given with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Hand {
    #[default]
    Letters,
    Arrows,
    Dpad,
    Stick,
}

impl Switch {
    fn nudge(self) -> Option<Nudge> {
        DIRECTIONS.iter().find_map(|&(direction, letter, arrow, pad)| {
            let hands =
                [(Self::Key(letter), Hand::Letters), (Self::Key(arrow), Hand::Arrows), (Self::Pad(pad), Hand::Dpad)];
            hands.into_iter().find(|&(switch, _)| switch == self).map(|(_, by)| Nudge { direction, by })
        })
    }
}

#[derive(Debug, Default)]
pub struct Input {
    waiting: VecDeque<Event>,
    held: Vec<Switch>,
    /// In this frame.
    pressed: Vec<Switch>,
    /// Since the last tick, so that a tap between two ticks still moves.
    tapped: Vec<Switch>,
    stick: Vec2,
    right_stick: Vec2,
    /// The keys that last steered with no menu open.
    pub(crate) steering_keys: Hand,
    nudging: Option<(Nudge, f32)>,
    pub(crate) nudge: Option<Nudge>,
    /// In egui's points.
    pub(crate) pointer: Option<Pos2>,
    pub(crate) pointer_moved: bool,
    pub(crate) pointer_down: bool,
    /// Where the button went down, and up, in this frame.
    pub(crate) pointer_press: Option<Pos2>,
    pub(crate) pointer_release: Option<Pos2>,
    pub(crate) secondary_press: Option<Pos2>,
    shifted: bool,
    wheel: i32,
    /// A click, or a finger's brief touch, in this frame.
    pub(crate) tap: Option<Pos2>,
    pub(crate) double_tap: bool,
    pub(crate) fingers: touch::Fingers,
    pub(crate) long_presses: bool,
    by_touch: bool,
    /// The widget that a screen reader asks for in this frame, and whether it clicks.
    pub(crate) requested: Option<(u64, bool)>,
    remap: Remap,
    /// What went down in this frame, before the remap.
    pub physical: Option<Switch>,
    /// The player's setting: one press holds a direction or a `sustains` action down, and the next lets it go.
    pub toggles: bool,
    latched: Vec<Switch>,
    pub device: Device,
    /// The window lost the keyboard, or a pad was unplugged, in this frame.
    pub interrupted: bool,
}

impl Input {
    pub fn begin_frame(&mut self, events: &[Event], pad: &PadState, seconds: f32) {
        self.pressed.clear();
        (self.nudge, self.pointer_press, self.pointer_release) = (None, None, None);
        (self.pointer_moved, self.interrupted) = (false, false);
        (self.secondary_press, self.tap, self.double_tap) = (None, None, false);
        (self.physical, self.requested) = (None, None);
        let turns = events.iter().map(|event| if let Event::MouseWheel { delta, .. } = event { delta.y } else { 0.0 });
        let turn: f32 = turns.sum();
        self.wheel = i32::from(turn < 0.0) - i32::from(turn > 0.0);
        // The system makes a mouse of the first finger; we make our own.
        let touched = self.fingers.any() || events.iter().any(|event| matches!(event, Event::Touch { .. }));
        let is_ours = |event: &&Event| {
            use Event::*;
            match event {
                PointerMoved(_) | PointerButton { .. } | PointerGone => !touched,
                Key { repeat, .. } => !repeat,
                _ => matches!(event, Touch { .. } | WindowFocused(_) | AccessKitActionRequest(_)),
            }
        };
        self.waiting.extend(events.iter().filter(is_ours).cloned());
        while self.waiting.front().is_some_and(|event| !self.must_wait(event)) {
            self.waiting.pop_front().inspect(|event| self.take(event));
        }
        self.age_fingers(seconds);
        for &(button, down) in &pad.changes {
            self.switch_physical(Switch::Pad(button), down, Device::Pad);
        }
        if pad.stick.length() > STICK_NUDGE && self.stick.length() <= STICK_NUDGE {
            self.device = Device::Pad;
        }
        (self.stick, self.right_stick) = (pad.stick, pad.right_stick);
        if pad.lost && self.device == Device::Pad {
            self.interrupt();
        }
        self.repeat_nudge(seconds);
    }

    /// A menu acts on one press a frame, so on a slow machine the next waits its turn. Two directions may come together.
    fn must_wait(&self, event: &Event) -> bool {
        match *event {
            Event::Key { key, physical_key, pressed: true, .. } => {
                let key = self.remap.meaning(Switch::Key(physical_key.unwrap_or(key)));
                if key.nudge().is_some() { self.pressed.contains(&key) } else { !self.pressed.is_empty() }
            }
            Event::PointerButton { pressed: true, .. } | Event::Touch { phase: TouchPhase::Start, .. } => {
                self.pointer_release.is_some()
            }
            _ => false,
        }
    }

    fn take(&mut self, event: &Event) {
        match *event {
            Event::Key { key, physical_key, pressed, modifiers, .. } => {
                self.shifted = if pressed { modifiers.shift } else { self.shifted };
                self.switch_physical(Switch::Key(physical_key.unwrap_or(key)), pressed, Device::Keyboard);
            }
            Event::PointerMoved(at) => {
                // The first report tells where the mouse lies, not that a hand is on it.
                self.pointer_moved = self.pointer.is_some_and(|before| before != at);
                self.pointer = Some(at);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                (self.pointer, self.pointer_down, self.device) = (Some(pos), pressed, Device::Mouse);
                *(if pressed { &mut self.pointer_press } else { &mut self.pointer_release }) = Some(pos);
                (self.tap, self.by_touch) = (self.pointer_press, false);
            }
            Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } => {
                (self.pointer, self.secondary_press, self.device) = (Some(pos), Some(pos), Device::Mouse);
            }
            Event::Touch { id, phase, pos, .. } => self.touch(id.0, phase, pos),
            Event::AccessKitActionRequest(ActionRequest {
                action: action @ (Action::Click | Action::Focus),
                target_node,
                ..
            }) => {
                self.requested = Some((target_node.0, action == Action::Click));
            }
            Event::PointerGone if !self.pointer_down => self.pointer = None,
            Event::WindowFocused(false) => self.interrupt(),
            _ => {}
        }
    }

    fn switch_physical(&mut self, switch: Switch, down: bool, device: Device) {
        if down {
            (self.physical, self.by_touch) = (Some(switch), false);
        }
        self.switch(self.remap.meaning(switch), down, device);
    }

    /// Changes the remap. A key that is down now would be let go under its new meaning, so all are let go first.
    pub fn set_remap(&mut self, remap: Remap) {
        if remap.stored() != self.remap.stored() {
            self.held.clear();
            self.remap = remap;
        }
    }

    /// Keeps this frame's presses from everything that has not yet read them.
    pub fn swallow(&mut self) {
        self.pressed.clear();
        self.held.clear();
        (self.nudge, self.nudging) = (None, None);
    }

    fn latch(&mut self, switch: Switch) {
        let way = |switch: Switch| switch.nudge().map(|nudge| nudge.direction);
        let was_latched = self.latched.contains(&switch);
        self.latched.retain(|&other| other != switch && way(other).is_none_or(|other| Some(-other) != way(switch)));
        self.latched.extend((self.toggles && !was_latched).then_some(switch));
    }

    /// Directions that moved a menu's focus are not meant for the game.
    pub(crate) fn unlatch_directions(&mut self) {
        self.latched.retain(|switch| switch.nudge().is_none());
    }

    fn switch(&mut self, switch: Switch, down: bool, device: Device) {
        if !down {
            self.held.retain(|&held| held != switch);
        } else if !self.held.contains(&switch) {
            [&mut self.held, &mut self.pressed, &mut self.tapped].into_iter().for_each(|list| list.push(switch));
            self.device = device;
            self.latch(switch);
        }
    }

    /// The releases will go to another window, so nothing may stay held.
    fn interrupt(&mut self) {
        self.held.clear();
        self.tapped.clear();
        self.latched.clear();
        self.fingers.lift_all();
        (self.pointer_down, self.interrupted) = (false, true);
    }

    fn repeat_nudge(&mut self, seconds: f32) {
        let among = |switches: &[Switch]| switches.iter().rev().find_map(|switch| switch.nudge());
        let leaning = DIRECTIONS.iter().find(|(direction, ..)| direction.dot(self.stick) > STICK_NUDGE);
        let fresh = among(&self.pressed);
        let now = fresh.or(among(&self.held)).or(leaning.map(|&(direction, ..)| Nudge { direction, by: Hand::Stick }));
        self.nudging = now.map(|nudge| {
            let (wait, again) = match self.nudging {
                Some((before, wait)) if before == nudge && fresh.is_none() => (wait - seconds, REPEAT_EVERY),
                _ => (0.0, REPEAT_AFTER),
            };
            self.nudge = (wait <= 0.0).then_some(nudge);
            (nudge, if wait <= 0.0 { again } else { wait })
        });
    }

    /// Called once a tick has read the input, or while nothing ticks.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub fn pressed(&self, button: Button) -> bool {
        self.hit(button.binding())
    }

    /// The digit key pressed in this frame, with 1 as 0.
    pub fn digit(&self) -> Option<usize> {
        DIGITS.iter().position(|&key| self.pressed.contains(&Switch::Key(key)))
    }

    /// Under a menu that is open over a running game, these go on steering and the others move the focus.
    pub(crate) fn keeps_steering(&self, hand: Hand) -> bool {
        hand == Hand::Stick || hand == self.steering_keys
    }

    /// Where the keys or the stick point, of any length; zero for nowhere.
    pub fn steering(&self, under_menu: bool) -> Vec2 {
        let down = if self.toggles { &self.latched } else { &self.held }
            .iter()
            .chain(&self.tapped)
            .filter_map(|switch| switch.nudge());
        let down = down.filter(|nudge| !under_menu || self.keeps_steering(nudge.by));
        let pointing = DIRECTIONS.iter().map(|it| it.0).filter(|&way| down.clone().any(|nudge| nudge.direction == way));
        let stick = self.fingers.stick().map_or(self.stick, |(_, lean)| lean);
        match pointing.sum() {
            Vec2::ZERO if stick.length() > STICK_DEAD_ZONE => stick,
            keys => keys,
        }
    }
}
