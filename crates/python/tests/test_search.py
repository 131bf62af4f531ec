"""Copies with other dice, and games made up from what the hero knows."""

import dataclasses
import pickle

import gymnasium
import numpy as np
import pytest
from support import EVERYTHING, ID, assert_same, begun, play_expert

import yendor

LOOKS = [name for name in EVERYTHING if name != "message"]
FORKS = {
    "reseed": lambda env, seed: env.clone(reseed=seed),
    "imagine": lambda env, seed: env.imagine(seed),
}


@pytest.fixture(params=FORKS)
def how(request):
    return request.param


def under_way(variant="5.4"):
    env, _ = begun(variant=variant, observations=LOOKS)
    list(play_expert(env, 40))
    return env


def future(env):
    return list(play_expert(env.clone(), 400))


def are_same(a, b):
    return pickle.dumps(a) == pickle.dumps(b)


def test_a_fork_looks_the_same_and_goes_its_own_way(variant, how):
    env = under_way(variant)
    ahead = future(env)
    fork = FORKS[how](env, 1)
    assert_same(fork.observe(), env.observe())
    assert_same(future(fork), future(FORKS[how](env, 1)))
    assert not are_same(future(fork), future(FORKS[how](env, 2)))
    assert not are_same(future(fork), ahead)
    assert_same(future(env), ahead)


def test_games_that_look_the_same_imagine_the_same(variant):
    env = under_way(variant)
    expected = future(env.imagine(5))
    for twin in env.clone(reseed=1), env.imagine(2):
        assert_same(future(twin.imagine(5)), expected)
        assert twin.imagine(5).game_seed == env.imagine(5).game_seed


def test_the_games_own_seed_does_not_give_its_next_level(variant, how):
    task = yendor.Task(map="----\n|@>|\n----", variant=variant, goal="win")
    env, _ = begun(7, task=task)
    maps = []
    for game in FORKS[how](env, 7), env:
        game.step(yendor.action("move east"))
        maps.append(game.step(yendor.action("descend"))[0]["map"])
    assert not np.array_equal(*maps)


def test_a_fork_is_pickled(how):
    fork = FORKS[how](under_way(), 2**64 - 1)
    list(play_expert(fork, 20))
    loaded = pickle.loads(pickle.dumps(fork))
    assert_same(future(loaded), future(fork))
    assert_same(loaded.reset(), fork.reset())


def test_a_fork_needs_an_episode_and_a_seed(how):
    with pytest.raises(gymnasium.error.ResetNeeded):
        FORKS[how](yendor.RogueEnv(), 1)
    with pytest.raises(ValueError, match="must be from 0 to"):
        FORKS[how](under_way(), -1)


def test_a_fork_keeps_its_progress_in_a_task(how):
    env, _ = begun(task=dataclasses.replace(yendor.TASKS["fight"], hit_points=(999, 999)))
    while not env.step(env.expert_action())[1]:
        pass
    fork = FORKS[how](env, 0)
    rewards = [result[1] for result in play_expert(fork, 150)]
    assert sum(rewards) == pytest.approx(1 + 0.1)


def test_a_vector_copies_one_game_over_another():
    envs = gymnasium.make_vec(ID, 3, max_episode_steps=30)
    envs.reset(seed=0)
    untouched = pickle.loads(pickle.dumps(envs))
    envs.copy(0, 2)
    assert envs.game_seeds == [0, 1, 0]
    for _ in range(30):
        observations, *_ = envs.step(envs.expert_actions())
        assert_same(observations["map"][0], observations["map"][2])
    for it in envs, pickle.loads(pickle.dumps(envs)), untouched:
        it.reset()
        assert len(set(it.game_seeds)) == 3
    assert envs.game_seeds == untouched.game_seeds


def test_a_vector_makes_forks_as_a_single_environment_does(how):
    envs = gymnasium.make_vec(ID, 3, observations=LOOKS)
    envs.reset(seed=1)
    envs.copy(0, np.array([1, 2]), **{how: 7})
    fork = FORKS[how](begun(observations=LOOKS)[0], 8)
    for _ in range(100):
        observations = envs.step(envs.expert_actions())[0]
        assert_same(observations["map"][2], fork.step(fork.expert_action())[0]["map"])


def test_copies_are_made_all_at_once():
    envs = gymnasium.make_vec(ID, 2)
    before, _ = envs.reset(seed=0)
    envs.copy([0, 1], [1, 0])
    assert_same(envs.observe()["map"], before["map"][::-1])


@pytest.mark.parametrize(
    ("arguments", "options", "error", "words"),
    [
        ((0, 3), {}, ValueError, "target must be from 0 to 2, not 3"),
        ((-1, 0), {}, ValueError, "source must be from 0 to 2, not -1"),
        ((0.5, 1), {}, TypeError, "source must be an integer"),
        (([0, 1], 2), {}, ValueError, "there are 2 sources for 1 targets"),
        (([0, 1], [2, 2]), {}, ValueError, "named twice"),
        ((0, 1), {"reseed": 1, "imagine": 1}, ValueError, "not both"),
    ],
)
def test_a_wrong_copy_changes_nothing(arguments, options, error, words):
    envs = gymnasium.make_vec(ID, 3)
    envs.reset(seed=0)
    with pytest.raises(error, match=words):
        envs.copy(*arguments, **options)
    assert envs.game_seeds == [0, 1, 2]


def test_an_imagined_game_does_not_tell_the_real_seed():
    game = begun(123456)[0].imagine(1)
    assert 123456 not in (game.game_seed, game.np_random_seed)


def test_monsters_that_a_task_begins_awake_are_imagined_awake():
    env, _ = begun(task="doorway")
    for seed in range(10):
        game, info = env.imagine(seed), {}
        for _ in range(50):
            if "fate" not in info:
                info = game.step(len(env.actions) - 1)[4]
        assert info["fate"] == "died"
