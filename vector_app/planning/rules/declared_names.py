"""Finds the names that stand with a noun: "routers Mill and Quay", "HQ is a router", "Switch A"."""

import re

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.reading.tokens import joined
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import could_be_name, is_pair, nouns, usual_kind
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

NAMING = frozenset(["named", "called", "name", "names", "call", "hostname", "hostnames"])
BEFORE_NAMES = NAMING | {"(", ":", ",", "-", "=", "are", "them", "it", "with", "the"}
KINDS = {"routers": DeviceKind.ROUTER, "providers": DeviceKind.ROUTER, "branches": DeviceKind.ROUTER}
KINDS |= {"switches": DeviceKind.SWITCH} | dict.fromkeys(["pcs", "servers", "hosts"], DeviceKind.HOST)
ROLE_NOUNS = dict.fromkeys(["core", "cores", "distribution", "access"], DeviceKind.SWITCH) | {"hub": DeviceKind.ROUTER}


def join_spaced_names(sentences: list[Sentence]) -> None:
    """Makes "Router 1" and "Switch A" one word each, where the request names two devices that way."""
    pairs = [
        (sentence, noun) for sentence in sentences for noun in sentence.of(Kind.WORD) if _is_spaced(sentence, noun)
    ]
    if len({(noun.word, sentence.word_after(noun)) for sentence, noun in pairs}) < 2:
        return
    for sentence, noun in reversed(pairs):
        label = sentence.tokens[noun.index + 1]
        token = joined([noun, label], sentence.passage.text, Kind.WORD, "")
        dash = "" if label.kind is Kind.NUMBER else "-"
        token.literal = f"{'PC' if noun.word == 'pc' else noun.word.title()}{dash}{label.text}"
        token.word = token.value = token.literal.lower()
        sentence.set_tokens([*sentence.tokens[: noun.index], token, *sentence.tokens[label.index + 1 :]])


def _is_spaced(sentence: Sentence, noun: Token) -> bool:
    label = sentence.after(noun)
    if noun.word not in ("router", "switch", "pc", "host", "server") or label is None or label.literal != label.text:
        return False
    following = sentence.next_past(label, words("adjectives"))
    is_count = (sentence.before(noun) or noun).kind is Kind.NUMBER or bool(following and following.word in nouns())
    return bool(re.fullmatch("[A-F1-9]", label.text)) and noun.literal == noun.text and not is_count


def declared(sentence: Sentence) -> dict[str, DeviceKind]:
    found = _of_several_nouns(sentence)
    for noun in sentence.of(Kind.WORD):
        kind = _kind_of(sentence, noun)
        if kind is None or noun.literal != noun.text or sentence.word_after(noun) in ("id", "ids"):
            continue
        names = _names_after(sentence, noun, kind)
        if not names and noun.word in nouns():
            names = _names_before(sentence, noun, kind)
        for token in [*names, *_name_of_other(sentence, names)]:
            if token.word not in ("pcs", "hosts", "servers", "printers"):
                found.setdefault(_typed(token), kind)
    return found


def _kind_of(sentence: Sentence, noun: Token) -> DeviceKind | None:
    if noun.word in ROLE_NOUNS:
        is_counted = (sentence.before(noun) or noun).kind is Kind.NUMBER and sentence.word_after(noun) in ("(", ":")
        is_named = not NAMING.isdisjoint(sentence.part(noun.index + 1, noun.index + 3).words)
        is_named &= sentence.word_after(noun) in (*NAMING, "is", "are")
        return ROLE_NOUNS[noun.word] if is_counted or is_named else None
    if sentence.word_before(noun) == "unmanaged" and noun.word in nouns():
        return DeviceKind.UNMANAGED_SWITCH
    return DeviceKind.HOST if noun.word == "printer" else KINDS.get(nouns().get(noun.word, ""))


def _of_several_nouns(sentence: Sentence) -> dict[str, DeviceKind]:
    """As in "a router and a switch (RTA and SWA)"."""
    for bracket in sentence.of(Kind.MARK):
        first = sentence.next_past(bracket, (*NAMING, "them"))
        if bracket.word not in ("(", ",", ":", "-") or first is None or sentence.word_before(bracket) not in nouns():
            continue
        listed = sentence.list_from(first)
        said = [
            each
            for each in sentence.part(bracket.index - 3 * len(listed), bracket.index).tokens
            if each.word in nouns()
        ]
        kinds = [KINDS[nouns()[each.word]] for each in said if nouns()[each.word] in KINDS and each.word[-1] != "s"]
        if (
            len(kinds) == len(listed) > 1
            and all(could_be_name(each) and each.text[0].isupper() for each in listed)
            and all(map(_fits, listed, kinds))
        ):
            return dict(zip(map(_typed, listed), kinds, strict=True))
    return {}


def _name_of_other(sentence: Sentence, names: list[Token]) -> list[Token]:
    """The East of "one router is called West and the other East"."""
    rest = sentence.part(names[-1].index + 1, names[-1].index + 8) if names else sentence.part(0, 0)
    for token in rest.tokens if rest.words[:1] in (["and"], [","]) else ():
        name = sentence.next_past(token, (*NAMING, "is", "one")) if token.word in ("other", "second", "1") else None
        if (
            name
            and token.text != "1"
            and could_be_name(name)
            and name.text[0].isupper()
            and sentence.word_after(name) in ("", ",", ")")
        ):
            return [name]
    return []


def _typed(token: Token) -> str:
    name = token.literal.rstrip("!")
    return name.upper() if name.islower() and usual_kind(name) and len(name) <= 5 else name


def _fits(token: Token, kind: DeviceKind) -> bool:
    """A name such as R2 is not taken for another kind's: "R2 is the DHCP server"."""
    usual = usual_kind(token.literal)
    is_plain = re.fullmatch(r"(r|s|sw|pc|isp)-?(\d*|[a-f])", token.literal, re.IGNORECASE)
    is_plain = is_plain or re.search(r"[-_](rtr|router|sw|switch|pc)\d*$", token.literal, re.IGNORECASE)
    return usual is None or usual.value in kind.value or not (is_plain or kind is DeviceKind.HOST)


def _names_after(sentence: Sentence, noun: Token, kind: DeviceKind) -> list[Token]:
    is_called = not NAMING.isdisjoint(sentence.part(noun.index + 1, noun.index + 3).words)
    first = sentence.next_past(noun, BEFORE_NAMES | ({"is"} if is_called else set()))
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
        and (could_be_name(token) or (is_named and token.literal in ("Nat", "Pat")) or _is_letter(sentence, token))
        and _fits(token, kind)
        and not is_pair(token)
    ):
        last = sentence.literal_of(token)[-1]
        is_plain = token.literal.islower() and token.literal.replace("-", "").isalpha() and token.kind is Kind.WORD
        is_last = bool(names) and sentence.word_before(token) in ("and", "&")
        is_listed = is_named or (is_plural and between <= {":", "("} and _is_lower_case_list(sentence, first))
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
        is_alone = (
            not is_plural
            and bool(names)
            and (":" in between or names[0].literal.isupper() or _is_set_off(sentence, names[0]))
        )
        return names if is_whole or is_alone else []
    return names if is_named or len(names) > 1 or not is_plural else []


def _is_set_off(sentence: Sentence, name: Token) -> bool:
    """As in "the main router, Maple, has two LANs"."""
    return sentence.word_after(name) == "," and sentence.word_after(name, 2) in words("verbs")


def _is_letter(sentence: Sentence, token: Token) -> bool:
    is_listed = sentence.word_before(token) in NAMING or sentence.word_after(token) in JOINTS
    return token.literal in ("A", "W", "X") and is_listed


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
        if (
            token
            and token.kind is Kind.WORD
            and sentence.word_before(token, 2) == "is"
            and sentence.word_before(token) in ("the", "a", "our")
        ):
            is_service = token.word in words("terms") | words("not_devices_after")
            token = token if is_service else sentence.before(token, 2)
        if token and token.word in ("is", "are", "as"):
            token = sentence.before(token)
        elif sentence.word_before(noun) != "(" or sentence.word_after(noun) != ")":
            return []
    names: list[Token] = []
    is_plural = noun.word.endswith("s") or sentence.word_after(noun) == "names"
    while token:
        token = sentence.literal_of(token)[0]
        if not (
            (could_be_name(token) or (token.text == "IT" and not is_adjacent))
            and token.literal[0].isupper()
            and _fits(token, kind)
        ) or is_pair(token):
            break
        before = sentence.word_before(token)
        if token.literal in ("N", "X"):
            return []
        if is_adjacent and (token.word in words("adjectives") or token.word in ("isp", "l3") or before.isdigit()):
            return []
        if is_adjacent and (before in ("a", "an") or (token.index == 0 and not token.literal.isupper() and not names)):
            return []
        names.append(token)
        token = sentence.next_past(token, JOINTS, -1) if before in JOINTS and is_plural else None
    return names if len(names) > 1 or not (is_adjacent and noun.word.endswith("s")) else []
