"""Run by tools/checks/install.sh with each installed copy: installed_package.py SOURCE_FOLDER."""

import pickle
import sys
from pathlib import Path

import uttt

source, installed = Path(sys.argv[1]), Path(uttt.__file__).parent
assert installed != source
for file in source.rglob("*"):
    if "__pycache__" not in file.parts:
        assert (installed / file.relative_to(source)).exists(), f"{file} is not installed"

game, engine = uttt.Game(), uttt.Engine(level=2)
while not game.is_over:
    game.play(engine.best_move(game))
assert pickle.loads(pickle.dumps(game)) == uttt.loads(game.dumps("code")) == game
assert game.to_svg().startswith("<svg")
