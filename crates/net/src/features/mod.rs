//! A position as a network sees it: version 7 of KataGo's input features, without its cleanup phases.

mod area;
mod ladder;

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use tewari_board::{Board, Color, Game, Illegal, Ko, Move, Tax};

use crate::description::GLOBALS;
use area::AreaFinder;
use ladder::LadderReader;

const HISTORY: usize = 5;
/// The ranks that a network can be told, from 25 kyu to 7 dan. Any other counts as the nearest of them.
pub const RANKS: RangeInclusive<i8> = -24..=7;
/// The global features that say whether one player has more playouts, and how many more.
pub(crate) const ADVANTAGE: usize = 15;

/// What a network is told besides the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// To take Black for the stronger player, by so many doublings of its playouts; or White, if it is negative.
    pub advantage: f32,
    /// How many of the game's first moves to keep out of the history.
    pub forgotten: usize,
    /// For the network that plays like people: the mover's rank, in stones above 1 kyu.
    pub rank: Option<i8>,
}

/// The features of a point, as bit numbers.
mod plane {
    pub const ON_BOARD: usize = 0;
    /// The mover's stone, then the opponent's.
    pub const STONE: usize = 1;
    /// One, two and three liberties.
    pub const LIBERTIES: usize = 3;
    pub const KO_BAN: usize = 6;
    /// The last moves, latest first.
    pub const HISTORY: usize = 9;
    /// Caught in a ladder now, one move ago and two moves ago.
    pub const LADDERED: usize = 14;
    pub const STARTS_LADDER: usize = 17;
    /// The mover's area, then the opponent's.
    pub const AREA: usize = 18;
}

/// The features of the whole position, as indices.
mod global {
    /// Which of the last moves were passes, latest first.
    pub const PASSES: usize = 0;
    pub const KOMI: usize = 5;
    pub const SUPERKO: usize = 6;
    pub const SUPERKO_KIND: usize = 7;
    pub const SUICIDE: usize = 8;
    pub const TERRITORY: usize = 9;
    pub const SEKI_TAX: usize = 10;
    pub const GROUP_TAX: usize = 11;
    pub const PASS_ENDS: usize = 14;
    pub const KOMI_PARITY: usize = 18;
    /// KataGo has its cleanup phases and button here. Tewari has neither, so a player's rank takes their place.
    pub const RANK: [usize; 3] = [12, 13, 17];
}

/// A network's input, and the room to work it out. It stops allocating once it has seen a long game.
#[derive(Default)]
pub struct Features {
    planes: Vec<u32>,
    globals: [f32; GLOBALS],
    legal: Vec<bool>,
    scratch_board: Option<Board>,
    ladders: LadderReader,
    areas: AreaFinder,
}

impl Hash for Features {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.planes, self.globals.map(f32::to_bits)).hash(state);
    }
}

impl Features {
    /// For each point, a bit for each feature that it has.
    pub fn planes(&self) -> &[u32] {
        &self.planes
    }

    /// The features of the whole position.
    pub fn globals(&self) -> &[f32; GLOBALS] {
        &self.globals
    }

    /// For each point, whether the mover may play there.
    pub fn legal(&self) -> &[bool] {
        &self.legal
    }

    /// Describes a game for its player to move. `assumes_suicide` comes from the network's header.
    pub fn compute(&mut self, game: &Game, assumes_suicide: bool) {
        self.compute_with(game, assumes_suicide, Outlook::default());
    }

    /// The same, with an outlook.
    pub fn compute_with(&mut self, game: &Game, assumes_suicide: bool, outlook: Outlook) {
        self.globals = [0.0; GLOBALS];
        if outlook.advantage != 0.0 {
            self.globals[ADVANTAGE..][..2].copy_from_slice(&[1.0, 0.5 * game.to_move.sign() * outlook.advantage]);
        }
        if let Some(rank) = outlook.rank {
            self.describe_rank(rank);
        }
        self.describe_points(game);
        self.describe_rules(game);
        if game.rules.counts_stones() {
            let suicide = game.rules.suicide || assumes_suicide;
            let owners = self.areas.find(game.board(), suicide, game.rules.tax != Tax::None);
            for (bits, owner) in self.planes.iter_mut().zip(owners) {
                *bits |= owner.map_or(0, |color| 1 << (plane::AREA + usize::from(color != game.to_move)));
            }
        }
        let shown = self.describe_history(game, outlook.forgotten);
        self.describe_ladders(game, shown);
    }

    /// As three smooth curves, Legendre's polynomials, so that a rank with few games learns from its neighbours.
    fn describe_rank(&mut self, rank: i8) {
        let (weakest, strongest) = RANKS.into_inner();
        let share = f32::from(rank.clamp(weakest, strongest) - weakest) / f32::from(strongest - weakest);
        let x = 2.0 * share - 1.0;
        let curves = [x, (3.0 * x * x - 1.0) / 2.0, (5.0 * x * x * x - 3.0 * x) / 2.0];
        for (index, curve) in global::RANK.into_iter().zip(curves) {
            self.globals[index] = curve;
        }
    }

    fn describe_points(&mut self, game: &Game) {
        let board = game.board();
        self.planes.clear();
        self.legal.clear();
        for point in game.topology().points() {
            let verdict = game.check(game.to_move, Move::Play(point));
            let banned = matches!(verdict, Err(Illegal::Ko | Illegal::Superko));
            let mut bits = 1 << plane::ON_BOARD | u32::from(banned) << plane::KO_BAN;
            if let Some(color) = board.stone(point) {
                bits |= 1 << (plane::STONE + usize::from(color != game.to_move));
                if let liberties @ 1..=3 = board.liberties(point) {
                    bits |= 1 << (plane::LIBERTIES + liberties - 1);
                }
            }
            self.planes.push(bits);
            self.legal.push(verdict.is_ok());
        }
    }

    fn describe_rules(&mut self, game: &Game) {
        let (rules, area, globals) = (game.rules, game.topology().area(), &mut self.globals);
        let most = area as f32 + 20.0;
        let komi = (-game.to_move.sign() * game.area_compensation()).clamp(-most, most);
        globals[global::KOMI] = komi / 20.0;
        [globals[global::SUPERKO], globals[global::SUPERKO_KIND]] = match rules.ko {
            Ko::Simple | Ko::Draw => [0.0, 0.0],
            Ko::Positional => [1.0, 0.5],
            Ko::Situational => [1.0, -0.5],
        };
        globals[global::SUICIDE] = f32::from(rules.suicide);
        globals[global::TERRITORY] = f32::from(!rules.counts_stones());
        globals[global::SEKI_TAX] = f32::from(rules.tax != Tax::None);
        globals[global::GROUP_TAX] = f32::from(rules.tax == Tax::All);
        if rules.counts_stones() {
            // Area scores go in steps of two: a triangle wave that rises through each komi that allows a draw.
            let phase = (komi - (area % 2) as f32 + 0.5).rem_euclid(2.0);
            globals[global::KOMI_PARITY] = 0.5 - (phase - 1.0).abs();
        }
    }

    /// Marks the last moves, and returns how many it showed.
    fn describe_history(&mut self, game: &Game, forgotten: usize) -> usize {
        let (rules, turns) = (game.rules, game.turns());
        // Under simple ko, KataGo also ends the game when a player passes twice in the same position.
        let passed_here = |count: usize, color: Color, position: u64| {
            let is_same =
                |turn: &tewari_board::Turn| (turn.mv, turn.color, turn.position) == (Move::Pass, color, position);
            matches!(rules.ko, Ko::Simple | Ko::Draw) && turns[..count].iter().any(is_same)
        };
        let ended_game = |index: usize| {
            let turn = turns[index];
            let follows_pass = index > 0 && turns[index - 1].mv == Move::Pass;
            turn.mv == Move::Pass && (follows_pass || passed_here(index, turn.color, turn.position))
        };
        let passes_again = passed_here(turns.len(), game.to_move, game.board().hash());

        // Networks learnt to capture dead stones before the last pass. Where the players remove them by agreement,
        // the first pass is hidden.
        if rules.counts_stones() && !rules.cleanup && game.passes() == 1 && !passes_again {
            return 0;
        }
        self.globals[global::PASS_ENDS] = f32::from(game.passes() > 0 || passes_again);

        let (mut color, mut shown) = (game.to_move, 0);
        for (index, turn) in turns.iter().enumerate().skip(forgotten).rev().take(HISTORY) {
            color = color.opponent();
            if turn.color != color {
                break;
            }
            match turn.mv {
                Move::Play(point) => self.planes[point.index()] |= 1 << (plane::HISTORY + shown),
                Move::Pass => self.globals[global::PASSES + shown] = 1.0,
            }
            shown += 1;
            if ended_game(index) {
                break;
            }
        }
        shown
    }

    fn describe_ladders(&mut self, game: &Game, shown: usize) {
        let board = self.scratch_board.get_or_insert_with(|| game.board().clone());
        board.copy_from(game.board());
        for age in 0..3 {
            if (1..=shown).contains(&age) {
                board.undo();
            }
            for head in game.topology().points() {
                if board.is_empty(head) || board.head(head) != head || board.liberties(head) > 2 {
                    continue;
                }
                let Some(first_moves) = self.ladders.read(board, head) else { continue };
                board.chain(head).for_each(|stone| self.planes[stone.index()] |= 1 << (plane::LADDERED + age));
                if age == 0 && board.stone(head) != Some(game.to_move) {
                    first_moves.iter().for_each(|point| self.planes[point.index()] |= 1 << plane::STARTS_LADDER);
                }
            }
        }
    }
}
