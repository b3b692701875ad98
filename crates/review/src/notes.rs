//! A review as comments, marks and variations in the game's own tree. It only adds.

use tewari_board::Move;
use tewari_record::value::{read_points, write_move};
use tewari_record::{Node, NodeId, Tree};

use crate::{Judged, Review, Words, turns};

/// SGF allows a point only one of these, and a move only one of those.
const MARKS: [&str; 5] = ["CR", "MA", "SQ", "TR", "SL"];
const JUDGMENTS: [&str; 4] = ["BM", "DO", "IT", "TE"];

impl Review<'_> {
    /// Writes the review into the tree that its record was made from.
    pub fn annotate(&self, tree: &mut Tree) {
        let words = Words::new(self);
        let drifts = self.drifts.iter().map(|drift| words.drift(drift));
        let lessons = self.lessons.iter().map(|lesson| words.headline(lesson));
        let summary = [words.summary_note(), words.story(), words.phase_table()]
            .into_iter()
            .chain(lessons)
            .chain(drifts)
            .chain(self.habits.iter().map(|habit| words.habit(habit)));
        tree[Tree::ROOT].add_comment(&summary.collect::<Vec<_>>().join("\n"));

        for judged in &self.moves {
            // V is the standard property for an estimate of the score, positive for Black.
            let node = &mut tree[self.node(judged.number)];
            if node.text("V").is_none() {
                node.add("V", format!("{:.1}", judged.lead));
            }
        }
        for drift in &self.drifts {
            tree[self.node(drift.from)].add_comment(&words.drift(drift));
        }
        for praise in &self.praise {
            let node = &mut tree[self.node(praise.number)];
            node.add_comment(&words.praise(praise));
            if JUDGMENTS.iter().all(|name| node.text(name).is_none()) {
                node.add("TE", "1".to_owned());
            }
        }
        for lesson in &self.lessons {
            self.note_mistake(&mut tree[self.node(lesson.number)], lesson.number, &words.lesson(lesson));
            for &number in &lesson.also {
                self.note_mistake(&mut tree[self.node(number)], number, &words.same_note(lesson, number));
            }
            let judged = self.judged(lesson.number);
            self.add_variation(tree, judged, &judged.line, &words.variation_note(lesson));
            let missed = judged.diagnosis.reasons.iter().filter(|reason| reason.is_read() && reason.line.len() > 1);
            missed
                .for_each(|reason| self.add_variation(tree, judged, &reason.line, &words.reason(judged, reason).text));
        }
    }

    fn node(&self, number: usize) -> NodeId {
        self.record.moves()[number - 1].node
    }

    /// Comments on a move, calls it bad, and marks the better point with a triangle.
    fn note_mistake(&self, node: &mut Node, number: usize, comment: &str) {
        node.add_comment(comment);
        if JUDGMENTS.iter().all(|name| node.text(name).is_none()) {
            node.add("BM", "1".to_owned());
        }
        let topology = self.record.topology();
        let marked = MARKS.iter().flat_map(|name| node.values(name));
        let marked: Vec<_> = marked.filter_map(|value| read_points(topology, value)).flatten().collect();
        if let Some(best) = self.judged(number).best.point().filter(|best| !marked.contains(best)) {
            node.add("TR", write_move(topology, Move::Play(best)));
        }
    }

    /// Branches off before the mistake, unless an earlier review has done so.
    fn add_variation(&self, tree: &mut Tree, judged: &Judged, line: &[Move], comment: &str) {
        let topology = self.record.topology();
        let Some(mut parent) = tree.branch_point(self.node(judged.number)) else { return };
        let first = Some(write_move(topology, line[0]));
        let is_ours = |&sibling: &NodeId| {
            tree[sibling].text(judged.color.letter()) == first && tree[sibling].text("C").as_deref() == Some(comment)
        };
        if tree[parent].children().iter().any(is_ours) {
            return;
        }
        for (index, (color, mv)) in turns(judged.color, line).enumerate() {
            parent = tree.add_child(parent);
            tree[parent].add(color.letter(), write_move(topology, mv));
            if index == 0 {
                tree[parent].add_comment(comment);
            }
        }
    }
}
