//! A run's history, in columns a pixel wide.

use madang_stage::ui::{Rect, Ui, rect};
use survivors_rules::Run;
use survivors_rules::content::{Band, Content};
use survivors_rules::run::Sample;

use crate::palette::{self, BLOOD, DIM, GOLD, HANJI, ORANGE, WELL};

/// For each pixel across `place`, its x and the mean of `value` over the samples that fall on it.
fn columns<'a>(
    place: Rect,
    samples: &'a [Sample],
    value: fn(&Sample) -> f32,
) -> impl Iterator<Item = (f32, f32)> + Clone + 'a {
    let width = if samples.is_empty() { 0 } else { place.size.x as usize };
    (0..width).map(move |column| {
        let first = column * samples.len() / width;
        let covered = &samples[first..((column + 1) * samples.len() / width).max(first + 1)];
        (place.corner.x + column as f32, covered.iter().map(value).sum::<f32>() / covered.len() as f32)
    })
}

/// Draws `shown` of the chart from the left, with a mark where each boss came, and returns the peak.
pub fn dps(ui: &Ui<'_>, run: &Run, place: Rect, shown: f32) -> f32 {
    ui.block(place, WELL);
    let all = columns(place, &run.record.samples, |sample| sample.dps);
    let peak = all.clone().map(|(_, dps)| dps).fold(0.0, f32::max);
    for (x, dps) in all.take((place.size.x * shown) as usize) {
        let height = (dps / peak.max(1.0) * (place.size.y - 2.0)).ceil();
        let mut column = rect(x, place.end().y - height, 1.0, height);
        ui.block(column, ORANGE.mix(WELL, 0.35));
        ui.block(column.cut_top(height.min(1.0)), GOLD);
    }
    for fight in &run.record.fights {
        let x = (place.corner.x + place.size.x * fight.began_at as f32 / run.clock.max(1) as f32).floor();
        ui.block(rect(x, place.corner.y, 1.0, place.size.y), BLOOD.faded(0.7));
    }
    peak
}

pub fn gauge(ui: &Ui<'_>, content: &Content, run: &Run, place: Rect, shown: f32) {
    let rules = &content.gauge;
    let y = |value: f32| (place.center().y - value / rules.limit * place.size.y / 2.0).round();
    ui.block(place, WELL);
    for edge in [-rules.extreme_at, rules.extreme_at] {
        ui.block(rect(place.corner.x, y(edge), place.size.x, 1.0), DIM.faded(0.2));
    }
    for (x, value) in columns(place, &run.record.samples, |sample| sample.gauge).take((place.size.x * shown) as usize) {
        let color = palette::of_band(if value < 0.0 { Band::ExtremeYin } else { Band::ExtremeYang });
        let (top, bottom) = (y(value.max(0.0)), y(value.min(0.0)));
        ui.block(rect(x, top, 1.0, bottom - top), color.mix(WELL, 0.5 - 0.5 * value.abs() / rules.limit));
    }
    ui.block(rect(place.corner.x, y(0.0), place.size.x, 1.0), HANJI.faded(0.5));
    ui.image(ui.sprite("ui.yang"), place.corner + 6.0);
    ui.image(ui.sprite("ui.yin"), madang_core::vec2(place.corner.x + 6.0, place.end().y - 6.0));
}
