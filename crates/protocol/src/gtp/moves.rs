//! Commands that think and then answer: a move, or the count.

use std::ops::ControlFlow;
use std::time::Instant;

use tewari_board::{Color, Game, Point, result_text};
use tewari_score::{Status, Verdict};
use tewari_search::{Aim, Analysis, Limits};

use super::analyze::Request;
use super::position::vertex_list;
use super::{Args, Reply, Session};

/// What a search for a move is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    /// To settle a dispute by capturing all dead stones.
    Cleanup,
    /// Only to say the move.
    Advice,
}

impl Session {
    pub(super) fn game_with_turn(&self, color: Color) -> Game {
        let mut game = self.game.clone();
        game.to_move = color;
        game
    }

    pub(super) fn limits(&self, game: &Game) -> Limits {
        let Limits { visits, time } = self.options.limits;
        let time = time.into_iter().chain(self.clocks.budget(game)).min();
        Limits { visits, time }.or_time(Limits::USUAL_TIME)
    }

    /// Chooses a move, reporting as `request` says, and returns its name or `resign`.
    pub(super) fn think(&mut self, request: &Request, purpose: Purpose) -> (String, Analysis) {
        let (start, mut game) = (Instant::now(), self.game_with_turn(request.color));
        game.rules.cleanup |= purpose == Purpose::Cleanup;
        let (limits, mut reporter) = (self.limits(&game), request.reporter(&game));
        self.player.search.tuning = self.options.settings.tuning_for(game.to_move);
        let (mv, analysis) = self.player.choose(&game, limits, &request.restrictions, request.detail, &mut |so_far| {
            reporter.report_if_due(&mut self.connection, so_far);
            ControlFlow::Continue(())
        });
        if purpose == Purpose::Play && self.options.resigns && self.player.resigns(&game, mv, &analysis) {
            return ("resign".to_owned(), analysis);
        }
        if purpose != Purpose::Advice {
            self.say_why(&game, mv);
            self.game.force(request.color, mv);
            self.has_played = true;
            self.clocks.spend(request.color, start.elapsed());
            self.ponder_next = self.options.ponders && self.game.ending().is_none();
        }
        (game.topology().move_name(mv).to_owned(), analysis)
    }

    fn verdict(&self) -> Verdict {
        tewari_play::verdict(&self.game, &mut self.player.search.with_aim(Aim::Points))
    }
}

fn think(session: &mut Session, mut args: Args, purpose: Purpose) -> Reply {
    let color = args.color()?;
    args.end()?;
    Ok(session.think(&Request::silent(color), purpose).0)
}

pub(super) fn genmove(session: &mut Session, args: Args) -> Reply {
    think(session, args, Purpose::Play)
}

pub(super) fn reg_genmove(session: &mut Session, args: Args) -> Reply {
    think(session, args, Purpose::Advice)
}

pub(super) fn genmove_cleanup(session: &mut Session, args: Args) -> Reply {
    think(session, args, Purpose::Cleanup)
}

pub(super) fn final_score(session: &mut Session, _: Args) -> Reply {
    Ok(result_text(session.verdict().lead()))
}

pub(super) fn final_status_list(session: &mut Session, mut args: Args) -> Reply {
    let wanted = args.required("alive, dead or seki", |word| match word.to_ascii_lowercase().as_str() {
        "alive" => Some(Status::Alive),
        "dead" => Some(Status::Dead),
        "seki" => Some(Status::Seki),
        _ => None,
    })?;
    let (verdict, board) = (session.verdict(), session.game.board());
    let line = |head: Point| {
        let mut stones = Vec::from_iter(board.chain(head));
        stones.sort();
        vertex_list(board.topology(), &stones)
    };
    Ok(board.heads().filter(|&head| verdict.status(head) == wanted).map(line).collect::<Vec<_>>().join("\n"))
}
