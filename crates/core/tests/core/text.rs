use madang_core::Problems;
use madang_core::text::{Language, Text, with_particle};

use crate::{overlay, source};

fn text(language: Language, file: &str) -> Result<Text, Problems> {
    Text::load(language, &[&source(&[(&format!("text/{}.ftl", language.code()), file)])])
}

#[test]
fn particles_follow_the_last_sound() {
    for (word, particle, expected) in [
        ("장구", "이", "장구가"),
        ("북", "를", "북을"),
        ("칼", "는", "칼은"),
        ("칼", "으로", "칼로"),
        ("북", "로", "북으로"),
        ("귀왕", "이", "귀왕이"),
        ("천년 구미호", "이", "천년 구미호가"),
        ("1", "으로", "1로"),
        ("2", "이", "2가"),
        ("10", "이", "10이"),
        ("100", "으로", "100으로"),
        ("1,000,000,000,000", "이", "1,000,000,000,000가"),
        ("50%", "으로", "50%로"),
        ("「북」", "와", "「북」과"),
    ] {
        assert_eq!(with_particle(word, particle).as_deref(), Some(expected));
    }
}

#[test]
fn messages_take_slots_particles_and_plurals() {
    let korean = text(Language::Korean, "came = { JOSA($name, \"이\") } 나타났다!").unwrap();
    assert_eq!(korean.fill("came", &[("name", "용".into())]), "용이 나타났다!");
    let english = text(Language::English, "n = { $n ->\n [one] a ghost\n *[other] { $n } ghosts\n}").unwrap();
    assert_eq!([1, 2].map(|count| english.fill("n", &[("n", count.into())])), ["a ghost", "2 ghosts"]);
    assert!(english.failures().is_empty());
    assert_eq!(english.get("gone"), "gone");
    assert_eq!(english.failures(), ["the message `gone` is missing"]);
}

#[test]
fn an_overlay_replaces_one_message() {
    let layered =
        source(&[("text/en.ftl", "a = one\nb = two")]).with_overlay(overlay(&[("text/en.ftl", b"b = deux")]).unwrap());
    let english = Text::load(Language::English, &[&layered.unwrap()]).unwrap();
    assert_eq!((english.get("a"), english.get("b")), ("one".to_owned(), "deux".to_owned()));
}

#[test]
fn the_languages_must_agree() {
    let korean = text(Language::Korean, "a = { $n }개\nb = 둘").unwrap();
    let mut problems = Problems::default();
    korean.compare(&text(Language::English, "a = { $m }").unwrap(), &mut problems);
    let expected = "text/ko.ftl:1:1: a: the slot `$n` is not in this message in text/en.ftl\n\
                    text/ko.ftl:2:1: the message `b` is missing from text/en.ftl";
    assert_eq!(problems.to_string(), expected);
    assert!(text(Language::English, "a = ok\nb = { $n").err().unwrap().to_string().starts_with("text/en.ftl:2:"));
}
