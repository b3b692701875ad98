//! The languages, and the one that is being spoken.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use crate::{Bundle, Fault, check};

const ENGLISH: &str = "en";
/// The page's labels have ids of their own.
const PAGE: &str = "page.ftl";
/// It has a language's name and tags, which are needed before the rest is.
const ABOUT: &str = "language.ftl";

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// A language's folder.
struct Folder {
    tag: String,
    /// The text of each file, by its name.
    files: BTreeMap<String, String>,
    /// What its own files are laid over.
    base: Option<Language>,
    bundle: OnceLock<Bundle>,
}

static BUILT_IN: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let mut folders = BTreeMap::<String, BTreeMap<String, String>>::new();
    for path in Locales::iter().filter(|path| path.ends_with(".ftl")) {
        if let Some(((tag, name), file)) = path.split_once('/').zip(Locales::get(&path)) {
            let text = String::from_utf8_lossy(&file.data).into_owned();
            folders.entry(tag.to_owned()).or_default().insert(name.to_owned(), text);
        }
    }
    folders.into_iter().map(|(tag, files)| Folder { tag, files, base: None, bundle: OnceLock::new() }).collect()
});

static DEFAULT: OnceLock<Language> = OnceLock::new();

thread_local! {
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

/// One that Tewari speaks. What it lacks is said in English.
#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

impl Language {
    /// The one that the others follow.
    pub fn english() -> Language {
        Language(BUILT_IN.iter().find(|folder| folder.tag == ENGLISH).expect("locales/en is there"))
    }

    /// The built-in ones. A user's own, if that is the default, is among them or takes the place of one.
    pub fn all() -> Vec<Language> {
        let mut all = BTreeMap::from_iter(BUILT_IN.iter().map(|folder| (folder.tag.as_str(), Language(folder))));
        all.extend(DEFAULT.get().map(|&own| (own.tag(), own)));
        all.into_values().collect()
    }

    /// The text of every file of every built-in language.
    pub(crate) fn built_in_texts<'a>() -> impl Iterator<Item = &'a str> {
        BUILT_IN.iter().flat_map(|folder| folder.files.values().map(String::as_str))
    }

    /// The first of somebody's languages, such as `zh-Hant-HK`, that Tewari speaks.
    pub fn best_for(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Language> {
        let all = Language::all();
        wanted.into_iter().find_map(|tag| {
            let fits = all.iter().filter_map(|&language| Some((language.fit(tag.as_ref())?, language)));
            fits.max_by_key(|&(length, _)| length).map(|(_, language)| language)
        })
    }

    /// The length of the longest of its tags that a tag begins with.
    fn fit(self, tag: &str) -> Option<usize> {
        let tag = tag.trim().replace('_', "-").to_lowercase() + "-";
        let own = format!("{} {}", self.tag(), self.about("language-tags").unwrap_or_default()).to_lowercase();
        own.split_whitespace().filter(|own| tag.starts_with(&format!("{own}-"))).map(str::len).max()
    }

    /// A user's own files, by their names. They are laid over the built-in language with that tag, if there is one.
    pub fn own(tag: &str, files: BTreeMap<String, String>) -> Result<Language, Fault> {
        files.iter().try_for_each(|(name, text)| check(name, text))?;
        let base = Language::all().into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        let tag = base.map_or(tag, |base| base.tag()).to_owned();
        // It is read once, and spoken until the program ends.
        Ok(Language(Box::leak(Box::new(Folder { tag, files, base, bundle: OnceLock::new() }))))
    }

    /// That of the innermost [`Language::scope`] on this thread, or else the default, or else English.
    pub fn current() -> Language {
        SPOKEN.get().or(DEFAULT.get().copied()).unwrap_or_else(Language::english)
    }

    /// Makes it the whole program's. Only the first call counts.
    pub fn make_default(self) {
        DEFAULT.get_or_init(|| self);
    }

    /// Makes it current while some work is done. Threads that the work starts do not inherit it.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        /// A thread of a pool outlives a panic.
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(Some(self)));
        work()
    }

    /// Such as `en` or `zh-TW`.
    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        self.about("language-name").unwrap_or_else(|| self.tag().to_owned())
    }

    fn about(self, id: &str) -> Option<String> {
        let bundle = Bundle::new(self.tag(), self.0.files.get(ABOUT).map(String::as_str));
        bundle.find::<&str>(id, None, []).or_else(|| self.0.base?.about(id))
    }

    /// Its files, after those that it is laid over.
    fn layers(self) -> impl Iterator<Item = (&'static String, &'static String)> {
        let english = Some(Language::english()).filter(|_| self.tag() != ENGLISH);
        [english, self.0.base, Some(self)].into_iter().flatten().flat_map(|language| &language.0.files)
    }

    /// All its messages but the page's.
    pub fn bundle(self) -> &'static Bundle {
        let texts = || self.layers().filter(|(name, _)| *name != PAGE).map(|(_, text)| text.as_str());
        self.0.bundle.get_or_init(|| Bundle::new(self.tag(), texts()))
    }

    /// The files of the page's labels. A later one overrules an earlier.
    pub(crate) fn page_files(self) -> impl Iterator<Item = &'static str> {
        self.layers().filter(|(name, _)| *name == PAGE).map(|(_, text)| text.as_str())
    }

    /// Whether it puts spaces between its words, at which lines can break.
    pub fn has_spaces(self) -> bool {
        self.bundle().find::<&str>("gap", None, []).is_some_and(|gap| !gap.is_empty())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
