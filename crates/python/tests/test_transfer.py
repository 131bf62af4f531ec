"""Several variants in one batch."""

import pickle

import gymnasium
import numpy as np
from support import EVERYTHING, ID, TASK_ID, assert_same, begun

import yendor

GLYPH, KIND = yendor.INVENTORY["glyph"], yendor.INVENTORY["kind"]


def mixed(**options):
    envs = gymnasium.make_vec(ID, 12, variant=yendor.VARIANTS, observations=EVERYTHING, **options)
    envs.reset(seed=0)
    return envs


def test_each_game_of_a_mixed_batch_is_the_one_that_would_be_played_alone(variant):
    envs = mixed(threads=2)
    index = 6 + yendor.VARIANTS.index(variant)
    alone, _ = begun(index, variant=variant, ids="shared", observations=EVERYTHING)
    assert envs.variants == list(yendor.VARIANTS) * 2
    for _ in range(100):
        observations = envs.step(envs.expert_actions())[0]
        observation = alone.step(alone.expert_action())[0]
        mask = observation["action_mask"]
        observation["action_mask"] = np.pad(mask, (0, len(yendor.ACTIONS) - len(mask)))
        assert_same({name: rows[index] for name, rows in observations.items()}, observation)
    assert yendor.VARIANTS[observation["variant"].item()] == variant


def test_shared_ids_name_what_a_variants_own_do(variant):
    own, _ = begun(variant=variant, observations=EVERYTHING)
    shared, _ = begun(variant=variant, observations=EVERYTHING, ids="shared")
    spelling = {
        "two-handed sword": "two handed sword",
        "food ration": "ration",
        "slow": "slow monster",
        "grey ooze": "gray ooze",
    }

    def in_words(observation, ids):
        glyphs, kinds = yendor.glyph_names(ids), yendor.kind_names(ids)
        rows = [row for row in observation["inventory"] if row[GLYPH]]
        words = [glyphs[it] for it in observation["crop"].flat]
        words += [kinds[row[GLYPH]][row[KIND]] for row in rows]
        return [spelling.get(word, word) for word in words]

    monsters = set()
    for _ in range(600):
        action = own.expert_action()
        (a, *_), (b, *_) = own.step(action), shared.step(action)
        assert in_words(a, variant) == in_words(b, "shared")
        monsters.update(b["crop"][b["crop"] > 127])
    assert monsters


def test_no_two_shared_ids_have_one_name():
    for names in [yendor.glyph_names("shared"), *yendor.kind_names("shared").values()]:
        used = [name for name in names if name]
        assert len(used) == len(set(used))


def test_an_action_of_another_variant_is_refused_in_no_time():
    envs = gymnasium.make_vec(ID, 2, variant=["5.4", "advanced"])
    before, _ = envs.reset(seed=0)
    for number in range(yendor.action("confirm"), len(yendor.ACTIONS)):
        after = envs.step([number, yendor.action("glance")])[0]
    assert_same(after, before)


def test_an_environment_keeps_its_variant_from_one_episode_to_the_next():
    envs = mixed(max_episode_steps=2)
    envs.copy(5, 0)
    assert envs.variants[0] == "hack"
    assert pickle.loads(pickle.dumps(envs)).variants == envs.variants
    for _ in range(3):
        envs.step(envs.expert_actions())
    assert envs.variants == list(yendor.VARIANTS) * 2


def test_one_task_is_played_under_every_rule_set():
    envs = gymnasium.make_vec(TASK_ID, 6, task="corridors", variant=yendor.VARIANTS)
    envs.reset(seed=0)
    solved = np.zeros(6, bool)
    for _ in range(yendor.TASKS["corridors"].steps):
        solved |= envs.step(envs.expert_actions())[4].get("is_success", False)
    assert solved.all()


def test_every_variant_can_have_the_same_spaces(variant):
    one, other = (yendor.RogueEnv(variant=it, actions="all") for it in (variant, "advanced"))
    assert (one.action_space, one.observation_space) == (
        other.action_space,
        other.observation_space,
    )
