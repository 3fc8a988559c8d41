//! Numbers and words that float up from where something happened.

use bagel_rules::content::{Effect, Unit};
use madang_core::{Vec2, vec2};
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Canvas, Color, Layer};

use super::{Clearing, Label};
use crate::figures::Figures;
use crate::palette::over_world;
use crate::words::Words;

const MOST: usize = 40;
/// The oven's hits leave room for the rest, and for the dough to be seen.
const MOST_SMALL: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Says {
    Gain(f64),
    Value(f64),
    Seconds(f64),
    /// What a level of a skill has added.
    Step(Effect),
    /// A message's key.
    Word(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
    Huge,
}

#[derive(Clone, Copy, Debug)]
struct Popup {
    at: Vec2,
    says: Says,
    color: Color,
    size: Size,
    age: f32,
}

impl Popup {
    fn share(&self) -> f32 {
        self.age / [0.55, 0.9, 1.1, 1.4][self.size as usize]
    }

    fn place(&self) -> Vec2 {
        self.at - vec2(0.0, [10.0, 14.0, 16.0, 20.0][self.size as usize] * ease_out(self.share()))
    }

    fn would_cover(&self, at: Vec2) -> bool {
        let (reach, until) = if self.size == Size::Small { (vec2(22.0, 9.0), 0.6) } else { (vec2(36.0, 12.0), 0.45) };
        (self.at - at).abs().cmplt(reach).all() && self.share() < until
    }

    fn color(&self) -> Color {
        Color::WHITE.mix(self.color, self.age / 0.12).faded((1.0 - self.share()) * 5.0)
    }
}

#[derive(Debug, Default)]
pub struct Popups(Vec<Popup>);

impl Popups {
    /// Past the cap, or where it would cover another, a gain is pooled with the nearest of its size.
    pub fn add(&mut self, at: Vec2, says: Says, color: Color, size: Size) {
        let crowded = self.0.len() >= MOST
            || size == Size::Small && self.0.iter().filter(|popup| popup.size == size).count() >= MOST_SMALL;
        let alike = self
            .0
            .iter_mut()
            .filter(|popup| popup.size == size && std::mem::discriminant(&popup.says) == std::mem::discriminant(&says));
        let nearest = alike.min_by(|a, b| a.at.distance_squared(at).total_cmp(&b.at.distance_squared(at)));
        if let Some(popup) = nearest.filter(|popup| crowded || popup.would_cover(at)) {
            match (&mut popup.says, says) {
                (Says::Gain(pool), Says::Gain(more)) | (Says::Seconds(pool), Says::Seconds(more)) => *pool += more,
                // Several levels bought at once.
                (Says::Step(pool), Says::Step(more)) if popup.age == 0.0 && pool.stat == more.stat => {
                    pool.amount += more.amount;
                }
                _ => *popup = Popup { at, says, color, size, age: 0.0 },
            }
        } else if self.0.len() < MOST {
            self.0.push(Popup { at, says, color, size, age: 0.0 });
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|popup| {
            popup.age += seconds;
            popup.share() < 1.0
        });
    }

    /// The small ones, which go on the canvas wherever there is room left. The older keep their places.
    pub fn draw(&self, canvas: &mut Canvas, figures: &Figures, words: &Words<'_>, ui: &Ui<'_>, mut clearing: Clearing) {
        for popup in self.0.iter().filter(|popup| popup.size == Size::Small) {
            let text = text(popup.says, words, ui);
            let size = vec2(figures.width(&text), 8.0);
            let at = popup.place().max(vec2(size.x / 2.0, 0.0));
            if clearing.claim(Rect::around(at, size)) {
                figures.write(canvas, Layer::Top, at, &text, popup.color());
            }
        }
    }

    /// The others, which go over it. A middling number gives way where there is no room; words and sales never do.
    pub fn lay_out(&self, words: &Words<'_>, ui: &Ui<'_>, clearing: &mut Clearing) -> Vec<Label> {
        let label = |popup: &Popup| {
            let Color([red, green, blue, alpha]) = popup.color();
            let style = over_world(Color([red, green, blue, 255])).faded(f32::from(alpha) / 255.0);
            let style = match popup.size {
                Size::Small => return None,
                Size::Medium => style.bold(),
                Size::Large => style.bold().scaled(1.5),
                Size::Huge => style.bold().scaled(2.0),
            };
            let label = Label { at: popup.place(), text: text(popup.says, words, ui), style };
            let yields = popup.size == Size::Medium && matches!(popup.says, Says::Gain(_) | Says::Value(_));
            (clearing.claim(label.place(ui)) || !yields).then_some(label)
        };
        self.0.iter().filter_map(label).collect()
    }
}

fn text(says: Says, words: &Words<'_>, ui: &Ui<'_>) -> String {
    match says {
        Says::Gain(gain) => format!("+{}", words.numbers.value(gain.round().max(1.0))),
        Says::Value(value) => words.numbers.value(value),
        Says::Seconds(seconds) => format!("+{}", words.amount(seconds, Unit::Seconds)),
        Says::Step(effect) => words.step(effect).unwrap_or_else(|| ui.say("pop-unlocked")),
        Says::Word(key) => ui.say(key),
    }
}
