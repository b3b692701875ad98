//! The options about Go knowledge.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tewari_reason::{Knowledge, Source};
use tewari_words::{check_phrases, unused_phrases};

use crate::folders::{has_ending, is_hidden};
use crate::input::text_of;
use crate::print::warn_of_unused_messages;

#[derive(clap::Args)]
pub struct KnowledgeArg {
    /// A folder of your own rules (.lisp) and their phrases (.ftl), to use with the built-in ones
    #[arg(long, value_name = "FOLDER")]
    knowledge: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    /// The search may play any move
    Search,
    /// The search picks among the 30 moves that the rules propose, and the engine says its plan
    Planner,
}

#[derive(clap::Args)]
pub struct StyleArgs {
    /// How the engine finds its moves [default: search]
    #[arg(long, value_enum)]
    style: Option<Style>,
    #[command(flatten)]
    pub knowledge: KnowledgeArg,
}

impl StyleArgs {
    pub fn uses_planner(&self) -> bool {
        self.style == Some(Style::Planner)
    }

    /// The same, if the user has said.
    pub fn uses_planner_if_given(&self) -> Option<bool> {
        self.style.map(|_| self.uses_planner())
    }
}

fn source(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    Ok(Source { text: text_of(path).context(name.clone())?, name })
}

impl KnowledgeArg {
    /// The user's own files.
    fn sources(&self) -> Result<Vec<Source>> {
        let Some(folder) = &self.knowledge else { return Ok(Vec::new()) };
        let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.with_context(|| folder.display().to_string())?;
        // Editors and archivers leave hidden files with the same endings.
        paths
            .retain(|path| path.is_file() && !is_hidden(path) && (has_ending(path, "lisp") || has_ending(path, "ftl")));
        paths.sort();
        ensure!(!paths.is_empty(), "{} has no .lisp or .ftl file", folder.display());
        paths.iter().map(|path| source(path)).collect()
    }

    /// The text of all those files, for a review's fingerprint.
    pub fn settings(&self) -> Result<String> {
        Ok(self.sources()?.into_iter().map(|source| source.text).collect())
    }

    /// The built-in knowledge with the user's, or `None` if the user has none.
    pub fn own(&self) -> Result<Option<Arc<Knowledge>>> {
        if self.knowledge.is_none() {
            return Ok(None);
        }
        let knowledge = Knowledge::with(self.sources()?)?;
        check_phrases(&knowledge)?;
        warn_of_unused_messages(&unused_phrases(&knowledge));
        Ok(Some(Arc::new(knowledge)))
    }

    pub fn load(&self) -> Result<Arc<Knowledge>> {
        Ok(self.own()?.unwrap_or_else(Knowledge::built_in))
    }
}
