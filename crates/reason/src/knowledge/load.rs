//! From files to knowledge. Forms may stand in any order and in any file.

use super::{Act, Example, Feature, IdeaRule, Knowledge, KnowledgeError, Package, Pattern, Rule, Source, Step};
use crate::Kind;
use crate::language::{Clause, Compiler, Definitions, Fault, Form};
use crate::sequence::Sequence;

/// In the order in which they are compiled, so that each finds what it refers to.
const HEADS: [&str; 8] = ["define", "package", "sequence", "rule", "name", "trait", "idea", "weight"];

#[derive(Default)]
struct Loader {
    definitions: Definitions,
    knowledge: Knowledge,
}

pub(super) fn load(sources: &[Source]) -> Result<Knowledge, KnowledgeError> {
    let place = |file: &str, (line, message): Fault| KnowledgeError { file: file.to_owned(), line, message };
    let mut forms = Vec::new();
    for Source { name, text } in sources {
        for form in Form::parse(text).map_err(|fault| place(name, fault))? {
            forms.push((rank(&form).map_err(|fault| place(name, fault))?, name, form));
        }
    }
    forms.sort_by_key(|&(rank, ..)| rank);
    let mut loader = Loader::default();
    for (_, file, form) in &forms {
        loader.add(file, form).map_err(|fault| place(file, fault))?;
    }
    Ok(loader.knowledge)
}

fn rank(form: &Form) -> Result<usize, Fault> {
    let head = form.call()?.0;
    let rank = HEADS.iter().position(|&known| known == head);
    rank.map_or_else(|| form.fault(format!("{head} is not one of {}", HEADS.join(", "))), Ok)
}

/// The labelled lists that make up a package, rule, name or idea.
pub(super) struct Fields<'a>(&'a Form, &'a [Form]);

impl<'a> Fields<'a> {
    fn new(whole: &'a Form, fields: &'a [Form], known: &[&str]) -> Result<Fields<'a>, Fault> {
        for (index, field) in fields.iter().enumerate() {
            let label = field.call()?.0;
            if !known.contains(&label) {
                return field.fault(format!("{label} is not one of {}", known.join(", ")));
            }
            let is_repeated = Fields(whole, &fields[..index]).all(label).next().is_some();
            if is_repeated && !["need", "example", "near-miss"].contains(&label) {
                return field.fault(format!("{label} is given twice"));
            }
        }
        Ok(Fields(whole, fields))
    }

    pub fn all(&self, label: &str) -> impl Iterator<Item = &'a Form> {
        self.1.iter().filter(move |field| field.call().is_ok_and(|(head, _)| head == label))
    }

    pub fn one(&self, label: &str) -> Result<&'a Form, Fault> {
        self.all(label).next().map_or_else(|| self.0.fault(format!("this has no ({label} ...)")), Ok)
    }

    /// Empty if the field is left out.
    pub fn items(&self, label: &str) -> &'a [Form] {
        self.all(label).next().and_then(|field| field.call().ok()).map_or(&[], |(_, items)| items)
    }

    pub fn examples(&self, file: &str, moves: &str) -> Result<Vec<Example>, Fault> {
        self.all("example").chain(self.all("near-miss")).map(|form| Example::parse(file, form, moves)).collect()
    }
}

impl Loader {
    /// What has the name of an earlier form is checked, and then left out.
    fn add(&mut self, file: &str, form: &Form) -> Result<(), Fault> {
        let (head, [title, body @ ..]) = form.call()? else { return form.fault("this has no name") };
        match head {
            "define" => {
                let (name, parameters) = title.call()?;
                let parameters = parameters.iter().map(|form| form.variable().map(str::to_owned));
                let definition = (parameters.collect::<Result<_, _>>()?, body.to_vec());
                self.definitions.entry(name.to_owned()).or_insert(definition);
            }
            "package" => {
                let package = self.package(title, &Fields::new(form, body, &["for", "when", "claims"])?)?;
                let packages = &mut self.knowledge.packages;
                packages.extend(packages.iter().all(|other| other.id != package.id).then_some(package));
            }
            "sequence" => {
                let sequence = Sequence::compile(title, body, Compiler::new(&self.definitions))?;
                self.knowledge.sequences.push(sequence);
            }
            "rule" => {
                let labels = ["goal", "if", "need", "do", "cue", "vague", "example", "near-miss"];
                let fields = Fields::new(form, body, &labels)?;
                let (package, rule) = self.rule(file, title, &fields)?;
                let is_new = self.knowledge.rules().all(|other| other.id != rule.id);
                self.knowledge.packages[package].rules.extend(is_new.then_some(rule));
            }
            "name" | "trait" => {
                let pattern = self.pattern(file, title, &Fields::new(form, body, &["if", "example", "near-miss"])?)?;
                let patterns = if head == "name" { &mut self.knowledge.names } else { &mut self.knowledge.traits };
                patterns.extend(patterns.iter().all(|other| other.id != pattern.id).then_some(pattern));
            }
            "idea" => {
                let labels = ["about", "theme", "plain", "vague", "if", "test", "example", "near-miss"];
                let rule = IdeaRule::compile(file, title, &Fields::new(form, body, &labels)?, &self.definitions)?;
                if self.knowledge.ideas.iter().all(|other| other.id != rule.id) {
                    self.knowledge.ideas.push(rule);
                }
            }
            _ => {
                let ([_, id, weight], word) = (form.exactly()?, title.word()?);
                let Some(feature) = Feature::ALL.into_iter().find(|feature| feature.id() == word) else {
                    return title.fault("a weight is for a goal, rule, name or trait");
                };
                self.knowledge.weights.entry((feature, id.word()?.into())).or_insert(weight.number()? as f32);
            }
        }
        Ok(())
    }

    fn package(&self, title: &Form, fields: &Fields) -> Result<Package, Fault> {
        let ((id, subjects), mut compiler) = (title.call()?, Compiler::new(&self.definitions));
        subjects.iter().try_for_each(|subject| subject.variable().map(|name| _ = compiler.variable(name)))?;
        let scope = compiler.clauses(fields.items("for"))?;
        subjects.iter().try_for_each(|subject| compiler.value(subject, &mut Vec::new()).map(drop))?;
        let trigger = compiler.clauses(fields.items("when"))?;
        let [claim] = fields.one("claims")?.exactly()?;
        let Some(kind) = Kind::ALL.into_iter().find(|kind| claim.word() == Ok(kind.id())) else {
            return claim.fault(format!("a package claims one of {}", Kind::ALL.map(Kind::id).join(", ")));
        };
        Ok(Package {
            id: id.into(),
            kind,
            subjects: subjects.len(),
            slots: compiler.slots(),
            scope,
            trigger,
            rules: vec![],
        })
    }

    fn package_of(&self, goal: &Form) -> Result<usize, Fault> {
        let ((name, terms), packages) = (goal.call()?, &self.knowledge.packages);
        match packages.iter().position(|package| *package.id == *name) {
            Some(index) if packages[index].subjects == terms.len() => Ok(index),
            Some(index) => goal.fault(format!("{name} takes {}, not {}", packages[index].subjects, terms.len())),
            None => goal.fault(format!("{name} is no goal: there is no such package")),
        }
    }

    fn rule(&self, file: &str, title: &Form, fields: &Fields) -> Result<(usize, Rule), Fault> {
        let ([goal], mut compiler) = (fields.one("goal")?.exactly()?, Compiler::new(&self.definitions));
        let package = self.package_of(goal)?;
        compiler.parameters(goal.call()?.1)?;
        let (condition, mut needs) = (compiler.clauses(fields.items("if"))?, Vec::new());
        for need in fields.all("need") {
            let [clause, step] = need.exactly()?;
            let clauses: Vec<Clause> = compiler.aside(|compiler| compiler.clauses(std::slice::from_ref(clause)))?;
            needs.push((clauses, self.step(step, &mut compiler)?));
        }
        let action = fields.one("do")?;
        let steps =
            action.call()?.1.iter().map(|step| self.step(step, &mut compiler)).collect::<Result<Vec<_>, _>>()?;
        if steps.is_empty() {
            return action.fault("do has no step");
        }
        let cue = fields.all("cue").next().map(|cue| cue.exactly::<1>()?[0].word().map(Into::into)).transpose()?;
        let (id, slots, examples) = (title.word()?.into(), compiler.slots(), fields.examples(file, "*")?);
        let is_vague = fields.all("vague").next().is_some();
        Ok((package, Rule { id, slots, condition, needs, steps, cue, is_vague, examples }))
    }

    fn step(&self, form: &Form, compiler: &mut Compiler) -> Result<Step, Fault> {
        let (act, terms) = match form.call()? {
            ("play", _) => (Act::Play, &form.exactly::<1>()?[..]),
            ("fit", _) => {
                let (name, terms) = form.exactly::<1>()?[0].call()?;
                let is_it = |sequence: &Sequence| *sequence.id == *name && sequence.parameters == terms.len();
                let Some(index) = self.knowledge.sequences.iter().position(is_it) else {
                    return form.fault(format!("there is no sequence {name} that takes {}", terms.len()));
                };
                (Act::Fit(index), terms)
            }
            (_, terms) => (Act::Pursue(self.package_of(form)?), terms),
        };
        let mut clauses = Vec::new();
        let terms = compiler.aside(|compiler| terms.iter().map(|term| compiler.value(term, &mut clauses)).collect())?;
        Ok(Step { act, clauses, terms })
    }

    fn pattern(&self, file: &str, title: &Form, fields: &Fields) -> Result<Pattern, Fault> {
        let (id, variables) = title.call()?;
        let Some((mv, subjects @ ([] | [_]))) = variables.split_at_checked(1) else {
            return title.fault("this takes a move, and perhaps some stones");
        };
        let (condition, slots) = Compiler::new(&self.definitions).condition(mv, subjects, fields.one("if")?)?;
        Ok(Pattern {
            id: id.into(),
            has_subject: !subjects.is_empty(),
            slots,
            condition,
            examples: fields.examples(file, "*")?,
        })
    }
}
