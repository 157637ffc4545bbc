"""Works out what each clause is about: its own devices, ports, VLANs and LANs, or those of an earlier clause."""

from dataclasses import replace
from itertools import islice, pairwise, product

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Stretch, Token
from vector_app.network.blueprint.reading.passage import Part, Place
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.planning.rules.carrying import own_subjects, subjects_at
from vector_app.planning.rules.clauses import SINGULAR_VERBS
from vector_app.planning.rules.vocabulary import words

MOST_PLACES = 96
VLAN_IDS = range(1, 4095)
TOWARDS = frozenset(["to", "toward", "towards", "via", "through", "facing", "from", "--", "-"])
BEFORE_PORT = frozenset(["port", "ports", "interface", "interfaces", "int", "range", "(", ":", "on", "subinterface"])
PORT_WORDS = ("port", "interface", "link", "uplink", "trunk")
PRONOUNS = frozenset(["it", "its", "they", "them", "their", "each", "both", "which"])
ORDERS = frozenset(["enable", "run", "use", "configure"])
TYING = frozenset(["and", "(", ":", "with", "but", "-", "then"])


def find_places(sentence: Sentence) -> None:
    heading = sentence.heading
    standing = heading.clauses[0].places if heading and _is_only_a_place(heading.clauses[0]) else []
    earlier: list[Place] = []
    previous: list[Place] = []
    before_bracket: list[Place] = []
    agent: list[Place] = []
    is_new_subject = not words("topic_words").isdisjoint(sentence.words[1:2]) and sentence.words[0] in ORDERS
    if sentence.previous and sentence.previous.clauses and not (sentence.is_step or is_new_subject):
        is_referred_to = _starts_with_pronoun(sentence)
        if len({token.value for token in sentence.previous.of(Kind.DEVICE, used=True)}) == 1 or _starts_with_pronoun(
            sentence
        ):
            previous = _carried(sentence.previous.clauses[-1].places, is_loose=not is_referred_to, only={"device"})
        if previous and not own_subjects(sentence.previous, len(sentence.previous.tokens)):
            # After "G0/1 goes to R1", the request is still about whatever has that port.
            subjects = subjects_at(sentence, sentence.tokens[0])
            previous = [
                {"device": Part(each.value, each, is_loose=not is_referred_to)} for each in subjects
            ] or previous
    for clause in sentence.clauses:
        joint = clause.tokens[0].word
        if joint == ")":
            previous = before_bracket
            joint = clause.word_after(clause.tokens[0])
        elif joint == "(":
            before_bracket = previous
        own = _own_places(clause)
        if agent and _lacks_a_subject(clause):
            previous = agent
        elif clause.words[:2] in ([",", "which"], [",", "who"]) and SINGULAR_VERBS.intersection(clause.words[2:3]):
            previous = _last_named(clause, previous)
        elif clause.words[:2] == [",", "the"] and words("verbs").isdisjoint(clause.words) and not own:
            is_described = (sentence.before(clause.tokens[0]) or clause.tokens[0]).kind is Kind.DEVICE
            previous = _last_named(clause, previous) if is_described else previous
        if {"each", "both"} & set(clause.words[:4]) and earlier and not _has(own, "device", "group"):
            previous, joint = earlier, "and"
        is_tied = joint in TYING or not PRONOUNS.isdisjoint(clause.words[:3]) or clause is sentence.clauses[0]
        is_tied |= any(word == "with" or word in ("allowing", "carrying", "using") for word in clause.words[1:2])
        if _has(own, "device", "group"):
            clause.places = _completed(own, standing)
            earlier = [*earlier, *clause.places][:MOST_PLACES]
            is_listed = all(token.kind is not Kind.WORD or token.word == "and" for token in clause.tokens)
            if not agent or not (is_listed or joint == "("):
                agent = clause.places
        else:
            only = (
                {"device", "group"}
                if clause.has(*PORT_WORDS) or (clause.has("vlan") and "own" not in clause.words)
                else None
            )
            if not is_tied and not {"lans", "interfaces", "links", "ports", "trunks"}.isdisjoint(clause.words):
                only = set()
            clause.places = _completed(_completed(own, standing), _carried(previous, is_loose=not is_tied, only=only))
        is_before_colon = sentence.word_after(clause.tokens[-1]) == ":" and _has(own, "device", "port")
        if is_before_colon or (clause is sentence.clauses[0] and _is_only_a_place(clause)):
            standing = clause.places
        previous = [place for place in clause.places if not _is_counted(clause, place)]
    for clause, following in pairwise(sentence.clauses):
        if not clause.places and _ends_in_a_shared_place(following):
            clause.places = following.places


def _last_named(clause: Clause, previous: list[Place]) -> list[Place]:
    """In "R1 peers with ISP, which announces a default", "which" is the ISP."""
    for token in clause.sentence.part(0, clause.tokens[0].index).of(Kind.DEVICE, used=True)[-1:]:
        is_beside = token.index == clause.tokens[0].index - 1
        if is_beside or any("peer" in place and place["peer"].token is token for place in previous):
            return [{"device": Part(token.value, token)}]
    return previous


def _lacks_a_subject(clause: Clause) -> bool:
    """The last clause of "R1 peers with R2 (AS 2) and R3 (AS 3) and announces its LAN" is about R1."""
    rest = [word for word in clause.words if word not in (")", ",")]
    return rest[:1] == ["and"] and not SINGULAR_VERBS.isdisjoint(rest[1:2])


def _ends_in_a_shared_place(clause: Clause) -> bool:
    """As the second clause of "hello 5 and dead 20 on R1" does."""
    own = clause.of(Kind.DEVICE, Kind.PORT, used=True)
    if clause.words[0] != "and" or not own or own[0].index < clause.tokens[0].index + 3:
        return False
    is_new_order = clause.words[1] in words("filler") or clause.words[1] in words("topic_words")
    return not is_new_order and clause.word_before(own[0]) in ("on", "between")


def _starts_with_pronoun(sentence: Sentence) -> bool:
    return not {"it", "its"}.isdisjoint(sentence.words[:2])


def _has(places: list[Place], *parts: str) -> bool:
    return any(part in place for place in places for part in parts)


def _is_counted(clause: Clause, place: Place) -> bool:
    return "group" in place and clause.word_before(place["group"].token) in ("a", "an")


def _is_only_a_place(clause: Clause) -> bool:
    """As "On R1", "R1:" and "For VLAN 30" are."""
    plain = words("filler") | BEFORE_PORT | {"vlan", "vlans", "only"}
    first = clause.tokens[0]
    if first.kind is Kind.WORD and first.word not in (
        "on",
        "for",
        "in",
        "at",
        "vlan",
        "router",
        "switch",
        "configure",
        *BEFORE_PORT,
    ):
        return False
    return (
        bool(clause.places)
        and all(each.kind is not Kind.WORD or each.word in plain for each in clause.tokens)
        and (not clause.of(Kind.NUMBER, Kind.ADDRESS, Kind.PREFIX, used=True) and not clause.has("to"))
    )


def _carried(places: list[Place], *, is_loose: bool, only: set[str] | None = None) -> list[Place]:
    carried = []
    for place in places:
        kept = {}
        for name, part in place.items():
            if (only is None or name in only) and not (is_loose and name in ("group", "vlan", "lan")):
                kept[name] = replace(part, is_loose=part.is_loose or is_loose)
        carried.append(kept)
    return [place for place in carried if place]


def _completed(own: list[Place], inherited: list[Place]) -> list[Place]:
    """Each own place, with the parts that it lacks."""
    if not own or not inherited:
        return own or inherited
    places: list[Place] = []
    for mine, theirs in product(own, inherited):
        if len(places) == MOST_PLACES:
            break
        if "device" in mine or "group" in mine:
            theirs = {name: part for name, part in theirs.items() if name in ("vlan", "lan")}
        if "port" in mine:
            theirs = {name: part for name, part in theirs.items() if name != "peer"}
        place = theirs | mine
        if place not in places:
            places.append(place)
    return places


def _own_places(clause: Clause) -> list[Place]:
    places = _device_places(clause)
    for name, kind in (("vlan", Kind.VLAN), ("lan", Kind.LAN)):
        tokens = [token for token in clause.of(kind, used=True) if kind is Kind.LAN or token.value in VLAN_IDS]
        parts = [{name: Part(token.value, token)} for token in tokens]
        if parts:
            is_parallel = len(parts) == len(places) and clause.has("respectively")
            pairs = zip(places, parts, strict=True) if is_parallel else product(places or [{}], parts)
            places = [place | part for place, part in islice(pairs, MOST_PLACES)]
    return places


def _device_places(clause: Clause) -> list[Place]:
    ports: dict[Token | None, list[Part]] = {}
    for port in clause.of(Kind.PORT, used=True):
        usable = [Part(name, port) for name in port.value if not name.startswith(("Serial", "Tunnel"))]
        ports.setdefault(owner_of(clause, port), []).extend(usable)
    places: list[Place] = []
    for subject, peer in _subjects(clause):
        place = {"device" if subject.kind is Kind.DEVICE else "group": Part(subject.value, subject)}
        if peer:
            place["peer"] = Part(peer.value, peer)
        places += [place | {"port": port} for port in ports.get(subject) or ports.get(None, [])] or [place]
    return places[:MOST_PLACES] or [{"port": port} for port in ports.get(None, [])]


def owner_of(stretch: Stretch, port: Token) -> Token | None:
    """The device that stands with a port, as in "S1 Fa0/1 and Fa0/2" or "Fa0/1 on S1"."""
    before: Token | None = port
    while before and before.kind is Kind.PORT:
        before = stretch.next_past(
            before, JOINTS if before is not port or stretch.word_before(port) in JOINTS else (), -1
        )
    if before and before.kind is not Kind.DEVICE and before.word in BEFORE_PORT - {"on"} | {"-"}:
        before = stretch.next_past(before, BEFORE_PORT - {"on"}, -1)
    if before and before.kind is Kind.DEVICE and stretch.word_after(before) not in JOINTS:
        return before
    last = stretch.list_from(port)[-1]
    after = stretch.next_past(last, ("on", "of", "switch", "router", "the"))
    is_of = stretch.word_after(last) in ("on", "of") and after is not None and after.kind is Kind.DEVICE
    return after if is_of and after and len(stretch.list_from(after)) == 1 else None


def _subjects(clause: Clause) -> list[tuple[Token, Token | None]]:
    """Each device or group that the clause is about, with the device at the far end if it names one."""
    devices = clause.of(Kind.DEVICE, used=True)
    if len(devices) == 2:
        first, second = devices
        joint = [each.word for each in clause.part(first.index + 1, second.index).tokens if each.kind is not Kind.PORT]
        is_link = joint in (["-"], ["--"]) or (joint == ["to"] and clause.has(*PORT_WORDS))
        if is_link or (joint == ["and"] and clause.word_before(first) == "between"):
            return [(first, second), (second, first)]
    peers: list[Token] = []
    for device in devices:
        lead = clause.next_past(device, ("the", "router", "switch"), -1)
        if lead and (lead.word in TOWARDS or (lead.word == "at" and clause.word_before(lead).startswith("point"))):
            peers += clause.list_from(device) if lead.index > clause.tokens[0].index else []
    subjects = [device for device in devices if device not in peers]
    if subjects:
        listed = subjects if clause.of(Kind.PORT, used=True) else clause.list_from(subjects[0])
        return list(product(listed, peers or [None]))  # type: ignore[list-item]
    if peers and clause.word_before(peers[0]) == "to" and clause.has("give", "assign", "apply", "add"):
        return [(peer, None) for peer in peers]
    groups = []
    for group in clause.of(Kind.GROUP, used=True):
        first = min([group, *group.companions], key=lambda token: token.index)
        lead = clause.next_past(first, ("the", "a", "an"), -1)
        if not (lead and (lead.kind is Kind.NUMBER or lead.word in TOWARDS)):
            groups.append((group, None))
    return list(groups)
