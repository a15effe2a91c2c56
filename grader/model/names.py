"""Names, reduced so that two spellings of one compare equal."""

import unicodedata


def normalise_name(text: str) -> str:
    """Letters and digits alone, in lower case and without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())
