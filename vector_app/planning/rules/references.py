"""Marks the tokens that refer to a group of devices, a VLAN or a LAN."""

import re

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.statements import Group
from vector_app.planning.rules.name_shapes import could_be_name, is_elliptic_lan, nouns
from vector_app.planning.rules.names import find_placed_names
from vector_app.planning.rules.port_lists import mark_port_lists
from vector_app.planning.rules.vlan_names import mark_named_vlans, vlan_names
from vector_app.planning.rules.vlan_references import LAN_WORDS, known_ids, mark_bare_ids, mark_vlans
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data


def mark_references(passage: Passage) -> dict[Token, Token]:
    """Returns the token that names each VLAN token, where one does."""
    names: dict[Token, Token] = {}
    for sentence in passage.sentences:
        mark_vlans(sentence)
        mark_port_lists(sentence)
        names |= vlan_names(sentence, names)
    for vlan, name in names.items():
        passage.vlans[name.literal.lower()] = vlan.value
    naming = set(names.values())
    find_placed_names(passage, set(passage.vlans))
    lans: set[str] = set()
    ids = known_ids(passage)
    for sentence in passage.sentences:
        mark_bare_ids(sentence, ids)
        mark_named_vlans(sentence, naming)
        _mark_groups(sentence, naming)
        _mark_lans(sentence)
        lans.update(_lans_named_by_prefixes(sentence))
    for sentence in passage.sentences:
        for token in sentence.of(Kind.WORD):
            if token.text in lans or re.fullmatch(r"(?i)lan\d{1,2}", token.text):
                token.become(Kind.LAN, token.text)
    return names


def _mark_groups(sentence: Sentence, naming: set[Token]) -> None:
    roles = load_data("lexicon")["roles"]
    for token in sentence.of(Kind.WORD):
        group, after = nouns().get(token.word), sentence.word_after(token)
        if group is None or token in naming or token.literal.lower().count("-") > 1:
            continue
        is_counted = (sentence.before(token) or token).kind is Kind.NUMBER
        is_before_topic = after in words("topic_words") and (is_counted or sentence.word_before(token, 2) == "teach")
        if after in words("not_devices_before") and not is_before_topic:
            continue
        if sentence.word_before(token) in words("not_devices_after"):
            continue
        if sentence.part(token.index, token.index + 4).has("router on a stick") or (
            group == "providers" and after in nouns()
        ):
            continue
        if group == "devices" and sentence.word_before(token) == "end":
            group = "hosts"
        companions: list[Token] = []
        role = None
        for before in reversed(sentence.part(token.index - 4, token.index).tokens):
            is_layer = before.word in ("2", "3") and sentence.word_before(before) == "layer"
            meaning = "multilayer" if is_layer and before.word == "3" else roles.get(group, {}).get(before.word)
            if before.word == "multi" or (
                before.kind is not Kind.DEVICE and (meaning or is_layer or before.word in words("adjectives"))
            ):
                companions.append(before)
                meaning = "multilayer" if before.word == "multi" else meaning
                role = meaning if role in (None, "multilayer") and meaning else role
            else:
                break
        token.become(Kind.GROUP, Group(role or group), companions)
    _mark_bare_roles(sentence)
    _mark_models(sentence)


def _mark_models(sentence: Sentence) -> None:
    """As in "two 2960s"."""
    for token in sentence.of(Kind.NUMBER, Kind.DURATION):
        count = (sentence.next_past(token, ("x", "cisco", "catalyst"), -1) or token).word
        is_counted = count in ("a", "an") or (count.isdigit() and len(count) == 1)
        for group, models in load_data("lexicon")["models"].items():
            if (
                is_counted
                and token.word.removesuffix("s") in models.split()
                and sentence.word_after(token) not in nouns()
            ):
                described = [
                    each
                    for each in sentence.part(token.index - 2, token.index).tokens
                    if each.word in ("x", "cisco", "catalyst")
                ]
                token.become(Kind.GROUP, Group(group), described)


def _mark_bare_roles(sentence: Sentence) -> None:
    """The first two of "2 core, 4 distribution and 4 access switches"."""
    for noun, roles in load_data("lexicon")["roles"].items():
        for token in sentence.of(Kind.WORD):
            role = roles.get(token.word) or roles.get(token.word.removesuffix("s")) or roles.get(token.word[:-2])
            before, after = sentence.before(token), sentence.after(token)
            is_referred_to = (
                role == "branches"
                and token.word != "remote"
                and before is not None
                and before.word in ("the", "each", "both", "every")
            )
            if is_referred_to and sentence.word_after(token) not in (*LAN_WORDS, "link", "links"):
                token.become(Kind.GROUP, Group(role))
            if not role or not before or before.kind is not Kind.NUMBER or sentence.word_before(before) == "layer":
                continue
            is_alone = after is None or after.kind is Kind.MARK or after.word in words("filler") | words("sites")
            if is_alone and (noun == "switches" or token.word != "internet"):
                token.become(Kind.GROUP, Group(role), [after] if after and after.word in words("sites") else [])


def _lans_named_by_prefixes(sentence: Sentence) -> list[str]:
    """The names in "Sales 10.1.1.0/24 and HR (10.1.2.0/24)". Those in "LAN A" and "LAN 2" are marked here."""
    names = []
    for prefix in sentence.of(Kind.PREFIX):
        name = sentence.next_past(prefix, ("(", ":", "=", "-", "is"), -1)
        if name is None or name.kind not in (Kind.WORD, Kind.NUMBER):
            continue
        if sentence.word_before(name) in ("lan", "subnet") and len(name.text) == 1:
            noun = sentence.tokens[name.index - 1]
            name.become(Kind.LAN, f"{noun.text}{name.text}", [noun])
            continue
        is_verb = name.index == 0 and prefix.index == 1 and not sentence.is_step
        is_of_vlan = bool(sentence.part(name.index - 2, name.index).of(Kind.VLAN))
        is_own_word = could_be_name(name) and name.word not in words("also_names") | words("route_verbs") | words(
            "address_plan"
        )
        if (is_own_word or name.text == "IT") and name.text[0].isupper() and not is_verb and not is_of_vlan:
            names.append(name.text)
    return names


def _mark_lans(sentence: Sentence) -> None:
    for word in sentence.of(Kind.WORD, Kind.DEVICE):
        if word.kind is Kind.DEVICE and is_elliptic_lan(sentence, word):
            word.become(Kind.LAN, word.value)
        if word.word not in LAN_WORDS:
            continue
        letter = sentence.after(word)
        if letter and word.word == "lan" and re.fullmatch("[A-F]", letter.text):
            letter.become(Kind.LAN, f"LAN{letter.text}", [word])
            continue
        owners = _owners_before(sentence, word) or _owners_after(sentence, word)
        for owner in owners:
            name = owner.value if owner.kind is Kind.DEVICE else owner.literal
            is_nearest = owner is owners[0]
            owner.become(Kind.LAN, name, [*owner.companions, *([word] if is_nearest else [])])


def _owners_before(sentence: Sentence, word: Token) -> list[Token]:
    owners: list[Token] = []
    token = sentence.before(word)
    if sentence.word_after(word) in (
        "statement",
        "statements",
        "command",
        "commands",
        "type",
        "mask",
        "interface",
        "interfaces",
        "port",
    ):
        return []
    while token:
        is_named = word.word in ("lan", "lans") and could_be_name(token) and token.text[0].isupper()
        is_named &= token.index > 0 and token.word not in words("adjectives") - {"admin", "staff", "student", "office"}
        if sentence.word_before(token) == "-" or not (token.kind is Kind.DEVICE or is_named):
            break
        owners.append(token)
        is_listed = word.word.endswith("s") and sentence.word_before(token) in JOINTS
        token = sentence.next_past(token, JOINTS, -1) if is_listed else None
    return owners


def _owners_after(sentence: Sentence, word: Token) -> list[Token]:
    first = sentence.after(word, 2)
    places = ("behind", "of", "at", "off", "on") if word.word in ("lan", "lans") else ("behind", "of")
    if not first or first.kind is not Kind.DEVICE or sentence.word_after(word) not in places:
        return []
    if sentence.word_before(word) in ("a", "1", "2", "3") or (sentence.after(first) or first).kind is Kind.PORT:
        return []
    return sentence.list_from(first) if word.word.endswith("s") else [first]
