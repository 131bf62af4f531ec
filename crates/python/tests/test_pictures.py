import gymnasium
import numpy as np
import pytest
from support import ID, assert_same, begun, field, play_expert

import yendor

TILE = 12


def test_a_frame_shows_just_the_cells_of_the_map(variant):
    env, _ = begun(variant=variant, render_mode="rgb_array")
    *_, (observation, *_) = play_expert(env, 200)
    frame = env.render()
    assert (frame.shape, frame.dtype) == ((24 * TILE, 80 * TILE, 3), np.uint8)
    painted = frame.reshape(24, TILE, 80, TILE, 3).any(axis=(1, 3, 4))
    # Whether floor out of sight stays on the screen is the variant's own affair.
    judged = observation["map"][1:] != yendor.glyph_names().index("dark floor")
    assert_same(painted[1:][judged], (observation["map"][1:] != 0)[judged])


@pytest.mark.parametrize("size", [1, 9, 159])
def test_the_pixels_are_the_frame_round_the_hero(size):
    env, observation = begun(
        observations=["pixels", "status"], crop_size=size, render_mode="rgb_array"
    )
    frame = env.render()
    frame[:TILE] = 0  # The bar of health.
    margin = size // 2 * TILE
    padded = np.pad(frame, [(margin, margin), (margin, margin), (0, 0)])
    x, y = field(observation, "x") * TILE, field(observation, "y") * TILE
    assert observation["pixels"].any()
    assert_same(observation["pixels"], padded[y : y + size * TILE, x : x + size * TILE])


def test_a_vector_has_a_picture_of_each_game():
    envs = gymnasium.make_vec(ID, 3, render_mode="rgb_array", observations=["pixels"])
    observations, _ = envs.reset(seed=0)
    env, observation = begun(2, render_mode="rgb_array", observations=["pixels"])
    assert_same(envs.render()[2], env.render())
    assert_same(observations["pixels"][2], observation["pixels"])


def test_a_video_is_recorded(tmp_path):
    env = gymnasium.make(ID, render_mode="rgb_array", max_episode_steps=5)
    with gymnasium.wrappers.RecordVideo(env, str(tmp_path / "videos")) as recorded:
        recorded.reset(seed=1)
        list(play_expert(recorded, 5))
    [video] = tmp_path.glob("videos/*.mp4")
    assert video.stat().st_size > 1000
