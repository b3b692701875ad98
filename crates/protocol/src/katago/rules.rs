//! Rules by KataGo's names.

use std::error::Error;

use serde_json::{Map, Value};
use tewari_board::{Ko, Rules, Scoring};

use super::text_of;

/// The parts of a name such as `koSIMPLEscoreAREAtaxNONEsui0`, with their names in JSON.
const SHORT_NAMES: [(&str, &str); 7] = [
    ("ko", "ko"),
    ("score", "scoring"),
    ("tax", "tax"),
    ("sui", "suicide"),
    ("button", "hasButton"),
    ("whb", "whiteHandicapBonus"),
    ("fpok", "friendlyPassOk"),
];

/// Rules as KataGo has them.
#[derive(Clone, Copy, Debug)]
pub struct Named {
    /// The nearest that Tewari has.
    pub rules: Rules,
    /// Whether the first pass is worth half a point, which those leave out.
    pub has_button: bool,
}

impl Named {
    /// Reads a name or a JSON object. What an object leaves out is as in `base`.
    pub fn parse(text: &str, base: Rules) -> Result<Named, Box<dyn Error>> {
        let (mut named, text) = (Named { rules: base, has_button: false }, text.trim());
        if text.starts_with('{') {
            for (name, value) in serde_json::from_str::<Map<String, Value>>(text)? {
                named.change(&name, &text_of(&value))?;
            }
        } else if text.starts_with("ko") && text.contains("score") {
            named.rules = Rules::TROMP_TAYLOR;
            for (short, name) in SHORT_NAMES {
                let value = text.split_once(short).and_then(|(_, rest)| rest.split(char::is_lowercase).next());
                match (value, short) {
                    (Some(digit), "sui" | "button" | "fpok") => named.change(name, &(digit == "1").to_string())?,
                    (Some(value), _) => named.change(name, value)?,
                    (None, _) => {}
                }
            }
        } else {
            let plain = text.to_ascii_lowercase().replace(['-', '_', ' '], "");
            named.has_button = plain == "agabutton";
            let own = match plain.as_str() {
                "bga" | "french" | "agabutton" => "aga",
                "nz" | "newzealand" => "new-zealand",
                "tromptaylor" => "tromp-taylor",
                "chineseogs" | "chinesekgs" => "chinese-ogs",
                "ancientarea" | "stonescoring" => "stone-scoring",
                "ancientterritory" => "japanese,tax=all",
                "goe" | "ing" => "new-zealand,ko=positional",
                _ => text,
            };
            named.rules = own.parse()?;
        }
        Ok(named)
    }

    /// Changes one rule.
    pub fn change(&mut self, name: &str, value: &str) -> Result<(), Box<dyn Error>> {
        let rules = &mut self.rules;
        match name {
            "whiteHandicapBonus" => rules.set("handicap-bonus", value)?,
            "friendlyPassOk" => rules.cleanup = !value.parse::<bool>()?,
            "scoring" => {
                rules.set(name, value)?;
                rules.pass_stones &= rules.scoring == Scoring::Area;
            }
            "hasButton" => self.has_button = value.parse()?,
            _ => rules.set(name, value)?,
        }
        Ok(())
    }

    /// The rules, if nothing is left out of them.
    pub fn exactly(self) -> Result<Rules, &'static str> {
        if self.has_button { Err("button Go is not supported") } else { Ok(self.rules) }
    }
}

/// As `kata-get-rules` has them.
pub fn to_json(mut rules: Rules) -> Value {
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
    Value::Object(settings.map(field).chain([("hasButton".to_owned(), Value::from(false))]).collect())
}

/// The nearest that KataGo itself accepts, with no handicap bonus.
pub fn for_katago(rules: Rules) -> Value {
    let mut json = to_json(Rules { ko: if rules.ko == Ko::Draw { Ko::Simple } else { rules.ko }, ..rules });
    json["whiteHandicapBonus"] = "0".into();
    json
}
