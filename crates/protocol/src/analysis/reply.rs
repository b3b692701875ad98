//! An analysis as JSON.

use serde_json::{Value as Json, json};
use tewari_board::{Game, Move};
use tewari_people::Chances;
use tewari_search::{Analysis, Candidate, Evaluation, Particulars, Value};

use super::mirrors::Mirror;
use super::query::Query;

/// With only the digits that it has. Widening would add noise to them.
fn number(x: f32) -> Json {
    json!(x.to_string().parse::<f64>().ok())
}

fn extend<const N: usize>(json: &mut Json, numbers: [(&str, f32); N]) {
    numbers.into_iter().for_each(|(key, x)| json[key] = number(x));
}

pub(super) struct Reply<'a> {
    pub query: &'a Query,
    pub game: &'a Game,
    /// The evaluator's own opinion of the root.
    pub raw: &'a Evaluation,
    /// What people would play there, if a profile is set.
    pub people: Option<&'a Chances>,
    pub mirrors: &'a [Mirror],
}

impl Reply<'_> {
    /// Turns Black's values into those that were asked for.
    fn sign(&self) -> f32 {
        self.query.settings.perspective.unwrap_or(self.game.to_move).sign()
    }

    fn win_rate(&self, blacks: f32) -> f32 {
        0.5 + self.sign() * (blacks - 0.5)
    }

    fn name(&self, mv: Move) -> &str {
        self.game.topology().move_name(mv)
    }

    pub fn fill(&self, json: &mut Json, analysis: &Analysis) {
        let mut infos = Vec::new();
        for candidate in analysis.candidates.iter().filter(|candidate| candidate.visits > 0) {
            let mut seen = Vec::new();
            for mirror in self.mirrors {
                if !seen.contains(&mirror.image(candidate.mv)) {
                    seen.push(mirror.image(candidate.mv));
                    infos.push(self.candidate(candidate, mirror, infos.len()));
                }
            }
        }
        // The bound can put a move first that has fewer visits than the next, and this must agree with the order.
        let mut least = 0.0;
        for info in infos.iter_mut().rev() {
            least = info["edgeWeight"].as_f64().unwrap_or(0.0).max(least);
            info["playSelectionValue"] = json!(least);
        }
        (json["moveInfos"], json["rootInfo"]) = (infos.into(), self.root(analysis));
        self.tables(json, self.query.includes.root, &analysis.ownership, &analysis.particulars, &self.mirrors[0]);
        if self.query.includes.policy {
            let area = self.game.topology().area();
            let mut policy = vec![-1.0; area + 1];
            self.raw.moves().iter().for_each(|&(mv, prior)| policy[mv.point().map_or(area, |at| at.index())] = prior);
            json["policy"] = policy.into_iter().map(number).collect();
            if let Some(Chances { points, pass }) = self.people {
                json["humanPolicy"] = points.iter().map(|it| it.unwrap_or(-1.0)).chain([*pass]).map(number).collect();
            }
        }
    }

    fn standing(&self, visits: u32, value: Value, particulars: &Particulars) -> Json {
        let (mut json, sign) = (json!({"visits": visits}), self.sign());
        extend(
            &mut json,
            [
                ("weight", particulars.weight),
                ("winrate", self.win_rate(value.win_rate)),
                ("utility", sign * particulars.utility),
                ("scoreLead", sign * value.lead),
                ("scoreSelfplay", sign * particulars.margin),
                ("scoreStdev", value.spread),
            ],
        );
        json
    }

    fn root(&self, analysis: &Analysis) -> Json {
        let mut json = self.standing(analysis.visits, analysis.value, &analysis.particulars);
        let (value, forecast) = (self.raw.value, self.raw.forecast);
        // These are what KataGo gives for a network that cannot tell.
        let [win_rate_error, lead_error] = forecast.errors.unwrap_or([-0.5, -1.0]);
        extend(
            &mut json,
            [
                ("rawWinrate", self.win_rate(value.win_rate)),
                ("rawLead", self.sign() * value.lead),
                ("rawScoreSelfplay", self.sign() * forecast.margin),
                ("rawScoreSelfplayStdev", value.spread),
                ("rawNoResultProb", forecast.no_result),
                ("rawStWrError", win_rate_error),
                ("rawStScoreError", lead_error),
                ("rawVarTimeLeft", forecast.suspense.unwrap_or(-1.0)),
            ],
        );
        let hashes = Vec::from_iter(Mirror::all(self.game).map(|mirror| format!("{:032X}", mirror.hash(self.game))));
        (json["thisHash"], json["symHash"]) = (json!(hashes[0]), json!(hashes.iter().min()));
        json["currentPlayer"] = json!(self.game.to_move.letter());
        json
    }

    fn candidate(&self, candidate: &Candidate, mirror: &Mirror, order: usize) -> Json {
        let Candidate { mv, visits, prior, value, line, ownership, particulars } = candidate;
        let all_visits = particulars.position_visits[0];
        let mut json = self.standing(all_visits, *value, particulars);
        let [utility_doubt, win_rate_doubt] = particulars.doubts.map(|doubt| self.game.to_move.sign() * doubt);
        extend(
            &mut json,
            [
                ("prior", *prior),
                ("scoreMean", self.sign() * value.lead),
                ("lcb", self.win_rate(value.win_rate - win_rate_doubt)),
                ("utilityLcb", self.sign() * (particulars.utility - utility_doubt)),
                ("edgeWeight", particulars.weight * (*visits as f32 / all_visits as f32)),
            ],
        );
        (json["move"], json["order"]) = (json!(self.name(mirror.image(*mv))), json!(order));
        if let Some(people) = self.people {
            json["humanPrior"] = number(people.of_move(mirror.image(*mv)));
        }
        json["edgeVisits"] = json!(visits);
        json["pv"] = line.iter().map(|&(mv, _)| self.name(mirror.image(mv))).collect();
        if mirror.image(*mv) != *mv {
            json["isSymmetryOf"] = json!(self.name(*mv));
        }
        if self.query.includes.line_visits {
            json["pvVisits"] = json!(particulars.position_visits);
            json["pvEdgeVisits"] = line.iter().map(|&(_, visits)| visits).collect();
        }
        if self.query.includes.no_result {
            json["noResultValue"] = number(particulars.no_result);
        }
        self.tables(&mut json, self.query.includes.moves, ownership, particulars, mirror);
        json
    }

    fn tables(&self, json: &mut Json, wanted: [bool; 2], ownership: &[f32], more: &Particulars, mirror: &Mirror) {
        let tables = [("ownership", ownership, self.sign()), ("ownershipStdev", &more.ownership_spread, 1.0)];
        for ((key, values, sign), _) in tables.into_iter().zip(wanted).filter(|&(_, is_wanted)| is_wanted) {
            json[key] = mirror.table(values).into_iter().map(|x| f64::from(sign * x * 1e4).round() / 1e4).collect();
        }
    }
}
