//! Where a student's work came from.

use serde::{Deserialize, Serialize};

/// A course system, or `Plain` for work that people have named by hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Autolab,
    Blackboard,
    Brightspace,
    Canvas,
    GitHub,
    Gradescope,
    Ilias,
    Moodle,
    Sakai,
    #[default]
    Plain,
}
