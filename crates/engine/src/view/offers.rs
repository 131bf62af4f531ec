//! What makes sense just now. Menus, buttons and Python's mask all ask here.
//!
//! It goes by what the hero knows, so it holds no secret: what is offered may still fail, as when
//! armour turns out to be cursed.

use super::View;
use crate::actions;
use crate::prelude::*;

impl View<'_> {
    /// Each way of giving a verb that makes sense now. There are none if it would do nothing, and
    /// while a question is open there are only the answers.
    ///
    /// # Errors
    /// Why the verb is out of the question, whatever might follow it.
    pub fn offers(self, verb: Verb) -> Result<Vec<Args>, Refusal> {
        if let Some(question) = self.question() {
            return Ok(self.answers(question, verb));
        }
        if verb.extra().is_some_and(|extra| !self.rules().hero.extras.contains(extra)) {
            return Err(Refusal::NoSuchCommand);
        }
        let here = self.hero_at();
        let in_post = self.place() == Place::Post;
        let can_pick_up = || !in_post && self.tile(here).item.is_some();
        Ok(match verb {
            Verb::Rest | Verb::Search | Verb::Glance | Verb::CountGold => alone_if(true),
            Verb::Move | Verb::Run | Verb::StepOver => self.steps(),
            Verb::Fight => self.toward_monsters(),
            Verb::Descend => alone_if(self.leads(Fixture::StairsDown)),
            Verb::Ascend => alone_if(self.leads(Fixture::StairsUp)),

            Verb::PickUp => alone_if(can_pick_up()),
            Verb::PickUpOne if can_pick_up() => self.in_pile(|_| true),
            Verb::PickUpOne => Vec::new(),
            Verb::EatHere => self.in_pile(|item| item.class == ItemClass::Food),
            Verb::SetAutoPickup(on) => alone_if(on != self.world.hero.picks_up),

            Verb::Quaff | Verb::Read | Verb::Eat | Verb::Use => self.items(verb),
            Verb::Wear | Verb::Remove | Verb::Drop => self.items(verb),
            Verb::Wield => self.in_pack(|it| it.slot.is_none() && self.suits(verb, it)),
            Verb::Throw => self.items(verb).into_iter().flat_map(every_way).collect(),
            Verb::Zap | Verb::Apply => self.items(verb).into_iter().flat_map(any_aim).collect(),
            Verb::Dip if self.tile(here).fixture == Some(Fixture::Trap(TrapKind::Pool)) => {
                self.items(verb)
            }
            Verb::Dip => return Err(Refusal::NoPool),

            Verb::Invoke(school) => self.affordable(school)?,
            Verb::TurnUndead => self.turnings()?,
            Verb::Steal => self.with_talent(Talent::Steals, self.toward_monsters())?,
            Verb::SenseGold => self.with_talent(Talent::SensesGold, alone_if(true))?,
            Verb::SetTrap if self.is_wizard() && self.rules().wizard.sets_traps => alone_if(true),
            Verb::SetTrap => self.with_talent(Talent::SetsTraps, alone_if(true))?,

            Verb::Quote | Verb::Buy | Verb::Appraise | Verb::Sell if !in_post => {
                return Err(Refusal::NotInPost);
            }
            Verb::Quote | Verb::Buy => {
                alone_if(self.tile(here).item.is_some() && self.deals_left() != Some(0))
            }
            Verb::Appraise | Verb::Sell if self.deals_left() == Some(0) => {
                return Err(Refusal::NoDealsLeft);
            }
            Verb::Appraise | Verb::Sell => self.items(verb),
            Verb::BuyKit => alone_if(self.world.at_outset()),

            Verb::Open => self.toward_doors(Terrain::is_shut),
            Verb::Close => self.toward_doors(|terrain| terrain == Terrain::OpenDoor),
            // Any wall may hide a door.
            Verb::Kick => every_way(Args::NONE).collect(),
            Verb::RestartPuzzle => alone_if(self.in_puzzle()),

            Verb::Answer | Verb::Decline | Verb::PutIn | Verb::TakeOut | Verb::Consume => {
                Vec::new()
            }
        })
    }

    fn answers(self, question: Question, verb: Verb) -> Vec<Args> {
        let candidates = || self.in_pack(|item| actions::answers_question(self.world, item));
        match (verb, question) {
            (Verb::Decline, _) => alone_if(!matches!(
                question,
                Question::Character
                    | Question::Overloaded
                    | Question::Identify { optional: false, .. }
            )),
            (Verb::Answer, Question::Identify { accepted, .. }) => {
                self.in_pack(|item| accepted.contains(item.class()))
            }
            (Verb::Answer, Question::Genocide) => ('a'..='z').map(Args::on).collect(),
            (Verb::Answer, Question::Overloaded) => self.in_pack(|_| true),
            (Verb::Answer, Question::Item(_)) | (Verb::PutIn, Question::Container(_)) => {
                candidates()
            }
            (Verb::Answer, Question::Wares) => {
                self.wares().iter().filter_map(|ware| ware.item.letter).map(Args::on).collect()
            }
            (Verb::Answer, Question::Consultation) => {
                self.consultations().map(|entry| Args::on(entry.key)).into()
            }
            (Verb::TakeOut | Verb::Consume, Question::Container(_)) => {
                self.contents().iter().filter_map(|item| item.letter).map(Args::on).collect()
            }
            _ => Vec::new(),
        }
    }

    fn steps(self) -> Vec<Args> {
        use Condition::{Blind, Confused, Dancing, Levitating, Phasing};
        let here = self.hero_at();
        let status = self.status();
        let is_unsure = !status.conditions.is_disjoint(Blind | Confused | Dancing | Phasing);
        let any_way = is_unsure || status.trapped || self.place() == Place::Outdoors;
        toward(|way| {
            let tile = self.tile(here.step(way));
            any_way
                || self.can_step(here, way)
                || tile.boulder
                || tile.terrain.is_shut()
                || tile.terrain == Terrain::DeepWater && status.conditions.contains(Levitating)
                || self.monster_at(here.step(way)).is_some()
        })
    }

    fn toward_monsters(self) -> Vec<Args> {
        toward(|way| self.monster_at(self.hero_at().step(way)).is_some())
    }

    fn toward_doors(self, wanted: fn(Terrain) -> bool) -> Vec<Args> {
        let blind = self.world.hero.is(Condition::Blind);
        toward(|way| blind || wanted(self.tile(self.hero_at().step(way)).terrain))
    }

    /// Whether the hero could leave by the way that such stairs go. One who walks through rock
    /// needs none.
    fn leads(self, stairs: Fixture) -> bool {
        let down = stairs == Fixture::StairsDown;
        self.world.hero.is(Condition::Phasing) && !self.world.at_outset()
            || match self.tile(self.hero_at()).fixture {
                Some(Fixture::Stairs) => true,
                Some(Fixture::PostEntrance) => down,
                Some(Fixture::Trap(TrapKind::Hole | TrapKind::Trapdoor)) => {
                    down && self.site().is_some()
                }
                fixture => fixture == Some(stairs),
            }
    }

    fn suits(self, verb: Verb, item: &Item) -> bool {
        actions::suits(self.world, verb, item)
    }

    fn items(self, verb: Verb) -> Vec<Args> {
        self.in_pack(|item| self.suits(verb, item))
    }

    fn in_pack(self, wanted: impl Fn(&Item) -> bool) -> Vec<Args> {
        let fit = self.world.hero.body.pack.iter().filter(|item| wanted(item));
        fit.filter_map(|item| item.letter).map(Args::on).collect()
    }

    fn in_pile(self, wanted: fn(&ItemView) -> bool) -> Vec<Args> {
        let fit = ('a'..='z').zip(self.pile()).filter(|(_, item)| wanted(item));
        fit.map(|(letter, _)| Args::on(letter)).collect()
    }

    fn affordable(self, school: MagicSchool) -> Result<Vec<Args>, Refusal> {
        let known = self.repertoire(school)?;
        let mut offers = Vec::new();
        for entry in known.entries.iter().filter(|entry| entry.cost <= known.points) {
            offers.push(Args::on(entry.key));
            if entry.aimed {
                offers.extend(every_way(Args::on(entry.key)));
            }
        }
        Ok(offers)
    }

    fn turnings(self) -> Result<Vec<Args>, Refusal> {
        let has = |talent| self.world.has_talent(HERO, talent);
        if has(Talent::TurnsUndead) || has(Talent::TurnsUndeadLate) {
            return Ok(self.toward_monsters());
        }
        // An artifact that lets him pray lends him this power too.
        if !self.world.hero.body.pack.holds(ItemClass::Artifact) {
            return Err(Refusal::Lacks(Talent::TurnsUndead));
        }
        let is_pious = self.repertoire(MagicSchool::Prayer).is_ok();
        Ok(if is_pious { self.toward_monsters() } else { Vec::new() })
    }

    fn with_talent(self, talent: Talent, offers: Vec<Args>) -> Result<Vec<Args>, Refusal> {
        if self.world.has_talent(HERO, talent) { Ok(offers) } else { Err(Refusal::Lacks(talent)) }
    }
}

fn alone_if(sensible: bool) -> Vec<Args> {
    if sensible { vec![Args::NONE] } else { Vec::new() }
}

fn toward(wanted: impl Fn(Direction) -> bool) -> Vec<Args> {
    let mut offers = Vec::new();
    for way in Direction::ALL {
        if wanted(way) {
            offers.push(Args::toward(way));
        }
    }
    offers
}

fn every_way(args: Args) -> impl Iterator<Item = Args> {
    Direction::ALL.into_iter().map(move |way| args.aimed(Some(way)))
}

/// Every way, and none.
fn any_aim(args: Args) -> impl Iterator<Item = Args> {
    every_way(args).chain([args])
}
