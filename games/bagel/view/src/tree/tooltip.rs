//! What a skill does now and at its next level, what it costs, and what it needs.

use bagel_rules::content::{SkillId, Unit};
use bagel_rules::{Lock, Standing};
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Ui};

use super::{picture, waypoint, within_means};
use crate::palette::{BODY, GOLD, GREY, ICE, LEAF, QUIET, ROSE};
use crate::{Look, keys, widgets};

const WIDTH: f32 = 184.0;
const PADDING: f32 = 10.0;

/// A text that wraps, and perhaps another at the right of its first line.
struct Row {
    left: (String, Style),
    right: Option<(String, Style)>,
    /// A rule is drawn above it.
    ruled: bool,
}

fn row(text: String, style: Style) -> Row {
    Row { left: (text, style), right: None, ruled: false }
}

impl Row {
    fn with(self, text: String, style: Style) -> Self {
        Self { right: Some((text, style.right())), ..self }
    }

    fn ruled(self) -> Self {
        Self { ruled: true, ..self }
    }

    fn room(&self, ui: &Ui<'_>) -> f32 {
        WIDTH - 2.0 * PADDING - self.right.as_ref().map_or(0.0, |(text, style)| ui.text_width(text, *style) + 6.0)
    }

    fn height(&self, ui: &Ui<'_>) -> f32 {
        let right = self.right.as_ref().map_or(0.0, |(text, style)| ui.measure(text, *style, WIDTH).y);
        ui.measure(&self.left.0, self.left.1, self.room(ui)).y.max(right) + if self.ruled { 7.0 } else { 0.0 }
    }
}

fn rows(ui: &Ui<'_>, look: &Look<'_>, skill: SkillId, by_mouse: bool) -> Vec<Row> {
    let (seen, words, entry) = (look.seen, &look.words, &look.seen.content[skill]);
    let level = ui.fill("tree-level", &[("level", seen.level(skill).into()), ("most", entry.max_level.into())]);
    let mut rows = vec![
        row(words.skill(skill), Style::of(picture::color(entry)).bold()),
        row(words.branch(skill), QUIET.small()).with(level, QUIET.small()),
    ];
    rows.extend(words.about(skill).map(|about| row(about, BODY.small()).ruled()));
    for line in seen.effect_lines(skill).iter().filter(|line| line.effect.stat.unit() != Unit::Switch) {
        let amount = |value| words.amount(value, line.effect.stat.unit());
        let step = words.step(line.effect).filter(|_| line.next.is_some()).unwrap_or_default();
        rows.push(row(words.stat(line.effect.stat), BODY).with(step, Style::of(LEAF)).ruled());
        rows.extend(words.conditions(line).into_iter().map(|condition| row(condition, Style::of(ICE).small())));
        rows.push(match line.next {
            Some(next) => row(format!("{} → {}", amount(line.now), amount(next)), Style::of(LEAF).bold()),
            None => row(amount(line.now), Style::of(GOLD).bold()),
        });
    }

    let price = |color| {
        let cost = seen.cost(skill).filter(|&cost| cost > 0).map(|cost| words.numbers.cost(cost));
        (cost.map_or(ui.say("tree-free"), |cost| words.counted("tree-cost", cost)), Style::of(color).bold())
    };
    let (note, color) = match seen.standing(skill) {
        Standing::Maxed => {
            return rows.into_iter().chain([row(ui.say("tree-maxed"), Style::of(GOLD).bold()).ruled()]).collect();
        }
        Standing::Affordable => (ui.say(if ui.input.by_touch() { "tree-tap-again" } else { "tree-affordable" }), GOLD),
        Standing::TooDear => {
            let short = seen.cost(skill).unwrap_or(0).saturating_sub(seen.profile().coins);
            (words.counted("tree-short", words.numbers.cost(short)), ROSE)
        }
        Standing::Hidden | Standing::Locked(_) => (ui.say("tree-locked"), QUIET.color),
    };
    let (cost, style) = price(color);
    rows.push(row(cost, style).with(note, Style::of(color).small()).ruled());
    let (levels, sum) = within_means(seen, skill);
    if levels > 1 && seen.standing(skill) == Standing::Affordable && !ui.input.by_touch() {
        let how = widgets::for_hand(ui, by_mouse, "tree-most-how", &[keys::BUY_MOST]);
        let slots = [("how", how.into()), ("n", levels.into()), ("cost", words.numbers.cost(sum).into())];
        rows.push(row(ui.fill("tree-most", &slots), QUIET.small()));
    }
    if waypoint::next(seen) == Some(skill) {
        rows.push(row(ui.say("tree-waypoint"), Style::of(ICE).small()));
    }
    if let Standing::Locked(Lock::Planet(planet)) = seen.standing(skill) {
        rows.push(row(words.about_name("tree-opens-on", words.planet(planet)), Style::of(ROSE).small()));
    }
    let missing = entry.parents.iter().filter(|&&parent| seen.level(parent) == 0);
    rows.extend(
        missing.map(|&parent| row(words.about_name("tree-needs", words.skill(parent)), Style::of(ROSE).small())),
    );
    rows
}

/// It stands at the right of `room`, level with `node`, or to the left of a node that it would hide there.
pub fn draw(ui: &mut Ui<'_>, look: &Look<'_>, skill: SkillId, node: Rect, room: Rect, by_mouse: bool) {
    let rows = rows(ui, look, skill, by_mouse);
    let size = vec2(WIDTH, rows.iter().map(|row| row.height(ui)).sum::<f32>() + 2.0 * PADDING - 2.0);
    let left = if node.end().x > room.end().x - WIDTH { node.corner.x } else { room.end().x } - WIDTH;
    let top = (node.center().y - size.y / 2.0).min(room.end().y - size.y).max(room.corner.y);
    let place = Rect { corner: vec2(left, top).round(), size };
    ui.panel(place);
    let mut column = place.padded(PADDING, PADDING - 1.0);
    for row in &rows {
        let mut line = column.cut_top(row.height(ui));
        if row.ruled {
            ui.block(line.cut_top(7.0).padded(0.0, 3.0), GREY.faded(0.5));
        }
        if let Some((text, style)) = &row.right {
            ui.text(line, text, *style);
        }
        let room = row.room(ui);
        ui.text(line.cut_left(room), &row.left.0, row.left.1);
    }
}
