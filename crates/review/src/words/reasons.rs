//! One reason, or one intent, in words.

use tewari_board::{Move, Point};
use tewari_reason::{About, Basis, Ending, Intent, Kind, Outcome, Reason};

use super::teller::{Teller, text};
use super::{basis, player, points};

/// A sentence, with those of its phrases that stand for points.
pub(crate) struct Told {
    pub text: String,
    pub parts: Vec<(String, Vec<Point>)>,
}

impl Teller<'_> {
    /// The stones of a reason, or where its area is.
    pub fn subject(&self, reason: &Reason) -> String {
        match reason.kind {
            _ if reason.stones.is_empty() => self.place(&reason.area),
            Kind::Cuts | Kind::Connects | Kind::DoubleThreat if reason.is_read() => {
                self.stones(&self.string(reason.stones[0]), false)
            }
            kind => self.stones(&reason.stones, kind == Kind::Captures && reason.is_read()),
        }
    }

    /// What the key move of a reason does, as a predicate.
    pub fn claim(&self, reason: &Reason) -> String {
        let ending = if let Basis::Read(read) = &reason.basis { read.ending } else { Ending::Unconditional };
        let basis = match (ending, reason.is_proved()) {
            (Ending::Ko, true) => "ko",
            (Ending::Ko, false) => "likely-ko",
            (Ending::Seki, true) => "seki",
            (Ending::Seki, false) => "likely-seki",
            (Ending::Unconditional, true) => "read",
            (Ending::Unconditional, false) => "estimate",
        };
        let other = reason
            .stones
            .get(1)
            .filter(|&&stone| !self.board.is_empty(stone))
            .map(|&stone| self.second(&self.string(stone), reason.stones[0]));
        let tactic = reason.tactic.as_deref().filter(|_| reason.is_read());
        self.say(
            &format!("claim-{}", reason.kind.id()),
            [
                ("basis", basis.into()),
                text("it", self.subject(reason)),
                text("other", other.unwrap_or_default()),
                text("how", self.how(&reason.plan, tactic)),
                text("aim", self.aim(&reason.plan)),
                points(reason.points),
            ],
        )
    }

    /// A reason as a sentence that stands alone.
    pub fn reason(&self, reason: &Reason) -> Told {
        let (first, key) = (reason.line[0], Move::Play(reason.plan.first));
        let id = match (reason.kind, reason.about) {
            (Kind::Wasted, _) => return self.wasted(reason),
            _ if reason.plan.mover != self.mover => "reason-reply",
            (_, About::Better) => "reason-better",
            (_, About::Played) => "reason-played",
        };
        let (claim, opponent) = (text("claim", self.claim(reason)), player(self.mover.opponent()));
        self.told(self.say(id, [self.vertex("move", first), self.vertex("reply", key), opponent, claim]), reason)
    }

    /// A second reason about the same move.
    pub fn too(&self, reason: &Reason) -> String {
        self.say("reason-too", [text("claim", self.claim(reason))])
    }

    fn wasted(&self, reason: &Reason) -> Told {
        let (is_ours, is_dead) = (reason.owner == self.mover, reason.is_about_dead_stones);
        let id = [["wasted-attack", "wasted-capture"], ["wasted-defence", "wasted-rescue"]][usize::from(is_ours)]
            [usize::from(is_dead)];
        let basis = basis(reason.is_proved());
        self.told(self.say(id, [self.vertex("move", reason.line[0]), text("it", self.subject(reason)), basis]), reason)
    }

    fn told(&self, text: String, reason: &Reason) -> Told {
        let moves = [reason.line[0].point(), Some(reason.plan.first)].into_iter().flatten();
        let moves = moves.map(|point| (self.board.topology().name(point).to_owned(), vec![point]));
        let mut parts = Vec::from_iter(moves.chain([(self.subject(reason), reason.subject().to_vec())]));
        parts.dedup();
        parts.retain(|(phrase, _)| text.contains(phrase));
        Told { text, parts }
    }

    /// What a move tried, and what came of it.
    pub fn intent(&self, name: Option<&str>, Intent { plan, outcome, is_proved, breaker }: &Intent) -> String {
        // "This cut does cut" says nothing.
        let name = name.filter(|name| !name.starts_with(&*plan.root().id));
        let name = text("name", name.map_or_else(|| self.say("unnamed", []), |name| self.title("name", name)));
        let goal = text("goal", self.goal(plan.root(), plan.first));
        match (breaker, outcome) {
            (Some(stone), _) => self.say(
                "intent-broken",
                [name, text("aim", self.aim(plan)), text("breaker", self.stones(&self.string(*stone), false))],
            ),
            (_, Outcome::Forcing(answer)) => {
                self.say("intent-forcing", [name, goal, player(self.mover.opponent()), self.vertex("answer", *answer)])
            }
            (_, Outcome::Fails) => self.say("intent-fails", [name, goal, basis(*is_proved)]),
            (_, Outcome::Works) => self.say("intent-works", [name, goal, basis(*is_proved)]),
            (_, Outcome::Unknown) => self.say("intent", [name, goal]),
        }
    }
}
