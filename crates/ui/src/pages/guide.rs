//! A short guide to the running game, in terms of its own controls and rules.

use yendor_engine::Verb::{Apply, Buy, BuyKit, Close, Descend, Kick, RestartPuzzle, Search};
use yendor_variants::interface::Action::{self, *};

use crate::input::Device;
use crate::keymap::Keymap;
use crate::panel::Block;
use crate::style::Ink;
use crate::words::Voice;

pub fn guide(voice: Voice<'_>, keymap: &Keymap) -> Vec<Block> {
    let section = |(heading, text): (&str, String)| {
        [Block::Heading(heading.into()), Block::Paragraph(text, Ink::Text)]
    };
    sections(voice, keymap).into_iter().flat_map(section).collect()
}

fn sections(voice: Voice<'_>, keymap: &Keymap) -> Vec<(&'static str, String)> {
    let rules = voice.view.rules();
    // Without keys, the words themselves name a button or an entry of the menu.
    let key = |action: Action| {
        if keymap.has_keys() { format!(" ({})", keymap.mention(action)) } else { String::new() }
    };
    let gesture = keymap.device.gesture();
    let goal = match voice.view.quest() {
        Some(kind) => format!("Find the {} and carry it up and out.", rules.kind(kind).name),
        None => format!(
            "The Amulet of Yendor lies on level {}. Fetch it and climb back out.",
            rules.levels.amulet_depth
        ),
    };
    let [explore, search, recover, look, menu, pack, learnt] =
        [Explore, Do(Search), Recover, Look, Menu, Inventory, Discoveries].map(key);
    let [fight, foes, book] = [AutoFight, Monsters, Book].map(key);
    let descend = match gesture {
        None => format!(" ({}, twice)", keymap.mention(Do(Descend))),
        Some(gesture) => format!(" ({gesture} Stairs twice)"),
    };
    let mut sections = vec![
        ("Your goal", format!("{goal} Nothing moves until you do, and death is final.")),
        (
            "Your first level",
            format!(
                "Explore{explore} until something needs a decision. Fight{fight} what comes, and \
                 rest{recover} when you are hurt. When the level is done, make for the stairs and \
                 take them{descend}. If there seem to be none, search{search} at dead ends and \
                 along bare walls. The menu{menu} lists every command."
            ),
        ),
        (
            "Fighting",
            format!(
                "Fighting{fight} strikes the nearest foe, or waits so that the first blow is \
                 yours, and stops if your health is low. Moving into a monster attacks it too. \
                 First look{look} or list the monsters{foes} for your chance to win, and \
                 meet a crowd in a corridor. A sleeper can often be left asleep."
            ),
        ),
        (
            "Items",
            format!(
                "Potions, scrolls, rings and sticks look different in each game. Try unknown ones \
                 when you are healthy and alone; what you learn is listed{learnt}. Gear may be \
                 cursed, and then will not come off. Choose an item in your pack{pack} to see \
                 what it may be, or how it compares with what you use."
            ),
        ),
        (
            "The book",
            format!(
                "The book{book} has every monster, item, trap and command of this game. If an \
                 item leaves you guessing, look up a few words of the message that it gave."
            ),
        ),
        (
            "Food",
            "Every turn costs food, resting and searching too. Eat when you are hungry, and go \
             deeper to find more."
                .into(),
        ),
    ];
    if let Some(gesture) = gesture {
        let advice = format!(
            "The large button always offers what makes sense now, and plays most of a game. To go \
             your own way, {gesture} a cell. To search, {gesture} yourself."
        );
        sections.insert(1, ("Getting about", advice));
    }
    if keymap.offers(Do(BuyKit)) {
        let [kit, buy] = [Do(BuyKit), Do(Buy)].map(key);
        let ware = match gesture {
            None => format!("stand on a ware and buy it{buy}"),
            Some(gesture) => format!("{gesture} a ware to buy it"),
        };
        let advice = format!(
            "You begin in a trading post, with gold and nothing else. Take a ready-made \
             kit{kit}, or {ware}. Actions take time, and a blow can spoil a slow one."
        );
        sections.insert(1, ("Before you go down", advice));
    }
    if keymap.offers(Do(Kick)) {
        let [close, kick, apply, levels, restart] =
            [Do(Close), Do(Kick), Do(Apply), Overview, Do(RestartPuzzle)].map(key);
        let cell_menu = if keymap.device == Device::Touch { "long press" } else { "right click" };
        let doors = format!(
            "Walk into a door to open it. Shut it{close} to keep most monsters out. If it is \
             locked, kick it{kick} or apply a tool{apply}. A {cell_menu} offers all of these."
        );
        let pet = "It fights for you, grows, and shuns cursed items. Let it eat what it kills, and \
                   have it beside you when you take the stairs. You can eat a fresh corpse too.";
        let branches = format!(
            "Levels stay as you leave them, and you can travel back to any{levels}. One early \
             level has a second way down, to the Mines. Below the Oracle, a second way up leads to \
             Sokoban: push its boulders into the lane, or start again{restart} for some luck."
        );
        sections.extend([("Doors", doors), ("Your pet", pet.into()), ("Side branches", branches)]);
    }
    sections
}
