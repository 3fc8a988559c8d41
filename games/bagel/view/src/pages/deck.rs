//! Between shifts: the side panel, and beside it the tree, the star map or the regulars' book.

use bagel_rules::{Command, Event, Seen};
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Color, Cues, Request};

use super::arrival::Arrival;
use super::book::Book;
use super::map::Map;
use crate::art::Art;
use crate::palette::{BODY, COPPER, GOLD, HEADING, LEAF, PINE, QUIET};
use crate::tree::{Tree, waypoint};
use crate::widgets::{self, Face, on_screen, tool};
use crate::{Frame, Look, keys};

const SIDE: Rect = Rect { corner: vec2(0.0, 0.0), size: vec2(136.0, 360.0) };
pub const PAGE: Rect = Rect { corner: vec2(136.0, 0.0), size: vec2(504.0, 360.0) };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Skills,
    Map,
    Book,
}

const TABS: [(Tab, &str); 3] = [(Tab::Skills, "tab-skills"), (Tab::Map, "tab-map"), (Tab::Book, "tab-book")];

#[derive(Default)]
pub struct Deck {
    pub tab: Tab,
    pub tree: Tree,
    map: Map,
    book: Book,
    /// Shown in the map's place until the player turns the page.
    arrival: Option<Arrival>,
}

impl Deck {
    pub fn react(&mut self, seen: Seen<'_>, art: &Art, event: &Event, cues: &mut Cues) {
        match *event {
            Event::Bought { skill, .. } => self.tree.bought(seen, art, skill, cues),
            Event::Travelled { to } => {
                if seen.profile().finished {
                    self.map.set_off(to);
                } else {
                    (self.map, self.arrival) = (Map::default(), Some(Arrival::default()));
                }
                self.tree = Tree::default();
                cues.sound("travel");
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let showing = self.tab;
        self.arrival.take_if(|_| showing != Tab::Map);
        match (showing, &mut self.arrival) {
            (Tab::Skills, _) => self.tree.draw(frame, look),
            (Tab::Map, Some(arrival)) => {
                if arrival.draw(frame, look) {
                    self.tab = Tab::Skills;
                }
            }
            (Tab::Map, None) => self.map.draw(frame, look),
            (Tab::Book, _) => self.book.draw(frame.ui, look),
        }
        self.side(frame, look);
        if showing == Tab::Skills && !frame.paused {
            self.tree.draw_over(frame, look);
        }
    }

    fn side(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let (ui, seen) = (&mut *frame.ui, look.seen);
        let place = on_screen(ui, SIDE);
        ui.panel(place);
        let mut column = place.inset(8.0);
        let mut purse = column.cut_top(28.0);
        ui.image(ui.sprite("ui.coin"), purse.cut_left(20.0).center());
        ui.text(purse, &look.words.numbers.coins(seen.profile().coins), Style::of(GOLD).bold().scaled(1.5));
        self.tabs(ui, look, &mut column);
        column.cut_top(2.0);
        ui.text(column.cut_top(18.0), &look.words.planet(seen.profile().planet), HEADING);
        for (label, goal, count) in widgets::goals(look, ui, seen.profile().planet) {
            ui.paragraph(&mut column, &label, if goal.is_met() { Style::of(LEAF) } else { BODY }.small());
            let bar = column.cut_top(19.0).padded(0.0, 2.0);
            widgets::goal_bar(ui, bar, &(String::new(), goal, count));
        }

        if tool(
            ui,
            column.cut_bottom(widgets::row_height(ui, 22.0)),
            &ui.say("menu"),
            Some(Button::Pause.binding()),
            Face::Plain,
        ) {
            frame.wishes.request = Some(Request::Pause);
        }
        column.cut_bottom(2.0);
        let has_begun = seen.level(seen.content.centre()) > 0;
        let face = match seen.affordable().next() {
            _ if !has_begun => Face::Off,
            None if !can_fly(seen) => Face::Calling,
            _ => Face::Lit,
        };
        let open = column.cut_bottom(widgets::row_height(ui, 36.0));
        if can_fly(seen) && self.tab != Tab::Map && column.size.y >= 48.0 {
            widgets::narrow_prompt(ui, column.center(), &ui.say("teach-fly"), column.size.x - 10.0);
        } else {
            porthole(ui, look, column);
        }
        if tool(ui, open, &ui.say("deck-open"), Some(keys::OPEN_SHOP), face) {
            frame.wishes.commands.push(Command::Open);
        }
        let hint = match (seen.affordable().next(), &look.state.record) {
            _ if !has_begun || self.tab != Tab::Skills => None,
            (_, record) if record.shifts.is_empty() && seen.profile().skills.len() == 1 => {
                Some(("teach-open", open.center() + vec2(140.0, 0.0)))
            }
            (Some(_), record) if record.purchases.len() == 1 => {
                Some(("teach-buy", on_screen(ui, PAGE).cut_bottom(60.0).center()))
            }
            _ => None,
        };
        if let Some((key, at)) = hint {
            widgets::prompt(ui, at, &ui.say(key));
        }
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, look: &Look<'_>, column: &mut Rect) {
        let before = self.tab;
        for (tab, key) in TABS {
            let face = match tab {
                _ if tab == before => Face::Lit,
                Tab::Map if can_fly(look.seen) => Face::Calling,
                _ => Face::Plain,
            };
            // Each of the other two shows the key that turns to it.
            let turn =
                [None, Some(Button::NextPage), Some(Button::PreviousPage)][(tab as usize + 3 - before as usize) % 3];
            let mut place = column.cut_top(widgets::row_height(ui, 25.0)).padded(0.0, 1.0);
            if tool(ui, place, &ui.say(key), turn.map(Button::binding), face) {
                self.tab = tab;
                ui.cues.sound("ui.confirm");
            }
            let affordable = look.seen.affordable().count();
            if tab == Tab::Skills && affordable > 0 {
                let badge = place.cut_right(22.0).padded(3.0, 5.0);
                ui.block(badge, PINE);
                ui.border(badge.inset(-1.0), COPPER);
                ui.text(
                    badge.moved(1.0, 0.0).padded(-4.0, 0.0),
                    &affordable.to_string(),
                    Style::of(LEAF).small().centered(),
                );
            }
        }
    }
}

/// The planet, and the last day's takings, where there is room for them.
fn porthole(ui: &mut Ui<'_>, look: &Look<'_>, mut place: Rect) {
    let key = waypoint::key_to_side_goal(look.seen).filter(|_| waypoint::next(look.seen).is_some());
    if let Some(skill) = key.filter(|_| place.size.y >= 36.0) {
        let mut note = place.cut_top(36.0);
        ui.image(ui.sprite("tree.flag"), note.cut_left(16.0).corner + vec2(2.0, 18.0));
        ui.text(note, &look.words.about_name("deck-needs-skill", look.words.skill(skill)), QUIET.small().top());
    }
    if let Some(shift) = look.state.record.shifts.last().filter(|_| place.size.y >= 18.0) {
        let takings = look.words.counted("deck-last-day", look.words.numbers.coins(shift.coins));
        ui.text(place.cut_bottom(18.0), &takings, QUIET.small().centered());
    }
    if place.size.y >= 30.0 {
        let (planet, scale) = (look.art.planet(look.state.profile.planet), if place.size.y < 64.0 { 0.5 } else { 1.0 });
        ui.image_scaled(planet.small, place.center() + vec2(0.0, 1.5 * ui.seconds().sin()), scale, Color::WHITE);
    }
}

fn can_fly(seen: Seen<'_>) -> bool {
    !seen.profile().finished && seen.next_planet().is_some_and(|next| seen.route(next).is_ok())
}
