"""Builds this checkout and release 0.1.0, times them and NLE in turn, and prints a table.

It needs git, cargo, and the package's extra ``bench``. Run it on an idle machine with two cores or
more. What it builds is kept in ``target/speed``.
"""

import argparse
import importlib.metadata
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[2]
BUILDS = PROJECT / "target" / "speed"
OLD = "76402fb3e5c93d63309ab21f760e5afb51cdd9f7"
ARRAYS = ["map", "crop", "status", "inventory", "message", "action_mask"]
ENGINE = ("turns", "levels", "clones")


class Row(NamedTuple):
    """One kind of work."""

    name: str
    kind: str
    options: dict[str, Any]
    is_new: bool = False
    """Whether the old release could not do it."""
    alone: str | None = None
    """The row of the same work on one thread."""


NLE = Row(
    "NLE", "single", {"name": "nle:NetHackScore-v0", "observation_keys": ["glyphs", "blstats"]}
)
SMALL, LARGE = "A vector of 128", "A vector of 2,048"
ROWS = [
    Row("A single environment", "single", {"actions": "moves"}),
    Row(SMALL, "vector", {}),
    Row("128, two threads", "vector", {"threads": 2}, alone=SMALL),
    Row("128, `copy=False`", "vector", {"copy": False}, is_new=True),
    Row("128, `step_many` of 16", "vector", {"steps": 16}, is_new=True),
    Row("128, every observation but `pixels`", "vector", {"observations": ARRAYS}),
    Row("128, `pixels` too", "vector", {"observations": [*ARRAYS, "pixels"]}, is_new=True),
    Row(LARGE, "vector", {"count": 2048}),
    Row("2,048, two threads", "vector", {"count": 2048, "threads": 2}, alone=LARGE),
    Row("2,048, `copy=False`", "vector", {"count": 2048, "copy": False}, is_new=True),
    *(Row(f"128 of {it}", "vector", {"variant": it}) for it in ("3.6", "advanced", "hack")),
    *(
        Row(f"Engine: turns of {it}", "turns", {"variant": it})
        for it in ("5.4", "advanced", "hack")
    ),
    *(Row(f"Engine: levels of {it}", "levels", {"variant": it}) for it in ("5.4", "hack")),
    Row("Engine: clones of 5.4", "clones", {"variant": "5.4"}),
    *(
        Row(f"Memory of {it}", "memory", {"count": 2048, "variant": it})
        for it in ("5.4", "advanced", "hack")
    ),
]


class Build(NamedTuple):
    """One version, ready to be timed."""

    package: Path
    engine: Path


def run(*command: str | Path, **options: Any) -> None:
    """Runs a step of a build, and keeps its output out of the table."""
    if subprocess.run(command, stdout=sys.stderr, check=False, **options).returncode:
        sys.exit(f"this failed: {' '.join(map(str, command))}")


def old_source() -> Path:
    """The files of the old release, from the project's history."""
    source, archive = BUILDS / "old" / "source", BUILDS / "old" / "source.zip"
    if not source.exists():
        archive.parent.mkdir(parents=True, exist_ok=True)
        run("git", "archive", "--output", archive, OLD, cwd=PROJECT)
        shutil.unpack_archive(archive, source.with_name("unpacking"))
        source.with_name("unpacking").rename(source)
    return source


def build(name: str, source: Path) -> Build:
    """Installs a version's package in a folder of its own, and links the timer to its engine."""
    folder = BUILDS / name
    package, timer = folder / "package", folder / "timer"
    environment = {**os.environ, "CARGO_TARGET_DIR": str(folder / "target")}
    shutil.rmtree(package, ignore_errors=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    run(*install, package, source / "crates" / "python", env=environment)

    def quoted(path: Path) -> str:
        return json.dumps(str(path), ensure_ascii=False)

    workspace = (source / "Cargo.toml").read_text(encoding="utf-8")
    release = workspace.split("[profile.release]")[1].split("\n\n")[0]
    manifest = f"""
        package = {{ name = "timer", edition = "2024" }}
        bin = [{{ name = "timer", path = {quoted(PROJECT / "benches" / "contestant.rs")} }}]
        [workspace]
        [dependencies]
        yendor-engine.path = {quoted(source / "crates" / "engine")}
        yendor-variants.path = {quoted(source / "crates" / "variants")}
        [profile.release]{release}
    """
    timer.mkdir(exist_ok=True)
    (timer / "Cargo.toml").write_text(manifest, encoding="utf-8")
    shutil.copy(source / "Cargo.lock", timer)
    run("cargo", "build", "--quiet", "--release", cwd=timer, env=environment)
    return Build(package, folder / "target" / "release" / "timer")


def start(row: Row, version: Build) -> subprocess.Popen[str]:
    """A process that does a row's work when it is asked to."""
    command: list[str | Path]
    if row.kind in ENGINE:
        command = [version.engine, row.kind, row.options["variant"]]
    else:
        command = [sys.executable, HERE / "contestant.py", row.kind, json.dumps(row.options)]
    environment = {**os.environ, "PYTHONPATH": str(version.package)}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True)


def ask(process: subprocess.Popen[str], seconds: float) -> float:
    """Has a process work for a while, and gives its figure."""
    assert process.stdin
    assert process.stdout
    print(seconds, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit(f"this failed: {process.args!r}"))


def measure(
    rows: list[Row], new: Build, old: Build, seconds: float, rounds: int
) -> dict[tuple[str, str], list[float]]:
    """The figures of each row for "new", "old" and "nle", with one from each round.

    They take turns, so that a slow spell of the machine hits all that are compared.
    """
    with ExitStack() as stack:
        nle = stack.enter_context(start(NLE, new))
        processes = {}
        for row in rows:
            processes[row.name, "new"] = stack.enter_context(start(row, new))
            if row.kind in ("single", "vector"):
                processes[row.name, "nle"] = nle
            if not row.is_new:
                processes[row.name, "old"] = stack.enter_context(start(row, old))
        # None is timed until all have warmed up.
        for process in processes.values():
            ask(process, seconds)
        figures: dict[tuple[str, str], list[float]] = {key: [] for key in processes}
        for _ in range(rounds):
            for key, process in processes.items():
                figures[key].append(ask(process, seconds))
    return figures


def rounded(figure: float, digits: int = 3) -> str:
    """To so many significant digits."""
    short = float(f"{figure:.{digits}g}")
    return f"{short:,.0f}" if short >= 10 ** (digits - 1) else f"{figure:#.{digits}g}"


def ratio(ours: list[float], theirs: list[float] | None) -> str:
    """The median of the rounds' ratios, if there is anything to compare with."""
    if theirs is None:
        return ""
    return rounded(statistics.median(a / b for a, b in zip(ours, theirs, strict=True)))


def table(rows: list[Row], figures: dict[tuple[str, str], list[float]]) -> str:
    """Ratios first, and then the medians that they are of."""
    old = OLD[:7]
    lines = [["Work", "× NLE", f"× {old}", "× one thread", "Now", old, "NLE", "Unit"]]
    for row in rows:
        now = figures[row.name, "new"]
        then, nle = figures.get((row.name, "old")), figures.get((row.name, "nle"))
        alone = figures.get((row.alone or "", "new"))
        medians = [rounded(statistics.median(it)) if it else "" for it in (now, then, nle)]
        counted = row.kind if row.kind in ENGINE else "steps"
        unit = "KB a game" if row.kind == "memory" else f"{counted}/s"
        lines.append([row.name, *(ratio(now, it) for it in (nle, then, alone)), *medians, unit])
    heading, *body = ("| " + " | ".join(line) + " |" for line in lines)
    return "\n".join([heading, "|" + "---|" * len(lines[0]), *body])


def main() -> None:
    """Builds, measures and prints."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the rows whose names have this text")
    parser.add_argument("--seconds", type=float, default=0.2, help="of each timing")
    parser.add_argument("--rounds", type=int, default=21, help="timings of each")
    args = parser.parse_args()
    rows = [row for row in ROWS if args.only in row.name]
    if not rows:
        parser.error(f"no row has {args.only!r} in its name")
    if not (0 < args.seconds <= 60 and args.rounds > 0):
        parser.error("give more than 0 seconds and at most 60, and one round or more")
    try:
        nle = importlib.metadata.version("nle")
    except importlib.metadata.PackageNotFoundError:
        parser.error("NLE is missing: pip install './crates/python[bench]'")
    new, old = build("new", PROJECT), build("old", old_source())
    figures = measure(rows, new, old, args.seconds, args.rounds)
    machine = f"{platform.platform()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, nle {nle}\n")
    print(table(rows, figures))


if __name__ == "__main__":
    main()
