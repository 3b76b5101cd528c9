## Sources and tests of lib/engine/solver.
