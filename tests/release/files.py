"""files.py write|read FOLDER: save one of everything, or print all that the saved files hold.

It keeps to the interface of 1.0, so that 1.0 can write the files and any release read them.
"""

import dataclasses
import pickle
import random
import shutil
import sys
import tempfile
from pathlib import Path

import uttt
from uttt import coach, tournament

RULES = ["standard", "most-boards", "shared-ties", "open-boards", "first-board"]
SUFFIXES = {"record": ".uttt", "position": ".txt", "code": ".txt"}
TEXTS = [
    'Zoë "Z" \\ 李',
    "a {brace} (and) [more]!?",
    "two\nlines",
    "1. C/C $1 *",
    "> # ; %",
    "שלום",
]
BOTS = {
    "first.py": "def choose(game):\n    return game.legal_moves()[0]\n",
    "last.py": "def choose(game):\n    return game.legal_moves()[-1]\n",
    "faulty.py": "def choose(game):\n    return game.legal_moves()[len(game.moves)]\n",
}
# A pickle's reader may know more of an object than its writer did.
FIELDS = {
    "analysis": "move score scores proof proofs line nodes stopped time",
    "solution": "result move nodes",
    "puzzle": "kind difficulty rules seed move board game",
    "review": "game verdicts turning_point summary",
    "verdict": "number player move best grade themes best_themes x_score best_x_score proven text",
    "hint": "move idea steps",
    "description": "text themes",
    "engine": "level strategy",
    "baseline": "level strategy",
}


def play_on(game, chance, plies):
    while plies and not game.is_over:
        game.play(chance.choice(game.legal_moves()))
        if chance.random() < 0.1:
            game.add_comment(chance.choice(TEXTS))
        plies -= 1
    return game


def some_game(number):
    chance = random.Random(number)
    game = uttt.Game(RULES[number % len(RULES)], chance.choice("XO"))
    if number % 3 == 0:
        game = uttt.loads(play_on(game, chance, 8).dumps("position"))
    play_on(game, chance, chance.choice([0, 1, 20, 81, 81]))
    game.tags.update({name: chance.choice(TEXTS) for name in chance.sample(["X", "O", "Event"], 2)})
    if number % 4 == 0 and not game.is_over:
        game.declare_result(chance.choice(["X", "O", "draw"]))
    return game


def some_objects(games):
    game = uttt.loads("C/NW NW/C C/NE NE/C", rules="first-board")
    batch = uttt.Batch(3, "open-boards", seed=1)
    batch.step(batch.random_moves())
    return {
        "games": games,
        "batch": batch,
        "plain": [uttt.Move("C/NW"), uttt.Rules.MOST_BOARDS, game.turn, uttt.playouts(game, 9)],
        "engine": uttt.Engine(level=3, seed=7),
        "baseline": uttt.Engine(strategy="alpha-beta", depth=2),
        "analysis": uttt.Engine().analyse(game, nodes=100),
        "solution": uttt.solve(game),
        "puzzle": coach.puzzle("dual-threat", "hard", "shared-ties", seed=5),
        "review": coach.review(game, nodes=100, progress=False),
        "hint": coach.hint(game, nodes=100),
        "description": coach.describe(game, "C/N"),
    }


def run_tournament(bots, out):
    options = {"games": 4, "seed": 7, "time": 60, "startup": 60, "jobs": 1, "progress": False}
    return tournament.run([bots / name for name in BOTS], out, **options)


def write(folder):
    games = [some_game(number) for number in range(200)]
    for format, suffix in SUFFIXES.items():
        (folder / format).mkdir(parents=True)
        for number, game in enumerate(games):
            game.save(folder / format / f"{number:03}{suffix}", format)
        texts = [game.dumps(format) for game in games]
        (folder / f"{format}s{suffix}").write_text("\n".join(texts) + "\n", "utf-8")
    (folder / "objects.pickle").write_bytes(pickle.dumps(some_objects(games)))

    (folder / "bots").mkdir()
    for name, source in BOTS.items():
        (folder / "bots" / name).write_text(source, "utf-8")
    run_tournament(folder / "bots", folder / "finished")
    records = shutil.copytree(folder / "finished", folder / "torn") / "games.uttt"
    records.write_bytes(records.read_bytes()[: records.stat().st_size // 2])


def plain(value):
    """All that a value holds, in terms that do not depend on the release."""
    if isinstance(value, uttt.Game):
        comments = [value.comments(ply) for ply in range(len(value.moves) + 1)]
        state = [value.rules, value.first, value.declared_result, value.dumps("position")]
        return plain([*state, value.position_hash(), value.moves, dict(value.tags), comments])
    if isinstance(value, coach.Verdict):
        return plain([getattr(value, field) for field in FIELDS["verdict"].split()])
    if dataclasses.is_dataclass(value):
        return plain(dataclasses.astuple(value))
    if isinstance(value, list | tuple | uttt.Batch):
        return [plain(item) for item in value]
    return sorted(map(str, value)) if isinstance(value, frozenset) else str(value)


def print_tournament(results):
    print(results.is_complete, len(list(results.forfeits())))
    for line in sorted(results.standings, key=lambda line: line.name):
        print(line.name, line.games, line.wins, line.draws, line.losses, line.forfeits)
    print(*sorted(str(plain([game.moves, game.declared_result])) for game in results.games()))


def read(folder):
    print("libuttt", uttt.__version__)
    for format, suffix in SUFFIXES.items():
        for path in sorted((folder / format).iterdir()):
            print(format, path.name, plain(uttt.load(path)))
        for game in uttt.load_all(folder / f"{format}s{suffix}"):
            print(format, plain(game))

    for name, value in pickle.loads((folder / "objects.pickle").read_bytes()).items():
        assert repr(value)
        fields = FIELDS.get(name, "").split()
        print(name, plain([getattr(value, field) for field in fields] or value))

    print_tournament(tournament.load(folder / "finished"))
    with tempfile.TemporaryDirectory() as scratch:
        torn = shutil.copytree(folder / "torn", Path(scratch, "torn"))
        print_tournament(tournament.load(torn))
        print_tournament(run_tournament(folder / "bots", torn))


if __name__ == "__main__":
    {"write": write, "read": read}[sys.argv[1]](Path(sys.argv[2]))
