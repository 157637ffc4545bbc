"""Any spelling of a right answer counts, and nothing else does."""

import pytest

from tests.bench import TWO_OFFICES
from tests.quiz import quiz
from vector_app.network.grading.answers import mark_answer
from vector_app.network.lab.file import LabFileError, dump_lab, parse_lab
from vector_app.network.lab.questions import Question
from vector_app.network.lab.values import Form, Value

ONE_PORT = Value(form=Form.PORT, parts=[["Gi0/1", "SW3 Gi0/1"]])
TWO_PORTS = Value(form=Form.PORT, parts=[["SW3 Gi0/1"], ["SW3 Gi0/2"], ["Core-A Po1"]])
ROUTER = Value(form=Form.DEVICE, parts=[["R2", "2.2.2.2"]])
NETWORK = Value(form=Form.ADDRESS, parts=[["10.1.1.64", "10.1.1.64/26"]])


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (
            ONE_PORT,
            "Gi0/1|gig 0/1|GigabitEthernet0/1|g0/1.|SW3 G0/1|sw3's gi0/1|port Gi0/1|Gi0/1 on SW3|Gigabit Ethernet 0/1",
            "Gi0/2|Gi0/10|Fa0/1|0/1|SW2 Gi0/1|Gi0/1, Gi0/2|Gi0/0 Gi0/1 Gi0/2|Gi0/1 or Gi0/2|not Gi0/1|Gi0/1-2|SW3",
        ),
        (
            TWO_PORTS,
            "SW3 Gi0/1, SW3 Gi0/2, Core-A Po1|core-a port-channel 1; sw3 g0/2 and g0/1",
            "SW3 Gi0/1|Gi0/1, Gi0/2, Po1|SW3 Gi0/1, Gi0/2, Gi0/3, Core-A Po1",
        ),
        (ROUTER, "R2|r2|router R2|2.2.2.2|R 2|R2 (2.2.2.2)", "R1|R22|R1, R2|R1 R2|R2 or R1|2|R2 (1.1.1.1)"),
        (NETWORK, "10.1.1.64|10.1.1.64/26|10.1.1.64 /26|10.1.1.64 255.255.255.192", "10.1.1.64/27|10.1.1.6|10.1.1.0"),
        ("/26", "/26|26|255.255.255.192|/26 (255.255.255.192)", "/27|0.0.0.63|255.255.255.193|/26 or /27|26 27"),
        ("255.255.255.0", "/24|24", "255.255.255.0.0|0.0.0.255"),
        ("0.0.0.63", "0.0.0.63", "/26|255.255.255.192"),
        ("2001:db8::/64", "2001:DB8:0:0::/64|2001:0db8:0000:0000:0000:0000:0000:0000/64", "2001:db8::/48|2001:db8::"),
        ("Gi0/1", "gig 0/1|GigabitEthernet0/1|gig\u00a00/1|\u201c\uff27i0/1\u201d", "Gi0/1.10|Gi0/1 Gi0/2"),
        ("1022", "1022|1,022|1022 usable hosts|01022", "1024|10 22|-1022|1022.5|1021, 1022|not 1022|" + "9" * 5000),
        ("VLAN 10", "10|vlan10", "100|10, 20"),
        ("0011.2233.44ff", "00:11:22:33:44:FF|00-11-22-33-44-ff", "0011.2233.44fe"),
        ("Router on a stick", "router  on a STICK.", "router|not router on a stick"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_spellings(answer, right, wrong):
    value = answer if isinstance(answer, Value) else None
    known = {"read": {"type": "root-bridge"}} if value else {"answer": answer}
    question = Question(id="q", prompt="?", kind="value", **known)
    assert [text for text in right.split("|") if mark_answer(question, text, value).state != "right"] == []
    assert [text for text in wrong.split("|") if mark_answer(question, text, value).state != "wrong"] == []


def test_a_choice_is_given_by_its_letter_or_its_text():
    question = Question(id="q", prompt="?", kind="choice", choices=["Gi0/0", "Gi0/1", "Neither"], answer="b")
    for right in ("B", "b)", "(b)", "B. Gi0/1", "gig 0/1"):
        assert mark_answer(question, right, None).points == 1
    for wrong in ("A", "A, B", "AB", "B. Neither", "B, C", "D", "2"):
        assert mark_answer(question, wrong, None).points == 0


def test_a_lab_with_questions_is_written_as_it_was_read():
    assert parse_lab(dump_lab(quiz())) == quiz()
    assert quiz().points == 10


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("kind: value", "no possible answer"),
        ("kind: value, answer: ' '", "at least 1"),
        ("kind: value, answer: soon, form: mask", "no possible answer"),
        ("kind: choice, choices: [x, y], answer: z", "not one of its choices"),
        ("kind: choice, choices: [x], answer: x", "two choices"),
        ("kind: choice, choices: [B, A], answer: A", "taken for another"),
        ("kind: choice, choices: [Gi0/1, gig0/1], answer: A", "taken for another"),
        ("kind: value, read: {type: root-port, device: SW9}", "SW9, which is not a device"),
        ("kind: value, read: {type: weather}", "not a type of value"),
        ("kind: value, answer: 1, read: {type: root-bridge}", "keep one"),
        ("kind: text, points: -2", "points"),
        ("kind: text, points: lots", "points"),
        ("kind: essay", "'choice', 'value' or 'text'"),
    ],
)
def test_a_question_that_cannot_be_marked_is_refused_with_its_line(keys, reason):
    text = TWO_OFFICES.read_text() + "questions:\n  - {id: a, prompt: 'Why?', kind: text}\n"
    text += f"  - {{id: b, prompt: 'What?', {keys}}}"
    with pytest.raises(LabFileError, match=rf"^line {len(text.splitlines())}: .*{reason}"):
        parse_lab(text)


def test_two_questions_cannot_share_an_id():
    text = TWO_OFFICES.read_text() + "questions:" + "\n  - {id: routes, prompt: 'Why?', kind: text}" * 2
    with pytest.raises(LabFileError, match=rf"^line {len(text.splitlines())}: two questions"):
        parse_lab(text)
