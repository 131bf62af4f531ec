//! What the tutorial says, when, and what ends each lesson.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Direction, MonsterView, Slot, Verb, View};
use yendor_pilot::aim;
use yendor_variants::interface::Action;

use super::level::{carried, cell_of, has_seen, is_hungry, is_in_first_room, is_sleeper, sword};
use super::teacher::Teacher;
use crate::input::Device;
use crate::style::{Ink, Row};

pub const FAREWELL: &str = "the end";

pub struct Lesson {
    /// Its title, under which it is also stored.
    pub name: &'static str,
    /// 1 for the drawn level, and 2 for any below.
    pub depth: i32,
    /// Whether it makes sense now.
    pub is_due: fn(View<'_>) -> bool,
    /// Whether this ends it for good. Some last for as long as they are due.
    pub is_done_by: fn(Deed<'_>, View<'_>) -> bool,
    pub words: fn(Teacher<'_>) -> Row,
}

/// Something that the player does.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed<'a> {
    /// He gives a command of the interface's.
    Asks(Action),
    /// He gives the game this.
    Plays(&'a Command),
    /// He lets a step be taken for him, which teaches nothing of walking.
    Explores,
}

const USUAL: Lesson = Lesson {
    name: "",
    depth: 1,
    is_due: |_| true,
    is_done_by: |_, _| false,
    words: |_| Row::default(),
};

/// The most pressing come first.
pub const LESSONS: &[Lesson] = &[
    Lesson {
        name: "looking",
        is_due: |view| view.monsters().next().is_some() && view.monsters().all(is_sleeper),
        is_done_by: |deed, view| deed == Deed::Asks(Action::Look) && has_seen(view, 'B'),
        words: |t| {
            if !t.keymap.has_keys() {
                let is_touch = t.keymap.device == Device::Touch;
                let way = if is_touch { "Hold a finger on it" } else { "Right-click it" };
                let words = format!("This one is asleep. {way} to see how a fight would go.");
                return Row::new(words, Ink::Text);
            }
            let list = t.keymap.advice(Action::Monsters, "list them");
            let purpose =
                format!("look at it, and see how a fight would go. With many in sight, {list}.");
            t.say("This one is asleep.", Action::Look, &purpose)
        },
        ..USUAL
    },
    Lesson {
        name: "firing",
        is_due: |view| {
            let is_upon_him = |it: MonsterView| it.is_awake() && it.at.touches(view.hero_at());
            has_seen(view, 'B') && !view.monsters().any(is_upon_him) && aim(view).is_ok()
        },
        words: |t| {
            let purpose = "throw a dart at it. With a bow in hand, that shoots an arrow.";
            t.say("Missiles fly straight or diagonally, and it is in line.", Action::Fire, purpose)
        },
        ..USUAL
    },
    Lesson {
        name: "fighting",
        is_due: |view| !view.monsters().all(is_sleeper),
        words: |t| {
            let purpose = "fight the nearest, one turn at a time. It stops if you are badly hurt.";
            t.say(
                t.either("Letters are monsters.", "That is a monster."),
                Action::AutoFight,
                purpose,
            )
        },
        ..USUAL
    },
    Lesson {
        name: "attacking",
        is_due: |view| way_to_monster(view).is_some(),
        words: |t| {
            let reason = "A step into a monster attacks it.";
            match way_to_monster(t.voice.view) {
                Some(way) if t.has_keys() => t.say(reason, Action::Step(way), "strike this one."),
                _ => t.say_pointing(reason, "this one to strike it."),
            }
        },
        ..USUAL
    },
    Lesson {
        name: "walking",
        is_due: is_in_first_room,
        is_done_by: |deed, view| step_of(deed, view).is_some_and(|way| !way.is_diagonal()),
        words: walking,
        ..USUAL
    },
    Lesson {
        name: "diagonals",
        is_due: is_in_first_room,
        is_done_by: |deed, view| step_of(deed, view).is_some_and(Direction::is_diagonal),
        words: diagonals,
        ..USUAL
    },
    Lesson {
        name: "picking up",
        is_due: |view| view.tile(cell_of(']')).item == Some(ItemClass::Armor),
        is_done_by: |_, view| carried(view, ItemClass::Armor).is_some(),
        words: |t| {
            t.say(
                "You take whatever you walk onto: gold, weapons, armor.",
                Action::Explore,
                "collect what lies in sight.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "your pack",
        is_due: |view| has_seen(view, '*'),
        is_done_by: |deed, _| deed == Deed::Asks(Action::Inventory),
        words: |t| {
            t.say(
                t.either("All that you carry has a letter.", "What you take goes into your pack."),
                Action::Inventory,
                "see your pack, and what each thing is good for.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "weapons",
        is_due: |view| sword(view).is_some_and(|it| it.slot.is_none()),
        is_done_by: |_, view| sword(view).is_some_and(|it| it.slot.is_some()),
        words: |t| {
            let sword = sword(t.voice.view);
            t.say_of(
                "A long sword hits harder than your mace.",
                Action::Do(Verb::Wield),
                sword,
                "wield it.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "armor",
        is_due: |view| carried(view, ItemClass::Armor).is_some_and(|it| it.slot.is_none()),
        is_done_by: |_, view| view.in_slot(Slot::Body).is_some(),
        words: |t| {
            let armor = carried(t.voice.view, ItemClass::Armor);
            t.say_of(
                "Armor is no help in the pack.",
                Action::WearArmor,
                armor,
                t.either("wear it. Arm, in the status line, will rise.", "wear it."),
            )
        },
        ..USUAL
    },
    Lesson {
        name: "resting",
        is_due: |view| {
            let status = view.status();
            has_seen(view, '!') && status.hp < status.max_hp && !is_hungry(view)
        },
        is_done_by: |deed, _| matches!(deed, Deed::Asks(Action::Recover | Action::RecoverOrSearch)),
        words: |t| {
            t.say(
                t.either(
                    "Hp, in the status line, is your health. At 0 the game is over.",
                    "You are hurt. When your health reaches 0, the game is over.",
                ),
                Action::Recover,
                "rest until you are healed or disturbed.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "eating",
        is_due: |view| {
            carried(view, ItemClass::Food).is_some() && (is_hungry(view) || has_seen(view, '!'))
        },
        words: |t| {
            let view = t.voice.view;
            let reason = if is_hungry(view) {
                "You are hungry, and will grow weak."
            } else {
                t.either(
                    "Each turn uses food, and Hungry in the status line will warn you.",
                    "Each turn uses food. You will be told when you are hungry.",
                )
            };
            t.say_of(
                reason,
                Action::Do(Verb::Eat),
                carried(view, ItemClass::Food),
                "eat your ration.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "potions",
        is_due: |view| carried(view, ItemClass::Potion).is_some(),
        words: |t| {
            let reason =
                "A potion's color means something else in each game. Try one where it is safe.";
            let potion = carried(t.voice.view, ItemClass::Potion);
            t.say_of(reason, Action::Do(Verb::Quaff), potion, "drink it, and learn its kind.")
        },
        ..USUAL
    },
    Lesson {
        name: "searching",
        is_due: |view| {
            let door = cell_of('&');
            view.hero_at().touches(door) && !view.tile(door).terrain.is_doorway()
        },
        words: |t| {
            t.say(
                "A dead end often hides a door.",
                Action::Do(Verb::Search),
                "search beside you. It may take many tries.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "stairs",
        is_due: |view| has_seen(view, '%'),
        words: |t| {
            let is_there = t.voice.view.hero_at() == cell_of('%');
            let purpose = if is_there { "go down." } else { "walk to them." };
            t.say(
                "The stairs lead down, toward the Amulet. There is no way back without it.",
                Action::Do(Verb::Descend),
                purpose,
            )
        },
        ..USUAL
    },
    Lesson {
        name: "exploring",
        words: |t| {
            if has_seen(t.voice.view, '*') {
                t.say("There is more to find.", Action::Explore, "explore on.")
            } else {
                t.say(
                    "You need not walk every step.",
                    Action::Explore,
                    "explore. You stop when something turns up.",
                )
            }
        },
        ..USUAL
    },
    Lesson {
        name: "the menu",
        depth: 2,
        is_due: |view| view.depth() == 2,
        is_done_by: |deed, _| deed == Deed::Asks(Action::Menu),
        words: |t| {
            t.say(
                t.either("You need not remember any key.", "There is more than the buttons show."),
                Action::Menu,
                "open the menu, where a word or two finds any command.",
            )
        },
    },
    Lesson {
        name: "help",
        depth: 2,
        is_due: |view| view.depth() == 2,
        is_done_by: |deed, _| deed == Deed::Asks(Action::Help),
        words: |t| {
            t.say(
                t.either(
                    "One page has every key and symbol.",
                    "One page has every gesture and symbol.",
                ),
                Action::Help,
                "see it.",
            )
        },
    },
    Lesson {
        name: FAREWELL,
        depth: 2,
        is_done_by: |deed, _| !matches!(deed, Deed::Asks(_) | Deed::Plays(Command::Glance)),
        words: |t| {
            t.say(
                "That is all. You can play on here, unscored.",
                Action::NewGame,
                "begin in earnest. Good luck.",
            )
        },
        ..USUAL
    },
];

fn way_to_monster(view: View<'_>) -> Option<Direction> {
    let here = view.hero_at();
    let beside = view.monsters().find(|it| it.at.touches(here))?;
    here.line_to(beside.at).filter(|&way| view.can_strike(here, way))
}

/// The way of a step that he is about to take.
fn step_of(deed: Deed<'_>, view: View<'_>) -> Option<Direction> {
    match deed {
        Deed::Plays(&Command::Move(way)) if view.can_step(view.hero_at(), way) => Some(way),
        _ => None,
    }
}

fn walking(t: Teacher<'_>) -> Row {
    use Direction::{East, North, South, West};
    let reason =
        t.either("You are the @. Nothing moves until you do.", "Nothing moves until you do.");
    if !t.has_keys() {
        return t.say_pointing(reason, "a cell to walk there.");
    }
    let keys = t.keys([West, South, North, East]);
    let reason = format!("{reason} The arrow keys walk, and so do the letters {keys}.");
    t.say_step(&reason, [East, South, West, North])
}

fn diagonals(t: Teacher<'_>) -> Row {
    use Direction::{NorthEast, NorthWest, SouthEast, SouthWest};
    let reason = "A diagonal step takes no longer, but no door allows one.";
    if !t.has_keys() {
        return t.say_pointing(reason, "a cell at one of your corners.");
    }
    let keys = t.keys([NorthWest, NorthEast, SouthWest, SouthEast]);
    let prefix = t.keymap.mention(Action::Diagonal);
    let reason = format!("{reason} The keys are {keys}, or {prefix} followed by two arrows.");
    t.say_step(&reason, [SouthEast, SouthWest, NorthEast, NorthWest])
}
