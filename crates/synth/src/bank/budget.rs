const STEPS: usize = 500_000;

/// Repeats multiply, so a few lines could ask for any amount of time and memory. Every byte of notation read
/// and every event made costs one step.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(STEPS)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), String> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or_else(|| "the score is too long with its repeats written out".to_owned())
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
