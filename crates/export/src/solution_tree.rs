//! A solution as a problem file. Sites take a line for right if its last comment has the word RIGHT.

use tewari_board::{Game, Move, Rules};
use tewari_record::{Record, Terms, Tree, value};
use tewari_words::solve::Report;

use crate::{trimmed, turns};

/// What a record says of where it comes from.
const CREDITS: [&str; 11] = ["GN", "GC", "EV", "DT", "PB", "PW", "SO", "AN", "US", "CP", "PC"];

/// The problem's own tree, with the solution as its main line and the tempting moves as variations. They are notes,
/// and replace those of an earlier solution. Of a game, it keeps only the position and the credits.
pub fn solution_tree(report: &Report, source: &Tree) -> Tree {
    let problem = report.problem;
    let mut tree = source.clone();
    tree.remove_solution();
    let is_asked = |tree: &Tree| {
        let start = Record::new(tree, Terms::default()).map(|record| record.after(0));
        start.is_ok_and(|start| start.board().hash() == problem.board.hash())
    };
    if tree.pose().is_some() && is_asked(&tree) {
        tree.set_up_in_root(&problem.board);
    } else {
        tree = position(report, source);
    }
    let root = &mut tree[Tree::ROOT];
    root.set("PL", [problem.mover.letter().to_owned()]);
    for &stone in &problem.marked {
        let point = value::write_move(problem.board.topology(), Move::Play(stone));
        if !root.values("TR").any(|marked| marked == point) {
            root.note("MA", point);
        }
    }
    root.note_comment(&report.goal());
    add_lines(report, &mut tree);
    tree
}

fn position(report: &Report, game: &Tree) -> Tree {
    let position = Game::from_position(report.problem.board.clone(), report.problem.mover, Rules::JAPANESE, 0.0);
    let credits = Vec::from_iter(CREDITS.into_iter().filter_map(|name| Some((name, game.fact(name)?))));
    let mut tree = Tree::of_game(&position, &credits);
    ["RU", "KM"].into_iter().for_each(|name| tree.set_fact(name, None));
    tree
}

fn add_lines(report: &Report, tree: &mut Tree) {
    let (problem, solution) = (report.problem, report.solution);
    let topology = problem.board.topology();
    let own_lines = tree[Tree::ROOT].children().len();
    let is_right = solution.proof().is_some() && !solution.is_settled();
    let main = (&solution.line, is_right.then_some(true), report.verdict());
    let tries = solution.tries.iter().map(|tried| {
        let comment = if tried.is_right { String::new() } else { report.refutation(tried) };
        (&tried.answer.line, tried.answer.evidence.is_proof().then_some(tried.is_right), comment)
    });
    for (line, is_right, comment) in [main].into_iter().chain(tries) {
        let line = is_right.map_or(&line[..], |is_right| trimmed(line, is_right));
        let mut node = Tree::ROOT;
        for (index, (color, mv)) in turns(problem.mover, line).enumerate() {
            node = tree.note_move(node, color.letter(), value::write_move(topology, mv));
            if let (0, Some(is_right)) = (index, is_right) {
                tree[node].note(if is_right { "TE" } else { "BM" }, "1".to_owned());
            }
        }
        let word = is_right.map_or("", |is_right| if is_right { "RIGHT" } else { "WRONG" });
        tree[node].note_comment(format!("{word}\n{comment}").trim());
    }
    // An estimate does not take the place of the file's own answer.
    if let Some(&answer) = tree[Tree::ROOT].children().get(own_lines).filter(|_| is_right) {
        tree.make_first(Tree::ROOT, answer);
    }
}
