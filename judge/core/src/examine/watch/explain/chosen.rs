//! The search that counts as the program's, with what is wrong with it.

use std::cmp::Reverse;

use super::drawing::{self, Habits};
use super::naming::Namer;
use super::order::{Ranking, Rigour};
use super::searches::{Named, Searches};
use super::{Context, asked, count, faults};
use crate::AnswerKind;
use crate::examine::watch::record::Recording;
use crate::examine::watch::trace::{Direction, Trace};
use crate::examine::watch::{
    Algorithm, Breach, Departure, Overestimate, Rank, Ranked, Search, SearchFault,
    are_several_and_whole,
};
use crate::submission::SourcePlace;

pub struct Chosen<'s, 'r> {
    pub search: &'s Named<'r>,
    pub overestimate: Option<Overestimate>,
    pub breach: Option<Breach>,
    faults: Vec<SearchFault>,
}

impl<'s, 'r> Chosen<'s, 'r> {
    /// Many programs run a second search for comparison. The one that comes nearest to what was
    /// asked is theirs, and then the one that is best informed.
    pub fn among(
        searches: &'s Searches<'r>,
        namer: &Namer,
        recordings: &[Recording],
        context: &Context,
    ) -> Option<Self> {
        let method = context.method_or_a_star();
        let mut all = Vec::new();
        for search in &searches.named {
            let overestimate = faults::overestimate(search, context.distance);
            all.push(Self {
                search,
                overestimate,
                breach: asked::breach(search, method, overestimate.is_some()),
                faults: faults::find(search, namer, recordings, method),
            });
        }
        let may_be_as_asked = all.iter().any(|each| each.breach.is_none());
        let mut chosen = all.into_iter().min_by_key(Self::distance_from_the_method)?;

        // A search that was not understood, or not seen, might be the one that was asked for.
        if chosen.breach.is_some() && !searches.unnamed.is_empty() {
            return None;
        }
        let is_all_seen = are_several_and_whole(recordings) && chosen.search.is_well_seen();
        if context.method.is_none() || may_be_as_asked || !is_all_seen {
            chosen.breach = None;
        }
        Some(chosen)
    }

    fn distance_from_the_method(&self) -> impl Ord + use<> {
        let breach = match self.breach {
            None => 0,
            Some(Breach::OfTheHeuristic(_)) => 1,
            Some(Breach::OfTheAlgorithm(_)) => 2,
        };
        let is_well_seen = self.search.is_well_seen();
        (
            Reverse(is_well_seen),
            breach,
            self.overestimate.is_some(),
            Reverse(self.search.is_borne_out),
            self.search.trace.distinct(),
        )
    }

    pub fn habits(&self) -> Habits {
        Habits {
            expands_it_again: count::takes_boards_again(self.search),
            keeps_the_first_route: self.is_stale(),
        }
    }

    fn is_stale(&self) -> bool {
        self.faults.contains(&SearchFault::StaleOpenNode)
    }

    /// A step is called wrong only where something is known to be wrong with the order.
    fn has_wrong_steps(&self, context: &Context) -> bool {
        let is_misranked = matches!(
            self.search.ranking(),
            Some(Ranking::HighestSum | Ranking::ParentsSum)
        );
        if self.breach.is_some() || self.is_stale() || is_misranked {
            return true;
        }
        let is_greedy = self.search.algorithm() == Some(Algorithm::Greedy);
        let may_miss_the_shortest =
            self.overestimate.is_some() || (is_greedy && context.method.is_none());
        may_miss_the_shortest && context.rules.answer != AnswerKind::Path
    }

    /// The first wrong step of `trace`, which is this search as it is in `recordings`.
    pub fn departure(
        &self,
        trace: &Trace,
        recordings: &[Recording],
        place: Option<SourcePlace>,
        context: &Context,
    ) -> Option<Departure> {
        if !self.has_wrong_steps(context) || trace.source.direction == Direction::Backwards {
            return None;
        }
        let order = asked::yardstick(self.search, context.method_or_a_star())?;
        let mut slip = order.first_slip(trace, self.search.rigour());
        if slip.is_none() && self.is_stale() {
            slip = order.first_slip(trace, Rigour::BestRoute);
        }
        let (run, slip) = slip?;

        let tree = &trace.trees[run];
        let ranked = |node: usize, f| Ranked {
            board: tree.nodes[node].board,
            f,
        };
        let rank = match order.ranking {
            Ranking::Greedy => Rank::H,
            _ if order.guide.name().is_none() => Rank::G,
            _ => Rank::Sum,
        };
        let steps = drawing::shown_steps(tree, self.habits());
        Some(Departure {
            board: recordings[run].task.start,
            step: steps.partition_point(|&step| step <= slip.step),
            took: ranked(tree.steps[slip.step].node, slip.taken_f),
            instead_of: ranked(slip.waiting, slip.waiting_f),
            rank,
            heuristic: order.guide.name(),
            place,
        })
    }

    pub fn into_search(self) -> Search {
        Search {
            faults: self.faults,
            ..self.search.search()
        }
    }
}
