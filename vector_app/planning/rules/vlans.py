"""Reads VLANs: their ids, their names and what they are for."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.topics.switching.reading import in_order_words
from vector_app.planning.rules.vlan_references import tag_of
from vector_app.planning.rules.vocabulary import words

USES = {
    "vlan.native": ("native", "untagged"),
    "vlan.management": ("management", "mgmt", "manage"),
    "vlan.parking": (
        "unused ports",
        "unused switch ports",
        "unused interfaces",
        "spare ports",
        "parking lot",
        "parking",
        "parkinglot",
        "parking_lot",
        "black hole",
        "blackhole",
        "unused",
        "park",
        "parked",
        "everything else",
        "all other ports",
        "remaining ports",
    ),
}
NEAR_USE = words("near_vlan_uses")


def read_vlan_names(sentence: Sentence, names: dict[Token, Token]) -> None:
    for vlan, name in names.items():
        if name in sentence and not name.used:
            said = [vlan] if vlan in sentence else [*sentence.find("vlans", "name them"), *in_order_words(sentence)]
            sentence.state("vlan.name", name.literal, [*said, *sentence.literal_of(name)], vlan=vlan.value)
            vlan.used = False


def read_vlan_uses(sentence: Sentence, names: dict[Token, Token]) -> None:
    naming = {name: vlan for vlan, name in names.items() if name in sentence}
    for key, phrases in USES.items():
        for cue in sentence.find_all(*phrases):
            vlan = naming.get(cue[0]) or _vlan_beside(sentence, cue, set(naming))
            if cue[0] in naming and len(sentence.literal_of(cue[0])) > len(cue):
                continue
            if key == "vlan.parking" and vlan and vlan.value == 1:
                sentence.use([*cue, *sentence.clause_of(cue[0]).find("leave")])
                continue
            is_taken = key == "vlan.native" and cue[0].used and cue[0] not in naming
            if vlan and not is_taken and not sentence.is_negated(cue):
                around = sentence.between(sentence.before(cue[0], 2) or cue[0], vlan).tokens
                described = [each for each in around if each.word in NEAR_USE and each.kind is Kind.WORD]
                sentence.state(key, True, [*cue, *described, vlan], vlan=vlan.value)
            elif key == "vlan.native" and not is_taken and (tags := _tags_beside(sentence, cue[0])):
                sentence.state(key, True, cue, vlan=tags[-1])
            elif key == "vlan.management" and (known := sentence.passage.stated(key)):
                said = sentence.part(cue[0].index, cue[0].index + 2).find(
                    "management svi", "management address", "management vlan", "management ip", "management interface"
                )
                if said:
                    sentence.state(key, True, said, known[-1].scope)


def _tags_beside(sentence: Sentence, cue: Token) -> list[int]:
    """As in "G0/0.99 is native"."""
    ports = sentence.part(cue.index - 6, cue.index).of(Kind.PORT, used=True)
    return list(filter(None, map(tag_of, ports or sentence.clause_of(cue).of(Kind.PORT, used=True))))


def _vlan_beside(sentence: Sentence, cue: list[Token], naming: set[Token]) -> Token | None:
    near = words("filler") | NEAR_USE
    after = sentence.next_past(cue[-1], near - JOINTS - {")"})
    if after and after.word in ("off", "away"):
        after = sentence.next_past(after, ("from", "of", "vlan"))
    if after and after.value == 1 and sentence.word_after(after) == "to":
        after.used = True
        after = sentence.next_past(after, ("to", "vlan"))
    if (
        after
        and after.kind is Kind.VLAN
        and (
            cue[0] in sentence.clause_of(after)
            or ":" in sentence.between(cue[-1], after).words
            or sentence.word_after(cue[-1]) in ("vlan", "(")
        )
    ):
        return after
    before = sentence.before(cue[0])
    while (
        before
        and before.kind is not Kind.VLAN
        and (before in naming or before.kind is Kind.PREFIX or before.word in near - JOINTS - {"with"})
    ):
        before = sentence.before(before)
    return before if before and before.kind is Kind.VLAN else None


def read_vlan_ids(passage: Passage, hidden: set[Token]) -> None:
    """A VLAN that is spoken of exists."""
    seen = {1}
    for sentence in passage.sentences:
        for vlan in sentence.of(Kind.VLAN, used=True):
            if vlan in hidden or sentence.is_negated([*vlan.companions[:1], vlan]):
                continue
            if (vlan.value not in seen and vlan.text[-1].isdigit()) or vlan.text == "-":
                seen.add(vlan.value)
                sentence.state("vlan.exists", True, [vlan], vlan=vlan.value)
