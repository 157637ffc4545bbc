"""Splits a sentence into clauses. The commas and conjunctions of a list split nothing."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.planning.rules.vocabulary import words

BREAKS = frozenset([",", ";", ":", "(", ")", "and", "but", "then", "while", "whereas", "so", "where", "plus", "-"])
PREPOSITIONS = frozenset(["on", "to", "at", "for", "from", "in", "via", "behind", "of", "through", "with", "as"])
SINGULAR_VERBS = frozenset(["is", "has", "gets", "uses", "connects", "runs", "acts", "becomes", "advertises", "does"])
SINGULAR_VERBS |= {"sends", "defaults", "peers", "announces", "reaches", "knows", "needs", "originates", "speaks"}
SINGULAR_VERBS |= {"redistributes", "relays", "prefers", "summarises", "summarizes"}
VALUES = (Kind.NUMBER, Kind.ADDRESS, Kind.PREFIX, Kind.QUOTED, Kind.DURATION, Kind.OCTET)


def split_clauses(sentence: Sentence) -> list[Clause]:
    runs: list[list[Token]] = [[]]
    for token in sentence.tokens:
        run = runs[-1]
        if any(each.word not in BREAKS for each in run) and _starts_clause(sentence, run, token):
            runs.append([])
        runs[-1].append(token)
    return [Clause(sentence, run) for run in runs]


def _starts_clause(sentence: Sentence, run: list[Token], token: Token) -> bool:
    if token.kind is Kind.DEVICE:
        return _is_next_subject(sentence, run, token)
    if token.word == "with" and (sentence.after(token) or token).kind is Kind.DEVICE:
        said = sentence.after(token, 2)
        is_subject = said is not None and (
            said.word in ("as", "being", "also") or (said.word not in words("filler") and said.kind is Kind.WORD)
        )
        return is_subject and any(each.kind is Kind.DEVICE for each in run)
    if token.word == "by" and sentence.word_after(token) in ("setting", "giving", "raising", "lowering", "changing"):
        return any(each.kind is Kind.DEVICE for each in run)
    if token.word == "+" and sentence.has("fault", "mismatch"):
        return True
    if token.word not in BREAKS or token.kind not in (Kind.WORD, Kind.MARK):
        return False
    left, right = sentence.next_past(token, JOINTS, -1), sentence.next_past(token, JOINTS | {"the"})
    if left is None or right is None:
        return False
    if token.word == "-":
        return (
            left.kind is not right.kind and not {left.kind, right.kind} <= {Kind.DEVICE, Kind.PORT}
        ) or left.kind is Kind.WORD
    if token.word not in JOINTS:
        return True
    if left.kind is Kind.PORT and right.kind is Kind.DEVICE and sentence.word_before(left, 2) == "between":
        return False
    if right.word in ("vlan", "vlans") and left.kind is Kind.VLAN:
        return not _is_vlan_listed(sentence, run, right)
    if left.kind is not right.kind or left.kind in (Kind.WORD, Kind.MARK, Kind.DURATION):
        return True
    if left.kind is Kind.NUMBER and left.text.isdigit() != right.text.isdigit():
        return True
    if left.kind is Kind.DEVICE:
        return _ends_device_list(sentence, run, left, right)
    if left.kind is Kind.GROUP:
        return False
    return left.kind is Kind.PORT and sentence.word_before(left) == "on" and sentence.word_after(right) == "on"


def _is_vlan_listed(sentence: Sentence, run: list[Token], word: Token) -> bool:
    """In "root for VLAN 10 and VLAN 20" the second has nothing said of it alone."""
    following = sentence.after(word, 2)
    return following is None or following.word in BREAKS or (len(run) <= 3 and following.word in words("verbs"))


def _ends_device_list(sentence: Sentence, run: list[Token], left: Token, right: Token) -> bool:
    """In "PC1 on S1 and PC2 on S2", S1 and PC2 are no list."""
    first = left
    while (earlier := sentence.next_past(first, JOINTS, -1)) and earlier.kind is Kind.DEVICE and earlier in run:
        first = earlier
    lead = sentence.word_before(first)
    is_closed = first is not left and sentence.word_before(left) == "and"
    if is_closed or (lead in ("and", ",") and sentence.word_before(right) == "and" and right.index > left.index + 2):
        return True
    if lead not in PREPOSITIONS and lead not in ("into", "off", "-", "--", "ping", "pings", "reach"):
        return False
    after = sentence.after(sentence.list_from(right)[-1])
    if after and after.word == "(":
        closing = sentence.part(after.index, after.index + 12).find(")")
        after = sentence.after(closing[0]) if closing else after
    if after is None:
        return False
    has_subject = any(each.kind in (Kind.DEVICE, Kind.PORT, *VALUES) for each in run if each.index < first.index)
    if sentence.word_after(right) in SINGULAR_VERBS or (
        after.word in SINGULAR_VERBS and len(sentence.list_from(right)) == 1
    ):
        return True
    is_repeat = after.word == lead and (sentence.after(after) or after).kind in (Kind.DEVICE, Kind.PORT)
    is_comma_and = sentence.word_after(left) == "," and sentence.word_after(left, 2) == "and" and first is left
    return is_repeat or (has_subject and (after.word in words("verbs") - {"each", "both"} or is_comma_and))


def _is_next_subject(sentence: Sentence, run: list[Token], device: Token) -> bool:
    """For lists with no commas: "R1 priority 100 R2 priority 50"."""
    last, following = run[-1], sentence.after(device)
    if following and last.kind in VALUES and following.kind is Kind.WORD and following.word not in words("filler"):
        return True
    if not following or not any(each.kind is Kind.DEVICE for each in run[:-1]):
        return False
    if last.kind in VALUES:
        return True
    is_role = last.kind is Kind.WORD and last.word not in words("filler") | words("verbs") | PREPOSITIONS
    return (
        is_role
        and run[-2].kind is Kind.DEVICE
        and following.kind is Kind.WORD
        and following.word not in words("filler")
    )
