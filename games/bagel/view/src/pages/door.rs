//! The shop's window on the courtyard: dough bounces, bakes, and is handed to one regular after another.

use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::motion::{arch, ease_out};
use madang_stage::ui::{Rect, Ui};

use crate::art::Mood;
use crate::palette::{COCOA, INK};

const ROUND_SECONDS: f32 = 3.6;
/// Regulars, each with a flavour and the planet behind them.
const CAST: [[&str; 3]; 4] = [
    ["fox", "blueberry", "berry_nebula"],
    ["penguin", "cheese", "cheese_glacier"],
    ["snail", "sesame", "wheatfield"],
    ["bear", "cinnamon", "cinnamon_rings"],
];
/// From the middle of the counter.
const PEGS: [Vec2; 4] = [vec2(-30.0, -70.0), vec2(-14.0, -52.0), vec2(-38.0, -44.0), vec2(-22.0, -26.0)];

pub fn draw(ui: &mut Ui<'_>) {
    let (place, rounds) = (ui.screen, ui.seconds() / ROUND_SECONDS + 0.7);
    let [regular, flavour, planet] = CAST[rounds as usize % CAST.len()];
    let counter = vec2(place.center().x, place.end().y - 16.0).floor();
    let sky = ui.sprite(&format!("sky.{planet}"));
    ui.stretch(sky.part(Vec2::ZERO, place.size.min(sky.size)), place, Color::WHITE);
    ui.image(ui.sprite(&format!("map.{planet}")), counter + vec2(24.0, -72.0 + ui.seconds().sin()));

    // One hop onto each peg, one to the counter, and the rest of the round for the guest's delight.
    let hops = rounds.fract() * 9.0;
    let landing = |hop: usize| match hop {
        0 => vec2(-30.0, -112.0),
        hop => PEGS.get(hop - 1).map_or(vec2(-22.0, -12.0), |&peg| peg - vec2(0.0, 11.0)),
    };
    let is_baked = hops as usize > PEGS.len();
    for (index, &peg) in PEGS.iter().enumerate() {
        let was_hit = (0.0..0.5).contains(&(hops - 1.0 - index as f32));
        ui.image(ui.sprite(if was_hit { "node.hot" } else { "node.normal" }), counter + peg);
    }
    let mood = if is_baked { Mood::Delighted } else { Mood::Waiting };
    let sunk = 48.0 * (1.0 - ease_out(hops * 1.5) + ease_out((hops - 8.4) / 0.6));
    let feet = counter + vec2(22.0, sunk + if is_baked { 3.0 * arch(hops.fract()) } else { 0.0 });
    ui.image(ui.sprite(&format!("regular.{regular}")).frame(mood as u32), feet);
    ui.block(Rect { corner: vec2(place.corner.x, counter.y), size: vec2(place.size.x, 16.0) }, COCOA);
    ui.block(Rect { corner: vec2(place.corner.x, counter.y + 4.0), size: vec2(place.size.x, 2.0) }, INK);
    ui.image(ui.sprite("shop.counter"), vec2(place.corner.x, counter.y));

    if is_baked {
        let tier = (hops as u32 - PEGS.len() as u32).min(3);
        ui.image(ui.sprite(&format!("bagel.{flavour}")).frame(tier), counter + landing(PEGS.len() + 1));
        ui.image(ui.sprite("fx.glint").through(hops.fract()), counter + vec2(-32.0, -22.0));
    } else {
        let (hop, share) = (hops as usize, hops.fract());
        let at = landing(hop).lerp(landing(hop + 1), share) - vec2(0.0, 10.0 * arch(share));
        ui.image(ui.sprite(&format!("dough.{flavour}")).frame(hop as u32), counter + at);
    }
    ui.image(ui.sprite("shop.awning"), place.corner);
}
