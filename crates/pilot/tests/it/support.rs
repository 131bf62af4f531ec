pub use yendor_engine::Command::*;
pub use yendor_engine::Direction::*;
pub use yendor_engine::rules::ItemClass::*;
pub use yendor_engine::rules::{Condition, Fixture, Guise, Place, Ruleset, Terrain, TrapKind};
pub use yendor_engine::scenario::{Board, Scenario};
pub use yendor_engine::{Command, Game, Hunger, Pos, Rect, Setup, WizardCommand};
pub use yendor_pilot::{Errand, Find, Obstacle, Pilot, Stop};
pub use yendor_variants::{ADVANCED, ROGUE_3_6, ROGUE_5_2, ROGUE_5_4, Variant};

pub const DONE: Stop = Stop::OnlySecrets { stairs_known: false };

/// A game with a pilot, and the cells that the hero has stepped on.
#[derive(Clone)]
pub struct Flight {
    pub game: Scenario,
    pub pilot: Pilot,
    pub trail: Vec<(i32, i32)>,
}

pub fn lit(drawing: &str) -> Flight {
    Board::new(&ROGUE_5_4).draw(drawing).into()
}

pub fn dark(drawing: &str) -> Flight {
    Board::new(&ROGUE_5_4).dark().draw(drawing).into()
}

/// A new game on its first level. Where there are classes, the seed picks one.
pub fn first_level(rules: &'static Ruleset, setup: Setup) -> Flight {
    let Some(all) = rules.classes else { return Scenario::from(Game::new(rules, setup)).into() };
    let class = all.classes[setup.seed as usize % all.classes.len()].name;
    let mut f = Flight::from(Scenario::from(Game::new(rules, setup.class(class))));
    f.step(BuyKit);
    assert_eq!(f.fly(Errand::Stairs), Stop::Arrived);
    f.step(Descend);
    f
}

impl From<Scenario> for Flight {
    fn from(game: Scenario) -> Self {
        Self { game, pilot: Pilot::new(), trail: Vec::new() }
    }
}

impl Flight {
    pub fn step(&mut self, command: Command) {
        let game = &mut self.game.game;
        let before = game.view().hero_at();
        game.step(command);
        self.pilot.observe(game.view(), game.events());
        if game.view().hero_at() != before {
            self.trail.push(self.game.hero_at());
        }
    }

    /// Runs an errand to its end, which must come without the safety net.
    pub fn fly(&mut self, errand: Errand) -> Stop {
        let stop = self.fly_by(errand, Self::step);
        assert!(stop != Stop::Stuck, "{errand:?} gets nowhere: {}", self.picture());
        stop
    }

    /// Runs an errand to its end, which must come, with a say in what becomes of each command.
    pub fn fly_by(&mut self, errand: Errand, carry_out: impl Fn(&mut Self, Command)) -> Stop {
        self.pilot.start(errand);
        for _ in 0..3000 {
            match self.pilot.next_command(self.game.view()) {
                Ok(command) => carry_out(self, command),
                Err(stop) => return stop,
            }
        }
        panic!("{errand:?} loops: {}", self.picture())
    }

    pub fn explore(&mut self) -> Stop {
        self.fly(Errand::Explore)
    }

    pub fn travel(&mut self, x: i32, y: i32) -> Stop {
        self.fly(Errand::Travel(Pos::new(x, y)))
    }

    /// Explores until only secrets remain, and returns the stops on the way.
    pub fn explore_all(&mut self) -> Vec<Stop> {
        let stops = std::iter::repeat_with(|| self.explore()).take(50);
        let stops: Vec<_> =
            stops.take_while(|stop| !matches!(stop, Stop::OnlySecrets { .. })).collect();
        assert!(stops.len() < 50, "it never finishes: {:?}", &stops[45..]);
        stops
    }

    pub fn quaff(&mut self, potion: &str) {
        let letter = self.game.give(Potion, potion);
        self.step(Quaff(letter));
    }

    pub fn known_trap(&mut self, (x, y): (i32, i32), kind: TrapKind) {
        self.game.trap((x, y), kind);
        self.game.world().level.edit(Pos::new(x, y)).secret = false;
        self.game.look();
    }

    pub fn sturdy(&mut self) {
        let body = &mut self.game.hero().body;
        body.hp = 5000;
        body.max_hp = 5000;
    }

    /// The hero's map, with every monster and item where it truly is, for a failing test to show.
    pub fn picture(&mut self) -> String {
        let world = self.game.world();
        let symbol = |at: Pos| {
            if at == world.hero_at() {
                return '@';
            }
            match (world.level.monster_at(at), world.memory.tiles.get(at).terrain) {
                (Some(monster), _) => world.rules.species(monster.species.unwrap()).letter,
                _ if world.level.item_at(at).is_some() => '*',
                _ if world.level.cell(at).known_fixture() == Some(Fixture::Stairs) => '%',
                _ if world.level.cell(at).known_fixture().is_some() => '^',
                _ if world.level.cell(at).secret => '&',
                (_, Terrain::Rock) => ' ',
                (_, Terrain::Wall(_)) => '-',
                (_, Terrain::Corridor | Terrain::Door) => '#',
                (_, terrain) if terrain.is_shut() => '+',
                (_, Terrain::DeepWater) => '}',
                _ if world.level.has_boulder(at) => '0',
                _ => '.',
            }
        };
        let row = |y| Rect::new(0, y, 80, 1).cells().map(symbol).chain(['\n']);
        let name = world.rules.name;
        let depth = world.level.depth;
        format!("{name} seed {} depth {depth}\n", world.seed)
            + &(0..24).flat_map(row).collect::<String>()
    }

    pub fn turn(&self) -> u64 {
        self.game.view().turn()
    }

    pub fn items_left(&mut self) -> usize {
        self.game.world().level.items().len()
    }
}
