//! Lines of input. A thread reads them, so that a search can notice the next command.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};

/// The rest of a longer line is dropped, and its command refused.
pub const MAX_LINE_BYTES: u64 = 1 << 20;
const QUEUED_LINES: usize = 64;

pub struct Line {
    pub text: String,
    pub is_whole: bool,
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
    Some(Line { text, is_whole })
}

/// The lines as they come. `watch` sees each one as soon as it is queued.
pub fn read_ahead(input: impl Read + Send + 'static, watch: impl Fn(&str) + Send + 'static) -> Receiver<Line> {
    let ((sender, receiver), mut input) = (mpsc::sync_channel(QUEUED_LINES), BufReader::new(input));
    std::thread::spawn(move || {
        std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| {
            let text = line.text.clone();
            sender.send(line).map(|()| watch(&text))
        })
    });
    receiver
}
