//! The library's one error.

/// Why a record or a network cannot be used. Its text names the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<dyn std::error::Error + Send + Sync>);

impl Error {
    pub(crate) fn new(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
        Error(cause.into())
    }
}
