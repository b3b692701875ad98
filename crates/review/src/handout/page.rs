//! Reviews as one HTML page that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tewari_draw::{Chart, Scene};

use super::{Card, Handout};
use crate::Review;
use crate::words::Sentences;

const STYLE: &str = "body{font:17px/1.5 Georgia,serif;max-width:60em;margin:2em auto;padding:0 1em;color:#222;background:#fdfbf6}\
    h1{font-size:1.2em;white-space:pre-line}svg{width:100%}td,th{padding:0 1em 0 0;text-align:right}th:first-child{text-align:left}\
    section{display:flex;flex-wrap:wrap;gap:0 2em;margin:2em 0;break-inside:avoid}section>*{flex:1 1 20em;margin:0}\
    p{white-space:pre-line}h2{font-size:1.05em;margin-top:0}figcaption,ul{font-size:.85em;color:#555}";

/// A page that reviews are added to one by one.
#[derive(Default)]
pub struct Page(Vec<Markup>);

impl Page {
    /// Adds a review, with the text that heads it.
    pub fn add(&mut self, heading: String, review: &Review) {
        let position = |card: &Card| Some(Scene::new(review.record.after(card.number - 1).board()));
        self.0.push(review.handout(heading).article(self.0.len() + 1, &position));
    }

    /// All of it.
    pub fn html(self) -> String {
        document(self.0.into_iter())
    }
}

fn document(articles: impl Iterator<Item = Markup>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (Sentences::new(&[]).say("page-title", [])) }
                style { (PreEscaped(STYLE)) }
            }
            body { @for article in articles { (article) } }
        }
    };
    page.into_string()
}

impl Handout {
    /// Its page, given the position before each card's move.
    pub fn page(&self, position: &dyn Fn(&Card) -> Option<Scene>) -> String {
        document([self.article(1, position)].into_iter())
    }

    fn article(&self, number: usize, position: &dyn Fn(&Card) -> Option<Scene>) -> Markup {
        let (sentences, prefix) = (Sentences::new(&[]), format!("game{number}"));
        let cards = || self.cards.iter().zip(('a'..='z').cycle());
        let marks = cards().map(|(card, letter)| (card.number, letter)).collect();
        let chart = Chart { leads: self.moves.iter().map(|rating| rating.lead).collect(), marks };
        html! {
            article {
                h1 { (self.heading) }
                p { (self.story) }
                @if !self.moves.is_empty() { (chart.svg(&sentences.say("chart-title", []), &prefix)) }
                table { @for (title, cells) in &self.phases { tr { th { (title) } @for cell in cells { td { (cell) } } } } }
                @for drift in &self.drifts { p { (drift.text) } }
                @for (card, letter) in cards() {
                    section id={(prefix) (letter)} {
                        div {
                            h2 { "(" (letter) ") " (card.headline) }
                            p { (card.body) }
                            @if let Some(cue) = &card.cue { p { em { (cue) } } }
                            ul { @for gloss in &card.glossary { li { (gloss) } } }
                        }
                        @if let Some(scene) = position(card) {
                            figure { (card.figure.on(scene).svg(&card.headline)) figcaption { (card.figure.key) } }
                        }
                    }
                }
                @if self.cards.is_empty() && !self.moves.is_empty() { p { (sentences.say("no-lessons", [])) } }
                @for praise in &self.praise { p { (praise.text) } }
                @for habit in &self.habits { p { strong { (habit) } } }
            }
        }
    }
}
