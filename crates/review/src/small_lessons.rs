//! Lessons that their points alone would not earn: the game's turn, an early mistake, and one that keeps coming back.

use tewari_board::{Color, Phase};
use tewari_record::Record;

use crate::picks::{Pick, SMALLEST_MISTAKE, is_explained, is_same_thing, is_sure, ranked};
use crate::story::turning_moves;
use crate::{Judged, Options};

/// A board with fewer points has no opening to speak of.
const SMALLEST_BOARD: usize = 150;
/// An early mistake is a real one if every look agrees on these points. A second player's needs that many.
const EARLY_LOSS: f32 = 1.5;
const SECOND_EARLY_LOSS: f32 = 3.0;
/// A mistake recurs if a player makes it so many times.
const RECURRENCES: usize = 3;
/// A mistake that loses so many times as much is another story.
const MUCH_LARGER: f32 = 2.0;

/// The idea that a mistake goes against.
pub(crate) fn idea_of(judged: &Judged) -> Option<&str> {
    Some(&judged.diagnosis.as_ref()?.main_idea().filter(|idea| !idea.is_vague)?.id)
}

/// Of some mistakes, the player's others that go against the same idea.
pub(crate) fn recurrences<'a>(judged: &Judged, mistakes: &[&'a Judged]) -> Vec<&'a Judged> {
    let is_alike = |other: &&Judged| other.color == judged.color && idea_of(other) == idea_of(judged);
    let mut others = Vec::from_iter(mistakes.iter().copied().filter(is_alike));
    others.retain(|other| idea_of(judged).is_some() && other.number != judged.number);
    others.retain(|other| other.loss <= MUCH_LARGER * judged.loss);
    others.sort_by_key(|other| other.number);
    if others.len() + 1 >= RECURRENCES { others } else { Vec::new() }
}

/// Adds at most one of each kind for each player, so that the big mistakes are not buried.
pub(crate) fn add(
    record: &Record,
    moves: &[Judged],
    options: Options,
    may_be: &dyn Fn(usize) -> bool,
    picks: &mut Vec<Pick>,
) {
    let area = record.topology().area();
    let judged = |pick: &Pick| &moves[pick.number - 1];
    let is_early = |judged: &Judged| Phase::of(judged.number, area) == Phase::Opening;
    let is_fit = |it: &Judged| it.loss >= SMALLEST_MISTAKE && may_be(it.number) && is_sure(it) && is_explained(it);
    let is_new = |picks: &[Pick], pick: &Pick| picks.iter().all(|other| !is_same_thing(judged(other), judged(pick)));
    let lacks = |picks: &[Pick], color: Color, kind: &dyn Fn(&Judged) -> bool| {
        !picks.iter().map(judged).any(|other| other.color == color && kind(other))
    };

    let turns = turning_moves(moves, area);
    for pick in ranked(record, moves, options, |it| turns.contains(&it.number) && is_fit(it)) {
        if !picks.iter().any(|other| turns.contains(&other.number)) && is_new(picks, &pick) {
            picks.push(pick);
        }
    }

    for pick in ranked(record, moves, options, |it| area >= SMALLEST_BOARD && is_early(it) && is_fit(it)) {
        let is_first = !picks.iter().map(judged).any(is_early);
        let is_real = judged(&pick).sure_loss >= if is_first { EARLY_LOSS } else { SECOND_EARLY_LOSS };
        if is_real && lacks(picks, judged(&pick).color, &is_early) && is_new(picks, &pick) {
            picks.push(pick);
        }
    }

    let mistakes = crate::picks::mistakes(record, moves, options);
    let recurs = |it: &Judged| !recurrences(it, &mistakes).is_empty();
    for pick in ranked(record, moves, options, |it| is_fit(it) && recurs(it)) {
        if lacks(picks, judged(&pick).color, &recurs) && is_new(picks, &pick) {
            picks.push(pick);
        }
    }
}
