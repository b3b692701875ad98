//! Commands that think and then answer: a move, or the count.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tewari_board::{Color, Game, Move, Point, result_text};
use tewari_play::Strength;
use tewari_score::{Status, Verdict};
use tewari_search::{Aim, Analysis, Limits};

use super::analyze::Request;
use super::position::vertex_list;
use super::{Args, Reply, Session};

/// A clock gives a move no more than this, unless the user sets a time. One for correspondence would give it hours.
const LONGEST_BY_CLOCK: Duration = Duration::from_secs(60);
/// The time for finding a move's reason, and the most of the move's own time that it takes.
const LONGEST_CHAT: Duration = Duration::from_secs(2);
const CHAT_SHARE: f32 = 0.3;

/// What a search for a move is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    /// To settle a dispute by capturing all dead stones.
    Cleanup,
    /// Only to say the best move, however bad the game is.
    Advice,
    /// To say what it would play, and leave the playing to the controller.
    Proposal,
    /// The same, until the next line of input.
    CancellableProposal,
}

/// A move that the controller may go on to play for the engine.
pub(super) struct Proposal {
    pub color: Color,
    pub mv: Move,
    /// What it took to find.
    pub time: Duration,
}

impl Session {
    pub(super) fn game_with_turn(&self, color: Color) -> Game {
        let mut game = self.game.clone();
        game.to_move = color;
        game
    }

    /// The longest that the next move may take, if the user or the clock says so.
    fn time_allowed(&self, game: &Game) -> Option<Duration> {
        let given = self.params.limits().time;
        let by_clock = self.clocks.budget(game).map(|budget| budget.min(given.unwrap_or(LONGEST_BY_CLOCK)));
        by_clock.or(given)
    }

    /// No parameter makes a level or a rank stronger.
    pub(super) fn limits(&self, game: &Game, strength: Option<Strength>) -> Limits {
        let visits = self.params.limits().visits.into_iter().chain(strength.map(Strength::visits)).min();
        Limits { visits, time: self.time_allowed(game) }.or_time(Limits::USUAL_TIME)
    }

    /// How well to play the next move: as the engine was started, or as the people of a profile.
    fn next_strength(&mut self, color: Color) -> Option<Strength> {
        let settings = &self.params.settings;
        let profile = settings.profile.filter(|_| self.rng.f32() < settings.human_share);
        profile.map(|profile| Strength::Rank(profile.rank(color))).or(self.options.strength)
    }

    /// Chooses a move, reporting as `request` says, and returns its name, `resign` or `cancelled`.
    pub(super) fn think(&mut self, request: &Request, purpose: Purpose) -> (String, Analysis) {
        let start = Instant::now();
        let mut game = self.game_with_turn(request.color);
        game.rules.cleanup |= purpose == Purpose::Cleanup;
        let plays = matches!(purpose, Purpose::Play | Purpose::Cleanup);
        let strength = self.next_strength(request.color);
        self.player.set_strength(strength);
        let mut limits = self.limits(&game, strength);
        let mut chat_time = LONGEST_CHAT;
        if plays
            && self.options.chats
            && let Some(allowed) = self.time_allowed(&game)
        {
            chat_time = chat_time.min(allowed.mul_f32(CHAT_SHARE));
            limits.time = Some(allowed - chat_time);
        }

        self.proposal = None;
        self.player.search.tuning = self.params.settings.tuning_for(game.to_move);
        let mut reporter = request.reporter(&game);
        let mut is_cancelled = false;
        let (mv, analysis) = self.player.choose(&game, limits, &request.restrictions, request.detail, &mut |so_far| {
            reporter.report_if_due(&mut self.connection, so_far);
            is_cancelled = purpose == Purpose::CancellableProposal && self.connection.is_interrupted();
            if is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if is_cancelled {
            return ("cancelled".to_owned(), analysis);
        }
        let may_resign = self.params.settings.resigns && !matches!(purpose, Purpose::Cleanup | Purpose::Advice);
        if may_resign && self.player.resigns(&game, mv, &analysis) {
            return ("resign".to_owned(), analysis);
        }

        if plays {
            self.say_why(&game, mv, chat_time);
            self.game.force(request.color, mv);
            self.note_own_move(request.color, start.elapsed());
        } else if purpose != Purpose::Advice {
            self.proposal = Some(Proposal { color: request.color, mv, time: start.elapsed() });
        }
        (game.topology().move_name(mv).to_owned(), analysis)
    }

    /// Follows a move of the engine's, once it is on the board.
    pub(super) fn note_own_move(&mut self, color: Color, time: Duration) {
        self.has_played = true;
        self.clocks.spend(color, time);
        self.ponder_next =
            self.params.settings.ponders && self.options.strength.is_none() && self.game.ending().is_none();
    }

    pub(super) fn verdict(&self) -> Verdict {
        tewari_play::verdict(&self.game, &mut self.player.search.with_aim(Aim::Points))
    }
}

pub(super) fn genmove(session: &mut Session, mut args: Args, purpose: Purpose) -> Reply {
    let color = args.color()?;
    args.end()?;
    Ok(session.think(&Request::silent(color), purpose).0)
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
