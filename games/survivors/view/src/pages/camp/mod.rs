//! Between runs: a list of things at the left, and a sheet at the right that tells of the one in focus.

mod arms;
mod bestiary;
mod depart;
mod gear;
mod goals;
mod shrine;

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, Touch, Ui};
use madang_stage::{Button, Color, Sprite};
use survivors_rules::camp::Price;
use survivors_rules::{Command, Refusal};

pub use gear::gear_tile;
use goals::Tidings;
pub use goals::id_of;

use super::sheet::Sheet;
use crate::Frame;
use crate::art::Art;
use crate::palette::{BODY, DIM, GOLD, HANJI, INK, PALE_GOLD, ROSE, VIOLET, over_world};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Depart,
    Shrine,
    Gear,
    Souls,
    Bestiary,
    Arms,
    Goals,
}

const TABS: [(Tab, &str); 7] = [
    (Tab::Depart, "camp-depart"),
    (Tab::Shrine, "camp-shrine"),
    (Tab::Gear, "camp-gear"),
    (Tab::Souls, "camp-souls"),
    (Tab::Bestiary, "camp-bestiary"),
    (Tab::Arms, "camp-arms"),
    (Tab::Goals, "camp-goals"),
];

#[derive(Default)]
pub struct Camp {
    pub tab: Tab,
    /// The uid of the piece whose actions are open.
    pub handling: Option<u32>,
    pub tidings: Tidings,
}

/// One tab's room and its outcome.
struct Page<'p, 'a, 'ui> {
    frame: &'p mut Frame<'a, 'ui>,
    art: &'p Art,
    list: Rect,

    sheet: Option<Sheet>,
}

impl Camp {
    /// False if the player goes back to the title.
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, art: &Art) -> bool {
        super::backdrop(frame.ui, "scene.camp");
        if !self.tidings.things.is_empty() {
            frame.ui.veil(0.7);
            Page { list: frame.ui.screen, frame, art, sheet: None }.announce(&mut self.tidings);
            return true;
        }
        let mut screen = frame.ui.screen.centered(vec2(624.0, 350.0));
        let (bar, mut foot) = (screen.cut_top(22.0), screen.cut_bottom(22.0));
        let mut screen = screen.padded(0.0, 3.0);
        let side = screen.cut_right(250.0);
        screen.cut_right(3.0);
        let list = frame.ui.panel(screen);

        let modal = self.handling.is_some();
        let mut page = Page { frame, art, list, sheet: None };
        match self.tab {
            Tab::Depart => page.depart(),
            Tab::Shrine => page.shrine(),
            Tab::Gear => page.gear(&mut self.handling),
            Tab::Souls => page.souls(),
            Tab::Bestiary => page.bestiary(),
            Tab::Arms => page.arms(),
            Tab::Goals => page.goals(),
        }
        let beckoning = page.affordable();
        let Page { frame, sheet, .. } = page;
        let (ui, profile) = (&mut *frame.ui, &frame.state.profile);
        if let Some(sheet) = sheet {
            sheet.draw(ui, side);
        }

        let enabled = ui.enabled;
        ui.enabled &= !modal;
        self.tabs(ui, bar, &beckoning);
        let stays = !ui.shortcut_button("title", foot.cut_left(120.0), &ui.say("camp-title"), Button::Back, true);
        ui.enabled = enabled;
        for (icon, key, count, color) in
            [("icon.soul_coin", "spirit", profile.spirit, VIOLET), ("icon.coins", "coins", profile.coins, PALE_GOLD)]
        {
            let text = format!("{} {count}", ui.say(key));
            let style = over_world(color).bold();
            ui.text(foot.cut_right(ui.text_width(&text, style) + 8.0), &text, style);
            ui.image(ui.sprite(icon), foot.cut_right(22.0).center());
        }
        stays
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, mut bar: Rect, beckoning: &[Tab]) {
        let current = TABS.iter().position(|&(tab, _)| tab == self.tab).unwrap_or(0);
        for (button, step, mut place) in [
            (Button::PreviousPage, TABS.len() - 1, bar.cut_left(26.0)),
            (Button::NextPage, 1, bar.cut_right(26.0).moved(6.0, 0.0)),
        ] {
            ui.keycap(&mut place, ui.input.label(button.binding()));
            if ui.pressed(button) {
                self.tab = TABS[(current + step) % TABS.len()].0;
                ui.cues.sound("ui.move");
            }
        }
        for (index, (place, (tab, key))) in bar.columns(TABS.len(), 3.0).zip(TABS).enumerate() {
            if ui.button_face(tab, place, true).activated {
                self.tab = tab;
            }
            if index == current {
                ui.block(place.inset(2.0), HANJI);
            }
            ui.text(place, &ui.say(key), if index == current { Style::of(INK).bold() } else { BODY }.centered());
            if beckoning.contains(&tab) {
                let bob = 2.0 * pulse(ui.seconds(), 1.0);
                let coin = if tab == Tab::Souls { "icon.soul_coin" } else { "pickup.coin" };
                ui.image(ui.sprite(coin), place.corner + vec2(place.size.x - 6.0, 7.0 - bob));
            }
        }
    }
}

impl Page<'_, '_, '_> {
    fn allows(&self, command: &Command) -> bool {
        self.frame.state.check(self.frame.content, command).is_ok()
    }

    /// The tabs in which the purse can buy something.
    fn affordable(&self) -> Vec<Tab> {
        let content = self.frame.content;
        let ranks = content.shrine.iter().map(|track| (Tab::Shrine, Command::BuyShrine(track.id.clone())));
        let souls = content.souls.iter().map(|soul| (Tab::Souls, Command::BuySoul(soul.id.clone())));
        let wares = ranks.chain(souls).chain([(Tab::Souls, Command::BuyRevival)]);
        wares.filter(|(_, command)| self.allows(command)).map(|(tab, _)| tab).collect()
    }

    fn icon(&self, id: &str) -> Sprite {
        self.frame.ui.sprite(&format!("icon.{id}"))
    }

    /// A square that gives `command`. True while it has the focus.
    fn tile(&mut self, id: (&str, &str), place: Rect, picture: Sprite, chosen: bool, command: Command) -> bool {
        let open = self.allows(&command);
        let ui = &mut *self.frame.ui;
        let touch = ui.button_face(id, place, open);
        ui.image_scaled(
            picture.centered(),
            place.center(),
            1.0,
            if open { Color::WHITE } else { Color::hex(0x484060) },
        );
        if chosen {
            ui.border(place.inset(1.0), HANJI);
        }
        if chosen || !open {
            ui.image(ui.sprite(if chosen { "ui.check" } else { "ui.lock" }), place.end() - Vec2::splat(6.0));
        }
        self.frame.wishes.commands.extend(touch.activated.then_some(command));
        touch.focused
    }

    /// A row that gives `command` and shows what it costs. Returns the room left in it.
    fn purchase(&mut self, id: (&str, &str), place: Rect, command: Command) -> (Touch, Rect) {
        let verdict = self.frame.state.check(self.frame.content, &command);
        let (affordable, price) = (verdict.is_ok(), self.frame.state.profile.price(self.frame.content, &command));
        let ui = &mut *self.frame.ui;
        let touch = ui.button_face(id, place, affordable);
        let mut row = place.padded(5.0, 0.0);
        let mut tag = row.cut_right(54.0);
        match price {
            Some(price) => {
                let (icon, amount) = match price {
                    Price::Coins(amount) => (self.art.pickups.coin, amount),
                    Price::Spirit(amount) => (ui.sprite("icon.soul_coin"), amount),
                };
                ui.image(icon, tag.cut_right(17.0).center());
                ui.text(tag, &amount.to_string(), Style::of(if affordable { PALE_GOLD } else { ROSE }).right());
            }
            None => drop(ui.text(
                tag,
                &ui.say(if verdict == Err(Refusal::Maxed) { "camp-maxed" } else { "none" }),
                Style::of(DIM).right(),
            )),
        }
        self.frame.wishes.commands.extend(touch.activated.then_some(command));
        (touch, row)
    }
}

/// A rank as filled and empty squares, cut off the right of `row`.
fn pips(ui: &Ui<'_>, row: &mut Rect, rank: u8, most: u8) {
    for pip in (0..most.min(10)).rev() {
        let place = row.cut_right(10.0).centered(Vec2::splat(7.0));
        ui.block(place, if pip < rank { GOLD } else { INK });
        ui.border(place, if pip < rank { PALE_GOLD } else { DIM.faded(0.6) });
    }
}
