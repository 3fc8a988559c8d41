//! The game's picture on the courtyard: a soldier earns his pay while the employer holds the lantern.

use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::motion::{arch, pulse};
use madang_stage::ui::{Rect, Ui};

use crate::palette::{NIGHT, ORANGE};

const SCALE: f32 = 2.0;
const TILE: f32 = 16.0 * SCALE;
const BOUT_SECONDS: f32 = 1.8;

pub fn draw(ui: &Ui<'_>) {
    let (screen, seconds) = (ui.screen, ui.seconds());
    let put = |name: &str, at: Vec2| {
        ui.image_scaled(ui.sprite(name).looped(seconds), (screen.center() + at).floor(), SCALE, Color::WHITE);
    };
    let (across, down) = ((screen.size.x / TILE / 2.0) as i32 + 1, (screen.size.y / TILE / 2.0) as i32 + 1);
    for (x, y) in (-down..=down).flat_map(|y| (-across..=across).map(move |x| (x, y))) {
        let tile = match y {
            ..-2 => ui.sprite("tile.toll_road.top"),
            -2 => ui.sprite("tile.toll_road.face").frame([0, 2, 1, 3][x.rem_euclid(4) as usize]),
            _ => ui.sprite("tile.toll_road.floor").frame((y.rem_euclid(4) * 4 + x.rem_euclid(4)) as u32),
        };
        let at = screen.center() + vec2(x as f32 - 0.5, y as f32 + 0.25) * TILE;
        ui.image_scaled(tile, at.floor(), SCALE, Color::WHITE);
    }
    put("prop.torch", vec2(0.0, -40.0));
    let (warm, dark) = (ORANGE.faded(0.1 + 0.05 * pulse(seconds, 1.3)), NIGHT.faded(0.35));
    ui.gradient(Rect { corner: screen.corner, size: screen.size }, [warm, warm, dark, dark]);
    put("item.gold", vec2(30.0, -8.0));

    let bout = (seconds / BOUT_SECONDS).fract();
    let (lunge, reel) = (arch(bout * 7.0) * 8.0, arch(bout * 7.0 - 0.5) * 5.0);
    let (employer, soldier, orc) = (vec2(-24.0, 8.0), vec2(-14.0 + lunge, 48.0), vec2(28.0 + reel, 48.0));
    [employer, soldier, orc].into_iter().for_each(|feet| put("prop.shadow", feet));
    put("unit.employer", employer);
    // The UI mirrors by a negative width.
    let foe = ui.sprite("unit.orc").looped(seconds);
    let corner = (screen.center() + orc + foe.origin * vec2(SCALE, -SCALE)).floor();
    ui.stretch(foe, Rect { corner, size: foe.size * vec2(-SCALE, SCALE) }, Color::WHITE);
    put("unit.soldier", soldier);
    put("held.kite_shield", soldier + vec2(-8.0, -8.0));
    put("held.long_sword", soldier + vec2(10.0, -10.0));
    if (0.05..0.2).contains(&bout) {
        let slash = ui.sprite("fx.slash").through((bout - 0.05) / 0.15);
        ui.image_scaled(slash, (screen.center() + orc - vec2(4.0, 16.0)).floor(), SCALE, Color::WHITE);
    }
}
