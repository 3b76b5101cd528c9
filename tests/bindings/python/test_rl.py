"""The PettingZoo and Gymnasium environments, by those projects' own tests and by play."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import uttt
import uttt.rl
from uttt import Plane

NAME = "uttt/UltimateTicTacToe-v0"


def first_legal(game):
    return game.legal_moves()[0]


# PettingZoo's advice against dictionaries with a mask, which it waives by name for its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("rules", uttt.Rules)
def test_pettingzoo_accepts_the_environment(rules):
    api_test(uttt.rl.env(rules), num_cycles=200)
    seed_test(lambda: uttt.rl.env(rules), num_cycles=100)


def test_pettingzoo_accepts_the_render_modes(capsys):
    render_test(uttt.rl.env)
    assert str(uttt.Game()) in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(8))
def test_each_agent_ends_with_its_own_reward(seed):
    env = uttt.rl.env("most-boards")
    env.reset()
    random = np.random.default_rng(seed)
    final = {}
    for agent in env.agent_iter():
        seen, final[agent], terminated, _, _ = env.last()
        env.step(None if terminated else random.choice(np.flatnonzero(seen["action_mask"])))
    x_reward = {"X": 1, "O": -1, "draw": 0}[env.game.result]
    assert final == {"player_0": x_reward, "player_1": -x_reward}


def test_each_agent_sees_its_own_side():
    env = uttt.rl.env()
    env.reset()
    env.step(0)
    waiting, mover = env.observe("player_0"), env.observe("player_1")
    assert waiting["observation"][Plane.MOVER_MARKS, 0, 0] == 1
    assert mover["observation"][Plane.OPPONENT_MARKS, 0, 0] == 1
    assert (waiting["action_mask"].sum(), mover["action_mask"].sum()) == (0, 8)


def test_an_illegal_move_forfeits_between_two_agents():
    env = uttt.rl.env()
    env.reset()
    env.step(0)
    env.step(80)
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert all(env.terminations.values())
    assert env.infos["player_1"]["illegal_move"] == uttt.loads("NW/NW").explain(80)
    assert (env.game.winner, env.game.termination) == ("X", "forfeit")


@pytest.mark.parametrize("player", ["X", "O", "random"])
@pytest.mark.parametrize("rules", uttt.Rules)
def test_gymnasium_accepts_the_environment(rules, player):
    check_env(gymnasium.make(NAME, rules=rules, side=player).unwrapped)


def episode(env, seed):
    seen, _ = env.reset(seed=seed)
    terminated = False
    while not terminated:
        assert np.array_equal(seen["observation"], env.game.observe())
        assert np.array_equal(env.action_masks(), env.game.legal_mask())
        seen, reward, terminated, _, _ = env.step(seen["action_mask"].argmax())
    assert reward == {env.side: 1, env.side.opponent: -1, None: 0}[env.game.winner]
    return env.side, tuple(env.game.moves)


def test_a_seed_decides_the_side_and_the_random_opponent():
    env = uttt.rl.OpponentEnv(side="random")
    episodes = [episode(env, seed) for seed in range(10)]
    assert episodes == [episode(env, seed) for seed in range(10)]
    assert len(set(episodes)) == 10
    assert {player for player, _ in episodes} == {"X", "O"}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_any_function_can_be_the_opponent():
    game = uttt.Game()
    while not game.is_over:
        game.play(first_legal(game))
    env = uttt.rl.OpponentEnv(opponent=first_legal, side="O")
    assert episode(env, 0) == ("O", tuple(game.moves))


def test_an_engine_can_be_the_opponent():
    by_engine = uttt.rl.OpponentEnv(opponent=uttt.Engine(level=2))
    by_function = uttt.rl.OpponentEnv(opponent=uttt.Engine(level=2).best_move)
    assert episode(by_engine, 0) == episode(by_function, 0)


def test_an_opponents_illegal_move_raises_and_undoes_the_step():
    env = uttt.rl.OpponentEnv(opponent=lambda game: game.last_move)
    env.reset()
    with pytest.raises(uttt.IllegalMoveError):
        env.step(40)
    assert env.game.moves == []


def test_an_illegal_move_forfeits_or_raises():
    env = uttt.rl.OpponentEnv(opponent=first_legal, side="O")
    env.reset()
    with pytest.raises(uttt.IllegalMoveError):
        env.step(81)
    seen, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, seen["action_mask"].any()) == (-1, True, False)
    assert info == {"illegal_move": uttt.loads("NW/NW").explain(0)}

    env = uttt.rl.OpponentEnv(opponent=first_legal, side="O", on_illegal="raise")
    env.reset()
    with pytest.raises(uttt.IllegalMoveError):
        env.step(0)
    assert env.step(1)[1:3] == (0, False)


def test_vector_environments_restart_finished_games():
    envs = gymnasium.make_vec(NAME, 2, rules="first-board")
    seen, _ = envs.reset(seed=0)
    finished = 0
    for _ in range(100):
        seen, _, terminated, _, info = envs.step(seen["action_mask"].argmax(axis=1))
        assert "illegal_move" not in info
        finished += terminated.sum()
    assert finished > 4


@pytest.mark.parametrize("option", ["side", "on_illegal", "render_mode", "opponent"])
def test_a_bad_option_is_named(option):
    with pytest.raises((ValueError, TypeError), match=f"{option} must be"):
        uttt.rl.OpponentEnv(**{option: "best"})


def test_a_missing_package_is_named():
    code = "import sys; sys.modules['pettingzoo'] = None; import uttt.rl"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "uttt.rl needs pettingzoo: pip install pettingzoo gymnasium" in run.stderr


def test_the_seed_reaches_an_engine_and_leaves_the_callers_alone():
    engine = uttt.Engine(level=2)
    check_env(gymnasium.make(NAME, opponent=engine, side="O").unwrapped)
    env = uttt.rl.OpponentEnv(opponent=engine)
    episodes = [episode(env, seed) for seed in range(8)]
    assert episodes == [episode(env, seed) for seed in range(8)]
    assert len(set(episodes)) == 8
    assert engine.seed == 0


def test_asynchronous_environments_with_an_engine_play_different_games():
    envs = gymnasium.make_vec(NAME, 3, "async", opponent=uttt.Engine(level=1))
    seen, _ = envs.reset(seed=0)
    for _ in range(6):
        seen, *_ = envs.step(seen["action_mask"].argmax(axis=1))
    envs.close()
    assert len({planes.tobytes() for planes in seen["observation"]}) == 3


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copied_environment_goes_on_like_its_original(clone):
    def go_on(env, steps):
        for _ in range(steps):
            env.step(env.action_masks().argmax())
        return env.game.moves

    env = uttt.rl.OpponentEnv(opponent=uttt.Engine(level=1))
    env.reset(seed=1)
    go_on(env, 3)
    other = clone(env)
    assert go_on(other, 6) == go_on(env, 6)


def test_both_environments_render_pixels_that_show_the_move():
    env, other = uttt.rl.env(render_mode="rgb_array"), uttt.rl.OpponentEnv(render_mode="rgb_array")
    env.reset()
    other.reset()
    empty = env.render()
    assert (empty.shape, empty.dtype) == ((448, 448, 3), np.uint8)
    assert np.array_equal(empty, other.render())
    env.step(uttt.Move("C/C"))
    assert (env.render()[214:234, 214:234] != empty[214:234, 214:234]).any(axis=2).mean() > 0.3


@pytest.mark.slow
def test_gymnasium_records_a_video(tmp_path):
    from moviepy import VideoFileClip

    plain = gymnasium.make("uttt.rl:uttt/UltimateTicTacToe-v0", render_mode="rgb_array")
    with gymnasium.wrappers.RecordVideo(plain, str(tmp_path / "videos")) as env:
        seen, _ = env.reset(seed=0)
        for _ in range(3):
            seen, *_ = env.step(seen["action_mask"].argmax())
    with VideoFileClip(next(tmp_path.glob("videos/*.mp4"))) as clip:
        assert (clip.n_frames, clip.size) == (4, [448, 448])
