from ._bee import plot_hive as plot_hive
from ._wordle import plot_lengths as plot_lengths
from ._wordle import plot_letters as plot_letters
from ._wordle import plot_openers as plot_openers
