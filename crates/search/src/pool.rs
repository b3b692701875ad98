//! Working memory that threads borrow for one evaluation.

use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Pool<T>(Mutex<Vec<Box<T>>>);

impl<T: Default> Pool<T> {
    /// Lends what was returned last, which is most often the caller's own and still in its core's cache.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut item = self.0.lock().pop().unwrap_or_default();
        let result = work(&mut item);
        self.0.lock().push(item);
        result
    }
}
