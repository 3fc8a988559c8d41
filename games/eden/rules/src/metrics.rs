//! The figures of a journey.

use madang_core::{Metrics, TICKS_PER_SECOND};

use crate::boards::Status;
use crate::story::{LionStage, Size};
use crate::{Content, Story};

pub fn of(content: &Content, story: &Story) -> Metrics {
    let record = &story.record;
    let minutes = |ticks: u64| ticks as f64 / f64::from(60 * TICKS_PER_SECOND);
    let lions =
        |test: fn(&crate::story::LionState) -> bool| story.lions.iter().filter(|lion| test(lion)).count() as f64;
    let favours = content
        .puzzles
        .iter()
        .zip(&story.boards)
        .filter(|(puzzle, board)| puzzle.favour.is_some() && board.status == Status::Solved);
    let figures = [
        ("minutes", minutes(record.ticks)),
        ("scene_minutes", minutes(record.scene_ticks)),
        ("longest_away_seconds", f64::from(record.longest_away) / f64::from(TICKS_PER_SECOND)),
        ("lines", record.lines.into()),
        ("help.questions", record.help[0].into()),
        ("help.winds", record.help[1].into()),
        ("help.moves", record.help[2].into()),
        ("soil", (story.soil / 1000).into()),
        ("gathered_light", story.gathered_light(content).into()),
        ("mam", story.mam.into()),
        ("favours", favours.count() as f64),
        ("lions_met", lions(|lion| lion.stage != LionStage::Unmet)),
        ("lions_awake", lions(|lion| lion.stage == LionStage::Awake)),
        ("lions_great", lions(|lion| lion.size == Size::Great)),
    ];
    let mut metrics: Metrics = figures.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    metrics.extend(record.great_in.map(|act| ("first_great_lion_act".to_owned(), act.into())));
    let acts = record.act_ticks.iter().zip(0..).filter(|(ticks, _)| **ticks > 0);
    metrics.extend(acts.clone().map(|(&ticks, act): (_, u8)| (format!("act_minutes.{act}"), minutes(ticks))));
    metrics
        .extend(acts.map(|(&ticks, _)| ticks).min().map(|ticks| ("shortest_act_minutes".to_owned(), minutes(ticks))));
    for step in content.story.iter().filter(|step| step.task.is_some()) {
        let ticks = record.step_ticks.get(&step.id).or((story.step == Some(step.id)).then_some(&record.this_step));
        metrics.extend(ticks.map(|&ticks| (format!("linger_minutes.{}", step.id), minutes(ticks))));
    }
    for (gate, [soil, light]) in &record.gates {
        metrics.extend([
            (format!("gate_soil.{gate}"), f64::from(*soil)),
            (format!("gate_light.{gate}"), f64::from(*light)),
        ]);
    }
    metrics
}
