"""Marks the numbers and names that refer to VLANs."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.planning.rules.name_shapes import could_be_name, nouns
from vector_app.planning.rules.vocabulary import words

VLAN_WORDS = ("vlan", "vlans")
LAN_WORDS = ("lan", "lans", "subnet", "subnets", "network", "networks", "segment")
BEFORE_VLAN_IDS = frozenset(
    ["id", "ids", "number", "numbers", ":", "(", "is", "are", "=", "-", "of", "to", "be", "should"]
)
BEFORE_VLAN_NAME = frozenset(["(", ":", "-", "=", "named", "called", "name", "is", "for", "as", "the", "--"])
COUNTED = frozenset([*VLAN_WORDS, "lans", "faults", "trunks", "points", "ports", "links", "x"])
LONGEST_VLAN_RANGE = 9
LONGEST_VLAN_ITEM = 14


def mark_bare_ids(sentence: Sentence) -> None:
    """The last two of "root for VLAN 30 and secondary for 10 and 20"."""
    vlans = sentence.of(Kind.VLAN)
    for number in sentence.of(Kind.NUMBER) if vlans else ():
        lead = sentence.word_before(number)
        is_parallel = (
            lead in ("for", "in") and number.index > vlans[0].index and sentence.word_before(vlans[0], 2) == lead
        )
        listed = sentence.list_from(number)
        if (
            is_parallel
            and number.kind is Kind.NUMBER
            and sentence.word_after(listed[-1]) in ("", ",", ";", "and", ")", "with")
        ):
            for token in listed:
                token.become(Kind.VLAN, token.value)


def _is_count(sentence: Sentence, number: Token) -> bool:
    noun = sentence.next_past(number, words("adjectives") | {"access", "core", "distribution", "multilayer"})
    if noun and noun.text.istitle() and number.value >= 10:
        return False
    if noun and noun.text in ("students", "users") and sentence.word_before(number) in ("for", "of"):
        return True
    is_name = noun is not None and noun.word in ("servers", "clients", "hosts") and number.value >= 10
    return bool(noun and (noun.word in nouns() or noun.word in COUNTED) and not is_name)


def mark_vlans(sentence: Sentence) -> None:
    heading = sentence.heading
    if heading and heading.has("vlan") and sentence.tokens[0].kind is Kind.NUMBER:
        _mark_vlan_list(sentence, sentence.tokens[0], [], is_plural=True)
    for word in sentence.of(Kind.WORD):
        if word.word not in VLAN_WORDS and (
            word.word not in ("native", "svi", "svis") or sentence.word_after(word) in VLAN_WORDS
        ):
            continue
        first = sentence.next_past(word, BEFORE_VLAN_IDS)
        if first and first.kind is Kind.NUMBER:
            is_certain = word.word == "vlan" and first.index == word.index + 1
            if is_certain or not _is_count(sentence, first):
                companions = [word] if word.word in VLAN_WORDS else []
                _mark_vlan_list(sentence, first, companions, is_plural=word.word.endswith("s"))
        elif first and word.word == "vlans" and could_be_name(first):
            _mark_numbers_after_names(sentence, word, first)


def _mark_numbers_after_names(sentence: Sentence, word: Token, name: Token | None) -> None:
    """As in "VLANs Sales (10) and HR (20)"."""
    while name and (could_be_name(name) or name.text == "IT"):
        number = sentence.next_past(name, ("(", "=", ":"))
        if not number or number.kind is not Kind.NUMBER or _is_count(sentence, number):
            return
        number.become(Kind.VLAN, number.value, [word] if name.index < word.index + 3 else [])
        name = sentence.next_past(number, JOINTS | {")"})


def _mark_vlan_list(sentence: Sentence, first: Token, companions: list[Token], *, is_plural: bool) -> None:
    first.become(Kind.VLAN, first.value, companions)
    last = first
    for token in sentence.tokens[first.index + 1 :]:
        gap = sentence.part(last.index + 1, token.index)
        if token.word in VLAN_WORDS or len(gap.tokens) > LONGEST_VLAN_ITEM:
            return
        if token.kind is not Kind.NUMBER or _is_count(sentence, token):
            continue
        if (
            gap.words in (["-"], ["to"], ["through"])
            and is_plural
            and 0 < token.value - last.value <= LONGEST_VLAN_RANGE
        ):
            token.become(Kind.VLAN, token.value, [last])
            dash, between = gap.tokens[0], range(last.value + 1, token.value)
            middle = [
                Token(Kind.VLAN, each, dash.text, dash.start, dash.end, str(each), companions=[last])
                for each in between
            ]
            sentence.set_tokens([*sentence.tokens[: dash.index], *middle, *sentence.tokens[token.index :]])
            last = token
            continue
        is_bare = all(word in JOINTS for word in gap.words)
        is_item = bool(gap.tokens) and gap.words[-1] in JOINTS | {";"} and _is_description(gap.tokens)
        is_terse = len(gap.tokens) == 1 and could_be_name(gap.tokens[0]) and is_plural
        if not (is_bare or is_item or is_terse) or (not is_plural and token.value < last.value and token.value < 10):
            return
        token.become(Kind.VLAN, token.value)
        last = token


def _is_description(tokens: list[Token]) -> bool:
    """Whether these could be all that is said of one VLAN of a list."""
    plain = [each for each in tokens if each.kind is Kind.WORD and each.word not in words("filler")]
    return len(plain) <= 3 and not any(each.kind in (Kind.NUMBER, Kind.DURATION) for each in tokens)


def vlan_names(sentence: Sentence) -> dict[Token, Token]:
    names: dict[Token, Token] = {}
    vlans = sentence.of(Kind.VLAN)
    for vlan in vlans:
        name = _name_after(sentence, vlan) or _name_before(sentence, vlan)
        if name and name not in names.values():
            names[vlan] = name
    for first in vlans:
        ids = sentence.list_from(first)
        if len(ids) > 1 and [vlan for vlan in ids if vlan in names] == ids[-1:]:
            listed = sentence.list_from(names[ids[-1]])[: len(ids)]
            if len(listed) == len(ids) and all(map(_could_name_vlan, listed)):
                names |= dict(zip(ids, listed, strict=True))
    return names


def _could_name_vlan(token: Token) -> bool:
    is_compound = (
        token.kind is Kind.WORD
        and token.literal.istitle()
        and token.literal.replace("/", "").isalpha()
        and "/" in token.literal
    )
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
    start = (
        sentence.after(vlan)
        if sentence.word_after(vlan) == "," and sentence.word_after(vlan, 2) in ("named", "called")
        else vlan
    )
    name = sentence.next_past(start or vlan, BEFORE_VLAN_NAME)
    if name is None or not (_could_name_vlan(name) or name.word in ("students", "labs")):
        return None
    between = set(sentence.part(vlan.index + 1, name.index).words)
    if between & {"named", "called", "name"} or name.kind is Kind.QUOTED:
        return name
    following = sentence.after(sentence.literal_of(name)[-1])
    if following and following.word in VLAN_WORDS and between & {"is", "as", "for"}:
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
    is_verb = name.word.endswith(("ed", "ly")) or name.word in ("too", "instead", "primary", "standby", "cannot")
    return name if ends and not is_use and not is_verb else None


def _name_before(sentence: Sentence, vlan: Token) -> Token | None:
    """As in "Sales (VLAN 10)" and "the Sales VLAN 10"."""
    name = sentence.next_past(vlan, (*VLAN_WORDS, "(", "=", "is", "on", "in", ":"), -1)
    if name is None or not _could_name_vlan(name) or name.word in ("native", "voice", "access", "default"):
        return None
    name = sentence.literal_of(name)[0]
    between = set(sentence.part(name.index + 1, vlan.index).words)
    is_capital = name.text[0].isupper() and (name.index > 0 or bool(between & {"(", "=", ":", "is"}))
    is_use = name.word == "management" and not between & {"(", "="}
    return name if (is_capital or (between & {"(", "="} and "vlans" not in between)) and not is_use else None


def mark_named_vlans(sentence: Sentence, naming: set[Token]) -> None:
    known = sentence.passage.vlans
    for token in sentence.of(Kind.WORD):
        number = known.get(token.literal.lower())
        if number is None or token in naming or token.start != token.literal_start:
            continue
        after = sentence.after(sentence.literal_of(token)[-1])
        is_ordinary = token.word in words("filler") | words("terms")
        if token.word in ("native", "management", "voice") and after and after.word in (*VLAN_WORDS, "address", "svi"):
            continue
        if is_ordinary and (token.text.islower() or token.index == 0) and not (after and after.word in VLAN_WORDS):
            continue
        companions = sentence.literal_of(token)[1:]
        if after and after.word in (*VLAN_WORDS, *LAN_WORDS):
            companions.append(after)
        token.become(Kind.VLAN, number, companions)
