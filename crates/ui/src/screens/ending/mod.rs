//! The screens that follow the end of a game. They lead one by one to the review, which only a
//! choice leaves. No click on the screen moves on, since it may have been meant for the fight.

mod review;

use yendor_engine::Fate;

pub use review::{morgue_page, share_page};

use super::base::{Change, Context, Intent, Pointer, Role, Screen, Transition};
use super::lists::Menu;
use super::page::Page;
use crate::input::{Control, Hint, Key, Target};
use crate::pages::{epitaph, final_pack, inscription, victory};
use crate::panel::{Block, Content, Panel};
use crate::request::Request;
use crate::style::Ink;
use review::{EXIT, NEW_GAME, review};

pub struct Ending {
    stage: Stage,
    body: Body,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The map and the messages of the last turn.
    LastWords,
    /// The tombstone or the victory.
    Monument,
    Pack,
    Scores,
    Review,
}

enum Body {
    Map,
    Page(Page),
    Menu(Menu),
}

impl Ending {
    /// A script sends no keys after the end, so it is taken to the screen that says the most.
    pub fn begin(fate: Fate, cx: &Context<'_>) -> Transition {
        let stage = match fate {
            // This end was no surprise, so keys typed ahead of it are meant.
            Fate::Quit => return Self::show(Stage::Monument.next(cx), cx),
            Fate::Won if cx.host.scripted => Stage::Pack,
            Fate::Won => Stage::Monument,
            Fate::Died(_) if cx.host.scripted => Stage::LastWords.next(cx),
            Fate::Died(_) => Stage::LastWords,
        };
        Self::show(stage, cx).and(Intent::DiscardTypeAhead)
    }

    /// It goes on a stack that is empty.
    fn show(stage: Stage, cx: &Context<'_>) -> Transition {
        let showing = Transition::push(Self::new(stage, cx));
        if stage == Stage::Scores && cx.host.can_save {
            showing.and(Request::ShowScores)
        } else {
            showing
        }
    }

    fn new(stage: Stage, cx: &Context<'_>) -> Self {
        let body = match stage {
            Stage::LastWords => Body::Map,
            Stage::Review => Body::Menu(review(cx)),
            _ => Body::Page(Page::finale("The end", Vec::new(), move |cx| stage.blocks(cx))),
        };
        Self { stage, body }
    }
}

impl Stage {
    fn next(self, cx: &Context<'_>) -> Self {
        let won = cx.view.ending().is_some_and(|ending| ending.fate == Fate::Won);
        match self {
            Self::LastWords if cx.settings.options.tombstone => Self::Monument,
            Self::LastWords | Self::Monument if won || cx.interface.scores.always_shows_pack => {
                Self::Pack
            }
            Self::Scores if cx.host.can_save => Self::Review,
            _ => Self::Scores,
        }
    }

    /// A button for a new game would come up under the finger that has been pressing "go on".
    fn hints(self, cx: &Context<'_>) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self == Self::Scores && cx.host.can_save {
            hints.push(Control::More.to("review"));
            if cx.keymap.has_keys() {
                hints.push(Control::Answer(NEW_GAME).to("new game"));
                hints.extend(cx.host.in_terminal.then(|| Control::Answer(EXIT).to("exit")));
            }
        } else if !cx.host.scripted {
            hints.push(Control::More.to("go on"));
        }
        hints
    }

    fn blocks(self, cx: &Context<'_>) -> Vec<Block> {
        let Some(ending) = cx.view.ending() else { return Vec::new() };
        let voice = cx.voice();
        match (self, ending.fate) {
            (Self::LastWords | Self::Review, _) => Vec::new(),
            (Self::Monument, Fate::Died(cause)) => {
                let verses =
                    inscription(cx.settings, cause, ending.depth, ending.score, cx.host.year);
                vec![Block::Tombstone(verses)]
            }
            (Self::Monument, _) => vec![victory(voice)],
            (Self::Pack, _) => final_pack(voice, ending),
            (Self::Scores, _) => {
                let mut blocks = vec![Block::Paragraph(epitaph(voice, ending), Ink::Text)];
                blocks.extend(voice.final_luck().map(|luck| Block::Paragraph(luck, Ink::Text)));
                let wizard = cx.view.was_wizard().then_some("wizard");
                if let Some(mark) = cx.host.kind.unscored_mark().or(wizard) {
                    let note = format!("This game is not scored ({mark}).");
                    blocks.push(Block::Paragraph(note, Ink::Faint));
                }
                let variant = cx.settings.variant();
                let own = cx.scores.tables.first().filter(|table| table.variant == variant);
                blocks.extend(own.map(|table| Block::Scores(vec![table.clone()])));
                blocks
            }
        }
    }
}

impl Screen for Ending {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        match &self.body {
            Body::Map => Panel::new("", Content::Pause).hinting(self.stage.hints(cx)),
            Body::Page(page) => page.panel(cx).hinting(self.stage.hints(cx)),
            Body::Menu(menu) => menu.panel(cx),
        }
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let may_leave = self.stage == Stage::Scores && cx.host.can_save;
        let moves_on = match (&mut self.body, key.typed()) {
            (Body::Menu(menu), _) => return menu.key(key, cx),
            (_, Some(NEW_GAME)) if may_leave => {
                return Request::NewGame(cx.settings.variant()).into();
            }
            (_, Some(EXIT)) if may_leave && cx.host.in_terminal => return Request::Exit.into(),
            (Body::Page(page), _) if self.stage != Stage::Monument => !page.read_on(key, cx),
            _ => key.dismisses(),
        };
        Transition::of(if moves_on { Change::Escape } else { Change::Stay })
    }

    /// Beneath each of these screens lies the next, and beneath the review the scores again.
    fn escaped(&self, cx: &Context<'_>) -> Transition {
        if cx.host.scripted {
            return Transition::push(Self::new(self.stage, cx));
        }
        Self::show(self.stage.next(cx), cx).and(Intent::ClearMessages).and(Intent::DiscardTypeAhead)
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        let is_on_entry = matches!(pointer, Pointer::Click(Target { entry: Some(_), .. }));
        if pointer.is_click() && !is_on_entry {
            return Transition::stay();
        }
        match &mut self.body {
            Body::Map => Transition::stay(),
            Body::Page(page) => page.point(pointer, cx),
            Body::Menu(menu) => menu.point(pointer, cx),
        }
    }

    fn role(&self) -> Role {
        if self.stage == Stage::LastWords { Role::Pause } else { Role::Window }
    }
}

#[cfg(test)]
mod tests {
    use yendor_engine::{Cause, Command};
    use yendor_variants::Variant;

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn a_death_goes_by_deliberate_keys_from_the_last_words_to_the_review() {
        let mut bench = Bench::classic();
        bench.board.step(Command::Quit);
        bench.apply(Ending::begin(Fate::Died(Cause::Starvation), &bench.cx()));
        assert_eq!(bench.keys("hjklnx"), []);
        assert_eq!(bench.panel().content, Content::Pause);
        assert!(bench.keys(" <Esc>").contains(&Request::ShowScores.into()));
        let ways_out = [Request::NewGame(Variant::Rogue54).into(), Request::Exit.into()];
        assert_eq!(bench.keys("nx"), ways_out);
        bench.keys("<Enter>");
        assert_eq!(bench.keys(" q"), []);
        assert_eq!(bench.labels().last().unwrap(), "Exit");
        assert_eq!(bench.keys("nx"), ways_out);
        assert!(!bench.is_closed(), "the host may not be able to leave");
    }
}
