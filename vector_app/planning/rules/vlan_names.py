"""Finds what VLANs are called, and marks those names wherever else they stand."""

import re
from itertools import pairwise

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.reading.tokens import joined
from vector_app.planning.rules.name_shapes import could_be_name
from vector_app.planning.rules.vlan_references import LAN_WORDS, VLAN_WORDS, tag_of
from vector_app.planning.rules.vocabulary import words

BEFORE_VLAN_NAME = frozenset(["(", ":", "-", "=", "named", "called", "name", "is", "for", "as", "the", "--", "it"])
BEFORE_VLAN_IDS = BEFORE_VLAN_NAME | {*VLAN_WORDS, ",", ")", "on", "in", "are", "get", "use", "using", "with", "go"}
NAMING: tuple[str, ...] = ("named", "called", "name them", "call them", "names", "names are")
NAMING += tuple(f"{verb} {noun}" for verb in ("name", "call") for noun in ("it", "that vlan", "this vlan", "vlan"))
LONGEST_NAME = 3


def vlan_names(sentence: Sentence, earlier: dict[Token, Token]) -> dict[Token, Token]:
    names: dict[Token, Token] = {}
    vlans = sentence.of(Kind.VLAN)
    for vlan in vlans:
        name = _name_after(sentence, vlan) or _name_before(sentence, vlan)
        if name and name not in names.values() and (vlan.value != 1 or sentence.has("named", "called")):
            names[vlan] = _whole(sentence, name, 1 if name.index > vlan.index else -1)
    for first in vlans:
        ids = sentence.list_from(first)
        if len(ids) > 1 and ids[0] in names and names[ids[0]].index < ids[0].index and _names_listed_before(sentence):
            names |= _names_listed_before(sentence)
        elif len(ids) > 1 and [vlan for vlan in ids if vlan in names] == ids[-1:]:
            listed = sentence.list_from(names[ids[-1]])[: len(ids)]
            if len(listed) == len(ids) and all(map(_could_name_vlan, listed)):
                names |= dict(zip(ids, listed, strict=True))
    return names or _names_in_order(sentence, {vlan.value for vlan in earlier}) or _names_listed_before(sentence)


def _names_listed_before(sentence: Sentence) -> dict[Token, Token]:
    """As in "HR, Sales and IT are VLANs 10, 20 and 30"."""
    vlans = sentence.of(Kind.VLAN)
    ids = sentence.list_from(vlans[0]) if vlans else []
    for first in sentence.part(0, ids[0].index).of(Kind.WORD) if len(ids) > 1 else ():
        listed = sentence.list_from(first)[: len(ids)]
        are_names = all(_could_name_vlan(each) and each.text[0].isupper() for each in listed)
        if are_names and len(listed) == len(ids) and sentence.next_past(listed[-1], BEFORE_VLAN_IDS) is ids[0]:
            return dict(zip(ids, listed, strict=True))
    return {}


def _names_in_order(sentence: Sentence, named: set[int]) -> dict[Token, Token]:
    """As in "VLANs 10 and 20 on both switches. Name them Red and Blue"."""
    cue = sentence.find(*NAMING)
    first = cue and sentence.next_past(cue[-1], (":", "are"))
    if not first or not _could_name_vlan(first) or not (sentence.has("vlan") or cue[-1].word in ("them", "it")):
        return {}
    listed = [first]
    while (following := sentence.next_past(listed[-1], JOINTS)) and following.index > listed[-1].index + 1:
        if not _could_name_vlan(following):
            break
        listed.append(following)
    if len(listed) == 1 and cue[-1].word not in ("it", "vlan") and sentence.word_before(cue[0], 2) != "vlan":
        return {}
    for said in filter(None, [sentence.part(0, first.index), sentence.previous]):
        ids = {each.value: each for each in said.of(Kind.VLAN)}
        for port in said.of(Kind.PORT):
            if tag := tag_of(port):
                ids.setdefault(tag, Token(Kind.VLAN, tag, "", first.start, first.start, ""))
        unnamed = [token for number, token in ids.items() if number not in named]
        if len(unnamed) == len(listed):
            return dict(zip(unnamed, listed, strict=True))
    return {}


def _whole(sentence: Sentence, name: Token, step: int) -> Token:
    """A name of several words is one token. The console takes one word, so Human Resources is Human_Resources."""
    parts = [name]
    while name.text[0].isupper() and len(parts) < LONGEST_NAME and (other := sentence.after(parts[-1], step)):
        is_word = other.kind is Kind.WORD and other.literal.isalpha() and parts[-1].literal.isalpha()
        is_ordinary = other.word in words("filler") | words("terms") and other.word not in ("lab", "labs", "servers")
        if (
            not is_word
            or is_ordinary
            or not other.text.istitle()
            or (other.index == 0 and step < 0 and _is_verb(other))
        ):
            break
        parts.append(other)
    if len(parts) > 1:
        name = _join(sentence, parts[::step])
    elif name.kind is Kind.QUOTED:
        name.literal = name.literal.replace(" ", "_")
    return name


def _is_verb(token: Token) -> bool:
    return token.word in words("membership") | words("asking") | {"allow", "prune", "separate", "isolate"}


def _join(sentence: Sentence, parts: list[Token]) -> Token:
    name = joined(parts, sentence.passage.text, Kind.WORD, "")
    name.literal = "_".join(part.text for part in parts)
    name.value = name.word = name.literal.lower()
    sentence.set_tokens([*sentence.tokens[: parts[0].index], name, *sentence.tokens[parts[-1].index + 1 :]])
    return name


def _could_name_vlan(token: Token) -> bool:
    is_compound = (
        token.kind is Kind.WORD
        and token.literal.istitle()
        and token.literal.replace("/", "").isalpha()
        and "/" in token.literal
    )
    if token.kind is Kind.QUOTED:
        return bool(re.fullmatch(r"\w[\w &-]{0,31}", token.literal))
    return (
        could_be_name(token)
        or is_compound
        or token.text in ("IT", "Students", "Student", "Labs", "Lab", "Design", "Test")
        or (
            token.kind is Kind.WORD
            and token.literal.isupper()
            and token.word in words("filler")
            and len(token.word) > 3
        )
    )


def _name_after(sentence: Sentence, vlan: Token) -> Token | None:
    start = vlan
    naming = sentence.next_past(vlan, (",", "and", "with", "the", "should", "must", "will", "be", "is", "("))
    if naming and naming.word in ("named", "called", "name", "call", "labelled", "labeled"):
        start = naming
    elif naming and sentence.word_after(vlan) == "," and naming.index == vlan.index + 2 and naming.text[0].isupper():
        is_alone = sentence.word_after(naming) in ("", ",", "(", ";") and naming.word not in words("chatter")
        return naming if is_alone and _could_name_vlan(naming) and len(sentence.list_from(vlan)) == 1 else None
    name = sentence.next_past(start, BEFORE_VLAN_NAME)
    if (it := sentence.part(vlan.index, name.index if name else 0).find("it")) and it[0].text == "IT":
        name = it[0]
    if name is None:
        return None
    between = set(sentence.part(vlan.index + 1, name.index).words)
    is_capital = name.kind is Kind.WORD and name.text.istitle() and name.word not in words("terms") and name.text[1:]
    if not (_could_name_vlan(name) or is_capital or name.word in ("students", "labs", "pupils")):
        return None
    if between & {"named", "called", "name", "call", "labelled", "labeled"} or name.kind is Kind.QUOTED:
        return name
    following = sentence.after(sentence.literal_of(name)[-1])
    if following and following.word in VLAN_WORDS and between & {"is", "as", "for"}:
        return None
    if name.word in ("pcs", "hosts") and "for" in between:
        return None
    if not name.literal.islower():
        return name
    ends = following is None or following.kind is not Kind.WORD or following.word in words("filler") | {"vlan"}
    is_use = name.word in (
        "native",
        "unused",
        "default",
        "access",
        "root",
        "gateway",
        "hosts",
        "pcs",
        "active",
        "secondary",
    )
    is_use |= name.word == "management" and bool(between)
    is_verb = (name.word.endswith(("ed", "ly")) and len(name.word) > 3) or name.word in (
        "too",
        "instead",
        "primary",
        "standby",
        "cannot",
    )
    is_verb |= name.word in ("reverse", "opposite", "other", "mirror", "swap", "flip", "vice", "alone")
    return name if ends and not is_use and not is_verb else None


def _name_before(sentence: Sentence, vlan: Token) -> Token | None:
    """As in "Sales (VLAN 10)" and "the Sales VLAN 10"."""
    name = sentence.next_past(vlan, (*VLAN_WORDS, "(", "=", "is", "on", "in", ":", "id", "number"), -1)
    if name is None or not _could_name_vlan(name) or name.word in ("native", "voice", "access", "default"):
        return None
    name = sentence.literal_of(name)[0]
    between = set(sentence.part(name.index + 1, vlan.index).words)
    is_capital = name.text[0].isupper() and (name.index > 0 or bool(between & {"(", "=", ":", "is"}))
    is_use = name.word == "management" and not between & {"(", "="}
    return name if (is_capital or (between & {"(", "="} and "vlans" not in between)) and not is_use else None


def mark_named_vlans(sentence: Sentence, naming: set[Token]) -> None:
    known = sentence.passage.vlans
    for name in (name for name in known if "_" in name):
        for parts in sentence.find_all(name.replace("_", " ")):
            _join(sentence, parts)
    for first, second in pairwise(sentence.tokens):
        # "Front desk" for FrontDesk.
        if first.kind is second.kind is Kind.WORD and first.word + second.word in known and first in sentence.tokens:
            _join(sentence, [first, second]).literal = first.text + second.text
    for token in sentence.of(Kind.WORD):
        number = known.get(token.literal.lower())
        if sentence.word_before(token) in ("a", "an") or sentence.word_after(token) in (
            "pc",
            "pcs",
            "port",
            "ports",
            *VLAN_WORDS,
        ):
            number = number or known.get(f"{token.word}s")
        if number is None or token in naming or token.start != token.literal_start:
            continue
        after = sentence.after(sentence.literal_of(token)[-1])
        is_ordinary = token.word in words("filler") | words("terms")
        if token.word in ("native", "management", "voice") and after and after.word in (*VLAN_WORDS, "address", "svi"):
            continue
        is_placed = sentence.word_before(token) in ("in", "a") and bool(sentence.of(Kind.DEVICE, Kind.PORT))
        is_ordinary &= not (is_placed and token.word in ("student", "students", "pupil", "pupils"))
        if is_ordinary and (token.text.islower() or token.index == 0) and not (after and after.word in VLAN_WORDS):
            continue
        companions = sentence.literal_of(token)[1:]
        if after and after.word in (*VLAN_WORDS, *LAN_WORDS):
            companions.append(after)
        token.become(Kind.VLAN, number, companions)
