//! KataGo's commands that read and change settings while the engine runs.

use std::error::Error;

use serde_json::{Map, Value};
use tewari_board::Color;
use tewari_search::{Limits, Ranking};

use super::{Args, Reply, Session, done};
use crate::katago::{ENDLESS_SECONDS, Settings, models, text_of};

/// What KataGo reports where there is no limit, and what clients send to lift one.
const ENDLESS_VISITS: u64 = 1 << 50;
const ENDLESS_TIME: &str = "1e20";

/// Settings that clients ask about, for things that Tewari does not do. Each has the one value that is true of it.
const FIXED: [(&str, &str); 6] = [
    ("antiMirror", "false"),
    ("genmoveAntiMirror", "false"),
    ("rootNoiseEnabled", "false"),
    ("chosenMoveTemperature", "0.0"),
    ("chosenMoveTemperatureEarly", "0.0"),
    ("delayMoveScale", "0.0"),
];

/// The settings as the controller has left them.
#[derive(Clone, Copy)]
pub(super) struct Params {
    pub settings: Settings,
    /// `maxPlayouts`. Clients set it and `maxVisits` one after the other, and mean the lower.
    playouts: Option<u32>,
}

impl Params {
    pub fn new(settings: Settings) -> Params {
        Params { settings, playouts: None }
    }

    /// The limits that are not endless.
    pub fn limits(&self) -> Limits {
        let Limits { visits, time } = self.settings.limits;
        Limits {
            visits: visits.into_iter().chain(self.playouts).min().filter(|&visits| visits < u32::MAX),
            time: time.filter(|time| time.as_secs_f32() < ENDLESS_SECONDS),
        }
    }

    /// Each name with its value, as a config file would have it.
    fn values(&self) -> Vec<(&'static str, String)> {
        let settings = &self.settings;
        let tuning = settings.tuning;
        let analysis = settings.analysis_tuning_for(Color::Black);
        let number = |value: f32| format!("{value:?}");
        let count =
            |limit: Option<u32>| limit.filter(|&limit| limit < u32::MAX).map_or(ENDLESS_VISITS, u64::from).to_string();
        let player = |color: Option<Color>| color.map_or("SIDETOMOVE".to_owned(), |it| it.to_string().to_uppercase());
        let mut values = vec![
            ("maxVisits", count(settings.limits.visits)),
            ("maxPlayouts", count(self.playouts)),
            ("maxTime", self.limits().time.map_or(ENDLESS_TIME.to_owned(), |time| number(time.as_secs_f32()))),
            ("numSearchThreads", settings.threads[0].unwrap_or(1).to_string()),
            ("ponderingEnabled", settings.ponders.to_string()),
            ("allowResignation", settings.resigns.to_string()),
            ("analysisWideRootNoise", number(analysis.root_noise)),
            ("analysisIgnorePreRootHistory", analysis.forgets_history.to_string()),
            ("playoutDoublingAdvantage", number(settings.advantage.0)),
            ("playoutDoublingAdvantagePla", player(settings.advantage.1)),
            ("humanSLProfile", settings.profile.map(|profile| profile.to_string()).unwrap_or_default()),
            ("humanSLChosenMoveProp", number(settings.human_share)),
            ("winLossUtilityFactor", number(tuning.win_weight)),
            ("dynamicScoreUtilityFactor", number(tuning.lead_weight)),
            ("staticScoreUtilityFactor", number(tuning.static_lead_weight)),
            ("cpuctExploration", number(tuning.exploration)),
            ("cpuctExplorationLog", number(tuning.exploration_growth)),
            ("cpuctUtilityStdevScale", number(tuning.exploration_by_variance)),
            ("fpuReductionMax", number(tuning.untried_penalty)),
            ("rootFpuReductionMax", number(tuning.root_untried_penalty)),
            ("fpuParentWeightByVisitedPolicy", tuning.untried_by_opinion.to_string()),
            ("rootPolicyTemperature", number(tuning.root_temperature)),
            ("wideRootNoise", number(tuning.root_noise)),
            ("useGraphSearch", tuning.transposes.to_string()),
            ("useUncertainty", tuning.weighs_doubt.to_string()),
            ("useLcbForSelection", (tuning.ranking != Ranking::Weight).to_string()),
            ("useNoisePruning", tuning.prunes_noise.to_string()),
            ("valueWeightExponent", number(tuning.value_exponent)),
            ("subtreeValueBiasFactor", number(tuning.bias_correction)),
            ("ignorePreRootHistory", tuning.forgets_history.to_string()),
        ];
        values.extend(FIXED.map(|(name, value)| (name, value.to_owned())));
        values
    }

    fn get(&self, name: &str) -> Result<String, String> {
        let found = self.values().into_iter().find(|&(known, _)| known == name);
        found.map(|(_, value)| value).ok_or_else(|| format!("{name:?} is no parameter: kata-list-params has them"))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let old = self.get(name)?;
        if name == "maxPlayouts" {
            let mut alone = Settings::default();
            alone.set(name, value)?;
            self.playouts = alone.limits.visits;
        } else if !self.settings.set(name, value)? && !is_same(&old, value) {
            return Err(format!("{name} can only be {old:?} in Tewari"));
        }
        Ok(())
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other) || one.parse::<f32>().is_ok_and(|number| other.parse() == Ok(number))
}

impl Session {
    /// Makes all the changes, or none.
    fn change_params(&mut self, changes: &[(&str, String)]) -> Result<(), Box<dyn Error>> {
        let mut params = self.params;
        for (name, value) in changes {
            params.set(name, value)?;
        }
        if params.settings.threads != self.params.settings.threads {
            let threads = params.settings.threads[0].unwrap_or(1);
            self.player.set_threads(threads.min(self.options.most_threads));
        }
        self.player.plays_for_handicap &= params.settings.plays_for_handicap;
        self.params = params;
        Ok(())
    }
}

pub(super) fn list_params(session: &mut Session, _: Args) -> Reply {
    Ok(Vec::from_iter(session.params.values().into_iter().map(|(name, _)| name)).join(" "))
}

pub(super) fn get_param(session: &mut Session, mut args: Args) -> Reply {
    let name = args.word("a parameter")?;
    args.end()?;
    Ok(session.params.get(name)?)
}

pub(super) fn get_params(session: &mut Session, _: Args) -> Reply {
    let field = |(name, text): (&str, String)| (name.to_owned(), text.parse().unwrap_or(Value::String(text)));
    Ok(Value::Object(session.params.values().into_iter().map(field).collect()).to_string())
}

pub(super) fn set_param(session: &mut Session, mut args: Args) -> Reply {
    let name = args.word("a parameter")?;
    let value = args.optional(Some).unwrap_or_default();
    args.end()?;
    session.change_params(&[(name, value.to_owned())])?;
    done()
}

pub(super) fn set_params(session: &mut Session, args: Args) -> Reply {
    let object: Map<String, Value> =
        serde_json::from_str(args.rest()).map_err(|error| format!("syntax error: expected a JSON object: {error}"))?;
    session.change_params(&Vec::from_iter(object.iter().map(|(name, value)| (name.as_str(), text_of(value)))))?;
    done()
}

pub(super) fn get_models(session: &mut Session, _: Args) -> Reply {
    let network = session.options.network.as_deref();
    let name = network.map_or("", |network| &network.network().header().name);
    Ok(models(network, name).to_string())
}
