//! Wins, fouls and mistakes in sentences.

use tewari_board::{Color, Point};

use crate::{
    Defence, Ending, Footing, Forbidden, Foul, Game, Hint, Mistake, Record, Review, Size, Slip, Step, Threat, Win,
};

/// Puts what happens on one board into words.
#[derive(Clone, Copy)]
pub struct Words(pub Size);

fn with_article(name: impl ToString) -> String {
    let name = name.to_string();
    format!("{} {name}", if name.starts_with('o') { "an" } else { "a" })
}

impl Words {
    fn stones(self, points: &[Point]) -> String {
        Vec::from_iter(points.iter().map(|&point| self.0.name(point))).join(" ")
    }

    /// A move with what it makes, as in `H8 (open three)`.
    pub fn step(self, step: Step) -> String {
        self.0.move_name(step.mv) + &step.threat.map_or(String::new(), |threat| format!(" ({threat})"))
    }

    /// Which lines forbid a move.
    pub fn forbidden(self, color: Color, Forbidden { point, foul, lines }: &Forbidden) -> String {
        let lines = Vec::from_iter(lines.iter().map(|line| self.stones(line))).join(" and ");
        let what = match foul {
            Foul::Overline => "more than five in a row",
            Foul::DoubleFour => "the fours",
            Foul::DoubleThree => "the open threes",
        };
        format!("{} is forbidden to {color} as {}: it makes {what} {lines}.", self.0.name(*point), with_article(foul))
    }

    /// How a game has ended.
    pub fn ending(self, ending: &Ending) -> String {
        match ending {
            Ending::Five(color, row) => format!("{color} wins with {} in a row.", self.stones(row)),
            Ending::Foul(color, foul) => format!("{} wins, because {}", color.opponent(), self.forbidden(*color, foul)),
            Ending::Draw => "The game is drawn.".to_owned(),
        }
    }

    /// By what means a win goes, as in `by continuous fours`.
    fn means(self, win: &Win) -> &'static str {
        if win.first().threat == Some(Threat::Five) {
            "at once"
        } else if win.is_by_fours() {
            "by continuous fours"
        } else if win.is_quiet {
            "with a quiet move and then threats"
        } else {
            "by continuous threats"
        }
    }

    /// A win's moves with their numbers, and its trap.
    fn line(self, win: &Win) -> String {
        let moves =
            Vec::from_iter(win.line.iter().zip(1..).map(|(&step, number)| format!("{number} {}", self.step(step))));
        let loser = win.first().color.opponent();
        let trap =
            win.trap.as_ref().map(|trap| format!(" {loser} cannot block, because {}", self.forbidden(loser, trap)));
        format!("{}.{}", moves.join(", "), trap.unwrap_or_default())
    }

    /// Who wins, how, and with which moves.
    pub fn win(self, win: &Win) -> String {
        format!("{} wins {}: {}", win.first().color, self.means(win), self.line(win))
    }

    /// That a move holds, and how sure that is.
    pub fn holding(self, defence: Defence) -> String {
        let (name, other) = (self.step(defence.step), defence.step.color.opponent());
        match defence.footing {
            Footing::Read => format!("{name} holds: no run of threats wins for {other} after it."),
            Footing::Unrefuted => format!("{name} should hold: no forced win for {other} was found after it."),
            Footing::Stopgap => format!("{name} is the best try, but no move was found that stops this win."),
        }
    }

    /// How a game ended, and where it was lost.
    pub fn story(self, Record { game, fault, .. }: &Record, review: &Review) -> String {
        let count = review.steps.len();
        let stop = fault.as_ref().map(|fault| format!("The review stops after move {count}, because {fault}."));
        let losing = review.losing_move(game).map(|mistake| {
            format!("{} lost the game at move {}.", review.steps[mistake.index].color, mistake.index + 1)
        });
        let calm = review
            .mistakes
            .is_empty()
            .then(|| "No move was found to lose by force, or to let a forced win go.".to_owned());
        Vec::from_iter([stop, game.ending().map(|ending| self.ending(ending)), losing, calm].into_iter().flatten())
            .join(" ")
    }

    /// A hint.
    pub fn hint(self, hint: &Hint) -> String {
        match hint {
            Hint::Win(win) => self.win(win),
            Hint::Best(step, None) => format!("Best is {}.", self.step(*step)),
            Hint::Best(step, Some(win)) => {
                format!("Best is {}. If you play elsewhere, {}", self.step(*step), self.win(win))
            }
        }
    }

    /// What a mistake did, and what was better.
    pub fn mistake(self, game: &Game, review: &Review, mistake: &Mistake) -> String {
        let step = review.steps[mistake.index];
        let (head, other) =
            (format!("Move {}, {} {}", mistake.index + 1, step.color, self.step(step)), step.color.opponent());
        let missed = mistake
            .missed
            .as_ref()
            .map(|win| format!("{} had a win {}: {}", step.color, self.means(win), self.line(win)));
        match &mistake.slip {
            Slip::Loses { win, is_proved, defence } => {
                let before = mistake.index.checked_sub(1).map(|index| review.steps[index]);
                // A threat is one of a win by fours, so if there is still such a win, it was not met.
                let is_standing = win.is_by_fours();
                let ignored = before.filter(|before| is_standing && before.color == other).and_then(|before| {
                    Some(format!(
                        " It does not stop {other}'s {} from {}.",
                        before.threat?,
                        self.0.move_name(before.mv)
                    ))
                });
                let (verb, wins) = if *is_proved { ("loses", "wins") } else { ("should lose", "should win") };
                let better = missed.unwrap_or_else(|| self.holding(*defence));
                let (ignored, means, line) = (ignored.unwrap_or_default(), self.means(win), self.line(win));
                format!("{head}, {verb} by force.{ignored} {other} {wins} {means}: {line} {better}")
            }
            Slip::Fouls(defence) => {
                let foul = game.ending().map(|ending| self.ending(ending)).unwrap_or_default();
                format!("{head}, loses at once. {foul} {}", missed.unwrap_or_else(|| self.holding(*defence)))
            }
            Slip::Misses(answer) => {
                format!("{head}, lets a win go. {} Now {other}'s {}", missed.unwrap_or_default(), self.holding(*answer))
            }
        }
    }
}
