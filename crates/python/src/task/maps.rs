//! The drawings of a task, varied by the seed.

use super::seeds::successor;

/// What a room's floor ends at.
const BOUNDS: &str = " -|+&=/'#~";

/// The drawing of a seed: one of several, in which each of the `scattered` symbols has moved to
/// some bare floor of its own room.
pub fn draw(maps: &[String], scattered: &str, seed: u64) -> String {
    let mut lots = seed;
    let mut below = |count: usize| {
        lots = successor(lots);
        (lots % count as u64) as usize
    };
    let map = &maps[below(maps.len())];
    let mut rows: Vec<Vec<char>> = map.lines().map(|line| line.chars().collect()).collect();
    let mut movers = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, &symbol) in row.iter().enumerate() {
            if scattered.contains(symbol) {
                movers.push((x, y));
            }
        }
    }
    for (x, y) in movers {
        let places = places_for(&rows, (x, y));
        let (to_x, to_y) = places[below(places.len())];
        let symbol = std::mem::replace(&mut rows[y][x], '.');
        rows[to_y][to_x] = symbol;
    }
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

/// Whether it can be scattered.
pub fn is_movable(symbol: char) -> bool {
    !BOUNDS.contains(symbol) && symbol != '.'
}

/// The cell itself, and the bare floor of its room. What is in a doorway or a corridor stays there.
fn places_for(rows: &[Vec<char>], from: (usize, usize)) -> Vec<(usize, usize)> {
    let at = |(x, y): (usize, usize)| rows.get(y).and_then(|row| row.get(x)).map_or(' ', |&it| it);
    let beside = |(x, y): (usize, usize)| {
        [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
    };
    if beside(from).into_iter().any(|cell| " #~".contains(at(cell))) {
        return vec![from];
    }
    let mut room = vec![from];
    let mut next = 0;
    while let Some(&cell) = room.get(next) {
        next += 1;
        for neighbor in beside(cell) {
            if !BOUNDS.contains(at(neighbor)) && !room.contains(&neighbor) {
                room.push(neighbor);
            }
        }
    }
    room.retain(|&cell| cell == from || at(cell) == '.');
    room
}
