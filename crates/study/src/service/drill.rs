//! Drills: each is posed on a board that is turned another way every time, and judged by its first move.

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use tewari_board::{Game, Point, Symmetry, Topology, scramble};
use tewari_draw::Scene;
use tewari_library::{Drill, Subject};
use tewari_messages::{say, sentences};
use tewari_reason::Theme;
use tewari_record::{Tree, value};
use tewari_search::Cancel;
use tewari_words::{AttemptFeedback, Card, Commentary, turned_text};

use super::job::Job;
use super::solve::problem_at;
use super::state::StudyService;
use crate::edit::{Edit, MARKS};
use crate::position::Position;
use crate::study::Study;

/// A drill as it is put in one round.
#[derive(Serialize)]
pub struct PosedDrill {
    /// Its number in the library.
    pub id: i64,
    /// How often it has been answered before.
    pub round: u32,
    sgf: String,
    node: usize,
    /// What to do.
    pub task: String,
    stones: Vec<String>,
    /// The part of the board that it is about; none if that is for the player to find.
    frame: Vec<String>,
    /// The game and the move that a lesson is from.
    pub source: Option<(i64, usize)>,
    /// The position.
    #[serde(skip)]
    pub game: Game,
    #[serde(skip)]
    study: Study,
    #[serde(skip)]
    card: Option<Card>,
}

/// What came of an answer.
#[derive(Serialize)]
pub struct DrillOutcome {
    /// `None` for a player who gave up.
    pub trial: Option<AttemptFeedback>,
    /// The right answer, and why.
    pub answer: Commentary,
    /// When the drill comes back.
    pub due: i64,
}

/// Where each point goes in a round: never as it was played, nor as it was last time, if the board has other ways.
fn orientation(topology: &Topology, id: i64, round: u32) -> Vec<Point> {
    let mut ways = Vec::from_iter((0..Symmetry::COUNT).filter_map(|bits| topology.images_under(Symmetry::new(bits))));
    // The first is then the one that changes nothing.
    ways.sort();
    ways.dedup();
    let turn = (scramble(id as u64) >> 32) as usize + round as usize;
    let index = if ways.len() > 1 { 1 + turn % (ways.len() - 1) } else { 0 };
    ways.swap_remove(index)
}

/// Leaves only the game before a lesson's move, with no mark or comment there that could give the answer away.
fn cut_before_lesson(study: &mut Study, card: &Card) -> Result<()> {
    let played = *study.main_moves()?.get(card.number.wrapping_sub(1)).context(say!("lesson-without-move"))?;
    let before = study.tree.remove(played);
    let last = study.edit(before, &Edit::Excerpt)?;
    for name in MARKS.into_iter().chain(["LB", "C"]) {
        study.tree[last].set(name, None);
    }
    study.tree[last].set("PL", [card.color.letter().to_owned()]);
    Ok(())
}

fn turn_comments(Study { tree, topology, .. }: &mut Study, images: &[Point]) {
    for (id, _) in tree.outline(Tree::ROOT) {
        let comments = tree[id].values("C").map(|comment| turned_text(&value::unescape(comment), topology, images));
        let comments = Vec::from_iter(comments.map(|comment| value::escape(&comment)));
        tree[id].set("C", comments);
    }
}

impl PosedDrill {
    fn new(id: i64, round: u32, Drill { sgf, subject, .. }: Drill) -> Result<PosedDrill> {
        let mut study = Study::parse(&sgf)?;
        let images = &orientation(&study.topology, id, round);
        if let Subject::Lesson(_, card) = &subject {
            cut_before_lesson(&mut study, card)?;
        }
        study.tree.turn(&study.topology.clone(), images);
        let node = match subject {
            Subject::Lesson(..) => study.tree.main_line().count() - 1,
            Subject::Problem => {
                study.tree.pose().context(say!("problem-has-no-stones"))?;
                turn_comments(&mut study, images);
                study.tree.prelude().count() - 1
            }
        };
        let game = study.position_at(study.node(node)?)?.go()?.clone();
        let mut posed = PosedDrill {
            id,
            round,
            sgf: study.tree.to_sgf(),
            node,
            task: String::new(),
            stones: Vec::new(),
            frame: Vec::new(),
            source: None,
            game,
            study,
            card: None,
        };
        match subject {
            Subject::Lesson(from, card) => posed.set_lesson_task(card.turned(posed.game.board(), images), from),
            Subject::Problem => posed.set_problem_task()?,
        }
        Ok(posed)
    }

    /// `from` is the library's game that the lesson is of.
    fn set_lesson_task(&mut self, card: Card, from: Option<i64>) {
        let task = sentences([card.task.clone()].into_iter().chain(card.difficulty.clone()));
        self.task = task.trim().to_owned();
        self.stones = card.stones.clone();
        self.source = from.map(|from| (from, card.number));
        // A choice between two marked points is one for the whole board.
        let game = &self.game;
        let is_stone = |name: &String| game.topology().parse_point(name).is_ok_and(|at| !game.board().is_empty(at));
        if self.stones.iter().any(is_stone) {
            self.frame = card.figure.frame.clone();
        }
        self.card = Some(card);
    }

    fn set_problem_task(&mut self) -> Result<()> {
        let tree = &self.study.tree;
        let comment = tree.main_line().take(self.node + 1).filter_map(|id| tree[id].text("C")).last();
        let task = sentences([say!("problem-to-play", player = self.game.to_move)].into_iter().chain(comment));
        self.task = task.trim().to_owned();
        self.stones = self.study.topology.names(&problem_at(&self.study, self.node)?.marked);
        Ok(())
    }

    /// The position, with the stones that the task speaks of marked.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.game.board());
        let points = |names: &[String]| {
            Vec::from_iter(names.iter().filter_map(|name| self.game.topology().parse_point(name).ok()))
        };
        scene.mark(&points(&self.stones));
        scene.crop_around(&points(&self.frame));
        scene
    }
}

impl Job<'_> {
    pub(super) fn mark_drill(&self, posed: &PosedDrill, point: Option<&str>, now: i64) -> Result<DrillOutcome> {
        let PosedDrill { study, game, .. } = posed;
        let play = |name: &str| study.play(&mut Position::Go(game.clone()), game.to_move.into(), name);
        let mv = point.map(play).transpose()?;
        let record_answer =
            |is_right: bool| anyhow::Ok(self.service.library.open()?.answer(posed.id, posed.round, is_right, now)?);
        let (trial, answer) = match &posed.card {
            None => self.judge_first_move(study, posed.node, game, mv)?,
            Some(card) => {
                // A player who does not wait for the reason has still been wrong.
                let early = |trial: &AttemptFeedback| {
                    if record_answer(false).is_ok() {
                        self.send_part(trial);
                    }
                };
                let judge = |mv| self.try_lesson(game, card, mv, &early);
                let Card { headline, body, cue, mentions, variations, .. } = card.clone();
                let paragraphs = [sentences([headline, body])].into_iter().chain(cue).collect();
                (mv.map(judge).transpose()?, Commentary { paragraphs, mentions, variations, plans: Vec::new() })
            }
        };
        // A reading that was cut short is no verdict.
        ensure!(!self.cancel.is_cancelled(), say!("answer-cancelled"));
        let due = record_answer(trial.as_ref().is_some_and(|trial| trial.right))?;
        Ok(DrillOutcome { trial, answer, due })
    }
}

impl StudyService {
    /// A drill as it is put in a round, or in its next one.
    pub fn pose(&self, id: i64, round: Option<u32>) -> Result<PosedDrill> {
        let drill = self.library.open()?.drill(id)?;
        PosedDrill::new(id, round.unwrap_or(drill.round), drill)
    }

    /// How many drills are due, and the one to show: `again` by its number and round if it is there, or else the first.
    pub(super) fn next_drill(
        &self,
        player: Option<&str>,
        theme: Option<Theme>,
        now: i64,
        again: Option<(i64, u32)>,
    ) -> Result<Value> {
        let queue = self.library.open()?.queue_of(player, theme, now)?;
        let mut posed = again.and_then(|(id, round)| self.pose(id, Some(round)).ok());
        if posed.is_none()
            && let Some(id) = queue.first
        {
            posed = Some(self.pose(id, None)?);
        }
        Ok(json!({"queue": queue, "posed": posed}))
    }

    /// Judges a move, or none for a player who gives up. Only a round's first answer counts for the schedule.
    pub fn mark(&self, posed: &PosedDrill, point: Option<&str>, now: i64) -> Result<DrillOutcome> {
        Job { service: self, cancel: &Cancel::default(), on_part: &drop }.mark_drill(posed, point, now)
    }
}
