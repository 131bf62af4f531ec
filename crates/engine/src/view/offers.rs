//! What makes sense just now. Menus, buttons and Python's mask all ask here.
//!
//! It goes by what the hero knows, so it holds no secret: what is offered may still fail, as when
//! armor turns out to be cursed.

use enumset::EnumSet;

use super::View;
use crate::actions;
use crate::prelude::*;

impl View<'_> {
    /// Each way of giving a verb that makes sense now. There are none if it would do nothing, and
    /// while a question is open there are only the answers that are items or entries of its
    /// own. A trap to set is among [`buildable_traps`](Self::buildable_traps), and a power among
    /// [`powers`](Self::powers).
    ///
    /// # Errors
    /// Why the verb is out of the question, whatever might follow it.
    pub fn offers(self, verb: Verb) -> Result<Vec<Args>, Refusal> {
        let mut offers = Vec::new();
        self.add_offers(verb, &mut offers)?;
        Ok(offers)
    }

    /// The same, added to any collection.
    ///
    /// # Errors
    /// As for [`offers`](Self::offers). It then adds nothing.
    pub fn add_offers(self, verb: Verb, offers: &mut impl Extend<Args>) -> Result<(), Refusal> {
        if let Some(question) = self.question() {
            self.answers(question, verb, offers);
            return Ok(());
        }
        if verb.extra().is_some_and(|extra| !self.rules().hero.extras.contains(extra)) {
            return Err(Refusal::NoSuchCommand);
        }
        let here = self.hero_at();
        let in_post = self.place() == Place::Post;
        let can_pick_up = || !in_post && self.tile(here).item.is_some();
        let has = |talent| self.world.has_talent(HERO, talent);
        match verb {
            Verb::Rest | Verb::Search | Verb::Glance | Verb::CountGold => {
                offers.extend([Args::NONE])
            }
            Verb::Move | Verb::Run | Verb::StepOver => offers.extend(toward(self.steps())),
            Verb::Fight => offers.extend(self.toward_monsters()),
            Verb::Descend => offers.extend(alone_if(self.leads(Fixture::StairsDown))),
            Verb::Ascend => offers.extend(alone_if(self.leads(Fixture::StairsUp))),

            Verb::PickUp => offers.extend(alone_if(can_pick_up())),
            Verb::PickUpOne if can_pick_up() => offers.extend(self.in_pile(|_| true)),
            Verb::PickUpOne => {}
            Verb::EatHere => offers.extend(self.in_pile(|item| item.class == ItemClass::Food)),
            Verb::SetAutoPickup(on) => offers.extend(alone_if(on != self.world.hero.picks_up)),

            Verb::Quaff | Verb::Read | Verb::Eat | Verb::Use => offers.extend(self.items(verb)),
            Verb::Wear | Verb::Remove | Verb::Drop => offers.extend(self.items(verb)),
            Verb::Wield => {
                offers.extend(self.in_pack(|it| it.slot.is_none() && self.suits(verb, it)))
            }
            Verb::Throw | Verb::Zap | Verb::Apply => {
                for item in self.items(verb) {
                    offers.extend(every_way(item));
                    if verb != Verb::Throw {
                        offers.extend([item]);
                    }
                }
            }
            Verb::Dip if self.tile(here).fixture == Some(Fixture::Trap(TrapKind::Pool)) => {
                offers.extend(self.items(verb));
            }
            Verb::Dip => return Err(Refusal::NoPool),

            Verb::Invoke(school) => self.affordable(school, offers)?,
            Verb::TurnUndead => {
                actions::turning_power(self.world)?;
                offers.extend(self.toward_monsters());
            }
            Verb::Steal if has(Talent::Steals) => offers.extend(self.toward_monsters()),
            Verb::Steal => return Err(Refusal::Lacks(Talent::Steals)),
            Verb::SenseGold if has(Talent::SensesGold) => offers.extend([Args::NONE]),
            Verb::SenseGold => return Err(Refusal::Lacks(Talent::SensesGold)),
            Verb::SetTrap
                if self.is_wizard() && self.rules().wizard.sets_traps || has(Talent::SetsTraps) =>
            {
                offers.extend([Args::NONE]);
            }
            Verb::SetTrap => return Err(Refusal::Lacks(Talent::SetsTraps)),

            Verb::Quote | Verb::Buy | Verb::Appraise | Verb::Sell if !in_post => {
                return Err(Refusal::NotInPost);
            }
            Verb::Quote | Verb::Buy => {
                offers.extend(alone_if(
                    self.tile(here).item.is_some() && self.deals_left() != Some(0),
                ));
            }
            Verb::Appraise | Verb::Sell if self.deals_left() == Some(0) => {
                return Err(Refusal::NoDealsLeft);
            }
            Verb::Appraise | Verb::Sell => offers.extend(self.items(verb)),
            Verb::BuyKit => offers.extend(alone_if(self.world.at_outset())),

            Verb::Open => offers.extend(self.toward_doors(Terrain::is_shut)),
            Verb::Close => offers.extend(self.toward_doors(|terrain| terrain == Terrain::OpenDoor)),
            // Any wall may hide a door.
            Verb::Kick => offers.extend(every_way(Args::NONE)),
            Verb::RestartPuzzle => offers.extend(alone_if(self.in_puzzle())),

            Verb::Answer | Verb::Decline | Verb::PutIn | Verb::TakeOut | Verb::Consume => {}
        }
        Ok(())
    }

    fn answers(self, question: Question, verb: Verb, offers: &mut impl Extend<Args>) {
        match (verb, question) {
            (Verb::Decline, _) => offers.extend(alone_if(!matches!(
                question,
                Question::Character
                    | Question::Overloaded
                    | Question::Identify { optional: false, .. }
            ))),
            (Verb::Answer, Question::Identify { accepted, .. }) => {
                offers.extend(self.in_pack(|item| accepted.contains(item.class())));
            }
            (Verb::Answer, Question::Genocide) => offers.extend(('a'..='z').map(Args::on)),
            (Verb::Answer, Question::Overloaded) => offers.extend(self.in_pack(|_| true)),
            (Verb::Answer, Question::Item(_)) | (Verb::PutIn, Question::Container(_)) => {
                offers.extend(self.in_pack(|item| actions::answers_question(self.world, item)));
            }
            (Verb::Answer, Question::Wares) => {
                offers
                    .extend(self.wares().iter().filter_map(|ware| ware.item.letter).map(Args::on));
            }
            (Verb::Answer, Question::Consultation) => {
                offers.extend(self.consultations().map(|entry| Args::on(entry.key)));
            }
            (Verb::TakeOut | Verb::Consume, Question::Container(_)) => {
                offers.extend(self.contents().iter().filter_map(|item| item.letter).map(Args::on));
            }
            _ => {}
        }
    }

    fn steps(self) -> EnumSet<Direction> {
        use Condition::{Blind, Confused, Dancing, Levitating, Phasing};
        let here = self.hero_at();
        let hero = &self.world.hero;
        let conditions = hero.body.conditions.active();
        let is_unsure = !conditions.is_disjoint(Blind | Confused | Dancing | Phasing);
        if is_unsure || hero.struggles > 0 || self.place() == Place::Outdoors {
            return EnumSet::all();
        }
        let underfoot = self.tile(here);
        let around = Direction::ALL.map(|way| self.tile(here.step(way)));
        let mut ways = 0;
        for way in Direction::ALL {
            let [left, tile, right] = [7, 0, 1].map(|turn| around[way.turned(turn) as usize]);
            let is_barred =
                way.is_diagonal() && self.bars_diagonal([underfoot, tile], [left, right]);
            let is_afloat = (tile.terrain == Terrain::DeepWater) & conditions.contains(Levitating);
            let is_open = tile.terrain.is_passable() & !is_barred;
            ways |=
                u8::from(is_open | tile.boulder | tile.terrain.is_shut() | is_afloat) << way as u8;
        }
        EnumSet::from_u8(ways) | self.ways_to_monsters()
    }

    fn ways_to_monsters(self) -> EnumSet<Direction> {
        let here = self.hero_at();
        let crowded = self.world.level.crowded_ways(here).iter();
        crowded.filter(|&way| self.monster_at(here.step(way)).is_some()).collect()
    }

    fn toward_monsters(self) -> impl Iterator<Item = Args> {
        toward(self.ways_to_monsters())
    }

    fn toward_doors(self, wanted: fn(Terrain) -> bool) -> impl Iterator<Item = Args> {
        let blind = self.world.hero.is(Condition::Blind);
        let is_door = |&way: &Direction| wanted(self.tile(self.hero_at().step(way)).terrain);
        toward(Direction::ALL.into_iter().filter(|way| blind || is_door(way)).collect())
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

    fn items(self, verb: Verb) -> impl Iterator<Item = Args> {
        self.in_pack(move |item| self.suits(verb, item))
    }

    fn in_pack(self, wanted: impl Fn(&Item) -> bool) -> impl Iterator<Item = Args> {
        let fit = self.world.hero.body.pack.iter().filter(move |item| wanted(item));
        fit.filter_map(|item| item.letter).map(Args::on)
    }

    fn in_pile(self, wanted: fn(&ItemView) -> bool) -> impl Iterator<Item = Args> {
        let fit = ('a'..='z').zip(self.pile()).filter(move |(_, item)| wanted(item));
        fit.map(|(letter, _)| Args::on(letter))
    }

    fn affordable(
        self,
        school: MagicSchool,
        offers: &mut impl Extend<Args>,
    ) -> Result<(), Refusal> {
        let known = self.repertoire(school)?;
        for entry in known.entries.iter().filter(|entry| entry.cost <= known.points) {
            offers.extend([Args::on(entry.key)]);
            if entry.aimed {
                offers.extend(every_way(Args::on(entry.key)));
            }
        }
        Ok(())
    }
}

fn alone_if(sensible: bool) -> Option<Args> {
    sensible.then_some(Args::NONE)
}

fn toward(ways: EnumSet<Direction>) -> impl Iterator<Item = Args> {
    ways.iter().map(Args::toward)
}

fn every_way(args: Args) -> [Args; 8] {
    Direction::ALL.map(|way| args.aimed(Some(way)))
}
