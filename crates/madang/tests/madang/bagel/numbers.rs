//! Numbers as each language reads them.

use bagel_view::Numbers;
use madang_core::text::Language;
use madang_stage::Assets;

use super::rig::source;

fn both() -> [Numbers; 2] {
    let assets = Assets::load(&source()).unwrap();
    [Language::English, Language::Korean].map(|language| Numbers::of(assets.text(language)))
}

#[test]
fn balances_round_down_and_costs_up_in_each_languages_units() {
    let [english, korean] = both();
    for (coins, balance, cost) in [
        (0, ["0", "0"], ["0", "0"]),
        (9_999, ["9,999", "9,999"], ["9,999", "9,999"]),
        (10_000, ["10.0K", "1.00만"], ["10.0K", "1.00만"]),
        (12_345, ["12.3K", "1.23만"], ["12.4K", "1.24만"]),
        (999_999, ["999K", "99.9만"], ["1.00M", "100만"]),
        (99_999_999, ["99.9M", "9990만"], ["100M", "1.00억"]),
        (35_000_000_000_000, ["35.0T", "35.0조"], ["35.0T", "35.0조"]),
        (20_500_000_000_000_001, ["20.5Qa", "2.05경"], ["20.6Qa", "2.06경"]),
        (u64::MAX, ["18.4Qi", "1840경"], ["18.5Qi", "1850경"]),
    ] {
        assert_eq!([english.coins(coins), korean.coins(coins)], balance);
        assert_eq!([english.cost(coins), korean.cost(coins)], cost);
    }
}

#[test]
fn no_number_reads_as_a_thousand_of_a_unit_or_as_nonsense() {
    let [english, korean] = both();
    for coins in (4..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power), 10_u64.pow(power) + 1]) {
        for text in [english.coins(coins), english.cost(coins), english.value(coins as f64)] {
            assert!(text.split(['.', ',']).next().unwrap().chars().filter(char::is_ascii_digit).count() <= 3, "{text}");
        }
        assert!(!korean.cost(coins).starts_with("10000"));
    }
    for nonsense in [f64::NAN, -1.0, f64::NEG_INFINITY] {
        assert_eq!([english.value(nonsense), english.fine(nonsense)], ["0", "0"]);
    }
    assert_eq!([0.5, 12.5, 100.0, 999.96].map(|value| english.fine(value)), ["0.5", "12.5", "100", "1000"]);
}

#[test]
fn a_goal_or_a_price_tag_drops_only_the_zeros_after_its_point() {
    let [english, korean] = both();
    for (coins, brief) in [
        (300, ["300", "300"]),
        (1_200, ["1,200", "1,200"]),
        (90_000, ["90K", "9만"]),
        (5_800_000, ["5.8M", "580만"]),
        (100_000_000, ["100M", "1억"]),
        (10_001, ["10.1K", "1.01만"]),
    ] {
        assert_eq!([english.brief(coins), korean.brief(coins)], brief);
    }
}
