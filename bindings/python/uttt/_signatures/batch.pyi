# The calls that swig/batch.i adds to the extension.
