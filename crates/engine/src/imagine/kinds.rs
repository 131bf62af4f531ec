//! Deals the kinds out again among the appearances, in a way that fits all that the hero has seen.

use super::figures;
use crate::generate;
use crate::prelude::*;
use crate::view::{KnownItem, KnownLook, View};

/// An appearance, or among kinds that share one, a nickname.
struct Look<'a> {
    seen: &'a ItemView,
    is_learnt: bool,
    /// The kinds that it may be, in the order in which they were drawn.
    options: Vec<KindId>,
    kind: Option<KindId>,
}

pub fn deal(world: &mut World, view: View<'_>, examined: &[&KnownItem]) {
    let inside = examined.iter().flat_map(|item| &item.contents);
    let examined: Vec<&KnownItem> = examined.iter().copied().chain(inside).collect();
    let noted = view.known_looks();
    let jugs: Vec<ItemView> = examined.iter().filter_map(|it| potion_in(&it.seen)).collect();
    let mut looks = gather(world.rules, &noted, &examined, &jugs);
    for look in &mut looks {
        if look.kind.is_none() {
            let alike: Vec<_> =
                examined.iter().copied().filter(|it| is_alike(&it.seen, look.seen)).collect();
            look.options = draw_options(world, view, look.seen, &alike);
        }
    }
    // In any fixed order, the first would always have the pick of the likeliest kinds.
    world.rng.shuffle(&mut looks);
    for place in 0..looks.len() {
        if looks[place].kind.is_none() && !assign(&mut looks, place, &mut Vec::new()) {
            // His clues have misled him.
            let seen = looks[place].seen;
            let is_free = |&kind: &KindId| looks.iter().all(|look| look.kind != Some(kind));
            looks[place].kind = world.rng.choose(kinds_like(world.rules, seen).filter(is_free));
        }
    }
    world.lore.kinds = Kinds::default();
    for look in looks {
        if let Some(lore) = look.kind.and_then(|kind| lore_of(world.rules, look.seen, kind)) {
            world.lore.kinds.set(KindLore { known: look.is_learnt, ..lore });
        }
    }
    generate::deal_appearances(world);
}

/// Each look that he has noted or has before him.
fn gather<'a>(
    rules: &Ruleset,
    noted: &'a [KnownLook],
    examined: &[&'a KnownItem],
    others: &'a [ItemView],
) -> Vec<Look<'a>> {
    let new = |seen, kind, is_learnt| Look { seen, is_learnt, options: Vec::new(), kind };
    let mut looks: Vec<_> =
        noted.iter().map(|it| new(&it.seen, it.kind, it.seen.kind.is_some())).collect();
    for seen in examined.iter().map(|it| &it.seen).chain(others) {
        if seen.appearance.is_none() || is_shared(rules, seen) {
            continue;
        }
        match looks
            .iter_mut()
            .find(|it| it.seen.class == seen.class && it.seen.appearance == seen.appearance)
        {
            // A ware is labelled with its kind, though he has not learnt that.
            Some(look) => look.kind = look.kind.or(seen.kind),
            None => looks.push(new(seen, seen.kind, false)),
        }
    }
    looks
}

/// The potion that he can see in a jug.
fn potion_in(jug: &ItemView) -> Option<ItemView> {
    let Some(Details::Filled(appearance, kind)) = jug.details else { return None };
    Some(ItemView {
        class: ItemClass::Potion,
        kind,
        appearance: Some(appearance),
        called: None,
        known_cursed: false,
        clues: Clues::default(),
        ..jug.clone()
    })
}

fn is_alike(one: &ItemView, other: &ItemView) -> bool {
    (one.class, one.appearance, one.kind, &one.called)
        == (other.class, other.appearance, other.kind, &other.called)
}

/// Whether its appearance is the same in every game, so that several kinds may have it.
fn is_shared(rules: &Ruleset, seen: &ItemView) -> bool {
    let words = seen.appearance.as_ref().map(Appearance::words);
    words.is_some() && rules.items.kinds(seen.class).iter().any(|kind| kind.looks_like == words)
}

/// The kinds that can have an item's appearance.
fn kinds_like(rules: &Ruleset, seen: &ItemView) -> impl Iterator<Item = KindId> {
    let words = seen.appearance.as_ref().map(Appearance::words);
    let wanted = if is_shared(rules, seen) { words } else { None };
    rules.items.all(seen.class).filter(move |(_, kind)| kind.looks_like == wanted).map(|it| it.0)
}

/// The lore of a kind that is unknown, and looks like this item.
fn lore_of(rules: &Ruleset, seen: &ItemView, kind: KindId) -> Option<KindLore> {
    let appearance = seen.appearance?;
    let mut stones = rules.items.looks.stones.iter();
    let stone = stones.find(|it| seen.class == ItemClass::Ring && it.0 == appearance.words());
    Some(KindLore {
        kind,
        appearance,
        stone_worth: stone.map_or(0, |it| it.1),
        known: false,
        nickname: seen.called.clone(),
        clues: if is_shared(rules, seen) { Clues::default() } else { seen.clues },
    })
}

/// The kinds that all these items of one look could be, drawn one after another by their odds.
fn draw_options(
    world: &mut World,
    view: View<'_>,
    look: &ItemView,
    alike: &[&KnownItem],
) -> Vec<KindId> {
    let rules = world.rules;
    let cursed = alike.iter().map(|it| &it.seen).find(|seen| seen.known_cursed);
    let mut guesses = view.guesses(cursed.unwrap_or(look));
    let possible: Vec<_> = kinds_like(rules, look).collect();
    guesses.retain(|guess| {
        world.lore.kinds = Vec::from_iter(lore_of(rules, look, guess.kind)).into();
        possible.contains(&guess.kind)
            && alike.iter().all(|item| figures::could_be(world, item, guess.kind))
    });
    let mut options = Vec::with_capacity(guesses.len());
    while !guesses.is_empty() {
        let drawn = world.rng.weighted(guesses.iter().map(|guess| guess.weight as i32));
        options.push(guesses.swap_remove(drawn).kind);
    }
    options
}

/// Gives a look the first of its options that is free. If none is, another look must make way.
fn assign(looks: &mut [Look], place: usize, tried: &mut Vec<KindId>) -> bool {
    let holder = |looks: &[Look], kind| looks.iter().position(|look| look.kind == Some(kind));
    let options = looks[place].options.clone();
    if let Some(&kind) = options.iter().find(|&&kind| holder(looks, kind).is_none()) {
        looks[place].kind = Some(kind);
        return true;
    }
    for kind in options {
        if tried.contains(&kind) {
            continue;
        }
        tried.push(kind);
        if holder(looks, kind).is_some_and(|other| assign(looks, other, tried)) {
            looks[place].kind = Some(kind);
            return true;
        }
    }
    false
}

/// The kind of an examined item, once the kinds have been dealt.
pub fn kind_of(world: &mut World, view: View<'_>, item: &KnownItem) -> KindId {
    let seen = &item.seen;
    if let Some(kind) = seen.kind {
        return unmasked(view, item, kind);
    }
    let fits = |lore: &KindLore| {
        (Some(lore.appearance), lore.known, &lore.nickname)
            == (seen.appearance, false, &seen.called)
    };
    let mut kinds: Vec<_> =
        world.lore.kinds.of_class(seen.class).filter(fits).map(|lore| lore.kind).collect();
    if kinds.len() > 1 {
        let mut guesses = view.guesses(seen);
        guesses.retain(|it| kinds.contains(&it.kind) && figures::could_be(world, item, it.kind));
        let drawn = world.rng.weighted(guesses.iter().map(|guess| guess.weight as i32));
        if let Some(guess) = guesses.get(drawn) {
            return guess.kind;
        }
    }
    kinds.pop().unwrap_or(KindId(seen.class, 0))
}

/// An Amulet is taken for a fake until he has been as deep as the real one lies.
fn unmasked(view: View<'_>, item: &KnownItem, seems: KindId) -> KindId {
    let rules = view.rules();
    let name = Some(rules.kind(seems).name);
    let fake = rules.items.all(seems.class()).find(|(_, kind)| kind.poses_as == name);
    match fake {
        Some((fake, _)) if !item.notes.details && view.max_depth() < rules.levels.amulet_depth => {
            fake
        }
        _ => seems,
    }
}
