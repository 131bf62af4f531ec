use yendor_engine::Pos;

use super::base::{Context, Intent, Pointer, Role, Screen, Transition};
use crate::input::{Control, Key};
use crate::panel::{Content, Panel};
use crate::style::Spot;

/// A moment's detection, shown in place of the map until any key.
pub struct Glimpse(pub Vec<(Pos, Spot)>);

impl Screen for Glimpse {
    fn panel(&self, _: &Context<'_>) -> Panel {
        Panel::new("", Content::Glimpse(self.0.clone())).hinting([Control::More.to("go on")])
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let closing = Transition::pop().and(Intent::ClearMessages);
        // A script has its --More-- dismissed for it, so its key is meant for what comes next.
        if cx.host.scripted && !key.dismisses() {
            closing.and(Intent::Retype(key))
        } else {
            closing
        }
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        Intent::ClearMessages.into()
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        if pointer.is_click() { self.key(' '.into(), cx) } else { Transition::stay() }
    }

    fn role(&self) -> Role {
        Role::Pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn it_swallows_a_players_key_but_passes_on_a_scripts() {
        let mut bench = Bench::classic();
        assert_eq!(bench.open(Glimpse(Vec::new())).keys("s"), [Intent::ClearMessages]);
        bench.host.scripted = true;
        let passed = [Intent::ClearMessages, Intent::Retype('s'.into())];
        assert_eq!(bench.open(Glimpse(Vec::new())).keys("s"), passed);
    }
}
