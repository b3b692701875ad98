//! Commands that report while they think.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tewari_board::{Color, Game, Move, Topology};
use tewari_search::{Analysis, Detail, Limits, Restriction};

use super::connection::Connection;
use super::info::{Dialect, Format};
use super::moves::Purpose;
use super::{Args, Reply, Session, done};

/// For endless analysis that names no interval.
const USUAL_INTERVAL: Duration = Duration::from_secs(1);

/// What to search, and how to report on it.
pub(super) struct Request {
    pub color: Color,
    pub restrictions: Vec<Restriction>,
    pub detail: Detail,
    interval: Option<Duration>,
    format: Format,
}

fn centiseconds(word: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(word.parse::<f64>().ok()? / 100.0).ok()
}

fn restriction(args: &mut Args, topology: &Topology, only: bool) -> Result<Restriction, String> {
    let vertices = |list: &str| -> Option<Vec<Move>> {
        list.split(',').filter(|word| !word.is_empty()).map(|word| topology.parse_move(word).ok()).collect()
    };
    let (color, moves) = (args.color()?, args.required("vertices joined by commas", vertices)?);
    Ok(Restriction { color, moves, only, depth: args.parse("a depth")? })
}

impl Request {
    pub fn silent(color: Color) -> Request {
        let format = Format::new(Dialect::Leela);
        Request { color, restrictions: Vec::new(), detail: Detail::default(), interval: None, format }
    }

    fn parse(mut args: Args, session: &Session, dialect: Dialect) -> Result<Request, String> {
        let game = &session.game;
        let color = args.optional(Color::parse).unwrap_or(game.to_move);
        let mut request =
            Request { interval: args.optional(centiseconds), format: Format::new(dialect), ..Request::silent(color) };
        request.detail.longest_line = session.params.settings.longest_line;
        request.format.side = session.params.settings.perspective;
        while let Some(key) = args.optional(Some) {
            match (key, dialect) {
                ("interval", _) => request.interval = Some(args.required("centiseconds", centiseconds)?),
                ("minmoves", _) => request.detail.least_candidates = args.parse("a number of moves")?,
                ("maxmoves", _) => request.format.most_candidates = args.parse("a number of moves")?,
                ("allow" | "avoid", _) => {
                    request.restrictions.push(restriction(&mut args, game.topology(), key == "allow")?)
                }
                ("rootInfo", Dialect::Kata) => request.format.root_info = args.parse("true or false")?,
                ("ownership", Dialect::Kata) => request.format.tables[0] = args.parse("true or false")?,
                ("ownershipStdev", Dialect::Kata) => request.format.tables[1] = args.parse("true or false")?,
                ("movesOwnership", Dialect::Kata) => request.format.move_tables[0] = args.parse("true or false")?,
                ("movesOwnershipStdev", Dialect::Kata) => {
                    request.format.move_tables[1] = args.parse("true or false")?
                }
                ("pvVisits", Dialect::Kata) => request.format.line_visits = args.parse("true or false")?,
                ("pvEdgeVisits", Dialect::Kata) => request.format.edge_visits = args.parse("true or false")?,
                _ if args.optional(Some) == Some("false") => {}
                _ => return Err(format!("syntax error: unknown option {key:?}")),
            }
        }
        request.detail.ownership_by_move = request.format.move_tables.contains(&true);
        request.interval.take_if(|interval| interval.is_zero());
        Ok(request)
    }

    pub fn reporter<'a>(&'a self, game: &'a Game) -> Reporter<'a> {
        Reporter { request: self, topology: game.topology(), last: Instant::now(), has_reported: false }
    }
}

pub(super) struct Reporter<'a> {
    request: &'a Request,
    topology: &'a Topology,
    last: Instant,
    has_reported: bool,
}

impl Reporter<'_> {
    pub fn report_if_due(&mut self, connection: &mut Connection, so_far: &dyn Fn() -> Analysis) {
        if self.request.interval.is_some_and(|interval| self.last.elapsed() >= interval) {
            self.report(connection, &so_far());
        }
    }

    fn report(&mut self, connection: &mut Connection, analysis: &Analysis) {
        connection.stream(&self.request.format.line(self.topology, analysis));
        (self.last, self.has_reported) = (Instant::now(), true);
    }
}

/// Searches until the next line of input.
pub(super) fn analyze(session: &mut Session, args: Args, dialect: Dialect) -> Reply {
    let mut request = Request::parse(args, session, dialect)?;
    request.interval.get_or_insert(USUAL_INTERVAL);
    let game = session.game_with_turn(request.color);
    session.player.search.tuning = session.params.settings.analysis_tuning_for(game.to_move);
    let (connection, mut reporter) = (&mut session.connection, request.reporter(&game));
    connection.begin_stream();
    let last =
        session.player.search.run(&game, Limits::default(), &request.restrictions, request.detail, &mut |so_far| {
            reporter.report_if_due(connection, so_far);
            if connection.is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    if !reporter.has_reported || !connection.is_interrupted() {
        reporter.report(connection, &last);
    }
    connection.wait_for_interruption();
    done()
}

pub(super) fn genmove_analyze(session: &mut Session, args: Args, dialect: Dialect, purpose: Purpose) -> Reply {
    let request = Request::parse(args, session, dialect)?;
    session.connection.begin_stream();
    let (choice, last) = session.think(&request, purpose);
    request.reporter(&session.game).report(&mut session.connection, &last);
    Ok(format!("play {choice}"))
}
