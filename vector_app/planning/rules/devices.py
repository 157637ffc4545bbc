"""States the kind of each named device, and its role where one is said."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.declared_names import BEFORE_NAMES
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

ROLES = {
    Group.CORE: Role.CORE,
    Group.DISTRIBUTION: Role.DISTRIBUTION,
    Group.ACCESS: Role.ACCESS,
    Group.EDGE: Role.EDGE,
    Group.HUB: Role.HUB,
    Group.BRANCHES: Role.BRANCH,
    Group.PROVIDERS: Role.PROVIDER,
    Group.SERVERS: Role.SERVER,
}
ROLE_KINDS = dict.fromkeys([Role.CORE, Role.DISTRIBUTION, Role.ACCESS], DeviceKind.SWITCH) | {
    Role.SERVER: DeviceKind.HOST
}
COPULAS = frozenset(["is", "are", "as", "acts", "act", "being", "be", "will", "should", "(", "plays", "="])
DETERMINERS = frozenset(["the", "a", "an", "our", "both"])


def read_devices(passage: Passage, known: set[str]) -> None:
    """`known` are the names whose kind needs no stating."""
    seen = set(known)
    for sentence in passage.sentences:
        for token in sentence.of(Kind.DEVICE, Kind.LAN):
            name = token.value
            if name in passage.devices and name not in seen:
                seen.add(name)
                _state_kind(sentence, token)
        for token in sentence.of(Kind.DEVICE):
            if _is_first_listed(sentence, token):
                _read_role(sentence, sentence.list_from(token))


def account_for_declarations(sentence: Sentence) -> None:
    """A clause that only introduces devices, as "the left router is called West" does, has been read."""
    plain = words("filler") | words("sites") | words("introducing") | words("adjectives")
    for clause in sentence.clauses:
        devices, unread = clause.of(Kind.DEVICE), clause.of(Kind.WORD, Kind.GROUP)
        has_noun = bool(clause.of(Kind.GROUP, used=True)) or not words("introducing").isdisjoint(clause.words)
        is_related = clause.has("to", "on", "via", "through", "from", "between", "behind", "in", "at", "for")
        has_values = bool(clause.of(Kind.ADDRESS, Kind.PREFIX, Kind.PORT, Kind.VLAN, Kind.QUOTED))
        is_plain = all(token.kind is Kind.GROUP or token.word in plain for token in unread)
        if devices and has_noun and is_plain and not is_related and not has_values:
            counts = [number for number in clause.of(Kind.NUMBER) if number.value in (1, len(devices))]
            name = devices[0].value
            sentence.state("device.kind", sentence.passage.devices[name], [*devices, *unread, *counts], device=name)


def _state_kind(sentence: Sentence, token: Token) -> None:
    """The name stays unused, since what is said of it may not be understood."""
    name, tokens = token.value, [token, *token.companions]
    sentence.state("device.kind", sentence.passage.devices[name], tokens, device=name)
    if name.upper().startswith("ISP") and sentence.passage.devices[name] is DeviceKind.ROUTER:
        sentence.state("device.role", Role.PROVIDER, tokens, device=name)
    elif sentence.passage.devices[name] is DeviceKind.HOST and "printer" in (token.word, sentence.word_before(token)):
        # It is not one of the PCs that are counted.
        sentence.state(
            "device.role",
            Role.SERVER,
            [*tokens, *sentence.part(token.index - 1, token.index).find("printer")],
            device=name,
        )
    for each in tokens:
        each.used = False


def _is_first_listed(sentence: Sentence, token: Token) -> bool:
    earlier = sentence.next_past(token, (",", "and"), -1)
    return not (earlier and earlier.kind is Kind.DEVICE and earlier in sentence.clause_of(token))


def _read_role(sentence: Sentence, listed: list[Token]) -> None:
    devices = [token for token in listed if token in sentence.clause_of(listed[0])]
    before = sentence.next_past(devices[0], BEFORE_NAMES - {"with", "the"} | {"is"}, -1)
    if (
        before
        and before.kind is Kind.GROUP
        and (sentence.word_after(before) != "," or len(devices) > 1 or _is_set_off(sentence, devices))
    ):
        _read_roles_of_list(sentence, devices, before)
    elif before and before.kind is Kind.WORD and sentence.word_after(before) != ",":
        _read_role_before(sentence, devices, before)
    following = sentence.after(devices[-1])
    if following is None:
        return
    if routes := sentence.part(following.index, following.index + 4).find(
        "does the routing", "does all routing", "handles routing", "routes between"
    ):
        _state_role(sentence, devices, Group.MULTILAYER, routes)
    _read_uplink(sentence, devices)
    said = sentence.next_past(devices[-1], COPULAS | DETERMINERS)
    noun = said
    while noun and noun.kind is not Kind.GROUP and noun.index < devices[-1].index + 7:
        noun = sentence.after(noun)
    if said and noun and noun.kind is Kind.GROUP and (said is noun or said in noun.companions):
        _state_role(sentence, devices, noun.value, [noun])
    elif said and said.kind is Kind.WORD and (following.word in COPULAS or said.word in ("hub", "multilayer")):
        _read_bare_role(sentence, devices, said)


def _read_roles_of_list(sentence: Sentence, devices: list[Token], noun: Token) -> None:
    """The names after "2 core and 4 access switches" are shared out in order."""
    counted = []
    for group in sentence.part(noun.index - 12, noun.index + 1).of(Kind.GROUP, used=True):
        number = sentence.before(min([group, *group.companions], key=lambda token: token.index))
        if number and number.kind is Kind.NUMBER:
            counted.append((group, number.value))
    if len(counted) < 2 or counted[-1][0] is not noun or counted[-1][1] >= len(devices):
        _state_role(sentence, devices, noun.value, [noun])
    elif sum(count for _, count in counted) == len(devices):
        for group, count in counted:
            _state_role(sentence, devices[:count], group.value, [group])
            devices = devices[count:]


def _read_role_before(sentence: Sentence, devices: list[Token], said: Token) -> None:
    """As in "core C1, distribution D1 and D2"."""
    tokens = [said]
    if said.word == "layer":
        tokens.insert(0, sentence.before(said) or said)
    word = tokens[0].word
    if sentence.word_before(tokens[0]) in ("", ",", ":", ";", "and", "(", "the", "with", "-"):
        for roles in load_data("lexicon")["roles"].values():
            if group := roles.get(word) or roles.get(word.removesuffix("s")) or roles.get(word.removesuffix("es")):
                _state_role(sentence, devices, Group(group), tokens)


def _read_uplink(sentence: Sentence, devices: list[Token]) -> None:
    """A router that "connects to the ISP" is the edge."""
    rest = sentence.clause_of(devices[-1]).part(devices[-1].index + 1, devices[-1].index + 9)
    said = rest.find("face", "connect to", "link to", "uplink to", "cable to", "connection to")
    far = [token for token in rest.tokens if token.value is Group.PROVIDERS or token.word == "internet"]
    has_role = any(
        each.scope.device == devices[0].value and each.value != Role.EDGE
        for each in sentence.passage.stated("device.role")
    )
    if said and far and not has_role and not rest.of(Kind.PORT, Kind.DEVICE) and not rest.has("route", "not"):
        _state_role(sentence, devices, Group.EDGE, [*said, *far])


def _is_set_off(sentence: Sentence, devices: list[Token]) -> bool:
    return sentence.word_after(devices[-1]) in (",", "")


def _read_bare_role(sentence: Sentence, devices: list[Token], said: Token) -> None:
    """As in "R2 is the border" and "D1 is layer 3"."""
    tokens, word = [said], said.word
    if said.word == "layer" and sentence.word_after(said) == "3":
        tokens, word = sentence.part(said.index, said.index + 2).tokens, "multilayer"
    after = sentence.after(tokens[-1])
    if after and after.kind is Kind.WORD and after.word not in words("filler") | {"layer"}:
        return
    for roles in load_data("lexicon")["roles"].values():
        if group := roles.get(word) or roles.get(word.removesuffix("s")):
            _state_role(sentence, devices, Group(group), tokens)


def _state_role(sentence: Sentence, devices: list[Token], group: Group, tokens: list[Token]) -> None:
    said = {each.word for token in tokens for each in token.companions}
    is_multilayer = group is Group.MULTILAYER or bool(said & {"multilayer", "l3", "3"})
    for device in devices:
        kind, role = sentence.passage.devices[device.value], ROLES.get(group)
        if is_multilayer and kind is DeviceKind.SWITCH:
            sentence.state("device.multilayer", True, [device, *tokens], device=device.value)
        if role and kind is ROLE_KINDS.get(role, DeviceKind.ROUTER):
            sentence.state("device.role", role, [device, *tokens], device=device.value)
