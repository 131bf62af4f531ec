//! Sharing out a new character's points.

use yendor_engine::Command;
use yendor_engine::rules::{Attribute, Class, ClassRules};

use super::base::{Context, Pointer, Screen, Transition};
use crate::input::{Control, Key, KeyCode};
use crate::panel::{Content, Field, FieldValue, Form, Panel};
use crate::style::{Ink, Row};
use crate::words::capitalized;

pub struct Allocation {
    rules: &'static ClassRules,
    class: &'static Class,
    /// In the order of [`Attribute::ALL`].
    chosen: Vec<u8>,
    /// The first digit of a number that needs two.
    tens: Option<u8>,
}

impl Allocation {
    pub fn new(rules: &'static ClassRules, class: &'static Class) -> Self {
        Self { rules, class, chosen: Vec::new(), tens: None }
    }

    fn limits(&self) -> (u8, u8) {
        self.rules.limits(self.class, &self.chosen)
    }

    fn scores(&self) -> Option<[u8; 6]> {
        self.chosen.as_slice().try_into().ok()
    }

    fn begin(&self, scores: [u8; 6]) -> Transition {
        Transition::finish(Command::Begin { class: self.class.name.into(), scores })
    }

    /// Takes a value, and then any in which there is no choice.
    fn accept(&mut self, value: u8) {
        self.chosen.push(value);
        let (least, most) = self.limits();
        if self.scores().is_none() && least == most {
            self.accept(least);
        }
    }

    /// Undoes the last real choice, and tells whether there was one.
    fn step_back(&mut self) -> bool {
        self.chosen.pop().is_some() && (self.limits().0 < self.limits().1 || self.step_back())
    }

    /// Tells whether the digit could be part of a value within the limits.
    fn type_digit(&mut self, digit: u8) -> bool {
        let (least, most) = self.limits();
        let first = self.tens.take();
        let value = first.unwrap_or(0) * 10 + digit;
        if (least..=most).contains(&value) {
            self.accept(value);
        } else if first.is_none() && digit > 0 && digit <= most / 10 {
            self.tens = Some(digit);
        } else {
            return false;
        }
        true
    }

    fn fields(&self) -> Vec<Field> {
        let (least, most) = self.limits();
        let suggested = self.rules.suggest(self.class);
        let field = |(index, attribute): (usize, Attribute)| Field {
            label: capitalized(attribute.name()),
            value: if index == self.chosen.len() {
                FieldValue::Counting { tens: self.tens, least, most }
            } else {
                FieldValue::Number(self.chosen.get(index).copied())
            },
            about: format!("suggested {}", suggested[index]),
        };
        Attribute::ALL.into_iter().enumerate().map(field).collect()
    }
}

impl Screen for Allocation {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let back = Control::Back.to("back");
        let (summary, hints) = match self.scores() {
            Some(scores) => {
                let constitution = scores[Attribute::Constitution as usize].into();
                let bonus = self.class.constitution_bonus(constitution);
                let hp = cx.view.rules().hero.hit_points + self.class.hit_die + bonus;
                let again = Control::Answer('n').to("start again");
                let summary = format!("Hit points: {hp}  Gold: {}", self.class.gold);
                (summary, vec![Control::Accept.to("begin"), again, back])
            }
            None => {
                let left = self.chosen.iter().copied().fold(self.rules.points, u8::saturating_sub);
                let hints = vec![
                    Control::Accept.to("begin as suggested"),
                    Control::Type("digits").to("type your own"),
                    Control::Answer('m').to("most for each"),
                    Control::Undo.to("undo"),
                    back,
                ];
                (format!("Points left: {left}"), hints)
            }
        };
        let form = Form {
            fields: self.fields(),
            focus: self.scores().is_none().then_some(self.chosen.len()),
            in_order: true,
            summary: Some(Row::new(summary, Ink::Title)),
        };
        let title = format!("The scores of your {}", self.class.name);
        Panel::new(title, Content::Form(form)).hinting(hints)
    }

    fn key(&mut self, key: Key, _: &Context<'_>) -> Transition {
        if let Some(scores) = self.scores() {
            if key.accepts() || key.is_yes() {
                return self.begin(scores);
            }
            self.chosen.clear();
        } else if key.accepts() {
            return self.begin(self.rules.suggest(self.class));
        } else if key.typed() == Some('m') {
            self.tens = None;
            while self.scores().is_none() {
                self.accept(self.limits().1);
            }
        } else if key.erases() {
            if self.tens.take().is_none() && !self.step_back() {
                return Transition::pop();
            }
        } else {
            let (least, most) = self.limits();
            let digit = key.typed().and_then(|typed| typed.to_digit(10));
            if !digit.is_some_and(|digit| self.type_digit(digit as u8)) {
                return Transition::say(format!("Type a number from {least} to {most}."));
            }
        }
        Transition::stay()
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        match pointer {
            Pointer::Click(_) => self.key(KeyCode::Enter.into(), cx),
            _ => Transition::stay(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::Intent;
    use crate::screens::base::testing::Bench;

    fn fighter(keys: &str) -> Vec<Intent> {
        let mut bench = Bench::classless();
        let rules = bench.board.view().rules().classes.as_ref().unwrap();
        bench.open(Allocation::new(rules, &rules.classes[0])).keys(keys)
    }

    fn begun(scores: [u8; 6]) -> Intent {
        Command::Begin { class: "fighter".into(), scores }.into()
    }

    #[test]
    fn scores_are_typed_undone_or_given_their_most_in_turn() {
        assert_eq!(fighter("my"), [begun([18, 18, 15, 7, 7, 7])]);
        assert_eq!(fighter("1818<BS>1<BS>17m<Enter>"), [begun([18, 17, 16, 7, 7, 7])]);
        assert_eq!(fighter("mn7my"), [begun([7, 18, 18, 15, 7, 7])]);
    }

    #[test]
    fn a_score_out_of_range_is_refused_with_the_range() {
        assert_eq!(fighter("19"), [Intent::say("Type a number from 7 to 18.")]);
    }
}
