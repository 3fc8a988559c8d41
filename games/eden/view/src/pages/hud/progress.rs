//! Under the goal line: how far the task has come.

use eden_rules::boards::Pieces;
use eden_rules::boards::gifts::Gifts;
use eden_rules::content::{GiftKind, Task, Trigger};
use eden_rules::story::LionStage;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::Rect;

use crate::pages::desk::Desk;
use crate::pages::style::{self, FAINT, SMALL};

pub fn draw(desk: &mut Desk<'_, '_>, column: &mut Rect) {
    let (content, story) = (desk.content, desk.story);
    let pieces = story.active_board(content).map(|board| &board.pieces);
    if let Some(Pieces::Gifts(gifts)) = pieces {
        return draw_chain(desk, column, gifts);
    }
    let Some((key, count, most)) = tally(desk, pieces) else { return };
    let text = desk.ui.fill(key, &[("count", count.into()), ("most", most.into())]);
    note(desk, column, &text);
}

pub fn note(desk: &mut Desk<'_, '_>, column: &mut Rect, text: &str) {
    let place = style::row(column, 16.0).cut_left(desk.ui.text_width(text, SMALL) + 14.0);
    style::pill(desk.ui, place);
    desk.ui.text(place, text, SMALL.centered());
}

/// A message, and the two figures in it.
fn tally(desk: &Desk<'_, '_>, pieces: Option<&Pieces>) -> Option<(&'static str, usize, usize)> {
    let (content, story) = (desk.content, desk.story);
    if story.game.is_some() {
        return None;
    }
    Some(match (story.task(content), pieces) {
        (Some(&Task::Wisps { who }), _) => ("tally-wisps", story.wisps_of(who), content.person(who)?.wisps.len()),
        (_, Some(Pieces::Echo(echo))) if echo.plan.sleepers.len() > 1 => {
            ("tally-found", echo.found.len(), echo.plan.sleepers.len())
        }
        (_, Some(Pieces::Echo(echo))) if echo.plan.solution.len() > 1 => {
            ("tally-desks", echo.watered.len(), echo.plan.solution.len())
        }
        (_, Some(Pieces::Beams(beams))) => ("tally-lit", beams.lit.len(), beams.plan.targets.len()),
        (_, Some(Pieces::Rhythm(ring))) if ring.plan.calls > 0 => {
            ("tally-calls", ring.calls.into(), ring.plan.calls.into())
        }
        (_, Some(Pieces::Rhythm(ring))) if ring.plan.notes > 0 => {
            ("tally-notes", ring.notes.iter().flatten().count(), ring.plan.notes.into())
        }
        (_, Some(Pieces::Rhythm(ring))) => ("tally-pegs", ring.pegs.len(), ring.plan.pegs.into()),
        (_, Some(Pieces::Mural(mural))) => {
            ("tally-petals", mural.cells.iter().flatten().count(), mural.plan.petals.into())
        }
        (_, Some(Pieces::Circle(circle))) => ("tally-friends", circle.done.len(), circle.plan.crew.len()),
        (_, Some(Pieces::Watch(watch))) => {
            let points = &watch.plan.points;
            ("tally-seen", points.iter().filter(|point| watch.seen.contains(point)).count(), points.len())
        }
        (_, Some(Pieces::Homes(homes))) => ("tally-homes", homes.home.len(), homes.plan.doors.len()),
        (_, Some(Pieces::Boat(boat))) if boat.afloat => ("tally-buoys", boat.passed, boat.plan.buoys.len()),
        (_, Some(Pieces::Boat(boat))) => {
            let pull = |side: usize| {
                let rowers = boat.seats.iter().skip(side).step_by(2).flatten().filter_map(|&who| content.person(who));
                rowers.map(|person| usize::from(person.pull)).sum()
            };
            ("tally-pull", pull(0), pull(1))
        }
        (Some(&Task::Garden { flowers }), _) => {
            let is_flower = |id| content.gift(id).is_some_and(|gift| gift.kind == GiftKind::Flower);
            ("tally-flowers", story.garden.iter().filter(|grown| is_flower(grown.id)).count(), flowers.into())
        }
        (Some(Task::Hum { spots }), _) if spots.len() > 1 => ("tally-hums", story.count as usize, spots.len()),
        (Some(&Task::Lion { lion }), _) => {
            let (state, lion) = (story.lion(lion).filter(|state| state.stage == LionStage::Met)?, content.lion(lion)?);
            match (lion.trigger, lion.spots.len()) {
                (Trigger::Find { times } | Trigger::Answer { times }, _) => {
                    ("tally-lion", state.count.into(), times.into())
                }
                (_, spots @ 2..) => ("tally-lion", spots - state.spots_left(lion).count(), spots),
                _ => return None,
            }
        }
        _ => return None,
    })
}

/// The doors of the chain so far, the gaps still to fill, and where it must end.
fn draw_chain(desk: &mut Desk<'_, '_>, column: &mut Rect, gifts: &Gifts) {
    const STEP: f32 = 28.0;
    let Some(chain) = gifts.chain() else { return };
    let doors = usize::from(chain.length) + 1;
    let mut row = style::row(column, 38.0).cut_left(doors as f32 * STEP + 8.0);
    style::pill(desk.ui, row);
    row.cut_left(4.0);
    for index in 0..doors {
        let cell = row.cut_left(STEP).padded(0.0, 2.0);
        let planned = [(0, chain.from), (doors - 1, chain.to)].into_iter().find(|&(place, _)| place == index);
        match gifts.path.get(index).copied().or(planned.map(|(_, who)| who)) {
            Some(who) => {
                desk.ui.set_opacity(if index < gifts.path.len() { 1.0 } else { 0.55 });
                desk.figure(who, cell);
                desk.ui.set_opacity(1.0);
            }
            None => _ = desk.ui.text(cell, "○", FAINT.centered()),
        }
    }
    let Some(good) = gifts.carried else { return };
    let name = desk.ui.say(&format!("good-{}", good.name()));
    let text = desk.ui.fill(if gifts.is_cold() { "carried-cold" } else { "carried" }, &[("name", name.into())]);
    let meter = if good.is_warm() { 38.0 } else { 0.0 };
    let mut place = style::row(column, 22.0).cut_left(desk.ui.text_width(&text, SMALL) + meter + 32.0);
    style::pill(desk.ui, place);
    style::picture(desk.ui, desk.ui.sprite(&format!("item.{}", good.name())), place.cut_left(25.0), Color::WHITE);
    if good.is_warm() {
        let warmth = f32::from(gifts.warmth) / f32::from(desk.content.feel.warm_ticks);
        desk.ui.meter(place.cut_right(meter + 2.0).centered(vec2(32.0, 7.0)), warmth, style::DAWN);
    }
    desk.ui.text(place, &text, SMALL);
}
