from vector_app.network.blueprint.reading import Kind, Sentence, reads
from vector_app.network.topics.switching.wording import say

VIRTUAL = (
    "virtual ip address",
    "virtual ip",
    "virtual address",
    "virtual gateway",
    "vip",
    "hsrp address",
    "standby ip",
    "virtual",
)
PLACES = {
    1: (
        "first usable address",
        "first usable ip",
        "first usable",
        "first address",
        "first host address",
        "lowest usable address",
    ),
    -1: (
        "last usable address",
        "last usable ip",
        "last usable",
        "last address",
        "last host address",
        "highest usable address",
    ),
}
LINKING = ("end in", "ending in", "ends with", "of each subnet", "in each subnet", "of the subnet", "in each vlan")
NEAR = 7


@reads("fhrp")
def virtual_address_place(sentence: Sentence) -> None:
    """ ".1 as the virtual address", "the virtual IP is the last usable address"."""
    for cue in sentence.find_all(*VIRTUAL):
        clause = sentence.clause_of(cue[0])
        places = [(octet.value, [octet]) for octet in clause.of(Kind.OCTET)]
        places += [(number, tokens) for number, phrases in PLACES.items() for tokens in clause.find_all(*phrases)]
        places.sort(key=lambda place: abs(place[1][0].index - cue[0].index))
        if places and abs(places[0][1][0].index - cue[0].index) <= NEAR:
            number, tokens = places[0]
            linking = [token for found in clause.find_all(*LINKING) for token in found]
            has_own_place = clause.of(Kind.VLAN, Kind.LAN, used=True)
            for scope in clause.scopes("fhrp.address_number") if has_own_place else [None]:
                clause.state("fhrp.address_number", number, [*cue, *tokens, *linking], scope)


@reads("fhrp")
def both_timers(sentence: Sentence) -> None:
    """ "Timers 2 6", "timers of 1 and 3 seconds". OSPF's have names."""
    cue = sentence.find("timers")
    if not cue or sentence.has("hello", "ospf", "rip", "bgp", "msec"):
        return
    hello = sentence.next_past(cue[0], ("of", "to", "at", ":"))
    hold = hello and sentence.next_past(hello, ("and", "/", ","))
    if hello and hold and {hello.kind, hold.kind} <= {Kind.NUMBER, Kind.DURATION}:
        sentence.state("fhrp.hello", hello.value, [*cue, hello])
        sentence.state("fhrp.hold", hold.value, [*cue, hello, hold])


@reads("fhrp")
def counted_groups(sentence: Sentence) -> None:
    """ "Two groups" is not group 2."""
    has_vlans = any(each.has("vlan", "vlans", "svi", "svis") for each in sentence.passage.sentences)
    for number in sentence.of(Kind.NUMBER):
        noun = sentence.next_past(number, ("hsrp", "vrrp", "standby"))
        if noun and noun.word == "groups" and has_vlans:
            sentence.state("fhrp.share_load", True, sentence.between(number, noun).tokens)
        elif noun and noun.word == "groups":
            sentence.refuse(sentence.between(number, noun).tokens, say("one_group"))
