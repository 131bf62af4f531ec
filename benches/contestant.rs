//! The engine's part in `crates/python/benches/speed.py`, which builds it against two versions.
//!
//! It is given some work and a variant. For each line of input it works for so many seconds, and
//! prints its rate.

mod work;

use std::error::Error;
use std::time::Instant;
use std::{env, io};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let mut work: Box<dyn FnMut() -> u64> = match &arguments[1..] {
        [name, variant] if name == "turns" => Box::new(work::turns(variant.parse()?)),
        [name, variant] if name == "levels" => Box::new(work::levels(variant.parse()?)),
        [name, variant] if name == "clones" => Box::new(work::clones(variant.parse()?)),
        // A plain `cargo bench` comes here.
        _ => return Ok(()),
    };
    for line in io::stdin().lines() {
        let seconds: f64 = line?.parse()?;
        let start = Instant::now();
        let mut done = 0;
        while start.elapsed().as_secs_f64() < seconds {
            done += work();
        }
        println!("{}", done as f64 / start.elapsed().as_secs_f64());
    }
    Ok(())
}
