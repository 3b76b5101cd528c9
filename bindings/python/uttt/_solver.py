"""The Python face of <uttt/solver.h>."""

__all__: list[str] = []
