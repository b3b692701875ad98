//! Reading a goal after both moves. It is a reason only if the answers differ.

use tewari_board::{Board, Color, Move, Point};
use tewari_tactics::{Answer, Evidence, Grade, Question, tactics};

use super::case::Case;
use super::reader::Effort;
use super::stakes::{SETTLED, STRING_GAIN, Seen, Stake};
use super::trial::Trial;
use super::{About, Basis, Ending, Proof, Reason};

use crate::{Kind, Plan};

pub(super) enum Verdict {
    Shown(Box<Reason>),
    /// The stones' fate is the same after both moves, whatever the engine thinks.
    Refuted,
    Open,
}

/// What a question claims when the attacker succeeds, and when the owner does.
fn kinds(question: &Question) -> [Kind; 2] {
    match question {
        Question::Capture(stones) if stones.len() > 1 => [Kind::DoubleThreat, Kind::Saves],
        Question::Capture(_) => [Kind::Captures, Kind::Saves],
        Question::Race { .. } => [Kind::WinsRace, Kind::Defends],
        Question::Enclose(_) => [Kind::Attacks, Kind::Defends],
        Question::Connect(_) => [Kind::Cuts, Kind::Connects],
        Question::Kill(_) | Question::TwoEyes(_) => [Kind::Kills, Kind::Lives],
    }
}

/// The stones that a line takes off the board; `None` if it is illegal.
fn taken(board: &Board, mover: Color, line: &[Move]) -> Option<Vec<Point>> {
    let (mut board, mut taken) = (board.clone(), Vec::new());
    for (&mv, color) in line.iter().zip([mover, mover.opponent()].into_iter().cycle()) {
        mv.point().map_or(Ok(()), |point| board.check(color, point)).ok()?;
        board.play(color, mv);
        taken.extend(mv.point().map_or(&[][..], |_| board.last_removed()));
    }
    Some(taken)
}

impl Case<'_> {
    /// A verdict for each stake.
    pub fn read_stakes(&self, stakes: &[Stake]) -> Vec<Verdict> {
        let mut verdicts = Vec::from_iter(stakes.iter().map(|_| Verdict::Open));
        for effort in [Effort::Brief, Effort::Study] {
            let open = verdicts.iter_mut().zip(stakes).filter(|(verdict, stake)| {
                matches!(verdict, Verdict::Open) && (effort == Effort::Brief || stake.seen == Seen::Twice)
            });
            open.for_each(|(verdict, stake)| *verdict = self.read_stake(stake, effort));
        }
        verdicts
    }

    fn read_stake(&self, stake: &Stake, effort: Effort) -> Verdict {
        for question in self.questions(stake) {
            match self.compare(&question, stake, effort) {
                Verdict::Refuted if !self.is_whole(&question, stake) => {}
                Verdict::Open => {}
                verdict => return verdict,
            }
        }
        Verdict::Open
    }

    /// Whether a question is about most of a stake.
    fn is_whole(&self, question: &Question, stake: &Stake) -> bool {
        matches!(question, Question::Kill(_)) || 2 * self.board().chain_size(question.stones()[0]) > stake.stones.len()
    }

    /// The first of a move's own goals that it reaches, and that a pass would not.
    pub fn own_claim(&self, plans: &[&Plan]) -> Option<Reason> {
        let mut asked = Vec::new();
        plans.iter().find_map(|plan| {
            let question = self.question(plan.root()).filter(|question| !asked.contains(question))?;
            asked.push(question.clone());
            let stones = plan.root().subjects[0].clone();
            let points = (2.0 * stones.len() as f32).max(self.gain.sum(&stones));
            let stake = Stake { owner: question.owner(self.board()), stones, points, seen: Seen::Twice };
            if let Verdict::Shown(reason) = self.compare(&question, &stake, Effort::Study) {
                Some(*reason)
            } else {
                None
            }
        })
    }

    fn compare(&self, question: &Question, stake: &Stake, effort: Effort) -> Verdict {
        let (attacker, opponent, is_ours) = (stake.owner.opponent(), self.mover.opponent(), stake.owner == self.mover);
        let (attacked, spared) = self.attacked_and_spared(stake.owner);
        let (stone, [hostile, friendly]) = (question.stones()[0], kinds(question));
        if spared.game.board().is_empty(stone) {
            return Verdict::Open;
        }
        // If the move has taken the stones, the question is whether they could have been kept.
        let is_taken = attacked.game.board().is_empty(stone) && hostile == Kind::Captures;
        let attack = match self.reader.read(attacked.game.board(), opponent, question, effort) {
            Some(answer) if answer.grade_for(attacker) > Grade::Loses => Some(answer),
            Some(answer) if hostile == Kind::Kills && !answer.gets_out => return Verdict::Refuted,
            None if is_taken => None,
            _ => return Verdict::Open,
        };
        let Some(defence) = self.reader.read(spared.game.board(), opponent, question, effort) else {
            return Verdict::Open;
        };
        let attack_grade = attack.as_ref().map_or(Grade::Wins, |answer| answer.grade_for(attacker));
        if defence.grade_for(attacker) >= attack_grade || attack_grade.is_ko() && defence.grade.is_ko() {
            let is_lost = hostile == Kind::Captures && defence.grade_for(attacker) == Grade::Wins;
            // To take stones off can be worth points even if they were caught already.
            let thinks_safe = spared.view.hold(stake.owner, stone) > SETTLED;
            return if is_lost && thinks_safe && !is_taken { Verdict::Refuted } else { Verdict::Open };
        }
        let claim = |about: About, kind: Kind, answer: Option<&Answer>| {
            self.claim(about, kind, question, stake, answer, answer.unwrap_or(&defence))
        };
        let reason = match is_ours {
            true if self.worse.mv == Move::Pass && self.better.mv != Move::Pass => {
                claim(About::Better, friendly, Some(&defence))
            }
            true => claim(About::Played, hostile, attack.as_ref())
                .or_else(|| claim(About::Better, friendly, Some(&defence))),
            false => claim(About::Better, hostile, attack.as_ref()),
        };
        reason.map_or(Verdict::Open, |reason| Verdict::Shown(Box::new(reason)))
    }

    /// What an answer about one of the two moves rests on. There is none if that move has taken the stones.
    fn evidence(&self, about: About, question: &Question, answer: Option<&Answer>) -> Evidence {
        let branch = if about == About::Played { self.worse } else { self.better };
        answer.map_or(Evidence::Proved, |answer| self.reader.prove(branch.game.board(), answer.mover, question))
    }

    /// Joins an answer to the node of a plan that begins with the same move. With no such plan there is no reason.
    fn claim(
        &self,
        about: About,
        kind: Kind,
        question: &Question,
        stake: &Stake,
        answer: Option<&Answer>,
        bounds: &Answer,
    ) -> Option<Reason> {
        let (board, named) = (self.board(), question.stones());
        let (first, plans, key) = match about {
            About::Played => (self.worse.mv, &self.replies, answer?.key().point()?),
            About::Better => (self.better.mv, &self.remedies, self.better.mv.point()?),
        };
        let nodes = plans.iter().filter(|plan| plan.first == key && !plan.is_futile).flat_map(Plan::nodes);
        let nodes =
            nodes.filter(|node| node.root().kind.is_hostile() == kind.is_hostile() && node.root().touches(named));
        let fit = |node: &Plan| {
            let fitted = node.lines[0].len().min(9) as f32 / 2.0;
            10.0 * f32::from(node.root().kind == kind) + fitted + self.reasoner.knowledge.merit(node)
        };
        let mut nodes = Vec::from_iter(nodes);
        nodes.sort_by(|a, b| fit(a).total_cmp(&fit(b)));
        let (start, lead_in) =
            if about == About::Played { (self.worse.game.board(), vec![first]) } else { (board, Vec::new()) };
        let mut whole = answer.map(|answer| answer.clone().after(first));
        let plan = nodes.into_iter().rev().find(|node| {
            let Some(whole) = whole.as_mut().filter(|answer| !answer.grade.is_ko()) else { return true };
            let trial = self.try_sequence(start, node, question);
            if let Trial::Confirmed(line) = &trial {
                whole.line = [&lead_in[..], line].concat();
            }
            !matches!(trial, Trial::Refuted)
        })?;

        let line = whole.as_ref().map_or(vec![first], |answer| answer.line.clone());
        let ending = match answer {
            Some(answer) if answer.grade.is_ko() => Ending::Ko,
            Some(answer) if answer.is_seki && !kind.is_hostile() => Ending::Seki,
            _ => Ending::Unconditional,
        };
        let taken = taken(board, self.mover, &line)?;
        let with_it = |stone: &Point| match kind {
            Kind::Captures if ending == Ending::Unconditional => taken.contains(stone),
            Kind::Kills | Kind::Lives => bounds.contest.stones().contains(stone),
            Kind::WinsRace | Kind::Cuts | Kind::Connects => true,
            _ => named.iter().any(|&named| board.head(named) == board.head(*stone)),
        };
        let stands = |stone: &Point| {
            [self.worse, self.better].iter().all(|branch| {
                branch.game.board().stone(*stone) == Some(stake.owner)
                    || branch.mv == first && kind.is_hostile()
                    || board.is_empty(*stone)
            })
        };
        let rest = stake.stones.iter().filter(|stone| !named.contains(stone));
        let stones: Vec<Point> = named.iter().chain(rest).copied().filter(with_it).filter(stands).collect();
        // A connection can be at stake at one end only, and then it must be most of the stones.
        let at_stake = stones.iter().filter(|stone| stake.stones.contains(stone)).count();
        let is_beside_the_point =
            at_stake < stones.len() && self.worse.mv != Move::Pass && self.gain.mean(&stones) <= STRING_GAIN;
        if is_beside_the_point || !stones.starts_with(named) || kind == Kind::Saves && taken.contains(&named[0]) {
            return None;
        }
        let seen = whole.and_then(|answer| tactics(board, &answer).first().map(|tactic| tactic.id().into()));
        let tactic = plan.tactic.clone().filter(|_| plan.lines[0].len() > 3).or(seen);
        // The stones that go with these in the engine's view are part of the reason only if these are most of it.
        let share = (2.0 * stones.len() as f32 / stake.stones.len() as f32).clamp(0.5, 1.0);
        let answer = Answer { evidence: self.evidence(about, question, answer), ..bounds.clone() };
        let basis = Basis::Read(Box::new(Proof { question: question.clone(), ending, answer }));
        Some(Reason { tactic, basis, line, ..self.reason(about, kind, plan, stones, share * stake.points) })
    }
}
