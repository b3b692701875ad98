//! Why this move, and why not that one.

mod json;
mod report;

use tewari_board::{Game, Move};
use tewari_reason::{
    About, Branch, Diagnosis, Graph, Id, Intent, Judgment, Knowledge, Ko, Reason, judgments, with_move,
};
use tewari_search::{Analyst, AnalystError, Cancel, Limits};

use crate::counsel::{Counsel, Effort, view_of};

/// The position, and the one after each of the two moves, get the visits that one core does in this many seconds.
const SECONDS: f64 = 0.8;
const VISITS: std::ops::RangeInclusive<u32> = 16..=600;
/// The reasoner's looks are this share of those.
const REASONER_SHARE: u32 = 4;
const NODES: u64 = 900_000;
/// A smaller loss is within what the engine cannot tell.
const NOTICEABLE: f32 = 2.0;

/// All that there is to say of one move.
pub struct Explanation<'a> {
    knowledge: &'a Knowledge,
    game: &'a Game,
    /// The move.
    pub mv: Move,
    /// What players call it.
    pub name: Option<Id>,
    /// The engine's choice.
    pub best: Move,
    /// The points that the move loses against that.
    pub loss: f32,
    /// What it achieves.
    pub merits: Vec<Reason>,
    /// Its plan.
    pub intent: Option<Intent>,
    /// Why it loses, if it noticeably does.
    pub diagnosis: Option<Diagnosis>,
    /// Good's judgments of it.
    pub judgments: Vec<Judgment>,
    /// The ko that is being fought.
    pub ko: Option<Ko>,
}

impl<'a> Explanation<'a> {
    /// Explains a legal move of the player whose turn it is, or else the best one. `limits` are for each of up to
    /// three searches.
    pub fn new(
        knowledge: &'a Knowledge,
        game: &'a Game,
        mv: Option<Move>,
        analyst: &dyn Analyst,
        limits: Limits,
        cancel: &Cancel,
    ) -> Result<Explanation<'a>, AnalystError> {
        let usual = ((SECONDS * analyst.nominal_speed(game.topology())) as u32).clamp(*VISITS.start(), *VISITS.end());
        let limits = Limits { visits: limits.visits.or(limits.time.is_none().then_some(usual)), ..limits };
        let look = Limits {
            visits: limits.visits.map(|visits| visits.div_ceil(REASONER_SHARE)),
            time: limits.time.map(|time| time / REASONER_SHARE),
        };
        let counsel = Counsel::new(analyst, cancel, Effort { look, nodes: NODES });
        let branch = |mv: Move| {
            let game = with_move(game, game.to_move, mv);
            Ok::<_, AnalystError>(Branch { mv, view: view_of(&counsel.analyse(&game, limits)?), game })
        };
        let before = view_of(&counsel.analyse(game, limits)?);
        let (best, mv) = (before.best(), mv.unwrap_or(before.best()));
        let played = branch(mv)?;
        let better = if mv == best { played.clone() } else { branch(best)? };
        let loss = (game.to_move.sign() * (better.view.lead - played.view.lead)).max(0.0);
        counsel.ask(knowledge, |reasoner| {
            let (mut merits, intent) = reasoner.merits(game, &played)?;
            merits.iter_mut().for_each(|reason| reason.about = About::Played);
            let diagnosis =
                if loss >= NOTICEABLE { Some(reasoner.diagnose(game, &played, &better, loss)?) } else { None };
            let name = mv.point().and_then(|point| knowledge.name(&Graph::of(game), game.to_move, point));
            let (judgments, ko) =
                (judgments(reasoner.oracle, game, &before, &played, loss)?, reasoner.ko(game, mv.point())?);
            Some(Explanation { knowledge, game, mv, name, best, loss, merits, intent, diagnosis, judgments, ko })
        })
    }
}
