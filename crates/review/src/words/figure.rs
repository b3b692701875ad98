//! A diagram with its key.

use tewari_board::{Move, Point};
use tewari_draw::Scene;
use tewari_reason::Reason;

use super::sentences::player;
use super::teller::Teller;
use crate::turns;

const NEARBY: usize = 4;

impl Teller<'_> {
    /// The position with a line numbered, and the subject of a reason marked. Of the move played and the better one,
    /// the one that the line does not begin with has a label of its own.
    pub fn figure(
        &self,
        line: &[Move],
        reason: Option<&Reason>,
        [played, best]: [Move; 2],
        longest: usize,
    ) -> (Scene, String) {
        let (mut scene, mut names) = (Scene::new(self.board), Vec::new());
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
        for (label, (color, mv)) in ('1'..='9').zip(turns(self.mover, line)).take(longest) {
            // A move under captured stones stays in the key alone.
            mv.point().into_iter().for_each(|point| scene.play(color, point, label));
            names.push(format!("{label} {}", self.board.topology().move_name(mv)));
        }
        // A point has one label, and the line's comes first.
        let other = other.filter(|&point| !line[..names.len()].contains(&Move::Play(point)));
        other.into_iter().for_each(|point| scene.label(point, label));
        played.point().into_iter().for_each(|point| scene.circle(point));
        scene.mark(reason.map_or(&[], Reason::subject));

        let is_cut_short = line.len() > names.len() && is_read;
        let id = if is_better { "line-key" } else { "played-line-key" };
        let rest = ("rest", usize::from(is_cut_short).into());
        let keys = [
            Some(self.sentences.say(id, [player(self.mover), ("line", names.join(", ").into()), rest])),
            played.point().map(|_| self.sentences.say("played-key", [])),
            other.filter(|_| !is_better).map(|_| self.sentences.say("better-key", [self.vertex("best", best)])),
            reason.map(|reason| self.sentences.say("marked-key", [("stones", reason.stones.len().into())])),
        ];
        (scene, keys.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
