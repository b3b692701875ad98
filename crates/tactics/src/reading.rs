//! From proofs to graded answers with their lines.

use tewari_board::{Board, Color, Move};

use crate::lines::line;
use crate::{ANY_THREATS, Budget, Care, ClaimId, Contest, Flaw, Goal, Instinct, Question, Solver, check, solver};

/// A result is unconditional if it stands when the loser has this many more ko threats.
const KO_THREATS: i8 = 3;

/// How many of the loser's first replies get a line.
const LINES: usize = 5;

/// How a fight goes for the player to move, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The mover fails, even with ko threats.
    Loses,
    /// A ko in which the mover needs the first threat.
    WorseKo,
    /// A ko in which the opponent needs the first threat.
    BetterKo,
    /// The mover succeeds, even against ko threats.
    Wins,
}

impl Grade {
    /// The same result for the other player.
    pub fn reversed(self) -> Grade {
        [Grade::Wins, Grade::BetterKo, Grade::WorseKo, Grade::Loses][self as usize]
    }

    /// Whether it depends on a ko.
    pub fn is_ko(self) -> bool {
        matches!(self, Grade::WorseKo | Grade::BetterKo)
    }
}

/// What reading has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The goal, and the bounds within which the answer holds.
    pub contest: Contest,
    /// Whose turn it was.
    pub mover: Color,
    /// How it goes for them.
    pub grade: Grade,
    /// Whether the defender lives, but without two eyes.
    pub is_seki: bool,
    /// Whether a ko comes up in some lines, even if it cannot change the result.
    pub has_ko: bool,
    /// Whether the defender relies on getting out of the arena, in some lines.
    pub gets_out: bool,
    /// The main line, with the mover first and colours alternating. A ko threat and its answer are two passes.
    pub line: Vec<Move>,
    /// Lines in which the loser first answers otherwise.
    pub branches: Vec<Vec<Move>>,
}

impl Answer {
    /// The mover's best move, which may need a ko threat first; a pass if none is needed.
    pub fn key(&self) -> Move {
        let line =
            self.line.strip_prefix(&[Move::Pass; 2]).filter(|_| self.grade == Grade::WorseKo).unwrap_or(&self.line);
        line.first().copied().unwrap_or(Move::Pass)
    }

    /// The same result, seen from before the move that led to it.
    pub fn after(self, mv: Move) -> Answer {
        let follow = |line: Vec<Move>| [mv].into_iter().chain(line).collect();
        let (line, branches) = (follow(self.line), self.branches.into_iter().map(follow).collect());
        Answer { mover: self.mover.opponent(), grade: self.grade.reversed(), line, branches, ..self }
    }

    /// How it goes for either player.
    pub fn grade_for(&self, color: Color) -> Grade {
        if color == self.mover { self.grade } else { self.grade.reversed() }
    }
}

/// One contest, and its answer once there is one.
struct Attempt {
    contest: Contest,
    solver: Box<dyn Solver>,
    /// With the claims that the mover gets this much, and for a ko that they get no more.
    result: Option<(Answer, Vec<ClaimId>)>,
    /// The claims about other positions.
    others: Vec<(Board, Color, ClaimId)>,
}

/// A question being read. It can be put aside and taken up again.
pub struct Reading {
    board: Board,
    mover: Color,
    care: Care,
    underdog: Option<Color>,
    /// The contests still to come, the next one last.
    wider: Vec<Contest>,
    current: Option<Attempt>,
    best: Option<Attempt>,
}

/// Reads a question within the widest bounds that the budget allows; `None` if not even the narrowest.
pub fn read(board: &Board, mover: Color, question: &Question, budget: &mut Budget) -> Option<Answer> {
    let mut reading = Reading::new(board, mover, question);
    reading.advance(budget);
    reading.answer().cloned()
}

impl Reading {
    /// Nothing is read yet.
    pub fn new(board: &Board, mover: Color, question: &Question) -> Reading {
        let wider = question.contests(board).into_iter().rev().collect();
        Reading {
            board: board.clone(),
            mover,
            care: Care::Prove,
            underdog: question.underdog(board),
            wider,
            current: None,
            best: None,
        }
    }

    /// A reading that is many times quicker, and whose answers are only estimates.
    pub fn skimming(board: &Board, mover: Color, question: &Question) -> Reading {
        Reading { care: Care::Skim, ..Reading::new(board, mover, question) }
    }

    /// The answer within the widest bounds so far.
    pub fn answer(&self) -> Option<&Answer> {
        self.best.as_ref()?.result.as_ref().map(|(answer, _)| answer)
    }

    /// Whether more reading can change nothing.
    pub fn is_finished(&self) -> bool {
        self.current.is_none() && self.wider.is_empty()
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.current.iter().chain(&self.best).map(|attempt| attempt.solver.bytes()).sum()
    }

    /// Reads on until it is finished or the budget is spent.
    pub fn advance(&mut self, budget: &mut Budget) {
        while let Some(mut attempt) = self.current.take().or_else(|| self.next_attempt()) {
            attempt.result = answer(&mut *attempt.solver, &self.board, self.mover, &attempt.contest, budget);
            let Some((answer, claims)) = &attempt.result else {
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
                (Goal::Kill { stones, seki_lives: true }, _) if defends && attempt.solver.claim(claims[0]).stalls => {
                    let goal = Goal::Kill { stones: stones.clone(), seki_lives: false };
                    self.wider = vec![Contest { goal, ..contest.clone() }];
                }
                // They cannot, so stones reach the rim only if the attacker throws the seki away.
                (_, Some((life, _))) if life.contest.holder() != contest.holder() && !defends => {
                    (life.is_seki, life.gets_out) = (true, false);
                    continue;
                }
                _ => {}
            }
            self.best = Some(attempt);
        }
    }

    fn next_attempt(&mut self) -> Option<Attempt> {
        let contest = self.wider.pop()?;
        Some(Attempt {
            solver: solver(&self.board, &contest, Instinct::learned(), self.care)?,
            contest,
            result: None,
            others: Vec::new(),
        })
    }

    /// Reads another position within the bounds of the answer, with what is known already.
    pub fn also(&mut self, board: &Board, mover: Color, budget: &mut Budget) -> Option<Answer> {
        let Attempt { contest, solver, others, .. } = self.best.as_mut()?;
        let (answer, claims) = answer(&mut **solver, board, mover, contest, budget)?;
        others.extend(claims.into_iter().map(|id| (board.clone(), mover, id)));
        Some(answer)
    }

    /// Runs the checker over the proofs behind all that it has answered, and returns how many claims they have.
    pub fn check(&self) -> Result<usize, Flaw> {
        let Some(Attempt { contest, solver, result: Some((_, claims)), others }) = &self.best else { return Ok(0) };
        let own = claims.iter().map(|&id| (&self.board, self.mover, id));
        let all = own.chain(others.iter().map(|(board, mover, id)| (board, *mover, *id)));
        all.map(|(board, mover, id)| check(board, mover, contest, &**solver, id)).sum()
    }
}

fn answer(
    solver: &mut dyn Solver,
    board: &Board,
    mover: Color,
    contest: &Contest,
    budget: &mut Budget,
) -> Option<(Answer, Vec<ClaimId>)> {
    let even = solver.solve(board, mover, 0, budget)?;
    let (claim, wins) = (solver.claim(even), solver.claim(even).winner == mover);
    let uneven = match claim.threats {
        ANY_THREATS => even,
        _ => solver.solve(board, mover, if wins { -KO_THREATS } else { KO_THREATS }, budget)?,
    };
    let (grade, claims) = match (wins, solver.claim(uneven).winner == mover) {
        (true, true) => (Grade::Wins, vec![uneven]),
        (true, false) => (Grade::BetterKo, vec![even, uneven]),
        (false, true) => (Grade::WorseKo, vec![uneven, even]),

        (false, false) => (Grade::Loses, vec![uneven]),
    };
    let main = solver.claim(claims[0]);
    let is_life = matches!(contest.goal, Goal::Kill { .. }) && main.winner == contest.defender && !grade.is_ko();
    let (is_seki, gets_out) = (is_life && main.stalls && !main.gets_out, main.gets_out);
    let mut lines = (0..LINES).map_while(|rank| line(solver, board, contest, claims[0], rank));
    let (line, branches) = (lines.next().unwrap_or_default(), lines.collect());
    Some((
        Answer {
            contest: contest.clone(),
            mover,
            grade,
            is_seki,
            has_ko: claim.threats != ANY_THREATS,
            gets_out,
            line,
            branches,
        },
        claims,
    ))
}
