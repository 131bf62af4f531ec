//! The table of commands. Which key a game gives to each is in its `interface.rs`.

use yendor_engine::rules::MagicSchool::{Chant, Prayer, Spell};
use yendor_engine::rules::{ItemClass, Place, Tool};
use yendor_engine::{ItemView, Slot, Verb as V};
use yendor_variants::interface::Action::{self, *};
use yendor_variants::interface::Cheat as C;

use super::order::Order;
use super::situation::Situation;
use super::spec::Asks::{self, Direction, Item, ItemAndDirection, ItemThenDirection};
use super::spec::{CommandSpec, Group, Need, command};

/// The rows are a `match` too, so a new action or verb does not compile until it has one.
macro_rules! commands {
    (
        $($group:ident { $($action:ident $(($($inner:tt)+))? => $row:expr,)* })*
        @unlisted $($pattern:pat => $other:expr,)*
    ) => {
        pub const LISTED: &[Action] = &[$($($action $(($($inner)+))?,)*)*];

        pub fn spec(action: Action) -> &'static CommandSpec {
            match action {
                $($($action $(($($inner)+))? => const {
                    &row($action $(($($inner)+))?, Group::$group, $row)
                },)*)*
                $($pattern => const { &$other.unlisted() },)*
            }
        }
    };
}

const fn row(action: Action, group: Group, spec: CommandSpec) -> CommandSpec {
    let spec = spec.in_group(group);
    if let Do(verb) = action { spec.by_verb(verb) } else { spec }
}

/// A command that asks nothing, or asks in its own way.
const fn plain(name: &'static str, help: &'static str) -> CommandSpec {
    command(name, help, Asks::Nothing)
}

commands! {
    Trade {
        Shop => plain("shop", "list the wares").also(&["store", "buy", "sell", "trade", "prices"])
            .when(|now| now.view.place() == Place::Post).on_hero(1).not_repeated(),
        Do(V::BuyKit) => plain("buy_kit", "buy a ready-made kit").also(&["outfit"])
            .when(|now| now.offers(V::BuyKit) && now.view.pack().len() == 0).on_hero(1),
        Do(V::Quote) => plain("quote", "ask the price").also(&["cost"]).on_hero(1),
        Do(V::Buy) => plain("buy", "buy").also(&["purchase", "pay"]).on_hero(1),
        Do(V::Sell) => command("sell", "sell", Item).also(&["trade"]).on_item(5),
    }
    Acting {
        Explore => plain("explore", "explore").also(&["autoexplore", "auto"])
            .on_hero(5).on_bar("Explore"),
        AutoFight => plain("auto_fight", "fight the nearest foe").also(&["autofight", "kill"])
            .when(|now| now.has_foe_in_sight()).not_repeated().on_bar("Fight"),
        RecoverOrSearch => plain("recover_or_search", "rest until healed, or search")
            .in_every_game().unlisted().not_repeated().on_bar("Rest"),
        Stairs => plain("stairs", "take the stairs")
            .in_every_game().unlisted().not_repeated().on_bar("Stairs"),
        Proceed => plain("proceed", "do what makes sense now")
            .in_every_game().unlisted().not_repeated(),
        Do(V::Descend) => plain("descend", "go down the stairs").also(&["stairs", "down"])
            .when(|_| true).on_hero_if(1, |now| now.offers(V::Descend)).by_button("Stairs"),
        Do(V::Ascend) => plain("ascend", "go up the stairs").also(&["stairs", "up", "climb"])
            .when(|now| now.may_climb()).on_hero_if(1, |now| now.offers(V::Ascend)),
        Travel => plain("travel", "travel to a place").also(&["walk", "move", "go to"]),
        Overview => plain("overview", "levels found").also(&["map", "dungeon"]).on_hero(5),
        Do(V::Open) => command("open", "open a door", Direction),
        Do(V::Close) => command("close", "close a door", Direction).also(&["shut"]),
        Do(V::Kick) => command("kick", "kick", Direction).also(&["bash", "force"]),
        ContextMenu => command("context_menu", "context menu", Direction)
            .also(&["actions", "interact"]).not_repeated(),
        Do(V::RestartPuzzle) => plain("restart_puzzle", "restart the puzzle")
            .also(&["sokoban", "reset"]).on_hero(4),
        Do(V::Search) => plain("search", "search for secrets").also(&["find"]).on_hero(2),
        Do(V::Rest) => plain("rest", "rest one turn").also(&["wait", "pass"]).on_hero(2),
        Recover => plain("recover", "rest until healed").also(&["heal", "sleep"])
            .on_hero(2).by_button("Rest"),
        Fire => plain("fire", "fire at the nearest").also(&["shoot", "arrow", "bow"])
            .flying().when(|now| yendor_pilot::aim(now.view).is_ok()),
        Recast => plain("recast", "cast or zap again").also(&["repeat", "spell", "wand"])
            .when(|now| now.has_last_magic).not_repeated(),
        Do(V::Move) => command("attack", "attack", Direction).also(&["hit", "melee", "fight"])
            .when(|now| now.has_foe_beside()).in_every_game(),
        Do(V::Fight) => command("fight", "fight until in danger", Direction)
            .also(&["attack"]).when(|now| now.has_foe_beside()),
        FightToDeath => command("fight_to_death", "fight to the death", Direction)
            .also(&["attack", "kill"]).when(|now| now.has_foe_beside()),
        RunOn => command("run", "run", Direction),
        Count => plain("count", "start a count").not_in_menu().not_repeated(),
        Careful => command("careful", "run carefully", Direction).in_every_game(),
        Do(V::StepOver) => command("step_over", "step without taking", Direction),
        Again => plain("again", "do it again").also(&["repeat", "redo"])
            .when(|now| now.has_last_order).not_repeated(),
    }
    Moving {
        Diagonal => command("diagonal", "step diagonally", Direction).also(&["arrows"]),
    }
    Items {
        Inventory => plain("inventory", "inventory").also(&["pack", "backpack", "bag", "items"])
            .on_hero(5).on_bar("Pack"),
        Do(V::PickUp) => plain("pick_up", "pick up").also(TAKE).on_hero(1),
        PickUpSome => plain("pick_up", "pick up").also(TAKE)
            .when(|now| now.offers(V::PickUp) || now.offers(V::Buy)).on_hero(1),
        Do(V::Quaff) => command("quaff", "quaff a potion", Item).also(&["drink"]).on_item(1),
        Do(V::Read) => command("read", "read a scroll", Item).on_item(1),
        Do(V::Eat) => command("eat", "eat food", Item).also(&["ration", "hungry"])
            .when(|now| now.offers(V::Eat) || !now.food_underfoot().is_empty())
            .on_item(1).on_hero_if(3, |now| now.has_doors_and_tools()),
        Do(V::Apply) => command("apply", "apply a tool", ItemThenDirection)
            .also(&["use", "dig", "unlock", "whistle"]).aims_if(is_aimed_tool).on_item(1).on_hero(3),
        Do(V::Wield) => command("wield", "wield a weapon", Item).also(&["equip", "hold"])
            .takes(is_fit_to_wield).on_item(3),
        WearArmor => command("wear", "wear armor", Item).also(WEAR).by_verb(V::Wear)
            .takes(|_, item| item.class == ItemClass::Armor).on_item(2),
        TakeOffArmor => plain("take_off", "take off armor").also(TAKE_OFF).by_verb(V::Remove)
            .takes(|_, item| item.slot == Some(Slot::Body)).on_item(2),
        Do(V::Wear) => command("wear", "wear something", Item)
            .also(&["equip", "put on", "armor", "armour", "ring"]).on_item(2),
        Do(V::Remove) => command("take_off", "take something off", Item).also(TAKE_OFF).on_item(2),
        Do(V::Dip) => command("dip", "dip in a pool", Item).on_item(5),
        PutOnRing => command("put_on", "put on a ring", Item).also(&["equip", "wear"])
            .by_verb(V::Wear).takes(|_, item| item.class == ItemClass::Ring && item.slot.is_none())
            .on_item(2),
        RemoveRing => plain("remove_ring", "remove a ring").also(&["unequip", "take off"])
            .by_verb(V::Remove).takes(|_, item| matches!(item.slot, Some(Slot::Finger(_))))
            .worded("remove").on_item(2),
        Do(V::Throw) => command("throw", "throw", ItemAndDirection).also(&["hurl", "toss"])
            .flying().lists(is_fit_to_throw).on_item(4),
        Do(V::Zap) => command("zap", "zap a wand or staff", ItemAndDirection).also(STICK)
            .flying().aims_if(is_aimed_stick).on_item(1),
        ZapAtRandom => command("zap_at_random", "zap without aiming", Item).also(STICK)
            .by_verb(V::Zap).worded("blindly zap").on_item(1),
        Do(V::Drop) => command("drop", "drop", Item).also(&["discard"]).on_item(4),
        Call => command("call", "call it something", Item).also(NAME)
            .takes(|now, item| now.can_be_named(item)).worded("name").on_item(6),
        Mark => command("mark", "mark an item", Item).also(&["inscribe", "label"]).on_item(6),
        Do(V::CountGold) => plain("count_gold", "count your gold").also(&["money", "purse"]),
        Discoveries => plain("discoveries", "discoveries").also(&["known", "identified"]),
        ShowItem => command("show_item", "show one item", Item).worded("show"),
        ShowWeapon => plain("show_weapon", "show your weapon").also(&["equipment"]),
        ShowArmor => plain("show_armor", "show your armor").also(&["equipment", "armour"]),
        ShowRings => plain("show_rings", "show your rings").also(&["equipment"]),
    }
    Talents {
        Do(V::Invoke(Spell)) => command("cast", "cast a spell", Asks::Spell).also(&["magic"])
            .flying().aims_if(is_aimed_spell),
        Do(V::Invoke(Prayer)) => command("pray", "pray", Asks::Spell).also(&["prayer"])
            .flying().aims_if(is_aimed_spell),
        Do(V::Invoke(Chant)) => command("chant", "chant", Asks::Spell).flying().aims_if(is_aimed_spell),
        Do(V::Use) => command("use", "use an item", Item).also(&["apply", "invoke"]).on_item(1),
        Do(V::TurnUndead) => command("turn_undead", "turn undead", Direction),
        Do(V::Steal) => command("steal", "steal", Direction).also(&["pickpocket", "rob"]),
        Do(V::SetTrap) => plain("set_trap", "set a trap"),
        Do(V::SenseGold) => plain("sense_gold", "sense gold").also(&["detect"]),
    }
    Knowing {
        Look => plain("look", "look around").also(&["examine", "inspect"]).not_repeated(),
        Monsters => plain("monsters", "list the monsters").also(&["foes", "enemies", "odds"])
            .when(|now| now.view.monsters().next().is_some()).not_repeated(),
        Surroundings => plain("surroundings", "describe the area").also(&["nearby"]),
        Book => plain("book", "book of everything")
            .also(&["encyclopedia", "bestiary", "spoilers", "lookup"]).not_repeated(),
        History => plain("history", "message history").also(&["log", "messages"]).not_repeated(),
        LastMessage => plain("last_message", "last message"),
        Explain => plain("explain", "explain a symbol").also(&["what is", "glyph"]),
        Name => plain("call", "name something").also(NAME).when(|_| true)
            .takes(|now, item| now.can_be_named(item)).worded("name").on_item(6),
        Clarify => plain("clarify", "describe a place"),
        NameTrap => command("name_trap", "name a nearby trap", Direction),
        Sheet => plain("character", "character sheet").also(&["quest", "class", "attributes"])
            .on_hero(5).not_repeated(),
        ShowStatus => plain("show_status", "show your status")
            .also(&["stats", "character", "health"]),
    }
    Game {
        Menu => plain("menu", "command menu").not_in_menu().not_repeated().on_hero(5).on_bar("Menu"),
        Help => plain("help", "help").also(&["keys", "controls", "commands", "symbols"]),
        Guide => plain("guide", "guide for beginners").also(&["how to play", "manual", "tips"])
            .in_every_game().not_repeated(),
        Tutorial => plain("tutorial", "tutorial").also(&["learn", "lessons", "how to play"])
            .needs(Need::Library).in_every_game().not_repeated(),
        Options => plain("options", "options").also(&["settings", "preferences", "config"]),
        Rebind => plain("keys", "change the keys")
            .also(&["rebind", "keybindings", "key bindings", "remap", "shortcuts"])
            .in_every_game().not_repeated(),
        Save => plain("save", "save and exit").also(&["exit", "leave"])
            .needs(Need::Exit).not_repeated(),
        NewGame => plain("new_game", "new game").also(&["restart", "variant"])
            .needs(Need::Library).in_every_game(),
        Games => plain("games", "other saved games").also(&["load", "resume", "continue", "delete"])
            .needs(Need::Library).in_every_game(),
        Scores => plain("scores", "scores").also(&["high scores", "hall of fame"])
            .needs(Need::Library).in_every_game(),
        Export => plain("export", "export to a file").also(&["backup", "download"])
            .needs(Need::Files).in_every_game(),
        Quit => plain("quit", "quit for good").also(&["give up", "abandon"]).not_repeated(),
        Redraw => plain("redraw", "redraw").also(&["refresh"]).needs(Need::Terminal).not_repeated(),
        Version => plain("version", "version").also(&["about"]),
        Shell => plain("shell", "shell").needs(Need::Shell),
        ToggleWizard => plain("wizard", "wizard mode").also(&["cheat", "debug"])
            .needs(Need::NoRestrictions),
        Hint => plain("hint", "hint from the bot").also(&["advice"]).in_every_game().not_repeated(),
        BotPlays => plain("bot", "let the bot play").also(&["autoplay"])
            .in_every_game().not_repeated(),
        MentionPad => plain("mention_pad", "say that digits move").unlisted().not_repeated(),
        Nothing => plain("nothing", "do nothing").in_every_game().unlisted().not_repeated(),
    }
    Wizard {
        Cheat(C::Down) => plain("wizard_down", "one level deeper"),
        Cheat(C::Up) => plain("wizard_up", "one level higher"),
        Cheat(C::UpOrRebuild) => plain("wizard_up", "one level higher"),
        Cheat(C::Teleport) => plain("wizard_teleport", "teleport"),
        Cheat(C::ToggleDetection) => plain("wizard_monsters", "detect monsters"),
        Cheat(C::GlimpseMonsters) => plain("wizard_monsters", "glimpse monsters"),
        Cheat(C::Chart) => plain("wizard_chart", "chart corridors"),
        Cheat(C::ChartWithSecrets) => plain("wizard_chart", "chart corridors"),
        Cheat(C::ShowMap) => plain("wizard_map", "show the true map"),
        Cheat(C::ListItems) => plain("wizard_items", "list floor items"),
        Cheat(C::ListKinds) => plain("wizard_kinds", "list item odds"),
        Cheat(C::ShowFood) => plain("wizard_food", "show food left"),
        Cheat(C::ShowPosition) => plain("wizard_position", "show position"),
        Cheat(C::ShowSlots) => plain("wizard_slots", "count pack slots"),
        Cheat(C::Identify) => command("wizard_identify", "identify an item", Item).worded("identify"),
        Cheat(C::Recharge) => command("wizard_recharge", "recharge a stick", Item)
            .takes(|_, item| item.class == ItemClass::Stick).worded("recharge"),
        Cheat(C::Outfit) => plain("wizard_outfit", "gain levels and gear"),
        Cheat(C::Create) => plain("wizard_create", "create an item"),
        Cheat(C::CreateAny) => plain("wizard_create", "create anything"),
        Cheat(C::SendWanderer) => plain("wizard_wanderer", "send a wanderer"),
        Cheat(C::ShowCounts) => plain("wizard_counts", "count timers"),
        Cheat(C::Jump) => plain("wizard_jump", "go to any level"),
    }

    @unlisted
    // Every game can step and run carefully, by the arrows if by nothing else.
    Step(_) => plain("step", "step").in_every_game(),
    Run(_) => plain("run", "run"),
    RunCarefully(_) => plain("careful", "run carefully").in_every_game(),
    // These are given by other commands, by options, or in answer to the game's questions.
    Do(V::Run | V::Glance | V::PickUpOne | V::EatHere | V::SetAutoPickup(_) | V::Appraise)
        | Do(V::Answer | V::Decline | V::PutIn | V::TakeOut | V::Consume) => plain("", ""),
}

const TAKE: &[&str] = &["take", "get", "grab", "loot"];
const WEAR: &[&str] = &["equip", "put on", "armour"];
const TAKE_OFF: &[&str] = &["unequip", "remove", "undress"];
const STICK: &[&str] = &["stick", "wand", "staff"];
const NAME: &[&str] = &["name", "nickname", "rename", "label"];

/// The rules let nearly anything be wielded. Unless prompts go by them, only weapons are offered.
fn is_fit_to_wield(now: Situation<'_>, item: &ItemView) -> bool {
    now.interface.prompts.lists_by_rules
        || matches!(item.class, ItemClass::Weapon | ItemClass::Stick)
        || now.tool(item) == Some(Tool::Digger)
}

fn is_fit_to_throw(now: Situation<'_>, item: &ItemView) -> bool {
    let feeds = item.class == ItemClass::Food && now.view.rules().pets.is_some();
    now.interface.prompts.lists_by_rules || item.class == ItemClass::Weapon || feeds
}

/// Where the stick is asked for first, one that is known to need no aim gets none.
fn is_aimed_stick(now: Situation<'_>, order: Order) -> bool {
    match order.letter {
        Some(stick) if now.interface.prompts.item_first => now.view.needs_aim(stick),
        _ => true,
    }
}

/// A pick that is confirmed with no direction digs down.
fn is_aimed_tool(now: Situation<'_>, order: Order) -> bool {
    let tool = now.item_of(order).and_then(|item| now.tool(&item));
    !order.confirmed && tool.is_some_and(|tool| tool != Tool::Whistle)
}

fn is_aimed_spell(now: Situation<'_>, order: Order) -> bool {
    let Do(V::Invoke(school)) = order.action else { return false };
    let known = now.view.repertoire(school).map(|known| known.entries).unwrap_or_default();
    known.iter().any(|entry| Some(entry.key) == order.letter && entry.aimed)
}
