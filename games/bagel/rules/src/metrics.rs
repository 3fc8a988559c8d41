//! The figures of one game. docs/bagel-content.md defines each.

use madang_core::{Metrics, TICKS_PER_SECOND};

use crate::content::{Id, PlanetId, SkillId};
use crate::forecast::forecast;
use crate::record::ShiftLog;
use crate::{Build, Content, Seen, State};

pub(crate) fn metrics(content: &Content, state: &State) -> Metrics {
    let record = &state.record;
    let mut metrics: Metrics = record.total.named().map(|(name, count)| (name.to_owned(), count as f64)).collect();
    let mut put = |name: &str, value: f64| {
        metrics.insert(name.to_owned(), value);
    };
    let seconds = |ticks: u64| ticks as f64 / f64::from(TICKS_PER_SECOND);
    let minutes = |shift: &ShiftLog| (seconds(shift.ticks.into()) + content.shift.visit_s) / 60.0;

    let all_minutes = record.shifts.iter().map(minutes).fold(0.0, |sum, minutes| sum + minutes);
    put("minutes", all_minutes);
    // A band compares two bots by a difference, which between logarithms is a ratio.
    put("log2_minutes", libm::log2(all_minutes.max(1.0)));
    put("shifts", record.shifts.len() as f64);
    put("coins", record.total.coins() as f64);
    put("log2_coins", libm::log2(record.total.coins().max(1) as f64));
    put("bond", record.bond_gained);
    put("hearts", Seen::new(content, state).total_hearts().into());
    put("planet", state.profile.reached.number().into());
    put("skills_owned", state.profile.skills.len() as f64);
    put("levels_owned", state.profile.skills.values().sum::<u32>().into());
    if record.total.ticks > 0 {
        put("actions_per_second", record.total.hand_actions as f64 / seconds(record.total.ticks));
    }
    for (name, tick) in [("first_merge_s", record.first_merge), ("first_serve_s", record.first_serve)] {
        tick.into_iter().for_each(|tick| put(name, seconds(tick)));
    }
    for (index, shift) in record.shifts.iter().enumerate() {
        put(&format!("income.{}", index + 1), shift.coins as f64);
    }
    for planet in content.ids::<PlanetId>() {
        let shifts = || record.shifts.iter().filter(|shift| shift.planet == planet);
        let (Some(first), Some(last)) = (shifts().next(), shifts().next_back()) else { continue };
        let mut put = |name: &str, value: f64| put(&format!("planet_{name}.{}", planet.number()), value);
        put("minutes", shifts().map(minutes).sum());
        put("shifts", shifts().count() as f64);
        put("first_income", first.coins as f64);
        put("last_baked", last.baked.into());
    }
    shopping(content, state, &mut put);
    repayment(content, state, &mut put);
    metrics
}

/// A visit is the stay at the tree between two shifts.
fn shopping(content: &Content, state: &State, put: &mut impl FnMut(&str, f64)) {
    let mut visits = vec![0_u32; state.record.shifts.len().saturating_sub(1)];
    let centre = &content[content.centre()].id;
    let bought = || state.record.purchases.iter().filter(|(skill, _)| skill != centre).map(|&(_, shifts)| shifts);
    for shifts in bought() {
        if let Some(levels) = (shifts as usize).checked_sub(1).and_then(|visit| visits.get_mut(visit)) {
            *levels += 1;
        }
    }
    bought().take(1).for_each(|shifts| put("first_purchase_shift", shifts.into()));
    if visits.is_empty() {
        return;
    }
    for (index, &levels) in visits.iter().enumerate() {
        put(&format!("levels_bought.{}", index + 1), levels.into());
    }
    let longest_drought = visits.split(|&levels| levels > 0).map(<[u32]>::len).max().unwrap_or(0);
    put("longest_wait_shifts", longest_drought as f64 + 1.0);
    put("buying_visits", visits.iter().filter(|&&levels| levels > 0).count() as f64 / visits.len() as f64);
    visits.sort_unstable();
    put("levels_per_visit", f64::from(visits[(visits.len() - 1) / 2] + visits[visits.len() / 2]) / 2.0);
}

/// A first level's cost over the coins a shift that it added. One shift is far too noisy to show a gain of a few
/// percent, so the gain is the forecast's, scaled by what the shifts on that planet really earned over its forecasts.
fn repayment(content: &Content, state: &State, put: &mut impl FnMut(&str, f64)) {
    let record = &state.record;
    let bought: Vec<(SkillId, u32)> =
        record.purchases.iter().filter_map(|(skill, shifts)| Some((content.find(skill)?, *shifts))).collect();
    let mut levels = state.build.levels().to_vec();
    bought.iter().for_each(|(skill, _)| levels[skill.index()] = levels[skill.index()].saturating_sub(1));
    let mut build = Build::new(content, levels);

    let mut gains = Vec::new();
    let (mut earned, mut foreseen) = (vec![0.0; content.planets.len()], vec![0.0; content.planets.len()]);
    for (index, shift) in record.shifts.iter().enumerate() {
        let foresee = |build: &Build| forecast(content, build, &content[shift.planet], shift.hearts);
        for &(skill, _) in bought.iter().filter(|&&(_, shifts)| shifts as usize == index) {
            let grown = build.with(content, skill, build.level(skill) + 1);
            if build.level(skill) == 0 {
                gains.push((skill, shift.planet.index(), foresee(&grown) - foresee(&build)));
            }
            build = grown;
        }
        earned[shift.planet.index()] += shift.coins as f64;
        foreseen[shift.planet.index()] += foresee(&build);
    }
    put("forecast_coins", content.planets.iter().zip(&foreseen).map(|(planet, coins)| planet.factor * coins).sum());
    for (skill, planet, gain) in gains {
        let coins_a_shift = gain * earned[planet] / foreseen[planet];
        if coins_a_shift > 0.0 {
            put(&format!("repays.{}", content[skill].id), content[skill].costs[0] as f64 / coins_a_shift);
        }
    }
}
