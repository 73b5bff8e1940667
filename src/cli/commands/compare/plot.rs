//! `--plot`: time and nodes side by side, with a line for each strategy.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use ninefold_ops::compare::Row;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::table;
use crate::strategy::Choice;

/// Okabe and Ito's colours, which colour-blind readers can tell apart, in the order of [`Choice`].
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 0, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(213, 94, 0),
    RGBColor(0, 114, 178),
];

const FONT: (&str, u32) = ("sans-serif", 15);
const WIDTH: u32 = 920;

/// A row, and how many blanks its puzzle has.
pub struct Point {
    pub blanks: usize,
    pub has_finished: bool,
    pub row: Row,
}

/// One strategy's rows, by their place along the horizontal axis.
type Line<'a> = (Choice, BTreeMap<usize, Vec<&'a Point>>);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// One of the two charts.
struct Panel {
    title: &'static str,
    /// A row's least, mean and most.
    figure: fn(&Row) -> [f64; 3],
    label: fn(f64) -> String,
}

const PANELS: [Panel; 2] = [
    Panel {
        title: "Time",
        figure: |row| [row.min_ms, row.mean_ms, row.max_ms].map(|ms| ms.0 / 1e3),
        label: table::time,
    },
    Panel {
        title: "Nodes",
        figure: |row| [row.node_range[0].0, row.nodes.0, row.node_range[1].0],
        label: |nodes| format!("{nodes:.0}"),
    },
];

/// The SVG text, or `None` if there is nothing to draw. Rows of several puzzles that fall in one
/// place are averaged, and a place where any of them timed out is left empty.
pub fn draw(strategies: &[Choice], points: &[Point]) -> Result<Option<String>, Box<dyn Error>> {
    let kinds = |of: fn(&Point) -> usize| points.iter().map(of).collect::<BTreeSet<_>>().len();
    let by_blanks = kinds(|point| point.row.threads) == 1 && kinds(|point| point.blanks) > 1;
    let line = |&strategy: &Choice| {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for point in points.iter().filter(|point| point.row.strategy == strategy.name()) {
            places
                .entry(if by_blanks { point.blanks } else { point.row.threads })
                .or_default()
                .push(point);
        }
        places.retain(|_, rows| rows.iter().all(|point| point.has_finished));
        (strategy, places)
    };
    let lines: Vec<Line> = strategies.iter().map(line).collect();
    if lines.iter().all(|(_, places)| places.is_empty()) {
        return Ok(None);
    }
    let mut svg = String::new();
    {
        let canvas = SVGBackend::with_string(&mut svg, (WIDTH, 400)).into_drawing_area();
        canvas.fill(&WHITE)?;
        let (charts, foot) = canvas.split_vertically(350);
        for (area, panel) in charts.split_evenly((1, 2)).iter().zip(&PANELS) {
            panel.draw(area, if by_blanks { "Blank cells" } else { "Threads" }, &lines)?;
        }
        draw_key(&foot, &lines)?;
        canvas.present()?;
    }
    Ok(Some(svg))
}

impl Panel {
    fn draw(&self, area: &Area, across: &str, lines: &[Line]) -> Result<(), Box<dyn Error>> {
        let all = || lines.iter().flat_map(|(_, places)| places);
        let left = all().map(|(&x, _)| x).min().unwrap_or(0) as f64;
        let right = all().map(|(&x, _)| x).max().unwrap_or(0) as f64;
        let margin = ((right - left) / 25.0).max(0.5);
        let low = all().map(|(_, rows)| self.mark(rows)[0]).fold(f64::MAX, f64::min);
        let high = all().map(|(_, rows)| self.mark(rows)[2]).fold(0.0, f64::max);
        let ticks = ticks(low, high);
        let (bottom, top) = (ticks[0], ticks[ticks.len() - 1]);
        let mut chart = ChartBuilder::on(area)
            .caption(self.title, (FONT.0, 19))
            .margin(12)
            .x_label_area_size(40)
            .y_label_area_size(62)
            .build_cartesian_2d(
                left - margin..right + margin,
                (bottom..top).log_scale().with_key_points(ticks),
            )?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.1))
            .x_labels(((right - left) as usize + 2).min(10))
            .x_desc(across)
            .label_style(FONT)
            .x_label_formatter(&|x| if x.fract() == 0.0 { x.to_string() } else { String::new() })
            .y_label_formatter(&|&y| (self.label)(y))
            .draw()?;
        for (strategy, places) in lines {
            let colour = COLOURS[*strategy as usize];
            let marks = || places.iter().map(|(&x, rows)| (x as f64, self.mark(rows)));
            let means = || marks().map(|(x, [_, mean, _])| (x, mean));
            chart.draw_series(marks().map(|(x, [least, _, most])| {
                PathElement::new([(x, least), (x, most)], colour.mix(0.6))
            }))?;
            chart
                .draw_series([PathElement::new(Vec::from_iter(means()), colour.stroke_width(2))])?;
            chart.draw_series(means().map(|mean| Circle::new(mean, 3, colour.filled())))?;
        }
        Ok(())
    }

    /// The least, mean and most, kept above zero for the logarithmic axis.
    fn mark(&self, rows: &[&Point]) -> [f64; 3] {
        let spreads = || rows.iter().map(|point| (self.figure)(&point.row));
        [
            spreads().map(|spread| spread[0]).fold(f64::MAX, f64::min),
            spreads().map(|spread| spread[1]).sum::<f64>() / rows.len() as f64,
            spreads().map(|spread| spread[2]).fold(0.0, f64::max),
        ]
        .map(|value| value.max(1e-9))
    }
}

/// Round values from `low` or below to above `high`: powers of ten, with 2 and 5 if there is room.
fn ticks(low: f64, high: f64) -> Vec<f64> {
    let steps: &[f64] = if high / low < 300.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let all = (-10..20).flat_map(|power| steps.iter().map(move |step| step * 10f64.powi(power)));
    let all: Vec<f64> = all.collect();
    let through = |limit: f64| all.partition_point(|&tick| tick <= limit);
    all[through(low) - 1..=through(high)].to_vec()
}

fn draw_key(area: &Area, lines: &[Line]) -> Result<(), Box<dyn Error>> {
    let mut x = 74;
    for (strategy, _) in lines {
        let name = strategy.name();
        area.draw(&Circle::new((x, 10), 5, COLOURS[*strategy as usize].filled()))?;
        area.draw(&Text::new(name.as_str(), (x + 10, 5), FONT))?;
        x += 40 + 7 * name.len() as i32;
    }
    let note =
        "Points are means, and bars run from least to most. A row that timed out has no point.";
    Ok(area.draw(&Text::new(note, (69, 28), FONT))?)
}
