//! Large numbers in each language's own units: thousands in English, myriads in Korean.

use madang_core::text::{Language, Text};

const SIGNIFICANT: u32 = 3;
const LARGEST_WHOLE: u128 = 9_999;

#[derive(Clone, Debug)]
pub struct Numbers {
    /// The digits from one unit to the next.
    group: u32,
    units: Vec<String>,
}

impl Numbers {
    pub fn of(text: &Text) -> Self {
        let group = if text.language() == Language::Korean { 4 } else { 3 };
        Self { group, units: text.get("number-units").split_whitespace().map(str::to_owned).collect() }
    }

    /// Rounded down, so that a balance never promises more than there is.
    pub fn coins(&self, coins: u64) -> String {
        self.short(coins.into())
    }

    /// Rounded up, so that a balance that reads the same is enough.
    pub fn cost(&self, coins: u64) -> String {
        let coins = u128::from(coins);
        self.short(if coins > LARGEST_WHOLE { coins.next_multiple_of(last_digit(coins)) } else { coins })
    }

    /// A cost or a goal that stands still needs no fixed width, so it drops its idle zeros: 9만, not 9.00만.
    pub fn brief(&self, coins: u64) -> String {
        let text = self.cost(coins);
        let (figure, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        if figure.contains('.') {
            format!("{}{unit}", figure.trim_end_matches('0').trim_end_matches('.'))
        } else {
            text
        }
    }

    /// The cast makes zero of a NaN and of anything negative.
    pub fn value(&self, value: f64) -> String {
        self.short(value as u128)
    }

    /// With up to two decimals while it is small.
    pub fn fine(&self, value: f64) -> String {
        if !(0.0..1000.0).contains(&value) {
            return self.value(value.round());
        }
        let decimals = if value < 10.0 { 2 } else { 1 };
        format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
    }

    fn short(&self, number: u128) -> String {
        if number < 1000 || self.units.is_empty() {
            return number.to_string();
        }
        if number <= LARGEST_WHOLE {
            return format!("{},{:03}", number / 1000, number % 1000);
        }
        let rank = (number.ilog10() / self.group).min(self.units.len() as u32);
        let (unit, name) = (10u128.pow(rank * self.group), &self.units[rank as usize - 1]);
        let last = last_digit(number);
        let kept = number / last * last;
        match (unit / last).checked_ilog10().unwrap_or(0) as usize {
            0 => format!("{}{name}", kept / unit),
            decimals => format!("{}.{:0decimals$}{name}", kept / unit, kept % unit / last),
        }
    }
}

/// The worth of the last digit that is shown.
fn last_digit(number: u128) -> u128 {
    10u128.pow(number.ilog10() + 1 - SIGNIFICANT)
}

pub fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
