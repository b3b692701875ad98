//! Another Go engine, spoken to in GTP.

use std::time::{Duration, Instant};

use crate::process::{FAREWELL, LONGEST_REPLY, Process};
use crate::{CommandLine, EngineError};

/// A running engine. It is ended when dropped.
pub struct GtpEngine {
    process: Process,
    patience: Duration,
}

impl GtpEngine {
    /// Starts an engine that may take `patience` over each reply.
    pub fn start(command: &CommandLine, patience: Duration) -> Result<GtpEngine, EngineError> {
        Ok(GtpEngine { process: Process::start(command)?, patience })
    }

    /// Sends one command and returns the reply's text. After any error but a refusal, the engine is of no more use.
    pub fn ask(&mut self, command: &str) -> Result<String, EngineError> {
        let (deadline, mut reply) = (Instant::now() + self.patience, String::new());
        self.process.send(command, &format!("{command}\n"))?;
        loop {
            match self.process.line(command, deadline)? {
                _ if reply.len() > LONGEST_REPLY => return Err(EngineError::Silent(command.to_owned())),
                // Some engines print a banner or a log between their replies.
                line if reply.is_empty() && !line.starts_with(['=', '?']) => {}
                line if line.is_empty() => break,
                line => reply.extend([&line, "\n"]),
            }
        }
        let text = reply[1..].trim().to_owned();
        if reply.starts_with('=') {
            Ok(text)
        } else {
            Err(EngineError::Refused { command: command.to_owned(), reason: text })
        }
    }
}

impl Drop for GtpEngine {
    fn drop(&mut self) {
        self.patience = FAREWELL;
        _ = self.ask("quit");
    }
}
