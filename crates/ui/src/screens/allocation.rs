//! Sharing out a new character's points.

use yendor_engine::Command;
use yendor_engine::rules::{Attribute, Class, ClassRules};

use super::base::{Context, Pointer, Screen, Target, Transition};
use crate::input::{Control, Key};
use crate::panel::{Content, Field, FieldValue, Form, Panel};
use crate::style::{Ink, Row};
use crate::words::capitalized;

/// The field under the attributes.
const DONE: usize = Attribute::ALL.len();

pub struct Allocation {
    rules: &'static ClassRules,
    class: &'static Class,
    /// In the order of [`Attribute::ALL`].
    chosen: Vec<u8>,
    /// The first digit of a number that needs two.
    tens: Option<u8>,
    /// Whether the last key ended a number. That needs no Enter, but many will press it.
    just_typed: bool,
}

impl Allocation {
    pub fn new(rules: &'static ClassRules, class: &'static Class) -> Self {
        Self { rules, class, chosen: Vec::new(), tens: None, just_typed: false }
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

    /// The suggestion for the next attribute, as far as the points allow.
    fn suggestion(&self) -> u8 {
        let (least, most) = self.limits();
        self.rules.suggest(self.class)[self.chosen.len()].min(most).max(least)
    }

    /// Moves to an attribute, by undoing values or by taking the suggested ones.
    fn move_to(&mut self, index: usize) {
        self.tens = None;
        while self.chosen.len() < index {
            self.accept(self.suggestion());
        }
        if index < DONE {
            while self.chosen.len() > index && self.step_back() {}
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
            self.just_typed = true;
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
            stepper: None,
        };
        // A pointer needs something to choose, and an attribute must not serve.
        let last_step = if self.scores().is_some() { "begin" } else { "take the suggestions" };
        let done = Field {
            label: "Done".into(),
            value: FieldValue::Fixed(last_step.into()),
            about: String::new(),
            stepper: None,
        };
        Attribute::ALL.into_iter().enumerate().map(field).chain([done]).collect()
    }

    fn is_untouched(&self) -> bool {
        self.chosen.is_empty() && self.tens.is_none()
    }

    fn out_of_range(&self) -> Transition {
        let (least, most) = self.limits();
        Transition::say(format!("Type a number from {least} to {most}."))
    }

    /// Enter begins the game only before anything is typed, or once all of it has been shown.
    fn enter(&mut self) -> Transition {
        if let Some(scores) = self.scores() {
            return self.begin(scores);
        }
        if self.is_untouched() {
            return self.begin(self.rules.suggest(self.class));
        }
        if self.tens.is_some() {
            return self.out_of_range();
        }
        self.accept(self.suggestion());
        Transition::stay()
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
                let begin = if self.just_typed { Control::Answer('y') } else { Control::Accept };
                (summary, vec![begin.to("begin"), again, Control::Undo.to("undo"), back])
            }
            None => {
                let left = self.chosen.iter().copied().fold(self.rules.points, u8::saturating_sub);
                let most = Control::Answer('m').to("most for each");
                let hints = if self.is_untouched() {
                    let own = Control::Type("digits").to("type your own");
                    vec![Control::Accept.to("begin as suggested"), own, most, back]
                } else {
                    vec![Control::Accept.to("next score"), most, Control::Undo.to("undo"), back]
                };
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
        let just_typed = std::mem::take(&mut self.just_typed);
        if key.accepts() {
            return if just_typed { Transition::stay() } else { self.enter() };
        }
        if key.erases() {
            if self.tens.take().is_none() && !self.step_back() {
                return Transition::pop();
            }
        } else if let Some(scores) = self.scores() {
            if key.is_yes() {
                return self.begin(scores);
            }
            if key.typed() == Some('n') {
                self.chosen.clear();
            }
        } else if key.typed() == Some('m') {
            self.tens = None;
            while self.scores().is_none() {
                self.accept(self.limits().1);
            }
        } else {
            let digit = key.typed().and_then(|typed| typed.to_digit(10));
            if !digit.is_some_and(|digit| self.type_digit(digit as u8)) {
                return self.out_of_range();
            }
        }
        Transition::stay()
    }

    fn point(&mut self, pointer: Pointer, _: &Context<'_>) -> Transition {
        let Pointer::Click(Target { entry: Some(field @ ..=DONE), .. }) = pointer else {
            return Transition::stay();
        };
        self.just_typed = false;
        match self.scores() {
            Some(scores) if field == DONE => return self.begin(scores),
            _ => self.move_to(field),
        }
        Transition::stay()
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
    fn enter_after_a_score_keeps_it_and_begins_nothing() {
        let typed = "18<Enter>11<Enter>7<Enter>12<Enter>14<Enter>";
        assert_eq!(fighter(typed), []);
        assert_eq!(fighter(&format!("{typed}<Enter>")), [begun([18, 11, 7, 12, 14, 10])]);
        assert_eq!(fighter("1<Enter>"), [Intent::say("Type a number from 7 to 18.")]);
    }

    #[test]
    fn enter_on_an_empty_score_takes_as_much_of_the_suggestion_as_is_left() {
        assert_eq!(fighter("18<Enter><Enter><Enter><Enter>y"), [begun([18, 18, 7, 15, 7, 7])]);
    }

    #[test]
    fn a_stray_key_loses_no_scores() {
        assert_eq!(fighter("m5x y"), [begun([18, 18, 15, 7, 7, 7])]);
    }

    #[test]
    fn a_score_out_of_range_is_refused_with_the_range() {
        assert_eq!(fighter("19"), [Intent::say("Type a number from 7 to 18.")]);
    }
}
