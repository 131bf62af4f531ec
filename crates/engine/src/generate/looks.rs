//! Deals each kind of potion, scroll, ring and stick its appearance for one game.

use arrayvec::ArrayString;

use crate::prelude::*;

/// A pool too small for its table ends in repeats rather than in a hang.
const DRAWS: i32 = 1000;

/// Gives an appearance to every kind that lacks one: all of them in a new game, and in a resumed
/// one any that the rules have gained since.
pub fn deal_appearances(world: &mut World) {
    let items = &world.rules.items;
    let mut rng = Rng::new(world.seed, Stream::Appearances);
    let dealt = &mut world.lore.kinds;
    let classes = enumset::EnumSet::<ItemClass>::all().iter().filter(|class| class.is_disguised());
    dealt.reserve(classes.clone().map(|class| items.all(class).count()).sum());
    for class in classes {
        for (kind, entry) in items.all(class) {
            if dealt.is_known(kind).is_some() {
                continue;
            }
            let mut look = draw(&items.looks, &mut rng, class, entry);
            for _ in 0..if entry.looks_like.is_some() { 0 } else { DRAWS } {
                if !dealt.any_looks(class, &look.0) {
                    break;
                }
                look = draw(&items.looks, &mut rng, class, entry);
            }
            let (appearance, stone_worth) = look;
            let lore = KindLore {
                kind,
                appearance,
                stone_worth,
                known: entry.familiar,
                nickname: None,
                clues: Clues::default(),
            };
            dealt.set(lore);
        }
    }
    dealt.shrink_to_fit();
}

fn draw(looks: &Looks, rng: &mut Rng, class: ItemClass, entry: &ItemKind) -> (Appearance, i32) {
    let called = |word: Option<&str>, form| Appearance {
        words: word.and_then(|word| ArrayString::from(word).ok()).unwrap_or_default(),
        form,
    };
    if entry.looks_like.is_some() {
        return (called(entry.looks_like, None), 0);
    }
    match class {
        ItemClass::Scroll => (Appearance { words: title(looks, rng), form: None }, 0),
        ItemClass::Ring => {
            let (stone, worth) = rng.pick(looks.stones).unzip();
            (called(stone, None), worth.unwrap_or(0))
        }
        ItemClass::Stick if rng.chance(looks.wand) => {
            (called(rng.pick(looks.metals), Some(StickForm::Wand)), 0)
        }
        ItemClass::Stick => (called(rng.pick(looks.woods), Some(StickForm::Staff)), 0),
        _ => (called(rng.pick(looks.colors), None), 0),
    }
}

/// Words of one to three syllables, for as long as they fit.
fn title(looks: &Looks, rng: &mut Rng) -> ArrayString<{ Appearance::LIMIT }> {
    let mut title = ArrayString::new();
    for _ in 0..rng.amount(looks.title_words) {
        for place in 0..rng.between(1, 3) {
            let syllable = rng.pick(looks.syllables).unwrap_or_default();
            let gap = if place == 0 && !title.is_empty() { " " } else { "" };
            if gap.len() + syllable.len() > title.remaining_capacity() {
                return title;
            }
            title.push_str(gap);
            title.push_str(syllable);
        }
    }
    title
}
