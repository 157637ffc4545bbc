"""The two offices, with a question of each kind."""

from tests.bench import TWO_OFFICES
from vector_app.network.lab.file import parse_lab

QUESTIONS = """\
questions:
  - id: hop
    prompt: What is R1's next hop towards PC2?
    points: 3
    kind: value
    read: {type: next-hop, device: R1, to: 192.168.2.10}
  - id: distance
    prompt: What is the distance of that route?
    kind: choice
    choices: [0, 1, 110]
    read: {type: route-distance, device: R1, to: 192.168.2.10}
  - id: mask
    prompt: Which mask leaves room for 62 hosts and no more?
    points: 0
    kind: value
    answer: /26
  - id: why
    prompt: Why does R2 need a route too?
    points: 4
    kind: text
    answer: Replies are routed by themselves.
"""
TEXT = TWO_OFFICES.read_text() + QUESTIONS
"""Two tasks of a point each, and eight points of questions."""


def quiz():
    return parse_lab(TEXT)
