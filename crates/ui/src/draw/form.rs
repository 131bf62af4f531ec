//! A form in rows: a label, a value and what it is about.

use super::hints::key_name;
use super::prompt::input_row;
use crate::input::Hint;
use crate::panel::{Field, FieldValue, Form};
use crate::style::{Ink, Row, pad, width};

const VALUE_CELLS: usize = 15;
const NUMBER_CELLS: usize = 13;
const KEY_CELLS: usize = 10;

/// The `explained` hints get a line each, under the rest. A `roomy` screen has blank lines between
/// the parts.
pub fn form_rows(form: &Form, explained: &[Hint], cells: usize, roomy: bool) -> Vec<Row> {
    let labels = form.fields.iter().map(|field| width(&field.label)).max().unwrap_or(0) + 2;
    let mut rows: Vec<_> =
        form.fields.iter().map(|field| field_row(field, labels, cells)).collect();
    let explain =
        |hint| Row::new(pad(&key_name(hint), KEY_CELLS), Ink::Key).and(&hint.label, Ink::Text);
    for part in [Vec::from_iter(form.summary.clone()), explained.iter().map(explain).collect()] {
        if roomy && !part.is_empty() {
            rows.push(Row::default());
        }
        rows.extend(part);
    }
    rows
}

fn field_row(field: &Field, labels: usize, cells: usize) -> Row {
    let label = |ink| Row::new(pad(&field.label, labels), ink);
    let word = |word: &str, ink| Row::new(pad(&format!("{word} "), VALUE_CELLS), ink);
    let value = match &field.value {
        FieldValue::Editing(input) => {
            let typed = input_row(input, cells.saturating_sub(labels + 3));
            return label(Ink::Key).then(typed).and("_", Ink::Text);
        }
        FieldValue::Fixed(text) => return label(Ink::Faint).and(text, Ink::Text),
        FieldValue::Switch(true) => word("true", Ink::Good),
        FieldValue::Switch(false) => word("false", Ink::Text),
        FieldValue::Choice { chosen, .. } => word(chosen, Ink::Text),
        FieldValue::Text(text) => word(text, Ink::Text),
        FieldValue::Number(number) => {
            let digits = number.map(|number| format!("{number:>2}")).unwrap_or_default();
            Row::new(digits, Ink::Good).fitted(NUMBER_CELLS)
        }
        FieldValue::Counting { tens, least, most } => {
            let typed = tens.map_or(" _".into(), |tens| format!("{tens}_"));
            let range = format!("  {least} to {most}");
            Row::new(typed, Ink::Selected).and(range, Ink::Key).fitted(NUMBER_CELLS)
        }
    };
    label(Ink::Key).then(value).and(&field.about, Ink::Faint)
}
