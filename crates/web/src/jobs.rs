//! Work that runs for as long as a page listens to it.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tewari_messages::{Language, described, say};
use tewari_search::Cancel;
use tokio::sync::{Semaphore, mpsc};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use crate::intake::Reservation;
use crate::refusal::Refusal;

/// A browser keeps six connections to a server, so this is enough for two.
const MOST_JOBS: usize = 12;
/// A job waits if its page is so many lines behind.
const BACKLOG: usize = 256;

pub struct Jobs(Arc<Semaphore>);

impl Default for Jobs {
    fn default() -> Jobs {
        Jobs(Arc::new(Semaphore::new(MOST_JOBS)))
    }
}

/// The server drops a response whose connection has closed, and this with it.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Jobs {
    /// Starts work on a thread of its own, and returns the response that its lines go into. The work keeps
    /// its request's `reservation` until it ends.
    pub fn start(
        &self,
        reservation: Reservation,
        language: Language,
        work: impl FnOnce(&Cancel, &(dyn Fn(Value) + Sync)) -> anyhow::Result<Value> + Send + 'static,
    ) -> Result<Response, Refusal> {
        let permit = self.0.clone().try_acquire_owned().map_err(|_| Refusal::Busy)?;
        let (sender, receiver) = mpsc::channel(BACKLOG);
        let cancel = Cancel::default();
        let cancel_on_drop = CancelOnDrop(cancel.clone());
        tokio::task::spawn_blocking(move || {
            language.scope(|| {
                let send = |kind: &str, body: Value| _ = sender.blocking_send(line_of_json(kind, body));
                let outcome = catch_unwind(AssertUnwindSafe(|| work(&cancel, &|part| send("part", part))));
                drop(permit);
                match outcome {
                    Ok(Ok(answer)) => send("done", answer),
                    Ok(Err(error)) => send("error", described(&*error).into()),
                    Err(_) => send("error", say!("server-fault").into()),
                }
                // Last, so that the next large request finds this thread idle, and reuses the memory that it has freed.
                drop(reservation);
            })
        });
        let lines = ReceiverStream::new(receiver).map(move |line| {
            // Moves it into the response's stream.
            let _kept = &cancel_on_drop;
            Ok::<_, Infallible>(line)
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
    }
}

/// An object with one field. `json!` would copy the body first.
fn line_of_json(kind: &str, body: Value) -> String {
    format!("{}\n", Value::from_iter([(kind, body)]))
}
