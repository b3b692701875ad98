//! Walks through games, in which the teacher labels the positions that it meets.

use anyhow::Result;
use fastrand::Rng;
use tewari_board::{ByColor, Ending, Game, Move, Point, Symmetry};
use tewari_net::{Features, InputOptions, Output};
use tewari_record::Record;
use tewari_search::NetworkEvaluator;

use crate::games::Games;
use crate::shard::Shard;
use crate::starts;

/// With a student to play the other moves, the teacher sees this share of a whole game. Neighbouring positions teach
/// much the same.
const LABELLED_SHARE: f32 = 0.45;
/// Each record that is read gives so many positions. More would save reading, but be more alike.
const POSITIONS_PER_RECORD: usize = 4;
/// The share of those positions from which a few other moves are played.
const BRANCHING_SHARE: f32 = 0.3;
/// The most moves of such a branch after its first, and the share of them that is labelled.
const LONGEST_BRANCH: usize = 3;
const LABELLED_SHARE_OF_BRANCH: f32 = 0.6;
/// The share of branches that lose their history, since problems and diagrams have no last move.
const NO_HISTORY_SHARE: f32 = 0.15;
/// The moves of an enclosed fight. More would show its end, but leave room for fewer fights.
const FIGHT_MOVES: usize = 8;
/// The share of whole games in which komi is reset, and the chance of that at each move.
const RESET_KOMI_SHARE: f32 = 0.6;
const RESET_KOMI_CHANCE: f32 = 0.04;
/// The chance of a pass before it is due, which a search also tries.
const EARLY_PASS_CHANCE: f32 = 0.003;
/// The chance of that or of a move at a high temperature, since a search also tries unlikely moves.
const ODD_MOVE_CHANCE: f32 = 0.03;
const ODD_MOVE_TEMPERATURE: f32 = 2.5;
/// Points more steps than this from the last stone all count as equally far.
const FAR: usize = 9;

/// A kind of position.
#[derive(Clone, Copy)]
pub enum Source {
    /// From a professional game, and a few moves off it, as a search would try them.
    Professional,
    /// A professional game, played on from its last move to two passes.
    Finished,
    /// Whole games on a square board.
    Square(usize),
    /// Whole games on any rectangle.
    Rectangle,
    /// Life and death behind a wall.
    Fight,
}

/// How one side errs.
#[derive(Clone, Copy)]
struct Style {
    /// Near 1 a network errs as an amateur does.
    temperature: f32,
    /// What a move's logit loses for each step from the last stone. Amateurs follow each other around the board and
    /// leave a group unsettled for many moves, which no temperature imitates.
    distance_penalty: f32,
}

impl Style {
    fn at(temperature: f32) -> Style {
        Style { temperature, distance_penalty: 0.0 }
    }
}

/// How one walk goes.
struct Walk {
    moves: usize,
    styles: ByColor<Style>,
    labelled_share: f32,
    /// Whether komi is reset now and then, which keeps the game close and the win rate informative.
    resets_komi: bool,
    /// The points that may be played; `None` for all.
    region: Option<Vec<Point>>,
}

pub struct SelfPlay {
    pub teacher: NetworkEvaluator,
    /// Plays moves too, so that the teacher labels the student's own mistakes.
    pub student: Option<NetworkEvaluator>,
    pub games: Games,
    pub rng: Rng,
    pub features: Features,
    pub shard: Shard,
}

impl SelfPlay {
    /// Adds one game's worth of positions to the shard.
    pub fn add(&mut self, source: Source) -> Result<()> {
        match source {
            Source::Professional => {
                let record = self.games.draw(&mut self.rng)?;
                for _ in 0..POSITIONS_PER_RECORD {
                    self.branch_off(&record);
                }
            }
            Source::Finished => {
                let record = self.games.draw(&mut self.rng)?;
                let game = self.with_other_terms(record.end());
                self.play_out(game);
            }
            Source::Square(side) => {
                let game = starts::opening(starts::board(side, side), &mut self.rng);
                self.play_out(game);
            }
            Source::Rectangle => {
                let game = starts::opening(starts::any_board(&mut self.rng), &mut self.rng);
                self.play_out(game);
            }
            Source::Fight => {
                let (game, region) = starts::enclosed_fight(&mut self.rng);
                let styles = ByColor::from_fn(|_| Style::at(1.0));
                let walk =
                    Walk { moves: FIGHT_MOVES, styles, labelled_share: 1.0, resets_komi: true, region: Some(region) };
                self.walk(game, &walk);
            }
        }
        Ok(())
    }

    /// Changes the rules and the komi at random.
    fn with_other_terms(&mut self, mut game: Game) -> Game {
        game.rules = starts::any_rules(&mut self.rng);
        game.komi += starts::komi_noise(&mut self.rng, 15.0);
        game
    }

    /// Labels one position of a record, and sometimes a few that follow another move there.
    fn branch_off(&mut self, record: &Record) {
        let index = self.rng.usize(..record.moves().len());
        let mut game = record.after(index);
        let output = self.label(&game, record.moves()[index].mv);
        if self.rng.f32() >= BRANCHING_SHARE {
            return;
        }
        let style = Style::at(1.0 + 0.6 * self.rng.f32());
        game.force(game.to_move, self.choose(&game, &output, style, None));
        game = self.with_other_terms(game);
        if self.rng.f32() < NO_HISTORY_SHARE {
            game = game.without_history(game.to_move);
        }
        let moves = self.rng.usize(..LONGEST_BRANCH + 1);
        let styles = ByColor::from_fn(|_| style);
        let walk = Walk { moves, styles, labelled_share: LABELLED_SHARE_OF_BRANCH, resets_komi: false, region: None };
        self.walk(game, &walk);
    }

    /// Plays a game to its end, between two random styles.
    fn play_out(&mut self, game: Game) {
        let distance_penalty = (self.rng.f32() - 0.35).max(0.0);
        let styles = ByColor::from_fn(|_| Style { temperature: 0.4 + 0.8 * self.rng.f32(), distance_penalty });
        let moves = 2 * game.topology().area();
        let resets_komi = self.rng.f32() < RESET_KOMI_SHARE;
        self.walk(game, &Walk { moves, styles, labelled_share: LABELLED_SHARE, resets_komi, region: None });
    }

    fn walk(&mut self, mut game: Game, walk: &Walk) {
        for step in 0..=walk.moves {
            let is_last = step == walk.moves || game.ending() == Some(Ending::Passes);
            let output = match &self.student {
                Some(student) if !is_last && self.rng.f32() >= walk.labelled_share => {
                    student.raw(&game, Symmetry::new(self.rng.u8(..)))
                }
                _ => self.label(&game, None),
            };
            if is_last || game.ending().is_some() {
                return;
            }
            if walk.resets_komi && (step == 0 || self.rng.f32() < RESET_KOMI_CHANCE) {
                game.komi = fair_komi(&game, &output) + starts::komi_noise(&mut self.rng, 10.0);
            }
            let mv = self.choose(&game, &output, walk.styles[game.to_move], walk.region.as_deref());
            game.force(game.to_move, mv);
        }
    }

    /// Adds a position to the shard, and returns the teacher's output for it.
    fn label(&mut self, game: &Game, played: Option<Move>) -> Output {
        let output = self.teacher.raw(game, Symmetry::new(self.rng.u8(..)));
        self.features.compute(game, InputOptions::default());
        let grid = game.topology().grid().expect("training boards have grids");
        self.shard.add(grid, &self.features, played, Some(&output));
        output
    }

    /// Draws a move from a network's policy, as a style distorts it.
    fn choose(&mut self, game: &Game, output: &Output, style: Style, region: Option<&[Point]>) -> Move {
        let is_pass_early = output.pass < 0.5;
        let temperature = match self.rng.f32() {
            ..EARLY_PASS_CHANCE if is_pass_early => return Move::Pass,
            ..ODD_MOVE_CHANCE => ODD_MOVE_TEMPERATURE,
            _ => style.temperature,
        };
        let steps = game.topology().distances(game.turns().last().and_then(|turn| turn.mv.point()));
        // A pass is as far as can be until it is due, so that games neither stop early nor drag on.
        let pass_steps = if is_pass_early { FAR } else { 0 };
        let steps_to = |mv: Move| mv.point().map_or(pass_steps, |point| steps[point.index()].min(FAR));

        let legal = output.policy.iter().enumerate().filter_map(|(index, &share)| Some((Point::new(index), share?)));
        let allowed = legal.filter(|(point, _)| region.is_none_or(|region| region.contains(point)));
        let moves = allowed.map(|(point, share)| (Move::Play(point), share)).chain([(Move::Pass, output.pass)]);
        // The highest logit after Gumbel noise is a draw from the softmax.
        let noisy = moves.map(|(mv, share)| {
            let logit = share.ln() - style.distance_penalty * steps_to(mv) as f32;
            let gumbel = -(-self.rng.f32().ln()).ln();
            (mv, logit / temperature + gumbel)
        });
        noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Move::Pass, |(mv, _)| mv)
    }
}

/// The komi that would make a game even, within what is plausible on its board.
fn fair_komi(game: &Game, output: &Output) -> f32 {
    let most = (game.topology().area() as f32 / 4.0).max(15.0).round();
    let fair = game.komi + (game.to_move.sign() * output.lead).round();
    fair.clamp(-most, most)
}
