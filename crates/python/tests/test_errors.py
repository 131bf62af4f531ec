import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from support import ID, assert_same, begun, play_to_death

import yendor

WRONG_OPTIONS = [
    ({"variant": "5.5"}, ValueError, r'variant must be one of "3.6", .*, not "5.5"'),
    ({"variant": 5.4}, TypeError, "variant must be a string.*, not 5.4"),
    (
        {"actions": "keys"},
        ValueError,
        'actions must be one of "commands", "moves", "all", not "keys"',
    ),
    ({"actions": ["move", "fly"]}, ValueError, 'actions has "fly", which is no action'),
    ({"actions": []}, ValueError, "actions is empty"),
    ({"reward": "fame"}, ValueError, 'reward must be one of "score", "gold", .*not "fame"'),
    ({"reward": {"gold": float("nan")}}, ValueError, "the weight of 'gold' must be finite"),
    ({"reward": {"gold": "1"}}, TypeError, "the weight of 'gold' must be a number"),
    ({"reward": "goal"}, ValueError, 'the reward "goal" needs a task'),
    ({"ids": "all"}, ValueError, 'ids must be one of "variant", "shared", not "all"'),
    ({"task": "stair"}, ValueError, r"task must be one of \['stairs', .*not 'stair'"),
    ({"task": 3}, TypeError, "task must be a yendor.Task or the name of one"),
    ({"observations": ["glyphs"]}, ValueError, r"must be some of \['map', .*not \['glyphs'\]"),
    ({"observations": []}, ValueError, "observations must be some of"),
    ({"observations": "map"}, TypeError, "observations must be a list of strings, not 'map'"),
    ({"observations": None}, TypeError, "observations must be a list"),
    ({"crop_size": 8}, ValueError, "crop_size must be odd"),
    ({"crop_size": -1}, ValueError, "crop_size must be from 1 to 159, not -1"),
    ({"crop_size": 10**30}, ValueError, "crop_size must be from 1 to 159"),
    ({"crop_size": 9.0}, TypeError, "crop_size must be an integer"),
    ({"hero_class": "thief"}, ValueError, 'variant "5.4" has no classes'),
    ({"variant": "advanced", "hero_class": "cook"}, ValueError, '"thief".*, not "cook"'),
    ({"render_mode": "human"}, ValueError, 'render_mode must be "ansi", "rgb_array" or None'),
    ({"colour": True}, TypeError, "colour"),
]


@pytest.mark.parametrize("make", [yendor.RogueEnv, yendor.RogueVectorEnv])
@pytest.mark.parametrize(("options", "error", "words"), WRONG_OPTIONS)
def test_a_wrong_option_is_named(make, options, error, words):
    with pytest.raises(error, match=words):
        make(**options)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"num_envs": 0}, ValueError, "num_envs must be from 1"),
        ({"num_envs": 10**15}, MemoryError, "not enough memory for 1000000000000000 environments"),
        ({"variant": []}, ValueError, "variant is empty"),
        ({"variant": ["5.4", "hack"]}, ValueError, "there are 2 variants for 1 environments"),
        ({"threads": 0}, ValueError, "threads must be from 1 to 1024, not 0"),
        ({"threads": "2"}, TypeError, "threads must be an integer"),
        ({"max_episode_steps": 0}, ValueError, "max_episode_steps must be from 1"),
        ({"autoreset_mode": "never"}, ValueError, "autoreset_mode must be one of"),
    ],
)
def test_a_wrong_vector_option_is_named(options, error, words):
    with pytest.raises(error, match=words):
        gymnasium.make_vec(ID, **options)


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (10, ValueError, "an action must be from 0 to 9, not 10"),
        (-1, ValueError, "not -1"),
        (2**16, ValueError, "not 65536"),
        (2**80, ValueError, "from 0 to 9"),
        (1.0, TypeError, "an action must be an integer, not 1.0"),
        ("search", TypeError, "not 'search'"),
        (None, TypeError, "not None"),
        (np.array([1, 2]), TypeError, "must be an integer"),
    ],
)
def test_a_wrong_action_changes_nothing(action, error, words):
    env, _ = begun(actions="moves")
    twin = env.clone()
    with pytest.raises(error, match=words):
        env.step(action)
    assert_same(env.step(np.array(8)), twin.step(np.uint8(8)))


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([8, 8], ValueError, r"actions must have shape \(3,\), not \(2,\)"),
        ([[8, 8, 8]], ValueError, r"not \(1, 3\)"),
        (8, ValueError, r"not \(\)"),
        ([8.0, 8, 8], TypeError, "actions must be integers, not float64"),
        ([8, 8, 10], ValueError, "from 0 to 9, not 10"),
        ([8, 8, -1], ValueError, "not -1"),
    ],
)
def test_wrong_actions_step_no_game(actions, error, words):
    envs, twin = (gymnasium.make_vec(ID, 3, actions="moves") for _ in range(2))
    assert_same(envs.reset(seed=0), twin.reset(seed=0))
    with pytest.raises(error, match=words):
        envs.step(actions)
    assert_same(envs.step(np.full(6, 8)[::2]), twin.step(np.full(3, 8, np.uint8)))


@pytest.mark.parametrize("make", [yendor.RogueEnv, yendor.RogueVectorEnv])
@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"seed": -1}, ValueError, "seed must be from 0 to"),
        ({"seed": 2**64}, ValueError, "seed must be from 0 to 18446744073709551615"),
        ({"seed": "1"}, TypeError, "seed must be an integer"),
        ({"options": {"depth": 5}}, ValueError, "no option 'depth'"),
        ({"options": 5}, TypeError, "options must be a dictionary"),
    ],
)
def test_a_wrong_reset_is_named(make, arguments, error, words):
    with pytest.raises(error, match=words):
        make().reset(**arguments)


def test_a_vector_reset_needs_one_of_each():
    envs = yendor.RogueVectorEnv(3)
    with pytest.raises(ValueError, match="there are 2 seeds for 3 environments"):
        envs.reset(seed=[1, 2])
    with pytest.raises(ValueError, match=r"reset_mask must be booleans of shape \(3,\)"):
        envs.reset(options={"reset_mask": np.ones(3)})
    with pytest.raises(ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False, True])})


def test_nothing_works_before_a_reset(tmp_path):
    env, envs = yendor.RogueEnv(render_mode="ansi"), yendor.RogueVectorEnv(2)
    calls = [lambda: env.step(0), env.render, env.action_masks, env.expert_action]
    calls += [lambda: env.save_replay(tmp_path / "a"), lambda: envs.step([0, 0]), envs.action_masks]
    for call in calls:
        with pytest.raises(ResetNeeded, match=r"call reset\(\) first"):
            call()
    assert not list(tmp_path.iterdir())


def test_a_finished_episode_takes_no_step():
    env, _ = begun()
    play_to_death(env)
    with pytest.raises(ResetNeeded, match="the episode is over"):
        env.step(0)
    envs = yendor.RogueVectorEnv(2, max_episode_steps=1, autoreset_mode="Disabled")
    envs.reset()
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="the episode of environment 1 is over"):
        envs.step([0, 0])


def test_a_wrong_name_gets_a_hint():
    with pytest.raises(ValueError, match="no action 'quaf c'; the nearest is 'quaff c'"):
        yendor.action("quaf c")
    with pytest.raises(ValueError, match="variant must be one of"):
        yendor.glyph_names("nethack")
