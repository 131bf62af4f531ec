"""The graded suite of tasks, from the easiest."""

from collections.abc import Mapping
from types import MappingProxyType

from yendor._task import Task

# Finding out is paid a little, or else a learner would seldom meet the goal.
_SEEKING = {"goal": 1, "explored": 0.002}
_FIGHTING = {"goal": 1, "kills": 0.1}

_TASKS = {
    "stairs": Task(
        description="Find the stairs and go down.",
        map="""
            ---------
            |@......|
            |.......|
            |.......|
            |......>|
            ---------""",
        scatter="@>",
        actions="moves",
        steps=50,
    ),
    "dark_room": Task(
        description="Find the stairs in the dark, and go down.",
        map="""
            -------------
            |@..........|
            |...........|
            |...........|
            |...........|
            |..........>|
            -------------""",
        scatter="@>",
        dark=True,
        actions="moves",
        rewards=_SEEKING,
        steps=100,
    ),
    "fight": Task(
        description="Kill the two emus.",
        map="""
            ---------
            |e......|
            |...@...|
            |......e|
            ---------""",
        legend={"e": "awake emu"},
        scatter="@e",
        goal={"kills": 2},
        rewards=_FIGHTING,
        actions=["move", "search"],
        steps=50,
    ),
    "identify": Task(
        description="Learn what four of the potions are, and then go down.",
        map="""
            ---------
            |@.a.b..|
            |.c.d.e.|
            |......>|
            ---------""",
        legend={
            "a": "potion of healing",
            "b": "potion of gain strength",
            "c": "potion of poison",
            "d": "potion of raise level",
            "e": "potion of extra healing",
        },
        scatter="@abcde>",
        kit=[],
        goal={"identified": 4, "stairs": 1},
        rewards={"goal": 1, "identified": 0.1},
        actions=["move", "descend", *(f"quaff {letter}" for letter in "abcde")],
        steps=100,
    ),
    "corridors": Task(
        description="Follow the corridors to the stairs, and go down.",
        map=[
            """
            -------      -------
            |@....|   ###+.....|
            |.....+####  |.....|
            |.....|      ----+--
            -------          #
                  -------  ###
                  |.....+###
                  |....>|
                  -------""",
            """
            -------      -------
            |>....|      |@....|
            |.....+###   |.....|
            ------- ###  |.....|
                      #  ---+---
                   ---+---  #
                   |.....|  #
                   |.....+###
                   -------""",
            """
            -------     -------
            |.....+#####+....>|
            |.....|     |.....|
            --+----     -------
              #
              ###  -------
                #  |.....|
                ###+..@..|
                   -------""",
        ],
        scatter="@>",
        actions="moves",
        rewards=_SEEKING,
        steps=120,
    ),
    "doorway": Task(
        description="Six orcs are after you. Kill them all; in a corridor only one can reach you.",
        map="""
            ------------
            |o........o|
            |o.........|
            |o...@.....+######
            |o.........|
            |o.........|
            ------------""",
        legend={"o": "awake orc"},
        hero_level=3,
        hit_points=(40, 40),
        goal={"kills": 6},
        rewards=_FIGHTING,
        actions=["move", "search"],
        steps=150,
    ),
    "secret_door": Task(
        description="The way out of this room is hidden. Search the walls, then go down.",
        map=[
            """
            -----   -----
            |@..&###+...|
            |...|   |..>|
            -----   -----""",
            """
            -----   -----
            |...|   |@..|
            |>..+###&...|
            -----   -----""",
            """
            -----
            |@..|
            |...|
            --&--
              #
            --+--
            |..>|
            -----""",
            """
            -----
            |..>|
            --+--
              #
            --&--
            |@..|
            |...|
            -----""",
        ],
        scatter="@>",
        actions="moves",
        rewards=_SEEKING,
        steps=300,
    ),
    "locked_door": Task(
        description="The stairs are behind a locked door. Find the key, unlock it, and go down.",
        variant="hack",
        map=[
            """
            -------   -----
            |@....|   |...|
            |.....=###+...|
            |....k|   |..>|
            -------   -----""",
            """
            -----   -------
            |...|   |@....|
            |...+###=.....|
            |>..|   |....k|
            -----   -------""",
        ],
        legend={"k": "key"},
        scatter="@k>",
        kit=[],
        rewards=_SEEKING,
        actions=["move", "descend", "open", "apply a", "confirm"],
        steps=120,
    ),
    "hunger": Task(
        description="You are starving. Find food and eat it, and live for 1,000 turns.",
        map="""
            -------    -------
            |@....|    |.....|
            |.....+####+.....|
            |.....|    |....f|
            -------    -------""",
        legend={"f": "ration"},
        scatter="@f",
        kit=[],
        food=30,
        goal={"turns": 1000},
        rewards={"goal": 1, "explored": 0.002},
        actions=["move", "search", "eat a"],
        steps=1100,
    ),
    "run_and_heal": Task(
        description="You are too hurt to fight. Run until you have healed, then kill the centaur.",
        map="""
            -------   -------
            |c...@+###+.....|
            |.....|   |.....|
            ---+---   ---+---
               #         #
               ###########""",
        legend={"c": "awake centaur"},
        kit=["dagger (in use)"],
        hero_level=9,
        hit_points=(2, 80),
        goal="kills",
        rewards={"goal": 1, "hp": 0.005},
        actions=["move", "search"],
        steps=300,
    ),
    "shopping": Task(
        description="Buy armor that gives you an armor class of 3 or better, wear it, and go down.",
        variant="advanced",
        goal={"armor": 7, "stairs": 1},
        rewards={"goal": 1, "armor": 0.02},
        actions=["move", "descend", "buy", "answer", "decline", "wear"],
        steps=300,
    ),
    "first_level": Task(
        description="Find the stairs of a real first level, and go down.",
        actions="moves",
        rewards={"goal": 1, "explored": 0.001},
        steps=1000,
    ),
    "sokoban": Task(
        description="Push boulders into all five pits.",
        variant="hack",
        branch="sokoban",
        wanderers=False,
        pet=False,
        goal={"gaps": 5},
        rewards={"goal": 1, "gaps": 0.2},
        actions=["move north", "move east", "move south", "move west", "restart_puzzle", "confirm"],
        steps=800,
    ),
    "depth_5": Task(
        description="Reach level 5.",
        goal={"depth": 5},
        rewards={"goal": 1, "depth": 0.25, "explored": 0.0005},
        steps=10_000,
    ),
    "whole_game": Task(
        description="Take the Amulet of Yendor from level 26, and climb out with it.",
        variant="3.6",
        goal="win",
        rewards="score",
    ),
}

TASKS: Mapping[str, Task] = MappingProxyType(_TASKS)
"""The suite, by name."""


def resolve(task: object) -> Task | None:
    """A task that may have been given by name."""
    if task is None or isinstance(task, Task):
        return task
    # A spec that has been through JSON, as a dataset's has, holds a task as its fields.
    if isinstance(task, dict):
        return Task(**task)
    if not isinstance(task, str):
        raise TypeError(f"task must be a yendor.Task or the name of one, not {task!r}")
    if task not in TASKS:
        raise ValueError(f"task must be one of {list(TASKS)}, not {task!r}")
    return TASKS[task]
