from . import bee as bee
from . import exact as exact
from . import heuristics as heuristics
