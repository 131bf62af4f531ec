//! Changing what the hero cannot know changes nothing that he is shown.

use yendor_engine::CellSet;
use yendor_engine::rules::{Attribute, ItemProperty, Talent};
use yendor_engine::scenario::ItemPayload;

use super::*;

type Change = fn(&mut Board);

/// What may fairly find a secret out in the course of a turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Finder {
    Nothing,
    /// A monster with wits is about, which minds its wounds and uses what it has.
    Wits,
    /// Such a monster, which sets traps off; or a hero who spots them.
    WitsOrVigilance,
    /// A change of pace or of burden. The load itself shows curses and pluses at once.
    Weight,
}

pub const CHANGES: [(&str, Finder, Change); 11] = [
    ("hidden traps", Finder::WitsOrVigilance, |b| {
        for at in Rect::MAP.cells() {
            let mut cell = b.world().level.edit(at);
            if cell.terrain == Terrain::Floor && cell.known_fixture().is_none() {
                cell.secret ^= true;
                cell.fixture = cell.secret.then_some(Fixture::Trap(TrapKind::Trapdoor));
            }
        }
    }),
    ("secret doors and corridors", Finder::Nothing, |b| {
        for at in Rect::MAP.cells() {
            let mut cell = b.world().level.edit(at);
            cell.secret ^= matches!(cell.terrain, Terrain::Rock | Terrain::Wall(_));
        }
    }),
    ("monsters' hit points", Finder::Wits, |b| {
        for monster in b.world().level.monsters_mut() {
            monster.hp += 1;
        }
    }),
    ("sleepers that he cannot see", Finder::Wits, |b| {
        let view = b.view();
        let known: Vec<_> = view.monsters().map(|monster| monster.id).collect();
        let here = view.hero_at();
        let lit = b.world().hero_area();
        let in_sight: CellSet = Rect::MAP.cells().filter(|&at| b.view().in_sight(at)).collect();
        let level = &b.world().level;
        let unknown = level.monsters_where(|m| {
            let near = level.area(m.at) == lit || m.at.touches(here) || in_sight.contains(m.at);
            !m.awake && !known.contains(&m.id) && !near
        });
        // With others about, an absence would change where they can step.
        if level.monsters().iter().all(|monster| !monster.awake) {
            for id in unknown {
                b.remove(id);
            }
        }
    }),
    ("curses and unknown figures", Finder::Weight, |b| {
        let rules = b.rules();
        for item in b.body().pack.items_mut() {
            // A curse shows in an identified item's name, and in what gauntlets make of a score.
            let named = item.known.details && rules.items.fortunes;
            let fixes = !rules
                .kind(item.kind)
                .worn
                .properties
                .is_disjoint(ItemProperty::FixedStrength | ItemProperty::FixedDexterity);
            item.cursed ^= !(item.known.curse || named || fixes && item.slot.is_some());
            if !item.known.details && item.slot.is_none() {
                item.plus = -item.plus;
                item.hit_plus = -item.hit_plus;
                item.charges += 1;
            }
        }
    }),
    ("blessings, and what an unknown item is made for", Finder::Nothing, |b| {
        let world = b.world();
        let items = world.hero.body.pack.items_mut().iter_mut().chain(world.level.items_mut());
        for item in items.filter(|item| !item.known.details) {
            item.blessed ^= true;
            item.payload = match item.payload {
                Some(ItemPayload::Attribute(_)) if !world.lore.knows(item.kind) => {
                    Some(ItemPayload::Attribute(Attribute::Charisma))
                }
                Some(ItemPayload::Class(_)) => {
                    world.rules.classes.and_then(|all| all.named("monk")).map(ItemPayload::Class)
                }
                payload => payload,
            };
        }
    }),
    ("what monsters carry", Finder::Wits, |b| {
        let monsters = b.world().level.monsters_mut().iter_mut();
        // A merchant shows his wares.
        for monster in monsters.filter(|monster| !monster.has(Trait::Merchant)) {
            let unknown = monster.pack.items_mut().iter_mut().filter(|item| !item.known.details);
            for item in unknown {
                item.plus += 1;
                item.charges += 1;
            }
        }
    }),
    ("monsters' wits and plans", Finder::Wits, |b| {
        let monsters = b.world().level.monsters_mut().iter_mut();
        for monster in monsters.filter(|monster| !monster.has(Trait::Merchant)) {
            monster.attributes.set(Attribute::Intelligence, 25);
            monster.tactics = Default::default();
        }
    }),
    ("the depth of the dungeon", Finder::Nothing, |b| {
        if let Some(bottom) = &mut b.world().dungeon.bottom {
            *bottom += 1;
        }
    }),
    ("which unknown potion is which", Finder::Nothing, |b| {
        let world = b.world();
        let unknown: Vec<_> = world.lore.kinds.of_class(Potion).filter(|it| !it.known).collect();
        let [one, .., other] = &unknown[..] else { return };
        let pair = [one.kind, other.kind];
        for (lore, kind) in [(one, other.kind), (other, one.kind)] {
            let mut swapped = lore.clone();
            swapped.kind = kind;
            world.lore.kinds.set(swapped);
        }
        for item in world.hero.body.pack.items_mut().iter_mut().chain(world.level.items_mut()) {
            item.kind =
                pair.iter().position(|&kind| kind == item.kind).map_or(item.kind, |n| pair[1 - n]);
        }
    }),
    ("the food counter, between its marks", Finder::Nothing, |b| {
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
    let probing = [ItemProperty::Searching, ItemProperty::Teleportitis]
        .iter()
        .any(|&property| b.hero().has(property))
        || b.world().dungeon.wanderer_countdown == 1;
    let light = travels_light(b);
    let mut rested = b.clone();
    rested.rest(1);
    let stirring = |b: &mut Board| b.world().level.monsters().iter().any(|monster| monster.awake);
    let wits = b.rules().monsters.chase == yendor_engine::rules::Chase::Tactical
        && (stirring(b) || stirring(&mut rested));
    let vigilant = b.world().has_talent(CreatureId::HERO, Talent::SpotsTraps);
    let quiet = !probing && rested.turn() <= b.turn() + 1;
    let (before, after) = (shown(b.view()), shown(rested.view()));
    for (what, finder, change) in CHANGES {
        let mut twin = b.clone();
        change(&mut twin);
        let is_alike = |twin: &Board, other: &Shown| {
            let seen = shown(twin.view());
            *other
                == Shown {
                    burden: if finder == Finder::Weight { other.burden } else { seen.burden },
                    ..seen
                }
        };
        assert!(is_alike(&twin, &before), "{place}: the view gives away {what}");
        let found_out = match finder {
            Finder::Nothing => false,
            Finder::Wits => wits,
            Finder::WitsOrVigilance => wits || vigilant,
            Finder::Weight => !light || !travels_light(&mut twin),
        };
        if quiet && !found_out {
            assert_eq!(twin.rest(1).events(), rested.events(), "{place}: {what}");
            assert!(is_alike(&twin, &after), "{place}: a turn gives away {what}");
        }
    }
}

/// Whether his load is too small to matter. It is taken as judged, since judging rolls dice.
fn travels_light(b: &mut Board) -> bool {
    let Some(hero) = b.view().character() else { return true };
    let progress = &mut b.hero().progress;
    progress.weighed = (hero.load, hero.capacity);
    hero.load <= hero.capacity / 2
}

#[test]
fn a_disguised_monster_is_shown_exactly_as_what_it_mimics() {
    for rules in every_ruleset() {
        let mut species = rules.monsters.species.iter();
        let mimic = species.find(|species| species.traits.contains(Trait::Mimics)).unwrap();
        let mut real = Board::lit(rules, ROOM);
        let mut fakes = (0..).map(|seed| {
            let mut fake = real.with_dice(seed);
            let id = fake.add(mimic.name, BESIDE);
            // One that woke would give itself away.
            fake.monster(id).traits.remove(Trait::Mean);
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
