"""Gumbel search and PUCT as the papers give them, one tree at a time, to check `Search` against."""

import math

import numpy as np

MASK = 2**64 - 1


def mix(value):
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & MASK
    return value ^ value >> 31


def noise_of(seed, tree, moves):
    """Draw the library's exponential numbers: SplitMix64, for the moves board by board."""
    step = 0x9E3779B97F4A7C15
    state = mix(mix(seed) + (tree + 1) * step & MASK)
    order = sorted(moves, key=lambda move: (move.board, move.cell))
    bits = [mix(state + (order.index(move) + 1) * step & MASK) >> 12 for move in moves]
    return -np.log((np.array(bits) + 0.5) / 2**52)


def softmax(logits):
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()


class Node:
    def __init__(self, position, model):
        self.position, self.model, self.moves = position, model, position.legal_moves()
        self.visits, self.totals = np.zeros((2, len(self.moves)))
        self.children = {}
        if position.is_over:
            self.value = {position.turn: 1, None: 0}.get(position.winner, -1)
        else:
            logits, values = model(position.observe()[None], position.legal_mask()[None])
            self.logits, self.value = logits[0, self.moves].astype(float), float(values[0])
            self.priors = softmax(self.logits)

    def simulate(self, index, choose):
        if child := self.children.get(index):
            value = child.simulate(choose(child), choose) if child.moves else child.value
        else:
            self.children[index] = child = Node(self.position.after(self.moves[index]), self.model)
            value = child.value
        self.visits[index] += 1
        self.totals[index] -= value
        return -value

    def means(self):
        return self.totals / np.maximum(self.visits, 1)

    def bonuses(self):
        tried, visits = self.visits > 0, self.visits.sum()
        mean = np.average(self.means()[tried], weights=self.priors[tried]) if visits else 0
        mixed = (self.value + visits * mean) / (1 + visits)
        values = np.where(tried, self.means(), mixed)
        low, high = min(values.min(), mixed), max(values.max(), mixed)
        return (50 + self.visits.max()) * 0.1 * (values - low) / max(high - low, 1e-8)

    def improved_policy(self):
        return softmax(self.logits + self.bonuses())

    def results(self, index, policy):
        full = np.zeros(81)
        full[self.moves] = policy
        return self.moves[index], full, (self.value + self.totals.sum()) / (1 + self.visits.sum())


def halving(moves, simulations):
    """List how many visits the move of each simulation has had before."""
    phases, rounds = max(math.ceil(math.log2(moves)), 1), []
    while sum(rounds) < simulations:
        rounds += [moves] * max(simulations // (phases * moves), 1)
        moves = max(moves // 2, min(moves, 2))
    return [visits for visits, count in enumerate(rounds) for _ in range(count)][:simulations]


def gumbel(position, model, simulations, noise, candidates=16):
    root = Node(position, model)
    leads = root.logits - (0 if noise is None else np.log(noise))

    def best_with(visits):
        return np.where(root.visits == visits, leads + root.bonuses(), -np.inf).argmax()

    def choose(node):
        return (node.improved_policy() - node.visits / (1 + node.visits.sum())).argmax()

    for visits in halving(min(candidates, len(root.moves)), simulations):
        root.simulate(best_with(visits), choose)
    return root.results(best_with(root.visits.max()), root.improved_policy())


def puct(position, model, simulations, noise, exploration=1.5):
    root = Node(position, model)
    if noise is not None:
        root.priors = 0.75 * root.priors + 0.25 * noise / noise.sum()

    def choose(node):
        pull = exploration * math.sqrt(1 + node.visits.sum())
        return (node.means() + pull * node.priors / (1 + node.visits)).argmax()

    for _ in range(simulations):
        root.simulate(choose(root), choose)
    return root.results(np.lexsort([root.totals, root.visits])[-1], root.visits / simulations)
