//! A reason as JSON. The field names are a public interface; `docs/review.md` lists them.

use serde::Serialize;
use tewari_board::Color;
use tewari_reason::{About, Basis, Ending, Reason, Theme};
use tewari_words::{Line, Mention, Prose, Teller, rounded};

#[derive(Serialize)]
pub(crate) struct ReasonJson {
    about: &'static str,
    kind: &'static str,
    theme: Theme,
    owner: &'static str,
    stones: Vec<String>,
    area: Vec<String>,
    tactic: Option<String>,
    points: f32,
    goal: Option<String>,
    rule: Option<String>,
    basis: &'static str,
    result: Option<&'static str>,
    bounds: Option<String>,
    line: Line,
    text: String,
    parts: Vec<Mention>,
}

/// A reason about a move of the `mover`'s.
pub(crate) fn reason_json(teller: &Teller, mover: Color, reason: &Reason) -> ReasonJson {
    let result = match reason.ending {
        Ending::Unconditional => "unconditional",
        Ending::Ko => "ko",
        Ending::Seki => "seki",
    };
    let basis = match reason.basis {
        _ if reason.is_proved() => "read",
        Basis::Read(_) | Basis::Estimate => "estimate",
        Basis::Pattern => "pattern",
    };
    let Prose { text, mentions } = teller.reason(reason);
    let (goal, rule) = reason.node.clone().unzip();
    ReasonJson {
        about: if reason.about == About::Played { "played" } else { "better" },
        kind: reason.kind.id(),
        theme: reason.theme(mover),
        owner: reason.party.as_ref().map_or(mover, |party| party.owner).letter(),
        stones: teller.names(&reason.stones()),
        area: teller.names(&reason.area),
        tactic: reason.tactic.clone(),
        points: rounded(reason.points),
        goal,
        rule,
        basis,
        result: reason.is_proved().then_some(result),
        bounds: teller.bounds(reason),
        line: teller.line(&reason.line),
        text,
        parts: mentions,
    }
}
