//! The map of the place that the player is in, with what waits there. Lions that are not yet met stay off it.

use eden_rules::content::{GARDENER, Trigger};
use eden_rules::map::{Ground, Terrain, ThingKind};
use eden_rules::story::{LionStage, WispState};
use eden_rules::{Tile, tile};
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, Ui};

use crate::pages::desk::Desk;
use crate::pages::hud::guide;
use crate::pages::style::{self, BODY, SEPIA, SMALL};

const INK: Style = Style { color: SEPIA, ..SMALL };
const ROOF: Color = Color::hex(0xb07060);
const FOG: Color = Color::hex(0xdcd8e4);

fn wash(ground: &Ground, at: Tile) -> Color {
    let color = Color::hex(match ground.terrain(at) {
        Terrain::Grass => 0xbcc894,
        Terrain::Meadow => 0xacbc84,
        Terrain::Path => 0xf0dcb0,
        Terrain::Soil => 0xb8946c,
        Terrain::Stone | Terrain::Stairs => 0xd8ccc0,
        Terrain::Floor | Terrain::Planks => 0xd8b484,
        Terrain::Water => 0x80acc8,
        Terrain::Shallows => 0xa4c8d4,
        Terrain::Wall | Terrain::Window => 0x74687c,
        Terrain::Cliff => 0x9c8c80,
        Terrain::Thicket => 0x6c9070,
        Terrain::Gap => 0x585070,
    });
    if ground.is_murky(at) { FOG } else { color.mix(FOG, if ground.is_hazy(at) { 0.4 } else { 0.0 }) }
}

/// `sheet` holds the whole of the ground, at `side` to a tile.
fn draw_ground(ui: &Ui<'_>, ground: &Ground, sheet: Rect, side: f32) {
    let cells =
        |from: Tile, size: Vec2| Rect { corner: sheet.corner + (from.centre() - 0.5) * side, size: size * side };
    ui.block(sheet.inset(-2.0), SEPIA);
    for y in 0..ground.height {
        let row: Vec<Tile> = (0..ground.width).map(|x| tile(x, y)).collect();
        for run in row.chunk_by(|&a, &b| wash(ground, a) == wash(ground, b)) {
            ui.block(cells(run[0], vec2(run.len() as f32, 1.0)), wash(ground, run[0]));
        }
    }
    for prop in ground.props.iter().filter(|prop| prop.solid && !ground.is_murky(prop.at)) {
        let mut place = cells(prop.at, vec2(prop.size[0].into(), prop.size[1].into()));
        if prop.size[1] > 1 {
            ui.block(place, ROOF);
            ui.block(place.cut_bottom(side * 0.6), SEPIA.faded(0.5));
        } else {
            ui.block(place.inset(0.5), SEPIA.faded(0.25));
        }
    }
}

/// Each kind of mark: its picture, its name in the legend, and where there is one.
fn marks(desk: &Desk<'_, '_>) -> [(&'static str, &'static str, Vec<Tile>); 7] {
    let (content, story) = (desk.content, desk.story);
    let things = |kind| story.ground.things.iter().filter(|thing| thing.kind == kind).map(|thing| thing.at).collect();
    let lions = content.lions.iter().zip(&story.lions).filter(|(lion, state)| {
        lion.region == story.region && state.stage == LionStage::Met && !matches!(lion.trigger, Trigger::Soil { .. })
    });
    let mut ways: Vec<Tile> = story.ground.ways.iter().map(|way| way.at).collect();
    ways.dedup_by(|next, first| next.steps_to(*first) <= 3);
    let goal = guide::destination(desk)
        .map(|(at, _)| at)
        .or_else(|| story.active_board(content).and_then(|board| content.puzzle(board.id)).map(|puzzle| puzzle.at));
    [
        ("icon.steps", "map-way", ways),
        ("icon.signpost", "map-signpost", things(ThingKind::Signpost)),
        ("icon.moon", "map-camp", things(ThingKind::Camp)),
        ("icon.paw", "map-lion", lions.map(|(lion, _)| lion.home).collect()),
        ("icon.ask", "map-favour", story.favours_here(content).map(|puzzle| puzzle.at).collect()),
        ("ui.spark", "map-wisp", story.wisps_here(content, WispState::Adrift).map(|(_, at)| at).collect()),
        ("icon.star", "map-goal", goal.into_iter().collect()),
    ]
}

fn badge(ui: &Ui<'_>, icon: &str, center: Vec2) {
    let place = Rect::around(center, Vec2::splat(18.0));
    style::pill(ui, place);
    style::icon(ui, icon, place);
}

/// On the road every way out looks alike. Their names go above and below it by turns, for room.
fn name_the_ways(desk: &Desk<'_, '_>, sheet: Rect, side: f32) {
    for (region, index) in desk.content.regions.iter().zip(0..) {
        let Some(way) = desk.story.ground.ways.iter().find(|way| way.map == region.id) else { continue };
        let y = if index % 2 == 0 { sheet.end().y + 12.0 } else { sheet.corner.y - 26.0 };
        let at = vec2(sheet.corner.x + (way.at.centre().x + 0.5) * side, y);
        desk.ui.floating_text(at, desk.name(region.id), INK);
    }
}

pub(super) fn draw(desk: &mut Desk<'_, '_>, page: Rect) {
    let (content, story, mut page) = (desk.content, desk.story, page.inset(4.0));
    let mut legend = page.cut_right(150.0);
    page.cut_right(12.0);
    let size = vec2(story.ground.width.into(), story.ground.height.into());
    // In halves of a UI pixel, so that the rows meet with no seam.
    let side = ((page.size / size).min_element() * 2.0).floor() / 2.0;
    let sheet = page.centered(size * side);
    draw_ground(desk.ui, &story.ground, sheet, side);

    let title = if content.region(story.region).is_some() { desk.plate(story.region) } else { desk.ui.say("map-road") };
    desk.ui.paragraph(&mut legend, &title, Style { color: SEPIA, ..BODY }.bold());
    legend.cut_top(6.0);
    for (icon, key, places) in marks(desk).into_iter().rev().filter(|mark| !mark.2.is_empty()) {
        let mut row = style::row(&mut legend, 18.0);
        badge(desk.ui, icon, row.cut_left(18.0).center());
        desk.ui.text(row.moved(6.0, 0.0), &desk.ui.say(key), INK);
        places.iter().for_each(|at| badge(desk.ui, icon, sheet.corner + at.centre() * side));
    }
    if content.region(story.region).is_none() {
        name_the_ways(desk, sheet, side);
    }
    let here = sheet.corner + story.player.at * side;
    desk.figure(GARDENER.into(), Rect::around(here - vec2(0.0, 2.0 * pulse(desk.ui.seconds(), 0.8)), Vec2::ZERO));

    let native = || content.lions.iter().zip(&story.lions).filter(|(lion, _)| lion.region == story.region);
    let met = native().filter(|(_, state)| state.stage != LionStage::Unmet).count();
    if native().count() > 0 {
        let text = desk.ui.fill("map-lions", &[("count", met.into()), ("most", native().count().into())]);
        desk.ui.text(legend.cut_bottom(16.0), &text, INK);
    }
    if let Some(goal) = story.goal(content) {
        desk.ui.paragraph(&mut legend.moved(0.0, 6.0), &desk.words(goal, None), INK);
    }
}
