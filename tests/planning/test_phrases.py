"""A line is compiled only for a text that it may match, so that guess must never rule a match out."""

from pathlib import Path

import pytest

from vector_app.evaluation.requests import read_requests
from vector_app.planning.rules.phrases import Line
from vector_app.planning.rules.spelling import normalise
from vector_app.planning.rules.vocabulary import vocabulary


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("vlans?", "vlan"),
        ("ab*c|xy{0,2}z", "xz"),
        ("(static (ip )?|manual )?routes", "routes"),
        ("(?<!show )ip route(?! map)", "ip route"),
        (r"[(|x]ray|\(y\)|z", "(y)"),
        (r"[\]q]\d\w+", "]1a"),
    ],
)
def test_what_is_optional_or_only_looked_at_is_not_demanded(source, text):
    assert Line(source).regex.search(text)
    assert Line(source).may_match(text)


def test_a_text_without_a_lines_words_is_passed_over():
    assert not Line("static (ip )?routes?|statics").may_match("ospf routes on 4 routers")


def test_no_name_of_a_subject_is_passed_over_in_a_real_request():
    texts = [normalise(request.prompt) for request in read_requests(Path(__file__).with_name("requests.jsonl"))]
    lines = [line for subject in vocabulary().subjects.values() for line in subject.names.lines]

    matched = [(line, text) for line in lines for text in texts if line.regex.search(text)]

    assert matched
    assert [(line.source, text) for line, text in matched if not line.may_match(text)] == []
