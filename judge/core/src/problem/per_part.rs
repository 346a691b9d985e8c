//! One value for each part of a problem, such as its program.

use super::{Part, Problem};
use crate::Obstacle;

/// What a submission has for one part, or why it has nothing.
pub struct ForPart<'a, T> {
    pub part: &'a Part,
    pub found: Result<T, Obstacle>,
}

impl Problem {
    /// Asks `find` about each part, and holds the answers to [`require_some_program`].
    pub fn for_each_part<'a, T>(
        &'a self,
        mut find: impl FnMut(&'a Part) -> Result<T, Obstacle>,
    ) -> Result<Vec<ForPart<'a, T>>, Obstacle> {
        let all = self.parts().iter().map(|part| ForPart {
            part,
            found: find(part),
        });
        require_some_program(all.collect())
    }
}

/// A part that has no program costs only its own points, so long as another has one. Any other
/// obstacle is for a person to look at.
pub fn require_some_program<T>(all: Vec<ForPart<T>>) -> Result<Vec<ForPart<T>>, Obstacle> {
    let obstacles: Vec<&Obstacle> = all
        .iter()
        .filter_map(|each| each.found.as_ref().err())
        .collect();
    for &obstacle in &obstacles {
        let is_absence = matches!(
            obstacle,
            Obstacle::NoEntryOfTheProblem { .. } | Obstacle::NothingToCall(_)
        );
        if !is_absence {
            return Err(obstacle.clone());
        }
    }
    if obstacles.len() == all.len() {
        return Err(obstacles[0].clone());
    }
    Ok(all)
}
