import dataclasses
import signal
import subprocess
import sys
import time
import tracemalloc

import numpy as np
import pytest
from commands import command, refusal, run, stored
from support import EVERYTHING, PROJECT, assert_same

import yendor
from yendor import benchmark, collect
from yendor.collect._episodes import Step, shorten_waits

minari = pytest.importorskip("minari")

ID = "yendor/test-v0"
FIXTURES = PROJECT / "tests" / "fixtures"
SHORT = {"episodes": 2, "max_episode_steps": 300, "workers": 1}


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    return tmp_path / "datasets"


def play_again(dataset_id):
    """Checks every step of a dataset in the environment that Minari recovers."""
    dataset = minari.load_dataset(dataset_id)
    env = dataset.recover_environment()
    assert env.observation_space == dataset.observation_space
    assert dataset.total_steps == sum(len(episode) for episode in dataset)
    for episode, notes in stored(dataset_id):
        seen, infos = episode["observations"], episode["infos"]
        observation, _ = env.reset(seed=notes["seed"])
        for t, action in enumerate(episode["actions"]):
            assert_same(observation, {name: rows[t] for name, rows in seen.items()})
            total = 0
            for _ in range(infos["repeats"][t]):
                assert action == env.unwrapped.expert_action()
                assert infos["intention"][t].decode() == env.unwrapped.expert_intention()
                observation, reward, terminated, truncated, info = env.step(action)
                total += reward
            assert total == pytest.approx(episode["rewards"][t])
            assert episode["terminations"][t] == terminated
            assert episode["truncations"][t] == (truncated and not terminated)
        assert terminated or truncated
        assert_same(observation, {name: rows[-1] for name, rows in seen.items()})
        assert len(infos["intention"]) == len(seen["status"]) == len(episode["actions"]) + 1
        assert info.items() <= notes.items()


def test_the_bots_games_play_again(variant):
    summary = collect.bot_games(ID, variant=variant, observations=EVERYTHING, **SHORT)
    assert (summary.episodes, summary.steps) == (2, minari.load_dataset(ID).total_steps)
    play_again(ID)


def test_a_task_and_its_pixels_play_again():
    options = {"task": "dark_room", "observations": ["pixels", "status"], "crop_size": 3}
    collect.bot_games(ID, first_seed=2**64 - 2, **options, **SHORT)
    assert [notes["seed"] for _, notes in stored(ID)] == [2**64 - 2, 2**64 - 1]
    play_again(ID)


def test_a_task_of_ones_own_is_recovered():
    task = dataclasses.replace(yendor.TASKS["stairs"], seeds=range(40, 50), hit_points=(3, 9))
    collect.bot_games(ID, task=task, **SHORT)
    play_again(ID)


def test_long_waits_are_left_out_and_nothing_else_is():
    options = {"episodes": 3, "max_episode_steps": 1500, "workers": 1}
    whole = collect.bot_games("whole-v0", **options)
    short = collect.bot_games(ID, longest_wait=3, **options)
    assert short.steps < whole.steps * 0.7
    assert sum(episode.infos["repeats"].sum() for episode in minari.load_dataset(ID)) == whole.steps
    play_again(ID)


def test_the_last_step_kept_of_a_wait_stands_for_the_rest():
    actions = [8, 8, 1, 1, 1, 8, 8, 8, 8]
    steps = [Step(action, {}, 1.0, t == 8, {"t": t}) for t, action in enumerate(actions)]
    kept = list(shorten_waits(steps, {8}, 2))
    assert kept[:-1] == steps[:6]
    assert kept[-1] == Step(8, {}, 3.0, True, {"t": 8}, repeats=3)


def test_a_long_game_takes_little_memory_or_disk():
    collect.bot_games("warm-v0", **SHORT)
    tracemalloc.start()
    summary = collect.bot_games(ID, episodes=3, workers=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    plain = max(episode.observations["map"].nbytes for episode in minari.load_dataset(ID))
    assert plain > 20e6
    assert peak < plain / 4
    assert summary.size < plain / 20


def test_the_command_stores_the_same_on_any_workers(root):
    collect.bot_games("alone-v0", episodes=5, max_episode_steps=200, workers=1)
    done = run("collect", "--episodes", 5, "--max-episode-steps", 200, "--workers", 2)
    assert done.stdout.startswith(
        f"Stored yendor/bot-v0 in {root / 'yendor' / 'bot-v0'}: 5 episodes"
    )
    assert_same(stored("yendor/bot-v0"), stored("alone-v0"))
    assert set(minari.list_local_datasets()) == {"alone-v0", "yendor/bot-v0"}


def test_replays_are_stored_as_they_load():
    paths = [FIXTURES / "format-2" / name for name in ("hack.replay", "hack.save")]
    run("collect", ID, "--observations", "crop,message", "--replays", *paths)
    assert minari.load_dataset(ID).recover_environment().unwrapped.variant == "hack"
    for path, (episode, notes) in zip(paths, stored(ID), strict=True):
        trajectory = yendor.load_replay(path, observations=["crop", "message"])
        assert_same(episode["observations"], trajectory.observations)
        assert_same(episode["actions"], trajectory.actions)
        assert_same(episode["rewards"], trajectory.rewards)
        assert_same(episode["infos"]["exact"][:-1], trajectory.exact)
        assert (notes["game_seed"], notes["score"]) == (trajectory.seed, trajectory.info["score"])


def test_a_dataset_is_never_overwritten(root):
    collect.bot_games(ID, **SHORT)
    before = {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}
    assert "exists already" in refusal("collect", ID, status=1)
    assert {path: path.read_bytes() for path in root.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_dataset(number, root):
    arguments = command("collect", ID, "--episodes", 100_000, "--workers", 1)
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        while not any(path.stat().st_size > 10_000 for path in root.rglob("*.hdf5")):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(number)
        try:
            assert "Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert process.returncode != 0
    assert minari.list_local_datasets() == {}
    assert number == signal.SIGKILL or list(root.iterdir()) == []
    collect.bot_games(ID, **SHORT)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["bot"], 2, "is like yendor/bot-v0"),
        (["../bot-v0"], 2, "is like yendor/bot-v0"),
        (["--first-seed", benchmark.SEEDS[0] - 1], 2, "held out for the benchmark"),
        (["--longest-wait", 0], 2, "longest_wait must be from 1"),
        (["--replays", "a", "--task", "stairs"], 2, "--task does not go with --replays"),
        (["--replays", "absent"], 1, "No such file"),
        (["--replays", "format-2/5.4.replay", "format-2/3.6.replay"], 2, "is a game of 3.6"),
        (["--replays", "format-2/5.4.replay", "format-1/advanced.replay"], 1, "earlier rules"),
    ],
)
def test_a_failure_is_told_in_a_line_and_stores_nothing(arguments, status, said, root):
    assert said in refusal("collect", *arguments, status=status, cwd=FIXTURES)
    assert list(root.glob("*")) == []


def test_it_says_how_to_get_minari(monkeypatch):
    monkeypatch.setitem(sys.modules, "minari", None)
    with pytest.raises(ImportError, match=r"this needs minari .*\[minari\]"):
        collect.bot_games(ID)


def test_minari_can_combine_what_is_stored():
    for seed in (0, 2):
        collect.bot_games(f"part-v{seed}", first_seed=seed, **SHORT)
    both = minari.combine_datasets([minari.load_dataset(f"part-v{it}") for it in (0, 2)], "both-v0")
    assert np.array_equal(both[2].actions, minari.load_dataset("part-v2")[0].actions)


def test_a_tasks_pool_cannot_bring_in_held_out_seeds():
    task = yendor.Task(seeds=range(10**18, 10**18 + 5), steps=5)
    with pytest.raises(ValueError, match="held out for the benchmark"):
        collect.bot_games("held-v0", task=task, episodes=1)


def test_a_replay_cannot_bring_in_a_held_out_seed(tmp_path):
    env = yendor.RogueEnv()
    env.reset(seed=benchmark.SEEDS[0])
    env.step(yendor.action("search"))
    env.save_replay(tmp_path / "held.replay")
    with pytest.raises(ValueError, match=r"held\.replay: .* held out for the benchmark"):
        collect.replays("held-v0", [tmp_path / "held.replay"], workers=1)


def test_the_summary_counts_the_successes_in_a_task():
    for task, successes in ("stairs", 2), ("sokoban", 0), (None, None):
        summary = collect.bot_games(
            f"{task}-v0", task=task, episodes=2, max_episode_steps=50, workers=1
        )
        assert summary.successes == successes


def test_an_interruption_is_not_lost_in_a_finalizer():
    program = """
import signal, time
from yendor import _commands

class Doomed:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

def command(_):
    Doomed()
    for _ in range(500):
        time.sleep(0.01)

_commands.Parser("test", None).run(command)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")
