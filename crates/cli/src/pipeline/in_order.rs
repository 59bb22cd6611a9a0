use std::collections::VecDeque;

/// Takes numbered items in any order, and gives them back in order, from 0.
pub(crate) struct InOrder<T> {
    next: usize,
    /// A place for each number from `next` on.
    waiting: VecDeque<Option<T>>,
}

impl<T> InOrder<T> {
    pub(crate) const fn new() -> Self {
        Self { next: 0, waiting: VecDeque::new() }
    }

    /// The number of the item that is due.
    pub(crate) const fn due(&self) -> usize {
        self.next
    }

    pub(crate) fn insert(&mut self, number: usize, item: T) {
        let place = number - self.next;
        if self.waiting.len() <= place {
            self.waiting.resize_with(place + 1, || None);
        }
        self.waiting[place] = Some(item);
    }

    /// The item that is due, if it has come.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let item = self.waiting.front_mut()?.take()?;
        self.waiting.pop_front();
        self.next += 1;
        Some(item)
    }
}
