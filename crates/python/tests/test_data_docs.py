"""The shell commands of the page on data, at a small size. `test_ray.py` has those of Ray."""

import os
import re
import shlex
import subprocess
import sys

import pytest
from support import PROJECT

PAGE = (PROJECT / "docs" / "python-data.md").read_text(encoding="utf-8")
WALKER = re.findall(r"^```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)[0]
BLOCKS = re.findall(r"^```sh\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
LOCAL = [block for block in BLOCKS if "ray_rollouts" not in block and "--address" not in block]
SMALL = ["--episodes", "2", "--max-episode-steps", "50"]


@pytest.mark.parametrize("block", LOCAL, ids=range(len(LOCAL)))
def test_each_command_runs(block, tmp_path):
    for extra in ("minari", "torch"):
        if extra in block:
            pytest.importorskip(extra)
    (tmp_path / "walker.py").write_text(WALKER, encoding="utf-8")
    environment = {**os.environ, "MINARI_DATASETS_PATH": str(tmp_path)}
    for line in block.splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "pip":
            continue
        assert program == "python"
        words = [PROJECT / word if word.startswith("crates/") else word for word in words]
        fewer = ["--updates", "5"] if "clone_bot" in line else []
        done = subprocess.run(
            [sys.executable, *words, *SMALL, *fewer],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=environment,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        assert done.stdout
