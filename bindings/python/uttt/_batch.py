"""The Python face of <uttt/batch.h>."""

__all__: list[str] = []
