//! Labelled line plots.

use std::error::Error;
use std::fmt::Display;
use std::io;
use std::path::Path;

use oddsmith_core::{Pmf, Result};
use plotters::coord::Shift;
use plotters::prelude::*;

use super::{Bins, plain, table::shortened};
use crate::failure::{Failure, Outcome};

const SIZE: (u32, u32) = (800, 460);
const FONT: &str = "sans-serif";
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

pub(crate) struct Plot {
    title: String,
    axes: [&'static str; 2],
    series: Vec<(String, Vec<(f64, f64)>)>,
    /// The words that 0, 1, 2 and so on stand for. With any, the series are bars.
    categories: Vec<String>,
}

impl Plot {
    pub(crate) fn new(title: impl Display, axes: [&'static str; 2]) -> Self {
        Self {
            title: shortened(&plain(&title.to_string()), 64),
            axes,
            series: Vec::new(),
            categories: Vec::new(),
        }
    }

    pub(crate) fn categories(mut self, words: Vec<&str>) -> Self {
        let room = (72 / words.len().max(1)).max(4);
        self.categories = words.into_iter().map(|word| shortened(&plain(word), room)).collect();
        self
    }

    fn x_label(&self, x: f64) -> String {
        if self.categories.is_empty() {
            return if x.fract() == 0.0 { tick(x) } else { String::new() };
        }
        // Ticks are added up in floats, and so may just miss a whole number.
        let place = (0..self.categories.len()).find(|&place| (x - place as f64).abs() < 1e-6);
        place.map_or(String::new(), |place| self.categories[place].clone())
    }

    pub(crate) fn line(
        mut self,
        label: impl Display,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        self.series.push((shortened(&plain(&label.to_string()), 32), points.into_iter().collect()));
        self
    }

    /// The chance of each total. Where totals share a bin, it is their average.
    pub(crate) fn distributions(
        title: impl Display,
        of: &'static str,
        spreads: &[(String, &Pmf)],
    ) -> Result<Self> {
        spreads.iter().try_fold(Self::new(title, [of, "chance (%)"]), |plot, (label, pmf)| {
            let bins = Bins::new(&[pmf], 400)?;
            let (mut points, mut before) = (Vec::new(), None::<i64>);
            for (&(low, high), chance) in bins.ranges().iter().zip(bins.chances(pmf)) {
                // The line must not pass over totals that cannot come up.
                if let Some(before) = before.replace(high).filter(|&before| low > before + 1) {
                    points.extend([before + 1, low - 1].map(|total| (total as f64, 0.0)));
                }
                let (low, high) = (low as f64, high as f64);
                points.push((low.midpoint(high), 100.0 * chance.to_f64() / (high - low + 1.0)));
            }
            Ok(plot.line(label, points))
        })
    }

    fn draw(&self, area: &DrawingArea<SVGBackend<'_>, Shift>) -> Result<(), Box<dyn Error>> {
        let points = || self.series.iter().flat_map(|(_, points)| points);
        let (left, right) =
            points().fold((f64::MAX, f64::MIN), |(l, r), &(x, _)| (l.min(x), r.max(x)));
        let (bottom, top) = points().fold((0f64, 0f64), |(b, t), &(_, y)| (b.min(y), t.max(y)));
        let margin = ((right - left) / 50.0).max(0.5).max(right.abs() * 1e-6);
        let mut chart = ChartBuilder::on(area)
            .caption(&self.title, (FONT, 24))
            .margin(16)
            .x_label_area_size(48)
            .y_label_area_size(84)
            .build_cartesian_2d(
                left - margin..right + margin,
                bottom..if top > 0.0 { top * 1.08 } else { 1.0 },
            )?;
        chart
            .configure_mesh()
            .x_desc(self.axes[0])
            .y_desc(self.axes[1])
            .x_label_formatter(&|&x| self.x_label(x))
            .x_labels(self.categories.len().max(10) + 1)
            .y_label_formatter(&|&y| tick(y))
            .label_style((FONT, 16))
            .max_light_lines(0)
            .bold_line_style(RGBColor(225, 225, 225))
            .draw()?;
        for (index, ((label, points), colour)) in
            self.series.iter().zip(COLOURS.into_iter().cycle()).enumerate()
        {
            let dots = if points.len() <= 60 { 3 } else { 0 };
            let line = LineSeries::new(points.iter().copied(), colour.filled().stroke_width(2))
                .point_size(dots);
            let key = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(3));
            let width = 0.8 / self.series.len() as f64;
            let bar = |&(x, y): &(f64, f64)| {
                let left = x - 0.4 + width * index as f64;
                Rectangle::new([(left, 0.0), (left + width, y)], colour.filled())
            };
            let drawn = if self.categories.is_empty() {
                chart.draw_series(line)?
            } else {
                chart.draw_series(points.iter().map(bar))?
            };
            drawn.label(label).legend(key);
        }
        let height = |near: &dyn Fn(f64) -> bool| {
            points().filter(|(x, _)| near(*x)).fold(0f64, |h, (_, y)| h.max(*y))
        };
        let quarter = (right - left) / 4.0;
        let corner = match (height(&|x| x <= left + quarter), height(&|x| x >= right - quarter)) {
            (start, end) if start.min(end) > 0.85 * top => SeriesLabelPosition::LowerRight,
            (start, end) if start < end => SeriesLabelPosition::UpperLeft,
            _ => SeriesLabelPosition::UpperRight,
        };
        let mut legend = chart.configure_series_labels();
        legend.position(corner).label_font((FONT, 16)).background_style(WHITE.mix(0.85)).draw()?;
        Ok(())
    }
}

/// An axis label without the noise that floats pick up.
fn tick(value: f64) -> String {
    match format!("{value:.9e}").parse().unwrap_or(value) + 0.0 {
        extreme if extreme != 0.0 && !(1e-4..1e9).contains(&f64::abs(extreme)) => {
            format!("{extreme:e}")
        }
        tidy => tidy.to_string(),
    }
}

/// Writes the plots one above another.
pub(crate) fn save_svg(path: &Path, plots: &[Plot]) -> Outcome {
    let mut svg = String::new();
    let draw = |svg: &mut String| -> Result<(), Box<dyn Error>> {
        let page =
            SVGBackend::with_string(svg, (SIZE.0, SIZE.1 * plots.len() as u32)).into_drawing_area();
        page.fill(&WHITE)?;
        plots
            .iter()
            .zip(page.split_evenly((plots.len(), 1)))
            .try_for_each(|(plot, area)| plot.draw(&area))?;
        Ok(page.present()?)
    };
    draw(&mut svg).map_err(|error| io::Error::other(error.to_string()))?;
    std::fs::write(path, svg).map_err(Failure::at(path))
}
