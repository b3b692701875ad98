//! `tewari play`

mod sitting;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use tewari_board::{ByColor, Color, Game};
use tewari_play::Player;
use tewari_search::Limits;

use crate::engine::{EngineArgs, LevelArg};
use crate::files::{EncodingArg, Output, games, name_of};
use crate::knowledge::StyleArgs;
use crate::table::{BoardArgs, dated_name};
use sitting::Sitting;

/// Play a game in the terminal
///
/// Type a point such as D4, or pass, undo, hint, score, resign or quit. The game is saved after every move. The rules
/// are Chinese unless you give others.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari play --size 9 --level 1")]
pub struct Args {
    /// Go on from the end of this SGF file, which is left as it is
    #[arg(conflicts_with_all = ["size", "handicap"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    style: StyleArgs,
    /// Your colour [default: B, or in a file the player to move]
    #[arg(long, value_name = "B|W", value_parser = |text: &str| Color::parse(text).ok_or("expected B or W"))]
    color: Option<Color>,
    #[command(flatten)]
    board: BoardArgs,
    /// A new file to save the game in [default: game-DATE-TIME.sgf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    fn game(&self) -> Result<Game> {
        let Some(path) = &self.file else { return self.board.start(self.engine.terms()) };
        ensure!(path.as_os_str() != "-", "standard input is for your moves, so the record must be a file");
        let collection = self.encoding.read(path)?;
        let records = games(path, &collection, 0..1, self.engine.terms(), |(_, record)| record)?;
        ensure!(records[0].fault.is_none(), "{}: a game with a fault cannot be played on", name_of(path));
        Ok(records[0].end())
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (game, level, seed) = (args.game()?, args.level.level, args.engine.seed(true));
    let path = args.output.clone().unwrap_or_else(|| (dated_name("game") + ".sgf").into());
    ensure!(!path.exists(), "{} is there already: choose another name", path.display());
    let (output, engine) = (Output::new(&path, std::iter::empty())?, args.engine.load_for(level, seed)?);
    let human = args.color.unwrap_or(if args.file.is_some() { game.to_move } else { Color::Black });
    let opponent = level.map_or("Tewari".to_owned(), |level| format!("Tewari level {level}"));
    let mut player = Player::at_level(engine.evaluator, args.engine.threads(), level, seed);
    player.planner = args.style.plans().then(|| args.style.knowledge.load()).transpose()?;
    let sitting = Sitting {
        game,
        human,
        names: ByColor::new(human, "Human".to_owned(), opponent),
        player,
        limits: args.engine.limits_at(level).or_time(Limits::USUAL_TIME),
        output,
        is_painted: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        echoes: !io::stdin().is_terminal(),
        screen: anstream::stdout(),
    };
    sitting.run(&path.display().to_string())
}
