def pick(game, place):
    return game.legal_moves()[place]
