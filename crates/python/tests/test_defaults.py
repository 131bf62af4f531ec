"""What someone gets who sets no option."""

import gymnasium
import numpy as np
import pytest
from support import ID, begun, play_expert, play_to_death

import yendor


def test_the_rewards_add_up_to_the_score(variant):
    env, _ = begun(variant=variant)
    results = list(play_expert(env, 1500))
    env.action_space.seed(0)
    while not results[-1][2]:
        results.append(env.step(env.action_space.sample(env.action_masks())))
    assert sum(result[1] for result in results) == results[-1][4]["score"] > 0


def test_the_kit_costs_no_reward():
    env, before = begun(variant="advanced")
    after, reward, *_ = env.step(yendor.action("buy_kit"))
    gold = yendor.STATUS["gold"]
    assert after["status"][gold] < before["status"][gold]
    assert reward == 0


def test_every_last_info_has_the_score_and_the_depth():
    env = gymnasium.make(ID, max_episode_steps=300)
    env.reset(seed=1)
    *_, (_, _, terminated, truncated, info) = results = list(play_expert(env, 300))
    assert (terminated, truncated) == (False, True)
    assert info == {"score": sum(result[1] for result in results), "depth": 1}
    assert {"score", "depth", "fate", "cause"} == set(play_to_death(begun()[0])[4])

    envs = gymnasium.make_vec(ID, 2, max_episode_steps=300)
    envs.reset(seed=1)
    for _ in range(300):
        infos = envs.step(envs.expert_actions())[4]
    assert (infos["score"][0], infos["depth"][0]) == (info["score"], 1)


@pytest.mark.parametrize(("limit", "truncates"), [(None, True), (-1, False)])
def test_a_limit_means_the_same_alone_and_in_a_vector(limit, truncates):
    usual = gymnasium.spec(ID).max_episode_steps
    glance = yendor.action("glance")
    env = gymnasium.make(ID, max_episode_steps=limit, observations=["variant"])
    envs = gymnasium.make_vec(ID, 1, max_episode_steps=limit, observations=["variant"])
    for it, action in (env, glance), (envs, np.array([glance])):
        it.reset(seed=1)
        cut = [step for step in range(usual) if it.step(action)[3]]
        assert cut == [usual - 1] * truncates


def test_masks_are_boolean_and_can_be_sampled_under():
    env, observation = begun(observations=["action_mask"])
    mask = env.action_masks()
    logits = np.zeros(env.action_space.n)
    logits[~mask] = -np.inf
    assert np.array_equal(np.isfinite(logits), observation["action_mask"] == 1)
    assert all(mask[env.action_space.sample(it)] for it in [mask, observation["action_mask"]] * 50)

    envs = gymnasium.make_vec(ID, 20)
    envs.reset(seed=0)
    masks = envs.action_masks()
    assert masks.dtype == np.bool_
    for given in masks, tuple(masks), tuple(masks.astype(np.int8)):
        assert masks[range(20), envs.action_space.sample(given)].all()

    theirs = gymnasium.make_vec(ID, 2, "sync")
    theirs.reset(seed=0)
    assert masks[range(2), theirs.action_space.sample(theirs.call("action_masks"))].all()
