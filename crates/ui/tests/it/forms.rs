//! Text, options and scores, as a page that has inputs and buttons gives them.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use yendor_engine::{Command, Setup};
use yendor_ui::panel::{Content, Expected, FieldValue, Form, List, Stepper};
use yendor_ui::{Control, HostContext, Input, Mouse, Request, Settings, Target};
use yendor_variants::Variant;

use crate::seat::{ROOM, Seat, SeatBuilder, TERMINAL, classed, drawn, dungeon, room};

const PAGE: HostContext = HostContext { reflows: true, in_terminal: false, ..TERMINAL };

pub fn in_browser(variant: Variant) -> SeatBuilder {
    SeatBuilder { settings: Settings::for_browser(variant), context: PAGE, ..drawn(variant, ROOM) }
}

impl Seat {
    pub fn fill(&mut self, field: usize, text: &str) -> &mut Self {
        self.input(Input::Fill { field, text: text.into() })
    }

    pub fn click_entry(&mut self, entry: usize) -> &mut Self {
        self.input(Input::Point(Mouse::Left, Target { entry: Some(entry), ..Target::default() }))
    }

    pub fn open_list(&self) -> List {
        let Content::List(list) = self.app.panel().unwrap().content else { panic!("no list") };
        list
    }

    /// Some `config.toml`, after the changes that have been asked for since the last call.
    pub fn kept_in(&mut self, config: &str) -> String {
        let mut text = config.to_owned();
        for request in self.app.take_requests() {
            if let Request::KeepSetting(change) = request {
                text = change.apply_to(&text);
            }
        }
        text
    }
}

fn form(seat: &Seat) -> Form {
    let Content::Form(form) = seat.app.panel().unwrap().content else { panic!("no form") };
    form
}

fn place_of(seat: &Seat, label: &str) -> usize {
    form(seat).fields.iter().position(|field| field.label == label).unwrap()
}

fn fill_option(seat: &mut Seat, name: &str, text: &str) -> FieldValue {
    let place = place_of(seat, name);
    form(seat.fill(place, text)).fields.remove(place).value
}

fn typed(seat: &Seat) -> String {
    let Content::Prompt(prompt) = seat.app.panel().unwrap().content else { panic!("no prompt") };
    let Expected::Text(input) = prompt.expected else { panic!("no text") };
    input.text
}

fn call(name: &str) -> Command {
    Command::Call { item: 'c', name: name.into() }
}

#[test]
fn a_prompt_takes_its_whole_text_cleaned_and_cut_as_if_typed() {
    let mut seat = room().context(PAGE).sit();
    seat.keys("ccold").fill(0, "  Old\u{1b}\tBob ").fill(1, "no such field");
    assert_eq!(typed(&seat), "Old Bob ");
    seat.input(Input::Press(Control::Accept)).gave(&[call("Old Bob")]);

    seat.keys("cc").fill(0, &"é".repeat(500)).input(Input::Press(Control::Accept));
    seat.gave(&[call(&"é".repeat(50))]);
    assert!(seat.messages().contains(&"The text was cut to 50 characters.".into()));

    seat.keys("cc").fill(0, "").input(Input::Press(Control::Accept)).gave(&[call("")]);
}

#[test]
fn a_search_takes_its_whole_query() {
    let mut seat = room().context(PAGE).sit();
    let all = seat.keys("<Enter>").open_list().entries;
    assert_eq!(
        seat.keys("j").fill(0, "secre").keys("t").open_list().search.unwrap().text,
        "secret"
    );
    assert_eq!(seat.fill(0, "").open_list().entries, all);
    seat.fill(0, "wait").click_entry(0).gave(&[Command::Rest]);
}

#[test]
fn an_option_of_any_type_is_set_at_once_and_the_form_stays() {
    let mut seat = classed("thief").context(PAGE).sit();
    seat.keys("o");
    for (name, text) in [
        ("terse", "true"),
        ("theme", "pc"),
        ("class", "monk"),
        ("name", "Ada"),
        ("hp_warning", "55"),
        ("screen_reader", "true"),
    ] {
        fill_option(&mut seat, name, text);
        assert_eq!(seat.kept_in("").replace('"', ""), format!("{name} = {text}\n"));
    }
    let FieldValue::Choice { chosen, all } = fill_option(&mut seat, "class", "ask") else {
        panic!("the class is no choice")
    };
    assert_eq!((chosen, all.len()), ("ask", 10));
    assert_eq!(seat.app.panel().unwrap().hints.len(), 1, "it needs no button but Close");
}

#[test]
fn keys_go_to_the_option_that_has_the_focus_in_a_page_and_ignore_a_terminals_mouse() {
    for (host, kept) in [(PAGE, "jump = true\n"), (TERMINAL, "terse = true\n")] {
        let mut seat = room().context(host).sit();
        let entry = Some(place_of(seat.keys("o"), "jump"));
        seat.input(Input::Point(Mouse::Move, Target { entry, ..Target::default() }));
        assert_eq!(seat.keys("t").kept_in(""), kept);
    }
}

#[test]
fn a_bad_value_is_told_and_changes_nothing() {
    for (name, texts) in
        [("terse", &[""][..]), ("theme", &["neon"]), ("hp_warning", &["15", "150"])]
    {
        let mut seat = room().context(PAGE).sit();
        seat.keys("o");
        for text in texts {
            fill_option(&mut seat, name, text);
        }
        seat.input(Input::Press(Control::Back));
        assert_eq!(seat.messages().iter().filter(|it| it.contains("must be")).count(), 1, "{name}");
        assert_eq!(seat.app.settings(), &Settings::new(Variant::Rogue54));
    }
}

#[test]
fn a_name_in_mid_edit_is_shown_as_typed_and_erasing_it_does_no_harm() {
    let mut seat = room().config("name = 'Bob'").context(PAGE).sit();
    seat.keys("o");
    for (text, name) in [("Bo", "Bo"), ("B", "B"), ("", "Bob"), ("Ada ", "Ada"), ("Ada L", "Ada L")]
    {
        assert_eq!(fill_option(&mut seat, "name", text), FieldValue::Text(text.into()));
        assert_eq!((seat.app.settings().name(), seat.app.news()), (name, vec![]));
    }
    seat.input(Input::Press(Control::Back));
    assert_eq!((seat.app.panel(), seat.kept_in("")), (None, "name = \"Ada L\"\n".into()));
}

#[test]
fn only_a_terminals_escape_key_drops_a_name_that_is_being_typed() {
    let on = |entry| Input::Point(Mouse::Left, Target { entry, ..Target::default() });
    for host in [TERMINAL, PAGE] {
        for (input, name) in [
            (Input::Press(Control::Back), "Ada"),
            (on(None), "Ada"),
            (on(Some(0)), "Ada"),
            (Input::Fill { field: 0, text: "true".into() }, "Ada"),
            ('\x1b'.into(), if host.reflows { "Ada" } else { "Rogue" }),
        ] {
            let mut seat = room().context(host).sit();
            let place = place_of(seat.keys("o"), "name");
            seat.click_entry(place).keys("Ad").click_entry(place).keys("a").input(input.clone());
            assert_eq!(seat.app.settings().name(), name, "{input:?}");
            assert_eq!(seat.kept_in("").contains("Ada"), name == "Ada");
        }
    }
}

#[test]
fn a_browser_neither_offers_nor_heeds_the_options_of_a_terminal() {
    let stored = "more = true\nstep = true\ninven = 'slow'\noverlay = true\nmouse = false";
    for &variant in Variant::ALL {
        let mut settings = Settings::for_browser(variant);
        assert_eq!(settings.read_config(stored), []);
        assert_eq!(settings, Settings::for_browser(variant));
    }
    for variant in [Variant::Rogue52, Variant::Rogue54] {
        let mut seat = in_browser(variant).config(stored).sit();
        assert!(seat.keys("i").open_list().entries.len() > 1);
        for field in form(seat.keys("<Esc>o")).fields {
            assert!(!stored.contains(&format!("{} =", field.label)), "{}", field.label);
        }
    }
}

fn new_hero(class_number: usize) -> Seat {
    let mut seat = dungeon(Variant::Advanced, Setup::new(1)).context(PAGE).sit();
    seat.click_entry(class_number);
    seat
}

fn steppers(seat: &Seat) -> Vec<Stepper> {
    form(seat).fields.iter().map(|field| field.stepper.unwrap()).collect()
}

fn scores(seat: &Seat) -> [u8; 6] {
    let values: Vec<_> = steppers(seat).iter().map(|stepper| stepper.value).collect();
    values.try_into().unwrap()
}

fn summary(seat: &Seat) -> String {
    form(seat).summary.unwrap().plain()
}

fn fighter(scores: [u8; 6]) -> Command {
    Command::Begin { class: "fighter".into(), scores }
}

const SUGGESTED: [u8; 6] = [7, 17, 7, 18, 16, 7];

#[test]
fn the_arrows_step_the_scores_and_the_key_of_the_suggestions_restores_them() {
    let mut seat = new_hero(0);
    assert_eq!(scores(seat.keys("<Down><Down><Left><Left><Up><Right>")), [8, 15, 7, 18, 16, 7]);
    assert_eq!(scores(seat.keys("n")), SUGGESTED);
}

#[test]
fn scores_are_stepped_in_any_order_within_the_points() {
    let mut seat = new_hero(0);
    assert_eq!(scores(&seat), SUGGESTED);
    assert_eq!(steppers(&seat)[1], Stepper { value: 17, least: 11, most: 17 });
    seat.fill(0, "8");
    assert_eq!(seat.app.news(), ["Your intelligence can be from 7 to 7 just now."]);

    let before = summary(&seat);
    seat.fill(4, "13");
    assert_eq!(steppers(&seat)[0], Stepper { value: 7, least: 7, most: 10 });
    assert!(before.starts_with("Points left: 0  Hit points: 26"), "{before}");
    assert!(summary(&seat).starts_with("Points left: 3  Hit points: 24"), "{}", summary(&seat));

    seat.input(Input::Press(Control::Accept)).gave(&[]);
    assert_eq!(seat.app.news(), ["You have 3 points left to spend."]);
    seat.fill(5, "8").fill(0, "9").input(Input::Press(Control::Accept));
    seat.gave(&[fighter([9, 17, 7, 18, 13, 8])]);
}

#[test]
fn the_buttons_keep_their_places_and_no_click_on_a_score_begins_the_game() {
    let mut seat = new_hero(0);
    let hints = seat.app.panel().unwrap().hints;
    let labels: Vec<_> = hints.iter().map(|hint| &*hint.label).collect();
    assert_eq!(
        (labels, hints[0].control),
        (vec!["begin", "as suggested", "back"], Control::Accept)
    );
    for keys in ["", "1", "2", "m"] {
        seat.keys(keys);
        let before = seat.app.panel();
        for entry in [0, 5, 6, 6, 7] {
            seat.click_entry(entry).gave(&[]);
        }
        assert_eq!(seat.app.panel(), before);
        assert_eq!(before.unwrap().hints, hints);
    }
    seat.fill(1, "11").input(Input::Press(hints[1].control));
    assert_eq!(scores(&seat), SUGGESTED);
}

#[test]
fn typed_scores_show_in_the_steppers_and_the_button_takes_them_as_shown() {
    let mut seat = new_hero(0);
    assert_eq!(scores(seat.keys("12")), [12, 17, 7, 18, 11, 7]);
    seat.input(Input::Press(Control::Accept)).gave(&[fighter([12, 17, 7, 18, 11, 7])]);

    let mut seat = new_hero(0);
    seat.keys("12").fill(0, "11").fill(2, "8").keys("<Enter>");
    seat.gave(&[fighter([11, 17, 8, 18, 11, 7])]);
}

#[test]
fn the_keys_of_a_terminal_make_the_same_hero_in_a_page() {
    for keys in ["<Enter>", "my", "mn7my", "18<Enter><Enter><Enter><Enter>y", "7117777y"] {
        let mut terminal = dungeon(Variant::Advanced, Setup::new(1)).sit();
        let begun = terminal.keys("1").keys(keys).take_commands();
        assert!(matches!(begun[0], Command::Begin { .. }), "{keys}");
        assert_eq!(new_hero(0).keys(keys).take_commands()[0], begun[0], "{keys}");
    }
}

#[test]
fn whatever_is_stepped_or_typed_the_game_begins_as_shown_or_names_the_points_left() {
    let mut random = Pcg32::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let (mut begun, mut refused) = (0, 0);
    for trial in 0..90 {
        let mut seat = new_hero(trial % 9);
        for _ in 0..below(12) {
            let field = below(6);
            let Stepper { least, most, .. } = steppers(&seat)[field];
            let value = least + below(usize::from(most - least) + 1) as u8;
            assert_eq!(scores(seat.fill(field, &value.to_string()))[field], value);
            seat.keys(["", "", "", "9", "1", "12"][below(6)]);
        }
        let shown = scores(&seat);
        match seat.input(Input::Press(Control::Accept)).take_commands().first() {
            Some(Command::Begin { scores, .. }) => {
                assert_eq!((*scores, seat.view().question()), (shown, None));
                begun += 1;
            }
            _ => {
                assert!(shown.iter().sum::<u8>() < 72 && shown[5] < 18, "{shown:?}");
                assert!(seat.app.news()[0].ends_with("left to spend."));
                refused += 1;
            }
        }
    }
    assert!(begun > 0 && refused > 0);
}

#[test]
fn no_text_in_any_field_closes_a_screen_or_gives_a_command() {
    let long = "勇\u{301}".repeat(3000);
    let texts = ["", " ", "0", "-1", "14", "256", "true", "\0\u{1b}[2J\n", "\u{fffd}", &long];
    let mut seats = vec![new_hero(3)];
    for keys in ["", "o", "cc", "<Enter>", "i", "?", ";", "Q", "<Enter>keys<Enter>"] {
        let mut seat = room().context(PAGE).sit();
        seat.keys(keys).take_commands();
        seats.push(seat);
    }
    for mut seat in seats {
        let title = seat.app.panel().map(|panel| panel.title);
        for field in (0..20).chain([usize::MAX]) {
            for text in texts {
                seat.fill(field, text).gave(&[]);
                assert_eq!(seat.app.panel().map(|panel| panel.title), title);
            }
        }
    }
}
