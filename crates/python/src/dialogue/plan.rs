//! What a reply comes to in the game as it stands.

use yendor_engine::rules::{Fixture, Place, Terrain};
use yendor_engine::{Args, CreatureId, Direction, Question, Slot, Verb};
use yendor_pilot::{Errand, best_missile};

use super::objects::{self, choose};
use super::places;
use super::scene::{Objection, Scene};
use crate::actions::{Action, ActionKind, answers};
use crate::language::{Deed, Name, Order, Unclear, form_of, parse, why_verbless};

/// What to do about a reply.
#[derive(Debug, PartialEq, Eq)]
pub enum Plan {
    Work(Work),
    /// Say this, and do nothing.
    Tell(String),
    Help,
}

/// What takes actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// An action, up to so many times.
    Act(Action, usize),
    Errand(Errand),
    /// A fight with this monster or else the nearest, to its end or to the first blow.
    Fight {
        foe: Option<CreatureId>,
        once: bool,
    },
}

type Planned = Result<Plan, Objection>;

fn unclear(gist: &str, why: &Unclear) -> Objection {
    let heard: String = gist.trim().chars().take(60).collect();
    let heard = heard.replace(|c: char| c != ' ' && !c.is_ascii_graphic(), "?");
    Objection::Unclear(format!(
        "\"{heard}\": {why}. End your reply with one action on a line of its own, such as \
         \"explore\" or \"move north\"; \"help\" lists them."
    ))
}

/// The plan for the gist of a reply.
pub fn of(scene: &Scene<'_>, gist: &str) -> Planned {
    let order = parse(gist).map_err(|why| unclear(gist, &why))?;
    match order {
        Order::Help => Ok(Plan::Help),
        Order::Look(name) => look(scene, &name).map(Plan::Tell),
        order if let Some(question) = scene.view.question() => answer(scene, question, order),
        Order::Do(deed) => action(scene, &deed),
        Order::Equip(name) => {
            let mut choices = objects::in_pack(scene, Verb::Wear);
            let wearable = scene.view.offers(Verb::Wear).unwrap_or_default();
            for choice in &mut choices {
                if !wearable.contains(&choice.action.args) {
                    choice.action.kind = ActionKind::Do(Verb::Wield);
                }
            }
            once(scene, choose(scene, &name, choices, "equip")?)
        }
        Order::Unlock(deed) => unlock(scene, &deed),
        Order::Stairs => {
            let leads_up = scene.view.tile(scene.view.hero_at()).fixture == Some(Fixture::StairsUp);
            once(scene, Action::of(if leads_up { Verb::Ascend } else { Verb::Descend }, Args::NONE))
        }
        Order::Explore => Ok(Plan::Work(Work::Errand(Errand::Explore))),
        Order::Rest => Ok(Plan::Work(Work::Errand(Errand::Rest))),
        Order::Travel(name) => Ok(Plan::Work(Work::Errand(journey(scene, &name)?))),
        Order::Fight { weapon, .. } if !is_wielded(scene, &weapon) => {
            Err(Objection::Refused(format!(
                "You do not wield \"{weapon}\". Wield it first, or say \"throw\", \"zap\" or \"cast\"."
            )))
        }
        Order::Fight { foe, once, .. } => fight(scene, &foe, once),
        Order::Bare(name) if name.is_any(&["y"]) && scene.episode.can_confirm() => {
            once(scene, Action::CONFIRM)
        }
        Order::Bare(name) => match name.way() {
            Some(way) => once(scene, Action::of(Verb::Move, Args::toward(way))),
            None => Err(unclear(gist, &why_verbless(gist))),
        },
    }
}

fn once(scene: &Scene<'_>, action: Action) -> Planned {
    repeatedly(scene, action, 1)
}

fn repeatedly(scene: &Scene<'_>, action: Action, times: usize) -> Planned {
    if scene.options.actions.number_of(action).is_none() {
        return Err(Objection::Refused(format!("There is no action \"{action}\" in this game.")));
    }
    Ok(Plan::Work(Work::Act(action, times)))
}

fn look(scene: &Scene<'_>, name: &Name) -> Result<String, Objection> {
    if name.is_empty() {
        return Ok("You look around.".into());
    }
    let is_about = name.coordinates().is_some() || !places::fitting(scene, name).is_empty();
    if !is_about || name.letter().is_some() {
        let items = objects::carried(scene, name);
        let mut lore: Vec<_> = items.iter().map(|it| scene.reporter.item_lore(it)).collect();
        // A letter alone is that of an item.
        if name.letter().is_none() {
            let spells = objects::spells(scene, name).into_iter();
            lore.extend(spells.filter_map(|(school, key)| scene.reporter.spell_lore(school, key)));
        }
        if lore.is_empty() {
            return Err(places::unknown("thing", name));
        }
        return Ok(lore.join(" "));
    }
    Ok(scene.reporter.lore_at(places::place(scene, name)?))
}

/// While a question is open, nothing else can be done.
fn answer(scene: &Scene<'_>, question: Question, order: Order) -> Planned {
    use ActionKind::{Choose, Do};
    let busy = || Objection::Refused("Answer the question below first.".into());
    let (kind, name) = match order {
        Order::Bare(name) => (None, name),
        Order::Travel(name) if question == Question::Destination => (None, name),
        Order::Do(Deed { kind, object, .. }) => match (kind, question) {
            (Do(Verb::Decline), _) => return once(scene, Action::of(Verb::Decline, Args::NONE)),
            (Do(Verb::Answer) | Choose, _)
            | (Do(Verb::Drop), Question::Overloaded)
            | (Do(Verb::Buy), Question::Wares | Question::Consultation) => (None, object),
            (Do(Verb::PutIn | Verb::TakeOut | Verb::Consume), _) => (Some(kind), object),
            _ => return Err(busy()),
        },
        _ => return Err(busy()),
    };
    if question == Question::Destination
        && let Some(at) = places::cell(&name)?
    {
        return once(scene, Action::choosing_cell(at));
    }
    let is_of_kind = |action: &Action| kind.is_none_or(|kind| action.kind == kind);
    let mut spelt_out = answers(scene.view);
    spelt_out.retain(|it| {
        let is_named = it.args.letter.is_some() && it.args.letter == name.letter()
            || it.choice.is_some() && it.choice.map(usize::from) == name.number();
        is_named && is_of_kind(it)
    });
    if let [only] = spelt_out[..] {
        return once(scene, only);
    }
    let mut choices = objects::for_question(scene);
    choices.retain(|it| is_of_kind(&it.action));
    once(scene, choose(scene, &name, choices, "choose")?)
}

fn action(scene: &Scene<'_>, deed: &Deed) -> Planned {
    let nothing_asked = || Err(Objection::Refused("Nothing was asked.".into()));
    let verb = match deed.kind {
        ActionKind::Confirm if scene.episode.can_confirm() => return once(scene, Action::CONFIRM),
        ActionKind::Confirm | ActionKind::Choose => return nothing_asked(),
        ActionKind::Do(verb) => verb,
    };
    if !scene.has(deed.kind) {
        let way = match verb {
            Verb::PickUp => " You pick up what you step on.",
            Verb::Rest if scene.has(ActionKind::Do(Verb::Search)) => " \"search\" passes the time.",
            Verb::Use if scene.has(ActionKind::Do(Verb::Apply)) => " For a tool, say \"apply\".",
            _ => " \"help\" lists the actions.",
        };
        let name = form_of(deed.kind).verb();
        return Err(Objection::Refused(format!("There is no \"{name}\" in this game.{way}")));
    }
    if let Some(action) = deed.exact() {
        return repeatedly(scene, action, deed.times);
    }
    let offers =
        scene.view.offers(verb).map_err(|it| Objection::Refused(scene.reporter.refusal(it)))?;
    let form = form_of(deed.kind);
    let mut action = match verb {
        Verb::Answer | Verb::PutIn | Verb::TakeOut | Verb::Consume => return nothing_asked(),
        Verb::PickUp | Verb::Buy | Verb::Quote => return underfoot(scene, verb, &deed.object),
        Verb::Throw
            if deed.object.is_empty()
                && let Some(missile) = best_missile(scene.view) =>
        {
            Action::of(verb, Args::on(missile))
        }
        _ if form.has_object => {
            choose(scene, &deed.object, objects::for_verb(scene, verb), form.verb())?
        }
        _ => Action::of(verb, Args::NONE),
    };
    if !deed.aim.is_empty() {
        let flies = matches!(verb, Verb::Throw | Verb::Zap | Verb::Invoke(_) | Verb::Run);
        action.args.direction = Some(places::aim(scene, &deed.aim, !flies)?);
    } else if let [only] = offers[..]
        && !form.has_object
    {
        action.args = only;
    } else if form.has_aim && needs_aim(scene, action) {
        return Err(Objection::Unclear(format!(
            "say where, as in \"{action} north\" or \"{action} at 12,7\"."
        )));
    }
    once(scene, action)
}

/// The same tool would lock a door that is not locked.
fn unlock(scene: &Scene<'_>, deed: &Deed) -> Planned {
    let plan = action(scene, deed)?;
    if let Plan::Work(Work::Act(action, _)) = plan
        && let Some(way) = action.args.direction
        && scene.view.tile(scene.view.hero_at().step(way)).terrain == Terrain::LockedDoor
    {
        return Ok(plan);
    }
    Err(Objection::Refused("You know of no locked door there. Try to open it.".into()))
}

fn needs_aim(scene: &Scene<'_>, action: Action) -> bool {
    match (action.kind, action.args.letter) {
        (ActionKind::Do(Verb::Zap), Some(letter)) => scene.view.needs_aim(letter),
        (ActionKind::Do(Verb::Invoke(school)), Some(letter)) => {
            let known = scene.view.repertoire(school).map(|it| it.entries).unwrap_or_default();
            known.iter().any(|entry| entry.key == letter && entry.aimed)
        }
        _ => true,
    }
}

/// A verb for what he stands on, given the name of something that he may not be standing on.
fn underfoot(scene: &Scene<'_>, verb: Verb, name: &Name) -> Planned {
    let here = scene.view.hero_at();
    let pile = objects::in_pile(scene, Verb::PickUpOne);
    let is_heap = pile.len() > 1 && scene.has(ActionKind::Do(Verb::PickUpOne));
    let about = places::fitting(scene, name);
    match choose(scene, name, pile, "pick up") {
        Ok(one) if is_heap && verb == Verb::PickUp => once(scene, one),
        Ok(_) => once(scene, Action::of(verb, Args::NONE)),
        Err(_) if about.iter().any(|it| it.at == here) && !is_heap => {
            once(scene, Action::of(verb, Args::NONE))
        }
        Err(objection) => match about.iter().find(|it| it.at != here) {
            Some(thing) => Err(Objection::Refused(format!(
                "You must stand on {thing}: say \"travel {},{}\" first.",
                thing.at.x(),
                thing.at.y()
            ))),
            None if scene.view.place() == Place::Post => {
                Err(Objection::Unclear(format!("no ware is called \"{name}\".")))
            }
            None => Err(objection),
        },
    }
}

fn journey(scene: &Scene<'_>, name: &Name) -> Result<Errand, Objection> {
    let view = scene.view;
    if name.coordinates().is_none() {
        if name.fits("stairs down downstairs", None) {
            return Ok(Errand::Stairs);
        }
        if name.fits("stairs up upstairs", None) {
            return Ok(Errand::StairsUp);
        }
    }
    let at = places::place(scene, name)?;
    let tile = view.tile(at);
    let is_taken = view.monster_at(at).is_some_and(|it| !it.is_friendly() || name.cell().is_none());
    Ok(if is_taken || tile.boulder || tile.terrain.is_shut() {
        Errand::Approach(at)
    } else if tile.terrain.is_passable() {
        Errand::Travel(at)
    } else {
        Errand::Toward(at)
    })
}

/// A name that says nothing is that of whatever he fights with.
fn is_wielded(scene: &Scene<'_>, name: &Name) -> bool {
    name.is_empty() || objects::carried(scene, name).iter().any(|it| it.slot == Some(Slot::Hand))
}

fn fight(scene: &Scene<'_>, name: &Name, is_once: bool) -> Planned {
    if name.is_empty() || name.is_any(&["it", "monster", "monsters", "enemy", "foe", "back", "on"])
    {
        return Ok(Plan::Work(Work::Fight { foe: None, once: is_once }));
    }
    let here = scene.view.hero_at();
    let toward = |verb, way: Direction| once(scene, Action::of(verb, Args::toward(way)));
    let fights_on = scene.has(ActionKind::Do(Verb::Fight));
    if let Some(way) = name.way() {
        if !is_once && fights_on {
            return toward(Verb::Fight, way);
        }
        if places::fitting(scene, name).iter().all(|it| scene.view.monster_at(it.at).is_none()) {
            let step = Action::of(Verb::Move, Args::toward(way));
            return Err(Objection::Refused(format!(
                "You see no monster that way. \"{step}\" would strike one that is unseen."
            )));
        }
    }
    let foe = places::monster(scene, name)?;
    let way = if here.touches(foe.at) { here.line_to(foe.at) } else { None };
    match way {
        // A step would only change places with it.
        Some(way) if foe.is_friendly() && fights_on => toward(Verb::Fight, way),
        _ if foe.is_friendly() => Err(Objection::Refused("That is no foe.".into())),
        Some(way) if is_once && scene.view.can_strike(here, way) => toward(Verb::Move, way),
        _ => Ok(Plan::Work(Work::Fight { foe: Some(foe.id), once: is_once })),
    }
}
