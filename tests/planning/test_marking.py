"""A request says what the lab is worth and what it asks, and the lab has just that."""

import pytest

from tests.generation.scripts import SINKING, run, sink
from tests.planning.replies import reading, stated, topic
from tests.planning.test_claude_reading import read as read_by_claude
from vector_app.generation.variants import draw
from vector_app.generation.work import Work
from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.guide import render_guide
from vector_app.network.lab.file import dump_lab, parse_lab
from vector_app.network.lab.questions import Question
from vector_app.network.topics import TOPICS, compose
from vector_app.planning import Dialogue, plan_with_defaults
from vector_app.planning.understanding import Understanding

HANDOUT = """OSPF on 3 routers

Questions:
1. What is the cost of R1's route to PC3? (2 points)
2. Explain the DR election.
3. What is OSPF's administrative distance?
a) 90
b) 110 *
4. Which timer must match?
a) Hello
b) Retransmit
Answer: a
5. What is the broadcast address of 10.1.1.64/26?
"""


def made(request):
    return compose(plan_with_defaults(request).blueprint)


def missed(composition):
    return [row.quote for row in composition.requirements() if row.is_missed]


def asked(lab):
    """For each question, what is read for it, or else its kind."""
    return [question.read.type if question.read else question.kind for question in lab.questions]


@pytest.mark.parametrize(
    ("words", "total", "parts"),
    [
        ("OSPF on 3 routers, out of 20", 20, {}),
        ("OSPF on 3 routers worth 100 points", 100, {}),
        ("A 2.5-point VLAN and trunk lab", 2.5, {}),
        ("Troubleshoot OSPF with three faults, 10 points each", 30, {}),
        ("OSPF and NAT, out of 100. OSPF is worth 40", 100, {"OSPF": 40}),
        ("OSPF and NAT. OSPF is worth 40, and NAT 60", 100, {"OSPF": 40, "NAT": 60}),
        ("OSPF (30 pts) and DHCP (20 pts), with two questions, 5 points each", 60, {"DHCP": 20, "Questions": 10}),
        ("RIP and DHCP\n| Task | Marks |\n|---|---|\n| RIP | 7 |\n| DHCP | 3 |\n| Total | 10 |", 10, {"RIP": 7}),
    ],
)
def test_points_are_as_asked(words, total, parts):
    composition = made(words)
    lab = composition.lab
    assert (lab.points, missed(composition)) == (total, [])
    assert parts.items() <= lab.points_by_part.items()
    assert all(f"| {part} | {points} points |" in render_guide(lab, None) for part, points in parts.items())
    assert parse_lab(dump_lab(lab)) == lab


@pytest.mark.parametrize(
    "words",
    [
        *("worth -5 points", "worth lots of points", "out of 99999999", "out of 0.001", "5 points per router"),
        *("deduct 2 points per hint", "task 90 is worth 3", "10 points for neatness", "questions about LSA types"),
    ],
)
def test_what_cannot_be_had_is_reported_and_changes_nothing(words):
    composition = made(f"OSPF on 3 routers, {words}")
    assert (missed(composition)[0], composition.lab) == (words, made("OSPF on 3 routers").lab)


def test_tasks_and_tickets_can_be_worth_different_amounts():
    lab = made("Configure NAT, and fix two faults in OSPF. 5 points per task, 8 points per ticket").lab
    assert {(task.word, task.points) for task in lab.tasks} == {("Task", 5), ("Ticket", 8)}


def test_points_that_would_split_a_topic_by_device_are_reported():
    assert "OSPF on R2 (10 points)" in missed(made("1. OSPF on R1 (10 points)\n2. OSPF on R2 (10 points)"))


def test_a_total_that_the_parts_exceed_is_not_kept():
    assert missed(made("OSPF and NAT, out of 50. OSPF is worth 80")) == ["out of 50"]


@pytest.mark.parametrize(
    ("words", "questions"),
    [
        ("Spanning tree, ask which port blocks", ["blocked-port"]),
        ("Spanning tree. Ask which port of SW3 blocks, and why the root has none", ["blocked-port", "text"]),
        ("Spanning tree, ask which port blocks if SW1 fails, advanced", ["text"]),
        ("Spanning tree, ask which port blocks and why", ["text"]),
        ("Spanning tree. Question: what is a root bridge?", ["text"]),
        ("OSPF on 3 routers, ask which port blocks", ["text"]),
        ("OSPF on 3 routers, ask what the next hop to PC1 from R3 is", ["next-hop"]),
        ("OSPF on 3 routers, ask what R1's next hop to PC1 is", ["text"]),
        ("RIP on 3 routers, ask what the OSPF cost of R1's route to PC3 is", ["text"]),
        (
            "Static routes, ask 2 questions: why is NAT not needed, and what is R1's next hop to PC2?",
            ["text", "next-hop"],
        ),
        ("HSRP. Ask students which router is active", ["active-gateway"]),
        ("DHCP with 2 multiple choice and 1 written question", ["choice", "choice", "text"]),
        ("OSPF and NAT with a question about NAT", ["translated-address"]),
        ("OSPF\n1. Can you make R1 the DR?\n2. Use 3 routers", []),
        (HANDOUT, ["route-cost", "text", "choice", "choice", "value"]),
    ],
)
def test_a_question_is_a_value_only_if_code_is_sure_of_it(words, questions):
    composition = made(words)
    assert (asked(composition.lab), missed(composition)) == (questions, [])


def test_a_handouts_answers_are_used_and_not_printed():
    lab = made(HANDOUT).lab
    assert [question.right_answer(None) for question in lab.questions[2:]] == ["B. 110", "A. Hello", "10.1.1.127"]
    assert "**B.** 110\n" in render_guide(lab, None)
    assert "Answer:" not in render_guide(lab, None)


def test_what_a_question_mentions_is_not_taught():
    assert made("Static routes, ask why OSPF would scale better").lab.topics == ["static-routing"]


@pytest.mark.parametrize("name", TOPICS)
def test_every_topic_offers_three_choices_and_free_text(name):
    offers = read_yaml(TOPICS[name].folder / "questions.yaml")
    for offer in offers:
        if "wrong" in offer:
            choices = [offer["answer"], *offer["wrong"]]
            question = Question(id="q", prompt="?", kind="choice", choices=choices, answer=choices[0])
            assert question.right_choice(None) == "A"
    assert [bool(offer.get("wrong")) for offer in offers if "answer" in offer] == [True, True, True, False]


@pytest.mark.parametrize(
    ("change", "total", "questions"),
    [
        ("add DHCP", 20, ["next-hop", "route-cost"]),
        ("rename R1 to Edge", 20, ["next-hop", "route-cost"]),
        ("add a router and make it out of 50", 50, ["next-hop", "route-cost"]),
        ("also ask why NAT is needed", 20, ["next-hop", "text", "route-cost"]),
        ("add one more question", 20, ["next-hop", "route-cost", "translated-address"]),
        ("remove question 1", 20, ["route-cost"]),
        ("remove the questions", 20, []),
    ],
)
def test_they_last_through_changes(chat, change, total, questions):
    first = made("OSPF and NAT on 3 routers, out of 20, with two questions. Ask what R1's next hop to PC3 is")
    turn = chat(change, dialogue=Dialogue().about(Understanding(blueprint=first.blueprint)))
    after = compose(turn.dialogue.understanding.blueprint)
    assert (after.lab.points, asked(after.lab), missed(after)) == (total, questions, [])


def test_a_variant_asks_the_same_of_its_own_network():
    built = made("OSPF on 3 routers, out of 20, include three questions")
    variant = draw(Work(blueprint=built.blueprint, lab=built.lab), range(1, 9)).lab
    assert (variant.points, asked(variant)) == (20, asked(built.lab))
    assert variant.questions[0].read.to != built.lab.questions[0].read.to


def test_they_are_read_by_claude_and_last_through_its_design_and_words(model):
    statements = [
        topic("ospf", "OSPF"),
        stated("lab.points", "30", "sobre 30"),
        stated("lab.part", {"points": 20, "topics": ["ospf"]}, "vale 20", item="OSPF"),
        stated("lab.question", {"prompt": "¿Por qué el área 0?"}, "pregunta por qué"),
    ]
    known = read_by_claude(model, "OSPF sobre 30, vale 20, pregunta por qué", reading([], None, statements=statements))
    assert compose(known.blueprint).lab.points_by_part == {"OSPF": 20, "Questions": 10}

    model.on("Design", sink())
    wishes = [state("lab.points", 12, "out of 12"), state("lab.question", {"prompt": "Why?", "points": 2}, "ask why")]
    done = run(SINKING.stating(wishes), dry_run=True)[-1]
    assert [each.points for each in (*done.lab.tasks, *done.lab.questions)] == [10, 2]
    assert (len(model.asked("Words")), [row for row in done.requirements if row.is_missed]) == (1, [])


def test_points_for_each_task_hold_for_the_tickets_beside_them():
    lab = made("Configure NAT, and fix two faults in OSPF. 5 points per task").lab
    assert lab.tickets and {task.points for task in lab.tasks} == {5}
