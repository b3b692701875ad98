//! The lessons of Go-Moku and first-capture Go. Each is on a move that changes who wins by force.

use anyhow::Result;
use tewari_board::{Color, Move};
use tewari_gomoku::{self as gomoku, DefenceBasis, Mistake, MistakeKind, RetryGoal, Step, Words};
use tewari_messages::say;
use tewari_play::first_capture;
use tewari_reason::with_move;
use tewari_record::Played;
use tewari_words::{Card, CardClass, Figure, Variation, named_line};

use super::lines::{capturing_line, gomoku_line};
use crate::study::Study;

/// A card on a move that changes who wins by force. Its first variation is drawn.
fn forced_card(number: usize, color: Color, [played, best]: [String; 2], variations: Vec<Variation>) -> Card {
    let figure = Figure {
        line: variations[0].line.clone(),
        label: Some((best.clone(), "a".to_owned())),
        circled: Some(played.clone()),
        marked: Vec::new(),
        key: say!("forced-key", title = variations[0].title, best = best),
        ..Figure::default()
    };
    let headline = say!("forced-headline", number = number, played = played, player = color);
    let task = say!("forced-task-hold", number = number, player = color);
    Card { number, color, played, best, headline, task, figure, variations, ..Card::default() }
}

pub fn gomoku_card(game: &gomoku::Game, review: &gomoku::Review, mistake: &Mistake) -> Option<Card> {
    let step = review.steps[mistake.index];
    let number = mistake.index + 1;
    let words = Words(game.size());
    let name = |step: Step| game.size().move_name(step.mv);
    let variation = |title: String, line: &[Step], note: String| Variation {
        title,
        line: gomoku_line(game, line),
        note: Some(note),
    };
    let better_title = |step: Step| say!("line-better", point = name(step));
    let (best, better) = match &mistake.missed {
        Some(win) => (win.first(), variation(better_title(win.first()), &win.line, words.win(win))),
        None => {
            let defence = mistake.defence()?;
            (defence.step, variation(better_title(defence.step), &[defence.step], words.holding(defence)))
        }
    };
    let mut variations = Vec::new();
    if let MistakeKind::Loses { win, .. } = &mistake.kind {
        let line = [&[step], &win.line[..]].concat();
        variations.push(variation(say!("line-after", point = name(step)), &line, words.win(win)));
    }
    variations.push(better);
    let mut card = forced_card(number, step.color, [step, best].map(name), variations);
    card.headline = words.headline(review, mistake);
    card.body = words.body(game, review, mistake);
    if mistake.missed.is_some() {
        card.class = Some(CardClass::MissesWin);
        card.task = say!("forced-task-win", player = step.color, number = number);
    } else if mistake.defence()?.basis == DefenceBasis::Stopgap {
        card.task = say!("forced-task-try", player = step.color, number = number);
    }
    Some(card)
}

/// What a Go-Moku card asks for. One on a losing move shows that move and then the win.
pub fn gomoku_aim(game: &gomoku::Game, card: &Card) -> RetryGoal {
    if card.class == Some(CardClass::MissesWin) {
        return RetryGoal::Win;
    }
    RetryGoal::Hold(card.figure.line.get(1).and_then(|(_, name)| game.size().point(name)))
}

/// Each move of first-capture Go that allowed a forced capture where another move did not.
pub fn first_capture_cards(study: &Study) -> Result<Vec<Card>> {
    let record = study.record()?;
    let card = |(index, played): (usize, &Played)| {
        let game = record.after(index);
        let color = played.color;
        let mv = played.mv?;
        let refutation = |mv: Move| {
            let next = with_move(&game, color, mv);
            capturing_line(&next).filter(|_| first_capture::winner(next.board()).is_none())
        };
        let answer = refutation(mv)?;
        let best = first_capture::choose(game.board(), color, None, 0);
        if refutation(best).is_some() {
            return None;
        }
        let names = [mv, best].map(|mv| study.topology.move_name(mv).to_owned());
        let body = say!(
            "first-capture-body",
            player = color.opponent(),
            point = answer[0].1,
            best = names[1],
            count = answer.len()
        );
        let line = [named_line(&study.topology, color, &[mv]), answer].concat();
        let variation = Variation { title: say!("line-after", point = names[0]), line, note: Some(body.clone()) };
        Some(Card { body, ..forced_card(index + 1, color, names, vec![variation]) })
    };
    Ok(record.moves()[..record.sound_moves()].iter().enumerate().filter_map(card).collect())
}
