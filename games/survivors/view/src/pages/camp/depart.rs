//! Choosing who goes, where, and with what.

use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, Ui};
use survivors_rules::camp::Unlockable;
use survivors_rules::content::{CharacterId, Curse, Id, Mode, Stage, Unit, Unlock};
use survivors_rules::{Command, Content};

use super::Page;
use crate::pages::sheet::{Line, Sheet};
use crate::palette::{BODY, DIM, GOLD, HANJI, HEADING, ROSE, VIOLET};
use crate::words::{Words, clock, number};

const TILE: f32 = 30.0;

impl Page<'_, '_, '_> {
    pub(super) fn depart(&mut self) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let choice = &profile.choice;
        let begin = self.list.cut_bottom(30.0);
        let ui = &mut *self.frame.ui;
        if ui.button_face("begin", begin, true).activated {
            self.frame.wishes.commands.push(Command::Begin);
        }
        ui.prefer_last();
        ui.text(begin, &ui.say("camp-begin"), BODY.bold().centered());

        let tiles = self.shelf("camp-character", self.frame.ui.name(&choice.character), content.characters.len(), 36.0);
        for (character, place) in content.ids::<CharacterId>().zip(tiles) {
            let (id, hero) = (character.name(content), self.art.hero(character));
            let chosen = choice.character == id;
            let picture = if chosen { hero.walk } else { hero.idle }.looped(self.frame.ui.seconds());
            if self.tile(("character", id), place, picture, chosen, Command::ChooseCharacter(id.to_owned()))
                || (chosen && self.sheet.is_none())
            {
                self.sheet = Some(self.character_sheet(character));
            }
        }
        let tiles = self.shelf("camp-stage", self.frame.ui.name(&choice.stage), content.stages.len(), TILE);
        for (stage, place) in content.stages.iter().zip(tiles) {
            if self.tile(
                ("stage", &stage.id),
                place,
                self.icon(&stage.id),
                choice.stage == stage.id,
                Command::ChooseStage(stage.id.clone()),
            ) {
                self.sheet = Some(self.stage_sheet(stage));
            }
        }
        let tiles = self.shelf("camp-soul", self.frame.ui.name(&choice.soul), content.souls.len(), TILE);
        for (soul, place) in content.ids().zip(tiles) {
            let id = survivors_rules::content::SoulId::name(soul, content);
            if self.tile(("soul", id), place, self.icon(id), choice.soul == id, Command::ChooseSoul(id.to_owned())) {
                self.sheet = Some(self.soul_sheet(soul));
            }
        }
        let bonus: f32 = content
            .curses
            .iter()
            .filter(|curse| choice.curses.contains(&curse.id))
            .map(|curse| curse.spirit_bonus)
            .sum();
        let ui = &*self.frame.ui;
        let pay = if choice.curses.is_empty() {
            ui.say("none")
        } else {
            format!("{} ×{}", ui.say("spirit"), number(1.0 + bonus))
        };
        for (curse, place) in content.curses.iter().zip(self.shelf("camp-curses", pay, content.curses.len(), TILE)) {
            let on = choice.curses.contains(&curse.id);
            if self.tile(
                ("curse", &curse.id),
                place,
                self.icon(&curse.id),
                on,
                Command::SetCurse { curse: curse.id.clone(), on: !on },
            ) {
                self.sheet = Some(self.curse_sheet(curse));
            }
        }
        self.summon();
        self.next_goal(self.list);
    }

    /// Cuts a labelled row off the list, and gives the places of its tiles.
    fn shelf(&mut self, key: &str, chosen: String, count: usize, height: f32) -> impl Iterator<Item = Rect> + use<> {
        let ui = &mut *self.frame.ui;
        let mut row = self.list.cut_top(height + 14.0).padded(0.0, 7.0);
        let mut label = row.cut_left(124.0).centered(vec2(124.0, 32.0));
        ui.text(label.cut_top(16.0), &ui.say(key), HEADING);
        ui.text(label, &chosen, BODY);
        let width = ((row.size.x + 3.0) / count.max(6) as f32).floor() - 3.0;
        row.grid(Vec2::new(width, height), 3.0)
    }

    fn summon(&mut self) {
        let (content, profile, ui) = (self.frame.content, &self.frame.state.profile, &mut *self.frame.ui);
        let stocked = content.creatures().filter(|creature| profile.entry(creature.name(content)).stock > 0);
        let choices: Vec<_> = [None].into_iter().chain(stocked.map(Some)).collect();
        let id_of = |index: usize| choices[index].map(|creature| creature.name(content));
        let current = (0..choices.len()).find(|&index| id_of(index) == profile.choice.summon.as_deref()).unwrap_or(0);
        let place = self.list.cut_top(36.0).padded(0.0, 6.0);
        let (step, touch, value) = ui.stepper("summon", place, &ui.say("camp-summon"));
        ui.text(value, &id_of(current).map_or_else(|| ui.say("none"), |id| ui.name(id)), BODY.centered());
        if step != 0 {
            let next = (current as i32 + step).rem_euclid(choices.len() as i32) as usize;
            self.frame.wishes.commands.push(Command::ChooseSummon(id_of(next).map(str::to_owned)));
        }
        if touch.focused {
            let rules = &content.capture.summon;
            let slots = [
                ("seconds", number(rules.lasts.0).into()),
                ("share", ui.amount(rules.below_hp, Unit::Share, false).into()),
            ];
            let lines = vec![
                Line::Text(ui.fill("camp-summon-about", &slots), HANJI),
                Line::Gap,
                Line::Text(ui.say("camp-capture-about"), DIM),
            ];
            let picture = choices[current].map_or(self.art.fx.seal, |creature| self.art.badge(creature));
            let stock = id_of(current).map(|id| ui.counted("camp-stock", profile.entry(id).stock));
            self.sheet = Some(Sheet::new(picture, ui.say("camp-summon"), stock.unwrap_or_default(), lines));
        }
    }

    /// `sheet` as it is, or in shadow with what opens it.
    fn unless_locked(&self, mut sheet: Sheet, thing: &Unlockable, unlock: &Unlock) -> Sheet {
        let ui: &Ui<'_> = self.frame.ui;
        if !self.frame.state.profile.is_open(self.frame.content, thing) {
            sheet.hidden = true;
            let goal = ui.goal(self.frame.content, &self.frame.state.profile, unlock);
            let way = ui.fill("camp-locked", &[("goal", goal.into())]);
            sheet.lines.splice(..0, [Line::Icon(ui.sprite("ui.lock"), way, ROSE), Line::Gap]);
        }
        sheet
    }

    pub(super) fn character_sheet(&self, id: CharacterId) -> Sheet {
        let (content, ui): (&Content, &Ui<'_>) = (self.frame.content, self.frame.ui);
        let character = &content[id];
        let weapon = &character.weapon;
        let mut lines = vec![
            Line::Text(ui.about(&character.id), HANJI),
            Line::Gap,
            Line::Icon(self.art.weapon(weapon.id).icon, ui.name(&weapon.name), GOLD),
            Line::Text(ui.about(&weapon.name), DIM),
            Line::Gap,
            Line::fact(ui, "health", number(character.hp)),
        ];
        lines.extend(character.effects.iter().map(|effect| Line::effect(ui, effect)));
        let side = ui.say(&format!("camp-leans-{}", content[weapon.id].side().name()));
        let sheet = Sheet::new(self.art.hero(id).portrait, ui.name(&character.id), side, lines);
        self.unless_locked(sheet, &Unlockable::Character(character.id.clone()), &character.unlock)
    }

    pub(super) fn stage_sheet(&self, stage: &Stage) -> Sheet {
        let ui: &Ui<'_> = self.frame.ui;
        let record = self.frame.state.profile.stage_record(&stage.id);
        let mut lines = vec![Line::Text(ui.about(&stage.id), HANJI), Line::Gap];
        let bosses =
            stage.bosses.iter().map(|it| (it.boss.id, format!("{} {}", clock(it.at.steps()), ui.name(&it.boss.name))));
        lines.extend(bosses.map(|(boss, text)| Line::Icon(self.art.boss(boss).icon, text, HANJI)));
        if matches!(stage.mode, Mode::Night { .. }) {
            let factors = [("stat-enemy_hp", stage.enemy_hp), ("coins", stage.coin_factor)];
            lines.extend(factors.map(|(key, factor)| Line::fact(ui, key, format!("×{}", number(factor)))));
        }
        lines.extend((record.best_steps > 0).then(|| Line::fact(ui, "camp-best", clock(record.best_steps))));
        let standing = match record {
            _ if record.seal => ui.counted("camp-sealed", record.clears),
            _ if record.clears > 0 => ui.counted("camp-clears", record.clears),
            _ => String::new(),
        };
        let sheet = Sheet::new(self.icon(&stage.id), ui.name(&stage.id), standing, lines);
        self.unless_locked(sheet, &Unlockable::Stage(stage.id.clone()), &stage.unlock)
    }

    pub(super) fn curse_sheet(&self, curse: &Curse) -> Sheet {
        let ui: &Ui<'_> = self.frame.ui;
        let mut lines = vec![Line::Text(ui.about(&curse.id), HANJI), Line::Gap];
        lines.extend(curse.effects.iter().map(|effect| Line::effect(ui, effect)));
        lines.push(Line::Pair(ui.say("spirit"), ui.amount(curse.spirit_bonus, Unit::Share, true), [HANJI, VIOLET]));
        lines.extend([Line::Gap, Line::Text(ui.say("camp-curses-about"), DIM)]);
        let cleared = self.frame.state.profile.curses_cleared.contains(&curse.id);
        let sheet = Sheet::new(
            self.icon(&curse.id),
            ui.name(&curse.id),
            if cleared { ui.say("camp-curse-cleared") } else { String::new() },
            lines,
        );
        self.unless_locked(sheet, &Unlockable::Curse(curse.id.clone()), &curse.unlock)
    }
}
