//! Which widget the keys, the pad or the mouse have in hand. egui's own focus knows no pad.

use std::hash::{DefaultHasher, Hash, Hasher};

use madang_core::Vec2;

use super::{Rect, Ui};
use crate::Button;
use crate::input::{Hand, Nudge};

type Id = u64;

#[derive(Debug, Default)]
pub struct Focus {
    current: Option<Id>,
    /// What held the focus on earlier pages, so that going back finds it again.
    earlier: Vec<Id>,
    /// The widget on which the mouse went down.
    grabbed: Option<Id>,
    /// This frame's widgets.
    widgets: Vec<(Id, Rect)>,
    preferred: Option<Id>,
    /// A widget has used the sideways step for itself.
    nudge_taken: bool,
}

/// How the player is touching a widget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub focused: bool,
    pub hovered: bool,
    pub down: bool,
    /// Clicked or confirmed.
    pub activated: bool,
    pub clicked: bool,
}

const MOST_REMEMBERED: usize = 16;

impl Ui<'_> {
    /// Makes `place` a widget. `id` tells it from the others, and stays the same while it is shown.
    pub fn touch(&mut self, id: impl Hash, place: Rect) -> Touch {
        if !self.enabled {
            return Touch::default();
        }
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        let id = hasher.finish();
        let inside = |point: Option<egui::Pos2>| point.is_some_and(|point| place.contains(self.pixel(point)));
        let (hovered, pressed, released) =
            (inside(self.input.pointer), inside(self.input.pointer_press), inside(self.input.pointer_release));
        let points = self.points(place);
        self.memory.surface.widgets.push(points);
        let focus = &mut self.memory.focus;
        focus.widgets.push((id, place));
        if pressed {
            focus.grabbed = Some(id);
        }
        let requested = self.input.requested.filter(|request| request.0 == id);
        if (pressed || requested.is_some() || (hovered && self.input.pointer_moved))
            && focus.current.replace(id) != Some(id)
        {
            self.cues.sound("ui.move");
        }
        let (focused, grabbed) = (focus.current == Some(id), focus.grabbed == Some(id));
        let clicked = released && grabbed;
        let activated =
            clicked || requested.is_some_and(|request| request.1) || (focused && self.input.pressed(Button::Confirm));
        Touch { focused, hovered, down: grabbed && self.input.pointer_down, activated, clicked }
    }

    /// Like `clicked`, and a finger finds it from as far as it finds a widget.
    pub fn pressed_on(&mut self, place: Rect) -> bool {
        let points = self.points(place);
        self.memory.surface.widgets.extend(self.enabled.then_some(points));
        self.clicked(place)
    }

    /// Makes the last widget the one that a newly opened page starts on.
    pub fn prefer_last(&mut self) {
        let focus = &mut self.memory.focus;
        focus.preferred = focus.widgets.last().map(|&(id, _)| id).filter(|_| self.enabled).or(focus.preferred);
    }

    pub fn drop_focus(&mut self) {
        self.memory.focus.current = None;
    }

    /// The step left (-1) or right (1) in this frame, taken from the focus for a widget's own use.
    pub(super) fn take_sideways(&mut self) -> i32 {
        let step = self.input.nudge.map_or(0, |nudge| nudge.direction.x as i32);
        self.memory.focus.nudge_taken = step != 0;
        step
    }

    /// A press of the mouse on something that the keys and the pad reach by a button of their own.
    pub fn clicked(&self, place: Rect) -> bool {
        self.enabled && self.input.pointer_press.is_some_and(|point| place.contains(self.pixel(point)))
    }

    /// Where the right button went down in this frame.
    pub fn right_click(&self) -> Option<Vec2> {
        self.input.secondary_press.filter(|_| self.enabled).map(|point| self.pixel(point))
    }

    pub fn pointer(&self) -> Option<Vec2> {
        self.input.pointer.map(|point| self.pixel(point))
    }

    /// Where the mouse is held down, unless it went down on a widget.
    pub fn dragging(&self) -> Option<Vec2> {
        self.pointer().filter(|_| self.input.pointer_down && self.memory.focus.grabbed.is_none())
    }

    pub fn end_frame(&mut self) {
        let widgets = std::mem::take(&mut self.memory.focus.widgets);
        self.tell_reader(&widgets, self.memory.focus.current);
        self.input.fingers.surface = std::mem::take(&mut self.memory.surface);
        self.input.long_presses = std::mem::take(&mut self.memory.long_presses);
        if !widgets.is_empty() && !self.steering {
            self.input.unlatch_directions();
        }
        let focus = &mut self.memory.focus;
        let shown = |id: Id| widgets.iter().find(|widget| widget.0 == id).copied();
        let nudge = self
            .input
            .nudge
            .filter(|nudge| !(focus.nudge_taken || self.steering && self.input.keeps_steering(nudge.by)));
        if let Some(Nudge { by: by @ (Hand::Letters | Hand::Arrows), .. }) = nudge.filter(|_| widgets.is_empty()) {
            self.input.steering_keys = by;
        }
        match (focus.current.and_then(shown), nudge) {
            (Some((_, from)), Some(nudge)) => {
                if let Some(next) = neighbour(&widgets, from, nudge.direction) {
                    focus.current = Some(next);
                    self.cues.sound("ui.move");
                }
            }
            (Some(_), None) => {}
            (None, _) => {
                let left = focus.current;
                let back = focus.earlier.iter().rev().copied().find(|&id| shown(id).is_some());
                focus.current = focus.preferred.or(back).or(widgets.first().map(|widget| widget.0));
                focus.earlier.extend(left);
                focus.earlier.drain(..focus.earlier.len().saturating_sub(MOST_REMEMBERED));
            }
        }
        if !self.input.pointer_down {
            focus.grabbed = None;
        }
        (focus.preferred, focus.nudge_taken) = (None, false);
    }
}

/// The nearest widget that way; past the last, the farthest in line on the other side.
fn neighbour(widgets: &[(Id, Rect)], from: Rect, direction: Vec2) -> Option<Id> {
    let across = direction.perp().abs();
    let placed = widgets.iter().filter(|(_, place)| *place != from).map(|&(id, place)| {
        let offset = place.center() - from.center();
        let reach = (place.size + from.size) / 2.0;
        let ahead = offset.dot(direction);
        let past_edge = ahead >= reach.dot(direction.abs()) - 1.0;
        let aside = (offset.abs() - reach).dot(across);
        (id, past_edge, aside < 0.0, ahead + 3.0 * aside.max(0.0) + 0.05 * offset.abs().dot(across))
    });
    let nearest = |wrapping: bool| {
        let candidates =
            placed.clone().filter(|&(_, past_edge, in_line, _)| if wrapping { in_line } else { past_edge });
        candidates.min_by(|a, b| a.3.total_cmp(&b.3)).map(|candidate| candidate.0)
    };
    nearest(false).or_else(|| nearest(true))
}
