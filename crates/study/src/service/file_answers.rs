//! What a problem's own file says of its moves.

use anyhow::Result;
use tewari_board::{Color, Move, PlayerColor};
use tewari_messages::say;
use tewari_record::{Answers, NodeId};
use tewari_solve::SolvingState;
use tewari_words::solve::Resistance;
use tewari_words::{Commentary, Line, Variation, named_line};

use crate::place::Place;
use crate::study::Study;

/// The nodes of a problem's file that have a move after some others, the best first.
pub fn nodes_with(
    study: &Study,
    answers: &Answers,
    nodes: &[NodeId],
    player_color: PlayerColor,
    mv: Move,
) -> Vec<NodeId> {
    let mut found = answers.moves_after(nodes);
    found.retain(|&id| study.move_in(&study.tree[id]) == Some((player_color, Some(mv))));
    found
}

/// What the record's own variations say of a line, which ends with a move of the solver's.
pub fn judge_line(study: &Study, start: NodeId, solver: Color, line: &Line) -> Result<Resistance> {
    let tree = &study.tree;
    let answers = Answers::new(tree, start, solver);
    let mut nodes = vec![start];
    for (player_color, name) in line {
        nodes = nodes_with(study, &answers, &nodes, *player_color, study.topology.parse_move(name)?);
    }
    let Some(&id) = nodes.first() else {
        let text = say!("file-lacks-move");
        return Ok(Resistance { standing: SolvingState::Failed, reply: Move::Pass, text });
    };
    let is_right = answers.verdict(id).is_right();
    let reply =
        answers.moves_after(&[id]).first().copied().filter(|&reply| answers.verdict(reply).is_right() == is_right);
    let goes_on =
        reply.is_some_and(|reply| answers.moves_after(&[reply]).iter().any(|&next| answers.verdict(next).is_right()));
    let (standing, verdict) = if !is_right {
        (SolvingState::Failed, say!("file-calls-wrong"))
    } else if goes_on {
        (SolvingState::Open, String::new())
    } else {
        (SolvingState::Solved, say!("file-calls-solved"))
    };
    let comments = [id].into_iter().chain(reply).filter_map(|id| tree[id].text("C"));
    let text = Vec::from_iter([verdict].into_iter().chain(comments)).join("\n").trim().to_owned();
    let reply = reply.and_then(|reply| study.move_in(&tree[reply])?.1).unwrap_or(Move::Pass);
    Ok(Resistance { standing, reply, text })
}

/// The right lines of a problem's file, with their comments; `None` if it has none.
pub fn right_lines(place: &Place) -> Result<Option<Commentary>> {
    let (study, position) = place.find()?;
    let solver = position.go()?.to_move;
    let start = study.node(place.node)?;
    let answers = Answers::new(&study.tree, start, solver);
    let mut account = Commentary { paragraphs: vec![], mentions: vec![], variations: vec![], plans: vec![] };
    for first in answers.moves_after(&[start]).into_iter().filter(|&first| answers.verdict(first).is_right()) {
        let nodes = answers.line_from(first);
        let moves = study.moves_in(nodes.iter().copied());
        let line = named_line(&study.topology, solver, &moves);
        let is_new = |key: &&(PlayerColor, String)| account.variations.iter().all(|other| other.line[0] != **key);
        let Some((_, key)) = line.first().filter(is_new) else { continue };
        account.paragraphs.push(say!("files-answer", point = key, others = account.variations.len()));
        let comments = nodes.iter().filter_map(|&id| study.tree[id].text("C"));
        account.paragraphs.extend(comments.filter(|comment| !["RIGHT", "+"].contains(&comment.trim())));
        account.variations.push(Variation { title: say!("files-line", point = key), line, note: None });
    }
    Ok((!account.variations.is_empty()).then_some(account))
}
