//! Trees as any other program expects them, whatever a server wrote.

use tewari_board::{Color, Move};

use crate::edit::SETUP;
use crate::{Record, Terms, Tree, value};

impl Tree {
    /// Puts komi, handicap, date and result in their standard properties, where they stood otherwise or were implied.
    /// Returns the warnings about the tree as it was.
    pub fn standardise(&mut self) -> Vec<String> {
        let Ok(record) = Record::new(self, Terms::default()) else { return Vec::new() };
        self.remarks.clear();
        let written = self.fact("KM").and_then(|text| text.parse().ok());
        let komi = Terms::stated(self).komi.filter(|&komi| Some(komi) != written).map(|komi| komi.to_string());
        let handicap =
            Some(record.handicap().to_string()).filter(|_| record.handicap() > 0 && self.fact("HD").is_some());
        for (name, fact) in [("KM", komi), ("HA", handicap), ("RE", record.result.clone()), ("DT", record.date.clone())]
        {
            if fact.is_some() && fact != self.fact(name) {
                self[Tree::ROOT].set(name, fact.as_deref().map(value::escape));
            }
        }
        let has_stones = record.prelude(self).any(|id| self[id].has(&SETUP) || self[id].has(&["B"]));
        if !has_stones && !self[Tree::ROOT].has(&SETUP) {
            let (start, topology) = (record.after(0), record.topology());
            let stones = topology.points().filter(|&point| start.board().stone(point) == Some(Color::Black));
            self[Tree::ROOT].set("AB", stones.map(|point| value::write_move(topology, Move::Play(point))));
        }
        record.warnings
    }
}
