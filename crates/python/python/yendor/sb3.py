"""The native vector environment, in the form that Stable-Baselines3 takes.

It needs that package: ``pip install './crates/python[sb3]'``.
"""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from yendor._setup import Observation
from yendor._vector import RogueVectorEnv

# What a single environment calls a method, and what the vector does.
_METHODS = {
    "action_masks": "action_masks",
    "expert_action": "expert_actions",
    "expert_intention": "expert_intentions",
    "render": "render",
}


class RogueVecEnv(VecEnv):
    """Many games that step in one call.

    It takes the options of :class:`RogueVectorEnv`, but for ``autoreset_mode``.
    """

    def __init__(self, num_envs: int = 1, **options: Any) -> None:
        if not options.get("copy", True):
            raise ValueError("copy=False would overwrite observations that SB3 has yet to store")
        self.envs = RogueVectorEnv(num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
        super().__init__(
            self.envs.num_envs, self.envs.single_observation_space, self.envs.single_action_space
        )
        self._actions: NDArray[Any] = np.zeros(num_envs, np.int64)

    def reset(self) -> Observation:
        """Begins every game, with the seeds that ``seed`` has set."""
        observations, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        """Keeps the actions for ``step_wait``."""
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        """Takes the step. The last info of an episode is that of a single environment."""
        observations, rewards, terminated, truncated, batched = self.envs.step(self._actions)
        done = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for index in np.flatnonzero(done).tolist():
            final = batched["final_info"]
            for name in final:
                if not name.startswith("_") and final[f"_{name}"][index]:
                    infos[index][name] = final[name].item(index)
            infos[index]["TimeLimit.truncated"] = not terminated[index]
            infos[index]["terminal_observation"] = batched["final_obs"][index]
        return observations, rewards.astype(np.float32), done, infos

    def close(self) -> None:
        """Ends the games."""
        self.envs.close()

    def get_images(self) -> Sequence[Any]:
        """Under ``render_mode="rgb_array"``, a picture of each game."""
        return self.envs.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """An attribute, which all the games share."""
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        """Sets an attribute, which all the games share."""
        setattr(self.envs, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """Calls ``render``, one of the expert's methods, or ``action_masks`` for MaskablePPO."""
        if method_name not in _METHODS:
            raise AttributeError(f"the games have only {list(_METHODS)}, not {method_name!r}")
        results = getattr(self.envs, _METHODS[method_name])(*args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        """None is: the games are not Python objects."""
        return [False for _ in self._get_indices(indices)]
