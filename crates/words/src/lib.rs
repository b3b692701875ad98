//! Any claim, count, problem or lesson in words. An internal part of Tewari, with no stable API.
//!
//! A [`Phrasebook`] holds the messages of the current language. A [`SentenceWriter`] fills them in from typed claims,
//! and makes each sentence once: nothing edits or splits it after that. [`Prose`] is such sentences, with the phrases
//! that stand for points.
//!
//! The writer's methods build up, file by file:
//!
//! 1. `writer` names players, stones and places.
//! 2. `claims` and `idea` make one sentence of one claim.
//! 3. `played_move` and `better_move` speak of either side of a mistake, and `mistake` joins the two.
//! 4. `lesson` adds the cost and what happened in the game, and `handout` gathers a whole review.
//!
//! [`count`] and [`solve`] speak of counts and of problems, and need no writer.

mod actor;
mod better_move;
mod card;
mod claims;
mod commentary;
pub mod count;
mod cue;
mod diagram;
mod exercise;
mod explanation;
mod feedback;
mod figure;
mod gist;
mod glossary;
mod guess;
mod handout;
mod heading;
mod idea;
mod idea_mistake;
mod joseki;
mod lesson;
mod line;
mod merits;
mod mistake;
mod named_question;
mod opening;
mod phrasebook;
mod plans;
mod played_move;
mod practice;
mod prose;
mod rank;
mod result;
mod rounding;
pub mod solve;
mod stored;
mod story;
mod summary;
mod theme;
mod weakness;
mod writer;

pub use card::{Card, CardClass, Remark};
pub use commentary::{Commentary, PlanSteps};
pub use explanation::{ExplanationWords, comparison_in_words};
pub use feedback::AttemptFeedback;
pub use figure::Figure;
pub use handout::{Handout, Mistake, MoveGrade, Rating, Reviewer, turned_text};
pub use heading::Heading;
pub use joseki::{JosekiChoice, JosekiPage};
pub use lesson::LessonText;
pub use line::{Line, Variation, moves_of, named_line};
pub use named_question::NamedQuestion;
pub use phrasebook::{Phrasebook, check_phrases, unused_phrases};
pub use plans::plan_in_words;
pub use prose::{Mention, Prose};
pub use rounding::rounded;
pub use summary::Summary;
pub use weakness::weak_groups;
pub use writer::SentenceWriter;
