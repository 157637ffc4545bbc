"""One clause under review: what was made of its words, and what is found wanting."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Clause, Kind, Passage, Token
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import Statement

PLAIN_KEYS = ("lab.topic", "device.kind", "vlan.exists")
"""They say only that a word was recognised, and nothing of the words around it."""
WHOLE_LAB_KEYS = (
    "lab.title",
    "lab.story",
    "lab.occasion",
    "lab.level",
    "lab.kind",
    "lab.minutes",
    "lab.guidance",
    "lab.fault_count",
    "lab.faults_in",
)


@dataclass(eq=False)
class Review:
    clause: Clause
    before: "Review | None"
    statements: list[Statement] = field(default_factory=list)
    """Those that quote any of its words."""
    keys: dict[Token, set[str]] = field(default_factory=dict)
    """The settings in whose quotes each token is."""
    told: dict[Token, Requirement] = field(default_factory=dict)
    """The tokens that a remark quotes."""
    unkept: set[Token] = field(default_factory=set)
    """The tokens of statements that their finders did not find."""
    met: dict[Requirement, Requirement] = field(default_factory=dict)
    """For each unread row that is true of the lab all the same, the row that says so."""
    absent: list[Token] = field(default_factory=list)
    """Literals that the lab does not have."""
    lacks: list[str] = field(default_factory=list)
    """Why the lab is not as the clause says."""
    doubts: list[str] = field(default_factory=list)
    """The missed words on which its meaning may depend."""

    @classmethod
    def of(cls, passage: Passage, rows: Sequence[Requirement]) -> list["Review"]:
        reviews: list[Review] = []
        for sentence in passage.sentences:
            for clause in sentence.clauses:
                reviews.append(cls(clause, reviews[-1] if reviews else None))
        tokens = [(token, review) for review in reviews for token in review.clause.tokens]
        starts = [token.start for token, _ in tokens]
        unkept = {row.quote for row in rows if row.state is State.NOT_KEPT}
        for finding in passage.findings:
            record = finding.record
            for token, review in tokens[bisect_left(starts, finding.start) : bisect_left(starts, finding.end)]:
                if isinstance(record, Requirement):
                    review.told[token] = record
                    continue
                review.keys.setdefault(token, set()).add(record.key)
                if not review.statements or review.statements[-1] is not record:
                    review.statements.append(record)
                if record.quote in unkept:
                    review.unkept.add(token)
        return reviews

    @property
    def words(self) -> str:
        return self.clause.text.strip(" ,;:()-").removeprefix("and ")

    @property
    def unread(self) -> list[Token]:
        return [token for token, row in self.told.items() if row.state is State.NOT_READ and row not in self.met]

    @property
    def details(self) -> list[Statement]:
        """Its statements whose meaning could turn on the words around them."""
        return [each for each in self.statements if each.key not in (*PLAIN_KEYS, *WHOLE_LAB_KEYS)]

    @property
    def is_aside(self) -> bool:
        """Whether it is in brackets, and so goes with the clause before."""
        return self.before is not None and self.clause.words[0] == "(" and self.clause.tokens[0].index > 0

    @property
    def devices(self) -> list[str]:
        """Those that it names in its own words."""
        return list(dict.fromkeys(token.value for token in self.clause.of(Kind.DEVICE, used=True)))

    @property
    def subjects(self) -> list[str]:
        """Those of them that it is about, and not those that it points to."""
        if self.before and not self.devices and self.clause.words[:2] in ([",", "which"], [",", "who"]):
            return self.before.devices[-1:]
        return [name for name in self.devices if name in self.clause.devices]

    def is_owned_up(self, token: Token) -> bool:
        return token in self.told or token in self.unkept

    def spelt_out(self) -> tuple[str, dict[int, Token]]:
        """Its words for a pattern to search, and the token at each place. A router called Nat is only `<device>`."""
        text, token_at = " ", {}
        for token in self.clause.tokens:
            word = token.word
            if token.kind is Kind.VLAN:
                word = f"<{token.value}>"
            elif token.kind in (Kind.DEVICE, Kind.PORT, Kind.QUOTED, Kind.ADDRESS, Kind.PREFIX, Kind.LAN):
                word = f"<{token.kind.name.lower()}>"
            elif token.literal.isupper() and token.literal != token.text:
                word = "<name>"
            token_at[len(text)] = token
            text += f"{word} "
        return text, token_at
