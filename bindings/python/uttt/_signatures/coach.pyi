# The calls that swig/coach.i adds to the extension.
