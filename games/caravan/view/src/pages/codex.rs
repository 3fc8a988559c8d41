//! What is known of mercenaries, staves, items and monsters. The last two fill in as they are met.

use caravan_rules::content::{Family, Id, ItemId, KindId};
use caravan_rules::run::{Actor, ActorId, Item, Run, Side};
use caravan_rules::{Profile, Sheet};
use madang_stage::ui::{Rect, Ui};

use super::figures;
use crate::palette::{BLUE_INK, NOTE, PEN, RED_INK, SEPIA, small};
use crate::widgets::list::{List, Row};
use crate::widgets::{FULL_PAGE, entry, fold, tabs, titled_book};
use crate::words::{Words, capital};

const TABS: [&str; 4] = ["mercenaries", "staves", "items", "monsters"];

#[derive(Default)]
pub struct Codex {
    pub tab: usize,
    pub list: List,
}

#[derive(Clone, Copy)]
enum Subject {
    Creature(KindId),
    Staff(ItemId),
    Item(ItemId),
    Unmet,
}

impl Codex {
    /// True once it is closed.
    pub fn draw(&mut self, ui: &mut Ui<'_>, words: Words<'_>, profile: &Profile, run: Option<&Run>) -> bool {
        let content = words.content;
        let (mut page, beside, closed) = titled_book(ui, FULL_PAGE, &words.of("act", "codex"));
        if tabs(ui, beside, &TABS.map(|tab| words.of("codex", tab)), &mut self.tab) {
            self.list = List::default();
        }
        let of =
            |families: &'static [Family]| content.ids::<KindId>().filter(|&it| families.contains(&content[it].family));
        let met = |kind: KindId| {
            profile.creatures.contains(kind.name(content)) || run.is_some_and(|run| run.record.met.contains(&kind))
        };
        let found = |item: ItemId| {
            profile.items.contains(item.name(content)) || run.is_some_and(|run| run.record.found.contains(&item))
        };
        let items = content.ids::<ItemId>();
        let subjects: Vec<Subject> = match TABS[self.tab] {
            "mercenaries" => of(&[Family::Mercenary]).map(Subject::Creature).collect(),
            "staves" => {
                items.filter(|&it| content.staves.iter().any(|list| list.staff.id == it)).map(Subject::Staff).collect()
            }
            "items" => items.map(|it| if found(it) { Subject::Item(it) } else { Subject::Unmet }).collect(),
            _ => of(&[Family::Monster, Family::Unique])
                .map(|it| if met(it) { Subject::Creature(it) } else { Subject::Unmet })
                .collect(),
        };
        let row = |subject: &Subject| match *subject {
            Subject::Creature(kind) => Row::new(format!("unit.{}", kind.name(content)), capital(&words.kind(kind))),
            Subject::Staff(item) | Subject::Item(item) => {
                Row::new(format!("item.{}", item.name(content)), capital(&words.item_kind(item)))
            }
            Subject::Unmet => Row { barred: true, ..Row::new("icon.unaware", "???".to_owned()) },
        };
        let left = fold(ui, &mut page, 190.0);
        self.list.draw(ui, left, &subjects.iter().map(row).collect::<Vec<_>>());
        match subjects.get(self.list.cursor).copied().unwrap_or(Subject::Unmet) {
            Subject::Creature(kind) => creature(ui, words, page, kind),
            Subject::Staff(staff) => {
                figures::item_card(ui, words, &mut page, &Item::plain(content, staff));
                for list in content.staves.iter().filter(|list| list.staff.id == staff) {
                    ui.paragraph(&mut page, &words.title(list.mercenary.id), NOTE);
                    ui.paragraph(
                        &mut page,
                        &words.list(list.spells.iter().map(|it| words.spell(it.id))),
                        small(BLUE_INK),
                    );
                    page.cut_top(6.0);
                }
                ui.paragraph(&mut page, &say!(words, "codex-staff-rule"), NOTE);
            }
            Subject::Item(item) => {
                let item = Item::plain(content, item);
                figures::item_card(ui, words, &mut page, &item);
                if let Some(measures) = words.measure_item(item.kind, content.employer.item_power.at(0)) {
                    ui.paragraph(&mut page, &measures, small(BLUE_INK));
                }
                entry(ui, &mut page, &say!(words, "codex-value"), &words.gold(item.value(content)), SEPIA);
            }
            Subject::Unmet => ui.paragraph(&mut page, &say!(words, "codex-unmet"), NOTE),
        }
        closed
    }
}

fn creature(ui: &mut Ui<'_>, words: Words<'_>, mut page: Rect, kind: KindId) {
    let (content, id) = (words.content, kind.name(words.content));
    // Any id but the employer's.
    let actor = Actor::new(content, ActorId(1), kind, Side::Foe, content[kind].hd);
    let about = words.about("unit", id).unwrap_or_default();
    figures::portrait(ui, words, &mut page, &actor, (&format!("{} · HD {}", words.title(kind), actor.hd), &about));
    let rows = figures::rows(words, &Sheet::of(content, &actor));
    let mut halves: Vec<Rect> = page.cut_top(rows.len().div_ceil(2) as f32 * 13.0 + 4.0).columns(2, 12.0).collect();
    for (index, (label, value)) in rows.iter().enumerate() {
        entry(ui, &mut halves[index / rows.len().div_ceil(2)], label, value, SEPIA);
    }
    let floors = content[kind].monster.as_ref().map(|monster| monster.floors).filter(|floors| floors[0] > 0);
    let nature = figures::nature(words, actor.stats.traits, actor.stats.resists);
    let spells = actor.spells.iter().map(|known| words.spell(known.spell));
    let note = format!("codex-note-{id}");
    let lines = [
        (floors.map(|[from, to]| say!(words, "codex-floors", from = from, to = to)), NOTE),
        ((!nature.is_empty()).then(|| capital(&words.list(nature))), PEN),
        ((!actor.spells.is_empty()).then(|| words.list(spells)), small(BLUE_INK)),
        (actor.contract.as_ref().map(|_| figures::limits(words, kind)), PEN),
        (words.text.has(&note).then(|| say!(words, note)), small(RED_INK)),
    ];
    for (text, style) in lines.into_iter().filter_map(|(text, style)| Some((text?, style))) {
        ui.paragraph(&mut page, &text, style);
        page.cut_top(4.0);
    }
}
