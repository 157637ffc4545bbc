"""Reads how many hosts each LAN must have room for."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.planning.rules.name_shapes import could_be_name
from vector_app.planning.rules.router_lans import router_having
from vector_app.planning.rules.subnets import SIZED, SUBNET_WORDS


def _name_of_lan(sentence: Sentence, number: Token) -> Token | None:
    """As in "Sales (200 hosts)" and "60 hosts for HR"."""
    name = sentence.next_past(
        number, ("(", ":", "-", "=", "of", "needs", "need", "with", "has", "requires", "lan", "subnet"), -1
    )
    later = sentence.next_past(number, (*SIZED, "for", "in", "the"))
    for token in (name, later if later and sentence.word_before(later) in ("for", "in") else None):
        is_word = token is not None and token.kind is Kind.WORD and not token.used and token.text[0].isupper()
        if token and (
            token.kind is Kind.LAN
            or (
                is_word
                and (
                    could_be_name(token)
                    or token.text.isupper()
                    or token.text == "Students"
                    or sentence.word_after(token) == "("
                )
            )
        ):
            return token
    return None


def read_sizes(sentence: Sentence) -> None:
    """As in "LANs of 58, 29 and 7 hosts" and "R1's LAN needs 100 hosts"."""
    unplaced: list[Token] = []
    said: list[Token] = []
    numbers = sentence.of(Kind.NUMBER)
    has_noun = any((sentence.next_past(each, ("usable",)) or each).word in SIZED for each in numbers)
    is_of_subnets = sentence.has("lan", "subnet", "vlsm", "vlan", "need", "host") or bool(
        sentence.of(Kind.PREFIX, used=True)
    )
    for number in numbers if has_noun and is_of_subnets else []:
        noun = sentence.next_past(sentence.list_from(number)[-1], ("usable",))
        is_elliptic = noun is None or noun.word in (",", "and", ")", ";")
        is_elliptic |= sentence.list_from(number)[-1].text == "one"
        if (
            not (is_elliptic or (noun and noun.word in SIZED))
            or number.value < 2
            or sentence.word_before(number) in ("first", "last", "maximum", "those", "these", "the")
        ):
            continue
        clause = sentence.clause_of(number)
        about = [
            each
            for each in clause.tokens
            if each.word
            in SIZED
            | SUBNET_WORDS
            | {"usable", "room", "support", "supports", "hold", "least", "requires", "require", "sized"}
        ]
        owners = clause.of(Kind.VLAN, Kind.LAN, used=True)
        if len(owners) == 1 == len(clause.of(Kind.NUMBER)) and (
            owners[0].kind is Kind.VLAN or owners[0].value in sentence.passage.devices
        ):
            where = {"vlan" if owners[0].kind is Kind.VLAN else "lan": owners[0].value}
            sentence.state("subnet.size", number.value, [number, *owners, *about], **where)
        elif name := _name_of_lan(sentence, number):
            lan = name.literal if name.kind is Kind.WORD else name.value
            sentence.state("subnet.size", number.value, [number, name, *about], lan=lan)
            if router := router_having(sentence, name):
                sentence.state("subnet.name", lan, [router, name], device=router.value)
        elif router := router_having(sentence, number):
            about += clause.find("another")
            sentence.state("subnet.size", number.value, [router, number, *about], lan=router.value)
        else:
            unplaced.append(number)
            said += about
    if unplaced:
        said += sentence.find(
            "counting the router", "including the router", "including the gateway", "counting the gateway"
        )
        earlier = sentence.passage.stated_here("network.lan_sizes")
        sizes = [*(earlier[-1].typed if earlier else []), *(number.value for number in unplaced)]
        counts = sentence.passage.stated_here("network.lan_count")
        if len(sizes) == 1 and counts and not counts[-1].scope.group and sentence.has("each"):
            sizes *= counts[-1].typed
        sentence.state("network.lan_sizes", sizes, [*unplaced, *said])
