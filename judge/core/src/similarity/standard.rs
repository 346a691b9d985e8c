//! How alike two texts must be to be worth a person's time.

/// A share is the part of one text's weight that another has too, from 0 to 1.
pub struct Standard {
    /// A feature weighs nothing once this part of the crowd has it, and `common_beyond` more.
    pub(super) common_part: f32,
    pub(super) common_beyond: f32,
    /// A text is taken to weigh at least this, so that a few shared features are no large share.
    pub(super) least_weight: f32,
    /// Two texts that each have this share of the other are nearly the same.
    pub(super) nearly_the_same: f32,
    /// What unrelated texts are taken to share, where the crowd is too small to show it.
    pub(super) usual_share: f32,
    /// Any other pair must exceed the share of its unrelated neighbours by this much.
    pub(super) lead: f32,
    /// This lead is enough if something besides the text supports the pair.
    pub(super) lead_with_support: f32,
}

impl Standard {
    /// These were chosen on `judge/tests/copying/tuning`.
    pub const FOR_PROGRAMS: Self = Self {
        common_part: 0.5,
        common_beyond: 3.0,
        least_weight: 60.0,
        nearly_the_same: 0.8,
        usual_share: 0.33,
        lead: 0.25,
        lead_with_support: 0.17,
    };

    /// Unrelated prose shares little but a template, which a single section may have to itself.
    pub const FOR_REPORTS: Self = Self {
        common_part: 0.1,
        common_beyond: 5.0,
        least_weight: 80.0,
        nearly_the_same: 0.8,
        usual_share: 0.2,
        lead: 0.4,
        lead_with_support: 0.4,
    };

    /// The weight of a feature that `holders` of a crowd have. It is 1 if only a pair has it, and
    /// falls to 0 for what is common.
    pub fn weight(&self, holders: usize, crowd: usize) -> f32 {
        let common = self.common_part * crowd as f32 + self.common_beyond;
        let rarity = (common / holders.max(2) as f32).ln();
        (rarity / (common / 2.0).ln()).max(0.0)
    }
}
