//! From a game to its tree.

use tewari_board::{Color, Game, Grid, Move, Rules};

use crate::{Tree, value};

/// The standard's own names where it has them, since other programs know those.
fn rules_name(rules: Rules) -> String {
    match rules {
        Rules::JAPANESE => "Japanese".to_owned(),
        Rules::CHINESE => "Chinese".to_owned(),
        Rules::AGA => "AGA".to_owned(),
        Rules::NEW_ZEALAND => "NZ".to_owned(),
        other => other.to_string(),
    }
}

impl Tree {
    /// A game on a grid, with more facts for the root as names and plain text.
    pub fn of_game(game: &Game, grid: Grid, facts: &[(&str, String)]) -> Tree {
        let (mut tree, start) = (Tree::default(), game.start());
        let root = &mut tree[Tree::ROOT];
        let size = match (grid.width(), grid.height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        let program = concat!("Tewari:", env!("CARGO_PKG_VERSION"));
        let (rules, komi) = (rules_name(game.rules), game.komi.to_string());
        for (name, text) in [("GM", "1"), ("FF", "4"), ("AP", program), ("SZ", &size), ("RU", &rules), ("KM", &komi)] {
            root.add(name, text.to_owned());
        }
        facts.iter().for_each(|(name, text)| root.add(name, value::escape(text)));
        if start.handicap() > 0 {
            root.add("HA", start.handicap().to_string());
        }
        for (point, color) in grid.points().filter_map(|point| Some((point, start.board().stone(point)?))) {
            root.add(&format!("A{}", color.letter()), value::write_move(grid, Move::Play(point)));
        }
        if start.to_move == Color::White {
            root.add("PL", "W".to_owned());
        }
        game.turns().iter().fold(Tree::ROOT, |parent, turn| {
            let node = tree.add_child(parent);
            tree[node].add(turn.color.letter(), value::write_move(grid, turn.mv));
            node
        });
        tree
    }

    /// This tree alone, as SGF that declares itself UTF-8.
    pub fn to_sgf(&self) -> String {
        crate::sgf::write(self)
    }
}
