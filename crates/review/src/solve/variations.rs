//! A solution as a problem file. Sites take a line for right if its last comment has the word RIGHT.

use tewari_board::{Game, Move, Rules};
use tewari_record::{Tree, value};
use tewari_tactics::Grade;

use super::Report;
use crate::{trimmed, turns};

impl Report<'_> {
    /// The problem with its marks, the solution as the main line, and the tempting moves as variations.
    pub fn tree(&self) -> Tree {
        let (problem, solution) = (self.problem, self.solution);
        let topology = problem.board.topology();
        let game = Game::from_position(problem.board.clone(), problem.mover, Rules::JAPANESE, 0.0);
        let mut tree = Tree::of_game(&game, &[]);
        let root = &mut tree[Tree::ROOT];
        root.properties.retain(|property| !["PL", "RU", "KM"].contains(&property.name.as_str()));
        root.add("PL", problem.mover.letter().to_owned());
        problem.marked.iter().for_each(|&stone| root.add("MA", value::write_move(topology, Move::Play(stone))));
        root.add_comment(&self.goal());

        let is_right = solution.answer.as_ref().is_some_and(|answer| answer.grade != Grade::Loses);
        let main = (&solution.line, is_right.then_some(true), self.verdict());
        let tries = solution.tries.iter().map(|tried| {
            let comment = if tried.is_right { String::new() } else { self.refutation(tried) };
            (&tried.answer.line, Some(tried.is_right), comment)
        });
        for (line, is_right, comment) in [main].into_iter().chain(tries) {
            let (mut node, line) = (Tree::ROOT, is_right.map_or(&line[..], |is_right| trimmed(line, is_right)));
            for (index, (color, mv)) in turns(problem.mover, line).enumerate() {
                node = tree.add_child(node);
                tree[node].add(color.letter(), value::write_move(topology, mv));
                if let (0, Some(is_right)) = (index, is_right) {
                    tree[node].add(if is_right { "TE" } else { "BM" }, "1".to_owned());
                }
            }
            let word = is_right.map_or("", |is_right| if is_right { "RIGHT" } else { "WRONG" });
            tree[node].add_comment(format!("{word}\n{comment}").trim());
        }
        tree
    }
}
