"""Reads an address that is given by its place in the subnet."""

from vector_app.network.blueprint.reading import Clause, Kind
from vector_app.network.blueprint.statements import Group
from vector_app.planning.rules.addresses import ADDRESS_WORDS, GATEWAYS
from vector_app.planning.rules.carrying import own_subjects
from vector_app.planning.rules.vocabulary import words

AFTER_ORDINALS = frozenset(["usable", "address", "ip", "host", "available", "valid", "assignable"])
PLACES_IN_SUBNET = {
    "first": 1,
    "lowest": 1,
    "lower": 1,
    "higher": -1,
    "second": 2,
    "third": 3,
    "fourth": 4,
    "fifth": 5,
    "tenth": 10,
    "last": -1,
    "highest": -1,
}


def read_place_in_subnet(clause: Clause) -> None:
    """As in "routers get the first usable address" and "the gateway is .254"."""
    octets = clause.of(Kind.OCTET)
    said = octets[:1]
    for token in clause.of(Kind.WORD):
        is_of_addresses = clause.word_after(token) in AFTER_ORDINALS
        is_elliptic = clause.after(token) is None and clause.sentence.has("usable", "first address", "last address")
        if token.word in PLACES_IN_SUBNET and (is_of_addresses or is_elliptic):
            said = [token]
    if any(octet.text.startswith("::") for octet in octets):
        return
    if not said or (len(octets) > 1 and len(octets) != len(clause.devices)):
        return
    number = said[0].value if octets else PLACES_IN_SUBNET[said[0].word]
    gateway = clause.find(*GATEWAYS)
    described = ADDRESS_WORDS | AFTER_ORDINALS | {"lans", "subnets", "always"}
    others = [
        each for each in clause.of(Kind.WORD) if each not in (*said, *gateway) and each.word not in words("filler")
    ]
    if any(each.word not in described for each in others):
        return
    tokens = [*said, *gateway, *others]
    groups = [each for each in clause.subject if each.kind is Kind.GROUP and each in clause]
    is_of_svis = clause.has("svi") and "inter-vlan" in clause.passage.topics
    if is_of_svis and not clause.has("management") and not clause.of(Kind.VLAN, Kind.DEVICE, used=True):
        clause.state("subnet.gateway_number", number, [*tokens, *clause.find("svis")])
    elif (
        gateway
        or any(each.value is Group.ROUTERS for each in groups)
        or (others and not clause.subject and clause.has("svi", "subinterface"))
    ):
        for scope, scope_tokens in clause.placed("subnet.gateway_number").items():
            clause.state(
                "subnet.gateway_number", number, [*tokens, *groups, *(t for t in scope_tokens if t in clause)], scope
            )
    elif clause.words[0] == ")" and len(octets) < 2 and len(listed := own_subjects(clause.sentence, said[0].index)) > 1:
        for device in listed:
            clause.state("interface.host_number", number, tokens, device=device.value)
    elif clause.subject:
        for index, (scope, scope_tokens) in enumerate(clause.placed("interface.host_number").items()):
            own = octets[index : index + 1] if len(octets) > 1 else []
            if scope.device or scope.group:
                clause.state(
                    "interface.host_number",
                    own[0].value if own else number,
                    [*tokens, *own, *(t for t in scope_tokens if t in clause)],
                    scope,
                )
