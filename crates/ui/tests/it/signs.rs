//! Every unknown item is played, and held to what the book and the guesses say of it.

use std::collections::BTreeSet;

use enumset::EnumSet;
use yendor_engine::rules::{
    Attribute, Condition, Effect, ItemClass, ItemKind, ItemProperty, KindId, Place, Sensation,
    TrapKind, Varies,
};
use yendor_engine::scenario::{Board, Scenario};
use yendor_engine::{Command, Direction, Event, Pos, Sign};
use yendor_ui::{Settings, narrate};
use yendor_variants::Variant;

use crate::book::{article, listed_under, title};
use crate::seat::drawn;

/// The hero is at (2, 3). The corridor at (20, 3) is one cell long.
const CELLAR: &str = "
    #
    --------
    |......|
    |.@....&            #
    |......|
    |.....%|
    --------";

/// It has no powers in any game.
const FOE: &str = "hobgoblin";
/// One artifact works on no other.
const GIANT: &str = "fire giant";

/// Between them, they give every item the chance to show all that it can.
const CIRCUMSTANCES: [fn(&mut Scenario); 11] = [
    |_| {},
    |board| add_foe(board, (3, 3)),
    |board| {
        add_foe(board, (3, 3));
        add_foe(board, (2, 2));
        let items = board.view().rules().items;
        board.put((5, 2), ItemClass::Food, items.foods[0].name);
        board.put((6, 2), ItemClass::Potion, "healing");
        board.put((5, 4), ItemClass::Gold, "gold");
        board.trap((1, 5), TrapKind::Bear);
    },
    |board| {
        board.hero().body.at = Pos::new(20, 3);
        board.world().level.place = Place::Dungeon;
        board.look();
    },
    |board| {
        if board.view().rules().monsters.named(GIANT).is_some() {
            board.spawn_named(GIANT, (4, 3));
        }
    },
    |board| board.hero().body.pack = Default::default(),
    |board| board.hero().body.conditions.extend(Condition::Hasted, 50),
    |board| {
        let proofs = ItemProperty::SustainAttributes | ItemProperty::Alertness;
        let rings = board.view().rules().items.rings.iter();
        for ring in rings.filter(|ring| !ring.worn.properties.is_disjoint(proofs)) {
            let item = board.give(ItemClass::Ring, ring.name);
            board.step(Command::PutOn { item, finger: None });
        }
    },
    |board| {
        for attribute in Attribute::ALL {
            board.hero().body.attributes.set(attribute, 6);
        }
    },
    |board| {
        if board.view().rules().geography().is_some() {
            board.world().level.place = Place::Puzzle;
        }
    },
    |board| {
        board.put((2, 3), ItemClass::Gold, "gold");
    },
];

fn add_foe(board: &mut Scenario, at: (i32, i32)) {
    let id = board.spawn_named(FOE, at);
    let foe = &mut board.world()[id];
    foe.awake = true;
    foe.hp = 5000;
    foe.max_hp = 5000;
}

fn stages(variant: Variant) -> Vec<Scenario> {
    let mut stages = Vec::new();
    for arrange in CIRCUMSTANCES {
        let mut board = Board::new(variant.rules()).class("assassin").draw(CELLAR);
        board.hero().body.hp = 500;
        board.hero().body.max_hp = 500;
        arrange(&mut board);
        stages.push(board);
    }
    stages
}

/// The commands that work an item.
fn uses(class: ItemClass, kind: &ItemKind, item: char) -> Vec<Command> {
    let mut uses = Vec::from_iter(kind.magic.if_used.map(|_| Command::Use(item)));
    uses.extend(match kind.magic.serves_as.unwrap_or(class) {
        ItemClass::Potion => Some(Command::Quaff(item)),
        ItemClass::Scroll => Some(Command::Confirm(Box::new(Command::Read(item)))),
        ItemClass::Stick => Some(Command::Zap { item, direction: Some(Direction::East) }),
        ItemClass::Ring => Some(Command::PutOn { item, finger: None }),
        _ => kind.worn.worn_on.map(|_| Command::Wear(item)),
    });
    uses
}

/// The game after each use of a kind, in each of its forms and with several falls of the dice.
fn trials(stage: &Scenario, id: KindId) -> Vec<Scenario> {
    let kind = stage.view().rules().kind(id);
    let mut forms = vec![(false, false)];
    forms.extend(kind.magic.if_cursed.map(|_| (true, false)));
    forms.extend(kind.magic.if_blessed.map(|_| (false, true)));
    let seeds = if kind.magic.varies == Varies::Attribute { 24 } else { 4 };
    let mut trials = Vec::new();
    for ((cursed, blessed), seed) in
        forms.into_iter().flat_map(|it| (0..seeds).map(move |n| (it, n)))
    {
        let mut board = stage.clone();
        board.reseed(seed);
        if !kind.magic.if_taken.is_empty() {
            let mut taker = board.clone();
            taker.put((2, 4), id.class(), kind.name);
            taker.game.step(Command::Move(Direction::South));
            trials.push(taker);
        }
        let letter = board.give(id.class(), kind.name);
        board.item(letter).cursed = cursed;
        board.item(letter).blessed = blessed;
        for command in uses(id.class(), kind, letter) {
            let mut trial = board.clone();
            // A potion can be put to another use only once it is known.
            if id.class() == ItemClass::Potion && command == Command::Use(letter) {
                trial.world().lore.learn(id);
            }
            trial.game.step(command);
            trials.push(trial);
        }
    }
    trials
}

fn disguised_kinds(variant: Variant) -> Vec<(KindId, &'static ItemKind)> {
    let classes = EnumSet::<ItemClass>::all().iter().filter(|class| class.is_disguised());
    classes.flat_map(|class| variant.rules().items.all(class)).collect()
}

/// Whether an event's words name the item or tell of something else, and so need no key.
fn speaks_for_itself(event: &Event) -> bool {
    use Event::*;
    let is_plain = matches!(event, Blow { .. } | Killed(_) | Monster(..) | Touched { .. })
        || matches!(event, IdentifyOffered(_) | Equipped(_) | PickedUp(_) | ItemAltered(..))
        || matches!(event, WoreOff(_) | Ended(_) | LevelGained(_) | ClassChanged(_))
        || matches!(
            event,
            Refused(_) | Disrupted(_) | BoltRepelled(..) | TrapFound(_) | Unmasked(_)
        );
    use Sensation::{CanMoveAgain, NothingHappens, ScrollVanishes};
    is_plain || matches!(event, Felt(NothingHappens | ScrollVanishes | CanMoveAgain))
}

/// What the player was told by way of signs, with no monster named.
fn heard(trial: &Scenario, variant: Variant) -> Vec<String> {
    let events = trial.game.events();
    let mut heard = Vec::new();
    for event in events.iter().filter(|event| !speaks_for_itself(event)) {
        let mut alone = trial.clone();
        alone.world().events = vec![event.clone()];
        let told = narrate(&alone.game, &Settings::new(variant));
        assert!(told.is_empty() || Sign::of(event).is_some(), "{event:?} should be a sign");
        let unnamed = |text: String, name| text.replace(&format!("The {name}"), "Something");
        heard.extend(told.into_iter().map(|it| unnamed(unnamed(it.text, FOE), GIANT)));
    }
    heard
}

#[test]
fn the_book_lists_just_the_messages_that_each_item_gives() {
    let mut faults = Vec::new();
    for &variant in Variant::ALL {
        let stages = stages(variant);
        let mut reader = drawn(variant, CELLAR).sit();
        for (id, kind) in disguised_kinds(variant) {
            let borrows = |it: &Effect| matches!(it, Effect::AnyStick(_) | Effect::Pour);
            if kind.magic.effects.iter().any(borrows) {
                continue;
            }
            let trials = stages.iter().flat_map(|stage| trials(stage, id));
            let heard: BTreeSet<_> = trials.flat_map(|trial| heard(&trial, variant)).collect();
            let page = article(&mut reader, &title(id, kind), id.class());
            let listed = BTreeSet::from_iter(listed_under(&page, "What gives it away"));
            for message in heard.symmetric_difference(&listed) {
                let fault = if heard.contains(message) { "is not listed" } else { "never came" };
                faults.push(format!("{variant}, {}: {message:?} {fault}", title(id, kind)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn whatever_comes_of_trying_an_item_its_true_kind_is_still_a_guess() {
    for &variant in Variant::ALL {
        let mut narrowed = 0;
        for stage in stages(variant) {
            for (id, kind) in disguised_kinds(variant) {
                for mut trial in trials(&stage, id) {
                    let carried = trial.hero().body.pack.iter().find(|item| item.kind == id);
                    let letter = carried.and_then(|item| item.letter);
                    let letter = letter.unwrap_or_else(|| trial.give(id.class(), kind.name));
                    let item = trial.view().item(letter).unwrap();
                    let guesses = trial.view().guesses(&item);
                    assert!(
                        item.kind.is_some() || guesses.iter().any(|guess| guess.kind == id),
                        "{variant}: {} is ruled out by {:?}",
                        kind.name,
                        item.clues
                    );
                    narrowed += usize::from(item.clues.trial.is_some() && guesses.len() == 1);
                }
            }
        }
        assert!(narrowed > 100, "{variant}: only {narrowed} trials left no doubt");
    }
}
