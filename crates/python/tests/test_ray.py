"""Ray probes an outside address as it starts, so it runs only where there is none to reach."""

import importlib.util
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile

import pytest
from commands import command, refusal, run, stored
from support import PACKAGE, assert_same

EXAMPLE = PACKAGE / "examples" / "ray_rollouts.py"
ON_LOOPBACK = ["unshare", "-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


@pytest.fixture
def ray_environment():
    if importlib.util.find_spec("ray") is None:
        pytest.skip("ray is not installed")
    if not (shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("a network namespace needs unshare and ip")
    trial = subprocess.run([*ON_LOOPBACK, "true"], capture_output=True, text=True, timeout=30)
    if trial.returncode != 0:
        pytest.skip(f"unshare -n is refused: {trial.stderr.strip()}")
    # Ray keeps sockets there, so the path must be short whatever TMPDIR is.
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as folder:
        yield {**os.environ, "RAY_USAGE_STATS_ENABLED": "0", "RAY_TMPDIR": folder}


@pytest.fixture
def on_loopback(ray_environment, tmp_path):
    def run_there(arguments, status=0):
        done = subprocess.run(
            [*ON_LOOPBACK, *arguments],
            capture_output=True,
            text=True,
            env=ray_environment,
            cwd=tmp_path,
            timeout=180,
        )
        assert done.returncode == status, done.stderr
        return done

    return run_there


def test_workers_play_what_one_process_would(on_loopback):
    arguments = ["--episodes", "10", "--batch", "3", "--limit", "400"]
    done = on_loopback([sys.executable, EXAMPLE, *arguments])
    outcomes = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert outcomes == runpy.run_path(str(EXAMPLE))["roll_out"]("5.4", range(10), 400)
    assert any(outcome["gold"] for outcome in outcomes)


def test_the_benchmark_is_the_same_on_ray(on_loopback, tmp_path):
    (tmp_path / "walker.py").write_text("import random\nact = lambda _: random.randrange(10)\n")
    arguments = ["--policy", "walker.py:act", "--episodes", 6, "--max-episode-steps", 300, "--json"]
    on_ray = on_loopback(command("benchmark", *arguments, "--address", "local"))
    assert on_ray.stdout == run("benchmark", *arguments, cwd=tmp_path).stdout
    assert len(on_ray.stdout.splitlines()) == 3


def test_a_policy_fails_in_the_same_words_on_ray(on_loopback, tmp_path):
    (tmp_path / "wrong.py").write_text("act = lambda _: 'north'\n")
    arguments = ["--policy", "wrong:act", "--episodes", 2]
    on_ray = on_loopback(command("benchmark", *arguments, "--address", "local"), status=1)
    assert refusal("benchmark", *arguments, status=1, cwd=tmp_path) in on_ray.stderr


def test_the_dataset_is_the_same_on_ray(ray_environment, on_loopback, tmp_path, monkeypatch):
    pytest.importorskip("minari")
    ray_environment["MINARI_DATASETS_PATH"] = str(tmp_path)
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    arguments = ["--episodes", 6, "--max-episode-steps", 300, "--longest-wait", 3]
    on_loopback(command("collect", "ray-v0", *arguments, "--address", "local"))
    run("collect", "local-v0", *arguments)
    assert_same(stored("ray-v0"), stored("local-v0"))
    assert len(stored("ray-v0")) == 6
