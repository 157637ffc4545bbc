"""Turns a message as typed into the plain form that the patterns are written for."""

import re
import unicodedata
from bisect import bisect_left
from functools import cache, lru_cache
from itertools import accumulate

from vector_app.language.spelling import corrections
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

TOKEN = re.compile(
    r"""[0-9a-f]{1,4}:[0-9a-f:]{0,35}:[0-9a-f]{0,4}(?:/\d{1,3})?   # an IPv6 address
      | \d{1,3}(?:\.\d{1,3}){3}(?:/\d{1,2})? | (?<![\w/])/\d{1,3}  # an IPv4 address, or a bare prefix length
      | \d{1,12}(?:\.\d{1,3})? | w/o?(?!\w) | [a-z][a-z0-9]*(?:['’][a-z]+)? | [^\W\da-z_]+ | [,.;:!?()/&+]
      | (?P<line>(?<![,:\s])[ \t]*[\r\n]+(?=\s*\S)) | (?P<dash>(?<=\s)-{1,2}(?=\s)|[–—])""",
    re.VERBOSE,
)
Span = tuple[int, int]


class Normalised:
    """Lower-case words and marks with one space between, numbers as digits, and jargon spelt right."""

    def __init__(self, message: str) -> None:
        self._words: list[tuple[str, Span]] = []
        for word, span in _tokens(message):
            self._words += [(each, span) for each in _respell(word).split()]
        self._join()
        for pattern, replacement in load_data("spelling")["rewrites"]:
            for match in reversed(list(re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", self.text))):
                span = self.source(match.span())
                self._words[self._places(match.span())] = [(each, span) for each in match.expand(replacement).split()]
            self._join()

    def source(self, span: Span) -> Span:
        """The characters of the message that a span of the text stands for."""
        covered = self._words[self._places(span)]
        return (covered[0][1][0], covered[-1][1][1]) if covered else (0, 0)

    def _places(self, span: Span) -> slice:
        return slice(bisect_left(self._starts, span[0]), bisect_left(self._starts, span[1]))

    def _join(self) -> None:
        self.text = " ".join(word for word, _ in self._words)
        self._starts = list(accumulate((len(word) + 1 for word, _ in self._words), initial=0))


def normalise(message: str) -> str:
    return Normalised(message).text


@lru_cache(maxsize=4096)
def respell(word: str) -> str:
    """One lower-case word, with the settings' own words to correct it to as well as the jargon."""
    replacement = load_data("spelling")["replacements"].get(word, "")
    if replacement.isalpha() and word != "min":
        return str(replacement)
    is_known = word in _setting_words() or any(word in words(name) for name in ("filler", "terms", "chatter"))
    if is_known or word in load_data("spelling")["numbers"]:
        return word
    corrected = _nearest_jargon(word)
    if corrected == word and len(word) > 4 and word.isalpha() and word not in _words("known"):
        return next(iter(corrections(word, _setting_words())), word)
    return corrected


@cache
def _setting_words() -> dict[str, None]:
    said = [" ".join(words("terms"))]
    for setting in SETTINGS.values():
        said += [*setting.words.cues, *(phrase for each in setting.words.says.values() for phrase in each)]
    return dict.fromkeys(sorted(re.findall(r"[a-z]{5,}", " ".join(said))))


def is_foreign(message: str) -> bool:
    typed = [token for token, _ in _tokens(message) if token[0].isalpha()]
    letters = "".join(typed)
    if sum(not letter.isascii() for letter in letters) > len(letters) / 5:
        return True
    marked = [word for word in typed if word in _words("foreign_markers") or word in _translations()]
    return len(set(marked)) >= 2 and len(marked) >= len(typed) / 6


def translate(message: str) -> str:
    """The message with the few foreign words that the rules know put into English."""
    known = sorted(_translations(), key=len, reverse=True)
    # Chinese and Japanese put no space between words.
    pattern = "|".join(word if word >= "\u3000" else rf"\b{word}\b" for word in known)
    return re.sub(pattern, lambda word: f" {_translations()[word[0]]} ", _fold(message))


def _fold(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


def _tokens(message: str) -> list[tuple[str, Span]]:
    folded = message.lower() if message.isascii() else "".join(_fold(char)[:1] or "'" for char in message)
    tokens = []
    for match in TOKEN.finditer(folded):
        word = "." if match["line"] else ";" if match["dash"] else re.sub("['’]", "", match[0])
        tokens.append((word, match.span()))
    return tokens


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
    return {_fold(word): english for english, listed in table.items() for word in listed.split()}
