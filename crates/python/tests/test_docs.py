import re
import subprocess
import sys

import pytest
from support import PACKAGE, PROJECT

import yendor

PAGES = sorted((PROJECT / "docs").glob("python*.md"))
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
EXAMPLES = {
    f"{page.name} {number}": example
    for page in [*PAGES, PACKAGE / "tests" / "released.md"]
    for number, example in enumerate(
        re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M), 1
    )
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_runs_as_written(name, tmp_path):
    command = [sys.executable, "-W", "error", "-c", EXAMPLES[name]]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
    assert done.returncode == 0, done.stderr
    assert done.stdout


def test_every_name_is_in_the_manual():
    assert "gymnasium.make(" in EXAMPLES["python.md 1"]
    names = [*yendor.STATUS, *yendor.INVENTORY, *(action.verb for action in yendor.ACTIONS)]
    assert {name for name in names if f"`{name}`" not in MANUAL} == set()
    public = set(yendor.__all__) - {"Observation"}
    assert {name for name in public if f"yendor.{name}" not in MANUAL} == set()
