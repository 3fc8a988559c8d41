//! The bakery during a shift.

mod guests;
mod hand;
mod hud;
mod layout;
mod motions;
mod notices;
mod oven;
mod rack;
mod reactions;
mod room;
mod sounds;
mod teach;
mod upgrades;

use bagel_rules::content::TICK;
use bagel_rules::{Event, Held, Refusal, Seen, State};
use madang_core::{Settings, Vec2, vec2};
use madang_stage::ui::{Rect, Ui};
use madang_stage::{CANVAS, Canvas, Color, Cues, Layer, Quad, Sprite};

use self::hand::Hand;
use self::layout::WINDOW;
pub use self::layout::{Layout, Target};
use self::motions::Motions;
use crate::art::Art;
use crate::effects::{Clearing, Effects, Says, Size};
use crate::palette::{CREAM, GOLD, INK, ROSE};
use crate::{Frame, Look, widgets};

#[derive(Default)]
pub struct Shift {
    pub effects: Effects,
    pub hand: Hand,
    motions: Motions,
}

/// What the parts of the picture share.
struct Scene<'a> {
    look: &'a Look<'a>,
    layout: Layout,
    hand: &'a Hand,
    motions: &'a Motions,
    /// For idle animation.
    seconds: f32,
    between_ticks: f32,
    /// The player's setting, from 0 to 1.
    flash: f32,
}

impl Scene<'_> {
    /// The bagel whose payouts are on show: the one in hand, or else the one that a click would pick up.
    fn offered(&self) -> Option<u8> {
        let rack = &self.look.state.shop.rack;
        match self.hand.cursor {
            Some(Target::Slot(slot)) if rack.held.is_none() && rack.get(slot).is_some() => Some(slot),
            Some(Target::Seat(seat)) if rack.held.is_none() => match hand::ordered(self.look.seen, seat)[..] {
                [only] => Some(only),
                _ => None,
            },
            _ => rack.held,
        }
    }
}

fn put(canvas: &mut Canvas, layer: Layer, sprite: Sprite, at: Vec2) {
    canvas.add(layer, Quad::sprite(sprite, at));
}

impl Shift {
    pub fn open(&mut self) {
        *self = Self { hand: self.hand.emptied(), ..Self::default() };
    }

    pub fn held(&self, state: &State, ui: &Ui<'_>) -> Held {
        self.hand.held(state, ui)
    }

    pub fn tick(&mut self, seen: Seen<'_>, state: &State, art: &Art, cues: &mut Cues) {
        if !self.hand.is_aiming() {
            self.hand.aim = None;
        }
        self.effects.advance(TICK as f32);
        upgrades::tick(seen, state, art, &Layout::of(seen, self.hand.by_touch), &mut self.effects, cues);
        sounds::count_down(seen, self.motions.seconds_left, cues);
        self.motions.tick(seen);
        self.cheer_a_record(state, cues);
    }

    /// At the sale that passes the best day on this planet. The first day on one would beat any earlier planet's at once.
    fn cheer_a_record(&mut self, state: &State, cues: &mut Cues) {
        let days = state.record.shifts.iter().filter(|day| day.planet == state.profile.planet);
        let (best, takings) = (days.map(|day| day.coins).max(), state.receipt.tally.coins());
        let before = self.motions.takings.replace(takings);
        if before.zip(best).is_some_and(|(before, best)| (before..takings).contains(&best)) {
            let at = WINDOW.corner + vec2(WINDOW.size.x / 2.0, 34.0);
            self.effects.popups.add(at, Says::Word("receipt-record"), GOLD, Size::Large);
            self.effects.burst(at, 40, 170.0, &[GOLD, ROSE, CREAM]);
            cues.sound("perfect");
        }
    }

    pub fn react(&mut self, seen: Seen<'_>, art: &Art, event: &Event, cues: &mut Cues) {
        let layout = Layout::of(seen, self.hand.by_touch);
        sounds::voice(seen, event, cues);
        self.motions.note(seen, art, &layout, event);
        reactions::Reaction { seen, art, layout, effects: &mut self.effects, by_mouse: self.hand.by_mouse }.to(event);
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let (layout, on_top) = (Layout::of(look.seen, frame.ui.input.by_touch()), frame.ui.enabled);
        let is_open = look.state.phase.is_shift();
        frame.ui.enabled &= is_open;
        self.hand.work(look.seen, frame.ui, &mut frame.wishes.commands, frame.seconds);
        self.tell_refusal(&layout);
        if !is_open {
            self.effects.advance(frame.seconds);
        }

        let scene = Scene {
            look,
            layout,
            hand: &self.hand,
            motions: &self.motions,
            seconds: frame.ui.seconds(),
            between_ticks: if frame.paused { 1.0 } else { frame.between_ticks },
            flash: Settings::share(frame.settings.flash),
        };
        let (canvas, ui) = (&mut *frame.canvas, &mut *frame.ui);
        canvas.begin(CANVAS / 2.0 + self.effects.jolt(Settings::share(frame.settings.shake)), 1.0);
        canvas.backdrop = INK;
        room::draw(&scene, canvas, ui);
        oven::draw(&scene, canvas, ui);
        rack::draw(&scene, canvas, ui);
        guests::draw(&scene, canvas, ui);
        self.effects.draw(canvas, scene.flash);
        let mut clearing = Clearing::default();
        let labels = oven::labels(&scene, ui, &mut clearing);
        let large = self.effects.popups.lay_out(&look.words, ui, &mut clearing);
        self.effects.popups.draw(canvas, &look.art.figures, &look.words, ui, clearing);
        if frame.hitboxes {
            oven::hitboxes(&scene, canvas);
        }
        ui.world(canvas);

        guests::write(&scene, ui);
        hud::draw(&scene, ui, frame.wishes);
        if is_open && !frame.paused {
            labels.iter().chain(&large).for_each(|label| label.write(canvas, ui));
            notices::write(&scene, ui);
            rack::write(&scene, ui);
            hud::announce(&scene, ui);
            teach::draw(&scene, ui);
        }
        let carried = look.state.shop.rack.held.and_then(|slot| look.state.shop.rack.get(slot));
        if let (Some(bagel), Some(at)) = (carried, rack::carried_at(&scene, ui)) {
            let sprite = look.art.bagel(bagel);
            let place = Rect::around(at, sprite.size);
            ui.stretch(sprite, widgets::on_screen(ui, place.moved(2.0, 4.0)), INK.faded(0.4));
            ui.stretch(sprite, widgets::on_screen(ui, place), Color::WHITE);
        }
        ui.enabled = on_top;
    }

    fn tell_refusal(&mut self, layout: &Layout) {
        let (target, key) = match self.hand.balked.take() {
            Some((target, Refusal::TierTooLow)) => (target, "refused-small"),
            Some((target, Refusal::TopTier)) => (target, "refused-top"),
            Some((target, Refusal::NoPartner)) => (target, "refused-alone"),
            Some((target @ Target::Seat(_), Refusal::EmptySlot)) => (target, "refused-none"),
            _ => match self.hand.undecided.take() {
                Some(seat) => (Target::Seat(seat), "refused-several"),
                None => return,
            },
        };
        // A guest's answer is written over the guest, and leaves the slip to be read.
        let at = if let Target::Slot(slot) = target { layout.slot(slot) } else { layout.feet(target) };
        self.effects.popups.add(at - vec2(0.0, 8.0), Says::Word(key), ROSE, Size::Medium);
    }
}
