from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind

BEFORE_DEVICES = frozenset(
    ["on", "for", "only", "just", "the", "all", "both", "each", "every", "access", "and", ",", "+"]
)
FILTERING = ("acl", "access list", "access-class", "permit", "deny", "block")
KEY_SIZES = (768, 1024, 2048, 3072, 4096)
MANAGED = (DeviceKind.ROUTER, DeviceKind.SWITCH)
GROUPS = (Group.ROUTERS, Group.SWITCHES, Group.DEVICES, Group.CORE, Group.DISTRIBUTION, Group.ACCESS, Group.EDGE)


@reads("ssh")
def servers(sentence: Sentence) -> None:
    """`SSH on R1 and the switches`. In `SSH on two routers` they are the whole network, and have been counted."""
    for [cue] in [] if sentence.has(*FILTERING) else sentence.find_all("ssh", "sshv2"):
        named = []
        token = sentence.next_past(cue, BEFORE_DEVICES)
        is_placed = bool(token) and not {"on", "for"}.isdisjoint(sentence.between(cue, token or cue).words)
        while token and is_placed and token.kind in (Kind.DEVICE, Kind.GROUP):
            name = _name_in_brackets(sentence, token)
            named.append(name or token)
            token = sentence.tokens[name.index + 1] if name else token
            token = sentence.next_past(token, BEFORE_DEVICES - {"on", "for"})
        if token and token.kind is Kind.NUMBER:
            continue
        for each in named:
            last = sentence.after(each) if sentence.word_after(each) == "only" else each
            said = sentence.between(sentence.after(cue) or each, last or each).tokens
            if each.kind is Kind.DEVICE and sentence.passage.devices.get(each.value) in MANAGED:
                sentence.state("ssh.server", True, said, device=each.value)
            elif each.kind is Kind.GROUP and each.value in GROUPS and not each.used:
                sentence.state("ssh.server", True, said, group=each.value)


def _name_in_brackets(sentence: Sentence, noun: Token) -> Token | None:
    """As in `the router (GATE)`."""
    name = sentence.after(noun, 2)
    is_bracketed = (sentence.word_after(noun), sentence.word_after(noun, 3)) == ("(", ")")
    return name if name and is_bracketed and noun.kind is Kind.GROUP and name.kind is Kind.DEVICE else None


@reads("ssh")
def version(sentence: Sentence) -> None:
    """`SSH version 2`, and `v2 only` where no routing protocol has versions too."""
    has_others = sentence.has("rip", "hsrp", "vtp", "ospf", "snmp", "standby")
    for cue in sentence.find_all("ssh version", "ssh v", *([] if has_others else ["v", "version"])):
        number = sentence.after(cue[-1])
        if number and number.kind is Kind.NUMBER and not number.used:
            only = sentence.part(cue[0].index - 1, number.index + 2).find("only")
            for scope in sentence.clause_of(number).scopes("ssh.version"):
                sentence.state("ssh.version", number.value, [cue[-1], number, *only], scope)


@reads("ssh")
def key_size(sentence: Sentence) -> None:
    """Nothing else in a sentence about keys has one of these numbers."""
    cue = sentence.find("key", "rsa", "modulus")
    for number in sentence.of(Kind.NUMBER) if cue else ():
        clause = sentence.clause_of(number)
        if number.value in KEY_SIZES and cue[0] not in clause and not clause.has("key", "rsa", "modulus", "port"):
            for scope in clause.scopes("ssh.key_size"):
                sentence.state("ssh.key_size", number.value, [*cue, number, *clause.find("bit")], scope)
