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
from support import PACKAGE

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


@pytest.mark.filterwarnings("default")
def test_workers_play_what_one_process_would(ray_environment):
    arguments = ["--episodes", "10", "--batch", "3", "--limit", "400"]
    done = subprocess.run(
        [*ON_LOOPBACK, sys.executable, EXAMPLE, *arguments],
        capture_output=True,
        text=True,
        env=ray_environment,
        timeout=180,
    )
    assert done.returncode == 0, done.stderr
    outcomes = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert outcomes == runpy.run_path(str(EXAMPLE))["roll_out"]("5.4", range(10), 400)
    assert any(outcome["gold"] for outcome in outcomes)
