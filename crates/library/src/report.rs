//! A player's habits. The field names are a public interface; `docs/library.md` lists them.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tewari_review::{Phase, class_in_words, rounded};

use crate::{Entry, Filter, Library, Result};

/// With fewer reviewed games or mistakes, one bad game decides the order.
const FEWEST_GAMES: usize = 5;
const FEWEST_MISTAKES: usize = 10;
const MOST_PERIODS: usize = 6;
const EXAMPLES: usize = 3;
/// A change counts as one if it is this many standard errors.
const SURE: f32 = 2.0;

/// What costs a player most.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// Whose it is.
    pub player: String,
    /// Their reviewed games.
    pub games: usize,
    /// Their other games.
    pub unreviewed: usize,
    /// Whether there are enough to tell.
    pub enough: bool,
    /// The same in words, with the costliest habit.
    pub text: String,
    /// Runs of about equally many games, the earliest first; none if there are too few for two.
    pub periods: Vec<Period>,
    /// The costliest first.
    pub habits: Vec<Habit>,
}

/// A run of games, with the dates of its first and its last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(missing_docs)]
pub struct Period {
    pub from: String,
    pub to: String,
    pub games: usize,
}

/// One kind of mistake. Losses are points for each game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Habit {
    /// Its name in JSON.
    pub class: String,
    /// The same in words.
    pub name: String,
    /// The advice that would have saved most.
    pub cue: Option<String>,
    /// How often it was made.
    pub count: usize,
    /// In all.
    pub loss: f32,
    /// In the opening, the middle game and the endgame.
    pub phases: [f32; 3],
    /// In each period.
    pub periods: Vec<f32>,
    /// From the earlier half of the games to the later: `falling`, `rising` or `unclear`.
    pub trend: &'static str,
    /// The worst.
    pub examples: Vec<Example>,
}

/// One mistake, by its game and move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(missing_docs)]
pub struct Example {
    pub game: i64,
    pub number: u32,
    pub opponent: String,
    pub date: String,
    pub text: String,
}

struct Mistake {
    /// Its game's place among the player's.
    index: usize,
    number: u32,
    phase: String,
    loss: f32,
    headline: String,
    cue: Option<String>,
}

fn mean(numbers: &[f32]) -> f32 {
    numbers.iter().sum::<f32>() / numbers.len() as f32
}

fn trend(losses: &[f32]) -> &'static str {
    let (earlier, later) = losses.split_at(losses.len() / 2);
    let variance_of_mean = |half: &[f32]| {
        let centre = mean(half);
        half.iter().map(|loss| (loss - centre).powi(2)).sum::<f32>()
            / (half.len() * half.len().saturating_sub(1)) as f32
    };
    let (change, doubt) =
        (mean(later) - mean(earlier), SURE * (variance_of_mean(earlier) + variance_of_mean(later)).sqrt());
    match earlier.len() >= FEWEST_GAMES {
        true if change < -doubt => "falling",
        true if change > doubt => "rising",
        _ => "unclear",
    }
}

/// Splits something that has one entry for each game.
fn periods<T>(all: &[T]) -> impl Iterator<Item = &[T]> {
    let count = Some((all.len() / FEWEST_GAMES).min(MOST_PERIODS)).filter(|&count| count > 1).unwrap_or(0);
    (0..count).map(move |index| &all[index * all.len() / count..(index + 1) * all.len() / count])
}

/// `mistakes` have the worst first.
fn habit(player: &str, games: &[Entry], class: String, mistakes: &[Mistake]) -> Habit {
    let (mut losses, mut cues) = (vec![0.0; games.len()], BTreeMap::<&String, f32>::new());
    for Mistake { index, loss, cue, .. } in mistakes {
        losses[*index] += loss;
        cue.iter().for_each(|cue| *cues.entry(cue).or_default() += loss);
    }
    let in_phase = |phase: Phase| mistakes.iter().filter(|it| it.phase == phase.id()).map(|it| it.loss).sum::<f32>();
    let example = |Mistake { index, number, headline, .. }: &Mistake| {
        let Entry { id, black, white, date, .. } = &games[*index];
        let opponent = if black.eq_ignore_ascii_case(player) { white } else { black }.clone();
        Example { game: *id, number: *number, opponent, date: date.clone(), text: headline.clone() }
    };
    Habit {
        name: class_in_words(&class),
        class,
        cue: cues.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cue, _)| cue.clone()),
        count: mistakes.len(),
        loss: rounded(mean(&losses)),
        phases: Phase::ALL.map(|phase| rounded(in_phase(phase) / games.len() as f32)),
        periods: periods(&losses).map(|losses| rounded(mean(losses))).collect(),
        trend: trend(&losses),
        examples: mistakes.iter().take(EXAMPLES).map(example).collect(),
    }
}

impl Library {
    /// From the player's reviewed games.
    pub fn report(&self, player: &str) -> Result<Report> {
        let all = self.games(&Filter { player: Some(player.to_owned()), ..Filter::default() })?;
        let (games, waiting): (Vec<_>, Vec<_>) = all.into_iter().rev().partition(|game| game.lessons.is_some());
        let places: HashMap<i64, usize> = games.iter().enumerate().map(|(index, game)| (game.id, index)).collect();
        let query = "SELECT game, number, class, phase, loss, headline, cue FROM mistakes WHERE player = ?
            ORDER BY loss DESC, game, number";
        let mut classes = BTreeMap::<String, Vec<Mistake>>::new();
        for (game, number, class, phase, loss, headline, cue) in self.rows(query, [player], |row| row.try_into())? {
            // A review may have come in between the two queries.
            if let Some(&index) = places.get::<i64>(&game) {
                classes.entry(class).or_default().push(Mistake { index, number, phase, loss, headline, cue });
            }
        }
        let mut habits = Vec::from_iter(classes.into_iter().map(|(class, all)| habit(player, &games, class, &all)));
        habits.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let (count, found) = (games.len(), habits.iter().map(|habit| habit.count).sum::<usize>());
        let enough = count >= FEWEST_GAMES && found >= FEWEST_MISTAKES;
        let text = match habits.first().filter(|_| enough) {
            Some(Habit { name, loss, .. }) => {
                format!("Over {count} games, what costs {player} most is {name}: about {loss:.0} points a game.")
            }
            None => format!(
                "There are too few games to tell. It takes {FEWEST_GAMES} reviewed games and {FEWEST_MISTAKES} mistakes \
                with a reason, and {player} has {count} and {found}."
            ),
        };
        let period =
            |run: &[Entry]| Period { from: run[0].date.clone(), to: run[run.len() - 1].date.clone(), games: run.len() };
        let (player, periods) = (player.to_owned(), periods(&games).map(period).collect());
        Ok(Report { player, games: count, unreviewed: waiting.len(), enough, text, periods, habits })
    }
}
