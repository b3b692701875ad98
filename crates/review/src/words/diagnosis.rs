//! What is wrong with a move and what was better, as one account.

use tewari_board::Move;
use tewari_reason::{About, Diagnosis, Kind, Reason};

use super::teller::{Teller, text};

/// A move is elsewhere if it is more steps than this from the stones at stake.
const ELSEWHERE: usize = 4;
/// So many stones beyond a connection's two ends are worth a word.
const MANY_MORE: usize = 5;

impl Teller<'_> {
    pub fn diagnosis(&self, diagnosis: &Diagnosis, name: Option<&str>, [played, best]: [Move; 2]) -> Vec<String> {
        let mut said = Vec::new();
        match (diagnosis.wasted(), &diagnosis.intent) {
            (Some(wasted), _) => said.push(self.reason(wasted).text),
            (_, Some(intent)) => said.push(self.intent(name, intent)),
            _ => {}
        }
        said.extend((diagnosis.gives_up && !said.is_empty()).then(|| self.say("give-up", [])));
        let steps = self.board.topology().distances(played.point());
        let is_far = |reason: &&Reason| {
            !reason.stones.is_empty() && reason.stones.iter().all(|stone| steps[stone.index()] > ELSEWHERE)
        };
        let urgent = diagnosis.missed().filter(is_far).filter(|_| diagnosis.wasted().is_none() && played != Move::Pass);
        said.extend(urgent.map(|reason| self.say("urgent", [text("it", self.subject(reason))])));

        let (missed, aim) = (self.missed(diagnosis), diagnosis.remedy.as_ref().map(|plan| self.aim(plan)));
        let tried = diagnosis.intent.as_ref().filter(|_| diagnosis.wasted().is_none());
        let tried = tried.map(|intent| self.goal(intent.plan.root(), intent.plan.first));
        let once = |sentence: String| match &tried {
            Some(goal) => sentence.replacen(&format!("{goal} "), &format!("{} ", self.say("same-goal", [])), 1),
            None => sentence,
        };
        for (index, reason) in missed.iter().enumerate() {
            let is_same_move = |other: &&Reason| (other.about, other.plan.first) == (reason.about, reason.plan.first);
            said.push(match (missed[..index].last().is_some_and(is_same_move), reason.about) {
                (true, _) => self.too(reason),
                (_, About::Better) => once(self.reason(reason).text),
                _ => self.reason(reason).text,
            });
            said.extend(self.consequence(reason));
        }
        if diagnosis.reasons.is_empty() {
            said.push(self.say("no-reason", []));
        } else if missed.iter().all(|reason| reason.about == About::Played) {
            let id = match aim {
                None => "bare-remedy",
                _ if missed.iter().any(|reason| Move::Play(reason.plan.first) == best) => "remedy-first",
                _ => "remedy",
            };
            let aim = aim.map(|aim| text("aim", aim));
            said.push(once(self.sentences.say(id, aim.into_iter().chain([self.vertex("best", best)]))));
        }
        said
    }

    /// What the move allows, and then what the better one does.
    fn missed<'r>(&self, diagnosis: &'r Diagnosis) -> Vec<&'r Reason> {
        let mut missed = Vec::from_iter(diagnosis.reasons.iter().filter(|reason| reason.kind != Kind::Wasted));
        // The area around stones that were named already is the same story again.
        let named = diagnosis.missed().map_or(&[][..], |reason| &reason.stones);
        let from_named = self.board.topology().distances(named.iter().copied());
        missed.retain(|reason| reason.area.iter().all(|point| from_named[point.index()] > 1));
        missed.sort_by_key(|reason| reason.about == About::Better);
        missed
    }

    /// Why a few stones are worth so much.
    fn consequence(&self, reason: &Reason) -> Option<String> {
        let count = ("count", reason.stones.len().into());
        if !reason.cut_off.is_empty() {
            return Some(self.say("cut-off", [text("group", self.stones(&reason.cut_off, false)), count]));
        }
        let is_link = matches!(reason.kind, Kind::Cuts | Kind::Connects);
        let ends = || reason.stones.iter().take(2).map(|&stone| self.board.chain_size(stone)).sum::<usize>();
        (is_link && reason.stones.len() >= ends() + MANY_MORE).then(|| self.say("hangs-on-it", [count]))
    }
}
