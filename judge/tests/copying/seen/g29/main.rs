use std::collections::{BTreeMap, BTreeSet};

const DONE: &str = "135702684";

fn apart(a: usize, b: usize) -> usize {
    (a / 3).max(b / 3) - (a / 3).min(b / 3) + (a % 3).max(b % 3) - (a % 3).min(b % 3)
}

fn guess(s: &str) -> usize {
    s.match_indices(|c| c != '0')
        .filter_map(|(at, gem)| DONE.find(gem).map(|home| apart(at, home)))
        .sum()
}

fn solve(start: String) -> Option<usize> {
    let mut best = BTreeMap::new();
    let mut queue = BTreeSet::from([(guess(&start), start, 0)]);
    while DONE != queue.first()?.1 {
        let (_, s, g) = queue.pop_first()?;
        let blank = s.find('0')?;
        for (at, gem) in s.char_indices().filter(|p| apart(p.0, blank) == 1) {
            let mut t = s.replace('0', &gem.to_string());
            t.replace_range(at..=at, "0");
            let known = best.entry(t.clone()).or_insert(usize::MAX);
            if g + 1 < *known {
                *known = g + 1;
                queue.insert((*known + guess(&t), t, *known));
            }
        }
    }
    queue.first().map(|e| e.2)
}

fn main() {
    let first = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", solve(first.trim().into()).unwrap());
}
