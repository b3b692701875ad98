//! `tewari review FOLDER`. A review is written whole or not at all, so the output folder is all the state there is.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow, ensure};
use parking_lot::Mutex;
use tewari_reason::Knowledge;
use tewari_review::{Heading, Options, Review, ReviewError};
use tewari_search::{AnalystError, Cancel};

use super::{Args, NoSuchPlayer, Report, tasks};
use crate::folders::{conclude, files_in, is_bystander};
use crate::input::name_of;
use crate::options::Source;
use crate::output::{Output, is_disk_full};
use crate::print::{counted, outlast_reader, print_json, tell};
use crate::progress;

/// Each review uses every thread for most of its time. The others fill its gaps.
const AT_ONCE: usize = 4;

/// One of so many equal parts of a folder, from 1.
#[derive(Clone, Copy)]
pub struct Shard(usize, usize);

pub fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    let shard = numbers.filter(|&(index, count)| (1..=count).contains(&index));
    shard.map(|(index, count)| Shard(index, count)).ok_or("expected I/N with I from 1 to N, as in 2/8")
}

struct Batch<'a> {
    args: &'a Args,
    engine: Source,
    knowledge: Option<&'a Knowledge>,
}

/// Another format keeps its ending, so that `a.gib` and `a.sgf` stay apart.
fn output_for(file: &Path, folder: &Path, out: &Path) -> PathBuf {
    let mut path = out.join(file.strip_prefix(folder).unwrap_or(file)).into_os_string();
    if !file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf")) {
        path.push(".sgf");
    }
    path.into()
}

impl Batch<'_> {
    fn review(&self, file: &Path, output: &Path) -> Result<()> {
        let Batch { args, engine, knowledge } = self;
        let mut collection = args.record.read(file, args.engine.seed(false))?;
        let all = args.record.games(file, &collection)?;
        let tasks = tasks(all, args.player.as_deref())?;
        let mut reports = Vec::new();
        for &(index, ref record, player) in &tasks {
            let options = Options {
                limits: args.engine.limits(),
                player,
                rank: args.rank,
                knowledge: *knowledge,
                exercises: false,
            };
            let review =
                Review::new(record, engine.analyst(), options, &Cancel::default(), &drop).context(name_of(file))?;
            review.failure.clone().map_or(Ok(()), |why| Err(ReviewError::from(AnalystError::Failed(why))))?;
            review.annotate(&mut collection.trees[index]);
            let heading = Heading::new(index, record, &collection.warnings);
            reports.push(Report {
                file: Some(name_of(file)),
                heading,
                engine: engine.name_on(record.topology()),
                review,
            });
        }
        output.parent().map(fs::create_dir_all).transpose().with_context(|| name_of(output))?;
        Output::new(output, [file])?.write(collection.to_sgf())?;
        outlast_reader(reports.iter().filter(|_| args.json).try_for_each(print_json), true)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (folder, out) =
        (&args.file, args.output.as_deref().context("a folder's reviews need one of their own: add -o OUT")?);
    ensure!(
        args.problems.is_none() && args.record.game.is_absent() && !args.force,
        "--problems, --game and --force are for one file"
    );
    fs::create_dir_all(out).with_context(|| format!("cannot make the folder {}", out.display()))?;
    ensure!(
        !folder.canonicalize()?.starts_with(out.canonicalize()?),
        "{} holds the games: choose another folder",
        out.display()
    );
    let Shard(index, count) = args.shard.unwrap_or(Shard(1, 1));
    let files = Vec::from_iter(files_in(folder, Some(out))?.into_iter().skip(index - 1).step_by(count));
    let (earlier, todo): (Vec<_>, Vec<_>) = files.iter().partition(|file| output_for(file, folder, out).exists());
    let knowledge = (!args.no_reasons).then(|| args.knowledge.load()).transpose()?;
    let engine = args.outside.start(&args.engine, args.engine.threads())?;
    let batch = Batch { args, engine, knowledge: knowledge.as_deref() };
    let (next, done, failures) = (AtomicUsize::new(0), AtomicUsize::new(0), Mutex::new(Vec::new()));
    let bar = progress::bar("Reviewing");
    bar.set_length(todo.len() as u64);
    let work = || {
        while let Some(file) = todo.get(next.fetch_add(1, Ordering::Relaxed)) {
            match batch.review(file, &output_for(file, folder, out)) {
                Ok(()) => _ = done.fetch_add(1, Ordering::Relaxed),
                Err(error) if is_bystander(file, &error) || error.is::<NoSuchPlayer>() => {}
                // The next file would fare no better.
                Err(error) if is_disk_full(&error) || matches!(error.downcast_ref(), Some(ReviewError::Analyst(_))) => {
                    next.store(todo.len(), Ordering::Relaxed);
                    return Err(error);
                }
                Err(error) => failures.lock().push(format!("{error:#}")),
            }
            bar.inc(1);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers = Vec::from_iter((0..AT_ONCE.min(args.engine.threads())).map(|_| scope.spawn(work)));
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| anyhow!("a review has crashed"))?)
    })?;
    bar.finish_and_clear();
    let (done, mut failures) = (done.into_inner(), failures.into_inner());
    let others =
        [(earlier.len(), "had a review already"), (todo.len() - done - failures.len(), "had no game to review")];
    let others =
        String::from_iter(others.iter().filter(|it| it.0 > 0).map(|(count, what)| format!("; {count} {what}")));
    let summary = format!("Reviewed {} into {}{others}.", counted(done, "file"), out.display());
    if args.json {
        tell("note", summary)
    } else {
        outlast_reader(writeln!(io::stdout(), "{summary}"), true)?
    }
    failures.sort();
    conclude(&failures)
}
