//! `tewari review`

mod args;
mod folder;
mod json;
mod plan;
mod saving;
mod tasks;
mod text;

use anyhow::{Context, Result, bail, ensure};
use tewari_export::review_json;
use tewari_messages::say;
use tewari_record::Collection;
use tewari_search::Cancel;
use tewari_study::TryJudge;
use tewari_words::Heading;

use crate::input::{name_of, place_of};
use crate::print::{Severity, print_json, survive_closed_pipe_if, tell};
use crate::progress;
pub use args::Args;
use json::GameJson;
use saving::ReviewFiles;
use tasks::{Task, tasks};
use text::print_text;

pub fn run(args: &Args) -> Result<()> {
    if args.file.is_dir() {
        return folder::run(args);
    }
    ensure!(args.shard.is_none(), say!("shard-needs-folder"));
    let collection = args.record.read(&args.file, args.engine.seed())?;
    let tasks = tasks(args.record.games(&args.file, &collection)?, args.player.as_ref())?;
    let mut files = ReviewFiles::new(args, &collection)?;
    args.outside.offer_larger_network(&args.engine);
    let outcome = review_all(args, &collection, &tasks, &mut files);
    let is_finished = outcome.is_ok();
    files.write(collection, is_finished)?;
    outcome
}

fn review_all(args: &Args, collection: &Collection, tasks: &[Task], files: &mut ReviewFiles) -> Result<()> {
    let knowledge = args.load_knowledge()?;
    let engine = args.outside.start(&args.engine)?;
    if tasks.len() > 1 {
        tell(Severity::Note, say!("review-of-several", count = tasks.len(), file = name_of(&args.file)));
    }
    for &Task { index, ref record, player } in tasks {
        let options = args.options(player, knowledge.as_deref());
        let bar = progress::bar(&say!("reviewing"));
        let review = engine.review(record, options, &progress::with_chart(&bar, record.sound_moves()));
        let review = review.with_context(|| place_of(&args.file, collection, index))?;
        bar.finish_and_clear();
        let heading = Heading::new(index, record, &collection.warnings);
        let cancel = &Cancel::default();
        let tries = |knowledge| TryJudge { knowledge, analyst: engine.analyst(), limits: options.limits, cancel };
        files.add(index, &collection.trees[index], &heading, &review, options.knowledge.map(tries));
        let printed = if args.json {
            let engine = engine.name_on(record.topology());
            print_json(&GameJson { file: None, heading, engine, review: review_json(&review) })
        } else {
            print_text(&heading, &review, collection.trees.len() > 1)
        };
        survive_closed_pipe_if(args.output.is_some() || args.problems.is_some(), printed)?;
        if let Some(failure) = review.failure {
            bail!(say!("review-unfinished", failure = failure));
        }
    }
    Ok(())
}
