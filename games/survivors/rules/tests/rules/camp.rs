use madang_core::{Game, Outcome, save};
use survivors_rules::camp::{Price, Unlockable};
use survivors_rules::content::Slot;
use survivors_rules::run::{Lesson, Loot};
use survivors_rules::{Command, Event, Profile, Refusal, Survivors};

use crate::night::*;

/// The profile as a restart of the program finds it.
fn restarted(night: &Night) -> Profile {
    let state = save::decode::<Survivors>(&night.content, save::encode::<Survivors>(&night.state).as_bytes()).unwrap();
    Survivors::idle_profile(&state).unwrap()
}

fn clear(profile: Profile, pairs: &str) -> Night {
    let mut night = Night::start(&SHIPPED, profile, &format!("calm=true minute=16 {pairs}"), 1);
    night.wait_until(600, |night| night.state.settlement.is_some());
    night
}

#[test]
fn a_run_pays_once() {
    let mut night = clear(Profile::default(), "stage=river");
    assert_eq!((night.state.profile.coins, night.state.profile.spirit), (234, 0));
    assert_eq!(night.command(Command::Retreat), Err(Refusal::NoRun));
    Survivors::tick(&SHIPPED, &mut night.state, RIGHT, &mut night.events);
    night.command(Command::Leave).unwrap();
    assert_eq!((restarted(&night).coins, night.command(Command::Retry)), (234, Err(Refusal::NoSettlement)));
}

#[test]
fn the_shrine_costs_22_000_and_gives_it_back() {
    let mut night = Night::new("coins=22000");
    for track in &SHIPPED.shrine {
        (0..5).for_each(|_| night.command(Command::BuyShrine(track.id.clone())).unwrap());
    }
    assert_eq!(
        (night.state.profile.coins, night.command(Command::BuyShrine("might".into()))),
        (0, Err(Refusal::Maxed))
    );
    let mut run = night.clone();
    run.command(Command::Begin).unwrap();
    assert_eq!((run.run().player.hp, run.run().rerolls), (100.0 + 5.0 * 6.0, 6));
    assert_eq!(run.command(Command::RefundShrine), Err(Refusal::NotInCamp));
    night.command(Command::RefundShrine).unwrap();
    assert_eq!(night.state.profile.coins, 22_000);
}

#[test]
fn a_five_minute_loss_buys_a_rank() {
    let (mut night, mut bot) = (Night::new("invincible=true"), Survivors::bot("novice", 1).unwrap());
    while night.state.run.as_ref().is_none_or(|run| run.minutes() < 5.0) {
        night.act(&mut *bot);
    }
    for command in [Command::Retreat, Command::Leave, Command::BuyShrine("might".into())] {
        night.command(command).unwrap();
    }
}

#[test]
fn spirit_buys_souls_ranks_and_one_revival_a_run() {
    let mut night = Night::new("spirit=1200");
    assert_eq!(night.command(Command::ChooseSoul("bari".into())), Err(Refusal::Locked));
    for price in [150, 150, 300] {
        assert_eq!(night.state.profile.price(&SHIPPED, &Command::BuySoul("bari".into())), Some(Price::Spirit(price)));
        night.command(Command::BuySoul("bari".into())).unwrap();
    }
    night.command(Command::BuyRevival).unwrap();
    assert_eq!(night.command(Command::BuySoul("cheoyong".into())), Err(Refusal::NeedsSpirit { price: 100 }));
    let mut night = Night::start(&SHIPPED, restarted(&night), "calm=true build=none enemies=bulgasari:9", 1);
    night.wait_until(3000, |night| night.state.settlement.is_some());
    assert_eq!(night.count(|event| matches!(event, Event::Revived { .. })), 1);
}

#[test]
fn gear_is_forged_sold_locked_and_overflows() {
    let mut night = Night::new("ilv=3 coins=160");
    let robe = night.state.profile.worn_in(Slot::Robe).unwrap().clone();
    night.command(Command::Forge(robe.uid)).unwrap();
    assert_eq!(night.command(Command::Sell(robe.uid)), Err(Refusal::GearWorn));
    night.command(Command::TakeOff(Slot::Robe)).unwrap();
    night.command(Command::Lock { gear: robe.uid, locked: true }).unwrap();
    assert_eq!(night.command(Command::Sell(robe.uid)), Err(Refusal::GearLocked));

    night.command(Command::Begin).unwrap();
    (0..58).for_each(|_| night.drop_underfoot(Loot::Gear(robe.clone())));
    night.wait(1);
    night.command(Command::Retreat).unwrap();
    let profile = restarted(&night);
    assert_eq!(
        (profile.bag.len(), profile.coins, profile.gear(robe.uid).map(|gear| gear.level)),
        (60, 2 * 15, Some(4))
    );
}

#[test]
fn each_failed_capture_of_a_boss_adds_ten_points() {
    let content = load(&["passives.seal_charm.effects.0.amount=0.000001"]);
    let mut profile = Profile::default();
    for failures in 0..=10 {
        assert_eq!(profile.entry("gumiho").pity, failures);
        let mut night = Night::start(&content, profile, "calm=true build=seal_charm boss=gumiho", failures.into());
        night.run_mut().bosses[0].body.hp = 0.0;
        night.wait(1);
        night.command(Command::Retreat).unwrap();
        profile = restarted(&night);
        if profile.entry("gumiho").stock == 1 {
            return assert!(failures > 0 && profile.entry("gumiho").pity == 0);
        }
    }
    panic!("ten failures make the next capture certain");
}

#[test]
fn captures_fill_a_stock_of_three_and_the_bestiary() {
    let mut night = Night::plain(&[], "build=none,seal_charm:5 enemies=japgwi:1000");
    night.drop_underfoot(Loot::Item(night.id("red_beans")));
    night.wait(1);
    night.command(Command::Retreat).unwrap();
    let profile = restarted(&night);
    assert_near(profile.entry("japgwi").captures as f32, 100.0, 30.0);
    assert_eq!(profile.entry("japgwi").stock, 3);
    assert_near(profile.damage_bonus_against(&SHIPPED, SHIPPED.creature("japgwi").unwrap()), 0.09, 1e-6);
}

#[test]
fn every_captive_appears_once_and_fights_for_45_seconds() {
    let content = load(&[&PLAIN[..], &["bosses.ghost_king.speed=0", "bosses.ghost_king.hp=100000"]].concat());
    for who in content.creatures() {
        let name = who.name(&content);
        let pairs = format!("calm=true invincible=true build=none summon={name} boss=ghost_king");
        let mut night = Night::start(&content, Profile::default(), &pairs, 1);
        night.jog(3000);
        assert_eq!(night.count(|event| matches!(event, Event::AllyArrived { .. } | Event::AllyLeft { .. })), 2);
        assert!(
            night.run().record.total_damage() >= 0.9 * 18.0 * 45.0,
            "{name}: {}",
            night.run().record.total_damage()
        );
        assert_eq!((night.state.profile.entry(name).stock, &night.state.profile.choice.summon), (0, &None));
    }
}

#[test]
fn clears_and_counted_runs_open_what_they_should() {
    assert_eq!(Night::new("").command(Command::ChooseStage("river".into())), Err(Refusal::Locked));
    let first = clear(Profile::default(), "");
    let opened =
        [Unlockable::Character("hunter".into()), Unlockable::Stage("river".into()), Unlockable::Stage("parade".into())];
    assert_eq!(first.state.settlement.as_ref().unwrap().unlocks, opened);
    let mut profile = restarted(&first);
    for run in 2..=20 {
        let curses = if run == 17 { "curses=blood_moon,ghost_eye,sealed,regress,transience" } else { "" };
        profile = clear(profile, curses).state.profile;
        let open = ["sealed", "regress", "transience", "grudge"]
            .map(|curse| profile.is_open(&SHIPPED, &Unlockable::Curse(curse.into())));
        assert_eq!(open, [run >= 15, run >= 15, run >= 20, run >= 17]);
    }
}

#[test]
fn the_tutorial_teaches_every_lesson_and_is_won() {
    for seed in 0..4 {
        let mut night = Night::start(&SHIPPED, Profile::default(), "stage=tutorial", seed);
        let mut bot = Survivors::bot("average", seed).unwrap();
        while Survivors::outcome(&night.state).is_none() {
            night.act(&mut *bot);
        }
        assert_eq!(night.count(|event| matches!(event, Event::Lesson(_))), Lesson::ALL.len());
        assert!(
            Survivors::outcome(&night.state) == Some(Outcome::Won)
                && night.run().minutes() < 3.5
                && night.state.profile.tutorial_seen
        );
    }
}
