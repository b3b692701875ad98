//! What a review may spend on one position.

use tewari_search::Limits;

use crate::Options;
use crate::counsel::Effort;

/// A quick look gets the visits that one core does in about this many seconds.
const QUICK_SECONDS: f64 = 0.3;
const FEWEST_VISITS: u32 = 8;
/// Divided by the board's area, the visits beyond which a quick look gains little: 56 on 19x19.
const MOST_VISITS_BY_AREA: u32 = 56 * 361;
/// The reasoner's look is this share of a quick one.
const REASONER_SHARE: u32 = 3;
/// For a lesson, its looks are so many times as long, and its reading.
const LESSON_LOOKS: u32 = 6;
const LESSON_READING: u64 = 2;
/// What the reader gets for a mistake, whatever the network: as a rule, and for each visit or second of a given limit.
const USUAL_NODES: u64 = 200_000;
const NODES_A_VISIT: u64 = 2_500;
const NODES_A_SECOND: f64 = 1_500_000.0;
const FEWEST_NODES: u64 = 20_000;
/// Of a time limit, this share is left to the search when there are reasons to find.
const SEARCH_SHARE: f64 = 0.75;

/// The limits of a quick look, and the reasoner's. `speed` is in visits a second, and `share` is the part of the time
/// for a move that a quick look can have.
pub(crate) fn pace(options: Options, speed: f64, area: usize, share: f64) -> (Limits, Effort) {
    let usual = ((QUICK_SECONDS * speed) as u32).min(MOST_VISITS_BY_AREA / area as u32).max(FEWEST_VISITS);
    let share = if options.knowledge.is_some() { SEARCH_SHARE * share } else { share };
    let time = options.limits.time.map(|time| time.mul_f64(share));
    let visits = options.limits.visits.or(time.is_none().then_some(usual));
    let look = Limits {
        visits: visits.map(|visits| (visits / REASONER_SHARE).max(visits.min(FEWEST_VISITS))),
        time: time.map(|time| time / REASONER_SHARE),
    };
    let by_visits = options.limits.visits.map(|visits| u64::from(visits) * NODES_A_VISIT);
    let by_time = time.map(|time| (time.as_secs_f64() * NODES_A_SECOND) as u64);
    let nodes = by_visits.into_iter().chain(by_time).min().unwrap_or(USUAL_NODES).max(FEWEST_NODES);
    (Limits { visits, time }, Effort { look, nodes })
}

impl Effort {
    /// The same for a small mistake, which reading seldom explains.
    pub fn hasty(self) -> Effort {
        Effort { nodes: self.nodes.min(FEWEST_NODES), ..self }
    }

    /// The same for a mistake that is to be a lesson.
    pub fn thorough(self) -> Effort {
        Effort { look: times(self.look, LESSON_LOOKS), nodes: LESSON_READING * self.nodes }
    }
}

/// Limits for a search that is so many times as long.
pub(crate) fn times(Limits { visits, time }: Limits, times: u32) -> Limits {
    Limits { visits: visits.map(|visits| visits.saturating_mul(times)), time: time.map(|time| time * times) }
}
