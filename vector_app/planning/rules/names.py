"""Finds the names of devices by where they stand, and then recognises them everywhere."""

import re

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.reading.tokens import joined
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import could_be_name, name_words, nouns, usual_kind
from vector_app.planning.rules.placed_names import placed_names
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

NUMBERED = re.compile(r"(.*?)(\d{1,3})")
NAMING = frozenset(["named", "called", "name", "names", "call", "hostname", "hostnames"])
BEFORE_NAMES = NAMING | {"(", ":", ",", "-", "=", "are", "them", "it", "with", "the"}
KINDS = {"routers": DeviceKind.ROUTER, "providers": DeviceKind.ROUTER, "branches": DeviceKind.ROUTER}
KINDS |= {"switches": DeviceKind.SWITCH} | dict.fromkeys(["pcs", "servers", "hosts"], DeviceKind.HOST)
OTHER_THINGS = words("other_things")
LONGEST_RANGE = 40


def find_names(passage: Passage) -> dict[str, DeviceKind]:
    """Fills `passage.devices`, makes their tokens DEVICEs, and returns the kinds that the message says outright."""
    said: dict[str, DeviceKind] = {}
    for sentence in passage.sentences:
        said |= _declared(sentence)
    spelling = {name.lower(): name for name in [*reversed(said), *passage.devices]}
    said = {spelling[name.lower()]: kind for name, kind in said.items()}
    passage.devices |= said
    taken = {name for sentence in passage.sentences for name in _names_of_other_things(sentence)}
    for sentence in passage.sentences:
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


def _typed(token: Token) -> str:
    name = token.literal.rstrip("!")
    return name.upper() if name.islower() and usual_kind(name) and len(name) <= 5 else name


def _declared(sentence: Sentence) -> dict[str, DeviceKind]:
    found: dict[str, DeviceKind] = {}
    for noun in sentence.of(Kind.WORD):
        kind = KINDS.get(nouns().get(noun.word, ""))
        if kind is None or noun.literal != noun.text or sentence.word_after(noun) in ("id", "ids"):
            continue
        if sentence.word_before(noun) == "unmanaged":
            kind = DeviceKind.UNMANAGED_SWITCH
        for token in _names_after(sentence, noun, kind) or _names_before(sentence, noun, kind):
            found.setdefault(_typed(token), kind)
    return found


def _fits(token: Token, kind: DeviceKind) -> bool:
    """A name such as R2 is not taken for another kind's: "R2 is the DHCP server"."""
    usual = usual_kind(token.literal)
    is_plain = re.fullmatch(r"(r|s|sw|pc|isp)-?(\d*|[a-f])", token.literal, re.IGNORECASE)
    return usual is None or usual.value in kind.value or not (is_plain or kind is DeviceKind.HOST)


def _names_after(sentence: Sentence, noun: Token, kind: DeviceKind) -> list[Token]:
    first = sentence.next_past(noun, BEFORE_NAMES | ({"is"} if sentence.word_after(noun) in NAMING else set()))
    if first is None:
        return []
    between = set(sentence.part(noun.index + 1, first.index).words)
    later = sentence.part(noun.index + 1, noun.index + 7).find("named", "called")
    if later and noun.word.endswith("s") and between.isdisjoint(NAMING) and sentence.word_before(later[0]) == ",":
        first, between = sentence.after(later[0]) or first, {"named"}
    is_named = not between.isdisjoint(NAMING)
    is_plural = noun.word.endswith("s")
    if not is_named and (between & {"with", "the", "it", "them"} or sentence.word_before(noun) in ("dhcp", "dns")):
        return []
    is_heading = noun.text.istitle() and noun.index > 0 and first.text.istitle() and not between
    names: list[Token] = []
    token: Token | None = first
    while (
        token
        and (could_be_name(token) or (is_named and token.literal in ("Nat", "Pat")) or _is_letter_a(sentence, token))
        and _fits(token, kind)
        and not _is_pair(token)
    ):
        last = sentence.literal_of(token)[-1]
        is_plain = token.literal.islower() and token.literal.replace("-", "").isalpha() and token.kind is Kind.WORD
        is_last = bool(names) and sentence.word_before(token) in ("and", "&")
        is_listed = is_named or (is_plural and not between and _is_lower_case_list(sentence, first))
        if is_plain and not (is_listed and (not names or names[0].literal.islower())):
            break
        if sentence.word_after(last) in nouns() or (is_heading and not usual_kind(token.literal)):
            break
        names.append(token)
        if sentence.word_after(last) == "(":
            last = next((each for each in sentence.tokens[last.index :] if each.word == ")"), last)
        token = sentence.next_past(last, JOINTS)
        if is_last or not is_plural or (token and token.index == last.index + 1 and not usual_kind(token.literal)):
            break
    counts = [each.value for each in sentence.part(noun.index - 3, noun.index).of(Kind.NUMBER)]
    counts = counts if sentence.word_before(noun) != "(" else []
    if is_plural and counts and len(names) > counts[-1] > 1:
        names = names[: counts[-1]]
    if not is_named and between & {",", ":", "-", "are"}:
        is_whole = len(names) == (counts[-1] if counts else 0) or (len(names) > 1 and "," not in between)
        is_alone = not is_plural and bool(names) and (":" in between or names[0].literal.isupper())
        return names if is_whole or is_alone else []
    return names if is_named or len(names) > 1 or not is_plural else []


def _is_letter_a(sentence: Sentence, token: Token) -> bool:
    return token.literal == "A" and (sentence.word_before(token) in NAMING or sentence.word_after(token) in JOINTS)


def _is_lower_case_list(sentence: Sentence, first: Token) -> bool:
    """In "routers north, south and west", each is said again or the count fits."""
    listed = sentence.list_from(first)
    counts = [each.value for each in sentence.part(first.index - 3, first.index).of(Kind.NUMBER)]
    is_said_again = len(re.findall(rf"\b{re.escape(first.text)}\b", sentence.passage.text)) > 1
    is_verb = any(each.word.endswith(("ed", "ing", "ly")) for each in listed)
    return len(listed) > 1 and not is_verb and (is_said_again or counts == [len(listed)])


def _names_before(sentence: Sentence, noun: Token, kind: DeviceKind) -> list[Token]:
    """As in "Mill and Quay are routers", "Mill (router)" and "the Mill router"."""
    describing = words("adjectives") | {
        "a",
        "an",
        "the",
        "(",
        "2",
        "3",
        "our",
        *load_data("lexicon")["roles"]["switches"],
    }
    token = sentence.before(noun)
    is_adjacent = bool(token and token.text[0].isupper() and noun.text.islower())
    if not is_adjacent:
        token = sentence.next_past(noun, describing | {"edge", "border", "branch", "hub"}, -1)
        if token and token.word in ("is", "are", "as"):
            token = sentence.before(token)
        elif sentence.word_before(noun) != "(" or sentence.word_after(noun) != ")":
            return []
    names: list[Token] = []
    while token:
        token = sentence.literal_of(token)[0]
        if not (could_be_name(token) and token.literal[0].isupper() and _fits(token, kind)) or _is_pair(token):
            break
        before = sentence.word_before(token)
        if token.literal in ("N", "X"):
            return []
        if is_adjacent and (token.word in words("adjectives") or token.word in ("isp", "l3") or before.isdigit()):
            return []
        if is_adjacent and (before in ("a", "an") or (token.index == 0 and not token.literal.isupper() and not names)):
            return []
        names.append(token)
        token = sentence.next_past(token, JOINTS, -1) if before in JOINTS and noun.word.endswith("s") else None
    return names if len(names) > 1 or not (is_adjacent and noun.word.endswith("s")) else []


def _is_pair(token: Token) -> bool:
    """R1-R4 is two names."""
    return sum(usual_kind(part) is not None for part in re.split("[-/]", token.literal)) > 1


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
        name = token.text if _is_pair(token) else token.literal
        kind = usual_kind(name)
        if name.lower() in taken or sentence.word_after(token) == "guard":
            continue
        if kind and not (
            before in NAMING and not re.search(r"\d$", name) and sentence.has("acl", "pool", "list", "vlan")
        ):
            found.setdefault(name.upper() if name.islower() and len(name) <= 5 else name, kind)
        elif token.text in ("ISP", "HQ") and _is_bare_name(sentence, token):
            found.setdefault(token.text, DeviceKind.ROUTER)
    return found


def _is_bare_name(sentence: Sentence, token: Token) -> bool:
    after = sentence.after(token)
    value = sentence.next_past(token, ("side", "end", "is", "at", "(", "has", "address", "uses"))
    if (after and after.kind is Kind.PORT) or (value and value.kind is Kind.ADDRESS):
        return True
    is_noun = sentence.word_before(token) in ("a", "an", "1", "2", "single", "second", "dual", "per", "our", "each")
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
            typed = token.literal if token.kind is Kind.QUOTED else token.text
            name = spelling.get(typed.lower())
            if (
                name
                and (typed == token.literal or _is_pair(token) or usual_kind(name))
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
    if sentence.word_after(token) in ("lan", "router") and sentence.word_before(token) not in ("a", "each", "every"):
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
