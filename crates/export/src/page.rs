//! Reviews as one HTML page that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tewari_draw::Scene;
use tewari_review::Review;
use tewari_words::{Card, Handout, Phrasebook};

const STYLE: &str = "body{font:17px/1.5 Georgia,serif;max-width:60em;margin:2em auto;padding:0 1em;color:#222;background:#fdfbf6}\
    h1{font-size:1.2em;white-space:pre-line}svg{width:100%}td,th{padding:0 1em 0 0;text-align:right}th:first-child{text-align:left}\
    section{margin:2.5em 0;break-inside:avoid}.figures{display:flex;flex-wrap:wrap;gap:1em 2em}\
    figure{flex:1 1 14em;max-width:24em;margin:0}figure svg{max-height:24em}\
    p{white-space:pre-line}h2{font-size:1.05em;margin-top:0}figcaption,ul{font-size:.85em;color:#555}";

/// A page that reviews are added to one by one.
#[derive(Default)]
pub struct Page(Vec<Markup>);

impl Page {
    /// Adds a review, with the text that heads it.
    pub fn add(&mut self, heading: String, review: &Review) {
        let position = |card: &Card| Some(Scene::new(review.record.after(card.number - 1).board()));
        self.0.push(article(&Handout::of(review, heading), self.0.len() + 1, &position));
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
                title { (Phrasebook::bare().plain("page-title")) }
                style { (PreEscaped(STYLE)) }
            }
            body { @for article in articles { (article) } }
        }
    };
    page.into_string()
}

/// A handout's page, given the position before each card's move.
pub fn page_of(handout: &Handout, position: &dyn Fn(&Card) -> Option<Scene>) -> String {
    document([article(handout, 1, position)].into_iter())
}

fn article(handout: &Handout, number: usize, position: &dyn Fn(&Card) -> Option<Scene>) -> Markup {
    let (phrases, prefix) = (Phrasebook::bare(), format!("game{number}"));
    html! {
        article {
            h1 { (handout.heading) }
            p { (handout.story) }
            @if !handout.moves.is_empty() { (handout.chart().svg(&phrases.plain("chart-title"), &prefix)) }
            table { @for (title, cells) in &handout.phases { tr { th { (title) } @for cell in cells { td { (cell) } } } } }
            @if let Some(opening) = &handout.opening { p { (opening) } }
            @for drift in &handout.drifts { p { (drift.text) } }
            @for (card, letter) in handout.cards.iter().zip(('a'..='z').cycle()) {
                section id={(prefix) (letter)} { (lesson(card, letter, position(card))) }
            }
            @if handout.cards.is_empty() && !handout.moves.is_empty() { p { (phrases.plain("no-lessons")) } }
            @for praise in &handout.praise { p { (praise.text) } }
            @for habit in &handout.habits { p { strong { (habit) } } }
        }
    }
}

fn lesson(card: &Card, letter: char, position: Option<Scene>) -> Markup {
    html! {
        h2 { "(" (letter) ") " (card.headline) }
        p { (card.body) }
        @if let Some(cue) = &card.cue { p { em { (cue) } } }
        @if let Some(scene) = position {
            div.figures {
                @for figure in card.figures() {
                    figure {
                        (figure.on(scene.clone()).svg(&card.headline))
                        figcaption { strong { (figure.title) } br; (figure.key) }
                    }
                }
            }
        }
        ul { @for gloss in &card.glossary { li { (gloss) } } }
    }
}
