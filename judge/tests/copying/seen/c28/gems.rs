// 第一次用rust写，所有权太难了
use std::collections::BinaryHeap;
use std::collections::HashMap;
use std::io;

type Grid = [[i32; 3]; 3];

fn find_num(grid: &Grid, num: i32) -> (i32, i32) {
    for i in 0..3 {
        for j in 0..3 {
            if grid[i][j] == num {
                return (i as i32, j as i32);
            }
        }
    }
    return (-1, -1);
}

fn get_h(grid: &Grid, end: &Grid) -> i32 {
    let mut h: i32 = 0;
    for num in 1..9 {
        let p1 = find_num(grid, num);
        let p2 = find_num(end, num);
        h = h + (p1.0 - p2.0).abs() + (p1.1 - p2.1).abs();
    }
    return h;
}

fn main() {
    let end: Grid = [[1, 3, 5], [7, 0, 2], [6, 8, 4]];
    let mut buf = String::new();
    io::stdin().read_line(&mut buf).expect("读取失败");
    let chars: Vec<char> = buf.trim().chars().collect();
    let mut begin: Grid = [[0; 3]; 3];
    for i in 0..9 {
        begin[i / 3][i % 3] = chars[i] as i32 - 48;
    }

    let dx = [0, 0, 1, -1];
    let dy = [1, -1, 0, 0];
    let mut steps: HashMap<Grid, i32> = HashMap::new();
    // 大根堆，存负数
    let mut heap: BinaryHeap<(i32, Grid)> = BinaryHeap::new();
    steps.insert(begin, 0);
    heap.push((-get_h(&begin, &end), begin));

    while heap.len() > 0 {
        let now = heap.pop().unwrap().1;
        let g = *steps.get(&now).unwrap();
        // println!("{:?} {}", now, g);
        if now == end {
            println!("{}", g);
            break;
        }
        let (x, y) = find_num(&now, 0);
        for k in 0..4 {
            let nx = x + dx[k];
            let ny = y + dy[k];
            if nx >= 0 && nx <= 2 && ny >= 0 && ny <= 2 {
                let mut new_grid = now.clone();
                new_grid[x as usize][y as usize] = now[nx as usize][ny as usize];
                new_grid[nx as usize][ny as usize] = 0;
                let need_push = match steps.get(&new_grid) {
                    Some(v) => *v > g + 1,
                    None => true,
                };
                if need_push {
                    steps.insert(new_grid, g + 1);
                    heap.push((-(g + 1 + get_h(&new_grid, &end)), new_grid));
                }
            }
        }
    }
}
