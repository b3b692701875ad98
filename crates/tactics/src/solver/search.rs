//! Depth-first proof-number search, in which relevance zones say which moves the loser has to try.
//!
//! A position's key includes the ko threats and captures that have been used up, so no key comes back within a line,
//! and no result depends on the path to it.

use rustc_hash::FxHashMap;
use tewari_board::{Board, Color, Move};

use super::bits::{Bits, Spot};
use super::features::{Chain, Features, Rings, Survey};
use super::instinct::{Instinct, Order};
use super::judge::{Judge, Kind, connections};
use super::node::{Child, Node, Remaining, Standing};
use super::position::Position;
use super::script::{Cue, Script};
use super::table::{Entry, Needs, Table};
use super::window::{NOWHERE, Numbering, Side, Window};
use super::{Care, Prover, Solver, zone};
use crate::walls::Walls;
use crate::{ANY_THREATS, Budget, Claim, ClaimId, Contest, MOST_CAPTURES, Proofs};

/// Longer than a ladder across the largest board, and short enough for any thread's stack.
const DEEPEST: usize = 260;
const HOPELESS: f32 = 1e30;
const NODES_BETWEEN_CHECKS: u64 = 128;
/// A hint is worth its cost once a position has taken this many times as much.
const HINT_WORK: f32 = 4.0;
/// The search stays with a move until it costs this multiple of the next best, and this much more. Coming back to it
/// later would mean expanding the same nodes again.
const OVERSTAY: (f32, f32) = (2.0, 4.0);

/// The moves that a proof tries for its winner beyond those that a skim would.
const PROOF_BREADTH: usize = 3;

/// How many moves have to fail before a skimming search gives a position up.
fn breadth(depth: usize) -> usize {
    3 + 90usize.checked_div(depth * depth).unwrap_or(usize::from(Spot::MAX))
}

pub struct Search<const N: usize> {
    care: Care,
    window: Window<N>,
    rings: Rings,
    judge: Judge<N>,
    order: Order,
    table: Table<N>,
    /// The board around the window.
    outside: Board,
    hinted: FxHashMap<u64, Vec<f32>>,
    script: Script,
    /// Memory to use again.
    spare: Vec<Vec<Child<N>>>,
    chains: Vec<Chain<N>>,
    nodes: u64,
    is_stopped: bool,
}

/// The proof numbers at which a node hands control back to its parent.
#[derive(Clone, Copy)]
struct Limits {
    win: f32,
    loss: f32,
}

/// A position, and how the search came to it.
#[derive(Clone, Copy)]
struct Visit<'a, const N: usize> {
    position: &'a Position<N>,
    key: u64,
    last: Spot,
    depth: usize,
    cue: Cue,
}

impl<const N: usize> Search<N> {
    pub fn new(board: &Board, contest: &Contest, numbering: Numbering, instinct: &Instinct, care: Care) -> Self {
        let (table, window) = (Table::new(numbering.len), Window::new(board, contest, numbering));
        Search {
            care,
            rings: Rings::new(&window, board),
            judge: Judge::new(&window, board, contest, care),
            order: instinct.for_fight(contest),
            table,
            window,
            outside: board.clone(),
            hinted: FxHashMap::default(),
            script: Script::default(),
            spare: Vec::new(),
            chains: Vec::new(),
            nodes: 0,
            is_stopped: false,
        }
    }

    /// Makes a search of the whole board one for a player's proofs.
    pub fn proving(mut self, bounded: &Contest, winner: Color, walls: &Walls) -> Self {
        self.judge.demand_proof(&self.window, bounded, winner, walls);
        self
    }

    fn solve_position(&mut self, position: Position<N>, cue: Cue, budget: &mut Budget) -> Option<ClaimId> {
        self.is_stopped = budget.is_spent() || self.table.is_full();
        let visit = Visit { position: &position, key: position.key(), last: NOWHERE, depth: 0, cue };
        match self.visit(visit, Limits { win: HOPELESS, loss: HOPELESS }, budget) {
            Entry::Solved(id) => Some(id),
            Entry::Open { .. } => None,
        }
    }

    fn visit(&mut self, visit: Visit<N>, limits: Limits, budget: &mut Budget) -> Entry {
        let known = self.table.entries.get(&visit.key).copied();
        let work = match known {
            Some(Entry::Solved(id)) if visit.depth > 0 => return Entry::Solved(id),
            Some(Entry::Open { work, .. }) => work,
            _ => 0,
        };
        (self.nodes, budget.nodes) = (self.nodes + 1, budget.nodes.saturating_sub(1));
        if budget.nodes == 0 || self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.is_stopped |= budget.is_spent() || self.table.is_full();
        }
        let plain = Position { threats: 0, captures: 0, is_pressed: false, ..*visit.position }.key();
        let twin = if plain != visit.key { self.table.covering(plain, visit.position) } else { None };
        let at_once = twin.or_else(|| self.table.recall(visit.position, visit.last));
        let at_once = at_once.filter(|_| visit.depth > 0);
        let entry = match at_once.or_else(|| if work == 0 { self.verdict(visit.position) } else { None }) {
            Some(id) => Entry::Solved(id),
            None if visit.depth >= DEEPEST => Entry::Open { win: HOPELESS, loss: HOPELESS, work },
            None => {
                self.ask_for_hints(visit, work, budget);
                let mut children = self.spare.pop().unwrap_or_default();
                let entry = self.search(visit, limits, work, &mut children, budget);
                self.spare.push(children);
                entry
            }
        };
        if let Entry::Solved(id) = entry {
            self.table.remember(visit.position, visit.last, id);
            let needs = self.table.solved(id).needs;
            if plain != visit.key && needs.captures == 0 && needs.threats <= 0 {
                self.table.entries.insert(plain, entry);
            }
        }
        self.table.entries.insert(visit.key, entry);
        entry
    }

    fn verdict(&mut self, position: &Position<N>) -> Option<ClaimId> {
        if let Some((winner, zone, pairs)) = self.judge.verdict(&self.window, position) {
            let zone = zone::close(&self.window, position, zone);
            let anchored = zone & position.of(Side::Defender) & self.window.anchors[Side::Defender as usize];
            let needs = Needs { gets_out: winner == Side::Defender && anchored.any(), ..Needs::NOTHING };
            let id = self.table.add(position, winner, zone, needs, &[]);
            if !pairs.list().is_empty() {
                self.table.pairs.insert(id, pairs.list().to_vec());
            }
            return Some(id);
        }
        // A limit on captures is a bound, which must not decide for the side that wants a proof.
        let winner = self.judge.prover().map_or(self.judge.holder, Side::other);
        let needs = Needs { captures: MOST_CAPTURES, stalls: true, ..Needs::NOTHING };
        (position.captures >= MOST_CAPTURES).then(|| self.table.add(position, winner, Bits::NONE, needs, &[]))
    }

    fn ask_for_hints(&mut self, visit: Visit<N>, work: u32, budget: &Budget) {
        if let Some(hints) = budget.hints.filter(|_| self.judge.prover().is_none())
            && (visit.depth == 0 || work as f32 >= HINT_WORK * hints.cost() as f32)
            && !self.hinted.contains_key(&visit.key)
            && let Some(board) = visit.position.to_board(&self.window, &self.outside)
        {
            let priors = hints.priors(&board, self.window.color(visit.position.mover));
            self.hinted.insert(visit.key, self.window.points.iter().map(|point| priors[point.index()]).collect());
            self.is_stopped |= budget.is_spent();
        }
    }

    fn search(
        &mut self,
        visit: Visit<N>,
        limits: Limits,
        work: u32,
        children: &mut Vec<Child<N>>,
        budget: &mut Budget,
    ) -> Entry {
        let (position, start) = (visit.position, self.nodes);
        let favourites = self.favourites(visit);
        let excused = self.judge.excused(&self.window, position);
        let mut moves = (self.first_moves(visit) - excused) | favourites.unwrap_or(Bits::NONE);
        let mut suicides = self.expand(visit, moves, favourites, children);
        let (mut vital, mut dismissed, mut has_news) = (None, Bits::NONE, true);
        loop {
            let work = work.saturating_add((self.nodes - start) as u32 + 1);
            if std::mem::take(&mut has_news) {
                dismissed = self.dismissed(visit, children);
                let node = Node { window: &self.window, position, children, suicides, dismissed, excused };
                let wins = |child: &Child<N>| child.claim.filter(|&id| self.table.solved(id).winner == position.mover);
                let winners = children.iter().filter_map(|child| Some((child, wins(child)?)));
                if let Some((best, id)) =
                    winners.min_by(|a, b| self.table.solved(a.1).size.total_cmp(&self.table.solved(b.1).size))
                {
                    let claim = node.win(&mut self.table, self.judge.holder, best, id);
                    if let Some(spot) = self.table.first_move(claim) {
                        self.learn(position, children, spot, work);
                    }
                    return Entry::Solved(claim);
                }
                match node.loss(&mut self.table, &self.judge) {
                    Remaining::Nothing(id) => return Entry::Solved(id),
                    Remaining::Moves { moves: left, is_final } => {
                        vital = is_final.then_some(left);
                        if (is_final || position.is_pressed) && !left.within(moves) {
                            moves |= left;
                            (suicides, has_news) = (self.expand(visit, moves, favourites, children), true);
                            continue;
                        }
                    }
                }
            }

            let Standing { best, toll, win, second, loss } = Standing::of(children, vital, dismissed);
            if win >= limits.win || loss >= limits.loss || self.is_stopped {
                return Entry::Open { win: win.min(HOPELESS), loss: loss.min(HOPELESS), work };
            }
            let child = &children[best];
            let limits = Limits {
                win: (limits.loss - loss + child.loss).max(child.loss * 1.001),
                loss: (limits.win.min(second * OVERSTAY.0 + OVERSTAY.1) / toll).min(HOPELESS),
            };
            let cue = self.script.after(visit.cue, child.spot);
            let next =
                Visit { position: &child.position, key: child.key, last: child.spot, depth: visit.depth + 1, cue };
            match (self.visit(next, limits, budget), &mut children[best]) {
                (Entry::Solved(id), child) => (child.claim, has_news) = (Some(id), true),
                (Entry::Open { win, loss, .. }, child) => (child.win, child.loss) = (loss, win),
            }
        }
    }

    /// What a proof tries first for its winner. An empty set stands for the pass.
    fn favourites(&self, Visit { position, last, cue, .. }: Visit<N>) -> Option<Bits<N>> {
        self.judge.prover().filter(|&winner| winner == position.mover)?;
        let suggestion = match cue {
            Cue::At(id) => self.script.suggestion(id),
            Cue::JustOff => None,
            Cue::Off => return Some(connections(&self.window, position, last)).filter(|moves| moves.any()),
        };
        match suggestion {
            Some(NOWHERE) if position.mover == self.judge.holder => Some(Bits::NONE),
            Some(spot) if position.empty(&self.window).has(spot) => Some(Bits::one(spot)),
            _ => Some(self.judge.finishing_moves(&self.window, position)).filter(|moves| moves.any()),
        }
    }

    /// The moves that a skim or a proof's winner does not read, once enough others have failed.
    fn dismissed(&self, visit: Visit<N>, children: &[Child<N>]) -> Bits<N> {
        let failed = children.iter().filter(|child| child.claim.is_some() && child.spot != NOWHERE);
        let enough = match self.care {
            Care::Skim => breadth(visit.depth),
            _ if self.judge.prover() == Some(visit.position.mover) => breadth(visit.depth) + PROOF_BREADTH,
            Care::Prove => return Bits::NONE,
        };
        if failed.clone().count() < enough {
            return Bits::NONE;
        }
        visit.position.empty(&self.window) - failed.map(|child| child.spot).collect()
    }

    /// The zone of the pass, if that is refuted already, or else the likely moves.
    fn first_moves(&self, Visit { position, last, key, cue, .. }: Visit<N>) -> Bits<N> {
        let is_scripted_loser = matches!(cue, Cue::At(_)) && self.judge.prover() == Some(position.mover.other());
        match self.table.entries.get(&position.after_pass(self.judge.holder).key()) {
            Some(&Entry::Solved(id)) if !position.is_pressed && self.table.solved(id).winner != position.mover => {
                self.table.solved(id).zone & position.empty(&self.window)
            }
            // The loser of a script is not expected to win, so the pass comes first, for its zone.
            _ if is_scripted_loser && !position.is_pressed => Bits::NONE,
            _ if self.hinted.contains_key(&key) && matches!(self.judge.kind, Kind::Kill) => {
                position.empty(&self.window)
            }
            _ => self.judge.likely_moves(&self.window, position, last),
        }
    }

    /// Makes a child of each legal one of `moves` and of the pass, and returns those that are suicide.
    fn expand(
        &mut self,
        visit: Visit<N>,
        moves: Bits<N>,
        favourites: Option<Bits<N>>,
        children: &mut Vec<Child<N>>,
    ) -> Bits<N> {
        let (window, position, holder) = (&self.window, visit.position, self.judge.holder);
        let survey = Survey::new((window, &self.rings, &self.judge), position, visit.last, moves, &mut self.chains);
        let child = |spot: Spot, after: Position<N>, features: Features| Child {
            spot,
            position: after,
            key: after.key(),
            features,
            instinct: self.order.score(position.mover, &features).clamp(-30.0, 30.0).exp(),
            prior: 0.0,
            win: 0.0,
            loss: 0.0,
            toll: 0.0,
            claim: None,
        };
        let mut suicides = Bits::NONE;
        children.clear();
        for spot in (moves - position.banned()).spots() {
            match survey.describe(spot) {
                Some((taken, features)) => {
                    children.push(child(spot, position.after(window, holder, spot, taken), features))
                }
                None => suicides |= Bits::one(spot),
            }
        }
        if !position.is_pressed {
            children.push(child(NOWHERE, position.after_pass(holder), survey.pass()));
        }

        let rungs = if matches!(self.judge.kind, Kind::Capture { .. }) { survey.rungs() } else { Bits::NONE };
        let hints = self.hinted.get(&visit.key);
        let hint = |child: &Child<N>| match favourites {
            Some(moves) => f32::from(if moves.any() { moves.has(child.spot) } else { child.spot == NOWHERE }),
            None => hints.and_then(|hints| hints.get(usize::from(child.spot))).map_or(0.0, |&hint| hint),
        };
        let total: f32 = children.iter().map(|child| child.instinct).sum();
        let hinted = (hints.is_some() || favourites.is_some())
            .then(|| children.iter().map(hint).sum::<f32>() + f32::MIN_POSITIVE);
        for child in children {
            child.instinct /= total;
            child.rate(hinted.map(|all| hint(child) / all));
            if rungs.has(child.spot) {
                // Tolls multiply along a line, and would starve a long ladder.
                child.toll = 1.0;
            }
            match self.table.entries.get(&child.key) {
                Some(&Entry::Solved(id)) => child.claim = Some(id),
                Some(&Entry::Open { win, loss, .. }) => (child.win, child.loss) = (loss, win),
                None => {}
            }
        }
        suicides
    }

    fn learn(&mut self, position: &Position<N>, children: &[Child<N>], winner: Spot, work: u32) {
        if children.iter().all(|child| child.spot != winner) {
            return;
        }
        let weight = (work as f32).powf(0.3).min(5.0);
        for child in children {
            let error = f32::from(child.spot == winner) - child.instinct;
            if error.abs() > 0.01 {
                self.order.correct(position.mover, &child.features, weight * error);
            }
        }
    }
}

impl<const N: usize> Solver for Search<N> {
    fn solve(&mut self, board: &Board, mover: Color, threats: i8, budget: &mut Budget) -> Option<ClaimId> {
        let position = Position::new(&self.window, board, mover, threats);
        let id = self.solve_position(position, Cue::Off, budget)?;
        // With threats to burn, a pass may win a ko that a move would win better.
        let waits = self.table.solved(id).winner == position.mover && self.table.first_move(id) == Some(NOWHERE);
        if waits && self.table.solved(id).needs.threats != ANY_THREATS {
            let acting = self.solve_position(Position { is_pressed: true, ..position }, Cue::Off, budget);
            return acting.filter(|&id| self.table.solved(id).winner == position.mover).or(Some(id));
        }
        Some(id)
    }

    fn bytes(&self) -> usize {
        self.table.bytes() + self.order.bytes()
    }

    fn teach(&self, instinct: &mut Instinct, contest: &Contest, share: f32) {
        instinct.absorb(contest, &self.order, share);
    }
}

impl<const N: usize> Prover for Search<N> {
    fn prove(
        &mut self,
        board: &Board,
        mover: Color,
        threats: i8,
        (proofs, root): (&dyn Proofs, ClaimId),
        budget: &mut Budget,
    ) -> Option<ClaimId> {
        self.script.learn(&self.window, proofs, root);
        self.solve_position(Position::new(&self.window, board, mover, threats), Cue::At(root), budget)
    }
}

impl<const N: usize> Proofs for Search<N> {
    fn moves(&self, id: ClaimId) -> Vec<(Move, ClaimId)> {
        self.table.moves(&self.window, id)
    }

    fn claim(&self, id: ClaimId) -> Claim {
        self.table.claim(&self.window, id)
    }
}
