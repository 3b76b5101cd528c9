"""write_samples.py FOLDER [TIMES]: save some of everything, with what this release reads in it.

Run it once with each release, for a new folder in tests/data/releases/. TIMES makes a larger set.
"""

import contextlib
import json
import os
import pickle
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from facts import facts, open_sample

import uttt
from uttt import coach, printables, rl, tournament

RELEASE = tuple(map(int, uttt.__version__.split(".")[:2]))
RULES = ["standard", "most-boards", "shared-ties", "open-boards", "first-board"]
TAGS = ["X", "O", "Event", "Termination", "TimeControl"]
TEXTS = [
    *('Zoë "Z" \\ 李', "a {brace} (and) [more]!?", "two\nlines", "1. C/C $1 *", "> # ; %", "שלום"),
    *(
        "resignation",
        "time",
        "Rules: most boards",
        "[%emt 0:00:03]",
        "[%clk 0:01:00] quick",
        "60+1",
    ),
]
BOTS = {
    "first.py": "def choose(game):\n    return game.legal_moves()[0]\n",
    "faulty.py": "def choose(game):\n    return game.legal_moves()[len(game.moves)]\n",
}
PATIENT = {"seed": 7, "time": 60, "startup": 60, "jobs": 1, "progress": False}


def play_on(game: uttt.Game, chance: random.Random, plies: int) -> uttt.Game:
    while plies and not game.is_over:
        game.play(chance.choice(game.legal_moves()))
        if chance.random() < 0.1:
            game.add_comment(chance.choice(TEXTS))
        plies -= 1
    return game


def some_language(chance: random.Random) -> str:
    texts = {"status.must-play": "{player}: {board}.", "app.tab.play": "Chwarae"}
    return chance.choice(["en", "es", "fr", "de", "zh", uttt.Language("cy", texts)])


def some_game(number: int) -> uttt.Game:
    chance = random.Random(number)
    game = uttt.Game(RULES[number % len(RULES)], chance.choice("XO"))
    if number % 3 == 0:
        game = uttt.loads(play_on(game, chance, 8).dumps("position"))
    play_on(game, chance, chance.choice([0, 1, 5, 20, 81]))
    if number % 2 == 0 and not game.is_over:
        game.declare_result(chance.choice(["X", "O", "draw"]))
    game.tags.update({name: chance.choice(TEXTS) for name in chance.sample(TAGS, 2)})
    if RELEASE >= (1, 1):
        game.language = some_language(chance)
    return game


def some_tree(number: int) -> Any:
    chance = random.Random(number)
    tree = uttt.Tree(some_game(number).at(0))
    nodes = [tree.root]
    for _ in range(10):
        node = chance.choice(nodes[-4:])
        if moves := node.game().legal_moves():
            nodes.append(node.add(chance.choice(moves)))
            nodes[-1].mark = chance.choice(["", "", "!", "?!", "??"])
            nodes[-1].comments = chance.sample(TEXTS, chance.choice([0, 0, 1, 2]))
    for node in chance.sample(nodes, min(3, len(nodes))):
        with contextlib.suppress(ValueError):  # not every node can have one
            node.declare_result(chance.choice(["X", "O", "draw"]))
    tree.tags.update({name: chance.choice(TEXTS) for name in chance.sample(TAGS, 2)})
    tree.current = chance.choice(nodes)
    return tree


def some_swiss(number: int) -> Any:
    chance = random.Random(number)
    names = ["Ann", "Ann", "Zoë", '"Bo"', "李", "3", "a  b", "Cy, Jr.", "# Di", "E" * 60]
    swiss = uttt.Swiss(names[: 5 + number % 6], seed=number, language=some_language(chance))
    for round in range(3):
        swiss.set_present(chance.choice(swiss.players), chance.random() < 0.5)
        for table, pairing in enumerate(swiss.pair(), 1):
            if pairing.o is not None and (round < 2 or chance.random() < 0.5):
                swiss.set_result(table, chance.choice(["X", "O", "draw"]))
        if round == 0:
            swiss.add_player("Late")
    with contextlib.suppress(ValueError):  # the table may be a bye
        swiss.set_result(1, "ongoing", round=1 + number % 2)
    return swiss


def own_puzzles(each: int) -> Iterator[coach.Puzzle]:
    """Find as many of each kind for each way of asking, with a win at hand and without one."""
    found: dict[tuple[object, ...], int] = {}
    for number in range(400 * each):
        chance = random.Random(number)
        game = play_on(some_game(2 * number + 1).at(0), chance, chance.randrange(8, 55))
        game.language = some_language(chance)
        has_win = any("wins-board" in coach.describe(game, m).themes for m in game.legal_moves())
        if number % 4 == 0 and not game.is_over:
            game.declare_result("draw")
        for kind in None, *coach.PuzzleKind:
            with contextlib.suppress(ValueError):
                puzzle = coach.own_puzzle(game, kind)
                way = "by kind" if kind else "by position"
                asked = {way: puzzle, "by answer": coach.own_puzzle(game, answer=puzzle.move)}
                for way, puzzle in asked.items():
                    key = way, puzzle.kind, has_win and way != "by kind"
                    found[key] = found.get(key, 0) + 1
                    if found[key] <= each:
                        yield puzzle


def puzzles(times: int) -> list[coach.Puzzle]:
    made = [
        coach.puzzle(kind, "medium", RULES[number % len(RULES)], seed=number)
        for number, kind in enumerate([*coach.PuzzleKind] * times)
    ]
    if RELEASE >= (1, 1):
        made += [coach.puzzle("block", language="fr"), *own_puzzles(times)]
        made += [puzzle.after(puzzle.move) for puzzle in made if puzzle.kind == "win-in-3"]
    return made


def errors() -> Iterator[ValueError]:
    for fail in lambda: uttt.loads("C/C N/N"), lambda: uttt.loads("C/C").play("N/N"):
        try:
            fail()
        except ValueError as error:
            yield error


def environments() -> list[object]:
    alone, both = rl.OpponentEnv("most-boards", opponent=uttt.Engine(level=1)), rl.env()
    for env in alone, both:
        env.reset(seed=1)
        env.step(40)
    lost = rl.OpponentEnv()
    lost.reset(seed=1)
    lost.step(40)
    lost.step(40)
    return [alone, both.unwrapped, lost]


def batches(games: list[uttt.Game]) -> Iterator[uttt.Batch]:
    for rules in RULES:
        batch = uttt.Batch(4, rules, seed=1)
        batch.step(batch.random_moves())
        for index, game in enumerate([game for game in games if game.rules == rules][:3]):
            with contextlib.suppress(ValueError):  # it takes no game that is over
                batch[index] = game
        yield batch


def objects(games: list[uttt.Game], times: int) -> dict[str, object]:
    game = uttt.loads("C/NW NW/C C/NE NE/C", rules="first-board")
    return {
        "games": games,
        "batches": list(batches(games)),
        "puzzles": puzzles(times),
        "engines": [uttt.Engine(level=3, seed=7), uttt.Engine(strategy="alpha-beta", depth=2)],
        "values": [uttt.Move("C/NW"), game.rules, game.turn, uttt.playouts(game, 9)],
        "advice": [
            uttt.Engine().analyse(game, nodes=100),
            uttt.solve(game),
            coach.review(game, nodes=100, progress=False),
            coach.hint(game, nodes=100),
            coach.describe(game, "C/N"),
        ],
        "errors": list(errors()),
        "environments": environments(),
        "printable": printables.Printable(pages=printables.boards(per_page=1).pages),
    }


def write(times: int, bots: Path) -> None:
    games = [some_game(number) for number in range(20 * times)]
    texts = {
        f"{format}s{suffix}": "\n".join(game.dumps(format) for game in games) + "\n"
        for format, suffix in {"record": ".uttt", "position": ".txt", "code": ".txt"}.items()
    }
    pickled = objects(games, times)
    pickled["results"] = tournament.run(bots, "tournament", games=2, **PATIENT)
    if RELEASE >= (1, 1):
        trees = [some_tree(number) for number in range(6 * times)]
        classes = [some_swiss(number) for number in range(2 * times)]
        texts["trees.uttt"] = "\n".join(tree.dumps() for tree in trees)
        texts["dicts.json"] = json.dumps([game.to_dict() for game in games[: 8 * times]])
        texts |= {f"swiss-{number}.json": swiss.dumps() for number, swiss in enumerate(classes)}
        pickled |= {
            "positions": [game.position for game in games[: 10 * times]],
            "trees": [*trees, trees[0].current],
            "classes": [*classes, classes[0].standings],
            "exam": tournament.exam(bots, questions=1, **PATIENT),
        }
    for name, text in texts.items():
        Path(name).write_text(text, "utf-8")
    for name, value in pickled.items():
        Path(f"pickled-{name}.pickle").write_bytes(pickle.dumps(value))

    read = [f'"{path}": {as_json(facts(open_sample(path)))}' for path in sorted(Path().iterdir())]
    Path("facts.json").write_text("{\n" + ",\n".join(read) + "\n}\n", "utf-8")


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    os.makedirs(sys.argv[1])
    os.chdir(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        for name, source in BOTS.items():
            Path(scratch, name).write_text(source, "utf-8")
        write(int(sys.argv[2]) if sys.argv[2:] else 1, Path(scratch))
