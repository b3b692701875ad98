//! `tewari library`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tewari_library::{Added, Entry, Filter, Library, LibraryError};
use tewari_search::{Cancel, SearchAnalyst};

use crate::folders::{conclude, files_in, is_bystander};
use crate::input::{bytes_of, name_of};
use crate::options::{DeskArgs, EncodingArg, LibraryArg, player_in};
use crate::output::Output;
use crate::print::{counted, outlast_reader, tell};
use crate::progress;

/// Keep your games, for reports on your habits and drills from your mistakes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari library add my-games\n  tewari library review\n  tewari library list")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    library: LibraryArg,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add games. One that is there already is not added again
    #[command(
        after_help = "Example:\n  tewari library add game.gib my-games\n  tewari library add --ogs NAME --latest 20"
    )]
    Add {
        /// Records, folders of them, or links to games on OGS
        #[arg(value_name = "FILE", required_unless_present = "ogs")]
        files: Vec<PathBuf>,
        /// Add this player's finished games from OGS
        #[arg(long, value_name = "NAME")]
        ogs: Option<String>,
        /// Only so many of those
        #[arg(long, value_name = "N", requires = "ogs")]
        latest: Option<usize>,
        #[command(flatten)]
        encoding: EncodingArg,
    },
    /// Review the games that have no review yet, the latest first. The page does this by itself
    #[command(after_help = "Example:\n  tewari library review --player NAME")]
    Review {
        /// Only this player's games
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        #[command(flatten)]
        desk: Box<DeskArgs>,
    },
    /// List the games with their numbers, the latest first
    #[command(after_help = "Example:\n  tewari library list --player NAME")]
    List {
        /// Only this player's games
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Print one JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Remove games, with their reviews and drills
    #[command(after_help = "Example:\n  tewari library remove 12 13")]
    Remove {
        /// Their numbers in the list
        #[arg(required = true)]
        games: Vec<i64>,
    },
    /// Write games as plain SGF
    #[command(after_help = "Example:\n  tewari library export -o all.sgf\n  tewari library export 12")]
    Export {
        /// Their numbers in the list [default: all]
        games: Vec<i64>,
        /// Only this player's games
        #[arg(long, value_name = "NAME", conflicts_with = "games")]
        player: Option<String>,
        /// Write the file that one game came from, byte for byte
        #[arg(long, requires = "games")]
        original: bool,
        /// The file to write [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

fn filter(library: &Library, player: Option<&String>) -> Result<Filter> {
    let player = player.map(|name| player_in(library, Some(name))).transpose()?.flatten();
    Ok(Filter { player, ..Filter::default() })
}

pub fn run(Args { action, library: place }: &Args) -> Result<()> {
    let store = place.store();
    let mut library = if let Action::Add { .. } = action { store.create() } else { store.open() }?;
    match action {
        Action::Add { files, ogs, latest, encoding } => add(&mut library, files, ogs.as_deref(), *latest, encoding),
        Action::Review { player, desk } => {
            let (waiting, desk) =
                (library.unreviewed(filter(&library, player.as_ref())?.player.as_deref())?, desk.desk(place)?);
            let analyst = SearchAnalyst::new(desk.evaluator.clone(), desk.threads);
            for (number, &id) in (1..).zip(&waiting) {
                let bar = progress::bar(&format!("Reviewing game {number} of {}", waiting.len()));
                match desk.review_game(id, &analyst, &Cancel::default(), &progress::of_review(&bar)) {
                    Err(error) if matches!(error.downcast_ref(), Some(LibraryError::NoGame(_))) => {}
                    outcome => outcome.with_context(|| format!("game {id}"))?,
                }
            }
            Ok(writeln!(io::stdout(), "Reviewed {}.", counted(waiting.len(), "game"))?)
        }
        Action::List { player, json } => list(&library.games(&filter(&library, player.as_ref())?)?, *json),
        Action::Remove { games } => Ok(library.remove(games)?),
        Action::Export { games, player, original, output } => {
            ensure!(!original || games.len() == 1, "--original takes one game");
            let output = output.as_deref().map(|path| Output::new(path, [store.path()?])).transpose()?;
            let all = library.games(&filter(&library, player.as_ref())?)?;
            let ids = if games.is_empty() { all.iter().rev().map(|game| game.id).collect() } else { games.clone() };
            ensure!(!ids.is_empty(), "the library has no games");
            let bytes = |&id: &i64| if *original { library.original(id) } else { Ok(library.game(id)?.0.into_bytes()) };
            let bytes = ids.iter().map(bytes).collect::<Result<Vec<_>, _>>()?.concat();
            output.map_or_else(|| Ok(io::stdout().write_all(&bytes)?), |output| output.write(&bytes))
        }
    }
}

fn add(
    library: &mut Library,
    paths: &[PathBuf],
    ogs: Option<&str>,
    latest: Option<usize>,
    encoding: &EncodingArg,
) -> Result<()> {
    let (mut new, mut known, mut failures) = (0, 0, Vec::new());
    let mut count = |place: &str, added: Added| {
        added.warnings.iter().for_each(|warning| tell("warning", format!("{place}{warning}")));
        (new, known) = (new + added.new.len(), known + added.known.len());
    };
    for path in paths {
        for file in if path.is_dir() { files_in(path, None)? } else { vec![path.clone()] } {
            match add_file(library, &file, encoding) {
                Ok(added) => count(&format!("{}: ", name_of(&file)), added),
                Err(error) if matches!(error.downcast_ref(), Some(LibraryError::Database(_))) => {
                    return Err(error.context("cannot add to the library"));
                }
                Err(error) if path.is_dir() && is_bystander(&file, &error) => {}
                Err(error) => failures.push(format!("{error:#}")),
            }
        }
    }
    if let Some(name) = ogs {
        let bar = progress::bar("Fetching from OGS");
        let show = |done: usize, total: usize| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            true
        };
        count("", tewari_study::add_from_ogs(library, name, latest.unwrap_or(usize::MAX), &show)?);
    }
    let repeats = if known > 0 { format!("; {known} had been added before") } else { String::new() };
    outlast_reader(writeln!(io::stdout(), "Added {}{repeats}.", counted(new, "game")), true)?;
    note_unreviewed(library.unreviewed(None)?.len());
    conclude(&failures)
}

fn add_file(library: &mut Library, path: &Path, encoding: &EncodingArg) -> Result<Added> {
    let bytes = bytes_of(path)?;
    library.add(&name_of(path), &bytes, encoding.encoding).with_context(|| name_of(path))
}

pub fn note_unreviewed(count: usize) {
    if count > 0 {
        tell(
            "note",
            format!("{} to review: `tewari library review` does that, and so does the page", counted(count, "game")),
        );
    }
}

fn list(games: &[Entry], as_json: bool) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for game @ Entry { id, black, white, date, result, board, moves, lessons } in games {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(game)?)?;
        } else {
            let review = lessons.map_or("not reviewed".to_owned(), |count| counted(count as usize, "lesson"));
            let [black, white] = [black, white].map(|name| if name.is_empty() { "?" } else { name });
            writeln!(
                out,
                "{id:>5}  {date:<10}  {result:<7} {board:<5} {moves:>3} moves  {review:<12}  {black} - {white}"
            )?;
        }
    }
    if games.is_empty() {
        tell("note", "the library has no games: `tewari library add` brings some in");
    }
    Ok(out.flush()?)
}
