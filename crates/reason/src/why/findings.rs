//! The fifth stage: the reader tries each hypothesis after both moves, and along their lines.

use tewari_board::{Board, Color, Move, Point};
use tewari_tactics::{Answer, Evidence, Grade, Question, Tactic, either, tactics_shown};

use super::lines::{after, player_of};
use super::scrutiny::Effort;
use super::{About, Basis, Ending, Fork, Hypotheses, Lines, Party, Prospect, Scrutiny, Stake};
use crate::Kind;

/// So many of a stake's chains are followed along a line.
const WALKED_CHAINS: usize = 2;
/// Nobody counts more stones than this.
const MOST_COUNTED: usize = 9;
/// The sizes of a space that can be one eye or two.
const EYE_SPACES: std::ops::RangeInclusive<usize> = 3..=7;

/// How a question goes after one of the two moves.
#[derive(Clone)]
pub(super) struct Sequel {
    /// From the position before that move.
    pub line: Vec<Move>,
    pub ending: Ending,
    pub basis: Basis,
    pub tactic: Option<&'static str>,
}

/// A question whose answer depends on which move is played.
#[derive(Clone)]
pub(super) struct Finding {
    pub question: Question,
    pub owner: Color,
    /// Where the attacker succeeds.
    pub attack: Sequel,
    /// Where the owner does, if that could be read.
    pub defence: Option<Sequel>,
    /// The stones that are read as one group.
    pub group: Vec<Point>,
    /// Whether a chain that is captured had an eye space, so that a player would say that it is killed.
    pub is_about_eyes: bool,
}

/// What the reader bears out.
#[derive(Default)]
pub(super) struct Findings {
    pub all: Vec<Finding>,
    /// Whether it shows that the stones at stake meet the same fate after both moves.
    pub refutes: bool,
}

enum Verdict {
    Differs(Box<Finding>),
    Same,
    Open,
}

impl Finding {
    /// What it claims where the attacker succeeds, and where the owner does.
    pub fn kinds(&self) -> [Kind; 2] {
        match &self.question {
            Question::Capture(stones) if stones.len() > 1 => [Kind::DoubleThreat, Kind::Saves],
            Question::Capture(_) if self.is_about_eyes => [Kind::Kills, Kind::Lives],
            Question::Capture(_) => [Kind::Captures, Kind::Saves],
            Question::Race { .. } => [Kind::WinsRace, Kind::Saves],
            Question::Enclose(_) => [Kind::Attacks, Kind::Defends],
            Question::Connect(_) => [Kind::Cuts, Kind::Connects],
            Question::Kill(_) | Question::TwoEyes(_) => [Kind::Kills, Kind::Lives],
        }
    }

    /// The chain that is captured. Others may come off with it in the line, but need not have.
    pub fn prey(&self, fork: Fork) -> Party {
        let stones = Party::chain(fork.board(), self.question.stones()[0]).stones;
        match stones.len() > MOST_COUNTED {
            true => Party::named(fork.board(), self.owner, stones),
            false => Party::counted(self.owner, stones),
        }
    }
}

impl Sequel {
    /// Of an answer about the position after some moves.
    fn new(fork: Fork, lead_in: &[Move], answer: &Answer) -> Sequel {
        let ending = match answer {
            _ if answer.grade.is_ko() => Ending::Ko,
            _ if answer.is_seki => Ending::Seki,
            _ => Ending::Unconditional,
        };
        // A tactic begins with its winner's move.
        let (start, named) = match lead_in.split_last() {
            Some((&key, earlier)) if answer.grade == Grade::Loses => (earlier, answer.clone().after(key)),
            _ => (lead_in, answer.clone()),
        };
        let board = after(fork.board(), fork.mover(), start);
        // To a player, a move that touches the stones or joins its own is no net.
        let key = named.line.first().and_then(|mv| mv.point());
        let is_loose = key.is_some_and(|key| board.neighbours(key).iter().all(|&next| board.is_empty(next)));
        let names = tactics_shown(&board, &named).into_iter().filter(|&tactic| tactic != Tactic::Net || is_loose);
        let tactic = names.map(Tactic::id).next();
        Sequel { line: [lead_in, &answer.line].concat(), ending, basis: Basis::Read(answer.evidence), tactic }
    }

    /// Of a line that ends with the stones off the board.
    fn seen(line: &[Move]) -> Sequel {
        Sequel {
            line: line.to_vec(),
            ending: Ending::Unconditional,
            basis: Basis::Read(Evidence::Proved),
            tactic: None,
        }
    }
}

impl Findings {
    pub fn new(
        scrutiny: &mut Scrutiny,
        fork: Fork,
        stake: Option<&Stake>,
        lines: &Lines,
        hypotheses: &Hypotheses,
    ) -> Findings {
        let mut findings = Findings::default();
        let party = stake.and_then(|stake| stake.party.as_ref());
        for question in &hypotheses.questions {
            let is_life = !matches!(question, Question::Capture(_));
            if is_life && party.is_some_and(|party| findings.settle(fork, party)) {
                continue;
            }
            match compare(scrutiny, fork, lines, question) {
                Verdict::Differs(finding) => findings.all.push(*finding),
                Verdict::Same => findings.refutes |= stake.is_some_and(|stake| is_whole(fork, stake, question)),
                Verdict::Open => {}
            }
        }
        if let Some((stake, party)) = stake.zip(party).filter(|(_, party)| !findings.settle(fork, party))
            && stake.prospect(fork.hard_on(party.owner)) == Prospect::Lost
        {
            findings.all.extend(walk(scrutiny, fork, lines, party));
        }
        if findings.all.is_empty() {
            findings.all.extend(two_threats(scrutiny, fork, lines, &hypotheses.questions));
        }
        findings
    }

    /// Whether they account for the fate of a party.
    fn settle(&self, fork: Fork, party: &Party) -> bool {
        self.all.iter().any(|finding| finding.decides(fork, party))
    }
}

impl Finding {
    /// Whether it is about the life of most of a party.
    pub fn decides(&self, fork: Fork, party: &Party) -> bool {
        let stones = match self.kinds()[0] {
            Kind::Captures | Kind::WinsRace => self.prey(fork).stones,
            Kind::Kills => self.group.clone(),
            _ => return false,
        };
        3 * party.shared(&stones) >= 2 * party.stones.len()
    }
}

/// Whether a question is about the very thing that the engine claims: that the stake's stones die after one move only.
fn is_whole(fork: Fork, stake: &Stake, question: &Question) -> bool {
    let Some(party) = &stake.party else { return false };
    let is_mortal = stake.prospects.contains(&Prospect::Lost) && stake.prospects.contains(&Prospect::Safe);
    let chain = Party::chain(fork.board(), question.stones()[0]);
    is_mortal && (matches!(question, Question::Kill(_)) || 2 * party.shared(&chain.stones) > party.stones.len())
}

/// One question, read after both moves.
pub(super) fn finding(scrutiny: &mut Scrutiny, fork: Fork, lines: &Lines, question: &Question) -> Option<Finding> {
    match compare(scrutiny, fork, lines, question) {
        Verdict::Differs(finding) => Some(*finding),
        Verdict::Same | Verdict::Open => None,
    }
}

fn compare(scrutiny: &mut Scrutiny, fork: Fork, lines: &Lines, question: &Question) -> Verdict {
    let (owner, opponent) = (question.owner(fork.board()), fork.mover().opponent());
    let (hard, stone) = (fork.hard_on(owner), question.stones()[0]);
    let [attacked, spared] = [hard, hard.other()].map(|about| fork.branch(about).game.board());
    let is_chase = matches!(question, Question::Capture(stones) if stones.len() == 1);
    if is_chase && !scrutiny.seems_caught(attacked, opponent, stone) {
        return Verdict::Open;
    }
    let effort =
        if matches!(question, Question::Kill(_) | Question::Race { .. }) { Effort::Study } else { Effort::Brief };
    let defence = scrutiny.read(spared, opponent, question, effort);
    if let Some(lost) = defence.as_ref().filter(|answer| answer.grade_for(owner) == Grade::Loses) {
        // To take stones off can be worth points even if they were caught already.
        let is_sure = is_chase && lost.evidence.is_proof() && !attacked.is_empty(stone);
        return if is_sure { Verdict::Same } else { Verdict::Open };
    }
    // The engine's word on the stones stands in for a defence that is too hard to read.
    let seems_safe = fork.branch(hard.other()).view.hold(owner, stone) > 0.0;
    let is_fate = matches!(question, Question::Kill(_) | Question::Capture(_));
    if spared.is_empty(stone) || defence.is_none() && !(seems_safe && is_fate) {
        return Verdict::Open;
    }
    let (attack, group) = match attack(scrutiny, fork, lines, question, effort) {
        Ok(attack) => attack,
        Err(verdict) => return verdict,
    };
    if attack.ending == Ending::Ko && defence.as_ref().is_some_and(|answer| answer.grade.is_ko()) {
        return Verdict::Open;
    }
    let may_be_proved = |answer: &Answer| !answer.evidence.is_proof() && !answer.gets_out && !is_chase;
    let defence = match defence {
        Some(answer) if may_be_proved(&answer) && matches!(question, Question::Kill(_) | Question::Connect(_)) => {
            let proved = scrutiny.read(spared, opponent, question, Effort::Proof);
            proved.filter(|proved| proved.grade == answer.grade).or(Some(answer))
        }
        defence => defence,
    };
    let defence = defence.filter(|answer| !answer.gets_out || matches!(question, Question::Enclose(_)));
    let defence = defence.map(|answer| Sequel::new(fork, &[fork.branch(hard.other()).mv], &answer));
    let is_about_eyes = is_chase && has_eye_space(fork.board(), stone);
    let group = if is_about_eyes { fork.board().chain(stone).collect() } else { group };
    Verdict::Differs(Box::new(Finding { question: question.clone(), owner, attack, defence, group, is_about_eyes }))
}

/// How the attacker succeeds, and against which stones. The engine's reply is tried before the reader's own, since it
/// is the more natural.
fn attack(
    scrutiny: &mut Scrutiny,
    fork: Fork,
    lines: &Lines,
    question: &Question,
    effort: Effort,
) -> Result<(Sequel, Vec<Point>), Verdict> {
    let owner = question.owner(fork.board());
    let line = lines.get(fork.hard_on(owner));
    let longest = if owner == fork.mover() { line.len().min(2) } else { 1 };
    let mut verdict = Verdict::Open;
    for lead_in in (1..=longest).rev().map(|length| &line[..length]) {
        let (board, mover) = (after(fork.board(), fork.mover(), lead_in), player_of(fork.mover(), lead_in.len()));
        if question.stones().iter().any(|&stone| board.is_empty(stone)) {
            let is_chase = matches!(question, Question::Capture(stones) if stones.len() == 1);
            return if is_chase { Ok((Sequel::seen(lead_in), Vec::new())) } else { Err(Verdict::Open) };
        }
        let Some(answer) = scrutiny.read(&board, mover, question, effort) else { continue };
        if answer.grade_for(owner) == Grade::Wins {
            let lives = matches!(question, Question::Kill(_)) && !answer.gets_out && lead_in.len() == 1;
            verdict = if lives { Verdict::Same } else { Verdict::Open };
            continue;
        }
        let proved = match answer.evidence.is_proof() || matches!(question, Question::Enclose(_)) {
            true => None,
            false => scrutiny.read(&board, mover, question, Effort::Proof),
        };
        let answer = proved.unwrap_or(answer);
        if answer.grade_for(owner) != Grade::Wins && (mover == owner || answer.key() != Move::Pass) {
            return Ok((Sequel::new(fork, lead_in, &answer), answer.contest.stones().to_vec()));
        }
    }
    Err(verdict)
}

/// A capture that becomes plain only after some moves of the engine's line. Those moves need not be forced, so it is
/// an estimate.
fn walk(scrutiny: &mut Scrutiny, fork: Fork, lines: &Lines, party: &Party) -> Option<Finding> {
    let line = lines.get(fork.hard_on(party.owner));
    let mut heads = Vec::from_iter(party.stones.iter().map(|&stone| fork.board().head(stone)));
    heads.dedup();
    let attackers_moves = (2..line.len()).filter(|&index| player_of(fork.mover(), index) != party.owner);
    for lead_in in attackers_moves.map(|index| &line[..=index]) {
        let board = after(fork.board(), fork.mover(), lead_in);
        for &stone in heads.iter().take(WALKED_CHAINS) {
            let question = Question::Capture(vec![stone]);
            let attack = match board.stone(stone) == Some(party.owner) {
                true => caught(scrutiny, &board, &question).map(|answer| Sequel::new(fork, lead_in, &answer)),
                false => Some(Sequel::seen(lead_in)),
            };
            let Some(attack) = attack else { continue };
            let attack = Sequel { basis: Basis::Estimate, tactic: None, ..attack };
            let finding = Finding {
                question,
                owner: party.owner,
                attack,
                defence: None,
                group: Vec::new(),
                is_about_eyes: false,
            };
            if finding.decides(fork, party) {
                return Some(finding);
            }
        }
    }
    None
}

/// The capture of a chain whose owner is to move.
fn caught(scrutiny: &mut Scrutiny, board: &Board, question: &Question) -> Option<Answer> {
    let owner = question.owner(board);
    scrutiny.seems_caught(board, owner, question.stones()[0]).then_some(())?;
    scrutiny.read(board, owner, question, Effort::Brief).filter(|answer| answer.grade == Grade::Loses)
}

/// A move that threatens two captures which no one answer stops.
fn two_threats(scrutiny: &mut Scrutiny, fork: Fork, lines: &Lines, questions: &[Question]) -> Option<Finding> {
    [About::Better, About::Played].into_iter().find_map(|about| {
        let (owner, length) = if about == About::Played { (fork.mover(), 2) } else { (fork.mover().opponent(), 1) };
        let lead_in = lines.get(about).get(..length)?;
        let before = after(fork.board(), fork.mover(), &lead_in[..length - 1]);
        let board = after(fork.board(), fork.mover(), lead_in);
        let is_threatened = |question: &&Question| match question {
            Question::Capture(stones) if stones.len() == 1 && board.stone(stones[0]) == Some(owner) => {
                let is_open_to = |board: &Board| scrutiny.seems_caught(board, owner.opponent(), stones[0]);
                is_open_to(&board) && !is_open_to(&before)
            }
            _ => false,
        };
        let [one, other, ..] = Vec::from_iter(questions.iter().filter(is_threatened))[..] else { return None };
        scrutiny.spend(Effort::Study, |budget| either(&board, owner.opponent(), [one, other], budget))?;
        let attack = Sequel { basis: Basis::Read(Evidence::Bounded), ..Sequel::seen(lead_in) };
        let question = Question::Capture([one.stones(), other.stones()].concat());
        Some(Finding { question, owner, attack, defence: None, group: Vec::new(), is_about_eyes: false })
    })
}

/// Whether a chain alone encloses a few empty points, in which it might have made two eyes.
fn has_eye_space(board: &Board, stone: Point) -> bool {
    let is_own = |point: Point| !board.is_empty(point) && board.head(point) == board.head(stone);
    let spaces = board.topology().regions(|point| !is_own(point));
    spaces.iter().any(|space| EYE_SPACES.contains(&space.len()))
}
