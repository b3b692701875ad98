//! Reviews as one HTML page that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::words::Sentences;
use crate::{Review, Words};

const STYLE: &str = "body{font:17px/1.5 Georgia,serif;max-width:60em;margin:2em auto;padding:0 1em;color:#222;background:#fdfbf6}\
    h1{font-size:1.2em;white-space:pre-line}svg{width:100%}td,th{padding:0 1em 0 0;text-align:right}th:first-child{text-align:left}\
    section{display:flex;flex-wrap:wrap;gap:0 2em;margin:2em 0;break-inside:avoid}section>*{flex:1 1 20em;margin:0}\
    h2{font-size:1.05em;margin-top:0}figcaption,ul{font-size:.85em;color:#555}";

/// The page for some reviews, each with the text that heads it.
pub fn page(reviews: &[(String, Review)]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (Sentences::new(&[]).say("page-title", [])) }
                style { (PreEscaped(STYLE)) }
            }
            body { @for (index, (heading, review)) in reviews.iter().enumerate() { (article(index, heading, review)) } }
        }
    };
    page.into_string()
}

fn article(index: usize, heading: &str, review: &Review) -> Markup {
    let (words, prefix) = (Words::new(review), format!("game{}", index + 1));
    html! {
        article {
            h1 { (heading) }
            p { (words.story()) }
            (words.chart().svg(&words.sentences.say("chart-title", []), &prefix))
            table { @for (title, cells) in words.phase_rows() { tr { th { (title) } @for cell in cells { td { (cell) } } } } }
            @for drift in &review.drifts { p { (words.drift(drift)) } }
            @for (lesson, letter) in review.lessons.iter().zip('a'..) {
                section id={(prefix) (letter)} {
                    div {
                        h2 { "(" (letter) ") " (words.headline(lesson)) }
                        p { (words.body(lesson)) }
                        @if let Some(cue) = words.cue(review.judged(lesson.number)) { p { em { (cue) } } }
                        ul { @for gloss in words.glossary(lesson) { li { (gloss) } } }
                    }
                    @let (scene, key) = words.diagram(lesson);
                    figure { (scene.svg(&words.headline(lesson))) figcaption { (key) } }
                }
            }
            @if review.lessons.is_empty() { p { (words.no_lessons()) } }
            @for praise in &review.praise { p { (words.praise(praise)) } }
            @for habit in &review.habits { p { strong { (words.habit(habit)) } } }
        }
    }
}
