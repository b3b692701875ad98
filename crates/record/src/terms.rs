//! The rules and komi that a game was played with.

use tewari_board::{Rules, parse_komi};

use crate::{Tree, dialect};

/// Rules and komi, either of which may be unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    /// The rule set.
    pub rules: Option<Rules>,
    /// White's points.
    pub komi: Option<f32>,
}

/// Terms with nothing left unknown.
pub(crate) struct Settled {
    pub rules: Rules,
    pub komi: f32,
    pub assumed: Terms,
    pub warnings: Vec<String>,
}

impl Terms {
    /// What a tree says, as far as it can be read and believed.
    pub fn stated(tree: &Tree) -> Terms {
        let rules = tree.fact("RU").and_then(|name| dialect::rules_named(&name));
        let written = tree.fact("KM").and_then(|text| parse_komi(&text.replace(',', ".")));
        let komi = match written {
            // Fox writes 0 for many even games that had the usual komi. It marks those that had none with HA[1].
            Some(0.0) if dialect::is_fox(tree) && tree.fact("HA").is_some_and(|stones| stones == "0") => None,
            Some(komi) if dialect::is_fox(tree) => Some(dialect::fox_komi(komi, rules)),
            _ => written.or_else(|| dialect::worded_komi(tree)),
        };
        Terms { rules, komi }
    }

    /// These terms, with `other` wherever they are silent.
    pub fn or(self, other: Terms) -> Terms {
        Terms { rules: self.rules.or(other.rules), komi: self.komi.or(other.komi) }
    }

    /// These terms, else the tree's, else the likeliest.
    pub(crate) fn settle(self, tree: &Tree, has_handicap: bool) -> Settled {
        let known = self.or(Terms::stated(tree));
        let is_area_komi = known.komi.is_some_and(|komi| (7.0..=8.0).contains(&komi));
        let rules = known.rules.unwrap_or(if is_area_komi { Rules::CHINESE } else { Rules::JAPANESE });
        let komi = known.komi.unwrap_or(if has_handicap { 0.5 } else { rules.usual_komi() });
        let assumed = Terms { rules: known.rules.xor(Some(rules)), komi: known.komi.xor(Some(komi)) };

        let mut warnings = Vec::new();
        if let (Some(rules), Some(written)) = (assumed.rules, tree.fact("RU")) {
            warnings.push(format!("the rules {written:?} are unknown; assumed {rules} rules"));
        }
        if let (Some(komi), Some(written)) = (assumed.komi, tree.fact("KM")) {
            let fault =
                if parse_komi(&written).is_some() { "is what Fox writes when it does not say" } else { "is no komi" };
            warnings.push(format!("KM {written:?} {fault}; assumed komi {komi}"));
        }
        Settled { rules, komi, assumed, warnings }
    }
}
