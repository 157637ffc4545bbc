import pytest

from tests.generation.scripts import SINK, SINK_SPEC, check, design, drawn, on, pairs, run, sink, spec, task
from vector_app.ai.settings import design_model
from vector_app.generation.designer.references import References
from vector_app.network.emulator.network import Network
from vector_app.network.grading.grade import grade
from vector_app.network.ios.modes import MODES
from vector_app.network.lab.checks import CHECK_TYPES
from vector_app.network.lab.file import dump_lab
from vector_app.network.lab.tasks import Step
from vector_app.network.topics import TOPICS, compose


def test_a_task_that_no_topic_offers_is_proven_and_graded_on_behaviour(model, emulator):
    model.on("Design", sink())

    done = run(SINK_SPEC)[-1]

    lab = done.lab
    assert (done.proof.verdict, done.proof.made_by, len(model.requests)) == ("passed", design_model(), 2)
    assert "Null0" in str(done.proof.tasks[0].samples[0][0])
    assert "{{" not in dump_lab(lab)
    with Network(lab.topology, lab.configs) as network:
        assert grade(lab, network).score == 0
        another_mask = [line.replace("255.255.255.255", "255.255.255.254") for line in lab.solution[0].commands]
        network.typist().type(Step(device="R1", commands=another_mask))
        assert grade(lab, network).score == 100


def test_a_drawn_network_gets_its_ports_and_addresses_from_code(model, emulator):
    outline = drawn("Port-Quay", "Port-PC1", "Quay-PC2")
    model.on("Design", design(**outline, taught_topics=["ospf"], options=pairs(ospf_process="7")))

    done = run(spec(topics=["ospf"]))[-1]

    assert done.proof.verdict == "passed"
    assert "router ospf 7" in done.design_output.target_configs["Quay"]


def test_a_ticket_of_the_models_own_is_planted_and_proven(model, emulator):
    fix = on("R1", f"no {SINK['configure'][0]}")
    ticket = task("PC1 cannot reach PC2.", [fix], [check("ping", "PC1", to="PC2")], fault=[SINK], cause="A black hole.")
    model.on("Design", design(given_topics=["static-routing"], tasks=[ticket]))

    done = run(spec(kind="troubleshoot", own_goals=["Find a black hole route"]))[-1]

    assert done.proof.verdict == "passed"
    assert "Null0" in str(done.design_output.initial_configs["R1"])
    assert "Null0" not in done.draft_lab_guide.markdown + model.asked("Words")[0].prompt


COST = on("R1", "interface {{R1 to R2: port}}", " bandwidth 512")
RECONFIGURING = {"device": "R1", "commands": ["configure terminal", "hostname X", "end"], "note": ""}


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (sink(steps=[on("R1", "ip rout3 here")]), "R1 refuses `R1(config)#ip rout3 here`"),
        (sink() | {"setup": [on("R2", "frobnicate")]}, "R2 refuses"),
        (sink(steps=[on("R9", "hostname X")]), "R9 has no console"),
        (sink(steps=[on("R1", "interface Gi0/1", " shutdown")]), "write a reference in place of Gi0/1"),
        (sink(checks=[check("ping", "PC1", to="192.168.2.77")]), "write a reference in place of 192.168.2.77"),
        (sink(steps=[on("R1", "interface {{R1 to PC2: port}}")]), "It is cabled to R2, PC1"),
        (sink(steps=[on("R1", "interface {{R1.__class__}}")]), "is not of the form"),
        (sink(steps=[on("R1", "hostname A\nreload")]), "should match pattern"),
        (sink(checks=[check("always-passes", "R1")]), "no such type of check"),
        (sink(checks=[check("ping", "PC1", target="PC2")]), "no field target"),
        (sink(checks=[check("ping", "PC1", to="PC2", via="R1")]), "write it as JSON"),
        (sink(checks=[check("ping", "PC1", to="PC7")]), "names PC7"),
        (sink(checks=[]), "at least 1 item"),
        (sink() | {"setup_notes": ["The server is 10.9.9.9."]}, "setup_notes names 10.9.9.9"),
        (sink(covers=[]), "No task covers own goal 1"),
        (sink(verify=[RECONFIGURING]), "verification step changes a config"),
        (sink(steps=[COST], checks=[check("config", "R1", line="bandwidth 512")]), "must state 512"),
        (sink() | {"options": pairs(guidance="commands")}, "guidance is settled by the spec"),
        (sink() | drawn("R1-R2", "R2-R3", "R1-PC1", "R2-PC2"), "The spec has 2 routers"),
        (sink() | {"given_topics": ["ospf"]}, "both asked for and excluded"),
        (sink() | {"setup": [on("R1", "router ospf 1")]}, "The spec excludes ospf"),
    ],
)
def test_what_is_wrong_with_a_design_goes_back_once_before_anything_boots(model, wrong, told):
    model.on("Design", wrong, sink())

    done = run(spec(own_goals=SINK_SPEC.own_goals, excluded_topics=["ospf"]), dry_run=True)[-1]

    _, retry = model.asked("Design")
    assert told in retry.prompt
    assert done.lab.made_by == design_model()


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (design(taught_topics=["static-routing"]), "The spec asks to teach ospf"),
        (design(taught_topics=["ospf", "passwords"]), "does not ask to teach passwords"),
        (design(taught_topics=["ospf"], **drawn("R1-R2", "R2-R3", "R1-PC1", "R3-PC2")), "cabled in a ring"),
        (design(taught_topics=["ospf"], options=pairs(ospf_process="2")), "ospf_process is settled"),
    ],
)
def test_a_design_is_held_to_the_spec(model, wrong, told):
    model.on("Design", wrong, design(taught_topics=["ospf"]))

    run(spec(topics=["ospf"], constraints={"routers": 3}, options={"shape": "ring", "ospf_process": 9}), dry_run=True)

    assert told in model.asked("Design")[1].prompt


def test_a_task_that_changes_what_was_given_lifts_only_that_from_the_baseline(model):
    steps, checks = (
        [on("R1", "router ospf 1", " router-id 9.9.9.9")],
        [check("ospf-router-id", "R1", router_id="9.9.9.9")],
    )
    model.on("Design", design(given_topics=["ospf"], tasks=[task("Make R1's ID 9.9.9.9.", steps, checks)]))
    given = spec(given_topics=["ospf"], own_goals=["Change a router ID"])

    lab = run(given, dry_run=True)[-1].lab

    lifted = [str(each) for each in compose(given).baseline if each not in lab.baseline]
    assert lifted == ["R1 runs OSPF with the router ID 1.1.1.1"]


def test_a_reference_stands_for_what_code_assigned():
    references = References(compose(spec(topics=["ospf"])), allow_literals=False)
    parts = ("port", "address", "cidr", "network", "prefix", "mask", "wildcard", "link")

    assert [references.resolve(f"{{{{R2 to R1: {part}}}}}") for part in parts] == [
        *("GigabitEthernet0/0", "10.0.12.2", "10.0.12.2/30", "10.0.12.0", "10.0.12.0/30"),
        *("255.255.255.252", "0.0.0.3", "R1 Gi0/0 -- R2 Gi0/0"),
    ]
    assert references.resolve("{{PC1: free_address}} {{R1 #2: free_port}}") == "192.168.1.2 GigabitEthernet0/3"


def test_the_model_is_told_every_topic_check_and_command_and_no_address(model):
    model.on("Design", sink())

    run(SINK_SPEC, dry_run=True)

    request = model.asked("Design")[0]
    patterns = [each.pattern for mode in MODES for each, _ in mode.commands if each.support.name == "EMULATED"]
    types = [kind.model_fields["type"].default for kind in CHECK_TYPES]
    assert [name for name in (*TOPICS, *types, *patterns) if name not in request.system] == []
    assert "R1 -- R2" in request.prompt
    assert "192.168" not in request.prompt
