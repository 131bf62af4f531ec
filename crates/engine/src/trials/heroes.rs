use super::Sheet;
use super::lab::Lab;
use crate::prelude::*;
use crate::view::View;
use crate::vitals;

type Metric = (&'static str, fn(&World) -> i32);

const AT_START: [Metric; 5] = [
    ("start_hp", |world| world.hero.body.max_hp),
    ("start_gold", |world| world.hero.gold),
    ("start_pack_items", |world| world.hero.body.pack.items().len() as i32),
    ("start_ac", |world| View::of(world).status().armor_class),
    ("start_capacity", |world| vitals::capacity(world, HERO)),
];

const AT_LEVEL_10: [Metric; 2] = [
    ("level10_hp", |world| world.hero.body.max_hp),
    ("level10_xp", |world| world.hero.body.experience),
];

pub fn measure(labs: &[Lab], seeds: impl Iterator<Item = u64> + Clone) -> Sheet {
    let mut sheet = Sheet::default();
    for lab in labs {
        let hero = format!("class={}", lab.class_name());
        let at_start = AT_START.map(|(metric, read)| (sheet.line(metric, &hero), read));
        let stock_line = |&(class, _): &(ItemClass, _)| {
            (sheet.line("start_post_stock", format!("{hero},wares={}", class.name())), class)
        };
        let stock: Vec<_> = lab.rules.items.class_odds.iter().map(stock_line).collect();
        let at_level_10 = AT_LEVEL_10.map(|(metric, read)| (sheet.line(metric, &hero), read));

        for seed in seeds.clone() {
            let mut world = lab.new_game(seed);
            for (line, read) in at_start {
                sheet.observe(line, read(&world));
            }
            for &(line, class) in &stock {
                let wares = world.level.items().iter().filter(|(_, ware)| ware.class() == class);
                sheet.observe(line, wares.count() as u64);
            }
            for _ in 1..10 {
                vitals::raise_level(&mut world);
            }
            for (line, read) in at_level_10 {
                sheet.observe(line, read(&world));
            }
        }
    }
    sheet
}
