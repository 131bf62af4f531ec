//! What the hero can say of a place.

use yendor_engine::rules::{Condition, Fixture, ItemClass, Place, Terrain, Trait, TrapKind};
use yendor_engine::{Direction, Drawn, Glimpse, MonsterView, Pos, Sense, Verdict};
use yendor_pilot::{Interest, Thing, interests, line_of_fire};

use super::Voice;
use super::places::site_name;
use super::verdicts::verdict_sentences;
use crate::grammar::{bearing, capitalized, compass, listed, with_article};

const ADDLED: &str = "Or so it seems. You cannot trust your eyes.";

impl Voice<'_> {
    /// The figure that was hidden during the game.
    pub fn final_luck(self) -> Option<String> {
        self.view.final_luck().map(|luck| format!("Luck stood at {luck}."))
    }

    /// What is in a cell, in a few words.
    pub fn thing_at(self, at: Pos) -> String {
        if at == self.view.hero_at() {
            return format!("you, on {}", self.ground_at(at));
        }
        self.view
            .monster_at(at)
            .map_or_else(|| self.ground_at(at), |monster| self.monster_words(monster))
    }

    /// What more is known of it, a sentence or two at a time.
    pub fn lore_at(self, at: Pos) -> Vec<String> {
        if let Some(monster) = self.view.monster_at(at) {
            return self.lore_of(monster, self.view.verdict(monster));
        }
        let sentence = match self.view.tile(at).drawn() {
            Drawn::Terrain(Terrain::LockedDoor) => "Kick it in, or apply a key, a pick or a card.",
            Drawn::Terrain(Terrain::DeepWater) => {
                "A boulder would fill it. You could float across."
            }
            Drawn::Terrain(_) => return Vec::new(),
            _ if self.is_hallucinating() => ADDLED,
            Drawn::Item(_) => {
                return self.view.item_at(at).iter().map(|it| self.item_lore(it)).collect();
            }
            Drawn::Boulder => "Walk into it to push it. It fills a pit, a hole or deep water.",
            Drawn::Fixture(Fixture::StairsUp | Fixture::StairsDown) => {
                "A pet beside you comes along. The level stays as you leave it."
            }
            Drawn::Fixture(Fixture::PostEntrance) => {
                "A trader buys and sells inside. You will not come back to this level."
            }
            Drawn::Fixture(Fixture::Stairs) if !self.view.rules().levels.climbing_needs_amulet => {
                "They lead both down and up, and take no time. No level is seen twice."
            }
            Drawn::Fixture(Fixture::Stairs) => {
                "They lead down, and with the Amulet up. No level is seen twice."
            }
            Drawn::Fixture(Fixture::Trap(kind)) => Self::trap_lore(kind),
        };
        vec![sentence.into()]
    }

    /// The same of a monster. Its verdict is dear, and the caller may need that too.
    pub fn lore_of(self, monster: MonsterView, verdict: Option<Verdict>) -> Vec<String> {
        let sentence = if self.is_hallucinating() {
            ADDLED
        } else if monster.conditions.contains(Condition::Tame) {
            "It follows you, fights for you and needs to eat. Walk into it to trade places."
        } else if monster.conditions.contains(Condition::Peaceful) {
            "It means you no harm, unless you do it some."
        } else {
            let mut lore = verdict.map(verdict_sentences).unwrap_or_default();
            lore.extend(self.monster_lore(monster.species));
            return lore;
        };
        vec![sentence.into()]
    }

    /// The monsters that he sees or senses, the nearest first.
    pub fn monsters_by_distance(self) -> Vec<MonsterView> {
        let mut monsters: Vec<_> =
            self.view.monsters().filter(|monster| monster.sense != Sense::Remembered).collect();
        monsters.sort_by_key(|monster| (monster.at.steps_to(self.view.hero_at()), monster.at));
        monsters
    }

    /// How a shot at a monster stands, without a full stop.
    pub fn shot_at(self, target: MonsterView) -> String {
        let whose = if target.conditions.contains(Condition::Tame) { "your" } else { "the" };
        let name = format!("{whose} {}", self.view.rules().species(target.species).name);
        let subject = capitalized(&name);
        match line_of_fire(self.view, target.at).map(|line| line.obstacle) {
            None => format!("{subject} is out of line"),
            Some(Some(obstacle)) => format!("{subject} is behind {}", self.thing_at(obstacle)),
            Some(None) => format!("At {name}"),
        }
    }

    pub fn trap_lore(kind: TrapKind) -> &'static str {
        match kind {
            TrapKind::Trapdoor | TrapKind::Hole => "It drops you to the next level.",
            TrapKind::Pit => "It hurts, and takes some moves to climb out of.",
            TrapKind::Arrow => "It shoots an arrow at you.",
            TrapKind::SleepingGas => "It puts you to sleep for a few turns.",
            TrapKind::Bear => "It holds you for a few steps.",
            TrapKind::Teleport => "It moves you to somewhere on the level.",
            TrapKind::Dart => "Its dart may sap your strength.",
            TrapKind::MazeEntrance => "It drops you into a maze, one level down.",
            TrapKind::Pool => "Stand in it to dip one item, for better or worse.",
            TrapKind::SpentPool => "It may carry you off, or drown you.",
            TrapKind::Rust => "It rusts your armor.",
            TrapKind::Mysterious => "It is strange, but harmless.",
        }
    }

    fn monster_words(self, monster: MonsterView) -> String {
        let name = self.a_monster(monster);
        let given = monster.name.map(|number| format!("{}, ", self.view.monster_name(number)));
        format!("{}{name} ({})", given.unwrap_or_default(), Self::demeanor(monster))
    }

    pub fn a_monster(self, monster: MonsterView) -> String {
        let species = self.view.rules().species(monster.species);
        if monster.conditions.contains(Condition::Tame) {
            return format!("your {}", species.name);
        }
        let is_only_one = species.traits.contains(Trait::Prophesies);
        if is_only_one { format!("the {}", species.name) } else { with_article(species.name) }
    }

    /// As a list has it, with no article: `jackal`, but `your kitten`.
    pub fn monster_label(self, monster: MonsterView) -> String {
        if monster.conditions.contains(Condition::Tame) {
            return self.a_monster(monster);
        }
        self.view.rules().species(monster.species).name.into()
    }

    pub fn demeanor(monster: MonsterView) -> &'static str {
        let is = |condition| monster.conditions.contains(condition);
        if is(Condition::Petrified) {
            return "petrified";
        }
        if monster.asleep == Some(true) {
            return "asleep";
        }
        if is(Condition::Tame) {
            return "tame";
        }
        if is(Condition::Peaceful) {
            return "peaceful";
        }
        if is(Condition::Charmed) {
            return "charmed";
        }
        if is(Condition::Turned) {
            return "turned";
        }
        if is(Condition::Fleeing) {
            return "fleeing";
        }
        if is(Condition::Confused) {
            return "confused";
        }
        if monster.asleep == Some(false) {
            return "awake";
        }
        match monster.sense {
            Sense::Detected => "sensed",
            Sense::Remembered => "last seen",
            Sense::Seen if monster.seen_awake => "awake",
            Sense::Seen => "unmoving",
        }
    }

    pub(super) fn glimpse_words(self, mark: Glimpse) -> String {
        match mark {
            Glimpse::Magic => "magic".into(),
            Glimpse::GoodMagic => "good magic".into(),
            Glimpse::BadMagic => "bad magic".into(),
            Glimpse::Item(class) => Self::one_of(class),
            Glimpse::Monster(species) => with_article(self.view.rules().species(species).name),
        }
    }

    /// The item that he remembers in a cell, which is of this class.
    pub(super) fn item_words(self, class: ItemClass, at: Pos) -> String {
        match self.view.item_at(at) {
            Some(item) => self.name(&item),
            None if self.view.tile(at).corpse => "a corpse".into(),
            None => self.class_words(class),
        }
    }

    /// Any item of a class, as it looks from afar.
    pub(super) fn class_words(self, class: ItemClass) -> String {
        let may_be_another =
            class == ItemClass::Amulet && self.view.rules().items.amulets.len() > 1;
        if may_be_another { "an amulet".into() } else { Self::one_of(class) }
    }

    pub(super) fn stairs_words(self, stairs: Fixture, at: Pos) -> String {
        let way = match stairs {
            Fixture::StairsUp => "up",
            Fixture::StairsDown => "down",
            _ => return "the stairs".into(),
        };
        let to = self.view.stairs_lead(at).filter(|site| site.floor > 0);
        format!(
            "stairs {way}{}",
            to.map(|site| format!(" to {}", site_name(site))).unwrap_or_default()
        )
    }

    pub(super) fn ground_at(self, at: Pos) -> String {
        if let Some(mark) = self.view.mark_at(at) {
            return format!("{} (sensed earlier)", self.glimpse_words(mark));
        }
        let tile = self.view.tile(at);
        match tile.drawn() {
            Drawn::Item(class) => self.item_words(class, at),
            Drawn::Boulder => "a boulder".into(),
            Drawn::Fixture(
                stairs @ (Fixture::Stairs | Fixture::StairsUp | Fixture::StairsDown),
            ) => self.stairs_words(stairs, at),
            Drawn::Fixture(Fixture::PostEntrance) => "a trading post".into(),
            Drawn::Fixture(Fixture::Trap(kind)) => self.trap_words(kind),
            Drawn::Terrain(_) => match tile.terrain {
                Terrain::Rock => "nothing that you know of",
                Terrain::Floor if self.view.place() == Place::Outdoors => "a meadow",
                Terrain::Forest => "forest",
                Terrain::Lake => "a lake",
                Terrain::Floor if tile.lit => "the floor",
                Terrain::Floor => "the floor of a dark room",
                Terrain::Corridor => "a corridor",
                Terrain::Door | Terrain::Doorway => "a doorway",
                Terrain::BrokenDoor => "a broken door",
                Terrain::OpenDoor => "an open door",
                Terrain::ClosedDoor => "a closed door",
                Terrain::LockedDoor => "a locked door",
                Terrain::DeepWater => "deep water",
                Terrain::Ford => "a ford",
                Terrain::Wall(_) => "a wall",
            }
            .into(),
        }
    }

    /// Whether his map has stairs of this sort, or the sort that leads both ways.
    pub fn knows_stairs(self, sort: Fixture) -> bool {
        let mut fixtures = self.view.fixtures().map(|(_, fixture)| fixture);
        fixtures.any(|fixture| fixture == sort || fixture == Fixture::Stairs)
    }

    /// The kind of a known trap; any kind, while hallucinating.
    pub fn trap_words(self, kind: TrapKind) -> String {
        with_article(
            self.or_hallucinating(kind, self.any(self.view.rules().levels.traps.kinds, 0)).name(),
        )
    }

    /// What is around and where, for a player who cannot see the map.
    pub fn surroundings(self) -> Vec<String> {
        const MOST: usize = 12;
        let here = self.view.hero_at();
        let open = Direction::ALL.into_iter().filter(|&way| self.view.can_step(here, way));
        let ways = match open.map(compass).collect::<Vec<_>>() {
            open if open.is_empty() => "You know of no way to step.".into(),
            open if open.len() == Direction::ALL.len() => "You can step any way.".into(),
            open => format!("You can step {}.", listed(&open)),
        };
        let place = |Interest { at, thing, .. }: Interest| {
            let what = match thing {
                Thing::Door { explored: false } => "an unexplored doorway".into(),
                Thing::Passage => "an unexplored corridor".into(),
                _ => self.thing_at(at),
            };
            format!("{}: {}.", capitalized(&what), bearing(here, at))
        };
        let worth_telling = |it: &Interest| {
            it.at != here
                && (it.thing != Thing::Door { explored: true } || self.view.in_sight(it.at))
        };
        let things = interests(self.view).into_iter().filter(worth_telling).take(MOST).map(place);
        [format!("You are on {}.", self.ground_at(here)), ways].into_iter().chain(things).collect()
    }
}
