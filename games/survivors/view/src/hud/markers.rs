//! Arrows at the screen's edge, to what matters and is out of sight.

use madang_core::{Vec2, vec2};
use madang_stage::Sprite;
use madang_stage::motion::pulse;
use madang_stage::ui::Ui;
use survivors_rules::Run;
use survivors_rules::content::Formation;
use survivors_rules::run::{Loot, Role};

use crate::Frame;
use crate::art::Art;
use crate::world::px;

/// Keeps the arrows clear of the rest of the HUD.
const MARGIN: Vec2 = vec2(26.0, 84.0);

pub fn draw(frame: &mut Frame<'_, '_>, run: &Run, art: &Art) {
    let ui = &*frame.ui;
    let gauge = super::gauge::place(ui);
    let loot = run.pickups.iter().filter_map(|pickup| match pickup.loot {
        Loot::Chest { .. } => Some((pickup.position, art.pickups.chest)),
        Loot::Gear(_) => Some((pickup.position, art.pickups.gear)),
        _ => None,
    });
    let bosses = run.bosses.iter().filter(|boss| boss.role == Role::Boss);
    for (at, sprite) in loot.chain(bosses.map(|boss| (boss.body.position, art.boss(boss.kind).icon))) {
        let in_the_dark = run.stats().sight.is_some_and(|sight| at.distance(run.player.position) > sight);
        let under_the_gauge = gauge.contains(ui.from_world(frame.canvas, px(at)));
        if in_the_dark || under_the_gauge || !frame.canvas.shows(px(at), 0.0) {
            arrow(ui, at - run.player.position, sprite);
        }
    }
    if let Some(muster) = run.formation {
        let (sprite, ways): (Sprite, &[f32]) = match muster.formation {
            Formation::Ring => (ui.sprite("icon.straw_shoes"), &[1.0]),
            Formation::Wall => (art.skull, &[1.0]),
            Formation::Pincer => (art.skull, &[1.0, -1.0]),
        };
        ways.iter().for_each(|&way| arrow(ui, muster.direction * way, sprite));
    }
}

fn arrow(ui: &Ui<'_>, way: Vec2, sprite: Sprite) {
    let (way, reach) = (way.normalize_or(Vec2::X), ui.screen.size / 2.0 - MARGIN);
    let at = ui.screen.center() + way * (reach / way.abs().max(Vec2::splat(1e-3))).min_element();
    ui.image(sprite.centered(), at);
    ui.image_turned(ui.sprite("ui.arrow"), at + way * (16.0 + 2.0 * pulse(ui.seconds(), 2.0)), way.to_angle());
}
