//! Lines of play: a diagram with its key, and variations with their titles.

use tewari_board::{Move, Point};
use tewari_reason::Reason;

use super::sentences::player;
use super::teller::Teller;
use crate::{Figure, Variation};

const NEARBY: usize = 4;

impl Teller<'_> {
    /// The position with a line numbered, and the subject of a reason marked. Of the move played and the better one,
    /// the one that the line does not begin with has a label of its own.
    pub fn figure(&self, line: &[Move], reason: Option<&Reason>, [played, best]: [Move; 2], longest: usize) -> Figure {
        let is_better = line[0] != played;
        let (other, label) = if is_better { (played, '?') } else { (best, 'a') };
        let other: Option<Point> = other.point().filter(|_| played != best);
        // An engine's line wanders off once the fight is over.
        let is_read = reason.is_some_and(Reason::is_read);
        let fight = line.iter().take(if is_better { 1 } else { 2 }).filter_map(|mv| mv.point());
        let steps =
            self.board.topology().distances(fight.chain(reason.map_or(&[][..], Reason::subject).iter().copied()));
        let local = line
            .iter()
            .skip(1)
            .take_while(|mv| is_read || mv.point().is_some_and(|point| steps[point.index()] <= NEARBY));
        let longest = longest.min(1 + local.count());
        let shown = self.named_line(&line[..longest.min(line.len())]);
        let names = Vec::from_iter((1..).zip(&shown).map(|(number, (_, name))| format!("{number} {name}")));
        // A point has one label, and the line's comes first.
        let other = other.filter(|&point| !line[..names.len()].contains(&Move::Play(point)));
        let is_cut_short = line.len() > names.len() && is_read;
        let id = if is_better { "line-key" } else { "played-line-key" };
        let rest = ("rest", usize::from(is_cut_short).into());
        let keys = [
            Some(self.sentences.say(id, [player(self.mover), ("line", names.join(", ").into()), rest])),
            played.point().map(|_| self.sentences.say("played-key", [])),
            other.filter(|_| !is_better).map(|_| self.sentences.say("better-key", [self.vertex("best", best)])),
            reason.map(|reason| self.sentences.say("marked-key", [("stones", reason.stones.len().into())])),
        ];
        let name = |point: Point| self.board.topology().name(point).to_owned();
        Figure {
            line: shown,
            label: other.map(|point| (name(point), label.to_string())),
            circled: played.point().map(name),
            marked: self.names(reason.map_or(&[], Reason::subject)),
            key: keys.into_iter().flatten().collect::<Vec<_>>().join(" "),
        }
    }

    /// A line of one of the kinds that `variation-title` knows.
    pub fn variation(&self, kind: &str, line: &[Move], note: Option<String>) -> Variation {
        let title = self.say("variation-title", [("kind", kind.into()), self.vertex("move", line[0])]);
        Variation { title, line: self.named_line(line), note }
    }

    /// The line behind a reason.
    pub fn variation_of(&self, reason: &Reason) -> Variation {
        let note = reason.is_read().then(|| self.reason(reason).text);
        self.variation(if reason.is_read() { "read" } else { "played" }, &reason.line, note)
    }
}
