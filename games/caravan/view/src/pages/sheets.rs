//! A page for each of the party: the employer's training, and each mercenary's gear and spells.

use caravan_rules::Command;
use caravan_rules::content::{Id, Skill, Stat};
use caravan_rules::run::{Actor, Known};
use madang_stage::ui::{Rect, Ui};

use super::figures;
use crate::Now;
use crate::hud::cards::promotion;
use crate::palette::{FADED, GREEN_INK, NOTE, PEN, RED_INK, small};
use crate::play::Deed;
use crate::widgets::list::{List, Row, row_height};
use crate::widgets::{FULL_PAGE, fold, tabs, titled_book};
use crate::words::{Words, capital};
use crate::world::spell_icon;

#[derive(Default)]
pub struct Sheets {
    tab: usize,
    list: List,
    /// It opened for a new level, and closes when the points are spent.
    after_level: bool,
}

/// A row, what it is, and what choosing it does.
type Line = (Row, String, Option<Command>);

impl Sheets {
    /// 0 is the employer's, and the mercenaries' follow.
    pub fn of(tab: usize) -> Self {
        Self { tab, ..Self::default() }
    }

    pub fn after_level() -> Self {
        Self { after_level: true, ..Self::default() }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
        let (words, employer) = (now.words, &now.run.employer);
        let spent = self.after_level && employer.skill_points + employer.stat_points == 0;
        let title = if self.after_level {
            say!(words, "sheet-new-level", n = employer.level)
        } else {
            words.of("act", "sheets")
        };
        let (mut page, beside, closed) = titled_book(ui, FULL_PAGE, &title);
        let party: Vec<&Actor> = std::iter::once(now.run.you()).chain(now.run.mercenaries().map(|it| it.1)).collect();
        if tabs(ui, beside, &party.iter().map(|actor| words.actor(actor)).collect::<Vec<_>>(), &mut self.tab) {
            self.list = List::default();
        }
        let actor = party[self.tab];
        let left = fold(ui, &mut page, 270.0);

        let (caption, lines) = if actor.is_employer() {
            (say!(words, "sheet-points", skills = employer.skill_points, stats = employer.stat_points), training(now))
        } else {
            (say!(words, if actor.spells.is_empty() { "sheet-gear" } else { "sheet-spells" }), kit(now, actor))
        };
        let spending = actor.is_employer() && employer.skill_points + employer.stat_points > 0;
        ui.text(page.cut_top(14.0), &caption, if spending { small(GREEN_INK) } else { NOTE });
        let rows: Vec<Row> = lines.iter().map(|line| line.0.clone()).collect();
        let chosen = self.list.draw(ui, page.cut_top((rows.len() as f32 * row_height(ui)).min(180.0)), &rows);
        page.cut_top(6.0);
        let (_, about, command) = lines.into_iter().nth(self.list.cursor).unwrap_or_default();
        ui.paragraph(&mut page, &about, PEN);
        let trained = command.as_ref().and_then(|command| now.sight.preview_point(command));
        if let Some((command, trained)) = command.as_ref().zip(trained.as_ref()) {
            page.cut_top(4.0);
            ui.paragraph(&mut page, &next_point(now, command, trained), small(GREEN_INK));
        }
        profile(ui, now, left, actor, trained.as_ref());
        if !actor.is_employer() {
            page.cut_top(4.0);
            ui.paragraph(&mut page, &figures::limits(words, actor.kind), NOTE);
        }
        chosen.and(command).filter(|_| !spent).map(Deed::Keep).or((closed || spent).then_some(Deed::Close))
    }
}

/// `trained` is the employer with the point in hand spent.
fn profile(ui: &mut Ui<'_>, now: Now<'_>, mut column: Rect, actor: &Actor, trained: Option<&Actor>) {
    let (words, employer) = (now.words, &now.run.employer);
    let standing = match promotion(now, actor) {
        _ if actor.is_employer() && employer.level < now.content.employer.top_level => {
            say!(
                words,
                "sheet-level",
                level = employer.level,
                xp = now.content.xp_for_level(employer.level + 1) - employer.xp
            )
        }
        _ if actor.is_employer() => say!(words, "level", n = employer.level),
        Some((_, xp)) => say!(words, "sheet-promotion", hd = actor.hd, xp = xp),
        None => format!("HD {}", actor.hd),
    };
    let order =
        actor.contract.as_ref().map(|it| say!(words, "sheet-order", order = words.of("order", it.order.name())));
    let under = format!("{}\n{standing}\n{}", words.title(actor.kind), order.unwrap_or_default());
    figures::portrait(ui, words, &mut column, actor, (&words.actor(actor), under.trim_end()));
    match trained {
        Some(after) => figures::changes(ui, words, &mut column, &now.sight.sheet(actor), &now.sight.sheet(after)),
        None => {
            figures::table(ui, words, &mut column, &now.sight.sheet(actor));
            column.cut_top(3.0);
        }
    }
    let nature = figures::nature(words, actor.stats.traits, actor.stats.resists);
    for (names, style) in [(nature, PEN), (figures::statuses(words, actor), small(RED_INK))] {
        if !names.is_empty() {
            ui.paragraph(&mut column, &capital(&words.list(names)), style);
        }
    }
    let about = words.about("unit", actor.kind.name(now.content)).unwrap_or_default();
    if ui.measure(&about, NOTE, column.size.x).y <= column.size.y {
        ui.paragraph(&mut column, &about, NOTE);
    }
}

fn training(now: Now<'_>) -> Vec<Line> {
    let (words, employer) = (now.words, &now.run.employer);
    let line = |icon: &str, (prefix, id), value: i32, command| {
        let open = now.sight.check(&command).is_ok();
        let note = if open { format!("{value} → {}", value + 1) } else { value.to_string() };
        let row = Row { ink: open.then_some(GREEN_INK), ..Row::new(icon, words.of(prefix, id)).noted(note) };
        (row, words.about(prefix, id).unwrap_or_default(), Some(command))
    };
    let icons = ["attack", "guard", "move", "sneak", "tricks", "orders", "coin"].map(|icon| format!("icon.{icon}"));
    let skills = Skill::ALL.into_iter().zip(icons);
    let skills = skills.map(|(it, icon)| line(&icon, ("skill", it.name()), employer.skill(it), Command::Train(it)));
    skills
        .chain(Stat::ALL.map(|it| line("icon.up", ("stat", it.name()), employer.stat(it), Command::Raise(it))))
        .collect()
}

/// What spending a point would change, the figures that no sheet shows included.
fn next_point(now: Now<'_>, command: &Command, trained: &Actor) -> String {
    let (words, you, rules) = (now.words, now.run.you(), &now.content.employer);
    let mut moved = figures::moved(words, &now.sight.sheet(you), &now.sight.sheet(trained));
    let (was, is) = (you.stats, trained.stats);
    moved.extend((was.max_mp != is.max_mp).then(|| format!("MP {}→{}", was.max_mp, is.max_mp)));
    moved.extend((was.power != is.power).then(|| say!(words, "point-power", was = was.power, is = is.power)));
    for (skill, each) in [(Skill::Command, rules.command_skill), (Skill::Haggling, rules.haggling_skill)] {
        let was = now.run.employer.skill(skill) * each;
        let chosen = *command == Command::Train(skill);
        moved.extend(chosen.then(|| say!(words, format!("point-{}", skill.name()), was = was, is = was + each)));
    }
    if moved.is_empty() { say!(words, "point-nothing") } else { say!(words, "point-gives", list = words.list(moved)) }
}

/// What a spell does at `power`, and when it is cast.
pub fn spell_about(words: Words<'_>, known: &Known, power: i32) -> String {
    let spell = &words.content[known.spell];
    let terms = [
        Some(words.of("school", known.school.name())),
        (known.cooldown > 0).then(|| say!(words, "spell-cooldown", n = known.cooldown)),
        known.crisis.then(|| say!(words, "spell-crisis", n = words.content.party.crisis)),
        (spell.min_range > 0).then(|| say!(words, "spell-far", n = spell.min_range)),
    ];
    let terms = words.measure_spell(spell, power).into_iter().chain(terms.into_iter().flatten());
    format!("{}\n{}", words.about("spell", &spell.id).unwrap_or_default(), capital(&words.list(terms)))
}

fn kit(now: Now<'_>, actor: &Actor) -> Vec<Line> {
    let words = now.words;
    let spells = actor.spells.iter().map(|known| {
        let (note, ink) = match known.wait {
            _ if !known.enabled => (say!(words, "value-off"), RED_INK),
            0 => (say!(words, "value-on"), GREEN_INK),
            wait => (say!(words, "spell-wait", n = wait), FADED),
        };
        let row = Row::new(spell_icon(now.content, known.spell), words.spell(known.spell)).noted(note);
        let switch = Command::Allow { mercenary: actor.id, spell: known.spell, on: !known.enabled };
        (Row { ink: Some(ink), ..row }, spell_about(words, known, actor.stats.power), Some(switch))
    });
    let gear = actor.gear.iter().map(|item| (figures::row(words, item), figures::facts(words, item).join("\n"), None));
    spells.chain(gear).collect()
}
