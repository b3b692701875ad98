//! S-expressions that remember their line.

use lexpr::Parser;
use lexpr::datum::Ref;

/// What is wrong, and on which line.
pub(crate) type Fault = (usize, String);

#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub line: usize,
    value: Value,
}

#[derive(Clone, Debug)]
enum Value {
    Word(String),
    Number(f64),
    Text(String),
    List(Vec<Form>),
}

impl Form {
    pub fn parse(text: &str) -> Result<Vec<Form>, Fault> {
        let mut forms = Vec::new();
        for datum in Parser::from_str(text).datum_iter() {
            let fault = |error: lexpr::parse::Error| match error.is_eof() {
                true => (next_line(text, &forms), "a bracket or a quote in this form is never closed".to_owned()),
                false => (error.location().map_or(1, |at| at.line()), error.to_string()),
            };
            forms.push(Form::of(datum.map_err(fault)?.as_ref())?);
        }
        Ok(forms)
    }

    fn of(datum: Ref) -> Result<Form, Fault> {
        let line = datum.span().start().line();
        let value = match datum.value() {
            lexpr::Value::Symbol(word) => Value::Word(word.to_string()),
            lexpr::Value::String(text) => Value::Text(text.to_string()),
            lexpr::Value::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
            list if list.is_list() => {
                Value::List(datum.list_iter().into_iter().flatten().map(Form::of).collect::<Result<_, _>>()?)
            }
            other => return Err((line, format!("{other} is no word, number, text or list"))),
        };
        Ok(Form { line, value })
    }

    pub fn fault<T>(&self, message: impl Into<String>) -> Result<T, Fault> {
        Err((self.line, message.into()))
    }

    pub fn word(&self) -> Result<&str, Fault> {
        if let Value::Word(word) = &self.value { Ok(word) } else { self.fault("a word is expected") }
    }

    pub fn variable(&self) -> Result<&str, Fault> {
        self.word().ok().filter(|word| word.starts_with('?')).map_or_else(|| self.fault("a ?variable is expected"), Ok)
    }

    pub fn number(&self) -> Result<f64, Fault> {
        if let Value::Number(number) = self.value { Ok(number) } else { self.fault("a number is expected") }
    }

    pub fn text(&self) -> Result<&str, Fault> {
        if let Value::Text(text) = &self.value { Ok(text) } else { self.fault("text in quotes is expected") }
    }

    /// A list's first word, and the rest of it.
    pub fn call(&self) -> Result<(&str, &[Form]), Fault> {
        match &self.value {
            Value::List(items) if !items.is_empty() => Ok((items[0].word()?, &items[1..])),
            _ => self.fault("a list that starts with a word is expected"),
        }
    }

    /// The rest of a list that must have so many items after its first word.
    pub fn exactly<const N: usize>(&self) -> Result<&[Form; N], Fault> {
        let (head, rest) = self.call()?;
        rest.try_into().or_else(|_| self.fault(format!("{head} takes {N}, not {}", rest.len())))
    }
}

/// Where the form after these begins.
fn next_line(text: &str, forms: &[Form]) -> usize {
    let mut lines = (1..).zip(text.lines()).skip(forms.last().map_or(0, |form| form.line));
    lines.find(|(_, line)| line.starts_with('(')).map_or(text.lines().count(), |(number, _)| number)
}
