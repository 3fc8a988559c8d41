//! The screens with something to choose or to read.

pub mod camp;
pub mod cards;
mod charts;
pub mod chest;
mod fanfare;
pub mod pause;
pub mod settlement;
mod sheet;
pub mod title;

use madang_stage::Color;
use madang_stage::ui::Ui;
use survivors_rules::content::{Content, Mode, Unlock};
use survivors_rules::{Command, Profile};

use crate::palette::INK;

fn backdrop(ui: &Ui<'_>, name: &str) {
    ui.block(ui.screen.inset(-1.0), INK);
    ui.stretch(ui.sprite(name), ui.world_rect(), Color::WHITE);
}

/// After the tutorial, the camp should offer the first night and not the tutorial again.
fn move_on_from_tutorial(content: &Content, profile: &Profile) -> Option<Command> {
    let chosen = content.stages.iter().find(|stage| stage.id == profile.choice.stage)?;
    let first = content
        .stages
        .iter()
        .find(|stage| matches!((&stage.mode, &stage.unlock), (Mode::Night { .. }, Unlock::Start)))?;
    matches!(chosen.mode, Mode::Tutorial { .. }).then(|| Command::ChooseStage(first.id.clone()))
}
