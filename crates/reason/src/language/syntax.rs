//! S-expressions that remember their line.

/// What compiles and matches a form recurses on both of these.
const DEEPEST_LIST: usize = 32;
const LONGEST_LIST: usize = 400;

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

impl Value {
    fn of(token: &str) -> Value {
        match (token.strip_prefix('"'), token.parse().ok().filter(|number: &f64| number.is_finite())) {
            (Some(text), _) => Value::Text(text.trim_end_matches('"').to_owned()),
            (_, Some(number)) => Value::Number(number),
            _ => Value::Word(token.to_owned()),
        }
    }
}

impl Form {
    pub fn parse(text: &str) -> Result<Vec<Form>, Fault> {
        // Each list that is open, with its line and what came before it.
        let (mut open, mut forms) = (Vec::<(usize, Vec<Form>)>::new(), Vec::new());
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut rest, mut line) = (text.as_str(), 1);
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '(' | ')' => Some(1),
                ';' => Some(rest.find('\n').unwrap_or(rest.len())),
                '"' => rest[1..].find('"').map(|end| end + 2),
                _ if first.is_whitespace() => Some(first.len_utf8()),
                _ => Some(rest.find(|c: char| c.is_whitespace() || "();\"".contains(c)).unwrap_or(rest.len())),
            };
            let Some((token, after)) = length.map(|length| rest.split_at(length)) else { break };
            match first {
                '(' => open.push((line, std::mem::take(&mut forms))),
                ')' => {
                    let (line, earlier) = open.pop().ok_or((line, "this bracket closes nothing".to_owned()))?;
                    let value = Value::List(std::mem::replace(&mut forms, earlier));
                    forms.push(Form { line, value });
                }
                _ if first == ';' || first.is_whitespace() => {}
                _ => forms.push(Form { line, value: Value::of(token) }),
            }
            if open.len() > DEEPEST_LIST || !open.is_empty() && forms.len() > LONGEST_LIST {
                return Err((line, format!("lists may be {DEEPEST_LIST} deep and {LONGEST_LIST} long at most")));
            }
            (rest, line) = (after, line + token.matches('\n').count());
        }
        match open.first().map(|&(line, _)| line).or((!rest.is_empty()).then_some(line)) {
            Some(line) => Err((line, "a bracket or a quote in this form is never closed".to_owned())),
            None => Ok(forms),
        }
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
