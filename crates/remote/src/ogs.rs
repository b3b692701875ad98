//! Finished games from online-go.com. Of a link only the game's number is used, so nothing is fetched from elsewhere.

use std::io::Read;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tewari_record::Collection;

const SITE: &str = "https://online-go.com";
/// Names another server, for tests.
const VARIABLE: &str = "TEWARI_OGS";
const PATIENCE: Duration = Duration::from_secs(30);
/// Far above a game with a long chat.
const MAX_MEBIBYTES: u64 = 8;
/// For one address, with its redirections.
const TRIES: u32 = 6;
/// If it asks for a longer wait, the user had better come back later.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// Of 100 games each.
const MOST_PAGES: usize = 2000;

/// Why something was not fetched.
#[derive(Debug, thiserror::Error)]
pub enum OgsError {
    /// The address is not one of a game.
    #[error("the only links that can be opened are to games on OGS, such as {SITE}/game/123")]
    Link,
    /// It answered 401 or 403.
    #[error("OGS does not give that game out: it is private, or still being played")]
    Private,
    /// The record has no result.
    #[error("that game is still being played")]
    Running,
    /// It answered 404.
    #[error("OGS has no such game")]
    Missing,
    /// The name is nobody's.
    #[error("OGS has no player called {0:?}")]
    Player(String),
    /// It keeps answering 429.
    #[error("OGS asks for a pause: try again later")]
    Busy,
    /// It sent something else.
    #[error("OGS gave an unexpected answer: {0}")]
    Strange(String),
    /// It could not be reached.
    #[error("cannot reach OGS: {0}")]
    Request(String),
}

/// The server's API.
pub struct Ogs {
    site: String,
    /// Before each request but the first, and the first wait after a 429 that names none.
    pause: Duration,
    has_asked: bool,
}

#[derive(Deserialize)]
struct Page<T> {
    next: Option<String>,
    results: Vec<T>,
}

#[derive(Deserialize)]
struct Player {
    id: u64,
    username: String,
}

#[derive(Deserialize)]
struct Listed {
    id: u64,
    ended: Option<String>,
}

impl Default for Ogs {
    fn default() -> Ogs {
        Ogs::at(std::env::var(VARIABLE).as_deref().unwrap_or(SITE), Duration::from_secs(1))
    }
}

impl Ogs {
    /// The same API at another address.
    pub fn at(site: &str, pause: Duration) -> Ogs {
        Ogs { site: site.trim_end_matches('/').to_owned(), pause, has_asked: false }
    }

    /// The game that a text is the link to; `None` if it is no link at all.
    pub fn game_in(text: &str) -> Option<Result<u64, OgsError>> {
        let text = Some(text.trim().to_ascii_lowercase()).filter(|text| !text.contains(char::is_whitespace))?;
        let bare = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
        let path = bare.unwrap_or(&text).trim_start_matches("www.").strip_prefix("online-go.com/");
        bare.or(path)?;
        let rest =
            path.and_then(|path| ["game/view/", "game/", "api/v1/games/"].iter().find_map(|it| path.strip_prefix(it)));
        Some(rest.and_then(|rest| rest.split(['/', '?', '#']).next()?.parse().ok()).ok_or(OgsError::Link))
    }

    /// A game's usual link.
    pub fn link(game: u64) -> String {
        format!("{SITE}/game/{game}")
    }

    /// A finished game's SGF.
    pub fn record(&mut self, game: u64) -> Result<Vec<u8>, OgsError> {
        let bytes = self.get(&format!("{}/api/v1/games/{game}/sgf", self.site), None)?;
        let collection = Collection::read(&*bytes, None).map_err(|error| OgsError::Strange(error.to_string()))?;
        collection.trees[0]
            .fact("RE")
            .filter(|result| !["", "?"].contains(&result.as_str()))
            .ok_or(OgsError::Running)?;
        Ok(bytes)
    }

    /// A player's finished games, the latest first, as far as they are wanted.
    pub fn games_of(&mut self, name: &str, most: usize, is_wanted: &dyn Fn() -> bool) -> Result<Vec<u64>, OgsError> {
        let players: Page<Player> = self.json(&format!("{}/api/v1/players", self.site), Some(("username", name)))?;
        let player = players.results.into_iter().find(|player| player.username.to_lowercase() == name.to_lowercase());
        let id = player.ok_or_else(|| OgsError::Player(name.to_owned()))?.id;
        let mut games = Vec::new();
        let mut next = Some(format!("{}/api/v1/players/{id}/games/?ordering=-ended&page_size=100", self.site));
        for _ in 0..MOST_PAGES {
            let Some(url) = next.filter(|_| games.len() < most && is_wanted()) else { break };
            let page: Page<Listed> = self.json(&url, None)?;
            games.extend(page.results.into_iter().filter(|game| game.ended.is_some()).map(|game| game.id));
            next = page.next.map(|url| self.own(&url)).transpose()?;
        }
        games.truncate(most);
        Ok(games)
    }

    /// An address that the server has given, if it leads to the same API.
    fn own(&self, url: &str) -> Result<String, OgsError> {
        let after_scheme = |url: &str| url.split_once("://").map_or(url, |(_, rest)| rest).to_owned();
        let rest = after_scheme(url);
        let path =
            Some(rest.strip_prefix(&after_scheme(&self.site)).unwrap_or(url)).filter(|it| it.starts_with("/api/v1/"));
        path.map(|path| format!("{}{path}", self.site)).ok_or_else(|| OgsError::Strange(format!("it points to {url}")))
    }

    fn json<T: DeserializeOwned>(&mut self, url: &str, query: Option<(&str, &str)>) -> Result<T, OgsError> {
        serde_json::from_slice(&self.get(url, query)?).map_err(|error| OgsError::Strange(error.to_string()))
    }

    fn get(&mut self, url: &str, mut query: Option<(&str, &str)>) -> Result<Vec<u8>, OgsError> {
        let (mut url, mut wait) =
            (url.to_owned(), self.pause * u32::from(std::mem::replace(&mut self.has_asked, true)));
        for tries in 1..=TRIES {
            std::thread::sleep(wait);
            let request = ureq::get(&url).query_pairs(query).config().user_agent(crate::USER_AGENT);
            let request = request.timeout_global(Some(PATIENCE)).max_redirects(0).http_status_as_error(false);
            let response = request.build().call().map_err(|error| OgsError::Request(error.to_string()))?;
            let header = |name: &str| response.headers().get(name).and_then(|value| value.to_str().ok());
            match response.status().as_u16() {
                200 => return read(response.into_body().into_reader()),
                301..=308 => (url, query) = (self.own(header("location").unwrap_or_default())?, None),
                401 | 403 => return Err(OgsError::Private),
                404 => return Err(OgsError::Missing),
                429 => {
                    let asked = header("retry-after").and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs);
                    // The requests after this one go more gently too.
                    self.pause = (2 * self.pause).min(LONGEST_WAIT / 8);
                    wait = Some(asked.unwrap_or(self.pause * tries))
                        .filter(|&it| it <= LONGEST_WAIT)
                        .ok_or(OgsError::Busy)?;
                }
                status => return Err(OgsError::Strange(format!("status {status}"))),
            }
        }
        Err(OgsError::Busy)
    }
}

fn read(body: impl Read) -> Result<Vec<u8>, OgsError> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
    let count = body.take(limit + 1).read_to_end(&mut bytes).map_err(|error| OgsError::Request(error.to_string()))?;
    if count as u64 > limit { Err(OgsError::Strange(format!("more than {MAX_MEBIBYTES} MiB"))) } else { Ok(bytes) }
}
