# The calls that swig/engine.i adds to the extension.
