//! The moments that stop play: a promotion, a death, and the sale of the Orb.

use caravan_rules::content::{Buyer, Id, KindId, Slot};
use caravan_rules::run::{Actor, ActorId, Prompt, Side, Who};
use caravan_rules::{Command, Sheet};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Color, Dice};

use super::figures;
use crate::Now;
use crate::controls::backed;
use crate::doll::Doll;
use crate::palette::{BLUE, CREAM, DIM, GOLD, HEADING, INK, NOTE, PEN, SMALL, small};
use crate::play::Deed;
use crate::widgets::{book, fold, heading, icon};

/// When the old form gives way to the new.
const CHANGE_SECONDS: f32 = 0.6;

pub struct Ceremony {
    who: Who,
    from: KindId,
    /// Before and after.
    sheets: [Sheet; 2],
    age: f32,
}

impl Ceremony {
    pub fn new(who: Who, from: KindId, sheets: [Sheet; 2]) -> Self {
        Self { who, from, sheets, age: 0.0 }
    }

    /// True once it is closed.
    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>, seconds: f32) -> bool {
        self.age += seconds;
        let words = now.words;
        let mut page = book(ui, vec2(540.0, 316.0));
        heading(
            ui,
            &mut page,
            &say!(words, "rite-promoted", who = words.who(self.who), form = words.kind(self.who.kind)),
        );
        let mut left = fold(ui, &mut page, 220.0);
        let stage = left.cut_top(150.0);
        ui.nine_slice(ui.sprite("ui.slot"), stage);
        let (since, feet) = (self.age - CHANGE_SECONDS, stage.center() + vec2(0.0, 52.0));
        let halo = Color::WHITE.faded(since * 3.0);
        ui.image_scaled(ui.sprite("fx.halo").looped(self.age), stage.center(), 2.0, halo);
        for ray in (0..36).filter(|_| since > 0.0) {
            let luck = (Dice::of_cell(ray, 0, 5) % 100) as f32 / 100.0;
            let out = (ease_out(since * 1.5) * 0.4 + luck + since * 0.15).fract();
            let at =
                stage.center() + Vec2::from_angle(ray as f32 * 2.4) * (stage.size / 2.0 - 6.0) * (0.35 + 0.65 * out);
            ui.block(Rect::around(at, Vec2::splat(2.0)), GOLD.faded(pulse(self.age + luck, 0.8) * (1.0 - out) * 2.0));
        }
        let gear = now.run.floor.actor(self.who.id).map(|actor| actor.gear).unwrap_or_default();
        let kind = if since < 0.0 { self.from } else { self.who.kind };
        let scale = if since < 0.0 { 4.0 } else { 4.0 + overshoot(since * 3.0) };
        Doll { gear, ..Doll::bare(kind) }.pose(ui, now.content, feet, scale);
        left.cut_top(6.0);
        ui.paragraph(&mut left, &format!("“{}”", words.remark(self.who.kind, "promotion")), PEN);
        left.cut_top(4.0);
        ui.paragraph(&mut left, &words.about("unit", self.who.kind.name(now.content)).unwrap_or_default(), NOTE);

        let mut foot = page.cut_bottom(24.0);
        figures::changes(ui, words, &mut page, &self.sheets[0], &self.sheets[1]);
        page.cut_top(3.0);
        ui.paragraph(&mut page, &figures::limits(words, self.who.kind), NOTE);
        let signed = ui.button(foot.cut_right(150.0), "rite-sign");
        icon(ui, "ui.seal", foot.cut_right(24.0).center());
        signed || backed(ui)
    }
}

/// True once it is closed.
pub fn mourn(ui: &mut Ui<'_>, now: Now<'_>, id: ActorId) -> bool {
    let words = now.words;
    let Some(dead) = now.run.record.companions.iter().find(|companion| companion.id == id) else { return true };
    let mut page = book(ui, vec2(400.0, 206.0));
    heading(ui, &mut page, &say!(words, "rite-fallen", who = words.companion(dead)));
    let button = page.cut_bottom(22.0).centered(vec2(150.0, 22.0));
    let niche = page.cut_left(76.0).cut_top(84.0);
    ui.nine_slice(ui.sprite("ui.slot"), niche);
    ui.image_scaled(ui.sprite("prop.grave").centered(), niche.center(), 4.0, Color::WHITE);
    page.cut_left(10.0);
    let alone = now.run.mercenaries().next().is_none();
    let lines = [
        (format!("“{}”", words.remark(dead.kind, "death")), HEADING),
        (dead.death.map(|death| words.death(death)).unwrap_or_default(), PEN),
        (say!(words, "companion-record", hd = dead.hd, kills = dead.kills, depth = dead.joined_on), PEN),
        (say!(words, if alone { "rite-alone" } else { "rite-gear" }), NOTE),
    ];
    for (text, style) in lines {
        ui.paragraph(&mut page, &text, style);
        page.cut_top(3.0);
    }
    ui.button(button, "rite-go-on") || backed(ui)
}

pub fn prompt(ui: &mut Ui<'_>, now: Now<'_>, prompt: Prompt) -> Option<Deed> {
    let command = match prompt {
        Prompt::Promotion(id) => promotion(ui, now, now.run.floor.actor(id)?),
        Prompt::Rehand(id) => rehand(ui, now, now.run.floor.actor(id)?),
        Prompt::Buyer => buyers(ui, now),
    };
    command.map(Deed::Send)
}

/// Draws a card that can be chosen. Returns the room on it, and whether it was.
fn card(ui: &mut Ui<'_>, id: &str, place: Rect) -> (Rect, bool) {
    let touch = ui.touch(id, place);
    ui.nine_slice(ui.sprite("ui.card").frame(touch.focused.into()), place);
    if touch.focused {
        ui.border(place.inset(-2.0), crate::palette::RED_INK);
        icon(ui, "ui.seal", place.end() - 12.0);
    }
    (place.inset(8.0), touch.activated)
}

fn promotion(ui: &mut Ui<'_>, now: Now<'_>, actor: &Actor) -> Option<Command> {
    let (words, forms) = (now.words, now.content.promotions(actor.kind).collect::<Vec<_>>());
    let mut page = book(ui, vec2(if forms.len() > 1 { 540.0 } else { 340.0 }, 276.0));
    heading(ui, &mut page, &say!(words, "rite-ready", who = words.actor(actor)));
    let mut chosen = None;
    for (place, &form) in page.inset(3.0).columns(forms.len().max(1), 10.0).zip(&forms) {
        let (mut inside, activated) = card(ui, form.name(now.content), place);
        Doll { kind: form, ..Doll::of(actor) }.pose(
            ui,
            now.content,
            inside.cut_top(70.0).center() + vec2(0.0, 30.0),
            3.0,
        );
        ui.paragraph(&mut inside, &words.title(form), Style::of(GOLD).bold().centered());
        let shown = Actor::new(now.content, actor.id, form, Side::Party, actor.hd);
        let stats = shown.stats;
        let figures = say!(
            words,
            "inspect-figures",
            hp = stats.max_hp,
            most = stats.max_hp,
            ac = stats.ac,
            ev = stats.ev,
            mr = words.mr(stats.mr)
        );
        ui.paragraph(&mut inside, &figures, SMALL.centered());
        inside.cut_top(4.0);
        ui.paragraph(&mut inside, &words.about("unit", form.name(now.content)).unwrap_or_default(), small(DIM));
        inside.cut_top(4.0);
        let brand = now.content[form].brand.and_then(|brand| words.about("ego", brand.name()));
        let spells =
            (!shown.spells.is_empty()).then(|| words.list(shown.spells.iter().map(|it| words.spell(it.spell))));
        spells.into_iter().chain(brand).for_each(|line| ui.paragraph(&mut inside, &line, small(BLUE)));
        chosen = chosen.or(activated.then_some(Command::Promote(form)));
    }
    chosen
}

fn rehand(ui: &mut Ui<'_>, now: Now<'_>, witch: &Actor) -> Option<Command> {
    let words = now.words;
    let mut page = book(ui, vec2(420.0, 216.0));
    heading(ui, &mut page, &say!(words, "rite-rehand", who = words.actor(witch)));
    let mut buttons = page.cut_bottom(22.0).columns(2, 8.0);
    let staff =
        witch.gear[Slot::Weapon].map(|staff| (words.item(&staff), now.content.staff_list(witch.kind, staff.kind)));
    let (name, list) = staff.unwrap_or_default();
    figures::portrait(ui, words, &mut page, witch, (&crate::words::capital(&name), &say!(words, "codex-staff-rule")));
    let known = words.list(witch.spells.iter().map(|known| words.spell(known.spell)));
    let offered = words.list(list.iter().flat_map(|list| &list.spells).map(|spell| words.spell(spell.id)));
    ui.paragraph(&mut page, &say!(words, "rite-rehand-now", list = known), PEN);
    ui.paragraph(&mut page, &say!(words, "rite-rehand-then", list = offered), small(crate::palette::GREEN_INK));
    let (yes, no) = (ui.button(buttons.next()?, "rite-rehand-yes"), ui.button(buttons.next()?, "rite-rehand-no"));
    (yes || no).then_some(Command::Rehand(yes))
}

fn buyers(ui: &mut Ui<'_>, now: Now<'_>) -> Option<Command> {
    let words = now.words;
    crate::front::backdrop(ui, "scene.dawn");
    super::ending::survivors(ui, now);
    let mut page = ui.screen.centered(vec2(560.0, 208.0)).moved(0.0, -54.0);
    ui.text(
        page.cut_top(40.0),
        &say!(words, "rite-buyers"),
        Style::of(CREAM).bold().scaled(2.0).outlined(INK).centered(),
    );
    let mut chosen = None;
    for (place, buyer) in page.columns(Buyer::ALL.len(), 10.0).zip(Buyer::ALL) {
        let (mut inside, activated) = card(ui, buyer.name(), place);
        let feet = inside.cut_top(62.0).center() + vec2(0.0, 26.0);
        ui.image_scaled(ui.sprite(&format!("buyer.{}", buyer.name())).looped(ui.seconds()), feet, 3.0, Color::WHITE);
        ui.paragraph(&mut inside, &words.of("buyer", buyer.name()), Style::of(CREAM).bold().centered());
        ui.paragraph(&mut inside, &words.gold(now.sight.bid(buyer)), Style::of(GOLD).bold().centered());
        inside.cut_top(4.0);
        ui.paragraph(&mut inside, &words.about("buyer", buyer.name()).unwrap_or_default(), small(DIM).centered());
        chosen = chosen.or(activated.then_some(Command::SellOrb(buyer)));
    }
    chosen
}
