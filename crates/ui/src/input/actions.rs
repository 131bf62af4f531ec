//! The name of each command in `config.toml`, and its words in help and menus.

use yendor_engine::Direction;
use yendor_engine::rules::MagicSchool;
use yendor_variants::interface::Action::{self, *};
use yendor_variants::interface::Cheat as C;

/// A heading of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Directions,
    Acting,
    Items,
    Talents,
    Trade,
    Knowing,
    Game,
    Wizard,
}

pub struct Description {
    pub name: String,
    pub words: String,
    pub group: Group,
}

type ActionRow = (Action, &'static str, &'static str);

#[rustfmt::skip]
const GROUPS: &[(Group, &[ActionRow])] = &[
    (Group::Trade, &[
        (BuyKit, "buy_kit", "buy a ready-made kit"),
        (Quote, "quote", "ask the price"),
        (Buy, "buy", "buy"),
        (Sell, "sell", "sell"),
    ]),
    (Group::Acting, &[
        (Explore, "explore", "explore"),
        (Descend, "descend", "go down the stairs"),
        (Ascend, "ascend", "go up the stairs"),
        (Travel, "travel", "travel to a place"),
        (Overview, "overview", "levels found"),
        (Open, "open", "open a door"),
        (Close, "close", "close a door"),
        (Kick, "kick", "kick"),
        (ContextMenu, "context_menu", "context menu"),
        (RestartPuzzle, "restart_puzzle", "restart the puzzle"),
        (Search, "search", "search for secrets"),
        (Rest, "rest", "rest one turn"),
        (Recover, "recover", "rest until healed"),
        (Fire, "fire", "fire at the nearest"),
        (Fight, "fight", "fight until in danger"),
        (FightToDeath, "fight_to_death", "fight to the death"),
        (RunOn, "run", "run"),
        (Count, "count", "start a count"),
        (Careful, "careful", "run carefully"),
        (StepOver, "step_over", "step without taking"),
        (Again, "again", "do it again"),
    ]),
    (Group::Items, &[
        (Inventory, "inventory", "inventory"),
        (PickUp, "pick_up", "pick up"),
        (PickUpSome, "pick_up", "pick up"),
        (Quaff, "quaff", "quaff a potion"),
        (Read, "read", "read a scroll"),
        (Eat, "eat", "eat food"),
        (Apply, "apply", "apply a tool"),
        (Wield, "wield", "wield a weapon"),
        (Wear, "wear", "wear armor"),
        (TakeOff, "take_off", "take off armor"),
        (WearAny, "wear", "wear something"),
        (TakeOffAny, "take_off", "take something off"),
        (Dip, "dip", "dip in a pool"),
        (PutOn, "put_on", "put on a ring"),
        (RemoveRing, "remove_ring", "remove a ring"),
        (Throw, "throw", "throw"),
        (Zap, "zap", "zap a wand or staff"),
        (ZapAtRandom, "zap_at_random", "zap without aiming"),
        (Drop, "drop", "drop"),
        (Call, "call", "call it something"),
        (Mark, "mark", "mark an item"),
        (CountGold, "count_gold", "count your gold"),
        (Discoveries, "discoveries", "discoveries"),
        (ShowItem, "show_item", "show one item"),
        (ShowWeapon, "show_weapon", "show your weapon"),
        (ShowArmor, "show_armor", "show your armor"),
        (ShowRings, "show_rings", "show your rings"),
    ]),
    (Group::Talents, &[
        (Invoke(MagicSchool::Spell), "cast", "cast a spell"),
        (Invoke(MagicSchool::Prayer), "pray", "pray"),
        (Invoke(MagicSchool::Chant), "chant", "chant"),
        (Use, "use", "use an item"),
        (TurnUndead, "turn_undead", "turn undead"),
        (Steal, "steal", "steal"),
        (SetTrap, "set_trap", "set a trap"),
        (SenseGold, "sense_gold", "sense gold"),
    ]),
    (Group::Knowing, &[
        (Look, "look", "look around"),
        (Surroundings, "surroundings", "describe the area"),
        (History, "history", "message history"),
        (LastMessage, "last_message", "last message"),
        (Explain, "explain", "explain a symbol"),
        (Name, "call", "name something"),
        (Clarify, "clarify", "describe a place"),
        (NameTrap, "name_trap", "name a nearby trap"),
        (ShowStatus, "show_status", "show your status"),
    ]),
    (Group::Game, &[
        (Menu, "menu", "command menu"),
        (Help, "help", "help"),
        (Options, "options", "options"),
        (Save, "save", "save and exit"),
        (NewGame, "new_game", "new game"),
        (Games, "games", "other saved games"),
        (Scores, "scores", "scores"),
        (Export, "export", "export to a file"),
        (Quit, "quit", "quit for good"),
        (Redraw, "redraw", "redraw"),
        (Version, "version", "version"),
        (Shell, "shell", "shell"),
        (ToggleWizard, "wizard", "wizard mode"),
        (MentionPad, "mention_pad", "say that digits move"),
        (Nothing, "nothing", "do nothing"),
    ]),
    (Group::Wizard, &[
        (Cheat(C::Down), "wizard_down", "one level deeper"),
        (Cheat(C::Up), "wizard_up", "one level higher"),
        (Cheat(C::UpOrRebuild), "wizard_up", "one level higher"),
        (Cheat(C::Teleport), "wizard_teleport", "teleport"),
        (Cheat(C::ToggleDetection), "wizard_monsters", "detect monsters"),
        (Cheat(C::GlimpseMonsters), "wizard_monsters", "glimpse monsters"),
        (Cheat(C::Chart), "wizard_chart", "chart corridors"),
        (Cheat(C::ChartWithSecrets), "wizard_chart", "chart corridors"),
        (Cheat(C::ShowMap), "wizard_map", "show the true map"),
        (Cheat(C::ListItems), "wizard_items", "list floor items"),
        (Cheat(C::ListKinds), "wizard_kinds", "list item odds"),
        (Cheat(C::ShowFood), "wizard_food", "show food left"),
        (Cheat(C::ShowPosition), "wizard_position", "show position"),
        (Cheat(C::ShowSlots), "wizard_slots", "count pack slots"),
        (Cheat(C::Identify), "wizard_identify", "identify an item"),
        (Cheat(C::Recharge), "wizard_recharge", "recharge a stick"),
        (Cheat(C::Outfit), "wizard_outfit", "gain levels and gear"),
        (Cheat(C::Create), "wizard_create", "create an item"),
        (Cheat(C::CreateAny), "wizard_create", "create anything"),
        (Cheat(C::SendWanderer), "wizard_wanderer", "send a wanderer"),
        (Cheat(C::ShowCounts), "wizard_counts", "count timers"),
        (Cheat(C::Jump), "wizard_jump", "go to any level"),
    ]),
];

/// Every command, in the order of help and menus.
pub fn every_action() -> impl Iterator<Item = Action> {
    let listed = GROUPS.iter().flat_map(|(_, rows)| rows.iter().map(|row| row.0));
    listed
        .chain(Direction::ALL.into_iter().flat_map(|way| [Step(way), Run(way), RunCarefully(way)]))
}

pub fn describe(action: Action) -> Description {
    let (name, words, direction) = match action {
        Step(direction) => ("step", "step", direction),
        Run(direction) => ("run", "run", direction),
        RunCarefully(direction) => ("careful", "run carefully", direction),
        _ => {
            let mut rows =
                GROUPS.iter().flat_map(|(group, rows)| rows.iter().map(move |row| (*group, row)));
            let (group, (_, name, words)) =
                rows.find(|(_, row)| row.0 == action).expect("every action has a row");
            return Description { name: (*name).into(), words: (*words).into(), group };
        }
    };
    let way = format!("{direction:?}").to_lowercase();
    Description {
        name: format!("{name}_{way}"),
        words: format!("{words} {way}"),
        group: Group::Directions,
    }
}

/// The name as it is properly written, if a command has it in any case and with any separators.
pub fn action_named(name: &str) -> Option<String> {
    let letters = |name: &str| name.replace(['_', '-', ' '], "").to_ascii_lowercase();
    let wanted = letters(name);
    every_action().map(|action| describe(action).name).find(|name| letters(name) == wanted)
}
