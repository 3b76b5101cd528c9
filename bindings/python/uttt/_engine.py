"""The Python face of <uttt/engine.h>."""

__all__: list[str] = []
