//! What reading has found, and what that assumes.

use tewari_board::Board;
use tewari_solve::Fate;
use tewari_tactics::{Answer, Evidence, Goal};

use crate::phrasebook::{Argument, Phrasebook, basis, player};

impl Phrasebook {
    /// What becomes of some stones, for a message that takes `status`, `basis` and `fate`.
    pub(crate) fn fate(&self, Fate { status, needs_threat, is_proved }: Fate) -> [Argument<'static>; 3] {
        let fate = self.say(
            if is_proved { "fate" } else { "likely-fate" },
            [("status", status.id().into()), player(needs_threat)],
        );
        [("status", status.id().into()), basis(is_proved), ("fate", fate.into())]
    }

    /// What an answer assumes.
    pub(crate) fn bounds(&self, board: &Board, answer: &Answer) -> Option<String> {
        let liberties = |escape: usize| vec![("liberties", escape.into())];
        let (id, arguments) = match (&answer.contest.arena, &answer.contest.goal) {
            _ if answer.evidence == Evidence::Proved => ("bounds-none", Vec::new()),
            _ if answer.evidence == Evidence::ProvedWithWalls => ("bounds-walls", Vec::new()),
            (Some(arena), _) if board.topology().grid().is_none() => {
                ("bounds-points", vec![("count", arena.points.len().into())])
            }
            (Some(arena), _) => {
                let grid = board.topology().grid()?;
                let corner = |pick: fn(usize, usize) -> usize| {
                    let places = arena.points.iter().map(|&point| grid.xy(point));
                    let (x, y) = places.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))?;
                    Some(grid.name(grid.point(x, y)?))
                };
                ("bounds-arena", vec![("from", corner(usize::min)?.into()), ("to", corner(usize::max)?.into())])
            }
            (_, &Goal::Capture { escape, .. }) => ("bounds-escape", liberties(escape)),
            (_, &Goal::Connect { escape, .. }) => ("bounds-corridor", liberties(escape)),
            (_, Goal::Kill { .. } | Goal::Enclose { .. }) => return None,
        };
        Some(self.say(id, arguments))
    }
}
