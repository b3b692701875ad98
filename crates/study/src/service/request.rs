//! Every request that a page can send, and the function that answers it.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json, to_value};
use tewari_reason::Theme;
use tewari_remote::DataFolder;
use tewari_search::Cancel;
use tewari_words::{Handout, NamedQuestion};

use super::attempt::AttemptRequest;
use super::count::{CountEdit, CountRequest};
use super::export::ExportRequest;
use super::guess::GuessRequest;
use super::job::Job;
use super::library::LibraryRequest;
use super::outlook::OutlookRequest;
use super::play::MoveRequest;
use super::priority::at_low_priority;
use super::review::ReviewRequest;
use super::solve::ResistRequest;
use super::state::StudyService;
use super::{file_answers, networks};
use crate::edit::Edit;
use crate::new_game::NewGame;
use crate::place::Place;
use crate::practice::add_practice;
use crate::study::Study;
use crate::view::View;
use crate::{course, joseki};

/// A question, as a page sends it.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Request(Question);

/// The names of its variants and fields are the page's JSON.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Question {
    /// The record as the page draws it, after an edit if there is one.
    View {
        place: Place,
        edit: Option<Edit>,
    },
    /// The positions along a line that is not in the record.
    Frames {
        place: Place,
        strict: bool,
    },
    New(NewGame),
    Course,
    Joseki {
        moves: Vec<String>,
    },
    About,
    Networks,
    /// The larger network, if it is still to be offered.
    Offer,
    DeclineOffer,
    Download {
        name: String,
    },
    Review(ReviewRequest),
    /// A stored review in another language.
    Reword {
        request: ReviewRequest,
        handout: Box<Handout>,
    },
    Export(ExportRequest),
    Guess(GuessRequest),
    /// A second try at a lesson.
    Attempt(AttemptRequest),
    /// Why a move is good or bad.
    Why {
        place: Place,
        point: String,
    },
    /// Who leads, and the best moves.
    Outlook(OutlookRequest),
    /// The engine's move in a game.
    Move(MoveRequest),
    Count(CountRequest),
    /// A change to a count.
    Settle {
        #[serde(flatten)]
        request: CountRequest,
        edit: CountEdit,
    },
    /// Why a stone is counted as dead or alive.
    Fate {
        #[serde(rename = "terms")]
        request: CountRequest,
        point: String,
    },
    Solve {
        place: Place,
    },
    /// The answer that a problem's own file gives.
    FilesAnswer {
        place: Place,
    },
    /// The other side's reply in a problem.
    Resist(ResistRequest),
    Hint {
        place: Place,
        stake: NamedQuestion,
    },
    Library(LibraryRequest),
    /// The first drill that is due, or the one with this number and round if it is still there.
    Drill {
        player: Option<String>,
        theme: Option<Theme>,
        now: i64,
        again: Option<(i64, u32)>,
    },
    /// An answer to a drill.
    Mark {
        id: i64,
        round: u32,
        point: Option<String>,
        now: i64,
    },
    /// Adds built-in problems to the drills.
    Practise {
        player: Option<String>,
        theme: Option<Theme>,
    },
    DropDrill {
        id: i64,
    },
}

fn edited_view(place: &Place, edit: Option<Edit>) -> Result<View> {
    let mut study = Study::parse(&place.sgf)?;
    let mut id = study.node(place.node)?;
    if let Some(edit) = edit {
        id = study.edit(id, &edit)?;
    }
    study.view(id)
}

impl StudyService {
    /// Answers a question. `on_part` gets the parts of a long answer as they come.
    pub fn answer(
        &self,
        Request(question): Request,
        cancel: &Cancel,
        on_part: &(dyn Fn(Value) + Sync),
    ) -> Result<Value> {
        let job = Job { service: self, cancel, on_part };
        // Downloads and the library mostly wait, so reviews need not pause for them.
        let thinks = !matches!(question, Question::Download { .. } | Question::Library(_));
        let is_urgent = thinks && !matches!(question, Question::Review(_));
        let _thinking = thinks.then(|| self.thinking_requests.enter());
        let _urgent = is_urgent.then(|| self.urgent_requests.enter());
        Ok(match question {
            Question::View { place, edit } => to_value(edited_view(&place, edit)?)?,
            Question::Frames { place, strict } => to_value(place.snapshots(strict)?)?,
            Question::New(game) => to_value(game.tree()?.to_sgf())?,
            Question::Course => to_value(course::steps()?)?,
            Question::Joseki { moves } => to_value(joseki::look_up(&moves)?)?,
            Question::About => json!({"version": env!("CARGO_PKG_VERSION"), "engine": self.name}),
            Question::Networks => networks::list(),
            Question::Offer => self.offer(),
            Question::DeclineOffer => to_value(DataFolder::of_user()?.note_offer()?)?,
            Question::Download { name } => job.download(&name)?,
            Question::Review(request) => to_value(at_low_priority(|| job.review(&request))?)?,
            Question::Reword { request, handout } => to_value(job.reword(&request, *handout)?)?,
            Question::Export(request) => to_value(job.export(request)?)?,
            Question::Guess(request) => to_value(job.guess(&request)?)?,
            Question::Attempt(request) => to_value(job.attempt(&request)?)?,
            Question::Why { place, point } => to_value(job.why(&place, &point)?)?,
            Question::Outlook(request) => to_value(job.outlook(&request)?)?,
            Question::Move(request) => to_value(job.choose_move(&request)?)?,
            Question::Count(request) => job.count(&request)?,
            Question::Settle { request, edit } => to_value(job.settle(&request, &edit)?)?,
            Question::Fate { request, point } => to_value(job.fate(&request, &point)?)?,
            Question::Solve { place } => to_value(job.solve(&place)?)?,
            Question::FilesAnswer { place } => to_value(file_answers::right_lines(&place)?)?,
            Question::Resist(request) => to_value(job.resist(&request)?)?,
            Question::Hint { place, stake } => to_value(job.hint(&place, &stake)?)?,
            Question::Library(request) => job.use_library(request)?,
            Question::Drill { player, theme, now, again } => self.next_drill(player.as_deref(), theme, now, again)?,
            Question::Mark { id, round, point, now } => {
                let drill = self.pose(id, Some(round))?;
                to_value(job.mark_drill(&drill, point.as_deref(), now)?)?
            }
            Question::Practise { player, theme } => {
                to_value(add_practice(&mut self.library.create()?, player.as_deref(), theme, None)?)?
            }
            Question::DropDrill { id } => to_value(self.library.open()?.drop_drill(id)?)?,
        })
    }
}
