import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import EVERYTHING, ID, assert_same, begun, field, play_expert, play_to_death

import yendor


@pytest.mark.parametrize("actions", ["commands", "moves"])
@pytest.mark.parametrize("observations", [("map", "status"), EVERYTHING])
def test_gymnasium_finds_no_fault(variant, actions, observations):
    env = gymnasium.make(ID, variant=variant, actions=actions, observations=observations)
    check_env(env.unwrapped)


def test_the_default_is_the_map_and_status_of_5_4():
    env, observation = begun()
    assert {name: (it.shape, it.dtype) for name, it in observation.items()} == {
        "map": ((24, 80), np.int16),
        "status": ((28,), np.int32),
    }
    assert_same(observation, begun(variant="5.4")[1])
    start = {"depth": 1, "turn": 0, "hp": 12, "max_hp": 12, "strength": 16, "level": 1, "gold": 0}
    assert {name: field(observation, name) for name in start} == start
    assert yendor.HUNGERS[field(observation, "hunger")] == "fed"
    hero = observation["map"][field(observation, "y"), field(observation, "x")]
    assert yendor.glyph_names()[hero] == "hero"
    assert env.render() is None


def test_the_small_set_is_eight_moves_search_and_descend():
    env, before = begun(actions="moves")
    ways = "north northeast east southeast south southwest west northwest"
    names = [str(it) for it in yendor.ACTIONS[: env.action_space.n]]
    assert names == [f"move {way}" for way in ways.split()] + ["search", "descend"]
    steps = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
    for number, (right, down) in enumerate(steps):
        after = env.clone().step(number)[0]
        moved = tuple(field(after, it) - field(before, it) for it in "xy")
        assert moved == ((right, down) if env.action_masks()[number] else (0, 0))


def test_actions_go_by_name_and_by_number():
    assert all(yendor.action(str(it)) == number for number, it in enumerate(yendor.ACTIONS))
    number = yendor.action("zap", "c", "east")
    assert yendor.action(" Zap c  EAST\n") == number == 449
    assert yendor.ACTIONS[number] == yendor.Action("zap", "c", "east", None)


def test_the_inventory_and_the_message_follow_a_command():
    env, observation = begun(observations=EVERYTHING)
    glyphs, kinds = yendor.glyph_names(), yendor.kind_names()

    def entry(row):
        values = dict(zip(yendor.INVENTORY, row.tolist(), strict=True))
        kind = kinds[values["glyph"]][values["kind"]]
        return glyphs[values["glyph"]], kind, yendor.SLOTS[values["slot"]], values["plus"]

    assert entry(observation["inventory"][1]) == ("armor", "ring mail", "body", 1)
    assert entry(observation["inventory"][2]) == ("weapon", "mace", "hand", 1)
    observation = env.step(yendor.action("drop c"))[0]
    assert not observation["inventory"][2].any()
    assert glyphs[field(observation, "underfoot")] == "weapon"
    assert b"mace" in observation["message"].tobytes().rstrip(b"\0")
    assert not observation["action_mask"][yendor.action("drop c")]
    assert observation["action_mask"][yendor.action("pick_up")]
    assert_same(observation["action_mask"], env.action_masks())


@pytest.mark.parametrize("size", [1, 9, 159])
def test_the_crop_is_the_map_round_the_hero(size):
    env, _ = begun(observations=("map", "crop", "status"), crop_size=size)
    for observation, *_ in play_expert(env, 300):
        x, y = field(observation, "x"), field(observation, "y")
        padded = np.pad(observation["map"], size // 2)
        assert_same(observation["crop"], padded[y : y + size, x : x + size])


def test_the_text_is_the_screen_and_the_pack():
    env, _ = begun(render_mode="ansi")
    observation = env.step(yendor.action("drop c"))[0]
    lines = env.render().splitlines()
    x, y = field(observation, "x"), field(observation, "y")
    assert "mace" in lines[0]
    assert lines[y][x] == "@"
    assert lines[23].startswith("Level: 1")
    assert f"  hero at x={x}, y={y}, on weapon" in lines
    assert "mace" in lines[lines.index("Underfoot:") + 1]
    assert lines[lines.index("Pack:") + 2].startswith("  b) +1 ring mail")


@pytest.mark.parametrize(
    ("reward", "name"), [("gold", "gold"), ("depth", "max_depth"), ("experience", "experience")]
)
def test_rewards_add_up_to_the_change_in_their_figure(reward, name):
    totals = []
    for seed in range(3):
        env, first = begun(seed, reward=reward)
        results = list(play_expert(env, 1500))
        totals.append(sum(result[1] for result in results))
        assert totals[-1] == field(results[-1][0], name) - field(first, name)
    assert max(totals) > 0


def test_a_step_limit_truncates():
    env = gymnasium.make(ID, max_episode_steps=3)
    env.reset(seed=1)
    assert [env.step(yendor.action("glance"))[2:4] for _ in range(3)] == [
        (False, False),
        (False, False),
        (False, True),
    ]


def test_a_death_terminates_and_is_explained():
    env, _ = begun()
    observation, _, terminated, truncated, info = play_to_death(env)
    assert (terminated, truncated, field(observation, "hp")) == (True, False, 0)
    assert info["fate"] == "died"
    assert info["cause"] in (*yendor.glyph_names()[128:154], "starvation")
    assert info["score"] == 0


def test_a_seed_decides_this_game_and_those_after_it(variant):
    def games(seed):
        env, first = begun(seed, variant=variant)
        assert env.game_seed == seed
        steps = [result[0] for result in play_expert(env, 50)]
        return [first, *steps, env.reset()[0], env.reset()[0]], env.game_seed

    (a, a_seed), (b, _), (_, other_seed) = games(2**64 - 1), games(2**64 - 1), games(0)
    assert_same(a, b)
    assert len({2**64 - 1, a_seed, other_seed}) == 3


def test_the_series_of_seeds_is_pinned():
    env, _ = begun(0)
    env.reset()
    assert env.game_seed == 0xE220A8397B1DCDAF


def test_unseeded_games_differ():
    envs = [yendor.RogueEnv(), yendor.RogueEnv()]
    assert envs[0].game_seed is None
    for env in envs:
        env.reset()
    assert envs[0].game_seed != envs[1].game_seed


def test_a_class_can_be_chosen():
    env, observation = begun(variant="advanced", hero_class="magician", render_mode="ansi")
    assert field(observation, "intelligence") == 18
    assert env.action_masks()[yendor.action("cast a")]
    assert "Points to cast with" in env.render()
    assert not begun(variant="advanced")[0].action_masks()[yendor.action("cast a")]


def test_the_expert_goes_deeper_than_it_began(variant):
    def depth(seed):
        env, _ = begun(seed, variant=variant)
        return max(field(result[0], "max_depth") for result in play_expert(env, 3000))

    assert max(map(depth, range(3))) >= 3


@pytest.mark.parametrize("masked", [True, False])
def test_any_action_in_range_is_safe(variant, masked):
    env, observation = begun(variant=variant, observations=EVERYTHING, render_mode="ansi")
    env.action_space.seed(0)
    for _ in range(1000):
        action = env.action_space.sample(observation["action_mask"] if masked else None)
        observation, _, terminated, _, _ = env.step(action)
        assert observation in env.observation_space
        assert observation["action_mask"].any()
        assert len(env.render().splitlines()) >= 24
        if terminated:
            observation, _ = env.reset()
