//! Damage numbers, in the source's five styles. Hits on one enemy add up for a moment, and only so many show.

use madang_core::{Vec2, vec2};
use madang_stage::motion::ease_out;
use madang_stage::ui::Ui;
use madang_stage::{Canvas, Color};

use crate::palette::{self, GOLD, HEALING, INK, POISON};

const MOST_NUMBERS: usize = 60;
/// From here on, only criticals, soul skills and healing find room.
const CROWDED: usize = 22;
/// What one number covers, in canvas pixels.
const ROOM: Vec2 = vec2(26.0, 15.0);
const MERGE_SECONDS: f32 = 0.25;
const SECONDS: f32 = 0.55;
/// The source's sizes are screen pixels at 1080p: three to a UI pixel, in a font of 8.
const PIXELS_PER_SCALE: f32 = 24.0;
/// No number's middle comes nearer the player than this, in UI pixels.
const CLEARING: Vec2 = vec2(40.0, 32.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Normal,
    Crit,
    Heal,
    Dot,
    Soul(Color),
}

impl Kind {
    /// Its colour, and its height in pixels at 1080p.
    fn style(self) -> (Color, f32) {
        match self {
            Self::Normal => (Color::WHITE, 32.0),
            Self::Crit => (GOLD, 48.0),
            Self::Heal => (HEALING, 24.0),
            Self::Dot => (POISON, 24.0),
            Self::Soul(color) => (color, 36.0),
        }
    }

    fn is_common(self) -> bool {
        matches!(self, Self::Normal | Self::Dot)
    }
}

/// The player's option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    All,
    Notable,
    None,
}

#[derive(Debug)]
struct Number {
    /// The enemy's uid; 0 for the player.
    owner: u32,
    kind: Kind,
    at: Vec2,
    amount: f32,
    age: f32,
}

#[derive(Debug, Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn add(&mut self, owner: u32, kind: Kind, at: Vec2, amount: f32) {
        let count = self.0.len();
        // Two numbers on one spot cannot be read.
        let covered = self.0.iter().any(|other| ((other.at - at).abs() / ROOM).max_element() < 1.0);
        match self.0.iter_mut().find(|number| number.owner == owner && number.age < MERGE_SECONDS) {
            Some(number) => {
                number.amount += amount;
                if kind.style().1 > number.kind.style().1 {
                    number.kind = kind;
                }
            }
            None if count >= if kind.is_common() { CROWDED } else { MOST_NUMBERS } => {}
            None if covered && !matches!(kind, Kind::Heal | Kind::Soul(_)) => {}
            None => self.0.push(Number { owner, kind, at, amount, age: 0.0 }),
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|number| {
            number.age += seconds;
            number.age < SECONDS
        });
    }

    pub fn draw(&self, ui: &Ui<'_>, canvas: &Canvas, shown: Shown, shake: f32) {
        let wanted = |number: &&Number| shown == Shown::All || (shown == Shown::Notable && !number.kind.is_common());
        for number in self.0.iter().filter(wanted).filter(|number| number.amount >= 0.5) {
            let share = number.age / SECONDS;
            let rise = if number.kind == Kind::Heal { 26.0 * share } else { 12.0 * ease_out(share) };
            let mut at = ui.from_world(canvas, number.at) - vec2(0.0, 14.0 + rise);
            if number.kind == Kind::Crit {
                at += Vec2::from_angle(number.age * 90.0) * 2.0 * (1.0 - share) * shake;
            }
            if number.owner != 0 {
                at = ui.screen.center() + kept_clear(at - ui.screen.center());
            }
            let strength = ((1.0 - share) * 4.0).min(1.0);
            let (color, height) = number.kind.style();
            let style = palette::over_world(color).digits().scaled(height / PIXELS_PER_SCALE).faded(strength);
            let text = format!("{}{:.0}", if number.kind == Kind::Heal { "+" } else { "" }, number.amount);
            match number.kind {
                Kind::Soul(color) => ui.floating_text(at, &text, style.outlined(color.mix(INK, 0.55).faded(strength))),
                // Bold is a doubled stroke.
                Kind::Crit => {
                    ui.floating_text(at, &text, style);
                    ui.floating_text(at + Vec2::X, &text, madang_stage::ui::Style { outline: None, ..style });
                }
                _ => ui.floating_text(at, &text, style),
            }
        }
    }
}

/// An offset from the player, pushed out of the clearing.
fn kept_clear(offset: Vec2) -> Vec2 {
    let share = offset / CLEARING;
    if share.length() < 1.0 { share.normalize_or(Vec2::NEG_Y) * CLEARING } else { offset }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_are_those_of_the_source() {
        assert_eq!(Kind::Normal.style(), (Color::hex(0xffffff), 32.0));
        assert_eq!(Kind::Crit.style(), (Color::hex(0xecab11), 48.0));
        assert_eq!(Kind::Heal.style(), (Color::hex(0x08b23b), 24.0));
        assert_eq!(Kind::Dot.style(), (Color::hex(0x47f641), 24.0));
        assert_eq!(Kind::Soul(Color::hex(0xff9f1c)).style(), (Color::hex(0xff9f1c), 36.0));
    }

    #[test]
    fn hits_on_one_enemy_merge_for_a_quarter_second() {
        let mut numbers = Numbers::default();
        numbers.add(7, Kind::Normal, Vec2::ZERO, 10.0);
        numbers.advance(0.2);
        numbers.add(7, Kind::Crit, Vec2::ZERO, 15.0);
        numbers.advance(0.1);
        numbers.add(7, Kind::Normal, Vec2::X * 30.0, 4.0);
        let shown: Vec<_> = numbers.0.iter().map(|number| (number.kind, number.amount)).collect();
        assert_eq!(shown, [(Kind::Crit, 25.0), (Kind::Normal, 4.0)]);
    }

    #[test]
    fn no_number_stands_on_the_player() {
        assert_eq!(kept_clear(Vec2::ZERO), vec2(0.0, -CLEARING.y));
        assert_eq!(kept_clear(vec2(5.0, 0.0)), vec2(CLEARING.x, 0.0));
        assert_eq!(kept_clear(vec2(90.0, 3.0)), vec2(90.0, 3.0));
    }

    #[test]
    fn at_most_sixty_show() {
        let mut numbers = Numbers::default();
        (1..500).for_each(|uid| numbers.add(uid, Kind::Crit, Vec2::X * uid as f32 * 30.0, 9.0));
        assert_eq!(numbers.0.len(), 60);
    }
}
