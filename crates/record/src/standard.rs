//! Trees as any other program expects them, whatever a server wrote.

use tewari_board::{Color, Move, parse_komi};

use crate::edit::SETUP;
use crate::{Record, Terms, Tree, value};

impl Tree {
    /// Puts komi, handicap, date and result in their standard properties, where they stood otherwise or were implied.
    pub fn standardise(&mut self) {
        let Ok(record) = Record::new(self, Terms::default()) else { return };
        let written = self.fact("KM").as_deref().and_then(parse_komi);
        let komi = Terms::stated(self).komi.filter(|&komi| Some(komi) != written).map(|komi| komi.to_string());
        let handicap =
            Some(record.handicap().to_string()).filter(|_| record.handicap() > 0 && self.fact("HD").is_some());
        for (name, fact) in [("KM", komi), ("HA", handicap), ("RE", record.result.clone()), ("DT", record.date.clone())]
        {
            if fact.is_some() && fact != self.fact(name) {
                self[Tree::ROOT].set(name, fact.as_deref().map(value::escape));
            }
        }
        let first = record.moves().first().map(|first| first.node);
        let mut before = self.main_line().take_while(|&id| Some(id) != first);
        if !before.any(|id| self[id].has(&SETUP) || self[id].has(&["B"])) && !self[Tree::ROOT].has(&SETUP) {
            drop(before);
            let (start, topology) = (record.after(0), record.topology());
            let stones = topology.points().filter(|&point| start.board().stone(point) == Some(Color::Black));
            self[Tree::ROOT].set("AB", stones.map(|point| value::write_move(topology, Move::Play(point))));
        }
    }
}
