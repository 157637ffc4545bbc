import pytest

from tests.generation.scripts import SINK, SINK_GOAL, SINKING, asked, check, design, on, run, sink, task
from tests.planning.replies import stated, topic
from vector_app.ai.settings import design_model
from vector_app.generation.pipeline import NeedsModel
from vector_app.generation.variants import draw
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import state
from vector_app.network.emulator.network import Network
from vector_app.network.grading.grade import grade
from vector_app.network.ios.modes import MODES
from vector_app.network.ios.offline import Rehearsal, addressing
from vector_app.network.lab.checks import CHECK_TYPES
from vector_app.network.lab.tasks import Step
from vector_app.network.topics import TOPICS, compose


def states(work):
    return {row.quote: row.state for row in work.requirements}


def test_a_task_that_no_topic_offers_is_proven_and_graded_on_behaviour(model, emulator):
    model.on("Design", sink())

    done = run(SINKING)[-1]

    lab = done.lab
    assert (done.proof.verdict, done.proof.made_by, len(model.requests)) == ("passed", design_model(), 2)
    assert "Null0" in str(done.proof.tasks[0].samples[0][0])
    assert states(done)[SINK_GOAL] == "kept"
    with Network(lab.topology, lab.configs) as network:
        assert grade(lab, network).score == 0
        another_distance = [line.replace("Null0", "Null0 5") for line in lab.solution[0].commands]
        network.typist().type(Step(device="R1", commands=another_distance))
        assert grade(lab, network).score == 100
        too_wide = [line.replace("255.255.255.255", "255.255.255.254") for line in lab.solution[0].commands]
        network.typist().type(Step(device="R1", commands=too_wide))
        assert grade(lab, network).score < 100


def test_the_designer_fills_gaps_with_statements_that_do_not_become_the_users(model):
    names = [stated("device.kind", "router", device=name) for name in ("Port", "Quay")]
    model.on("Design", design(statements=[*names, stated("ospf.process_id", "7")]))

    done = run(asked("ospf"), dry_run=True)[-1]

    assert "router ospf 7" in done.design_output.target_configs["Quay"]
    assert done.blueprint.stated == asked("ospf").stated
    assert done.requirements == []


def test_a_ticket_of_the_models_own_is_planted_and_proven(model, emulator):
    fix = on("R1", f"no {SINK['configure'][0]}")
    ticket = task("PC1 cannot reach PC2.", [fix], [check("ping", "PC1", to="PC2")], fault=[SINK], cause="A black hole.")
    model.on("Design", design(given=["static-routing"], tasks=[ticket]))

    done = run(asked(kind="troubleshoot", goal="Find a black hole route"))[-1]

    assert done.proof.verdict == "passed"
    assert "Null0" in str(done.design_output.initial_configs["R1"])
    assert "Null0" not in done.draft_lab_guide.markdown + model.asked("Words")[0].prompt


COST = on("R1", "interface Gi0/0", " bandwidth 512")
RECONFIGURING = {"device": "R1", "commands": ["configure terminal", "hostname X", "end"], "note": ""}


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (sink(steps=[on("R1", "ip rout3 here")]), "R1 refuses `R1(config)#ip rout3 here`"),
        (sink() | {"setup": [on("R2", "frobnicate")]}, "R2 refuses"),
        (sink(steps=[on("R9", "hostname X")]), "R9 has no console"),
        (sink(steps=[on("R1", "interface Lo1", " ip address 192.168.2.10 255.255.255.255")]), "both have the address"),
        (sink(replaces=["nothing"]), "it replaces nothing"),
        (sink(covers=[1, 2]), "there is no open point 2"),
        (sink() | {"ends": ["Pigs fly"]}, "has no check 'Pigs fly'"),
        (sink(steps=[on("R1", "hostname A\nreload")]), "should match pattern"),
        (sink(checks=[check("always-passes", "R1")]), "no such type of check"),
        (sink(checks=[check("ping", "PC1", target="PC2")]), "no field target"),
        (sink(checks=[check("ping", "PC1", to="PC2", via="R1")]), "write it as JSON"),
        (sink(checks=[check("ping", "PC1", to="PC7")]), "names PC7"),
        (sink(checks=[]), "at least 1 item"),
        (sink() | {"setup_notes": ["The server is 10.9.9.9."]}, "setup_notes names 10.9.9.9"),
        (sink(covers=[]), "No task covers open point 1"),
        (sink(verify=[RECONFIGURING]), "verification step changes a config"),
        (sink(steps=[COST], checks=[check("config", "R1", line="bandwidth 512")]), "must state 512"),
        (sink() | {"statements": [stated("lab.guidance", "commands")]}, "only the request may settle that"),
        (sink() | {"statements": [stated("network.count", 3, group="routers")]}, "settled by the request"),
        (sink() | {"statements": [topic("ospf", use="given")]}, "settled by the request"),
        (sink() | {"statements": [stated("ospf.colour", "red")]}, "no setting ospf.colour"),
        (sink() | {"setup": [on("R1", "router ospf 1")]}, "The request excludes ospf"),
    ],
)
def test_what_is_wrong_with_a_design_goes_back_before_anything_boots(model, wrong, told):
    model.on("Design", wrong, sink())

    done = run(SINKING.stating([state("lab.topic", "excluded", item="ospf")]), dry_run=True)[-1]

    _, retry = model.asked("Design")
    assert told in retry.prompt
    assert done.lab.made_by == design_model()


def test_all_that_is_wrong_goes_back_at_once_with_the_lab_that_its_statements_make(model):
    wrong = sink(steps=[on("R1", "frobnicate")], covers=[]) | {"baseline": [check("always-passes", "R1")]}
    model.on("Design", wrong, wrong, sink())

    done = run(SINKING, dry_run=True)[-1]

    _, second, _ = model.asked("Design")
    for told in ("R1 refuses", "No task covers", "no such type of check", "ip route 192.168.2.0 255.255.255.0"):
        assert told in second.prompt.partition("could not be used")[2]
    assert done.lab.made_by == design_model()


RING = asked("ospf", state("ospf.process_id", 9, "process 9"), routers=3, design="ring")
FIRST = compose(RING).lab.tasks[0]
IN_DOMAIN = [check("config", "R1", line="ip domain name lab.example")]
INSTEAD = task("Use lab.example.", [on("R1", "ip domain name lab.example")], IN_DOMAIN, covers=[])


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (design(statements=[topic("passwords")]), "does not ask to teach passwords"),
        (design(statements=[stated("network.design", "line")]), "settled by the request"),
        (design(statements=[stated("ospf.process_id", 2, device="R1")]), 'settled by the request ("process 9")'),
        (design(tasks=[INSTEAD | {"steps": [on("R1", "no router ospf 9", "router ospf 1")]}]), 'loses "process 9"'),
    ],
)
def test_a_design_is_held_to_the_request(model, wrong, told):
    model.on("Design", wrong, design())

    run(RING, dry_run=True)

    assert told in model.asked("Design")[1].prompt


def test_a_task_of_the_models_takes_the_place_of_a_topics_and_meets_words_that_were_not_read(model):
    unread = [Requirement(quote=text, state="not_read") for text in ('in the domain "lab.example"', "with flair")]
    steps = [{"device": step.device, "configure": step.commands[2:-1], "then_run": []} for step in FIRST.steps]
    own = INSTEAD | {"steps": [*steps, *INSTEAD["steps"]], "covers": [1], "replaces": [FIRST.id]}
    model.on("Design", design(tasks=[own]))

    done = run(RING.stating([], unread), dry_run=True)[-1]

    assert [each.id for each in done.lab.tasks] == ["own", *(each.id for each in compose(RING).lab.tasks[1:])]
    assert [states(done)[row.quote] for row in unread] == ["kept", "not_read"]


def test_a_covering_task_must_have_the_values_that_the_request_gave(model):
    model.on("Design", sink())

    with pytest.raises(NeedsModel):
        run(asked(goal="Discard traffic to 192.168.2.99"), dry_run=True)

    assert "Open point 1 states 192.168.2.99" in model.asked("Design")[1].prompt


@pytest.mark.parametrize(
    "saving",
    [
        {"then_run": ["copy running-config startup-config"]},
        {"then_run": ["copy run start", "", "show ip route"]},
        {"then_run": ["copy run start", "startup-config"]},
        {"configure": ["do copy run start", *SINK["configure"]]},
    ],
)
def test_a_save_in_a_models_task_does_not_swallow_the_next_line(model, saving):
    model.on("Design", sink(steps=[SINK | saving, on("R1", "hostname Edge")]))

    lab = run(SINKING, dry_run=True)[-1].lab

    router = Rehearsal(lab.topology, lab.configs, lab.solution).devices["R1"]
    assert (len(model.asked("Design")), router.running.hostname) == (1, "Edge")
    assert "Null0" in str(router.startup)


def test_a_task_that_changes_what_was_given_ends_only_that_in_the_baseline(model):
    steps, ended = [on("R1", "router ospf 1", " no passive-interface Gi0/1")], "R1 runs OSPF on Gi0/1, passive"
    own = task(
        "Let R1 send hellos on Gi0/1.", steps, [check("ospf-interface", "R1", interface="Gi0/1", passive="false")]
    )
    line = "passive-interface GigabitEthernet0/1"
    unchecked = own | {"checks": [check("config", "R1", line=line, under="router ospf 1", present="false")]}
    model.on("Design", design(ends=[ended], tasks=[unchecked]), design(ends=[ended], tasks=[own]))
    given = asked("", state("lab.topic", "given", item="ospf"), goal="Speak OSPF on a LAN")

    lab = run(given, dry_run=True)[-1].lab

    assert "a check of type ospf-interface" in model.asked("Design")[1].prompt
    assert [str(each) for each in compose(given).lab.baseline if each not in lab.baseline] == [ended]


def test_a_variant_moves_the_models_addresses_with_the_network(model):
    model.on("Design", sink())

    variant = draw(run(SINKING, dry_run=True)[-1], range(1, 5))

    address = next(row.address.ip for row in addressing(variant.lab) if row.device == "PC2")
    assert str(address) != "192.168.2.10"
    assert f"ip route {address} 255.255.255.255 Null0" in variant.lab.tasks[0].steps[0].commands
    assert states(variant)[SINK_GOAL] == "kept"


def test_the_model_is_told_the_request_the_lab_and_all_that_it_can_use(model):
    model.on("Design", design())

    run(RING, request="OSPF in a ring, process 9, thanks", dry_run=True)

    request = model.asked("Design")[0]
    patterns = [each.pattern for mode in MODES for each, _ in mode.commands if each.support.name == "EMULATED"]
    types = [kind.model_fields["type"].default for kind in CHECK_TYPES]
    assert [name for name in (*TOPICS, *SETTINGS, *types, *patterns) if name not in request.system] == []
    assert all(vars(kind)["__doc__"] for kind in CHECK_TYPES)
    for told in ("process 9, thanks", "R1 Gi0/0 -- R2 Gi0/0", "192.168.1.10/24", FIRST.id, "router ospf 9"):
        assert told in request.prompt
