//! Commands that set the rules, in KataGo's and KGS's words.

use tewari_board::{Rules, WrittenRules};

use super::{Args, Reply, Session, done};
use crate::katago::rules::to_json;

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
    session.adopt(args.rest().parse()?)
}

pub(super) fn set_rule(session: &mut Session, mut args: Args) -> Reply {
    let mut named = WrittenRules::from(session.game.rules);
    named.change(args.word("a rule")?, args.word("a value")?)?;
    session.adopt(named.exactly()?)
}

pub(super) fn kgs_rules(session: &mut Session, mut args: Args) -> Reply {
    let rules = args.word("a rule set")?.parse()?;
    session.adopt(if rules == Rules::CHINESE { Rules::CHINESE_OGS } else { rules })
}
