"""Where an environment that release 1.0 pickled looks for its `Episode`."""

from ._episode import Episode

Table = Episode
