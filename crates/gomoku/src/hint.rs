//! Advice for a person who is to move.

use crate::{Engine, Game, Limits, Step, Verdict, Win, solve};

/// What to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// There is a forced win.
    Win(Win),
    /// The best move, and the opponent's win if the player went elsewhere.
    Best(Step, Option<Win>),
}

impl Hint {
    /// It has an engine of its own, so that a weak opponent learns nothing from it.
    pub fn new(game: &Game, limits: &Limits) -> Hint {
        let limits = limits.share(1.0 / 3.0);
        let win_for =
            |color| if let Verdict::Win(win) = solve(game.board(), color, &limits) { Some(win) } else { None };
        let best = || Step::new(game, Engine::new(0).choose(game, &limits));
        win_for(game.to_move).map_or_else(|| Hint::Best(best(), win_for(game.to_move.opponent())), Hint::Win)
    }

    /// The moves that it shows.
    pub fn line(&self) -> &[Step] {
        match self {
            Hint::Win(win) => &win.line,
            Hint::Best(step, _) => std::slice::from_ref(step),
        }
    }
}
