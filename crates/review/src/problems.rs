//! A player's mistakes as problems. Sites take a line for right if its last comment has the word RIGHT.

use tewari_board::{Game, Move, Point};
use tewari_reason::{About, Basis, Branch, Depth, Proof, Reason, Reasoner};
use tewari_record::value::write_move;
use tewari_record::{NodeId, Tree};
use tewari_search::AnalystError;
use tewari_tactics::{Budget, Grade};

use crate::attempt::{NEAR_BEST, read_after};
use crate::survey::Survey;
use crate::{Judged, Review, Words, lesson, trimmed, turns};

/// Beyond the lessons, only mistakes whose reason was read out make exercises.
const MOST_EXERCISES: usize = 12;
/// Moves are tried this near to the stones and to the line, so a ladder's whole path is covered.
const REACH: usize = 2;
/// The part of the reasoner's nodes that each of those gets.
const TRIES: u64 = 8;

/// A mistake as a problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// The move.
    pub number: usize,
    /// The moves that work, besides the one that the review recommends.
    pub others: Vec<Point>,
}

fn subject(judged: &Judged) -> Option<&Reason> {
    judged.diagnosis.missed().filter(|_| judged.best != Move::Pass)
}

pub(crate) fn exercises(review: &Review, survey: &Survey) -> Result<Vec<Exercise>, AnalystError> {
    let Some(knowledge) = review.options.knowledge.filter(|_| review.options.exercises) else { return Ok(Vec::new()) };
    let mistakes = lesson::mistakes(review.record, &review.moves, review.options).into_iter();
    let read = mistakes.filter(|judged| subject(judged).is_some_and(Reason::is_read)).map(|judged| judged.number);
    let mut numbers = Vec::new();
    for number in review.lessons.iter().map(|lesson| lesson.number).chain(read) {
        if subject(review.judged(number)).is_some() && !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    numbers.truncate(MOST_EXERCISES);
    numbers.sort_unstable();
    survey.each(&numbers, |&number| {
        let game = review.record.after(number - 1);
        let others = survey.counsel.ask(knowledge, |reasoner| others(reasoner, &game, review.judged(number)))?;
        Ok(Exercise { number, others })
    })
}

/// The reader judges the moves near a claim that was read out. The engine judges what the reader cannot, and the
/// planner's candidates.
fn others(reasoner: Reasoner, game: &Game, judged: &Judged) -> Option<Vec<Point>> {
    let (reason, us) = (subject(judged)?, judged.color);
    let proof = if let Basis::Read(proof) = &reason.basis { Some(proof) } else { None };
    let line = reason.line.iter().skip(1).chain([&judged.best]).filter_map(|mv| mv.point());
    let steps = game.topology().distances(line.chain(reason.stones.iter().copied()));
    let budget = Budget { stop: reasoner.oracle.stop(), ..Budget::nodes(reasoner.nodes / TRIES) };
    let grade = |proof: &Proof, mv: Move| Some(read_after(game, &proof.question, mv, budget)?.0);
    // Where a pass would do as well, the stones are not the point, and the engine judges.
    let proof = proof.filter(|proof| {
        grade(proof, Move::Pass).is_none_or(|idle| idle < grade(proof, judged.best).unwrap_or(Grade::Wins))
    });
    let lead = |mv: Move| Some(us.sign() * Branch::new(game, mv, reasoner.oracle, Depth::Look)?.view.lead);
    let (enough, needed) =
        (lead(judged.best)? - NEAR_BEST * judged.loss, proof.and_then(|proof| grade(proof, judged.best)));
    let proposed = Vec::from_iter(reasoner.knowledge.candidates(game).into_iter().map(|candidate| candidate.point));
    let mut others = Vec::new();
    for point in game.legal_points().filter(|&point| ![judged.best, judged.played].contains(&Move::Play(point))) {
        let is_near = steps[point.index()] <= REACH;
        let works = match proof.filter(|_| is_near).and_then(|proof| grade(proof, Move::Play(point))) {
            Some(grade) => grade >= needed.unwrap_or(Grade::Wins),
            None if proof.is_some() && !is_near => false,
            None => (proposed.contains(&point) || is_near && proof.is_some()) && lead(Move::Play(point))? >= enough,
        };
        others.extend(works.then_some(point));
    }
    Some(others)
}

impl Review<'_> {
    /// An exercise with its marks, the solution as the main line, and the other moves as variations.
    pub fn problem(&self, Exercise { number, others }: &Exercise) -> Option<Tree> {
        let (judged, topology, words) = (self.judged(*number), self.record.topology(), Words::new(self));
        let (reason, before) = (subject(judged)?, self.record.after(number - 1));
        let mut tree =
            Tree::of_game(&Game::from_position(before.board().clone(), judged.color, before.rules, before.komi), &[]);
        let root = &mut tree[Tree::ROOT];
        root.properties.retain(|property| property.name != "PL");
        root.add("PL", judged.color.letter().to_owned());
        reason.stones.iter().for_each(|&stone| root.add("MA", write_move(topology, Move::Play(stone))));
        root.add_comment(&words.task(judged));
        let mut add = |line: &[Move], is_right: bool, comment: String| {
            let extend = |parent: NodeId, (color, mv): (tewari_board::Color, Move)| {
                let node = tree.add_child(parent);
                tree[node].add(color.letter(), write_move(topology, mv));
                node
            };
            let last = turns(judged.color, trimmed(line, is_right)).fold(Tree::ROOT, extend);
            tree[last].add_comment(&format!("{}\n{comment}", if is_right { "RIGHT" } else { "WRONG" }));
        };
        // Only the first move is judged, so a longer right line would call sound follow-ups wrong.
        let explanation = words.at(judged, |teller| {
            teller.diagnosis(&judged.diagnosis, judged.name.as_deref(), [judged.played, judged.best])
        });
        let best = self.name(judged.best);
        let names_best = |sentence: &String| sentence.split(|c: char| !c.is_alphanumeric()).any(|word| word == best);
        let better = explanation.into_iter().filter(names_best);
        add(&[judged.best], true, better.collect::<Vec<_>>().join(" "));
        for &other in others {
            add(
                &[Move::Play(other)],
                true,
                words.sentences.say("exercise-right", [("move", self.name(Move::Play(other)).into())]),
            );
        }
        let refuted = Some(reason).filter(|reason| reason.about == About::Played);
        let comment = [words.sentences.say("exercise-wrong", [])]
            .into_iter()
            .chain(refuted.map(|reason| words.reason(judged, reason).text));
        add(refuted.map_or(&[judged.played][..], |reason| &reason.line), false, comment.collect::<Vec<_>>().join(" "));
        Some(tree)
    }
}
