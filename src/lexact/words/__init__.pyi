from ._list import WordList as WordList
from ._read import parse_words as parse_words
from ._read import read_words as read_words
