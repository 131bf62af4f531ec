//! What `Ruleset::validate` lets through, and the reasons that it gives.

use yendor_engine::rules::*;
use yendor_engine::{Amount, Chance, Dice};
use yendor_variants::{ADVANCED, HACK};

use super::*;

const TYPO: &str = "typo";

type Change = fn(&mut Ruleset);

fn verdict(rules: &Ruleset, change: impl Fn(&mut Ruleset)) -> Result<(), RuleError> {
    let mut changed = *rules;
    change(&mut changed);
    changed.validate()
}

/// Changes the first row of a table.
fn first<T: Copy>(table: &mut &'static [T], change: impl Fn(&mut T)) {
    let rows = table.to_vec().leak();
    change(&mut rows[0]);
    *table = rows;
}

fn copy_of<T: Copy>(shared: &mut &'static T, change: impl Fn(&mut T)) {
    let copy = Box::leak(Box::new(**shared));
    change(copy);
    *shared = copy;
}

fn armory(rules: &mut Ruleset, change: impl Fn(&mut Armory)) {
    copy_of(rules.monsters.armory.as_mut().unwrap(), change);
}

fn geography(rules: &mut Ruleset, change: impl Fn(&mut Geography)) {
    let Stocking::BySite(geography) = &mut rules.levels.stocking else { panic!("it has none") };
    copy_of(geography, change);
}

fn classes(rules: &mut Ruleset) -> &mut ClassRules {
    rules.classes.as_mut().unwrap()
}

fn potion(rules: &mut Ruleset, change: impl Fn(&mut ItemKind)) {
    first(&mut rules.items.potions, change);
}

fn species(rules: &mut Ruleset, change: impl Fn(&mut Species)) {
    first(&mut rules.monsters.species, change);
}

fn chamber_piece(rules: &mut Ruleset, piece: Piece) {
    geography(rules, |it| first(&mut it.chamber_stock, |it| it.piece = piece));
}

fn without(rules: &mut Ruleset, unwanted: Phase) {
    let mut phases = rules.time.phases.to_vec();
    phases.retain(|&phase| phase != unwanted);
    rules.time.phases = phases.leak();
}

#[test]
fn the_six_variants_pass() {
    assert_eq!(every_ruleset().map(Ruleset::validate).collect::<Vec<_>>(), vec![Ok(()); 6]);
}

const SUMMON_TYPO: &[Effect] = &[Effect::Summon { species: TYPO, count: 1 }];
const POWER_WITH_TYPO: Power = Power::new("call", Trigger::Hit, SUMMON_TYPO);
const BOLT_WITH_TYPO: Bolt = Bolt { element: Element::Fire, damage: None, effects: SUMMON_TYPO };
const SPELLS_WITH_TYPO: &[Spell] = &[Spell { name: "call", cost: 1, effects: SUMMON_TYPO }];
const ITEMS_WITH_TYPO: &[FixedItem] = &[FixedItem {
    class: Gem,
    kind: TYPO,
    count: Amount::exactly(1),
    plus: Amount::exactly(0),
    cursed: Chance::NEVER,
    rustproof: Chance::NEVER,
    known: false,
}];

/// A variant, the sort of name that is misspelt, and the change that misspells it.
#[rustfmt::skip]
const MISSPELLINGS: &[(&Ruleset, &str, Change)] = &[
    (&ROGUE_5_4, "food", |r| first(&mut r.hero.kit, |it| it.kind = TYPO)),
    (&ADVANCED, "weapon", |r| first(&mut r.wizard.outfit, |it| it.kind = TYPO)),
    (&ROGUE_5_4, "weapon", |r| r.levels.traps.arrow = TYPO),
    (&ADVANCED, "stick", |r| {
        let Stocking::ByDanger { posts: Some(posts), .. } = &mut r.levels.stocking else { return };
        first(&mut posts.starting_stock, |shelf| first(&mut shelf.kinds, |it| it.0 = TYPO));
    }),
    (&HACK, "species", |r| r.pets.as_mut().unwrap().species = &[("dog", TYPO)]),

    (&HACK, "species", |r| species(r, |it| it.grows_into = Some(TYPO))),
    (&HACK, "tool", |r| species(r, |it| it.tool = Some((TYPO, Chance::ALWAYS)))),
    (&ADVANCED, "artifact", |r| species(r, |it| it.artifact = Some(TYPO))),
    (&ROGUE_5_4, "species", |r| species(r, |it| it.powers = &[POWER_WITH_TYPO])),

    (&ADVANCED, "weapon", |r| armory(r, |it| it.ammunition = &[(TYPO, 1)])),
    (&ADVANCED, "weapon", |r| armory(r, |it| it.weapons = &[TYPO])),
    (&ADVANCED, "weapon", |r| armory(r, |it| it.thrown = &[TYPO])),
    (&ADVANCED, "weapon", |r| armory(r, |it| it.wielded = &[TYPO])),
    (&ADVANCED, "weapon", |r| armory(r, |it| it.daggers = TYPO)),

    (&ROGUE_5_4, "potion", |r| potion(r, |it| it.unique_else = Some(TYPO))),
    (&ROGUE_5_4, "potion", |r| potion(r, |it| it.poses_as = Some(TYPO))),
    (&ROGUE_5_4, "weapon", |r| potion(r, |it| it.weapon.launcher = Some(TYPO))),
    (&ROGUE_5_4, "potion", |r| potion(r, |it| it.magic.varies = Varies::Potion(&[TYPO]))),
    (&ADVANCED, "class", |r| potion(r, |it| it.magic.delay = Some((Dice::NONE, Due::Conversion(TYPO))))),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = SUMMON_TYPO)),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.if_taken = SUMMON_TYPO)),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.each_round = SUMMON_TYPO)),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.monster_use = SUMMON_TYPO)),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.if_blessed = Some(SUMMON_TYPO))),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.if_cursed = Some(SUMMON_TYPO))),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.if_used = Some(SUMMON_TYPO))),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.weapon.relic = Some(&Relic { gaze: SUMMON_TYPO, ..Relic::INERT }))),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.weapon.relic = Some(&Relic { on_hit: &[(0, SUMMON_TYPO)], ..Relic::INERT }))),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.weapon.relic = Some(&Relic { power: Some(POWER_WITH_TYPO), ..Relic::INERT }))),

    (&ROGUE_5_4, "stick", |r| potion(r, |it| it.magic.effects = &[Effect::AnyStick(&[TYPO])])),
    (&ROGUE_5_4, "scroll", |r| potion(r, |it| it.magic.effects = &[Effect::Write(TYPO)])),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = &[Effect::Only(Check::Any(&[Check::All(&[Check::IsA(TYPO)])]))])),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = &[Effect::If { check: Check::IsHero, then: &[], otherwise: SUMMON_TYPO }])),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = &[Effect::OneOf(&[Effect::On(Targets::Ray, SUMMON_TYPO)])])),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = &[Effect::Shoot(BOLT_WITH_TYPO)])),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = &[Effect::Breathe(&[BOLT_WITH_TYPO])])),
    (&ROGUE_5_4, "species", |r| potion(r, |it| it.magic.effects = &[Effect::Choose { first_key: 'a', spells: SPELLS_WITH_TYPO }])),
    (&ROGUE_5_4, "species", |r| species(r, |it| {
        let ranged = Ranged { unless: Some(Check::IsA(TYPO)), ..Ranged::shot(Urge::Casting, 1) };
        it.powers = vec![Power::new("shot", Trigger::Ranged(ranged), &[])].leak();
    })),

    (&ADVANCED, "class", |r| classes(r).fallen = TYPO),
    (&ADVANCED, "weapon", |r| classes(r).common_sword = TYPO),
    (&ADVANCED, "armor", |r| classes(r).light_armor = TYPO),
    (&ADVANCED, Misc.name(), |r| classes(r).no_armor = Some(TYPO)),
    (&ADVANCED, "species", |r| classes(r).schools[2] = SPELLS_WITH_TYPO),
    (&ADVANCED, "ring", |r| first(&mut classes(r).classes, |it| it.specialty = Some((Ring, TYPO)))),
    (&ADVANCED, "ring", |r| first(&mut classes(r).classes, |it| it.kit = &[&[(Ring, TYPO)]])),

    (&HACK, "species", |r| geography(r, |it| it.natives = &[(TYPO, 1)])),
    (&HACK, "gem", |r| geography(r, |it| it.ghost_goods = &[(Chance::ALWAYS, ITEMS_WITH_TYPO)])),
    (&HACK, "species", |r| chamber_piece(r, Piece::Monster(&[TYPO]))),
    (&HACK, "species", |r| chamber_piece(r, Piece::Peaceful(TYPO))),
    (&HACK, "species", |r| chamber_piece(r, Piece::Swimmer(TYPO, 1))),
    (&HACK, "gem", |r| chamber_piece(r, Piece::Item(ITEMS_WITH_TYPO))),
    (&HACK, "species", |r| geography(r, |it| first(&mut it.cave_stock, |stock| first(stock, |it| it.piece = Piece::Peaceful(TYPO))))),
];

#[test]
fn a_misspelt_name_is_refused_wherever_it_stands() {
    for (case, &(rules, sort, change)) in MISSPELLINGS.iter().enumerate() {
        assert_eq!(verdict(rules, change), Err(RuleError::UnknownName(sort, TYPO)), "case {case}");
    }
    let reason = verdict(&ROGUE_5_4, |rules| rules.levels.traps.arrow = "arow").unwrap_err();
    assert_eq!(reason.to_string(), r#"it has no weapon called "arow""#);
    assert_eq!(
        verdict(&HACK, |rules| chamber_piece(rules, Piece::AnyOf(Artifact))),
        Err(RuleError::UnknownName("class of item", "artifact"))
    );
}

#[test]
fn two_rows_of_a_table_cannot_share_a_name() {
    const TWINS: &[Power] = &[Power::new("twin", Trigger::Hit, &[]); 2];
    let cases: [(&str, Change); 4] = [
        ("orc", |rules| species(rules, |it| it.name = "orc")),
        ("healing", |rules| potion(rules, |it| it.name = "healing")),
        ("twin", |rules| species(rules, |it| it.powers = TWINS)),
        ("fighter", |rules| classes(rules).classes = classes(rules).classes.repeat(2).leak()),
    ];
    for (name, change) in cases {
        assert_eq!(verdict(&ADVANCED, change), Err(RuleError::DuplicateName(name)));
    }
}

/// A variant, a change that it cannot bear, and how the reason starts.
#[rustfmt::skip]
const CONFLICTS: &[(&Ruleset, Change, &str)] = &[
    (&ROGUE_5_4, |r| without(r, Phase::Monsters), "monsters need a phase"),
    (&ROGUE_5_4, |r| r.time.clock = Clock::Segments, "monsters need a phase"),
    (&ROGUE_5_4, |r| without(r, Phase::Timers), "without the phase of timers"),
    (&HACK, |r| without(r, Phase::Pets), "pets need their phase"),
    (&ROGUE_5_4, |r| species(r, |it| it.traits |= Trait::Tameable), "pets need their phase"),
    (&HACK, |r| without(r, Phase::Decay), "corpses need"),
    (&HACK, |r| without(r, Phase::Luck), "luck needs"),
    (&ADVANCED, |r| without(r, Phase::Energy), "classes need the phase"),
    (&ADVANCED, |r| r.classes = None, "a hero with no class needs"),
    (&ADVANCED, |r| r.hero.strength_scale = StrengthScale::Plain, "classes need strength"),
    (&ROGUE_5_4, |r| r.items.pack_slots = 27, "the pack must have"),
    (&ROGUE_5_4, |r| r.items.pack_slots = 2, "the pack must have"),
    (&ROGUE_5_4, |r| r.monsters.species = &[], "the bestiary must begin"),
    (&ROGUE_5_4, |r| species(r, |it| it.traits |= Trait::Unique), "the bestiary must begin"),
    (&ROGUE_5_4, |r| r.monsters.species = r.monsters.species.repeat(10).leak(), "a table has at most"),
    (&ROGUE_5_4, |r| r.items.potions = r.items.potions.repeat(20).leak(), "a table has at most"),
    (&ROGUE_5_4, |r| species(r, |it| it.powers = &[POWER_WITH_TYPO; 33]), "a table has at most"),
    (&ROGUE_5_4, |r| r.items.rings = &[], "each class of item"),
    (&ROGUE_5_4, |r| r.items.class_odds = &[], "each class of item"),
    (&ROGUE_5_4, |r| r.items.amulets = &[], "the Amulet must exist"),
    (&ROGUE_5_4, |r| r.levels.amulet_depth = i32::MAX, "the Amulet must exist"),
    (&ADVANCED, |r| r.monsters.armory = None, "a quest needs"),
    (&ADVANCED, |r| r.items.artifacts = &[], "a quest needs"),
    (&ADVANCED, |r| r.monsters.species = ROGUE_5_4.monsters.species, "a quest needs"),
    (&ROGUE_5_4, |r| r.levels.traps.kinds = &[TrapKind::MazeEntrance], "only a dungeon that is stocked by danger"),
    (&ROGUE_5_4, |r| r.levels.traps.kinds = &[TrapKind::Pit], "pits and holes need"),
    (&ROGUE_5_4, |r| r.levels.traps.kinds = &[TrapKind::Hole], "pits and holes need"),
    (&HACK, |r| r.levels.traps.kinds = &[TrapKind::Pool], "pits and holes need"),
    (&ROGUE_5_4, |r| r.levels.plan.corridors = Corridors::Slanting, "slanting corridors need"),
    (&HACK, |r| r.levels.plan.corridors = Corridors::Slanting, "slanting corridors need"),
    (&HACK, |r| r.levels.has_obstacles = false, "levels that last need steps"),
    (&ROGUE_5_4, |r| potion(r, |it| it.magic.effects = &[Effect::GrowExperience { parts: 0 }]), "an effect divides"),
    (&ROGUE_5_4, |r| potion(r, |it| it.magic.effects = &[Effect::RestoreAttributes { points: -1 }]), "an effect divides"),
    (&ROGUE_5_4, |r| potion(r, |it| it.magic.effects = &[Effect::Recharge { every: 0, most: 1 }]), "an effect divides"),
    (&ROGUE_5_4, |r| r.monsters.toughening_per_armor = 0, "a figure that the rules divide by"),
    (&ADVANCED, |r| if let Stocking::ByDanger { rounds_per_level, .. } = &mut r.levels.stocking { *rounds_per_level = 0 }, "a figure that the rules divide by"),
    (&ROGUE_5_4, |r| r.levels.plan.sector_height = 5, "sectors begin"),
    (&ROGUE_5_4, |r| r.levels.plan.origin = (1, 1), "sectors begin"),
    (&HACK, |r| r.hero.extras = ROGUE_5_4.hero.extras, "levels that last need steps"),
    (&HACK, |r| r.combat.diagonals = Diagonals::BothOpen, "levels that last need steps"),
    (&HACK, |r| r.levels.teleports_to_open_floor = false, "levels that last may have no rooms"),
    (&HACK, |r| r.time.wanderers_come_unseen = false, "levels that last may have no rooms"),
    (&HACK, |r| r.items.piles = false, "items that fall in place"),
    (&HACK, |r| r.items.falls_in_place = false, "levels that last may have no rooms"),
    (&HACK, |r| potion(r, |it| it.magic.effects = &[Effect::Plunge]), "where levels last, no magic"),
    (&ROGUE_5_4, |r| r.items.scrolls = HACK.items.scrolls, "boulders need levels that last"),
    (&ROGUE_5_4, |r| potion(r, |it| it.magic.effects = &[Effect::Entomb]), "magic that can leave the hero in rock"),
    (&ADVANCED, |r| r.combat.rock_shelters = false, "magic that can leave the hero in rock"),
    (&ADVANCED, |r| r.items.piles = false, "where items cannot pile up"),
    (&ROGUE_5_4, |r| r.levels.item_spot.clear(), "where items cannot pile up"),
    (&ROGUE_5_4, |r| r.levels.amulet_spot.clear(), "where items cannot pile up"),
    (&HACK, |r| geography(r, |it| it.landmarks = &[]), "each branch needs its last level"),
];

#[test]
fn rules_that_cannot_work_together_are_refused_with_the_reason() {
    for (case, &(rules, change, start)) in CONFLICTS.iter().enumerate() {
        let verdict = verdict(rules, change);
        let fits = matches!(verdict, Err(RuleError::Conflict(reason)) if reason.starts_with(start));
        assert!(fits, "case {case}, of {start:?}, gave {verdict:?}");
    }
}

#[test]
#[should_panic(expected = "the rules \"5.4\" cannot be played: the Amulet must exist")]
fn no_game_starts_under_rules_that_are_refused() {
    let rules = Box::leak(Box::new(ROGUE_5_4));
    rules.items.amulets = &[];
    Game::new(rules, Setup::new(0));
}

/// No variant has a bite that blinds, feeds the biter, and works once.
#[rustfmt::skip]
const LEECH: Species = Species::new('l', "eye leech").swings(&[Dice::NONE]).powers(&[
    Power::new("blinding bite", Trigger::Hit, &[
        Effect::Only(Check::Chance(Chance::one_in(4))),
        Effect::Spend,
        Effect::Tell("{It} drinks the light from your eyes."),
        Effect::Apply { condition: Blind, rounds: Some(Amount::exactly(30)), stacking: Stacking::Extends, told: Told::Always },
        Effect::On(Targets::Source, &[Effect::ChangeMaxHp(Amount::exactly(7))]),
    ]),
]);

#[test]
fn a_monster_with_a_new_power_is_one_row_of_any_bestiary() {
    for variant in every_ruleset() {
        println!("{}", variant.name);
        let rules = Box::leak(Box::new(*variant));
        rules.monsters.species = [&[LEECH], variant.monsters.species].concat().leak();
        assert_eq!(rules.validate(), Ok(()));
        let is_met = |seed| {
            let mut b = descent(rules, seed).next().unwrap();
            let leech = Some(b.species(LEECH.name));
            b.world().level.monsters().iter().any(|monster| monster.species == leech)
        };
        assert!((0..200).any(is_met), "it is found on the first level");

        let mut b = Board::lit(rules, ROOM);
        let id = b.sturdy().sure_foe(LEECH.name);
        let hp = b.monster(id).max_hp;
        let saved = save(b.game());
        Board::from(load(rules, &saved).unwrap()).odds(1, 4, |b| {
            while !b.rest(1).was_hit() {}
            let bitten = b.suffered("blinding bite");
            assert_eq!(b.is(Blind), bitten);
            assert_eq!(b.has_power(id, "blinding bite"), !bitten);
            assert_eq!(b.monster(id).max_hp, if bitten { hp + 7 } else { hp });
            bitten
        });
    }
}
