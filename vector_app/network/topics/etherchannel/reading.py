from dataclasses import dataclass
from itertools import pairwise

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import all_found, physical_ports, port_names, switch_names, switches_in

BEFORE_NUMBER = ("channel group", "channel number", "group number", "etherchannel", "channel", "group", "bundle", "lag")
BUNDLING = ("bundle", "combine", "aggregate", "group", "bond", "form", "members", "team", "made of", "consist", "join")
CHANNELS = ("etherchannel", "lacp", "channel", "bundle", "aggregate", "combine", "bond", "lag", "members")
BOTH_ENDS = ("both sides", "both ends", "each end", "each side", "like to like", "like for like", "same ports")
OTHER_PORTS = ("pc", "host", "server", "access port", "portfast", "security", "unused", "router", "cost", "spare")
STATIC = ("mode on", "on mode", "static", "statically")
OTHER_GROUPS = ("hsrp", "vrrp", "standby", "virtual")


@dataclass
class Channel:
    about: Stretch
    number: int | None
    said: list[Token]


@reads("etherchannel")
def channels(sentence: Sentence) -> None:
    """ "Po1 between SW1 and SW2", "bundle Fa0/1-2 into channel-group 3"."""
    found = _channels_in(sentence)
    for number in sentence.of(Kind.NUMBER):
        if number.value == len(found) and sentence.part(number.index + 1, number.index + 3).has(
            "etherchannels", "channels"
        ):
            sentence.use([number])
    for channel in found:
        members = _members(sentence, channel.about)
        pair = _pair(sentence, channel, is_alone=len(found) == 1)
        scopes = _scopes(sentence, channel, pair, members)
        said = [token for token in all_found(channel.about, *BUNDLING) if not token.used] if members or pair else []
        if pair and members:
            _state_cables(channel.about, pair, members, said)
        if channel.number is None:
            continue
        if scopes == [Scope()] and _is_known(sentence, channel.number):
            sentence.use(channel.said)
        else:
            for scope in scopes:
                sentence.state("etherchannel.group", channel.number, [*channel.said, *said, *members], scope)
        if len(found) == 1 and sentence.word_before(channel.said[0]) in ("static", "manual"):
            sentence.state("etherchannel.mode", "on", sentence.part(channel.said[0].index - 1).tokens[:2])
        if len(found) > 1:
            numbered = [each.model_copy(update={"item": str(channel.number)}) for each in scopes]
            _own_mode(channel.about, scopes if scopes[0].port or scopes[0].peer else numbered)


def _numbers_in(sentence: Sentence) -> list[tuple[int, list[Token]]]:
    found = []
    for token in sentence.of(Kind.PORT):
        numbers = [ports.number(name) for name in token.value if ports.family(name) == "Port-channel"]
        found += [(int(number), [token]) for number in numbers if number.isdigit()]
    is_of_gateways = "fhrp" in sentence.passage.topics and not sentence.has(*CHANNELS)
    for cue in [] if is_of_gateways or sentence.has(*OTHER_GROUPS) else sentence.find_all(*BEFORE_NUMBER):
        number = sentence.next_past(cue[-1], ("number", "id", "#", "is", "numbered"))
        if number and number.word == "," and sentence.word_after(number) in ("number", "numbered"):
            number = sentence.after(number, 2)
        is_counting = number and sentence.word_after(number) in ("links", "ports", "cables", "switches", "gigabit")
        if number and number.kind is Kind.NUMBER and number.text.isdigit() and not (number.used or is_counting):
            found += [(each.value, [*cue, each]) for each in sentence.list_from(number)]
    return sorted(found, key=lambda each: each[1][-1].index)


def _channels_in(sentence: Sentence) -> list[Channel]:
    """Each with the part of the sentence that is about it."""
    numbers = _numbers_in(sentence)
    if not numbers:
        return [Channel(sentence, None, [])] if sentence.has(*CHANNELS) and len(switches_in(sentence)) <= 2 else []
    if len({number for number, _ in numbers}) == 1:
        return [Channel(sentence, numbers[0][0], [token for _, said in numbers for token in said])]
    places = [*switches_in(sentence)[1:], *physical_ports(sentence)]
    if all(place.index > numbers[0][1][0].index for place in places):
        starts = [said[0].index for _, said in numbers]
    else:
        starts = [0, *(_start(sentence, last[-1], said[0]) for (_, last), (_, said) in pairwise(numbers))]
    found = []
    for (number, said), start, end in zip(numbers, starts, [*starts[1:], len(sentence.tokens)], strict=True):
        found.append(Channel(sentence.part(start, end), number, said))
    return found


def _start(sentence: Sentence, previous: Token, number: Token) -> int:
    """Where a channel's words start, if its number comes after its switches or its ports."""
    clauses = [each for each in sentence.clauses if previous.index < each.tokens[0].index <= number.index]
    starting = [each for each in clauses if len(switches_in(each)) > 1]
    starting = starting or [each for each in clauses if physical_ports(each)] or clauses[-1:]
    return starting[0].tokens[0].index if starting else previous.index + 1


def _members(sentence: Sentence, about: Stretch) -> list[Token]:
    members = []
    for port in physical_ports(about):
        clause = sentence.clause_of(port)
        is_for_host = any(sentence.passage.devices[name] is not DeviceKind.SWITCH for name in clause.devices)
        if clause.has(*CHANNELS) or not (is_for_host or clause.has(*OTHER_PORTS) or clause.has("in vlan")):
            members.append(port)
    return members if len(port_names(members)) > 1 else []


def _pair(sentence: Sentence, channel: Channel, *, is_alone: bool) -> list[str]:
    """Its two switches: those that it names, or the only two that there are."""
    own = switches_in(channel.about)
    if len(own) > 2 and channel.said:
        own = switches_in(sentence.clause_of(channel.said[-1]))
    subject = switches_in(sentence)[:1]
    if len(own) == 1 and own != subject and sentence.word_before(own[0]) in ("to", "towards", "with"):
        own = [*subject, *own]
    if len(own) == 2:
        return [token.value for token in own]
    everyone = switch_names(sentence.passage)
    has_members = bool(_members(sentence, channel.about))
    return everyone if len(everyone) == 2 and is_alone and has_members and not own else []


def _scopes(sentence: Sentence, channel: Channel, pair: list[str], members: list[Token]) -> list[Scope]:
    if pair:
        return [Scope(device=pair[0], peer=pair[1]), Scope(device=pair[1], peer=pair[0])]
    own = [token.value for token in switches_in(sentence.clause_of([*members, *channel.said, *sentence.tokens][0]))]
    own = own or ([token.value for token in switches_in(channel.about)] if members else [])
    scopes = [Scope(device=device) for device in own] or [Scope()]
    return [each.model_copy(update={"port": name}) for each in scopes for name in port_names(members)] or scopes


def _state_cables(about: Stretch, pair: list[str], members: list[Token], said: list[Token]) -> None:
    """One list of ports is for both ends, and of two lists each switch has its own."""
    runs: list[list[Token]] = []
    for port in members:
        if runs and port in about.list_from(runs[-1][0]):
            runs[-1].append(port)
        else:
            runs.append([port])
    if len(runs) == 1:
        ends = [port_names(members)] * 2
    elif len(runs) == 2:
        ends = [port_names(run) for run in runs]
    else:
        return
    is_cable_by_cable = any(about.word_after(port) in ("to", "-", "--") for port in members[:1]) and len(ends[0]) < 2
    if len(ends[0]) != len(ends[1]) or is_cable_by_cable:
        return
    tokens = [*members, *switches_in(about), *said, *all_found(about, *BOTH_ENDS, "fastethernet", "gigabit")]
    for number in about.of(Kind.NUMBER):
        if number.value == len(ends[0]) and about.part(number.index + 1, number.index + 3).has("port", "link", "cable"):
            tokens.append(number)
    for name in pair:
        about.passage.devices.setdefault(name, DeviceKind.SWITCH)
    for near, far in zip(*ends, strict=True):
        about.state("network.cable", {"a": pair[0], "a_port": near, "b": pair[1], "b_port": far}, tokens)


def _is_known(sentence: Sentence, number: int) -> bool:
    """Then "make Po1 a trunk" only refers to it."""
    return any(each.typed == number for each in sentence.passage.stated("etherchannel.group"))


def _own_mode(clause: Stretch, scopes: list[Scope]) -> None:
    """What stands beside one of several channels is for that one alone."""
    active, passive, lacp = clause.find("active / active", "active"), clause.find("passive"), clause.find("lacp")
    said: list[tuple[str, object, list[Token]]] = [
        ("etherchannel.mode", "on", clause.find(*STATIC)),
        ("etherchannel.lacp", True, lacp),
        ("etherchannel.mode", "passive" if passive else "active", [*active, *passive]),
    ]
    for key, value, tokens in said:
        for scope in scopes if tokens else ():
            named = clause.before(passive[0]) if passive else None
            is_its_end = scope.device == named.value if named and named.kind is Kind.DEVICE else scope == scopes[-1]
            if value != "passive" or is_its_end or not scope.peer:
                clause.state(key, value, tokens, scope)


@reads("etherchannel")
def one_end_passive(sentence: Sentence) -> None:
    """Active and passive, with no switch named for either, are the two ends of each channel."""
    active, passive = sentence.find("active"), sentence.find("passive")
    if not (active and passive) or active[0].used or passive[0].used or sentence.has("passive interface"):
        return
    clauses = [sentence.clause_of(tokens[0]) for tokens in (active, passive)]
    if not any(clause.of(Kind.DEVICE, used=True) for clause in clauses) or sentence.has("active / passive"):
        ends = [
            token for clause in clauses for found in clause.find_all("one side", "one end", "other") for token in found
        ]
        sentence.state("etherchannel.mode", "passive", [*active, *passive, *ends])


@reads("etherchannel")
def width(sentence: Sentence) -> None:
    """ "4 links", in a sentence that names no cable."""
    for number in sentence.of(Kind.NUMBER):
        noun = sentence.next_past(number, ("parallel", "physical", "gigabit", "member", "bundled"))
        is_about_channels = sentence.has("etherchannel", "lacp", "channel", "bundle")
        if (
            noun
            and noun.word in ("link", "links", "cables")
            and is_about_channels
            and not sentence.of(Kind.DEVICE, used=True)
        ):
            said = sentence.between(number, noun).tokens
            sentence.state(
                "etherchannel.links", number.value, [*said, *sentence.find("each channel", "per channel", "per bundle")]
            )
