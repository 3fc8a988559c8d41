//! Which track and layers should be playing.

use bagel_rules::content::Condition;
use bagel_rules::{Phase, Seen};
use madang_stage::Cues;

const CLOSING_SECONDS: f64 = 15.0;

pub fn conduct(seen: Seen<'_>, on_title: bool, cues: &mut Cues) {
    cues.music(Some(match seen.phase() {
        _ if on_title => "title",
        Phase::Tree | Phase::Receipt => "tree",
        Phase::Ending => "ending",
        Phase::Open | Phase::Finishing | Phase::LastCall => &seen.planet().id,
    }));
    let (facts, in_shift) = (seen.facts(), seen.phase().is_shift());
    cues.layer("busy", in_shift && (facts.has(Condition::RackHalfFull) || facts.has(Condition::RobotsRunning)));
    cues.layer("closing", in_shift && seen.seconds_left() < CLOSING_SECONDS);
}
