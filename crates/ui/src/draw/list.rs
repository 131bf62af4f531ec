//! A list in rows and columns.

use crate::panel::{Entry, KeyRole, List};
use crate::style::{Ink, Row, pad, width};

pub fn list_rows(list: &List) -> Vec<Row> {
    if list.entries.is_empty() {
        return Vec::from_iter(
            (!list.if_empty.is_empty()).then(|| Row::new(list.if_empty, Ink::Faint)),
        );
    }
    let key = |entry: &Entry| match entry.key {
        None => String::new(),
        Some(key) if list.keys == KeyRole::Commands => format!("{key}  "),
        Some(key) => format!("{key}) "),
    };
    let keys = list.entries.iter().map(|entry| width(&key(entry))).max().unwrap_or(0);
    let labels = list.entries.iter().map(|entry| entry.label.width()).max().unwrap_or(0);
    let row = |entry: &Entry| {
        let mut row = Row::new(pad(&key(entry), keys), Ink::Key);
        if let Some(price) = &entry.price {
            row.push(format!("{:>6}  ", price.text), price.ink);
        }
        let label = entry.label.clone();
        row = if let Some(cost) = &entry.cost {
            row.then(label.fitted(labels)).and(format!("{:>5}", cost.text), cost.ink)
        } else if entry.remark.width() > 0 {
            row.then(label.fitted(labels + 2)).then(entry.remark.clone())
        } else {
            row.then(label)
        };
        if entry.is_dim { row.inked(Ink::Faint) } else { row }
    };
    list.entries.iter().map(row).collect()
}
