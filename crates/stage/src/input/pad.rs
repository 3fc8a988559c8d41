use gilrs::{Axis, EventType, GamepadId, Gilrs, ff};
use madang_core::{Vec2, vec2};

pub use gilrs::Button as PadButton;

/// What all pads together did since the last frame.
#[derive(Clone, Debug, Default)]
pub struct PadState {
    /// The left stick, y downward.
    pub stick: Vec2,
    pub right_stick: Vec2,
    /// Presses and releases, in order.
    pub changes: Vec<(PadButton, bool)>,
    /// A pad was unplugged, and will never release what it held.
    pub lost: bool,
}

impl PadState {
    pub fn is_in_use(&self) -> bool {
        !self.changes.is_empty() || self.stick.abs().max(self.right_stick.abs()).max_element() > super::STICK_DEAD_ZONE
    }
}

pub struct Gamepads {
    /// `None` where the system offers no pads at all.
    gilrs: Option<Gilrs>,
    last_used: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumbling: Option<ff::Effect>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), last_used: None, rumbling: None }
    }

    pub fn any(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }

    pub fn poll(&mut self) -> PadState {
        let mut state = PadState::default();
        let Some(gilrs) = &mut self.gilrs else { return state };
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(button, _) => {
                    self.last_used = Some(event.id);
                    state.changes.push((button, true));
                }
                EventType::ButtonReleased(button, _) => state.changes.push((button, false)),
                EventType::Disconnected => state.lost = true,
                _ => {}
            }
        }
        let farthest = |across: Axis, up: Axis| {
            let sticks = gilrs.gamepads().map(|(_, pad)| vec2(pad.value(across), -pad.value(up)));
            sticks.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default()
        };
        state.stick = farthest(Axis::LeftStickX, Axis::LeftStickY);
        state.right_stick = farthest(Axis::RightStickX, Axis::RightStickY);
        state
    }

    /// A short jolt of the pad in use, from 0 to 1. A pad with no motor ignores it.
    pub fn rumble(&mut self, strength: f32) {
        let (Some(gilrs), Some(pad)) = (&mut self.gilrs, self.last_used) else { return };
        let length = ff::Ticks::from_ms(150);
        let jolt = ff::BaseEffect {
            kind: ff::BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 },
            scheduling: ff::Replay { play_for: length, ..Default::default() },
            ..Default::default()
        };
        let effect =
            ff::EffectBuilder::new().add_effect(jolt).repeat(ff::Repeat::For(length)).gamepads(&[pad]).finish(gilrs);
        self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
    }
}
