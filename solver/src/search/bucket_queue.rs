//! The priority queue behind the open lists.

/// Higher priorities share this bucket, so that a wild heuristic cannot ask for billions of them.
/// No shortest path is nearly so long.
const LAST_BUCKET: usize = 1 << 10;
/// A bucket has this many stacks. Higher tie-breaks share the last.
const TIES: usize = u32::BITS as usize;

/// A priority queue for small whole numbers. It needs no comparisons: there is a bucket for each
/// priority, and in that a stack for each value of the tie-break.
#[derive(Debug)]
pub struct BucketQueue<T> {
    buckets: Vec<Bucket<T>>,
    /// No bucket before this one has anything in it.
    lowest: usize,
    len: usize,
}

#[derive(Debug)]
struct Bucket<T> {
    /// A bit for each stack that is not empty.
    in_use: u32,
    stacks: [Vec<T>; TIES],
}

impl<T> BucketQueue<T> {
    pub fn new() -> Self {
        Self {
            buckets: Vec::new(),
            lowest: 0,
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Empties the queue, but keeps its memory.
    pub fn clear(&mut self) {
        for bucket in self.buckets.iter_mut().filter(|bucket| bucket.in_use != 0) {
            bucket.stacks.iter_mut().for_each(Vec::clear);
            bucket.in_use = 0;
        }
        self.len = 0;
    }

    #[inline]
    pub fn push(&mut self, priority: u32, tie_break: u32, item: T) {
        let priority = priority as usize;
        let tie = (tie_break as usize).min(TIES - 1);
        let bucket = match self.buckets.get_mut(priority) {
            Some(bucket) => bucket,
            None => self.new_bucket(priority),
        };
        bucket.stacks[tie].push(item);
        bucket.in_use |= 1 << tie;
        if priority < self.lowest {
            self.lowest = priority;
        }
        self.len += 1;
    }

    /// Takes an item of the lowest priority. Among those it takes the lowest tie-break, and then
    /// the newest.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        while self.buckets.get(self.lowest)?.in_use == 0 {
            self.lowest += 1;
        }
        let bucket = &mut self.buckets[self.lowest];
        let tie = bucket.in_use.trailing_zeros();
        // The remainder changes nothing, but spares a bounds check.
        let stack = &mut bucket.stacks[tie as usize % TIES];
        // The stack's bit is cleared with its last item. An `if` here would be hard to predict.
        let becomes_empty = stack.len() == 1;
        bucket.in_use ^= u32::from(becomes_empty) << tie;
        self.len -= 1;
        stack.pop()
    }

    #[cold]
    fn new_bucket(&mut self, priority: usize) -> &mut Bucket<T> {
        let priority = priority.min(LAST_BUCKET);
        self.buckets.resize_with(priority + 1, || Bucket {
            in_use: 0,
            stacks: Default::default(),
        });
        self.lowest = self.lowest.min(priority);
        &mut self.buckets[priority]
    }
}
