//! Till Cockcrow through its real screens.

use std::collections::BTreeSet;
use std::path::Path;

use egui::TouchPhase;
use egui::{Event, Key, pos2};
use madang::Options;
use madang::window::{App, Headless, How, Start};
use madang_core::text::Language;
use madang_core::{Problems, Vec2};
use madang_stage::{Cue, PadButton};
use madang_synth::{Mixer, check};
use serde_json::Value;

use crate::player::{Player, options};

const A_LONG_WAIT: u32 = 2000;

fn with_setup(folder: &Path, setup: &str) -> Options {
    let pairs = setup.split_whitespace().filter_map(|pair| pair.split_once('='));
    Options { setup: pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect(), ..options(folder) }
}

fn seeded() -> How {
    How { seed: Some(1), ..How::default() }
}

fn saved(folder: &Path) -> Value {
    serde_json::from_slice::<Value>(&std::fs::read(folder.join("survivors.save")).unwrap()).unwrap()["state"].take()
}

/// From the title, through the camp, a card and a death, to the settlement and back to the camp.
fn play_a_night(
    language: Language,
    words: [&str; 4],
    confirm: impl Fn(&mut Player<'_>, &str),
    walk: impl Fn(&mut Player<'_>, bool),
) {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let [play, begin, card, camp] = words;
    // The first kill's bead is a level and is in reach, and the horde is quickly fatal to one who stands.
    let set = [("cards.xp", "[1, 9999]"), ("player.magnet", "900"), ("enemies.*.damage", "40")];
    let set = set.map(|(path, value)| (path.to_owned(), value.to_owned())).to_vec();
    let mut player =
        Player::in_game(&games, &Options { lang: Some(language), set, ..options(folder.path()) }, seeded());
    player.0.seconds = 0.1;
    confirm(&mut player, play);
    confirm(&mut player, begin);
    walk(&mut player, true);
    player.frames(10);
    walk(&mut player, false);
    player.wait_for(card, A_LONG_WAIT);
    player.frames(8);
    confirm(&mut player, "2");
    player.wait_for(camp, A_LONG_WAIT);
    player.frames(8);
    player.quit();

    let state = saved(folder.path());
    let build = &state["run"]["build"];
    let levels = |list: &Value| list.as_array().unwrap().iter().map(|it| it["level"].as_u64().unwrap()).sum::<u64>();
    assert_eq!(levels(&build["weapons"]) + levels(&build["passives"]), 2, "one card was taken");
    assert!(state["run"]["record"]["walked"].as_f64().unwrap() > 100.0);
    assert_eq!(state["settlement"]["won"], false);
}

const ENGLISH: [&str; 4] = ["Play", "Into the night", "Level up!", "To camp"];
const KOREAN: [&str; 4] = ["시작", "밤길에 나선다", "레벨 업!", "산막으로"];

#[test]
fn the_keyboard_alone_plays_a_night() {
    for (language, words) in [(Language::English, ENGLISH), (Language::Korean, KOREAN)] {
        play_a_night(
            language,
            words,
            |player, _| player.tap(Key::Enter),
            |player, down| player.key(Key::D, Key::D, down),
        );
    }
}

#[test]
fn the_mouse_alone_plays_a_night() {
    for (language, words) in [(Language::English, ENGLISH), (Language::Korean, KOREAN)] {
        let click = |player: &mut Player<'_>, text: &str| {
            if text == "2" { player.click_at(pos2(640.0, 640.0)) } else { player.click(text) }
        };
        play_a_night(language, words, click, |player, down| player.mouse(pos2(900.0, 360.0), down));
    }
}

#[test]
fn touch_alone_plays_a_night() {
    for (language, words) in [(Language::English, ENGLISH), (Language::Korean, KOREAN)] {
        let touch = |player: &mut Player<'_>, text: &str| {
            if text == "2" { player.touch_at(pos2(640.0, 640.0)) } else { player.touch(text) }
        };
        let drag = |player: &mut Player<'_>, down: bool| {
            let phases: &[_] = if down {
                &[(TouchPhase::Start, 200.0), (TouchPhase::Move, 260.0)]
            } else {
                &[(TouchPhase::End, 260.0)]
            };
            phases.iter().for_each(|&(phase, x)| player.finger(1, phase, pos2(x, 300.0)));
        };
        play_a_night(language, words, touch, drag);
    }
}

#[test]
fn the_pad_alone_plays_a_night() {
    for (language, words) in [(Language::English, ENGLISH), (Language::Korean, KOREAN)] {
        let lean = |player: &mut Player<'_>, down: bool| player.0.pad.stick = Vec2::X * f32::from(down);
        play_a_night(language, words, |player, _| player.push(PadButton::South), lean);
    }
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let state_after_four_seconds = |hertz: u32| {
        let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
        let how = How { bot: Some("average".to_owned()), ..seeded() };
        let mut watcher = Player::in_game(&games, &with_setup(folder.path(), "minute=6"), how);
        watcher.0.seconds = 1.0 / hertz as f32;
        watcher.frames(4 * hertz);
        watcher.quit();
        saved(folder.path())
    };
    assert!(state_after_four_seconds(30) == state_after_four_seconds(144));
}

#[test]
fn losing_focus_pauses_lets_go_and_the_run_resumes_another_day() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = Player::in_game(&games, &options(folder.path()), seeded());
    player.tap(Key::Enter);
    player.tap(Key::Enter);
    player.key(Key::D, Key::D, true);
    player.frames(70);
    player.0.events.push(Event::WindowFocused(false));
    player.frames(200);
    player.expect("Wailing Village 0:01");
    player.tap(Key::Escape);
    player.frames(60);
    player.quit();
    assert_eq!(saved(folder.path())["run"]["player"]["still"], true);

    let mut player = Player::in_game(&games, &options(folder.path()), How::default());
    player.click("Continue (0:02)");
    player.click("Retreat");
    player.click("Really");
    player.expect("You withdrew");
}

#[test]
fn an_offer_is_steered_through_skipped_rerolled_and_swapped() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut options =
        with_setup(folder.path(), "character=exorcist calm=true offers=2 build=talisman:5,bell,club,brush");
    options.set.push(("cards.weights.swap".to_owned(), "1000".to_owned()));
    let mut player = Player::in_game(&games, &options, seeded());
    player.tap(Key::Enter);
    player.tap(Key::Enter);
    player.key(Key::W, Key::W, true);
    player.tap(Key::X);
    player.expect("Level up! (+1)");
    for key in [Key::X, Key::R, Key::Num1] {
        player.frames(25);
        player.tap(key);
    }
    player.expect("Pick a weapon to give up");
    // A double press gives no weapon up.
    player.tap(Key::Num1);
    player.frames(25);
    player.expect("Pick a weapon to give up");
    player.tap(Key::Num1);
    assert!(!player.sees("Pick"));
    player.quit();
    let run = saved(folder.path())["run"].take();
    assert_eq!((&run["build"]["weapons"][0]["level"], &run["rerolls"]), (&3.into(), &0.into()));
    assert!(run["record"]["walked"].as_f64().unwrap() > 30.0);
}

#[test]
fn the_keys_that_were_steering_go_on_and_the_others_choose() {
    for (steers, chooses) in [(Key::ArrowRight, Key::D), (Key::D, Key::ArrowRight)] {
        let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
        let mut options = with_setup(folder.path(), "calm=true enemies=japgwi:1");
        options.set = [("cards.xp", "[1, 9999]"), ("player.magnet", "900")]
            .map(|(path, value)| (path.to_owned(), value.to_owned()))
            .to_vec();
        let mut player = Player::in_game(&games, &options, seeded());
        player.tap(Key::Enter);
        player.tap(Key::Enter);
        player.tap(steers);
        player.wait_for("Level up!", A_LONG_WAIT);
        player.frames(30);
        let focus_moves = |player: &mut Player<'_>, key| {
            player.key(key, key, true);
            player.key(key, key, false);
            player.0.frame().list.iter().any(|cue| matches!(cue, Cue::Sound { id, .. } if id == "ui.move"))
        };
        assert_eq!([steers, chooses].map(|key| focus_moves(&mut player, key)), [false, true]);
    }
}

#[test]
fn the_camp_spends_chooses_and_keeps() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player =
        Player::in_game(&games, &with_setup(folder.path(), "coins=500 spirit=120 ilv=2 summon=fox"), seeded());
    player.click("Play");
    for key in [Key::E, Key::Enter, Key::Enter, Key::Enter] {
        player.tap(key);
    }
    for text in ["Souls", "Cheoyong", "Gear"] {
        player.click(text);
    }
    player.click("2");
    player.click("Forge");
    player.tap(Key::Escape);
    player.click("Set out");
    player.click("▶");
    player.quit();

    // Two ranks of 50 × rank², a third refused, and 40 × the new item level.
    let profile = saved(folder.path())["profile"].take();
    assert_eq!((&profile["coins"], &profile["spirit"]), (&(500 - 50 - 200 - 120).into(), &20.into()));
    assert_eq!((&profile["shrine"]["might"], &profile["souls"]["cheoyong"]), (&2.into(), &1.into()));
    assert_eq!(profile["choice"]["summon"], Value::Null);
    let mut player = Player::in_game(&games, &options(folder.path()), How::default());
    player.click("Play");
    player.expect("Coins 130");
}

/// `Player` fails on any clipped text.
#[test]
fn the_pause_page_has_room_for_every_evolution() {
    let games = madang::games();
    let evolutions: Vec<Value> =
        serde_json::from_str(include_str!("../../../../games/survivors/content/evolutions.json")).unwrap();
    for build in evolutions.chunks(4) {
        let ids: Vec<&str> = build.iter().map(|evolution| evolution["id"].as_str().unwrap()).collect();
        for (language, heading) in [(Language::English, "Paused"), (Language::Korean, "잠시 멈춤")] {
            let folder = tempfile::tempdir().unwrap();
            let options = with_setup(folder.path(), &format!("build={}", ids.join(",")));
            let mut player = Player::in_game(&games, &Options { lang: Some(language), ..options }, seeded());
            player.tap(Key::Enter);
            player.wait_for(heading, A_LONG_WAIT);
            player.frames(3);
        }
    }
}

#[test]
fn every_scene_draws_whole_in_both_languages() {
    let games = madang::games();
    let scenes = games[0].scenes();
    for needed in ["title", "early-fight", "level-up", "late-horde", "boss", "dawn", "settlement"] {
        assert!(scenes.contains(&needed), "{needed}");
    }
    // A boss's scenes have no words that the scene `boss` lacks, so one language will do for them.
    let wanted = |&(scene, language): &(&str, Language)| language == Language::English || !scene.starts_with("boss-");
    for (scene, language) in
        scenes.iter().flat_map(|&scene| Language::ALL.map(|language| (scene, language))).filter(wanted)
    {
        let mut screen =
            games[0].scene(scene, &Options { lang: Some(language), ..Options::default() }, [640, 360]).unwrap();
        assert_eq!(screen.clipped(), [] as [String; 0], "{scene}");
        let mut problems = Problems::default();
        screen.app.assets().unwrap().check(&mut problems);
        assert_eq!(problems.to_string(), "", "{scene}");
        let colours: BTreeSet<[u8; 4]> = screen.picture().unwrap().rgba.into_iter().collect();
        assert!(colours.len() > 24, "{scene} is all but blank");
    }
}

#[test]
fn the_busiest_fight_mixes_within_its_limits() {
    const RATE: u32 = 48_000;
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let setup =
        "invincible=true minute=13.9 level=24 resonance=90 build=chain_talisman,gut_ritual,singijeon,stone_rain";
    let mut watcher =
        Player::in_game(&games, &with_setup(folder.path(), setup), How { bot: Some("average".to_owned()), ..seeded() });
    let score = watcher.0.app.score().unwrap().clone();
    let (mut mixer, mut mix) = (Mixer::new(&score, RATE), vec![[0.0; 2]; 30 * RATE as usize]);
    let mut heard = BTreeSet::new();
    watcher.0.seconds = 1.0 / 30.0;
    for block in mix.chunks_mut(RATE as usize / 30) {
        for cue in watcher.0.frame().list {
            match &cue {
                Cue::Sound { id, .. } | Cue::Music(Some(id)) => {
                    assert!(score.has_sound(id) || score.has_track(id), "nothing is scored as `{id}`");
                    heard.insert(id.clone());
                }
                _ => {}
            }
            mixer.apply(cue);
        }
        mixer.render(block);
    }
    for id in ["village", "boss", "boss.arrive", "weapon.singijeon", "kill", "orb", "drum.kkwaenggwari"] {
        assert!(heard.contains(id), "`{id}` was not among {heard:?}");
    }
    let (loudness, peak) = (check::loudness(&mix), check::true_peak(&mix));
    assert!((-20.0..=-16.0).contains(&loudness) && peak <= -1.0, "{loudness} LUFS, {peak} dBTP");
}

/// WCAG 2.3.1: at most three flashes a second over more than a quarter of any ninth of the screen.
#[test]
fn a_horde_under_fire_does_not_strobe() {
    const FRAMES_A_SECOND: usize = 20;
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let how = How { bot: Some("idle".to_owned()), ..seeded() };
    let options = with_setup(folder.path(), "horde=3000");
    let mut screen =
        Headless::new(App::new(&games, &options, Some((&games[0], Start::Play(how)))).unwrap(), [640, 360]);
    screen.seconds = 1.0 / FRAMES_A_SECOND as f32;
    (0..3 * FRAMES_A_SECOND).for_each(|_| drop(screen.frame()));
    let linear: Vec<f32> = (0..=255u8).map(|channel| (f32::from(channel) / 255.0).powf(2.2)).collect();
    let mut luminance = || -> Vec<f32> {
        screen.frame();
        let weigh = |pixel: &[u8; 4]| {
            [0.2126, 0.7152, 0.0722].iter().zip(pixel).map(|(weight, &it)| weight * linear[usize::from(it)]).sum()
        };
        screen.picture().unwrap().rgba.iter().map(weigh).collect()
    };
    let frames: Vec<Vec<f32>> = (0..=2 * FRAMES_A_SECOND).map(|_| luminance()).collect();
    for (left, top) in (0..25).map(|field| (field % 5 * 106, field / 5 * 60)) {
        let field = || (top..top + 120).flat_map(|y| (left..left + 213).map(move |x| y * 640 + x));
        let brightens =
            |pair: &[Vec<f32>]| field().filter(|&at| pair[1][at] - pair[0][at] >= 0.1).count() > 213 * 120 / 4;
        let flashes: Vec<bool> = frames.windows(2).map(brightens).collect();
        let most = flashes.windows(FRAMES_A_SECOND).map(|second| second.iter().filter(|&&flash| flash).count()).max();
        assert!(most <= Some(3), "{most:?} flashes in a second at ({left}, {top})");
    }
}

#[test]
fn the_pause_screen_has_room_for_every_evolution() {
    let builds = [
        "chain_talisman,gut_ritual,moon_glaive,four_idioms",
        "wildfire,singijeon,typhoon,poison_jar",
        "wisp_dance,swallow_flurry,hell_song,stone_rain",
    ];
    let games = madang::games();
    for (language, heading) in [(Language::English, "Weapons"), (Language::Korean, "무기")] {
        for build in builds {
            let folder = tempfile::tempdir().unwrap();
            let options = Options { lang: Some(language), ..with_setup(folder.path(), &format!("build={build}")) };
            let mut player = Player::in_game(&games, &options, How { past_title: true, ..seeded() });
            if player.0.app.is_running() {
                player.tap(Key::Escape);
            }
            player.expect(heading);
        }
    }
}

/// Past the title, and past the camp or the pause that comes after it.
fn set_out<'a>(games: &'a [madang::Entry], options: &Options) -> Player<'a> {
    let mut player = Player::in_game(games, options, seeded());
    player.tap(Key::Enter);
    player.tap(Key::Enter);
    player
}

#[test]
fn the_camp_has_room_for_every_recipe_and_goal() {
    let games = madang::games();
    let words = [
        (Language::English, ["Play", "Stone Rain", "Hell Song", "Curses stack"]),
        (Language::Korean, ["시작", "천석투", "지옥곡", "저주는 겹쳐"]),
    ];
    for (language, [play, last_yang, last_yin, last_goal]) in words {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Player::in_game(&games, &Options { lang: Some(language), ..options(folder.path()) }, seeded());
        player.click(play);
        let mut walk = |keys: &[(Key, usize)], then_sees: &str| {
            keys.iter().flat_map(|&(key, times)| std::iter::repeat_n(key, times)).for_each(|key| player.tap(key));
            player.expect(then_sees);
        };
        walk(&[(Key::Q, 2), (Key::ArrowDown, 6)], last_yang);
        walk(&[(Key::ArrowUp, 6), (Key::ArrowRight, 1), (Key::ArrowDown, 4)], last_yin);
        walk(&[(Key::E, 1), (Key::ArrowDown, 10)], last_goal);
    }
}

#[test]
fn what_a_night_opens_is_announced_at_the_camp_once() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = set_out(&games, &with_setup(folder.path(), "calm=true minute=15.95"));
    player.0.seconds = 0.1;
    player.wait_for("To camp", A_LONG_WAIT);
    player.frames(8);
    player.click("To camp");
    for name in ["Tiger Hunter", "Samdo River", "Night Parade"] {
        player.expect("A new");
        player.expect(name);
        player.frames(4);
        player.tap(Key::Enter);
    }
    player.expect("Defeat Ghost King → Constable");
}

#[test]
fn a_burst_says_how_many_it_will_catch_and_has_caught() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut options = with_setup(folder.path(), "calm=true resonance=100 enemies=bulgasari:12");
    options.set.push(("gauge.burst.radius".to_owned(), "300".to_owned()));
    let mut player = set_out(&games, &options);
    player.wait_for("12 in reach", 10);
    player.wait_for("Burst ×12", 60);
}

#[test]
fn a_build_says_what_is_ready_and_gives_parts_of_a_shot_as_shares() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = set_out(&games, &with_setup(folder.path(), "calm=true build=talisman:8,ink:1,bell:8"));
    player.wait_for("Talisman is ready to evolve", 300);
    player.frames(200);
    assert!(!player.sees("ready to evolve"), "the bell lacks its salt, and the talisman is announced once");
    player.tap(Key::Escape);
    player.expect("Extra shot (Talisman) +40%");
}

#[test]
fn an_offer_marks_idle_items_and_the_end_of_its_shelter() {
    let games = madang::games();
    for (language, idle, exposed) in
        [(Language::English, "No effect", "Foes still come"), (Language::Korean, "효과 없음", "적은 계속")]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut options = with_setup(folder.path(), "character=exorcist calm=true offers=1");
        options.lang = Some(language);
        options.set = [("cards.weights.other_passive", "1000"), ("cards.cards", "4")]
            .map(|(path, value)| (path.to_owned(), value.to_owned()))
            .to_vec();
        let mut player = set_out(&games, &options);
        player.wait_for(idle, 30);
        assert!(!player.sees(exposed));
        player.wait_for(exposed, 300);
    }
}
