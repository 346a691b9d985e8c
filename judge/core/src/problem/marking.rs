//! The `[marking]` table: what results are worth. Changing it reruns nothing.

use serde::Deserialize;

use super::ManifestFlaw;
use super::limits::in_range;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marking {
    /// The percentage of an adapted score that counts.
    #[serde(default)]
    pub adapted: f64,
}

impl Marking {
    pub(super) fn checked(&self) -> Result<Self, ManifestFlaw> {
        Ok(Self { adapted: in_range("marking.adapted".into(), self.adapted, 0.0, 100.0)? })
    }
}
