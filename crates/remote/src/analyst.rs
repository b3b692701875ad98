//! An engine that speaks KataGo's JSON protocol, as an [`Analyst`].

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde_json::{Value, json};
use tewari_board::{Game, Rules, Topology};
use tewari_search::{Analysis, Analyst, AnalystError, Cancel, Limits, Query};

use crate::process::Process;
use crate::{CommandLine, EngineError, queries};

/// A GPU needs several positions at once to be kept busy.
const CONCURRENCY: usize = 8;
const TICK: Duration = Duration::from_millis(50);
const PROBE: Duration = Duration::from_millis(300);
/// What errors call the thing that was asked.
const ASKED: &str = "a query";

#[derive(Default)]
struct Mail {
    /// Where the replies to each open query go.
    boxes: BTreeMap<String, Sender<Value>>,
    /// Why there will be no more.
    end: Option<String>,
}

/// A running engine. It is ended when dropped.
pub struct OutsideAnalyst {
    input: Option<Sender<String>>,
    mail: Arc<Mutex<Mail>>,
    sorter: Option<JoinHandle<()>>,
    patience: Duration,
    count: AtomicU64,
    speed: OnceLock<f64>,
}

/// Hands out replies until the engine stops, or has said nothing for too long while it owes one.
fn sort(process: &mut Process, mail: &Mutex<Mail>, patience: Duration) -> Option<String> {
    let mut heard = Instant::now();
    while mail.lock().end.is_none() {
        let reply = match process.line(ASKED, Instant::now() + TICK) {
            Ok(line) => serde_json::from_str(&line).unwrap_or(Value::Null),
            Err(EngineError::Silent(_)) => Value::Null,
            Err(error) => return Some(error.to_string()),
        };
        let mail = mail.lock();
        match (reply["id"].as_str().and_then(|id| mail.boxes.get(id)), reply["error"].as_str()) {
            (Some(sender), _) => _ = sender.send(reply),
            (None, Some(error)) => return Some(format!("it refused a query: {error}")),
            _ if mail.boxes.is_empty() => {}
            _ if heard.elapsed() < patience => continue,
            _ => return Some(format!("it gave no answer for {patience:?}; --engine-timeout allows longer")),
        }
        heard = Instant::now();
    }
    None
}

impl OutsideAnalyst {
    /// Starts one, which may be silent for as long as `patience`.
    pub fn start(command: &CommandLine, patience: Duration) -> Result<OutsideAnalyst, EngineError> {
        let (mut process, mail) = (Process::start(command)?, Arc::<Mutex<Mail>>::default());
        let (input, own) = (Some(process.input()), mail.clone());
        let sorter = Some(thread::spawn(move || {
            let end = sort(&mut process, &own, patience);
            *own.lock() = Mail { boxes: BTreeMap::new(), end: Some(end.unwrap_or_default()) };
        }));
        Ok(OutsideAnalyst { input, mail, sorter, patience, count: 0.into(), speed: OnceLock::new() })
    }

    /// Waits until it has loaded its network, and returns that one's name if it tells.
    pub fn greet(&self) -> Result<Option<String>, AnalystError> {
        let ask = |action: &str| self.exchange(json!({"action": action}), &Cancel::default(), &mut |_| Ok(()));
        let version = ask("query_version")?;
        let mut numbers = version["version"].as_str().unwrap_or_default().split('.').map(|part| part.parse().ok());
        let names_models = (numbers.next(), numbers.next()) >= (Some(Some(1)), Some(Some(16)));
        let models = names_models.then(|| ask("query_models")).transpose()?.unwrap_or_default();
        Ok(models["models"][0]["internalName"].as_str().map(|name| name.replace(char::is_control, " ")))
    }

    fn send(&self, request: &Value) {
        self.input.iter().for_each(|input| _ = input.send(format!("{request}\n")));
    }

    /// Sends a request, and returns its last reply.
    fn exchange(
        &self,
        mut request: Value,
        cancel: &Cancel,
        meanwhile: &mut dyn FnMut(Value) -> Result<(), AnalystError>,
    ) -> Result<Value, AnalystError> {
        let (id, (sender, replies)) = (self.count.fetch_add(1, Ordering::Relaxed).to_string(), mpsc::channel());
        request["id"] = json!(id);
        let mut mail = self.mail.lock();
        let sender = Some(sender).filter(|_| mail.end.is_none());
        mail.boxes.extend(sender.map(|sender| (id.clone(), sender)));
        drop(mail);
        self.send(&request);
        let failed = |why: &str| AnalystError::Failed(why.to_owned());
        let mut wait = || loop {
            match replies.recv_timeout(TICK) {
                _ if cancel.is_cancelled() => {
                    self.send(&json!({"id": "stop", "action": "terminate", "terminateId": id}));
                    return Err(AnalystError::Cancelled);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(failed(self.mail.lock().end.as_deref().unwrap_or("")));
                }
                Ok(reply) => match reply["error"].as_str() {
                    Some(error) => return Err(failed(&format!("it refused a query: {error}"))),
                    None if reply.get("warning").is_some() => {}
                    None if reply["isDuringSearch"] == true => meanwhile(reply)?,
                    None => return Ok(reply),
                },
            }
        };
        let last = wait();
        self.mail.lock().boxes.remove(&id);
        last
    }
}

impl Analyst for OutsideAnalyst {
    fn analyse(
        &self,
        query: Query,
        cancel: &Cancel,
        report: &mut dyn FnMut(Analysis),
    ) -> Result<Analysis, AnalystError> {
        // Its reports show that it is alive during a long search.
        let request = queries::write(query, self.patience / 4).map_err(AnalystError::Failed)?;
        let read = |reply: Value| queries::read(query, reply).map_err(AnalystError::Failed);
        read(self.exchange(request, cancel, &mut |reply| read(reply).map(&mut *report))?)
    }

    fn concurrency(&self) -> usize {
        CONCURRENCY
    }

    /// Nothing is known of its hardware, so this is measured, once.
    fn nominal_speed(&self, topology: &Topology) -> f64 {
        let probe = |index: usize| {
            // Each has its own komi, so that none finds another's evaluations in a cache.
            let board = Topology::rectangle(topology.frame().width(), topology.frame().height()).ok()?;
            let game = Game::new(board, Rules::CHINESE, index as f32);
            let query =
                Query { game: &game, limits: Limits { visits: None, time: Some(PROBE) }, allowed: None, priority: 0 };
            self.analyse(query, &Cancel::default(), &mut drop).ok().map(|analysis| f64::from(analysis.visits))
        };
        *self.speed.get_or_init(|| {
            let start = Instant::now();
            let visits: f64 = thread::scope(|scope| {
                let probes = Vec::from_iter((0..CONCURRENCY).map(|index| scope.spawn(move || probe(index))));
                probes.into_iter().filter_map(|probe| probe.join().ok()?).sum()
            });
            (visits / CONCURRENCY as f64 / start.elapsed().max(PROBE).as_secs_f64()).max(1.0)
        })
    }
}

impl Drop for OutsideAnalyst {
    fn drop(&mut self) {
        self.input = None;
        self.mail.lock().end.get_or_insert_default();
        _ = self.sorter.take().map(JoinHandle::join);
    }
}
