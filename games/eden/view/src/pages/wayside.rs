//! The camp, 품's bundle, and signposts.

use eden_rules::content::GiftKind;
use eden_rules::script::Mood;
use eden_rules::story::Look;
use eden_rules::{Command, Id};
use madang_core::vec2;
use madang_stage::ui::{Rect, Style};
use madang_stage::{Button, Color};

use super::desk::Desk;
use super::style::{self, BODY, DAWN, FAINT, HEADING, MIST, NIGHT, SMALL};
use super::{figures, maker};

#[derive(Default)]
pub enum Camp {
    #[default]
    Fire,
    /// With what a finger has touched once, and buys by touching again.
    Bundle(Option<Id>),
    Dressing(Look),
}

fn leaves(desk: &mut Desk<'_, '_>, place: Rect) -> bool {
    let by_key = desk.ui.pressed(Button::Back);
    if by_key {
        desk.ui.cues.sound("ui.back");
    }
    style::button(desk.ui, place, "menu-back", true) || by_key
}

impl Camp {
    pub fn draw(&mut self, desk: &mut Desk<'_, '_>) {
        let is_done = match self {
            Self::Fire => return self.draw_fire(desk),
            Self::Bundle(touched) => draw_bundle(desk, touched),
            Self::Dressing(look) => {
                let keeps = maker::draw(desk.ui, look, "maker-keep");
                desk.commands.extend((keeps == Some(true)).then_some(Command::Dress(*look)));
                keeps.is_some()
            }
        };
        if is_done {
            *self = Self::Fire;
        }
    }

    fn draw_fire(&mut self, desk: &mut Desk<'_, '_>) {
        let place = desk.ui.screen.inset(8.0).cut_bottom(84.0).centered(vec2(500.0, 84.0));
        let mut inside = desk.ui.panel(place).padded(4.0, 0.0);
        let top = style::row(&mut inside, 18.0);
        desk.ui.text(top, &desk.ui.fill("camp-title", &[("count", desk.story.day.into())]), HEADING);
        style::purse(desk.ui, top, desk.story.mam);
        desk.ui.text(inside.cut_bottom(14.0), &desk.ui.say("camp-note"), FAINT);
        let places: Vec<Rect> = inside.padded(0.0, 1.0).columns(4, 3.0).collect();
        if style::button(desk.ui, places[0], "camp-rest", true) {
            desk.ask(Command::Rest);
        }
        if style::button(desk.ui, places[1], "camp-bundle", true) {
            *self = Self::Bundle(None);
        }
        if style::button(desk.ui, places[2], "camp-dress", true) {
            *self = Self::Dressing(desk.story.look);
        }
        if leaves(desk, places[3]) {
            desk.ask(Command::Close);
        }
    }
}

/// True once the player leaves it.
fn draw_bundle(desk: &mut Desk<'_, '_>, touched: &mut Option<Id>) -> bool {
    let (content, story) = (desk.content, desk.story);
    desk.ui.cover();
    desk.ui.veil(0.5);
    let mut inside = desk.ui.panel(desk.ui.screen.centered(vec2(590.0, 300.0))).padded(4.0, 0.0);
    let top = style::row(&mut inside, 22.0);
    desk.ui.text(top, &desk.ui.say("camp-bundle"), HEADING);
    style::purse(desk.ui, top, story.mam);
    let mut side = inside.cut_right(146.0);
    let back = side.cut_bottom(22.0);
    let face = side.cut_top(124.0);
    desk.speaker(Id::new("pum"), vec2(face.center().x, face.end().y), Mood::Glad, false);
    style::flourish(desk.ui, vec2(face.center().x, face.end().y), 146.0);
    side.cut_top(6.0);
    let wares = content.gifts.iter().filter(|gift| gift.kind != GiftKind::Flower);
    for (gift, mut cell) in wares.zip(inside.grid(vec2(56.0, 60.0), 3.0)) {
        let available = gift.price <= story.mam;
        let touch = desk.ui.button_face(&*gift.id, cell, available);
        let price = Style { color: if available { DAWN } else { MIST }, ..SMALL }.centered();
        desk.ui.text(cell.cut_bottom(16.0), &gift.price.to_string(), price);
        style::picture(
            desk.ui,
            figures::gift(&desk.ui.assets.atlas, content, gift.id),
            cell.moved(0.0, 2.0),
            Color::WHITE,
        );
        if let Some(count) = story.bag.get(&gift.id) {
            desk.ui.text(cell.inset(4.0).cut_top(10.0), &format!("×{count}"), SMALL.outlined(NIGHT).right());
        }
        if touch.focused {
            desk.ui.paragraph(&mut side, gift.named(desk.ui.language), BODY.bold().centered());
            let key = if gift.kind == GiftKind::Gift { "bundle-gift" } else { "bundle-ornament" };
            desk.ui.paragraph(&mut side.moved(0.0, 3.0), &desk.ui.say(key), FAINT.centered());
        }
        if available
            && style::is_chosen(desk.ui, touch)
            && (touched.replace(gift.id) == Some(gift.id) || !desk.ui.input.by_touch())
        {
            desk.ui.cues.sound("ui.buy");
            desk.ask(Command::Buy(gift.id));
        }
    }
    leaves(desk, back)
}

pub fn signpost(desk: &mut Desk<'_, '_>) {
    let regions: Vec<Id> = desk.story.destinations(desk.content).map(|region| region.id).collect();
    desk.ui.cover();
    desk.ui.veil(0.4);
    let mut column = desk.ui.panel(desk.ui.screen.centered(vec2(250.0, 27.0 * regions.len().max(1) as f32 + 72.0)));
    desk.ui.text(style::row(&mut column, 22.0), &desk.ui.say("signpost"), HEADING.centered());
    if regions.is_empty() {
        desk.ui.text(style::row(&mut column, 24.0), &desk.ui.say("signpost-none"), FAINT.centered());
    }
    let wanted = desk.story.current_step(desk.content).map(|step| desk.content.region_of(step));
    for region in regions {
        let place = style::row(&mut column, 24.0);
        let touch = desk.ui.button_face(&*region, place, true);
        desk.ui.text(place, &desk.plate(region), BODY.centered());
        if wanted == Some(region) {
            style::icon(desk.ui, "ui.spark", place.moved(2.0, 0.0).cut_left(20.0));
        }
        if style::is_chosen(desk.ui, touch) {
            desk.ask(Command::Travel(region));
        }
    }
    if leaves(desk, column.cut_bottom(22.0)) {
        desk.ask(Command::Close);
    }
}
