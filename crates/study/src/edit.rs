//! Changes to a record.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use tewari_board::{Color, Move, PlayerColor, Point, Rules, Setup, parse_komi};
use tewari_messages::say;
use tewari_multiplayer::MOVE;
use tewari_record::{NodeId, Tree, value};
use tewari_words::Line;

use crate::position::Position;
use crate::study::{Kind, Study, check_length};

/// The shapes that a point may have one of.
pub const MARKS: [&str; 4] = ["TR", "SQ", "CR", "MA"];

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Follows moves, and adds those that the record lacks.
    Play { line: Line },
    /// Sets a stone up, or takes one off.
    Stone { point: String, color: Option<Color> },
    /// Says who is to move.
    Turn { color: Color },
    /// Gives a point a shape, or takes that shape away if it has it.
    Mark { point: String, shape: String },
    /// Gives a point a label, or takes the one that it has away.
    Label { point: String, text: String },
    /// Changes `KM` or `RU`, to something that can be read.
    Term { name: String, text: String },
    /// Removes the node and all that follows it.
    Remove,
    /// Makes the node's line the main one.
    Promote,
    /// Keeps only the way to the node, as a game that is not over.
    Excerpt,
}

/// A text as a property's value, unless it is blank.
fn escaped(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| value::escape(text))
}

impl Study {
    /// Makes a change at a node, and returns the node to show then.
    pub fn edit(&mut self, id: NodeId, edit: &Edit) -> Result<NodeId> {
        match edit {
            Edit::Play { line } => return self.follow(id, line),
            Edit::Stone { point, color } => return self.set_stone(id, self.topology.parse_point(point)?, *color),
            Edit::Turn { color } => return self.set_turn(id, *color),
            Edit::Mark { point, shape } => self.toggle_mark(id, self.topology.parse_point(point)?, shape)?,
            Edit::Label { point, text } => self.toggle_label(id, self.topology.parse_point(point)?, text),
            Edit::Term { name, text } => self.set_term(name, escaped(text.trim()))?,
            Edit::Remove => return Ok(self.tree.remove(id)),
            Edit::Promote => self.tree.promote(id),
            Edit::Excerpt => {
                self.tree = self.tree.only(&self.tree.path_to(id));
                self.tree.set_fact("RE", None);
                return Ok(self.tree.main_line().last().unwrap_or(Tree::ROOT));
            }
        }
        Ok(id)
    }

    fn set_turn(&mut self, id: NodeId, color: Color) -> Result<NodeId> {
        ensure!(self.kind != Kind::Party, say!("edit-fixed-turns"));
        let id = self.setup_node(id);
        self.tree[id].set("PL", [color.letter().to_owned()]);
        Ok(id)
    }

    fn toggle_mark(&mut self, id: NodeId, point: Point, shape: &str) -> Result<()> {
        ensure!(MARKS.contains(&shape), "there is no such shape");
        let mut old_shape = None;
        for name in MARKS {
            if self.take_point(id, name, point) {
                old_shape = Some(name);
            }
        }
        if old_shape != Some(shape) {
            self.add_point(id, shape, point);
        }
        Ok(())
    }

    fn toggle_label(&mut self, id: NodeId, point: Point, text: &str) {
        let prefix = value::write_move(&self.topology, Move::Play(point)) + ":";
        let (old, mut labels): (Vec<_>, Vec<_>) =
            self.tree[id].values("LB").map(str::to_owned).partition(|written| written.starts_with(&prefix));
        if old.is_empty()
            && let Some(text) = escaped(text)
        {
            labels.push(prefix + &text.replace(':', "\\:"));
        }
        self.tree[id].set("LB", labels);
    }

    fn set_term(&mut self, name: &str, term: Option<String>) -> Result<()> {
        match (name, &term, self.kind) {
            ("KM", Some(komi), _) => ensure!(parse_komi(komi).is_some(), say!("edit-bad-komi", komi = komi)),
            ("RU", Some(rules), Kind::Go) => _ = rules.parse::<Rules>()?,
            ("RU", Some(rule), Kind::Gomoku) => _ = rule.parse::<tewari_gomoku::Rule>()?,
            _ => ensure!(["KM", "RU"].contains(&name), "{name:?} is no term of a game"),
        }
        self.tree.set_fact(name, term);
        Ok(())
    }

    fn follow(&mut self, mut id: NodeId, line: &Line) -> Result<NodeId> {
        check_length(line.len())?;
        let mut position = self.position_at(id)?;
        for &(player_color, ref name) in line {
            let mv = self.play(&mut position, player_color, name)?;
            id = self.child_with(id, player_color, mv).unwrap_or_else(|| self.add_move(id, player_color, mv));
        }
        Ok(id)
    }

    fn add_move(&mut self, parent: NodeId, player_color: PlayerColor, mv: Move) -> NodeId {
        let child = self.tree.add_child(parent);
        let point = value::write_move(&self.topology, mv);
        match self.kind {
            Kind::Party => self.tree[child].add(MOVE, format!("{}:{point}", player_color.letter())),
            _ => self.tree[child].add(player_color.letter(), point),
        }
        child
    }

    /// The node that follows another with a move.
    fn child_with(&self, id: NodeId, player_color: PlayerColor, mv: Move) -> Option<NodeId> {
        self.tree[id]
            .children()
            .iter()
            .copied()
            .find(|&child| self.move_in(&self.tree[child]) == Some((player_color, Some(mv))))
    }

    /// A node in which stones can be set up without changing any move: this one, or a new one after it.
    fn setup_node(&mut self, id: NodeId) -> NodeId {
        let is_free = self.move_in(&self.tree[id]).is_none() && self.tree[id].children().is_empty();
        if is_free { id } else { self.tree.add_child(id) }
    }

    fn set_stone(&mut self, id: NodeId, point: Point, color: Option<Color>) -> Result<NodeId> {
        match self.position_at(id)? {
            Position::Go(game) | Position::FirstCapture(game) => {
                let mut setup = Setup::from_board(game.board());
                setup.set(point, color);
                setup.into_board().context(say!("edit-cannot-set-up"))?;
            }
            Position::Gomoku(game) => {
                ensure!(game.turns().is_empty(), say!("edit-set-up-too-late"))
            }
            Position::Party(_) => bail!(say!("edit-set-up-in-party")),
        }
        let id = self.setup_node(id);
        for name in ["AB", "AW", "AE"] {
            self.take_point(id, name, point);
        }
        match color {
            Some(color) => self.add_point(id, &format!("A{}", color.letter()), point),
            None if id != Tree::ROOT => self.add_point(id, "AE", point),
            None => {}
        }
        Ok(id)
    }

    fn add_point(&mut self, id: NodeId, name: &str, point: Point) {
        self.tree[id].add(name, value::write_move(&self.topology, Move::Play(point)));
    }

    /// Takes a point out of a property, which may have it in a rectangle. Returns whether it was there.
    fn take_point(&mut self, id: NodeId, name: &str, point: Point) -> bool {
        let points = self.tree[id].points(&self.topology, name);
        let (taken, kept): (Vec<Point>, Vec<Point>) = points.into_iter().partition(|&other| other == point);
        if !taken.is_empty() {
            self.tree[id].set_points(&self.topology, name, kept);
        }
        !taken.is_empty()
    }
}
