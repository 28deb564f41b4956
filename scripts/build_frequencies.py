"""Rebuild the word frequencies in src/lexact/data, after any change to the lists there.

pip install wordfreq==3.1.1
python scripts/build_frequencies.py

Each file has a line for each word of its list: the word's Zipf frequency in tenths, as two digits.
"""

from pathlib import Path

from wordfreq import zipf_frequency

DATA = Path(__file__).parents[1] / "src" / "lexact" / "data"
FREQUENCIES = {
    "wordle/nyt-2022-guesses.txt": "wordle/nyt-2022-zipf.txt",
    "bee/likely.txt": "bee/likely-zipf.txt",
    "bee/possible.txt": "bee/possible-zipf.txt",
    "bee/obscure.txt": "bee/obscure-zipf.txt",
}


def line(word: str) -> str:
    return f"{round(zipf_frequency(word, 'en') * 10):02}"


def main() -> None:
    for words, frequencies in FREQUENCIES.items():
        lines = map(line, (DATA / words).read_text().split())
        (DATA / frequencies).write_text("\n".join(lines) + "\n", newline="\n")


if __name__ == "__main__":
    main()
