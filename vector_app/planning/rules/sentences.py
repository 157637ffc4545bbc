"""Groups a message's tokens into sentences. A line of a list is a sentence, without its bullet or number."""

import re

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token

LONGEST_SENTENCE = 160
BULLET = re.compile(
    r"[ \t]*(?:[-*•–—>#+·]+[ \t]+|[•·]|\(?(?:\d{1,2}|[a-h])[.)][ \t]+|\d{1,2} [-–] (?=[A-Za-z])"
    r"|(?:step|task|part) \d{1,2}[ \t]*[:.)-])+",
    re.IGNORECASE,
)
INLINE_NUMBER = re.compile(r"(?<=[.:;] )\(?\d{1,2}(?:\) |\. (?=[A-Z]))")
RUNS_ON = frozenset([",", "and", "or", "the", "a", "an", "with", "to", "of", "for", "from", "in", "is", "are", "("])
ABBREVIATIONS = frozenset(["e.g", "i.e", "vs", "approx", "mr", "mrs", "ms", "incl"])


def split_sentences(passage: Passage, tokens: list[Token]) -> list[Sentence]:
    text = passage.text
    bullet_ends, in_bullets = _bullets(text)
    sentences: list[Sentence] = []
    heading: Sentence | None = None
    for run in _runs(text, [token for token in tokens if token.start not in in_bullets], bullet_ends):
        previous = sentences[-1] if sentences else None
        sentence = Sentence(passage, run, previous)
        sentence.is_step = run[0].start in bullet_ends
        if previous and text.count("\n", previous.tokens[-1].end, run[0].start) > 1 and previous is not heading:
            heading = None
        if run[-1].word == ":":
            heading = sentence
        else:
            sentence.heading = heading
        sentences.append(sentence)
    return sentences


def _bullets(text: str) -> tuple[set[int], set[int]]:
    """Where the words after each bullet start, and the bullets' own characters."""
    matches = list(INLINE_NUMBER.finditer(text))
    for line in re.finditer(r"^", text, re.MULTILINE):
        matches += filter(None, [BULLET.match(text, line.start())])
    ends: set[int] = set()
    inside: set[int] = set()
    for match in matches:
        ends.add(match.end() + (text[match.end() : match.end() + 1] == " "))
        inside.update(range(*match.span()))
    return ends, inside


def _runs(text: str, tokens: list[Token], bullet_ends: set[int]) -> list[list[Token]]:
    runs: list[list[Token]] = [[]]
    for token in tokens:
        run = runs[-1]
        if run and _ends_before(text, run, token, bullet_ends):
            runs.append([])
        if token.kind is Kind.MARK and token.word in (".", "?", "!") and not token.literal[1:]:
            if not (runs[-1] and runs[-1][-1].word in ABBREVIATIONS):
                runs.append([])
        elif token.word not in ("*", "#", "_") or token.kind is not Kind.MARK:
            runs[-1].append(token)
    return [run for run in runs if run]


def _ends_before(text: str, run: list[Token], token: Token, bullet_ends: set[int]) -> bool:
    last = run[-1]
    if last.word == "!" and token.text[0].isupper():
        return True
    if len(run) >= LONGEST_SENTENCE and (last.kind is Kind.MARK or len(run) >= 2 * LONGEST_SENTENCE):
        return True
    if token.start in bullet_ends:
        return True
    return "\n" in text[last.end : token.start] and (last.word not in RUNS_ON or last.text == "A")
