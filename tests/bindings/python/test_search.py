"""`Search`, and the other calls on many positions."""

import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import plain_search
import pytest

import uttt

WEIGHTS = np.random.default_rng(0).normal(0, 0.2, (486, 82))


def model(planes, masks):
    outputs = planes.reshape(len(planes), -1) @ WEIGHTS
    return outputs[:, :81].astype("float32"), np.tanh(outputs[:, 81] / 2).astype("float32")


def flat(planes, masks):
    return np.zeros(masks.shape), np.zeros(len(masks))


def random_game(rules="standard", seed=0):
    game, chance = uttt.Game(rules), random.Random(seed)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


def wins(position):
    return [move for move in position.legal_moves() if position.after(move).winner == position.turn]


def same(one, other):
    return all(np.array_equal(a, b, equal_nan=True) for a, b in zip(one, other, strict=True))


@pytest.mark.parametrize("rules", list(uttt.Rules))
@pytest.mark.parametrize(
    ("algorithm", "simulations", "noise", "options"),
    [
        ("gumbel", 1, True, {}),
        ("gumbel", 7, True, {"candidates": 1}),
        ("gumbel", 30, False, {"candidates": 5}),
        ("gumbel", 64, True, {}),
        ("puct", 20, False, {"exploration": 4}),
        ("puct", 64, True, {}),
    ],
)
def test_the_results_are_those_of_a_plain_search(rules, algorithm, simulations, noise, options):
    every = random_game(rules, simulations).positions()[:-1]
    positions = [position for position in [*every[:-6:9], *every[-6:]] if not wins(position)]
    search = uttt.Search(model, simulations, 7, algorithm=algorithm, noise=noise, **options)
    found = search.run(positions)
    for tree, position in enumerate(positions):
        drawn = plain_search.noise_of(7, tree, position.legal_moves()) if noise else None
        plain = getattr(plain_search, algorithm)
        move, policy, value = plain(position, model, simulations, drawn, **options)
        assert found.moves[tree] == move
        assert found.policies[tree] == pytest.approx(policy, abs=1e-4)
        assert found.values[tree] == pytest.approx(value, abs=1e-5)


@pytest.mark.parametrize("algorithm", list(uttt.Algorithm))
def test_finished_games_and_wins_in_one_are_exact_and_never_shown(algorithm):
    def wary(planes, masks):
        assert masks.any(axis=1).all()
        return model(planes, masks)

    ends = [random_game(rules, seed).positions()[-3:] for rules in uttt.Rules for seed in range(8)]
    positions = [position for end in ends for position in end]
    found = uttt.Search(wary, algorithm=algorithm).run(positions)
    assert sum(map(bool, map(wins, positions))) > 20
    for position, move, policy, value in zip(positions, *found, strict=True):
        if position.is_over:
            assert (move, policy.sum()) == (-1, 0)
            assert value == {position.turn: 1, None: 0}.get(position.winner, -1)
        elif wins(position):
            assert (move, value) == (wins(position)[0], 1)
            assert policy[wins(position)].sum() == pytest.approx(1)


def test_the_model_gets_a_batch_s_arrays_in_one_shape():
    calls = []

    def recorder(planes, masks):
        calls.append((planes, masks))
        return flat(planes, masks)

    batch = uttt.Batch(50)
    for _ in range(50):
        batch.step(batch.random_moves())
    positions = [game.position for game in batch if not wins(game.position)]
    uttt.Search(recorder, 200).run(batch)
    assert len(calls) == 201
    assert same(calls[0], (uttt.observe(positions), uttt.legal_mask(positions)))
    assert {(p.shape, p.dtype.name, m.dtype.name) for p, m in calls} == {
        ((len(positions), 6, 9, 9), "int8", "bool")
    }
    assert all(masks.any(axis=1).all() for _, masks in calls)


def test_a_seed_repeats_a_series_of_runs_and_a_copy_goes_on_alike():
    batch, search, twin = uttt.Batch(8), uttt.Search(model, 8, 3), uttt.Search(model, 8, 3)
    first = search.run(batch)
    assert same(first, twin.run(list(batch)))
    assert len(set(first.moves)) > 1
    assert not same(first, uttt.Search(model, 8, 4).run(batch))
    copies = [copy.copy(search), pickle.loads(pickle.dumps(search))]
    second = search.run(batch)
    assert not same(first, second)
    assert all(same(second, each.run(batch)) for each in copies)
    assert set(search.best_moves(batch)) == {search(uttt.Game())}


def changed(row, logit=0.0, value=0.0):
    def answer(planes, masks):
        logits, values = flat(planes, masks)
        logits[row], values[row] = logit, value
        return logits, values

    return answer


@pytest.mark.parametrize(
    ("answer", "error", "message"),
    [
        (lambda planes, masks: 1 / 0, ZeroDivisionError, "division"),
        (lambda planes, masks: masks, TypeError, r"return \(logits, values\), not ndarray"),
        (lambda planes, masks: (masks, masks), ValueError, r"\(4,\), not \(4, 81\) and \(4, 81\)"),
        (lambda planes, masks: (masks[:3], masks[:3, 0]), ValueError, r"not \(3, 81\) and \(3,\)"),
        (changed(2, logit=np.nan), ValueError, "in row 2, the model returned NaN as a logit"),
        (changed(1, value=np.nan), ValueError, "in row 1, the model returned NaN as the value"),
        (changed(3, value=-2), ValueError, "the value -2, which is not from -1 to 1"),
        (changed(0, logit=-np.inf), ValueError, "is infinite"),
    ],
)
def test_a_faulty_model_is_named_and_leaves_the_search_as_it_was(answer, error, message):
    answers = [answer, model, model]
    search = uttt.Search(lambda *arrays: (answers.pop() if answers else model)(*arrays), 8)
    with pytest.raises(error, match=message):
        search.run(uttt.Batch(4))
    assert same(search.run(uttt.Batch(4)), uttt.Search(model, 8).run(uttt.Batch(4)))


@pytest.mark.parametrize(
    "convert",
    [
        lambda logits, values: (np.asfortranarray(logits, "float64"), values[:, None]),
        lambda logits, values: [logits.tolist(), values.tolist()],
        lambda logits, values: (np.repeat(logits, 2, axis=1)[:, ::2], values.astype(">f4")),
    ],
)
def test_any_kind_of_array_will_do(convert):
    found = uttt.Search(lambda *arrays: convert(*model(*arrays)), 8).run(uttt.Batch(4))
    assert same(found, uttt.Search(model, 8).run(uttt.Batch(4)))


@pytest.mark.parametrize("algorithm", list(uttt.Algorithm))
def test_logits_may_be_huge_or_rule_moves_out(algorithm):
    def stubborn(planes, masks):
        return np.where(masks.cumsum(axis=1) == 1, 1e30, -np.inf), model(planes, masks)[1]

    positions = random_game().positions()[:20]
    found = uttt.Search(stubborn, 16, algorithm=algorithm, noise=False).run(positions)
    assert found.moves.tolist() == [position.legal_moves()[0] for position in positions]
    assert found.policies.sum(axis=1) == pytest.approx(1)


def test_arguments_are_checked():
    for options in {"simulations": 0}, {"algorithm": "uct"}, {"exploration": np.nan}:
        with pytest.raises(ValueError, match="|".join([*options, "puct"])):
            uttt.Search(model, **options)
    with pytest.raises(TypeError, match="model must be a function"):
        uttt.Search(None)
    with pytest.raises(TypeError, match="put a single one in a list"):
        uttt.Search(model).run(uttt.Game())
    with pytest.raises(uttt.IllegalMoveError):
        uttt.Search(model)(random_game())
    assert uttt.Search(model).run([]).policies.shape == (0, 81)


def test_a_search_plays_in_a_tournament_and_as_an_opponent():
    search = uttt.Search(lambda planes, masks: (masks * 1.0, masks[:, 0] * 0.0), 8)
    results = uttt.tournament.match(search, "random", games=2, progress=False)
    assert (results["Search"].games, results["Search"].forfeits) == (2, 0)
    env = uttt.rl.OpponentEnv(opponent=search, side="O")
    env.reset(seed=0)
    assert env.game.moves == [search(uttt.Game())]


@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_a_list_gives_the_arrays_of_its_members(rules):
    game = random_game(rules)
    assert game.positions() == [game.at(ply).position for ply in range(len(game.moves) + 1)]
    resigned = game.at(5)
    resigned.declare_result("X")
    members = [*game.positions(), game, game.at(3), resigned]
    assert np.array_equal(uttt.observe(members), [each.observe() for each in members])
    assert np.array_equal(uttt.legal_mask(iter(members)), [each.legal_mask() for each in members])


def test_arrays_of_lists_take_out_and_refuse_what_is_no_position():
    out = np.empty((3, 81), bool)
    assert uttt.legal_mask(uttt.Batch(3), out=out) is out
    assert out.all()
    assert uttt.observe([]).shape == (0, 6, 9, 9)
    with pytest.raises(TypeError, match="not str"):
        uttt.observe([uttt.Position(), "C/C"])


@pytest.mark.parametrize("threads", [1, 2])
def test_the_engine_answers_many_positions_as_it_does_each(threads):
    *positions, last = random_game().positions()
    found = uttt.Engine(threads=threads).analyse_batch([*positions, last], nodes=100)
    assert found.moves[-1] == -1
    for position, move, score, scores in zip(positions, *found, strict=False):
        alone = uttt.Engine().analyse(position, nodes=100)
        assert (move, score) == (alone.move, alone.score)
        assert {m: s for m, s in enumerate(scores) if not np.isnan(s)} == alone.scores

    batch, engine = uttt.Batch(16), uttt.Engine(3, threads=threads)
    first = engine.best_moves(batch)
    assert first.tolist() != engine.best_moves(batch).tolist()
    assert first.tolist() == uttt.Engine(3).best_moves(list(batch)).tolist()
    assert engine.best_moves([]).shape == (0,)


def test_an_exception_stops_the_engine_s_batch():
    def evaluate(position):
        raise KeyError("mine")

    engine = uttt.Engine(threads=2, strategy="alpha-beta", evaluate=evaluate)
    with pytest.raises(KeyError, match="mine"):
        engine.best_moves(uttt.Batch(4))
    with pytest.raises(ZeroDivisionError):
        uttt.Engine(threads=2).best_moves(uttt.Batch(4), time=1e9, progress=lambda done: 1 / 0)


@pytest.mark.pytorch
@pytest.mark.parametrize("kind", ["float32", "bfloat16"])
def test_pytorch_s_tensors_will_do_with_their_gradients(kind):
    import torch

    layer = torch.nn.Linear(486, 82, dtype=getattr(torch, kind))

    def tensors(planes, masks):
        outputs = layer(torch.from_numpy(planes).flatten(1).to(layer.weight.dtype))
        return outputs[:, :81], outputs[:, 81:].tanh()

    def lists(*arrays):
        return [tensor.tolist() for tensor in tensors(*arrays)]

    batch = uttt.Batch(4)
    assert same(uttt.Search(tensors, 8).run(batch), uttt.Search(lists, 8).run(batch))


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info < (3, 11), reason="JAX needs a later Python")
def test_jax_s_arrays_will_do_and_its_model_is_compiled_once():
    """It runs apart, since JAX's threads would be a danger to the tests that fork."""
    code = """if True:
        import jax, uttt

        @jax.jit
        def model(planes, masks):
            print("compiled")
            return masks * jax.numpy.arange(81.0), planes.mean(axis=(1, 2, 3))

        batch = uttt.Batch(64)
        for _ in range(45):
            batch.step(batch.random_moves())
        found = uttt.Search(model, 100).run(batch)
        plain = uttt.Search(lambda *arrays: [x.tolist() for x in model(*arrays)], 100).run(batch)
        print((found.policies == plain.policies).all())
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "compiled\nTrue\n"
