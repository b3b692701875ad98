//! The lead through a game.

use std::fmt;

/// The most columns of bars, which with the axis fit an 80-column terminal.
const MAX_COLUMNS: usize = 70;
/// The rows on the side with the larger lead.
const ROWS: usize = 5;
/// The points for each row that give round labels.
const SCALES: [usize; 10] = [1, 2, 3, 4, 5, 10, 20, 50, 100, 1000];
const MARGIN: usize = 6;

/// Bars up for Black and down for White.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// Black's lead after each move.
    pub leads: Vec<f32>,
    /// Move numbers, from 1, to mark under the bars.
    pub marks: Vec<(usize, char)>,
}

impl Chart {
    fn moves_per_column(&self) -> usize {
        self.leads.len().div_ceil(MAX_COLUMNS).max(1)
    }

    /// A row under the bars, with each text at its move or as soon after as there is room.
    fn footer(&self, texts: impl Iterator<Item = (usize, String)>) -> String {
        texts.fold(String::new(), |row, (number, text)| {
            let column = MARGIN + 2 + number.saturating_sub(1) / self.moves_per_column();
            format!("{row:column$}{text}")
        })
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.moves_per_column();
        let bars: Vec<f32> =
            self.leads.chunks(step).map(|leads| leads.iter().sum::<f32>() / leads.len() as f32).collect();
        let [black, white] = [1.0, -1.0].map(|sign| bars.iter().map(|bar| sign * bar).fold(0.0, f32::max));
        let fits = |&scale: &usize| black.max(white) <= (scale * ROWS) as f32 + scale as f32 / 4.0;
        let scale = SCALES.into_iter().find(fits).unwrap_or(SCALES[SCALES.len() - 1]);
        let rows_for = |lead: f32| ((lead / scale as f32 - 0.25).ceil() as usize).clamp(1, ROWS);
        let write_row = |f: &mut fmt::Formatter<'_>, row: usize, letter: char, sign: f32, half: char| {
            let cell = |bar: &f32| match sign * bar / scale as f32 - (row - 1) as f32 {
                0.75.. => '█',
                0.25.. => half,
                _ => ' ',
            };
            let label = format!("{letter}+{}", row * scale);
            writeln!(f, "{label:>MARGIN$} │{}", bars.iter().map(cell).collect::<String>().trim_end())
        };
        (1..=rows_for(black)).rev().try_for_each(|row| write_row(f, row, 'B', 1.0, '▄'))?;
        writeln!(f, "{:>MARGIN$} ┼{}", 0, "─".repeat(bars.len()))?;
        (1..=rows_for(white)).try_for_each(|row| write_row(f, row, 'W', -1.0, '▀'))?;

        let every = [10, 20, 25, 50, 100].into_iter().find(|every| every / step >= 10).unwrap_or(10 * step);
        let numbers = std::iter::once(1).chain((every..=self.leads.len()).step_by(every));
        writeln!(f, "{}", self.footer(numbers.map(|number| (number, number.to_string()))))?;
        if !self.marks.is_empty() {
            writeln!(f, "{}", self.footer(self.marks.iter().map(|&(number, mark)| (number, mark.to_string()))))?;
        }
        Ok(())
    }
}
