//! Draws a chart's figures as SVG.

use std::error::Error;
use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::charts::{Bar, Chart, Figures, Kind, Line, Point, shown};
use crate::stats::short;

type Drawn<T = ()> = Result<T, Box<dyn Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

const SIZE: (u32, u32) = (520, 300);
const BAR_HEIGHT: u32 = 20;
const INK: RGBColor = RGBColor(0x2b, 0x2a, 0x33);
const GRID: RGBColor = RGBColor(0xe6, 0xe3, 0xdc);
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLORS: [RGBColor; 6] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
];

pub fn svg(chart: &Chart, figures: &Figures) -> Drawn<String> {
    let mut svg = String::new();
    let height = if let Figures::Bars(bars) = figures { shown(bars).len() as u32 * BAR_HEIGHT + 56 } else { SIZE.1 };
    {
        let area = SVGBackend::with_string(&mut svg, (SIZE.0, height)).into_drawing_area();
        match figures {
            Figures::Curve(points) => curve(&area, chart, points),
            Figures::Bars(list) => bars(&area, chart, &shown(list)),
            Figures::Bins(list) => bins(&area, chart, list),
            Figures::Lines(list) => lines(&area, chart, list),
        }?;
        area.present()?;
    }
    Ok(svg)
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// How a bar's figure is written.
pub fn notation(chart: &Chart) -> fn(f64) -> String {
    if chart.kind == Kind::Means { short } else { percent }
}

fn tick(value: f64) -> String {
    let written = short((value * 1e6).round() / 1e6);
    if written.contains('.') && !written.contains('e') { written.trim_end_matches('0').to_owned() } else { written }
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 15).into_font().color(&INK)
}

fn axes<'a, 'b>(
    area: &'a Area<'b>,
    chart: &Chart,
    (across, up): (Range<f64>, Range<f64>),
    left: u32,
    [x_label, y_label]: [fn(f64) -> String; 2],
) -> Drawn<Plot<'a, 'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.margin(8).margin_right(48).x_label_area_size(40).y_label_area_size(left);
    let mut plot = builder.build_cartesian_2d(across, up)?;
    let is_bars = matches!(chart.kind, Kind::Means | Kind::Shares | Kind::WinRates);
    plot.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .axis_style(GRID)
        .label_style(font())
        .x_labels(if is_bars { 6 } else { 9 })
        .y_labels(if is_bars { 0 } else { 8 })
        .x_desc(&chart.axis)
        .x_label_formatter(&|&value| x_label(value))
        .y_label_formatter(&|&value| y_label(value))
        .draw()?;
    Ok(plot)
}

/// Ticks between whole numbers are left bare.
fn whole(value: f64) -> String {
    if value.fract() == 0.0 { short(value) } else { String::new() }
}

fn curve(area: &Area<'_>, chart: &Chart, points: &[Point]) -> Drawn {
    let scaled = |value: f64| if chart.log { value.max(1.0).log10() } else { value };
    let limits = |point: &Point| point.band.iter().flat_map(|band| [band.min, band.max]).flatten().collect::<Vec<_>>();
    let heights = || points.iter().flat_map(|point| limits(point).into_iter().chain(point.quartiles)).map(scaled);
    let (bottom, top) = (heights().fold(0.0, f64::min), heights().fold(1e-9, f64::max) * 1.05);
    let ends = || points.iter().flat_map(|point| point.span);
    let across = ends().fold(f64::MAX, f64::min) - 0.5..ends().fold(0.0, f64::max) + 0.5;
    let y_label: fn(f64) -> String =
        if chart.log { |power| if power.fract() == 0.0 { format!("1e{power}") } else { String::new() } } else { tick };
    let mut plot = axes(area, chart, (across, bottom..top), 56, [whole, y_label])?;

    for (point, band) in points.iter().filter_map(|point| Some((point, point.band.as_ref()?))) {
        let [from, to] = point.span;
        let pad = if from == to { 0.3 } else { 0.0 };
        let corners = [(from - pad, band.min.map_or(bottom, scaled)), (to + pad, band.max.map_or(top, scaled))];
        plot.draw_series([Rectangle::new(corners, COLORS[2].mix(0.25).filled())])?;
    }
    let path = |quartile: usize| {
        points.iter().map(move |point| (point.span[0].midpoint(point.span[1]), scaled(point.quartiles[quartile])))
    };
    plot.draw_series([Polygon::new(path(0).chain(path(2).rev()).collect::<Vec<_>>(), COLORS[0].mix(0.2))])?;
    plot.draw_series([PathElement::new(path(1).collect::<Vec<_>>(), COLORS[0].stroke_width(2))])?;
    plot.draw_series(path(1).map(|at| Circle::new(at, if points.len() > 30 { 1 } else { 3 }, COLORS[0].filled())))?;
    Ok(())
}

fn bars(area: &Area<'_>, chart: &Chart, bars: &[&Bar]) -> Drawn {
    const LONGEST_LABEL: usize = 22;
    let reach = |bar: &Bar| bar.estimate.interval.unwrap_or([bar.estimate.value; 2]);
    let least = bars.iter().map(|bar| bar.estimate.value).fold(0.0, f64::min);
    let longest = bars.iter().map(|bar| bar.estimate.value).fold(1e-9, f64::max);
    // One rare thing's wide interval should not flatten every bar.
    let most = bars.iter().map(|bar| reach(bar)[1]).fold(longest, f64::max).min(longest * 1.5);
    let x_label = if chart.kind == Kind::Means { tick } else { percent };
    let mut plot = axes(area, chart, (least..most, 0.0..bars.len() as f64), 140, [x_label, tick])?;
    let anchored = |side| font().pos(Pos::new(side, VPos::Center));
    for (row, bar) in bars.iter().rev().enumerate() {
        let (middle, value) = (row as f64 + 0.5, bar.estimate.value);
        let [low, high] = reach(bar).map(|end| end.clamp(least, most));
        plot.draw_series([Rectangle::new([(0.0, middle - 0.36), (value, middle + 0.36)], COLORS[5].filled())])?;
        plot.draw_series([PathElement::new([(low, middle), (high, middle)], INK)])?;
        let ((left, y), (right, _)) = (plot.backend_coord(&(least, middle)), plot.backend_coord(&(high, middle)));
        let label: String = bar.label.chars().take(LONGEST_LABEL).collect();
        area.draw_text(&label, &anchored(HPos::Right), (left - 6, y))?;
        area.draw_text(&notation(chart)(value), &anchored(HPos::Left), (right + 4, y))?;
    }
    Ok(())
}

fn bins(area: &Area<'_>, chart: &Chart, bins: &[([f64; 2], usize)]) -> Drawn {
    let tallest = bins.iter().map(|bin| bin.1).max().unwrap_or(1) as f64;
    let across = bins[0].0[0]..bins[bins.len() - 1].0[1];
    let mut plot = axes(area, chart, (across, 0.0..tallest * 1.05), 56, [tick, whole])?;
    plot.draw_series(bins.iter().map(|&([from, to], runs)| {
        let mut bin = Rectangle::new([(from, 0.0), (to, runs as f64)], COLORS[5].filled());
        bin.set_margin(0, 0, 1, 1);
        bin
    }))?;
    Ok(())
}

fn lines(area: &Area<'_>, chart: &Chart, lines: &[Line]) -> Drawn {
    let furthest = lines.iter().flat_map(|line| &line.points).map(|point| point.0).fold(2.0, f64::max);
    let mut plot = axes(area, chart, (1.0..furthest, 0.0..1.0), 56, [whole, percent])?;
    for (line, &color) in lines.iter().zip(COLORS.iter().cycle()) {
        let stroke = color.stroke_width(2);
        plot.draw_series([PathElement::new(line.points.clone(), stroke)])?
            .label(&line.label)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 16, y)], stroke));
    }
    let mut legend = plot.configure_series_labels();
    legend.position(SeriesLabelPosition::LowerLeft).label_font(font()).background_style(WHITE.mix(0.8)).draw()?;
    Ok(())
}
