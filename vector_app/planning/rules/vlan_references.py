"""Marks the numbers and names that refer to VLANs."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.topics.switching.reading import is_mentioned, vlan_ids
from vector_app.planning.rules.name_shapes import could_be_name, nouns
from vector_app.planning.rules.vocabulary import words

VLAN_WORDS = ("vlan", "vlans")
LAN_WORDS = ("lan", "lans", "subnet", "subnets", "network", "networks", "segment")
BEFORE_VLAN_IDS = frozenset(
    ["id", "ids", "number", "numbers", "numbered", ":", "(", "is", "are", "=", "-", "of", "to", "be", "should", "#"]
)
USES = ("native", "management", "mgmt", "parking", "blackhole")
BEFORE_ID_OF_USE = (
    BEFORE_VLAN_IDS | words("filler") - {"and", "with", "for", "in"} | {"ought", "changed", "moved", "becomes"}
)
BEFORE_ID_OF_USE |= {"trunk", "trunks", "link", "links", "ends", "sides", "for"}
LEADS = frozenset(
    ["for", "in", "into", "carry", "carries", "carrying", "allow", "allows", "allowing", "allowed", "only"]
)
LEADS |= {"permit", "permits", "except", "not", "prune", "just", "tag", "tagged"}
CARRYING = ("carry", "carries", "carrying", "allow", "allows", "allowing")
AFTER_BARE_IDS = JOINTS | words("filler") | {"", ";", ")", "(", ":", "only", "while", "whereas"}
COUNTED = frozenset([*VLAN_WORDS, "lans", "faults", "trunks", "points", "ports", "links", "x"])
LONGEST_VLAN_RANGE = 9
LONGEST_VLAN_ITEM = 14


def known_ids(passage: Passage) -> set[int]:
    """By custom a subinterface has the number of its VLAN."""
    ids = set(vlan_ids(passage))
    for sentence in passage.sentences:
        ids.update(filter(None, map(tag_of, sentence.of(Kind.PORT))))
    return ids


def tag_of(port: Token) -> int | None:
    tag = port.value[0].partition(".")[2]
    return int(tag) if tag else None


def mark_bare_ids(sentence: Sentence, known: set[int]) -> None:
    """The numbers of "root for VLAN 30 and secondary for 10 and 20", and of "Fa0/2 goes in 10" if that is a VLAN."""
    for number in sentence.of(Kind.NUMBER):
        if number.kind is not Kind.NUMBER or not number.text.isdigit():
            continue
        listed = [each for each in sentence.list_from(number) if not _is_count(sentence, each)]
        if listed[:1] != [number] or sentence.word_after(listed[-1]) not in AFTER_BARE_IDS:
            continue
        lead, vlans = sentence.word_before(number), sentence.part(0, number.index).of(Kind.VLAN)
        is_parallel = bool(vlans) and lead in ("for", "in") and sentence.word_before(vlans[0], 2) == lead
        subject = sentence.next_past(number, ("to", "go", "goes", "belong", "belongs", "is", "are", "on", "="), -1)
        is_placed = subject is not None and subject.index < number.index - 1 and subject.kind is Kind.PORT
        is_placed = is_placed and not sentence.has("cost", "priority", "maximum", "max", "limit", "speed")
        is_led = lead in LEADS or is_placed or (lead == "on" and sentence.has("root", "active"))
        is_led |= lead == "(" and len(listed) > 1
        is_carried = lead in CARRYING and len(listed) > 1 and is_mentioned(sentence.passage, "trunk")
        if (
            is_parallel
            or (is_carried and not sentence.has("tcp", "udp", "port", "acl"))
            or (is_led and known.issuperset(each.value for each in listed))
        ):
            for token in listed:
                token.become(Kind.VLAN, token.value)


def _is_count(sentence: Sentence, number: Token) -> bool:
    noun = sentence.next_past(number, words("adjectives") | {"access", "core", "distribution", "multilayer"})
    if noun and (noun.text.istitle() or (noun.text.isupper() and noun.word != "pcs")) and number.value >= 10:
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
        if first and first.word == "," and word.word == "vlans" and _starts_list(sentence, sentence.after(first)):
            first = sentence.after(first)
        if first and first.kind is Kind.NUMBER:
            is_certain = word.word == "vlan" and first.index == word.index + 1
            if is_certain or not _is_count(sentence, first):
                companions = [word] if word.word in VLAN_WORDS else []
                _mark_vlan_list(sentence, first, companions, is_plural=word.word.endswith("s"))
        elif first and word.word == "vlans" and could_be_name(first):
            _mark_numbers_after_names(sentence, word, first)
        elif first and first.word == "," and word.word == "vlans":
            _mark_numbers_after_names(sentence, word, sentence.after(first))
    if not sentence.of(Kind.VLAN) and is_mentioned(sentence.passage, "vlan"):
        _mark_ids_with_names(sentence)
    for cue in sentence.find_all("subinterfaces", "sub interfaces"):
        first = sentence.next_past(cue[-1], BEFORE_VLAN_IDS)
        if first and first.kind is Kind.OCTET and len(tags := sentence.list_from(first)) > 1 and first.value > 1:
            for tag in tags:
                tag.become(Kind.VLAN, tag.value)
    for use in sentence.of(Kind.WORD):
        if use.word in USES:
            _mark_id_of_use(sentence, use)


def _mark_ids_with_names(sentence: Sentence) -> None:
    """In a request about VLANs, as in "both switches have 5 = Cameras and 8 = Tills" or "Red (10) and Blue (20)"."""
    ids = []
    for number in sentence.of(Kind.NUMBER):
        name = sentence.next_past(number, ("=", ":", "-", "(", "is", "for"))
        end = name and sentence.word_after(name)
        if sentence.word_before(number) in ("(", "=") and sentence.word_after(number) in (")", ",", "and", ""):
            name, end = sentence.before(number, 2), ""
        elif sentence.word_before(number) in words("labels") | words("terms"):
            continue
        is_name = name and could_be_name(name) and name.text[0].isupper() and end in (",", "and", "", ")", ";")
        if is_name and number.text.isdigit() and number.value > 1:
            ids.append(number)
    for number in ids if len(ids) > 1 and not sentence.has("hosts", "points", "marks", "area", "priority") else ():
        number.become(Kind.VLAN, number.value)


def _starts_list(sentence: Sentence, number: Token | None) -> bool:
    """As in "three VLANs, 10, 20 and 30"."""
    if number is None or number.kind is not Kind.NUMBER or not number.text.isdigit():
        return False
    after = sentence.next_past(number, ("(", "for"))
    return len(sentence.list_from(number)) > 1 or (after is not None and after.text[0].isupper() and number.value > 9)


def _mark_id_of_use(sentence: Sentence, use: Token) -> None:
    """As in "the native VLAN on both trunks ought to be 99", "from 1 to 99" and "99 as the native VLAN"."""
    before = sentence.next_past(use, ("as", "is", "for", "the", "being"), -1)
    if before and before.kind is Kind.NUMBER and before.index < use.index - 1 and before.text.isdigit():
        if sentence.word_before(before) in ("", "use", "using", "with", "make", "set", ",", "and"):
            before.become(Kind.VLAN, before.value)
        return
    noun = sentence.after(use) if sentence.word_after(use) == "vlan" else use if use.word == "native" else None
    number = noun and sentence.next_past(noun, BEFORE_ID_OF_USE)
    if number and number.value == 1 and sentence.word_after(number) == "to":
        number = sentence.next_past(number, ("to", "vlan"))
    if noun and number and number.kind is Kind.NUMBER and number.text.isdigit() and not _is_count(sentence, number):
        number.become(Kind.VLAN, number.value, [noun] if noun is not use else [])


def _mark_numbers_after_names(sentence: Sentence, word: Token, name: Token | None) -> None:
    """As in "VLANs Sales (10) and HR (20)"."""
    while name and (could_be_name(name) or name.text == "IT"):
        number = sentence.next_past(name, ("(", "=", ":", "is", "gets", "-", "as"))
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
        if sentence.word_after(token) in ("for", "in", "on") and sentence.word_after(token, 2) in VLAN_WORDS:
            # "Priority 150 for VLAN 10 and 100 for VLAN 20".
            return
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
