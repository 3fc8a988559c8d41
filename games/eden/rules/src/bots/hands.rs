//! Turns one move into presses: the walk there by eight directions or by a tap, the pick from the tray, the press.

use std::collections::VecDeque;

use madang_core::Action;

use crate::boards::boat::Call;
use crate::{Command, Dir, Eden, Held, Id, Move, Screen, Tile};

/// How near a tile's centre counts as on it.
const ON_TILE: f32 = 0.2;
/// A walk that passes no tile for this long is given up.
const STUCK_TICKS: u32 = 90;
/// The pause between presses of a key that steps through the tray.
const KEY_TICKS: u32 = 15;

pub struct Hands {
    pub aim: Move,
    taps: bool,
    region: Id,
    /// `None` until the way has been looked for.
    path: Option<VecDeque<Tile>>,
    stuck: u32,
    /// Ticks to wait before the next press.
    pause: u32,
    /// The presses of the tray key that may still be needed.
    cycles: u8,
    pub is_done: bool,
}

fn hold(x: i16, y: i16) -> Action<Eden> {
    Action::Hold(Held { x: 100 * x as i8, y: 100 * y as i8, run: false })
}

pub fn wait() -> Action<Eden> {
    hold(0, 0)
}

impl Hands {
    /// `thought` is the ticks spent, once there, before the press.
    pub fn new(aim: Move, screen: Screen<'_>, taps: bool, thought: u32) -> Self {
        Self { aim, taps, region: screen.region(), path: None, stuck: 0, pause: thought, cycles: 32, is_done: false }
    }

    pub fn act(&mut self, screen: Screen<'_>) -> Action<Eden> {
        if screen.region() != self.region || self.stuck > STUCK_TICKS {
            return self.finish(wait());
        }
        if let Some(step) =
            self.aim.place().filter(|_| !screen.is_afloat()).and_then(|(at, beside)| self.walk(screen, at, beside))
        {
            return step;
        }
        if self.pause > 0 {
            self.pause -= 1;
            return wait();
        }
        self.press(screen)
    }

    fn finish(&mut self, last: Action<Eden>) -> Action<Eden> {
        self.is_done = true;
        last
    }

    /// The next step of the walk; `None` once it is over.
    fn walk(&mut self, screen: Screen<'_>, to: Tile, beside: bool) -> Option<Action<Eden>> {
        let (ground, player) = (screen.ground(), screen.player());
        if self.path.is_none() {
            let path =
                ground.path(player.tile(), to, beside, false).or_else(|| ground.path(player.tile(), to, beside, true));
            let Some(path) = path else { return Some(self.finish(wait())) };
            // A tap walks as far as the last tile that offers nothing else.
            let end = path.iter().rposition(|&at| screen.offer_at(at).is_none()).filter(|&end| self.taps && end > 0);
            let settled = usize::from(path.len() == 1 && !player.moving);
            self.path = Some(path.iter().skip(end.unwrap_or(settled)).copied().collect());
            if let Some(end) = end {
                return Some(Action::Command(Command::Tap(path[end])));
            }
        }
        if screen.is_on_errand() {
            return Some(wait());
        }
        let path = self.path.as_mut()?;
        while path.front().is_some_and(|next| (next.centre() - player.at).abs().max_element() <= ON_TILE) {
            path.pop_front();
            self.stuck = 0;
        }
        let way = path.front()?.centre() - player.at;
        self.stuck += if way.length() > 3.0 { STUCK_TICKS } else { 1 };
        let key = |part: f32| if part.abs() > 0.09 { part.signum() as i16 } else { 0 };
        Some(hold(key(way.x), key(way.y)))
    }

    fn press(&mut self, screen: Screen<'_>) -> Action<Eden> {
        let player = screen.player();
        let facing = match self.aim {
            Move::Act { at, .. } if !self.taps => Some(Dir::of(at.centre() - player.tile().centre())),
            Move::Stay { facing, .. } => facing,
            _ => None,
        };
        if let Some((x, y)) = facing.filter(|&facing| facing != player.facing).map(Dir::offset) {
            self.stuck += 10;
            return hold(x, y);
        }
        let command = match self.aim {
            Move::Act { tool: Some(tool), .. } if tool != screen.tool() && self.cycles > 0 => {
                (self.cycles, self.pause) = (self.cycles - 1, KEY_TICKS);
                let place = screen.tray().iter().position(|&item| item == tool).filter(|_| self.taps);
                return Action::Command(place.map_or(Command::Cycle, |place| Command::Pick(place as u8)));
            }
            Move::Act { at, .. } if self.taps => Command::Tap(at),
            Move::Act { at, .. } if screen.focus().is_some_and(|offer| offer.at == at) => Command::Act,
            Move::Undo(_) => Command::Turn,
            Move::Hum { .. } | Move::Answer(_) if player.cooldown > 0 => return wait(),
            Move::Hum { note, .. } | Move::Answer(note) => Command::Hum(note),
            Move::Stay { .. } if !player.sitting => Command::Sit,
            Move::Call(_) if screen.is_mid_stroke() => return self.finish(wait()),
            Move::Call(call) if self.taps => Command::Tap(player.tile().shifted(0, 4 * (call as i16 - 1))),
            Move::Call(call) => return self.finish(hold(i16::from(call == Call::Both), call as i16 - 1)),
            Move::Act { .. } | Move::Stay { .. } | Move::Walk(_) | Move::Wait => return self.finish(wait()),
        };
        self.finish(Action::Command(command))
    }
}
