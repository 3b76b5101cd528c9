# The extension's calls, with one file of signatures for each SWIG file.
from ._signatures.batch import *
from ._signatures.coach import *
from ._signatures.draw import *
from ._signatures.engine import *
from ._signatures.game import *
from ._signatures.solver import *
from ._signatures.text import *
