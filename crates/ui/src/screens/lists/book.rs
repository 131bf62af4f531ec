//! The book, as a list to search.

use super::menu::Choice;
use super::search::{Findable, Search};
use crate::grammar::capitalized;
use crate::pages::{self, Article};
use crate::panel::Entry;
use crate::screens::base::{Context, Transition};
use crate::screens::page::Page;

pub fn book(cx: &Context<'_>) -> Search {
    let articles = pages::book(cx.voice(), cx.keymap, cx.now());
    Search::new("Book", articles.into_iter().map(|it| findable(it, cx)))
        .if_empty("Nothing in the book has those words.")
        .filling_page()
}

fn findable(article: Article, cx: &Context<'_>) -> Findable {
    let symbol = match (article.key, article.icon) {
        (Some(key), _) => format!(" {key}"),
        // A list in cells shows no icons.
        (None, Some(icon)) if !cx.host.reflows => format!(" {}", icon.spot.glyph),
        _ => String::new(),
    };
    let entry = Entry { icon: article.icon, ..Entry::new(&article.title) }
        .remark(format!("{}{symbol}", article.subject))
        .details(article.summary());
    let text = [&article.messages[..], &article.keywords, &article.paragraphs].concat().join(" ");
    let (title, blocks) = (capitalized(&article.title), article.blocks());
    let open = move |_: &Context<'_>| {
        let blocks = blocks.clone();
        Transition::push(Page::new(&title, move |_| blocks.clone()))
    };
    Findable {
        name: article.subject.into(),
        synonyms: article.synonyms,
        text: text.to_lowercase(),
        ..Choice::leading(entry, open).into()
    }
}

#[cfg(test)]
mod tests {
    use yendor_variants::Variant;

    use super::*;
    use crate::screens::base::testing::Bench;
    use crate::words::Flavour;

    /// The articles of every game, for a wizard on a host that can do everything.
    fn every_article() -> Vec<Article> {
        let mut articles = Vec::new();
        for &variant in Variant::ALL {
            let mut bench = Bench::new(variant);
            bench.board.world().wizard.active = true;
            for number_pad in [false, true] {
                bench.settings.options.number_pad = number_pad;
                let keymap = bench.settings.keymap(true, bench.host.device);
                let cx = bench.cx();
                articles.extend(pages::book(cx.voice(), &keymap, cx.now()));
            }
        }
        articles
    }

    #[test]
    fn everything_has_a_line_of_flavour_and_every_line_is_used() {
        let articles = every_article();
        let lacks = |it: &&Article| it.flavour.is_empty() && it.subject != "message";
        let lacking: Vec<_> = articles.iter().filter(lacks).map(|it| &it.title).collect();
        assert!(lacking.is_empty(), "add a line to words/flavour for {lacking:?}");

        let mut seen = Vec::new();
        let files =
            [Flavour::MONSTERS, Flavour::ITEMS, Flavour::TRAPS, Flavour::SPELLS, Flavour::COMMANDS];
        for (name, line) in files.into_iter().flat_map(Flavour::all) {
            assert!(articles.iter().any(|it| it.flavour == line), "no game has {name}");
            assert!(line.len() <= 76, "the line for {name} is wider than a small screen");
            assert!(!seen.contains(&line), "{name} repeats a line");
            seen.push(line);
        }
    }
}
