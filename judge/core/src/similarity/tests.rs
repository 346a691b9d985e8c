use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::structure::Start;
use super::*;

fn features(name: &str, source: &str) -> Vec<Feature> {
    let sources = BTreeMap::from([(name.to_owned(), source.to_owned())]);
    structure::describe(&sources, Start::FromOutside).distinct_features()
}

#[track_caller]
fn assert_alike(name: &str, one: &str, other: &str) {
    assert!(!features(name, one).is_empty());
    assert_eq!(features(name, one), features(name, other));
}

#[test]
fn names_comments_layout_and_the_order_of_functions_change_nothing() {
    assert_alike(
        "a.py",
        "import heapq\ndef h(s):\n    return s.index('0') // 3\n\ndef go(q, s):\n    heapq.heappush(q, (h(s), s))\n",
        "from heapq import heappush\ndef 走(队列: list, b):  # 入队\n  '''Push.'''\n  heappush(队列,\n    (row(b), b))\ndef row(next): return next.index(\"0\")//3\n",
    );
    assert_alike(
        "A.java",
        "class A { static int f(int x) { if (x > 2) return x % 3; return g(x - 1); } static int g(int y) { return Math.abs(y); } }",
        "public class B {\n  /* Size. */\n  int size2(int n)\n  {\n    return Math.abs(n);\n  }\n  private int col(final int c) {\n    if (c > 2) {\n      return c % 3;\n    }\n    return size2(c - 1);\n  }\n}",
    );
    assert_alike(
        "a.rs",
        "fn f(a: usize) -> usize { let b = a / 3; b.abs_diff(2) }",
        "// Rows.\npub fn rows(cell: usize) -> usize {\n    let row = cell / 3;\n    row.abs_diff(2)\n}",
    );
}

#[test]
fn temporaries_constants_and_other_ways_to_loop_or_compare_change_nothing() {
    assert_alike(
        "a.py",
        "t = 0\nfor i in range(9):\n    if 0 <= i // 3 < 2:\n        t += abs(i % 3 + 1)\n",
        "N = 3\nk = 0\nt = 0\nwhile N * N > k:\n    row = k // N\n    if not (row < 0 or row >= 2):\n        t = abs(1 + k % N) + t\n    k += 1\n",
    );
    assert_alike(
        "a.cpp",
        "int main() { for (int i = 0; i < 9; i++) if (s[i] != '0') n += i / 3; }",
        "int main() { int j = 0; while (9 > j) { char c = s[j]; if ('0' != c) { n = n + j / 3; } j += 1; } }",
    );
}

#[test]
fn parentheses_around_several_values_change_nothing() {
    assert_alike(
        "a.py",
        "a, b = z // 3, z % 3\nprint(a - b)",
        "(a, b) = (z // 3, z % 3)\nprint(a - b)",
    );
}

#[test]
fn a_function_that_nothing_names_is_left_out_unless_it_is_most_of_the_program() {
    let from_the_top = |source: &str| {
        let sources = BTreeMap::from([("a.py".to_owned(), source.to_owned())]);
        structure::describe(&sources, Start::FromTheTop).distinct_features()
    };
    let program = "def f(s):\n    return s.index('0') % 3\nprint(f(input()))\n";
    let unused = "def g(s):\n    return sorted(s)[2]\n";
    assert_eq!(
        from_the_top(&format!("{unused}{program}")),
        from_the_top(program)
    );
    assert_eq!(from_the_top(unused), features("a.py", unused));
}

#[test]
fn another_operation_or_another_constant_is_another_structure() {
    let original = features("a.py", "print(abs(a // 3 - b // 3))");
    assert_ne!(original, features("a.py", "print(abs(a % 3 - b // 3))"));
    assert_ne!(original, features("a.py", "print(abs(a // 4 - b // 3))"));
}

#[test]
fn a_slip_hides_only_its_own_function() {
    let second = "def g(s):\n    return sorted(s)[::2] + [len(s) % 3]\n";
    let broken = features("a.py", &format!("def f(s:\n    print((s[1\n{second}"));
    let whole = features("a.py", second);
    assert!(whole.iter().all(|feature| broken.contains(feature)));
}

#[test]
fn a_report_is_the_same_however_its_lines_are_broken() {
    let text = "本实验用启发式搜索求解八数码问题，并比较了两种估价函数扩展的结点数。Manhattan distance never overestimates, so the path is shortest.";
    let broken = text.replace("，", ",\n").replace("dis", "DIS-\n");
    let features = |text| prose::describe("report", text).distinct_features();
    assert!(!features(text).is_empty());
    assert_eq!(features(text), features(&broken));
}

/// Each member has 100 features of its own, and those of the `shared` ranges.
fn pairs_among(shared: &[&[std::ops::Range<usize>]]) -> Vec<(usize, usize)> {
    let mut members = Vec::new();
    for (owner, ranges) in shared.iter().enumerate() {
        let own = (0..100).map(|number| Feature::of((owner, number)));
        let others = ranges.iter().cloned().flatten().map(Feature::of);
        let mut features: Vec<Feature> = own.chain(others).collect();
        features.sort_unstable();
        members.push(Member { owner, features });
    }
    let crowd = Crowd::new(members, &[], &Standard::FOR_PROGRAMS);
    let matches = crowd.matches(|_, _| false);
    matches.iter().map(|found| (found.a, found.b)).collect()
}

#[test]
fn what_much_of_the_class_has_counts_for_nothing() {
    let common = [0..5000, 0..0];
    let rare = [0..5000, 5000..5200];
    let mut class: Vec<&[_]> = vec![&common; 300];
    assert_eq!(pairs_among(&class), []);
    class[7] = &rare;
    class[250] = &rare;
    assert_eq!(pairs_among(&class), [(7, 250)]);
}

#[test]
fn every_one_of_a_large_ring_is_in_a_pair() {
    let ring = [0..1000, 0..0];
    let mut class: Vec<&[_]> = vec![&[]; 160];
    class[100..160].fill(&ring);
    let pairs = pairs_among(&class);
    for member in 0..class.len() {
        let is_listed = pairs.iter().any(|&(a, b)| a == member || b == member);
        assert_eq!(is_listed, (100..160).contains(&member), "{member}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_described_and_its_passages_lie_within_it(
        source in "(def |for |in |if |else |while |return |range|enumerate|x|y|1|3|é|[-+*<>=(){}\\[\\],;:.#'\"\\\\ \n]){0,200}",
        name in "a\\.(py|cpp|java|rs)",
    ) {
        let description = structure::describe(&BTreeMap::from([(name, source.clone())]), Start::FromTheTop);
        for passage in passages(&description, &description, |_| 1.0) {
            prop_assert!(passage.a.first <= passage.a.last);
            prop_assert!(passage.a.last as usize <= source.lines().count());
        }
    }
}
