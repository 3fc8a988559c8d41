//! Whole runs, from the title to the morgue, with one device in hand.

use egui::Key;
use madang::Options;
use madang_core::text::Language;
use madang_stage::PadButton;

use super::{at_the_title, either, find, morgues, pairs, playing, seeded, shifted};
use crate::player::{Player, options};

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Keyboard,
    Mouse,
    Pad,
    Finger,
}

impl Hand {
    fn point(self, player: &mut Player<'_>, texts: &[String]) {
        let at = find(player, texts).unwrap_or_else(|| panic!("no {texts:?} in {:?}", player.0.labels()));
        if self == Self::Finger { player.touch_at(at) } else { player.click_at(at) }
    }

    /// Takes the choice in hand, which says `texts`.
    fn confirm(self, player: &mut Player<'_>, texts: &[String]) {
        match self {
            Self::Keyboard => player.tap(Key::Enter),
            Self::Pad => player.push(PadButton::South),
            _ => self.point(player, texts),
        }
    }

    fn back(self, player: &mut Player<'_>) {
        match self {
            Self::Keyboard => player.tap(Key::Escape),
            Self::Pad => player.push(PadButton::East),
            _ => self.point(player, &either(player, "menu-back", &[])),
        }
    }

    /// Explores or fights: by its key, or by the button that shows that key or its name.
    fn press(self, player: &mut Player<'_>, (key, cap, button): (Key, &str, &str)) {
        match self {
            Self::Keyboard => player.tap(key),
            Self::Pad => player.push(PadButton::West),
            Self::Mouse => self.point(player, &[cap.to_owned()]),
            Self::Finger => self.point(player, &either(player, button, &[])),
        }
    }
}

/// Plays by what the screen says. The dungeon is `depth` floors deep and its monsters are feeble, since it is the
/// screens that are on trial and not the tactics.
fn venture(hand: Hand, language: Language, depth: i32) {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let content = folder.path().join("content");
    let removed: Vec<_> = (depth + 1..=12).map(|id| format!(r#"{{"id": "{id}", "remove": true}}"#)).collect();
    std::fs::create_dir(&content).unwrap();
    std::fs::write(content.join("floors.json"), format!("[{}]", removed.join(","))).unwrap();
    let orb_floors = format!("[{depth}, {depth}]");
    let set = [
        ("vaults.orb_chamber.floors", &*orb_floors),
        ("floors.*.monsters", "2"),
        ("floors.*.traps", "0"),
        ("bestiary.hp", r#"{"base": 1, "per": 0}"#),
        ("employer.hp.base", "1000"),
        // A rival's soldier would have the same 2,000 hit points.
        ("dungeon.rival_mercenaries", "0"),
        ("mercenaries.*.hp", "1"),
        ("mercenaries.soldier.hp", "2000"),
        ("mercenaries.knight.hp", "2000"),
        ("mercenaries.death_knight.hp", "2000"),
        ("mercenaries.paladin.hp", "2000"),
    ];
    let options = Options { lang: Some(language), content: Some(content), set: pairs(&set), ..options(folder.path()) };
    let mut player = match hand {
        Hand::Finger => Player::on_a_phone(&games, "caravan", &options, seeded()),
        _ => at_the_title(&games, &options),
    };
    player.0.seconds = 0.2;
    let say = |player: &Player<'_>, key: &str| either(player, key, &[]);
    let play = say(&player, "menu-play");
    hand.confirm(&mut player, &play);
    let soldier = say(&player, "unit-soldier");
    for _ in 0..1 + u32::from(hand == Hand::Finger) {
        // The first of the texts is the card; the ladder of forms below repeats it.
        let card = player.0.labels().iter().find(|(label, _)| soldier.contains(label)).unwrap().1.center();
        match hand {
            Hand::Mouse => player.click_at(card),
            Hand::Finger => player.touch_at(card),
            _ => hand.confirm(&mut player, &soldier),
        }
    }

    let [orb, take_orb] = [["The Orb", "오브"], ["Take the Orb", "오브 줍기"]].map(|texts| texts.map(str::to_owned));
    let exit = either(&player, "travel-exit", &[("depth", 1.into())]);
    let choices = ["buyer-collector", "rite-sign", "rite-go-on"].map(|key| say(&player, key));
    let promoted = ["Hired Knight", "고용된 기사", "Hired Death Knight", "고용된 죽음의 기사"].map(str::to_owned);
    let mut lifted = false;
    for _ in 0..400 * depth {
        let shows = |key: &str| find(&player, &say(&player, key)).is_some();
        let goal = if lifted {
            exit.clone()
        } else if find(&player, &orb).is_some() {
            orb.clone()
        } else {
            say(&player, "act-descend")
        };
        if shows("ending-sold") {
            break;
        } else if shows("refusal-toll") || shows("refusal-barred") {
            let is_toll = shows("refusal-toll");
            if shows("menu-back") {
                hand.back(&mut player);
            }
            match hand {
                // X explores while the foe is at peace. A fights it, or offers the toll and then pays.
                Hand::Pad => (0..1 + u32::from(is_toll)).for_each(|_| player.push(PadButton::South)),
                _ => hand.press(&mut player, (Key::Tab, "Tab", "button-fight")),
            }
        } else if let Some(choice) = choices.iter().find(|choice| find(&player, *choice).is_some()) {
            hand.confirm(&mut player, choice);
        } else if shows("act-travel") && find(&player, &goal).is_some() && !shows("refusal-foe-in-sight") {
            hand.confirm(&mut player, &goal);
            wait_out(&mut player);
        } else if shows("menu-back") {
            hand.back(&mut player);
        } else if find(&player, &promoted).is_some() {
            hand.confirm(&mut player, &promoted);
        } else if find(&player, &take_orb).is_some() {
            hand.confirm(&mut player, &take_orb);
            lifted = true;
        } else if lifted && shows("prompt-up") {
            let up = say(&player, "prompt-up");
            hand.confirm(&mut player, &up);
        } else if shows("refusal-foe-in-sight") {
            hand.press(&mut player, (Key::Tab, "Tab", "button-fight"));
        } else if hand == Hand::Keyboard && shows("refusal-explored") {
            shifted(&mut player, Key::G);
        } else {
            hand.press(&mut player, (Key::O, "o", "button-explore"));
            wait_out(&mut player);
        }
    }
    let sold = say(&player, "fate-sold-collector");
    assert!(find(&player, &sold).is_some(), "the run is stuck at {:?}", player.0.labels());
    let morgues = morgues(folder.path());
    assert_eq!(morgues.len(), 1);
    assert!(morgues[0].contains(&sold[usize::from(language == Language::English)]), "{}", morgues[0]);
}

/// Until the screen has stopped changing.
fn wait_out(player: &mut Player<'_>) {
    let mut before = Vec::new();
    while std::mem::replace(&mut before, player.0.labels().to_vec()) != before {
        player.frames(1);
    }
}

#[test]
fn the_keyboard_alone_fetches_and_sells_the_orb() {
    venture(Hand::Keyboard, Language::English, 2);
}

#[test]
fn the_mouse_alone_fetches_and_sells_the_orb() {
    venture(Hand::Mouse, Language::Korean, 2);
}

#[test]
fn the_pad_alone_fetches_and_sells_the_orb() {
    venture(Hand::Pad, Language::English, 2);
}

#[test]
fn a_finger_alone_fetches_and_sells_the_orb() {
    venture(Hand::Finger, Language::Korean, 2);
}

#[test]
#[ignore = "plays all twelve floors"]
fn all_twelve_floors_by_keyboard_in_korean() {
    venture(Hand::Keyboard, Language::Korean, 12);
}

#[test]
#[ignore = "plays all twelve floors"]
fn all_twelve_floors_by_mouse_in_english() {
    venture(Hand::Mouse, Language::English, 12);
}

#[test]
#[ignore = "plays all twelve floors"]
fn all_twelve_floors_by_pad_in_korean() {
    venture(Hand::Pad, Language::Korean, 12);
}

#[test]
#[ignore = "plays all twelve floors"]
fn all_twelve_floors_by_touch_in_english() {
    venture(Hand::Finger, Language::English, 12);
}

#[test]
fn a_death_writes_a_morgue_with_every_part() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = playing(&games, folder.path(), "line=brigand floor=9 foes=4_reaver");
    for _ in 0..200 {
        if player.sees("The account is closed") {
            break;
        }
        player.tap(if player.sees("has fallen") { Key::Enter } else { Key::Period });
    }
    player.expect("Killed by the reaver");
    let [morgue] = &morgues(folder.path())[..] else { panic!("one morgue is written") };
    for part in [
        "seed 1",
        "Killed by the reaver",
        "EMPLOYER",
        "the Brigand",
        "rapier",
        "Gifts:",
        "GOLD LEDGER",
        "MILESTONES",
        "You died.",
        "###",
    ] {
        assert!(morgue.contains(part), "no `{part}` in {morgue}");
    }
    player.frames(8);
    player.click("Read the record");
    player.expect("EMPLOYER");
    player.tap(Key::Escape);
    player.click("Title");
    player.click("Scores");
    player.expect("1. Fell on floor 9: reaver");
    player.expect("Won 0 of 1");
}

#[test]
fn retiring_and_abandoning_ask_first_and_write_morgues() {
    for (abandons, question, fate) in
        [(false, "Retire?", "without the Orb"), (true, "Abandon this", "Gave the venture up")]
    {
        let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
        let mut player = playing(&games, folder.path(), "line=soldier at=up");
        for answer in [Key::N, Key::Y] {
            assert_eq!(morgues(folder.path()), [""; 0]);
            if !abandons {
                shifted(&mut player, Key::Comma);
            } else if answer == Key::N {
                [Key::Escape, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| player.tap(key));
            } else {
                player.tap(Key::Enter);
            }
            player.expect(question);
            player.tap(answer);
        }
        player.wait_for("Hire again", 30);
        assert!(morgues(folder.path())[0].contains(fate));
    }
}
