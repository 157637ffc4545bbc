"""Finds the names, passwords and lines that a sentence about logins has."""

import re
from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token

LAST_LINE = 15
MIXED = re.compile(r"(?=.*[A-Za-z])(?=.*[\d!@#$%*_+])[^\s/]{4,}")
USUAL_PASSWORDS = ("cisco", "class")


def words(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("reading.yaml"))[name]


def value_at(sentence: Sentence, token: Token | None) -> list[Token]:
    """The tokens of the name or password that stands there, if one does."""
    if token and token.kind is Kind.QUOTED:
        return [token]
    if not token or token.kind not in (Kind.WORD, Kind.NUMBER, Kind.VLAN, Kind.LAN, Kind.GROUP):
        return []
    literal, whole = token.literal, sentence.literal_of(token)
    if token.kind is Kind.NUMBER and len(whole) == 1 and (len(literal) < 3 or not literal.isdigit()):
        return []
    is_plain = literal.isalpha() and literal.islower()
    is_participle = is_plain and len(literal) > 5 and literal.endswith(("ed", "ing", "ly"))
    is_compound = len(whole) > 1 and whole[0].word in (*words("ordinary").split(), "plain", "clear") and "-" in literal
    return [] if literal.lower() in words("ordinary").split() or is_participle or is_compound else whole


def value_after(sentence: Sentence, token: Token) -> list[Token]:
    """A plain word that goes on into a phrase, as in `password protects the line`, is not one."""
    tokens = value_at(sentence, sentence.next_past(token, words("links")))
    if not tokens or not is_plain_word(tokens):
        return tokens
    return [] if sentence.word_after(tokens[-1]) in ("the", "a", "an", "access", "against") else tokens


def value_before(sentence: Sentence, token: Token) -> list[Token]:
    """As in `class as the secret` and `use cisco for the console`."""
    lead = sentence.next_past(token, (*words("leads"), "encrypted"), -1)
    if lead is None:
        return []
    between = sentence.between(lead, token).words
    is_led = "as" in between or ("for" in between and sentence.word_before(lead) == "use")
    return value_at(sentence, lead) if is_led else []


def is_plain_word(tokens: list[Token]) -> bool:
    return tokens[0].kind is not Kind.QUOTED and tokens[0].literal.isalpha() and tokens[0].literal.islower()


def likely_passwords(stretch: Stretch) -> list[list[Token]]:
    """The unread words that look like a password wherever they stand."""
    found = []
    for token in stretch.of(Kind.WORD, Kind.QUOTED, Kind.NUMBER):
        whole, literal = stretch.literal_of(token), token.literal
        if token.kind is Kind.QUOTED:
            is_likely = " " not in literal
        else:
            is_measure = whole[0].kind is Kind.NUMBER and len(whole) > 1
            is_likely = bool(MIXED.fullmatch(literal)) and not is_measure and "." not in literal
        is_likely = (is_likely or literal in USUAL_PASSWORDS) and literal.lower() not in words("not_passwords")
        if is_likely and token is whole[0]:
            found.append(whole)
    return found


def lines_beside(sentence: Sentence, token: Token, step: int) -> list[Token]:
    """The words that name lines, as in `console and vty line`, up to the farthest that names one."""
    run: list[Token] = []
    while following := sentence.after(run[-1] if run else token, step):
        is_range = (following.kind is Kind.NUMBER and following.value <= LAST_LINE) or following.word == "-"
        if not (following.word in (*words("lines"), *words("beside_lines")) or is_range):
            break
        if step < 0 and following.word in (",", "and") and not any(each.word in words("lines") for each in run):
            break
        run.append(following)
    while run and run[-1].word not in (*words("lines"), "line", "lines"):
        run.pop()
    if not any(is_line(sentence, each) for each in run):
        return []
    return run[::step]


def is_line(stretch: Stretch, token: Token) -> bool:
    """`Enable` may be a verb, and `priv` may give an account's level."""
    if token.kind is not Kind.WORD or token.word not in words("lines"):
        return False
    following = stretch.word_after(token)
    if token.word == "priv":
        return following in ("exec", "mode", *words("passwords"))
    if token.word == "remote":
        return following in ("access", "login", "logins", "session", "sessions", "management", *words("passwords"))
    if token.word == "enable":
        return following in ("", "mode", "is", "=", ":", ",", *words("passwords")) or (
            stretch.word_before(token) == "for"
        )
    return True


def lines_in(stretch: Stretch) -> list[Token]:
    return [token for token in stretch.tokens if is_line(stretch, token)]
