//! GTP 2, with the extensions of KGS, Leela Zero and KataGo that clients use.

mod analyze;
mod args;
mod connection;
mod explain;
mod info;
mod moves;
mod params;
mod position;
mod raw;
mod reading;
mod rules;
mod sgf;
mod time;

use std::error::Error;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use tewari_board::{Game, Ko, Rules, Topology};
use tewari_play::{Player, Strength};
use tewari_reason::Knowledge;
use tewari_record::Terms;
use tewari_search::{Detail, Evaluator, Limits, NetworkEvaluator};

use crate::katago::Settings;
use args::Args;
use connection::Connection;
use info::Dialect;
use moves::{Proposal, Purpose};
use params::Params;
use reading::First;
use time::Clocks;

/// Until it is told the rules, the engine plays only moves that every rule set allows.
const CAUTIOUS_RULES: Rules = Rules::CHINESE_OGS;
/// Until then, it accepts any move that some rule set allows.
const LENIENT_RULES: Rules = Rules { suicide: true, ko: Ko::Simple, ..CAUTIOUS_RULES };

/// A network, if the engine has one, or why it cannot be loaded.
pub type Loaded = Result<Option<Arc<NetworkEvaluator>>, String>;
/// What loads one when it is first needed.
pub type Loader = Box<dyn FnOnce() -> Loaded + Send>;

/// How the engine was started.
pub struct Options {
    /// What it thinks with.
    pub evaluator: Arc<dyn Evaluator>,
    /// The same, if that is a network.
    pub network: Option<Arc<NetworkEvaluator>>,
    /// What `kata-raw-nn` shows, if that is not `network`.
    pub raw_network: Option<LazyLock<Loaded, Loader>>,
    /// For the search.
    pub threads: usize,
    /// The most that a controller can raise those to.
    pub most_threads: usize,
    /// For each move, besides the clock.
    pub limits: Limits,
    /// How well it plays. Analysis is always at full strength.
    pub strength: Option<Strength>,
    /// For its choices among people's moves.
    pub seed: u64,
    /// What it explains and plans by; `None` for the built-in rules.
    pub knowledge: Option<Arc<Knowledge>>,
    /// Whether it plays only what the planner proposes.
    pub plans: bool,
    /// The board to start with. `boardsize` keeps its kind.
    pub board: Arc<Topology>,
    /// The rules and komi to start with.
    pub terms: Terms,
    /// Whether to think in the opponent's time.
    pub ponders: bool,
    /// Whether to give up a lost game.
    pub resigns: bool,
    /// Whether to say why it plays each move, on stderr.
    pub chats: bool,
    /// For the search, and for the rules and komi where `terms` has none.
    pub settings: Settings,
    /// The answer to `name`.
    pub name: String,
    /// The answer to `version`.
    pub version: String,
}

impl Options {
    /// One thread, no network and no limits.
    pub fn new(evaluator: Arc<dyn Evaluator>) -> Options {
        Options {
            evaluator,
            network: None,
            raw_network: None,
            threads: 1,
            most_threads: 1,
            limits: Limits::default(),
            strength: None,
            seed: 0,
            knowledge: None,
            plans: false,
            board: Topology::rectangle(19, 19).expect("19x19 is a valid size"),
            terms: Terms::default(),
            ponders: false,
            resigns: true,
            chats: false,
            settings: Settings::default(),
            name: "Tewari".to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
        }
    }

    fn knowledge(&self) -> Arc<Knowledge> {
        self.knowledge.clone().unwrap_or_else(Knowledge::built_in)
    }
}

/// The text of a reply, or of a refusal.
type Reply = Result<String, Box<dyn Error>>;
type Handler = fn(&mut Session, Args) -> Reply;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |session, _| Ok(session.options.name.clone())),
    ("version", |session, _| Ok(session.options.version.clone())),
    ("known_command", |_, mut args| Ok(handler(args.word("a command")?).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))),
    ("quit", |_, _| done()),
    ("boardsize", position::boardsize),
    ("rectangular_boardsize", position::boardsize),
    ("tewari-board", position::board),
    ("clear_board", position::clear_board),
    ("set_position", position::set_position),
    ("komi", position::komi),
    ("get_komi", |session, _| Ok(session.game.komi.to_string())),
    ("fixed_handicap", position::fixed_handicap),
    ("place_free_handicap", position::place_free_handicap),
    ("set_free_handicap", position::set_free_handicap),
    ("play", position::play),
    ("is_legal", position::is_legal),
    ("undo", position::undo),
    ("loadsgf", sgf::loadsgf),
    ("printsgf", sgf::printsgf),
    ("showboard", position::showboard),
    ("genmove", |session, args| moves::genmove(session, args, Purpose::Play)),
    ("reg_genmove", |session, args| moves::genmove(session, args, Purpose::Advice)),
    ("kgs-genmove_cleanup", |session, args| moves::genmove(session, args, Purpose::Cleanup)),
    ("kata-search", |session, args| moves::genmove(session, args, Purpose::Proposal)),
    ("kata-search_cancellable", |session, args| moves::genmove(session, args, Purpose::CancellableProposal)),
    ("kgs-game_over", position::game_over),
    ("final_score", moves::final_score),
    ("final_status_list", moves::final_status_list),
    ("time_settings", time::time_settings),
    ("kgs-time_settings", time::named_time_settings),
    ("kata-time_settings", time::named_time_settings),
    ("kata-list_time_settings", |_, _| Ok(time::KINDS.to_owned())),
    ("time_left", time::time_left),
    ("kgs-rules", rules::kgs_rules),
    ("kata-get-rules", rules::get_rules),
    ("kata-set-rules", rules::set_rules),
    ("kata-set-rule", rules::set_rule),
    ("kata-list-params", params::list_params),
    ("kata-get-param", params::get_param),
    ("kata-get-params", params::get_params),
    ("kata-set-param", params::set_param),
    ("kata-set-params", params::set_params),
    ("kata-get-models", params::get_models),
    ("kata-raw-nn", raw::raw_nn),
    ("kata-raw-human-nn", raw::raw_human_nn),
    ("lz-analyze", |session, args| analyze::analyze(session, args, Dialect::Leela)),
    ("kata-analyze", |session, args| analyze::analyze(session, args, Dialect::Kata)),
    ("lz-genmove_analyze", |session, args| analyze::genmove_analyze(session, args, Dialect::Leela, Purpose::Play)),
    ("kata-genmove_analyze", |session, args| analyze::genmove_analyze(session, args, Dialect::Kata, Purpose::Play)),
    ("kata-search_analyze", |session, args| analyze::genmove_analyze(session, args, Dialect::Kata, Purpose::Proposal)),
    ("kata-search_analyze_cancellable", |session, args| {
        analyze::genmove_analyze(session, args, Dialect::Kata, Purpose::CancellableProposal)
    }),
    ("stop", |_, _| done()),
    ("attack", |session, args| reading::chain(session, args, First::Attacker)),
    ("defend", |session, args| reading::chain(session, args, First::Defender)),
    ("owl_attack", |session, args| reading::group(session, args, First::Attacker)),
    ("owl_defend", |session, args| reading::group(session, args, First::Defender)),
    ("disconnect", |session, args| reading::connection(session, args, First::Attacker)),
    ("connect", |session, args| reading::connection(session, args, First::Defender)),
    ("analyze_semeai", reading::analyze_semeai),
    ("unconditional_status", reading::unconditional_status),
    ("explain", explain::explain),
    ("clear_cache", |session, _| {
        session.player.search.clear();
        done()
    }),
    ("gogui-analyze_commands", |_, _| Ok(GOGUI_COMMANDS.to_owned())),
];

const GOGUI_COMMANDS: &str = "string/Final Score/final_score\n\
    plist/Dead Stones/final_status_list dead\n\
    var/Best Move/reg_genmove %m\n\
    string/Explain Best Move/explain\n\
    string/Explain Move/explain %p\n\
    string/Capture Chain/attack %p\n\
    string/Save Chain/defend %p\n\
    string/Kill Group/owl_attack %p\n\
    string/Save Group/owl_defend %p";

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|&&(known, _)| known == name).map(|&(_, handler)| handler)
}

/// Each point's value in the order of the frame's places, which is how clients read a table.
fn by_place<T: Copy>(topology: &Topology, values: &[T]) -> impl Iterator<Item = Option<T>> {
    let places = topology.frame().points().map(|cell| topology.frame().xy(cell));
    places.map(|(x, y)| values.get(topology.at(x as isize, y as isize)?.index()).copied())
}

fn done() -> Reply {
    Ok(String::new())
}

struct Session {
    options: Options,
    params: Params,
    connection: Connection,
    player: Player,
    /// Decides which moves imitate a profile.
    rng: fastrand::Rng,
    game: Game,
    /// Whether the rules were given, rather than being [`CAUTIOUS_RULES`].
    knows_rules: bool,
    clocks: Clocks,
    /// Set by a move of the engine's, if it ponders.
    ponder_next: bool,
    /// Whether the engine has moved in this game.
    has_played: bool,
    /// The move that it has found, and left to the controller to play.
    proposal: Option<Proposal>,
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(options: Options, input: impl Read + Send + 'static, output: impl Write + 'static) -> io::Result<()> {
    let mut session = Session::new(options, input, output);
    while let Some(command) = session.connection.next_command() {
        let reply = session.execute(&command);
        session.connection.finish(reply)?;
        if command.split(' ').next() == Some("quit") {
            break;
        } else if std::mem::take(&mut session.ponder_next) {
            session.ponder();
        }
    }
    Ok(())
}

impl Session {
    fn new(options: Options, input: impl Read + Send + 'static, output: impl Write + 'static) -> Session {
        let (given, komi) =
            (options.terms.rules.or(options.settings.rules), options.terms.komi.or(options.settings.komi));
        let rules = given.unwrap_or(CAUTIOUS_RULES);
        let mut player =
            Player::at_strength(options.evaluator.clone(), options.threads, options.strength, options.seed);
        player.planner = options.plans.then(|| options.knowledge());
        player.plays_for_handicap &= options.settings.plays_for_handicap;
        let settings = Settings {
            limits: options.limits,
            threads: [Some(options.threads), None],
            ponders: options.ponders,
            resigns: options.resigns,
            ..options.settings
        };
        Session {
            params: Params::new(settings),
            connection: Connection::new(input, output),
            player,
            rng: fastrand::Rng::with_seed(options.seed),
            game: Game::new(options.board.clone(), rules, komi.unwrap_or(rules.usual_komi())),
            knows_rules: given.is_some(),
            clocks: Clocks::default(),
            ponder_next: false,
            has_played: false,
            proposal: None,
            options,
        }
    }

    fn execute(&mut self, command: &str) -> Reply {
        let (name, rest) = command.split_once(' ').unwrap_or((command, ""));
        handler(name).ok_or("unknown command")?(self, Args::new(rest))
    }

    fn ponder(&mut self) {
        let Session { player, connection, game, .. } = self;
        player.search.run(game, Limits::default(), &[], Detail::default(), &mut |_| {
            if connection.is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
}
