//! Turns the mouse, the keys and the pad into aiming, picking up and putting down.

use bagel_rules::{Command, Fit, Held, Refusal, Seen, State};
use madang_core::Vec2;
use madang_stage::ui::Ui;
use madang_stage::{Button, Device, Key};

use super::layout::{CHAMBER, Layout, OVEN, Target};
use crate::keys;
use crate::widgets::{on_screen, pointer};

const DOUBLE_CLICK_SECONDS: f32 = 0.4;
/// A press that moves less than this is a click.
const DRAG_PIXELS: f32 = 6.0;
/// Oven widths a second.
const AIM_SPEED: f32 = 0.6;

#[derive(Clone, Copy)]
enum Grip {
    Oven,
    Thing { target: Target, at: Vec2, dragged: bool },
}

#[derive(Default)]
pub struct Hand {
    /// What the mouse is over, or the arrows are on.
    pub cursor: Option<Target>,
    pub by_mouse: bool,
    pub by_touch: bool,
    /// Why the last try came to nothing, and where.
    pub balked: Option<(Target, Refusal)>,
    /// The seat of a guest who was asked for, and whose order several bagels fit.
    pub undecided: Option<u8>,
    pub has_quick_merged: bool,
    pub has_fetched: bool,
    grip: Option<Grip>,
    /// As a share of the oven's width, until a tick has seen it.
    pub aim: Option<f32>,
    oven_width: f32,
    /// The slot last clicked, and how long ago.
    last_click: Option<(u8, f32)>,
}

/// One frame's asking.
struct Turn<'a, 'ui> {
    seen: Seen<'a>,
    ui: &'a mut Ui<'ui>,
    commands: &'a mut Vec<Command>,
    /// As it will be once the commands so far are carried out.
    held: Option<u8>,
}

impl Turn<'_, '_> {
    fn has_bagel(&self, slot: u8) -> bool {
        self.seen.shop().rack.get(slot).is_some()
    }

    fn hold(&mut self, slot: Option<u8>) {
        if std::mem::replace(&mut self.held, slot) != slot {
            self.commands.push(Command::Hold(slot));
            self.ui.cues.sound(if slot.is_some() { "pick" } else { "place" });
        }
    }
}

/// The slots whose bagels are exactly this guest's order.
pub fn ordered(seen: Seen<'_>, seat: u8) -> Vec<u8> {
    let slots = seen.shop().rack.bagels().map(|(slot, _)| slot);
    slots.filter(|&slot| seen.quote(slot, seat).is_ok_and(|quote| quote.fit == Fit::Exact)).collect()
}

impl Hand {
    pub fn held(&self, state: &State, ui: &Ui<'_>) -> Held {
        let holds = |binding| f32::from(ui.input.holds(binding));
        let lean = holds(keys::AIM_RIGHT) - holds(keys::AIM_LEFT) + ui.input.right_stick().x;
        match self.aim {
            Some(share) => Held::aiming(share, 1.0),
            None if lean == 0.0 || self.oven_width == 0.0 => Held::default(),
            None => Held::aiming(state.shop.dropper.aim / self.oven_width + lean * AIM_SPEED / 60.0, 1.0),
        }
    }

    /// For a new shift.
    pub fn emptied(&self) -> Self {
        Self {
            by_mouse: self.by_mouse,
            by_touch: self.by_touch,
            has_quick_merged: self.has_quick_merged,
            has_fetched: self.has_fetched,
            ..Self::default()
        }
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self.grip, Some(Grip::Thing { dragged: true, .. }))
    }

    pub fn is_aiming(&self) -> bool {
        matches!(self.grip, Some(Grip::Oven))
    }

    pub fn work(&mut self, seen: Seen<'_>, ui: &mut Ui<'_>, commands: &mut Vec<Command>, seconds: f32) {
        (self.oven_width, self.by_touch) = (seen.content.oven.width, ui.input.by_touch());
        self.by_mouse |= ui.input.device == Device::Mouse;
        if !ui.enabled {
            return self.grip = None;
        }
        let aged = self.last_click.map(|(slot, age)| (slot, age + seconds));
        self.last_click = aged.filter(|&(_, age)| age < DOUBLE_CLICK_SECONDS);
        let (layout, mut turn) =
            (Layout::of(seen, self.by_touch), Turn { seen, ui, commands, held: seen.shop().rack.held });
        self.by_pointer(&layout, &mut turn);
        self.by_buttons(&layout, &mut turn);
    }

    fn by_pointer(&mut self, layout: &Layout, turn: &mut Turn<'_, '_>) {
        let Some(at) = pointer(turn.ui) else { return };
        let (under, pressed) = (layout.target_at(at), turn.ui.clicked(turn.ui.screen));
        let right_clicked = turn.ui.right_click().is_some();
        self.by_mouse |= turn.ui.input.mouse_moved();
        if self.by_mouse {
            // A finger that has lifted points at nothing.
            self.cursor = under.filter(|_| !self.by_touch || turn.ui.input.mouse_held());
        }
        match under {
            Some(Target::Slot(slot)) if right_clicked => self.quick_merge(slot, turn),
            _ if right_clicked => turn.hold(None),
            _ => {}
        }
        if pressed {
            // On a slow machine the mouse may have gone some way since the press.
            let target = layout.targets().find(|&target| turn.ui.clicked(on_screen(turn.ui, layout.place(target))));
            self.grip = match target.or(under.filter(|target| matches!(target, Target::Seat(_)))) {
                Some(target) => Some(Grip::Thing { target, at, dragged: false }),
                None if turn.ui.clicked(on_screen(turn.ui, OVEN)) => Some(Grip::Oven),
                None => None,
            };
            if self.grip.is_none() {
                turn.hold(None);
            }
        }
        match &mut self.grip {
            Some(Grip::Oven) => self.aim = Some((at.x - CHAMBER.corner.x) / CHAMBER.size.x),
            Some(Grip::Thing { target: Target::Slot(slot), at: from, dragged })
                if turn.has_bagel(*slot)
                    && (at.distance(*from) > DRAG_PIXELS || under != Some(Target::Slot(*slot))) =>
            {
                *dragged = true;
                turn.hold(Some(*slot));
            }
            _ => {}
        }
        match (self.grip.take_if(|_| !turn.ui.input.mouse_held()), turn.held, under) {
            (Some(Grip::Thing { dragged: true, .. }), Some(held), Some(target)) => self.put(held, target, turn),
            (Some(Grip::Thing { dragged: true, .. }), ..) => turn.hold(None),
            (Some(Grip::Thing { target, .. }), ..) => self.click(target, turn),
            _ => {}
        }
    }

    fn click(&mut self, target: Target, turn: &mut Turn<'_, '_>) {
        let last = self.last_click.take().map(|(slot, _)| slot);
        match (target, turn.held) {
            (Target::Slot(slot), Some(held)) if held == slot && last == Some(slot) => self.quick_merge(slot, turn),
            // A click on a bagel that cannot take the one in hand is a change of mind, not a swap.
            (Target::Slot(slot), held)
                if turn.has_bagel(slot)
                    && held.is_none_or(|held| held != slot && turn.seen.merge_quote(held, slot).is_err()) =>
            {
                turn.hold(Some(slot));
                self.last_click = Some((slot, 0.0));
            }
            (_, Some(held)) => self.put(held, target, turn),
            (Target::Seat(seat), None) => self.fetch(seat, turn),
            (_, None) => {}
        }
    }

    /// Which bagel a guest gets is the player's choice, so this picks one up only when no other is as exact.
    fn fetch(&mut self, seat: u8, turn: &mut Turn<'_, '_>) {
        match ordered(turn.seen, seat)[..] {
            [slot] => {
                self.has_fetched = true;
                turn.hold(Some(slot));
            }
            [_, _, ..] => self.undecided = Some(seat),
            [] if turn.seen.shop().guests().any(|guest| guest.0 == seat) => {
                self.ask(Err(Refusal::EmptySlot), Target::Seat(seat), turn);
            }
            [] => {}
        }
    }

    fn by_buttons(&mut self, layout: &Layout, turn: &mut Turn<'_, '_>) {
        let step = step(turn.ui);
        let [pick, quick, courier] = [keys::PICK, keys::QUICK_MERGE, keys::COURIER].map(|key| keys::hit(turn.ui, key));
        let seat = turn.ui.digit().map(|seat| seat as u8).filter(|&seat| seat < layout.seats);
        if step.is_some() || (self.cursor.is_none() && (pick || !self.by_mouse)) {
            let from = self.cursor.unwrap_or(Target::Slot(0));
            self.cursor = Some(step.map_or(from, |way| layout.neighbour(from, way)));
            self.by_mouse = false;
        }
        if step.is_some() {
            turn.ui.cues.sound("ui.move");
        }
        let under = match self.cursor {
            Some(Target::Slot(slot)) if turn.has_bagel(slot) => Some(slot),
            _ => None,
        };
        let handed = seat.map(Target::Seat).or(courier.then_some(Target::Courier));
        match (turn.held, self.cursor, turn.held.or(under), handed) {
            (_, _, Some(slot), Some(target)) => self.put(slot, target, turn),
            (_, _, Some(slot), _) if quick => self.quick_merge(under.unwrap_or(slot), turn),
            (Some(held), Some(target), ..) if pick => {
                self.put(held, target, turn);
                // Back to the rack, where the next bagel is.
                if !self.by_mouse && !matches!(target, Target::Slot(_)) {
                    self.cursor = Some(Target::Slot(held));
                }
            }
            (None, _, None, Some(Target::Seat(seat))) => self.fetch(seat, turn),
            (None, Some(Target::Seat(seat)), ..) if pick => self.fetch(seat, turn),
            (None, ..) if pick => turn.hold(under),
            _ if turn.ui.pressed(Button::Back) => turn.hold(None),
            _ => {}
        }
    }

    fn put(&mut self, held: u8, target: Target, turn: &mut Turn<'_, '_>) {
        let command = match target {
            Target::Slot(to) if to == held => return turn.hold(None),
            Target::Slot(to) => match turn.seen.merge_quote(held, to) {
                Ok(_) => Ok(Command::Merge { from: held, to }),
                Err(Refusal::TopTier) => {
                    self.balked = Some((target, Refusal::TopTier));
                    Ok(Command::Move { from: held, to })
                }
                Err(_) => Ok(Command::Move { from: held, to }),
            },
            Target::Seat(seat) => turn.seen.quote(held, seat).map(|_| Command::Serve { slot: held, seat }),
            Target::Courier => Ok(Command::Courier(held)),
        };
        self.ask(command, target, turn);
    }

    fn quick_merge(&mut self, slot: u8, turn: &mut Turn<'_, '_>) {
        let command = turn.seen.quick_pairs(slot).map(|_| Command::QuickMerge(slot));
        self.has_quick_merged |= command.is_ok();
        self.ask(command, Target::Slot(slot), turn);
    }

    /// Either way, the hand is empty afterwards.
    fn ask(&mut self, command: Result<Command, Refusal>, target: Target, turn: &mut Turn<'_, '_>) {
        turn.commands.extend(turn.held.take().map(|_| Command::Hold(None)));
        match command {
            Ok(command) => turn.commands.push(command),
            Err(refusal) => {
                self.balked = Some((target, refusal));
                turn.ui.cues.sound("ui.refuse");
            }
        }
    }
}

/// A step of the arrows, the d-pad or the left stick. The letters have other work here.
fn step(ui: &Ui<'_>) -> Option<Vec2> {
    const ARROWS: [(Key, Vec2); 4] = [
        (Key::ArrowLeft, Vec2::NEG_X),
        (Key::ArrowRight, Vec2::X),
        (Key::ArrowUp, Vec2::NEG_Y),
        (Key::ArrowDown, Vec2::Y),
    ];
    let input = &*ui.input;
    let lettered =
        [Key::W, Key::A, Key::S, Key::D].into_iter().any(|key| input.key_held(key) || input.key_pressed(key));
    let fresh = ARROWS.into_iter().find(|&(key, _)| input.key_pressed(key)).map(|(_, way)| way);
    fresh.or(input.focus_step().filter(|_| !lettered))
}
