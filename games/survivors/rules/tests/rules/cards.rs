use madang_core::{Game, Pace, Rng};
use survivors_rules::content::{Id, WeaponStat};
use survivors_rules::run::{Card, Loot, Orb, Prize};
use survivors_rules::{Command, Figure, Refusal, Survivors};

use crate::night::*;

fn cards(night: &mut Night) -> Vec<Card> {
    night.wait_until(60, |night| night.run().offer.as_ref().is_some_and(|offer| offer.ready));
    night.run().offer.clone().unwrap().cards
}

#[test]
fn ten_thousand_offers_keep_the_pool_rules() {
    let mut dice = Rng::stream(1, "test");
    for seed in 0..500 {
        let build = ["talisman", "chain_talisman,bell:7,ink:4", "club:8,horn:6,wisp:7,sling"][seed as usize % 3];
        let mut night = Night::start(&SHIPPED, Default::default(), &format!("calm=true offers=20 build={build}"), seed);
        let mut last = Vec::new();
        for _ in 0..20 {
            let (cards, content) = (cards(&mut night), &*SHIPPED);
            let build = &night.run().build;
            assert_eq!(cards.len(), 3);
            for (place, card) in cards.iter().enumerate() {
                assert!(!cards[..place].contains(card) && !last.contains(card), "{card:?} is repeated");
                match *card {
                    Card::Weapon(id) if build.slot_of(id).is_some() => {
                        assert!(build.weapon_level(id) < 8 && !content[id].evolved)
                    }
                    Card::Weapon(id) => {
                        assert!(build.weapons.len() < 4 && !build.has_line(content, id) && !content[id].evolved)
                    }
                    Card::Swap(id) => assert!(build.weapons.len() == 4 && !build.has_line(content, id)),
                    Card::Passive(id) if build.passive_level(id) == 0 => assert!(build.passives.len() < 6),
                    Card::Passive(id) => assert!(build.passive_level(id) < 5),
                    Card::Item(_) => {}
                }
            }
            let card = dice.below(3) as u8;
            night.command(Command::Pick(card)).or_else(|_| night.command(Command::Swap { card, slot: 3 })).unwrap();
            last = cards;
        }
    }
}

#[test]
fn offers_hold_three_two_or_four_cards() {
    let count = |pairs| cards(&mut Night::new(&format!("offers=1 {pairs}"))).len();
    assert_eq!(
        ["", "curses=transience", "set=civil_robes", "curses=transience set=civil_robes"].map(count),
        [3, 2, 4, 2]
    );
}

#[test]
fn three_levels_give_three_offers_and_an_empty_pool_never_blocks() {
    let mut night = Night::new(
        "calm=true build=chain_talisman,gut_ritual,typhoon,wildfire,ink:5,salt:5,oil:5,paper:5,viper:5,chain:5",
    );
    let position = night.run().player.position;
    night.run_mut().orbs.push(Orb { position, previous: position, xp: 10.0 + 35.0 + 55.0, speed: 0.0 });
    for _ in 0..3 {
        assert!(matches!(cards(&mut night)[..], [Card::Item(_), Card::Item(_), Card::Item(_)]));
        night.command(Command::Pick(0)).unwrap();
    }
    assert_eq!((night.run().player.level, night.command(Command::Skip)), (4, Err(Refusal::NoOffer)));
}

#[test]
fn an_offer_runs_the_world_at_three_tenths_or_pauses_it_by_option() {
    let mut night = Night::new("calm=true offers=1 gauge=50");
    night.wait(1);
    assert_eq!(night.command(Command::Pick(0)), Err(Refusal::TooSoon));
    let (gauge, start) = (night.run().gauge.value, night.run().player.position);
    night.hold(RIGHT, 100);
    assert_eq!((night.run().clock, night.run().gauge.value), (1 + 30, gauge));
    assert_near(night.run().player.position.distance(start), 60.0, 0.1);
    night.command(Command::PauseOnOffer(true)).unwrap();
    assert_eq!(Survivors::pace(&night.state), Pace::Wait);
    night.command(Command::Reroll).unwrap();
    cards(&mut night);
    assert_eq!((night.run().clock, night.command(Command::Reroll)), (31, Err(Refusal::NoRerolls)));
}

#[test]
fn a_swap_starts_at_half_the_level_and_spares_evolutions() {
    let mut night = Night::new("offers=1 weapon=sling build=gut_ritual,club:5,horn,wisp");
    assert_eq!(cards(&mut night), [Card::Swap(night.id("sling"))]);
    assert_eq!(night.command(Command::Pick(0)), Err(Refusal::NeedsSlot));
    assert_eq!(night.command(Command::Swap { card: 0, slot: 0 }), Err(Refusal::CannotSwap));
    night.command(Command::Swap { card: 0, slot: 1 }).unwrap();
    assert_eq!(night.run().build.weapon_level(night.id("sling")), 3);
}

fn open_chest(build: &str, levels: u8) -> Night {
    let mut night = Night::new(&format!("calm=true build={build}"));
    night.wait(60);
    assert_eq!(night.run().build.evolutions(&night.content), 0);
    night.drop_underfoot(Loot::Chest { levels });
    night.wait(1);
    night
}

#[test]
fn an_evolution_needs_level_eight_the_passive_and_a_chest() {
    for evolution in &SHIPPED.evolutions {
        let (weapon, passive) = (&evolution.from.name, &evolution.passive.name);
        let held = |build: String| open_chest(&build, 1).run().build.weapons[0].id.name(&SHIPPED).to_owned();
        assert_eq!(held(format!("{weapon}:8,{passive}:1")), evolution.id);
        assert_eq!(held(format!("{weapon}:7,{passive}:5")), *weapon);
        assert_eq!(held(format!("{weapon}:8,tonic:5")), *weapon);
    }
}

#[test]
fn a_chest_waits_evolves_one_and_raises_the_highest() {
    let mut night = open_chest("talisman:8,bell:8,club:7,ink,salt", 2);
    let evolution = Prize::Evolution { from: night.id("talisman"), to: night.id("chain_talisman") };
    let prizes = [evolution, Prize::Coins(10), Prize::Level { weapon: night.id("club"), level: 8 }, Prize::Coins(10)];
    assert_eq!(
        (&night.run().chest.as_ref().unwrap().prizes[..], Survivors::pace(&night.state)),
        (&prizes[..], Pace::Wait)
    );
    night.command(Command::CloseChest).unwrap();
    assert_eq!(night.wait_until(20, |night| night.run().clock > 61), 8 + 1);
}

#[test]
fn a_card_tells_its_before_and_after() {
    let night = Night::new("build=bell:2,tonic:1");
    let rows = |card| night.content.card_rows(&night.run().build, card);
    let radius =
        rows(Card::Weapon(night.id("bell"))).into_iter().find(|row| row.figure == Figure::Weapon(WeaponStat::Radius));
    assert_eq!(radius.map(|row| (row.from, row.to)), Some((Some(70.0), 82.0)));
    let hp = rows(Card::Passive(night.id("tonic")))[0];
    assert_eq!((hp.from, hp.to), (Some(8.0), 16.0));
}

#[test]
fn orbs_merge_past_three_hundred_and_keep_their_value() {
    let mut night = Night::plain(&[], "build=none enemies=japgwi:400");
    night.drop_underfoot(Loot::Item(night.id("red_beans")));
    night.wait(2);
    assert_eq!((night.run().orbs.len(), night.run().orbs.iter().map(|orb| orb.xp).sum::<f32>()), (300, 400.0));
}
