import re
import subprocess
import sys

import pytest
from support import PROJECT

import yendor

MANUAL = (PROJECT / "docs" / "python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```python\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_each_example_runs_as_written(number, tmp_path):
    command = [sys.executable, "-W", "error", "-c", EXAMPLES[number]]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
    assert done.returncode == 0, done.stderr
    assert done.stdout


def test_every_name_is_in_the_manual():
    assert "gymnasium.make(" in EXAMPLES[0]
    names = [*yendor.STATUS, *yendor.INVENTORY, *(action.verb for action in yendor.ACTIONS)]
    assert {name for name in names if f"`{name}`" not in MANUAL} == set()
    public = set(yendor.__all__) - {"Observation"}
    assert {name for name in public if f"yendor.{name}" not in MANUAL} == set()
