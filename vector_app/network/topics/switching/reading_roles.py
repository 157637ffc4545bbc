"""Reads the priorities that go with the roles of spanning tree and of a gateway group."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token, reads, reads_leftovers
from vector_app.network.blueprint.reading.passage import Part
from vector_app.network.blueprint.statements import Scope
from vector_app.network.ios.config.spanning_tree import PRIORITY_STEP
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import all_found, named, switch_names, switches_in, vlan_ids

LEADING = ("root", "active", "master", "primary")
FOLLOWING = ("secondary", "backup", "standby")
FOR_EACH = ("in each case", "in both cases", "each", "both", "for its own", "their own", "where it is", "own vlans")
LEFT_ALONE: tuple[str, ...] = (
    "left at default",
    "left on default",
    "stay at default",
    "stay on default",
    "keep default",
    "at default",
)
LEFT_ALONE += ("default priority", "remain at default", "keep default priority", "leave ... default", "on default")
GATEWAY_ROLES = ("active gateway", "active router", "active", "master")
PAIRED_ROLES = {"stp.role": ("root", "secondary"), "fhrp.role": ("active", "standby")}
REVERSED = ("other way round", "other way around", "reverse", "opposite", "vice versa", "swap", "flip", "mirror")
MOST_WORDS_BETWEEN = 7
LOWEST_GATEWAY_PRIORITY, HIGHEST_GATEWAY_PRIORITY = 10, 255


def _section(sentence: Sentence, number: Token) -> str | None:
    """The two kinds of priority have no values in common."""
    topics = sentence.passage.topics
    if number.value % PRIORITY_STEP == 0:
        return "stp" if "stp" in topics else None
    is_in_range = LOWEST_GATEWAY_PRIORITY <= number.value <= HIGHEST_GATEWAY_PRIORITY
    return "fhrp" if "fhrp" in topics and is_in_range and not sentence.has("ospf", "dr", "port priority") else None


def _priority_in(clause: Clause) -> Token | None:
    cue = clause.find("priority")
    numbers = [each for each in clause.of(Kind.NUMBER) if cue and each.index > cue[0].index - 2]
    return numbers[0] if numbers and numbers[0].text.isdigit() else None


@reads("stp", "fhrp")
def priority_of_every_leader(sentence: Sentence) -> None:
    """ "R1 is active for VLAN 10 and R2 for VLAN 20, at priority 110". With no device, it is each leader's."""
    with_priority = [clause for clause in sentence.clauses if _priority_in(clause)]
    if len(with_priority) != 1:
        return
    clause, number = with_priority[0], _priority_in(with_priority[0])
    section = number and _section(sentence, number)
    if not (number and section) or clause.has(*FOLLOWING):
        return
    earlier = sentence.clauses[: sentence.clauses.index(clause) + 1]
    leaders = [each for each in earlier if each.of(Kind.DEVICE, used=True) and each.of(Kind.VLAN, used=True)]
    is_shared = len(leaders) > 1 and sentence.has(*LEADING) and not sentence.has(*FOLLOWING)
    is_unnamed = not clause.of(Kind.DEVICE, Kind.VLAN, used=True) and clause.has(*LEADING) and not clause.has("and")
    is_unnamed = is_unnamed and clause.word_before(clause.find(*LEADING)[0]) in ("the", "each", "whichever", "")
    if is_shared or is_unnamed:
        said = [*clause.find("priority"), number, *all_found(clause, *FOR_EACH, *(LEADING if is_unnamed else ()))]
        scopes = [scope for each in leaders for scope in each.scopes(f"{section}.priority")] if is_shared else [Scope()]
        for scope in scopes:
            sentence.state(f"{section}.priority", number.value, said, scope)


@reads_leftovers("stp", "fhrp")
def priorities_with_no_cue(sentence: Sentence) -> None:
    """ "R2 is the backup at 90", "S1 4096, S2 8192", "and the secondary gets 8192"."""
    for clause in sentence.clauses:
        for number in clause.of(Kind.NUMBER):
            section = _section(sentence, number) if number.text.isdigit() else None
            after = sentence.after(number)
            if section is None or number.value in vlan_ids(sentence.passage):
                continue
            if after and after.kind in (Kind.WORD, Kind.GROUP) and not _may_follow(after):
                continue
            is_about_roles = sentence.has("priority", *LEADING, *FOLLOWING, "back ... up", "preempt", "normally", "win")
            if not is_about_roles and number.value < PRIORITY_STEP:
                continue
            role = [] if clause.of(Kind.DEVICE, used=True) else clause.find(*FOLLOWING)
            scopes = _followers(sentence, section) if role else clause.scopes(f"{section}.priority")
            for scope in scopes:
                if scope.device:
                    own = clause.of(Kind.DEVICE, used=True)
                    sentence.state(f"{section}.priority", number.value, [number, *role, *own], scope)


def _may_follow(word: Token) -> bool:
    return word.word in ("and", "for", "on", "with", "so", "in", "as", "while", "but", "respectively", "priority")


def _followers(sentence: Sentence, section: str) -> list[Scope]:
    roles = sentence.passage.stated(f"{section}.role")
    return [each.scope for each in roles if each.value in FOLLOWING]


@reads_leftovers("stp", "fhrp")
def left_at_the_default(sentence: Sentence) -> None:
    """A device of which no priority is stated keeps the default."""
    passage = sentence.passage
    has_priorities = any(passage.stated(f"{section}.priority") for section in ("stp", "fhrp"))
    for clause in sentence.clauses if has_priorities else ():
        if not clause.has("gateway", "route", "timers", "vlan"):
            clause.use(all_found(clause, *LEFT_ALONE))


@reads("stp")
def vlan_of_both_roles(sentence: Sentence) -> None:
    """In "D1 is active (priority 115) and root for VLAN 35" all of it is for that VLAN."""
    vlans, last = sentence.of(Kind.VLAN, used=True), sentence.clauses[-1]
    has_both = sentence.has("root") and sentence.has(*GATEWAY_ROLES) and not sentence.has(*FOLLOWING)
    if has_both and vlans and vlans[0] in last and last.has(*LEADING) and len(switches_in(sentence)) == 1:
        for clause in sentence.clauses[:-1]:
            clause.places = [place | {"vlan": Part(vlan.value, vlan)} for place in clause.places for vlan in vlans]


@reads("stp")
def root_and_gateway(sentence: Sentence) -> None:
    """ "D1 is root and HSRP active for VLAN 10, D2 for VLAN 20"."""
    root, active = sentence.find("root bridge", "root primary", "primary root", "root"), sentence.find(*GATEWAY_ROLES)
    if not (root and active) or sentence.has(*FOLLOWING) or "fhrp" not in sentence.passage.topics:
        return
    both = sentence.between(root[0], active[0])
    if len(both.tokens) > MOST_WORDS_BETWEEN or both.of(Kind.DEVICE, Kind.VLAN, used=True):
        return
    switches = switches_in(sentence)
    ends = [*(switch.index for switch in switches[1:]), len(sentence.tokens)]
    vlans = [sentence.part(each.index, end).of(Kind.VLAN, used=True) for each, end in zip(switches, ends, strict=False)]
    for switch, own in zip(switches, vlans, strict=True) if all(vlans) else ():
        for vlan in own:
            sentence.state("stp.role", "root", [switch, *root, vlan], device=switch.value, vlan=vlan.value)
            sentence.state("fhrp.role", "active", [switch, *active, vlan], device=switch.value, vlan=vlan.value)


@reads_leftovers("stp", "fhrp")
def roles_reversed(sentence: Sentence) -> None:
    """ "For VLAN 20 it is the other way round"."""
    passage, said = sentence.passage, sentence.find(*REVERSED)
    if not said or said[0].used or sentence.clause_of(said[0]).of(Kind.DEVICE, used=True):
        return
    vlans = sentence.clause_of(said[0]).of(Kind.VLAN, used=True) or sentence.of(Kind.VLAN, used=True)[-1:]
    for key, roles in PAIRED_ROLES.items():
        earlier = [each for each in passage.stated_here(key) if each.scope.device and each.value in roles]
        earlier = [each for each in earlier if each.scope.vlan == earlier[0].scope.vlan]
        others = named(passage, passage.devices[str(earlier[0].scope.device)]) if earlier else []
        for vlan in vlans:
            for each in earlier if vlan.value not in [each.scope.vlan for each in earlier] else ():
                role = roles[1 - roles.index(each.value)]
                sentence.state(key, role, [*said, vlan], device=each.scope.device, vlan=vlan.value)
                if len(earlier) == 1 and len(others) == 2:
                    other = others[1 - others.index(str(each.scope.device))]
                    sentence.state(key, each.value, [*said, vlan], device=other, vlan=vlan.value)


@reads("stp", "fhrp")
def lists_under_a_word(sentence: Sentence) -> None:
    """ "Roots: VLAN 10 SW1, VLAN 20 SW2" and "Priorities: SW1 4096, SW2 8192"."""
    colon = sentence.find(":")
    title = sentence.part(0, colon[0].index) if colon else sentence.heading
    if title is None or title.of(Kind.DEVICE, Kind.NUMBER, used=True):
        return
    clauses = [each for each in sentence.clauses if not colon or each.tokens[0].index >= colon[0].index]
    for clause in clauses:
        devices, numbers = clause.of(Kind.DEVICE, used=True), clause.of(Kind.NUMBER)
        if len(devices) != 1 or clause.has(*LEADING, *FOLLOWING, "priority", "cost", "group"):
            continue
        vlans = [*clause.of(Kind.VLAN, used=True)]
        if (
            (cue := title.find("bridge priority", "priority"))
            and numbers
            and (section := _section(sentence, numbers[0]))
        ):
            sentence.use(cue)
            for vlan in [each.value for each in vlans or title.of(Kind.VLAN, used=True)] or [None]:
                said = [*devices, numbers[0]]
                sentence.state(f"{section}.priority", numbers[0].value, said, device=devices[0].value, vlan=vlan)
        for key, cue in (("stp.role", title.find("root bridge", "root")), ("fhrp.role", title.find(*GATEWAY_ROLES))):
            for vlan in vlans if cue and not title.has(*FOLLOWING) else ():
                sentence.use([*cue, *title.find("per vlan")])
                sentence.state(key, PAIRED_ROLES[key][0], [*devices, vlan], device=devices[0].value, vlan=vlan.value)


@reads("fhrp")
def the_other_gateway(sentence: Sentence) -> None:
    """ "R1 has priority 110, and the standby 95". What is said of the standby is not said of R1."""
    passage = sentence.passage
    for clause in sentence.clauses[1:]:
        role = clause.find("other router", "other one", "other gateway", "other", *FOLLOWING)
        earlier = sentence.part(0, clause.tokens[0].index).of(Kind.DEVICE, used=True)
        if not role or clause.word_before(role[0]) != "the" or clause.of(Kind.DEVICE, Kind.VLAN, used=True):
            continue
        if (
            len({each.value for each in earlier}) != 1
            or not sentence.has(*LEADING)
            or clause.has("root", "group", "ip")
        ):
            continue
        others = [name for name in named(passage, passage.devices[earlier[0].value]) if name != earlier[0].value]
        others = others or {"R1": ["R2"], "R2": ["R1"]}.get(earlier[0].value, [])
        is_subject = clause.words[: clause.tokens.index(role[0])] in (
            ["the"],
            [",", "the"],
            ["and", "the"],
            [",", "and", "the"],
        )
        if others and is_subject and not clause.has("way", "vlan"):
            passage.devices.setdefault(others[0], DeviceKind.ROUTER)
            clause.places = [{"device": Part(others[0], clause.tokens[0])}]


@reads("stp")
def root_before_the_lesson(sentence: Sentence) -> None:
    """ "By default SW1 would win" gives SW1 no role."""
    for clause in sentence.clauses:
        said = all_found(clause, "would", "currently", "at the moment", "at present", "by default", "initially")
        role = clause.find("root bridge", "root", "win ... election", "win")
        if said and role and clause.devices and not clause.has("like", "portfast", "guard", "priority"):
            clause.use([*said, *role])


@reads_leftovers("stp", "fhrp")
def one_protocol(sentence: Sentence) -> None:
    """A protocol that is named beside one switch or VLAN is for them all, unless another is named too."""
    passage = sentence.passage
    if sentence is not passage.sentences[-1] or passage.so_far.stated:
        return
    for key in ("stp.mode", "fhrp.protocol", "fhrp.version"):
        stated = passage.stated(key)
        covered = {each.scope.device if key == "stp.mode" else each.scope.vlan for each in stated}
        everything = switch_names(passage) if key == "stp.mode" else vlan_ids(passage)
        if len({each.value for each in stated}) == 1 and None not in covered and not covered.issuperset(everything):
            finding = next(each for each in passage.findings if each.record is stated[0])
            passage.add(stated[0].model_copy(update={"scope": Scope()}), finding.start, finding.end)


@reads_leftovers("stp", "fhrp")
def device_reversed(sentence: Sentence) -> None:
    """ "SW2 is the mirror image", in a sentence of its own."""
    said, devices = sentence.find("mirror image", *REVERSED), sentence.of(Kind.DEVICE, used=True)
    if not said or said[0].used or len(devices) != 1:
        return
    for key in (*PAIRED_ROLES, "stp.priority", "fhrp.priority"):
        earlier = [each for each in sentence.passage.stated_here(key) if each.scope.vlan and each.scope.device]
        values = list(dict.fromkeys(each.value for each in earlier))
        owners = {each.scope.device for each in earlier}
        for each in earlier if len(values) == 2 and len(owners) == 1 and devices[0].value not in owners else ():
            other = values[1 - values.index(each.value)]
            sentence.state(key, other, [*devices, *said], device=devices[0].value, vlan=each.scope.vlan)


@reads("stp", "fhrp")
def role_set_beside_a_name(sentence: Sentence) -> None:
    """In "S1 uplinks to D1, the root" the role is D1's."""
    for clause in sentence.clauses[1:]:
        device = sentence.before(clause.tokens[0])
        role = clause.next_past(clause.tokens[0], ("the", "which", "is", "stp", "spanning", "tree", "hsrp", "its"))
        is_beside = clause.words[0] in (",", "(") and not clause.of(Kind.DEVICE, used=True)
        if device and device.kind is Kind.DEVICE and is_beside and role and role.word in (*LEADING, *FOLLOWING):
            vlans = [{"vlan": Part(each.value, each)} for each in clause.of(Kind.VLAN, used=True)]
            if len(clause.places) < 2 and device.value not in clause.devices:
                clause.places = [{"device": Part(device.value, device)} | vlan for vlan in vlans or [{}]]


@reads("stp")
def backing_each_other(sentence: Sentence) -> None:
    """Being root for a VLAN is the narrower role, so each is secondary for the rest."""
    said = sentence.find("back the other up", "back each other up", "back up the other", "back up each other")
    roots = [each for each in sentence.clauses if each.of(Kind.VLAN, used=True)] if sentence.has("root") else []
    for name in dict.fromkeys(name for clause in roots for name in clause.devices) if said else ():
        sentence.state("stp.role", "secondary", said, device=name)
    if len(roots) > 1 and "etherchannel" not in sentence.passage.topics and "fhrp" not in sentence.passage.topics:
        sentence.use(sentence.find("load sharing", "load balancing"))
