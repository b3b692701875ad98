//! Where to look: a quick look at every position, then deeper ones where the game turned.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use tewari_board::{Color, Game, Move};
use tewari_record::Record;
use tewari_search::{Analysis, Analyst, AnalystError, Cancel, Limits, Query};

use crate::judge::{Look, judge};
use crate::{Judged, Options, lesson, players};

/// A quick look gets the visits that one core does in about this many seconds.
const QUICK_SECONDS: f64 = 0.3;
const FEWEST_VISITS: u32 = 8;
/// Divided by the board's area, the visits beyond which a quick look gains little: 128 on 19x19.
const MOST_VISITS_BY_AREA: u32 = 128 * 361;
/// A deep look is this many quick ones.
const DEEP_FACTOR: u32 = 6;
/// Each round looks deeper at one position in so many. A deep look can move the blame, hence more than one round.
const DEEP_ROUNDS: [usize; 4] = [10, 20, 30, 60];
/// Even a short game has a few turning points.
const FEWEST_DEEP: usize = 4;

/// How far a review has got, in quick looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// So far.
    pub done: u64,
    /// At most.
    pub total: u64,
}

/// A position to look at.
#[derive(Clone, Copy)]
enum Place {
    /// As the record has it after so many moves.
    After(usize),
    /// Just after the move with this index, where the record then adds stones or lets the same player move again.
    Between(usize),
}

/// A move, with the positions on either side of it as indices of places.
struct Span {
    color: Color,
    played: Move,
    before: usize,
    after: usize,
}

struct Survey<'a> {
    record: &'a Record,
    analyst: &'a dyn Analyst,
    cancel: &'a Cancel,
    places: Vec<Place>,
    spans: Vec<Span>,
}

pub(crate) fn judge_moves(
    record: &Record,
    analyst: &dyn Analyst,
    options: Options,
    cancel: &Cancel,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Vec<Judged>, AnalystError> {
    let (survey, players) = (Survey::new(record, analyst, cancel), players(options.player));
    let count = survey.places.len();
    let rounds = DEEP_ROUNDS.map(|every| (count / every).max(FEWEST_DEEP));
    let total = (count + rounds.iter().sum::<usize>().min(count) * DEEP_FACTOR as usize) as u64;
    let quick = survey.quick_limits(options.limits, total)?;

    let done = AtomicU64::new(0);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(analyst.concurrency()).build();
    let threads = threads.map_err(|error| AnalystError::Failed(error.to_string()))?;
    let analyse = |places: &[usize], factor: u32| {
        let limits = Limits {
            visits: quick.visits.map(|visits| visits.saturating_mul(factor)),
            time: quick.time.map(|time| time * factor),
        };
        let analyse = |&place: &usize| {
            let analysis = survey.analyse(survey.places[place], limits);
            progress(Progress { done: done.fetch_add(factor.into(), Ordering::Relaxed) + u64::from(factor), total });
            analysis
        };
        threads.install(|| places.par_iter().with_max_len(1).map(analyse).collect::<Result<Vec<_>, _>>())
    };

    let mut looks: Vec<Look> = analyse(&Vec::from_iter(0..count), 1)?.into_iter().map(Look::new).collect();
    for size in rounds {
        let suspects = survey.lessons(&looks, &players).into_iter().chain(survey.by_swing(&looks, &players));
        let places = shallow_places(suspects, &looks, size);
        for (analysis, place) in analyse(&places, DEEP_FACTOR)?.into_iter().zip(places) {
            looks[place].deepen(analysis);
        }
    }
    Ok(survey.judged(&looks))
}

impl<'a> Survey<'a> {
    fn new(record: &'a Record, analyst: &'a dyn Analyst, cancel: &'a Cancel) -> Survey<'a> {
        let mut survey = Survey { record, analyst, cancel, places: Vec::new(), spans: Vec::new() };
        let (moves, mut continues) = (&record.moves()[..record.sound_moves()], false);
        for (index, played) in moves.iter().enumerate() {
            if !continues {
                survey.places.push(Place::After(index));
            }
            continues = record.flows_on(index);
            survey.places.push(if continues { Place::After(index + 1) } else { Place::Between(index) });
            let after = survey.places.len() - 1;
            survey.spans.push(Span {
                color: played.color,
                played: played.mv.unwrap_or(Move::Pass),
                before: after - 1,
                after,
            });
        }
        survey
    }

    fn quick_limits(&self, asked: Limits, quick_looks: u64) -> Result<Limits, AnalystError> {
        let topology = self.record.topology();
        let affordable = (QUICK_SECONDS * self.analyst.nominal_speed(topology)?) as u32;
        let usual = affordable.min(MOST_VISITS_BY_AREA / topology.area() as u32).max(FEWEST_VISITS);
        let share = (self.spans.len() * self.analyst.concurrency()) as f64 / quick_looks.max(1) as f64;
        let time = asked.time.map(|time| time.mul_f64(share));
        Ok(Limits { visits: asked.visits.or(time.is_none().then_some(usual)), time })
    }

    fn game_at(&self, place: Place) -> Game {
        match place {
            Place::After(count) => self.record.after(count),
            Place::Between(index) => {
                let mut game = self.record.after(index);
                game.force(self.spans[index].color, self.spans[index].played);
                game
            }
        }
    }

    fn analyse(&self, place: Place, limits: Limits) -> Result<Analysis, AnalystError> {
        let query = Query { game: &self.game_at(place), limits, allowed: None, priority: 0 };

        self.analyst.analyse(query, self.cancel, &mut drop)
    }

    fn judged(&self, looks: &[Look]) -> Vec<Judged> {
        let judge =
            |(index, span): (usize, &Span)| judge(index + 1, span.played, &looks[span.before], &looks[span.after]);
        self.spans.iter().enumerate().map(judge).collect()
    }

    /// The moves with the largest swings first. A move that seems to gain is as suspect as one that loses: one of its
    /// two positions was misjudged.
    fn by_swing(&self, looks: &[Look], players: &[Color]) -> Vec<&Span> {
        let swing = |span: &Span| (looks[span.before].lead - looks[span.after].lead).abs();
        let mut spans: Vec<&Span> = self.spans.iter().filter(|span| players.contains(&span.color)).collect();
        spans.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        spans
    }

    /// The moves that would be the lessons if the review stopped now.
    fn lessons(&self, looks: &[Look], players: &[Color]) -> Vec<&Span> {
        let lessons = lesson::choose(&self.judged(looks), self.record.topology(), players);
        lessons.iter().map(|lesson| &self.spans[lesson.number - 1]).collect()
    }
}

/// The first `count` places on either side of these moves that have not been seen in depth.
fn shallow_places<'a>(spans: impl Iterator<Item = &'a Span>, looks: &[Look], count: usize) -> Vec<usize> {
    let mut places = Vec::new();
    for place in spans.flat_map(|span| [span.before, span.after]) {
        if places.len() < count && !looks[place].is_deep() && !places.contains(&place) {
            places.push(place);
        }
    }
    places
}
