//! No errand goes on for ever, and no sound one needs the safety net to end it.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Quality, Question};

use crate::support::*;

const ROOM: &str = "
    --------
    |@..%..|
    |......|
    --------";

/// A room in which each of the walks has somewhere to go.
fn room_to_walk() -> (Flight, [Errand; 5]) {
    let mut f = lit(ROOM);
    f.game.put((6, 2), Gold, "gold");
    let corner = Pos::new(6, 1);
    let travel = Errand::Travel(corner);
    let approach = Errand::Approach(corner);
    (f, [Errand::Explore, travel, approach, Errand::Stairs, Errand::StairsUp])
}

#[test]
fn an_errand_whose_commands_take_no_time_is_given_up() {
    let (mut f, walks) = room_to_walk();
    f.game.hero().body.hp = 1;
    for errand in walks.into_iter().chain([Errand::Rest]) {
        assert_eq!(f.fly_by(errand, |f, _| f.step(Glance)), Stop::Stuck, "{errand:?}");
    }
    assert_eq!(f.turn(), 0);
}

#[test]
fn a_walk_that_goes_to_and_fro_is_given_up_and_may_be_begun_again() {
    let (start, walks) = room_to_walk();
    for errand in walks {
        let mut f = start.clone();
        let pace = |f: &mut Flight, _| {
            f.step(Move(if f.game.hero_at() == (1, 1) { South } else { North }));
        };
        assert_eq!(f.fly_by(errand, pace), Stop::Stuck, "{errand:?}");
        assert!(f.turn() < 100, "{errand:?} took {} turns", f.turn());
        assert!(matches!(f.fly(errand), Stop::Arrived | Stop::OnlySecrets { .. }), "{errand:?}");
    }
}

#[test]
fn a_rest_that_heals_nothing_is_given_up() {
    let mut f = lit(ROOM);
    f.game.hero().body.hp = 1;
    let never_heal = |f: &mut Flight, command| {
        f.game.hero().body.rested = 0;
        f.game.hero().food = 2000;
        f.step(command);
    };
    assert_eq!((f.fly_by(Errand::Rest, never_heal), f.turn()), (Stop::Stuck, 1000));
}

#[test]
fn a_long_rest_goes_on_while_it_heals() {
    let mut f = lit(ROOM);
    f.game.hero().body.max_hp = 80;
    f.game.hero().food = 2000;
    assert_eq!(f.fly(Errand::Rest), Stop::Rested);
    assert!(f.turn() > 1000);
}

/// The test's own dice, so that its choices leave the game's alone.
struct Random(u64);

impl Random {
    fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % sides
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// A kind of item that these rules have.
    fn kind(&mut self, f: &Flight) -> (ItemClass, &'static str) {
        let class = self.pick(&[Food, Potion, Scroll, Weapon, Armor, Ring]);
        let kinds = f.game.view().rules().items.kinds(class);
        (class, kinds[self.below(kinds.len())].name)
    }

    /// Any cell that the hero could stand on.
    fn cell(&mut self, f: &mut Flight) -> Pos {
        let level = &f.game.world().level;
        let open: Vec<_> = Rect::MAP.cells().filter(|&at| level.is_passable(at)).collect();
        self.pick(&open)
    }
}

fn create(f: &mut Flight, (class, kind): (ItemClass, &str)) {
    f.step(Wizard(WizardCommand::Create { class, kind: kind.into(), quality: Quality::Plain }));
}

/// Does something that a player or a wizard might do between errands, to make the next awkward.
fn meddle(f: &mut Flight, random: &mut Random) {
    let here = f.game.view().hero_at();
    let spare = f.game.view().pack().filter(|item| item.slot.is_none());
    let spare: Vec<_> = spare.filter_map(|item| item.letter).collect();
    let (class, kind) = random.kind(f);
    match random.below(12) {
        0 | 1 => {
            // The last few find no room.
            for _ in 0..30 {
                let kind = random.kind(f);
                create(f, kind);
            }
        }
        2 | 3 if !spare.is_empty() => f.step(Drop(random.pick(&spare))),
        4 | 5 if !spare.is_empty() => {
            f.step(Throw {
                item: random.pick(&spare),
                direction: random.pick(&[East, West, South]),
            });
        }
        6 if f.game.world().level.item_at(here).is_none() => {
            // Underfoot is often on the stairs, and a pair may need more room than there is.
            let count = if class == Food { 2 } else { 1 };
            f.game.put((here.x(), here.y()), class, kind).count = count;
        }
        7 => {
            let potion = random.pick(&["hallucination", "levitation", "haste self"]);
            if f.game.view().rules().items.kinds(Potion).iter().any(|kind| kind.name == potion) {
                f.quaff(potion);
            }
        }
        8 => f.step(Wizard(WizardCommand::Teleport)),
        9 => f.game.hero().body.hp -= 3,
        _ => {}
    }
}

/// Keeps the hero fit to go on, since a fight or a question would end every errand at once.
fn clear_the_way(f: &mut Flight) {
    for _ in 0..100 {
        let Some(question) = f.game.view().question() else { break };
        let spare = f.game.view().pack().find(|item| item.slot.is_none());
        let letter = spare.and_then(|item| item.letter);
        f.step(Answer(if question == Question::Overloaded { letter } else { None }));
    }
    let foes = f.game.view().monsters().filter(|it| it.seen_awake && !it.is_friendly());
    for id in foes.map(|foe| foe.id).collect::<Vec<_>>() {
        f.game.world().level.remove_monster(id);
    }
    f.game.hero().food = 2000;
    f.game.hero().grip.holds.clear();
}

#[test]
fn in_awkward_states_every_errand_ends_of_its_own_accord() {
    for variant in Variant::ALL {
        let mut steps = 0;
        for seed in 0..10 {
            let mut random = Random(seed);
            let mut f = first_level(variant.rules(), Setup::new(seed).wizard(true));
            for _ in 0..random.below(8) {
                f.step(Wizard(WizardCommand::Down));
            }
            for _ in 0..80 {
                f.sturdy();
                clear_the_way(&mut f);
                meddle(&mut f, &mut random);
                clear_the_way(&mut f);
                let cell = random.cell(&mut f);
                let errand = match random.below(12) {
                    0 => Errand::Travel(cell),
                    1 => Errand::Approach(cell),
                    2 => Errand::Rest,
                    3 => Errand::StairsUp,
                    4..=6 => Errand::Stairs,
                    _ => Errand::Explore,
                };
                // This fails if the errand does not end, or ends as stuck.
                f.fly(errand);
            }
            steps += f.trail.len();
        }
        assert!(steps > 5000, "{variant}: only {steps} steps were taken");
    }
}
