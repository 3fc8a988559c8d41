//! The ledger's pages.

use std::collections::BTreeSet;

use egui::{Event, Key};
use madang::Options;
use madang_core::Problems;
use madang_core::text::Language;
use madang_stage::PadButton;

use super::{YOU, at_the_title, caravan, find, playing, saved_run, set_up, shifted};
use crate::player::{Player, options};

/// Any message or sprite that was asked for in vain.
fn assert_nothing_missing(player: &Player<'_>) {
    let mut problems = Problems::default();
    player.0.app.assets().unwrap().check(&mut problems);
    problems.or(()).unwrap();
}

#[test]
fn there_is_a_scene_of_the_hiring_each_theme_spells_a_gift_a_shop_and_the_end() {
    let scenes = caravan(&madang::games()).scenes();
    for name in ["hiring", "toll-road", "drowned-market", "crypt", "treasury", "spells", "gift", "shop", "end"] {
        assert!(scenes.contains(&name), "{name}");
    }
}

#[test]
fn the_whole_codex_and_all_the_help_fit_in_both_languages() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    // The save of one who has met everything.
    let player = at_the_title(&games, &options(folder.path()));
    let keys = player.0.app.assets().unwrap().text(Language::English).messages().map(|(key, ..)| key.to_owned());
    let ids: Vec<_> =
        keys.filter_map(|key| Some(key.strip_prefix("unit-").or(key.strip_prefix("item-"))?.to_owned())).collect();
    player.quit();
    let path = folder.path().join("caravan.save");
    let mut save: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    for list in ["creatures", "items"] {
        save["state"]["profile"][list] = ids.clone().into();
    }
    save["hash"] = serde_json::to_value(madang_core::Hash::of(&save["state"])).unwrap();
    std::fs::write(&path, save.to_string()).unwrap();
    for language in Language::ALL {
        let mut player = at_the_title(&games, &Options { lang: Some(language), ..options(folder.path()) });
        let walk = |player: &mut Player<'_>, key, times| {
            for _ in 0..times {
                [true, false].into_iter().for_each(|down| player.key(key, key, down));
                player.frames(1);
            }
        };
        [Key::J, Key::J, Key::Enter].into_iter().for_each(|key| player.tap(key));
        for rows in [16, 13, 110, 55] {
            walk(&mut player, Key::J, rows);
            assert!(!player.sees("???"));
            player.tap(Key::L);
        }
        [Key::Escape, Key::J, Key::Enter].into_iter().for_each(|key| player.tap(key));
        walk(&mut player, Key::L, 4);
        player.expect("hjklyubn");
        assert_nothing_missing(&player);
        player.quit();
    }
}

#[test]
fn the_pad_types_a_seed_and_picks_a_witch_her_staff() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = at_the_title(&games, &options(folder.path()));
    use PadButton::*;
    [South, North].into_iter().for_each(|button| player.push(button));
    player.expect("The same seed");
    // From Done, up to the 9 and the 4 above it.
    [DPadUp, South, DPadUp, South, East].into_iter().for_each(|button| player.push(button));
    player.expect("Seed: 94");
    [DPadRight, DPadRight, South, DPadDown].into_iter().for_each(|button| player.push(button));
    player.expect("Throw Frost");
    player.push(South);
    let run = saved_run(player, folder.path());
    assert_eq!((&run["seed"], &run["line"]), (&94.into(), &"witch".into()));
}

#[test]
fn a_refused_gift_names_its_limit_and_the_form_that_lifts_it() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = playing(&games, folder.path(), "line=soldier pack=great_sword");
    player.tap(Key::E);
    player.expect("It is tier 3; the limit is tier 2. Promotion to Knight lifts this.");
    player.tap(Key::Enter);
    let run = saved_run(player, folder.path());
    assert_eq!((&run["turn"], &run["employer"]["gold"]), (&0.into(), &150.into()));
}

#[test]
fn gear_dragged_onto_a_portrait_is_previewed_and_then_given() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut options = set_up(folder.path(), "line=soldier pack=chain_mail");
    options.set.extend(super::pairs(&[
        ("gear.scale_mail.ac", "6"),
        ("gear.chain_mail.ac", "8"),
        ("economy.armour_value", "15"),
        ("party.gift_fee_a_rank", "10"),
        ("party.gift_value_over", "20"),
    ]));
    let mut player = at_the_title(&games, &options);
    player.tap(Key::Enter);
    player.click_at(find(&player, &["i".to_owned()]).unwrap());
    let portrait = player.place_of("Drag gear") + egui::vec2(-100.0, 44.0);
    let (_, row) = player.0.labels().iter().find(|(label, _)| label == "Chain mail").unwrap();
    player.mouse(row.center(), true);
    player.0.events.push(Event::PointerMoved(portrait));
    player.frames(1);
    player.mouse(portrait, false);
    player.frames(1);
    // The soldier's own 2, with scale mail's 6 and then chain mail's 8; the fee is 10 × rank + 120 / 20.
    player.expect("8 → 10 ▲");
    player.click("Give, for 16 gold");
    player.tap(Key::C);
    player.tap(Key::ArrowRight);
    player.expect("Chain mail");
    assert_eq!(saved_run(player, folder.path())["employer"]["gold"], 134);
}

#[test]
fn a_gift_of_each_other_kind_of_gear_changes_its_wearers_picture() {
    let games = madang::games();
    let mut pictures = BTreeSet::new();
    // The first is what he already holds, so that each picture is taken at the same moment after a gift.
    let gifts = ["flail", "flail+1", "halberd", "chain_mail", "kite_shield"];
    for gift in gifts {
        let folder = tempfile::tempdir().unwrap();
        let mut player = playing(&games, folder.path(), &format!("line=soldier pack={gift}"));
        [Key::E, Key::Enter].into_iter().for_each(|key| player.tap(key));
        player.expect("You gave");
        // His card's portrait, which is drawn as he is in the dungeon and has nothing behind it.
        let picture = player.0.picture().unwrap();
        let portrait: Vec<_> = (156..216).flat_map(|y| &picture.rgba[y * 1280 + 950..][..48]).copied().collect();
        pictures.insert(portrait);
    }
    assert_eq!(pictures.len(), gifts.len() - 1, "only the two flails look alike");
}

#[test]
fn the_shop_buys_sells_hires_and_improves() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = playing(&games, folder.path(), "line=soldier floor=2 at=shop gold=3000");
    player.tap(Key::Enter);
    for deal in ["Buy for", "Sell for", "Hire for", "Improve for"] {
        player.expect(deal);
        player.tap(Key::Enter);
        player.tap(Key::Num6);
    }
    player.tap(Key::Num0);
    player.tap(Key::M);
    for told in ["You bought", "You sold", "gleamed"] {
        player.expect(told);
    }
    assert_nothing_missing(&player);
    assert_eq!(saved_run(player, folder.path())["record"]["companions"].as_array().unwrap().len(), 2);
}

#[test]
fn a_knight_is_offered_both_callings_and_the_ceremony_shows_the_change() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut options = set_up(folder.path(), "line=soldier rank=2 hd=14 xp=5999 foes=rat");
    options.set.extend(super::pairs(&[("party.xp", "[15, 50, 120, 230, 400, 900, 1700, 2800, 4200, 6000, 9000]")]));
    let mut player = at_the_title(&games, &options);
    player.tap(Key::Enter);
    while !player.sees("Hired Death Knight") {
        assert!(!player.sees("There is no target"));
        player.tap(Key::Tab);
    }
    player.frames(6);
    player.click("Hired Paladin");
    player.wait_for("is promoted: Paladin", 10);
    player.expect("Gains Heal Other, Minor Healing");
    player.frames(6);
    player.tap(Key::Enter);
    player.expect("Paladin 15");
}

#[test]
fn a_spell_is_switched_off_from_the_sheet() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = playing(&games, folder.path(), "line=shaman");
    [Key::T, Key::Z, Key::Enter].into_iter().for_each(|key| player.tap(key));
    assert_eq!(saved_run(player, folder.path())["floor"]["actors"][1]["spells"][0]["enabled"], false);
}

#[test]
fn a_hint_goes_once_it_is_followed_and_does_not_come_back() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = playing(&games, folder.path(), "line=soldier pack=morningstar+3");
    player.expect("could use that gear");
    [Key::E, Key::Escape].into_iter().for_each(|key| player.tap(key));
    assert!(!player.sees("could use that gear"));
    player.quit();
    let player = playing(&games, folder.path(), "");
    player.expect("Walk with the arrows");
    assert!(!player.sees("could use that gear"));
}

#[test]
fn a_duel_is_watched_to_its_result_and_leaves_no_morgue() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = at_the_title(&games, &set_up(folder.path(), "arena=archmage+staff_of_fire versus=2_rat"));
    player.wait_for("The first side wins.", 400);
    assert_eq!(super::morgues(folder.path()), [""; 0]);
}

/// Random keys and clicks reach pages in states that no other test thinks of. `Player` fails on any clipped text.
fn rummage(language: Language, setup: &str, presses: u32) {
    use Key::*;
    let keys = [
        Tab, Tab, Tab, Enter, Enter, Escape, Escape, O, I, E, T, V, A, C, X, G, Q, R, M, P, F, H, J, J, J, K, L, L, B,
        Period,
    ];
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let options = Options { lang: Some(language), set: Vec::new(), ..set_up(folder.path(), setup) };
    let mut player = at_the_title(&games, &options);
    player.tap(Enter);
    let mut dice = madang_core::Rng::stream(presses.into(), setup);
    for _ in 0..presses {
        // The ways out of the game lead to pages that are not Caravan's.
        let leaving = ["menu-settings", "menu-games"]
            .iter()
            .any(|key| find(&player, &super::either(&player, key, &[])).is_some());
        let key = keys[dice.between(0.0, keys.len() as f32) as usize % keys.len()];
        match dice.between(0.0, 20.0) as u32 {
            _ if leaving && player.0.labels().len() < 12 => player.tap(Enter),
            _ if leaving => player.tap(Escape),
            0 => shifted(&mut player, key),
            1 => player.click_at(YOU + egui::vec2(dice.between(-300.0, 300.0), dice.between(-300.0, 300.0))),
            _ => {
                [true, false].into_iter().for_each(|down| player.key(key, key, down));
                player.frames(1);
            }
        }
    }
    assert_nothing_missing(&player);
}

const RICH: &str = "level=12 gold=900 party=chieftain+longbow,archmage+elemental_staff \
    pack=executioners_axe+4,gold_dragon_scales+2,staff_of_wucad_mu,arbalest,tower_shield,ring_of_magic_resistance,bomb,\
    scroll_of_enchant_weapon,scroll_of_blink,wand_of_digging,potion_of_invisibility,wand_of_confuse";

#[test]
fn rummaging_through_the_pages_clips_no_text() {
    rummage(Language::English, &format!("line=soldier rank=2 floor=8 at=shop {RICH}"), 300);
    rummage(Language::Korean, &format!("line=skald rank=3 floor=10 foes=dragon,sphinx {RICH}"), 300);
}

#[test]
#[ignore = "thousands of presses"]
fn rummaging_at_length_clips_no_text() {
    for (language, line) in
        Language::ALL.into_iter().flat_map(|it| ["soldier", "witch", "brigand"].map(|line| (it, line)))
    {
        rummage(language, &format!("line={line} rank=2 floor=6 at=shop {RICH}"), 1500);
    }
}
