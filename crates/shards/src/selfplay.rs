//! Walks through games, in which the teacher labels the positions that it meets.

use anyhow::Result;
use fastrand::Rng;
use tewari_board::{ByColor, Ending, Game, Move, Point, Symmetry};
use tewari_net::{Features, Output};
use tewari_record::Record;
use tewari_search::NetworkEvaluator;

use crate::games::Games;
use crate::shard::Shard;
use crate::starts;

/// With a student to play the other moves, the teacher sees this share of a whole game. Neighbouring positions teach
/// much the same.
const LABELLED_SHARE: f32 = 0.45;
const POSITIONS_PER_RECORD: usize = 4;
const BRANCHING_SHARE: f32 = 0.3;
/// Points more steps than this from the last stone are all equally out of mind.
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
    following: f32,
}

impl Style {
    fn at(temperature: f32) -> Style {
        Style { temperature, following: 0.0 }
    }
}

/// How one walk goes.
struct Walk {
    moves: usize,
    styles: ByColor<Style>,
    labelled_share: f32,
    /// Whether komi is reset now and then, which keeps the game close and the win rate informative.
    evens_out: bool,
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
                (0..POSITIONS_PER_RECORD).for_each(|_| self.branch_off(&record));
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
                let walk = Walk { moves: 8, styles, labelled_share: 1.0, evens_out: true, region: Some(region) };
                self.walk(game, &walk);
            }
        }
        Ok(())
    }

    fn with_other_terms(&mut self, mut game: Game) -> Game {
        game.rules = starts::any_rules(&mut self.rng);
        game.komi += starts::komi_noise(&mut self.rng, 15.0);
        game
    }

    fn branch_off(&mut self, record: &Record) {
        let index = self.rng.usize(..record.moves().len());
        let mut game = record.after(index);
        let opinion = self.label(&game, record.moves()[index].mv);
        if self.rng.f32() >= BRANCHING_SHARE {
            return;
        }
        let style = Style::at(1.0 + 0.6 * self.rng.f32());
        game.force(game.to_move, self.choose(&game, &opinion, style, None));
        game = self.with_other_terms(game);
        if self.rng.f32() < 0.15 {
            // Problems and diagrams have no last move.
            let bare = Game::from_position(game.board().clone(), game.to_move, game.rules, game.komi);
            game = bare.with_handicap(game.handicap());
        }
        let (moves, styles) = (self.rng.usize(..4), ByColor::from_fn(|_| style));
        self.walk(game, &Walk { moves, styles, labelled_share: 0.6, evens_out: false, region: None });
    }

    fn play_out(&mut self, game: Game) {
        let following = (self.rng.f32() - 0.35).max(0.0);
        let styles = ByColor::from_fn(|_| Style { temperature: 0.4 + 0.8 * self.rng.f32(), following });
        let (moves, evens_out) = (2 * game.topology().area(), self.rng.f32() < 0.6);
        self.walk(game, &Walk { moves, styles, labelled_share: LABELLED_SHARE, evens_out, region: None });
    }

    fn walk(&mut self, mut game: Game, walk: &Walk) {
        for step in 0..=walk.moves {
            let is_last = step == walk.moves || game.ending() == Some(Ending::Passes);
            let opinion = match &self.student {
                Some(student) if !is_last && self.rng.f32() >= walk.labelled_share => {
                    student.raw(&game, Symmetry::new(self.rng.u8(..)))
                }
                _ => self.label(&game, None),
            };
            if is_last || game.ending().is_some() {
                return;
            }
            if walk.evens_out && (step == 0 || self.rng.f32() < 0.04) {
                let most = (game.topology().area() as f32 / 4.0).max(15.0);
                let fair = game.komi + (game.to_move.sign() * opinion.lead).round();
                game.komi = fair.clamp(-most.round(), most.round()) + starts::komi_noise(&mut self.rng, 10.0);
            }
            let mv = self.choose(&game, &opinion, walk.styles[game.to_move], walk.region.as_deref());
            game.force(game.to_move, mv);
        }
    }

    fn label(&mut self, game: &Game, played: Option<Move>) -> Output {
        let opinion = self.teacher.raw(game, Symmetry::new(self.rng.u8(..)));
        self.features.compute(game, false);
        let grid = game.topology().grid().expect("training boards have grids");
        self.shard.add(grid, &self.features, played, Some(&opinion));
        opinion
    }

    fn choose(&mut self, game: &Game, opinion: &Output, style: Style, region: Option<&[Point]>) -> Move {
        // A search also tries early passes and moves that the policy scorns.
        let temperature = match self.rng.f32() {
            ..0.003 if opinion.pass < 0.5 => return Move::Pass,
            ..0.03 => 2.5,
            _ => style.temperature,
        };
        let steps = game.topology().distances(game.turns().last().and_then(|turn| turn.mv.point()));
        // A pass is as far as can be until it is due, so that games neither stop early nor drag on.
        let pass_steps = if opinion.pass < 0.5 { FAR } else { 0 };
        let steps_to = |mv: Move| mv.point().map_or(pass_steps, |point| steps[point.index()].min(FAR));
        let logit = |mv: Move, share: f32| share.ln() - style.following * steps_to(mv) as f32;
        let points = opinion.policy.iter().enumerate().filter_map(|(i, share)| Some((Point::new(i), (*share)?)));
        let allowed = points.filter(|(point, _)| region.is_none_or(|region| region.contains(point)));
        let moves = allowed.map(|(point, share)| (Move::Play(point), share)).chain([(Move::Pass, opinion.pass)]);
        // The highest logit after Gumbel noise is a draw from the softmax.
        let noisy = moves.map(|(mv, share)| (mv, logit(mv, share) / temperature - (-self.rng.f32().ln()).ln()));
        noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Move::Pass, |(mv, _)| mv)
    }
}
