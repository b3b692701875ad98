//! Commands that set the rules, in KataGo's and KGS's words.

use std::error::Error;

use serde_json::{Map, Value};
use tewari_board::{Rules, Scoring};

use super::{Args, Reply, Session, done};

impl Session {
    fn adopt(&mut self, rules: Rules) -> Reply {
        (self.game.rules, self.knows_rules) = (rules, true);
        done()
    }
}

/// Changes one rule by KataGo's name for it.
fn change(rules: &mut Rules, name: &str, value: &str) -> Result<(), Box<dyn Error>> {
    match name {
        "whiteHandicapBonus" => rules.set("handicap-bonus", value)?,
        "friendlyPassOk" => rules.cleanup = !value.parse::<bool>()?,
        "scoring" => {
            rules.set(name, value)?;
            rules.pass_stones &= rules.scoring == Scoring::Area;
        }
        "hasButton" if value == "false" => {}
        "hasButton" => return Err("button Go is not supported".into()),
        _ => rules.set(name, value)?,
    }
    Ok(())
}

pub(super) fn get_rules(session: &mut Session, _: Args) -> Reply {
    let mut rules = session.game.rules;
    // KataGo has no pass stones, but knows the result that they give.
    if rules.counts_stones() {
        rules.scoring = Scoring::Area;
    }
    let field = |(name, value): (&str, &str)| match name {
        "suicide" => (name.to_owned(), Value::from(rules.suicide)),
        "cleanup" => ("friendlyPassOk".to_owned(), Value::from(!rules.cleanup)),
        "handicap-bonus" => ("whiteHandicapBonus".to_owned(), Value::from(value.to_uppercase())),
        _ => (name.to_owned(), Value::from(value.to_uppercase())),
    };
    let settings = rules.settings().into_iter().filter(|(name, _)| !name.ends_with("-stones"));
    let fields = settings.map(field).chain([("hasButton".to_owned(), Value::from(false))]);
    Ok(Value::Object(fields.collect()).to_string())
}

pub(super) fn set_rules(session: &mut Session, args: Args) -> Reply {
    if !args.rest().starts_with('{') {
        return session.adopt(if args.rest() == "bga" { Rules::AGA } else { args.rest().parse()? });
    }
    let mut rules = session.game.rules;
    for (name, value) in serde_json::from_str::<Map<String, Value>>(args.rest())? {
        change(&mut rules, &name, &value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
    }
    session.adopt(rules)
}

pub(super) fn set_rule(session: &mut Session, mut args: Args) -> Reply {
    let mut rules = session.game.rules;
    change(&mut rules, args.word("a rule")?, args.word("a value")?)?;
    session.adopt(rules)
}

pub(super) fn kgs_rules(session: &mut Session, mut args: Args) -> Reply {
    let name = args.word("a rule set")?;
    session.adopt(if name.eq_ignore_ascii_case("chinese") { Rules::CHINESE_OGS } else { name.parse()? })
}
