//! What players call a move, and the stones that it bears on. Anybody can check that on the board.

use serde::{Deserialize, Serialize};
use tewari_board::{Color, Game, Move};

use super::{About, Diagnosis, Fork, Noun, Party};
use crate::{Graph, Knowledge};

/// A move with its name. Reviews store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMove {
    /// Who plays it.
    pub color: Color,
    /// The move.
    pub mv: Move,
    /// Its name in knowledge.
    pub name: String,
    /// The stones that it leans on or starts from.
    pub party: Option<Party>,
}

impl NamedMove {
    /// Of a move by the player whose turn it is.
    fn new(knowledge: &Knowledge, game: &Game, mv: Move) -> Option<NamedMove> {
        let (name, stone) = knowledge.name_with_stone(&Graph::of(game), game.to_move, mv.point()?)?;
        let party = stone.map(|stone| {
            let Party { owner, mut stones, .. } = Party::chain(game.board(), stone);
            stones.sort_by_key(|&other| other != stone);
            let party = Party::named(game.board(), owner, stones);
            // A chain is only a part of the group that a place would name.
            if party.noun == Noun::Stones { party } else { Party { noun: Noun::GroupAt, ..party } }
        });
        Some(NamedMove { color: game.to_move, mv, name: name.to_string(), party })
    }
}

impl Diagnosis {
    /// Names the move played, the better one, and the reply in the first diagram.
    pub(super) fn name_moves(&mut self, knowledge: &Knowledge, fork: Fork) {
        let reply = self.demos[About::Played as usize].moves.get(1).copied().unwrap_or(Move::Pass);
        let moves = [(fork.game, self.played), (fork.game, self.better.mv), (&fork.played.game, reply)];
        self.names = moves.into_iter().filter_map(|(game, mv)| NamedMove::new(knowledge, game, mv)).collect();
    }

    /// One of those.
    pub fn named(&self, color: Color, mv: Move) -> Option<&NamedMove> {
        self.names.iter().find(|named| (named.color, named.mv) == (color, mv))
    }
}
