//! What can be read off the tree without pointing: prices, and the flag on the way to the planet's goal.

use bagel_rules::Standing;
use bagel_rules::content::SkillId;
use madang_core::{Vec2, vec2};
use madang_stage::Canvas;
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, Ui};

use super::{Lens, picture, shown, waypoint};
use crate::Look;
use crate::effects::Clearing;
use crate::pages::deck::PAGE;
use crate::palette::{DIM, GOLD, INK};
use crate::widgets::on_screen;

pub fn draw(canvas: &Canvas, ui: &mut Ui<'_>, look: &Look<'_>, lens: &Lens) {
    let seen = look.seen;
    let radius = 16.0 * picture::node_scale(seen.content, lens, ui);
    let place = |ui: &Ui<'_>, skill: SkillId| ui.from_world(canvas, lens.project(seen.content[skill].at()));
    let is_for_sale = |&skill: &SkillId| matches!(seen.standing(skill), Standing::Affordable | Standing::TooDear);
    let mut for_sale: Vec<SkillId> = shown(seen).filter(is_for_sale).collect();
    // Where there is no room for all, the cheapest get theirs. No tag hides a node that is for sale.
    for_sale.sort_by_key(|&skill| seen.cost(skill));
    let (mut clearing, page) = (Clearing::default(), on_screen(ui, PAGE));
    for &skill in &for_sale {
        clearing.reserve(Rect::around(place(ui, skill), Vec2::splat(1.6 * radius)));
    }
    if let Some(skill) = waypoint::next(seen) {
        let wave = vec2(0.0, (2.0 * pulse(ui.seconds(), 1.0)).round());
        let (flag, foot) = (ui.sprite("tree.flag"), (place(ui, skill) - vec2(0.75, 0.55) * radius).round());
        ui.image(flag, foot - wave);
        clearing.reserve(Rect { corner: foot - vec2(0.0, flag.size.y), size: flag.size });
    }
    for skill in for_sale {
        let Some(cost) = seen.cost(skill).filter(|&cost| cost > 0) else { continue };
        let (text, at) = (look.words.numbers.brief(cost), place(ui, skill));
        let style = Style::of(if seen.standing(skill) == Standing::Affordable { GOLD } else { DIM }).small().centered();
        let size = vec2(ui.text_width(&text, style) + 5.0, 11.0);
        let below = radius * if seen.level(skill) > 0 { 1.3 } else { 1.05 } + 6.0;
        let spots =
            [vec2(0.0, below), vec2(0.0, -radius - 7.0)].map(|offset| Rect::around((at + offset).round(), size));
        let is_in_view = |spot: &Rect| page.contains(spot.corner) && page.contains(spot.end());
        if let Some(spot) = spots.into_iter().filter(is_in_view).find(|&spot| clearing.claim(spot)) {
            ui.block(spot, INK.faded(0.9));
            ui.text(spot.padded(-2.0, -1.0), &text, style);
        }
    }
}
