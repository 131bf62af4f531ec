"""What the package's commands share: options, errors and the ways in which they stop."""

import argparse
import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import NoReturn

from yendor import ReplayError

ENVIRONMENT = (
    "observations",
    "actions",
    "crop_size",
    "ids",
    "reward",
    "hero_class",
    "max_episode_steps",
)
"""The options that go to ``gymnasium.make`` as they are."""


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _actions(text: str) -> str | list[str]:
    return text if text in ("commands", "moves", "all") else _names(text)


class _Stopped(KeyboardInterrupt):
    """The signal with this number has come."""


def _stop(number: int, _: object) -> NoReturn:
    raise _Stopped(number)


def _stop_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops an exception that is raised in a finalizer, and h5py runs many of those."""
    if isinstance(lost.exc_value, _Stopped):
        threading.Timer(0.01, signal.raise_signal, lost.exc_value.args).start()
    else:
        sys.__unraisablehook__(lost)


class Parser(argparse.ArgumentParser):
    """The options of a command that plays many episodes."""

    def __init__(self, module: str, description: str | None) -> None:
        super().__init__(f"python -m {module}", description=description, allow_abbrev=False)
        add = self.add_argument_group("the environment, as for gymnasium.make").add_argument
        add("--observations", type=_names, metavar="NAME,NAME")
        add("--actions", type=_actions, help="commands, moves, all, or names such as move,quaff")
        add("--crop-size", type=int, metavar="N")
        add("--ids", help="variant or shared")
        add("--reward", metavar="FIGURE")
        add("--hero-class", metavar="CLASS")
        add("--max-episode-steps", type=int, metavar="N")
        add = self.add_argument_group("where it runs, which changes no result").add_argument
        add("--workers", type=int, metavar="N", help="default: one for each core")
        add("--address", help="a Ray cluster, auto to find one, or local to start one")

    def error(self, message: str) -> NoReturn:
        """Names a wrong call, without the screenful of usage."""
        self.exit(2, f"error: {message}\nSee {self.prog} --help.\n")

    def run(self, command: Callable[[argparse.Namespace], None]) -> None:
        """Runs a command. It raises ``ValueError`` or ``TypeError`` for a wrong call."""
        arguments = self.parse_args()
        # Being terminated must stop the workers and clear up, as Ctrl-C does.
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, _stop)
        sys.unraisablehook = _stop_again
        try:
            command(arguments)
            sys.stdout.flush()
        except BrokenPipeError:
            # Otherwise Python would try to flush again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except _Stopped as stopped:
            self.exit(128 + stopped.args[0], "Interrupted.\n")
        except (ImportError, OSError, ReplayError, RuntimeError) as error:
            self.exit(1, f"error: {error}\n")
        except (TypeError, ValueError) as error:
            self.error(str(error))
