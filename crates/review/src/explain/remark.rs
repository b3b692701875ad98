//! A few words on a move in a running game, where there is no time for a whole explanation.

use std::sync::mpsc::channel;
use std::time::Duration;

use tewari_board::{Game, Move};
use tewari_reason::{Graph, Knowledge};
use tewari_search::{Analyst, AnalystError, Cancel, Limits};

use super::{Explanation, pace};
use crate::counsel::{Allowance, Counsel, view_of};

/// Each of up to three searches gets the time divided by this.
const SEARCH_SHARE: u32 = 8;
/// For each second, about a third of what a core reads in it.
const NODES_A_SECOND: f64 = 50_000.0;

impl<'a> Explanation<'a> {
    /// What a legal move does, or as much of that as is found in the time. Unless it `is_best`, it is first compared with
    /// the best move.
    pub fn in_haste(
        knowledge: &'a Knowledge,
        game: &'a Game,
        mv: Move,
        is_best: bool,
        analyst: &dyn Analyst,
        time: Duration,
    ) -> Explanation<'a> {
        let mut explanation = Explanation {
            knowledge,
            game,
            mv,
            name: mv.point().and_then(|point| knowledge.name(&Graph::of(game), game.to_move, point)),
            best: mv,
            loss: 0.0,
            merits: None,
            diagnosis: None,
            need: None,
            judgments: Vec::new(),
            ko: None,
            lines: Default::default(),
        };
        let cancel = &Cancel::default();
        let (working, finished) = channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                _ = finished.recv_timeout(time);
                cancel.cancel();
            });
            // What it has found by then stands.
            _ = explanation.fill_in(is_best, analyst, time, cancel);
            drop(working);
        });
        explanation
    }

    fn fill_in(
        &mut self,
        is_best: bool,
        analyst: &dyn Analyst,
        time: Duration,
        cancel: &Cancel,
    ) -> Result<(), AnalystError> {
        let game = self.game;
        let (usual, _) = pace(analyst, game, Limits::default());
        let (limits, allowance) = pace(analyst, game, Limits { time: Some(time / SEARCH_SHARE), ..usual });
        let nodes = (NODES_A_SECOND * time.as_secs_f64()) as u64;
        let counsel = Counsel::new(analyst, cancel, Allowance { nodes, ..allowance });

        let played = counsel.branch(game, self.mv, limits)?;
        let best = if is_best { self.mv } else { view_of(&counsel.analyse(game, limits)?).best() };
        if best != self.mv {
            let better = counsel.branch(game, best, limits)?;
            self.best = best;
            self.loss = (game.to_move.sign() * (better.view.lead - played.view.lead)).max(0.0);
        }
        self.merits = Some(counsel.ask(self.knowledge, |reasoner| reasoner.merits(game, &played))?);
        Ok(())
    }
}
