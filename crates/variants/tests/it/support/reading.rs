//! Reading a board: the hero's state, the last step's events, and the map.

use yendor_engine::rules::Wall;
use yendor_engine::{Drawn, WIDTH};

use super::*;

pub fn glyph(drawn: Drawn) -> char {
    match drawn {
        Drawn::Terrain(Terrain::Rock) => ' ',
        Drawn::Terrain(Terrain::Floor) => '.',
        Drawn::Terrain(Terrain::Corridor) => '#',
        Drawn::Terrain(Terrain::Door) => '+',
        Drawn::Terrain(Terrain::Wall(Wall::Vertical)) => '|',
        Drawn::Terrain(Terrain::Wall(_)) => '-',
        Drawn::Fixture(Fixture::Stairs) => '%',
        Drawn::Fixture(Fixture::Trap(_)) => '^',
        Drawn::Terrain(Terrain::Forest) => '\\',
        Drawn::Terrain(Terrain::Lake) => '"',
        Drawn::Fixture(Fixture::PostEntrance) => '$',
        Drawn::Terrain(Terrain::Doorway | Terrain::BrokenDoor) => '\'',
        Drawn::Terrain(Terrain::OpenDoor) => '/',
        Drawn::Terrain(Terrain::ClosedDoor) => '+',
        Drawn::Terrain(Terrain::LockedDoor) => '=',
        Drawn::Terrain(Terrain::DeepWater) => '}',
        Drawn::Terrain(Terrain::Ford) => '~',
        Drawn::Fixture(Fixture::StairsUp) => '<',
        Drawn::Fixture(Fixture::StairsDown) => '>',
        Drawn::Boulder => '0',
        Drawn::Item(class) => b"!?:)]=/,*;,(`"[class as usize].into(),
    }
}

impl Board {
    pub fn view(&self) -> View<'_> {
        self.game().view()
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.view().rules()
    }

    pub fn species(&self, name: &str) -> SpeciesId {
        self.rules().monsters.named(name).unwrap_or_else(|| panic!("there is no {name}"))
    }

    pub fn status(&self) -> Status {
        self.view().status()
    }

    pub fn turn(&self) -> i32 {
        self.view().turn() as i32
    }

    pub fn hp(&self) -> i32 {
        self.status().hp
    }

    pub fn strength(&self) -> i32 {
        self.status().strength.points.into()
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.status().conditions.contains(condition)
    }

    /// The whole length of a condition that began in the last round.
    pub fn duration(&mut self, condition: Condition) -> i32 {
        self.body().conditions.rounds_left(condition).expect("it is running") + 1
    }

    pub fn fate(&self) -> Option<Fate> {
        self.view().ending().map(|ending| ending.fate)
    }

    pub fn hero_at(&self) -> Cell {
        cell(self.view().hero_at())
    }

    pub fn place_of(&mut self, id: CreatureId) -> Cell {
        cell(self.monster(id).at)
    }

    pub fn monster_count(&mut self) -> usize {
        self.world().level.monsters().len()
    }

    /// Where items truly lie, oldest first.
    pub fn floor(&mut self) -> Vec<Cell> {
        self.world().level.items().iter().map(|&(at, _)| cell(at)).collect()
    }

    pub fn knows(&self, class: ItemClass, name: &str) -> bool {
        let kind = self.rules().items.named(class, name).expect("there is such a kind");
        self.view().discoveries(class).iter().any(|item| item.kind == Some(kind))
    }

    /// The letter of the first pack entry of a kind.
    pub fn letter(&mut self, class: ItemClass, name: &str) -> char {
        let kind = self.rules().items.named(class, name);
        let mut items = self.body().pack.items().iter();
        items.find(|item| Some(item.kind) == kind).and_then(|item| item.letter).unwrap()
    }

    /// The pack's letters, in listing order.
    pub fn letters(&self) -> String {
        self.view().pack().filter_map(|item| item.letter).collect()
    }

    pub fn shows_monster(&self, place: Cell) -> bool {
        self.view().monster_at(at(place)).is_some()
    }

    /// One row of the hero's map.
    pub fn row(&self, y: i32) -> String {
        let view = self.view();
        let shown = |at| match view.monster_at(at) {
            Some(monster) => view.rules().species(monster.species).letter,
            None if at == view.hero_at() => '@',
            None => glyph(view.tile(at).drawn()),
        };
        (0..WIDTH).map(|x| shown(Pos::new(x, y))).collect::<String>().trim_end().to_owned()
    }

    pub fn events(&self) -> &[Event] {
        self.game().events()
    }

    pub fn count(&self, test: impl Fn(&Event) -> bool) -> usize {
        self.events().iter().filter(|event| test(event)).count()
    }

    pub fn any(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.count(test) > 0
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events().contains(&event)
    }

    pub fn felt(&self, sensation: Sensation) -> bool {
        self.saw(Event::Felt(sensation))
    }

    pub fn refused(&self, why: Refusal) -> bool {
        self.saw(Event::Refused(why))
    }

    pub fn touched(&self, how: Touch) -> bool {
        self.any(|event| matches!(event, Event::Touched { touch, .. } if *touch == how))
    }

    /// Whether he was told that a power of this name worked on him.
    pub fn suffered(&self, name: &str) -> bool {
        self.any(|event| match event {
            Event::Touched { touch: Touch::Suffered { power, .. }, .. } => *power == Some(name),
            _ => false,
        })
    }

    /// The attacks on the hero: who made each, and whether it hit.
    pub fn blows(&self) -> impl Iterator<Item = (Who, bool)> {
        self.events().iter().filter_map(|event| match *event {
            Event::Blow { attacker, defender: Who::Hero, hit, .. } => Some((attacker, hit)),
            _ => None,
        })
    }

    pub fn blows_taken(&self) -> usize {
        self.blows().count()
    }

    pub fn was_hit(&self) -> bool {
        self.blows().any(|(_, hit)| hit)
    }

    pub fn hero_hit(&self) -> bool {
        self.any(|event| matches!(event, Event::Blow { attacker: Who::Hero, hit: true, .. }))
    }

    /// Whether a trap of this kind hit, if one went off.
    pub fn sprang(&self, trap: TrapKind) -> Option<bool> {
        self.events().iter().find_map(|event| match *event {
            Event::TrapSprung { kind, hit } if kind == trap => Some(hit),
            _ => None,
        })
    }

    /// The cells that a detection marked; none if it was said to find nothing.
    pub fn detected(&self, what: Sought) -> Vec<Cell> {
        let marks = self.events().iter().find_map(|event| match event {
            Event::Detected { sought, marks } if *sought == what => Some(&marks[..]),
            Event::Felt(OddFeeling) => Some(&[]),
            _ => None,
        });
        marks.expect("something was sought").iter().map(|&(at, _)| cell(at)).collect()
    }

    /// What a bolt was made of, and the columns that it covered.
    pub fn bolt(&self) -> (Element, Vec<i32>) {
        let bolt = self.events().iter().find_map(|event| match event {
            Event::Bolt { element, path } => {
                Some((*element, path.iter().map(|p| p.0.x()).collect()))
            }
            _ => None,
        });
        bolt.expect("a bolt flew")
    }

    pub fn report(&self) -> WizardReport {
        let report = self.events().iter().find_map(|event| match event {
            Event::Wizard(report) => Some(report.clone()),
            _ => None,
        });
        report.expect("the wizard was told something")
    }
}
