//! `tewari match`

mod seat;
mod standing;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;
use tewari_board::{ByColor, Color, Game};
use tewari_play::{Contestant, Outcome, Referee};
use tewari_remote::CommandLine;

use crate::engine::{Engine, TermsArgs, seconds};
use crate::files::{Output, print_json};
use crate::networks::Choice;
use crate::table::{BoardArgs, dated_name, sgf};
use crate::tell;
use seat::Seat;
use standing::Standing;

/// Play two GTP engines against each other, and give the difference in Elo
///
/// Each opening is played twice, with the colours changed. With a handicap, the first engine always has Black. The
/// rules are Chinese unless you give others.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari match 'tewari gtp --level 5' 'gnugo --mode gtp --chinese-rules' --size 9")]
pub struct Args {
    /// The first engine's command line
    first: CommandLine,
    /// The second engine's
    second: CommandLine,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Games to play at once. For a timed match, leave each engine the cores that it uses
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=512))]
    parallel: u32,
    /// Moves in each opening [default: 6 on 19x19, fewer on small boards]
    #[arg(long, value_name = "N")]
    opening: Option<u8>,
    /// The longest wait for a reply, after which an engine forfeits the game
    #[arg(long, value_name = "S", default_value = "300", value_parser = seconds)]
    timeout: Duration,
    /// A new or empty folder for the games [default: match-DATE-TIME]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    terms: TermsArgs,
    /// The referee's network, which chooses the openings and counts when the engines disagree
    #[arg(long, value_name = "FILE|NAME")]
    net: Option<OsString>,
    /// Varies the openings, and a random board
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

struct Match<'a> {
    args: &'a Args,
    referee: Referee,
    start: Game,
    folder: &'a Path,
    /// How many games have been begun.
    begun: AtomicU32,
    standing: Mutex<Standing>,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = args.output.clone().unwrap_or_else(|| dated_name("match").into());
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut files| files.next().is_none());
    ensure!(is_free, "{} is there already, and is no empty folder: choose another name", folder.display());
    let contest = Match {
        args,
        referee: Referee(Engine::load(&Choice::named_or_default(args.net.as_deref())?, 0)?.evaluator),
        start: args.board.start(args.terms.terms(), args.seed)?,
        folder: &folder,
        begun: AtomicU32::new(0),
        standing: Mutex::default(),
    };
    std::thread::scope(|scope| {
        // A table that fails lets the others finish their games, and begin no more.
        let table = || contest.run_table().inspect_err(|_| contest.begun.store(args.games, Ordering::Relaxed));
        let tables: Vec<_> = (0..args.parallel.min(args.games)).map(|_| scope.spawn(table)).collect();
        tables.into_iter().try_for_each(|table| table.join().expect("a table does not panic"))
    })?;
    let (standing, folder) = (contest.standing.into_inner(), folder.display().to_string());
    if args.json {
        return print_json(&standing.json(&folder));
    }
    Ok(writeln!(io::stdout(), "{standing}\nThe games are in {folder}")?)
}

impl Match<'_> {
    /// Plays games with one pair of processes until none are left.
    fn run_table(&self) -> Result<()> {
        let (args, mut kept) = (self.args, [None, None]);
        let next = || Some(self.begun.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < args.games);
        while let Some(index) = next() {
            let (color, mut game) = self.pairing(index);
            let [first, second] = kept;
            let (mut first, mut second) =
                (self.seat(first, &args.first, &game)?, self.seat(second, &args.second, &game)?);
            std::fs::create_dir_all(self.folder).with_context(|| format!("cannot make {}", self.folder.display()))?;
            let name = format!("{:0digits$}.sgf", index + 1, digits = args.games.to_string().len());
            let output = Output::new(&self.folder.join(name), std::iter::empty())?;

            let players = ByColor::<&mut dyn Contestant>::new(color, &mut first, &mut second);
            let outcome = self.referee.play(&mut game, players);
            output.write(sgf(
                &game,
                &ByColor::new(color, args.first.to_string(), args.second.to_string()),
                Some(&outcome),
            ))?;
            if let Outcome::Forfeited(loser, fault) = &outcome {
                tell("warning", format!("{loser} forfeits game {}: {fault}", index + 1));
            }
            let mut standing = self.standing.lock();
            standing.add(color, &outcome, [first.pace, second.pace]);
            tell(
                &format!("game {}", index + 1),
                format!("{} with the first as {color}; {}", outcome.text(), standing.score()),
            );
            drop(standing);
            kept = [Some(first), Some(second)];
        }
        Ok(())
    }

    /// The first engine's colour in a game, and its opening.
    fn pairing(&self, index: u32) -> (Color, Game) {
        let (color, opening) = if self.args.board.handicap > 0 {
            (Color::Black, index)
        } else {
            (Color::BOTH[index as usize % 2], index / 2)
        };
        let moves = self.args.opening.map_or((self.start.topology().area().isqrt() / 2).min(6), usize::from);
        let seed = fastrand::Rng::with_seed(self.args.seed).u64(..) ^ u64::from(opening);
        (color, self.referee.opening(&self.start, moves, seed))
    }

    /// The engine from the last game, or else a new one, with this game set up.
    fn seat(&self, kept: Option<Seat>, command: &CommandLine, game: &Game) -> Result<Seat> {
        let ready = |mut seat: Seat| seat.set_up(game).map(|()| seat);
        let kept = kept.filter(|seat| !seat.is_broken).and_then(|seat| ready(seat).ok());
        kept.map_or_else(|| Seat::new(command, self.args.timeout).and_then(ready), Ok).context(command.to_string())
    }
}
