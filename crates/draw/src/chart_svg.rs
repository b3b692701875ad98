//! The lead through a game, as SVG.

use maud::{Markup, html};
use tewari_board::Hue;

use crate::Chart;
use crate::svg::{ACCENT, INK, NAMESPACE, fill};

/// A chart's plot, and the room around it for labels.
const PLOT: (f32, f32) = (660.0, 180.0);
const MARGIN: (f32, f32) = (50.0, 26.0);

impl Chart {
    /// The picture, in which each mark links to the element whose `id` is `prefix` and the mark.
    pub fn svg(&self, title: &str, prefix: &str) -> Markup {
        let largest = self.leads.iter().fold(0.0_f32, |largest, lead| largest.max(lead.abs()));
        let range = (largest / 10.0).ceil().max(1.0) * 10.0;
        let x = |number: usize| (MARGIN.0 + PLOT.0 * number as f32 / self.leads.len().max(1) as f32).round();
        let y = |lead: f32| (MARGIN.1 + PLOT.1 / 2.0 * (1.0 - lead / range)).round();
        let side = |keep: fn(f32, f32) -> f32| {
            let corners =
                (1..).zip(&self.leads).map(|(number, &lead)| format!("L{} {}", x(number), y(keep(lead, 0.0))));
            format!("M{} {}{}V{}Z", x(0), y(0.0), corners.collect::<String>(), y(0.0))
        };
        let (width, height) = (PLOT.0 + MARGIN.0 + 20.0, PLOT.1 + 2.0 * MARGIN.1);
        let every = (self.leads.len() / 80 + 1) * 10;
        // The letters of close marks move right, so that none covers another.
        let marks = self.marks.iter().scan(0.0, |free: &mut f32, &(number, mark)| {
            let at = x(number).max(*free);
            *free = at + 9.0;
            Some((number, mark, at))
        });
        html! {
            svg xmlns=(NAMESPACE) viewBox={"0 0 " (width) " " (height)} role="img" font-family="sans-serif" font-size="12" text-anchor="middle" {
                title { (title) }
                rect width=(width) height=(height) fill="#f3e6c8" {}
                path d=(side(f32::max)) fill=(fill(Hue::Black)) {}
                path d=(side(f32::min)) fill=(fill(Hue::White)) stroke=(INK) stroke-width="0.7" {}
                @for (lead, label) in [(range, format!("B+{range}")), (0.0, "0".to_owned()), (-range, format!("W+{range}"))] {
                    text x=(MARGIN.0 - 6.0) y=(y(lead) + 4.0) text-anchor="end" { (label) }
                }
                @for number in (every..=self.leads.len()).step_by(every) {
                    text x=(x(number)) y=(height - 8.0) { (number) }
                }
                @for (number, mark, at) in marks {
                    a href={"#" (prefix) (mark)} {
                        path d={"M" (x(number)) " " (MARGIN.1 - 4.0) "v" (PLOT.1 + 4.0)} stroke=(ACCENT) {}
                        text x=(at) y=(MARGIN.1 - 9.0) font-weight="bold" fill=(ACCENT) { (mark) }
                    }
                }
            }
        }
    }
}
