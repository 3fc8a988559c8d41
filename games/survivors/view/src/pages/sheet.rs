//! Lines of description that can be measured before they are drawn: for cards and detail panels.

use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Color, Sprite};
use survivors_rules::content::Effect;

use crate::palette::{BODY, HANJI, HEADING, JADE, QUIET, ROSE, WELL};
use crate::words::{Words, is_price};

const ICON_ROOM: f32 = 19.0;
const GAP: f32 = 4.0;

pub enum Line {
    Text(String, Color),
    /// A label at the left and a figure at the right.
    Pair(String, String, [Color; 2]),
    Icon(Sprite, String, Color),
    Gap,
}

impl Line {
    pub fn pair((label, value): (String, String), colors: [Color; 2]) -> Self {
        Self::Pair(label, value, colors)
    }

    pub fn effect(ui: &Ui<'_>, effect: &Effect) -> Self {
        Self::pair(ui.effect(effect), [HANJI, if is_price(effect) { ROSE } else { JADE }])
    }

    pub fn fact(ui: &Ui<'_>, key: &str, value: impl ToString) -> Self {
        Self::Pair(ui.say(key), value.to_string(), [QUIET.color, HANJI])
    }

    /// The width left for a pair's label, and whether its figure must go on a line of its own.
    fn label_room(ui: &Ui<'_>, label: &str, value: &str, width: f32) -> (f32, bool) {
        let room = width - ui.text_width(value, BODY) - 5.0;
        let longest = label.split(' ').map(|word| ui.text_width(word, BODY)).fold(0.0, f32::max);
        if longest > room { (width, true) } else { (room, false) }
    }

    pub fn height(&self, ui: &Ui<'_>, width: f32) -> f32 {
        match self {
            Self::Text(text, _) => ui.measure(text, BODY, width).y,
            Self::Pair(label, value, _) => {
                let (room, own_line) = Self::label_room(ui, label, value, width);
                ui.measure(label, BODY, room).y + if own_line { 16.0 } else { 0.0 }
            }
            Self::Icon(_, text, _) => ui.measure(text, BODY, width - ICON_ROOM).y + 2.0,
            Self::Gap => GAP,
        }
    }

    /// Cuts its room off the top of `column`.
    pub fn draw(&self, ui: &mut Ui<'_>, column: &mut Rect) {
        // Whatever runs past the column's end is reported as not fitting.
        let height = self.height(ui, column.size.x);
        let mut place = column.cut_top(height.min(column.size.y.max(0.0)));
        match self {
            Self::Text(text, color) => drop(ui.text(place, text, Style::of(*color).top())),
            Self::Pair(label, value, [label_color, value_color]) => {
                let (room, _) = Self::label_room(ui, label, value, place.size.x);
                ui.text({ place }.cut_left(room), label, Style::of(*label_color).top());
                ui.text(place.cut_bottom(16.0), value, Style::of(*value_color).right());
            }
            Self::Icon(icon, text, color) => {
                ui.image(icon.centered(), place.cut_left(ICON_ROOM).center() - vec2(1.0, 0.0));
                ui.text(place, text, Style::of(*color));
            }
            Self::Gap => {}
        }
    }
}

/// The panel that tells of whatever has the focus.
pub struct Sheet {
    pub picture: Sprite,
    /// Drawn as a shadow: not yet met, or not yet open.
    pub hidden: bool,
    pub title: String,
    pub subtitle: String,
    pub lines: Vec<Line>,
}

impl Sheet {
    pub fn new(picture: Sprite, title: String, subtitle: String, lines: Vec<Line>) -> Self {
        Self { picture, hidden: false, title, subtitle, lines }
    }

    /// In a panel at the top of `room`, as tall as it needs.
    pub fn draw(&self, ui: &mut Ui<'_>, mut room: Rect) {
        const BORDERS: f32 = 20.0;
        let scale = if self.picture.size.max_element() <= 26.0 { 2.0 } else { 1.0 };
        let size = (self.picture.size * scale + 4.0).max(vec2(52.0, 52.0));
        let lines: f32 = self.lines.iter().map(|line| line.height(ui, room.size.x - BORDERS)).sum();
        let mut column = ui.panel(room.cut_top((size.y + GAP + lines + BORDERS).min(room.size.y)));
        let mut head = column.cut_top(size.y);
        let well = head.cut_left(size.x);
        ui.block(well, WELL);
        let tint = if self.hidden { Color::hex(0) } else { Color::WHITE };
        ui.image_scaled(self.picture.centered().looped(ui.seconds()), well.center(), scale, tint);
        head.cut_left(8.0);
        let height = ui.measure(&self.title, HEADING, head.size.x).y + ui.measure(&self.subtitle, QUIET, head.size.x).y;
        let mut head = head.centered(head.size.with_y(height));
        ui.paragraph(&mut head, &self.title, HEADING);
        ui.paragraph(&mut head, &self.subtitle, QUIET);
        column.cut_top(GAP);
        self.lines.iter().for_each(|line| line.draw(ui, &mut column));
    }
}
