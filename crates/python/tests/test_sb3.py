import gymnasium
import numpy as np
import pytest
from support import ID, TASK_ID, assert_same

import yendor

sb3 = pytest.importorskip("stable_baselines3")

from stable_baselines3.common.env_checker import check_env  # noqa: E402
from stable_baselines3.common.env_util import make_vec_env  # noqa: E402

from yendor.sb3 import RogueVecEnv  # noqa: E402

SMALL = {"n_steps": 16, "batch_size": 16, "n_epochs": 1, "device": "cpu"}


# It advises against any array that is neither flat nor an image.
@pytest.mark.filterwarnings("ignore:Your observation .* has an unconventional shape")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((ID, {"variant": variant}) for variant in yendor.VARIANTS),
        (ID, {"observations": ["pixels", "status"], "render_mode": "rgb_array"}),
        (TASK_ID, {}),
        *((TASK_ID, {"task": task}) for task in yendor.TASKS),
    ],
)
def test_its_checker_finds_no_fault(name, options):
    check_env(gymnasium.make(name, **options), skip_render_check=False)


@pytest.mark.parametrize(
    "make",
    [
        lambda: ID,
        lambda: TASK_ID,
        lambda: make_vec_env(ID, 4),
        lambda: RogueVecEnv(4, task="stairs"),
        lambda: RogueVecEnv(2, observations=["pixels"], crop_size=3),
    ],
)
def test_ppo_trains_and_acts(make):
    model = sb3.PPO("MultiInputPolicy", make(), **SMALL).learn(32)
    actions, _ = model.predict(model.env.reset())
    assert model.num_timesteps >= 32
    assert model.env.step(actions)[1].shape == (model.n_envs,)


def test_the_adapter_agrees_with_stable_baselines_own():
    options = {"task": "doorway", "max_episode_steps": 12, "render_mode": "rgb_array"}
    ours = RogueVecEnv(3, **options)
    theirs = sb3.common.vec_env.DummyVecEnv([lambda: gymnasium.make(TASK_ID, **options)] * 3)
    assert ours.seed(5) == theirs.seed(5)
    assert_same(ours.reset(), dict(theirs.reset()))
    endings = set()
    for actions in np.random.default_rng(0).integers(9, size=(100, 3)):
        assert_same(ours.env_method("action_masks"), theirs.env_method("action_masks"))
        (observations, *result, infos), expected = ours.step(actions), theirs.step(actions)
        assert_same([observations, *result], [dict(expected[0]), *expected[1:3]])
        for index in np.flatnonzero(result[1]):
            assert_same(infos[index], expected[3][index])
            endings.add(infos[index]["TimeLimit.truncated"])
    assert endings == {True, False}
    assert_same(ours.render(), theirs.render())


def test_the_adapter_renders_text():
    envs = RogueVecEnv(2, render_mode="ansi")
    envs.reset()
    assert all("hero at" in text for text in envs.env_method("render"))


def test_it_refuses_to_overwrite_what_the_learner_has_yet_to_store():
    with pytest.raises(ValueError, match="copy=False would overwrite"):
        RogueVecEnv(2, copy=False)
