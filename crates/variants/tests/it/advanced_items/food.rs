use super::*;

fn feeds(b: &mut Board, w: Way, nourishment: i32) {
    b.hero().food = 500;
    assert_eq!(w.on(b).hero().food, 500 + nourishment);
}

fn plain(b: &mut Board, w: Way) {
    let before = b.status();
    feeds(b, w, 300);
    assert_eq!(b.status(), before);
}

fn raises(b: &mut Board, w: Way, attribute: Attribute) {
    feeds(b, w, 300);
    assert_eq!(score(b, attribute), 11);
}

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("food ration", Plain, |b, w| feeds(b, w, 750)),
    ("whortleberry", Plain, |b, w| raises(b, w, Attribute::Intelligence)),
    ("soursop", Plain, |b, w| raises(b, w, Attribute::Strength)),
    ("sapodilla", Plain, |b, w| raises(b, w, Attribute::Wisdom)),
    ("sweetsop", Plain, |b, w| raises(b, w, Attribute::Dexterity)),
    ("rambutan", Plain, |b, w| raises(b, w, Attribute::Constitution)),
    ("peach", Plain, |b, w| raises(b, w, Attribute::Charisma)),
    ("strawberry", Plain, |b, w| { let before = b.status().experience; assert_eq!(w.on(b).status().experience, before + before / 100) }),
    ("pitanga", Plain, |b, w| assert_eq!((w.on(b).hp(), b.status().max_hp), (STURDY + 1, STURDY + 1))),
    ("hagberry", Plain, |b, w| assert_eq!(w.on(b).status().armor_class, 9)),
    ("dewberry", Plain, |b, w| { b.hero().progress.spent = [70, 20, 50]; assert_eq!(w.on(b).hero().progress.spent, [20, 0, 0]) }),
    ("apple", Plain, plain), ("banana", Plain, plain), ("blueberry", Plain, plain), ("candleberry", Plain, plain),
    ("caprifig", Plain, plain), ("elderberry", Plain, plain), ("gooseberry", Plain, plain), ("guanabana", Plain, plain),
    ("jaboticaba", Plain, plain), ("prickly pear", Plain, plain),
];

#[test]
fn every_food() {
    check(Food, CASES);
}
