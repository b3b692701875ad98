//! The names of tactics, told from what happens in a line.

use tewari_board::{Board, Color, Move, Point};

use crate::groups::liberties_of;
use crate::points::{border, flood};
use crate::{Answer, EyeSpace, Goal, Grade, eye_space};

/// A named tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tactic {
    Ladder,
    Net,
    Snapback,
    ThrowIn,
    Squeeze,
    ConnectAndDie,
    DoubleAtari,
    EdgeCapture,
    ShortageOfLiberties,
    Placement,
    UnderTheStones,
    Nakade,
    Ko,
    Seki,
}

impl Tactic {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Tactic::Ladder => "ladder",
            Tactic::Net => "net",
            Tactic::Snapback => "snapback",
            Tactic::ThrowIn => "throw-in",
            Tactic::Squeeze => "squeeze",
            Tactic::ConnectAndDie => "connect-and-die",
            Tactic::DoubleAtari => "double-atari",
            Tactic::EdgeCapture => "edge-capture",
            Tactic::ShortageOfLiberties => "shortage-of-liberties",
            Tactic::Placement => "placement",
            Tactic::UnderTheStones => "under-the-stones",
            Tactic::Nakade => "nakade",
            Tactic::Ko => "ko",
            Tactic::Seki => "seki",
        }
    }
}

/// One move of a line, with the positions around it.
struct Step<'a> {
    color: Color,
    point: Option<Point>,
    before: &'a Board,
    after: &'a Board,
}

impl Step<'_> {
    fn captured(&self) -> &[Point] {
        self.after.last_removed()
    }

    fn liberties(&self) -> usize {
        self.point.map_or(0, |point| self.after.liberties(point))
    }

    fn size(&self) -> usize {
        self.point.map_or(0, |point| self.after.chain_size(point))
    }

    /// The chains of one colour that it touches, as they were before.
    fn touched(&self, color: Color) -> Vec<Point> {
        let heads = self.point.map(|point| self.before.adjacent_chains(point)).unwrap_or_default();
        heads.iter().copied().filter(|&head| self.before.stone(head) == Some(color)).collect()
    }

    /// The chains that it puts in atari.
    fn ataris(&self) -> Vec<Point> {
        let in_atari = |&stone: &Point| !self.after.is_empty(stone) && self.after.liberties(stone) == 1;
        self.touched(self.color.opponent()).into_iter().filter(in_atari).collect()
    }

    /// Whether it adds to a chain in atari.
    fn is_escape(&self) -> bool {
        self.captured().is_empty() && self.touched(self.color).iter().any(|&chain| self.before.liberties(chain) == 1)
    }

    fn is_connection(&self) -> bool {
        self.is_escape() && self.touched(self.color).len() >= 2
    }

    fn is_on_edge(&self) -> bool {
        let topology = self.before.topology();
        let most = topology.points().map(|point| topology.neighbours(point).len()).max().unwrap_or(0);
        self.point.is_some_and(|point| topology.neighbours(point).len() < most)
    }

    fn takes(&self, other: &Step) -> bool {
        other.point.is_some_and(|point| self.captured().contains(&point))
    }
}

/// The tactics by which an answer's winner wins, the main one first. `board` is the position that it was read in.
pub fn tactics(board: &Board, answer: &Answer) -> Vec<Tactic> {
    let mut names = in_line(board, answer, &answer.line);
    // A snapback is often the reason why the loser does not play the obvious move.
    let early = |line: &Vec<Move>| in_line(board, answer, &line[..line.len().min(5)]);
    if answer.branches.iter().flat_map(early).any(|name| name == Tactic::Snapback) {
        names.insert(names.len().min(1), Tactic::Snapback);
    }
    names.iter().enumerate().filter(|&(index, name)| !names[..index].contains(name)).map(|(_, &name)| name).collect()
}

/// Of those, the ones that can be seen in its main line, as in a diagram.
pub fn tactics_shown(board: &Board, answer: &Answer) -> Vec<Tactic> {
    in_line(board, answer, &answer.line)
}

fn in_line(board: &Board, answer: &Answer, line: &[Move]) -> Vec<Tactic> {
    let (mover, mut boards) = (answer.mover, vec![board.clone()]);
    let turns = || [mover, mover.opponent()].into_iter().cycle().zip(line.iter().copied());
    for (color, mv) in turns() {
        boards.push(boards[boards.len() - 1].clone());
        boards.last_mut().into_iter().for_each(|board| board.play(color, mv));
    }
    let step = |((color, mv), pair): ((Color, Move), _)| {
        let [before, after]: &[Board] = pair else { unreachable!("windows of two") };
        Step { color, point: mv.point(), before, after }
    };
    let steps: Vec<Step> = turns().zip(boards.windows(2)).map(step).collect();
    let steps = steps.get(usize::from(answer.grade == Grade::Loses)..).unwrap_or_default();

    let mut names = Vec::new();
    names.extend(answer.is_seki.then_some(Tactic::Seki));
    names.extend(answer.grade.is_ko().then_some(Tactic::Ko));
    let winner = steps.first().map(|step| step.color);
    let is_attack = winner != Some(answer.contest.defender);
    let is_chase = is_attack && matches!(answer.contest.goal, Goal::Capture { .. });
    let is_kill = is_attack && matches!(answer.contest.goal, Goal::Kill { .. });
    // The end of a long fight for life is mopping up, whose tactics teach nothing.
    let telling = if is_chase { steps.len() } else { steps.len().min(7) };
    for start in (0..telling).step_by(2) {
        let rest = &steps[start..];
        names.extend(sacrifice(rest));
        if start <= 2 {
            let inside = inside(&rest[0], start == 0)
                .filter(|&name| is_kill || is_chase && start == 0 && name == Tactic::Nakade);
            names.extend(inside.or_else(|| chase(rest, answer.contest.stones(), start == 0).filter(|_| is_chase)));
        }
        names.extend(shortage(rest));
    }
    names
}

/// Tactics that begin with stones being given up.
fn sacrifice(steps: &[Step]) -> Vec<Tactic> {
    let is_throw_in = steps[0].size() == 1 && steps[0].liberties() == 1 && steps[0].captured().is_empty();
    let [_, reply, next, rest @ ..] = steps else { return Vec::from_iter(is_throw_in.then_some(Tactic::ThrowIn)) };
    let mut names = Vec::new();
    if (1..=2).contains(&reply.captured().len()) && next.takes(reply) && next.captured().len() >= 2 {
        names.push(Tactic::Snapback);
    } else if reply.captured().len() >= 3
        && next.point.is_some_and(|point| reply.captured().contains(&point))
        && !next.ataris().is_empty()
    {
        names.push(Tactic::UnderTheStones);
    } else if is_throw_in {
        names.push(Tactic::ThrowIn);
    }
    let fills_in = |step: &Step| step.is_escape() && step.point.is_some_and(|point| reply.captured().contains(&point));
    if !next.ataris().is_empty() && rest.first().is_some_and(fills_in) && rest[0].liberties() > 1 {
        names.push(Tactic::Squeeze);
    }
    names
}

/// Ways of running stones down.
fn chase(steps: &[Step], prey: &[Point], is_first: bool) -> Option<Tactic> {
    let (first, is_prey) =
        (&steps[0], |step: &Step, chain: Point| step.before.chain(chain).any(|stone| prey.contains(&stone)));
    if first.ataris().len() >= 2 && first.liberties() > 1 && steps.len() <= 3 {
        return Some(Tactic::DoubleAtari);
    }
    let is_rung = |pair: &&[Step]| !pair[0].ataris().is_empty() && pair[1].is_escape() && pair[1].liberties() <= 2;
    let rungs: Vec<&Step> = steps.chunks_exact(2).take_while(is_rung).map(|pair| &pair[1]).collect();
    let inland = rungs.iter().filter(|run| !run.is_on_edge()).count();
    let air =
        prey.iter().filter(|&&stone| !first.after.is_empty(stone)).map(|&stone| first.after.liberties(stone)).min();
    let is_loose = first.point.is_some() && first.liberties() > 1 && first.captured().is_empty() && air >= Some(2);
    let runs =
        steps.iter().skip(1).step_by(2).any(|step| step.touched(step.color).iter().any(|&chain| is_prey(step, chain)));
    let touches = first.touched(first.color.opponent()).iter().any(|&chain| is_prey(first, chain));
    match rungs[..] {
        [] => {
            (is_first && is_loose && runs && (!touches || air == Some(2) && !first.is_on_edge())).then_some(Tactic::Net)
        }
        [only] if only.is_connection() => None,
        [_, _, ..] if inland > 0 => Some(Tactic::Ladder),
        _ if inland == 0 => Some(Tactic::EdgeCapture),
        _ => None,
    }
}

/// Attacks inside an eye space.
fn inside(step: &Step, is_first: bool) -> Option<Tactic> {
    let (point, board, defender) = (step.point?, step.before, step.color.opponent());
    let space = Vec::from_iter(flood(board.topology(), [point], |next| board.stone(next) != Some(defender)));
    if space.len() <= 6 && eye_space(board, &space) == EyeSpace::Vital(point) {
        return Some(Tactic::Nakade);
    }
    let around = border(board.topology(), &liberties_of(board, &[point]));
    let count = |color| around.iter().filter(|&&next| board.stone(next) == Some(color)).count();
    let is_alone = step.size() == 1 && step.liberties() > 1 && step.touched(defender).len() <= 1;
    (is_first && is_alone && count(defender) >= 2 && count(step.color) == 0).then_some(Tactic::Placement)
}

/// The opponent lacks a liberty: to connect, or to approach.
fn shortage(steps: &[Step]) -> Option<Tactic> {
    let (step, opponent) = (&steps[0], steps[0].color.opponent());
    let board = step.after;
    let dies_connecting = |&chain: &Point| {
        let liberty = board.few_liberties(chain)[0];
        let friends =
            board.adjacent_chains(liberty).iter().filter(|&&head| board.stone(head) == Some(opponent)).count();
        friends >= 2 && board.liberties_after(opponent, liberty, 2) < 2
    };
    if step.liberties() > 1 && step.ataris().iter().any(dies_connecting) {
        return Some(Tactic::ConnectAndDie);
    }
    let cannot_approach = |&liberty: &Point| {
        let backs = board
            .adjacent_chains(liberty)
            .iter()
            .any(|&head| board.stone(head) == Some(opponent) && board.chain_size(head) > 1);
        backs && board.liberties_after(opponent, liberty, 2) < 2
    };
    let is_untouchable = step.liberties() == 2 && board.few_liberties(step.point?).iter().all(cannot_approach);
    is_untouchable.then_some(Tactic::ShortageOfLiberties)
}
