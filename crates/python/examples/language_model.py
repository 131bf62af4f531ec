"""Plays yendor/Text-v0 with any function from the text of a prompt to the text of a reply.

    python language_model.py --model my_module:reply --variant hack --replay game.replay

Without --model, a short script plays. Like a model, it reads nothing but the prompt.
"""

import argparse
import collections
import pkgutil
import re
import sys
from collections.abc import Callable
from typing import Any, cast

import gymnasium

import yendor

Model = Callable[[str], str]


def scripted(prompt: str) -> str:
    """Fights what comes, eats, rests when hurt, and takes the first stairs that it finds."""
    now = prompt.rpartition("\nNow:\n")[2]

    def line(title: str) -> str:
        found = re.search(f"^{title}(.*)", now, re.MULTILINE)
        return found[1] if found else ""

    news, status = now.partition("\n")[0], line("Status: ")
    hp, max_hp = map(int, re.findall(r"\d+", status)[:2])
    if answers := line("Answers: "):
        return re.split(" for |;", answers)[0]
    if "(trading post)" in status and line("Pack: ") == "empty":
        return "buy_kit"
    if re.search("on (the stairs|stairs down)", line("You are at ")):
        return "I am on the stairs.\nAction: go down the stairs"
    if re.search('say "fight"|Low health|near, you go one step|something is upon you', news):
        return "fight"
    if re.search("(?<!not )hungry|with hunger", status) and "ration" in line("Pack: "):
        return "eat a ration"
    if "locked door is in the way" in news:
        return "kick the door"
    if hp < max_hp / 2 and "Result of rest" not in news:
        return "rest"
    if re.search("the stairs|stairs down", line("Stairs: ")) and "travel (0 turns)" not in news:
        return "travel to the stairs"
    return "explore"


def play(
    env: gymnasium.Env[str, str], model: Model, seed: int, memory: int = 8, verbose: bool = False
) -> tuple[float, dict[str, Any]]:
    """Plays one episode, and returns its reward and its last info.

    Each prompt has the rules, what came of the last ``memory`` replies, and the observation.
    """
    game = cast(yendor.TextEnv, env.unwrapped)
    env.reset(seed=seed)
    observation = game.observe()
    past: collections.deque[str] = collections.deque(maxlen=memory)
    total = 0.0
    while True:
        reply = model("\n".join([game.prompt, "\nEarlier:", *past, "\nNow:", observation]))
        if verbose:
            print(f"{observation}\n\n>>> {reply}\n")
        if observation.startswith(("Result", "Not understood")):
            past.append(observation.partition("\n")[0])
        _, reward, terminated, truncated, info = env.step(reply)
        observation = game.observe()
        total += float(reward)
        if terminated or truncated:
            if verbose:
                print(observation)
            return total, info


def load(name: str) -> Model:
    """The function that ``module:function`` names. The module may be in the current folder."""
    sys.path.append("")
    try:
        model: Model = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    if not callable(model):
        raise argparse.ArgumentTypeError(f"{name} is not a function; give module:function")
    return model


def main() -> None:
    """Plays one episode, as the command line asks."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--model", type=load, default=scripted, metavar="MODULE:FUNCTION")
    parser.add_argument("--variant", choices=yendor.VARIANTS)
    parser.add_argument("--task", choices=list(yendor.TASKS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--replies", type=int, default=300, help="the most in the episode")
    parser.add_argument("--replay", help="a file to write the episode to")
    parser.add_argument("--verbose", action="store_true", help="print observations and replies")
    args = parser.parse_args()
    if args.replies < 1 or not 0 <= args.seed < 2**64:
        parser.error("--replies must be at least 1, and --seed from 0 to 2**64 - 1")

    env = gymnasium.make(
        "yendor/Text-v0", variant=args.variant, task=args.task, max_episode_steps=args.replies
    )
    total, info = play(env, args.model, args.seed, verbose=args.verbose)
    print(f"reward {total:g},", ", ".join(f"{key} {value}" for key, value in info.items()))
    if args.replay:
        cast(yendor.TextEnv, env.unwrapped).save_replay(args.replay)


if __name__ == "__main__":
    main()
