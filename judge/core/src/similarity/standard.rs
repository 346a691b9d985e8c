//! How alike two texts must be to be worth a person's time.

pub struct Standard {
    /// A text is taken to have at least so many uncommon features, so that trivial ones are never a pair.
    pub(super) fewest_features: usize,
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
        fewest_features: 100,
        usual_nearness: 0.33,
        lead: 0.175,
        lead_with_support: 0.09,
    };

    /// Unrelated prose shares little but a template.
    pub const FOR_REPORTS: Self = Self {
        fewest_features: 80,
        usual_nearness: 0.15,
        lead: 0.35,
        lead_with_support: 0.35,
    };
}

/// The weight of a feature that `holders` of a crowd have. It is 1 if only a pair has it, and falls
/// to 0 once half of the crowd and three more have it.
pub fn weight(holders: usize, crowd: usize) -> f32 {
    let common = crowd as f32 / 2.0 + 3.0;
    let rarity = (common / holders.max(2) as f32).ln() / (common / 2.0).ln();
    rarity.max(0.0).powi(2)
}
