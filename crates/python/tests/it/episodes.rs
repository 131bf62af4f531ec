use yendor_engine::{Command, Event, Rect};
use yendor_pilot::bot::Bot;
use yendor_python::actions::{ACTIONS, action_for, command_for};
use yendor_python::ids::Ids;
use yendor_python::observe::{
    GlyphMap, INVENTORY_FIELDS, INVENTORY_ROWS, Inventory, STATUS_FIELDS, glyph_names, status_of,
};
use yendor_python::play::{Batch, Episode, Options, Request, Sheets};
use yendor_record::{Digest, Replay};
use yendor_ui::{Picture, Settings};
use yendor_variants::Variant;

use crate::support::{every_hero, ids, mask, options, wander};

#[test]
fn the_kept_map_is_the_one_that_would_be_drawn_afresh() {
    for (options, seed) in every_hero().flat_map(|it| (0..3).map(move |seed| (it.clone(), seed))) {
        wander(&options, seed, 1000, |episode, step| {
            let afresh = GlyphMap::of(episode.game());
            assert!(
                episode.map().glyphs(episode.game(), episode.ids())
                    == afresh.glyphs(episode.game(), episode.ids()),
                "{} {seed} {step}",
                episode.variant()
            );
        });
    }
}

#[test]
fn the_kept_pack_is_the_one_that_would_be_described_afresh() {
    let mut changes = 0;
    for (options, seed) in every_hero().flat_map(|it| (0..3).map(move |seed| (it.clone(), seed))) {
        let mut kept = [0; INVENTORY_ROWS * INVENTORY_FIELDS.len()];
        wander(&options, seed, 1000, |episode, step| {
            let mut afresh = kept;
            Inventory::default().write(episode.game().view(), episode.ids(), &mut afresh);
            changes += usize::from(afresh != kept);
            episode.write_inventory(&mut kept);
            assert!(kept == afresh, "{} {seed} {step}", episode.variant());
        });
    }
    assert!(changes > 500, "{changes}");
}

#[test]
fn a_glyph_always_stands_for_the_same_character_of_the_screen() {
    for &variant in Variant::ALL {
        let mut settings = Settings::new(variant);
        let mut characters = [None; 640];
        let names = glyph_names(Ids::of(variant.rules()));
        settings.set("seefloor", "true").unwrap();
        wander(&options(variant), 5, 500, |episode, _| {
            let picture = Picture::of(episode.game(), &settings, Vec::new());
            let detected = |it: &Event| matches!(it, Event::Detected { .. });
            if episode.game().events().iter().any(detected) {
                return;
            }
            for ((&glyph, spot), at) in episode
                .map()
                .glyphs(episode.game(), episode.ids())
                .iter()
                .zip(picture.map)
                .zip(Rect::MAP.cells())
            {
                // An open door is drawn across its wall.
                if names[glyph as usize] == "open door" {
                    continue;
                }
                let first = *characters[glyph as usize].get_or_insert(spot.glyph);
                assert!(
                    first == spot.glyph || at == episode.game().view().hero_at(),
                    "{variant} {glyph}"
                );
            }
        });
        assert_eq!([0, 1, 127].map(|glyph| characters[glyph]), [' ', '.', '@'].map(Some));
    }
}

#[test]
fn the_expert_plays_the_game_that_the_bot_would() {
    for options in every_hero() {
        let mut episode = Episode::new(&options, 11);
        let mut bot = Bot::new();
        let mut game = episode.game().clone();
        for step in 0..1500 {
            let command = bot.decide(game.view()).command;
            game.step(command.clone());
            bot.observe(&command, game.view(), game.events());

            let action = episode.advice(&options).0;
            let flag = mask(episode.game().view(), episode.can_confirm())[usize::from(action)];
            assert_eq!(
                flag,
                1,
                "{} step {step}: {}",
                episode.variant(),
                ACTIONS[usize::from(action)]
            );
            episode.step(&options, action);
            if matches!(command, Command::Confirm(_)) && episode.can_confirm() {
                let action = episode.advice(&options).0;
                episode.step(&options, action);
            }
            assert_eq!(
                status_of(episode.game().view(), ids(episode.game().view()), false),
                status_of(game.view(), ids(game.view()), false)
            );
            if episode.is_terminated() {
                break;
            }
        }
    }
}

#[test]
fn a_transcript_restores_the_game_and_the_expert_and_makes_a_replay() {
    for &variant in Variant::ALL {
        let options = options(variant);
        let mut last = None;
        wander(&options, 6, 300, |episode, _| last = Some(episode.clone()));
        let mut episode = last.unwrap();
        let transcript = episode.transcript(&options);
        let digest = Digest::of(episode.game());

        let mut restored = Episode::restore(&options, &transcript).unwrap();
        assert_eq!(Digest::of(restored.game()), digest);
        assert_eq!(restored.advice(&options).0, episode.advice(&options).0);
        let replay = Replay::read(&Episode::replay(&options, &transcript).unwrap()).unwrap();
        assert_eq!(Digest::of(&replay.verify(drop).unwrap()), digest);

        let mut other = transcript;
        other.seed += 1;
        assert!(Episode::restore(&options, &other).is_err());
    }
}

#[test]
fn with_moves_alone_no_question_is_left_open() {
    let request = Request { actions: "moves".into(), ..Request::new(Variant::Advanced) };
    let options = Options::new(&request).unwrap();
    let mut dismissed = 0;
    for seed in 0..60 {
        // The bot finds its way to merchants, which random steps would not.
        let mut episode = Episode::new(&options, seed);
        let mut bot = Bot::new();
        assert!(episode.game().view().pack().len() > 0, "the kit is bought");
        while !episode.is_terminated() && episode.game().view().turn() < 1500 && !bot.is_stalled() {
            let view = episode.game().view();
            let number_of = |it: &Command| options.actions.number_of(action_for(it, view)?);
            let wanted = bot.decide_among(view, |it| number_of(it).is_some()).command;
            let number = number_of(&wanted).unwrap_or(8);
            let command = command_for(ACTIONS[number], view, None);
            let mut alone = episode.game().clone();
            alone.step(command.clone());
            dismissed += usize::from(alone.view().question().is_some());
            episode.step(&options, number as u16);
            assert_eq!(episode.game().view().question(), None);
            bot.observe(&command, episode.game().view(), episode.game().events());
        }
        if dismissed > 0 {
            return;
        }
    }
    panic!("no question came up");
}

#[test]
fn threads_change_nothing() {
    const COUNT: usize = 37;
    let statuses = |threads| {
        let request = Request { max_episode_steps: Some(40), ..Request::new(Variant::Rogue54) };
        let mut batch = Batch::new(Options::new(&request).unwrap().into(), COUNT, threads).unwrap();
        let seeds: Vec<_> = (0..COUNT as u64).map(Some).collect();
        batch.reset(&seeds, &[true; COUNT], Sheets::default()).unwrap();
        let mut status = vec![0; COUNT * STATUS_FIELDS.len()];
        for step in 0..100 {
            let actions: Vec<_> =
                (0..COUNT as i64).map(|index| (step * index + step / 3) % 10).collect();
            batch
                .step(&actions, 1, true, Sheets { status: &mut status, ..Sheets::default() })
                .unwrap();
        }
        assert!(batch.episodes().iter().all(|it| it.game().seed() >= COUNT as u64));
        status
    };
    assert_eq!(statuses(1), statuses(3));
}
