//! Which proof is the answer to a problem, if any is. A sound proof may still be about the wrong stones.

use tewari_board::{Board, Move, Point};
use tewari_tactics::{Answer, Budget, Grade, Groups, Reading};

use crate::advisor::Estimate;
use crate::sift::Lead;
use crate::task::Aim;
use crate::tries::{Try, tries};

/// How many of the best leads have their tempting moves read.
const FINALISTS: usize = 3;
/// What a task that could not be read takes from the proofs of others, as a share of its weight.
const UNREAD_SHARE: f32 = 0.4;
/// The same for a group whose fate seems sealed, perhaps only because the answer lies outside its arena.
const SEALED_SHARE: f32 = 0.28;
/// Marks say what a problem is about, which leaves less room for doubt.
const MARKED_SHARE: f32 = 0.2;
/// So does a search that prefers the same move.
const AGREED_SHARE: f32 = 0.3;
/// A move's credit falls by a factor of e for each such loss in the search's eyes, but not below the least: the search
/// overlooks what makes a good problem.
const LOSS_SCALE: f32 = 0.15;
const LEAST_CREDIT: f32 = 0.25;

/// Settled stones are not the answer while others are in doubt by this share of their weight.
const SETTLED_DOUBT: f32 = 0.15;
const STRAGGLER_STEPS: usize = 5;

/// The move that was proved first is the plainest, so the search has to like another clearly better.
const FIRST_BONUS: f32 = 0.3;

/// A group that dies in its arena is given up only if the search too owns as little of it as this.
const HOPELESS: f32 = -0.7;

/// Of what is left at the end, the answer's proof gets this share, and that of each other move at most these nodes.
const ANSWER_SHARE: f32 = 0.8;
const TRY_NODES: u64 = 30_000;

/// An answer to one of the leads, with the other moves that were read.
pub struct Choice {
    pub lead: usize,
    pub answer: Answer,
    pub tries: Vec<Try>,
    /// Whether the answer is that no move is needed, or that none helps.
    pub is_settled: bool,
}

impl Choice {
    /// Proves what it can of the answer and the other moves. A right move with a proof is preferred to one without.
    pub fn prove(&mut self, board: &Board, reading: &mut Reading, budget: &mut Budget) {
        budget.share(ANSWER_SHARE, |budget| prove(&mut self.answer, board, reading, budget));
        for tried in &mut self.tries {
            let nodes = if self.answer.evidence.is_proof() { TRY_NODES } else { 0 };
            budget
                .share(0.5, |budget| budget.at_most(nodes, |budget| prove(&mut tried.answer, board, reading, budget)));
        }
        let proved = self.tries.iter_mut().find(|tried| tried.is_right && tried.answer.evidence.is_proof());
        if let Some(proved) = proved.filter(|_| !self.answer.evidence.is_proof()) {
            std::mem::swap(&mut self.answer, &mut proved.answer);
        }
    }
}

/// For a reading's own answer, or for another first move that it has read.
fn prove(answer: &mut Answer, board: &Board, reading: &mut Reading, budget: &mut Budget) {
    answer.evidence = if reading.answer().is_some_and(|own| own.key() == answer.key()) {
        reading.prove_also(board, answer.mover, budget)
    } else {
        let mut after = board.clone();
        after.play(answer.mover, answer.key());
        reading.prove_also(&after, answer.mover.opponent(), budget)
    };
}

fn is_proved_settled(lead: &Lead) -> bool {
    lead.settled().is_some_and(|answer| answer.evidence.is_proof())
}

/// Whether a stone or two of the same colour stand by a group, which a problem may be about instead.
fn has_straggler(board: &Board, stones: &[Point]) -> bool {
    let steps = board.topology().steps(stones.iter().copied(), |point| board.is_empty(point));
    let is_near = |stone: &Point| board.neighbours(*stone).iter().any(|next| steps[next.index()] <= STRAGGLER_STEPS);
    let color = board.stone(stones[0]);
    Groups::new(board).all.iter().any(|group| {
        let is_small = Some(group.color) == color && group.stones.len() <= 2;
        is_small && !stones.contains(&group.stones[0]) && group.stones.iter().any(is_near)
    })
}

/// That the main stones need no move, or cannot be helped, is an answer too. Without marks, only a proof will do.
fn settled(
    board: &Board,
    leads: &mut [Lead],
    estimate: &Estimate,
    is_marked: bool,
    budget: &mut Budget,
) -> Option<Choice> {
    let may_answer = |lead: &Lead| lead.settled().is_some() && (is_marked || lead.task.is_about_life());
    let candidates = (0..leads.len()).filter(|&index| may_answer(&leads[index]));
    let index = candidates.max_by(|&a, &b| leads[a].task.weight.total_cmp(&leads[b].task.weight))?;
    // Whoever asks how to capture or connect wants the move, even if it could wait.
    if !leads[index].task.is_about_life() && !leads[index].is_hopeless() {
        let answer = leads[index].first.answer()?.clone();
        return Some(Choice { lead: index, answer, tries: Vec::new(), is_settled: false });
    }
    let is_proved = leads[index].prove_settled(budget);

    let lead = &leads[index];
    let others = leads.iter().filter(|other| !other.task.stones.iter().any(|stone| lead.task.stones.contains(stone)));
    let is_main = others.map(doubt).all(|doubt| doubt <= SETTLED_DOUBT * lead.task.weight);
    let has_hope = lead.task.aim == Aim::Live && lead.is_hopeless() && estimate.worth(estimate.best()) > Some(HOPELESS);
    let is_likely = is_marked && lead.first.is_finished() && !has_hope;
    let is_sure = is_proved && (is_marked || !has_straggler(board, &lead.task.stones));
    let answer = lead.settled().filter(|_| is_main && (is_sure || is_likely))?;
    Some(Choice { lead: index, answer, tries: Vec::new(), is_settled: true })
}

fn doubt(lead: &Lead) -> f32 {
    let share = match (lead.task.aim, lead.first.answer().map(|answer| answer.grade)) {
        (_, None) => UNREAD_SHARE,
        _ if lead.score() > 0.0 || is_proved_settled(lead) => 0.0,
        (Aim::Live, Some(_)) if lead.is_hopeless() || lead.first.answer().is_some_and(|answer| answer.gets_out) => {
            SEALED_SHARE
        }
        (Aim::Kill, Some(Grade::Wins)) => SEALED_SHARE,
        (Aim::Kill, _) if !lead.first.is_finished() => SEALED_SHARE,
        _ => 0.0,
    };
    share * lead.task.weight
}

/// The lead that is likeliest to be the point of the problem, of those that reading has not settled.
pub fn most_doubted(leads: &[Lead]) -> Option<&Lead> {
    leads.iter().filter(|lead| doubt(lead) > 0.0).max_by(|a, b| doubt(a).total_cmp(&doubt(b)))
}

fn bar(leads: &[Lead], is_marked: bool) -> f32 {
    most_doubted(leads).map_or(0.0, doubt) * if is_marked { MARKED_SHARE } else { 1.0 }
}

/// Whether a proof would stand whatever a search thought of it.
pub fn is_clear(leads: &[Lead], is_marked: bool) -> bool {
    let is_all_settled = most_doubted(leads).is_none() && leads.iter().any(is_proved_settled);
    leads.first().is_some_and(|best| best.score() * LEAST_CREDIT > bar(leads, is_marked) || is_all_settled)
}

fn credit(estimate: &Estimate, mv: Move) -> f32 {
    let loss = estimate.worth(estimate.best()).unwrap_or(0.0) - estimate.worth(mv).unwrap_or(f32::MIN);
    (-loss / LOSS_SCALE).exp().clamp(LEAST_CREDIT, 1.0)
}

/// Reads the tempting moves for the best leads, and takes the move that does the most.
pub fn choose(
    board: &Board,
    leads: &mut [Lead],
    estimate: &Estimate,
    is_marked: bool,
    budget: &mut Budget,
) -> Option<Choice> {
    let (bar, best) = (bar(leads, is_marked), leads.first()?.score());
    let finalists = leads.iter().take(FINALISTS).take_while(|lead| lead.score() > LEAST_CREDIT * best).count();
    if finalists == 0 {
        return settled(board, leads, estimate, is_marked, budget);
    }
    let keys = leads[..finalists].iter().filter_map(|lead| Some(lead.first.answer()?.key()));
    let mut moves: Vec<Move> = estimate.moves.iter().map(|guess| guess.mv).take(4).collect();
    keys.for_each(|key| moves.extend((!moves.contains(&key)).then_some(key)));

    let read = |lead: &mut Lead| {
        let points = moves.iter().filter_map(|mv| mv.point());
        budget.share(0.6, |budget| tries(&mut lead.first, board, points, budget).collect())
    };
    let mut tried: Vec<Vec<Try>> = leads[..finalists].iter_mut().map(read).collect();
    let works = |lead: usize, mv: Move| tried[lead].iter().position(|tried| tried.is_right && tried.answer.key() == mv);
    let right = |lead: usize| moves.iter().copied().filter(move |&mv| works(lead, mv).is_some());
    let standing = |lead: usize| leads[lead].score() * right(lead).map(|mv| credit(estimate, mv)).fold(0.0, f32::max);
    let own_bar = |lead: usize| if works(lead, estimate.best()).is_some() { AGREED_SHARE * bar } else { bar };
    let lead = (0..finalists)
        .rev()
        .filter(|&lead| standing(lead) > own_bar(lead))
        .max_by(|&a, &b| standing(a).total_cmp(&standing(b)))?;
    let appeal = |mv: Move| {
        let served = (0..finalists).filter(|&other| works(other, mv).is_some()).count();
        let is_first = leads[lead].first.answer().is_some_and(|answer| answer.key() == mv);
        served as f32 + credit(estimate, mv) + f32::from(is_first) * FIRST_BONUS
    };
    let index = works(lead, right(lead).max_by(|&a, &b| appeal(a).total_cmp(&appeal(b)))?)?;
    let mut tries = tried.swap_remove(lead);
    let answer = tries.remove(index).answer;
    Some(Choice { lead, answer, tries: worth_showing(tries, estimate), is_settled: false })
}

/// A wrong move that the search looked at only once tempts nobody. The likeliest stays all the same, since a network
/// that sees the answer at once looks at nothing else.
fn worth_showing(mut tries: Vec<Try>, estimate: &Estimate) -> Vec<Try> {
    let likeliest = tries.iter().find(|tried| !tried.is_right).map(|tried| tried.answer.key());
    let was_searched = |mv: Move| estimate.moves.iter().any(|guess| guess.mv == mv && guess.visits > 1);
    let tempts = |mv: Move| Some(mv) == likeliest || was_searched(mv);
    tries.retain(|tried| tried.is_right || tempts(tried.answer.key()));
    tries
}
