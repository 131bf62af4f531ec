//! Wizard mode. A wrong answer to any of its questions ends the command.

use yendor_engine::rules::{ItemClass, KindId, Place};
use yendor_engine::{Command, Quality, Refusal, TEXT_LIMIT, WizardCommand};
use yendor_variants::interface::Cheat;

use crate::input::{Control, Key};
use crate::pages::{kind_key, kind_odds};
use crate::panel::{Entry, Placement};
use crate::screens::lists::{Choice, Menu, Search, WrongKey, class_entry, species_entry};
use crate::screens::page::present;
use crate::screens::prompts::{KeyPrompt, TextField, TextPrompt};
use crate::screens::{Context, Transition};
use crate::words::Voice;

pub fn toggle_wizard(cx: &Context<'_>) -> Transition {
    if cx.view.is_wizard() {
        Command::SetWizard(false).into()
    } else if cx.host.restricted {
        Transition::say("Wizard mode is not allowed here.")
    } else {
        let question = "Be a wizard? The game will not be scored.";
        Transition::push(KeyPrompt::confirm(question, vec![Command::SetWizard(true).into()]))
    }
}

pub fn cheat(cheat: Cheat, item: Option<char>, cx: &Context<'_>) -> Option<Transition> {
    let view = cx.view;
    if !view.is_wizard() || cx.host.restricted {
        return Some(Transition::refuse(Refusal::NotWizard, cx));
    }
    Some(match cheat {
        Cheat::Down => give(WizardCommand::Down),
        Cheat::Up => give(WizardCommand::Up),
        Cheat::UpOrRebuild => give(WizardCommand::UpOrRebuild),
        Cheat::Teleport => give(WizardCommand::Teleport),
        Cheat::ToggleDetection => give(WizardCommand::ToggleDetection),
        Cheat::GlimpseMonsters => give(WizardCommand::GlimpseMonsters),
        Cheat::Chart => give(WizardCommand::Chart { secrets: false }),
        Cheat::ChartWithSecrets => give(WizardCommand::Chart { secrets: true }),
        Cheat::ShowMap => give(WizardCommand::ShowMap),
        Cheat::ListItems => give(WizardCommand::ListItems),
        Cheat::ShowFood => give(WizardCommand::ShowFood),
        Cheat::SendWanderer => give(WizardCommand::SendWanderer),
        Cheat::ShowCounts => give(WizardCommand::ShowCounts),
        Cheat::Outfit => give(WizardCommand::Outfit),
        Cheat::Identify => give(WizardCommand::Identify(item?)),
        Cheat::Recharge => give(WizardCommand::Recharge(item?)),
        Cheat::Jump => Transition::push(which_level(cx)),
        Cheat::ListKinds => Transition::push(which_class("Which class?", list_odds, cx)),
        Cheat::Create => Transition::push(which_class("Which class?", create_item, cx)),
        Cheat::CreateAny => {
            let monster = Control::Answer('m').to("a monster");
            Transition::push(which_class("Create what?", create_anything, cx).or(monster))
        }
        Cheat::ShowPosition => {
            let at = view.hero_at();
            Transition::say(format!("You are in row {}, column {}.", at.y(), at.x()))
        }
        Cheat::ShowSlots => {
            Transition::say(format!("Your pack has {} slots in use.", view.slots_used()))
        }
    })
}

fn give(cheat: WizardCommand) -> Transition {
    Transition::finish(Command::Wizard(cheat))
}

fn or_refuse(answered: Option<Transition>, cx: &Context<'_>) -> Transition {
    answered.unwrap_or_else(|| Transition::refuse(Refusal::Impossible, cx))
}

fn which_class(
    question: &str,
    answer: fn(char, &Context<'_>) -> Option<Transition>,
    cx: &Context<'_>,
) -> KeyPrompt {
    let glyphs = cx.interface.glyphs.items.iter();
    let answers =
        glyphs.map(|&(class, glyph)| Control::Answer(glyph).to(Voice::all_of(class))).collect();
    KeyPrompt::new(question, answers, move |key, cx| {
        Some(or_refuse(key.typed().and_then(|glyph| answer(glyph, cx)), cx))
    })
}

fn list_odds(glyph: char, cx: &Context<'_>) -> Option<Transition> {
    let odds = kind_odds(cx.view.rules(), cx.interface.glyphs.class(glyph)?);
    Some(Transition::pop().then(|cx| present("Chances", vec![odds], cx)))
}

fn create_anything(glyph: char, cx: &Context<'_>) -> Option<Transition> {
    if glyph != 'm' {
        return create_item(glyph, cx);
    }
    let choices = cx.view.rules().monsters.species.iter().map(|species| {
        let create = WizardCommand::CreateMonster(species.name.into());
        Choice::new(species_entry(species, cx), Command::Wizard(create))
    });
    Some(Transition::replace(Search::new("Which monster?", choices)))
}

fn create_item(glyph: char, cx: &Context<'_>) -> Option<Transition> {
    let rules = cx.view.rules();
    Some(match cx.interface.glyphs.class(glyph)? {
        ItemClass::Gold if rules.wizard.handles_gold => Transition::replace(how_much_gold()),
        ItemClass::Gold => return None,
        ItemClass::Amulet if rules.items.amulets.len() == 1 => create_kind(KindId::AMULET, cx),
        class => {
            let choices = rules.items.all(class).map(|(id, kind)| {
                let entry = Entry {
                    key: kind_key(id.index()).map(Key::from),
                    ..class_entry(kind.name, class, cx)
                };
                Choice::leading(entry, move |cx| create_kind(id, cx))
            });
            let menu = Menu::new("Which kind?", Placement::Aside, choices);
            Transition::replace(menu.on_wrong_key(WrongKey::Refused))
        }
    })
}

fn create_kind(id: KindId, cx: &Context<'_>) -> Transition {
    let class = id.class();
    let kind = cx.view.rules().kind(id);
    let create =
        move |quality| give(WizardCommand::Create { class, kind: kind.name.into(), quality });
    let has_qualities = kind.quality.graded
        || kind.quality.cursed_odds + kind.quality.blessed_odds > 0
        || matches!(class, ItemClass::Weapon | ItemClass::Armor);
    if !has_qualities {
        return create(Quality::Plain);
    }
    const QUALITIES: [(char, &str, Quality); 3] = [
        ('+', "better", Quality::Blessed),
        ('-', "worse", Quality::Cursed),
        ('n', "plain", Quality::Plain),
    ];
    let answers = QUALITIES.map(|(key, word, _)| Control::Answer(key).to(word)).into();
    Transition::replace(KeyPrompt::new("Better, worse or plain?", answers, move |key, cx| {
        let chosen = QUALITIES.into_iter().find(|it| Some(it.0) == key.typed());
        Some(or_refuse(chosen.map(|(.., quality)| create(quality)), cx))
    }))
}

fn how_much_gold() -> TextPrompt {
    let create = |amount: &str, cx: &Context<'_>| {
        or_refuse(amount.parse().ok().map(|amount| give(WizardCommand::CreateGold(amount))), cx)
    };
    TextPrompt::new("How much?", TextField::new("", TEXT_LIMIT), create).ending_count()
}

fn which_level(cx: &Context<'_>) -> TextPrompt {
    let (question, places) = match cx.view.site() {
        Some(_) => (
            "Which level? (99 more: the Mines; 199 more: Sokoban)",
            [Place::Chambers, Place::Caves, Place::Puzzle],
        ),
        None => (
            "Which level? (99 more: a post; 199 more: a maze)",
            [Place::Dungeon, Place::Post, Place::Maze],
        ),
    };
    TextPrompt::new(question, TextField::new("", TEXT_LIMIT), move |number, cx| {
        match number.parse() {
            Ok(depth @ 1..100) => give(WizardCommand::Jump(places[0], depth)),
            Ok(number @ 100..200) => give(WizardCommand::Jump(places[1], number - 99)),
            Ok(number @ 200..) => give(WizardCommand::Jump(places[2], number - 199)),
            _ => Transition::refuse(Refusal::Impossible, cx),
        }
    })
}
