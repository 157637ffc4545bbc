import re

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token, reads
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.igp.reading import read_link_settings
from vector_app.network.topics.isis.settings import AREA, NET, SYSTEM_ID

FORMS = {
    "isis.net": (NET, ("net", "nets", "net address", "network entity title", "nsap")),
    "isis.system_id": (SYSTEM_ID, ("system id", "sysid")),
    "isis.area": (AREA, ("area", "area id", "area address")),
}


@reads("isis")
def addresses(sentence: Sentence) -> None:
    """Each is known by its form. Several go to as many routers, in order."""
    for key, (pattern, cues) in FORMS.items():
        for clause in sentence.clauses:
            values = _values_from(clause, pattern)
            named = clause.of(Kind.DEVICE, used=True)
            words = [token for match in sentence.find_all(*cues) for token in match if token in clause]
            if len(values) > 1:
                routers = clause.devices or [
                    name for name, kind in sentence.passage.devices.items() if kind == "router"
                ]
                routers = routers or [f"R{number}" for number in range(1, len(values) + 1)]
                for text, router in zip(_listed(clause, values), routers, strict=False):
                    clause.state(key, text, [*words, *named, *values], Scope(device=router))
            elif values:
                for scope in clause.scopes(key):
                    clause.state(key, values[0].text, [*words, *named, *values], scope)


def _values_from(clause: Clause, pattern: str) -> list[Token]:
    """With those of the clauses that only go on with its list."""
    found: list[Token] = []
    clauses = clause.sentence.clauses
    for each in clauses[clauses.index(clause) :]:
        own = [token for token in each.of(Kind.WORD) if "." in token.text and re.fullmatch(pattern, token.text)]
        is_bare = all(token in own or token.kind is Kind.MARK or token.word == "and" for token in each.tokens)
        if not own or (found and not is_bare):
            break
        found += own
    return found


def _listed(clause: Clause, values: list[Token]) -> list[str]:
    """With those that "0000.0000.0001 to 0000.0000.0003" leaves out."""
    first, last = values[0].text, values[-1].text
    places = [place for place, pair in enumerate(zip(first, last, strict=False)) if pair[0] != pair[1]]
    if clause.word_after(values[0]) not in ("to", "through", "-") or len(places) != 1:
        return [value.text for value in values]
    at = places[0]
    return [f"{first[:at]}{digit:x}{first[at + 1 :]}" for digit in range(int(first[at], 16), int(last[at], 16) + 1)]


@reads("isis")
def link_settings(sentence: Sentence) -> None:
    if not sentence.has("ospf"):
        read_link_settings(sentence, "isis.metric", "isis.hello", "isis.network_type")
