//! What a problem might be about.

use tewari_board::{Board, Color, Point};
use tewari_tactics::{Budget, Group, Groups, Question, Reading, Setting, family, gap};

use crate::Problem;

/// Chains with more liberties than these are read only in a race or as part of a group.
const CAPTURE_LIBERTIES: usize = 4;
const SAVE_LIBERTIES: usize = 3;
const RACE_LIBERTIES: usize = 12;
/// The most moves that a connection worth asking about takes.
const WIDEST_GAP: usize = 4;

/// What the player to move wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Aim {
    Capture,
    Save,
    Kill,
    Live,
    /// To turn two eyes into a seki.
    Spoil,
    Connect,
    Cut,
}

impl Aim {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        ["capture", "save", "kill", "live", "spoil", "connect", "cut"][self as usize]
    }
}

/// A question that the problem may be asking.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// What the player to move wants.
    pub aim: Aim,
    /// What decides it.
    pub question: Question,
    /// All the stones concerned, the main one first.
    pub stones: Vec<Point>,
    /// How likely a problem is to be about it, if it is open; roughly in stones.
    pub(crate) weight: f32,
}

struct Scene<'a> {
    board: &'a Board,
    groups: Groups,
    mover: Color,
}

impl Scene<'_> {
    fn task(&self, aim: Aim, question: Question, mut stones: Vec<Point>, weight: f32) -> Task {
        stones.sort_by_key(|&stone| std::cmp::Reverse(self.board.chain_size(stone)));
        Task { aim, question, stones, weight }
    }

    /// The opponent's chains next to a chain.
    fn rivals(&self, head: Point) -> Vec<Point> {
        let board = self.board;
        let around = board.chain(head).flat_map(|stone| board.neighbours(stone)).copied();
        let mut heads: Vec<Point> = around
            .filter(|&p| !board.is_empty(p) && board.stone(p) != board.stone(head))
            .map(|p| board.head(p))
            .collect();
        heads.sort();
        heads.dedup();
        heads
    }

    /// A chain's stones, and more if it cuts, or holds weak stones.
    fn worth(&self, head: Point) -> f32 {
        let (board, rivals) = (self.board, self.rivals(head));
        let held = rivals.iter().filter(|&&rival| board.liberties(rival) <= 3 || !self.groups.of(rival).is_open());
        let is_cut = rivals.iter().any(|&rival| self.groups.of(rival) != self.groups.of(rivals[0]));
        board.chain_size(head) as f32
            + 0.3 * held.map(|&rival| board.chain_size(rival).min(6) as f32).sum::<f32>()
            + f32::from(is_cut)
    }

    fn chain_tasks(&self, head: Point) -> Vec<Task> {
        let (board, is_own) = (self.board, self.board.stone(head) == Some(self.mover));
        let (liberties, stones) = (board.liberties(head), || board.chain(head).collect());
        let (aim, most, share) =
            if is_own { (Aim::Save, SAVE_LIBERTIES, 0.45) } else { (Aim::Capture, CAPTURE_LIBERTIES, 1.0) };
        let task = |question, share: f32| self.task(aim, question, stones(), share * self.worth(head));
        let mut tasks = Vec::from_iter((liberties <= most).then(|| task(Question::Capture(vec![head]), share)));
        let is_shut_in =
            |&stone: &Point| self.groups.of(stone).outlook == 0 && board.liberties(stone) <= RACE_LIBERTIES;
        if let Some(rival) =
            self.rivals(head).into_iter().filter(is_shut_in).max_by_key(|&rival| board.chain_size(rival))
            && liberties >= 3
            && is_shut_in(&head)
        {
            tasks.push(task(Question::Race { stone: head, rival }, 0.95 * share));
        }
        tasks
    }

    /// From 1 for a group that is tightly shut in, to 0 for one in the open.
    fn enclosure(&self, stones: &[Point]) -> f32 {
        let (board, contests) = (self.board, Question::Kill(stones.to_vec()).contests(self.board, Setting::Game));
        let Some((defender, arena)) =
            contests.first().and_then(|contest| Some((contest.defender, contest.arena.as_ref()?)))
        else {
            return 0.0;
        };
        let is_outside = |point: &Point| board.is_empty(*point) && !arena.points.contains(point);
        let is_gap = |point: &&Point| {
            let around = board.neighbours(**point);
            board.is_empty(**point)
                && around.iter().any(is_outside)
                && around.iter().all(|&next| board.stone(next) != Some(defender.opponent()))
        };
        let leaks = arena.anchors[defender].iter().filter(is_gap).count();
        let gaps = arena.points.iter().filter(is_gap).filter(|&&point| board.neighbours(point).len() >= 4).count();
        1.0 / (1.0 + 0.5 * leaks as f32 + 0.15 * (gaps.saturating_sub(1) as f32).powi(2))
    }

    fn group_tasks(&self, group: &Group) -> Vec<Task> {
        let stones = family(self.board, &self.groups, &group.stones);
        let room: usize =
            self.groups.all.iter().filter(|other| stones.contains(&other.stones[0])).map(|other| other.room).sum();
        // Stones without eye space are better read as chains.
        let weight = (stones.len() as f32 + 2.0) * if room >= 2 { 1.6 } else { 0.6 } * self.enclosure(&stones);
        let task = |aim, question, share: f32| self.task(aim, question, stones.clone(), share * weight);
        if group.color == self.mover {
            vec![task(Aim::Live, Question::Kill(stones.clone()), 1.0)]
        } else {
            let spoil = (room >= 3).then(|| task(Aim::Spoil, Question::TwoEyes(stones.clone()), 0.4));
            [task(Aim::Kill, Question::Kill(stones.clone()), 1.0)].into_iter().chain(spoil).collect()
        }
    }

    /// Joining or parting a shut-in group and another.
    fn connection_task(&self, weak: &Group, other: &Group) -> Option<Task> {
        let main = |group: &Group| group.stones.iter().copied().max_by_key(|&stone| self.board.chain_size(stone));
        let ends = [main(weak)?, main(other)?];
        gap(self.board, ends, 3).filter(|&gap| gap <= WIDEST_GAP && weak.stones.len() >= 2)?;
        let (aim, share) = if weak.color == self.mover { (Aim::Connect, 0.7) } else { (Aim::Cut, 0.25) };
        Some(Task {
            aim,
            question: Question::Connect(ends),
            stones: ends.into(),
            weight: share * weak.stones.len() as f32,
        })
    }

    /// Capturing one or the other of two chains.
    fn double_task(&self, pair: [Point; 2]) -> Option<Task> {
        let [one, other] = pair.map(|head| self.board.few_liberties(head));
        let around = |point: Point| self.board.neighbours(point).iter().copied().chain([point]);
        one.iter()
            .copied()
            .flat_map(around)
            .flat_map(around)
            .find(|near| other.contains(near) && one.len() + other.len() <= 5)?;
        let stones = pair.iter().flat_map(|&head| self.board.chain(head)).collect();
        let weight = 0.98 * self.worth(pair[0]).min(self.worth(pair[1]));
        Some(self.task(Aim::Capture, Question::Capture(pair.into()), stones, weight))
    }
}

/// The questions that a position raises, or those about the marked stones if there are any. On a crowded board,
/// time may run out before all are found.
pub fn tasks(board: &Board, mover: Color, marked: &[Point], budget: &Budget) -> Vec<Task> {
    let scene = Scene { board, groups: Groups::new(board), mover };
    let is_marked = |stones: &[Point]| marked.is_empty() || stones.iter().any(|stone| marked.contains(stone));
    let heads: Vec<Point> = board.heads().filter(|&head| is_marked(&Vec::from_iter(board.chain(head)))).collect();
    let mut tasks: Vec<Task> =
        heads.iter().take_while(|_| !budget.is_spent()).flat_map(|&head| scene.chain_tasks(head)).collect();

    let prey: Vec<Point> = heads
        .iter()
        .copied()
        .filter(|&head| board.stone(head) != Some(mover) && (2..=3).contains(&board.liberties(head)))
        .collect();
    for (index, &one) in prey.iter().enumerate().take_while(|_| !budget.is_spent()) {
        tasks.extend(prey[..index].iter().filter_map(|&other| scene.double_task([one, other])));
    }
    let groups = scene.groups.all.iter().filter(|group| is_marked(&group.stones)).take_while(|_| !budget.is_spent());
    for group in groups.filter(|group| !marked.is_empty() || !group.is_open() && group.stones.len() >= 2) {
        for task in scene.group_tasks(group) {
            if tasks.iter().all(|other| other.question != task.question) {
                tasks.push(task);
            }
        }
        let others = scene.groups.all.iter().filter(|other| other.color == group.color && *other != group);
        let is_haven =
            |other: &&Group| is_marked(&other.stones) && (other.room, &other.stones) > (group.room, &group.stones);
        tasks.extend(others.filter(is_haven).filter_map(|other| scene.connection_task(group, other)));
    }
    tasks
}

impl Task {
    pub(crate) fn is_about_life(&self) -> bool {
        matches!(self.aim, Aim::Kill | Aim::Live)
    }

    /// Its question for a player to move. That a group could run away is no answer to how it lives.
    pub(crate) fn reading(&self, problem: &Problem, mover: Color) -> Reading {
        let reading = Reading::in_setting(&problem.board, mover, &self.question, problem.setting);
        if self.aim == Aim::Live { reading.shut_in() } else { reading }
    }

    /// Trusts a task less if a network sees no difference in who moves first, given its ownership for each.
    pub(crate) fn weigh(&mut self, board: &Board, [first, second]: &[Vec<f32>; 2]) {
        let sign = board.stone(self.stones[0]).map_or(0.0, Color::sign);
        let mean = |owners: &[f32]| {
            sign * self.stones.iter().map(|stone| owners[stone.index()]).sum::<f32>() / self.stones.len() as f32
        };
        let (swing, safety) = ((mean(first) - mean(second)).abs(), mean(first).min(mean(second)));
        self.weight *= 0.6 + 0.4 * swing.min(1.0) - 0.3 * safety.max(0.0).powi(2);
    }
}
