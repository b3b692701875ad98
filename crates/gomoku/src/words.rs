//! Wins, fouls and mistakes in sentences.

use tewari_board::{Color, Point};
use tewari_messages::{commas, list, move_word, row_of_points, say, sentences};

use crate::{
    Defence, DefenceBasis, Ending, Forbidden, Game, Hint, Mistake, MistakeKind, Record, Review, Size, SolveResult,
    Step, Threat, Win,
};

/// Makes the sentences about a board of this size.
#[derive(Clone, Copy)]
pub struct Words(pub Size);

/// How a win is won, as the messages name it.
fn means(win: &Win) -> &'static str {
    if win.first().threat == Some(Threat::Five) {
        "five"
    } else if win.is_by_fours() {
        "fours"
    } else if win.is_quiet {
        "quiet"
    } else {
        "threats"
    }
}

impl Words {
    fn stones(self, points: &[Point]) -> String {
        row_of_points(points.iter().map(|&point| self.0.name(point)))
    }

    /// A move, with what it makes.
    pub fn step(self, step: Step) -> String {
        let point = move_word(&self.0.move_name(step.mv));
        step.threat.map_or(point.clone(), |threat| say!("gomoku-step", point = point, threat = threat))
    }

    /// Some steps, each with its number.
    pub fn numbered(self, steps: impl IntoIterator<Item = (usize, Step)>) -> String {
        commas(steps.into_iter().map(|(number, step)| say!("gomoku-numbered", number = number, step = self.step(step))))
    }

    /// Why a point is forbidden.
    pub fn forbidden(self, color: Color, Forbidden { point, foul, lines }: &Forbidden) -> String {
        let lines = list(lines.iter().map(|line| self.stones(line)));
        say!("gomoku-forbidden", point = self.0.name(*point), player = color, foul = foul.id(), lines = lines)
    }

    /// How a game has ended.
    pub fn ending(self, ending: &Ending) -> String {
        match ending {
            Ending::Five(color, row) => say!("gomoku-five", player = color, stones = self.stones(row)),
            Ending::Foul(color, foul) => {
                say!("gomoku-won-by-foul", player = color.opponent(), forbidden = self.forbidden(*color, foul))
            }
            Ending::Draw => say!("gomoku-drawn"),
        }
    }

    fn line(self, win: &Win) -> String {
        self.numbered((1..).zip(win.line.iter().copied()))
    }

    /// A sentence on a win, and then why its last threat cannot be blocked, if a rule forbids that.
    fn with_trap(self, sentence: String, win: &Win) -> String {
        let mut said = vec![sentence];
        if let Some(trap) = &win.trap {
            let loser = win.first().color.opponent();
            said.push(say!("gomoku-cannot-block", player = loser, forbidden = self.forbidden(loser, trap)));
        }
        sentences(said)
    }

    /// What a search for a player's win found.
    pub fn solution(self, player: Color, found: &SolveResult) -> String {
        match found {
            SolveResult::Win(win) => self.win(win),
            SolveResult::NoWin => say!("gomoku-no-win", player = player),
            SolveResult::Unknown => say!("gomoku-no-win-found", player = player),
        }
    }

    /// A forced win and its line.
    pub fn win(self, win: &Win) -> String {
        self.win_on_basis(win, "read")
    }

    /// One that is not proved against every defence.
    fn likely_win(self, win: &Win) -> String {
        self.win_on_basis(win, "estimate")
    }

    fn win_on_basis(self, win: &Win, basis: &str) -> String {
        let player = win.first().color;
        let sentence = say!("gomoku-win", player = player, basis = basis, means = means(win), line = self.line(win));
        self.with_trap(sentence, win)
    }

    fn missed_win(self, win: &Win) -> String {
        let player = win.first().color;
        self.with_trap(say!("gomoku-had-win", player = player, means = means(win), line = self.line(win)), win)
    }

    /// How surely a defence holds.
    pub fn holding(self, defence: Defence) -> String {
        let step = self.step(defence.step);
        let other = defence.step.color.opponent();
        match defence.basis {
            DefenceBasis::Read => say!("gomoku-holds", step = step, other = other),
            DefenceBasis::Unrefuted => say!("gomoku-should-hold", step = step, other = other),
            DefenceBasis::Stopgap => say!("gomoku-best-try", step = step),
        }
    }

    /// How a game ended, and where it was lost.
    pub fn story(self, Record { game, fault, .. }: &Record, review: &Review) -> String {
        let mut said = Vec::new();
        if let Some(fault) = fault {
            said.push(say!("gomoku-stopped", number = review.steps.len(), fault = fault));
        }
        said.extend(game.ending().map(|ending| self.ending(ending)));
        if let Some(Mistake { index, .. }) = review.losing_move(game) {
            said.push(say!("gomoku-lost-at", player = review.steps[*index].color, number = index + 1));
        }
        if review.mistakes.is_empty() {
            said.push(say!("gomoku-no-mistake"));
        }
        sentences(said)
    }

    /// What to play, and why.
    pub fn hint(self, hint: &Hint) -> String {
        match hint {
            Hint::Win(win) => self.win(win),
            Hint::Best(step, threat) => {
                let otherwise = threat.as_ref().map(|win| say!("gomoku-otherwise", win = self.win(win)));
                sentences([say!("gomoku-best", step = self.step(*step))].into_iter().chain(otherwise))
            }
        }
    }

    /// A mistake's headline and body, as one paragraph.
    pub fn mistake(self, game: &Game, review: &Review, mistake: &Mistake) -> String {
        sentences([self.headline(review, mistake), self.body(game, review, mistake)])
    }

    /// The move, and what it does to the game.
    pub fn headline(self, review: &Review, mistake: &Mistake) -> String {
        let step = review.steps[mistake.index];
        let kind = match mistake.kind {
            MistakeKind::Loses { is_proved: true, .. } => "loses",
            MistakeKind::Loses { .. } => "should-lose",
            MistakeKind::Fouls(_) => "fouls",
            MistakeKind::Misses(_) => "misses",
        };
        say!("gomoku-headline", number = mistake.index + 1, player = step.color, step = self.step(step), slip = kind)
    }

    /// Why, and what was better.
    pub fn body(self, game: &Game, review: &Review, mistake: &Mistake) -> String {
        let other = review.steps[mistake.index].color.opponent();
        let missed = mistake.missed.as_ref().map(|win| self.missed_win(win));
        let mut said = Vec::new();
        match &mistake.kind {
            MistakeKind::Loses { win, is_proved, defence } => {
                said.extend(self.ignored_threat(review, mistake, win));
                said.push(if *is_proved { self.win(win) } else { self.likely_win(win) });
                said.push(missed.unwrap_or_else(|| self.holding(*defence)));
            }
            MistakeKind::Fouls(defence) => {
                said.extend(game.ending().map(|ending| self.ending(ending)));
                said.push(missed.unwrap_or_else(|| self.holding(*defence)));
            }
            MistakeKind::Misses(answer) => {
                said.extend(missed);
                said.push(say!("gomoku-now", player = other, defence = self.holding(*answer)));
            }
        }
        sentences(said)
    }

    /// The threat of the move before, if the mistake did not meet it.
    fn ignored_threat(self, review: &Review, mistake: &Mistake, win: &Win) -> Option<String> {
        let other = review.steps[mistake.index].color.opponent();
        let Step { color, mv, threat } = review.steps[mistake.index.checked_sub(1)?];
        // A threat is one of a win by fours, so if there is still such a win, it was not met.
        if !win.is_by_fours() || color != other {
            return None;
        }
        Some(say!("gomoku-not-stopped", player = other, threat = threat?, point = self.0.move_name(mv)))
    }
}
