//! The rack, merging, orders and regulars.

use bagel_rules::content::{Id, RegularId};
use bagel_rules::{Command, Event, Fit, Refusal};

use crate::{Bakery, CONTENT, assert_near, changed, flavour};

#[test]
fn equal_tiers_merge_across_flavours_and_others_do_not() {
    let mut bakery = Bakery::quiet("rack=1:sesame:1,1:onion:1,2:plain,4,4,3");
    (bakery.bagel(0).value, bakery.bagel(1).value) = (20.0, 30.0);
    assert_eq!(bakery.command(Command::Merge { from: 0, to: 2 }), Err(Refusal::UnequalTiers));
    assert_eq!(bakery.command(Command::Merge { from: 3, to: 4 }), Err(Refusal::TopTier));
    assert_eq!(bakery.command(Command::Merge { from: 0, to: 0 }), Err(Refusal::NoPartner));
    assert_eq!(bakery.command(Command::QuickMerge(3)), Err(Refusal::TopTier));
    assert_eq!(bakery.command(Command::QuickMerge(5)), Err(Refusal::NoPartner));
    assert_eq!(bakery.command(Command::Merge { from: 9, to: 200 }), Err(Refusal::EmptySlot));

    bakery.command(Command::Merge { from: 0, to: 1 }).unwrap();
    let made = *bakery.bagel(1);
    assert_eq!((made.tier, made.flavour, made.ripeness), (2, Some(flavour("onion")), 0.0));
    assert_near(made.value, 55.0);
    bakery.command(Command::Merge { from: 1, to: 2 }).unwrap();
    assert_eq!(bakery.bagel(2).flavour, Some(flavour("onion")), "a plain target takes the other's flavour");
    assert_eq!((bakery.tiers(), bakery.state.profile.coins), (vec![3, 4, 4, 3], 0));
}

#[test]
fn a_quick_merge_prefers_its_flavour_and_then_the_least_ripe() {
    let rack = "rack=1:sesame,1:onion:0.1,1:sesame:0.9,1:sesame:0.5,1:onion:0.3,1:plain,2,2";
    let bakery = Bakery::quiet(rack);
    assert_eq!(bakery.seen().quick_pairs(0), Ok(vec![(3, 0)]));
    assert_eq!(bakery.seen().quick_pairs(5), Ok(vec![(0, 5)]));
    let mut batch = Bakery::quiet(&format!("{rack} skills=merge_batch"));
    batch.command(Command::QuickMerge(0)).unwrap();
    assert_eq!(batch.tiers(), [2, 2, 1, 1, 2, 2]);
}

#[test]
fn bagels_ripen_in_45_seconds_and_twice_as_fast_in_the_cellar() {
    let mut bakery = Bakery::quiet("rack=1,1 skills=rack_cellar");
    assert_eq!(bakery.command(Command::Move { from: 1, to: 10 }), Err(Refusal::Unknown));
    bakery.command(Command::Move { from: 1, to: 35 }).unwrap();
    bakery.wait(18.0);
    assert_near(bakery.bagel(0).ripeness, 0.4);
    assert_near(bakery.bagel(35).ripeness, 0.8);
    bakery.finish_shift();
    assert_eq!((bakery.bagel(0).ripeness, bakery.count(|event| matches!(event, Event::Ripened { .. }))), (1.0, 2));
    assert_eq!(Bakery::new("planet=6 skills=all").seen().shelves().count(), 36);
}

#[test]
fn an_order_pays_by_its_fit() {
    let mut bakery = Bakery::quiet("rack=2:sesame:1,2:onion,3:sesame,1:sesame");
    (0..4).for_each(|slot| bakery.bagel(slot).value = 1000.0);
    bakery.seat(0, 2, Some("sesame"));
    bakery.seat(1, 2, None);
    let paid = |slot, seat| bakery.seen().quote(slot, seat).map(|quote| (quote.fit, quote.coins, quote.tip));
    assert_eq!(paid(0, 0), Ok((Fit::Exact, 1200, 240)));
    assert_eq!(paid(1, 1), Ok((Fit::Exact, 1000, 200)));
    assert_eq!(paid(1, 0), Ok((Fit::Accepted, 750, 0)));
    assert_eq!(paid(2, 0), Ok((Fit::Accepted, 750, 0)));
    assert_eq!(paid(0, 2), Err(Refusal::EmptySeat));
    assert_eq!(bakery.command(Command::Serve { slot: 3, seat: 0 }), Err(Refusal::TierTooLow));
    bakery.command(Command::Serve { slot: 0, seat: 0 }).unwrap();
    bakery.command(Command::Courier(1)).unwrap();
    let tally = &bakery.state.receipt.tally;
    assert_eq!((tally.order_coins, tally.tip_coins, tally.courier_coins), (1200, 240, 400));
    assert_eq!((bakery.state.profile.coins, bakery.state.receipt.best_coins, bakery.tiers()), (1840, 1440, vec![3, 1]));
}

#[test]
fn previews_equal_payouts_before_chance() {
    let mut bakery = Bakery::new("planet=6 skills=all,guest_gift:0,merge_perfect:0 phase=shift");
    let mut expert = <bagel_rules::Bagel as madang_core::Game>::bot("expert", 1).unwrap();
    let mut checked = [0; 3];
    while bakery.state.phase.is_shift() {
        bakery.step(expert.as_mut());
        bakery.events.clear();
        if !bakery.state.shop.clock.ticks.is_multiple_of(300) {
            continue;
        }
        let earns = |command| {
            let mut tried = bakery.clone();
            tried.command(command).map(|()| (tried.state.profile.coins - bakery.state.profile.coins, tried))
        };
        for slot in 0..12 {
            let (seen, seat, to) = (bakery.seen(), slot % 5, slot + 1);
            let served = earns(Command::Serve { slot, seat }).map(|(coins, _)| coins);
            assert_eq!(served, seen.quote(slot, seat).map(|quote| quote.total()));
            let sent = earns(Command::Courier(slot)).map(|(coins, _)| coins);
            assert_eq!(sent, seen.courier_quote(slot).map(|quote| quote.total()));
            let merged = earns(Command::Merge { from: slot, to }).map(|(coins, mut tried)| (coins, *tried.bagel(to)));
            assert_eq!(merged, seen.merge_quote(slot, to).map(|quote| (quote.reward, quote.made)));
            checked
                .iter_mut()
                .zip([served.is_ok(), sent.is_ok(), merged.is_ok()])
                .for_each(|(count, ok)| *count += u32::from(ok));
        }
    }
    assert!(checked.iter().all(|&count| count >= 3), "{checked:?}");
}

#[test]
fn the_courier_clears_a_rack_that_nobody_wants() {
    let mut bakery = Bakery::quiet(&format!("rack={}", ["4"; 14].join(",")));
    bakery.command(Command::Shut(false)).unwrap();
    bakery.wait(1.0);
    assert!(bakery.state.shop.dropper.jammed && bakery.state.shop.oven.doughs.is_empty());
    (0..10).for_each(|slot| bakery.command(Command::Courier(slot)).unwrap());
    bakery.wait(0.5);
    assert!(bakery.state.profile.coins > 0 && bakery.tiers().len() == 4 && !bakery.state.shop.oven.doughs.is_empty());
}

#[test]
fn guests_come_every_eight_seconds_and_leave_after_35_at_no_cost() {
    let mut bakery = Bakery::new("phase=shift coins=7");
    bakery.wait(34.9);
    assert_eq!(bakery.state.shop.guests().count(), 3);
    let mut seated = Vec::new();
    for seconds in [0.2, 1.0, 7.5, 0.5, 8.0] {
        bakery.wait(seconds);
        seated.push(bakery.state.shop.guests().count());
    }
    assert_eq!((seated, bakery.state.profile.coins), (vec![0, 1, 1, 2, 3], 7));
}

#[test]
fn orders_follow_their_odds() {
    let content = changed(&[
        "stats.patience.base=1",
        "stats.arrival_rate.base=600",
        "orders.turnover_s=0",
        "shift.length_s=3000",
        "stats.seats.base=1",
    ]);
    let mut bakery = Bakery::with(&content, "planet=4 skills=none,oven_flavour,merge_tier1 phase=shift", 1);
    bakery.finish_shift();
    let left = |event: &Event| if let Event::GuestLeft { guest, .. } = event { Some(*guest) } else { None };
    let (regulars, strangers): (Vec<_>, Vec<_>) =
        bakery.events.iter().filter_map(left).partition(|guest| guest.regular.is_some());
    let assert_share = |part: usize, whole: usize, share: f64| {
        assert!((part as f64 / whole as f64 - share).abs() < 0.04, "{part} of {whole}")
    };
    for (tier, share) in [(2, 0.2), (3, 0.3), (4, 0.3), (5, 0.2)] {
        assert_share(strangers.iter().filter(|guest| guest.tier == tier).count(), strangers.len(), share);
    }
    assert_share(strangers.iter().filter(|guest| guest.flavour.is_some()).count(), strangers.len(), 0.6);
    assert_share(regulars.len(), regulars.len() + strangers.len(), 0.3);
    let home = |guest: &bagel_rules::shop::Guest| content[guest.regular.unwrap()].planet;
    assert_share(regulars.iter().filter(|guest| home(guest) == 4).count(), regulars.len(), 2.0 / 3.0);

    let menu = ["salt", "blueberry", "cinnamon"].map(flavour);
    assert!(strangers.iter().chain(&regulars).all(|guest| guest.flavour.is_none_or(|named| menu.contains(&named))));
    for guest in &regulars {
        let favourite = content[guest.regular.unwrap()].favourite_id;
        assert!(home(guest) <= 4 && (!menu.contains(&favourite) || guest.flavour == Some(favourite)));
    }
}

#[test]
fn no_regular_sits_twice_and_no_flavour_is_named_before_there_are_nodes() {
    let content = changed(&["stats.regular_chance.base=1"]);
    for seed in 0..20 {
        let bakery = Bakery::with(&content, "phase=shift", seed);
        let mut guests: Vec<_> =
            bakery.state.shop.guests().map(|(_, guest)| (guest.regular.map(Id::index), guest.flavour)).collect();
        guests.sort();
        assert_eq!(guests, [(None, None), (Some(0), None), (Some(1), None)]);
    }
}

#[test]
fn bond_grows_into_hearts_that_raise_every_price() {
    let snail: RegularId = CONTENT.require("snail").unwrap();
    let mut bakery = Bakery::quiet("rack=2,1,1,1");
    bakery.bagel(3).value = 1000.0;
    for (slot, bond, hearts) in [(0, 2.0, 0), (1, 12.0, 0), (2, 22.0, 1)] {
        bakery.seat(0, 1, None).regular = Some(snail);
        bakery.command(Command::Serve { slot, seat: 0 }).unwrap();
        assert_eq!((bakery.state.profile.bond(snail), bakery.seen().hearts(snail)), (bond, hearts));
    }
    assert_eq!(bakery.count(|event| matches!(event, Event::Heart { hearts: 1, .. })), 1);
    assert_eq!(bakery.seen().courier_quote(3).unwrap().coins, 404);
}
