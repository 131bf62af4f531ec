"""Scores a policy on fixed, held-out seeds, beside random play and the bot."""

import argparse
import json
import math
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any

import yendor
from yendor import _commands
from yendor._making import make
from yendor.benchmark._evaluation import EPISODES, SEEDS, Entry, evaluate_all
from yendor.benchmark._policies import bot, random_play
from yendor.benchmark._results import Estimate, Result

# The results of one task or variant, by player.
Row = dict[str, Result]


def _entries(policy: str | None, options: Mapping[str, Any]) -> dict[str, Entry]:
    """Who plays. Random play has the policy's actions, and the bot has the usual ones."""
    # Even with no policy to use them, wrong options are refused.
    make(options)
    unseeing = {**options, "observations": ["status"]}
    usual = {name: value for name, value in unseeing.items() if name != "actions"}
    baselines = {"random": Entry(random_play, unseeing), "bot": Entry(bot, usual)}
    # The policy goes first, so that a fault in it shows at once.
    return {"policy": Entry(policy, options), **baselines} if policy else baselines


def _expand(names: Sequence[str], every: Sequence[str]) -> list[str]:
    return list(every if "all" in names else dict.fromkeys(names))


def _settings(arguments: argparse.Namespace) -> list[dict[str, str]]:
    """Each task in each variant. A task has a variant of its own, if none is named."""
    variants = [{"variant": name} for name in _expand(arguments.variant, yendor.VARIANTS)]
    if not arguments.task:
        return variants or [{"variant": "5.4"}]
    tasks = _expand(arguments.task, list(yendor.TASKS))
    return [{"task": task, **variant} for task in tasks for variant in variants or [{}]]


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    """Prints Markdown that also lines up as plain text. The first row is the heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        padded = [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]
        print("|", " | ".join(padded), "|")


def _figures(result: Result) -> dict[str, str]:
    milestones = {name: f"{share:.1%}" for name, share in result.milestones.items()}
    means = {"depth": f"{result.depth:.2f}", "score": f"{result.score:.1f}"}
    return {**means, "steps": f"{result.steps:.0f}", **milestones}


def _print_variant(variant: str, row: Row) -> None:
    columns = [_figures(result) for result in row.values()]
    lines = [[name, *(column[name] for column in columns)] for name in columns[0]]
    _print_table([[variant, *row], *lines])


def _print_tasks(settings: Sequence[Mapping[str, str]], rows: Sequence[Row]) -> None:
    measures = {"success": ".1%", "depth": ".2f", "score": ".1f"}
    for measure, spec in measures.items():
        lines = [
            [
                " in ".join(setting.values()),
                *(f"{getattr(it, measure):{spec}}" for it in row.values()),
            ]
            for setting, row in zip(settings, rows, strict=True)
        ]
        print()
        _print_table([[measure, *rows[0]], *lines])


def _json(player: str, entry: Entry, result: Result) -> str:
    def plain(estimate: Estimate) -> dict[str, float | None]:
        error = None if math.isnan(estimate.error) else estimate.error
        return {"mean": estimate.mean, "error": error}

    measures = ("success", "depth", "score", "reward", "steps")
    record = {
        "version": yendor.__version__,
        "player": entry.policy if player == "policy" else player,
        "options": entry.options,
        **{measure: plain(getattr(result, measure)) for measure in measures},
        "milestones": {name: plain(share) for name, share in result.milestones.items()},
        "outcomes": [{**it._asdict(), "seed": str(it.seed)} for it in result.outcomes],
    }
    return json.dumps(record)


def _benchmark(arguments: argparse.Namespace) -> None:
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    options = {name: value for name, value in given.items() if name in _commands.ENVIRONMENT}
    where = {"workers": arguments.workers, "address": arguments.address}
    settings = _settings(arguments)
    lineups = [_entries(arguments.policy, {**setting, **options}) for setting in settings]
    entries = [entry for lineup in lineups for entry in lineup.values()]
    # Ray prints some of its notices, which are no part of the results.
    with redirect_stdout(sys.stderr):
        results = iter(evaluate_all(entries, episodes=arguments.episodes, **where))
    rows = [{player: next(results) for player in lineup} for lineup in lineups]

    if arguments.json:
        for lineup, row in zip(lineups, rows, strict=True):
            for player, result in row.items():
                print(_json(player, lineup[player], result))
        return
    print(f"Means ± standard errors of {arguments.episodes} episodes, from seed {SEEDS[0]}")
    if arguments.task:
        _print_tasks(settings, rows)
        return
    for setting, row in zip(settings, rows, strict=True):
        print()
        _print_variant(setting["variant"], row)


def main() -> None:
    """Runs the command."""
    parser = _commands.Parser("yendor.benchmark", __doc__)
    add = parser.add_argument
    add("--policy", metavar="MODULE:NAME", help="or FILE.py:NAME; without it, only the baselines")
    add("--variant", action="append", default=[], help="repeatable, or all; default: 5.4")
    add("--task", action="append", default=[], help="repeatable, or all; default: the whole game")
    add("--episodes", type=int, default=EPISODES, metavar="N", help="default: %(default)s")
    add("--json", action="store_true", help="a line for each player, with every episode")
    parser.run(_benchmark)


if __name__ == "__main__":
    main()
