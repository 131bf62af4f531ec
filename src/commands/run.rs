//! `yendor run`: keys in, the last screen out.

use std::io;
use std::path::Path;

use anyhow::Result;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use serde::Serialize;

use yendor_record::{Digest, GameId, GameInfo, Outcome, Score};
use yendor_ui::{App, History, HostContext, Settings, parse_keys};
use yendor_variants::Variant;

use crate::cli::{Common, RunArgs};
use crate::console::{self, UsageError};
use crate::environment::{asks_for_super, this_year};

const KEYS_LIMIT: usize = 16 << 20;
/// Fewer keys than this take no time worth showing.
const LONG_SCRIPT: usize = 100_000;

#[derive(Serialize)]
struct RunReport<'a> {
    variant: Variant,
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<&'static str>,
    turn: u64,
    depth: i32,
    max_depth: i32,
    hp: i32,
    max_hp: i32,
    gold: i32,
    position: [i32; 2],
    outcome: Option<Outcome>,
    cause: Option<String>,
    messages: Vec<&'a str>,
    screen: Vec<String>,
    hash: String,
}

pub fn run(flags: &Common, args: &RunArgs) -> Result<()> {
    let (source, text) = match &args.keys_file {
        Some(path) => (path.display().to_string(), read_keys(path)?),
        None => ("--keys".to_owned(), args.keys.clone().unwrap_or_default()),
    };
    let keys = parse_keys(&text).map_err(|error| UsageError(format!("{source}: {error}")))?;

    let variant = flags.variant.unwrap_or_default();

    let mut settings = Settings::new(variant);
    console::tell_all(flags.apply_to(&mut settings));
    let info = GameInfo::new(GameId(0), variant, settings.setup(args.seed).wizard(args.wizard));
    let context = HostContext {
        scripted: true,
        restricted: flags.restricted,
        year: this_year(),
        ..HostContext::default()
    };
    let mut app = App::new(info.new_game(), settings, context, History::default());
    if asks_for_super() {
        app.make_super_wizard();
    }

    let bar =
        (text.len() > LONG_SCRIPT).then(|| console::progress_bar(keys.clone().count() as u64));
    for input in keys {
        if app.game().view().ending().is_some() {
            break;
        }
        app.handle(input);
        // Nothing is done for a script, but these would pile up.
        app.take_requests();
        if let Some(bar) = &bar {
            bar.inc(1);
        }
    }
    drop(bar);

    let screen = screen(&mut app);
    if args.json {
        console::print(serde_json::to_string(&report(&info, &app, screen))?)?;
    } else {
        console::print_lines(screen)?;
    }
    Ok(())
}

fn read_keys(path: &Path) -> Result<String> {
    let bytes = if path == Path::new("-") {
        yendor_disk::read_stream(io::stdin(), Path::new("standard input"), KEYS_LIMIT)?
    } else {
        yendor_disk::read(path, KEYS_LIMIT)?
    };
    let text = yendor_disk::decode(&bytes);
    if let Some(line) = yendor_session::first_garbled_line(&text) {
        return Err(UsageError(format!("{}: line {line} is not UTF-8 text", path.display())).into());
    }
    Ok(text)
}

/// The 24 rows, without the spaces that end them.
fn screen(app: &mut App) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    app.draw(&mut buffer);
    let row = |mut cells: &[ratatui::buffer::Cell]| {
        let mut text = String::new();
        while let Some(cell) = cells.first() {
            text.push_str(cell.symbol());
            cells = cells.get(cell.cell_width().max(1).into()..).unwrap_or_default();
        }
        text.trim_end().to_owned()
    };
    buffer.content.chunks(80).map(row).collect()
}

fn report<'a>(info: &GameInfo, app: &'a App, screen: Vec<String>) -> RunReport<'a> {
    let game = app.game();
    let view = app.game().view();
    let status = view.status();
    let score = Score::of(info, game, 0);
    RunReport {
        variant: info.variant,
        seed: game.seed().to_string(),
        class: view.character().map(|it| it.class.name),
        turn: view.turn(),
        depth: view.depth(),
        max_depth: view.max_depth(),
        hp: status.hp,
        max_hp: status.max_hp,
        gold: status.gold,
        position: [view.hero_at().x(), view.hero_at().y()],
        outcome: score.as_ref().map(|score| score.outcome),
        cause: score.and_then(|score| score.cause),
        messages: app.history().messages().collect(),
        screen,
        hash: Digest::of(game).to_string(),
    }
}
