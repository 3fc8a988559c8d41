//! Long play under random input.

use std::panic::{AssertUnwindSafe, catch_unwind};

use madang_core::{Game, Rng, Session, save};
use madang_stage::View;

use super::{content, setups};

const STEPS: u32 = 10_000;
/// A game that was saved goes on this long beside the one that was loaded.
const STEPS_SIDE_BY_SIDE: u32 = 200;

fn soak<V: View>(seeds: std::ops::Range<u64>) {
    let (content, setups) = (content::<V>(), setups::<V>());
    let play = |seed: u64| {
        let mut dice = Rng::stream(seed, "soak");
        let start = |dice: &mut Rng| {
            Session::<V::Game>::start(content.clone(), Default::default(), dice.pick(&setups).unwrap(), dice.next_u64())
                .unwrap()
        };
        let (mut session, mut left) = (start(&mut dice), STEPS);
        while left > 0 {
            if V::Game::outcome(session.state()).is_some() {
                session = start(&mut dice);
            }
            let saved = save::encode::<V::Game>(session.state());
            let loaded = Session::resume(content.clone(), save::decode::<V::Game>(&content, saved.as_bytes()).unwrap());
            let (mut kept, bots) = (std::mem::replace(&mut session, loaded), dice.next_u64());
            let [mut one, mut other] = [(); 2].map(|()| V::Game::bot("random", bots).unwrap());
            for step in 0..(STEPS_SIDE_BY_SIDE + dice.below(2000)).min(left) {
                left -= 1;
                session.step(one.as_mut());
                session.events.clear();
                let over = V::Game::outcome(session.state()).is_some();
                if step < STEPS_SIDE_BY_SIDE {
                    kept.step(other.as_mut());
                    if over || step + 1 == STEPS_SIDE_BY_SIDE {
                        assert_eq!(session.hash(), kept.hash());
                    }
                }
                if over {
                    break;
                }
            }
        }
    };
    let failed: Vec<u64> = seeds.filter(|&seed| catch_unwind(AssertUnwindSafe(|| play(seed))).is_err()).collect();
    assert_eq!(failed, [0; 0], "these seeds failed");
}

fn saving_and_loading_at_random_ticks_changes_nothing<V: View>() {
    soak::<V>(0..4);
}
for_each_game!(saving_and_loading_at_random_ticks_changes_nothing);

fn nor_does_it_on_a_thousand_seeds<V: View>() {
    soak::<V>(4..1004);
}
for_each_game!(nor_does_it_on_a_thousand_seeds, ignore = "ten million steps");

/// Reads the whole process's memory, so it must run alone.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "an hour of each game"]
fn memory_is_flat_over_an_hour_of_play() {
    use madang::window::{App, How, Start};

    use crate::player::{Player, options};

    let megabytes = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f32>().unwrap() / 1024.0
    };
    let games = madang::games();
    for game in &games {
        let folder = tempfile::tempdir().unwrap();
        let mut options = options(folder.path());
        options.setup.extend((game.id == "survivors").then(|| ("campaign".to_owned(), "true".to_owned())));
        let how = How { bot: Some("expert".to_owned()), seed: Some(1), ..How::default() };
        let mut player = Player::of(App::new(&games, &options, Some((game, Start::Play(how)))).unwrap());
        (player.0.seconds, player.0.guarded) = (0.2, true);
        let quarters = [(); 4].map(|()| {
            player.frames(15 * 60 * 5);
            assert!(!player.sees("met a fault"));
            megabytes()
        });
        eprintln!("{}: {quarters:.1?} MB after each quarter of an hour", game.id);
        assert!(quarters[3] - quarters[0] < 16.0);
        assert!(!folder.path().join("reports").exists());
    }
}
