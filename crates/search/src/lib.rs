//! Tree search, evaluators and clocks. An internal part of Tewari, with no stable API.
//!
//! A [`Search`] grows a tree over an [`Evaluator`], which is a [`NetworkEvaluator`] or [`Playouts`], and sums it up
//! as an [`Analysis`]. Code that only wants answers about positions asks an [`Analyst`].
//!
//! Leads, win rates and ownership are Black's throughout.

mod analysis;
mod analyst;
mod cache;
mod clock;
mod evaluator;
mod network;
mod playouts;
mod pool;
mod restriction;
mod search;
mod stats;
mod tree;
mod tuning;

pub use analysis::{Analysis, Candidate, Detail, Particulars};
pub use analyst::{Analyst, AnalystError, Cancel, Query, SearchAnalyst};
pub use clock::{Clock, TimeControl};
pub use evaluator::{Evaluation, Evaluator, Forecast, Value};
pub use network::NetworkEvaluator;
pub use playouts::Playouts;
pub use restriction::Restriction;
pub use search::{Limits, Search, Watch};
pub use tewari_net::Outlook;
pub use tuning::{Aim, Ranking, Tuning};
