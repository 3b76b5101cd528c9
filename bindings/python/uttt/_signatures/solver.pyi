# The calls that swig/solver.i adds to the extension.
