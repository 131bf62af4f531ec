//! Which actions make sense: what [`View::offers`] says, in our numbers.

use yendor_engine::{Args, Question, Rect, Verb, View};

use super::table::{NUMBERED_KINDS, Takes};
use super::{Action, ActionKind};
use crate::ids::Ids;

/// Sets `flags` to 1 for each sensible action among the first so many, and to 0 for the others.
/// The game itself has the first `own` actions.
pub fn fill_mask(view: View<'_>, own: usize, can_confirm: bool, flags: &mut [i8]) {
    flags.fill(0);
    let count = flags.len().min(own);
    let flags = &mut flags[..count];
    for &(kind, takes, first) in NUMBERED_KINDS.iter().take_while(|&&(.., first)| first < count) {
        match kind {
            ActionKind::Do(verb) => {
                // A verb that is out of the question offers nothing.
                view.add_offers(verb, &mut Flags { takes, flags: &mut flags[first..] }).ok();
            }
            ActionKind::Confirm if can_confirm && view.question().is_none() => flags[first] = 1,
            ActionKind::Confirm => {}
            ActionKind::Choose => {
                for entry in menu_entries(view) {
                    allow(flags, first + entry);
                }
            }
        }
    }
}

fn allow(flags: &mut [i8], place: usize) {
    if let Some(flag) = flags.get_mut(place) {
        *flag = 1;
    }
}

/// The flags of one verb, which take its offers as they come.
struct Flags<'a> {
    takes: Takes,
    flags: &'a mut [i8],
}

impl Extend<Args> for Flags<'_> {
    #[inline]
    fn extend<I: IntoIterator<Item = Args>>(&mut self, offers: I) {
        for args in offers {
            if let Some(place) = self.takes.place(args) {
                allow(self.flags, place);
            }
        }
    }
}

/// The entries of the open question's menu, if it has one. Species and wishes go by published ids.
fn menu_entries(view: View<'_>) -> Vec<usize> {
    let ids = || Ids::of(view.rules());
    match view.question() {
        Some(Question::TrapKind) => (0..view.buildable_traps().len()).collect(),
        Some(Question::Power) => (0..view.powers().len()).collect(),
        Some(Question::Destination) => (0..Rect::MAP.area() as usize).collect(),
        Some(Question::Wish) => {
            let offered = ids().wishes().iter().enumerate().filter(|(_, kind)| kind.is_some());
            offered.map(|(entry, _)| entry).collect()
        }
        Some(Question::Species) => {
            let mut entries: Vec<_> =
                view.ordinary_species().iter().map(|&(id, _)| ids().species_number(id)).collect();
            entries.sort_unstable();
            entries
        }
        _ => Vec::new(),
    }
}

/// The actions that answer the open question.
pub fn answers(view: View<'_>) -> Vec<Action> {
    let offered = |verb| {
        let all = view.offers(verb).unwrap_or_default().into_iter();
        all.map(move |args: Args| Action::of(verb, args))
    };
    let lettered = [Verb::Answer, Verb::PutIn, Verb::TakeOut, Verb::Consume].map(offered);
    let chosen = menu_entries(view).into_iter().map(Action::choosing);
    lettered.into_iter().flatten().chain(chosen).chain(offered(Verb::Decline)).collect()
}
