"""Text as the search index sees it: a sequence of tokens, each a stem or a run of digits.

Letters and digits are always split apart, so `RTX4070`, `RTX-4070` and `rtx 4070` are the same two tokens.
"""

import re
import unicodedata
from functools import lru_cache

import Stemmer

LONGEST_TOKEN = 40
SHORT_LINE = 24
MOST_TERMS = 32
MOST_TOKENS_IN_A_TERM = 16

Phrase = tuple[str, ...]
Term = tuple[Phrase, ...]
"""One typed word: the spellings of it, any of which is a match."""

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"
_TOKEN = re.compile(rf"\d+|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+")
_WORD = re.compile(r"[^\W_]+(?:[-.'_][^\W_]+)*")
_WORD_AND_NUMBER_AFTER = re.compile(rf"({_WORD.pattern})(?=( \d[^\W_]*)?)")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_CYRILLIC = re.compile("[а-я]")
_LATIN_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_POSSESSIVE = re.compile(r"(?<=\w)'[sS]\b")
_PLAINER = str.maketrans("ёЁđĐ’‐‑–", "еЕdD'---", "™\u00ad")
_STOP_WORDS = frozenset(
    """a about an and any are as at be been but by can could did do does for from had has have how i if in into is it
    its me my of on or our should so some than that the their them then there these they this those to was we were what
    when where which who why will with would you your
    а бы был была были было в во вы где да для до если есть же за зачем и из или к как какая какие какой ко когда кто ли
    мне мы на но о об он она они от по почему при про с со так такое то у чем что чтобы эта эти это этот я""".split()  # noqa: SIM905
)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Of a Russian or English word. A stemmer has state, so threads do not share one."""
    word = _plain(word).casefold()
    return str(Stemmer.Stemmer("russian" if _CYRILLIC.search(word) else "english", 0).stemWord(word))


def stems(text: str) -> list[str]:
    """The tokens of the text as it is written."""
    return list(_phrase(_plain(text)))


def indexed(text: str) -> list[str]:
    """Those tokens, then the other ways to type its words: `wifi 6` for `Wi-Fi 6`, and `think pad` for `ThinkPad`."""
    written: list[str] = []
    others: list[str] = []
    for line in text.split("\n"):
        as_written, otherwise = _of_short_line(line) if len(line) <= SHORT_LINE else _of_line(line)
        written += as_written
        others += otherwise
    return written + others


def _of_line(line: str) -> tuple[list[str], list[str]]:
    written: list[str] = []
    others: list[str] = []
    for word, number in _WORD_AND_NUMBER_AFTER.findall(_plain(line)):
        first, *rest = _spellings(word)
        written += first
        for spelling in rest:
            others += spelling + _phrase(number)
    return written, others


# A catalogue's brands, categories and other short cells come again and again.
_of_short_line = lru_cache(maxsize=4096)(_of_line)


def telling(query: str) -> list[str]:
    """Its words. Those such as "the" are left out, unless there is nothing else."""
    typed = _WORD.findall(_plain(query))
    return [word for word in typed if word.casefold() not in _STOP_WORDS] or typed


def telling_stems(text: str) -> set[str]:
    return set(stems(" ".join(telling(text))))


def terms(query: str) -> list[Term]:
    """What to look for."""
    found = (tuple(phrase[:MOST_TOKENS_IN_A_TERM] for phrase in _spellings(word)) for word in telling(query))
    return list(dict.fromkeys(found))[:MOST_TERMS]


@lru_cache(maxsize=50_000)
def _spellings(word: str) -> Term:
    return tuple(dict.fromkeys(map(_phrase, (word, word.replace("-", ""), _HUMP.sub(" ", word)))))


def _phrase(text: str) -> Phrase:
    return tuple(stem(token[:LONGEST_TOKEN]) for token in _TOKEN.findall(text))


def _plain(text: str) -> str:
    """Only Latin letters lose their accents: й is a letter of its own."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text.translate(_PLAINER))
        text = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", decomposed))
    return _POSSESSIVE.sub("", text) if "'" in text else text
