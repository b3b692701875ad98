//! A player's habits. The field names are a public interface; `docs/json.md` lists them.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tewari_board::{Color, Phase};
use tewari_messages::{say, sentences};
use tewari_reason::{Class, Theme};
use tewari_record::name_key;
use tewari_words::{Phrasebook, Reviewer, rounded};

use crate::database::{Library, rows};
use crate::error::Result;
use crate::games::{Filter, ListedGame};
use crate::rank::RankEstimate;
use crate::stored_review::color_and_reviewer;
use crate::trend::{Trend, mean, periods};

/// With fewer reviewed games or mistakes, one bad game decides the order.
const FEWEST_GAMES: usize = 5;
const FEWEST_MISTAKES: usize = 10;
/// A player's rank goes by so many of their latest games, since people improve.
const LATEST_GAMES: usize = 20;
/// So many of the worst mistakes illustrate a habit.
const EXAMPLES: usize = 3;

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
    /// Runs of about equally many games that one reviewer has reviewed, the earliest first; none if there are too few
    /// for two.
    pub periods: Vec<Period>,
    /// The rank that their latest games look like.
    pub rank: Option<RankEstimate>,
    /// The costliest first.
    pub habits: Vec<Habit>,
}

impl Report {
    /// The largest loss of any habit, in all or in one period; at least 1.
    pub fn largest_loss(&self) -> f32 {
        let losses = self.habits.iter().flat_map(|habit| habit.periods.iter().chain([&habit.loss]));
        losses.copied().fold(1.0, f32::max)
    }
}

/// A run of games, with the dates of its first and its last, and the rank that they look like.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(missing_docs)]
pub struct Period {
    pub from: String,
    pub to: String,
    pub games: usize,
    pub rank: Option<RankEstimate>,
}

impl Period {
    /// Its first and last days, or else its number among the periods.
    pub fn title(&self, number: usize) -> String {
        if self.from.is_empty() {
            return say!("report-period", number = number);
        }
        // A record's date may go on with a time, or with more days.
        let day = |date: &str| format!("{date:.10}");
        say!("report-dates", from = day(&self.from), to = day(&self.to))
    }
}

/// The mistakes of one theme. Losses are points for each game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Habit {
    /// What a teacher would file them under.
    pub theme: Theme,
    /// The class of the worst of them.
    pub class: Class,
    /// The theme in words.
    pub name: String,
    /// Its advice.
    pub cue: Option<String>,
    /// How often it was made.
    pub count: usize,
    /// In all.
    pub loss: f32,
    /// In the opening, the middle game and the endgame.
    pub phases: [f32; 3],
    /// In each period.
    pub periods: Vec<f32>,
    /// From the earlier half of the games to the later.
    pub trend: Trend,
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

/// One of the player's reviewed games.
struct ReviewedGame {
    listed: ListedGame,
    color: Color,
    reviewer: Reviewer,
}

/// A row of the table `mistakes`.
struct MistakeRow {
    /// Its game's place among the player's.
    game_index: usize,
    number: u32,
    phase: Phase,
    loss: f32,
    headline: String,
    class: Class,
}

impl MistakeRow {
    fn example(&self, games: &[ReviewedGame]) -> Example {
        let ReviewedGame { listed, color, .. } = &games[self.game_index];
        let opponent = if *color == Color::Black { &listed.white } else { &listed.black };
        Example {
            game: listed.id,
            number: self.number,
            opponent: opponent.clone(),
            date: listed.date.clone(),
            text: self.headline.clone(),
        }
    }
}

/// The places of the games that the commonest reviewer has reviewed. Engines differ in the losses that they see, so only
/// those show a change in the player.
fn comparable(games: &[ReviewedGame]) -> Vec<usize> {
    let mut groups = HashMap::<&Reviewer, Vec<usize>>::new();
    for (index, game) in games.iter().enumerate() {
        groups.entry(&game.reviewer).or_default().push(index);
    }
    groups.into_values().max_by_key(|places| (places.len(), places.last().copied())).unwrap_or_default()
}

/// `mistakes` have the worst first.
fn habit(games: &[ReviewedGame], comparable: &[usize], theme: Theme, mistakes: &[MistakeRow]) -> Habit {
    let phrases = Phrasebook::built_in();
    let mut losses = vec![0.0; games.len()];
    for mistake in mistakes {
        losses[mistake.game_index] += mistake.loss;
    }
    let loss_in = |phase: Phase| {
        let in_phase = mistakes.iter().filter(|mistake| mistake.phase == phase);
        in_phase.map(|mistake| mistake.loss).sum::<f32>()
    };
    let over_time = Vec::from_iter(comparable.iter().map(|&index| losses[index]));
    Habit {
        theme,
        class: mistakes[0].class,
        name: phrases.theme_habit(theme),
        cue: Some(phrases.theme_cue(theme)),
        count: mistakes.len(),
        loss: rounded(mean(&losses)),
        phases: Phase::ALL.map(|phase| rounded(loss_in(phase) / games.len() as f32)),
        periods: periods(&over_time).map(|losses| rounded(mean(losses))).collect(),
        trend: Trend::of(&over_time),
        examples: mistakes.iter().take(EXAMPLES).map(|mistake| mistake.example(games)).collect(),
    }
}

/// The costliest habit in words, or that it is too early to name one.
fn summary(player: &str, games: usize, mistakes: usize, costliest: Option<&Habit>) -> String {
    match costliest {
        Some(Habit { name, loss, .. }) => {
            say!("report-costliest", count = games, player = player, name = name, loss = loss.round())
        }
        None => say!(
            "report-too-few",
            fewest_games = FEWEST_GAMES,
            fewest_mistakes = FEWEST_MISTAKES,
            player = player,
            games = games,
            mistakes = mistakes
        ),
    }
}

impl Library {
    /// Puts examples into the current language. Those whose reviews have no claims keep their stored words.
    fn reword<'a>(&self, examples: impl Iterator<Item = &'a mut Example>) {
        let mut reviews = HashMap::new();
        for example in examples {
            let review = reviews.entry(example.game).or_insert_with(|| self.review(example.game).ok().flatten());
            let mut mistakes = review.iter().flat_map(|review| &review.mistakes);
            if let Some(mistake) = mistakes.find(|mistake| mistake.number == example.number as usize) {
                example.text.clone_from(&mistake.headline);
            }
        }
    }

    /// A player's reviewed games, the earliest first, and how many others they have.
    fn reviewed_games(&self, player: &str) -> Result<(Vec<ReviewedGame>, usize)> {
        let query = "SELECT color, engine, version, game FROM players JOIN reviewers USING (game, color) WHERE key = ?";
        let reviewers =
            rows(&self.connection, query, [name_key(player)], |row| Ok((row.get(3)?, color_and_reviewer(row)?)))?;
        let mut reviewers: HashMap<i64, _> = HashMap::from_iter(reviewers);
        let mut reviewed = Vec::new();
        let mut unreviewed = 0;
        let filter = Filter { player: Some(player.to_owned()), ..Filter::default() };
        for listed in self.games(&filter)?.into_iter().rev() {
            match reviewers.remove(&listed.id) {
                Some((color, reviewer)) => {
                    reviewed.push(ReviewedGame { listed, color: color.unwrap_or(Color::Black), reviewer });
                }
                None => unreviewed += 1,
            }
        }
        Ok((reviewed, unreviewed))
    }

    /// A player's mistakes in these games, the worst of each theme first.
    fn mistakes_by_theme(&self, player: &str, games: &[ReviewedGame]) -> Result<BTreeMap<Theme, Vec<MistakeRow>>> {
        let indices: HashMap<i64, usize> = games.iter().map(|game| game.listed.id).zip(0..).collect();
        let query =
            "SELECT game, number, class, theme, phase, loss, headline FROM mistakes JOIN players USING (game, color)
            WHERE key = ? ORDER BY loss DESC, game, number";
        let mut themes = BTreeMap::<Theme, Vec<MistakeRow>>::new();
        for row in rows(&self.connection, query, [name_key(player)], |row| row.try_into())? {
            let (game, number, class, theme, phase, loss, headline): (i64, _, String, Option<String>, String, _, _) =
                row;
            // A review may have come in since the games were listed.
            let Some(&game_index) = indices.get(&game) else { continue };
            let Some(class) = Class::parse(&class) else { continue };
            let Some(phase) = Phase::ALL.into_iter().find(|known| known.id() == phase) else { continue };
            let theme = theme.as_deref().and_then(Theme::parse).unwrap_or(class.theme());
            themes.entry(theme).or_default().push(MistakeRow { game_index, number, phase, loss, headline, class });
        }
        Ok(themes)
    }

    /// A player's habits, the costliest first.
    fn habits(&self, player: &str, games: &[ReviewedGame], comparable: &[usize]) -> Result<Vec<Habit>> {
        let themes = self.mistakes_by_theme(player, games)?;
        let mut habits = Vec::from_iter(themes.iter().map(|(&theme, all)| habit(games, comparable, theme, all)));
        habits.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        self.reword(habits.iter_mut().flat_map(|habit| &mut habit.examples));
        Ok(habits)
    }

    /// What a player's reviewed games say about them.
    pub fn report(&self, player: &str) -> Result<Report> {
        let (games, unreviewed) = self.reviewed_games(player)?;
        let comparable = comparable(&games);
        let habits = self.habits(player, &games, &comparable)?;

        let mistakes = habits.iter().map(|habit| habit.count).sum();
        let enough = games.len() >= FEWEST_GAMES && mistakes >= FEWEST_MISTAKES;
        let costliest = if enough { habits.first() } else { None };
        let mut text = summary(player, games.len(), mistakes, costliest);
        if enough && comparable.len() < games.len() {
            text = sentences([text, say!("report-mixed", count = comparable.len())]);
        }

        let performances = games.iter().map(|game| self.performance(game.listed.id, game.color));
        let performances = performances.collect::<Result<Vec<_>>>()?;
        let latest = performances.iter().rev().flatten().copied().take(LATEST_GAMES);
        let rank = RankEstimate::new(player, latest);
        let date = |index: usize| games[index].listed.date.clone();
        let period = |run: &[usize]| Period {
            from: date(run[0]),
            to: date(run[run.len() - 1]),
            games: run.len(),
            rank: RankEstimate::new(player, run.iter().filter_map(|&index| performances[index])),
        };
        let periods = periods(&comparable).map(period).collect();
        Ok(Report { player: player.to_owned(), games: games.len(), unreviewed, enough, text, periods, rank, habits })
    }
}
