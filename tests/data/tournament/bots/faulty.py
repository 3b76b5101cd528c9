def choose(game):
    if game.turn == "O" and len(game.moves) > 10:
        raise RuntimeError("lost its way")
    return game.legal_moves()[-1]
