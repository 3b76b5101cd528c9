import picking


def choose(game):
    return picking.pick(game, 0)
