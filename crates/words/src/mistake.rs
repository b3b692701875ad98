//! A diagnosis in sentences: what the move does, what it allows, and what to play instead.

use tewari_board::Move;
use tewari_reason::{
    About, Deed, Detour, Diagnosis, Flaw, Ground, Kind, KoFight, KoMove, KoTurn, Party, Plight, Reason, Role,
};

use crate::claims::Actor;
use crate::idea::Moves;
use crate::phrasebook::{flag, text};
use crate::{Prose, Teller};

impl Teller<'_> {
    /// What the move itself does.
    pub(crate) fn own_move(&self, diagnosis: &Diagnosis, secret: Option<Move>) -> Option<String> {
        if diagnosis.played == Move::Pass {
            return Some(self.say("flaw-pass", []));
        }
        if let Some(fault) = diagnosis.idea(About::Played).filter(|it| secret.is_none_or(|secret| it.keeps(secret))) {
            return Some(self.idea(fault, Moves::of(diagnosis)));
        }
        Some(self.flaw(diagnosis.flaw.as_ref()?, diagnosis, secret))
    }

    /// All that there is to say after the gist. With `is_placed`, the gist has named the stake.
    pub(crate) fn account(&self, diagnosis: &Diagnosis, is_placed: bool) -> Vec<String> {
        if let Some(ko) = &diagnosis.ko {
            return self.ko_account(diagnosis, ko);
        }
        if diagnosis.main_idea().is_some() {
            return self.idea_account(diagnosis, is_placed);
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
            _ => self.advice(better, is_same),
        });
        said.extend(self.remedy(diagnosis, is_placed || actor.is_some()));
        if diagnosis.stake.is_none() && !diagnosis.is_local {
            said.extend(self.bigger_move(diagnosis));
        }
        said
    }

    /// What a better move elsewhere does on the face of it, where nothing more is known.
    pub(crate) fn bigger_move(&self, diagnosis: &Diagnosis) -> Option<String> {
        let deed = &diagnosis.better;
        let place = text("place", self.place(&[deed.mv.point()?]));
        let say = |id: &str| self.say(id, [text("actor", self.actor(Actor::It)), place.clone()]);
        let link = || deed.cut.map(|_| say("deed-cuts")).or_else(|| deed.joined.map(|_| say("deed-connects")));
        let named = || self.move_does(diagnosis.named(self.mover, deed.mv), Actor::It);
        let seen = self.rescue(deed).or_else(|| self.atari(deed)).or_else(link).or_else(named);
        seen.or_else(|| Some(say("bigger-there")))
    }

    fn atari(&self, deed: &Deed) -> Option<String> {
        let party = deed.ataris.first().filter(|_| deed.exposed.is_none())?;
        let actor = text("actor", self.actor(Actor::It));
        Some(self.say("deed-atari", self.it(party).into_iter().chain([actor])))
    }

    /// Names the better move. It `is_same` if the opponent has just been said to play there.
    pub(crate) fn advice(&self, better: Move, is_same: bool) -> String {
        self.say("advice", [self.vertex("move", better), flag("same", is_same)])
    }

    /// What the move itself does, or what a ko is about, as a reason that stands alone.
    pub fn flaw_alone(&self, diagnosis: &Diagnosis) -> Prose {
        let teller = self.about(None);
        match (&diagnosis.ko, &diagnosis.flaw) {
            (Some(ko), _) => teller.prose(teller.ko_account(diagnosis, ko)),
            (None, flaw) => teller.prose(flaw.iter().map(|it| teller.flaw(it, diagnosis, None))),
        }
    }

    /// What the reply does to the stake, and by what means.
    pub(crate) fn harm(&self, diagnosis: &Diagnosis, actor: Actor, is_placed: bool) -> Vec<String> {
        let effect = diagnosis.claim(About::Played, Role::Effect);
        let is_news = |means: &&Reason| means.kind != Kind::Attacks || effect.is_none_or(|it| it.kind != Kind::Attacks);
        let means = diagnosis
            .claim(About::Played, Role::Means)
            .filter(is_news)
            .and_then(|means| self.claim(means, actor, is_placed));
        // Where the stake is an area, what happens to the stones in it says it all.
        if is_placed && means.is_some() && diagnosis.party().is_none() {
            return Vec::from_iter(means);
        }
        if diagnosis.is_race() {
            return means.into_iter().chain([self.say("wins-the-race", [])]).collect();
        }
        let how = means.or_else(|| self.purpose(effect.filter(|effect| effect.kind.is_hostile())?, actor));
        let named = effect.filter(|effect| effect.party.is_none()).and_then(|it| diagnosis.named(it.by, it.key));
        let how = how.or_else(|| self.move_does(named, actor));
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
            Some(means) if means.kind == Kind::Defends && deed.rescued.is_some() => self.rescue(deed),
            Some(means) => self.claim(means, first_actor, true),
            None if first_actor != Actor::It => None,
            None => effect.and_then(|effect| self.way(diagnosis, effect)),
        };
        let actor = if how.is_some() { Actor::That } else { first_actor };
        let says_it_all = |means: &Reason| !matches!(means.kind, Kind::Attacks | Kind::Defends);
        let is_open_ground = effect.is_some_and(|effect| effect.party.is_none() && effect.ground == Ground::Open);
        // That a move which takes the attacker's point helps the stones goes without saying.
        let is_evident = effect.is_some_and(|effect| {
            let harm = diagnosis.claim(About::Played, Role::Effect);
            effect.kind == Kind::Defends && harm.is_some_and(|harm| harm.key == effect.key)
        });
        let end = match diagnosis.detour {
            Some(Detour::Forcing(next)) if effect.is_none() => {
                Some(self.say("detour-forcing", [self.vertex("next", Move::Play(next))]))
            }
            _ if diagnosis.is_race() => Some(self.say("wins-the-race", [])),
            Some(Detour::LadderBreaker) => Some(self.say("detour-ladder", [])),
            // That the opponent would play there says it.
            _ if is_open_ground && how.is_some() && diagnosis.demos[0].moves.len() > 1 => None,
            _ if is_placed && how.is_some() && (is_evident || diagnosis.pivot.is_some()) => None,
            _ if is_placed && means.is_some_and(says_it_all) && diagnosis.party().is_none() => None,
            _ => effect.and_then(|effect| self.claim(effect, actor, is_placed)),
        };
        how.into_iter().chain(end).collect()
    }

    fn rescue(&self, deed: &Deed) -> Option<String> {
        let actor = text("actor", self.actor(Actor::It));
        Some(self.say("deed-rescues", self.it(deed.rescued.as_ref()?).into_iter().chain([actor])))
    }

    /// How the better move has its effect, where no smaller claim says that.
    fn way(&self, diagnosis: &Diagnosis, effect: &Reason) -> Option<String> {
        let deed = &diagnosis.better;
        let named = || self.move_does(diagnosis.named(self.mover, deed.mv), Actor::It);
        let atari = || self.atari(deed);
        let rescue = || deed.rescued.as_ref().filter(|party| !self.is_in_stake(party)).and_then(|_| self.rescue(deed));
        let manner = || self.manner(effect, Actor::It);
        match effect.kind {
            // The claim names its tactic itself.
            Kind::Captures if effect.tactic.is_some() || effect.line.len() == 1 => None,
            Kind::Captures | Kind::WinsRace => manner().or_else(atari),
            Kind::Kills | Kind::Lives if effect.is_read() => manner().or_else(|| self.purpose(effect, Actor::It)),
            Kind::Territory | Kind::Influence => self.rescue(deed).or_else(atari).or_else(named).or_else(manner),
            _ => rescue().or_else(atari).or_else(|| self.purpose(effect, Actor::It)).or_else(manner).or_else(named),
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
        let advice = self.advice(better.mv, false);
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
}
