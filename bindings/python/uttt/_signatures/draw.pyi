# The calls that swig/draw.i adds to the extension.
