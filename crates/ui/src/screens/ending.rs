//! The screens that follow the end of a game. Only a deliberate key moves on, so that a held one
//! cannot rush past the tombstone.

use yendor_engine::Fate;

use super::base::{Change, Context, Intent, Pointer, Role, Screen, Transition};
use super::page::Page;
use crate::input::{Control, Key};
use crate::pages::{epitaph, final_pack, inscription, victory};
use crate::panel::{Block, Content, Panel};
use crate::request::Request;
use crate::style::Ink;

pub struct Ending {
    stage: Stage,
    page: Page,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The map and the messages of the last turn.
    LastWords,
    /// The tombstone or the victory.
    Monument,
    Pack,
    Scores,
}

impl Ending {
    /// A script sends no keys after the end, so it is taken to the screen that says the most.
    pub fn begin(fate: Fate, cx: &Context<'_>) -> Transition {
        let stage = match fate {
            Fate::Quit => Stage::Monument.next(cx),
            Fate::Won if cx.host.scripted => Stage::Pack,
            Fate::Won => Stage::Monument,
            Fate::Died(_) if cx.host.scripted => Stage::LastWords.next(cx),
            Fate::Died(_) => Stage::LastWords,
        };
        Self::show(stage, cx)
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
        let mut hints = Vec::new();
        if stage == Stage::Scores && cx.host.can_save {
            hints.push(Control::Answer('n').to("new game"));
            hints.extend(cx.host.in_terminal.then(|| Control::More.to("exit")));
        } else if !cx.host.scripted {
            hints.push(Control::More.to("go on"));
        }
        Self { stage, page: Page::finale(hints, move |cx| stage.blocks(cx)) }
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
            _ => Self::Scores,
        }
    }

    fn blocks(self, cx: &Context<'_>) -> Vec<Block> {
        let Some(ending) = cx.view.ending() else { return Vec::new() };
        let voice = cx.voice();
        match (self, ending.fate) {
            (Self::LastWords, _) => Vec::new(),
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
                if cx.view.was_wizard() {
                    blocks.push(Block::Paragraph(
                        "A wizard's game is not scored.".into(),
                        Ink::Faint,
                    ));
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
        match self.stage {
            Stage::LastWords => Panel::new("", Content::Pause),
            _ => self.page.panel(cx),
        }
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if self.stage == Stage::Scores && key.typed() == Some('n') && cx.host.can_save {
            return Request::NewGame(cx.settings.variant()).into();
        }
        let moves_on = match self.stage {
            Stage::LastWords | Stage::Monument => key.dismisses(),
            Stage::Pack | Stage::Scores => !self.page.read_on(key, cx),
        };
        Transition::of(if moves_on { Change::Escape } else { Change::Stay })
    }

    /// Beneath each of these screens lies the next, and beneath the last is the way out.
    fn escaped(&self, cx: &Context<'_>) -> Transition {
        let again = || Transition::push(Self::new(self.stage, cx));
        if cx.host.scripted {
            again()
        } else if self.stage == Stage::Scores {
            again().and(Request::Exit)
        } else {
            Self::show(self.stage.next(cx), cx).and(Intent::ClearMessages)
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        if pointer.is_click() { self.key(' '.into(), cx) } else { self.page.point(pointer, cx) }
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
    fn a_death_goes_by_deliberate_keys_from_the_last_words_to_the_scores() {
        let mut bench = Bench::classic();
        bench.board.step(Command::Quit);
        bench.apply(Ending::begin(Fate::Died(Cause::Starvation), &bench.cx()));
        assert_eq!(bench.keys("hjkln"), []);
        assert_eq!(bench.panel().content, Content::Pause);
        assert!(bench.keys(" <Esc>").contains(&Request::ShowScores.into()));
        assert_eq!(bench.keys("n"), [Request::NewGame(Variant::Rogue54).into()]);
        assert_eq!(bench.keys("<Enter>"), [Request::Exit.into()]);
        assert!(!bench.is_closed(), "the host may not be able to leave");
    }
}
