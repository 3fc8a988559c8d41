//! Every creature that has been slain or sealed.

use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::ui::Ui;
use survivors_rules::Command;
use survivors_rules::content::{Creature, Unit};

use super::Page;
use crate::pages::sheet::{Line, Sheet};
use crate::palette::{DIM, GOLD, HANJI, HEADING, JADE, QUIET, over_world};
use crate::words::Words;

impl Page<'_, '_, '_> {
    pub(super) fn bestiary(&mut self) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let ui = &mut *self.frame.ui;
        let entry = |creature: Creature| profile.entry(creature.name(content));
        let count = content.creatures().count();
        let head = self.list.cut_top(20.0);
        ui.text(head, &ui.say("camp-bestiary"), HEADING);
        let sealed = content.creatures().filter(|&creature| entry(creature).captures > 0).count();
        ui.text(head, &ui.fill("camp-sealed-count", &[("n", sealed.into()), ("all", count.into())]), QUIET.right());
        ui.text(self.list.cut_bottom(50.0), &ui.say("camp-capture-about"), QUIET);

        let cell = vec2(56.0, ((self.list.size.y / count.div_ceil(6).max(1) as f32).floor() - 3.0).min(50.0));
        for (index, (creature, place)) in content.creatures().zip(self.list.grid(cell, 3.0)).enumerate() {
            let (id, entry, ui) = (creature.name(content), entry(creature), &mut *self.frame.ui);
            let touch = ui.button_face(("creature", id), place, true);
            if index == 0 {
                ui.prefer_last();
            }
            let badge = self.art.badge(creature);
            let scale = if (badge.size * 2.0).cmple(place.size + 4.0).all() { 2.0 } else { 1.0 };
            let tint = if entry.kills > 0 { Color::WHITE } else { Color::hex(0) };
            ui.image_scaled(badge.looped(if touch.focused { ui.seconds() } else { 0.0 }), place.center(), scale, tint);
            if entry.captures > 0 {
                ui.image(self.art.fx.seal, place.corner + vec2(8.0, 10.0));
            }
            if entry.stock > 0 {
                ui.floating_text(place.end() - Vec2::splat(8.0), &entry.stock.to_string(), over_world(HANJI).digits());
            }
            let summoned = profile.choice.summon.as_deref() == Some(id);
            if summoned {
                ui.border(place.inset(1.0), HANJI);
                ui.image(ui.sprite("ui.check"), place.corner + vec2(place.size.x - 8.0, 8.0));
            }
            if touch.activated && entry.stock > 0 {
                self.frame.wishes.commands.push(Command::ChooseSummon((!summoned).then(|| id.to_owned())));
            }
            if touch.focused || index == 0 {
                self.sheet = Some(self.creature_sheet(creature));
            }
        }
    }

    fn creature_sheet(&self, creature: Creature) -> Sheet {
        let (content, profile, ui): (_, _, &Ui<'_>) = (self.frame.content, &self.frame.state.profile, self.frame.ui);
        let (id, rules) = (creature.name(content), &content.capture);
        let entry = profile.entry(id);
        if entry.kills == 0 {
            let lines = vec![Line::Text(ui.say("camp-unmet"), DIM)];
            return Sheet {
                hidden: true,
                ..Sheet::new(self.art.figure(creature), ui.say("camp-unknown"), String::new(), lines)
            };
        }
        let share = |value| ui.amount(value, Unit::Share, true);
        let mut lines = vec![
            Line::Text(ui.about(id), HANJI),
            Line::Gap,
            Line::fact(ui, "end-kills", entry.kills),
            Line::fact(ui, "end-captures", entry.captures),
        ];
        match creature {
            Creature::Enemy(_) => {
                let bonus = profile.damage_bonus_against(content, creature);
                lines.push(Line::Pair(ui.say("camp-damage-against"), share(bonus), [HANJI, JADE]));
                let next = rules.milestones.iter().find(|&&milestone| entry.captures < milestone);
                lines.extend(next.map(|&next| {
                    Line::Pair(ui.counted("camp-next-at", next), share(bonus + rules.milestone_damage), [DIM; 2])
                }));
            }
            Creature::Boss(_) if entry.captures > 0 => {
                lines.push(Line::Pair(ui.say("stat-attack"), share(rules.boss_attack), [HANJI, JADE]))
            }
            Creature::Boss(_) => {
                lines.push(Line::Pair(ui.say("camp-first-capture"), share(rules.boss_attack), [DIM; 2]))
            }
        }
        lines.extend(
            (entry.pity > 0)
                .then(|| Line::Pair(ui.say("stat-capture"), share(rules.pity * entry.pity as f32), [HANJI, JADE])),
        );
        if entry.stock > 0 {
            let key = if profile.choice.summon.as_deref() == Some(id) { "camp-summoned" } else { "camp-choose-summon" };
            lines.push(Line::Text(ui.say(key), GOLD));
        }
        let stock = if entry.stock > 0 { ui.counted("camp-stock", entry.stock) } else { String::new() };
        Sheet::new(self.art.figure(creature), ui.name(id), stock, lines)
    }
}
