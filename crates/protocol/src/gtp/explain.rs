//! Saying why.

use std::io::{self, Write};

use tewari_board::{Color, Game};
use tewari_review::{Explanation, plan_in_words};
use tewari_search::{Cancel, SearchAnalyst};

use super::{Args, Reply, Session};

/// `explain [COLOR] [VERTEX]`
pub(super) fn explain(session: &mut Session, mut args: Args) -> Reply {
    let game = session.game_with_turn(args.optional(Color::parse).unwrap_or(session.game.to_move));
    let mv = (!args.rest().is_empty()).then(|| args.vertex(game.topology())).transpose()?;
    args.end()?;
    mv.map(|mv| game.check(game.to_move, mv)).transpose().map_err(|why| format!("illegal move: {why}"))?;
    let (knowledge, analyst) = (session.options.knowledge(), SearchAnalyst::new(session.options.evaluator.clone(), 1));
    // A level's visits are for its own moves.
    let limits = if session.options.level.is_some() { Default::default() } else { session.options.limits };
    // An empty line would end the reply.
    Ok(Explanation::new(&knowledge, &game, mv, &analyst, limits, &Cancel::default())?.paragraphs().join("\n"))
}

impl Session {
    /// On stderr, which GUIs show, and with the prefix that makes gtp2ogs pass it on to the game's chat.
    pub(super) fn say_plan(&self, game: &Game) {
        if let (Some(knowledge), Some(plan)) = (&self.player.planner, &self.player.plan) {
            _ = writeln!(io::stderr(), "MALKOVICH: {}", plan_in_words(knowledge, game, plan));
        }
    }
}
