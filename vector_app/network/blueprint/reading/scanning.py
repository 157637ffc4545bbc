"""Cuts a message into tokens. Names of devices, VLANs and LANs are still plain words and numbers here."""

import re
from collections.abc import Callable
from ipaddress import IPv4Address, ip_address, ip_interface
from typing import Any

from vector_app.language.numbers import leading_number
from vector_app.network.blueprint.reading.tokens import Kind, Token, joined
from vector_app.network.lab import ports

Respell = Callable[[str], str]

_FAMILY = r"(?:(?:ten)?gigabit ?ethernet|fast ?ethernet|ethernet|serial|gige?|fast|eth|ser?|fa|fe|gi|ge|te|[gfes])"
_PIECE = re.compile(
    rf"""(?P<quoted>"[^"\n]{{1,300}}"|“[^”\n]{{1,300}}”|`[^`\n]{{1,300}}`|(?<!\w)['‘][^'’\n]{{1,200}}['’](?!\w))
      | (?P<mac>[0-9a-f]{{2}}(?::[0-9a-f]{{2}}){{5}}(?![\w:]))
      | (?P<address>(?:[0-9a-f]{{1,4}}:|::)(?=[0-9a-f]{{0,4}}:|/0)[0-9a-f:]{{0,37}}(?<![0-9a-f]:)
            (?:\ ?/\d{{1,3}})?(?!\w)
          | \d{{1,3}}(?:\.\d{{1,3}}){{3}}(?:\ ?/\d{{1,2}}(?!\.\d))?(?!\w|\.\d))
      | (?P<port>(?P<family>{_FAMILY.replace(" ", "[ ]")})\ ?(?P<number>\d{{1,2}}(?:/\d{{1,2}}){{1,2}}(?:\.\d{{1,4}})?)
          (?:(?:\ ?[-–]\ ?|\ (?:through|thru)\ )
            (?:(?P=family)\ ?)?(?:\d/){{0,2}}(?P<last>\d{{1,2}})(?![\d.]*[\w/]|\.\d))?(?!\w))
      | (?:loopbacks?\ ?|lo)(?P<first_loopback>\d\d?)\ ?(?:[-–]|through|to)\ ?
          (?:loopback\ ?|lo)?(?P<last_loopback>\d\d?)(?!\w|\.\d)
      | (?P<virtual>(?:loopback\ ?|lo|port-?\ ?channel\ ?|po|tunnel|null\ ?)\d{{1,4}}(?!\w|\.\d))
      | (?P<mask>/\d{{1,3}}(?:['’]?s)?(?!\w|\.\d))
      | (?P<octet>(?<![\w.])\.\d{{1,3}}(?!\w|\.\d)|(?<![\w:])::[0-9a-f]{{1,4}}(?![\w:]))
      | (?P<arrow><?[-=]{{1,3}}>|<-|--+|[↔→⇄—–])
      | (?P<chunk>[\w@$#](?:[^\s,;:()\[\]{{}}"“”`|=<>—–→↔]{{0,200}}[\w@$#%+*!])?)
      | (?P<mark>\S)""",
    re.IGNORECASE | re.VERBOSE,
)
_PLAIN_PARTS = re.compile(r"[^\W_]+(?:['’][a-z]{1,2})?\+?(?:[-/][^\W_]+\+?)*", re.IGNORECASE)
_PART = re.compile(r"[^-/]+|/|(?<=\d)-(?=\d)")
_GLUED = re.compile(
    r"(vlans?|area|asn?|acl|layer|group|v(?=[123]$))(\d+)|(\d+(?:\.\d+(?=h))?)(x|s|secs?|m|mins?|minutes|h|hrs?|hours?|bits?|days?|[mg]bps)",
    re.IGNORECASE,
)
_CUT_BEFORE = re.compile(r"(?<=\w)(?:[-/](?=[a-z]{1,4}\d+/\d)|/(?=\d+\.\d+\.\d)|-+$|\.\.+)", re.IGNORECASE)
_NEGATIVE = re.compile(r"(do|does|did|is|are|was|should|must|need|has|have|would|could|ca|wo)n['’]?t|(can)not")
_ENDING = re.compile(r"['’](?:s|re|ve|ll|d|m)$")
_SECONDS = {"s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1, "day": 86_400, "days": 86_400}
_SECONDS |= dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60)
_SECONDS |= dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600) | dict.fromkeys(["week", "weeks"], 604_800)
_TIMES = {"hour and a half": 5400, "half an hour": 1800, "half hour": 1800, "half hr": 1800, "quarter of an hour": 900}
_TIMES |= {"an hour and a half": 5400, "an hour": 3600, "a minute": 60, "hour long": 3600}
_MASK_WORDS = frozenset(["mask", "subnet", "netmask", "with", "a", "and", "of", ",", "/", "(", "wildcard"])
LONGEST_NUMBER = 12


def scan(text: str, respell: Respell = str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while match := _PIECE.search(text, position):
        start, position = match.span()
        if match["chunk"]:
            cut = _CUT_BEFORE.search(match[0])
            chunk = match[0][: cut.start()] if cut else match[0]
            position = start + len(chunk)
            tokens += _words(chunk, start, respell)
            continue
        if match["last"] and _is_port_pair(match):
            match = _PIECE.match(text, start, match.end("number")) or match
            position = match.end()
        kind, value = _typed(match)
        literal = value if kind is Kind.QUOTED else match[0]
        word = value if kind is Kind.MARK else match[0].lower()
        tokens.append(Token(kind, value, match[0], start, position, word, literal, start))
    for merge in (_spelt_number, _duration, _masked):
        tokens = _merged(tokens, text, merge)
    return tokens


def _is_port_pair(match: re.Match[str]) -> bool:
    """G0/1-G0/0 is the two ends of a cable, where G0/0-1 is a range."""
    first = match["number"].rpartition("/")[2]
    return first.isdigit() and int(match["last"]) <= int(first) and match[0].count("/") > match["number"].count("/")


def _typed(match: re.Match[str]) -> tuple[Kind, Any]:
    typed = match[0]
    if match["quoted"]:
        return Kind.QUOTED, typed[1:-1]
    if match["address"]:
        return _address(typed.replace(" ", ""))
    if match["port"]:
        return Kind.PORT, _port_range(match["family"], match["number"], match["last"])
    if match["last_loopback"]:
        numbers = range(int(match["first_loopback"]), int(match["last_loopback"]) + 1)
        return Kind.PORT, tuple(f"Loopback{each}" for each in numbers or [numbers.start])
    if match["virtual"]:
        name = re.sub(r"port\W*channel", "po", typed.lower())
        return Kind.PORT, (name.title() if name.startswith("tunnel") else ports.canonical(name),)
    if match["octet"] and typed.startswith("::"):
        return Kind.OCTET, int(typed[2:], 16)
    if match["mask"] or match["octet"]:
        return Kind.MASK if match["mask"] else Kind.OCTET, int(typed[1:].rstrip("'’sS"))
    if match["arrow"]:
        return Kind.MARK, "-" if typed in "—–" else "--"
    return Kind.WORD if match["mac"] else Kind.MARK, typed


def _address(typed: str) -> tuple[Kind, Any]:
    try:
        interface = ip_interface(typed)
    except ValueError:
        return Kind.WORD, typed
    if "/" not in typed:
        length = _mask_length(interface.ip) if typed.startswith("255.") else None
        return (Kind.ADDRESS, ip_address(typed)) if length is None else (Kind.MASK, length)
    if interface.ip == interface.network.network_address and interface.network.num_addresses > 2:
        return Kind.PREFIX, interface.network
    return Kind.ADDRESS, interface


def _mask_length(mask: Any, *, wildcard: bool = False) -> int | None:
    bits = f"{int(mask) ^ (0xFFFFFFFF if wildcard else 0):032b}"
    return None if "01" in bits else bits.count("1")


def _port_range(family: str, number: str, last: str | None) -> tuple[str, ...]:
    numbers = [number]
    slot, _, first = number.rpartition("/")
    if last and first.isdigit() and int(last) > int(first):
        numbers = [f"{slot}/{each}" for each in range(int(first), int(last) + 1)]
    if family[0] in "sS":
        return tuple(f"Serial{each}" for each in numbers)
    return tuple(ports.canonical(family[0] + each) for each in numbers)


def _words(chunk: str, start: int, respell: Respell) -> list[Token]:
    """A hyphenated word is its parts. One with other marks in it, such as a password, stays whole."""
    literal, bare = _ENDING.sub("", chunk), chunk.rstrip("!")
    if bare.isalpha() and bare.islower():
        literal = bare
    pieces: list[tuple[int, str, str]] = []
    parts = _PART.finditer(bare) if _PLAIN_PARTS.fullmatch(bare) and bare.lower() != "w/o" else re.finditer(".+", bare)
    for part in parts:
        typed, at = part[0], part.start()
        negative, glued = _NEGATIVE.fullmatch(typed.lower()), _GLUED.fullmatch(typed)
        if negative:
            verb = negative[1] or negative[2]
            pieces += [(at, typed[: len(verb)], {"ca": "can", "wo": "will"}.get(verb, verb))]
            pieces += [(at + len(verb), typed[len(verb) :], "not")]
        elif glued:
            first, second = glued[1] or glued[3], glued[2] or glued[4]
            pieces += [(at, first, first.lower()), (at + len(first), second, second.lower())]
        else:
            typed = _ENDING.sub("", typed)
            pieces.append((at, typed, respell(typed.lower().rstrip("+") or "+")))
    tokens = []
    for at, typed, word in pieces:
        kind, value = (Kind.MARK if typed in "-/" else Kind.WORD), word
        if typed.isascii() and typed.isdigit() and len(typed) <= LONGEST_NUMBER:
            kind, value = Kind.NUMBER, int(typed)  # type: ignore[assignment]
        tokens.append(Token(kind, value, typed, start + at, start + at + len(typed), word, literal, start))
    if len(bare) < len(chunk):
        tokens.append(Token(Kind.MARK, "!", "!", start + len(bare), start + len(chunk), "!", literal, start))
    return tokens


Merge = tuple[Kind, Any, int] | None
"""What some tokens are together, and how many of them."""


def _merged(tokens: list[Token], text: str, merge: Callable[[list[Token]], Merge]) -> list[Token]:
    result = []
    index = 0
    while index < len(tokens):
        ahead = tokens[index : index + 6]
        found = merge(ahead)
        if found is None or "\n" in text[ahead[0].start : ahead[found[2] - 1].end]:
            result.append(ahead[0])
            index += 1
            continue
        kind, value, count = found
        token = joined(ahead[:count], text, kind, value)
        if count == 1:
            token.literal, token.literal_start = ahead[0].literal, ahead[0].literal_start
        if kind is Kind.NUMBER:
            token.word = str(value)
        result.append(token)
        index += count
    return result


def _spelt_number(ahead: list[Token]) -> Merge:
    found = leading_number([token.word for token in ahead[:3]]) if ahead[0].kind is Kind.WORD else None
    return found and (Kind.NUMBER, *found)


def _duration(ahead: list[Token]) -> Merge:
    words = [token.word for token in ahead]
    if clock := re.fullmatch(r"([1-9])h([0-5][0-9])m?", words[0]):
        return Kind.DURATION, int(clock[1]) * 3600 + int(clock[2]) * 60, 1
    if words[0] in ("a", "an", "half", "hour", "quarter"):
        said = " ".join(token.text.lower() for token in ahead) + " "
        for phrase in sorted(_TIMES, key=len, reverse=True):
            if said.startswith(f"{phrase} "):
                return Kind.DURATION, _TIMES[phrase], len(phrase.split())
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", words[0]) or len(words) < 2:
        return None
    if words[1:4] == ["and", "a", "half"] and words[4:5] and words[4] in _SECONDS:
        return Kind.DURATION, int((float(words[0]) + 0.5) * _SECONDS[words[4]]), 5
    if words[1] not in _SECONDS or ahead[1].text == "HR" or (ahead[1].text.istitle() and words[1] in ("day", "days")):
        return None
    seconds = int(float(words[0]) * _SECONDS[words[1]])
    rest = 3 if words[2:3] == ["and"] else 2
    if len(words) > rest + 1 and ahead[rest].kind is Kind.NUMBER:
        unit = _SECONDS.get(words[rest + 1], 0)
        if 0 < unit < _SECONDS[words[1]]:
            return Kind.DURATION, seconds + ahead[rest].value * unit, rest + 2
    return Kind.DURATION, seconds, 2


def _masked(ahead: list[Token]) -> Merge:
    """An address and the mask or wildcard after it are one token."""
    address = ahead[0].value
    if not isinstance(address, IPv4Address):
        return None
    for count, token in enumerate(ahead[1:], start=2):
        length = token.value if token.kind is Kind.MASK and token.value <= 32 else None
        if isinstance(token.value, IPv4Address) and token.word.startswith("0.") and count == 2:
            length = _mask_length(token.value, wildcard=True) if int(token.value) > 2 else None
            length = 0 if int(address) == int(token.value) == 0 else length
        if length is not None and (count == 2 or not token.text.startswith("/") or ahead[count - 2].word == "mask"):
            return *_address(f"{address}/{length}"), count
        if token.word not in _MASK_WORDS:
            break
    return None
