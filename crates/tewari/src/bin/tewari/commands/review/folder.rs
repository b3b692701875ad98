//! `tewari review FOLDER`. A review is written whole or not at all, so the output folder is all the state there is.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow, ensure};
use parking_lot::Mutex;
use tewari_export::{annotate, review_json};
use tewari_messages::say;
use tewari_reason::Knowledge;
use tewari_review::ReviewError;
use tewari_search::AnalystError;
use tewari_words::Heading;

use super::args::{Args, Shard};
use super::json::GameJson;
use super::plan;
use super::tasks::{NoSuchPlayer, Task, tasks};
use crate::folders::{fail_if_any, files_in, is_not_meant_as_record};
use crate::input::{bytes_of, name_of};
use crate::options::ReviewEngine;
use crate::output::stamp::fingerprint;
use crate::output::{ForceArg, Format, StampedOutput, is_disk_full};
use crate::print::{Severity, print_json, print_status, survive_closed_pipe, tell};
use crate::progress;

/// Each review uses every thread for most of its time. The others fill its gaps.
const AT_ONCE: usize = 4;

/// What the reviews of a folder's files share.
struct Batch<'a> {
    args: &'a Args,
    engine: ReviewEngine,
    knowledge: Option<&'a Knowledge>,
    /// The fingerprint of the options.
    settings: String,
}

/// What became of a file that did not fail.
enum FileOutcome {
    Reviewed,
    HadReview,
}

/// What became of all the files.
#[derive(Default)]
struct Summary {
    reviewed: usize,
    had_review: usize,
    had_no_game: usize,
    failures: Vec<String>,
}

impl Batch<'_> {
    /// Reviews a file into `path`, unless its review is there already.
    fn review(&self, file: &Path, path: &Path) -> Result<FileOutcome> {
        let Batch { args, engine, knowledge, settings } = self;
        let bytes = bytes_of(file)?;
        let open = || args.record.open(file, &bytes, args.engine.seed());
        let origin = fingerprint(&[&bytes, settings.as_bytes()]);
        if plan::is_reviewed(path, &origin, open) {
            return Ok(FileOutcome::HadReview);
        }
        let mut collection = open()?;
        let all = args.record.games(file, &collection)?;
        let tasks = tasks(all, args.player.as_ref())?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).with_context(|| name_of(path))?;
        }
        let output = StampedOutput::new(path, &[Format::Sgf], [file], ForceArg { force: args.force })?;
        let mut reports = Vec::new();
        for &Task { index, ref record, player } in &tasks {
            let review = engine.review(record, args.options(player, *knowledge), &drop).context(name_of(file))?;
            if let Some(why) = review.failure {
                return Err(ReviewError::from(AnalystError::Failed(why)).into());
            }
            annotate(&review, &mut collection.trees[index]);
            let heading = Heading::new(index, record, &collection.warnings);
            reports.push(GameJson {
                file: Some(name_of(file)),
                heading,
                engine: engine.name_on(record.topology()),
                review: review_json(&review),
            });
        }
        output.write_from(collection.to_sgf().as_bytes(), &origin)?;
        if args.json {
            survive_closed_pipe(reports.iter().try_for_each(print_json))?;
        }
        Ok(FileOutcome::Reviewed)
    }

    /// Reviews each file into the path beside it, several at once.
    fn review_all(&self, todo: &[(&PathBuf, PathBuf)]) -> Result<Summary> {
        let next = AtomicUsize::new(0);
        let summary = Mutex::new(Summary::default());
        let bar = progress::bar(&say!("reviewing"));
        bar.set_length(todo.len() as u64);
        let work = || {
            while let Some((file, output)) = todo.get(next.fetch_add(1, Ordering::Relaxed)) {
                match self.review(file, output) {
                    Ok(FileOutcome::Reviewed) => summary.lock().reviewed += 1,
                    Ok(FileOutcome::HadReview) => summary.lock().had_review += 1,
                    Err(error) if is_not_meant_as_record(file, &error) || error.is::<NoSuchPlayer>() => {
                        summary.lock().had_no_game += 1;
                    }
                    Err(error) if affects_every_file(&error) => {
                        next.store(todo.len(), Ordering::Relaxed);
                        return Err(error);
                    }
                    Err(error) => summary.lock().failures.push(format!("{error:#}")),
                }
                bar.inc(1);
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let workers = Vec::from_iter((0..AT_ONCE.min(self.args.engine.threads())).map(|_| scope.spawn(work)));
            workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| anyhow!(say!("review-crashed")))?)
        })?;
        bar.finish_and_clear();
        Ok(summary.into_inner())
    }
}

/// Whether the next file would fail in the same way: the disk is full, or the engine has failed.
fn affects_every_file(error: &anyhow::Error) -> bool {
    is_disk_full(error) || matches!(error.downcast_ref(), Some(ReviewError::Analyst(_)))
}

/// Makes the folder for the reviews, if the options fit a folder.
fn output_folder(args: &Args) -> Result<&Path> {
    let out = args.output.as_deref().context(say!("folder-needs-output"))?;
    ensure!(args.problems.is_none() && args.record.game.is_absent(), say!("folder-for-one-file"));
    fs::create_dir_all(out).with_context(|| say!("folder-not-made", folder = out.display()))?;
    let holds_games = args.file.canonicalize()?.starts_with(out.canonicalize()?);
    ensure!(!holds_games, say!("folder-holds-games", folder = out.display()));
    Ok(out)
}

pub fn run(args: &Args) -> Result<()> {
    let out = output_folder(args)?;
    let mut failures = Vec::new();
    let files = files_in(&args.file, Some(out), &mut failures);
    let outputs = plan::outputs(&files, &args.file, out);
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let todo = Vec::from_iter(files.iter().zip(outputs).skip(shard.number - 1).step_by(shard.count));

    let knowledge = args.load_knowledge()?;
    args.outside.offer_larger_network(&args.engine);
    let engine = args.outside.start(&args.engine)?;
    let batch = Batch { args, engine, knowledge: knowledge.as_deref(), settings: plan::settings(args)? };
    let summary = batch.review_all(&todo)?;

    let text = say!(
        "folder-reviewed",
        count = summary.reviewed,
        folder = out.display(),
        kept = summary.had_review,
        empty = summary.had_no_game
    );
    if args.json {
        tell(Severity::Note, text);
    } else {
        print_status(text)?;
    }
    failures.extend(summary.failures);
    failures.sort();
    fail_if_any(&failures)
}
