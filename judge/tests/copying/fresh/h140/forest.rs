use std::io;
use std::collections::BTreeSet;
use std::collections::BTreeMap;

fn main()
{
  let mut line = String::new();
  io::stdin()
    .read_line(&mut line)
    .expect("cannot read");
  let origin = line.trim().to_string();
  let mut fringe: BTreeSet<(i32, String)> = BTreeSet::new();
  let mut depth: BTreeMap<String, i32> = BTreeMap::new();
  fringe.insert((manhattan(&origin), origin.clone()));
  depth.insert(origin.clone(), 0);
  while fringe.len() > 0
  {
    // the smallest entry
    let top = fringe.iter().next().unwrap().clone();
    fringe.remove(&top);
    let board = top.1;
    let used = *depth.get(&board).unwrap();
    if board == "135702684" { println!("{}", used); break; }

    let gap = board.find('0').unwrap();
    let mut kids: Vec<String> = Vec::new();
    if gap >= 3 { kids.push(swapped(&board, gap, gap-3)); }
    if gap < 6 { kids.push(swapped(&board, gap, gap+3)); }
    if gap%3 >= 1 { kids.push(swapped(&board, gap, gap-1)); }
    if gap%3 <= 1 { kids.push(swapped(&board, gap, gap+1)); }

    for kid in kids
    {
      if !depth.contains_key(&kid)
      {
        depth.insert(kid.clone(), used+1);
        fringe.insert((used+1+manhattan(&kid), kid));
      }
    }
  }
}

fn swapped(board: &String, p: usize, q: usize) -> String
{
  let mut cells: Vec<char> = board.chars().collect();
  let keep = cells[p]; cells[p] = cells[q]; cells[q] = keep;
  return cells.into_iter().collect();
}

fn manhattan(board: &String) -> i32
{
  let solved: Vec<char> = "135702684".chars().collect();
  let cells: Vec<char> = board.chars().collect();
  let mut sum: i32 = 0;
  for p in 0..9 { for q in 0..9 {
    if cells[p] == solved[q] && cells[p] != '0'
    {
      let x = p as i32; let y = q as i32;
      sum = sum + (x/3 - y/3).abs();
      sum = sum + (x%3 - y%3).abs();
    }
  } }
  return sum;
}
