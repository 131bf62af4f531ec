//! Experiments that several variants repeat, each with its own figures.

use super::odds::TRIALS;
use super::*;

type Dice = (i32, i32);

impl Board {
    /// Checks every weapon's dice in the hand and thrown, with no launcher wielded.
    pub fn check_weapons(&self, table: &[(&str, Dice, Dice)]) {
        assert_eq!(table.len(), self.rules().items.weapons.len());
        for &(name, melee, thrown) in table {
            println!("{name}");
            let mut b = self.clone();
            let dummy = b.dummy(BESIDE);
            let item = b.give(Weapon, name);
            b.rolls((thrown.0, thrown.1, 1), |b| b.damage_to(dummy, throw(item)));
            b.step(Wield(item)).rolls((melee.0, melee.1, 1), |b| b.damage_to(dummy, Move(East)));
        }
    }

    /// Checks the food that every ring costs a round, as a fraction.
    pub fn check_upkeep(&self, table: &[(&str, i32, i32)]) {
        assert_eq!(table.len(), self.rules().items.rings.len());
        for &(name, food, rounds) in table {
            println!("{name}");
            let mut b = self.clone();
            b.put_on(name, 1).hero().food = 1000;
            b.tally(|b| 999 - b.rest(1).hero().food).has_odds(food, rounds);
        }
    }

    /// Checks that each level comes with its points and not one sooner, and that no more follow.
    pub fn check_thresholds(&mut self, thresholds: &[i32]) {
        let mut level_with = |points: i32| {
            let bat = self.frail("bat", BESIDE);
            self.monster(bat).experience = points - self.status().experience;
            self.go(East, 1).status().level
        };
        for (level, &points) in (2..).zip(thresholds) {
            assert_eq!([level_with(points - 1), level_with(points)], [level - 1, level]);
        }
        assert_eq!(level_with(100_000_000), thresholds.len() as i32 + 1);
    }

    /// Checks what the hero's strength adds to a blow of his starting mace.
    #[track_caller]
    pub fn has_bonuses(&mut self, to_hit: i32, damage: i32) {
        let dummy = self.dummy(BESIDE);
        self.monster(dummy).armor_class = 8;
        self.item('c').damage_plus = 10;
        self.odds(1 + 8 + 1 + to_hit, 20, |b| b.go(East, 1).hero_hit());
        self.rolls((2, 4, 10 + damage), |b| b.damage_to(dummy, Move(East)));
    }

    #[track_caller]
    pub fn is_hit_by_a_hobgoblin(&self, times_in_twenty: i32) {
        let mut b = self.clone();
        b.foe("hobgoblin");
        b.odds(times_in_twenty, 20, |b| b.rest(1).was_hit());
    }

    /// The kinds of a class that stay unknown after one use in this position.
    pub fn unknown_after_use(&self, class: ItemClass) -> Vec<&'static str> {
        let stays_unknown = |name: &&str| {
            let mut b = self.clone();
            let used = match class {
                Potion => b.quaff(name),
                Scroll => b.read(name),
                Ring => b.put_on(name, 1),
                _ => b.zap(name),
            };
            !used.knows(class, name)
        };
        self.rules().items.kinds(class).iter().map(|kind| kind.name).filter(stays_unknown).collect()
    }

    /// What one more item would fetch in the final sale.
    pub fn price(&self, class: ItemClass, name: &str, change: impl Fn(&mut Item)) -> i64 {
        let mut b = self.clone();
        let letter = b.give(class, name);
        change(b.item(letter));
        let sale = b.step(Quit).view().final_pack();
        sale.iter().find(|(item, _)| item.letter == Some(letter)).unwrap().1
    }

    /// Every glyph that a new monster of a species shows.
    pub fn guises(&self, name: &str) -> String {
        let guise = |seed| {
            let mut b = self.with_dice(seed);
            b.add(name, (8, 3));
            glyph(b.view().tile(at((8, 3))).drawn())
        };
        (0..300).map(guise).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn wanderer_gaps(&mut self) -> Tally {
        self.next_wanderer();
        (0..1000).map(|_| self.next_wanderer().0).collect()
    }
}

/// A nymph that is after the hero comes down a corridor in which something lies.
pub fn items_left_by_a_passing_nymph(rules: &'static Ruleset) -> usize {
    let mut b = Board::lit(rules, TWO_ROOMS);
    b.lay(Food, "ration", (9, 2));
    b.awake("nymph", FAR_ROOM);
    b.rest(9).floor().len()
}

/// Many items of one kind as the level spawner leaves them, in a dungeon that holds little else.
pub fn finds(rules: &'static Ruleset, class: ItemClass, name: &str) -> Vec<Item> {
    let wanted = rules.items.named(class, name).unwrap();
    let kinds = rules.items.kinds(class).iter().map(|kind| kind.odds(i32::from(kind.name == name)));
    let mut rigged = *rules;
    *table_of(&mut rigged, class) = kinds.collect::<Vec<_>>().leak();
    rigged.items.class_odds = vec![(class, 1)].leak();
    rigged.levels.item_tries = 300;
    let rigged = &*Box::leak(Box::new(rigged));
    let levels = (0..).map(|seed| Board::from(Game::new(rigged, Setup::new(seed))));
    let items = levels.flat_map(|mut b| b.world().level.items().to_vec()).map(|(_, item)| item);
    items.filter(|item| item.kind == wanted).take(TRIALS as usize).collect()
}

pub fn table_of(rules: &mut Ruleset, class: ItemClass) -> &mut &'static [ItemKind] {
    let items = &mut rules.items;
    match class {
        Potion => &mut items.potions,
        Scroll => &mut items.scrolls,
        Food => &mut items.foods,
        Weapon => &mut items.weapons,
        Armor => &mut items.armors,
        Ring => &mut items.rings,
        Stick => &mut items.sticks,
        Misc => &mut items.misc,
        Artifact => &mut items.artifacts,
        Tool => &mut items.tools,
        Gem => &mut items.gems,
        Amulet => &mut items.amulets,
        Gold => panic!("{class:?} has no table of its own"),
    }
}

pub fn appearances(b: &mut Board, class: ItemClass) -> Vec<String> {
    let kinds = b.world().lore.kinds.iter().filter(|lore| lore.kind.class() == class);
    kinds.map(|lore| lore.appearance.words().to_owned()).collect()
}

pub fn title_words(b: &mut Board) -> i32 {
    appearances(b, Scroll)[0].split(' ').count() as i32
}
