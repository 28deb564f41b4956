"""Letter case, as word lists and both games have it."""


def lower(text: str) -> str:
    """Lower case with composed accents, as word lists hold it."""
    if text.isascii():
        return text.lower()
    import unicodedata

    return unicodedata.normalize("NFC", text.replace("İ", "i").lower())


def capital(letter: str) -> str:
    """A letter whose capital is two letters, such as ß, stays as it is."""
    return letter.upper() if len(letter.upper()) == 1 else letter
