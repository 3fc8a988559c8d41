//! Every screen, in each shape of window and each language.

use madang::Options;
use madang::window::App;
use madang_core::Problems;
use madang_core::text::Language;

use crate::player::{Player, options};

const SIZES: [[u32; 2]; 4] = [[1280, 720], [1920, 1080], [3440, 1440], [844, 390]];

fn assert_whole(screen: &madang::window::Headless<'_>, what: &str) {
    assert_eq!(screen.clipped(), [] as [String; 0], "{what}");
    let mut problems = Problems::default();
    screen.app.assets().unwrap().check(&mut problems);
    assert_eq!(problems, Problems::default(), "{what}");
}

#[test]
fn no_scene_has_text_that_is_clipped_or_missing() {
    for game in madang::games() {
        for scene in game.scenes() {
            let mut screen = game.scene(scene, &Options::default(), SIZES[0]).unwrap();
            for (size, language) in SIZES.into_iter().flat_map(|size| Language::ALL.map(|language| (size, language))) {
                (screen.size, screen.app.language) = (size, language);
                screen.frame();
                assert_eq!(screen.clipped(), [] as [String; 0], "{} {scene} {size:?} {language:?}", game.id);
            }
            assert_whole(&screen, scene);
        }
    }
}

#[test]
fn nor_has_the_courtyard_or_any_page_of_any_games_settings() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    for place in [None].into_iter().chain(games.iter().map(Some)) {
        let first = place.map(|game| (game, madang::window::Start::Play(Default::default())));
        let mut player = Player::of(App::new(&games, &options(folder.path()), first).unwrap());
        player.frames(8);
        let every_way = |player: &mut Player<'_>| {
            for (size, language) in
                SIZES.into_iter().rev().flat_map(|size| Language::ALL.map(|language| (size, language)))
            {
                (player.0.size, player.0.app.language) = (size, language);
                player.frames(1);
            }
            player.0.app.language = Language::English;
            player.frames(1);
        };
        every_way(&mut player);
        player.click("Settings");
        for _ in 0..5 {
            every_way(&mut player);
            if player.sees("1/2 ▶") {
                player.click("1/2 ▶");
                every_way(&mut player);
            }
            player.tap(egui::Key::E);
        }
        assert_whole(&player.0, place.map_or("the courtyard", |game| game.id));
    }
}
