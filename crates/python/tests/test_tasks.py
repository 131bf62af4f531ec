"""Tasks of one's own."""

import dataclasses
import pickle

import gymnasium
import numpy as np
import pytest
from support import TASK_ID, assert_same, begun, field, play_expert

import yendor
from yendor import Task

ROOM = """
    ------
    |@.*>|
    ------"""
EAST, DESCEND = yendor.action("move east"), yendor.action("descend")


def test_the_goal_ends_the_episode_and_each_figure_is_paid_by_its_weight():
    task = Task(map=ROOM, rewards={"goal": 5, "gold": 0.5, "steps": -1})
    env = gymnasium.make(TASK_ID, task=task)
    env.reset(seed=1)
    results = [env.step(action)[1:] for action in (EAST, EAST, EAST, DESCEND)]
    assert [it[:2] for it in results] == [(-1, False), (4, False), (-1, False), (4, True)]
    assert results[-1][3] == {"score": 9, "depth": 2, "is_success": True}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(EAST)


def test_its_limit_truncates_alone_and_in_a_vector():
    task = Task(map=ROOM, steps=2)
    env, envs = gymnasium.make(TASK_ID, task=task), gymnasium.make_vec(TASK_ID, 1, task=task)
    for it, action in (env, DESCEND), (envs, [DESCEND]):
        it.reset(seed=1)
        assert not it.step(action)[3]
        _, _, terminated, truncated, info = it.step(action)
        assert (terminated, truncated, info["is_success"], info["depth"]) == (False, True, False, 1)


def test_a_goal_that_is_reached_in_dying_is_no_success():
    task = Task(map=ROOM.replace("*", "d"), legend={"d": "awake dragon"}, goal={"steps": 1})
    ends = set()
    for seed in range(30):
        env, _ = begun(seed, task=dataclasses.replace(task, hit_points=(1, 1)))
        _, reward, terminated, _, info = env.step(EAST)
        ends.add((reward, terminated, info["is_success"], info.get("fate")))
    assert ends == {(0, True, False, "died"), (1, True, True, None)}


def test_the_start_is_as_it_is_asked_for():
    task = Task(variant="3.6", depth=7, kit=["3 darts"], hero_level=4, hit_points=(5, 30), food=100)
    _, observation = begun(task=task, observations=["status", "inventory"])
    figures = [field(observation, it) for it in ("depth", "level", "hp", "max_hp", "hunger")]
    assert figures == [7, 4, 5, 30, yendor.HUNGERS.index("weak")]
    assert observation["inventory"][:, yendor.INVENTORY["count"]].sum() == 3


@pytest.mark.parametrize(("branch", "code"), [("mines", 1), ("sokoban", 2)])
def test_it_can_begin_in_a_branch(branch, code):
    _, observation = begun(task=Task(variant="hack", branch=branch, depth=2))
    assert field(observation, "branch") == code


def test_its_actions_are_numbered_from_0():
    task = Task(map=ROOM, actions=["Descend", "move  east", "quaff", "descend"])
    env, _ = begun(task=task)
    assert [str(it) for it in env.actions[:3]] == ["descend", "move east", "quaff a"]
    assert env.action_space.n == 28
    assert env.action_masks().nonzero()[0].tolist() == [1]
    assert [result[2] for result in play_expert(env, 9)] == [False, False, False, True]
    assert begun(task=task, actions="commands")[0].action_space.n == 689


@pytest.mark.parametrize(
    "pool", [range(100, 103), range(100, 130, 10), [2**64 - 1, 7, 7, 3], [4, 9]]
)
def test_only_the_seeds_of_its_pool_are_played(pool):
    env = yendor.RogueEnv(task=Task(seeds=pool))
    played = set()
    for seed in [0, *[None] * 40]:
        observation, _ = env.reset(seed=seed)
        played.add(env.game_seed)
    assert played == set(pool)
    assert_same(observation, begun(env.game_seed)[1])
    env.reset(seed=pool[1])
    assert env.game_seed == pool[1]


def test_the_seed_chooses_a_map_and_scatters_symbols_in_their_own_rooms():
    two_rooms = """
        -----   -----
        |@..+#!#+..>|
        |...|   |...|
        -----   -----"""
    task = Task(map=[two_rooms, ROOM], legend={"!": "dagger"}, scatter="@!")
    observations, _ = gymnasium.make_vec(TASK_ID, 300, task=task).reset(seed=0)
    places = set(zip(field(observations, "x"), field(observations, "y"), strict=True))
    assert places == {(x, y) for x in (1, 2, 3) for y in (2, 3)}
    assert set(np.count_nonzero(observations["map"], axis=(1, 2))) == {18, 20}


def test_it_is_pickled_and_is_safe_from_changes_to_what_it_was_given():
    kit = ["mace"]
    task = Task(map=ROOM, kit=kit, seeds=[1, 2])
    kit.append("nonsense")
    env, _ = begun(task=task)
    env.step(EAST)
    loaded = pickle.loads(pickle.dumps(env))
    assert loaded.task == task == Task(map=ROOM, kit=["mace"], seeds=[1, 2])
    assert_same(list(play_expert(loaded, 9)), list(play_expert(env, 9)))


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + ROOM.replace("\n", "  \r\n") + "\r\n",
        ROOM.replace("    ", "\t"),
        ROOM.strip(),
        ROOM.split(),
    ],
)
def test_a_map_is_the_same_however_it_is_typed(typed):
    assert_same(*(begun(task=Task(map=it, scatter="@"))[1] for it in (typed, ROOM)))


def test_a_room_of_hack_can_be_parted_by_a_wall_with_a_door():
    task = Task(variant="hack", map=["-------", "|@.|.>|", "|..+..|", "-------"], scatter="@>")
    for seed in range(10):
        env, observation = begun(seed, task=task)
        assert yendor.glyph_names("hack").index("stairs down") not in observation["map"]
        list(play_expert(env.imagine(seed), 30))
        assert list(play_expert(env, 1000))[-1][4]["is_success"]


@pytest.mark.parametrize(
    ("fields", "error", "words"),
    [
        ({"map": ROOM.replace("*", "?")}, ValueError, "map line 2, column 4: "),
        ({"map": [ROOM, ROOM.replace(">|", ">.")]}, ValueError, "map 2: map line 2, column 6: "),
        ({"map": ROOM.replace("@", ".")}, ValueError, "map: it needs an @"),
        ({"map": ROOM.replace(">", ".")}, ValueError, "the map has no > for them"),
        ({"map": "." * 10**6}, ValueError, "longer than 16 KiB"),
        ({"map": []}, ValueError, "map must have from 1 to 10000 drawings"),
        ({"map": ROOM.replace("*", "·")}, ValueError, "column 4: '·' is not printable ASCII"),
        ({"map": ROOM.replace("*", "\ud800")}, ValueError, "surrogates not allowed"),
        ({"variant": "3.6", "kit": ["shuriken"]}, ValueError, r"\(variant 3.6\)"),
        ({"map": 3}, TypeError, "map must be a string or a list of them"),
        ({"map": ROOM, "legend": {"k": "kestrol"}}, ValueError, "legend 'k': .*\"kestrol\""),
        ({"map": ROOM, "legend": {"kk": "kestrel"}}, ValueError, "a symbol is one character"),
        ({"map": ROOM, "scatter": "|"}, ValueError, "scatter has '|'"),
        ({"map": ROOM, "scatter": "k"}, ValueError, "scatter has 'k'"),
        ({"kit": ["mace", "20 drats"]}, ValueError, 'kit entry 2: .*"20 drats"'),
        ({"kit": "mace"}, TypeError, "kit must be a list of strings"),
        ({"depth": 0}, ValueError, "depth: "),
        ({"depth": 10**20}, ValueError, "depth must be from"),
        ({"branch": "mines"}, ValueError, "branch: this dungeon has no branches"),
        ({"variant": "hack", "branch": "sokoban", "depth": 5}, ValueError, "depth: .*4"),
        ({"variant": "hack", "branch": "mines", "map": ROOM}, ValueError, "main dungeon"),
        ({"branch": "attic"}, ValueError, 'branch must be one of "main"'),
        ({"hit_points": 5}, TypeError, "hit_points must be a pair"),
        ({"dark": "yes"}, TypeError, "dark must be True or False"),
        ({"goal": "fame"}, ValueError, 'goal must be one of "score", .*not "fame"'),
        ({"goal": {}}, ValueError, "goal is empty"),
        ({"goal": {"depth": 1}}, ValueError, "the goal is reached before the first step"),
        ({"rewards": {"fame": 1}}, ValueError, 'not "fame"'),
        ({"actions": ["move", "move up"]}, ValueError, 'actions has "move up"'),
        ({"seeds": []}, ValueError, "seeds is empty"),
        ({"seeds": [-1]}, ValueError, "a seed must be from 0"),
        ({"seeds": range(0, 2**64, 2)}, ValueError, "seeds can list 1000000 at most"),
        ({"seeds": 5}, TypeError, "seeds must be a range or a list"),
        ({"steps": 0}, ValueError, "steps must be from 1"),
    ],
)
def test_a_bad_task_is_refused_by_name_as_it_is_made(fields, error, words):
    with pytest.raises(error, match=words):
        Task(**fields)
