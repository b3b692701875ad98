//! A review in the terminal.

use std::io::{self, Write};

use anyhow::Result;
use tewari_review::Words;

use super::Report;
use crate::print::paragraph;

pub fn print_text(Report { heading, review, .. }: &Report, is_one_of_several: bool) -> Result<()> {
    let (mut out, words) = (io::stdout().lock(), Words::new(review));
    if is_one_of_several {
        writeln!(out, "Game {}", heading.game)?;
    }
    writeln!(out, "{}\n\n{}\n", heading.text(), paragraph(&words.story()))?;
    if review.moves.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}\n{}\n", words.chart(), words.phase_table())?;
    for drift in &review.drifts {
        writeln!(out, "{}\n", paragraph(&words.drift(drift)))?;
    }
    for (lesson, letter) in review.lessons.iter().zip('a'..) {
        writeln!(out, "{}\n", paragraph(&format!("({letter}) {}", words.lesson(lesson))))?;
        let glossary = words.glossary(lesson);
        if !glossary.is_empty() {
            writeln!(out, "{}\n", textwrap::indent(&textwrap::fill(&glossary.join("\n"), 74), "    "))?;
        }
        let (scene, key) = words.diagram(lesson);
        writeln!(out, "{scene}\n{}\n", paragraph(&key))?;
    }
    if review.lessons.is_empty() {
        writeln!(out, "{}\n", words.no_lessons())?;
    }
    let praise = review.praise.iter().map(|praise| words.praise(praise));
    for text in praise.chain(review.habits.iter().map(|habit| words.habit(habit))) {
        writeln!(out, "{}\n", paragraph(&text))?;
    }
    Ok(())
}
