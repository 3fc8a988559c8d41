use madang_core::sprites::{self, GLOW_ALPHA};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{overlay, source};

const COIN: &str =
    "# A coin.\ncolor o #010203\ncolor g #ffee00 glow\n\nsprite coin origin 1 2 ms 90\n.o\ngo\n\noo\n..\n";

fn error(text: &str) -> String {
    sprites::load(&[&source(&[("sprites/a.sprite", text)])]).unwrap_err().to_string()
}

#[test]
fn a_sprite_has_its_frames_colours_and_options() {
    let coin = &sprites::load(&[&source(&[("sprites/a.sprite", COIN)])]).unwrap()["coin"];
    assert_eq!((coin.size, coin.origin, coin.frame_ms, coin.frames.len()), ([2, 2], Some([1, 2]), 90, 2));
    assert_eq!(coin.frames[0], [[0; 4], [1, 2, 3, 255], [255, 238, 0, GLOW_ALPHA], [1, 2, 3, 255]]);
}

#[test]
fn an_overlay_replaces_a_sprite_by_name() {
    let mine = overlay(&[("sprites/mine.sprite", b"color x #ffffff\r\nsprite coin\r\nxxx")]).unwrap();
    let layered = source(&[("sprites/a.sprite", COIN)]).with_overlay(mine).unwrap();
    assert_eq!(sprites::load(&[&layered]).unwrap()["coin"].size, [3, 1]);
}

#[test]
fn mistakes_have_their_line_and_column() {
    assert_eq!(error(&COIN.replace("go\n", "gx\n")), "sprites/a.sprite:7:2: `x` has no `color` line before it");
    assert_eq!(
        error(&COIN.replace("go\n", "goo\n")),
        "sprites/a.sprite:7:1: this row has 3 pixels; the sprite's first has 2"
    );
    assert_eq!(
        error(&COIN.replace("..\n", "")),
        "sprites/a.sprite:10:1: the frame above has 1 rows; the sprite's first has 2"
    );
    assert_eq!(error("color o red"), "sprites/a.sprite:1:1: `red` is not a colour such as #f1e6cc");
    assert_eq!(error(&COIN.repeat(2)), "sprites/a.sprite:15:1: the sprite `coin` is given twice");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_loads_has_whole_frames(at in 0..COIN.len(), cut in 0..6usize, put in "[.og# \n한0-9]{0,4}") {
        let mangled = format!("{}{put}{}", &COIN[..at], &COIN[(at + cut).min(COIN.len())..]);
        for drawing in sprites::load(&[&source(&[("sprites/a.sprite", &mangled)])]).unwrap_or_default().values() {
            prop_assert!(!drawing.frames.is_empty());
            prop_assert!(drawing.frames.iter().all(|frame| frame.len() == drawing.size[0] * drawing.size[1]));
        }
    }
}
