//! Rule sets made of the parts of several variants. Each is refused with a reason, or else plays.

use std::ops::Range;
use std::panic::catch_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use yendor_engine::rules::*;
use yendor_variants::{ADVANCED, HACK};

use super::parts::{self, Part};
use super::*;

/// No game here takes a thousandth of this, so one that does will never end.
const FOREVER: Duration = Duration::from_secs(60);

/// Plays at random with the invariants on. Now and then the game is saved, and from there a restored
/// copy must keep in step with it.
fn play(rules: &'static Ruleset, seed: u64, steps: u32) {
    let (mut b, mut monkey) = monkey::start(rules, seed);
    assert_eq!(b.game().check_invariants(), Ok(()), "seed {seed} at the start");
    let mut restored = b.game().clone();
    for step in 0..steps {
        if step % 97 == 13 {
            restored = load(rules, &save(b.game())).expect("a save opens");
            assert_eq!(shown(restored.view()), shown(b.view()), "seed {seed} step {step}");
        }
        let command = monkey.command(b.view());
        let verdict = b.step(command.clone()).game().check_invariants();
        let events = b.events();
        assert_eq!(verdict, Ok(()), "seed {seed} step {step}: {command:?} gave {events:?}");
        assert_eq!(restored.step(command), events, "seed {seed} step {step}, once restored");
        if b.any(|event| matches!(event, Event::Arrived { .. })) {
            assert!(has_way_on(&mut b), "seed {seed} step {step}: the level has no stairs");
        }
        if b.fate().is_some() {
            break;
        }
    }
    assert_eq!(b.view().imagine(seed).check_invariants(), Ok(()), "imagined from seed {seed}");
    b.step(Quit).view().final_pack();
}

/// Only the outdoors may lack stairs.
fn has_way_on(b: &mut Board) -> bool {
    let level = &b.world().level;
    level.place == Place::Outdoors
        || Rect::MAP.cells().any(|at| level.cell(at).fixture.is_some_and(Fixture::is_stairs))
}

/// Whether the games of these seeds pass, and end. Any failure has been printed.
fn plays(rules: &'static Ruleset, seeds: Range<u64>, steps: u32) -> bool {
    seeds.into_iter().all(|seed| {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(catch_unwind(|| play(rules, seed, steps)).is_ok()));
        let passed = receiver.recv_timeout(FOREVER);
        if passed == Err(RecvTimeoutError::Timeout) {
            println!("seed {seed} hangs");
        }
        passed == Ok(true)
    })
}

/// A mix that must be accepted, and play.
#[track_caller]
fn sound(rules: Ruleset) -> &'static Ruleset {
    assert_eq!(rules.validate(), Ok(()));
    let rules = Box::leak(Box::new(rules));
    assert!(plays(rules, 0..12, 400));
    rules
}

fn phases_with(rules: &Ruleset, more: &[Phase]) -> &'static [Phase] {
    [rules.time.phases, more].concat().leak()
}

fn phases_without(rules: &Ruleset, unwanted: Phase) -> &'static [Phase] {
    let mut phases = rules.time.phases.to_vec();
    phases.retain(|&phase| phase != unwanted);
    phases.leak()
}

fn classed_hack() -> Ruleset {
    let mut mix = HACK;
    mix.classes = Some(ClassRules {
        light_armor: "studded leather armor",
        no_armor: None,
        common_sword: "long sword",
        classes: without_specialties(),
        schools: schools_that_suit(&HACK),
        ..ADVANCED.classes.unwrap()
    });
    mix.hero.strength_scale = StrengthScale::Attribute;
    mix.time.phases = phases_with(&HACK, &[Phase::Energy]);
    mix.combat.to_hit = ToHit::ByClassTable;
    mix
}

/// Advanced Rogue's classes, without the items that only it has.
fn without_specialties() -> &'static [Class] {
    let classes = ADVANCED.classes.unwrap().classes.iter();
    classes.map(|class| Class { specialty: None, ..*class }).collect::<Vec<_>>().leak()
}

/// Advanced Rogue's spells, prayers and chants, but for those that other rules cannot work.
fn schools_that_suit(rules: &Ruleset) -> [&'static [Spell]; 3] {
    let suits = |spell: &Spell| {
        let mut trial = *rules;
        let bearer = ItemKind::new("trial").effects(spell.effects);
        trial.items.scrolls = [rules.items.scrolls, &[bearer]].concat().leak();
        trial.validate().is_ok()
    };
    let schools = ADVANCED.classes.unwrap().schools;
    schools.map(|spells| &*spells.iter().copied().filter(suits).collect::<Vec<_>>().leak())
}

fn rogue_5_4_with_pets() -> Ruleset {
    let mut mix = ROGUE_5_4;
    mix.pets = HACK.pets;
    mix.monsters.species = HACK.monsters.species;
    mix.items.tools = HACK.items.tools;
    mix.time.phases = phases_with(&ROGUE_5_4, &[Phase::Pets]);
    mix
}

fn headlong_advanced() -> Ruleset {
    let mut mix = ADVANCED;
    mix.monsters.chase = Chase::Headlong;
    mix
}

fn segmented_3_6() -> Ruleset {
    let mut mix = ROGUE_3_6;
    mix.time.clock = Clock::Segments;
    mix.time.phases = phases_without(&ROGUE_3_6, Phase::Monsters);
    mix
}

fn tactical_5_4() -> Ruleset {
    let mut mix = ROGUE_5_4;
    mix.monsters.chase = Chase::Tactical;
    mix
}

fn advanced_by_rounds() -> Ruleset {
    let mut mix = ADVANCED;
    mix.time.clock = Clock::Rounds;
    mix.time.phases = phases_with(&ADVANCED, &[Phase::Monsters]);
    mix
}

fn rogue_5_4_with_advanced_monsters() -> Ruleset {
    let mut mix = ROGUE_5_4;
    let unarmed = ADVANCED.monsters.species.iter().map(|species| species.artifact(None));
    mix.monsters.species = unarmed.collect::<Vec<_>>().leak();
    mix.monsters.roster = ADVANCED.monsters.roster;
    mix
}

fn advanced_with_5_4_monsters() -> Ruleset {
    // The quest needs someone to own each artifact, and one artifact routs fire giants.
    let is_needed = |species: &&Species| species.artifact.is_some() || species.name == "fire giant";
    let needed = ADVANCED.monsters.species.iter().filter(is_needed).map(|it| it.powers(&[]));
    let species = ROGUE_5_4.monsters.species.iter().copied().chain(needed);
    let mut mix = ADVANCED;
    mix.monsters.species = species.collect::<Vec<_>>().leak();
    mix.monsters.roster = ROGUE_5_4.monsters.roster;
    mix
}

const NAMED: [fn() -> Ruleset; 8] = [
    classed_hack,
    rogue_5_4_with_pets,
    headlong_advanced,
    segmented_3_6,
    tactical_5_4,
    advanced_by_rounds,
    rogue_5_4_with_advanced_monsters,
    advanced_with_5_4_monsters,
];

/// Checks that a monster crosses a corridor to the resting hero, and hurts him.
#[track_caller]
fn arrives_and_hits(rules: &'static Ruleset, name: &str) {
    for seed in 0..20 {
        let mut b = Board::lit(rules, TWO_ROOMS).with_dice(seed);
        let id = b.sturdy().awake(name, FAR_ROOM);
        b.monster(id).pack = Default::default();
        assert!((0..300).any(|_| b.rest(1).was_hit() && b.hp() < STURDY), "{name}, seed {seed}");
        assert!(b.monster(id).at.touches(at((3, 2))));
    }
}

#[test]
fn classes_in_hacks_dungeon() {
    let rules = sound(classed_hack());

    let mut b = Board::from(Game::new(rules, Setup::new(1)));
    assert_eq!(b.view().question(), Some(Question::Character));
    let classes = rules.classes.unwrap();
    let scores = classes.suggest(classes.matching("magician").unwrap());
    b.step(Begin { class: "magician".into(), scores });
    assert_eq!(b.view().question(), None);
    assert_eq!(b.view().character().unwrap().class.name, "magician");
    assert_eq!(b.view().site(), Some(Site::new(Branch::Main, 1)));
    assert!(b.world().level.monsters().iter().any(Creature::is_tame));
    let cast = Invoke { school: MagicSchool::Spell, entry: 'a', direction: Some(East) };
    assert!(b.cost(cast) > 0 && b.hero().progress.spent[MagicSchool::Spell as usize] > 0);
}

#[test]
fn pets_in_5_4() {
    let rules = sound(rogue_5_4_with_pets());

    for seed in 0..20 {
        let mut b = Board::from(Game::new(rules, Setup::new(seed)));
        let pets = b.world().level.monsters_where(Creature::is_tame);
        assert!(pets.len() == 1 && b.monster(pets[0]).at.steps_to(b.view().hero_at()) <= 2);

        let mut b = Board::lit(rules, TWO_ROOMS).with_dice(seed);
        let pet = b.add("little dog", (2, 2));
        b.monster(pet).tame();
        assert_eq!(b.go(East, 12).hero_at(), FAR_ROOM);
        assert!(b.rest(5).monster(pet).at.steps_to(at(FAR_ROOM)) <= 2, "it follows");
        let prey = b.frail("ice monster", (16, 1));
        b.monster(prey).awake = true;
        b.monster(prey).traits.insert(Trait::Rooted);
        b.strip(prey);
        assert!((0..100).any(|_| b.rest(1).monster_count() == 1), "it fights");
        assert!(b.monster(pet).is_tame() && b.status().experience == 0 && b.hp() == 12);
    }
}

#[test]
fn segments_with_headlong_monsters() {
    arrives_and_hits(sound(headlong_advanced()), "zombie");

    let rules = sound(segmented_3_6());
    arrives_and_hits(rules, "zombie");
    assert_eq!(Board::lit(rules, ROOM).rest(10).turn(), 6, "a pace is six segments");
}

#[test]
fn tactical_monsters_by_rounds() {
    let rules = sound(tactical_5_4());
    arrives_and_hits(rules, "zombie");
    let flees = |rules| {
        let mut b = Board::lit(rules, ROOM);
        let id = b.sturdy().foe("zombie");
        b.monster(id).hp = 1;
        b.monster(id).max_hp = 100;
        (0..50).any(|_| b.rest(1).monster(id).is(Fleeing))
    };
    assert!(flees(rules) && !flees(&ROGUE_5_4));

    let rules = sound(advanced_by_rounds());
    arrives_and_hits(rules, "zombie");
    let mut b = Board::lit(rules, ROOM);
    let archer = b.sturdy().awake("kobold", (10, 3));
    b.monster(archer).pack = Default::default();
    assert_eq!(b.load(archer, Weapon, "dart").rest(1).blows_taken(), 1, "it throws at once");
}

#[test]
fn advanced_rogues_bestiary_under_the_rules_of_5_4() {
    let rules = sound(rogue_5_4_with_advanced_monsters());
    arrives_and_hits(rules, "ogre");
    let mut b = Board::lit(rules, ROOM);
    b.sturdy().sure_foe("ghoul");
    assert!((0..20).any(|seed| b.with_dice(seed).rest(1).suffered("paralysing touch")));
    let mut b = Board::lit(rules, ROOM);
    b.sturdy().awake("wererat", (9, 3));
    assert!((0..500).any(|_| b.sturdy().rest(1).monster_count() == 3), "it summons");
}

#[test]
fn the_bestiary_of_5_4_under_advanced_rogues_rules() {
    let rules = sound(advanced_with_5_4_monsters());
    arrives_and_hits(rules, "centaur");
    let mut b = Board::lit(rules, ROOM);
    b.sturdy().sure_foe("venus flytrap");
    assert!(b.rest(5).status().gripped);
    let mut b = Board::lit(rules, ROOM);
    b.sturdy().awake("dragon", (8, 3));
    assert!((0..200).any(|_| b.sturdy().rest(1).any(|it| matches!(it, Event::Bolt { .. }))));
}

/// Another variant's maze rooms and placements must not bury the stairs or an item.
#[test]
fn every_dungeon_can_be_made_with_maze_rooms_and_careless_placements() {
    for variant in [&ADVANCED, &HACK] {
        let rules = Box::leak(Box::new(*variant));
        rules.levels.maze = yendor_engine::Chance::one_in(2);
        rules.levels.trap_spot = ROGUE_5_2.levels.trap_spot;
        rules.levels.stairs_spot = ROGUE_5_2.levels.stairs_spot;
        for seed in 0..20 {
            for mut b in descent(rules, seed) {
                assert_eq!(b.game().check_invariants(), Ok(()), "{} seed {seed}", rules.name);
                assert!(has_way_on(&mut b), "{} seed {seed}", rules.name);
            }
        }
    }
}

/// Draws rule sets, and keeps a note of how each was made.
struct Mixer {
    dice: Pcg32,
    /// The variants and the named mixes. Small steps would seldom lead from one to another.
    starts: Vec<Mix>,
    /// Each part with each variant that has it in a way that none before it does.
    grafts: Vec<(Part, &'static Ruleset)>,
}

#[derive(Clone)]
struct Mix {
    rules: Ruleset,
    recipe: Vec<String>,
}

impl Mix {
    /// The same with a part of another rule set, unless that would change nothing.
    fn with(&self, part: Part, donor: &Ruleset) -> Option<Self> {
        if (part.is_alike)(&self.rules, donor) {
            return None;
        }
        let mut mix = self.clone();
        (part.copy)(&mut mix.rules, donor);
        mix.recipe.push(format!("{} of {}", part.name, donor.name));
        Some(mix)
    }
}

impl Mixer {
    fn new() -> Self {
        let mut grafts = Vec::new();
        for part in parts::all() {
            let mut donors: Vec<&'static Ruleset> = Vec::new();
            for rules in every_ruleset() {
                if !donors.iter().any(|donor| (part.is_alike)(donor, rules)) {
                    donors.push(rules);
                }
            }
            if donors.len() > 1 {
                grafts.extend(donors.into_iter().map(|donor| (part, donor)));
            }
        }
        let mut starts = Vec::new();
        for rules in every_ruleset() {
            starts.push(Mix { rules: *rules, recipe: vec![rules.name.into()] });
        }
        for (place, make) in NAMED.iter().enumerate() {
            starts.push(Mix { rules: make(), recipe: vec![format!("NAMED[{place}]")] });
        }
        Self { dice: Pcg32::seed_from_u64(0), starts, grafts }
    }

    fn below(&mut self, n: usize) -> usize {
        self.dice.next_u32() as usize % n
    }

    fn start(&mut self, seed: u64) -> Mix {
        self.dice = Pcg32::seed_from_u64(seed);
        let place = self.below(self.starts.len());
        self.starts[place].clone()
    }

    /// The mix with one more part changed.
    fn graft(&mut self, mix: &Mix) -> Mix {
        loop {
            let place = self.below(self.grafts.len());
            let (part, donor) = self.grafts[place];
            if let Some(changed) = mix.with(part, donor) {
                return changed;
            }
        }
    }

    /// One with up to 10 parts changed, whatever comes of it.
    fn blind(&mut self, seed: u64) -> Mix {
        let mut mix = self.start(seed);
        for _ in 0..=self.below(10) {
            mix = self.graft(&mix);
        }
        mix
    }

    /// One that has wandered far from any variant, by taking only such parts as leave it valid.
    fn far(&mut self, seed: u64) -> Mix {
        let mut mix = self.start(seed);
        for _ in 0..250 {
            let changed = self.graft(&mix);
            if changed.rules.validate().is_ok() {
                mix = changed;
            }
        }
        mix
    }
}

/// Plays two games of each mix that is accepted, one of them a wizard's, and counts those mixes.
fn play_accepted(mixes: impl Iterator<Item = (u64, Mix)>, steps: u32) -> usize {
    let mut accepted = 0;
    let mut failed = Vec::new();
    for (seed, Mix { rules, recipe }) in mixes {
        if let Err(reason) = rules.validate() {
            assert!(!reason.to_string().is_empty());
            continue;
        }
        accepted += 1;
        if !plays(Box::leak(Box::new(rules)), 2 * seed..2 * seed + 2, steps) {
            println!("that was mix {seed}: {}", recipe.join(", "));
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "these mixes were accepted, but do not play: {failed:?}");
    accepted
}

fn play_blind_mixes(seeds: Range<u64>, steps: u32) {
    let mut mixer = Mixer::new();
    let drawn = seeds.clone().count();
    let accepted = play_accepted(seeds.map(|seed| (seed, mixer.blind(seed))), steps);
    println!("{accepted} of {drawn} were accepted");
    assert!(3 * accepted >= drawn && accepted < drawn, "{accepted} of {drawn}");
}

fn play_far_mixes(seeds: Range<u64>, steps: u32) {
    let mut mixer = Mixer::new();
    play_accepted(seeds.map(|seed| (seed, mixer.far(seed))), steps);
}

#[test]
fn a_variant_with_parts_of_others_is_refused_or_plays() {
    play_blind_mixes(0..150, 250);
}

#[test]
fn a_valid_mix_far_from_any_variant_plays() {
    play_far_mixes(0..40, 300);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_variants_with_parts_of_others_are_refused_or_play() {
    play_blind_mixes(150..2000, 600);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_valid_mixes_far_from_any_variant_play() {
    play_far_mixes(40..1200, 600);
}
