"""Turns a message as typed into the plain form that the patterns are written for."""

import re
import unicodedata
from functools import cache, lru_cache

from vector_app.language.spelling import corrections
from vector_app.planning.wording import load_data

TOKEN = re.compile(
    r"""[0-9a-f]{1,4}:[0-9a-f:]{0,35}:[0-9a-f]{0,4}(?:/\d{1,3})?   # an IPv6 address
      | \d{1,3}(?:\.\d{1,3}){3}(?:/\d{1,2})? | (?<![\w/])/\d{1,3}  # an IPv4 address, or a bare prefix length
      | \d{1,12}(?:\.\d{1,3})? | w/o?(?!\w) | [a-z][a-z0-9]* | [^\W\da-z_]+ | [,.;:!?()/&+]""",
    re.VERBOSE,
)
VLAN_RANGE = re.compile(r"\b((?:vlans?|allowed|allowed list) (?:\d{1,4}, ?){0,9})(\d{1,4})-(\d{1,4})\b")
LONGEST_RANGE = 9


def normalise(message: str) -> str:
    """Lower-case words and marks with one space between, numbers as digits, and jargon spelt right."""
    text = " ".join(_respell(word) for word in _tokens(message))
    for pattern, replacement in load_data("spelling")["rewrites"]:
        text = re.sub(rf"(?<!\S)(?:{pattern})(?!\S)", replacement, text)
    return text


def is_foreign(message: str) -> bool:
    words = [token for token in _tokens(message) if token[0].isalpha()]
    letters = "".join(words)
    if sum(not letter.isascii() for letter in letters) > len(letters) / 5:
        return True
    marked = [word for word in words if word in _words("foreign_markers") or word in _translations()]
    return len(set(marked)) >= 2 and len(marked) >= len(words) / 6


def translate(message: str) -> str:
    """The message with the few foreign words that the rules know put into English."""
    known = sorted(_translations(), key=len, reverse=True)
    # Chinese and Japanese put no space between words.
    pattern = "|".join(word if word >= "\u3000" else rf"\b{word}\b" for word in known)
    return re.sub(pattern, lambda word: f" {_translations()[word[0]]} ", _fold(message))


def _fold(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def _tokens(message: str) -> list[str]:
    text = re.sub(r"(?<![\w'’])(\d[05])['’](?!\w)", r"\1 minutes", _fold(message).strip())
    text = VLAN_RANGE.sub(_spelt_out, re.sub(r"['’`]", "", text))
    text = re.sub(r"(?<![,:\s])[ \t]*[\r\n]+", " . ", text)
    return TOKEN.findall(re.sub(r"\s-{1,2}\s|[–—]", " ; ", text))


def _spelt_out(match: re.Match[str]) -> str:
    """A short range of VLANs as a list. Whoever writes 10-30 seldom means 21 of them."""
    first, last = int(match[2]), int(match[3])
    return match[1] + ",".join(map(str, range(first, last + 1))) if 0 < last - first <= LONGEST_RANGE else match[0]


@lru_cache(maxsize=4096)
def _respell(word: str) -> str:
    data = load_data("spelling")
    word = _nearest_jargon(word) if word not in data["replacements"] and word not in data["numbers"] else word
    return str(data["replacements"].get(word) or data["numbers"].get(word) or word)


def _nearest_jargon(word: str) -> str:
    if len(word) < 4 or not word[0].isalpha() or word in _words("known") or word in _words("jargon"):
        return word
    return next(iter(corrections(word, _words("jargon"))), word)


@cache
def _words(name: str) -> dict[str, None]:
    return dict.fromkeys(load_data("spelling")[name].split())


@cache
def _translations() -> dict[str, str]:
    table = load_data("spelling")["translations"]
    return {_fold(word): english for english, words in table.items() for word in words.split()}
