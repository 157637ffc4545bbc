"""Reads which VLANs a trunk carries, and which it does not."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.switching.reading import all_found, is_mentioned, switches_in, vlan_ids

TRUNKS = ("trunk", "link", "uplink", "channel", "etherchannel", "bundle", "allowed list", "allowed vlan", "prune")
CARRYING = ("allow", "permit", "carry", "pass", "limit", "restrict", "prune", "transport", "forward", "cross", "tag")
REMOVING = ("prune", "remove", "block", "exclude", "except", "but not", "apart from", "other than", "but", "keep")
BETWEEN = JOINTS | {"vlan", "vlans", "only", "just", "the", "to", "is", "are", "be", "should", "must", "may", "can"}
BETWEEN |= {"list", "of", ":", "=", "(", ")", "it", "them", "for", "traffic", "both", "each", "all", "on", "down"}
BETWEEN |= {"trunk", "trunks", "link", "links", "exactly", "nothing", "will", "set"}
ALONE = ("only", "just", "nothing else", "nothing but", "no others", "no other vlans", "allowed list", "vlan list")
ACROSS = ("trunk", "link", "uplink", "cross", "across")


def _lists(sentence: Sentence) -> list[list[Token]]:
    runs: list[list[Token]] = []
    for vlan in sentence.of(Kind.VLAN):
        if runs and _is_next(sentence, runs[-1][-1], vlan):
            runs[-1].append(vlan)
        else:
            runs.append([vlan])
    return runs


def _is_next(sentence: Sentence, last: Token, vlan: Token) -> bool:
    """Their names may stand between them: "the data VLAN (10) and the voice VLAN (20)"."""
    return sentence.next_past(last, JOINTS | {"vlan", "(", ")", "the", *sentence.passage.vlans}) is vlan


def _is_about_trunks(sentence: Sentence) -> bool:
    if sentence.has(*TRUNKS) or any(port.value[0].startswith("Port-") for port in sentence.of(Kind.PORT, used=True)):
        return not sentence.has("acl", "access list", "reach", "ping", "mac")
    is_filtered = any(topic.startswith("acl") for topic in sentence.passage.topics)
    return not is_filtered and "trunk" in sentence.passage.topics and not sentence.has("reach", "ping", "mac", "talk")


def _verb_of(sentence: Sentence, vlans: list[Token]) -> list[Token]:
    """The word that says that they are carried: "allow only VLANs 10 and 20", "VLANs 10 and 20 are permitted"."""
    before = sentence.next_past(vlans[0], BETWEEN - JOINTS | set(sentence.passage.vlans), -1)
    after = sentence.next_past(vlans[-1], BETWEEN - JOINTS - {"trunk", "trunks", "(", ":"} | {"not", "never"})
    if before and sentence.between(before, before).has(*CARRYING):
        is_verb = before.word != "restrict" or not sentence.has("violation")
        if before.word.startswith("carr") and not sentence.has(*TRUNKS):
            # It may be said of the switches, and then a list that is allowed is another.
            is_verb = not is_mentioned(sentence.passage, "allow", "permit") and not sentence.has("switch", "both")
        return [before] if is_verb and not (before.stem == "tag" and len(vlans) == 1) else []
    if after and sentence.between(after, after).has("allow", "permit", "carry", "cross", "pass", "prune"):
        return [after]
    lead = sentence.part(vlans[0].index - 4, vlans[0].index)
    if lead.has("channel trunks vlans", "bundle trunks vlans", "it trunks vlans", "link trunks vlans"):
        return lead.find("trunks")
    is_only = lead.has("only", "just") or sentence.word_after(vlans[-1]) == "only"
    clause = sentence.clause_of(vlans[0])
    return clause.find("trunk") if is_only and not clause.has("native") else []


def _is_removed(sentence: Sentence, vlans: list[Token], verb: list[Token]) -> list[Token]:
    """The words that keep them off the trunk."""
    lead = sentence.part(vlans[0].index - 5, vlans[0].index)
    rest = sentence.clause_of(vlans[-1]).part(vlans[-1].index + 1)
    before = sentence.next_past(vlans[0], ("vlan", "vlans", "for", "the"), -1)
    if lead.has("nothing but"):
        return []
    said = sentence.part(before.index - 1, before.index + 1).find(*REMOVING, "not") if before else []
    word = said[-1].word if said and said[-1] is before else ""
    if (word == "but" and not lead.has("all", "every", "everything")) or (word == "keep" and not rest.has("off")):
        return []
    if word and (word not in ("keep", "remove", "block") or rest.has(*ACROSS)):
        return [*said, *rest.find("off")]
    if verb and verb[0].index > vlans[-1].index:
        return sentence.between(vlans[-1], verb[0]).find("not", "never", "prune")
    return sentence.negation(verb) if verb else []


@reads("vlan", "trunk", "etherchannel", "inter-vlan", "stp")
def allowed_vlans(sentence: Sentence) -> None:
    if not _is_about_trunks(sentence):
        return
    is_listed = False
    for vlans in _lists(sentence):
        verb = _verb_of(sentence, vlans)
        removal = _is_removed(sentence, vlans, verb)
        clause = sentence.clause_of(vlans[0])
        said = [*vlans, *verb, *removal, *all_found(clause, *ALONE, "every vlan", "all vlans", "everything")]
        said += sentence.find("everything but", "everything except")
        ids = [vlan.value for vlan in vlans]
        if removal and is_listed:
            sentence.use(said)
            continue
        if removal and (verb or sentence.has(*TRUNKS)) and not sentence.has("native", "fault", "root"):
            ids = [vlan for vlan in vlan_ids(sentence.passage) if vlan not in ids]
        elif removal or not verb:
            continue
        if not ids or (removal and sentence.passage.is_troubleshooting):
            continue
        if native := sentence.part(vlans[-1].index + 1, vlans[-1].index + 5).find("and native", "plus native"):
            ids, said = _with_native(sentence, native, ids, said)
        is_listed = True
        places = clause.placed("trunk.allowed")
        if list(places) == [Scope()] and (far := switches_in(clause)):
            places = {Scope(device=far[0].value): far[:1]}
        for scope, tokens in places.items():
            sentence.state("trunk.allowed", ids, [*said, *(each for each in tokens if each in clause)], scope)


def _with_native(
    sentence: Sentence, cue: list[Token], ids: list[int], said: list[Token]
) -> tuple[list[int], list[Token]]:
    """ "VLANs 10 and 20 plus the native VLAN". With a number after it, that only says which VLAN is native."""
    following = sentence.next_past(cue[-1], ("vlan", "is", "of", "to", "should", "be", "set"))
    if following and following.kind is Kind.VLAN:
        return ([*ids, following.value] if cue[0].word == "plus" else ids), said
    natives = []
    for each in sentence.passage.sentences if is_mentioned(sentence.passage, "native") else ():
        for found in each.find_all("native"):
            natives += each.clause_of(found[0]).of(Kind.VLAN, used=True)[:1] if found[0] is not cue[-1] else []
    return ([*ids, natives[0].value], [*said, *cue]) if natives else (ids, said)
