use yendor_engine::View;
use yendor_python::actions::{ACTIONS, count_under, fill_mask};
use yendor_python::ids::Ids;
use yendor_python::play::{Episode, Options, Request};
use yendor_variants::Variant;

pub const ROOM: &str = "
    -------
    |.....|
    |..@..|
    |.....|
    -------";

pub fn options(variant: Variant) -> Options {
    Options::new(&Request::new(variant)).unwrap()
}

/// The options of every variant, and of every class where there are classes.
pub fn every_hero() -> impl Iterator<Item = Options> {
    Variant::ALL.iter().flat_map(|&variant| {
        let classes = variant.rules().classes.into_iter().flat_map(|rules| rules.classes).skip(1);
        let classes = [None].into_iter().chain(classes.map(|class| Some(class.name.into())));
        classes.map(move |hero_class| {
            Options::new(&Request { hero_class, ..Request::new(variant) }).unwrap()
        })
    })
}

pub fn ids(view: View<'_>) -> &'static Ids {
    Ids::of(view.rules())
}

pub fn mask(view: View<'_>, can_confirm: bool) -> Vec<i8> {
    let mut flags = vec![0; count_under(view.rules())];
    fill_mask(view, flags.len(), can_confirm, &mut flags);
    flags
}

/// The names of the actions that the mask allows.
pub fn allowed(view: View<'_>) -> Vec<String> {
    let flagged = ACTIONS.iter().zip(mask(view, false)).filter(|&(_, flag)| flag == 1);
    flagged.map(|(action, _)| action.to_string()).collect()
}

/// Plays the bot's action, or one step in four any that the mask allows, and shows each position.
pub fn wander(options: &Options, seed: u64, steps: u64, mut look: impl FnMut(&mut Episode, u64)) {
    let mut episode = Episode::new(options, seed);
    for step in 0..steps {
        look(&mut episode, step);
        if episode.is_terminated() {
            return;
        }
        let lot = crc32fast::hash([seed, step].map(u64::to_le_bytes).as_flattened()) as usize;
        let action = if lot.is_multiple_of(4) {
            let flags = mask(episode.game().view(), episode.can_confirm());
            let mut open: Vec<_> = (0..).zip(flags).filter(|it| it.1 == 1).map(|it| it.0).collect();
            // By verb first, or else he would do little but throw things.
            let verb = |number: &u16| ACTIONS[usize::from(*number)].kind;
            let mut verbs: Vec<_> = open.iter().map(verb).collect();
            verbs.dedup();
            open.retain(|number| verb(number) == verbs[(lot >> 2) % verbs.len()]);
            open[(lot >> 12) % open.len()]
        } else {
            episode.advice(options).0
        };
        episode.step(options, action);
    }
}
