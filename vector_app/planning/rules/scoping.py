"""States what the binder has bound, for the devices, ports, VLANs and items that its clause is about."""

import re
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Interface
from typing import Any

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.blueprint.settings import Setting
from vector_app.network.blueprint.statements import Group, Scope, Statement
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import all_named
from vector_app.planning.rules.values import value_of, value_type
from vector_app.planning.rules.vocabulary import words

HOST_GROUPS = (Group.HOSTS, Group.PCS, Group.SERVERS)
REVERSED = ("other way round", "other way around", "opposite", "reverse", "vice versa")
EXCEPTING = ("but", "except", "apart from", "other than", "excluding", "besides")
SAME = ("also", "as well", "same", "likewise", "too", "ditto")


@dataclass
class Binding:
    setting: Setting
    cue: list[Token]
    values: list[tuple[Any, list[Token]]]
    distance: int = 0
    is_before: bool = False
    """Whether the value stands before the cue."""
    is_said: bool = False
    said_with: list[Token] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)

    @property
    def value_tokens(self) -> list[Token]:
        return [token for _, tokens in self.values for token in tokens]

    @property
    def tokens(self) -> list[Token]:
        return [*self.cue, *self.value_tokens]

    def each_value(self) -> list[tuple[Any, list[Token]]]:
        if value_type(self.setting.key).is_list and not self.is_said:
            return [([value for value, _ in self.values], self.value_tokens)]
        return self.values


def state_binding(sentence: Sentence, binding: Binding, others: list[Binding], clause: Clause | None = None) -> None:
    setting = binding.setting
    clause = clause or _clause_of(sentence, binding)
    if binding.is_said and _is_referred_back_to(sentence, binding, others):
        sentence.use(binding.cue)
        return
    scopes = _scopes_referred_to(clause, binding, others) or _all_but(clause, binding) or _scopes(clause, binding)
    values = binding.each_value()
    if len(values) > 1 and not setting.words.many and len(scopes) == 1:
        shared = next(iter(scopes))
        if not clause.of(Kind.DEVICE, used=True):
            shared = shared.model_copy(update={"device": None})
        scopes = _devices_in_order(clause, setting, shared, len(values)) or scopes
    if len(values) == len(scopes):
        pairs = list(zip(values, scopes.items(), strict=True))
    else:
        pairs = [(value, scope) for value in (values if setting.words.many else values[:1]) for scope in scopes.items()]
    for (value, value_tokens), (scope, scope_tokens) in pairs:
        sentence.use(token for token in scope_tokens if token in sentence)
        quoted = [
            token
            for token in (*binding.cue, *scope_tokens)
            if token in clause or (token in binding.cue and not value_tokens)
        ]
        statement = sentence.state(setting.key, value, [*quoted, *value_tokens, *binding.said_with], scope)
        binding.statements += filter(None, [statement])
    for token in binding.value_tokens:
        if isinstance(token.value, IPv4Interface) and not isinstance(binding.values[0][0], IPv4Interface):
            sentence.state("network.subnets", token.value.network, [token])


def _clause_of(sentence: Sentence, binding: Binding) -> Clause:
    """In "priorities: R1 255", it is the value's clause that says where."""
    clause = sentence.clause_of(binding.cue[0])
    for token in binding.value_tokens[:1]:
        later = sentence.clause_of(token)
        places = [each for each in later.of(Kind.DEVICE, Kind.PORT, Kind.VLAN, used=True) if each not in binding.tokens]
        if token.index > clause.tokens[-1].index and places:
            return later
    return clause


def _all_but(clause: Clause, binding: Binding) -> dict[Scope, list[Token]]:
    """For "on every router but R4", where it is known which the others are."""
    sentence, passage = clause.sentence, clause.passage
    rest = sentence.part(clause.tokens[0].index, clause.tokens[-1].index + 4)
    said = rest.find(*EXCEPTING)
    first = sentence.next_past(said[-1], ("on", "for", "not")) if said else None
    if not first or first.kind is not Kind.DEVICE or "device" not in binding.setting.words.scopes:
        return {}
    excepted = sentence.list_from(first)
    if sentence.word_after(excepted[-1]) not in ("", ",", ";", ")", "and") and said[0].word == "but":
        return {}
    if any(token not in excepted for token in clause.of(Kind.DEVICE, Kind.PORT, Kind.VLAN, used=True)):
        return {}
    kind = passage.devices[first.value]
    group = Group.ROUTERS if kind is DeviceKind.ROUTER else Group.SWITCHES
    counts = [each.value for each in passage.stated("network.count") if each.scope.group is group]
    named = [name for name, each in passage.devices.items() if each is kind and not name.startswith("ISP")]
    names = all_named(passage, kind, int(str(counts[-1])) if counts else len(named))
    tokens = sentence.between(said[0], excepted[-1]).tokens
    others = [name for name in names if name not in [token.value for token in excepted]]
    binding.said_with += tokens if others else []
    return {Scope(device=name): [] for name in others}


def _scopes(clause: Clause, binding: Binding) -> dict[Scope, list[Token]]:
    setting = binding.setting
    allowed = setting.words.scopes
    if setting.key == "network.design":
        return _shaped(clause, binding)
    unscoped = [token for token in binding.tokens if token.kind is not Kind.DEVICE or token in binding.value_tokens]
    items = _items(clause, setting)
    scopes: dict[Scope, list[Token]] = {}
    for scope, tokens in clause.placed(
        setting.key, without=[*unscoped, *(token for _, said in items for token in said)]
    ).items():
        is_host = clause.passage.devices.get(scope.device or "") is DeviceKind.HOST
        if setting.model.topics and "port" in allowed and scope.group in HOST_GROUPS:
            scope = scope.model_copy(update={"group": None})
        elif setting.model.topics and is_host and "peer" in allowed:
            scope = Scope(peer=scope.device)
        elif setting.model.topics and is_host and "lan" in allowed:
            scope = Scope(lan=scope.device)
        elif scope.group is Group.DEVICES:
            scope = scope.model_copy(update={"group": None})
        for item, said in items or [(None, [])]:
            scopes[scope.model_copy(update={"item": item})] = [*tokens, *said]
    return scopes


def _shaped(clause: Clause, binding: Binding) -> dict[Scope, list[Token]]:
    """In a lab with both, a ring is of the routers or of the switches: whichever were spoken of last."""
    passage = clause.passage
    kinds = {Group.ROUTERS: DeviceKind.ROUTER, Group.SWITCHES: DeviceKind.SWITCH}
    counted = {each.scope.group for each in passage.stated("network.count") if each.value}
    has_both = all(group in counted or kind in passage.devices.values() for group, kind in kinds.items())
    if has_both and binding.values[0][0] in ("line", "ring", "star", "mesh"):
        cue = binding.cue[-1]
        before = clause.sentence.part(0, cue.index + (4 if cue.word == "of" or clause.word_after(cue) == "of" else 0))
        for token in reversed(before.of(Kind.DEVICE, Kind.GROUP, used=True)):
            for group, kind in kinds.items():
                if token.value is group or passage.devices.get(token.value) is kind:
                    return {Scope(group=group): []}
    return {Scope(): []}


def _items(clause: Clause, setting: Setting) -> list[tuple[str | None, list[Token]]]:
    """The areas, users or channels that the clause names, or else the last that the sentence did."""
    word = setting.words.item
    if not word or "item" not in setting.words.scopes:
        return []
    sentence = clause.sentence
    for stretch in reversed(sentence.clauses[: sentence.clauses.index(clause) + 1]):
        items: list[tuple[str | None, list[Token]]] = []
        for port in stretch.of(Kind.PORT, used=True):
            if ports.family(port.value[0]).lower() == word:
                items.append((ports.number(port.value[0]), [port]))
        for said in stretch.find_all(word, f"{word}name"):
            first = stretch.next_past(said[-1], ("named", "called", "is", "name", "number", "numbered"))
            if first and first.kind in (Kind.NUMBER, Kind.ADDRESS):
                items += [(str(each.value), [*said, each]) for each in stretch.list_from(first)]
            elif first and first.kind in (Kind.WORD, Kind.QUOTED) and _is_item_name(first):
                items.append((first.literal, [*said, *stretch.literal_of(first)]))
        if items:
            return items
    return []


def _is_item_name(token: Token) -> bool:
    word = token.literal.lower()
    return word in words("usual_values") or word not in words("filler") | words("terms") | words("verbs")


def _devices_in_order(clause: Clause, setting: Setting, scope: Scope, count: int) -> dict[Scope, list[Token]]:
    """For "router IDs 1.1.1.1, 2.2.2.2 and 3.3.3.3", where the clause names no device."""
    if "device" not in setting.words.scopes or scope.device:
        return {}
    is_of_switches = re.search(r"\bSW?\d", setting.words.example)
    kind, prefix = (DeviceKind.SWITCH, "SW") if is_of_switches else (DeviceKind.ROUTER, "R")
    listed = [token.value for token in clause.sentence.of(Kind.DEVICE, used=True)]
    names = [name for name, each in clause.passage.devices.items() if each is kind and not name.startswith("ISP")]
    if len(listed) == count:
        names = listed
    elif all(re.fullmatch(rf"{prefix}\d+", name) for name in names):
        names = [f"{prefix}{number}" for number in range(1, count + 1)]
    if len(names) != count:
        return {}
    return {scope.model_copy(update={"device": name, "group": None}): [] for name in names}


def _is_referred_back_to(sentence: Sentence, binding: Binding, others: list[Binding]) -> bool:
    """As "a root" is in "SW1 is root (priority 24576 for a root)"."""
    lead = sentence.next_past(binding.cue[0], ("a", "an", "the"), -1)
    if not lead or lead.word not in ("for", "on") or sentence.clause_of(binding.cue[0]).of(Kind.DEVICE, used=True):
        return False
    return bool(_earlier_alike(binding, others))


def _earlier_alike(binding: Binding, others: list[Binding]) -> list[Statement]:
    alike = [each for other in others if other.setting is binding.setting for each in other.statements]
    return [each for each in alike if each.value == binding.values[0][0]]


def _scopes_referred_to(clause: Clause, binding: Binding, others: list[Binding]) -> dict[Scope, list[Token]]:
    for other in others:
        if other.is_said and other.cue[0] in clause and _is_referred_back_to(clause.sentence, other, others):
            return {each.scope: other.cue for each in _earlier_alike(other, others)}
    return {}


def repeat_for_ellipses(sentence: Sentence, bindings: list[Binding]) -> None:
    """Reads "and R2 50", "CORE2 for VLAN 20" and "SW2 the other way round" as more of what went before."""
    previous: list[Binding] = []
    waiting: list[tuple[Binding, Clause]] = []
    for clause in sentence.clauses:
        own = [binding for binding in bindings if binding.cue[0] in clause]
        unread = [token for token in clause.of(Kind.WORD) if token.word not in words("filler") | {"vlan", "vlans"}]
        has_place = bool(clause.of(Kind.DEVICE, Kind.VLAN, Kind.PORT, Kind.LAN, used=True))
        if reversal := clause.find(*REVERSED):
            _state_reversed(clause, reversal, [each for each in bindings if each.cue[0].index < reversal[0].index])
        elif (
            previous
            and not unread
            and not _repeat_with_value(clause, previous[-1], bindings, waiting)
            and not own
            and has_place
        ):
            _repeat_whole(clause, previous, bindings)
        previous = (
            [binding for binding in own if not binding.is_said] + [b for b in own if b.is_said and b.statements]
            if own
            else previous
            if not unread
            else []
        )
        previous.sort(key=lambda binding: not binding.is_said)
    for binding in bindings:
        clause = sentence.clause_of(binding.cue[0])
        if not binding.is_said and _scopes_referred_to(clause, binding, bindings):
            _extend(sentence, binding, _scopes_referred_to(clause, binding, bindings))
    for binding, clause in waiting:
        state_binding(sentence, binding, bindings, clause)


def _extend(sentence: Sentence, binding: Binding, scopes: dict[Scope, list[Token]]) -> None:
    stated = {each.scope for each in binding.statements}
    for scope in scopes.keys() - stated:
        sentence.state(binding.setting.key, binding.values[0][0], binding.tokens, scope)


def _repeat_with_value(
    clause: Clause, last: Binding, bindings: list[Binding], waiting: list[tuple[Binding, Clause]]
) -> bool:
    if last.is_said or not last.value_tokens:
        return False
    for token in clause.of(last.value_tokens[0].kind):
        value = value_of(last.setting, clause.sentence, token)
        is_placed = clause.of(
            Kind.DEVICE, Kind.VLAN, Kind.PORT, Kind.LAN, Kind.GROUP, used=True
        ) or _scopes_referred_to(clause, last, bindings)
        if value and is_placed:
            waiting.append((Binding(last.setting, value[1], [value]), clause))
            return True
    return False


def _repeat_whole(clause: Clause, previous: list[Binding], bindings: list[Binding]) -> None:
    """Only a clause with the same kinds of place, such as a device and a VLAN, repeats the one before."""
    kinds = (Kind.DEVICE, Kind.VLAN, Kind.PORT)
    before = clause.sentence.clause_of(previous[0].cue[0])
    mine = {token.kind for token in clause.of(*kinds, used=True)}
    is_parallel = (
        len(mine) > 1
        and mine == {token.kind for token in before.of(*kinds, used=True)}
        and len(clause.devices) == len(clause.of(Kind.DEVICE, used=True))
    )
    if clause.of(Kind.ADDRESS, Kind.PREFIX, Kind.NUMBER) or not (is_parallel or clause.has(*SAME)):
        return
    for binding in previous:
        again = replace(
            binding,
            cue=clause.tokens[1:],
            values=[(value, []) for value, _ in binding.values],
            said_with=[],
            statements=[],
        )
        for scope, _ in _scopes(clause, replace(again, cue=[])).items():
            if scope != Scope():
                again.statements += filter(
                    None, [clause.state(binding.setting.key, again.each_value()[0][0], again.cue, scope)]
                )


def _state_reversed(clause: Clause, said: list[Token], earlier: list[Binding]) -> None:
    devices = clause.of(Kind.DEVICE, used=True)
    for key in dict.fromkeys(binding.setting.key for binding in earlier):
        alike = [binding for binding in earlier if binding.setting.key == key]
        statements = [each for binding in alike for each in binding.statements]
        values = list(dict.fromkeys(str(each.value) for each in statements))
        if len(devices) != 1 or len(values) != 2:
            continue
        for each in statements:
            other = next(other.value for other in statements if other.value != each.value)
            scope = each.scope.model_copy(update={"device": devices[0].value})
            alike[0].statements += filter(None, [clause.state(key, other, [*devices, *said], scope)])
