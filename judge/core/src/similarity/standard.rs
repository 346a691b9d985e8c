//! How alike two texts must be to be worth a person's time.

pub struct Standard {
    /// A feature is common once this part of the crowd has it, and `common_beyond` more.
    pub(super) common_part: f32,
    pub(super) common_beyond: f32,
    /// Two texts are nearly the same if each has this part of the other's uncommon features.
    pub(super) nearly_the_same: f32,
    /// A text is taken to have at least so many of those, so that trivial ones are never a pair.
    pub(super) fewest_features: usize,
    /// Nearness is the weight that two texts share, over that of the lighter one with this added.
    /// A short and plain text lies within many others by chance, and this keeps it from them.
    pub(super) ballast: f32,
    /// How near unrelated texts are taken to be, where the crowd is too small to show it.
    pub(super) usual_nearness: f32,
    /// Two texts that are not nearly the same must be so much nearer than is usual for each.
    pub(super) lead: f32,
    /// This lead is enough if something besides the text supports the pair.
    pub(super) lead_with_support: f32,
}

impl Standard {
    /// These were chosen on `judge/tests/copying/seen` and `tuning`.
    pub const FOR_PROGRAMS: Self = Self {
        common_part: 0.5,
        common_beyond: 3.0,
        nearly_the_same: 0.85,
        fewest_features: 100,
        ballast: 60.0,
        usual_nearness: 0.33,
        lead: 0.175,
        lead_with_support: 0.09,
    };

    /// Unrelated prose shares little but a template, which a single section may have to itself.
    pub const FOR_REPORTS: Self = Self {
        common_part: 0.1,
        common_beyond: 5.0,
        nearly_the_same: 0.85,
        fewest_features: 80,
        ballast: 60.0,
        usual_nearness: 0.15,
        lead: 0.35,
        lead_with_support: 0.35,
    };

    /// The weight of a feature that `holders` of a crowd have. It is 1 if only a pair has it, and
    /// falls to 0 for what is common.
    pub fn weight(&self, holders: usize, crowd: usize) -> f32 {
        let common = self.common_part * crowd as f32 + self.common_beyond;
        let rarity = (common / holders.max(2) as f32).ln() / (common / 2.0).ln();
        rarity.max(0.0).powi(2)
    }
}
