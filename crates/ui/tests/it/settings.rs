//! `config.toml` and `ROGUEOPTS`, as people really type them.

use yendor_ui::Settings;
use yendor_variants::Variant;

fn config(text: &str) -> (Settings, Vec<String>) {
    let mut settings = Settings::new(Variant::Rogue54);
    let warnings = settings.read_config(text).iter().map(ToString::to_string).collect();
    (settings, warnings)
}

fn rogueopts(variant: Variant, text: &str) -> (Settings, Vec<String>) {
    let mut settings = Settings::new(variant);
    let warnings = settings.read_rogueopts(text).iter().map(ToString::to_string).collect();
    (settings, warnings)
}

const CLEAN: &str =
    "passgo = true\ntombstone = false\nname = \"Ada L\"\ninven = \"slow\"\nnumber_pad = true\n";

#[test]
fn untidy_config_files_mean_the_same_as_clean_ones() {
    for text in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        "PassGo=True\n\tTOMBSTONE = no # never\nName = Ada L\ninven = Slow\nnumber-pad = on".into(),
        "[options]\n\"passgo\" = \"true\"\ntombstone = 0\nname = “Ada L”\ninven = 's'\nnumberpad = 1".into(),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(" = ", "\u{a0}=\u{a0}").replace('\n', "\u{a0}\n"),
        format!("# comment\n\npassgo = false\n{CLEAN}[keys]\n"),
    ] {
        assert_eq!(config(&text), (config(CLEAN).0, vec![]), "{text}");
    }
}

#[test]
fn untidy_rogueopts_mean_the_same_too() {
    for text in [
        "passgo,notombstone,name=Ada L,inven=slow,number_pad",
        " PassGo, NoTombstone , Name = Ada L,, INVEN=Slow, number_pad=yes,\r\n",
        "\"p,noto,n='Ada L',i=s,nu\"",
    ] {
        assert_eq!(rogueopts(Variant::Rogue54, text), (config(CLEAN).0, vec![]), "{text}");
    }
}

#[test]
fn a_prefix_means_the_variant_s_first_match() {
    let has = |variant, text, line| rogueopts(variant, text).0.to_config().contains(line);
    assert!(
        has(Variant::Rogue54, "t", "terse = true")
            && has(Variant::Rogue54, "nos", "seefloor = false")
    );
    assert!(has(Variant::Rogue52, "s", "step = true"));
    assert_eq!(
        rogueopts(Variant::Rogue36, "passgo,notombstone,,"),
        (Settings::new(Variant::Rogue36), vec![])
    );
}

#[test]
fn a_bad_line_is_named_and_costs_only_itself() {
    for (line, warning) in [
        ("colour = true", "there is no option \"colour\""),
        ("terse = maybe", "terse must be true or false, not \"maybe\""),
        ("terse", "\"terse\" is not of the form name = value"),
        ("fruit = \"open", "is not of the form"),
        ("theme = 'neon'", "one of color, classic, pc, high-contrast, light"),
        ("hp_warning = 300", "from 0 to 100"),
        ("fruit = ''", "fruit cannot be empty"),
        ("fruit = ['a', 'b']", "takes one value"),
        ("\x1b[2J = 1", "there is no option \"[2J\""),
    ] {
        let (settings, warnings) = config(&format!("# first\n{line}\n{CLEAN}"));
        assert_eq!(settings, config(CLEAN).0);
        assert!(
            matches!(&warnings[..], [only] if only.starts_with("config.toml line 2: ") && only.contains(warning)),
            "{warnings:?}"
        );
    }
    let (settings, warnings) = rogueopts(Variant::Rogue54, "wibble,name,jump");
    assert!(settings.to_config().contains("jump = true"));
    assert_eq!(
        warnings,
        [
            "ROGUEOPTS: there is no option \"wibble\"",
            "ROGUEOPTS: name needs a value, as in name=..."
        ]
    );
}

#[test]
fn a_file_of_rubbish_gives_a_bounded_list_of_warnings() {
    let (_, warnings) = config(&"a=[\n".repeat(10_000));
    assert_eq!(
        (warnings.len(), warnings[20].as_str()),
        (21, "and 9980 more faults in the settings")
    );
}

#[test]
fn keys_may_be_written_in_several_ways() {
    let clean = config("[keys]\nexplore = ['g', 'Ctrl-E']\nsearch = '='");
    assert!(clean.1.is_empty() && clean.0.to_config().contains("explore = [\"g\", \"Ctrl-E\"]"));
    for text in [
        "[Keys]\nExplore = [\n  \"g\",\n  \"<C-e>\",\n]\n\"=\" = \"search\"",
        "[keys]\nexplore = ['g', '^E']\nsearch = =",
    ] {
        assert_eq!(config(text), clean, "{text}");
    }
    let (_, warnings) =
        config("[keys]\ndance = 'x'\nexplore = 'Hyper-X'\nlook = 'Esc'\n[colors]\nred = 1");
    let wanted = [
        "2: there is no command \"dance\"",
        "3: there is no key",
        "4: Esc always cancels",
        "5: the only table",
    ];
    assert!(
        warnings.len() == 4 && warnings.iter().zip(wanted).all(|(got, want)| got.contains(want)),
        "{warnings:?}"
    );
}

#[test]
fn printed_settings_are_toml_and_read_back_the_same() {
    let (settings, warnings) = config(
        "name = 'Zoë \"勇者\" # \\'\nfile = \"C:\\temp\\new\"\ntheme = pc\n[keys]\nrest = ['Space', '#', 'F5']\nshell = []",
    );
    assert_eq!((warnings.len(), settings.file()), (0, Some("C:\\temp\\new")));
    assert!(settings.to_config().parse::<toml::Table>().is_ok());
    assert_eq!(config(&settings.to_config()), (settings, vec![]));
}

#[test]
fn a_long_name_is_cut_with_a_notice() {
    let (settings, warnings) = config(&format!("name = '{}'", "é".repeat(70)));
    assert_eq!(settings.name(), "é".repeat(50));
    assert_eq!(warnings, ["config.toml line 1: name was cut to 50 characters"]);
}

#[test]
fn the_manual_lists_every_option() {
    let manual = include_str!("../../../../docs/settings.md");
    for &variant in Variant::ALL {
        for line in Settings::new(variant).to_config().lines() {
            let Some((name, _)) = line.split_once(" = ") else { continue };
            assert!(manual.contains(&format!("| `{name}` |")), "{name} is not in the manual");
        }
    }
}
