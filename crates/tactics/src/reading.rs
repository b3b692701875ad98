//! One question, read within ever wider bounds and then proved.

use tewari_board::{Board, Color, Point};

use crate::certify::{Certifier, Progress, Win};
use crate::lines::line;
use crate::quick::{Glimpse, Prey, glimpse};
use crate::{
    ANY_THREATS, Answer, Arena, Budget, Care, Claim, ClaimId, Contest, Evidence, Flaw, Goal, Grade, Hints, Instinct,
    Question, Setting, Solver, Statement, check, solver,
};

/// A result is unconditional if it stands when the loser has this many more ko threats.
const KO_THREATS: i8 = 3;

/// What the quick reader gets before a reading.
const SCREEN_NODES: u64 = 1_000;

/// The nodes for the first turn at reading, and at proving. Each turn has twice as many.
const FIRST_TURN: u64 = 500;

/// How many of the loser's first replies get a line.
const LINES: usize = 5;

/// One position's answer.
struct Case {
    answer: Answer,
    /// That the mover gets this much, and for a ko that they get no more; each with how far its proof has come.
    wins: Vec<(Win, Progress)>,
}

/// One contest, and its answer once there is one.
struct Attempt {
    contest: Contest,
    solver: Box<dyn Solver>,
    result: Option<Case>,
    /// The answers about other positions.
    others: Vec<Case>,
    certifier: Option<Certifier>,
}

/// A question being read. It can be put aside and taken up again.
pub struct Reading {
    board: Board,
    mover: Color,
    care: Care,
    setting: Setting,
    /// The chain that is hunted, if the quick reader can help with it.
    prey: Option<Prey>,
    underdog: Option<Color>,
    /// The contests still to come, the next one last.
    wider: Vec<Contest>,
    current: Option<Attempt>,
    best: Option<Attempt>,
    answered: usize,
}

/// Reads a question within the widest bounds that the budget allows; `None` if not even the narrowest.
pub fn read(board: &Board, mover: Color, question: &Question, budget: &mut Budget) -> Option<Answer> {
    let mut reading = Reading::new(board, mover, question);
    reading.advance(budget);
    reading.answer().cloned()
}

impl Reading {
    /// Nothing is read yet, and nothing will be assumed.
    pub fn new(board: &Board, mover: Color, question: &Question) -> Reading {
        Reading::in_setting(board, mover, question, Setting::Game)
    }

    /// The same for a position that may be a problem.
    pub fn in_setting(board: &Board, mover: Color, question: &Question, setting: Setting) -> Reading {
        let wider = question.contests(board, setting).into_iter().rev().collect();
        Reading {
            board: board.clone(),
            mover,
            care: Care::Prove,
            setting,
            prey: Prey::of(question),
            underdog: question.underdog(board),
            wider,
            current: None,
            best: None,
            answered: 0,
        }
    }

    /// A reading that is many times quicker, and whose answers are only estimates.
    pub fn skimming(board: &Board, mover: Color, question: &Question) -> Reading {
        Reading { care: Care::Skim, ..Reading::new(board, mover, question) }
    }

    /// The same, but without the widest bounds for a chain that the quick reader cannot catch. Those cost most, and
    /// would nearly always show only that it is safe.
    pub fn screened(mut self) -> Reading {
        let glimpse =
            self.prey.and_then(|prey| glimpse(&self.board, self.mover, prey.0, &mut Budget::nodes(SCREEN_NODES)));
        let safe_grade = if Some(self.mover) == self.underdog { Grade::Loses } else { Grade::Wins };
        let is_safe = |glimpse: Glimpse| glimpse.grade == safe_grade;
        if self.wider.len() > 1 && glimpse.is_some_and(is_safe) {
            self.wider.remove(0);
        }
        self
    }

    /// The same for a group that has to live where it is, or join other stones. Running away does not count.
    pub fn shut_in(mut self) -> Reading {
        for Contest { defender, arena, .. } in &mut self.wider {
            let Some(Arena { points, anchors }) = arena else { continue };
            let is_friend = |next: &Point| self.board.stone(*next) == Some(*defender) && !points.contains(next);
            anchors[*defender].retain(|&point| self.board.neighbours(point).iter().any(is_friend));
        }
        self
    }

    /// The answer within the widest bounds so far.
    pub fn answer(&self) -> Option<&Answer> {
        self.best.as_ref()?.result.as_ref().map(|case| &case.answer)
    }

    /// Whether more reading can change nothing.
    pub fn is_finished(&self) -> bool {
        self.current.is_none() && self.wider.is_empty()
    }

    /// Whether the answer is from wider bounds than the first.
    pub fn is_widened(&self) -> bool {
        self.answered > 1
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let bytes = |attempt: &Attempt| attempt.solver.bytes() + attempt.certifier.as_ref().map_or(0, Certifier::bytes);
        self.current.iter().chain(&self.best).map(bytes).sum()
    }

    /// Reads on until it is finished or the budget is spent.
    pub fn advance(&mut self, budget: &mut Budget) {
        let prey = self.prey;
        let hints = budget.hints.or(prey.as_ref().map(|prey| prey as &dyn Hints));
        let mut hinted = Budget { hints, ..*budget };
        self.widen(&mut hinted);
        budget.nodes = hinted.nodes;
    }

    /// Reads and proves by turns, since a proof makes wider bounds needless.
    pub fn settle(&mut self, budget: &mut Budget) {
        let mut nodes = FIRST_TURN;
        while !budget.is_spent() && (!self.is_finished() || self.may_be_proved()) {
            budget.at_most(nodes, |budget| self.advance(budget));
            budget.at_most(nodes, |budget| self.prove(budget));
            nodes = nodes.saturating_mul(2);
        }
    }

    fn widen(&mut self, budget: &mut Budget) {
        while let Some(mut attempt) = self.current.take().or_else(|| self.next_attempt()) {
            attempt.result = attempt.read(&self.board, self.mover, self.care, budget);
            let Some(Case { answer, wins }) = &attempt.result else {
                // With budget left, it was the table that ran out, and wider bounds would only need more.
                self.current = budget.is_spent().then_some(attempt);
                self.wider.retain(|_| self.current.is_some());
                return;
            };
            if self.underdog.is_some_and(|color| answer.grade_for(color) == Grade::Wins) {
                self.wider.clear();
            }
            let (contest, defends) = (&attempt.contest, answer.grade_for(attempt.contest.defender) == Grade::Wins);
            match (&contest.goal, self.best.as_mut().and_then(|best| best.result.as_mut())) {
                // A proof of life may stall where two eyes could be had, and then those are the better answer.
                (Goal::Kill { stones, seki_lives: true }, _)
                    if defends && attempt.solver.claim(wins[0].0.claim).stalls =>
                {
                    let goal = Goal::Kill { stones: stones.clone(), seki_lives: false };
                    self.wider = vec![Contest { goal, ..contest.clone() }];
                }
                // They cannot, so stones reach the rim only if the attacker throws the seki away.
                (_, Some(Case { answer: life, .. })) if life.contest.holder() != contest.holder() && !defends => {
                    (life.is_seki, life.gets_out) = (true, false);
                    continue;
                }
                _ => {}
            }
            self.best = Some(attempt);
            self.answered += 1;
        }
    }

    fn next_attempt(&mut self) -> Option<Attempt> {
        let contest = self.wider.pop()?;
        Some(Attempt {
            solver: solver(&self.board, &contest, Instinct::learned(), self.care)?,
            contest,
            result: None,
            others: Vec::new(),
            certifier: None,
        })
    }

    /// Reads another position within the bounds of the answer, with what is known already.
    pub fn also(&mut self, board: &Board, mover: Color, budget: &mut Budget) -> Option<Answer> {
        let attempt = self.best.as_mut()?;
        let case = attempt.read(board, mover, self.care, budget)?;
        let answer = case.answer.clone();
        attempt.others.push(case);
        Some(answer)
    }

    /// Tries to prove the answer on the whole board, and goes on where it stopped. Returns whether it has.
    pub fn prove(&mut self, budget: &mut Budget) -> bool {
        let board = self.board.clone();
        let is_proved = self.prove_also(&board, self.mover, budget).is_proof();
        // No wider bounds can change it, though two eyes may yet be found for a group that lives.
        let holder = self.answer().map(|answer| answer.contest.holder());
        if is_proved {
            self.wider.retain(|contest| Some(contest.holder()) != holder);
            self.current.take_if(|attempt| Some(attempt.contest.holder()) == holder);
        }
        is_proved
    }

    /// The same for a position that it has answered [`also`](Reading::also).
    pub fn prove_also(&mut self, board: &Board, mover: Color, budget: &mut Budget) -> Evidence {
        let Some(Attempt { contest, solver, result, others, certifier }) = &mut self.best else {
            return Evidence::Bounded;
        };
        let is_asked = |case: &&mut Case| case.answer.mover == mover && case.wins[0].0.board.hash() == board.hash();
        let Some(case) = result.iter_mut().chain(others).find(is_asked) else { return Evidence::Bounded };
        for (win, progress) in &mut case.wins {
            if *progress == Progress::Open {
                let certifier = certifier.get_or_insert_with(|| Certifier::new(&self.board, self.setting, contest));
                *progress = certifier.prove(contest, &**solver, win, budget);
            }
            if !matches!(progress, Progress::Proved(_)) {
                break;
            }
        }
        case.answer.evidence = evidence_of(&case.wins);
        case.answer.zone = zone_of(&case.wins);
        case.answer.evidence
    }

    /// Whether more work might still turn the answer into a proof.
    pub fn may_be_proved(&self) -> bool {
        let wins = self.best.iter().flat_map(|best| &best.result).flat_map(|case| &case.wins);
        let progress = Vec::from_iter(wins.map(|&(_, progress)| progress));
        progress.contains(&Progress::Open) && !progress.contains(&Progress::Failed)
    }

    /// Runs the checker over all that it has proved, and returns how many claims that has.
    pub fn check(&self) -> Result<usize, Flaw> {
        let Some(Attempt { contest, solver, result, others, certifier }) = &self.best else { return Ok(0) };
        let Contest { defender, goal, .. } = contest;
        let statement = Statement { start: &self.board, setting: Setting::Game, defender: *defender, goal };
        let wins = result.iter().chain(others).flat_map(|case| &case.wins).map(|(win, _)| win);
        let unbounded = wins.filter(|win| self.care == Care::Prove && win.needs_no_bounds(contest));
        let own = unbounded.map(|win| check(&statement, &win.board, win.mover, &**solver, win.claim));
        own.chain(certifier.iter().map(|certifier| certifier.check(contest))).sum()
    }
}

fn zone_of(wins: &[(Win, Progress)]) -> Vec<Point> {
    let mut zone = Vec::from_iter(wins.iter().flat_map(|(win, _)| &win.zone).copied());
    zone.sort();
    zone.dedup();
    zone
}

/// That of the weakest.
fn evidence_of(wins: &[(Win, Progress)]) -> Evidence {
    let evidence = |(_, progress): &(Win, Progress)| match *progress {
        Progress::Proved(evidence) => evidence,
        Progress::Open | Progress::Failed => Evidence::Bounded,
    };
    wins.iter().map(evidence).min().unwrap_or(Evidence::Bounded)
}

impl Attempt {
    fn read(&mut self, board: &Board, mover: Color, care: Care, budget: &mut Budget) -> Option<Case> {
        let Attempt { contest, solver, .. } = self;
        let even = solver.solve(board, mover, 0, budget)?;
        let claim = solver.claim(even);
        let is_movers = claim.winner == mover;
        let losers_threats = if is_movers { -KO_THREATS } else { KO_THREATS };
        let uneven = match claim.threats {
            ANY_THREATS => even,
            _ => solver.solve(board, mover, losers_threats, budget)?,
        };
        let (grade, claims) = match (is_movers, solver.claim(uneven).winner == mover) {
            (true, true) => (Grade::Wins, vec![(uneven, losers_threats)]),
            (true, false) => (Grade::BetterKo, vec![(even, 0), (uneven, losers_threats)]),
            (false, true) => (Grade::WorseKo, vec![(uneven, losers_threats), (even, 0)]),
            (false, false) => (Grade::Loses, vec![(uneven, losers_threats)]),
        };
        let win = |&(claim, threats): &(ClaimId, i8)| {
            let Claim { winner, zone, .. } = solver.claim(claim);
            let zone = zone.into_iter().map(|(point, _)| point).collect();
            let win = Win { board: board.clone(), mover, winner, threats, claim, zone };
            let is_proof = care == Care::Prove && win.needs_no_bounds(contest);
            (win, if is_proof { Progress::Proved(Evidence::Proved) } else { Progress::Open })
        };
        let wins = Vec::from_iter(claims.iter().map(win));
        let main = solver.claim(claims[0].0);
        let is_life = matches!(contest.goal, Goal::Kill { .. }) && main.winner == contest.defender && !grade.is_ko();
        let mut lines = (0..LINES).map_while(|rank| line(&**solver, board, contest, claims[0].0, rank));
        let answer = Answer {
            contest: contest.clone(),
            evidence: evidence_of(&wins),
            mover,
            grade,
            is_seki: is_life && main.stalls && !main.gets_out,
            has_ko: claim.threats != ANY_THREATS,
            gets_out: main.gets_out,
            zone: zone_of(&wins),
            line: lines.next().unwrap_or_default(),
            branches: lines.collect(),
        };
        Some(Case { answer, wins })
    }
}
