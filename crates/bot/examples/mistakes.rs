//! Looks for the bot's mistakes in fights, by playing other commands out in imagined worlds.
//!
//! ```sh
//! cargo run --release -p yendor-bot --example mistakes -- VARIANT GAMES FIRST_SEED
//! ```
//!
//! At some of the moments when the hero is hurt and a monster is beside him, every other command is
//! tried in a few worlds. The best is then tried against the bot's own in fresh ones, since the
//! best of many flatters itself.

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::Range;

use yendor_bot::Bot;
use yendor_engine::{Command, Fate, Game, Setup, Verb, View};
use yendor_variants::Variant;

/// The worlds in which a rival is chosen, and those in which it is judged.
const CHOOSING: Range<u64> = 0..12;
const JUDGING: Range<u64> = 12..60;
/// The commands for which each is played out.
const HORIZON: u32 = 60;
/// The turns between the moments that are looked at.
const SPACING: u64 = 7;
/// A rival that saves so many more of the judging worlds shows a mistake.
const CLEARLY: i32 = 10;

/// The moments of one intention with one sort of rival.
#[derive(Default)]
struct Tally {
    moments: i32,
    lives_saved: i32,
    /// The seed and turn of each clear mistake.
    mistakes: Vec<(u64, u64)>,
}

/// In how many of these worlds the hero dies after a command, with the bot playing on.
fn deaths(bot: &Bot, view: View<'_>, first: &Command, worlds: Range<u64>) -> i32 {
    let dies = |&world: &u64| {
        let (mut game, mut bot) = bot.imagine(view, world);
        let mut command = first.clone();
        for _ in 0..HORIZON {
            game.step(command.clone());
            if let Some(ending) = game.view().ending() {
                return ending.fate != Fate::Won;
            }
            bot.observe(&command, game.view(), game.events());
            command = bot.decide(game.view()).command;
        }
        false
    };
    worlds.filter(dies).count() as i32
}

/// Each command that could matter in a fight, with a name for its sort.
fn rivals(view: View<'_>) -> Vec<(Command, String)> {
    let mut rivals = Vec::new();
    for verb in [Verb::Move, Verb::Rest, Verb::Descend, Verb::Quaff, Verb::Read, Verb::Zap] {
        for args in view.offers(verb).unwrap_or_default() {
            let ahead = args.direction.map(|way| view.hero_at().step(way));
            let is_aimed = ahead.is_some_and(|at| view.monster_at(at).is_some());
            let item = args.letter.and_then(|letter| view.item(letter));
            let name = match (verb, item) {
                (Verb::Zap, _) if !is_aimed => continue,
                (Verb::Move, _) if is_aimed => "strike".to_owned(),
                (_, Some(item)) => {
                    let kind = item.kind.map_or("unknown", |kind| view.rules().kind(kind).name);
                    format!("{verb:?} {kind}")
                }
                _ => format!("{verb:?}"),
            };
            rivals.extend(verb.command(args).map(|command| (command, name.to_lowercase())));
        }
    }
    rivals
}

fn is_dangerous(view: View<'_>) -> bool {
    let is_beside = view.monsters().any(|it| view.is_hostile(it) && it.at.touches(view.hero_at()));
    is_beside && 3 * view.status().hp < 2 * view.status().max_hp && view.question().is_none()
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [variant, games, first] = args.as_slice() else {
        return Err("give a variant, a number of games and the first seed".into());
    };
    let variant: Variant = variant.parse()?;
    let mut tallies: BTreeMap<(&str, String), Tally> = BTreeMap::new();
    for seed in (first.parse()?..=u64::MAX).take(games.parse()?) {
        let mut game = Game::new(variant.rules(), Setup::new(seed));
        let mut bot = Bot::new();
        let mut due = 0;
        while !game.view().is_over() && !bot.is_stalled() {
            let view = game.view();
            let own = bot.decide(view);
            if view.turn() >= due && is_dangerous(view) {
                due = view.turn() + SPACING;
                let to_beat = deaths(&bot, view, &own.command, CHOOSING);
                let others =
                    rivals(view).into_iter().filter(|it| to_beat > 0 && it.0 != own.command);
                let tried = others.map(|it| (deaths(&bot, view, &it.0, CHOOSING), it));
                let best = tried.filter(|it| it.0 < to_beat).min_by_key(|it| it.0);
                if let Some((_, (rival, name))) = best {
                    let judged = |command| deaths(&bot, view, command, JUDGING);
                    let saved = judged(&own.command) - judged(&rival);
                    let tally = tallies.entry((own.intention.words(), name)).or_default();
                    tally.moments += 1;
                    tally.lives_saved += saved;
                    tally.mistakes.extend((saved >= CLEARLY).then_some((seed, view.turn())));
                }
            }
            game.step(own.command.clone());
            bot.observe(&own.command, game.view(), game.events());
        }
    }

    let mut rows: Vec<_> = tallies.into_iter().collect();
    rows.sort_by_key(|(_, tally)| -tally.lives_saved);
    println!("Lives  Moments  The bot, and its rival; the seeds and turns of clear mistakes");
    for ((intention, rival), Tally { moments, lives_saved, mistakes }) in rows {
        let lives = f64::from(lives_saved) / JUDGING.count() as f64;
        println!("{lives:5.1}  {moments:7}  {intention}: {rival} {mistakes:?}");
    }
    Ok(())
}
