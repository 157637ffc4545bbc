"""Finds the devices that a sentence is about at some word, for ports, addresses and verbs that name none."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.planning.rules.vocabulary import words

LEADS_TO_OBJECT = words("before_objects")
LEADS_TO_PLACE = frozenset(["on", "at", "for", "of", "in"])
BEFORE_A_NAME = frozenset(["the", "a", "an", "both", "router", "routers", "switch", "switches", "server", "host"])
MOST_SENTENCES_BACK = 6
MOST_TOKENS_BACK = 120


def is_device(sentence: Sentence, token: Token) -> bool:
    """The R1 of "R1's LAN" is one too."""
    return token.kind is Kind.DEVICE or (token.kind is Kind.LAN and token.value in sentence.passage.devices)


def subjects_at(sentence: Sentence, token: Token) -> list[Token]:
    """The last subject before the token: in its sentence, its heading, or the sentences before."""
    if own := own_subjects(sentence, token.index):
        return own
    earlier = sentence.previous
    for _ in range(MOST_SENTENCES_BACK):
        if earlier is None:
            break
        if found := own_subjects(earlier, len(earlier.tokens)):
            return found
        earlier = earlier.previous
    return own_subjects(sentence.heading, len(sentence.heading.tokens)) if sentence.heading else []


def own_subjects(sentence: Sentence, end: int) -> list[Token]:
    subjects: list[Token] = []
    listed: list[Token] = []
    depth, has_device = 0, False
    for token in sentence.part(end - MOST_TOKENS_BACK, end).tokens:
        depth = max(depth + (token.word == "(") - (token.word == ")"), 0)
        if not is_device(sentence, token) or (depth and has_device):
            continue
        lead = sentence.next_past(token, BEFORE_A_NAME, -1)
        is_next = bool(listed and lead) and (lead is listed[-1] or (lead or token).word in JOINTS)
        if is_next and (token in sentence.clause_of(listed[-1]) or _is_after_brackets(sentence, listed[-1], token)):
            listed.append(token)
            continue
        listed = [token]
        if _starts_subject(sentence, token, lead, has_device=has_device):
            subjects = listed
        has_device = True
    return subjects


def _is_after_brackets(sentence: Sentence, earlier: Token, device: Token) -> bool:
    """As PC2 is in "PC1 (Sales) and PC2 (HR) get ..."."""
    between = sentence.part(earlier.index + 1, device.index).words
    return between[:1] == ["("] and between[-2:] == [")", "and"] and between.count(")") == 1


def _starts_subject(sentence: Sentence, device: Token, lead: Token | None, *, has_device: bool) -> bool:
    if lead is None:
        return True
    is_clause_start = lead.index <= sentence.clause_of(device).tokens[0].index + 1
    if lead.word in LEADS_TO_PLACE:
        return not has_device or (is_clause_start and sentence.word_after(device) in (",", ":"))
    if lead.word in ("with", "is", "are", "has", "have"):
        return not has_device and "gateway" not in sentence.part(lead.index - 2, lead.index).words
    return lead.word not in LEADS_TO_OBJECT
