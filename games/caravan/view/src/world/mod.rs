//! The dungeon's picture.

mod actors;
mod signs;
mod terrain;

use caravan_rules::content::{CloudKind, Id, Theme};
use caravan_rules::grid::{Pos, pos};
use caravan_rules::run::Thing;
use madang_core::{Settings, Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::ui::Ui;
use madang_stage::{Atlas, CANVAS, Canvas, Color, Dice, Figure, Layer, Paint, Quad};

pub use self::signs::{Pointing, intent_icon, spell_icon};
pub use self::terrain::Tileset;
use crate::effects::Effects;
use crate::pages::figures;
use crate::palette::{NIGHT, RED, VIOLET};
use crate::{Frame, Now, hud, options};

pub const TILE: f32 = 16.0;
/// The rows that sight spans, which the near zoom must fit.
const SIGHT_ROWS: f32 = 15.0;
const LANTERN: Color = Color::hex(0xfff2d8);

pub fn corner(place: Pos) -> Vec2 {
    vec2(place.x as f32, place.y as f32) * TILE
}

pub fn middle(place: Pos) -> Vec2 {
    corner(place) + TILE / 2.0
}

/// Where blows land on one who stands at `place`.
pub fn chest(place: Pos) -> Vec2 {
    middle(place) - vec2(0.0, 2.0)
}

/// From the middle of a tile to the feet of what stands on it.
const FEET: Vec2 = vec2(0.0, 5.0);

fn place_at(at: Vec2) -> Pos {
    pos((at.x / TILE).floor() as i32, (at.y / TILE).floor() as i32)
}

/// The tile under a point of the screen, unless the side panel is in the way.
pub fn tile_under(ui: &Ui<'_>, canvas: &Canvas, at: Vec2) -> Option<Pos> {
    Some(place_at(ui.to_world(canvas, at))).filter(|place| place.is_on_map() && hud::field(ui).contains(at))
}

/// `nearer` is how many steps the player has zoomed in.
pub fn draw(
    frame: &mut Frame<'_, '_>,
    now: Now<'_>,
    effects: &mut Effects,
    (focus, nearer): (Vec2, i32),
    pointing: &Pointing,
) {
    let (canvas, ui) = (&mut *frame.canvas, &*frame.ui);
    let (atlas, seconds) = (&ui.assets.atlas, ui.seconds());
    // A whole number of screen pixels to each of the world's.
    let height = ui.world_rect().size.y * ui.scale();
    let least = if options::far(frame.settings) { CANVAS.y } else { SIGHT_ROWS * TILE };
    // On a phone, size matters more than crispness.
    let fitting = if height < 2.0 * least { height / least } else { (height / least + 0.01).floor() };
    let zoom = height / (fitting + nearer as f32).max(height / CANVAS.y) / CANVAS.y;
    let aside = (ui.world_rect().center() - hud::field(ui).center()) * CANVAS * zoom / ui.world_rect().size;
    let jolt = effects.jolt() * Settings::share(frame.settings.shake);
    canvas.begin((focus + 0.5).floor() + (aside + jolt).round(), zoom);
    canvas.backdrop = NIGHT;
    canvas.ambient = Color::hex(match now.run.floor.theme {
        _ if now.run.duel.is_some() => 0xe8e0e0,
        Theme::TollRoad => 0xb4a8c4,
        Theme::DrownedMarket => 0xa4b8d0,
        Theme::Crypt => 0xaca8d4,
        Theme::Treasury => 0xc0acc0,
    });
    let you = effects.puppet(now.run.you()).at;
    canvas.light(you, 124.0 + 4.0 * pulse(seconds, 0.7), LANTERN);
    if now.run.duel.is_none() {
        let color = if now.run.orb_lifted.is_some() { VIOLET.faded(0.3) } else { Color::hex(0xffa040).faded(0.1) };
        canvas.glow(you, 52.0, color);
    }

    terrain::draw(canvas, atlas, now, seconds);
    loot(canvas, atlas, now, seconds);
    terrain::shroud(canvas, atlas, now);
    signs::draw(canvas, atlas, now, effects, pointing, seconds);
    actors::draw(canvas, atlas, now, effects, (seconds, Settings::share(frame.settings.flash)));
    clouds(canvas, atlas, now, seconds);
    effects.draw(canvas, atlas);
    motes(canvas, now, seconds);

    let pain = effects.pain.map_or(0.0, |age| 0.32 - 0.8 * age) * Settings::share(frame.settings.flash);
    let peril = if now.run.you().is_below(now.content.party.crisis) && now.run.duel.is_none() { 0.3 } else { 0.0 };
    canvas.wash(Layer::Top, Paint::Edged, RED.faded(pain.max(peril)));
    for place in Pos::all().filter(|_| frame.hitboxes) {
        let color = match now.run.floor.tile(place) {
            _ if now.run.floor.actors.iter().any(|actor| actor.pos == place && actor.is_solid()) => VIOLET,
            tile if !tile.is_walkable() => RED,
            _ => continue,
        };
        canvas.hitbox(Figure::Bar { size: Vec2::splat(TILE) }, middle(place), Vec2::X, color);
    }
    ui.world(canvas);
}

fn loot(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, seconds: f32) {
    for grave in now.run.floor.graves.iter().filter(|grave| now.sight.tile(grave.pos).is_some()) {
        canvas.add(Layer::Floor, Quad::sprite(atlas.get("prop.grave"), middle(grave.pos) - vec2(0.0, 1.0)));
    }
    for loot in now.sight.loot() {
        let at = middle(loot.pos);
        if !canvas.shows(at, TILE) {
            continue;
        }
        let name = match loot.thing {
            Thing::Gold(_) => "gold",
            Thing::Item(item) => item.kind.name(now.content),
            Thing::Orb => {
                // It rises behind the one who has come to take it.
                let height = if now.sight.actor_at(loot.pos).is_some() { 15.0 } else { 8.0 };
                let at = at - vec2(0.0, height + 2.0 * pulse(seconds, 0.5));
                canvas.glow(at, 34.0, VIOLET.faded(0.55));
                canvas.stand(Quad::sprite(atlas.get("item.orb"), at).unlit(), at.y + 16.0);
                continue;
            }
        };
        canvas.add(Layer::Floor, Quad::sprite(atlas.get("prop.shadow"), at + FEET));
        canvas.add(Layer::Floor, Quad::sprite(atlas.get(&format!("item.{name}")), at));
        let glint = (seconds * 0.4 + (Dice::of_cell(loot.pos.x, loot.pos.y, 3) % 100) as f32 / 100.0).fract() * 8.0;
        if glint < 1.0 && now.sight.is_visible(loot.pos) {
            let spark = Quad::sprite(atlas.get("fx.plus"), at + vec2(3.0, -4.0));
            canvas.add(Layer::Effects, spark.faded(1.0 - glint));
        }
        if matches!(loot.thing, Thing::Item(item) if figures::betters(now, &item).is_some()) {
            let at = at + vec2(6.0, -5.0 - pulse(seconds, 1.0).round());
            canvas.add(Layer::Floor, Quad::sprite(atlas.get("icon.better"), at).unlit());
        }
    }
}

/// Specks in the lantern's light: dust, drips, grave lights or flakes of gold.
fn motes(canvas: &mut Canvas, now: Now<'_>, seconds: f32) {
    let (color, drift) = match now.run.floor.theme {
        Theme::TollRoad => (0xf0d8a0, vec2(10.0, -4.0)),
        Theme::DrownedMarket => (0xa0f0e8, vec2(0.0, 22.0)),
        Theme::Crypt => (0xb0f0c0, vec2(-3.0, -14.0)),
        Theme::Treasury => (0xffd860, vec2(5.0, 9.0)),
    };
    for place in now.run.floor.visible.iter() {
        let luck = Dice::of_cell(place.x, place.y, 7);
        if luck.is_multiple_of(9) {
            let share = (seconds * 0.25 + (luck >> 8) as f32 % 97.0 / 97.0).fract();
            let color = Color::hex(color).faded(0.6 * arch(share));
            canvas.add(Layer::Effects, Quad::rectangle(middle(place) + drift * (share - 0.5), Vec2::ONE, color));
        }
    }
}

fn clouds(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, seconds: f32) {
    for cloud in now.sight.clouds() {
        let at = chest(cloud.pos);
        let phase = seconds + (Dice::of_cell(cloud.pos.x, cloud.pos.y, 9) % 100) as f32 / 50.0;
        let (color, mote) = match cloud.kind {
            CloudKind::Freezing => (0xa8e0ff, Some("status.chilled")),
            CloudKind::Mephitic => (0xa8b850, Some("status.confused")),
            CloudKind::Healing => (0x88f0c0, Some("fx.plus")),
            CloudKind::Fog => (0xb8b8c8, None),
            CloudKind::Flame => (0xff8030, Some("status.burnt")),
        };
        let thickness = if now.sight.actor_at(cloud.pos).is_some() { 0.35 } else { 0.7 };
        let puff = Quad::sprite(atlas.get("fx.cloud").looped(phase), at).tinted(Color::hex(color));
        canvas.add(Layer::Effects, puff.faded(thickness).unlit());
        if let Some(mote) = mote {
            let rise = (phase * 0.7).fract();
            let quad = Quad::sprite(atlas.get(mote), at + vec2(0.0, 3.0 - 8.0 * rise));
            canvas.add(Layer::Effects, quad.faded(0.7 * (1.0 - rise)).unlit());
        }
    }
}
