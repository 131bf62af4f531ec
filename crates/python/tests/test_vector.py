import copy
import multiprocessing
import pickle
import sys
import threading
import weakref

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from support import EVERYTHING, ID, assert_same, field

import yendor


def started(count, **options):
    envs = gymnasium.make_vec(ID, count, **options)
    envs.reset(seed=0)
    return envs


def info_of(infos, index):
    names = [name for name in infos if not name.startswith("_") and infos[f"_{name}"][index]]
    return {
        name: info_of(infos[name], index) if name == "final_info" else infos[name][index]
        for name in names
    }


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("limit", "steps"), [(25, 80), (5000, 2600)])
def test_it_agrees_with_gymnasiums_own(mode, limit, steps):
    options = {"actions": "moves", "max_episode_steps": limit, "observations": EVERYTHING[1:]}
    ours = gymnasium.make_vec(ID, 3, threads=2, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, yendor.RogueVectorEnv)
    assert ours.metadata["autoreset_mode"] == mode
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert_same(ours.reset(seed=7), theirs.reset(seed=7))
    deaths = truncations = 0
    for actions in np.random.default_rng(0).integers(6, 9, (steps, 3)):
        result, expected = ours.step(actions), theirs.step(actions)
        assert_same(result[:4], expected[:4])
        _, _, terminated, truncated, infos = result
        # Gymnasium's has a score in every step, and ours only in the last.
        last = np.flatnonzero(terminated | truncated)
        assert bool(infos) == bool(last.size)
        for index in last:
            assert_same(info_of(infos, index), info_of(expected[4], index))
        deaths, truncations = deaths + terminated.sum(), truncations + truncated.sum()
        if mode is AutoresetMode.DISABLED and (done := terminated | truncated).any():
            assert_same(
                ours.reset(options={"reset_mask": done}), theirs.reset(options={"reset_mask": done})
            )
    assert (truncations if limit < steps else deaths) > 0


def test_each_game_is_the_one_that_would_be_played_alone(variant):
    options = {"variant": variant, "observations": EVERYTHING, "render_mode": "ansi"}
    envs = gymnasium.make_vec(ID, 40, threads=3, **options)
    envs.reset(seed=list(range(100, 60, -1)))
    alone = yendor.RogueEnv(**options)
    alone.reset(seed=envs.game_seeds[33])
    assert alone.game_seed == 67
    for _ in range(30):
        observations = envs.step(envs.expert_actions())[0]
        observation = alone.step(alone.expert_action())[0]
        assert_same({name: rows[33] for name, rows in observations.items()}, observation)
    assert observations in envs.observation_space
    assert_same(envs.action_masks(), observations["action_mask"])
    assert envs.render()[33] == alone.render()


def test_a_loop_of_steps_reuses_its_arrays():
    envs, seen = started(4), []
    for _ in range(20):
        observations, rewards, *_ = envs.step(envs.action_space.sample())
        seen += map(weakref.ref, (observations["map"], rewards))
    assert len({id(ref()) for ref in seen}) == 4
    assert all(ref() is not None for ref in seen)


@pytest.mark.parametrize("keep", [lambda it: it, lambda it: it[0, 2:], memoryview])
def test_what_the_caller_keeps_is_never_overwritten(keep):
    envs = started(4)
    search = np.full(4, yendor.action("search"))
    kept = [keep(envs.step(search)[0]["status"]) for _ in range(10)]
    assert len({np.asarray(it).tobytes() for it in kept}) == 10


def test_spoiling_a_result_does_no_harm():
    envs, twin = started(2), started(2)
    for _ in range(5):
        observations = envs.step([8, 8])[0]
        assert_same(observations, twin.step([8, 8])[0])
        observations["map"][:] = 99
        observations["status"].setflags(write=False)
        observations.clear()


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_without_copies_the_observations_are_the_same(variant, mode):
    options = {"variant": variant, "observations": EVERYTHING, "autoreset_mode": mode}
    envs = started(6, copy=False, threads=2, max_episode_steps=150, **options)
    twin = started(6, max_episode_steps=150, **options)
    for step in range(400):
        actions = twin.expert_actions()
        assert_same(envs.step(actions)[:4], twin.step(actions)[:4])
        if step % 70 == 30:
            for each in (envs, twin):
                each.copy(0, 1)
                each.copy(2, 3, imagine=step)
            assert_same(envs.observe(), twin.observe())


@pytest.mark.parametrize("again", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_without_copies_a_copied_vector_has_whole_arrays_of_its_own(again):
    envs = started(3, copy=False)
    before = {name: array.copy() for name, array in envs.step([8] * 3)[0].items()}
    twin = again(envs)
    with pytest.raises(ValueError, match="an action must be"):
        twin.step([8, 8, -1])
    assert_same(twin.observe(), before)
    assert not np.shares_memory(twin.observe()["map"], envs.observe()["map"])


def test_without_copies_the_arrays_are_reused_and_cannot_be_spoilt():
    envs = started(2, copy=False)
    first, rewards, *_ = envs.step([8, 8])
    second, later_rewards, *_ = envs.step([8, 8])
    assert first["map"] is second["map"]
    assert not np.shares_memory(rewards, later_rewards)
    with pytest.raises(ValueError, match="read-only"):
        first["map"][:] = 99
    with pytest.raises(TypeError, match="copy must be True or False"):
        started(2, copy="no")


def test_a_vector_too_large_for_the_cache_plays_the_same():
    envs, few = started(600, actions="moves", threads=2), started(5, actions="moves")
    for actions in np.random.default_rng(0).integers(10, size=(20, 600)):
        observations = envs.step(actions)[0]
        first = {name: rows[:5] for name, rows in observations.items()}
        assert_same(first, few.step(actions[:5])[0])


def test_many_steps_are_as_many_single_ones_up_to_the_end(variant):
    options = {"variant": variant, "actions": "moves", "reward": {"turns": 1, "hp": 0.5}}
    envs = started(3, max_episode_steps=50, **options)
    # Not contiguous, as a planner's table of steps by games would be.
    actions = np.random.default_rng(0).integers(10, size=(60, 3)).T
    observations, rewards, terminated, truncated, infos = envs.step_many(actions)
    assert truncated.any()
    for index, row in enumerate(actions):
        env = gymnasium.make(ID, max_episode_steps=50, **options)
        env.reset(seed=index)
        twin, paid, ends = env.unwrapped.clone(), [], [False, False]
        while not any(ends):
            observation, reward, *ends, info = env.step(row[len(paid)])
            paid.append(reward)
        assert_same({name: rows[index] for name, rows in observations.items()}, observation)
        assert rewards[index].tolist() == paid + [0] * (60 - len(paid))
        assert [terminated[index], truncated[index]] == ends
        assert_same(info_of(infos, index), {**info, "steps": len(paid)})
        assert_same(
            twin.step_many(row[: len(paid)]), (observation, np.array(paid), ends[0], False, info)
        )

    _, rewards, terminated, truncated, infos = envs.step_many(actions)
    assert not any(it.any() for it in (rewards, terminated, truncated, infos["steps"]))


def test_many_steps_of_one_game_stop_at_its_end():
    env = yendor.RogueEnv(actions="moves")
    env.reset(seed=0)
    _, rewards, terminated, _, info = env.step_many([8] * 10_000)
    assert 0 < len(rewards) < 10_000
    assert terminated
    assert info["fate"] == "died"
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step_many([8])


@pytest.mark.parametrize(
    ("row", "error", "cause"),
    [
        ([], ValueError, "one"),
        ([[8]], ValueError, "shape"),
        ([8, 1.5], TypeError, "must be integers"),
        (np.array([2**64 - 1], np.uint64), ValueError, "no action 18446744073709551615"),
        ([8, 8, 10], ValueError, "from 0 to 9, not 10"),
    ],
)
def test_if_one_of_many_steps_is_wrong_none_is_taken(row, error, cause):
    envs, env = started(2, actions="moves"), yendor.RogueEnv(actions="moves")
    env.reset(seed=0)
    for each, actions in [(envs, [row, row]), (env, row)]:
        before = each.observe()
        with pytest.raises(error, match=cause):
            each.step_many(actions)
        assert_same(each.observe(), before)


def test_other_threads_run_during_a_step():
    envs, actions = started(200), np.full(200, 8)
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: (go.wait(), ran.append(True)))
    other.start()
    interval = sys.getswitchinterval()
    # Now only a call that lets go of the GIL gives the other thread a turn.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(envs.step(actions) and ran for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(sys.platform != "linux", reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("copies", [True, False])
def test_a_call_from_another_thread_waits_for_the_step(copies):
    envs = started(500, copy=copies)
    stepping = threading.Thread(
        target=lambda: [envs.step(envs.expert_actions()) for _ in range(30)]
    )
    stepping.start()
    while stepping.is_alive():
        assert len(envs.game_seeds) == len(envs.action_masks()) == len(envs.observe()["map"]) == 500
    stepping.join()


def test_a_fork_can_go_on_with_threads():
    envs = started(64, threads=2)
    envs.step(np.full(64, 8))
    child = multiprocessing.get_context("fork").Process(
        target=lambda: envs.step(np.full(64, 8)), daemon=True
    )
    child.start()
    child.join(30)
    assert child.exitcode == 0


def test_gymnasiums_wrappers_work():
    envs = gymnasium.make_vec(ID, 3, max_episode_steps=4)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=0)
    for _ in range(4):
        observations, *_, infos = envs.step(np.full(3, 8))
    assert infos["episode"]["l"].tolist() == field(observations, "turn").tolist() == [4, 4, 4]
