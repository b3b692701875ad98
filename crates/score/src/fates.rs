//! Which stones are dead: ownership says, reading checks, and the players have the last word.

use tewari_board::{Board, ByColor, Color, Game, Move, Point};
use tewari_tactics::{
    Answer, Budget, Grade, Group, Groups, Question, Unconditional, liberties_of, read, unconditional,
};

use crate::eyes::Eyes;
use crate::layout::Layout;
use crate::ownership::{SURE, dead_stones, health};
use crate::{Count, bent_four};

/// Fewer stones than this are not read when the ownership is sure that they are dead.
const FEW_STONES: usize = 4;
/// The most of the budget that one question takes.
const SHARE: f32 = 0.3;
/// A group that would die by a toss-up, or that nobody can approach, may be a seki, which is slow to prove. The first
/// such gets this many budgets.
const RESERVE: u64 = 5;
/// A group's inside has at most this many points.
const LARGEST_INSIDE: usize = 20;
/// An eye space that could be a single eye has at most this many.
const LARGEST_NAKADE: usize = 8;

/// What the players say. Each stone stands for its chain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ruling {
    /// Stones that are dead.
    pub dead: Vec<Point>,
    /// Stones that are not.
    pub alive: Vec<Point>,
}

impl Ruling {
    /// Of the stones that a board has, among those that are said to be dead and alive.
    pub fn on(board: &Board, ruled: [Vec<Point>; 2]) -> Ruling {
        let [dead, alive] = ruled.map(|points| points.into_iter().filter(|&point| !board.is_empty(point)).collect());
        Ruling { dead, alive }
    }

    pub(crate) fn names(&self, board: &Board, stone: Point) -> bool {
        !board.is_empty(stone)
            && self.dead.iter().chain(&self.alive).any(|&named| board.head(named) == board.head(stone))
    }
}

/// A group that lives or dies by the next move.
pub struct Fight {
    pub color: Color,
    pub stones: Vec<Point>,
    /// With the owner first.
    pub defence: Answer,
    /// With the opponent first.
    pub attack: Answer,
}

fn certainty(board: &Board, ownership: &[f32], stones: &[Point]) -> f32 {
    stones.iter().map(|&stone| health(board, ownership, stone).abs()).sum::<f32>() / stones.len() as f32
}

/// Whether the opponent can fill none of a group's liberties without putting itself in atari.
fn is_unapproachable(board: &Board, group: &Group) -> bool {
    liberties_of(board, &group.stones)
        .into_iter()
        .all(|liberty| board.liberties_after(group.color.opponent(), liberty, 2) < 2)
}

#[derive(Clone)]
pub struct Fates {
    is_dead: Vec<bool>,
}

impl Fates {
    pub fn new(board: &Board, dead: &[Point]) -> Fates {
        let mut fates = Fates { is_dead: vec![false; board.topology().area()] };
        dead.iter().for_each(|stone| fates.is_dead[stone.index()] = true);
        fates
    }

    /// The fates, and the groups that are still to be fought over.
    pub fn find(game: &Game, ownership: &[f32], ruling: &Ruling, budget: &mut Budget) -> (Fates, Vec<Fight>) {
        let (board, mut fights) = (game.board(), Vec::new());
        let mut fates = Fates::new(board, &dead_stones(board, ownership));
        let mut reserve = Some(Budget { nodes: budget.nodes.saturating_mul(RESERVE), ..*budget });
        for group in fates.doubtful(board, ownership).iter().filter(|group| !ruling.names(board, group.stones[0])) {
            let may_be_seki = fates.is_dead[group.stones[0].index()]
                && (certainty(board, ownership, &group.stones) < SURE / 2.0 || is_unapproachable(board, group));
            let mut own = reserve.take_if(|_| may_be_seki);
            fights.extend(fates.check(game, group, own.as_mut().unwrap_or(budget)));
        }
        fates.settle_bent_fours(game);
        if game.passes() >= 2 {
            fates.kill_the_eyeless(board, ownership, &fights);
            fates.spare_the_border(board);
        }
        for (is_dead, certain) in fates.is_dead.iter_mut().zip(unconditional(board)) {
            *is_dead = certain.map_or(*is_dead, |certain| certain == Unconditional::Dead);
        }
        ruling.dead.iter().for_each(|&stone| fates.kill(board, &Vec::from_iter(board.chain(stone))));
        for (stones, is_dead) in [(&ruling.dead, true), (&ruling.alive, false)] {
            stones.iter().for_each(|&stone| fates.set(board, stone, is_dead));
        }
        fights.retain(|fight| !fight.stones.iter().any(|&stone| ruling.names(board, stone)));
        (fates, fights)
    }

    pub fn dead(&self) -> Vec<Point> {
        (0..self.is_dead.len()).filter(|&index| self.is_dead[index]).map(Point::new).collect()
    }

    fn set(&mut self, board: &Board, stone: Point, is_dead: bool) {
        board.chain(stone).for_each(|stone| self.is_dead[stone.index()] = is_dead);
    }

    /// Dead stones kill nothing, so the opponent's stones next to them live.
    pub fn kill(&mut self, board: &Board, stones: &[Point]) {
        for &stone in stones {
            let is_theirs = |next: &&Point| !board.is_empty(**next) && board.stone(**next) != board.stone(stone);
            board.neighbours(stone).iter().filter(is_theirs).for_each(|&next| self.set(board, next, false));
            self.is_dead[stone.index()] = true;
        }
    }

    /// The opponent's stones inside a group are dead, unless they have eyes or hold it in seki.
    pub fn save(&mut self, board: &Board, color: Color, stones: &[Point], is_seki: bool) {
        stones.iter().for_each(|stone| self.is_dead[stone.index()] = false);
        let layout = Layout::new(board, &self.dead());
        let (eyes, mut independent) = (Eyes::new(&layout, color.opponent()), layout.groups());
        independent.retain(|group| group.color != color && eyes.are_two(group));
        let is_held =
            |point: &&Point| !board.is_empty(**point) && !independent.iter().any(|group| group.stones.contains(point));
        for region in board.topology().regions(|point| board.stone(point) != Some(color)) {
            let mut wall =
                region.iter().flat_map(|&point| board.neighbours(point)).filter(|&&p| board.stone(p) == Some(color));
            if region.len() <= LARGEST_INSIDE && wall.all(|stone| stones.contains(stone)) {
                region.iter().filter(is_held).for_each(|stone| self.is_dead[stone.index()] = !is_seki);
            }
        }
    }

    /// Japanese rules call a bent four dead. Others play it out, which ends the same unless a seki holds threats.
    fn settle_bent_fours(&mut self, game: &Game) {
        for stones in bent_four::victims(game.board(), &self.dead()) {
            let mut fates = self.clone();
            fates.kill(game.board(), &stones);
            if !game.rules.counts_stones() || Count::new(game, &fates.dead()).seki.is_empty() {
                *self = fates;
            }
        }
    }

    /// At the end, a group with no room for two eyes lives only beside another such.
    fn kill_the_eyeless(&mut self, board: &Board, ownership: &[f32], fights: &[Fight]) {
        let layout = Layout::new(board, &self.dead());
        let (eyes, mut groups) = (ByColor::from_fn(|color| Eyes::new(&layout, color)), layout.groups());
        groups.retain(|group| !eyes[group.color].are_two(group));
        for group in &groups {
            let near = board.topology().steps(group.stones.iter().copied(), |point| layout.is_dame(point));
            let is_near = |stone: &Point| board.neighbours(*stone).iter().any(|next| near[next.index()] != usize::MAX);
            let has_rival = groups.iter().any(|other| other.color != group.color && other.stones.iter().any(is_near));
            let is_fought = fights.iter().any(|fight| fight.stones.contains(&group.stones[0]));
            if !has_rival && !is_fought && certainty(board, ownership, &group.stones) < SURE {
                self.kill(board, &group.stones);
            }
        }
    }

    /// A stone in atari beside a dame is still part of its wall, if the players passed rather than take it.
    fn spare_the_border(&mut self, board: &Board) {
        let layout = Layout::new(board, &self.dead());
        let is_loose = |&stone: &Point| {
            let is_in_atari = layout.is_dead(stone) && layout.is_dame(stone) && board.liberties(stone) == 1;
            let joins = |color: Color| board.liberties_after(color, board.few_liberties(stone)[0], 3) >= 3;
            is_in_atari
                && board
                    .stone(stone)
                    .is_some_and(|color| layout.beside(color, board.few_liberties(stone)[0]) > 0 && joins(color))
        };
        board.heads().filter(is_loose).for_each(|head| self.set(board, head, false));
    }

    /// The groups that are shut in and worth reading, the least certain first.
    fn doubtful(&self, board: &Board, ownership: &[f32]) -> Vec<Group> {
        let layout = Layout::new(board, &self.dead());
        let (eyes, mut is_plain) =
            (ByColor::from_fn(|color| Eyes::new(&layout, color)), vec![false; self.is_dead.len()]);
        for group in layout.groups().iter().filter(|group| eyes[group.color].are_plain(group)) {
            group.stones.iter().for_each(|stone| is_plain[stone.index()] = true);
        }
        let certainty = |group: &Group| certainty(board, ownership, &group.stones);
        // Stones in an eye space can always be captured. Whether that helps is a question about the group around them.
        let is_nakade = |group: &Group| {
            let is_weak = |stone: Point| board.stone(stone) == Some(group.color.opponent()) && !is_plain[stone.index()];
            let space = board.topology().steps(group.stones.iter().copied(), |point| !is_weak(point));
            space.iter().filter(|&&steps| steps != usize::MAX).count() <= LARGEST_NAKADE
        };
        let mut groups = Groups::new(board).all;
        groups.retain(|group| {
            let is_dead = self.is_dead[group.stones[0].index()];
            let is_whole = group.stones.iter().all(|stone| self.is_dead[stone.index()] == is_dead);
            let is_clear = if is_dead { group.stones.len() < FEW_STONES } else { is_plain[group.stones[0].index()] };
            !group.is_open() && is_whole && !is_nakade(group) && (!is_clear || certainty(group) < SURE)
        });
        groups.sort_by(|one, other| certainty(one).total_cmp(&certainty(other)));
        groups
    }

    /// Reads a group, with the side that is thought to lose it moving first, and then if need be the other.
    fn check(&mut self, game: &Game, Group { color, stones, .. }: &Group, budget: &mut Budget) -> Option<Fight> {
        let (board, color, was_dead) = (game.board(), *color, self.is_dead[stones[0].index()]);
        let mut ask =
            |mover: Color| budget.share(SHARE, |budget| read(board, mover, &Question::Kill(stones.clone()), budget));
        let loser = if was_dead { color } else { color.opponent() };
        // A way out of the bounds is no life: the ownership knows what is beyond them.
        let first = ask(loser).filter(|answer| !answer.gets_out)?;
        if first.grade == Grade::Loses {
            if first.is_seki || !was_dead {
                self.save(board, color, stones, first.is_seki);
            }
            return None;
        }
        let second = ask(loser.opponent())?;
        let (defence, attack) = if was_dead { (first, second) } else { (second, first) };
        // Japanese rules allow no ko threats in showing a group dead, which is why bent four in the corner is.
        let hopeless = if game.rules.counts_stones() { Grade::Loses } else { Grade::WorseKo };
        if defence.grade <= hopeless && attack.grade.reversed() <= hopeless {
            self.kill(board, stones);
        } else if attack.grade == Grade::Loses && !attack.gets_out {
            self.save(board, color, stones, attack.is_seki);
        } else if attack.key() != Move::Pass || defence.key() != Move::Pass {
            return Some(Fight { color, stones: stones.clone(), defence, attack });
        }
        None
    }
}
