//! Changing what the hero cannot know changes nothing that he is shown.

use yendor_engine::CellSet;
use yendor_engine::rules::{Boon, Talent};

use super::*;

type Change = fn(&mut Board);

const CHANGES: [(&str, Change); 7] = [
    ("hidden traps", |b| {
        for at in Rect::MAP.cells() {
            let cell = &mut b.world().level[at];
            if cell.terrain == Terrain::Floor && cell.known_fixture().is_none() {
                cell.secret ^= true;
                cell.fixture = cell.secret.then_some(Fixture::Trap(TrapKind::Trapdoor));
            }
        }
    }),
    ("secret doors and corridors", |b| {
        for at in Rect::MAP.cells() {
            let cell = &mut b.world().level[at];
            cell.secret ^= matches!(cell.terrain, Terrain::Rock | Terrain::Wall(_));
        }
    }),
    ("monsters' hit points", |b| {
        b.world().level.monsters_mut().iter_mut().for_each(|monster| monster.hp += 1);
    }),
    ("sleepers that he cannot see", |b| {
        let view = b.view();
        let known: Vec<_> = view.monsters().map(|monster| monster.id).collect();
        let (here, lit) = (view.hero_at(), b.world().hero_area());
        let in_sight: CellSet = Rect::MAP.cells().filter(|&at| b.view().in_sight(at)).collect();
        let level = &b.world().level;
        let unknown = level.monsters_where(|m| {
            let near = level[m.at].area == lit || m.at.touches(here) || in_sight.contains(m.at);
            !m.awake && !known.contains(&m.id) && !near
        });
        // With others about, an absence would change where they can step.
        if level.monsters().iter().all(|monster| !monster.awake) {
            unknown.into_iter().for_each(|id| _ = b.remove(id));
        }
    }),
    ("curses and unknown figures", |b| {
        // Where there is a load, curses and the pluses of arms can be felt in it.
        let weighed = b.view().character().is_some();
        for item in b.body().pack.items_mut() {
            item.cursed ^= !item.known.curse && !weighed;
            let felt = weighed && matches!(item.class(), Weapon | Armor | Artifact);
            if !item.known.details && item.slot.is_none() && !felt {
                (item.plus, item.hit_plus, item.charges) =
                    (-item.plus, -item.hit_plus, item.charges + 1);
            }
        }
    }),
    ("which unknown potion is which", |b| {
        let world = b.world();
        let mut unknown =
            world.lore.kinds.iter_mut().filter(|l| l.kind.class() == Potion && !l.known);
        let (Some(one), Some(other)) = (unknown.next(), unknown.next_back()) else { return };
        std::mem::swap(&mut one.appearance, &mut other.appearance);
        std::mem::swap(&mut one.nickname, &mut other.nickname);
        let pair = [one.kind, other.kind];
        for item in world.hero.body.pack.items_mut().iter_mut().chain(world.level.items_mut()) {
            item.kind =
                pair.iter().position(|&kind| kind == item.kind).map_or(item.kind, |n| pair[1 - n]);
        }
    }),
    ("the food counter, between its marks", |b| {
        if (400..1300).contains(&b.hero().food) {
            b.hero().food += 50;
        }
    }),
];

#[test]
fn hidden_things_leave_the_view_and_a_quiet_turn_the_same() {
    for rules in every_ruleset() {
        for seed in 0..18 {
            let (mut b, mut monkey) = monkey::start(rules, seed);
            for round in 0..10 {
                for _ in 0..25 {
                    b.step(monkey.command(b.view()));
                }
                compare_twins(&mut b, &format!("{} seed {seed} round {round}", rules.name));
            }
        }
    }
}

fn compare_twins(b: &mut Board, place: &str) {
    // These turn a quiet turn into a way of finding things out.
    let probing = [Boon::Searching, Boon::Teleportitis].iter().any(|&boon| b.hero().has(boon))
        || b.world().dungeon.wanderer_countdown == 1;
    let mut rested = b.clone();
    rested.rest(1);
    // A monster with wits sets off traps and minds its wounds, and some heroes spot traps.
    let stirring = |b: &mut Board| b.world().level.monsters().iter().any(|monster| monster.awake);
    let eventful = b.view().character().is_some_and(|hero| {
        hero.class.talents.contains(Talent::SpotsTraps) || stirring(b) || stirring(&mut rested)
    });
    let quiet = !probing && !eventful && rested.turn() <= b.turn() + 1;
    let (before, after) = (shown(b.view()), shown(rested.view()));
    for (what, change) in CHANGES {
        let mut twin = b.clone();
        change(&mut twin);
        assert!(shown(twin.view()) == before, "{place}: the view gives away {what}");
        if quiet {
            assert_eq!(twin.rest(1).events(), rested.events(), "{place}: {what}");
            assert!(shown(twin.view()) == after, "{place}: a turn gives away {what}");
        }
    }
}

#[test]
fn a_disguised_monster_is_shown_exactly_as_what_it_mimics() {
    for rules in every_ruleset() {
        let mut species = rules.monsters.species.iter();
        let mimic = species.find(|species| species.abilities.contains(Ability::Mimics)).unwrap();
        let mut real = Board::lit(rules, ROOM);
        let mut fakes = (0..).map(|seed| {
            let mut fake = real.with_dice(seed);
            let id = fake.add(mimic.name, BESIDE);
            // One that woke would give itself away.
            fake.monster(id).abilities.remove(Ability::Mean);
            fake
        });
        let mut fake = fakes.find(|fake| fake.row(3).contains('?')).unwrap();
        real.lay(Scroll, "sleep", BESIDE);
        for command in [Glance, Search, Move(North), run(East), creep(West)] {
            assert_eq!(fake.step(command.clone()).events(), real.step(command).events());
            assert!(shown(fake.view()) == shown(real.view()), "{}", rules.name);
        }
    }
}
