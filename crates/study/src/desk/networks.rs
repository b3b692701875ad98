//! The stronger networks, which are downloaded when a user asks.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tewari_net::{Description, Isa, Network};
use tewari_remote::{CATALOGUE, Published, Shelf};
use tewari_search::{Evaluator, NetworkEvaluator};

use super::Job;

fn find(name: &str) -> Result<(Published, PathBuf)> {
    let published = Published::named(name).with_context(|| format!("there is no network called {name:?}"))?;
    Ok((published, Shelf::of_user().context("there is no home folder to keep networks in")?.path_of(published)))
}

pub fn list() -> Value {
    let entry = |Published { name, purpose, bytes, .. }| json!({"name": name, "purpose": purpose, "bytes": bytes, "present": find(name).is_ok_and(|(_, path)| path.exists())});
    CATALOGUE.map(entry).into()
}

pub fn load(name: &str) -> Result<Arc<dyn Evaluator>> {
    let file = File::open(find(name)?.1).with_context(|| format!("{name} has not been downloaded"))?;
    let description = Description::read(file).with_context(|| format!("{name} cannot be read"))?;
    Ok(Arc::new(NetworkEvaluator::new(Network::new(description, Isa::from_environment()?), 0)))
}

impl Job<'_> {
    /// Tells the share that is done, and answers with the new list.
    pub(super) fn download(&self, name: &str) -> Result<Value> {
        let (published, path) = find(name)?;
        let (url, mut told) = (published.url(self.desk.mirror.as_deref()), 0);
        let mut progress = |done: u64| {
            if std::mem::replace(&mut told, 100 * done / published.bytes) != told {
                self.tell(told as f32 / 100.0);
            }
            self.cancel.watch()
        };
        if !published.is_at(&path) {
            published.download(&url, &path, &mut progress).with_context(|| format!("cannot download {url}"))?;
        }
        Ok(list())
    }
}
