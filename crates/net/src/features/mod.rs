//! A position as a network sees it: version 7 of KataGo's input features, without its cleanup phases.

mod area;
mod ladder;

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use tewari_board::{Board, Color, Game, Illegal, Ko, Move, Tax, Turn};

use crate::description::GLOBALS;
use area::{AreaFinder, AreaRules};
use ladder::LadderReader;

/// How many of the last moves a network sees.
const HISTORY: usize = 5;
/// For how many positions it sees the ladders: this one, and those before it.
const LADDER_HISTORY: usize = 3;
/// The ranks that a network can be told, from 25 kyu to 7 dan. Any other counts as the nearest of them.
pub const RANKS: RangeInclusive<i8> = -24..=7;
/// The global features that say whether one player has more playouts, and how many more.
pub(crate) const ADVANTAGE: usize = 15;

/// What a network is told besides the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InputOptions {
    /// To take Black for the stronger player, by so many doublings of its playouts; or White, if it is negative.
    pub advantage: f32,
    /// How many of the game's first moves to keep out of the history.
    pub hidden_moves: usize,
    /// For the network that plays like people: the mover's rank, in stones above 1 kyu.
    pub rank: Option<i8>,
    /// From the network's header: whether it finds safe areas as if suicide were allowed, whatever the rules.
    pub assumes_suicide: bool,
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

    /// Describes a game for its player to move.
    pub fn compute(&mut self, game: &Game, options: InputOptions) {
        self.globals = [0.0; GLOBALS];
        if options.advantage != 0.0 {
            self.globals[ADVANTAGE] = 1.0;
            self.globals[ADVANTAGE + 1] = 0.5 * game.to_move.sign() * options.advantage;
        }
        if let Some(rank) = options.rank {
            self.describe_rank(rank);
        }
        self.describe_points(game);
        self.describe_rules(game);
        if game.rules.counts_stones() {
            self.describe_areas(game, options);
        }
        let shown = self.describe_history(game, options.hidden_moves);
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
            let legality = game.check(game.to_move, Move::Play(point));
            let banned = matches!(legality, Err(Illegal::Ko | Illegal::Superko));
            let mut bits = 1 << plane::ON_BOARD | u32::from(banned) << plane::KO_BAN;
            if let Some(color) = board.stone(point) {
                bits |= 1 << (plane::STONE + usize::from(color != game.to_move));
                if let liberties @ 1..=3 = board.liberties(point) {
                    bits |= 1 << (plane::LIBERTIES + liberties - 1);
                }
            }
            self.planes.push(bits);
            self.legal.push(legality.is_ok());
        }
    }

    fn describe_rules(&mut self, game: &Game) {
        let rules = game.rules;
        let area = game.topology().area();
        let globals = &mut self.globals;
        // KataGo's limit and scale, which networks are trained with.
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

    fn describe_areas(&mut self, game: &Game, InputOptions { assumes_suicide, .. }: InputOptions) {
        let rules = AreaRules { suicide: game.rules.suicide || assumes_suicide, seki_tax: game.rules.tax != Tax::None };
        let owners = self.areas.find(game.board(), rules);
        for (bits, owner) in self.planes.iter_mut().zip(owners) {
            *bits |= owner.map_or(0, |color| 1 << (plane::AREA + usize::from(color != game.to_move)));
        }
    }

    /// Marks the last moves, and returns how many it showed.
    fn describe_history(&mut self, game: &Game, hidden_moves: usize) -> usize {
        let turns = game.turns();
        let passes_again = has_passed_in(game, turns, game.to_move, game.board().hash());

        // Networks learnt to capture dead stones before the last pass. Where the players remove them by agreement,
        // the first pass is hidden.
        if game.rules.counts_stones() && !game.rules.cleanup && game.passes() == 1 && !passes_again {
            return 0;
        }
        self.globals[global::PASS_ENDS] = f32::from(game.passes() > 0 || passes_again);

        let mut color = game.to_move;
        let mut shown = 0;
        for (index, turn) in turns.iter().enumerate().skip(hidden_moves).rev().take(HISTORY) {
            color = color.opponent();
            if turn.color != color {
                break;
            }
            match turn.mv {
                Move::Play(point) => self.planes[point.index()] |= 1 << (plane::HISTORY + shown),
                Move::Pass => self.globals[global::PASSES + shown] = 1.0,
            }
            shown += 1;
            if ended_game(game, index) {
                break;
            }
        }
        shown
    }

    /// Goes back no further than the `shown` moves of the history.
    fn describe_ladders(&mut self, game: &Game, shown: usize) {
        let board = self.scratch_board.get_or_insert_with(|| game.board().clone());
        board.copy_from(game.board());
        for age in 0..LADDER_HISTORY {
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

/// Whether a player passed in a position during these turns, and the rules are such that this matters: under simple ko,
/// KataGo also ends the game when a player passes twice in the same position.
fn has_passed_in(game: &Game, turns: &[Turn], color: Color, position: u64) -> bool {
    let is_that_pass = |turn: &Turn| turn.mv == Move::Pass && turn.color == color && turn.position == position;
    matches!(game.rules.ko, Ko::Simple | Ko::Draw) && turns.iter().any(is_that_pass)
}

/// Whether KataGo would have ended the game at the turn with this index.
fn ended_game(game: &Game, index: usize) -> bool {
    let turn = game.turns()[index];
    let earlier = &game.turns()[..index];
    let follows_pass = earlier.last().is_some_and(|before| before.mv == Move::Pass);
    turn.mv == Move::Pass && (follows_pass || has_passed_in(game, earlier, turn.color, turn.position))
}
