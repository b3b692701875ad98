//! A diagnosis in sentences: its stake, what the move does, what it allows, and what to play instead.

use tewari_board::Move;
use tewari_reason::{
    About, Deed, Detour, Diagnosis, Ending, Flaw, Kind, KoFight, KoMove, KoTurn, Noun, Party, Plight, Reason, Role,
    Topic,
};

use crate::claims::{Actor, ground};
use crate::phrasebook::{basis, flag, text};
use crate::{Prose, Teller};

/// The tactics whose cues say more than a topic's.
const TACTIC_CUES: [(&str, &str); 5] = [
    ("ladder", "read-ladders"),
    ("net", "look-for-nets"),
    ("snapback", "look-for-sacrifice"),
    ("throw-in", "look-for-sacrifice"),
    ("double-atari", "look-for-double-threats"),
];

impl Teller<'_> {
    /// The name of what is at stake.
    pub fn stake_name(&self, diagnosis: &Diagnosis) -> Option<Prose> {
        let stake = diagnosis.stake.as_ref()?;
        let name = stake.party.as_ref().map_or_else(|| self.area(&stake.site), |party| self.about(None).party(party));
        Some(Prose::of([name]))
    }

    /// The stake in a clause, which gives no answer away.
    pub(crate) fn gist(&self, diagnosis: &Diagnosis) -> Option<String> {
        if let Some(ko) = &diagnosis.ko {
            let turn = match ko.turn {
                KoTurn::End => "end",
                KoTurn::Take => "take",
                KoTurn::Threaten => "threaten",
            };
            return Some(self.say("head-ko", [text("turn", turn), text("place", self.place(&ko.points))]));
        }
        let stake = diagnosis.stake.as_ref()?;
        if let Some(pivot) = &diagnosis.pivot {
            return Some(
                self.say("head-pivot", self.it(pivot).into_iter().chain([text("area", self.area(&stake.site))])),
            );
        }
        let Some(party) = &stake.party else {
            let ground = if diagnosis.is_local { text("ground", "local") } else { ground(stake.ground) };
            return Some(self.say("head-ground", [ground, text("place", self.place(&stake.site))]));
        };
        let (main, is_own) = (diagnosis.main(), party.owner == self.mover);
        let is_proved =
            main.is_some_and(|main| main.is_proved() && main.kind.is_hostile() && main.ending == Ending::Unconditional);
        let is_self_made =
            matches!(diagnosis.flaw, Some(Flaw::SelfAtari(_))) || diagnosis.detour == Some(Detour::Leave);
        let what = match main.map(|main| main.kind) {
            _ if is_own && is_self_made => "harm",
            _ if is_own && diagnosis.was_in_atari => "atari",
            Some(Kind::Captures | Kind::Saves) => "capture",
            Some(Kind::WinsRace) => "race",
            Some(Kind::Kills | Kind::Lives) if party.noun == Noun::Stones && !is_proved => "capture",
            Some(Kind::Kills | Kind::Lives) => "life",
            _ => "weak",
        };
        let id = format!("head-{}-{what}", if is_own { "own" } else { "their" });
        Some(
            self.say(
                &id,
                [basis(is_proved), self.vertex("played", diagnosis.played)].into_iter().chain(self.it(party)),
            ),
        )
    }

    /// What the move itself does.
    pub(crate) fn own_move(&self, diagnosis: &Diagnosis, secret: Option<Move>) -> Option<String> {
        if diagnosis.played == Move::Pass {
            return Some(self.say("flaw-pass", []));
        }
        let is_far = !diagnosis.is_local && diagnosis.ko.is_none();
        Some(self.flaw(diagnosis.flaw.as_ref()?, diagnosis.played, is_far, secret))
    }

    /// All that there is to say after the gist. With `is_placed`, the gist has named the stake.
    pub(crate) fn account(&self, diagnosis: &Diagnosis, is_placed: bool) -> Vec<String> {
        if let Some(ko) = &diagnosis.ko {
            return self.ko_account(diagnosis, ko);
        }
        let plight = diagnosis.plight.as_ref().zip(diagnosis.subject()).filter(|_| is_placed);
        let is_news = |&(plight, party): &(&Plight, &Party)| {
            let is_headline = diagnosis.was_in_atari && party.owner == self.mover && diagnosis.pivot.is_none();
            !is_headline || diagnosis.is_cutting && *plight == Plight::Liberties(1)
        };
        let mut said = Vec::from_iter(
            plight.filter(is_news).map(|(plight, party)| self.plight(plight, party, diagnosis.is_cutting)),
        );
        let own_move = self.own_move(diagnosis, None);
        let (played, better) = (diagnosis.played, diagnosis.better.mv);
        let harm = diagnosis.claim(About::Played, Role::Effect);
        let actor = harm.and_then(|harm| match &diagnosis.flaw {
            // That sentence has the reply already.
            Some(Flaw::Parried(..)) => None,
            Some(Flaw::Captures(_) | Flaw::Rescues(_) | Flaw::Ko(_)) if diagnosis.is_local => {
                Some(Actor::But(harm.key))
            }
            _ if own_move.is_none() => Some(Actor::Reply(played, harm.key)),
            _ => Some(Actor::Then(harm.key)),
        });
        said.extend(own_move);
        let is_same = harm.is_some_and(|harm| harm.key == better);
        let is_bare = diagnosis.party().is_none() && diagnosis.claim(About::Played, Role::Means).is_none();
        match actor {
            Some(actor) if is_same && is_bare && diagnosis.is_local => {
                said.push(self.say("key-point", [text("actor", self.actor(actor))]))
            }
            Some(actor) => said.extend(self.harm(diagnosis, actor, is_placed)),
            None => {}
        }
        said.push(match diagnosis.detour {
            Some(Detour::Leave) if better != Move::Pass => self.say("detour-leave", [self.vertex("move", better)]),
            _ => self.say("advice", [self.vertex("move", better), flag("same", is_same)]),
        });
        said.extend(self.remedy(diagnosis, is_placed || actor.is_some()));
        if diagnosis.stake.is_none() && !diagnosis.is_local {
            said.extend(better.point().map(|point| self.say("bigger-there", [text("place", self.place(&[point]))])));
        }
        said
    }

    /// What the reply does to the stake, and by what means.
    pub(crate) fn harm(&self, diagnosis: &Diagnosis, actor: Actor, is_placed: bool) -> Vec<String> {
        let effect = diagnosis.claim(About::Played, Role::Effect);
        let means = diagnosis.claim(About::Played, Role::Means).and_then(|means| self.claim(means, actor, is_placed));
        // Where the stake is an area, what happens to the stones in it says it all.
        if is_placed && means.is_some() && diagnosis.party().is_none() {
            return Vec::from_iter(means);
        }
        let how = means.or_else(|| self.purpose(effect.filter(|effect| effect.kind.is_hostile())?, actor));
        let actor = if how.is_some() { Actor::That } else { actor };
        let effect = effect.and_then(|effect| self.claim(effect, actor, is_placed));
        how.into_iter().chain(effect).collect()
    }

    /// What the better move does, once it has been named.
    pub(crate) fn remedy(&self, diagnosis: &Diagnosis, is_placed: bool) -> Vec<String> {
        let (deed, effect) = (&diagnosis.better, diagnosis.claim(About::Better, Role::Effect));
        let means = diagnosis.claim(About::Better, Role::Means);
        // A capture that follows from a connection or a cut is not what the move is seen to do.
        let first_actor = match means.or(effect) {
            Some(claim) if claim.kind == Kind::Captures && claim.line.len() == 1 => Actor::It,
            Some(claim) if matches!(claim.kind, Kind::Cuts | Kind::Connects) || claim.party.is_none() => Actor::It,
            _ if deed.joined.is_some() => Actor::Connects,
            _ if deed.cut.is_some() => Actor::Cuts,
            _ => Actor::It,
        };
        let it = [text("actor", self.actor(Actor::It))];
        let how = match means {
            _ if deed.ko == Some(KoMove::Takes) => Some(self.say("deed-takes-ko", it)),
            _ if deed.is_double_atari() && deed.captured.is_none() => Some(self.say("deed-double-atari", it)),
            Some(means) => self.claim(means, first_actor, true),
            None if first_actor != Actor::It => None,
            None => effect.and_then(|effect| self.way(deed, effect)),
        };
        let actor = if how.is_some() { Actor::That } else { first_actor };
        let says_it_all = |means: &Reason| !matches!(means.kind, Kind::Attacks | Kind::Defends);
        let end = match diagnosis.detour {
            Some(Detour::Forcing(next)) if effect.is_none() => {
                Some(self.say("detour-forcing", [self.vertex("next", Move::Play(next))]))
            }
            Some(Detour::LadderBreaker) => Some(self.say("detour-ladder", [])),
            _ if is_placed && means.is_some_and(says_it_all) && diagnosis.party().is_none() => None,
            _ => effect.and_then(|effect| self.claim(effect, actor, is_placed)),
        };
        how.into_iter().chain(end).collect()
    }

    /// How the better move has its effect, where no smaller claim says that.
    fn way(&self, deed: &Deed, effect: &Reason) -> Option<String> {
        let atari = || {
            let party = deed.ataris.first().filter(|_| deed.exposed.is_none())?;
            let actor = text("actor", self.actor(Actor::It));
            Some(self.say("deed-atari", self.it(party).into_iter().chain([actor])))
        };
        let rescue = || {
            let party = deed.rescued.as_ref().filter(|party| !self.is_in_stake(party))?;
            Some(self.say("deed-rescues", self.it(party).into_iter().chain([text("actor", self.actor(Actor::It))])))
        };
        let manner = || self.manner(effect, Actor::It);
        match effect.kind {
            // The claim names its tactic itself.
            Kind::Captures if effect.tactic.is_some() || effect.line.len() == 1 => None,
            Kind::Captures | Kind::WinsRace => manner().or_else(atari),
            Kind::Kills | Kind::Lives if effect.is_read() => manner().or_else(|| self.purpose(effect, Actor::It)),
            _ => rescue().or_else(atari).or_else(|| self.purpose(effect, Actor::It)).or_else(manner),
        }
    }

    fn ko_account(&self, diagnosis: &Diagnosis, ko: &KoFight) -> Vec<String> {
        let stake = diagnosis.stake.as_ref().map(|stake| match &stake.party {
            Some(party) => self.say("ko-decides", self.it(party)),
            None => self.say("ko-decides-ground", [text("area", self.area(&stake.site))]),
        });
        let threat = ko.threat.map_or(text("threat", "none"), |threat| self.vertex("threat", Move::Play(threat)));
        let (played, better) = (diagnosis.played, &diagnosis.better);
        let wrong = match (ko.turn, diagnosis.demos[0].moves.get(1)) {
            (KoTurn::End, _) if ko.threat.is_some() => Some(self.say("ko-answered", [threat.clone()])),
            (KoTurn::Threaten, Some(&reply)) => {
                Some(self.say("ko-ignores", [self.vertex("played", played), self.vertex("reply", reply)]))
            }
            _ => self.own_move(diagnosis, None),
        };
        let advice = self.say("advice", [self.vertex("move", better.mv), flag("same", false)]);
        let means =
            diagnosis.claims.iter().find(|it| (it.about, it.kind, it.line.len()) == (About::Better, Kind::Captures, 1));
        let capture = means.and_then(|means| self.claim(means, Actor::It, true));
        let actor = text("actor", self.actor(if capture.is_some() { Actor::That } else { Actor::It }));
        let right = match ko.turn {
            KoTurn::End => self.say("ko-ends", [actor, flag("fills", better.ko == Some(KoMove::Fills))]),
            KoTurn::Take => self.say("ko-takes", [actor, threat]),
            KoTurn::Threaten => self.say("ko-threatens", []),
        };
        [stake, wrong, Some(advice), capture, Some(right)].into_iter().flatten().collect()
    }

    /// What to look for next time. It follows from the cause, or from the tactic or the rule that is its means.
    pub(crate) fn cue(&self, diagnosis: &Diagnosis) -> Option<String> {
        let topic = diagnosis.topic()?;
        let is_chase = matches!(topic, Topic::OwnLiberties | Topic::TheirLiberties);
        let of_tactic = |claim: &Reason| {
            let (_, cue) = TACTIC_CUES.iter().find(|(tactic, _)| Some(*tactic) == claim.tactic.as_deref())?;
            Some(self.named_cue(cue, claim.by != self.mover))
        };
        let of_rule = |claim: &Reason| Some(self.named_cue(claim.manner.as_ref()?.1.as_ref()?, false));
        let has_two = matches!(diagnosis.plight, Some(Plight::Liberties(2)));
        let is_on_subject =
            |claim: &&Reason| claim.kind == Kind::Captures && claim.party.as_ref() == diagnosis.subject();
        let remedy = diagnosis.claim(About::Better, Role::Effect);
        let is_told = |effect: &&Reason| effect.is_read() && diagnosis.claim(About::Better, Role::Means).is_none();
        let own = match topic {
            _ if is_chase && has_two => diagnosis.claims.iter().filter(is_on_subject).find_map(of_tactic),
            Topic::OwnLife | Topic::TheirLife => remedy.filter(is_told).and_then(of_rule),
            _ => None,
        };
        own.or_else(|| self.topic_cue(topic))
    }

    pub(crate) fn topic_cue(&self, topic: Topic) -> Option<String> {
        self.phrases.find(&format!("topic-{}", topic.id()), Some("cue"), [])
    }

    fn named_cue(&self, id: &str, is_opponents: bool) -> String {
        let find = |attribute| self.phrases.find(&format!("cue-{id}"), attribute, []);
        find(is_opponents.then_some("own")).or_else(|| find(None)).unwrap_or_else(|| id.replace('-', " "))
    }

    /// What a player did wrong, as a clause of the story.
    pub(crate) fn episode(&self, diagnosis: &Diagnosis) -> Option<String> {
        if let Some(ko) = &diagnosis.ko {
            return Some(self.say("episode-ko", [text("place", self.place(&ko.points))]));
        }
        let stake = diagnosis.stake.as_ref()?;
        let of_stones = |party: &Party| {
            self.say(if party.owner == self.mover { "episode-own" } else { "episode-theirs" }, self.it(party))
        };
        let of_ground =
            || self.say("episode-ground", [flag("local", diagnosis.is_local), text("place", self.place(&stake.site))]);
        Some(stake.party.as_ref().map_or_else(of_ground, of_stones))
    }
}
