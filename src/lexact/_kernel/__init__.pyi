from . import bee as bee
from . import classic as classic
from . import search as search
