//! Each device alone reaches the ending. The expert bot decides; every decision goes through the screens.

use bagel_rules::{Bagel, Command, Held, Phase};
use egui::Key;
use madang_core::content::Source;
use madang_core::text::Language;
use madang_core::{Action, Game};
use madang_stage::PadButton;

use super::hands::{Hand, settle};
use super::rig::{PHONE, Rig, source};

/// All six planets with their real ovens and rules, but slight goals, and skills of one level. The first planet's
/// skills are cheap; with `whole_tree` all are. So weak a shop needs over 100 shifts for the whale's real order.
fn hurried(whole_tree: bool) -> Source {
    let slight = |planet| format!(r#"planets.{planet}.side_goal={{"kind": "exact_orders", "count": 0}}"#);
    let (planets, rest) = match whole_tree {
        true => (5, ["planets.*.cost_base=1", "shift.length_s=25", "orders.finale.tier=6"]),
        false => (6, ["planets.0.cost_base=2", "shift.length_s=10", "orders.finale.tier=2"]),
    };
    let sets = ["planets.*.coin_goal=1", "skills.*.max_level=1"].into_iter().chain(rest).map(str::to_owned);
    source().with_sets((0..planets).map(slight).chain(sets)).unwrap()
}

fn play(source: &Source, hand: Hand, language: Language) -> Rig {
    let (mut rig, mut bot) = (Rig::of(source, ""), Bagel::bot("expert", 1).unwrap());
    rig.language = language;
    if hand == Hand::Finger {
        rig.size = PHONE;
    }
    let width = rig.session.content().oven.width;
    for _ in 0..Bagel::STEP_CAP {
        if rig.state().phase == Phase::Ending {
            break;
        }
        match bot.act(&rig.seen()) {
            // Dropped on its like, a bagel merges.
            Action::Command(Command::Move { from, to }) if rig.seen().merge_quote(from, to).is_ok() => {
                hand.give(&mut rig, &Command::Merge { from, to })
            }
            Action::Command(command) => hand.give(&mut rig, &command),
            Action::Hold(Held { aim: Some(aim) }) => {
                hand.aim(&mut rig, f32::from(aim) / f32::from(Held::FULL_WIDTH) * width)
            }
            Action::Hold(_) => rig.tick(),
        }
        rig.heard.clear();
    }
    assert!(rig.state().profile.finished);
    assert!(rig.state().profile.progress.iter().all(|planet| planet.is_cleared()));

    for _ in 0..13 {
        settle(&mut rig);
    }
    assert_eq!(rig.heard.iter().filter(|sound| sound.starts_with("ring_")).count(), 6);
    rig.expect(&rig.say("credits-thanks"));
    rig.asked.clear();
    let at = rig.place_of(&rig.say("ending-free"));
    match hand {
        Hand::Keys => rig.tap(Key::Enter),
        Hand::Pad => rig.push(PadButton::South),
        Hand::Mouse | Hand::Finger => hand.poke(&mut rig, at),
    }
    assert_eq!(rig.asked, [Command::Continue]);
    hand.give(&mut rig, &Command::Open);
    rig.lacked_nothing();
    rig
}

#[test]
fn the_mouse_alone_reaches_the_ending_in_korean() {
    play(&hurried(false), Hand::Mouse, Language::Korean);
}

#[test]
fn the_keys_alone_reach_the_ending_in_english() {
    play(&hurried(false), Hand::Keys, Language::English);
}

#[test]
fn the_pad_alone_reaches_the_ending_in_korean() {
    play(&hurried(false), Hand::Pad, Language::Korean);
}

#[test]
fn a_finger_alone_reaches_the_ending_on_a_phone_in_english() {
    play(&hurried(false), Hand::Finger, Language::English);
}

#[test]
#[ignore = "minutes of frames"]
fn each_device_buys_the_whole_tree_in_its_other_language() {
    use Language::{English, Korean};
    for (hand, language) in [(Hand::Mouse, English), (Hand::Finger, Korean), (Hand::Keys, Korean), (Hand::Pad, English)]
    {
        let rig = play(&hurried(true), hand, language);
        assert_eq!(rig.seen().build().levels(), [1; 103], "by {hand:?}");
    }
}

#[test]
#[ignore = "minutes of frames"]
fn the_mouse_plays_the_real_voyage() {
    play(&source(), Hand::Mouse, Language::English);
}
