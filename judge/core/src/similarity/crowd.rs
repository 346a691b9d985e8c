//! Finds the pairs that stand out among many texts of one kind.
//!
//! Every short A* is somewhat like every other, so no share is high in itself. A pair counts if
//! its texts are nearly the same, or if they are much nearer to each other than to the rest.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Feature, Standard, weight};

/// Of the members that have a feature, each hears of this many on either side of itself. That
/// keeps the work in proportion to the crowd, and a rare feature has fewer holders anyway.
const REACH: usize = 16;
/// Each member is measured against this many others, which share the most that is rare with it.
const NEIGHBOURS: usize = 24;
/// What is usual for a member is the nearness of its nearest unrelated neighbour after these. They are passed
/// over, since several students may have copied from one.
const NEIGHBOURS_PASSED_OVER: usize = 3;
/// In a crowd of this size, that neighbour is trusted by half.
const SMALL_CROWD: f32 = 8.0;
/// Two texts are nearly the same if each has this part of the other's uncommon features.
const NEARLY_THE_SAME: f32 = 0.85;
/// Nearness is the weight that two texts share, over that of the lighter one with this added. A
/// short and plain text lies within many others by chance, and this keeps it from them.
const BALLAST: f32 = 60.0;
/// In a larger ring than this, each member is matched with only so many of the others.
pub const MOST_MATCHES: usize = 5;

pub struct Member {
    /// Whose text it is. The members of one owner must come together.
    pub owner: usize,
    /// They are distinct and in order.
    pub features: Vec<Feature>,
}

pub struct Crowd<'s> {
    standard: &'s Standard,
    /// A feature that is not here has only one owner.
    weights: FxHashMap<Feature, f32>,
    /// Each weighty feature of several owners, with each member that has it. It is in order.
    holders: Vec<(Feature, u32)>,
    members: Vec<Weighed>,
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    /// The index of a member. It is less than `b`.
    pub a: usize,
    pub b: usize,
    /// The share of the lighter text's weight that the other has, from 0 to 1.
    pub share: f32,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Enough,
    /// It is not worth a person's time on the texts alone.
    NeedsSupport,
}

struct Weighed {
    owner: usize,
    weight: f32,
    /// How many of its features weigh anything.
    uncommon: usize,
    /// Those of its features that others have too and that weigh anything, in order.
    shared: Vec<(Feature, f32)>,
}

#[derive(Clone, Copy)]
struct Neighbour {
    member: usize,
    share: f32,
    nearness: f32,
    is_nearly_the_same: bool,
}

impl<'s> Crowd<'s> {
    /// Everyone was `given` some features, and those weigh nothing.
    pub fn new(members: Vec<Member>, given: &[Feature], standard: &'s Standard) -> Self {
        let mut holders = Vec::new();
        for (index, member) in members.iter().enumerate() {
            holders.extend(member.features.iter().map(|&each| (each, index as u32)));
        }
        holders.par_sort_unstable();

        let owners = members.chunk_by(|a, b| a.owner == b.owner).count();
        let owner_of = |holder: &(Feature, u32)| members[holder.1 as usize].owner;
        let mut weights = FxHashMap::default();
        for same in holders.chunk_by(|a, b| a.0 == b.0) {
            let count = same.chunk_by(|a, b| owner_of(a) == owner_of(b)).count();
            if count > 1 {
                weights.insert(same[0].0, weight(count, owners));
            }
        }
        weights.extend(given.iter().map(|&feature| (feature, 0.0)));
        holders.retain(|(feature, _)| weights.get(feature).is_some_and(|&weight| weight > 0.0));

        let members = members.into_par_iter();
        let members = members.map(|member| weigh(member, &weights));
        Self {
            standard,
            members: members.collect(),
            holders,
            weights,
        }
    }

    pub fn weight_of(&self, feature: Feature) -> f32 {
        self.weights.get(&feature).copied().unwrap_or(1.0)
    }

    /// `may_share` says whether two owners are allowed to have the same work.
    pub fn matches(&self, may_share: impl Fn(usize, usize) -> bool + Sync) -> Vec<Match> {
        let all = (0..self.members.len()).into_par_iter();
        let neighbours: Vec<Vec<Neighbour>> =
            all.map(|one| self.neighbours(one, &may_share)).collect();

        let mut matches = BTreeMap::new();
        for (one, its_neighbours) in neighbours.iter().enumerate() {
            let mut nearly_the_same = 0;
            for (rank, other) in its_neighbours.iter().enumerate() {
                let strength = if other.is_nearly_the_same && nearly_the_same < MOST_MATCHES {
                    nearly_the_same += 1;
                    Some(Strength::Enough)
                } else if rank == 0 {
                    self.strength_of_the_nearest(one, other, &neighbours)
                } else {
                    None
                };
                if let Some(strength) = strength {
                    let a = one.min(other.member);
                    let b = one.max(other.member);
                    let share = other.share;
                    matches.insert(
                        (a, b),
                        Match {
                            a,
                            b,
                            share,
                            strength,
                        },
                    );
                }
            }
        }
        matches.into_values().collect()
    }

    /// Gives them nearest first.
    fn neighbours(&self, one: usize, may_share: &impl Fn(usize, usize) -> bool) -> Vec<Neighbour> {
        let owner = self.members[one].owner;
        let mut votes: Vec<(usize, f32)> = self.votes(one).into_iter().collect();
        votes.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let mut neighbours = Vec::new();
        for (other, _) in votes {
            let other_owner = self.members[other].owner;
            if other_owner != owner && !may_share(owner, other_owner) {
                neighbours.push(self.measure(one, other));
            }
            if neighbours.len() == NEIGHBOURS {
                break;
            }
        }
        neighbours.sort_by(|a, b| b.nearness.total_cmp(&a.nearness));
        neighbours
    }

    /// Each feature of a member has one vote, which its holders divide.
    fn votes(&self, one: usize) -> FxHashMap<usize, f32> {
        let mut votes = FxHashMap::default();
        let mut rest = &self.holders[..];
        for &(feature, _) in &self.members[one].shared {
            rest = &rest[rest.partition_point(|holder| holder.0 < feature)..];
            let all = &rest[..rest.partition_point(|holder| holder.0 == feature)];
            let own_place = all.partition_point(|holder| (holder.1 as usize) < one);
            let start = own_place.saturating_sub(REACH);
            let end = all.len().min(own_place + REACH + 1);
            for &(_, other) in &all[start..end] {
                *votes.entry(other as usize).or_default() += 1.0 / all.len() as f32;
            }
        }
        votes
    }

    /// Both the share and the nearness go by the lighter text, so whatever is added to a copy hides
    /// nothing.
    fn measure(&self, one: usize, member: usize) -> Neighbour {
        let one = &self.members[one];
        let other = &self.members[member];
        let mut count = 0;
        let mut shared = 0.0;
        let mut others = other.shared.iter().peekable();
        for (feature, weight) in &one.shared {
            while others.next_if(|next| next.0 < *feature).is_some() {}
            if others.peek().is_some_and(|next| next.0 == *feature) {
                count += 1;
                shared += weight;
            }
        }
        // This goes by counts, since a large ring makes its own features weigh little.
        let larger = one.uncommon.max(other.uncommon);
        let sameness = count as f32 / larger.max(self.standard.fewest_features) as f32;
        let lighter = one.weight.min(other.weight);
        Neighbour {
            member,
            share: sameness.max(shared / lighter),
            nearness: shared / (lighter + BALLAST),
            is_nearly_the_same: sameness >= NEARLY_THE_SAME,
        }
    }

    fn strength_of_the_nearest(
        &self,
        one: usize,
        nearest: &Neighbour,
        neighbours: &[Vec<Neighbour>],
    ) -> Option<Strength> {
        let sides = [&neighbours[one], &neighbours[nearest.member]];
        let mut related = vec![one, nearest.member];
        for neighbour in sides.into_iter().flatten() {
            if neighbour.is_nearly_the_same {
                related.push(neighbour.member);
            }
        }
        let [usual_a, usual_b] = sides.map(|side| self.usual_nearness(side, &related));
        let lead = nearest.nearness - usual_a.max(usual_b);
        if lead >= self.standard.lead {
            return Some(Strength::Enough);
        }
        if lead >= self.standard.lead_with_support {
            return Some(Strength::NeedsSupport);
        }
        None
    }

    fn usual_nearness(&self, neighbours: &[Neighbour], related: &[usize]) -> f32 {
        let mut unrelated = neighbours
            .iter()
            .filter(|neighbour| !related.contains(&neighbour.member));
        let Some(neighbour) = unrelated.nth(NEIGHBOURS_PASSED_OVER) else {
            return self.standard.usual_nearness;
        };
        // In a small crowd that neighbour is among the farthest, so it is too far.
        let doubt = SMALL_CROWD / (SMALL_CROWD + self.members.len() as f32);
        let shortfall = self.standard.usual_nearness - neighbour.nearness;
        neighbour.nearness + doubt * shortfall.max(0.0)
    }
}

fn weigh(member: Member, weights: &FxHashMap<Feature, f32>) -> Weighed {
    let mut own = 0;
    let mut shared = Vec::new();
    for feature in member.features {
        let Some(&weight) = weights.get(&feature) else {
            own += 1;
            continue;
        };
        if weight > 0.0 {
            shared.push((feature, weight));
        }
    }
    shared.shrink_to_fit();
    let weight_of_the_shared: f32 = shared.iter().map(|(_, weight)| weight).sum();
    Weighed {
        owner: member.owner,
        weight: own as f32 + weight_of_the_shared,
        uncommon: own + shared.len(),
        shared,
    }
}
