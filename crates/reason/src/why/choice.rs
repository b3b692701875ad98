//! The sixth stage: for each line, the one claim that explains the stake, and at most one more as its means.

use tewari_board::{Move, Point};

use super::demo::Draft;
use super::facts::cut;
use super::findings::{Finding, Sequel};
use super::means::pivot;
use super::stake::prospects;
use super::{
    About, Demo, Detour, Diagnosis, Ending, Facts, Findings, Flaw, Fork, Gain, Ground, Hypotheses, KoFight, Lines,
    Noun, Party, Plight, Prospect, Purpose, Reason, Role, Scrutiny, Stake,
};
use crate::Kind;

/// A move is at a stake if it is at most so many steps from it, and in the same fight as another within so many.
pub(super) const AT_THE_STAKE: usize = 2;
pub(super) const SAME_FIGHT: usize = 3;
/// An area is influence if most of it lies above this line.
const INLAND: usize = 4;
/// An area that a player holds this surely is territory.
const TERRITORY: f32 = 0.6;
/// The most points of a claim about an area.
const LARGEST_AREA: usize = 30;
/// A capture of at most so many stones is only the means to the area around them.
const FEW_VICTIMS: usize = 2;
/// Stones that cut matter for that, if they are worth so many points each.
const CUTTING_POINTS: f32 = 4.0;

/// All that the stages before have found.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub fork: Fork<'a>,
    pub gain: &'a Gain,
    pub lines: &'a Lines,
    pub facts: &'a Facts,
    pub hypotheses: &'a Hypotheses,
}

/// The index of the move that decides the stake in a line.
pub(super) fn key_index(about: About) -> usize {
    usize::from(about == About::Played)
}

impl Choice<'_> {
    pub fn make(
        self,
        scrutiny: &mut Scrutiny,
        mut stake: Option<Stake>,
        findings: Findings,
        flaw: Option<Flaw>,
    ) -> Diagnosis {
        let fork = self.fork;
        if let Some(stake) = stake.as_mut().filter(|stake| stake.party.is_none()) {
            self.promote(stake, &findings);
        }
        let party = stake.as_ref().and_then(|stake| stake.party.as_ref());
        let main = party.and_then(|party| findings.all.iter().find(|finding| finding.decides(fork, party)));
        if let Some((stake, main)) = stake.as_mut().zip(main) {
            self.sharpen(stake, main);
        }
        let mut claims = Vec::new();
        if let Some(stake) = &stake {
            claims.extend([About::Played, About::Better].into_iter().filter_map(|it| self.effect(stake, main, it)));
        }
        let others = findings.all.iter().filter(|&finding| main.is_none_or(|main| !std::ptr::eq(main, finding)));
        let smaller = self.smaller_claims(others, &claims);
        claims.extend(self.with_roles(smaller, stake.as_ref(), &claims));
        let plan = |claim: Reason| match claim.role {
            Role::Aside => claim,
            _ => {
                let plans = self.hypotheses.plans(claim.about);
                claim.with_plan(scrutiny, fork, plans)
            }
        };
        let mut claims = Vec::from_iter(claims.into_iter().map(plan));
        claims.extend(flaw.as_ref().and_then(|flaw| self.waste(flaw)));

        let party = stake.as_ref().and_then(|stake| stake.party.as_ref());
        let pivot = pivot(&claims).filter(|_| party.is_none() && stake.is_some());
        let subject = party.or(pivot.as_ref());
        let board = fork.board();
        let in_atari =
            |party: &Party| party.stones.iter().all(|&stone| !board.is_empty(stone) && board.liberties(stone) == 1);
        let is_cutting = |party: &Party| {
            let is_dear = fork.loss >= CUTTING_POINTS * party.stones.len() as f32;
            party.noun == Noun::Stones
                && is_dear
                && party.stones.iter().any(|&stone| cut(board, party.owner, stone).is_some())
        };
        let is_beside = |points: &[Point], steps: usize| fork.steps(fork.played.mv, points) <= steps;
        let is_local = is_beside(fork.better.mv.point().as_slice(), SAME_FIGHT)
            || stake.as_ref().is_some_and(|stake| is_beside(stake.heart(), 1 + usize::from(party.is_some())));
        let longest = scrutiny.reasoner.longest_line;
        Diagnosis {
            mover: fork.mover(),
            played: fork.played.mv,
            better: self.facts.better.clone(),
            is_local,
            was_in_atari: subject.is_some_and(in_atari),
            is_cutting: subject.is_some_and(is_cutting),
            plight: subject.and_then(|party| Plight::of(fork, party)),
            loss_at_sight: self.gain.lead,
            flaw,
            ko: KoFight::find(fork, self.facts),
            detour: stake.as_ref().and_then(|stake| self.detour(stake, main)),
            demos: [About::Played, About::Better].map(|about| self.demo(&claims, subject, about, longest)),
            is_refuted: findings.refutes && main.is_none(),
            ideas: Vec::new(),
            names: Vec::new(),
            pivot,
            stake,
            claims,
        }
    }

    /// Where more than a stone or two are captured in an area, they are what a player sees at stake.
    fn promote(&self, stake: &mut Stake, findings: &Findings) {
        let captures = findings.all.iter().filter(|finding| finding.kinds()[0] == Kind::Captures);
        let victims = captures.map(|finding| finding.prey(self.fork));
        let inside = victims
            .filter(|party| party.stones.len() > FEW_VICTIMS && 2 * party.shared(&stake.region) > party.stones.len());
        if let Some(party) = inside.max_by_key(|party| party.stones.len()) {
            stake.prospects = prospects(self.fork, &party);
            stake.party = Some(party);
        }
    }

    /// What is read overrules the engine, on which stones are at stake and on how they stand.
    fn sharpen(&self, stake: &mut Stake, finding: &Finding) {
        let hard = self.fork.hard_on(finding.owner);
        if finding.kinds()[0] != Kind::Kills {
            stake.party = Some(finding.prey(self.fork));
        }
        // A bound can make a group in the open seem dead, so it takes a proof to overrule the engine's doubt.
        if finding.attack.basis.is_proof() && finding.attack.ending != Ending::Ko {
            stake.prospects[hard as usize] = Prospect::Lost;
        }
    }

    /// What becomes of the stake in one line.
    fn effect(&self, stake: &Stake, main: Option<&Finding>, about: About) -> Option<Reason> {
        let Some(party) = &stake.party else { return self.effect_on_ground(stake, about) };
        let is_attack = about == self.fork.hard_on(party.owner);
        let prospect = stake.prospect(about);
        let is_credible = |sequel: &Sequel| {
            let expected = if is_attack { Prospect::Lost } else { Prospect::Safe };
            sequel.basis.is_proof() || sequel.ending == Ending::Ko || prospect == expected
        };
        let read = main.and_then(|finding| {
            let sequel = if is_attack { Some(&finding.attack) } else { finding.defence.as_ref() };
            self.read_claim(finding, sequel.filter(|sequel| is_credible(sequel))?, about)
        });
        let reason = read.or_else(|| {
            let is_mortal = stake.prospects.contains(&Prospect::Lost);
            let kind = match (is_attack, prospect) {
                (true, Prospect::Lost) => Kind::Kills,
                (true, _) => Kind::Attacks,
                (false, Prospect::Safe) if is_mortal && party.noun == Noun::Stones => Kind::Saves,
                (false, Prospect::Safe) if is_mortal => Kind::Lives,
                (false, _) => Kind::Defends,
            };
            Some(Reason { prospect, ..self.estimate(stake, about, kind)? })
        })?;
        let is_group = !matches!(reason.kind, Kind::Captures | Kind::WinsRace) && (party.stones.len() > FEW_VICTIMS);
        let purpose = reason.key.point().filter(|_| is_group).and_then(|key| Purpose::of(self.fork, party, key));
        Some(Reason { party: Some(party.clone()), points: stake.points, purpose, ..reason })
    }

    fn effect_on_ground(&self, stake: &Stake, about: About) -> Option<Reason> {
        let area = Vec::from_iter(stake.heart().iter().copied().take(LARGEST_AREA));
        let topology = self.fork.game.topology();
        let inland = area.iter().filter(|&&point| topology.line(point).is_some_and(|line| line > INLAND)).count();
        let kind = if 3 * inland > 2 * area.len() { Kind::Influence } else { Kind::Territory };
        let ground = match (about, stake.ground) {
            (About::Played, Ground::Own) => Ground::Theirs,
            (About::Played, Ground::Theirs) => Ground::Own,
            (_, ground) => ground,
        };
        let reason = self.estimate(stake, about, kind)?;
        // An area is closed only by a move where the opponent would come in.
        let is_at_the_gap = self
            .facts
            .key(about.other())
            .is_some_and(|other| self.fork.steps(reason.key, other.mv.point().as_slice()) <= AT_THE_STAKE);
        let is_closed = is_at_the_gap && self.fork.branch(about).view.mean_hold(reason.by, &area) >= TERRITORY;
        let prospect = if is_closed { Prospect::Safe } else { Prospect::Doubtful };
        Some(Reason { area, ground, prospect, points: stake.points, ..reason })
    }

    /// The engine's opinion of a line, if its key is at the stake.
    fn estimate(&self, stake: &Stake, about: About, kind: Kind) -> Option<Reason> {
        let line = self.lines.get(about);
        let key = *line.get(key_index(about))?;
        let reach = if stake.party.is_some() { SAME_FIGHT } else { AT_THE_STAKE };
        let is_there = self.fork.steps(key, stake.heart()) <= reach || self.fork.steps(key, &stake.region) <= 1;
        is_there.then(|| Reason::new(about, kind, self.fork.mover(), line, key_index(about)))
    }

    /// One side of a finding.
    pub fn read_claim(&self, finding: &Finding, sequel: &Sequel, about: About) -> Option<Reason> {
        let (fork, board) = (self.fork, self.fork.board());
        sequel.line.get(key_index(about))?.point()?;
        let kind = finding.kinds()[usize::from(about != fork.hard_on(finding.owner))];
        let mut named = finding.question.stones().to_vec();
        named.sort_by(|&a, &b| self.gain.at(b).total_cmp(&self.gain.at(a)));
        let party = match kind {
            Kind::Captures => finding.prey(fork),
            Kind::Kills | Kind::Lives | Kind::Attacks | Kind::Defends => {
                let mut stones = finding.group.clone();
                stones.retain(|&stone| board.stone(stone) == Some(finding.owner));
                stones.sort_by_key(|&stone| stone != named[0]);
                Party::named(board, finding.owner, stones)
            }
            _ => Party::chain(board, named[0]),
        };
        Some(Reason {
            points: (2.0 * self.gain.sum(&party.stones)).clamp(0.0, fork.loss),
            party: Some(party),
            other: named.get(1).map(|&stone| Party::chain(board, stone)),
            basis: sequel.basis,
            ending: sequel.ending,
            question: Some(finding.question.clone()),
            tactic: sequel.tactic.map(str::to_owned),
            ..Reason::new(about, kind, fork.mover(), &sequel.line, key_index(about))
        })
    }

    fn waste(&self, flaw: &Flaw) -> Option<Reason> {
        let Flaw::Wasted { party, are_dead, basis } = flaw else { return None };
        let reason = Reason::new(About::Played, Kind::Wasted, self.fork.mover(), &[self.fork.played.mv], 0);
        let prospect = if *are_dead { Prospect::Lost } else { Prospect::Safe };
        let party = Some(party.clone());
        Some(Reason { role: Role::Aside, party, prospect, basis: *basis, points: self.fork.loss, ..reason })
    }

    /// Why the better move is far from the stake, if it is and the board shows why.
    fn detour(&self, stake: &Stake, main: Option<&Finding>) -> Option<Detour> {
        let fork = self.fork;
        let is_there = |mv: Move| fork.steps(mv, stake.heart()) <= SAME_FIGHT || fork.steps(mv, &stake.region) <= 1;
        if is_there(fork.better.mv) {
            return None;
        }
        let sequel = fork.better.view.variations.first().map_or(&[][..], |variation| &variation.moves);
        let ladder = main.filter(|finding| finding.attack.tactic == Some("ladder") && finding.owner == fork.mover());
        let is_in_path = |finding: &Finding| {
            let path = Vec::from_iter(finding.attack.line[1..].iter().filter_map(|mv| mv.point()));
            fork.steps(fork.better.mv, &path) <= 1
        };
        match *sequel {
            _ if ladder.is_some_and(is_in_path) => Some(Detour::LadderBreaker),
            [answer, next @ Move::Play(point), ..]
                if fork.steps(answer, fork.better.mv.point().as_slice()) <= AT_THE_STAKE && is_there(next) =>
            {
                Some(Detour::Forcing(point))
            }
            _ => is_there(fork.played.mv).then_some(Detour::Leave),
        }
    }

    /// The diagram of one line: the capture that was read, or else the engine's own moves.
    fn demo(&self, claims: &[Reason], subject: Option<&Party>, about: About, longest: usize) -> Demo {
        let told = || claims.iter().filter(|claim| claim.about == about && claim.role != Role::Aside);
        let is_capture = |claim: &&Reason| matches!(claim.kind, Kind::Captures | Kind::WinsRace | Kind::DoubleThreat);
        let engines = self.lines.get(about);
        let has_other_key = |claim: &&Reason| engines.get(key_index(about)) != Some(&claim.key);
        let shows_more = |claim: &&Reason| claim.kind == Kind::Kills && claim.is_read() && engines.len() <= 2;
        let shown = told().find(is_capture).or_else(|| told().find(has_other_key)).or_else(|| told().find(shows_more));
        let is_marked = |party: &Party| subject.is_some_and(|subject| subject.stones == party.stones);
        let prey = shown.filter(|claim| claim.kind.is_hostile() && claim.party.as_ref().is_some_and(is_marked));
        let draft = Draft {
            about,
            line: shown.map_or(engines, |claim| &claim.line),
            prey: prey.and_then(|claim| claim.stones().first().copied()),
            is_ladder: shown.is_some_and(|claim| claim.tactic.as_deref() == Some("ladder")),
            is_read: shown.is_some_and(|claim| claim.kind.is_hostile()),
        };
        Demo::new(self.fork, draft, longest)
    }
}
