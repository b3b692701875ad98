//! `tewari play`

mod party;
mod sitting;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tewari_board::{ByColor, Color, Game, Hue};
use tewari_multiplayer::{self as multiplayer, Seat, Sides, Table};
use tewari_play::Player;
use tewari_record::Terms;
use tewari_search::Limits;

use crate::input::name_of;
use crate::options::{EncodingArg, EngineArgs, GameArg, LevelArg, SetupArgs, StyleArgs};
use crate::output::Output;
use crate::print::tell;
use crate::terminal::Terminal;
use party::Party;
use sitting::Sitting;

/// Play a game in the terminal
///
/// Type a point such as D4, or pass, undo, hint, score, resign or quit. The game is saved after every move. The rules
/// are Chinese unless you give others.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tewari play --size 9 --level 1\n  tewari play --board torus:11\n  tewari play --size 13 --players 3"
)]
pub struct Args {
    /// Go on from the end of this record, which is left as it is
    #[arg(conflicts_with_all = ["size", "board", "handicap", "teams"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    style: StyleArgs,
    /// Your colour [default: B, or in a file the player to move]
    #[arg(long, value_name = "B|W", value_parser = crate::options::color)]
    color: Option<Color>,
    #[command(flatten)]
    setup: SetupArgs,
    /// Three to six: you and so many in all, or each in turn, as in human,engine,human. The colours are Black, White,
    /// Red, Green, Yellow and Violet
    #[arg(long, value_name = "N|LIST", value_parser = seats, conflicts_with_all = ["color", "handicap"])]
    players: Option<Seats>,
    /// Players who count their points together, by their letters, as in BR,WG
    #[arg(long, value_name = "TEAMS", value_delimiter = ',', requires = "players")]
    teams: Vec<String>,
    /// A new file to save the game in [default: game-DATE-TIME.sgf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    encoding: EncodingArg,

    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone)]
struct Seats(Vec<Seat>);

fn seats(text: &str) -> Result<Seats> {
    if let Ok(count) = text.parse() {
        let seat = |&hue: &Hue| if hue == Hue::Black { Seat::Human } else { Seat::Engine };
        return Ok(Seats(Sides::new(count, &[])?.players().iter().map(seat).collect()));
    }
    let seats: Vec<Seat> = text.split(',').map(Seat::parse).collect::<Result<_, _>>()?;
    Ok(Sides::new(seats.len(), &[]).map(|_| Seats(seats))?)
}

/// What is to be played on.
enum Start {
    Two(Game),
    More(Table),
}

impl Args {
    fn start(&self, seed: u64) -> Result<Start> {
        let Some(path) = &self.file else {
            let Some(Seats(seats)) = self.players.clone() else {
                return self.setup.start(seed).map(Start::Two);
            };
            let game = multiplayer::Game::new(self.setup.topology(seed)?, Sides::new(seats.len(), &self.teams)?);
            return Ok(Start::More(Table { game, seats }));
        };
        ensure!(path.as_os_str() != "-", "standard input is for your moves, so the record must be a file");
        let (collection, file) = (self.encoding.read(path)?, name_of(path));
        let table = Table::read(&collection.trees[self.game.single(path, collection.trees.len())?.start])
            .context(file.clone())?;
        let count = table.as_ref().map_or(2, |table| table.seats.len());
        ensure!(self.players.as_ref().is_none_or(|Seats(seats)| seats.len() == count), "{file} is a game for {count}");
        if let Some(Table { game, seats }) = table {
            collection.warnings.iter().for_each(|warning| tell("warning", format!("{file}: {warning}")));
            return Ok(Start::More(Table { game, seats: self.players.clone().map_or(seats, |Seats(seats)| seats) }));
        }
        let record = self.game.only(path, &collection, self.setup.terms())?;
        ensure!(record.fault.is_none(), "{file}: a game with a fault cannot be played on");
        Ok(Start::Two(record.end()))
    }

    fn sitting(&self, game: Game, seed: u64, output: Output) -> Result<Sitting> {
        let (level, engine) = (self.level.level, self.engine.load_for(self.level.level.is_some(), seed)?);
        let human = self.color.unwrap_or(if self.file.is_some() { game.to_move } else { Color::Black });
        let opponent = level.map_or("Tewari".to_owned(), |level| format!("Tewari level {level}"));
        let mut player = Player::at_level(engine.evaluator, self.engine.threads(), level, seed);
        player.planner = self.style.plans().then(|| self.style.knowledge.load()).transpose()?;
        let (names, limits) = (ByColor::new(human, "Human".to_owned(), opponent), self.engine.limits_at(level));
        let limits = limits.or_time(Limits::USUAL_TIME);
        Ok(Sitting { game, human, names, player, limits, output, terminal: Terminal::new() })
    }

    fn party(&self, table: Table, seed: u64, output: Output) -> Result<Party> {
        let is_plain = self.level.level.is_none() && self.color.is_none() && !self.style.plans();
        ensure!(
            is_plain && self.setup.terms() == Terms::default(),
            "--level, --color, --style, --rules and --komi are for two players; --visits makes the engine weaker"
        );
        let engine = multiplayer::Engine { limits: self.engine.limits(), threads: self.engine.threads(), seed };
        Ok(Party { table, engine, output, terminal: Terminal::new() })
    }
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.engine.seed(true);
    let (start, (output, file)) = (args.start(seed)?, Output::for_game(args.output.as_deref(), "game")?);
    match start {
        Start::Two(game) => args.sitting(game, seed, output)?.run(&file),
        Start::More(table) => args.party(table, seed, output)?.run(&file),
    }
}
