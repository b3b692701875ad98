//! A record of any game as a page shows, edits and questions it. An internal part of Tewari, with no stable API.
//!
//! Nothing is kept between questions: each [`Request`] brings its record as SGF, and the [`Desk`] answers in JSON.
//! Points go by their names.

mod course;
mod desk;
mod edit;
mod open;
mod position;
mod setup;
mod study;
mod view;

pub use desk::{Desk, Request};
pub use open::{Opened, open};
