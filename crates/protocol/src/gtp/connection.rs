//! Lines in and replies out. A thread reads the input, so that a search can notice the next command.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::Reply;

/// The rest of a longer line is dropped, and its command refused.
const MAX_LINE_BYTES: u64 = 1 << 20;
const QUEUED_LINES: usize = 64;

struct Line {
    text: String,
    is_whole: bool,
}

pub(super) struct Connection {
    input: Receiver<Line>,
    /// A line that interrupted a search.
    waiting: Option<Line>,
    output: Box<dyn Write>,
    /// The number of the command being answered, if it has one.
    id: String,
    /// Whether its reply has begun already.
    is_streaming: bool,
    /// A failure to write in the middle of a reply.
    failure: Option<io::Error>,
}

fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    let is_whole = (length as u64) < MAX_LINE_BYTES || bytes.ends_with(b"\n");
    if !is_whole {
        input.skip_until(b'\n').ok()?;
    }
    let text =
        String::from_utf8_lossy(&bytes).replace('\t', " ").replace(|c: char| c.is_control() || c == '\u{feff}', "");
    Some(Line { text: text.split('#').next().unwrap_or_default().trim().to_owned(), is_whole })
}

impl Connection {
    pub fn new(input: impl Read + Send + 'static, output: impl Write + 'static) -> Connection {
        let (sender, receiver) = mpsc::sync_channel(QUEUED_LINES);
        let mut input = BufReader::new(input);
        std::thread::spawn(move || std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line)));
        let output = Box::new(output);
        Connection { input: receiver, waiting: None, output, id: String::new(), is_streaming: false, failure: None }
    }

    /// The next command, without its number; `None` at the end of the input.
    pub fn next_command(&mut self) -> Option<String> {
        loop {
            let Line { text, is_whole } = self.waiting.take().or_else(|| self.input.recv().ok())?;
            let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
            let (id, command) =
                if first.bytes().all(|byte| byte.is_ascii_digit()) { (first, rest) } else { ("", &*text) };
            id.clone_into(&mut self.id);
            if !is_whole {
                self.finish(Err(format!("the line is longer than {MAX_LINE_BYTES} bytes").into())).ok()?;
            } else if !text.is_empty() {
                return Some(command.trim_start().to_owned());
            }
        }
    }

    /// Whether a line has come, even an empty one, or the controller has gone.
    pub fn is_interrupted(&mut self) -> bool {
        if self.waiting.is_none() && self.failure.is_none() {
            match self.input.try_recv() {
                Err(TryRecvError::Empty) => return false,
                received => self.waiting = received.ok(),
            }
        }
        true
    }

    pub fn wait_for_interruption(&mut self) {
        if !self.is_interrupted() {
            self.waiting = self.input.recv().ok();
        }
    }

    /// Begins a successful reply whose lines come over time.
    pub fn begin_stream(&mut self) {
        self.is_streaming = true;
        self.stream(&format!("={}", self.id));
    }

    pub fn stream(&mut self, line: &str) {
        if !line.is_empty() {
            self.send(&format!("{line}\n"));
        }
    }

    /// Sends a reply, or the last line of one that has begun.
    pub fn finish(&mut self, reply: Reply) -> io::Result<()> {
        let (mark, text) = reply.map_or_else(|error| ('?', error.to_string()), |text| ('=', text));
        if std::mem::take(&mut self.is_streaming) {
            self.stream(&text);
            self.send("\n");
        } else {
            self.send(&format!("{mark}{} {}\n\n", self.id, text.trim_end()));
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    fn send(&mut self, text: &str) {
        if let Err(error) = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush()) {
            self.failure = Some(error);
        }
    }
}
