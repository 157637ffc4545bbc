"""What a word says by itself of being a device, or the name of one."""

import re
from functools import cache

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,31}")
ROLE_OF_GROUP = {"core": "core", "distribution": "distribution", "access": "access", "hub": "hub", "branches": "branch"}
GROUP_WORDS = {"core": "core", "cores": "core", "distribution": "distribution", "hub": "hub"}
GROUP_WORDS |= dict.fromkeys(["shop", "shops", "store", "stores"], "branches")
KIND_OF_GROUP = {"routers": DeviceKind.ROUTER, "switches": DeviceKind.SWITCH, "pcs": DeviceKind.HOST}


@cache
def nouns() -> dict[str, str]:
    """The group that each noun stands for."""
    return {noun: group for group, listed in load_data("lexicon")["nouns"].items() for noun in listed.split()}


def usual_kind(name: str) -> DeviceKind | None:
    """The kind that a name such as R1, SW-A or HQ-RTR shows."""
    lexicon = load_data("lexicon")
    for kind, pattern in lexicon["devices"].items():
        if re.fullmatch(pattern, name, re.IGNORECASE):
            return DeviceKind(kind)
    parts = re.split("[-_]", name)
    if len(parts) == 1 or not all(part[:1].isupper() or part.isdigit() for part in parts) or not NAME.fullmatch(name):
        return None
    if sum(usual_kind(part) is not None for part in parts) > 1 or not words("filler").isdisjoint(
        map(str.lower, parts[1:-1])
    ):
        return None
    for part in reversed(parts):
        for kind, pattern in lexicon["name_parts"].items():
            if re.fullmatch(pattern, part, re.IGNORECASE) and parts[-1].lower() not in ("id", "lan", "pool", "acl"):
                return DeviceKind(kind)
    return None


def all_named(passage: Passage, kind: DeviceKind, count: int) -> list[str]:
    """The names of the devices of a kind, if there are just so many. Where none is named they get the usual names."""
    named = [name for name, each in passage.devices.items() if each is kind and not name.startswith("ISP")]
    group, prefix = ("routers", "R") if kind is DeviceKind.ROUTER else ("switches", "SW")
    counts = [each.value for each in passage.stated("network.count") if each.scope.group == group]
    usual = [f"{prefix}{number}" for number in range(1, count + 1)]
    if len(named) == count and counts[-1:] in ([], [count]):
        return named
    if set(named) <= set(usual) and (counts[-1:] == [count] or (not counts and count == 1)):
        return usual
    return []


def providers(passage: Passage) -> list[str]:
    return list(
        dict.fromkeys(str(each.scope.device) for each in passage.stated("device.role") if each.value == "provider")
    )


def only_one(passage: Passage, but: str = "") -> list[str]:
    """The one router or switch that has a name, providers aside."""
    named, others = [], [but, *providers(passage)]
    for name, kind in passage.devices.items():
        if kind is not DeviceKind.HOST and name not in others:
            named.append(name)
    return named if len(named) == 1 else []


def members_of(sentence: Sentence, token: Token) -> list[str]:
    """The named devices that "each branch", "both cores" or "the access switches" stands for."""
    passage = sentence.passage
    first = min([token, *token.companions], key=lambda each: each.index)
    group = token.value if token.kind is Kind.GROUP else GROUP_WORDS.get(token.word)
    following = sentence.next_past(token, ("(", "named", "called", ":"))
    if group not in (*ROLE_OF_GROUP, *KIND_OF_GROUP) or (following and following.kind in (Kind.DEVICE, Kind.GROUP)):
        return []
    if sentence.word_before(first) not in ("the", "each", "both", "every", "all", ""):
        return []
    roles = {each.scope.device: each.value for each in passage.stated("device.role")}
    names = [str(name) for name, role in roles.items() if role == ROLE_OF_GROUP.get(group)]
    if group in KIND_OF_GROUP and sentence.word_before(first) in ("each", "both", "every", "all"):
        for name, kind in passage.devices.items():
            if kind is KIND_OF_GROUP[group] and roles.get(name) not in ("provider", "server"):
                names.append(name)
        names = names if len(names) > 1 else []
    if group == "branches" and not names:
        hubs = [each.value for each in sentence.part(token.index).of(Kind.DEVICE, used=True)][:1]
        for name, kind in passage.devices.items():
            if hubs and kind is DeviceKind.ROUTER and name not in (*hubs, *roles):
                names.append(name)
    counts = [each.value for each in passage.stated("network.count") if each.scope.group == group]
    return names if counts[-1:] in ([], [len(names)]) else []


def name_only_server(sentence: Sentence, noun: Token) -> None:
    """A cable needs a name, so the server of "a server behind R2" is called Server."""
    passage = sentence.passage
    is_named = any(each.value == "server" for each in passage.stated("device.role"))
    counts = [each.value for each in passage.stated("network.count") if each.scope.group == "servers"]
    if noun.word == "server" and not is_named and counts[-1:] in ([], [1]):
        passage.devices["Server"] = DeviceKind.HOST
        sentence.state("device.kind", DeviceKind.HOST, [noun], device="Server")
        sentence.state("device.role", "server", [noun], device="Server")
        noun.become(Kind.DEVICE, "Server", noun.companions)


def stand_in(passage: Passage, name: str, kind: DeviceKind) -> Token:
    """A token for a device that is meant and not named there."""
    passage.devices.setdefault(name, kind)
    return Token(Kind.DEVICE, name, "", -1, -1, "", index=-1)


def is_elliptic_lan(sentence: Sentence, owner: Token) -> bool:
    """As the second of "R1's LAN is 10.1.1.0/24 and R2's is 10.2.2.0/24" is."""
    value = sentence.next_past(owner, ("is", "=", "on", "are"))
    is_possessive = sentence.passage.text[owner.end : owner.end + 2] in ("'s", "’s")
    return is_possessive and bool(value and value.kind is Kind.PREFIX)


def could_be_name(token: Token) -> bool:
    """Whether it is no word of the request itself."""
    word = token.literal.lower()
    if token.kind not in (Kind.WORD, Kind.QUOTED) or not NAME.fullmatch(token.literal):
        return False
    if word in words("also_names") or (token.literal.isupper() and word in name_words("in_capitals")):
        return True
    ordinary = (words("filler"), words("terms"), words("never_names"), words("verbs"))
    parts = word.split("-") if not token.literal.isupper() else [word]
    is_misspelt = (
        token.word != word and token.word in words("terms") and token.literal.isalpha() and not token.text.isupper()
    )
    return not is_misspelt and not all(any(part in each for each in ordinary) for part in parts)


@cache
def name_words(name: str) -> frozenset[str]:
    """A list of device_names.yaml."""
    return frozenset(load_data("device_names")[name].split())


@cache
def _request_words() -> frozenset[str]:
    said = [load_data("spelling")["jargon"]]
    said += [str(each.get("names", "")) for each in load_data("unsupported").values()]
    for setting in SETTINGS.values():
        said += [*setting.words.cues, *(phrase for each in setting.words.says.values() for phrase in each)]
    listed = [words(name) for name in ("filler", "terms", "never_names", "verbs", "chatter", "asking", "generic")]
    return frozenset(re.findall(r"[a-z0-9]+", " ".join(said))).union(*listed, nouns())


def is_marked(name: str) -> bool:
    """Whether it is written as no ordinary word is: CORE, Till1, GW-A."""
    return any(char.isupper() or char.isdigit() for char in name[1:])


def is_written_as_name(token: Token) -> bool:
    name, word = token.literal, token.literal.lower()
    if not NAME.fullmatch(name) or len(name) < 2 or word in name_words("never"):
        return False
    if re.fullmatch(r"(v?lan|area|asn?|acl|pool|group|ccna|week|lab|type|level|layer)-?\d+", word):
        return False
    if (name.islower() and not name[-1].isdigit()) or re.fullmatch("[A-Z]{2,}s", name):
        return False
    if word in name_words("in_capitals"):
        return name.isupper()
    if word in name_words("ordinary") | words("also_names"):
        return name.isupper() or (
            word in name_words("ordinary") | {"core"} and (token.index > 0 or word in name_words("places"))
        )
    parts = word.split("-")
    if len(parts) > 1 and not name_words("never_parts").isdisjoint(parts):
        return False
    if len(parts) > 1 and not name.isupper() and any(part.islower() for part in name.split("-")):
        return False
    is_jargon = all(part in _request_words() and part not in name_words("ordinary") for part in parts if len(part) > 1)
    is_misspelt = token.word != parts[0] and token.word in words("terms") and not name.isupper()
    return not is_misspelt and (not is_jargon or (len(parts) > 1 and len(parts[-1]) == 1))


def hinted_kind(name: str) -> DeviceKind | None:
    """The kind that a name such as EDGE or TILL1 suggests, and that its use may overrule."""
    for part in reversed(re.findall("[a-z]+", name.lower())):
        for kind, pattern in load_data("device_names")["hints"].items():
            if re.fullmatch(pattern, part):
                return DeviceKind(kind)
    return None


def is_pair(token: Token) -> bool:
    """R1-R4 is two names."""
    return sum(usual_kind(part) is not None for part in re.split("[-/]", token.literal)) > 1


def _lab_words(passage: Passage) -> tuple[int, int]:
    """How many of its words are about routing, and how many about switching."""
    said = set(re.findall(r"\w+", passage.text.lower()))
    listed = load_data("device_names")["lab_words"]
    return len(said.intersection(listed["router"].split())), len(said.intersection(listed["switch"].split()))


def kind_of_lab(passage: Passage) -> DeviceKind:
    routing, switching = _lab_words(passage)
    return DeviceKind.SWITCH if switching > routing else DeviceKind.ROUTER


def kind_in_lab(passage: Passage, name: str, usual: DeviceKind) -> DeviceKind:
    """A1 is a router where nothing is said of switching, and EDGE1 a switch where nothing is said of routing."""
    if not re.fullmatch(load_data("device_names")["either_kind"], name, re.IGNORECASE):
        return usual
    routing, switching = _lab_words(passage)
    return kind_of_lab(passage) if bool(routing) != bool(switching) and not passage.so_far.stated else usual
