//! One claim as one sentence.

use tewari_board::{Move, Point};
use tewari_reason::{
    Basis, ClaimKind, Cluster, Danger, Ending, Ground, NamedMove, Noun, Prospect, Purpose, Reason, Role,
};
use tewari_tactics::{Evidence, Question};

use crate::actor::Actor;
use crate::phrasebook::{Argument, basis, flag, text};
use crate::prose::Prose;
use crate::writer::SentenceWriter;

/// What the reader of a sentence has been told before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Context {
    /// Nothing of what is at stake.
    Fresh,
    /// The stake has been named, as a headline does.
    StakeNamed,
}

impl SentenceWriter<'_> {
    /// A reason as a sentence that stands alone.
    pub fn reason(&self, reason: &Reason) -> Prose {
        let writer = self.about(None);
        let actor = match reason.line.first() {
            Some(&played) if reason.by != self.mover => Actor::Reply(played, reason.key),
            _ => Actor::Move(reason.key),
        };
        writer.prose(writer.claim(reason, actor, Context::Fresh))
    }

    /// What a reason's proof assumes, if it has one.
    pub fn bounds(&self, reason: &Reason) -> Option<String> {
        match reason.basis {
            Basis::Read(Evidence::Proved) => Some(self.say("bounds-none", [])),
            Basis::Read(Evidence::ProvedWithWalls) => Some(self.say("bounds-walls", [])),
            _ => None,
        }
    }

    /// What a reason's key move does.
    pub(crate) fn claim(&self, reason: &Reason, actor: Actor, context: Context) -> Option<String> {
        let Some(cluster) = &reason.cluster else { return Some(self.claim_on_ground(reason, actor, context)) };
        match reason.kind {
            ClaimKind::Wasted => {
                let are_dead = reason.prospect == Prospect::Lost;
                Some(self.wasted_move(reason.key, cluster, are_dead, reason.basis))
            }
            ClaimKind::Shape => self.manner(reason, actor).or_else(|| self.aim(reason, cluster, actor)),
            _ => Some(self.claim_on_stones(reason, cluster, actor)),
        }
    }

    fn claim_on_stones(&self, reason: &Reason, cluster: &Cluster, actor: Actor) -> String {
        // Stones that are cut or joined go by the name of the group that they are part of.
        let is_link_of_stake =
            matches!(reason.kind, ClaimKind::Cuts | ClaimKind::Connects) && self.is_in_stake(cluster);
        let named = self.party_arguments(self.stake().filter(|_| is_link_of_stake).unwrap_or(cluster));
        let other = reason.other.as_ref().filter(|other| !(is_link_of_stake && self.is_in_stake(other)));
        let other = other.map(|other| self.second_party(other));
        let arguments = [
            self.actor(actor),
            basis(reason.is_proved() || reason.basis == Basis::Pattern),
            text("other", other.as_deref().unwrap_or("none")),
            flag("reply", reason.by != self.mover),
            text("tactic", reason.tactic.as_deref().unwrap_or("none")),
            text("prospect", if reason.prospect == Prospect::Safe { "safe" } else { "doubtful" }),
        ];
        self.say(&format!("claim-{}", claim_id(reason, cluster)), arguments.into_iter().chain(named))
    }

    fn claim_on_ground(&self, reason: &Reason, actor: Actor, context: Context) -> String {
        let id = if context == Context::StakeNamed { "claim-that-ground" } else { "claim-ground" };
        let arguments = [
            self.actor(actor),
            ground(reason.ground),
            text("place", self.place(&reason.area)),
            flag("closed", reason.prospect == Prospect::Safe),
            flag("reply", reason.by != self.mover),
        ];
        self.say(id, arguments)
    }

    /// What a reason's key is for.
    pub(crate) fn purpose(&self, reason: &Reason, actor: Actor) -> Option<String> {
        let (id, more) = match reason.purpose.as_ref()? {
            Purpose::Link(friend) => {
                let stones = text("it", self.cluster(reason.cluster.as_ref()?));
                ("purpose-link", vec![stones, text("other", self.second_party(friend))])
            }
            Purpose::Joint => ("purpose-joint", self.party_arguments(reason.cluster.as_ref()?).to_vec()),
            Purpose::Eyes => ("purpose-eyes", Vec::new()),
            Purpose::Exit => ("purpose-exit", Vec::new()),
        };
        let arguments = [self.actor(actor), flag("hostile", reason.kind.is_hostile())];
        Some(self.say(id, arguments.into_iter().chain(more)))
    }

    /// Why the stones that were just named are in danger.
    pub(crate) fn danger(&self, danger: &Danger, cluster: &Cluster, is_cutting: bool) -> String {
        let [noun, _] = self.grammar(cluster);
        let stones = [noun, flag("cutting", is_cutting)];
        let number = |key, count: usize| text(key, self.say("liberties", [("count", count.into())]));
        let (id, more) = match danger {
            Danger::Liberties(count) => ("plight-liberties", vec![number("own", *count)]),
            Danger::Race(own, rival, theirs) => {
                let plural = text("rivals", if rival.stones.len() > 1 { "stones" } else { "stone" });
                let count = text("theirs", self.say("number", [("count", (*theirs).into())]));
                let rivals = text("rival-stones", self.cluster(rival));
                let id = if own == theirs { "plight-level-race" } else { "plight-race" };
                (id, vec![number("own", *own), rivals, plural, count])
            }
            Danger::ShutIn => ("plight-shut-in", Vec::new()),
            Danger::Loose => ("plight-loose", Vec::new()),
        };
        self.say(id, stones.into_iter().chain(more))
    }

    /// What kind of move a reason's key is, by its rule.
    pub(crate) fn manner(&self, reason: &Reason, actor: Actor) -> Option<String> {
        let (rule, _) = reason.manner.as_ref()?;
        Some(self.rule(rule, actor))
    }

    /// What a move does on the face of it, if its name has words for that.
    fn doing(&self, named: &NamedMove) -> Option<String> {
        let stones = named.cluster.as_ref().map(|cluster| text("it", self.about(None).cluster(cluster)));
        self.find(&format!("name-{}", named.name), Some("does"), stones)
    }

    /// The same as the argument `does`.
    pub(crate) fn does(&self, named: Option<&NamedMove>) -> Argument<'static> {
        text("does", named.and_then(|named| self.doing(named)).unwrap_or_else(|| "none".to_owned()))
    }

    /// The same as a sentence.
    pub(crate) fn move_does(&self, named: Option<&NamedMove>, actor: Actor) -> Option<String> {
        let does = text("does", self.doing(named?)?);
        self.drop_pronoun_after(named);
        Some(self.say("move-does", [self.actor(actor), does]))
    }

    /// No pronoun reaches back past the stones that a move bears on.
    pub(crate) fn drop_pronoun_after(&self, named: Option<&NamedMove>) {
        if named.is_some_and(|named| named.cluster.is_some()) {
            self.drop_pronoun();
        }
    }

    /// That a move follows a rule. A rule with no sentence of its own gets a plain one.
    pub(crate) fn rule(&self, rule: &str, actor: Actor) -> String {
        let actor = || text("move", self.actor_words(actor));
        let plain = || self.say("plain-means", [actor(), text("title", self.phrases.title("rule", rule))]);
        self.phrases.find(&format!("means-{rule}"), None, [actor()]).unwrap_or_else(plain)
    }

    /// The goal that a reason's key pursues.
    fn aim(&self, reason: &Reason, cluster: &Cluster, actor: Actor) -> Option<String> {
        let (goal, _) = reason.node.as_ref()?;
        let names = [self.cluster(cluster), self.say("brief-other", [])];
        let goal = self.goal_of(goal, cluster, names, reason.key.point()?);
        Some(self.say("intent", [self.actor(actor), text("goal", goal)]))
    }

    /// A goal as a verb phrase, given the names of its two subjects, for a move at a point.
    pub(crate) fn goal_of(&self, id: &str, cluster: &Cluster, [first, second]: [String; 2], at: Point) -> String {
        let point = self.vertex("point", Move::Play(cluster.stones.first().copied().unwrap_or(at)));
        let plain = self.say("plain-goal", [text("title", id.replace('-', " ")), text("it", &first)]);
        let arguments = [
            text("it", first),
            text("other", second),
            self.whose(cluster.owner),
            point,
            text("place", self.place(&[at])),
        ];
        self.phrases.find(&format!("goal-{id}"), None, arguments).unwrap_or(plain)
    }

    /// That a move is spent on stones whose fate was settled.
    pub(crate) fn wasted_move(&self, played: Move, cluster: &Cluster, are_dead: bool, evidence: Basis) -> String {
        let id = match (cluster.owner == self.mover, are_dead) {
            (true, true) => "flaw-wasted-rescue",
            (true, false) => "flaw-wasted-defence",
            (false, true) => "flaw-wasted-capture",
            (false, false) => "flaw-wasted-attack",
        };
        self.say(
            id,
            [self.vertex("played", played), basis(evidence.is_proof())]
                .into_iter()
                .chain(self.party_arguments(cluster)),
        )
    }
}

/// Which of the `claim-` messages says what a reason does to some stones.
fn claim_id(reason: &Reason, cluster: &Cluster) -> &'static str {
    let is_flight = matches!(reason.question, Some(Question::Enclose(_)));
    match (reason.kind, reason.ending) {
        (_, Ending::Ko) => "ko",
        // No diagram goes on until these stones come off.
        (ClaimKind::Captures, _) if reason.role == Role::Means && reason.line.last() != Some(&reason.key) => "catches",
        (ClaimKind::Lives, Ending::Seki) => "seki",
        (ClaimKind::Attacks, _) if is_flight => "shuts-in",
        (ClaimKind::Defends, _) if is_flight => "gets-out",
        (ClaimKind::Kills, _) if cluster.noun == Noun::Stones && !reason.is_proved() => "traps",
        (kind, _) => kind.id(),
    }
}

/// The argument `ground`: whose an area was.
pub(crate) fn ground(ground: Ground) -> Argument<'static> {
    let id = match ground {
        Ground::Own => "own",
        Ground::Open => "open",
        Ground::Theirs => "theirs",
    };
    text("ground", id)
}
