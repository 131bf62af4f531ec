"""Each task of the suite can be solved with its own actions, within its own limit."""

import collections
import itertools

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import PROJECT, TASK_ID, field

import yendor

WAYS = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
SEEDS = range(10)


class Player:
    """Plays by the names of actions, from what he sees."""

    def __init__(self, task, seed):
        self.env = yendor.RogueEnv(task=task, observations=["map", "status", "inventory"])
        self.numbers = {str(action): number for number, action in enumerate(self.env.actions)}
        self.names = np.array(yendor.glyph_names(self.env.variant))
        self.observation, self.info = self.env.reset(seed=seed)
        self.is_done = False

    def step(self, number):
        self.observation, _, terminated, truncated, self.info = self.env.step(number)
        self.is_done = terminated or truncated

    def do(self, *names):
        for name in names:
            if not self.is_done:
                self.step(self.numbers[name])

    @property
    def at(self):
        return int(field(self.observation, "x")), int(field(self.observation, "y"))

    def find(self, *things):
        ys, xs = np.nonzero(np.isin(self.names[self.observation["map"]], things))
        return list(zip(xs, ys, strict=True))

    def way_to(self, goal):
        cells = self.names[self.observation["map"]]
        paths, edge = {self.at: []}, collections.deque([self.at])
        while goal not in paths:
            x, y = edge.popleft()
            for way, (dx, dy) in WAYS.items():
                to = x + dx, y + dy
                is_solid = cells[to[::-1]].endswith(("wall", "corner", "nothing"))
                if to not in paths and not is_solid:
                    paths[to] = [*paths[x, y], way]
                    edge.append(to)
        return paths[goal]

    def walk_to(self, goal):
        self.do(*(f"move {way}" for way in self.way_to(goal)))


def follow_the_bot(player):
    while not player.is_done:
        player.step(player.env.expert_action())


def drink_and_go_down(player):
    [stairs] = player.find("stairs")
    while potions := player.find("potion"):
        player.walk_to(potions[0])
    player.do(*(f"quaff {letter}" for letter in "abcde"))
    player.walk_to(stairs)
    player.do("descend")


def push_as_the_proof_does(player):
    """The level is one of two layouts, mirrored in one of four ways, and each has its solution."""
    start = player.env
    proofs = (PROJECT / "crates/variants/tests/it/hack/solutions").glob("1?.txt")
    for proof, across, down in itertools.product(sorted(proofs), (1, -1), (1, -1)):
        ways = [*["north", "south"][::down], *["west", "east"][::across]]
        letters = "".join(proof.read_text().lower().split())
        solution = [ways["udlr".index(letter)] for letter in letters]
        player.env, player.is_done = start.clone(), False
        player.do(*(f"move {way}" for way in solution))
        if player.info["is_success"]:
            return solution
    return None


SOLVERS = {
    "identify": drink_and_go_down,
    "sokoban": push_as_the_proof_does,
}
# In these the dice or the dungeon can beat good play.
RISKY = {"fight", "doorway", "run_and_heal", "first_level", "depth_5"}


def successes(task, solve):
    players = [Player(task, seed) for seed in SEEDS]
    for player in players:
        solve(player)
    return sum(player.info["is_success"] for player in players)


@pytest.mark.parametrize("task", [name for name in yendor.TASKS if name != "whole_game"])
def test_it_can_be_solved(task):
    least = len(SEEDS) // 2 if task in RISKY else len(SEEDS)
    assert successes(task, SOLVERS.get(task, follow_the_bot)) >= least


def test_the_whole_game_can_be_won_and_the_win_is_paid_in_full():
    [win] = (PROJECT / "tests" / "wins").glob("3.6-*.replay")
    kept = yendor.load_replay(win, observations=["status"])
    env = gymnasium.make(TASK_ID, task="whole_game", observations=["status"])
    env.reset(seed=kept.seed)
    total = 0
    for action in kept.actions:
        observation, reward, _, _, info = env.step(action)
        total += reward
    assert (info["fate"], info["is_success"]) == ("won", True)
    assert total == info["score"] > field(observation, "gold")


@pytest.mark.parametrize("task", ["doorway", "run_and_heal"])
def test_standing_and_fighting_is_no_solution(task):
    def brawl(player):
        while not player.is_done:
            x, y = player.at
            around = player.observation["map"][y - 1 : y + 2, x - 1 : x + 2]
            clockwise = around[[0, 0, 1, 2, 2, 2, 1, 0], [1, 2, 2, 2, 1, 0, 0, 0]]
            player.step(next(iter(np.flatnonzero(clockwise > 127)), player.numbers["search"]))

    assert successes(task, brawl) < len(SEEDS) // 2


def test_beginning_a_puzzle_again_takes_back_its_rewards():
    player = Player("sokoban", 0)
    env = player.env
    ways = iter(push_as_the_proof_does(player))
    while not env.step(player.numbers[f"move {next(ways)}"])[1]:
        pass
    rewards = [env.step(player.numbers[name])[1] for name in ("restart_puzzle", "confirm")]
    assert sum(rewards) == -yendor.TASKS["sokoban"].rewards["gaps"]


@pytest.mark.parametrize("task", yendor.TASKS)
def test_gymnasium_finds_no_fault(task):
    check_env(gymnasium.make(TASK_ID, task=task).unwrapped)
