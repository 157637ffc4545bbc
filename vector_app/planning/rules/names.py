"""Finds the names of devices by where they stand, and then recognises them everywhere."""

import re

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.tokens import joined
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.declared_names import NAMING, declared, join_spaced_names
from vector_app.planning.rules.name_shapes import is_pair, kind_in_lab, name_words, nouns, usual_kind
from vector_app.planning.rules.placed_names import placed_names
from vector_app.planning.rules.vocabulary import words

NUMBERED = re.compile(r"(.*?)(\d{1,3})")
OTHER_THINGS = words("other_things")
LONGEST_RANGE = 40


def find_names(passage: Passage) -> dict[str, DeviceKind]:
    """Fills `passage.devices`, makes their tokens DEVICEs, and returns the kinds that the message says outright."""
    said: dict[str, DeviceKind] = {}
    join_spaced_names(passage.sentences)
    for sentence in passage.sentences:
        said |= declared(sentence)
    spelling = {name.lower(): name for name in [*reversed(said), *passage.devices]}
    said = {spelling[name.lower()]: kind for name, kind in said.items()}
    passage.devices |= said
    taken = {name for sentence in passage.sentences for name in _names_of_other_things(sentence)}
    for sentence in passage.sentences:
        _part_known_pairs(sentence, spelling)
        for name, kind in _evident(sentence, taken).items():
            if name.lower() not in spelling:
                spelling[name.lower()] = name
                passage.devices[name] = kind
    for sentence in passage.sentences:
        _recognise(sentence, spelling)
        _spell_out_ranges(sentence)
    return said


def find_placed_names(passage: Passage, vlan_names: set[str]) -> None:
    """Adds the names that only their place shows to be devices."""
    passage.devices |= placed_names(passage, vlan_names)
    spelling = {name.lower(): name for name in passage.devices}
    for sentence in passage.sentences:
        _recognise(sentence, spelling)


def _part_known_pairs(sentence: Sentence, spelling: dict[str, str]) -> None:
    """Where CORE and ASW1 are devices, "the CORE-ASW1 link" names no third."""
    for token in sentence.of(Kind.WORD):
        parts, whole = token.literal.lower().split("-"), sentence.literal_of(token)
        is_named = sentence.word_before(token) in (*NAMING, *OTHER_THINGS, "name") or token.literal.lower() in spelling
        if (
            len(parts) == len(whole) == 2
            and all(part in spelling for part in parts)
            and not (is_named or is_pair(token))
        ):
            for part in whole:
                part.literal, part.literal_start = part.text, part.start


def _names_of_other_things(sentence: Sentence) -> list[str]:
    """A list called SERVER-POLICY is no server."""
    names = []
    for noun in sentence.of(Kind.WORD):
        name = sentence.next_past(noun, (*NAMING, "it", "is")) if noun.word in OTHER_THINGS else None
        if name and re.search("[-_][A-Za-z][A-Za-z0-9]", name.literal):
            names.append(name.literal.lower())
    return names


def _evident(sentence: Sentence, taken: set[str]) -> dict[str, DeviceKind]:
    """Names that show their kind."""
    found: dict[str, DeviceKind] = {}
    for token in sentence.of(Kind.WORD):
        before = sentence.word_before(token)
        name = token.text if is_pair(token) else token.literal
        kind = usual_kind(name)
        if name.lower() in taken or sentence.word_after(token) == "guard":
            continue
        if kind and not (
            before in NAMING and not re.search(r"\d$", name) and sentence.has("acl", "pool", "list", "vlan")
        ):
            found.setdefault(
                name.upper() if name.islower() and len(name) <= 5 else name, kind_in_lab(sentence.passage, name, kind)
            )
        elif (token.text in ("ISP", "HQ") and _is_bare_name(sentence, token)) or _is_gw_cabled(sentence, token):
            found.setdefault(token.text, DeviceKind.ROUTER)
    return found


def _is_gw_cabled(sentence: Sentence, token: Token) -> bool:
    """Elsewhere GW is short for "gateway"."""
    port = sentence.after(token)
    if token.literal != "GW" or port is None or port.kind is not Kind.PORT:
        return False
    beside = {sentence.word_before(token), sentence.word_after(port)}
    return not beside.isdisjoint(("to", "-", "--", "connects", "goes"))


def _is_bare_name(sentence: Sentence, token: Token) -> bool:
    after = sentence.after(token)
    value = sentence.next_past(token, ("side", "end", "is", "at", "(", "has", "address", "uses"))
    if (after and after.kind is Kind.PORT) or (value and value.kind is Kind.ADDRESS):
        return True
    is_noun = sentence.word_before(token) in ("a", "an", "1", "2", "single", "second", "dual", "per", "our", "each")
    if token.text == "HQ" and DeviceKind.ROUTER in sentence.passage.devices.values():
        is_noun |= sentence.word_before(token) == "the" or sentence.part(token.index, token.index + 5).has("branches")
    is_noun |= token.text == "ISP" and sentence.word_before(token) in ("the", "upstream")
    return not is_noun and sentence.word_after(token) not in ("router", "link", "site", "office", "connection", "edge")


def _recognise(sentence: Sentence, spelling: dict[str, str]) -> None:
    text = sentence.passage.text
    tokens: list[Token] = []
    skip_to = 0
    for token in sentence.tokens:
        if token.start < skip_to:
            continue
        if token.kind in (Kind.WORD, Kind.QUOTED):
            whole = [each for each in sentence.literal_of(token) if each.word != "!"]
            if len(whole) > 1 and token is whole[0] and token.literal.lower() in spelling:
                token = joined(whole, text, Kind.WORD, token.literal)
                token.used = whole[0].used
                skip_to = token.end
            typed = token.literal if token.kind is Kind.QUOTED or " " in token.text else token.text
            name = spelling.get(typed.lower())
            if (
                name
                and (typed == token.literal or is_pair(token) or usual_kind(name))
                and _is_meant(sentence, token, typed, name)
            ):
                if tokens and tokens[-1].kind is Kind.DEVICE and text[tokens[-1].end : token.start] == "-":
                    tokens.append(Token(Kind.MARK, "-", "-", token.start - 1, token.start, "-", "-", token.start - 1))
                token.become(Kind.DEVICE, name)
                token.word = name.lower()
        tokens.append(token)
    sentence.set_tokens(tokens)


def _is_meant(sentence: Sentence, token: Token, typed: str, name: str) -> bool:
    """A router called EDGE is not meant by "the edge"."""
    if len(name) == 1:
        return typed == name and not (
            typed == "A"
            and token.index == 0
            and sentence.word_after(token) not in words("verbs") | {"to", "and", "-", ","}
        )
    if sentence.word_after(token) in ("lan", "router", "side", "end") and sentence.word_before(token) not in (
        "a",
        "each",
        "every",
    ):
        return True
    is_word = any(typed.lower() in words(each) for each in ("terms", "adjectives", "filler", "chatter", "sites"))
    is_word |= typed.lower() in name_words("ordinary")
    return typed == name or typed.lower() == "isp" or not is_word or (typed.istitle() and token.index > 0)


def _spell_out_ranges(sentence: Sentence) -> None:
    """R1-R4 is four routers, where R1-R2 and "the R1-R3 link" are a link."""
    dashes = [token for token in sentence.tokens if token.word in ("-", "through", "thru", "to", ".")]
    pairs = [(sentence.before(dash), dash, sentence.after(dash)) for dash in dashes]
    ranges = [(a, dash, b) for a, dash, b in pairs if a and b and a.kind is b.kind is Kind.DEVICE]
    tokens = list(sentence.tokens)
    for first, dash, last in reversed(ranges):
        low, high = NUMBERED.fullmatch(first.value), NUMBERED.fullmatch(last.value)
        if not (low and high and low[1] == high[1] and 1 < int(high[2]) - int(low[2]) < LONGEST_RANGE):
            continue
        around = sentence.part(first.index - 2, last.index + 4)
        is_listed = not nouns().keys().isdisjoint(sentence.part(first.index - 2, first.index).words)
        is_listed |= sentence.word_before(first) in NAMING
        is_link = around.has("link", "cable", "trunk", "cost") or bool(around.of(Kind.PREFIX, Kind.PORT))
        is_link |= dash.word == "to" or any(
            other is not first and other.value.startswith(low[1]) for other, _, _ in ranges
        )
        is_listed |= sentence.word_after(last) in ("are", "get", "run", "have", "use", "all") and not around.has(
            "from", "link"
        )
        if is_link and not is_listed and dash.word not in ("through", "thru"):
            continue
        middle = []
        for number in range(int(low[2]) + 1, int(high[2])):
            name = f"{low[1]}{number}"
            sentence.passage.devices.setdefault(name, sentence.passage.devices[first.value])
            middle.append(
                Token(Kind.DEVICE, name, dash.text, dash.start, dash.end, name.lower(), companions=[first, last])
            )
        tokens[dash.index : dash.index + 1] = middle
    sentence.set_tokens(tokens)
