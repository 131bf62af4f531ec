//! Documents to read and scroll.

use yendor_engine::{Command, Direction};
use yendor_variants::interface::ListStyle;

use super::base::{Change, Context, Intent, Pointer, Screen, Transition};
use crate::commands;
use crate::grammar::capitalized;
use crate::input::{Control, Hint, Key};
use crate::pages;
use crate::panel::{Block, Content, Document, Panel, Placement};
use crate::style::Row;

const LINES_A_NOTCH: usize = 3;

type Blocks = dyn Fn(&Context<'_>) -> Vec<Block>;

/// Its blocks are made only when they are wanted.
pub struct Page {
    title: String,
    blocks: Box<Blocks>,
    placement: Placement,
    hints: Vec<Hint>,
    scroll: usize,
    /// Whether the next key is explained, as in the original's help, unless it turns the page.
    explains: bool,
}

impl Page {
    pub fn new(title: &str, blocks: impl Fn(&Context<'_>) -> Vec<Block> + 'static) -> Self {
        Self {
            title: title.into(),
            blocks: Box::new(blocks),
            placement: Placement::Page,
            hints: vec![Control::More.to("more"), Control::Back.to("close")],
            scroll: 0,
            explains: false,
        }
    }

    pub fn help(cx: &Context<'_>) -> Self {
        let game = cx.settings.variant().title();
        let is_in_cells = cx.keymap.has_keys() && !cx.host.reflows;
        let title = if is_in_cells { game.into() } else { format!("Help: {game}") };
        Self {
            explains: cx.keymap.has_keys(),
            ..Self::new(&title, |cx| pages::help(cx.voice(), cx.keymap, cx.now()))
        }
    }

    pub fn guide() -> Self {
        Self::new("Guide", |cx| pages::guide(cx.voice(), cx.keymap))
    }

    pub fn history() -> Self {
        let log = |cx: &Context<'_>| {
            vec![Block::Log(pages::message_log(cx.history, usize::MAX, usize::MAX))]
        };
        let hints = vec![Control::Type("arrows").to("scroll"), Control::Back.to("close")];
        Self { scroll: usize::MAX, hints, ..Self::new("Messages", log) }
    }

    pub fn scores() -> Self {
        Self::new("Scores", |cx| pages::all_scores(cx.scores))
    }

    pub fn finale(
        title: &str,
        hints: Vec<Hint>,
        blocks: impl Fn(&Context<'_>) -> Vec<Block> + 'static,
    ) -> Self {
        Self { placement: Placement::Finale, hints, ..Self::new(title, blocks) }
    }

    /// Scrolls as a key says, and returns whether there is more to read.
    pub fn read_on(&mut self, key: Key, cx: &Context<'_>) -> bool {
        if key.accepts() || key.typed() == Some('q') {
            return false;
        }
        // The host scrolls it, so there is no next page.
        if cx.host.reflows {
            return key.typed() != Some(' ');
        }
        let way = match key.typed() {
            Some('j') => Direction::South,
            Some('k') => Direction::North,
            Some(' ') => Direction::East,
            Some('b') => Direction::West,
            _ => match key.arrow() {
                Some(way) => way,
                None => return true,
            },
        };
        let extent = cx.measure.extent(&self.panel(cx));
        let end = extent.lines.saturating_sub(extent.page);
        let at = self.scroll.min(end);
        self.scroll = match way {
            Direction::South => at + 1,
            Direction::North => at.saturating_sub(1),
            Direction::SouthEast | Direction::East => at + extent.page,
            Direction::NorthEast | Direction::West => at.saturating_sub(extent.page),
            Direction::NorthWest => 0,
            Direction::SouthWest => end,
        };
        at < end || key.typed() != Some(' ')
    }
}

impl Screen for Page {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let document =
            Document { blocks: (self.blocks)(cx), placement: self.placement, scroll: self.scroll };
        let mut hints = self.hints.clone();
        if self.explains {
            hints.insert(1, Control::Type("a key").to("explain it"));
        }
        if cx.host.reflows {
            hints.retain(|hint| hint.control != Control::More);
        }
        Panel::new(&self.title, Content::Document(document)).hinting(hints)
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if std::mem::take(&mut self.explains) && !key.dismisses() && key.arrow().is_none() {
            // The original lists every key for this one, as the page does already.
            if key.typed() == Some('*') {
                return Command::Glance.into();
            }
            let words = cx.command_of(key).map_or("not a command".into(), commands::help);
            return Transition::pop()
                .and(Command::Glance)
                .and(Intent::say(format!("The key {key}: {words}.")));
        }
        if self.read_on(key, cx) { Transition::stay() } else { Transition::pop() }
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        Transition::stay()
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        match pointer {
            Pointer::Hover(_) => Transition::stay(),
            Pointer::Click(_) | Pointer::RightClick(_) => self.key(' '.into(), cx),
            Pointer::Wheel(arrow) => {
                self.explains = false;
                for _ in 0..LINES_A_NOTCH {
                    self.read_on(arrow, cx);
                }
                Transition::stay()
            }
        }
    }
}

/// Where the player likes his lists; nowhere, if they are given one line at a time. That
/// takes `--More--`, which a host that reflows has not.
pub fn list_placement(cx: &Context<'_>) -> Option<Placement> {
    let options = &cx.settings.options;
    let is_slow = options.step || options.inven == ListStyle::Slow;
    if is_slow && !cx.host.reflows {
        None
    } else if options.overlay || options.inven == ListStyle::Overwrite {
        Some(Placement::Aside)
    } else {
        Some(Placement::Page)
    }
}

/// Shows some groups of lines in the player's style. A single line is just a message.
pub fn present(title: &str, groups: Vec<Vec<Row>>, cx: &Context<'_>) -> Transition {
    let count = groups.iter().map(Vec::len).sum::<usize>();
    if let Some(placement) = list_placement(cx)
        && count > 1
    {
        let blocks = move |_: &Context<'_>| groups.iter().cloned().map(Block::Lines).collect();
        return Transition::push(Page { placement, ..Page::new(title, blocks) });
    }
    let sentence = |row: &Row| {
        let line = row.plain();
        // A pack letter keeps its case.
        if line.chars().nth(1) == Some(')') { line } else { capitalized(&line) }
    };
    Transition::of(Change::CloseAll)
        .and(Intent::List(groups.iter().flatten().map(sentence).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;
    use crate::style::Ink;

    fn scroll(bench: &Bench) -> usize {
        let Content::Document(document) = bench.panel().content else {
            panic!("it is no document")
        };
        document.scroll
    }

    #[test]
    fn space_turns_pages_and_closes_the_last() {
        let mut bench = Bench::classic();
        bench.open(Page::guide()).keys(" j");
        assert_eq!(scroll(&bench), 11);
        bench.keys("<End>k ");
        assert!(!bench.is_closed());
        assert_eq!(bench.keys(" "), []);
        assert!(bench.is_closed());
    }

    #[test]
    fn help_explains_a_key_until_it_has_been_scrolled() {
        let mut bench = Bench::classic();
        let told = Intent::say("The key q: quaff a potion.");
        assert_eq!(bench.open(Page::help(&bench.cx())).keys("q"), [Command::Glance.into(), told]);
        assert_eq!(bench.open(Page::help(&bench.cx())).keys("<Down>q"), []);
        assert!(bench.is_closed());
    }

    #[test]
    fn one_line_is_a_message_and_more_are_a_page() {
        let mut bench = Bench::classic();
        let line = || Row::new("a ring", Ink::Text);
        let one = bench.apply(present("Found", vec![vec![line()]], &bench.cx()));
        assert_eq!(one, [Intent::List(vec!["A ring".into()])]);
        bench.apply(present("Found", vec![vec![line()], vec![line()]], &bench.cx()));
        assert_eq!(bench.panel().title, "Found");
    }
}
