//! Which track and layers should be playing.

use madang_stage::Cue;
use survivors_rules::content::{Id, Side};
use survivors_rules::run::{FULL_RATE, Role};

use crate::Frame;

pub fn conduct(frame: &mut Frame<'_, '_>, on_title: bool) {
    let (content, cues) = (frame.content, &mut *frame.ui.cues);
    let run = match &frame.state.run {
        _ if on_title => return cues.music(Some("title")),
        None => return cues.music(Some("camp")),
        Some(_) if frame.state.settlement.is_some() => return cues.music(Some("settlement")),
        Some(run) if run.ending.is_some() => return cues.music(None),
        Some(run) => run,
    };
    let mut bosses = run.bosses.iter().filter(|boss| boss.role == Role::Boss).peekable();
    if bosses.peek().is_some() {
        cues.music(Some("boss"));
        // Through slow motion and hit-stop the music runs on alone, and is told the beat again afterwards.
        if !frame.paused && run.rate(content) == FULL_RATE {
            cues.list.push(Cue::Sync { beat: run.beats(content).into() });
        }
    } else {
        cues.music(Some(if run.dawn(content).is_some() {
            "dawn"
        } else {
            content[run.stage].scenery.id.name(content)
        }));
    }
    cues.layer(
        "frenzy",
        bosses.any(|boss| boss.phase > 0 && usize::from(boss.phase) + 1 == content[boss.kind].phases.len()),
    );
    for side in Side::ALL {
        cues.layer(side.name(), run.gauge.band.side() == Some(side));
    }
}
