"""The programs in examples/, at a small size."""

import re
import subprocess
import sys

from support import PACKAGE


def run(name, *arguments, cwd):
    command = [sys.executable, PACKAGE / "examples" / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_ppo_learns_to_take_the_stairs(tmp_path):
    printed = run("ppo.py", "--episodes", "50", "--plot", "ppo.png", cwd=tmp_path)
    random_play, ppo, bot = map(int, re.findall(r"(\d+) ±", printed))
    assert random_play < 50 < 90 < ppo <= bot
    assert (tmp_path / "ppo.png").read_bytes().startswith(b"\x89PNG")


def test_a_search_beats_random_play(tmp_path):
    printed = run("search.py", "--episodes", "20", cwd=tmp_path)
    random_play, search = map(float, re.findall(r"([\d.]+) ±", printed))
    assert search > random_play + 0.3


def test_a_program_that_uses_it_is_checked_by_its_types(tmp_path):
    (tmp_path / "user.py").write_text("import yendor\n\nyendor.Task(steps='many')\n")
    command = [sys.executable, "-m", "mypy", "--strict", "user.py"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=600)
    assert re.match(r'user.py:3: error: Argument "steps" .*\nFound 1 error', done.stdout)
