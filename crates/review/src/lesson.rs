//! Which mistakes are worth a player's time.

use tewari_board::{Move, Point, Topology};

use tewari_record::Record;

use crate::{Judged, Options};

const MOST_LESSONS: usize = 5;
/// Beyond this many lessons, only mistakes that surely lose a clear amount are added.
const USUAL_LESSONS: usize = 3;
const CLEAR_MISTAKE: f32 = 5.0;
/// A smaller loss is within what the engine cannot tell.
const SMALLEST_MISTAKE: f32 = 2.5;
/// Points within this many steps are taken for the same place.
const NEARBY: usize = 2;
/// Of several misses of one thing, the lesson is the first that loses this share of what the worst does.
const TYPICAL_SHARE: f32 = 0.7;
/// Mistakes about the same stones are one if they are at most this many moves apart.
const SAME_FIGHT: usize = 20;
/// A mistake with no reason teaches this share of what one with a reason does.
const UNEXPLAINED_WEIGHT: f32 = 0.5;
/// A mistake counts less the further the game was from even, though never less than this share.
const DECIDED_WEIGHT: f32 = 0.15;
/// The lead that halves the rest of its weight, as a multiple of the board's side.
const DECIDED_LEAD: f32 = 1.2;

/// One thing that was missed, once or many times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The move that shows it.
    pub number: usize,
    /// The later moves that miss the same thing.
    pub also: Vec<usize>,
    /// The move at which somebody played on the better point.
    pub taken_at: Option<usize>,
}

/// Mistakes that miss the same place, while that place stays as it was.
struct Misses<'a> {
    moves: Vec<&'a Judged>,
    /// The steps to each point from the nearest of their better moves.
    distances: Vec<usize>,
    /// Whether a stone has come near since the last of them, which makes only the very same point the same thing.
    is_disturbed: bool,
    is_over: bool,
}

impl<'a> Misses<'a> {
    fn steps_to(&self, mv: Move) -> usize {
        mv.point().and_then(|point| self.distances.get(point.index())).copied().unwrap_or(usize::MAX)
    }

    fn accepts(&self, mistake: &Judged, topology: &Topology) -> bool {
        let last = self.moves[self.moves.len() - 1];
        // The attacker's point need not be the defender's: playing elsewhere and giving the points back is the same miss.
        let hands_back = mistake.number == last.number + 1
            && (0.5..2.0).contains(&(mistake.loss / last.loss))
            && is_elsewhere(mistake, topology)
            && is_elsewhere(last, topology);
        let played_at = self.steps_to(mistake.played);
        let reach = if self.is_disturbed || played_at <= NEARBY { 0 } else { NEARBY };
        let is_same_point = !self.is_over && played_at > 0 && (self.steps_to(mistake.best) <= reach || hands_back);
        is_same_point || mistake.number - last.number <= SAME_FIGHT && has_same_stones(self.moves[0], mistake)
    }

    fn add(&mut self, mistake: &'a Judged, topology: &Topology) {
        self.moves.push(mistake);
        let mut distances = topology.distances(mistake.best.point());
        for (steps, &earlier) in distances.iter_mut().zip(&self.distances) {
            *steps = earlier.min(*steps);
        }
        self.distances = distances;
        self.is_disturbed = false;
    }

    /// Whether it can accept no move after this one.
    fn is_closed(&self, number: usize) -> bool {
        let has_no_place = self.distances.iter().all(|&steps| steps == usize::MAX);
        (self.is_over || has_no_place) && self.moves.last().is_some_and(|last| number > last.number + SAME_FIGHT)
    }

    fn see(&mut self, judged: &Judged) {
        let steps = self.steps_to(judged.played);
        self.is_disturbed |= steps <= NEARBY;
        self.is_over |= steps == 0 && self.moves.last().is_some_and(|last| last.number != judged.number);
    }
}

/// Whether most of the stones at stake in one move are at stake in the other.
fn has_same_stones(one: &Judged, other: &Judged) -> bool {
    let (Some(one), Some(other)) = (one.diagnosis.missed(), other.diagnosis.missed()) else { return false };
    let shared = one.stones.iter().filter(|stone| other.stones.contains(stone)).count();
    one.owner == other.owner && 2 * shared > one.stones.len().min(other.stones.len())
}

fn is_elsewhere(judged: &Judged, topology: &Topology) -> bool {
    let steps = |(played, best): (Point, Point)| topology.distances([best])[played.index()];
    judged.played.point().zip(judged.best.point()).is_none_or(|points| steps(points) > 2 * NEARBY)
}

/// The sure loss, discounted if the game was already decided with the move and without it.
fn importance(judged: &Judged, area: usize) -> f32 {
    let (with, without) = (judged.lead, judged.lead_with_best());
    let from_even = if with * without <= 0.0 { 0.0 } else { with.abs().min(without.abs()) };
    let openness = 1.0 / (1.0 + (from_even / DECIDED_LEAD).powi(2) / area as f32);
    judged.sure_loss * (DECIDED_WEIGHT + (1.0 - DECIDED_WEIGHT) * openness)
}

fn group_mistakes<'a>(moves: &'a [Judged], topology: &Topology) -> Vec<Misses<'a>> {
    let mut groups: Vec<Misses> = Vec::new();
    // Each move is held against all the open groups, so in a long game the others have to go.
    let mut closed = Vec::new();
    for judged in moves {
        if judged.loss >= SMALLEST_MISTAKE {
            let accepting = (0..groups.len()).filter(|&index| groups[index].accepts(judged, topology));
            let index = accepting.min_by_key(|&index| groups[index].steps_to(judged.best)).unwrap_or(groups.len());
            if index == groups.len() {
                groups.push(Misses { moves: Vec::new(), distances: Vec::new(), is_disturbed: false, is_over: false });
            }
            groups[index].add(judged, topology);
        }
        groups.iter_mut().for_each(|group| group.see(judged));
        closed.extend(groups.extract_if(.., |group| group.is_closed(judged.number)));
    }
    groups.append(&mut closed);
    groups.sort_by_key(|group| group.moves[0].number);
    groups
}

/// For each thing that the players missed, the move that shows it and the later ones, the most important first.
fn ranked<'a>(
    record: &Record,
    moves: &'a [Judged],
    options: Options,
    may_be: impl Fn(usize) -> bool,
) -> Vec<(&'a Judged, Lesson)> {
    let (topology, players) = (record.topology(), options.players());
    let lesson_of = |group: &Misses<'a>| {
        let own = || group.moves.iter().copied().filter(|judged| players.contains(&judged.color));
        let is_fit = |judged: &&Judged| {
            let is_large = judged.loss >= options.syllabus(record, judged.color).smallest_loss;
            is_large && may_be(judged.number) && !judged.diagnosis.is_refuted
        };
        let worst = own().filter(is_fit).map(|judged| judged.sure_loss).fold(0.0, f32::max);
        let shown = own().filter(is_fit).find(|judged| judged.sure_loss >= TYPICAL_SHARE * worst)?;
        let taken = moves[shown.number..].iter().find(|later| later.played == shown.best && shown.best != Move::Pass);
        let also = own().map(|judged| judged.number).filter(|&number| number > shown.number).collect();
        Some((shown, Lesson { number: shown.number, also, taken_at: taken.map(|later| later.number) }))
    };
    let worth = |judged: &Judged| {
        let clarity = match judged.diagnosis.missed() {
            Some(reason) if reason.is_read() => options.syllabus(record, judged.color).for_proof,
            None if judged.diagnosis.reasons.is_empty() => UNEXPLAINED_WEIGHT,
            _ => 1.0,
        };
        clarity * importance(judged, topology.area())
    };
    let mut ranked: Vec<(&Judged, Lesson)> = group_mistakes(moves, topology).iter().filter_map(lesson_of).collect();
    ranked.sort_by(|a, b| worth(b.0).total_cmp(&worth(a.0)));
    ranked
}

/// One move for each thing that was missed, the most important first.
pub(crate) fn mistakes<'a>(record: &Record, moves: &'a [Judged], options: Options) -> Vec<&'a Judged> {
    ranked(record, moves, options, |_| true).into_iter().map(|(shown, _)| shown).collect()
}

/// The few lessons, in the order of the game, from the moves that may be one.
pub(crate) fn choose(
    record: &Record,
    moves: &[Judged],
    options: Options,
    may_be: impl Fn(usize) -> bool,
) -> Vec<Lesson> {
    let mut ranked = ranked(record, moves, options, may_be);
    // Either player may be the reader, so each one's worst mistake has a place.
    if let Some(other) = ranked.iter().position(|(shown, _)| shown.color != ranked[0].0.color) {
        ranked[1..=other].rotate_right(1);
    }
    let mut lessons: Vec<Lesson> = Vec::new();
    for (shown, lesson) in ranked {
        let is_worth_it =
            lessons.len() < USUAL_LESSONS || lessons.len() < MOST_LESSONS && shown.sure_loss >= CLEAR_MISTAKE;
        // A fight close by can part two misses of one thing.
        let twin = lessons.iter_mut().find(|chosen| {
            let other = &moves[chosen.number - 1];
            (other.best, chosen.taken_at) == (shown.best, lesson.taken_at) || has_same_stones(other, shown)
        });
        match twin {
            Some(twin) => {
                twin.also.extend(lesson.also.into_iter().chain([lesson.number]).filter(|&later| later > twin.number));
            }
            None if is_worth_it => lessons.push(lesson),
            None => {}
        }
    }
    for lesson in &mut lessons {
        lesson.also.sort();
    }
    lessons.sort_by_key(|lesson| lesson.number);
    lessons
}
