"""Runs files of model-labelled requests through the rules, with every topic taken as supported."""

from pathlib import Path

import pytest

from vector_app.evaluation.requests import read_requests
from vector_app.evaluation.scoring import misreadings
from vector_app.network.topics import TOPICS


def missed_in(path, chat):
    """The English requests that are misread, and how many there are in all."""
    requests = [request for request in read_requests(path) if request.in_english]
    read = {request.prompt: misreadings(request, chat(request.prompt), list(TOPICS)) for request in requests}
    return {prompt: wrong for prompt, wrong in read.items() if wrong}, len(read)


@pytest.mark.parametrize("name", ["requests.jsonl", "held-out.jsonl"])
def test_at_least_95_percent_of_our_own_requests_are_understood(chat, name):
    missed, total = missed_in(Path(__file__).with_name(name), chat)

    assert len(missed) <= 0.05 * total, missed


def test_at_least_95_percent_of_the_sample_requests_are_understood(chat, shared_data):
    missed, total = missed_in(shared_data / "requests.jsonl", chat)

    assert len(missed) <= 0.05 * total, missed
