//! What Tewari says about files, records and the library. An internal part of Tewari, with no stable API.
//!
//! The sentences are in `en.ftl`, and [`say!`] fills one in. The page's labels are in `page.ftl`, and it fills them in
//! itself, from the [`catalogue`].
//!
//! ```
//! let text = tewari_messages::say!("in-game", number = 2, text = "it has no moves");
//! assert_eq!(text, "game 2: it has no moves");
//! ```

mod catalogue;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use catalogue::catalogue;

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en is a language")]);
    // Terminals would show the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(include_str!("en.ftl").to_owned()).expect("en.ftl is sound");
    bundle.add_resource(resource).expect("no message is there twice");
    bundle
});

/// The message with this id, filled with named numbers and texts.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, [$((stringify!($name), $value.into())),*])
    };
}

/// What [`say!`] calls. A message that is missing gives its id.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else { return id.to_owned() };
    let arguments = FluentArgs::from_iter(arguments);
    BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}
