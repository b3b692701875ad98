//! All that a player reads, in each language. An internal part of Tewari, with no stable API.
//!
//! A [`Language`] is a folder of Fluent files under `locales/`. One language is [current](Language::current) on each
//! thread, and [`say!`] fills in one of its messages. The page fills in its own labels, from the [`page_labels`].
//!
//! ```
//! use tewari_messages::{Language, say};
//!
//! let words = || say!("in-game", number = 2, text = "…");
//! assert_eq!(words(), "game 2: …");
//! assert_ne!(Language::best_for(["ja-JP"]).unwrap().scope(words), words());
//! ```

mod argument;
mod bundle;
mod korean;
mod language;
mod page;
mod phrases;
pub mod span;
mod syntax;
mod table;
mod unused;

pub use argument::{Given, Sayable, Shown};
pub use bundle::Bundle;
pub use fluent_bundle::FluentValue;
pub use language::Language;
pub use page::page_labels;
pub use phrases::{commas, described, list, list_of_choices, list_of_numbers, move_word, row_of_points, sentences};
pub use syntax::{Fault, check};
pub use table::{aligned_left, aligned_right, table};
pub use unused::unused_messages;

/// The current language's message with this id, filled with named values. Each is [`Sayable`], or else has a `Display`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports, reason = "only a value that is not Sayable needs it")]
        use $crate::Shown as _;
        $crate::message($id, [$((stringify!($name), $crate::Given(&$value).argument())),*])
    }};
}

/// What [`say!`] calls, for an id that is made at run time. A message that is missing gives its id.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    Language::current().bundle().find(id, None, arguments).unwrap_or_else(|| id.to_owned())
}
