//! What each command does, once its questions have been answered.

use yendor_engine::rules::{Fixture, TrapKind};
use yendor_engine::{Command, Verb};
use yendor_pilot::Errand;
use yendor_variants::interface::Action;

use super::{cheats, fighting, leaving, lookups, trade};
use crate::commands::Order;
use crate::input::{Control, Key};
use crate::pages;
use crate::request::{GameList, Request};
use crate::screens::lists::{
    book, command_menu, key_list, levels, monsters, new_games, pack, shop,
};
use crate::screens::page::Page;
use crate::screens::prompts::{self, KeyPrompt};
use crate::screens::{
    Context, Cursor, Departure, Intent, OptionsScreen, Purpose, Transition, main_order,
};

pub fn carry_out(order: Order, cx: &Context<'_>) -> Transition {
    // Only an order that lacks an answer comes to nothing.
    attempt(order, cx).unwrap_or_else(Transition::stay)
}

fn attempt(order: Order, cx: &Context<'_>) -> Option<Transition> {
    let Order { action, direction, letter, finger, .. } = order;
    let run = |direction, careful| {
        Command::Run { direction, careful, follow_bends: cx.settings.options.passgo }.into()
    };
    let point = |purpose| Transition::push(Cursor::new(purpose, cx));
    Some(match action {
        Action::Do(Verb::Descend) => take_stairs(Verb::Descend, cx),
        Action::Do(Verb::Ascend) => take_stairs(Verb::Ascend, cx),
        Action::Do(Verb::Buy) => trade::buy(cx),
        Action::Do(Verb::BuyKit) => trade::buy_kit(cx),
        Action::Do(Verb::Sell) => trade::sell(letter?),
        Action::Shop => shop(cx),
        Action::Do(verb) => verb.command(order.args())?.into(),

        Action::Step(way) => Command::Move(way).into(),
        Action::Diagonal => Command::Move(direction?).into(),
        Action::Run(way) => run(way, false),
        Action::RunCarefully(way) => run(way, true),
        Action::RunOn => run(direction?, false),
        Action::Careful => run(direction?, true),
        Action::FightToDeath => Command::Fight { direction: direction?, to_the_death: true }.into(),
        Action::PickUpSome => trade::pick_up_some(cx),
        Action::WearArmor => Command::Wear(letter?).into(),
        Action::TakeOffArmor => Command::TakeOff.into(),
        Action::PutOnRing => Command::PutOn { item: letter?, finger }.into(),
        Action::RemoveRing => Command::RemoveRing(finger).into(),
        Action::ZapAtRandom => Command::Zap { item: letter?, direction: None }.into(),
        Action::Name if letter.is_none() => Transition::push(item_or_monster()),
        Action::Call | Action::Name => call(letter?, cx)?,
        Action::Mark => Transition::push(prompts::mark(letter?, &cx.view.item(letter?)?)),

        Action::Explore => explore(cx),
        Action::Recover => Intent::errand(Errand::Rest).into(),
        Action::RecoverOrSearch => recover_or_search(cx).into(),
        Action::Stairs => Order::from(cx.now().way_onward()).into(),
        Action::Proceed => main_order(cx).into(),
        Action::Travel => point(Purpose::Travel),
        Action::Overview => Transition::push(levels(cx)),
        Action::ContextMenu => Intent::OpenContextMenu(cx.view.hero_at().step(direction?)).into(),
        Action::AutoFight => fighting::auto_fight(cx),
        Action::Fire => fighting::fire(cx),
        Action::Recast => fighting::recast(cx),
        Action::Again => again(cx),
        Action::Count => Intent::StartCount.into(),
        Action::Hint if cx.is_assisted => Intent::Hint.into(),
        Action::Hint => ask_bot("Ask the bot?", Intent::Hint),
        Action::BotPlays if cx.keymap.has_keys() => {
            ask_bot("Let the bot play until you press a key?", Intent::HandOver)
        }
        Action::BotPlays => ask_bot("Let the bot play until you stop it?", Intent::HandOver),

        Action::Look => point(Purpose::Look),
        Action::Monsters => monsters(cx),
        Action::Clarify => point(Purpose::Describe),
        Action::Surroundings => lookups::say_all(cx.voice().surroundings()),
        Action::History => Transition::push(Page::history()),
        Action::Help => Transition::push(Page::help(cx)),
        Action::Book => Transition::push(book(cx)),
        Action::Guide => Transition::push(Page::guide()),
        Action::Sheet => Transition::push(Page::new("Character", |cx| {
            pages::sheet(cx.voice(), cx.keymap, cx.now())
        })),
        Action::Discoveries => Transition::push(lookups::which_discoveries(cx)),
        Action::Explain if cx.keymap.has_keys() => Transition::push(lookups::which_symbol()),
        Action::Explain => Transition::push(Page::new("Symbols", |cx| pages::legend(cx.voice()))),
        Action::Inventory => lookups::consult(order, cx, |_, cx| pack(cx)),
        Action::Options => {
            lookups::consult(order, cx, |_, cx| Transition::push(OptionsScreen::new(cx)))
        }
        Action::LastMessage => lookups::consult(order, cx, lookups::last_message),
        Action::ShowItem => lookups::consult(order, cx, lookups::item),
        Action::ShowWeapon => lookups::consult(order, cx, lookups::weapon),
        Action::ShowArmor => lookups::consult(order, cx, lookups::armor),
        Action::ShowRings => lookups::consult(order, cx, lookups::rings),
        Action::ShowStatus => lookups::consult(order, cx, lookups::status),
        Action::NameTrap => lookups::consult(order, cx, lookups::trap),
        Action::Version => lookups::consult(order, cx, lookups::version),
        Action::MentionPad => Transition::say(format!(
            "Digits move here. For letters, turn off number_pad in the options ({}).",
            cx.keymap.mention(Action::Options)
        )),

        Action::Menu => Transition::push(command_menu(cx)),
        Action::Rebind => Transition::push(key_list(cx)),
        Action::NewGame => Transition::push(new_games(cx)),
        Action::Tutorial => Request::Tutorial.into(),
        Action::Games => Request::ListGames(GameList::Unfinished).into(),
        Action::Scores => Request::ShowScores.into(),
        Action::Redraw => Request::Redraw.into(),
        Action::Save => Intent::save_and_exit(cx).into(),
        Action::Export => leaving::export(cx),
        Action::Quit => leaving::quit(cx),
        Action::Shell => leaving::shell(cx),
        Action::ToggleWizard => cheats::toggle_wizard(cx),
        Action::Cheat(cheat) => cheats::cheat(cheat, letter, cx)?,
        Action::Nothing => Transition::stay(),
    })
}

/// Takes them if they are here, and else walks to them. If none are known, the game refuses.
fn take_stairs(verb: Verb, cx: &Context<'_>) -> Transition {
    let (stairs, errand) = match verb {
        Verb::Ascend => (Fixture::StairsUp, Errand::StairsUp),
        _ => (Fixture::StairsDown, Errand::Stairs),
    };
    // A trapdoor would do, but nobody means that where there are stairs.
    let is_here = cx.now().offers(verb) && !cx.now().is_on(Fixture::Trap(TrapKind::Trapdoor));
    if !is_here && cx.voice().knows_stairs(stairs) {
        Intent::errand(errand).into()
    } else {
        Departure { verb, sequel: None }.begin(cx)
    }
}

fn recover_or_search(cx: &Context<'_>) -> Order {
    let can_rest = cx.pilot.foresee(Errand::Rest, cx.view).is_ok();
    if can_rest { Action::Recover.into() } else { Verb::Search.into() }
}

fn explore(cx: &Context<'_>) -> Transition {
    if cx.now().lacks_kit() {
        if !cx.keymap.has_keys() {
            return shop(cx).and(Intent::say("You have nothing yet."));
        }
        let kit = cx.keymap.advice(Action::Do(Verb::BuyKit), "buy a kit");
        let wares = cx.keymap.advice(Action::Shop, "list the wares");
        return Transition::say(format!("You have nothing yet: {kit}, and {wares}."));
    }
    Intent::errand(Errand::Explore).into()
}

fn again(cx: &Context<'_>) -> Transition {
    let complaint = match cx.last_order.map(|last| last.renewed(cx.view)) {
        Some(Some(order)) => return carry_out(order, cx),
        Some(None) => "You have no more of those.",
        None => "There is nothing to repeat yet.",
    };
    Transition::say(complaint).and(Intent::EndCount)
}

fn ask_bot(question: &str, help: Intent) -> Transition {
    Transition::push(KeyPrompt::confirm(
        format!("{question} Your score will be marked."),
        vec![help],
    ))
}

/// The game says why anything else cannot be named.
fn call(letter: char, cx: &Context<'_>) -> Option<Transition> {
    let item = cx.view.item(letter)?;
    Some(if cx.now().can_be_named(&item) {
        Transition::push(prompts::label(letter, &item))
    } else {
        Command::Call { item: letter, name: String::new() }.into()
    })
}

fn item_or_monster() -> KeyPrompt {
    let answers = vec![Control::Answer('i').to("item"), Control::Answer('m').to("monster")];
    let answer = |key: Key, cx: &Context<'_>| match key.typed()? {
        'i' | 'I' => Some(Transition::finish(Order::from(Action::Call))),
        'm' | 'M' => Some(Transition::replace(Cursor::new(Purpose::NameMonster, cx))),
        _ => None,
    };
    KeyPrompt::new("Name an item or a monster?", answers, answer).complaining("That is neither.")
}
