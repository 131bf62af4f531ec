import dataclasses
import fcntl
import json
import math
import os
import pty
import random
import signal
import subprocess
import sys
import termios

import gymnasium
import numpy as np
import pytest
from commands import command, refusal, run

import yendor
from yendor import benchmark
from yendor.benchmark import SEEDS, Outcome, PolicyError, Result, evaluate

SHORT = {"episodes": 4, "max_episode_steps": 60}
SHORT_FLAGS = ["--episodes", 4, "--max-episode-steps", 60]


def test_the_held_out_seeds_are_the_published_ones():
    assert range(1_000_000_000_000_000_000, 1_000_000_000_001_000_000) == SEEDS


def test_an_outcome_is_what_the_environment_gives(variant):
    result = evaluate(benchmark.bot, variant=variant, episodes=2, max_episode_steps=300)
    for seed, outcome in zip(SEEDS[:2], result.outcomes, strict=True):
        env = gymnasium.make("yendor/Rogue-v0", variant=variant, max_episode_steps=300)
        env.reset(seed=seed)
        rewards, terminated, truncated = [], False, False
        while not (terminated or truncated):
            _, reward, terminated, truncated, info = env.step(env.unwrapped.expert_action())
            rewards.append(reward)
        ending = (False, info.get("fate"), not terminated, None)
        assert outcome == (seed, len(rewards), sum(rewards), info["score"], info["depth"], *ending)


def test_means_errors_and_milestones():
    died = Outcome(0, 10, 1.0, 100, 2, False, "died", False, None)
    cut = died._replace(depth=6, fate=None, truncated=True)
    won = died._replace(depth=26, amulet=True, fate="won")
    result = Result(tuple(it._replace(seed=seed) for seed, it in enumerate((died, died, cut, won))))
    assert result.depth == pytest.approx((9, math.sqrt((49 + 49 + 9 + 289) / 3 / 4)))
    assert result.success == (0.25, 0.25)
    assert f"{result.success:.0%}" == "25% ± 25%"
    shares = [share.mean for share in result.milestones.values()]
    assert shares == [1, 0.5, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.5, 0.25]
    assert str(Result((died,)).score) == "100.00 ± ?"


def test_success_in_a_task_is_reaching_its_goal():
    assert evaluate(benchmark.bot, task="stairs", episodes=5).success.mean == 1
    idle = evaluate(lambda _: yendor.action("search"), task="stairs", episodes=2)
    assert (idle.success.mean, idle.milestones["truncated"].mean) == (0, 1)


def test_an_outcome_names_the_game_that_a_pool_gave():
    task = dataclasses.replace(yendor.TASKS["stairs"], seeds=range(50, 52))
    assert [it.seed for it in evaluate(benchmark.bot, task=task, episodes=2).outcomes] == [50, 51]


def test_a_game_that_a_pool_gives_again_does_not_shrink_the_error():
    task = dataclasses.replace(yendor.TASKS["stairs"], seeds=range(50, 55))
    few, many = (evaluate(benchmark.bot, task=task, episodes=n).steps for n in (5, 20))
    assert few == many
    assert few.error > 0


def test_a_policy_gets_what_it_asks_for():
    counts = []

    def policy(observation, *, memory, env, mask):
        assert list(observation) == ["crop"]
        assert observation["crop"].shape == (3, 3)
        assert np.array_equal(mask, env.action_masks())
        memory["count"] = memory.get("count", 0) + 1
        counts.append(memory["count"])
        return np.int16(yendor.action("glance"))

    evaluate(policy, episodes=2, max_episode_steps=3, observations=["crop"], crop_size=3)
    assert counts == [1, 2, 3, 1, 2, 3]


@pytest.mark.parametrize(
    "policy",
    [
        lambda _: random.randrange(8),
        lambda _: np.random.randint(8),  # noqa: NPY002
        lambda _, env, mask: env.action_space.sample(mask),
        benchmark.random_play,
    ],
)
def test_chance_gives_the_same_results_on_any_workers(policy):
    options = {"task": "stairs", "episodes": 12}
    alone = evaluate(policy, **options)
    assert evaluate(policy, workers=2, **options) == alone


def test_the_callers_generators_are_left_as_they_were():
    torch = pytest.importorskip("torch")

    def draw(_=None):
        return (random.randrange(8) + np.random.randint(8) + torch.randint(8, ())) % 8  # noqa: NPY002

    def draws(between):
        for seed in (random.seed, np.random.seed, torch.manual_seed):
            seed(1)
        between()
        return [int(draw()) for _ in range(20)]

    assert draws(lambda: evaluate(draw, **SHORT)) == draws(lambda: None)


def test_torch_is_seeded_even_if_the_policy_imports_it_late(tmp_path):
    pytest.importorskip("torch")
    source = "def act(_):\n    import torch\n    return torch.randint(8, ())\n"
    (tmp_path / "late.py").write_text(source)
    name = f"{tmp_path / 'late.py'}:act"
    done = run("benchmark", "--policy", name, "--task", "first_level", "--episodes", 4, "--json")
    steps = [it["steps"] for it in json.loads(done.stdout.splitlines()[0])["outcomes"]]
    assert steps == [it.steps for it in evaluate(name, task="first_level", episodes=4).outcomes]


@pytest.mark.parametrize("answer", [None, "north", 1.0, True, -1, 689, np.array([1, 2])])
def test_nonsense_names_the_seed(answer):
    with pytest.raises(PolicyError, match=f"step 1 of seed {SEEDS[0]}, the policy returned"):
        evaluate(lambda _: answer)


def test_a_search_must_step_a_copy():
    def search_in(copy):
        return lambda _, env: int(copy(env).step(yendor.action("search"))[2])

    assert len(evaluate(search_in(lambda env: env.imagine(0)), **SHORT).outcomes) == 4
    with pytest.raises(PolicyError, match=f"step 1 of seed {SEEDS[0]}, the policy changed env"):
        evaluate(search_in(lambda env: env), **SHORT)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_exception_names_the_first_seed_that_raised_it(workers):
    def policy(_, env):
        return 8 if env.game_seed < SEEDS[2] else 1 // 0

    said = f"seed {SEEDS[2]}, the policy raised ZeroDivisionError.*, line"
    with pytest.raises(PolicyError, match=said):
        evaluate(policy, workers=workers, **SHORT)


def test_the_command_gives_the_functions_results(tmp_path):
    source = "import random\ndef act(_):\n    print('thinking')\n    return random.randrange(10)\n"
    (tmp_path / "walker.py").write_text(source)
    flags = [*SHORT_FLAGS, "--actions", "moves", "--variant", "hack", "--json", "--workers", 2]
    done = run("benchmark", "--policy", "walker:act", *flags, cwd=tmp_path)
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert [record["player"] for record in records] == ["walker:act", "random", "bot"]
    results = [
        evaluate(f"{tmp_path / 'walker.py'}:act", variant="hack", actions="moves", **SHORT),
        evaluate(benchmark.random_play, variant="hack", actions="moves", **SHORT),
        evaluate(benchmark.bot, variant="hack", **SHORT),
    ]
    for record, result in zip(records, results, strict=True):
        outcomes = [{**it._asdict(), "seed": str(it.seed)} for it in result.outcomes]
        assert record["outcomes"] == outcomes
        assert record["score"] == result.score._asdict()


def test_every_task_has_a_row():
    done = run("benchmark", "--task", "all", "--episodes", 1, "--max-episode-steps", 5)
    success = done.stdout.split("\n\n")[1].splitlines()
    assert success[0].replace("|", " ").split() == ["success", "random", "bot"]
    assert [line.split()[1] for line in success[2:]] == list(yendor.TASKS)
    assert done.stderr == ""


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--variant", "6"], 2, "variant must be one of"),
        (["--task", "none"], 2, "task must be one of"),
        (["--episodes", "0"], 2, "episodes must be from 1 to 1000000"),
        (["--workers", "0"], 2, "workers must be from 1"),
        (["--max-episode-steps", "0"], 2, "max_episode_steps must be"),
        (["--observations", "smell"], 2, "observations must be some of"),
        (["--policy", "act"], 2, "module:name or file.py:name"),
        (["--policy", "absent:act"], 2, "there is no module absent"),
        (["--policy", "absent.py:act"], 2, "there is no file absent.py"),
        (["--policy", "bad.py:absent"], 2, "bad.py has no 'absent'"),
        (["--policy", "bad.py:os"], 2, "a policy must be a function"),
        (["--policy", "bad.py:greedy"], 2, "any of mask, env, memory, rng"),
        (["--policy", "broken.py:act"], 1, "importing broken.py raised ModuleNotFoundError"),
        (["--policy", "bad.py:failing"], 1, f"seed {SEEDS[0]}, the policy raised KeyError"),
        (["--policy", "bad.py:leaving"], 1, f"seed {SEEDS[0]}, the policy raised SystemExit"),
        (["--policy", "bad.py:crashing", "--workers", "2"], 1, "a worker died"),
    ],
)
def test_a_failure_is_told_in_a_line(arguments, status, said, tmp_path):
    (tmp_path / "broken.py").write_text("import absent")
    (tmp_path / "bad.py").write_text(
        "import os, sys\n"
        "greedy = lambda observation, secret: 0\n"
        "failing = lambda observation: observation['smell']\n"
        "leaving = lambda observation: sys.exit()\n"
        "crashing = lambda observation: os._exit(3)\n"
    )
    assert said in refusal("benchmark", *arguments, status=status, cwd=tmp_path)


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    arguments = command("benchmark", *SHORT_FLAGS)
    done = subprocess.run(arguments, stdout=writing, stderr=subprocess.PIPE, timeout=120)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_terminal_shows_progress():
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, np.array([24, 80, 0, 0], np.uint16).tobytes())
    subprocess.run(command("benchmark", *SHORT_FLAGS), stderr=theirs, check=True, timeout=120)
    os.close(theirs)
    assert b"0/8" in os.read(ours, 4096)
    os.close(ours)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_stops_the_workers(number, tmp_path):
    source = "import os, time\n"
    source += "act = lambda _: (os.write(2, b'%d\\n' % os.getpid()), time.sleep(600))"
    (tmp_path / "slow.py").write_text(source)
    arguments = command("benchmark", "--policy", "slow.py:act", "--workers", 2)
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(arguments, cwd=tmp_path, **options) as process:
        workers = [int(process.stderr.readline()) for _ in range(2)]
        # A terminal interrupts the whole group, and `kill` ends one process.
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        assert process.wait(60) == 128 + number
        assert "Traceback" not in process.stderr.read()
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


def test_an_address_needs_ray(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(ImportError, match=r"this needs ray .*\[ray\]"):
        evaluate(benchmark.bot, address="local")
