//! Tactics and strategy side by side: which of them leads a lesson, and the theme of each thing that it says.

use super::{About, Demo, Diagnosis, Flaw, Fork, Idea, KoFight, Party, Reason, Reasoner, Role, Stake, Theme, Topic};
use crate::Kind;

/// So many stones are a group whose safety comes before any idea, if these points hang on it.
const SMALLEST_GROUP: usize = 3;
const DANGER_POINTS: f32 = 4.0;
/// So does the capture of a stone or two, if these points hang on it.
const PIVOT_POINTS: f32 = 6.0;
/// A loss of this many points around some stones comes from their fight, however slow the move played is.
const FIGHT_POINTS: f32 = 12.0;

/// No idea accounts for a loss of this many points, though one may say why the move played did nothing.
const GROUP_POINTS: f32 = 20.0;

/// One thing that a lesson says.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs)]
pub enum Criticism<'a> {
    Claim(&'a Reason),
    Idea(&'a Idea),
    Flaw(&'a Flaw),
    Ko(&'a KoFight),
}

impl Reasoner<'_> {
    /// Adds the ideas that a diagnosis leaves room for.
    pub(super) fn with_ideas(&self, fork: Fork, mut diagnosis: Diagnosis) -> Diagnosis {
        let leads = !diagnosis.is_tactical();
        if leads {
            let is_waste = matches!(diagnosis.flaw, Some(Flaw::Wasted { .. }));
            diagnosis.ideas = self.ideas(fork, |about, theme| {
                let is_left_room = about == About::Better || !is_waste;
                theme == Theme::Needless || is_left_room && fork.loss < GROUP_POINTS
            });
            // A fault that is about the very choice between the two moves has said what is good about the better one.
            if let Some(fault) =
                diagnosis.idea(About::Played).filter(|fault| fault.support.reply == fork.better.mv.point())
            {
                diagnosis.ideas = vec![fault.clone()];
            }
            // What happens to some stones says more than that another move was bigger.
            let is_about_size = |idea: &Idea| idea.is_vague || idea.theme == Theme::Small && fork.loss >= FIGHT_POINTS;
            if diagnosis.is_about_stones() && diagnosis.ideas.iter().all(is_about_size) {
                diagnosis.ideas.clear();
            }
            // And so does what the better move does to some, if only on the way.
            if diagnosis.claim(About::Better, Role::Means).is_some() {
                diagnosis.ideas.retain(|idea| !(idea.is_vague && idea.about == About::Better));
            }
        } else if !diagnosis.is_local && diagnosis.ko.is_none() && !matches!(diagnosis.flaw, Some(Flaw::Wasted { .. }))
        {
            // Beside the fate of stones, it only remains to say why the move elsewhere was not worth it.
            diagnosis.ideas = self.ideas(fork, |about, theme| (about, theme) == (About::Played, Theme::Needless));
        }
        for idea in &diagnosis.ideas {
            for (demo, line) in diagnosis.demos.iter_mut().zip(&idea.support.lines) {
                if let Some(moves) = line.clone().filter(|_| leads) {
                    *demo = Demo { moves, captures: false, goes_on: false };
                }
            }
        }
        diagnosis.name_moves(self.knowledge, fork);
        diagnosis
    }
}

impl Diagnosis {
    /// Whether it is decided by the fate of some stones, which says more than any idea.
    pub fn is_tactical(&self) -> bool {
        use Topic::*;
        let is_fate = |main: &Reason| main.party.is_some() && !matches!(main.kind, Kind::Attacks | Kind::Defends);
        let is_in_danger = |stake: &Stake| {
            let is_group = stake.party.as_ref().is_some_and(|party| party.stones.len() >= SMALLEST_GROUP);
            is_group && stake.prospects[0] != stake.prospects[1] && stake.points >= DANGER_POINTS
        };
        let is_plain = matches!(self.topic(), Some(Ko | SelfAtari | Ladder | OwnAtari | TheirAtari));
        let is_large = self.stake.as_ref().is_some_and(|stake| stake.points >= PIVOT_POINTS);
        let is_capture = self.pivot.is_some() && (self.better.captured.is_some() || is_large);
        is_plain
            || is_capture
            || self.main().is_some_and(|main| is_fate(main) || self.stake.as_ref().is_some_and(is_in_danger))
    }

    /// Whether its stake is some stones, and it can say what happens to them.
    pub fn is_about_stones(&self) -> bool {
        self.party().is_some() && self.main().is_some()
    }

    /// The idea about one of the moves.
    pub fn idea(&self, about: About) -> Option<&Idea> {
        self.ideas.iter().find(|idea| idea.about == about)
    }

    /// The idea that it is all about, if it is about one.
    pub fn main_idea(&self) -> Option<&Idea> {
        self.ideas.first().filter(|_| !self.is_tactical())
    }

    /// The idea that says most, for a headline and for advice.
    pub fn headline_idea(&self) -> Option<&Idea> {
        let main = self.main_idea()?;
        // What is urgent comes before what is big.
        let is_urgent = |idea: &&Idea| {
            main.theme == Theme::Small && matches!(idea.theme, Theme::WeakGroup | Theme::Attack | Theme::Joseki)
        };
        let urgent = self.ideas.iter().find(is_urgent);
        Some(urgent.or(self.ideas.iter().find(|idea| !idea.is_vague)).unwrap_or(main))
    }

    /// The stones that it names more than once.
    pub fn named_stones(&self) -> Option<&Party> {
        self.headline_idea().map_or(self.subject(), |idea| idea.party.as_ref())
    }

    /// What it says, each with its theme, the main thing first.
    pub fn criticisms(&self) -> Vec<(Criticism<'_>, Theme)> {
        let ideas = self.ideas.iter().map(|idea| (Criticism::Idea(idea), idea.theme));
        if self.main_idea().is_some() {
            let waste = self.waste().filter(|_| self.idea(About::Played).is_none());
            return waste.map(|waste| (waste, Theme::Needless)).into_iter().chain(ideas).collect();
        }
        let mut all = Vec::from_iter(self.topic_theme().and_then(|theme| Some((self.carrier(theme)?, theme))));
        for claim in self.reasons().into_iter().filter(|claim| claim.role != Role::Aside) {
            if all.iter().all(|&(other, _)| other != Criticism::Claim(claim)) {
                all.push((Criticism::Claim(claim), claim.theme(self.mover)));
            }
        }
        all.extend(ideas);
        let is_in_danger = self.subject().is_some_and(|party| party.owner == self.mover);
        if let Some(waste) = self.waste().filter(|_| !is_in_danger) {
            all.retain(|&(_, theme)| theme != Theme::Needless);
            all.insert(0, (waste, Theme::Needless));
        }
        all
    }

    /// That the move was not needed. Unless their own stones were in danger, that is where the player's thinking went wrong.
    fn waste(&self) -> Option<Criticism<'_>> {
        match self.idea(About::Played) {
            Some(idea) => (idea.theme == Theme::Needless).then_some(Criticism::Idea(idea)),
            None => {
                let is_needless = self.topic_of_flaw() != Some(Topic::FailedAttack);
                self.claims.iter().find(|claim| claim.kind == Kind::Wasted && is_needless).map(Criticism::Claim)
            }
        }
    }

    /// The sentence that its topic comes from.
    fn carrier(&self, theme: Theme) -> Option<Criticism<'_>> {
        if let Some(ko) = &self.ko {
            return Some(Criticism::Ko(ko));
        }
        let is_told = |claim: &&Reason| claim.role != Role::Aside || claim.kind == Kind::Wasted;
        let claim = self.claims.iter().filter(is_told).find(|claim| claim.theme(self.mover) == theme);
        let is_flaws = matches!(self.flaw, Some(Flaw::SelfAtari(_) | Flaw::BrokenLadder(..)))
            || self.topic_of_flaw() == self.topic();
        let flaw = self.flaw.as_ref().map(Criticism::Flaw);
        let main = self.main().map(Criticism::Claim);
        claim.map(Criticism::Claim).or(flaw.filter(|_| is_flaws)).or(main).or(flaw)
    }

    /// What a teacher would file it under, the main theme first.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = Vec::new();
        for (_, theme) in self.criticisms() {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        themes
    }

    /// The main one.
    pub fn theme(&self) -> Option<Theme> {
        self.criticisms().first().map(|&(_, theme)| theme)
    }
}
