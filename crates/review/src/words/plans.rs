//! Goals and plans in words.

use tewari_board::{Game, Move, Point};
use tewari_reason::{Goal, Kind, Knowledge, Plan};

use super::Sentences;
use super::teller::{Teller, text};

/// What a player who follows this plan would say.
pub fn plan_in_words(knowledge: &Knowledge, game: &Game, plan: &Plan) -> String {
    let sentences = &Sentences::new(knowledge.phrases());
    let teller = Teller { sentences, board: game.board(), mover: plan.mover, you: Some(plan.mover.opponent()) };
    sentences.say("my-plan", [teller.vertex("move", Move::Play(plan.first)), ("aim", teller.aim(plan).into())])
}

impl Teller<'_> {
    /// A goal as a verb phrase, for a move at a point.
    pub fn goal(&self, goal: &Goal, at: Point) -> String {
        let steps = self.board.topology().distances([at]);
        let subject = |index: usize| {
            let mut stones = goal.subjects.get(index).cloned().unwrap_or_else(|| vec![at]);
            stones.sort_by_key(|stone| (self.board.is_empty(*stone), steps[stone.index()]));
            stones
        };
        let (it, is_counted) = (subject(0), matches!(goal.kind, Kind::Captures | Kind::Saves));
        self.goal_of(
            goal,
            self.stones(&it, is_counted && !self.is_corner(&it)),
            self.second(&subject(1), it[0]),
            [it[0], at],
        )
    }

    fn goal_of(&self, goal: &Goal, it: String, other: String, [stone, at]: [Point; 2]) -> String {
        let (whose, point) =
            (self.whose(self.board.stone(stone).unwrap_or(self.mover)), self.vertex("point", Move::Play(stone)));
        let arguments = [text("it", it.clone()), text("other", other), whose, point, text("place", self.place(&[at]))];
        let phrase = self.sentences.find(&format!("goal-{}", goal.id), None, arguments);
        phrase.unwrap_or_else(|| format!("{} {it}", goal.id.replace('-', " ")))
    }

    /// What a rule, or a kind of move, is called.
    pub fn title(&self, family: &str, id: &str) -> String {
        let title = self.sentences.find(&format!("{family}-{id}"), (family == "rule").then_some("title"), []);
        title.unwrap_or_else(|| id.replace('-', " "))
    }

    /// A plan at a glance: its goal, and its rules from the top down.
    pub fn outline(&self, plan: &Plan) -> String {
        let brief = |index: usize| {
            let stones = plan.root().subjects.get(index).map_or(&[][..], Vec::as_slice);
            self.say(if self.is_corner(stones) { "brief-corner" } else { "brief" }, [("count", stones.len().into())])
        };
        let stone = plan.root().subjects.iter().flatten().next().copied().unwrap_or(plan.first);
        let goal = self.goal_of(plan.root(), brief(0), self.say("brief-other", []), [stone, plan.first]);
        let titles = plan.levels.iter().map(|level| self.title("rule", &level.rule));
        titles.fold(
            goal,
            |outline, title| if outline.ends_with(&title) { outline } else { format!("{outline} → {title}") },
        )
    }

    /// The means of a plan. A tactic that the reader saw says more than a rule that names only the first move.
    pub(super) fn how(&self, plan: &Plan, tactic: Option<&str>) -> String {
        let phrase = |rule: &str| self.sentences.find(&format!("rule-{rule}"), None, []);
        let phrase_or_title =
            |rule: &str| phrase(rule).unwrap_or_else(|| self.say("by-rule", [text("title", self.title("rule", rule))]));
        let seen =
            tactic.filter(|&tactic| plan.tactic.as_deref() != Some(tactic) && plan.leaf().goal.kind.is_hostile());
        let last = seen.and_then(phrase).unwrap_or_else(|| phrase_or_title(&plan.leaf().rule));
        match &plan.levels[..] {
            [first, _, ..] => self.say("means", [text("first", phrase_or_title(&first.rule)), text("last", last)]),
            _ => last,
        }
    }

    /// A plan as a verb phrase.
    pub fn aim(&self, plan: &Plan) -> String {
        self.say("aim", [text("goal", self.goal(plan.root(), plan.first)), text("how", self.how(plan, None))])
    }
}
