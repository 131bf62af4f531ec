//! Every command that this game and this host have, to be found by its words.

use yendor_variants::interface::{Action, Setting};

use super::menu::Choice;
use super::search::{Findable, Search};
use crate::commands::{self, Order};
use crate::panel::Entry;
use crate::screens::base::{Context, Transition};
use crate::screens::options::OptionsScreen;

pub fn command_menu(cx: &Context<'_>) -> Search {
    let is_listed = |&action: &Action| {
        let spec = commands::spec(action);
        spec.is_in_menu && spec.is_available(cx.now())
    };
    let commands = cx.keymap.offered().filter(is_listed).map(|action| command(action, cx));
    let options = OptionsScreen::listed(cx).into_iter().map(option);
    Search::new("Commands", commands.chain(options)).if_empty("No command matches.")
}

fn command(action: Action, cx: &Context<'_>) -> Findable {
    let spec = commands::spec(action);
    let is_dim = !spec.is_useful(cx.now());
    let entry = Entry { key: cx.keymap.key(action), is_dim, ..Entry::new(spec.help) };
    Findable {
        name: spec.name.replace('_', " "),
        synonyms: spec.synonyms,
        ..Choice::new(entry, Order::from(action)).into()
    }
}

fn option(setting: Setting) -> Findable {
    let entry = Entry::new(format!("{} option", setting.name().replace('_', " ")));
    let open = move |cx: &Context<'_>| Transition::replace(OptionsScreen::at(setting, cx));
    Findable { is_obscure: true, ..Choice::leading(entry, open).into() }
}

#[cfg(test)]
mod tests {
    use yendor_variants::Variant;

    use super::*;
    use crate::host::HostContext;
    use crate::screens::base::testing::Bench;

    fn found(bench: &mut Bench, words: &str) -> Vec<String> {
        bench.open(command_menu(&bench.cx())).keys(words);
        bench.labels()
    }

    #[test]
    fn the_words_that_players_use_find_their_commands_in_every_game() {
        for &variant in Variant::ALL {
            for (words, first) in [
                ("pack", "inventory"),
                ("attack", "attack"),
                ("drink", "quaff a potion"),
                ("drink potion", "quaff a potion"),
                ("theme", "theme option"),
                ("guide", "guide for beginners"),
                ("wait", "rest one turn"),
                ("stairs", "go down the stairs"),
                ("score", "scores"),
                ("new_game", "new game"),
            ] {
                assert_eq!(found(&mut Bench::new(variant), words)[0], first, "{variant}: {words}");
            }
            let naming = found(&mut Bench::new(variant), "name").remove(0);
            assert!(["call it something", "name something"].contains(&&*naming), "{naming}");
        }
    }

    #[test]
    fn each_command_is_found_by_its_own_words_and_shows_its_key() {
        for &variant in Variant::ALL {
            let mut bench = Bench::new(variant);
            let offered: Vec<_> = bench.cx().keymap.offered().collect();
            for action in offered {
                let spec = commands::spec(action);
                if spec.is_in_menu && spec.is_available(bench.cx().now()) {
                    assert_eq!(found(&mut bench, spec.help)[0], spec.help, "{variant}");
                    assert_eq!(bench.list().entries[0].key, bench.cx().keymap.key(action));
                }
            }
        }
    }

    #[test]
    fn it_lists_nothing_that_the_host_lacks() {
        let mut bench = Bench::classic();
        let hosts = ["save and exit", "redraw", "shell", "scores", "export to a file"];
        let mut listed = |host| {
            bench.host = host;
            hosts.map(|words| found(&mut bench, words).contains(&words.into()))
        };
        let browser = HostContext { can_save: true, ..HostContext::default() };
        assert_eq!(listed(HostContext { in_terminal: true, ..browser }), [true; 5]);
        assert_eq!(listed(browser), [false, false, false, true, true]);
        assert_eq!(listed(HostContext::default()), [false; 5]);
    }

    #[test]
    fn an_option_opens_the_options_on_its_own_line() {
        let mut bench = Bench::classic();
        let intents = bench.open(command_menu(&bench.cx())).keys("theme<Enter> ");
        assert_eq!(intents, [crate::screens::Intent::SetOption(Setting::Theme, "classic".into())]);
    }
}
