from . import bee as bee
from . import core as core
from . import exact as exact
from . import heuristics as heuristics
from . import proof as proof
from . import variants as variants
