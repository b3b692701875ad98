//! A request to analyse some turns of a game.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::Value;
use tewari_board::{Color, Game, Illegal, MAX_MOVES, Move, Rules, Setup, Topology, WrittenRules};
use tewari_search::Restriction;

use super::fields::{Fault, Fields, Result, fault, list, location, player};
use crate::katago::{Settings, text_of};

/// No network has learnt larger boards, and Ogatak takes an engine that accepts 29x29 for a slow build.
const MAX_SIDE: u64 = 25;
/// Where neither the config nor the query gives a limit.
const USUAL_VISITS: u32 = 500;

/// What a reply has besides the usual.
pub(super) struct Includes {
    /// The ownership, and its deviation.
    pub root: [bool; 2],
    /// The same after each move.
    pub moves: [bool; 2],
    pub policy: bool,
    pub line_visits: bool,
    pub no_result: bool,
}

pub(super) struct Query {
    pub id: Arc<str>,
    /// The game at the turn that was last asked for, since the next is usually close by.
    cursor: Mutex<Game>,
    moves: Vec<(Color, Move)>,
    /// With their priorities.
    pub turns: BTreeMap<usize, i64>,
    pub settings: Settings,
    pub restrictions: Vec<Restriction>,
    pub includes: Includes,
    /// The time until the first report during a search, and between the others.
    pub reports: [Duration; 2],
}

/// What was odd about a query that can still be answered.
#[derive(Default)]
pub(super) struct Oddities {
    pub warnings: Vec<Fault>,
    pub idle_settings: Vec<String>,
}

impl Query {
    pub fn read(id: &str, mut fields: Fields, settings: Settings, oddities: &mut Oddities) -> Result<Query> {
        let expected = format!("an integer from 2 to {MAX_SIDE}");
        let mut side =
            |key: &str| fields.required(key, &expected, |value| value.as_u64().filter(|n| (2..=MAX_SIDE).contains(n)));
        let topology = Topology::rectangle(side("boardXSize")? as usize, side("boardYSize")? as usize)
            .map_err(|error| fault("boardXSize", error.to_string()))?;
        let moves = fields.moves("moves", &topology)?.ok_or(fault("moves", "Must be given, though it may be empty"))?;
        let turns = turns(&mut fields, moves.len())?;
        let start = start(&mut fields, &topology, moves.first().map(|&(color, _)| color), oddities)?;
        check(&start, &moves)?;
        let settings = self::settings(&mut fields, settings, oddities)?;
        let includes = Includes {
            root: [fields.flag("includeOwnership")?, fields.flag("includeOwnershipStdev")?],
            moves: [fields.flag("includeMovesOwnership")?, fields.flag("includeMovesOwnershipStdev")?],
            policy: fields.flag("includePolicy")?,
            line_visits: fields.flag("includePVVisits")?,
            no_result: fields.flag("includeNoResultValue")?,
        };
        let every = fields.number("reportDuringSearchEvery", 0.001..=1e6)?;
        let first = fields.number("firstReportDuringSearchAfter", 0.001..=1e6)?.or(every);
        let reports = [first, every].map(|seconds| seconds.map_or(Duration::MAX, Duration::from_secs_f64));
        let restrictions = restrictions(&mut fields, &topology)?;
        let unused = fields.unread.iter().filter(|_| settings.warns_of_unused_fields);
        oddities.warnings.extend(unused.map(|key| fault(key, "Unexpected or unused field")));
        Ok(Query { id: id.into(), cursor: Mutex::new(start), moves, turns, settings, restrictions, includes, reports })
    }

    /// The game after so many moves.
    pub fn game(&self, turn: usize) -> Game {
        let mut game = self.cursor.lock();
        while game.turns().len() > turn {
            game.undo();
        }
        for &(color, mv) in &self.moves[game.turns().len()..turn] {
            game.force(color, mv);
        }
        game.clone()
    }
}

fn turns(fields: &mut Fields, last: usize) -> Result<BTreeMap<usize, i64>> {
    let (turns, priorities) = (fields.integers("analyzeTurns")?, fields.integers("priorities")?);
    let priority = fields.optional("priority", "an integer", Value::as_i64)?;
    if priorities.as_ref().is_some_and(|priorities| Some(priorities.len()) != turns.as_ref().map(Vec::len)) {
        return Err(fault("priorities", "Must have one for each of analyzeTurns"));
    } else if priorities.is_some() && priority.is_some() {
        return Err(fault("priority", "Cannot be given together with priorities"));
    }
    let priorities = priorities.into_iter().flatten().chain(std::iter::repeat(priority.unwrap_or(0)));
    let check = |(turn, priority): (i64, i64)| match usize::try_from(turn) {
        Ok(turn) if turn <= last => Ok((turn, priority)),
        _ => Err(fault("analyzeTurns", format!("Invalid turn number: {turn}"))),
    };
    turns.unwrap_or(vec![last as i64]).into_iter().zip(priorities).map(check).collect()
}

fn rules(fields: &mut Fields, oddities: &mut Oddities) -> Result<(Rules, f32)> {
    let is_rules = |value: &&Value| value.is_string() || value.is_object();
    let mut rules = fields.required("rules", "a name or an object", |value| Some(value).filter(is_rules))?.clone();
    let own_komi = rules.as_object_mut().and_then(|rules| rules.remove("komi")?.as_f64());
    let mut named = WrittenRules::parse(&text_of(&rules))
        .map_err(|error| fault("rules", format!("Could not parse rules: {error}")))?;
    let is_komi = |komi: &f64| komi.abs() <= 400.0 && (2.0 * komi).fract() == 0.0;
    let komi = fields.optional("komi", "a multiple of 0.5 from -400 to 400", |value| value.as_f64().filter(is_komi))?;
    fields.optional("whiteHandicapBonus", r#""0", "N" or "N-1""#, |value| {
        named.change("whiteHandicapBonus", value.as_str()?).ok()
    })?;
    oddities.warnings.extend(named.exactly().err().map(|why| fault("rules", format!("{why}, so it is left out"))));
    Ok((named.rules, komi.or(own_komi.filter(is_komi)).map_or(named.rules.usual_komi(), |komi| komi as f32)))
}

fn start(fields: &mut Fields, topology: &Arc<Topology>, first: Option<Color>, oddities: &mut Oddities) -> Result<Game> {
    let (mut setup, key) = (Setup::new(topology.clone()), "initialStones");
    for (color, mv) in fields.moves(key, topology)?.unwrap_or_default() {
        setup.set(mv.point().ok_or(fault(key, "Could not parse board location: pass"))?, Some(color));
    }
    oddities.warnings.extend(setup.remove_captured().err().map(|why| fault(key, format!("{why}, so it is taken off"))));
    let board = setup.into_board().map_err(|why| fault(key, why.to_string()))?;
    let handicap = Some(board.stones(Color::Black)).filter(|&count| count > 1 && board.stones(Color::White) == 0);
    let to_move = fields.optional("initialPlayer", r#""B" or "W""#, player)?.or(first);
    let to_move = to_move.unwrap_or(if handicap.is_some() { Color::White } else { Color::Black });
    let (rules, komi) = rules(fields, oddities)?;
    let mut game = match board.all_stones() {
        0 => Game::new(topology.clone(), rules, komi),
        _ => Game::from_position(board, to_move, rules, komi).with_handicap(handicap.unwrap_or(0) as usize),
    };
    game.to_move = to_move;
    Ok(game)
}

/// A game may have been played under other rules, so only what no rules allow is refused.
fn check(start: &Game, moves: &[(Color, Move)]) -> Result<()> {
    if moves.len() > MAX_MOVES {
        return Err(fault("moves", format!("Must be at most {MAX_MOVES} moves")));
    }
    let mut game = start.clone();
    game.rules = Rules { suicide: true, ..Rules::JAPANESE };
    for (index, &(color, mv)) in moves.iter().enumerate() {
        if let Err(Illegal::Occupied | Illegal::Suicide) = game.check(color, mv) {
            // KaTrain looks for the first two words.
            return Err(fault("moves", format!("Illegal move {index}: {}", game.topology().move_name(mv))));
        }
        game.force(color, mv);
    }
    Ok(())
}

fn settings(fields: &mut Fields, mut settings: Settings, oddities: &mut Oddities) -> Result<Settings> {
    for (name, value) in fields.optional("overrideSettings", "an object", Value::as_object)?.into_iter().flatten() {
        if !settings.set(name, &text_of(value)).map_err(|why| fault("overrideSettings", why))? {
            oddities.idle_settings.push(name.clone());
        }
    }
    for key in ["maxVisits", "analysisPVLen", "rootFpuReductionMax", "rootPolicyTemperature"] {
        if let Some(number) = fields.optional(key, "a number", Value::as_number)? {
            settings.set(key, &number.to_string()).map_err(|why| fault(key, why))?;
        }
    }
    if settings.limits == Default::default() {
        settings.limits.visits = Some(USUAL_VISITS);
    }
    Ok(settings)
}

fn restrictions(fields: &mut Fields, topology: &Topology) -> Result<Vec<Restriction>> {
    let (mut all, expected) = (Vec::<Restriction>::new(), "an array of objects with player, moves and untilDepth");
    for (key, only) in [("avoidMoves", false), ("allowMoves", true)] {
        for object in fields.optional(key, expected, |value| list(value, Value::as_object))?.unwrap_or_default() {
            let mut parts = Fields::new(object);
            if !["player", "moves", "untilDepth"].iter().all(|part| object.contains_key(*part)) {
                return Err(fault(key, format!("Must be {expected}")));
            }
            let color = parts.required("player", r#""B" or "W""#, player)?;
            let names = parts.required("moves", "an array of GTP vertices", |value| list(value, Value::as_str))?;
            let moves = names.into_iter().map(|name| location(topology, "moves", name)).collect::<Result<_>>()?;
            let depth =
                parts.required("untilDepth", "a positive integer", |value| value.as_u64().filter(|&n| n > 0))?;
            if only && all.iter().any(|earlier| !earlier.only || earlier.color == color) {
                return Err(fault(key, "Can be given once for each player, and not together with avoidMoves"));
            }
            all.push(Restriction { color, moves, only, depth: depth.try_into().unwrap_or(usize::MAX) });
        }
    }
    Ok(all)
}
