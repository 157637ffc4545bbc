"""Reads how many devices of each group there are, and how many sites, LANs and VLANs."""

from itertools import pairwise

from vector_app.language.numbers import ORDINALS
from vector_app.network.blueprint.reading import Kind, Passage
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.count_phrases import PARTS, Count, count_of, read_other_counts

INCLUDING = ("including", "counting", "of which", "of them", "being", "is", "are", "as", ":", "(", "incl")
TOTALS = ("in all", "total", "altogether", "overall")
CORNERS = {"triangle": 3, "square": 4, "diamond": 4, "pentagon": 5}


def read_counts(passage: Passage, fewest_routers: int) -> None:
    counts: list[Count] = []
    multiples: dict[str, int] = {}
    for sentence in passage.sentences:
        multiples |= read_other_counts(sentence)
        counts += filter(None, (count_of(sentence, noun) for noun in sentence.of(Kind.GROUP, used=True)))
    for count, following in pairwise(counts):
        # "A switch and two PCs on each LAN" is a switch on each too.
        gap = count.sentence.part(count.tokens[-1].index + 1, following.tokens[0].index)
        is_joined = count.sentence is following.sentence and gap.words in (["and"], ["with"])
        if (
            is_joined
            and following.per == "lans"
            and count.number == 1
            and count.group is Group.SWITCHES
            and count.is_weak
        ):
            count.per, count.is_weak = following.per, False
    settled: dict[Group, Count] = {}
    for whole, parts in PARTS.items():
        for group in (*parts, whole):
            own = [_multiplied(count, multiples) for count in counts if count.group is group]
            if total := _settled(passage, [each for each in own if each], fewest_routers):
                settled[group] = total
        _add_total(passage, settled, whole)
        multiples |= {group: count.number for group, count in settled.items()}
        if Group.ROUTERS in settled:
            multiples[Group.ROUTERS] = settled[Group.ROUTERS].number - _providers(passage, settled)
    for group, count in settled.items():
        count.sentence.state("network.count", count.number, count.tokens, group=group)


def read_corners(passage: Passage, *, is_routed: bool) -> None:
    """A triangle has three devices, where nothing else says how many."""
    for sentence in passage.sentences if passage.stated_here("network.design") else ():
        for token in sentence.of(Kind.WORD, used=True):
            nouns = [
                each.value
                for each in sentence.of(Kind.GROUP, used=True)
                if each.value in (Group.ROUTERS, Group.SWITCHES)
            ]
            nouns = nouns or ([Group.ROUTERS] if is_routed else [])
            counted = {each.scope.group for each in passage.stated("network.count")}
            if (
                token.word in CORNERS
                and len(set(nouns)) == 1
                and counted.isdisjoint([nouns[0], *PARTS[nouns[0]]])
                and not passage.devices
            ):
                sentence.state("network.count", CORNERS[token.word], [token], group=nouns[0])


def _multiplied(count: Count, multiples: dict[str, int]) -> Count | None:
    if not count.per:
        return count
    passage = count.sentence.passage
    named = {
        "routers": sum(
            kind is DeviceKind.ROUTER and not name.startswith("ISP") for name, kind in passage.devices.items()
        ),
        "switches": sum(kind is DeviceKind.SWITCH for kind in passage.devices.values()),
        "vlans": len(
            {token.value for sentence in passage.sentences[:40] for token in sentence.of(Kind.VLAN, used=True)}
        ),
    }
    times = multiples.get(count.per) or named.get(count.per)
    if count.per == "lans" and not times:
        times = multiples.get("routers", 0) * multiples.get("lans each", 1)
    if count.per == "sites" and not times:
        times = multiples.get(Group.BRANCHES)
    if count.per == "vlans" and "vlans" not in multiples and _has_special_vlans(passage):
        times = 0
    if not times:
        return None
    total = Count(count.group, count.number * times, count.tokens, count.sentence, per=count.and_per or count.per)
    return _multiplied(total, multiples) if count.and_per else total


def _has_special_vlans(passage: Passage) -> bool:
    return any(sentence.has("native", "management", "mgmt", "unused") for sentence in passage.sentences[:40])


def _settled(passage: Passage, counts: list[Count], fewest_routers: int) -> Count | None:
    """The one count that all these come to."""
    firm = [count for count in counts if not count.is_weak and count.number >= 0]
    closing = [count for count in counts if count.number < 0]
    if not firm:
        weak = [count for count in counts if count.is_weak]
        if weak and not _is_contradicted(passage, weak[0], fewest_routers):
            firm = [max(weak, key=lambda count: count.number)]
            alike = [count for count in weak if count.sentence is firm[0].sentence and count.tokens[-1].companions]
            firm = (
                alike
                if len({count.sentence.quote(count.tokens) for count in alike}) > 1 and firm[0].group is Group.SERVERS
                else firm
            )
        if not firm:
            return closing[0] if closing else None
    largest = max(firm, key=lambda count: count.number)
    together = [count for count in firm if count.sentence is largest.sentence]
    is_total = largest.sentence.part(largest.tokens[-1].index, largest.tokens[-1].index + 4).has(*TOTALS)
    are_parts = all(count.is_placed or count.per or count.tokens[-1].companions for count in together)
    if len(together) > 1 and are_parts and not is_total:
        tokens = [token for count in together for token in count.tokens]
        return Count(largest.group, sum(count.number for count in together), tokens, largest.sentence)
    for count in firm:
        is_ordinal = largest.tokens[0].word in ORDINALS and count.number == largest.number - 1
        if count is not largest and (count.number == largest.number or is_ordinal):
            count.sentence.use(count.tokens)
    return largest


def _is_contradicted(passage: Passage, count: Count, fewest_routers: int) -> bool:
    """Whether anything suggests that "a router" is not the only one."""
    kind = {Group.ROUTERS: DeviceKind.ROUTER, Group.SWITCHES: DeviceKind.SWITCH}.get(count.group)
    if count.group in (Group.PCS, Group.HOSTS):
        kind = DeviceKind.HOST
    named = [name for name, each in passage.devices.items() if each is kind and not name.startswith("ISP")]
    if len(named) > count.number or any(name[-1].isdigit() and int(name[-1]) > count.number for name in named):
        return True
    if count.group is Group.ROUTERS and (
        fewest_routers > count.number or count.sentence.word_after(count.tokens[-1], 2) == "isp"
    ):
        return True
    is_of_hosts = count.group in (Group.PCS, Group.HOSTS)
    if count.group is Group.HOSTS and count.tokens[-1].companions:
        return True
    if is_of_hosts and count.number == 1 and count.sentence.word_before(count.tokens[0]) not in (",", "and", "", ":"):
        return True
    nouns = [token for sentence in passage.sentences for token in sentence.of(Kind.GROUP, used=True)]
    return count.number == 1 and any(noun.value is count.group and noun.word.endswith("s") for noun in nouns)


def _providers(passage: Passage, settled: dict[Group, Count]) -> int:
    named = sum(each.value == "provider" for each in passage.stated_here("device.role"))
    return max(named, settled[Group.PROVIDERS].number if Group.PROVIDERS in settled else 0)


def _add_total(passage: Passage, settled: dict[Group, Count], whole: Group) -> None:
    """Makes the count of `whole` include its parts."""
    parts = [settled[group] for group in PARTS[whole] if group in settled and settled[group].number > 0]
    for group in PARTS[whole]:
        if group in settled and settled[group].number < 0:
            settled[group].sentence.use(settled.pop(group).tokens)
    plain = settled.get(whole)
    if plain and plain.number < 0:
        del settled[whole]
        if parts:
            settled[whole] = Count(whole, sum(part.number for part in parts), plain.tokens, plain.sentence)
    elif plain and plain.number:
        extra = [part for part in parts if _is_extra(part, plain, parts)]
        plain.number += sum(part.number for part in extra)
        if whole is Group.ROUTERS and not any(part.group is Group.PROVIDERS for part in extra):
            plain.number += _providers_beyond(passage, plain)
    elif not plain and whole is not Group.HOSTS and _are_all(passage, parts, whole):
        tokens = [token for part in parts if part.sentence is parts[0].sentence for token in part.tokens]
        settled[whole] = Count(whole, sum(part.number for part in parts), tokens, parts[0].sentence)


def _is_extra(part: Count, plain: Count, parts: list[Count]) -> bool:
    """Whether it is beside the plain count, as in "one router plus an ISP router", and not among it."""
    after = plain.sentence.part(plain.tokens[-1].index, plain.tokens[-1].index + 4)
    if after.has(*TOTALS) or plain.tokens[0].word in (*ORDINALS, "only"):
        return False
    if part.sentence is not plain.sentence:
        return (
            part.group is Group.PROVIDERS
            and part.tokens[-1].word.startswith("router")
            and not part.sentence.has(*INCLUDING)
        )
    if len(parts) > 1 and sum(each.number for each in parts) == plain.number:
        return False
    first, second = sorted([plain.tokens, part.tokens], key=lambda tokens: tokens[0].index)
    between = plain.sentence.part(first[-1].index + 1, second[0].index)
    unclosed = [word for word in between.words if word == "("][between.words.count(")") :]
    is_among = bool(unclosed) or between.has(*(word for word in INCLUDING if word != "("))
    return not is_among and not plain.sentence.part(second[-1].index + 1, second[-1].index + 3).has("included")


def _providers_beyond(passage: Passage, plain: Count) -> int:
    """A named provider is one of "three routers" only if the other names leave room for it."""
    routers = [name for name, kind in passage.devices.items() if kind is DeviceKind.ROUTER]
    providers = {each.scope.device for each in passage.stated_here("device.role") if each.value == "provider"}
    inner = [name for name in routers if name not in providers]
    numbered = [int(name[1:]) for name in inner if name[0] == "R" and name[1:].isdigit()]
    if not providers or plain.tokens[0].word in ORDINALS or plain.sentence.has("including", "counting", *TOTALS):
        return 0
    is_full = len(routers) == plain.number and max(numbered, default=0) <= len(inner)
    return 0 if is_full else len(providers)


def _are_all(passage: Passage, parts: list[Count], whole: Group) -> bool:
    """Whether these parts are the whole of it, with none left for the design to add."""
    groups = {part.group for part in parts}
    nouns = {token.value for sentence in passage.sentences for token in sentence.of(Kind.GROUP, used=True)}
    if not parts or not (nouns & set(PARTS[whole])) <= groups:
        return False
    if whole is Group.ROUTERS:
        named = sum(kind is DeviceKind.ROUTER for kind in passage.devices.values())
        is_whole = groups in ({Group.EDGE, Group.PROVIDERS}, {Group.HUB, Group.BRANCHES})
        return (
            is_whole
            and named <= sum(part.number for part in parts)
            and all(part.tokens[-1].word.startswith(("router", "spoke")) for part in parts)
        )
    if Group.MULTILAYER in groups and groups & {Group.CORE, Group.DISTRIBUTION}:
        return False
    is_designed = any(sentence.has("core", "tier", "distribution", "campus") for sentence in passage.sentences)
    named = sum(kind is DeviceKind.SWITCH for kind in passage.devices.values())
    if named > sum(part.number for part in parts):
        return False
    return (len(groups) > 1 and Group.ACCESS in groups) or (not is_designed and not parts[0].is_weak)
