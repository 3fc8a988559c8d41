//! Where coins and spirit are spent on ranks: the shrine, and the souls.

use madang_stage::ui::{Rect, Style, Ui};
use survivors_rules::Command;
use survivors_rules::content::{Id, SoulId, Unit};

use super::{Page, pips};
use crate::pages::sheet::{Line, Sheet};
use crate::palette::{BODY, DIM, HANJI, JADE, QUIET, ROSE};
use crate::words::Words;

const ROW: f32 = 31.0;

impl Page<'_, '_, '_> {
    /// A row with an icon, a name, a note, a rank and a price. True while it has the focus.
    fn ranked(&mut self, id: &str, note: &str, height: f32, (rank, most): (u8, u8), command: Command) -> bool {
        let place: Rect = self.list.cut_top(height).padded(0.0, 1.0);
        let (touch, mut row) = self.purchase(("rank", id), place, command);
        let (icon, ui) = (self.icon(id), &mut *self.frame.ui);
        ui.image(icon, row.cut_left(22.0).center());
        pips(ui, &mut row, rank, most);
        ui.text(row.padded(3.0, 0.0), &ui.name(id), BODY);
        ui.text(row.padded(6.0, 0.0), note, Style::of(if touch.focused { HANJI } else { JADE }).right());
        touch.focused
    }

    pub(super) fn shrine(&mut self) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let refund = self.list.cut_bottom(22.0);
        let height = (self.list.size.y / content.shrine.len().max(1) as f32).floor().min(ROW);
        for track in &content.shrine {
            let rank = profile.shrine_rank(&track.id);
            let (stat, each) = self.frame.ui.effect(&track.effect);
            let focused = self.ranked(
                &track.id,
                &format!("{stat} {each}"),
                height,
                (rank, track.ranks),
                Command::BuyShrine(track.id.clone()),
            );
            if track.id == content.shrine[0].id {
                self.frame.ui.prefer_last();
            }
            if focused {
                let ui: &Ui<'_> = self.frame.ui;
                let change = track
                    .effect
                    .row((rank > 0 && rank < track.ranks).then_some(rank.into()), (rank + 1).min(track.ranks).into());
                let lines = vec![
                    Line::pair(ui.row(&change), [HANJI, JADE]),
                    Line::Gap,
                    Line::Text(ui.say("camp-shrine-about"), DIM),
                ];
                self.sheet =
                    Some(Sheet::new(self.icon(&track.id), ui.name(&track.id), rank_of(ui, rank, track.ranks), lines));
            }
        }
        let (available, icon) = (self.allows(&Command::RefundShrine), self.icon("shrine"));
        let ui = &mut *self.frame.ui;
        if ui.labelled_button("refund", refund, &ui.counted("camp-refund", profile.shrine_refund(content)), available) {
            self.frame.wishes.commands.push(Command::RefundShrine);
        }
        self.sheet.get_or_insert_with(|| {
            Sheet::new(icon, ui.say("camp-shrine"), String::new(), vec![Line::Text(ui.say("camp-shrine-about"), HANJI)])
        });
    }

    pub(super) fn souls(&mut self) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let note = self.list.cut_bottom(50.0);
        let most = content.camp.soul_rank_prices.len() as u8 + 1;
        let height = (self.list.size.y / (content.souls.len() + 1) as f32).floor().min(ROW + 6.0);
        for soul in content.ids::<SoulId>() {
            let id = soul.name(content);
            let focused =
                self.ranked(id, "", height, (profile.soul_rank(content, id), most), Command::BuySoul(id.to_owned()));
            if id == profile.choice.soul {
                self.frame.ui.prefer_last();
            }
            if focused || (id == profile.choice.soul && self.sheet.is_none()) {
                self.sheet = Some(self.soul_sheet(soul));
            }
        }
        if self.ranked("revival", "", height, (profile.revival.into(), 1), Command::BuyRevival) {
            let ui: &Ui<'_> = self.frame.ui;
            let about = ui.counted("camp-revival-about", ui.amount(content.camp.revival_hp, Unit::Share, false));
            self.sheet = Some(Sheet::new(
                self.icon("revival"),
                ui.name("revival"),
                String::new(),
                vec![Line::Text(about, HANJI)],
            ));
        }
        let ui = &mut *self.frame.ui;
        ui.text(note, &ui.say("camp-souls-about"), QUIET);
    }

    pub(super) fn soul_sheet(&self, soul: SoulId) -> Sheet {
        let (content, ui): (_, &Ui<'_>) = (self.frame.content, self.frame.ui);
        let (id, most) = (soul.name(content), content.camp.soul_rank_prices.len() as u8 + 1);
        let rank = self.frame.state.profile.soul_rank(content, id);
        let power =
            |rank: u8| ui.amount(1.0 + content.gauge.soul.per_rank * f32::from(rank.max(1) - 1), Unit::Share, false);
        let growth =
            if (1..most).contains(&rank) { format!("{}→{}", power(rank), power(rank + 1)) } else { power(rank) };
        let mut lines = vec![
            Line::Text(ui.about(id), DIM),
            Line::Gap,
            Line::Text(ui.skill(&content[soul]), HANJI),
            Line::Gap,
            Line::Pair(ui.say("camp-soul-power"), growth, [HANJI, JADE]),
        ];
        if rank == 0 {
            lines.extend([
                Line::Gap,
                Line::Icon(ui.sprite("ui.lock"), ui.counted("camp-soul-price", content[soul].price), ROSE),
            ]);
        }
        Sheet::new(self.art.soul(soul).still(0), ui.name(id), rank_of(ui, rank, most), lines)
    }
}

fn rank_of(ui: &Ui<'_>, rank: u8, most: u8) -> String {
    ui.fill("camp-rank", &[("rank", rank.into()), ("most", most.into())])
}
