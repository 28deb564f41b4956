"""Recognizing a word list's format, and handing it to the reader of that format."""

import re
from dataclasses import replace

from lexact.errors import WordListError
from lexact.words._entries import Entries
from lexact.words._list import Layout, blocks
from lexact.words._text_formats import from_text

_SPACES, _INVISIBLE = "\xa0\u2007\u202f\u3000\f\v", "\u200b\u2060\xad"
_COMMENTS_ON_TOP = r"\A\s*(?:(?://|#|;+ (?!.*;)).*\s*)*"
_CODE = (
    r"(?m)^ *(?:(?:export )?(?:const|let|var) [\w$]+(?::.*)? *=|export default\W|module\.exports)"
    r"""|^[\w .,:\[\]<>]{1,80}= *(?:\w*[(\[{] *)*"""
    r"""(?:[\[({] *(?:$|#|//|u?["'].*?["'] *[,:\]])|["']{3})"""
    r"""|["'\]]\.split\(|^\s{0,20}return ?\[\s*["']|(?:\A|<- c)\(\s*["']"""
)


def find_entries(
    text: str, name: str, layout: Layout | None, weight: str | None, alphabet: str
) -> Entries:
    """`weight` is None without weights, else their column's name or ""."""
    for character in _SPACES + _INVISIBLE:
        if character in text:
            text = text.replace(character, " " * (character in _SPACES))
    if re.search(r"(?m)^ *#\d.*\s+#\d", text[:2_000]):  # a numbered list, not comments
        text = re.sub(r"(?m)^ *#(\d+)\W*? ", r"\1. ", text)
    text = (re.sub(_COMMENTS_ON_TOP, "", text[:99_999]) + text[99_999:]).rstrip()
    is_code = layout is None and re.search(_CODE, text[:20_000] + text[20_000:][-2_000:])
    if is_code or (layout != "lines" and text.startswith(("[", "{"))):
        if entries := _from_array(text, name, weight is not None):
            return entries
        text = text[1:-1].strip()
    if "#" in text and "#" not in alphabet:
        text = "\n".join(re.sub(r"#(?<![^\s,;]#).*", "", block) for block in blocks(text))
    text = re.sub(r"\A\"?sep=.\"?\n", "", text)  # Excel's
    if "\n" not in text:  # a title on the same line as the words
        text = re.sub(r"(?i)\A([\w ]{0,40}\b(?:words|list|answers):)", r"\1\n", text)
    return from_text(text, name, layout, weight, digits=any(map(str.isdigit, alphabet)))


def _from_array(text: str, name: str, weighted: bool) -> Entries | None:
    """None for bare words between brackets."""
    from lexact.words._array_formats import from_code, from_json

    if re.fullmatch(r"""\[[^"'\[\]{]*[^\W\d][^"'\[\]{]*+\]""", text[:9_999] + text[9_999:][-1:]):
        return None
    if not re.match(r"""\[(?!\s*')|\{\s*["}]""", text):
        return from_code(text, name)
    try:
        entries = from_json(re.sub(r"(?m)^ *#.*", "", text) if "#" in text else text, name)
    except (ValueError, RecursionError) as error:
        if text.count("[") + text.count("{") == 1 and ":" not in text:  # such as a last comma
            return from_code(text, name)
        where = f" on line {line:,}" if (line := getattr(error, "lineno", None)) else ""
        cause = f"{name} starts like JSON but is broken or cut off{where}"
        raise WordListError(cause, "mend it", 'give `layout="lines"` if it is not JSON') from None
    unused = ("what stands beside each word",) * bool(entries.cells and not weighted)
    return replace(entries, left_out=entries.left_out + unused)
