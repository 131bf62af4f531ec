//! Which actions make sense. It is worked out from a [`View`], so it can hold no secret: an action
//! that is allowed may still fail, as when armour turns out to be cursed.

use yendor_engine::rules::{
    Condition, Extra, Fixture, ItemClass, MagicSchool, Place, Talent, Terrain, TrapKind,
};
use yendor_engine::{Direction, ItemView, Question, Rect, Verb as Purpose, View};

use super::{Action, MOVES, Verb};
use crate::ids::Ids;

struct ActionMask<'a>(&'a mut [i8]);

impl ActionMask<'_> {
    fn allow(&mut self, action: Action) {
        if let Some(flag) = action.number().and_then(|number| self.0.get_mut(number)) {
            *flag = 1;
        }
    }

    fn allow_if(&mut self, sensible: bool, action: Action) {
        if sensible {
            self.allow(action);
        }
    }

    fn allow_every_way(&mut self, action: Action) {
        for way in Direction::ALL {
            self.allow(action.aimed(Some(way)));
        }
    }
}

/// Sets `flags` to 1 for each sensible action among the first so many, and to 0 for the others.
pub fn fill_mask(view: View<'_>, can_confirm: bool, flags: &mut [i8]) {
    flags.fill(0);
    let mask = &mut ActionMask(flags);
    if let Some(question) = view.question() {
        for action in answers(view, question) {
            mask.allow(action);
        }
        return;
    }
    steps(view, mask);
    if mask.0.len() > MOVES {
        mask.allow_if(can_confirm, Verb::Confirm.alone());
        underfoot(view, mask);
        pack(view, mask);
        doors_and_tools(view, mask);
        talents(view, mask);
    }
}

fn steps(view: View<'_>, mask: &mut ActionMask<'_>) {
    let here = view.hero_at();
    let status = view.status();
    let extras = view.rules().hero.extras;
    let is = |condition| status.conditions.contains(condition);
    let unsure = [Condition::Blind, Condition::Confused, Condition::Dancing, Condition::Phasing];
    let any_way = unsure.into_iter().any(is) || status.trapped || view.place() == Place::Outdoors;
    for way in Direction::ALL {
        let monster = view.monster_at(here.step(way)).is_some();
        let tile = view.tile(here.step(way));
        let floats_over = tile.terrain == Terrain::DeepWater && is(Condition::Levitating);
        let may_yield = monster || tile.boulder || tile.terrain.is_shut();
        if any_way || may_yield || floats_over || view.can_step(here, way) {
            mask.allow(Verb::Move.toward(way));
            mask.allow(Verb::Run.toward(way));
            mask.allow_if(extras.contains(Extra::StepOver), Verb::StepOver.toward(way));
        }
        mask.allow_if(monster && extras.contains(Extra::FightOn), Verb::Fight.toward(way));
    }
    let (down, up) = if is(Condition::Phasing) {
        (true, true)
    } else {
        match view.tile(here).fixture {
            Some(Fixture::Stairs) => (true, true),
            Some(Fixture::StairsDown | Fixture::PostEntrance) => (true, false),
            Some(Fixture::StairsUp) => (false, true),
            Some(Fixture::Trap(TrapKind::Hole | TrapKind::Trapdoor)) => {
                (view.site().is_some(), false)
            }
            Some(Fixture::Trap(_)) | None => (false, false),
        }
    };
    mask.allow_if(down, Verb::Descend.alone());
    mask.allow_if(up, Verb::Ascend.alone());
    for verb in [Verb::Search, Verb::Rest, Verb::Glance] {
        mask.allow(verb.alone());
    }
}

fn underfoot(view: View<'_>, mask: &mut ActionMask<'_>) {
    if view.tile(view.hero_at()).item.is_none() {
        return;
    }
    if view.place() == Place::Post {
        mask.allow(Verb::Buy.alone());
        mask.allow(Verb::Quote.alone());
    } else if view.rules().hero.extras.contains(Extra::PickUp) {
        mask.allow(Verb::PickUp.alone());
        for (letter, _) in ('a'..='z').zip(view.pile()) {
            mask.allow(Verb::PickUpOne.on(letter));
        }
    }
}

fn letters(items: impl IntoIterator<Item = ItemView>) -> impl Iterator<Item = char> {
    items.into_iter().filter_map(|item| item.letter)
}

fn pack(view: View<'_>, mask: &mut ActionMask<'_>) {
    let at_pool = view.tile(view.hero_at()).fixture == Some(Fixture::Trap(TrapKind::Pool));
    let uses = [
        (Purpose::Quaff, Verb::Quaff),
        (Purpose::Read, Verb::Read),
        (Purpose::Eat, Verb::Eat),
        (Purpose::Wear, Verb::Wear),
        (Purpose::Remove, Verb::Remove),
        (Purpose::Use, Verb::Use),
    ];
    for (purpose, verb) in uses.into_iter().chain(at_pool.then_some((Purpose::Dip, Verb::Dip))) {
        for letter in letters(view.suited(purpose)) {
            mask.allow(verb.on(letter));
        }
    }

    let idle = view.suited(Purpose::Wield).into_iter().filter(|item| item.slot.is_none());
    for letter in letters(idle) {
        mask.allow(Verb::Wield.on(letter));
    }
    for letter in letters(view.suited(Purpose::Zap)) {
        mask.allow(Verb::Zap.on(letter));
        mask.allow_every_way(Verb::Zap.on(letter));
    }
    for letter in letters(view.pack()) {
        mask.allow(Verb::Drop.on(letter));
        mask.allow_every_way(Verb::Throw.on(letter));
        mask.allow_if(view.place() == Place::Post, Verb::Sell.on(letter));
        mask.allow_if(view.place() == Place::Post, Verb::Appraise.on(letter));
    }
}

fn doors_and_tools(view: View<'_>, mask: &mut ActionMask<'_>) {
    if !view.rules().hero.extras.contains(Extra::DoorsAndTools) {
        return;
    }
    let blind = view.status().conditions.contains(Condition::Blind);
    for way in Direction::ALL {
        let terrain = view.tile(view.hero_at().step(way)).terrain;
        mask.allow_if(blind || terrain.is_shut(), Verb::Open.toward(way));
        mask.allow_if(blind || terrain == Terrain::OpenDoor, Verb::Close.toward(way));
    }
    // Any wall may hide a door.
    mask.allow_every_way(Verb::Kick.alone());
    mask.allow_if(view.in_puzzle(), Verb::RestartPuzzle.alone());
    for letter in letters(view.suited(Purpose::Apply)) {
        mask.allow(Verb::Apply.on(letter));
        mask.allow_every_way(Verb::Apply.on(letter));
    }
    for (letter, item) in ('a'..='z').zip(view.pile()) {
        mask.allow_if(item.class == ItemClass::Food, Verb::EatHere.on(letter));
    }
}

fn talents(view: View<'_>, mask: &mut ActionMask<'_>) {
    let Some(character) = view.character() else { return };
    let has = |talent| character.class.talents.contains(talent);
    mask.allow_if(view.place() == Place::Post && view.depth() == 0, Verb::BuyKit.alone());
    mask.allow_if(view.rules().hero.extras.contains(Extra::CountGold), Verb::CountGold.alone());
    mask.allow(if character.picks_up { Verb::AutopickupOff } else { Verb::AutopickupOn }.alone());
    mask.allow_if(has(Talent::SensesGold), Verb::SenseGold.alone());
    mask.allow_if(has(Talent::SetsTraps), Verb::SetTrap.alone());
    // What lets anyone pray also lets him turn undead.
    let turns = has(Talent::TurnsUndead)
        || has(Talent::TurnsUndeadLate)
        || view.repertoire(MagicSchool::Prayer).is_ok();
    for way in Direction::ALL {
        if view.monster_at(view.hero_at().step(way)).is_some() {
            mask.allow_if(has(Talent::Steals), Verb::Steal.toward(way));
            mask.allow_if(turns, Verb::TurnUndead.toward(way));
        }
    }
    for school in [MagicSchool::Spell, MagicSchool::Prayer, MagicSchool::Chant] {
        let Ok(known) = view.repertoire(school) else { continue };
        for entry in known.entries.iter().filter(|entry| entry.cost <= known.points) {
            mask.allow(Verb::of_school(school).on(entry.key));
            if entry.aimed {
                mask.allow_every_way(Verb::of_school(school).on(entry.key));
            }
        }
    }
}

/// The actions that answer a question.
pub fn answers(view: View<'_>, question: Question) -> Vec<Action> {
    let ids = Ids::of(view.rules());
    let each = |verb: Verb, items| letters(items).map(move |letter| verb.on(letter));
    let menu = |length| (0..length).map(|entry| Verb::Choose.entry(entry)).collect();
    let mut answers: Vec<Action> = match question {
        Question::Identify { accepted, .. } => {
            let fit = view.pack().filter(|item| accepted.contains(item.class));
            each(Verb::Answer, fit.collect()).collect()
        }
        Question::Genocide => ('a'..='z').map(|letter| Verb::Answer.on(letter)).collect(),
        Question::Overloaded => each(Verb::Answer, view.pack().collect()).collect(),
        Question::Item(_) => each(Verb::Answer, view.candidates()).collect(),
        Question::Wares => letters(view.wares().into_iter().map(|ware| ware.0))
            .map(|it| Verb::Answer.on(it))
            .collect(),
        Question::Container(_) => each(Verb::PutIn, view.candidates())
            .chain(each(Verb::TakeOut, view.contents()))
            .chain(each(Verb::Consume, view.contents()))
            .collect(),
        Question::TrapKind => menu(view.buildable_traps().len()),
        Question::Power => menu(view.powers().len()),
        Question::Wish => {
            let offered = ids.wishes().iter().enumerate().filter(|(_, kind)| kind.is_some());
            offered.map(|(entry, _)| Verb::Choose.entry(entry)).collect()
        }
        Question::Destination => menu(Rect::MAP.area() as usize),
        Question::Species => {
            let mut entries: Vec<_> =
                view.ordinary_species().iter().map(|&(id, _)| ids.species_number(id)).collect();
            entries.sort_unstable();
            entries.into_iter().map(|entry| Verb::Choose.entry(entry)).collect()
        }
        Question::Consultation => view.consultations().map(|it| Verb::Answer.on(it.key)).into(),
        // An episode begins with its class chosen.
        Question::Character => Vec::new(),
    };
    if !matches!(question, Question::Overloaded | Question::Identify { optional: false, .. }) {
        answers.push(Verb::Decline.alone());
    }
    answers
}
