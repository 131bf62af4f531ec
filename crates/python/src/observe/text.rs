//! The game in words, for agents that read.

use yendor_engine::rules::{Fixture, MagicSchool};
use yendor_engine::{Drawn, Game, HEIGHT, ItemView, Question, Verb, View, WIDTH};
use yendor_ui::{Picture, Settings, item_line, narrate};

use super::glyphs::{self, glyph_names};
use super::map::{glimpses, ground};
use super::status::{CONDITIONS, QUESTIONS, condition_bits, question_code};
use crate::actions::{Action, ActionKind, answers};
use crate::ids::{Ids, class_name};

/// The room for the messages of one step.
pub const MESSAGE_BYTES: usize = 256;

fn news(game: &Game, settings: &Settings) -> String {
    let told = narrate(game, settings).into_iter().map(|message| message.text);
    told.reduce(|all, next| all + " " + &next).unwrap_or_default()
}

/// Writes the last step's messages as UTF-8, cut to fit and padded with zeros.
pub fn fill_message(game: &Game, settings: &Settings, bytes: &mut [u8]) {
    let news = if game.events().is_empty() { String::new() } else { news(game, settings) };
    let kept = news.floor_char_boundary(bytes.len());
    bytes[..kept].copy_from_slice(&news.as_bytes()[..kept]);
    bytes[kept..].fill(0);
}

/// The 24 rows of the screen, and then whatever a player would look up.
pub fn text_of(game: &Game, settings: &Settings, can_confirm: bool) -> String {
    let view = game.view();
    let picture = Picture::of(game, settings, Vec::new());
    let map = picture.map.chunks(WIDTH as usize).take(HEIGHT as usize - picture.status.len());
    let map = map.skip(1).map(|row| row.iter().map(|spot| spot.glyph).collect());
    let mut lines: Vec<String> =
        [news(game, settings)].into_iter().chain(map).chain(picture.status).collect();
    let mut list = |title: &str, entries: Vec<String>| {
        if !entries.is_empty() {
            lines.push(format!("{title}:"));
            lines.extend(entries.iter().map(|entry| format!("  {entry}")));
        }
    };

    let ids = Ids::of(view.rules());
    let names = glyph_names(ids);
    let bits = condition_bits(&view.status());
    let name = |glyph| names[glyph as usize].clone();
    let line = |item: ItemView| item_line(view, settings, &item);
    let conditions = CONDITIONS.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    list("Conditions", conditions.map(|(_, (name, _))| name.to_string()).collect());
    let place = |(at, glyph): (yendor_engine::Pos, _)| {
        format!("{} at x={}, y={}", name(glyph), at.x(), at.y())
    };
    let hero = format!(
        "{}, on {}",
        place((view.hero_at(), glyphs::HERO)),
        name(ground(view, ids, view.hero_at()))
    );
    let monsters = view.monsters().map(|monster| (monster.at, glyphs::of_monster(ids, &monster)));
    let glimpses = glimpses(game).map(|(at, glimpse)| (at, glyphs::of_glimpse(ids, glimpse)));
    list("In view", [hero].into_iter().chain(monsters.chain(glimpses).map(place)).collect());
    let pile =
        ('a'..='z').zip(view.pile()).map(|(letter, item)| format!("{letter}) {}", line(item)));
    list("Underfoot", pile.collect());
    list("Pack", view.pack().map(line).collect());
    for school in MagicSchool::ALL {
        let Ok(known) = view.repertoire(school) else { continue };
        let entries =
            known.entries.iter().map(|it| format!("{}) {} ({})", it.key, it.name, it.cost));
        let verb = ActionKind::Do(Verb::Invoke(school)).name();
        let title = format!("Points to {verb} with, {}", known.points);
        list(&title, entries.collect());
    }
    match view.question() {
        Some(question) => {
            let title = format!("Question, {}", QUESTIONS[question_code(question)]);
            list(&title, menu(view, settings, question));
        }
        None if can_confirm => list("Question, confirm", vec![Action::CONFIRM.to_string()]),
        None => {}
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Each answer to a question, with what it stands for.
fn menu(view: View<'_>, settings: &Settings, question: Question) -> Vec<String> {
    if question == Question::Destination {
        return vec![format!("choose N: the cell where N = {WIDTH} * y + x"), "decline".into()];
    }
    let entry = |answer| match meaning_of(view, settings, answer) {
        Some(meaning) => format!("{answer}: {meaning}"),
        None => answer.to_string(),
    };
    answers(view).into_iter().map(entry).collect()
}

/// What one of the [`answers`] to the open question stands for, if its name does not say it all.
pub fn meaning_of(view: View<'_>, settings: &Settings, answer: Action) -> Option<String> {
    let rules = view.rules();
    let item = |mut item: ItemView| {
        item.letter = None;
        item_line(view, settings, &item)
    };
    let fixture = |it: Fixture| {
        glyph_names(Ids::of(rules)).swap_remove(glyphs::of_drawn(Drawn::Fixture(it)) as usize)
    };
    match (view.question()?, answer.args.letter, answer.choice.map(usize::from)) {
        (Question::Genocide, Some(letter), _) => {
            Some(rules.species(rules.monsters.lettered(letter.to_ascii_uppercase())?).name.into())
        }
        (Question::Consultation, Some(key), _) => {
            let offer = view.consultations().into_iter().find(|it| it.key == key)?;
            Some(format!("{} for {} gold", offer.name, offer.cost))
        }
        (Question::Wares, Some(_), _) => {
            let ware = view.wares().into_iter().find(|it| it.item.letter == answer.args.letter)?;
            Some(format!("{} for {} gold", item(ware.item), ware.price))
        }
        (Question::Container(_), Some(_), _) if answer.kind != ActionKind::Do(Verb::PutIn) => {
            view.contents().into_iter().find(|it| it.letter == answer.args.letter).map(item)
        }
        (_, Some(letter), _) => view.item(letter).map(item),
        (Question::TrapKind, _, Some(entry)) => Some(fixture(view.buildable_traps()[entry].0)),
        (Question::Power, _, Some(entry)) => Some(view.powers()[entry].name.into()),
        (Question::Species, _, Some(entry)) => {
            Some(rules.species(Ids::of(rules).species(entry)?).name.into())
        }
        (Question::Wish, _, Some(entry)) => Ids::of(rules).wishes()[entry]
            .map(|it| format!("{} ({})", rules.kind(it).name, class_name(it.class()))),
        _ => None,
    }
}
