//! What the tutorial says, when, and what ends each lesson.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Direction, ItemView, Slot, Verb, View};
use yendor_variants::interface::Action;

use super::level::{carried, cell_of, has_seen, is_hungry, is_in_first_room, sword};
use crate::input::Device;
use crate::keymap::Keymap;
use crate::style::{Ink, Row};
use crate::words::{Voice, capitalized};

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
        is_due: |view| has_seen(view, 'B') && view.monsters().next().is_some(),
        is_done_by: |deed, _| deed == Deed::Asks(Action::Look),
        words: |t| {
            t.say(
                "Know a monster before you wake it.",
                Action::Look,
                "look at it, and see how a fight would go.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "firing",
        is_due: |view| {
            let is_far = view.monsters().all(|it| !it.at.touches(view.hero_at()));
            has_seen(view, 'B') && is_far && yendor_pilot::aim(view).is_ok()
        },
        words: |t| {
            t.say(
                "It is in line, and out of reach.",
                Action::Fire,
                "throw a dart at it. Arrows go the same way, from a bow in your hand.",
            )
        },
        ..USUAL
    },
    Lesson {
        name: "fighting",
        is_due: |view| view.monsters().next().is_some(),
        words: |t| {
            t.say(
                "Letters are monsters.",
                AUTO_FIGHT,
                "fight the nearest, one turn at a time. It stops if you are badly hurt.",
            )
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
                "Here lie gold, a weapon and armor. You take what you walk onto.",
                Action::Explore,
                "collect them.",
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
                "All that you carry has a letter.",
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
                "wear it. Arm, in the status line, will rise.",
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
                "Hp, in the status line, is your health. At 0 the game is over.",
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
                "Each turn uses food, and Hungry in the status line will warn you."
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
                "You need not remember any key.",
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
        words: |t| t.say("One page has every key and symbol.", Action::Help, "see it."),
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
const AUTO_FIGHT: Action = Action::Do(Verb::Fight);

/// The way of a step that he is about to take.
fn step_of(deed: Deed<'_>, view: View<'_>) -> Option<Direction> {
    match deed {
        Deed::Plays(&Command::Move(way)) if view.can_step(view.hero_at(), way) => Some(way),
        _ => None,
    }
}

fn walking(t: Teacher<'_>) -> Row {
    use Direction::{East, North, South, West};
    let reason = "You are the @. Nothing moves until you do.";
    if t.keymap.device != Device::Keyboard {
        return Row::new(format!("{reason} {} a cell to walk there.", t.gesture()), Ink::Text);
    }
    let keys = t.keys([West, South, North, East]);
    t.say_step(reason, [East, South, West, North], &format!("The arrows walk, and so do {keys}."))
}

fn diagonals(t: Teacher<'_>) -> Row {
    use Direction::{NorthEast, NorthWest, SouthEast, SouthWest};
    let reason = "A diagonal step takes no longer, but no doorway allows one.";
    if t.keymap.device != Device::Keyboard {
        let advice = format!("{} a cell at one of your corners.", t.gesture());
        return Row::new(format!("{reason} {advice}"), Ink::Text);
    }
    let ways = [SouthEast, SouthWest, NorthEast, NorthWest];
    let keys = t.keys([NorthWest, NorthEast, SouthWest, SouthEast]);
    t.say_step(reason, ways, &format!("The diagonals are {keys}."))
}

/// Words a lesson for the player's own keys, or for his buttons.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub voice: Voice<'a>,
    pub keymap: &'a Keymap,
}

impl Teacher<'_> {
    /// As `<reason> Use x to <purpose>`.
    fn say(self, reason: &str, action: Action, purpose: &str) -> Row {
        self.say_of(reason, action, None, purpose)
    }

    /// The same for a command that asks for an item. A finger finds that in the list.
    fn say_of(self, reason: &str, action: Action, item: Option<ItemView>, purpose: &str) -> Row {
        let mut row = Row::new(format!("{reason} Use "), Ink::Text);
        row.push(self.keymap.mention(action), Ink::Key);
        if let Some(letter) = item.and_then(|item| item.letter)
            && self.keymap.device == Device::Keyboard
        {
            row = row.and(" and then ", Ink::Text).and(letter, Ink::Key);
        }
        row.and(format!(" to {purpose}"), Ink::Text)
    }

    /// Asks for a step in the first of these ways that is open.
    fn say_step(self, reason: &str, ways: [Direction; 4], more: &str) -> Row {
        let view = self.voice.view;
        let way =
            ways.into_iter().find(|&way| view.can_step(view.hero_at(), way)).unwrap_or(ways[0]);
        let (right, down) = way.offset();
        let words =
            [(down < 0, "up"), (down > 0, "down"), (right < 0, "left"), (right > 0, "right")];
        let words: Vec<_> = words.into_iter().filter_map(|(is, word)| is.then_some(word)).collect();
        self.say(reason, Action::Step(way), &format!("step {}. {more}", words.join(" and ")))
    }

    fn keys(self, ways: [Direction; 4]) -> String {
        ways.map(|way| self.keymap.mention(Action::Step(way))).join(" ")
    }

    fn gesture(self) -> String {
        capitalized(self.keymap.device.gesture().unwrap_or_default())
    }
}
