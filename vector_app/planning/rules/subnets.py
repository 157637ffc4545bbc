"""Reads prefixes: of one VLAN, LAN or link, of the LANs in order, or the block that all are cut from."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.addresses import only_device
from vector_app.planning.rules.router_lans import place_named_lans, read_router_lans
from vector_app.planning.rules.vocabulary import words

LANS = ("lan", "subnet", "segment", "vlan")
LINKS = ("link", "wan", "point to point", "transit", "p2p", "interconnect")
BLOCKS = (
    "block",
    "range",
    "space",
    "supernet",
    "vlsm",
    "carve",
    "split",
    "divide",
    "subnetting",
    "out of",
    "everything",
)
SUBNET_WORDS = words("address_plan")
SIZED = words("sized")


def read_subnets(sentence: Sentence) -> None:
    for prefix in sentence.of(Kind.PREFIX):
        if prefix.used or not prefix.value.prefixlen or read_router_lans(sentence, prefix):
            continue
        if not _read_placed(sentence, prefix):
            _read_unplaced(sentence, prefix)
    for clause in sentence.clauses:
        _read_length(clause)
    for said in sentence.find_all(
        "different subnets", "separate subnets", "different lans", "separate lans", "different networks"
    ):
        hosts = sentence.clause_of(said[0]).of(Kind.DEVICE, used=True)
        if len(hosts) > 1 and not said[0].used and not sentence.passage.stated("network.lan_count"):
            sentence.state("network.lan_count", len(hosts), [*hosts, *said])
    place_named_lans(sentence)


def _said_with(clause: Clause, prefix: Token) -> list[Token] | None:
    """The words about subnets around it, or None if the word before it is something else that nothing has read."""
    before = clause.next_past(prefix, words("filler") | SUBNET_WORDS, -1)
    if (
        before
        and before.kind is Kind.WORD
        and not before.used
        and before.index >= prefix.index - 3
        and before.word not in words("topic_words")
    ):
        return None
    return [each for each in clause.part(prefix.index - 6, prefix.index + 6).of(Kind.WORD) if each.word in SUBNET_WORDS]


def _read_placed(sentence: Sentence, prefix: Token) -> bool:
    clause = sentence.clause_of(prefix)
    key = "subnet.prefix" if prefix.value.version == 4 else "subnet.ipv6_prefix"
    said = _said_with(clause, prefix)
    if said is None:
        return False
    listed = [each for each in clause.list_from(prefix) if each.value.version == prefix.value.version]
    owners = clause.of(Kind.VLAN, Kind.LAN, used=True)
    is_continued = clause.words[0] in ("(", ":", "-", ")") or (
        len(clause.of(Kind.WORD, used=True)) <= 2 and not clause.has(*LANS, *LINKS, "use")
    )
    if not owners and is_continued and not clause.of(Kind.DEVICE, used=True):
        earlier = sentence.part(prefix.index - 12, prefix.index).of(Kind.VLAN, Kind.LAN, Kind.PREFIX, used=True)
        earlier = [
            each for each in earlier if each.kind is not Kind.PREFIX or each.value.version == prefix.value.version
        ]
        owners = earlier[-len(listed) :] if earlier and earlier[-1].kind is not Kind.PREFIX else []
    if (
        owners
        and (len(listed) == len(owners) or len(listed) == 1)
        and (prefix.value.prefixlen > 16 or len(owners) == 1)
    ):
        if len(listed) == 1 and len(owners) > 1:
            if len(clause.list_from(owners[0])) > 1:
                return False
            before = [owner for owner in owners if owner.index < prefix.index]
            owners = before[-1:] or owners[:1]
        for each, owner in zip(listed, owners, strict=True):
            where = {"vlan": owner.value} if owner.kind is Kind.VLAN else {"lan": owner.value}
            sentence.state(key, each.value, [each, owner, *said], **where)
        return True
    is_in_list = clause.word_before(prefix) in (",", "and") and not clause.of(Kind.DEVICE, Kind.PORT, used=True)
    is_in_list = is_in_list and bool(clause.part(prefix.index - 2, prefix.index).of(Kind.PREFIX, used=True))
    return len(listed) == 1 and not is_in_list and _read_of_devices(clause, prefix, key, said)


def _read_of_devices(clause: Clause, prefix: Token, key: str, said: list[Token]) -> bool:
    passage = clause.passage
    places = [place for place in clause.places if "device" in place and not place["device"].is_loose]
    cables = [
        each
        for each in passage.findings[-400:]
        if getattr(each.record, "key", "") == "network.cable"
        and each.start >= clause.sentence.tokens[0].start
        and 0 <= prefix.start - each.end < 12
    ]
    is_for_next = (
        clause.word_after(prefix) in ("for", "between", "on")
        and (clause.next_past(prefix, ("for", "between", "on", "the")) or prefix).kind is Kind.DEVICE
    )
    if cables and not is_for_next:
        cable = cables[-1].record.typed  # type: ignore[union-attr]
        if DeviceKind.HOST not in (passage.devices.get(cable.a), passage.devices.get(cable.b)):
            ends = (cable.a, cable.b) if passage.devices.get(cable.a) is DeviceKind.ROUTER else (cable.b, cable.a)
            return bool(clause.state(key, prefix.value, [prefix, *said], device=ends[0], peer=ends[1]))
    own_ports = clause.of(Kind.PORT, used=True)
    if not places and len(own_ports) == 1 and (device := only_device(clause, own_ports[0])):
        return bool(
            clause.state(
                key, prefix.value, [prefix, *said, *own_ports], device=device.value, port=own_ports[0].value[0]
            )
        )
    if not places or prefix.value.prefixlen < (17 if prefix.value.version == 4 else 64):
        return False
    place = places[0]
    tokens = [prefix, *said, *(part.token for part in place.values() if part.token in clause)]
    if "port" in place or "peer" in place:
        where = {name: place[name].value for name in ("device", "port" if "port" in place else "peer")}
        return bool(clause.state(key, prefix.value, tokens, **where))
    is_beside = clause.before(prefix) is place["device"].token and prefix.value.prefixlen != 30
    kinds = {passage.devices[each["device"].value] for each in places}
    if kinds == {DeviceKind.ROUTER} and len(places) == 2 and prefix.value.prefixlen in (30, 31):
        near, far = (each["device"] for each in places)
        tokens += [far.token] if far.token in clause else []
        return bool(clause.state(key, prefix.value, tokens, device=near.value, peer=far.value))
    if kinds == {DeviceKind.HOST} or (len(places) == 1 and (clause.has("lan", "behind") or is_beside)):
        for each in places:
            clause.state(
                key,
                prefix.value,
                [*tokens, each["device"].token] if each["device"].token in clause else tokens,
                lan=each["device"].value,
            )
        return True
    return False


def _read_unplaced(sentence: Sentence, prefix: Token) -> bool:
    clause = sentence.clause_of(prefix)
    said = _said_with(clause, prefix)
    if said is None:
        return False
    network = prefix.value
    listed = [each for each in clause.list_from(prefix) if each.value.version == network.version]
    about = clause if clause.of(Kind.WORD, used=True) else sentence.part(prefix.index - 6, prefix.index + 1)
    if not about.of(Kind.WORD, used=True) and sentence.heading:
        about = sentence.heading
    tokens = [prefix, *said]
    if network.version == 6:
        key = "network.ipv6_block" if network.prefixlen < 64 else "network.ipv6_subnets"
    elif about.has("isp", "provider", "outside", "public", "internet") and network.prefixlen >= 24:
        key = "network.outside_subnet"
        tokens += [
            token for match in about.find_all("isp", "provider", "outside", "public", "internet") for token in match
        ]
    elif len(listed) > 1 or (
        (sentence.before(prefix) or prefix).word in (",", "and")
        and sentence.part(prefix.index - 3, prefix.index).of(Kind.PREFIX, used=True)
    ):
        key = "network.subnets"
    elif about.has(*LINKS) and not about.has("lan"):
        key = "network.link_block" if network.prefixlen < 30 else "network.subnets"
    elif "lans" in about.words and not about.has(*LINKS, *BLOCKS) and not _has_sizes(sentence):
        key = "network.lan_block"
    elif network.prefixlen < 24 or about.has(*BLOCKS) or _has_sizes(sentence) or _is_to_be_cut(clause, prefix):
        key = "network.block"
    else:
        key = "network.subnets"
    return bool(sentence.state(key, network, tokens))


def _is_to_be_cut(clause: Clause, prefix: Token) -> bool:
    if clause.word_after(prefix) == "into" or (
        clause.word_before(prefix) == "subnet" and clause.word_before(prefix, 2) not in ("the", "on", "in")
    ):
        return True
    is_subnetting = any(
        each.has("vlsm", "subnetting ... into") or "subnetting" in each.words for each in clause.passage.sentences[:40]
    )
    return is_subnetting and not clause.has("lan")


def _has_sizes(sentence: Sentence) -> bool:
    return any(sentence.word_after(number) in SIZED and not number.used for number in sentence.of(Kind.NUMBER))


def _read_length(clause: Clause) -> None:
    """As in "/26 LANs" and "the WAN link, a /30"."""
    for mask in clause.of(Kind.MASK):
        sentence = clause.sentence
        for about in (clause.part(mask.index, mask.index + 3), clause, sentence.part(mask.index - 5, mask.index)):
            is_lan, is_link = about.has(*LANS) or bool(about.of(Kind.LAN, used=True)), about.has(*LINKS, "between")
            if is_lan != is_link or (is_link and mask.value >= 30):
                break
        else:
            is_link = mask.value in (30, 31)
        said = [each for each in about.of(Kind.WORD) if each.word in SUBNET_WORDS]
        if mask.value == 64:
            clause.use([mask, *said])
        elif (
            mask.value <= 31
            and _said_with(clause, mask) is not None
            and not clause.has("split", "divide", "carve", "vlsm", "loopback")
            and clause.word_after(mask) not in ("route", "routes", "summary")
        ):
            clause.state("network.link_length" if is_link else "network.lan_length", mask.value, [mask, *said])
