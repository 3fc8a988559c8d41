//! The cast's pictures, and what `madang check` refuses.

use std::collections::BTreeSet;

use eden_rules::Eden;
use madang_core::sprites::{self, Drawing};

use super::source;
use crate::madang;

/// The pixels of the first frame, about the origin.
fn silhouette(drawing: &Drawing) -> BTreeSet<(i32, i32)> {
    let ([x, y], width) = (drawing.origin.unwrap().map(i32::from), drawing.size[0] as i32);
    let filled = (0..).zip(&drawing.frames[0]).filter(|(_, pixel)| pixel[3] > 0);
    filled.map(|(at, _)| (at % width - x, at / width - y)).collect()
}

/// The two most alike, and the share of their pixels in which they differ.
fn most_alike(names: &[String], drawings: &std::collections::BTreeMap<String, Drawing>) -> (f32, String) {
    let shapes: Vec<_> = names.iter().map(|name| (name, silhouette(&drawings[name]))).collect();
    let pairs =
        shapes.iter().enumerate().flat_map(|(index, one)| shapes[..index].iter().map(move |other| (one, other)));
    let shares = pairs.map(|((first, a), (second, b))| {
        (a.symmetric_difference(b).count() as f32 / a.len().max(b.len()) as f32, format!("{first} and {second}"))
    });
    shares.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn any_two_lions_differ_in_a_tenth_of_their_silhouette_at_every_size() {
    let (content, drawings) = (source().load::<Eden>().unwrap(), sprites::load(&[&source()]).unwrap());
    assert_eq!(content.lions.len(), 27);
    for size in [32, 48, 80] {
        let names: Vec<String> = content.lions.iter().map(|lion| format!("lion.{}.{size}", lion.id)).collect();
        let (share, pair) = most_alike(&names, &drawings);
        assert!(share >= 0.1, "{pair} differ in only {share}");
    }
}

#[test]
fn every_person_has_a_silhouette_of_their_own() {
    let drawings = sprites::load(&[&source()]).unwrap();
    let is_person = |name: &&String| {
        name.starts_with("cast.") && name.ends_with(".down") && !name.contains("avatar") && !name.contains("_out")
    };
    let names: Vec<String> = drawings.keys().filter(is_person).cloned().collect();
    assert_eq!(names.len(), 8 + 9 + 2 + 6 + 6);
    let (share, pair) = most_alike(&names, &drawings);
    assert!(share >= 0.05, "{pair} differ in only {share}");
}

#[test]
fn check_passes_the_game_and_refuses_forbidden_words_black_and_missing_letters() {
    let folder = tempfile::tempdir().unwrap();
    madang(folder.path(), "check eden").ok();
    let refusal = |file: &str, text: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("d").join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        let ran = madang(folder.path(), "check eden --content d");
        assert_eq!(ran.code, 1, "{file} was let through");
        ran.errors
    };
    for (file, text, wanted) in [
        ("text/en.ftl", "hud-sit = Sing\nhud-hum = Pray\n", ["en.ftl:2", "`pray` is a forbidden word"]),
        (
            "text/ko.ftl",
            "hud-sit = 걷기도 해요\ncaption-bell = (축복의 종)\n",
            ["ko.ftl:2", "`축복` is a forbidden word"],
        ),
        ("text/en.ftl", "hud-hum = Hum \u{1F3B5}\n", ["en.ftl:1", "NanumGothic has no"]),
        (
            "sprites/x.sprite",
            "color a #101020\ncolor k #000000\nsprite blot\naa\nak\n",
            ["x.sprite:3", "pure black in frame 1, row 2, column 2"],
        ),
    ] {
        let errors = refusal(file, text);
        assert!(wanted.iter().all(|part| errors.contains(part)) && !errors.contains("ftl:1:1: hud-sit"), "{errors}");
    }
}
