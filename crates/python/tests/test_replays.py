"""Replays are checked by the real program, which YENDOR_PROGRAM names or cargo has built."""

import os
import shutil
import subprocess

import gymnasium
import pytest
from support import ID, PROJECT, begun, field, play_to_death


@pytest.fixture
def program(tmp_path):
    built = os.pathsep.join(str(PROJECT / "target" / profile) for profile in ("debug", "release"))
    path = os.environ.get("YENDOR_PROGRAM") or shutil.which("yendor", path=built)
    if path is None:
        pytest.skip("the program is not built; run cargo build")

    def run(*arguments):
        environment = {**os.environ, "YENDOR_HOME": str(tmp_path / "home")}
        done = subprocess.run(
            [path, *arguments], capture_output=True, text=True, env=environment, timeout=60
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize("actions", ["commands", "moves"])
def test_an_episode_is_verified(variant, actions, program, tmp_path):
    env, _ = begun(2, variant=variant, actions=actions)
    env.action_space.seed(0)
    for _ in range(20):
        observation, _, terminated, *_ = env.step(env.action_space.sample(env.action_masks()))
        if terminated:
            break
    env.save_replay(tmp_path / "a.replay")
    assert f"turn {field(observation, 'turn')}:" in program(
        "replay", tmp_path / "a.replay", "--verify"
    )


def test_a_finished_episode_is_shown_to_its_end(program, tmp_path):
    env, _ = begun()
    info = play_to_death(env)[4]
    env.save_replay(str(tmp_path / "a.replay"))
    program("replay", tmp_path / "a.replay", "--export", tmp_path / "a.cast")
    assert info["cause"] in (tmp_path / "a.cast").read_text()


def test_a_seed_is_the_programs_seed(program):
    screen = program("run", "--seed", "42", "--keys", "s").splitlines()
    env, _ = begun(42, render_mode="ansi")
    env.step(8)
    assert env.render().splitlines()[1:24] == screen[1:24]


def test_an_episode_that_was_reset_at_once_can_still_be_written(tmp_path):
    envs = gymnasium.make_vec(ID, 2, max_episode_steps=5, autoreset_mode="SameStep")
    envs.reset(seed=8)
    with pytest.raises(ValueError, match="has finished no episode"):
        envs.save_replay(1, tmp_path / "ours", finished=True)
    alone, _ = begun(9)
    for _ in range(5):
        envs.step([8, 8])
        alone.step(8)
    envs.save_replay(1, tmp_path / "ours", finished=True)
    alone.save_replay(tmp_path / "alone")
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "alone").read_bytes()

    alone.reset()
    envs.save_replay(1, tmp_path / "ours")
    alone.save_replay(tmp_path / "alone")
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "alone").read_bytes()
    with pytest.raises(ValueError, match="index must be from 0 to 1, not 2"):
        envs.save_replay(2, tmp_path / "ours")
