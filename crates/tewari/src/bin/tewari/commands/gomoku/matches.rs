//! `tewari gomoku match`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use tewari_board::{Color, Move};
use tewari_gomoku::{Ending, Engine, Game, Limits, Words, read_openings};

use super::options::TermsArgs;
use super::seat::{Forfeit, Seat};
use crate::input::name_of;
use crate::options::{EncodingArg, seconds};
use crate::saved::today;
use crate::series::{Played, SeriesArgs};

/// The stones of an opening that Tewari draws, and the visits that go on making it even.
const OPENING_STONES: usize = 5;
const OPENING_VISITS: u64 = 200_000;

/// Play two Gomocup engines against each other, and give the difference in Elo
///
/// Each opening is played twice, with the colours changed.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari gomoku match 'tewari gomoku brain' ./pbrain-other --seconds 0.5")]
pub struct Args {
    #[command(flatten)]
    series: SeriesArgs,
    /// Time for each move
    #[arg(long, value_name = "S", default_value = "1", value_parser = seconds)]
    seconds: Duration,
    /// How much longer a move may take before it forfeits the game
    #[arg(long, value_name = "S", default_value = "0.5", value_parser = seconds)]
    grace: Duration,
    /// Files of openings, as Gomocup writes them: one a line, in offsets from the centre [default: even ones of five
    /// stones]
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "swap2")]
    openings: Vec<PathBuf>,
    /// The engines make the openings by Swap2, each beginning in turn
    #[arg(long)]
    swap2: bool,
    #[command(flatten)]
    terms: TermsArgs,
    /// Varies Tewari's own openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    encoding: EncodingArg,
}

pub fn run(args: &Args) -> Result<()> {
    let (empty, mut openings) = (args.terms.start(), Vec::new());
    for path in &args.openings {
        openings.extend(read_openings(&empty, &args.encoding.text(path)?.text).context(name_of(path))?);
    }
    let opening = |pair: u32| match openings.len() {
        _ if args.swap2 => Vec::new(),
        0 => {
            let mut engine = Engine::new(fastrand::Rng::with_seed(args.seed).u64(..) ^ u64::from(pair));
            let points = engine.even_moves(&empty, OPENING_STONES, &Limits::visits(OPENING_VISITS));
            points.into_iter().map(Move::Play).collect()
        }
        count => openings[pair as usize % count].clone(),
    };
    args.series.run(|index, (): &mut ()| {
        let mut game = empty.clone();
        opening(index / 2).into_iter().try_for_each(|mv| game.play(mv))?;
        let commands = [&args.series.first, &args.series.second];
        let seat =
            |who: usize| Seat::new(commands[who], &game, args.seconds, args.grace).context(commands[who].to_string());
        let mut table = Table { seats: [seat(0)?, seat(1)?], game, color: Color::BOTH[index as usize % 2] };
        let outcome = if args.swap2 { table.swap2() } else { Ok(()) }.and_then(|()| table.play());
        Ok(table.played(outcome.err(), commands.map(ToString::to_string)))
    })
}

struct Table {
    game: Game,
    seats: [Seat; 2],
    /// The first engine's.
    color: Color,
}

impl Table {
    fn who(&self, color: Color) -> usize {
        usize::from(color != self.color)
    }

    fn make(&mut self, mv: Move) -> Result<(), Forfeit> {
        self.game.play(mv).map_err(|why| format!("it played {}, but {why}", self.game.size().move_name(mv)).into())
    }

    /// Until the colours are chosen, the engine that begins counts as Black. An error comes with the loser's colour.
    fn swap2(&mut self) -> Result<(), (Color, Forfeit)> {
        for color in [Color::Black, Color::White, Color::Black] {
            let points = self.seats[self.who(color)].swap2(&self.game).map_err(|forfeit| (color, forfeit))?;
            points.iter().try_for_each(|&point| self.make(Move::Play(point))).map_err(|forfeit| (color, forfeit))?;
            if let Some(&taken) = Color::BOTH.get(points.len()) {
                self.color = if taken == color { self.color } else { self.color.opponent() };
                break;
            }
        }
        Ok(())
    }

    fn play(&mut self) -> Result<(), (Color, Forfeit)> {
        while self.game.ending().is_none() {
            let color = self.game.to_move;
            let mv = self.seats[self.who(color)].choose(&self.game);
            mv.and_then(|mv| self.make(mv)).map_err(|forfeit| (color, forfeit))?;
        }
        Ok(())
    }

    fn played(self, forfeit: Option<(Color, Forfeit)>, names: [String; 2]) -> Played {
        let [black, white] = Color::BOTH.map(|color| names[self.who(color)].clone());
        let (mut facts, ending) = (vec![("PB", black), ("PW", white), today()], self.game.ending());
        let (winner, result) = match &forfeit {
            Some((loser, Forfeit { is_on_time, text })) => {
                let result = format!("{}+{}", loser.opponent().letter(), if *is_on_time { "T" } else { "F" });
                facts.extend([("RE", result.clone()), ("GC", format!("{loser} forfeits: {text}"))]);
                (Some(loser.opponent()), result)
            }
            None => (ending.and_then(Ending::winner), ending.map(Ending::result).unwrap_or_default()),
        };
        let foul = ending.filter(|ending| matches!(ending, Ending::Foul(..)));
        facts.extend(foul.map(|foul| ("GC", Words(self.game.size()).ending(foul))));
        let (sgf, forfeit) = (self.game.to_tree(&facts).to_sgf(), forfeit.map(|(_, forfeit)| forfeit.text));
        Played { color: self.color, winner, forfeit, result, sgf, paces: self.seats.each_ref().map(|seat| seat.pace) }
    }
}
