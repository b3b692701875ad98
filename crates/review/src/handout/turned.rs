//! A lesson on a board that has been turned or mirrored.

use tewari_board::{Board, Color, Point};

use super::{Card, Line};
use crate::words::{Sentences, Teller};

impl Card {
    /// The same lesson, with each point where `images` takes it, and words for places to match.
    pub fn turned(mut self, board: &Board, images: &[Point]) -> Card {
        let (topology, sentences) = (board.topology(), &Sentences::new(&[]));
        let teller = Teller { sentences, board, mover: Color::Black, you: None };
        let point = |name: &str| topology.parse_point(name).ok().filter(|&point| topology.name(point) == name);
        let image = |name: &str| point(name).map(|point| images[point.index()]);
        let place = |names: &[String], find: &dyn Fn(&str) -> Option<Point>| {
            teller.place(&Vec::from_iter(names.iter().filter_map(|name| find(name))))
        };
        let places = self.mentions.iter().map(|it| (&it.text, place(&it.points, &point), place(&it.points, &image)));
        let places = Vec::from_iter(places.filter(|(text, old, _)| *text == old).map(|(_, old, new)| (old, new)));
        // One pass, so that no name is turned twice.
        let turn = |text: &mut String| {
            let (mut rest, mut turned) = (text.as_str(), String::new());
            while let Some(first) = rest.chars().next() {
                let word =
                    &rest[..rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()).max(first.len_utf8())];
                let (old, new) = match places.iter().find(|(old, _)| rest.starts_with(old)) {
                    Some((old, new)) => (old.as_str(), new.as_str()),
                    None => (word, image(word).map_or(word, |point| topology.name(point))),
                };
                turned += new;
                rest = &rest[old.len()..];
            }
            *text = turned;
        };
        let turn_line = |line: &mut Line| line.iter_mut().for_each(|(_, name)| turn(name));
        [&mut self.played, &mut self.best, &mut self.headline, &mut self.task, &mut self.body]
            .into_iter()
            .for_each(turn);
        self.stones.iter_mut().chain(self.stake.iter_mut().flat_map(|stake| &mut stake.stones)).for_each(turn);
        self.cue.iter_mut().for_each(turn);
        for mention in &mut self.mentions {
            mention.points.iter_mut().chain([&mut mention.text]).for_each(turn);
        }
        for variation in &mut self.variations {
            variation.note.iter_mut().chain([&mut variation.title]).for_each(turn);
            turn_line(&mut variation.line);
        }
        Card { figure: Default::default(), repeats: Vec::new(), ..self }
    }
}
