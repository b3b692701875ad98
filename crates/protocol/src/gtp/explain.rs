//! Saying why.

use std::io::{self, Write};
use std::thread::{self, JoinHandle};

use tewari_board::{Color, Game, Move};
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

/// On stderr, which GUIs show, and with the prefix that makes gtp2ogs pass it on to the game's chat.
fn say(text: &str) {
    _ = writeln!(io::stderr(), "MALKOVICH: {text}");
}

/// A reason that is being worked out in the opponent's time.
pub(super) struct Chat(JoinHandle<()>);

impl Chat {
    pub fn wait(self) {
        _ = self.0.join();
    }
}

impl Session {
    /// Says why the player to move is about to play this. The reasons come in the order of their moves.
    pub(super) fn say_why(&mut self, game: &Game, mv: Move) {
        if !self.options.chats {
            return self.say_plan(game);
        }
        let (knowledge, analyst) = (self.options.knowledge(), SearchAnalyst::new(self.options.evaluator.clone(), 1));
        let (game, earlier) = (game.clone(), self.chat.take());
        self.chat = Some(Chat(thread::spawn(move || {
            earlier.into_iter().for_each(Chat::wait);
            let why = Explanation::new(&knowledge, &game, Some(mv), &analyst, Default::default(), &Cancel::default());
            why.into_iter().for_each(|why| say(&why.paragraphs()[0]));
        })));
    }

    fn say_plan(&self, game: &Game) {
        if let (Some(knowledge), Some(plan)) = (&self.player.planner, &self.player.plan) {
            say(&plan_in_words(knowledge, game, plan));
        }
    }
}
