//! Commands that set the clocks.

use std::time::Duration;

use tewari_board::{ByColor, Color, Game};
use tewari_search::{Clock, TimeControl};

use super::{Args, Reply, Session, done};

pub(super) const KINDS: &str = "none absolute byoyomi canadian fischer fischer-capped";

#[derive(Default)]
pub(super) struct Clocks {
    /// What each clock shows at the start of a game.
    fresh: Option<Clock>,
    /// Whether the controller said that there is no limit, in which case some still send a `time_left`.
    unlimited: bool,
    running: ByColor<Option<Clock>>,
}

impl Clocks {
    fn new(fresh: Option<Clock>) -> Clocks {
        Clocks { fresh, unlimited: fresh.is_none(), running: ByColor::from_fn(|_| fresh) }
    }

    pub fn restart(&mut self) {
        self.running = ByColor::from_fn(|_| self.fresh);
    }

    pub fn budget(&self, game: &Game) -> Option<Duration> {
        self.running[game.to_move].map(|clock| clock.budget(game))
    }

    pub fn spend(&mut self, color: Color, time: Duration) {
        if let Some(clock) = &mut self.running[color] {
            clock.spend(time);
        }
    }
}

/// GTP's own three numbers, in which overtime for no stones means no limit.
fn canadian(args: &mut Args) -> Result<Option<Clock>, String> {
    let (main, period, stones) = (args.seconds()?, args.seconds()?, args.parse("a number of stones")?);
    Ok(match (period > 0.0, stones) {
        (false, _) => (main > 0.0).then(|| Clock::new(main, TimeControl::Absolute)),
        (true, 0) => None,
        (true, _) => Some(Clock::new(main, TimeControl::Canadian { period, stones })),
    })
}

fn byoyomi(args: &mut Args) -> Result<Clock, String> {
    let (main, period, periods) = (args.seconds()?, args.seconds()?, args.parse("a number of periods")?);
    let has_overtime = period > 0.0 && periods > 0;
    Ok(Clock::new(main, if has_overtime { TimeControl::Byoyomi { period, periods } } else { TimeControl::Absolute }))
}

fn fischer(args: &mut Args, capped: bool) -> Result<Clock, String> {
    let (main, increment) = (args.seconds()?, args.seconds()?);
    let mut limit = || {
        let written = if capped { args.signed_seconds()? } else { -1.0 };
        Ok::<f64, String>(if written < 0.0 { f64::INFINITY } else { written })
    };
    Ok(Clock::new(main, TimeControl::Fischer { increment, cap: limit()?, per_move: limit()? }))
}

fn set_clocks(session: &mut Session, fresh: Option<Clock>, args: Args) -> Reply {
    args.end()?;
    session.clocks = Clocks::new(fresh);
    done()
}

pub(super) fn time_settings(session: &mut Session, mut args: Args) -> Reply {
    set_clocks(session, canadian(&mut args)?, args)
}

pub(super) fn named_time_settings(session: &mut Session, mut args: Args) -> Reply {
    let fresh = match args.word("a kind of clock")?.to_ascii_lowercase().as_str() {
        "none" => None,
        "absolute" => Some(Clock::new(args.seconds()?, TimeControl::Absolute)),
        "canadian" => canadian(&mut args)?,
        "byoyomi" | "byo-yomi" => Some(byoyomi(&mut args)?),
        "fischer" => Some(fischer(&mut args, false)?),
        "fischer-capped" => Some(fischer(&mut args, true)?),
        other => return Err(format!("syntax error: the clock {other:?} is none of: {KINDS}").into()),
    };
    set_clocks(session, fresh, args)
}

pub(super) fn time_left(session: &mut Session, mut args: Args) -> Reply {
    let (color, seconds, count) = (args.color()?, args.signed_seconds()?, args.parse::<i32>("a count")?);
    if !session.clocks.unlimited {
        let clock = session.clocks.running[color].get_or_insert(Clock::new(seconds, TimeControl::Absolute));
        clock.set(seconds, count.try_into().unwrap_or(0));
    }
    done()
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::sync::Arc;

    use tewari_search::Playouts;

    use super::super::{Options, Session};

    /// The seconds that Black would get for a move after these commands.
    fn budget(commands: &str) -> f64 {
        let mut session = Session::new(Options::new(Arc::new(Playouts::new(0))), io::empty(), io::sink());
        commands.split("; ").for_each(|command| assert_eq!(session.execute(command).unwrap(), ""));
        session.limits(&session.game, None).time.unwrap().as_secs_f64()
    }

    #[test]
    fn in_byoyomi_the_count_is_of_periods() {
        assert!((8.0..9.5).contains(&budget("kgs-time_settings byoyomi 0 10 3; time_left b 10 3")));
        assert!((2.0..3.3).contains(&budget("kgs-time_settings canadian 0 10 3; time_left b 10 3")));
    }

    #[test]
    fn nothing_is_left_of_an_earlier_setting_or_game() {
        let fresh = budget("time_settings 30 10 2");
        assert_eq!(budget("time_settings 0 60 4; time_left b 55 1; time_settings 30 10 2"), fresh);
        assert_eq!(budget("time_settings 30 10 2; time_left b 1 1; clear_board"), fresh);
    }

    #[test]
    fn an_overrun_clock_leaves_no_time() {
        assert_eq!(budget("time_settings 0 5 1; time_left b -1 0"), 0.0);
    }

    #[test]
    fn without_a_clock_a_move_takes_two_seconds() {
        for commands in ["stop", "time_settings 0 1 0", "kata-time_settings none; time_left b 0 0"] {
            assert_eq!(budget(commands), 2.0, "{commands}");
        }
    }

    #[test]
    fn a_correspondence_clock_gives_a_move_a_minute_unless_a_time_is_set() {
        for clock in [
            "kata-time_settings fischer-capped 259200 86400 259200 -1; time_left b 259200 0",
            "time_settings 0 259200 1; time_left b 259200 1",
            "kgs-time_settings byoyomi 604800 86400 5",
            "time_left b 2419200 0",
        ] {
            assert_eq!(budget(clock), 60.0, "{clock}");
            assert_eq!(budget(&format!("kata-set-param maxTime 1e20; {clock}")), 60.0, "{clock}");
            assert_eq!(budget(&format!("kata-set-param maxTime 600; {clock}")), 600.0, "{clock}");
        }
    }

    #[test]
    fn a_capped_fischer_clock_limits_each_move() {
        assert!(budget("kata-time_settings fischer-capped 3000 30 -1 -1") > 30.0);
        assert!(budget("kata-time_settings fischer-capped 3000 30 3000 4.5") < 4.5);
    }
}
