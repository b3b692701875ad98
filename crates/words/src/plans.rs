//! Goals and plans in words.

use tewari_board::{Board, Game, Move, Point};
use tewari_reason::{Goal, Intent, Kind, Knowledge, Noun, Outcome, Party, Plan};

use crate::claims::Actor;
use crate::phrasebook::{basis, player, text};
use crate::{Phrasebook, Prose, Teller};

/// What a player who follows this plan would say.
pub fn plan_in_words(knowledge: &Knowledge, game: &Game, plan: &Plan) -> String {
    let phrases = &Phrasebook::new(knowledge);
    let teller = Teller::new(phrases, game.topology(), plan.mover).to(Some(plan.mover.opponent()));
    let goal = text("goal", teller.goal(game.board(), plan.root(), plan.first));
    let aim = teller.say("my-plan", [teller.vertex("move", Move::Play(plan.first)), goal]);
    let means = (!plan.leaf().is_vague).then(|| teller.rule(&plan.leaf().rule, Actor::It));
    teller.prose([aim].into_iter().chain(means)).text
}

impl Teller<'_> {
    /// One of a goal's subjects, by its stone that is nearest to a move.
    fn subject(&self, board: &Board, goal: &Goal, index: usize, at: Point) -> Party {
        let steps = self.topology.distances([at]);
        let mut stones = goal.subjects.get(index).cloned().unwrap_or_else(|| vec![at]);
        stones.sort_by_key(|stone| (board.is_empty(*stone), steps[stone.index()]));
        let party = Party::named(board, board.stone(stones[0]).unwrap_or(self.mover), stones);
        let is_counted = matches!(goal.kind, Kind::Captures | Kind::Saves) && party.noun != Noun::Corner;
        if is_counted { Party { noun: Noun::Stones, ..party } } else { party }
    }

    /// A goal as a verb phrase, for a move at a point.
    pub(crate) fn goal(&self, board: &Board, goal: &Goal, at: Point) -> String {
        let [it, other] = [0, 1].map(|index| self.subject(board, goal, index, at));
        let second = if other.owner == it.owner { self.second_party(&other) } else { self.party(&other) };
        self.goal_of(&goal.id, &it, [self.party(&it), second], at)
    }

    /// The same for a reader.
    pub fn goal_in_words(&self, board: &Board, goal: &Goal, at: Point) -> String {
        Prose::of([self.goal(board, goal, at)]).text
    }

    pub(crate) fn goal_of(&self, id: &str, party: &Party, [it, other]: [String; 2], at: Point) -> String {
        let point = self.vertex("point", Move::Play(party.stones.first().copied().unwrap_or(at)));
        let plain = self.say("plain-goal", [text("title", id.replace('-', " ")), text("it", &it)]);
        let arguments =
            [text("it", it), text("other", other), self.whose(party.owner), point, text("place", self.place(&[at]))];
        self.phrases.find(&format!("goal-{id}"), None, arguments).unwrap_or(plain)
    }

    /// A plan at a glance: its goal, and its rules from the top down.
    pub fn outline(&self, board: &Board, plan: &Plan) -> String {
        let it = self.subject(board, plan.root(), 0, plan.first);
        let brief = self
            .say(if it.noun == Noun::Corner { "brief-corner" } else { "brief" }, [("count", it.stones.len().into())]);
        let goal = self.goal_of(&plan.root().id, &it, [brief, self.say("brief-other", [])], plan.first);
        let titles = plan.levels.iter().map(|level| self.phrases.title("rule", &level.rule));
        let longer =
            |outline: String, title: String| self.say("outline", [text("outline", outline), text("title", title)]);
        Prose::of([titles.fold(goal, longer)]).text
    }

    /// What a move tries, if the reader doubts that it succeeds.
    pub(crate) fn doubt(&self, board: &Board, Intent { plan, outcome, is_proved, breaker }: &Intent) -> Option<String> {
        let (id, more) = match (breaker, outcome) {
            (Some(stone), _) => ("intent-broken", text("breaker", self.party(&Party::chain(board, *stone)))),
            (_, Outcome::Forcing(answer)) => ("intent-forcing", self.vertex("answer", *answer)),
            (_, Outcome::Fails) => ("intent-fails", basis(*is_proved)),
            (_, Outcome::Works | Outcome::Unknown) => return None,
        };
        let goal = text("goal", self.goal(board, plan.root(), plan.first));
        Some(self.say(id, [text("actor", self.actor(Actor::It)), goal, player(self.mover.opponent()), more]))
    }
}
