"""Which words look like names, going by their capitals and where they stand, whatever was made of them."""

import re
from functools import cache

from vector_app.language.words import stem
from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

NAMED_KINDS = (Kind.WORD, Kind.GROUP, Kind.DEVICE, Kind.VLAN, Kind.LAN)
COURSE_CODE = re.compile(r"[A-Z]{2,5}-?\d{3,4}[A-Z]?")


@cache
def listed(name: str) -> frozenset[str]:
    """A list of second_look.yaml."""
    return frozenset(load_data("second_look")[name].split())


@cache
def _jargon() -> frozenset[str]:
    """The stems that a request has a use for."""
    known = {*words("terms"), *words("never_names"), *words("chatter"), *listed("acronyms")}
    for setting in SETTINGS.values():
        for phrase in (*setting.words.cues, *(each for said in setting.words.says.values() for each in said)):
            known.update(re.findall(r"[a-z\d]+", phrase))
    return frozenset(map(stem, known))


def name_in(sentence: Sentence, token: Token) -> str:
    """The name that starts at this token, if one does."""
    if token.kind not in NAMED_KINDS or token.start != token.literal_start or not token.text[:1].isalpha():
        return ""
    name = re.sub(r"['’]s?$", "", token.literal)
    if len(name) < 2 or name.islower() or re.search(r"['’/]", name):
        return ""
    if token.kind is Kind.DEVICE:
        return str(token.value)
    word, parts = name.lower(), re.findall(r"[a-z]+", name.lower())
    is_ordinary = all(len(part) < 2 or stem(part) in _jargon() or part in words("filler") for part in parts)
    is_ordinary |= stem(word) in _jargon()
    if name.isupper() and ("_" in name or _is_listed_with_devices(sentence, token)):
        return name
    if name.isupper():
        is_also_a_name = word in words("also_names") | listed("usual_names") and word not in listed("acronyms")
        is_shouted = sentence.passage.text.isupper()
        is_compound = len(parts) > 1 and sentence.word_before(token) in ("named", "called", "list", "acl", "pool")
        is_plain = (is_ordinary and not is_also_a_name and not is_compound) or word in listed("stressed")
        return "" if is_plain or is_shouted else name
    before = sentence.before(token)
    if before and before.kind is Kind.VLAN and not _is_heading(sentence):
        return "" if word in words("terms") | words("verbs") else name
    is_described = before and sentence.word_after(token) == "(" and word not in words("terms") | listed("acronyms")
    is_described = is_described and (sentence.after(token, 2) or token).kind is not Kind.WORD
    if (is_ordinary and not (is_described and name.istitle())) or _is_heading(sentence):
        return ""
    is_first = before is None or before.word in (":", "-", "(", ")", "!", "?")
    is_marked = not name.replace("-", "").isalpha() or is_possessive(sentence, token)
    return name if is_marked or not is_first or _is_written_so_elsewhere(sentence, name) else ""


def _is_listed_with_devices(sentence: Sentence, token: Token) -> bool:
    """As IT is in "HR, SALES and IT"."""
    earlier = [sentence.before(token, 2), sentence.before(token, 4)]
    is_listed = sentence.word_before(token) == "and" and sentence.word_before(token, 3) == ","
    is_listed &= token.word not in words("terms") - words("also_names")
    return is_listed and all(each and each.kind is Kind.DEVICE for each in earlier)


def is_used_as_a_device(sentence: Sentence, token: Token, name: str) -> bool:
    """As EDGE is in "EDGE connects to", "on EDGE" and "EDGE G0/1"."""
    last = sentence.literal_of(token)[-1]
    after, before = sentence.after(last), sentence.word_before(token)
    if (
        COURSE_CODE.fullmatch(name)
        or before in words("other_things") | {"description"}
        or (after and after.word in listed("no_devices"))
    ):
        return False
    if name.isupper() and name.lower() in listed("usual_names"):
        return True
    if (
        before == ","
        and sentence.word_before(token, 2) in ("router", "switch")
        and sentence.word_after(last) in ("", ",")
    ):
        return True
    if _is_heading(sentence) and not after:
        return False
    if is_possessive(sentence, token) or before in listed("before_devices") or re.fullmatch(r"[A-Z-]+\d\d?", name):
        return True
    if after and (after.kind in (Kind.PORT, Kind.ADDRESS) or after.word in words("verbs") | listed("after_devices")):
        return True
    return len(re.findall(rf"\b{re.escape(name)}\b", sentence.passage.text)) > 1


def is_possessive(sentence: Sentence, token: Token) -> bool:
    end = sentence.literal_of(token)[-1].end
    return bool(re.search(r"['’]s\b", sentence.passage.text[token.start : end + 2]))


def _is_heading(sentence: Sentence) -> bool:
    """In Title Case."""
    written = [token.text for token in sentence.of(Kind.WORD, Kind.GROUP, used=True) if len(token.text) > 3]
    return len(written) > 1 and all(text[0].isupper() for text in written) and not sentence.of(Kind.VLAN, used=True)


def _is_written_so_elsewhere(sentence: Sentence, name: str) -> bool:
    return bool(re.search(rf"[a-z,] {re.escape(name)}\b", sentence.passage.text))
