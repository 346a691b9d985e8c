// 第一次用 Rust 写作业
use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::io;

fn get_h(s: &String) -> i32 {
    let target: Vec<char> = "135702684".chars().collect();
    let v: Vec<char> = s.chars().collect();
    let mut h: i32 = 0;
    for i in 0..9 {
        for j in 0..9 {
            if v[i] == target[j] && v[i] != '0' {
                let a = i as i32;
                let b = j as i32;
                h = h + (a / 3 - b / 3).abs();
                h = h + (a % 3 - b % 3).abs();
            }
        }
    }
    return h;
}

fn exchange(s: &String, i: usize, j: usize) -> String {
    let mut v: Vec<char> = s.chars().collect();
    let t = v[i];
    v[i] = v[j];
    v[j] = t;
    return v.into_iter().collect();
}

fn main() {
    let mut input = String::new();
    io::stdin().read_line(&mut input).expect("读取失败");
    let s = input.trim().to_string();

    let mut open: BTreeSet<(i32, String)> = BTreeSet::new();
    let mut steps: BTreeMap<String, i32> = BTreeMap::new();
    open.insert((get_h(&s), s.clone()));
    steps.insert(s.clone(), 0);

    while open.len() > 0 {
        let first = open.iter().next().unwrap().clone();
        open.remove(&first);
        let now = first.1;
        let g = *steps.get(&now).unwrap();
        if now == "135702684" {
            println!("{}", g);
            break;
        }
        let k = now.find('0').unwrap();
        let mut list: Vec<String> = Vec::new();
        if k >= 3 {
            list.push(exchange(&now, k, k - 3));
        }
        if k < 6 {
            list.push(exchange(&now, k, k + 3));
        }
        if k % 3 >= 1 {
            list.push(exchange(&now, k, k - 1));
        }
        if k % 3 <= 1 {
            list.push(exchange(&now, k, k + 1));
        }
        for x in list {
            if !steps.contains_key(&x) {
                steps.insert(x.clone(), g + 1);
                open.insert((g + 1 + get_h(&x), x));
            }
        }
    }
}
