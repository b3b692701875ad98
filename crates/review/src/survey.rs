//! Where to look: a quick look at every position, deeper ones where the game turned, and the deepest at the lessons.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::ThreadPool;
use rayon::prelude::*;
use tewari_board::{Game, Move};
use tewari_reason::{Branch, Diagnosis, Fork, Graph, with_move};
use tewari_record::Record;
use tewari_search::{Analyst, AnalystError, Cancel, Limits};

use crate::counsel::{Counsel, Effort, view_of};
use crate::judge::{Look, judge};
use crate::pace::{pace, times};
use crate::picks::{self, Pick, SMALLEST_MISTAKE};
use crate::positions::Positions;
use crate::{Judged, Options};

/// A deep look is this many quick ones, and the check of a lesson that many.
const DEEP: u32 = 6;
const CHECK: u32 = 12;
/// Each round looks deeper at one position in so many. A deep look can move the blame, hence more than one round.
const DEEP_ROUNDS: [usize; 4] = [10, 20, 30, 60];
/// Even a short game has a few turning points.
const FEWEST_DEEP: usize = 4;
/// The positions checked in each round. A lesson that falls makes room for another, which must be checked too.
const CHECK_ROUNDS: [usize; 4] = [14, 10, 6, 4];
/// A loss of this much is read out. A smaller one, unless it might be a lesson, is only held against the ideas.
const BIG_LOSS: f32 = 4.95;

/// How far a review has got, in quick looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Progress {
    /// So far.
    pub done: u64,
    /// At most.
    pub total: u64,
    /// The number of a move that was just looked at, and Black's lead after it.
    pub lead: Option<(usize, f32)>,
}

/// A position to look at.
#[derive(Clone, Copy)]
enum Place {
    /// As the record has it after so many moves.
    After(usize),
    /// Just after the move with this index, where the record then adds stones or lets the same player move again.
    Between(usize),
}

/// The search's best move and the depths that a diagnosis was made for; the move that it recommends, and itself.
type Diagnosed = ((Move, [u32; 2]), (Branch, Diagnosis));

pub(crate) struct Survey<'a> {
    pub record: &'a Record,
    positions: Positions<'a>,
    pub options: Options<'a>,
    pub counsel: Counsel<'a>,
    threads: ThreadPool,
    quick: Limits,
    effort: Effort,
    places: Vec<Place>,
    /// For each move, the index of the place after it. The one before it comes just before.
    afters: Vec<usize>,
    looks: Vec<Look>,
    diagnosed: Vec<Option<Diagnosed>>,
    progress: &'a (dyn Fn(Progress) + Sync),
    done: AtomicU64,
    total: u64,
}

fn places(record: &Record) -> (Vec<Place>, Vec<usize>) {
    let (mut places, mut afters, mut continues) = (Vec::new(), Vec::new(), false);
    for index in 0..record.sound_moves() {
        places.extend((!continues).then_some(Place::After(index)));
        continues = record.flows_on(index);
        places.push(if continues { Place::After(index + 1) } else { Place::Between(index) });
        afters.push(places.len() - 1);
    }
    (places, afters)
}

fn deep_rounds(places: usize) -> [usize; 4] {
    DEEP_ROUNDS.map(|every| (places / every).max(FEWEST_DEEP))
}

impl<'a> Survey<'a> {
    pub fn new(
        record: &'a Record,
        analyst: &'a dyn Analyst,
        options: Options<'a>,
        cancel: &'a Cancel,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Result<Survey<'a>, AnalystError> {
        let ((places, afters), speed) = (places(record), analyst.nominal_speed(record.topology()));
        let worth = |rounds: &[usize], depth: u32| rounds.iter().sum::<usize>().min(places.len()) * depth as usize;
        let total = (places.len() + worth(&deep_rounds(places.len()), DEEP) + worth(&CHECK_ROUNDS, CHECK)) as u64;

        let share = (afters.len() * analyst.concurrency()) as f64 / total.max(1) as f64;
        let (quick, effort) = pace(options, speed, record.topology().area(), share);
        let threads = rayon::ThreadPoolBuilder::new().num_threads(analyst.concurrency()).build();
        let threads = threads.map_err(|error| AnalystError::Failed(error.to_string()))?;
        let (counsel, diagnosed, looks) = (Counsel::new(analyst, cancel, effort), vec![None; afters.len()], Vec::new());
        Ok(Survey {
            record,
            positions: Positions::new(record),
            options,
            counsel,
            threads,
            quick,
            effort,
            places,
            afters,
            looks,
            diagnosed,
            progress,
            done: 0.into(),
            total,
        })
    }

    /// Every move, and the lessons that stood their check.
    pub fn run(&mut self) -> Result<(Vec<Judged>, Vec<Pick>), AnalystError> {
        self.look_at(&Vec::from_iter(0..self.places.len()), 1)?;
        for size in deep_rounds(self.places.len()) {
            let lessons = self.lessons(&self.judged(), |_| true).into_iter().map(|lesson| lesson.number);
            self.look_at(&self.shallow_places(lessons.chain(self.by_swing()), DEEP, size), DEEP)?;
        }
        for size in CHECK_ROUNDS {
            let moves = self.diagnose()?;
            let lessons = self.lessons(&moves, |_| true).into_iter().map(|lesson| lesson.number);
            self.look_at(&self.shallow_places(lessons, CHECK, size), CHECK)?;
        }
        let mut moves = self.diagnose()?;
        let lessons = self.lessons(&moves, |number| self.depths(number) == [CHECK; 2]);
        if let Some(knowledge) = self.options.knowledge {
            let name = |judged: &Judged| {
                let point = judged.played.point()?;
                knowledge.name(&Graph::of(&self.positions.after(judged.number - 1)), judged.color, point)
            };
            let names = self.each(&moves, |judged| self.counsel.cancel.check().map(|()| name(judged)))?;
            for (judged, name) in moves.iter_mut().zip(names) {
                judged.name = name;
            }
        }
        (self.progress)(Progress { done: self.total, total: self.total, lead: None });
        Ok((moves, lessons))
    }

    pub fn each<I: Sync, T: Send>(
        &self,
        items: &[I],
        task: impl Fn(&I) -> Result<T, AnalystError> + Sync,
    ) -> Result<Vec<T>, AnalystError> {
        self.threads.install(|| items.par_iter().with_max_len(1).map(&task).collect())
    }

    fn look_at(&mut self, places: &[usize], depth: u32) -> Result<(), AnalystError> {
        let limits = times(self.quick, depth);
        let (mut analyses, mut outcome) = (Vec::new(), Ok(()));
        let answers = self.each(places, |&place| {
            self.counsel.cancel.check()?;
            let analysis = self.counsel.analyse(&self.game_at(place, depth), limits);
            let done = self.done.fetch_add(depth.into(), Ordering::Relaxed) + u64::from(depth);
            let number = self.afters.binary_search(&place).ok().map(|index| index + 1);
            let lead = number.zip(analysis.as_ref().ok().map(|analysis| view_of(analysis).lead));
            (self.progress)(Progress { done, total: self.total, lead });
            Ok(analysis)
        })?;
        // What came before a failure is kept.
        for answer in answers {
            outcome = outcome.and_then(|()| answer.map(|analysis| analyses.push(analysis)));
        }
        for (analysis, &place) in analyses.iter().zip(places) {
            match self.looks.get_mut(place) {
                Some(look) => look.deepen(analysis, depth),
                None => self.looks.push(Look::new(analysis)),
            }
        }
        outcome
    }

    /// The moves that were judged before the analyst failed, with the diagnoses that they have.
    pub fn salvage(&mut self) -> Vec<Judged> {
        self.afters.retain(|&after| after < self.looks.len());
        self.advised(self.judged())
    }

    fn basis(&self, judged: &Judged) -> (Move, [u32; 2]) {
        (judged.best, self.depths(judged.number))
    }

    /// Gives moves the diagnoses that still hold.
    fn advised(&self, mut moves: Vec<Judged>) -> Vec<Judged> {
        for (judged, diagnosed) in moves.iter_mut().zip(&self.diagnosed) {
            if let Some((_, (better, diagnosis))) = diagnosed.as_ref().filter(|(old, _)| *old == self.basis(judged)) {
                judged.advise(better, diagnosis.clone(), self.depths(judged.number) == [CHECK; 2]);
            }
        }
        moves
    }

    /// The moves with their diagnoses, which are made again only where a deeper look has changed something.
    fn diagnose(&mut self) -> Result<Vec<Judged>, AnalystError> {
        let moves = self.judged();
        let Some(knowledge) = self.options.knowledge else { return Ok(moves) };
        let lessons = self.lessons(&moves, |_| true);
        let is_due = |judged: &&Judged| {
            let is_lesson =
                lessons.iter().any(|lesson| lesson.number == judged.number) || self.basis(judged).1 == [CHECK; 2];
            (judged.loss >= BIG_LOSS || is_lesson || judged.loss >= SMALLEST_MISTAKE && picks::is_sure(judged))
                && self.diagnosed[judged.number - 1].as_ref().is_none_or(|(old, _)| *old != self.basis(judged))
        };
        let diagnosed = self.each(&Vec::from_iter(moves.iter().filter(is_due)), |judged| {
            let number = judged.number;
            let is_checked = self.depths(number) == [CHECK; 2];
            let is_small = !is_checked && judged.loss < BIG_LOSS;
            let effort = match is_checked {
                true => self.effort.thorough(),
                false if is_small => self.effort.hasty(),
                false => self.effort,
            };
            let counsel = self.counsel.with(effort, self.options.syllabus(self.record, judged.color));
            let (game, played) = (&self.before(number), &self.branch(number));
            let better = &counsel.branch(game, judged.best, effort.look)?;
            let before = Some(&self.looks[self.sides(number)[0]].view);
            let fork = Fork { game, before, played, better, loss: judged.loss };
            let diagnosis = counsel.ask(knowledge, |reasoner| match is_small {
                true => Some((better.clone(), reasoner.diagnose(fork)?)),
                false => reasoner.advise(fork),
            })?;
            Ok((judged.number, (self.basis(judged), diagnosis)))
        })?;
        diagnosed.into_iter().for_each(|(number, diagnosed)| self.diagnosed[number - 1] = Some(diagnosed));
        Ok(self.advised(moves))
    }

    fn played(&self, number: usize) -> Move {
        self.record.moves()[number - 1].mv.unwrap_or(Move::Pass)
    }

    fn sides(&self, number: usize) -> [usize; 2] {
        [self.afters[number - 1] - 1, self.afters[number - 1]]
    }

    fn depths(&self, number: usize) -> [u32; 2] {
        self.sides(number).map(|place| self.looks[place].depth)
    }

    pub fn before(&self, number: usize) -> Game {
        let before = self.sides(number)[0];
        self.game_at(before, self.looks[before].depth)
    }

    pub fn branch(&self, number: usize) -> Branch {
        let after = self.sides(number)[1];
        let Look { view, depth, .. } = &self.looks[after];
        Branch { mv: self.played(number), game: self.game_at(after, *depth), view: view.clone() }
    }

    /// The game for a look of this depth. What a lesson rests on has the whole history, and so knows every repetition.
    fn game_at(&self, place: usize, depth: u32) -> Game {
        let after = |count: usize| if depth == CHECK { self.record.after(count) } else { self.positions.after(count) };
        match self.places[place] {
            Place::After(count) => after(count),
            Place::Between(index) => with_move(&after(index), self.record.moves()[index].color, self.played(index + 1)),
        }
    }

    fn judged(&self) -> Vec<Judged> {
        let judge = |number: usize| {
            let [before, after] = self.sides(number).map(|place| &self.looks[place]);
            judge(number, self.played(number), before, after)
        };
        (1..=self.afters.len()).map(judge).collect()
    }

    /// The moves with the largest swings first. A move that seems to gain is as suspect as one that loses: one of its
    /// two positions was misjudged.
    fn by_swing(&self) -> Vec<usize> {
        let leads = |number: usize| self.sides(number).map(|place| self.looks[place].view.lead);
        let swing = |number: usize| (leads(number)[0] - leads(number)[1]).abs();
        let is_reviewed = |number: &usize| self.options.players().contains(&self.record.moves()[number - 1].color);
        let mut numbers: Vec<usize> = (1..=self.afters.len()).filter(is_reviewed).collect();
        numbers.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
        numbers
    }

    /// The lessons if the review stopped now, of the moves that may be one.
    fn lessons(&self, moves: &[Judged], may_be: impl Fn(usize) -> bool) -> Vec<Pick> {
        picks::choose(self.record, moves, self.options, may_be)
    }

    /// The first `count` places on either side of these moves that have not been seen at this depth.
    fn shallow_places(&self, numbers: impl Iterator<Item = usize>, depth: u32, count: usize) -> Vec<usize> {
        let mut places = Vec::new();
        for place in numbers.flat_map(|number| self.sides(number)) {
            if places.len() < count && self.looks[place].depth < depth && !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }
}
