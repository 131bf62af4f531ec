import copy
import pickle
import random
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import PROJECT

import yendor

EXAMPLE = PROJECT / "crates" / "python" / "examples" / "language_model.py"
ROUND = ["explore", "fight", "explore", "nonsense", "rest", "travel stairs", "descend"]


def make(**options):
    return gymnasium.make("yendor/Text-v0", **options)


def play(env, replies):
    steps = []
    for reply in replies:
        steps.append(env.step(reply))
        if steps[-1][2] or steps[-1][3]:
            break
    return steps


@pytest.mark.parametrize("options", [{}, {"variant": "hack"}, {"task": "stairs"}])
def test_gymnasiums_checker_passes_without_a_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(**options).unwrapped)


@pytest.mark.parametrize("variant", yendor.VARIANTS)
def test_observations_are_in_their_space_and_rewards_sum_to_the_score(variant):
    env = make(variant=variant)
    first, _ = env.reset(seed=4)
    assert first == f"{env.unwrapped.prompt}\n\n{env.unwrapped.observe()}"
    steps = play(env, ["help", "buy_kit", *ROUND * 8])
    assert steps[0][0].startswith(env.unwrapped.prompt)
    assert all(type(step[0]) is str and step[0] in env.observation_space for step in steps)
    assert sum(step[1] for step in steps) == steps[-1][4]["score"] - steps[0][4]["score"] != 0


@pytest.mark.parametrize(
    "options", [{"variant": "advanced"}, *({"task": it} for it in yendor.TASKS)]
)
def test_the_expert_in_words_earns_what_it_does_in_numbers(options):
    text, numbered = yendor.TextEnv(**options), yendor.RogueEnv(**options)
    assert text.reset(seed=2)[1] == numbered.reset(seed=2)[1]
    for _ in range(60):
        assert text.expert_intention() == numbered.expert_intention()
        outcome = text.step(text.expert_action())[1:]
        assert outcome == numbered.step(numbered.expert_action())[1:]
        if outcome[1] or outcome[2]:
            break


def test_no_string_raises_or_takes_time_by_accident():
    env = make()
    env.reset(seed=0)
    before = env.unwrapped.observe()
    odd = ["", " ", "\0", "\ud800", "🙂", "é" * 400, "x" * 5_000_000, "{" * 50_000, ":" * 50_000]
    for reply in [*odd, '{"action": 3}', "travel " + "9" * 30 + ",1", np.str_("dance")]:
        observation, reward, terminated, truncated, _ = env.step(reply)
        assert observation.startswith("Not understood: ")
        assert observation.endswith(before)
        assert observation in env.observation_space
        assert (reward, terminated, truncated, env.unwrapped.understood) == (0, False, False, False)
    for action in [3, None, b"explore", ["explore"]]:
        with pytest.raises(TypeError, match="must be a string"):
            env.step(action)


@pytest.mark.parametrize("variant", ["3.6", "advanced", "hack"])
def test_any_jumble_of_its_own_words_gets_an_observation(variant):
    env = yendor.TextEnv(variant=variant)
    words = [*env.reset(seed=1)[0].split(), "-1", "255,255", "at", "to", "up", "down", "\n"]
    verbs = sorted({action.verb for action in yendor.ACTIONS} | {"go", "travel", "look", "attack"})
    dice = random.Random(0)
    for _ in range(400):
        reply = " ".join([dice.choice(verbs), *dice.choices(words, k=dice.randrange(4))])
        observation, _, terminated, _, _ = env.step(reply)
        assert observation in env.observation_space
        if terminated:
            env.reset()


def test_a_loop_of_nonsense_ends():
    limited = make(max_episode_steps=20)
    in_task = yendor.TextEnv(task=yendor.Task(steps=20))
    for env in [limited, in_task]:
        env.reset(seed=0)
        steps = play(env, ["dance"] * 30)
        assert len(steps) == 20
        assert steps[-1][3]
        assert steps[-1][4]["depth"] == 1
    with pytest.raises(gymnasium.error.ResetNeeded):
        in_task.step("explore")
    with pytest.raises(gymnasium.error.ResetNeeded):
        make().step("explore")


def test_a_skill_stops_at_the_goal_of_a_task():
    room = "-------\n|@.*.*|\n-------"
    task = yendor.Task(map=room, goal="gold", description="Find gold — any.")
    env = make(task=task)
    first, _ = env.reset(seed=0)
    assert "Goal: Find gold — any." in first
    assert first in env.observation_space
    observation, reward, terminated, _, info = env.step("explore")
    assert (reward, terminated, info["is_success"]) == (1, True, True)
    assert "(2 turns)" in observation
    assert "You have reached the goal." in observation


def test_a_skill_is_bounded():
    env = yendor.TextEnv(task=yendor.Task(map="-----\n|@.>|\n-----", hit_points=(1, 900)))
    env.reset(seed=0)
    assert env.step("rest")[0].startswith("Result of rest (500 turns): You pause after 500 actions")


def test_unlocking_never_locks():
    env = yendor.TextEnv(task="locked_door")
    env.reset(seed=1)
    news = [step[0] for step in play(env, ["explore", "explore", *["unlock the door"] * 2])]
    assert "The lock gives." in news[2]
    assert "no locked door" in news[3]


@pytest.mark.parametrize(
    ("variant", "scroll", "answer", "result"),
    [
        ("3.6", "genocide", "the kobold", "Result of answer k"),
        ("3.6", "genocide", "n", "Result of answer n"),
        ("advanced", "genocide", "choose kobold", "The kobold is no more."),
        ("advanced", "acquirement", "wish for a long sword", "long sword"),
    ],
)
def test_a_menu_is_answered_by_name(variant, scroll, answer, result):
    env = yendor.TextEnv(task=yendor.Task(variant=variant, depth=1, kit=[f"scroll of {scroll}"]))
    env.reset(seed=0)
    assert "\nAnswers: " in env.step("read the scroll")[0]
    news = env.step(answer)[0].splitlines()[0]
    assert env.understood
    assert result in news


@pytest.mark.parametrize("fork", ["none", "reseed", "imagine"])
def test_copies_and_pickles_go_on_alike(fork):
    env = yendor.TextEnv(variant="hack")
    assert pickle.loads(pickle.dumps(env)).reset(seed=6) == env.reset(seed=6)
    play(env, ROUND)
    env.expert_action()
    if fork != "none":
        twin = env.clone(reseed=1) if fork == "reseed" else env.imagine(1)
        assert twin.observe() == env.observe()
        assert play(twin.clone(), ROUND * 3) != play(env, ROUND * 3)
        env = twin
    play(env, ROUND[:3])
    copies = [env.clone(), copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    seen = env.observe(), play(env, ROUND * 3), env.reset()
    for twin in copies:
        assert (twin.observe(), play(twin, ROUND * 3), twin.reset()) == seen


def test_a_pickle_remembers_what_a_skill_has_said():
    env = yendor.TextEnv(task=yendor.Task(map="-----\n|@.>|\n-----"))
    env.reset(seed=0)
    assert "(0 turns)" in env.step("explore")[0]
    assert "(0 turns)" not in pickle.loads(pickle.dumps(env)).step("explore")[0]


def test_a_replay_is_that_of_the_same_numbered_actions(tmp_path):
    text, numbered = yendor.TextEnv(), yendor.RogueEnv()
    text.reset(seed=3)
    numbered.reset(seed=3)
    play(text, ["dance", "search 3", "look", "wait"])
    play(numbered, map(yendor.action, ["search", "search", "search", "rest"]))
    text.save_replay(tmp_path / "text.replay")
    numbered.save_replay(tmp_path / "numbered.replay")
    assert (tmp_path / "text.replay").read_bytes() == (tmp_path / "numbered.replay").read_bytes()


def test_it_renders_text_and_tiles():
    text, tiles = make(render_mode="ansi"), make(render_mode="rgb_array")
    numbered = yendor.RogueEnv(render_mode="rgb_array")
    for env in [text, tiles, numbered]:
        env.reset(seed=1)
    assert text.step("search")[0] == text.render()
    assert np.array_equal(tiles.render(), numbered.render())


def test_a_vector_of_it_steps_and_resets():
    envs = gymnasium.make_vec("yendor/Text-v0", 2, task=yendor.Task(steps=1))
    first, _ = envs.reset(seed=0)
    observations, _, _, truncated, _ = envs.step(["search", "dance"])
    assert observations[0].startswith("Result of search")
    assert truncated.all()
    assert observations[1].startswith("Not understood")
    assert envs.step(["search", "search"])[0][0].startswith(first[0][:100])


def test_action_takes_what_needs_no_game():
    assert [yendor.action(str(it)) for it in yendor.ACTIONS] == list(range(len(yendor.ACTIONS)))
    for reply, name in {"move n": "move north", "wait": "rest", "go north": "move north"}.items():
        assert str(yendor.ACTIONS[yendor.action(reply)]) == name
    with pytest.raises(ValueError, match="no action 'explore'; only yendor/Text-v0 takes skills"):
        yendor.action("explore")


def run_example(*arguments, folder=None):
    command = [sys.executable, EXAMPLE, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=folder, timeout=120)


@pytest.mark.parametrize("variant", ["5.4", "advanced", "hack"])
def test_the_examples_script_gets_down_the_stairs(variant):
    done = run_example("--variant", variant, "--replies", "120")
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.partition("depth ")[2].split(",")[0]) >= 2


def test_the_example_takes_any_callable(tmp_path):
    (tmp_path / "mine.py").write_text("def reply(prompt):\n    return f'Action: {len(prompt)}'\n")
    done = run_example("--model", "mine:reply", "--replies", "2", "--verbose", folder=tmp_path)
    assert done.stdout.count("Not understood") == 2
    missing = run_example("--model", "mine:absent", folder=tmp_path)
    assert missing.returncode == 2
    assert "absent" in missing.stderr
