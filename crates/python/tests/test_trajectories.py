import json

import numpy as np
import pytest
from support import EVERYTHING, PROJECT, assert_same, begun, field, play_expert

import yendor

FIXTURES = PROJECT / "tests" / "fixtures"


def play(env, first, steps):
    """Plays the bot's actions and some random ones, and gives what a trajectory should hold."""
    env.action_space.seed(0)
    observations, actions, rewards = [first], [], []
    for step in range(steps):
        action = env.expert_action() if step % 5 else env.action_space.sample(env.action_masks())
        observation, reward, terminated, _, info = env.step(action)
        observations.append(observation)
        actions.append(action)
        rewards.append(reward)
        if terminated:
            break
    stacked = {name: np.stack([it[name] for it in observations]) for name in first}
    return [stacked, actions, rewards, terminated, info]


def held(trajectory):
    names = ("observations", "actions", "rewards", "terminated", "info")
    return [getattr(trajectory, name) for name in names]


def test_an_episode_loads_as_it_was_played(variant, tmp_path):
    options = {"observations": EVERYTHING, "reward": "gold", "ids": "shared", "crop_size": 5}
    env, first = begun(3, variant=variant, **options)
    played = play(env, first, 400)
    env.save_replay(tmp_path / "a.replay")
    trajectory = yendor.load_replay(tmp_path / "a.replay", **options)
    assert_same(held(trajectory), played)
    assert (trajectory.variant, trajectory.seed) == (variant, 3)
    assert trajectory.exact.all()


@pytest.mark.parametrize(
    "fork", [lambda env: env.clone(reseed=5), lambda env: env.imagine(5)], ids=["reseed", "imagine"]
)
def test_a_fork_loads_from_where_it_parted(variant, fork, tmp_path):
    env, _ = begun(3, variant=variant)
    list(play_expert(env, 40))
    twin = fork(env)
    played = play(twin, twin.observe(), 100)
    twin.save_replay(tmp_path / "a.replay")
    assert_same(held(yendor.load_replay(tmp_path / "a.replay")), played)


def test_a_tasks_actions_load_under_their_published_numbers(tmp_path):
    env, _ = begun(task="stairs", actions=["search", "move"])
    env.step(0)
    env.save_replay(tmp_path / "a.replay")
    assert yendor.load_replay(tmp_path / "a.replay").actions.tolist() == [yendor.action("search")]


def test_an_episode_without_steps_is_empty(tmp_path):
    env, first = begun()
    env.save_replay(tmp_path / "a.replay")
    trajectory = yendor.load_replay(tmp_path / "a.replay")
    assert (len(trajectory), trajectory.terminated) == (0, False)
    assert_same(trajectory.observations["map"], [first["map"]])


def test_a_persons_game_loads_with_its_names_cheats_and_quitting(variant):
    folder = FIXTURES / "format-2"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))["games"][variant]
    trajectory = yendor.load_replay(folder / f"{variant}.replay")
    assert 0 < len(trajectory) < expected["replay"]["frames"] - 1
    assert (trajectory.terminated, trajectory.info["fate"]) == (False, "left")
    assert not trajectory.exact[-1]
    for name in ("depth", "gold", "hp"):
        assert field(trajectory.observations, name)[-1] == expected["save"][name]


def test_a_win_is_paid_in_full():
    (path,) = (PROJECT / "tests" / "wins").glob("hack-*.replay")
    trajectory = yendor.load_replay(path, observations=["status"])
    assert (trajectory.terminated, trajectory.info["fate"]) == (True, "won")
    assert trajectory.rewards.sum() == trajectory.info["score"]


def test_a_replay_under_other_rules_loads_unless_they_changed_its_game():
    trajectory = yendor.load_replay(FIXTURES / "format-1" / "5.3.replay")
    assert trajectory.info["depth"] == 3
    with pytest.raises(ValueError, match=r"advanced.replay: .* earlier rules \(revision 1, not"):
        yendor.load_replay(FIXTURES / "format-1" / "advanced.replay")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda _: b"", "cut short"),
        (lambda content: content[:-40], "cut short"),
        (lambda content: content[:900] + bytes([content[900] ^ 1]) + content[901:], "damaged"),
        (lambda _: b"a shopping list", "not a Yendor file"),
        (lambda _: (FIXTURES / "newer.save").read_bytes(), "upgrade to open it"),
        (lambda _: (FIXTURES / "format-2" / "main-5.bones").read_bytes(), "a bones file, not a"),
        (lambda _: (FIXTURES / "format-2/killed-5.4/latest.save").read_bytes(), "are missing"),
        (lambda content: content + bytes(64 << 20), "over the limit of 64 MiB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, said, tmp_path):
    (tmp_path / "bad").write_bytes(spoil((FIXTURES / "format-2" / "5.4.replay").read_bytes()))
    with pytest.raises(yendor.ReplayError, match=f"cannot load .*bad: .*{said}"):
        yendor.load_replay(tmp_path / "bad")


def test_a_wrong_option_is_not_blamed_on_the_file():
    with pytest.raises(ValueError, match=r"^reward must be one of"):
        yendor.load_replay(FIXTURES / "format-2" / "5.4.replay", reward="fame")
