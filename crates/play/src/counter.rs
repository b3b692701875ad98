//! The scorer, with a search to tell it who owns what.

use tewari_board::Game;
use tewari_score::{Opinion, Ruling, Verdict, stones_are_settled};
use tewari_search::{Analysis, Limits, Search};

/// The search gets the visits that one core does in about this many seconds, so that it is the same when asked twice.
const SECONDS: f64 = 0.3;
/// Most finished games need no more than this.
const GLANCE_SECONDS: f64 = 0.02;

/// A position that is ready to be counted.
pub struct Counter<'a> {
    game: &'a Game,
    analysis: Analysis,
}

impl<'a> Counter<'a> {
    /// Searches the position, briefly if there are no limits.
    pub fn new(game: &'a Game, search: &mut Search, limits: Limits) -> Counter<'a> {
        let speed = search.evaluator().nominal_speed(game.topology());
        let within = |seconds: f64| Limits { visits: Some(((seconds * speed) as u32).max(1)), time: None };
        if limits.visits.is_some() || limits.time.is_some() {
            return Counter { game, analysis: search.analyse(game, limits, &[]) };
        }
        let glance = search.analyse(game, within(GLANCE_SECONDS), &[]);
        let is_clear = game.passes() >= 2 && stones_are_settled(game.board(), &glance.ownership, &[]);
        Counter { game, analysis: if is_clear { glance } else { search.analyse(game, within(SECONDS), &[]) } }
    }

    /// The count, with whatever the players have ruled.
    pub fn verdict(&self, ruling: &Ruling) -> Verdict {
        Verdict::new(self.game, opinion(&self.analysis), ruling, Verdict::NODES)
    }
}

/// The count by a brief search, with no ruling.
pub fn verdict(game: &Game, search: &mut Search) -> Verdict {
    Counter::new(game, search, Limits::default()).verdict(&Ruling::default())
}

pub(crate) fn opinion(analysis: &Analysis) -> Opinion<'_> {
    Opinion { ownership: &analysis.ownership, lead: analysis.value.lead }
}
