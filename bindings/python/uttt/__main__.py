"""Run the uttt command as ``python -m uttt``."""

import sys

from ._commands import main

if __name__ == "__main__":
    sys.exit(main())
