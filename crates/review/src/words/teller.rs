//! Stones, plans and reasons in words.

use tewari_board::{Board, Color, Game, Grid, Move, Point};
use tewari_reason::{About, Basis, Diagnosis, Ending, Goal, Intent, Kind, Knowledge, Outcome, Plan, Reason};

use super::sentences::{Argument, Sentences, player, points};

/// More stones than this are a group, unless they are about to be taken.
const FEW_STONES: usize = 4;
/// Stones this near to two edges are the corner.
const CORNER_LINES: usize = 5;

/// A sentence, with those of its phrases that stand for points.
pub(crate) struct Told {
    pub text: String,
    pub parts: Vec<(String, Vec<Point>)>,
}

/// Speaks of one position.
pub(crate) struct Teller<'a> {
    pub sentences: &'a Sentences,
    pub board: &'a Board,
    pub mover: Color,
    /// The player who is reading.
    pub you: Option<Color>,
}

/// What a player who follows this plan would say.
pub fn plan_in_words(knowledge: &Knowledge, game: &Game, plan: &Plan) -> String {
    let sentences = &Sentences::new(knowledge.phrases());
    let teller = Teller { sentences, board: game.board(), mover: plan.mover, you: Some(plan.mover.opponent()) };
    sentences.say("my-plan", [teller.vertex("move", Move::Play(plan.first)), ("aim", teller.aim(plan).into())])
}

fn text(key: &'static str, text: String) -> Argument<'static> {
    (key, text.into())
}

impl Teller<'_> {
    fn say<const N: usize>(&self, id: &str, arguments: [Argument; N]) -> String {
        self.sentences.say(id, arguments)
    }

    pub fn vertex(&self, key: &'static str, mv: Move) -> Argument<'static> {
        text(key, self.board.topology().move_name(mv).to_owned())
    }

    fn grid(&self) -> Grid {
        self.board.topology().grid().expect("only boards with a grid have plans")
    }

    pub fn whose(&self, color: Color) -> Argument<'static> {
        text(
            "whose",
            self.say("whose", [("owner", if self.you == Some(color) { "you" } else { color.letter() }.into())]),
        )
    }

    fn is_corner(&self, stones: &[Point]) -> bool {
        let (grid, is_near) =
            (self.grid(), |at: usize, size: usize| at.min(size - 1 - at) < CORNER_LINES && size > 2 * CORNER_LINES);
        stones.len() > FEW_STONES
            && stones.iter().map(|&s| grid.xy(s)).all(|(x, y)| is_near(x, grid.width()) && is_near(y, grid.height()))
    }

    /// Stones by the first of them. They are counted if they are few, or if `is_counted`.
    pub fn stones(&self, stones: &[Point], is_counted: bool) -> String {
        self.stones_of(self.whose(self.board.stone(stones[0]).unwrap_or(self.mover)), stones, is_counted)
    }

    /// Stones that are named after others, whose owner need not be said twice.
    fn second(&self, stones: &[Point], first: Point) -> String {
        match self.board.stone(stones[0]).unwrap_or(self.mover) == self.board.stone(first).unwrap_or(self.mover) {
            true => self.stones_of(text("whose", self.say("whose", [("owner", "same".into())])), stones, false),
            false => self.stones(stones, false),
        }
    }

    fn stones_of(&self, whose: Argument, stones: &[Point], is_counted: bool) -> String {
        let steps = self.board.topology().distances([stones[0]]);
        let is_compact = stones.iter().all(|stone| steps[stone.index()] <= stones.len());
        let id = match stones.len() {
            count if is_counted || count <= FEW_STONES && is_compact => "stones",
            ..=FEW_STONES => "stones-around",
            _ if self.is_corner(stones) => "corner-group",
            _ => "group",
        };
        self.say(id, [whose, ("count", stones.len().into()), self.vertex("point", Move::Play(stones[0]))])
    }

    /// A stone, and the rest of its string.
    fn string(&self, stone: Point) -> Vec<Point> {
        [stone].into_iter().chain(self.board.chain(stone).filter(|&other| other != stone)).collect()
    }

    /// The ninth of the board that points are in.
    fn place(&self, points: &[Point]) -> String {
        let grid = self.grid();
        let third = |size: usize, along: fn((usize, usize)) -> usize| {
            let mean =
                points.iter().map(|&point| along(grid.xy(point)) as f32 + 0.5).sum::<f32>() / points.len() as f32;
            [0.3, 0.7].into_iter().filter(|share| mean > share * size as f32).count()
        };
        self.say("place", [("ninth", (3 * third(grid.height(), |xy| xy.1) + third(grid.width(), |xy| xy.0)).into())])
    }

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
        plan.levels.iter().fold(goal, |outline, level| format!("{outline} → {}", self.title("rule", &level.rule)))
    }

    /// The means of a plan. A tactic that the reader saw says more than a rule that names only the first move.
    fn how(&self, plan: &Plan, tactic: Option<&str>) -> String {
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
        let basis = match &reason.basis {
            Basis::Read(proof) if proof.ending == Ending::Ko => "ko",
            Basis::Read(proof) if proof.ending == Ending::Seki => "seki",
            Basis::Read(_) => "read",
            Basis::Estimate | Basis::Pattern => "estimate",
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

    fn wasted(&self, reason: &Reason) -> Told {
        let (is_ours, is_dead) = (reason.owner == self.mover, reason.is_about_dead_stones);
        let id = [["wasted-attack", "wasted-capture"], ["wasted-defence", "wasted-rescue"]][usize::from(is_ours)]
            [usize::from(is_dead)];
        let basis = ("basis", if reason.is_read() { "read" } else { "estimate" }.into());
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
    pub fn intent(&self, name: Option<&str>, Intent { plan, outcome, breaker }: &Intent) -> String {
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
            (_, Outcome::Fails) => self.say("intent-fails", [name, goal]),
            (_, Outcome::Works) => self.say("intent-works", [name, goal]),
            (_, Outcome::Unknown) => self.say("intent", [name, goal]),
        }
    }

    /// What is wrong with a move and what was better, in sentences.
    pub fn diagnosis(&self, diagnosis: &Diagnosis, name: Option<&str>, [played, best]: [Move; 2]) -> Vec<String> {
        let mut said = Vec::new();
        match (diagnosis.wasted(), &diagnosis.intent) {
            (Some(wasted), _) => said.push(self.reason(wasted).text),
            (_, Some(intent)) => said.push(self.intent(name, intent)),
            _ => {}
        }
        let steps = self.board.topology().distances(played.point());
        let is_far =
            |reason: &&Reason| !reason.stones.is_empty() && reason.stones.iter().all(|stone| steps[stone.index()] > 4);
        let urgent = diagnosis.missed().filter(is_far).filter(|_| diagnosis.wasted().is_none() && played != Move::Pass);
        said.extend(urgent.map(|reason| self.say("urgent", [text("it", self.subject(reason))])));
        said.extend(diagnosis.gives_up.then(|| self.say("give-up", [])));

        let mut missed = Vec::from_iter(diagnosis.reasons.iter().filter(|reason| reason.kind != Kind::Wasted));
        // The area around stones that were named already is the same story again.
        let named = diagnosis.missed().map_or(&[][..], |reason| &reason.stones);
        let from_named = self.board.topology().distances(named.iter().copied());
        missed.retain(|reason| reason.area.iter().all(|point| from_named[point.index()] > 1));
        missed.sort_by_key(|reason| reason.about == About::Better);
        for (index, reason) in missed.iter().enumerate() {
            said.push(
                match index > 0
                    && missed[index - 1].plan.first == reason.plan.first
                    && missed[index - 1].about == reason.about
                {
                    true => self.say("reason-too", [text("claim", self.claim(reason))]),
                    false => self.reason(reason).text,
                },
            );
            let cut_off = (!reason.cut_off.is_empty()).then(|| text("group", self.stones(&reason.cut_off, false)));
            said.extend(cut_off.map(|group| self.say("cut-off", [group, ("count", reason.stones.len().into())])));
        }
        if diagnosis.reasons.is_empty() {
            said.push(self.say("no-reason", []));
        } else if missed.iter().all(|reason| reason.about == About::Played) {
            let aim = diagnosis.remedy.as_ref().map(|plan| text("aim", self.aim(plan)));
            let id = if aim.is_some() { "remedy" } else { "bare-remedy" };
            said.push(self.sentences.say(id, aim.into_iter().chain([self.vertex("best", best)])));
        }
        said
    }
}
