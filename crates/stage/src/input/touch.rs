//! Fingers, as the pointer, a floating stick, on-screen keys and a pinch.

use egui::{Key, Pos2, Rect, TouchPhase};
use madang_core::{Vec2, vec2};

use super::{Device, Input, Switch};

/// In egui's points, like the next three: a finger that stays this near where it landed has not moved.
const SLOP: f32 = 10.0;
/// A smaller widget is still hit from within a square of this size.
pub const FINGER: f32 = 44.0;
pub const STICK_RADIUS: f32 = 36.0;
const DOUBLE_TAP_REACH: f32 = 24.0;
const LONG_PRESS_SECONDS: f32 = 0.45;
const DOUBLE_TAP_SECONDS: f32 = 0.35;
/// Two fingers that part or close by this factor are one turn of the wheel.
const PINCH_STEP: f32 = 1.25;

/// What the last frame drew for fingers, in egui's points.
#[derive(Debug, Default)]
pub(crate) struct Surface {
    pub widgets: Vec<Rect>,
    pub keys: Vec<(Rect, Key)>,
    pub stick: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// `snap` carries it into the widget that it just missed.
    Pointer {
        snap: egui::Vec2,
        may_steer: bool,
    },
    Stick,
    Key(Key),
    Pinch,
    /// It has done its job, or another finger has taken the pointer.
    Spent,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    role: Role,
    /// Where it landed; for a stick, the centre, which follows it.
    from: Pos2,
    at: Pos2,
    moved: bool,
    age: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    pub surface: Surface,
    /// The distance between two fingers at the last turn of the wheel.
    spread: f32,
    last_tap: Option<(Pos2, f32)>,
}

impl Fingers {
    pub fn any(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn lift_all(&mut self) {
        self.down.clear();
    }

    /// The stick's centre, and its lean of up to 1.
    pub fn stick(&self) -> Option<(Pos2, Vec2)> {
        let finger = self.down.iter().find(|finger| finger.role == Role::Stick)?;
        let lean = (finger.at - finger.from) / STICK_RADIUS;
        Some((finger.from, vec2(lean.x, lean.y)))
    }

    fn role_at(&self, at: Pos2) -> Role {
        let Surface { widgets, keys, stick } = &self.surface;
        let reach = |place: Rect| Rect::from_center_size(place.center(), place.size().max(egui::Vec2::splat(FINGER)));
        let targets =
            widgets.iter().map(|&place| (place, None)).chain(keys.iter().map(|&(place, key)| (place, Some(key))));
        // Of two that hold the point, the one drawn later is on top.
        let near = targets.rev().filter(|&(place, _)| reach(place).contains(at));
        match near.min_by(|a, b| a.0.distance_sq_to_pos(at).total_cmp(&b.0.distance_sq_to_pos(at))) {
            Some((_, Some(key))) => Role::Key(key),
            Some((place, None)) => Role::Pointer { snap: place.shrink(1.0).clamp(at) - at, may_steer: false },
            None => {
                let may_steer = stick.is_some_and(|area| area.contains(at)) && self.stick().is_none();
                Role::Pointer { snap: egui::Vec2::ZERO, may_steer }
            }
        }
    }
}

impl Input {
    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        (self.device, self.by_touch) = (Device::Mouse, true);
        let index = self.fingers.down.iter().position(|finger| finger.id == id);
        match (phase, index) {
            (TouchPhase::Start, None) => self.land(id, at),
            (TouchPhase::Move, Some(index)) => self.slide(index, at),
            (TouchPhase::End | TouchPhase::Cancel, Some(index)) => self.lift(index, phase == TouchPhase::End),
            _ => {}
        }
    }

    fn land(&mut self, id: u64, at: Pos2) {
        let mut role = self.fingers.role_at(at);
        let pinches = self.fingers.surface.stick.is_none();
        let pointing = self.fingers.down.iter_mut().find(|finger| matches!(finger.role, Role::Pointer { .. }));
        if let (Role::Pointer { .. }, Some(other)) = (role, pointing) {
            self.pointer_down = false;
            other.role = match other.role {
                Role::Pointer { may_steer: true, .. } => Role::Stick,
                _ if pinches => Role::Pinch,
                _ => Role::Spent,
            };
            if pinches {
                (role, self.fingers.spread) = (Role::Pinch, other.at.distance(at));
                self.pointer = Some(other.at.lerp(at, 0.5));
            }
        }
        match role {
            Role::Key(key) => self.switch(Switch::Key(key), true, Device::Mouse),
            Role::Pointer { snap, .. } => {
                (self.pointer, self.pointer_press) = (Some(at + snap), Some(at + snap));
                (self.pointer_down, self.pointer_moved) = (true, true);
            }
            _ => {}
        }
        self.fingers.down.push(Finger { id, role, from: at, at, moved: false, age: 0.0 });
    }

    fn slide(&mut self, index: usize, at: Pos2) {
        let finger = &mut self.fingers.down[index];
        finger.at = at;
        finger.moved |= finger.from.distance(at) > SLOP;
        match finger.role {
            Role::Pointer { may_steer: true, .. } if finger.moved => {
                (finger.role, self.pointer_down) = (Role::Stick, false)
            }
            Role::Pointer { .. } if finger.moved => (self.pointer, self.pointer_moved) = (Some(at), true),
            Role::Stick => {
                let lean = at - finger.from;
                finger.from = at - lean.normalized() * lean.length().min(STICK_RADIUS);
            }
            Role::Pinch => self.pinch(),
            _ => {}
        }
    }

    fn pinch(&mut self) {
        let mut pair = self.fingers.down.iter().filter(|finger| finger.role == Role::Pinch);
        let (Some(one), Some(other)) = (pair.next(), pair.next()) else { return };
        let spread = one.at.distance(other.at);
        let turn =
            i32::from(spread * PINCH_STEP < self.fingers.spread) - i32::from(spread > self.fingers.spread * PINCH_STEP);
        if turn != 0 {
            (self.wheel, self.fingers.spread) = (turn, spread);
        }
    }

    fn lift(&mut self, index: usize, on_purpose: bool) {
        let finger = self.fingers.down.remove(index);
        match finger.role {
            Role::Key(key) => self.switch(Switch::Key(key), false, Device::Mouse),
            Role::Pointer { .. } => {
                self.pointer_down = false;
                self.pointer_release = self.pointer.filter(|_| on_purpose);
                self.tap = self.pointer_release.filter(|_| !finger.moved);
                let earlier = std::mem::replace(&mut self.fingers.last_tap, self.tap.map(|at| (at, 0.0)));
                self.double_tap =
                    self.tap.zip(earlier).is_some_and(|(at, (first, _))| at.distance(first) < DOUBLE_TAP_REACH);
                self.fingers.last_tap.take_if(|_| self.double_tap);
            }
            _ => {}
        }
    }

    /// Comes after the frame's events, so that a slow frame does not make a tap long.
    pub(super) fn age_fingers(&mut self, seconds: f32) {
        self.fingers.last_tap.take_if(|(_, age)| {
            *age += seconds;
            *age > DOUBLE_TAP_SECONDS + seconds
        });
        for finger in &mut self.fingers.down {
            let was = finger.age;
            finger.age += seconds;
            let rests = matches!(finger.role, Role::Pointer { may_steer: false, .. }) && !finger.moved;
            if rests && self.long_presses && was > LONG_PRESS_SECONDS {
                (finger.role, self.pointer_down, self.secondary_press) = (Role::Spent, false, self.pointer);
            }
        }
    }
}
