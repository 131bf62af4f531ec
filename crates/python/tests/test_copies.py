import copy
import pickle

import gymnasium
import pytest
from support import EVERYTHING, ID, PROJECT, assert_same, begun, play_expert

import yendor

COPIERS = {"deepcopy": copy.deepcopy, "pickle": lambda env: pickle.loads(pickle.dumps(env))}


@pytest.fixture(params=COPIERS)
def duplicate(request):
    return COPIERS[request.param]


def test_a_copy_goes_on_as_the_original_does(variant, duplicate):
    env = gymnasium.make(ID, variant=variant, observations=EVERYTHING, max_episode_steps=200)
    env.reset(seed=5)
    list(play_expert(env, 100))
    twin = duplicate(env)
    ahead = list(play_expert(twin, 200))
    assert_same(list(play_expert(env, 200)), ahead)
    assert ahead[-1][2] or len(ahead) == 100
    assert_same(twin.reset(), env.reset())


def test_a_clone_is_apart_from_its_original():
    env, _ = begun()
    ahead = list(play_expert(env.clone(), 50))
    assert_same(list(play_expert(env, 50)), ahead)


def test_an_environment_is_copied_before_its_first_reset(duplicate):
    assert_same(duplicate(yendor.RogueEnv()).reset(seed=1)[0], begun(1)[1])


def test_a_vector_environment_is_copied(duplicate):
    envs = gymnasium.make_vec(ID, 5, threads=2, max_episode_steps=30)
    envs.reset(seed=1)
    for _ in range(30):
        envs.step(envs.expert_actions())
    twin = duplicate(envs)
    for _ in range(40):
        assert_same(twin.step(twin.expert_actions()), envs.step(envs.expert_actions()))


def test_a_pickle_of_other_rules_is_refused():
    env, _ = begun()
    list(play_expert(env, 50))
    stored = pickle.dumps(env)
    with pytest.raises(ValueError, match="the rules may have changed"):
        pickle.loads(stored.replace(b"5.4", b"3.6"))


@pytest.mark.parametrize("name", ["5.4", "hack", "vector"])
def test_a_pickle_of_0_1_0_loads(name):
    stored = PROJECT / "tests" / "fixtures" / "format-1" / "python" / f"{name}.pickle"
    env, observation = pickle.loads(stored.read_bytes())
    assert_same(env.unwrapped.observe(), observation)
    assert env.step(env.action_space.sample())[0] in env.observation_space
