//! `tewari score`

mod compare;
mod json;
mod sheet;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tewari_board::{Game, Point};
use tewari_messages::say;
use tewari_multiplayer::SeatedGame;
use tewari_play::Scorer;
use tewari_record::{Node, Record, Terms, Tree};
use tewari_score::{Ledger, MarginBreakdown, Method, Ruling};
use tewari_search::{Aim, Search};
use tewari_words::Heading;
use tewari_words::count::CountWords;

use crate::input::{name_of, place_of, replay_games};
use crate::multiplayer_score;
use crate::options::{EngineArgs, LoadedEngine, RecordArgs, stone_named};
use crate::print::{Severity, print_json, tell, warn_about};
use sheet::{AskedPoint, ScoreSheet};

/// Count a game: its dead stones, its result, and the sum behind it
///
/// A game that is not over gets an estimate, and a list of what is still open.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tewari score game.sgf\n  tewari score game.sgf --compare\n  tewari score game.sgf --why B5"
)]
pub struct Args {
    /// A record, a link to a game on OGS, or - for standard input
    file: PathBuf,
    /// Stones whose chains are dead, whatever the scorer thinks
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    dead: Vec<String>,
    /// Stones whose chains are alive
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    alive: Vec<String>,
    /// How to count; a method that does not fit the rules brings its own [default: as the rules say]
    #[arg(long, value_parser = methods())]
    method: Option<Method>,
    /// Set the rule sets side by side, and account for every point between them
    #[arg(long)]
    compare: bool,
    /// Show why a stone lives or dies, or whose a point is
    #[arg(long, value_name = "POINT")]
    why: Option<String>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

fn methods() -> impl TypedValueParser<Value = Method> {
    let named = |text: String| Method::NAMED.into_iter().find(|(name, _)| *name == text).map(|(_, method)| method);
    PossibleValuesParser::new(Method::NAMED.map(|(name, _)| name)).try_map(move |text| named(text).ok_or("unknown"))
}

impl Args {
    /// What the flags say, or else what the players ruled in the page.
    fn ruling(&self, game: &Game, end: &Node) -> Result<Ruling> {
        let board = game.board();
        let topology = game.topology();
        if self.dead.is_empty() && self.alive.is_empty() {
            return Ok(Ruling::on(board, end.ruled(topology)));
        }
        let stones =
            |names: &[String]| -> Result<Vec<Point>> { names.iter().map(|name| stone_named(board, name)).collect() };
        let dead = stones(&self.dead)?;
        let alive = stones(&self.alive)?;
        for &stone in &dead {
            let is_both = alive.iter().any(|&other| board.head(other) == board.head(stone));
            ensure!(!is_both, say!("score-dead-and-alive", point = topology.name(stone)));
        }
        Ok(Ruling { dead, alive })
    }

    fn sheet(&self, heading: Heading, record: &Record, end: &Node, engine: &LoadedEngine) -> Result<ScoreSheet> {
        let mut game = record.position(record.moves().len())?;
        game.rules = self.method.map_or(game.rules, |method| method.rules(game.rules));
        let ruling = self.ruling(&game, end)?;
        let asked = self.why.as_deref().map(|name| game.topology().parse_point(name)).transpose()?;
        // One thread gives the same count every time.
        let mut search = Search::new(engine.evaluator.clone(), Aim::Points, 1);
        let verdict = Scorer::new(&game, &mut search, self.engine.limits()).verdict(&ruling);
        ensure!(!self.compare || !verdict.is_early, say!("score-too-early"));
        let why = asked.map(|point| {
            let reading = CountWords { game: &game, verdict: &verdict }.problem(point).map(|problem| {
                let solution = self.engine.solver(engine).solve(&problem);
                (problem, solution)
            });
            AskedPoint { point, reading }
        });
        let accounts = if self.compare { MarginBreakdown::all(&game, &verdict.count) } else { Vec::new() };
        let ledger = Ledger::new(&game, &verdict.count, self.method.unwrap_or(Method::of(game.rules)));
        Ok(ScoreSheet { heading, game, verdict, ledger, recorded: record.result.clone(), accounts, why })
    }
}

pub fn run(args: &Args) -> Result<()> {
    let collection = args.record.read(&args.file, args.engine.seed())?;
    let file = name_of(&args.file);
    let names_points = args.why.is_some() || !args.dead.is_empty() || !args.alive.is_empty();
    let indices = if names_points {
        args.record.game.single(&args.file, collection.trees.len())?
    } else {
        args.record.game.indices(&args.file, collection.trees.len())?
    };
    if indices.len() == 1
        && let Some(SeatedGame { game, .. }) =
            SeatedGame::read(&collection.trees[indices.start]).context(file.clone())?
    {
        let is_plain =
            !names_points && !args.compare && args.method.is_none() && args.record.terms() == Terms::default();
        ensure!(is_plain, say!("score-of-party", file = file));
        return multiplayer_score::print(&game, args.json);
    }
    let records = replay_games(&args.file, &collection, indices, args.record.terms(), |game| game)?;
    let engine = args.engine.load()?;
    let mut counted = 0;
    for (index, record) in &records {
        let place = place_of(&args.file, &collection, *index);
        let tree = &collection.trees[*index];
        let end = &tree[tree.main_line().last().unwrap_or(Tree::ROOT)];
        let heading = Heading::new(*index, record, &collection.warnings);
        let sheet = match args.sheet(heading, record, end, &engine) {
            Err(error) if records.len() > 1 => {
                tell(Severity::Warning, say!("skipped", place = place, error = error));
                continue;
            }
            sheet => sheet.context(place.clone())?,
        };
        warn_about(&place, sheet.disagreement());
        if args.json {
            print_json(&sheet.json())?;
        } else {
            let gap = if counted > 0 { "\n" } else { "" };
            writeln!(io::stdout(), "{gap}{}", sheet.text())?;
        }
        counted += 1;
    }
    ensure!(counted > 0, say!("score-no-game", file = file));
    Ok(())
}
