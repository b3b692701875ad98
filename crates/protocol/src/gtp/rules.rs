//! Commands that set the rules, in KataGo's and KGS's words.

use tewari_board::Rules;

use super::{Args, Reply, Session, done};
use crate::katago::rules::{Named, to_json};

impl Session {
    fn adopt(&mut self, rules: Rules) -> Reply {
        (self.game.rules, self.knows_rules) = (rules, true);
        done()
    }
}

pub(super) fn get_rules(session: &mut Session, _: Args) -> Reply {
    Ok(to_json(session.game.rules).to_string())
}

pub(super) fn set_rules(session: &mut Session, args: Args) -> Reply {
    session.adopt(Named::parse(args.rest(), session.game.rules)?.exactly()?)
}

pub(super) fn set_rule(session: &mut Session, mut args: Args) -> Reply {
    let mut named = Named { rules: session.game.rules, has_button: false };
    named.change(args.word("a rule")?, args.word("a value")?)?;
    session.adopt(named.exactly()?)
}

pub(super) fn kgs_rules(session: &mut Session, mut args: Args) -> Reply {
    let name = args.word("a rule set")?;
    session.adopt(if name.eq_ignore_ascii_case("chinese") { Rules::CHINESE_OGS } else { name.parse()? })
}
