//! The sentences of `en.ftl`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use tewari_board::Color;

pub type Argument<'a> = (&'static str, FluentValue<'a>);

pub fn player(color: Color) -> Argument<'static> {
    ("color", color.letter().into())
}

pub struct Sentences(FluentBundle<FluentResource>);

impl Sentences {
    pub fn new() -> Sentences {
        let resource = FluentResource::try_new(include_str!("en.ftl").to_owned()).expect("the sentences parse");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("en is a language")]);
        // Terminals and SGF editors would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Sentences(bundle)
    }

    pub fn say<'a>(&self, id: &str, arguments: impl IntoIterator<Item = Argument<'a>>) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value()).expect("each sentence exists");
        let arguments: FluentArgs = arguments.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}
