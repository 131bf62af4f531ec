"""The environment for language models."""

import copy
import os
import string
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium

from yendor import _native
from yendor._env import RogueEnv
from yendor._task import Task

_ASCII = "".join(sorted(set(string.printable) - set("\t\r\x0b\x0c")))

# What was done, and the gist of the reply or the seed that it was done with.
_Entry = tuple[str, Any]


class TextEnv(gymnasium.Env[str, str]):
    """One game, whose observations and actions are strings.

    The first observation begins with :attr:`prompt`. The arguments are those of
    :class:`RogueEnv`, except that ``render_mode="ansi"`` gives the observation again.
    """

    metadata = dict(RogueEnv.metadata)  # noqa: RUF012

    prompt: str
    """The rules, the goal and the actions of this game."""
    understood: bool = True
    """Whether the last reply had one meaning, and named only what is there."""

    def __init__(
        self,
        *,
        task: Task | str | None = None,
        variant: str | None = None,
        actions: str | Sequence[str] | None = None,
        reward: str | Mapping[str, float] | None = None,
        hero_class: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._env = RogueEnv(
            task=task,
            variant=variant,
            actions=actions,
            observations=("status",),
            reward=reward,
            hero_class=hero_class,
            render_mode=render_mode,
        )
        self.render_mode = render_mode
        self.prompt = _native.prompt(self._env._games, _goal(self._env.task))
        self.observation_space = gymnasium.spaces.Text(
            len(self.prompt) + 2 + _native.LONGEST_REPORT, charset=_ASCII + self.prompt
        )
        self.action_space = gymnasium.spaces.Text(
            _native.LONGEST_REPLY, min_length=0, charset=_ASCII
        )
        self._dialogue: _native.Dialogue | None = None
        # The skills remember what they have warned of. A pickle restores that by doing again what
        # has been done since the reset.
        self._start = self._env
        self._history: list[_Entry] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Begins the same game as :meth:`RogueEnv.reset`."""
        _, info = self._env.reset(seed=seed, options=options)
        super().reset(seed=None if seed is None else int(seed))
        self._begin()
        return f"{self.prompt}\n\n{self.observe()}", info

    def _begin(self) -> None:
        self._start = self._env.clone()
        self._history = []
        self._dialogue = _native.Dialogue(self._env._games)
        self.understood = True

    def _begun(self) -> "_native.Dialogue":
        if self._dialogue is None:
            raise gymnasium.error.ResetNeeded("no episode has begun; call reset() first")
        return self._dialogue

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Does what a reply says. One that is not understood takes no time, and is told why."""
        if not isinstance(action, str):
            raise TypeError(f"an action must be a string, not {type(action).__name__}")
        reward, terminated, truncated, wants_help = self._hear(_native.gist(action))
        observation = f"{self.prompt}\n\n{self.observe()}" if wants_help else self.observe()
        return observation, reward, terminated, truncated, self._env._games.info(0)

    def _hear(self, gist: str) -> tuple[float, bool, bool, bool]:
        outcome = self._begun().hear(self._env._games, gist)
        reward, terminated, truncated, self.understood, wants_help = outcome
        self._history.append(("reply", gist))
        return reward, terminated, truncated, wants_help

    def observe(self) -> str:
        """The last observation, without the prompt."""
        return self._begun().report(self._env._games)

    def render(self) -> Any:
        """The observation under ``render_mode="ansi"``, and tiles under ``"rgb_array"``."""
        return self.observe() if self.render_mode == "ansi" else self._env.render()

    @property
    def task(self) -> Task | None:
        """Its task, if it has one."""
        return self._env.task

    @property
    def variant(self) -> str:
        """The game that it plays."""
        return self._env.variant

    @property
    def game_seed(self) -> int | None:
        """The seed of this episode; ``None`` before the first."""
        return self._env.game_seed

    def expert_action(self) -> str:
        """The reply that the built-in bot would give now. It is one action, and never a skill."""
        number = self._env.expert_action()
        self._history.append(("expert", None))
        return _native.reply_for(self._env._games, number)

    def expert_intention(self) -> str:
        """What that reply is for, in a few words, such as ``resting to heal``."""
        self.expert_action()
        return self._env.expert_intention()

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes this episode, finished or not, as a file for ``yendor replay``."""
        self._env.save_replay(path)

    def clone(self, *, reseed: int | None = None) -> "TextEnv":
        """A copy without the wrappers; see :meth:`RogueEnv.clone`."""
        twin = object.__new__(type(self))
        twin.__dict__.update(
            self.__dict__,
            _env=self._env.clone(),
            _dialogue=copy.copy(self._dialogue),
            _history=list(self._history),
        )
        if reseed is not None:
            twin._fork("reseed", reseed)
        return twin

    def imagine(self, seed: int) -> "TextEnv":
        """A game that looks just like this one, with all that the hero does not know made up."""
        twin = self.clone()
        twin._fork("imagine", seed)
        return twin

    def _fork(self, how: str, seed: int) -> None:
        if how == "imagine":
            self._env = self._env.imagine(seed)
            self._begun().forget()
            # Gymnasium's generator would give the real seed away.
            self._np_random = self._np_random_seed = None
        else:
            self._env = self._env.clone(reseed=seed)
        self._history.append((how, seed))

    def __deepcopy__(self, memo: dict[int, Any]) -> "TextEnv":
        twin = self.clone()
        memo[id(self)] = twin
        shared = self.__dict__.keys() - {"_dialogue", "_history", "_start"}
        twin.__dict__.update({it: copy.deepcopy(self.__dict__[it], memo) for it in shared})
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_dialogue": self._dialogue is not None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _dialogue=None)
        if not state["_dialogue"]:
            return
        self._env = self._start.clone()
        self._begin()
        for what, argument in state["_history"]:
            if what == "reply":
                self._hear(argument)
            elif what == "expert":
                self.expert_action()
            else:
                self._fork(what, argument)
        if self._env._games.transcript(0) != state["_env"]._games.transcript(0):
            raise ValueError("the stored replies lead to another game; the rules may have changed")


def _goal(task: Task | None) -> str | None:
    if task is None:
        return None
    least = {task.goal: 1} if isinstance(task.goal, str) else task.goal
    figures = " and ".join(f"{name} to {value}" for name, value in least.items())
    return task.description or f"Bring your count of {figures}."
