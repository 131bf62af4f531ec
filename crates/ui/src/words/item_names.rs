//! What items are called.

use yendor_engine::rules::{Extra, ItemClass, KindId, StickForm};
use yendor_engine::{Details, ItemView, Quality, Slot};
use yendor_variants::interface::Stat;

use super::Voice;
use crate::grammar::{counted, plural, some};
use crate::style::{Ink, Row, class_ink};

impl Voice<'_> {
    /// All that is known of an item: `2 potions of healing (inky)`.
    pub fn name(self, item: &ItemView) -> String {
        let flags = [(item.poisoned, " (poisoned)"), (item.protected, " (protected)")];
        let flags: String =
            flags.into_iter().filter_map(|(is, words)| is.then_some(words)).collect();
        let own_label = if self.is_marked(item) { item.called.as_ref() } else { None };
        let mark = item.mark.as_ref().or(own_label).map(|mark| format!(" <{mark}>"));
        format!("{}{flags}{}", self.bare_name(item), mark.unwrap_or_default())
    }

    /// Whether what it is called is a mark on this one item.
    fn is_marked(self, item: &ItemView) -> bool {
        !item.class.is_disguised() && self.view.rules().hero.extras.contains(Extra::Mark)
    }

    fn bare_name(self, item: &ItemView) -> String {
        let noun = self.noun(item);
        let kind = item.kind.map(|kind| self.view.rules().kind(kind).name);
        let looks = item.appearance.as_ref().map_or("", |appearance| appearance.words());
        let looks = if let Some(Details::Attribute(it)) = item.details { it.name() } else { looks };
        let (before, after) = self.figures(item);
        let before = match item.quality {
            Some(Quality::Cursed) => format!("cursed {before}"),
            Some(Quality::Blessed) => format!("blessed {before}"),
            _ => before,
        };
        let called = if self.is_marked(item) { None } else { item.called.as_ref() };
        let called = called.map(|name| format!(" called {name}"));
        let known_as = kind.map(|kind| format!(" of {kind}")).or(called.clone());
        let label = called.unwrap_or_default();
        let head = counted(item.count, &format!("{before}{noun}"));
        match (item.class, known_as) {
            (ItemClass::Amulet, _) if item.kind == Some(KindId::AMULET) => format!("the {noun}"),
            (ItemClass::Artifact, _) if kind.is_some() => format!("the {noun}{after}"),
            (ItemClass::Misc | ItemClass::Artifact, _) => {
                let label = if kind.is_some() { "" } else { &label };
                format!("{}{after}{label}", some(&format!("{before}{noun}")))
            }
            (ItemClass::Gold, _) => format!("{} gold", item.count),
            (ItemClass::Armor, _) => format!("{before}{noun}{after}{label}"),
            (class, _) if !class.is_disguised() => format!("{head}{label}"),
            (ItemClass::Scroll, Some(known_as)) => format!("{head}{known_as}"),
            (ItemClass::Scroll, None) => format!("{head} titled \"{looks}\""),
            (_, Some(known_as)) if looks.is_empty() => format!("{head}{known_as}{after}"),
            (_, Some(known_as)) => format!("{head}{known_as}{after} ({looks})"),
            (_, None) => counted(item.count, &format!("{looks} {noun}")),
        }
    }

    /// The name, and where the item is in use.
    pub fn name_in_use(self, item: &ItemView) -> String {
        format!("{}{}", self.name(item), self.in_use(item))
    }

    /// As a line of the pack: `c) a +1,+1 mace (wielded)`.
    pub fn pack_line(self, item: &ItemView) -> String {
        let letter = item.letter.map(|letter| format!("{letter}) ")).unwrap_or_default();
        format!("{letter}{}", self.name_in_use(item))
    }

    /// As an entry of a list, in the ink of its class.
    pub fn item_row(self, item: &ItemView) -> Row {
        Row::new(self.name(item), class_ink(item.class)).and(self.in_use(item), Ink::Faint)
    }

    /// The bare word for one piece: `mace`, `staff`, `potion`.
    pub(super) fn noun(self, item: &ItemView) -> String {
        let kind = item.kind.map(|kind| self.view.rules().kind(kind));
        if let Some(Details::Corpse(species, _)) = item.details {
            return format!(
                "{} corpse",
                species.map_or("human", |it| self.view.rules().species(it).name)
            );
        }
        let is_named_whole = matches!(item.class, ItemClass::Misc | ItemClass::Artifact);
        match (item.appearance.and_then(|appearance| appearance.form()), kind) {
            (Some(StickForm::Wand), _) => "wand",
            (Some(StickForm::Staff), _) => "staff",
            (_, Some(kind)) if kind.food.fruit => &self.settings.options.fruit,
            (_, Some(kind)) if is_named_whole || !item.class.is_disguised() => kind.name,
            _ if is_named_whole => item.appearance.as_ref().map_or("curio", |looks| looks.words()),
            _ => item.class.name(),
        }
        .to_owned()
    }

    /// One piece, with its article: `a mace`, `the Axe of Aklad`.
    pub(super) fn one_piece(self, item: &ItemView) -> String {
        let noun = self.noun(item);
        if item.class == ItemClass::Artifact && item.kind.is_some() {
            format!("the {noun}")
        } else {
            some(&noun)
        }
    }

    /// The known figures that go before the noun, and those that go after the kind.
    fn figures(self, item: &ItemView) -> (String, String) {
        let wording = self.interface.wording;
        let none = String::new;
        match item.details {
            None | Some(Details::Attribute(_) | Details::Corpse(_, false)) => (none(), none()),
            Some(Details::Corpse(_, true)) => ("tainted ".into(), none()),
            Some(Details::ForClass(class)) => {
                let classes = self.view.rules().classes.map_or(&[][..], |rules| rules.classes);
                let class = classes.get(class.index()).map_or("", |class| class.name);
                (none(), format!(" [{class}]"))
            }
            Some(Details::Holds(count)) => (none(), format!(" [holds {count}]")),
            Some(Details::Filled(looks, kind)) => {
                let potion = kind.map_or(looks.words(), |kind| self.view.rules().kind(kind).name);
                (none(), format!(" [{potion}]"))
            }
            Some(Details::Drained) => (none(), " [empty]".into()),
            Some(Details::Ready(ready)) => {
                (none(), if ready { " [ready]" } else { " [spent]" }.into())
            }
            Some(Details::Weapon { to_hit, damage: 0 }) if wording.omits_zero_damage => {
                (format!("{to_hit:+} "), none())
            }
            Some(Details::Weapon { to_hit, damage }) => (format!("{to_hit:+},{damage:+} "), none()),
            Some(Details::Armor { plus, armor_class }) => {
                let figure = wording.armor_figure.map(|(label, stat)| {
                    let figure =
                        if stat == Stat::Protection { 10 - armor_class } else { armor_class };
                    self.or_terse(format!(" [{label} {figure}]"), format!(" [{figure}]"))
                });
                (format!("{plus:+} "), figure.unwrap_or_default())
            }
            Some(Details::Bonus(bonus)) if wording.ring_bonus_first => {
                (format!("{bonus:+} "), none())
            }
            Some(Details::Bonus(bonus)) => (none(), format!(" [{bonus:+}]")),
            Some(Details::Charges(charges)) => {
                let unit = if charges == 1 { " charge" } else { " charges" };
                (none(), format!(" [{charges}{}]", self.or_terse(unit, "")))
            }
        }
    }

    /// Any one thing of a class: `a potion`, `armor`.
    pub fn one_of(class: ItemClass) -> String {
        match class {
            ItemClass::Food | ItemClass::Armor | ItemClass::Gold => class.name().into(),
            ItemClass::Stick => "a wand or staff".into(),
            ItemClass::Amulet => "the Amulet of Yendor".into(),
            ItemClass::Misc => "a magic curio".into(),
            ItemClass::Gem => "a stone".into(),
            _ => counted(1, class.name()),
        }
    }

    /// Things of a class in general: `potions`, `armor`.
    pub fn all_of(class: ItemClass) -> String {
        match class {
            ItemClass::Food | ItemClass::Armor | ItemClass::Gold => class.name().into(),
            ItemClass::Stick => "wands or staffs".into(),
            ItemClass::Misc => "magic curios".into(),
            _ => plural(class.name()),
        }
    }

    fn in_use(self, item: &ItemView) -> &'static str {
        match item.slot {
            None => "",
            Some(Slot::Hand) => " (wielded)",
            Some(Slot::Finger(finger)) if finger < self.view.rules().hero.fingers / 2 => {
                " (left hand)"
            }
            Some(Slot::Finger(_)) => " (right hand)",
            Some(_) => " (worn)",
        }
    }
}
