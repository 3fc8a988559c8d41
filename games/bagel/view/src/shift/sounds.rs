//! What each event of a shift sounds like.

use bagel_rules::{Event, Fit, Phase, Seen};
use madang_core::Vec2;
use madang_stage::Cues;

const NOTES: u16 = 10;
const TICKING_SECONDS: f64 = 5.0;

pub fn count_down(seen: Seen<'_>, before: f64, cues: &mut Cues) {
    let left = seen.seconds_left();
    if seen.phase() == Phase::Open && left < TICKING_SECONDS && left.ceil() < before.ceil() {
        cues.sound("tick");
    }
}

pub fn voice(seen: Seen<'_>, event: &Event, cues: &mut Cues) {
    // The more dough there is, the softer each sounds, so that a full oven is a shimmer and not a din.
    let gain = (1.15 - seen.shop().oven.doughs.len() as f32 / 40.0).clamp(0.45, 1.0);
    let mut in_oven = |id: &str, at: Vec2| cues.play(id, 0.0, gain, at.x / seen.content.oven.width * 0.6 - 0.6);
    let id = match *event {
        Event::Dropped { at, golden, .. } => return in_oven(if golden { "golden" } else { "drop" }, at),
        Event::Hit { at, count, glowing, .. } => {
            let climbed = count.saturating_sub(1);
            let note = if climbed < NOTES { climbed } else { NOTES / 2 + climbed % (NOTES / 2) };
            if glowing {
                in_oven("hit_glow", at);
            }
            return in_oven(&format!("hit_{note}"), at);
        }
        Event::Flavoured { at, .. } => return in_oven("flavour", at),
        Event::Cloned { at } => return in_oven("clone", at),
        Event::TimeAdded { at, .. } => return in_oven("time", at),
        Event::BlownBack { from, .. } => return in_oven("blow", from),
        Event::Swallowed { from, .. } => return in_oven("well", from),
        Event::Baked { at, .. } => return in_oven("bake", at),
        Event::Landed { at, .. } => return in_oven("land", at),
        Event::Merged { made, perfect, by_robot, reward, .. } => {
            cues.play(&format!("merge_{}", made.tier), 0.0, if by_robot { 0.6 } else { 1.0 }, 0.1);
            match (perfect, reward) {
                (true, _) => "perfect",
                (_, 1..) => "coin",
                _ => return,
            }
        }
        Event::Served { quote, gift, .. } => {
            cues.rumble = 0.25;
            if gift > 0 {
                cues.sound("gift");
            }
            if quote.fit == Fit::Exact { "till" } else { "sale" }
        }
        Event::GuestArrived { seat } => match seen.shop().seats.get(usize::from(seat)) {
            Some(Some(guest)) if guest.is_finale() => "whale",
            Some(Some(guest)) if guest.regular.is_some() => "regular",
            _ => "guest",
        },
        Event::Opened => "open",
        Event::IceCracked { .. } => "ice_crack",
        Event::WindTurned => "wind",
        Event::Jammed => "jam",
        Event::Ripened { .. } => "ripe",
        Event::Moved { .. } => "place",
        Event::GuestLeft { .. } => "leave",
        Event::Couriered { .. } => "courier",
        Event::Heart { .. } => "heart",
        Event::RobotsStarted => "robots_on",
        Event::RobotsStopped => "robots_off",
        Event::RobotsReady => "robots_ready",
        Event::GoalMet(_) => "goal",
        Event::Bell => "bell",
        _ => return,
    };
    cues.sound(id);
}
