import pytest
from markdown_it import MarkdownIt

from vector_app.network.formats.guide import guide_pieces, render_guide, render_solution
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Exchange, Problem, Proof, TaskProof

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
LEVELS = ["beginner", "intermediate", "advanced"]
COMMAND = "ip route 192.168.2.0 255.255.255.0 10.0.12.2"


def changed(lab, tasks=None, **fields):
    data = lab.model_dump() | fields
    if tasks:
        data["tasks"] = [task | tasks for task in data["tasks"]]
    return Lab.model_validate(data)


def proof_of(lab, verdict="passed", **fields):
    def sample(step):
        return [Exchange(device=step.device, prompt="X#", input=line, output=f"ran {line}") for line in step.commands]

    tasks = [
        TaskProof(task=t.id, title=t.title, passed=True, before=[], after=[], typed=[], samples=map(sample, t.verify))
        for t in lab.tasks
    ]
    return Proof(verdict=verdict, lab_hash=lab.content_hash(), made_by="built-in", tasks=tasks, **fields)


def fences(markdown):
    return [token.content for token in MARKDOWN.parse(markdown) if token.type == "fence"]


def test_a_guide_has_what_an_instructor_expects_in_order(lab):
    guide = render_guide(changed(lab, prerequisites=["Subnetting"]), None)
    assert [line[3:] for line in guide.splitlines() if line.startswith("## ")] == [
        *("Scenario", "Objectives", "Before you start", "Topology", "Addressing"),
        *("What is already configured", "Tasks", "Common mistakes", "About this lab"),
    ]
    assert "](topology.svg)" in guide
    assert "not Cisco IOS" in guide
    assert "\n\n\n" not in guide


def test_the_table_is_of_the_solved_network_and_has_no_empty_column(lab):
    guide = render_guide(lab, None)
    assert "| Device | Interface | Address | Mask | Gateway | Cabled to |" in guide
    assert "| R1 | Gi0/0 | 10.0.12.1/30 | 255.255.255.252 |  | R2 Gi0/0 |" in guide
    assert "| PC1 | eth0 | 192.168.1.10/24 | 255.255.255.0 | 192.168.1.1 | SW1 Gi0/1 |" in guide
    bare = render_guide(Lab(title="Bare", topology=lab.topology), None)
    assert "## Cabling\n\n| Device | Interface | Cabled to |" in bare


@pytest.mark.parametrize("level", LEVELS)
def test_the_level_decides_how_much_is_given_away(lab, level):
    lab = changed(lab, level=level)
    guide, solution, task = render_guide(lab, None), render_solution(lab, None), lab.tasks[1]
    assert (COMMAND in guide, task.hint in guide) == (level == "beginner", level == "intermediate")
    assert task.goal in guide
    assert task.why in guide
    assert COMMAND in solution
    assert task.hint in solution


@pytest.mark.parametrize("command", ["show running-config | include route", "sh run", "do sh start", "write term"])
def test_a_config_is_shown_only_to_those_who_get_the_commands(lab, command):
    verify = [{"device": "R1", "commands": ["enable", command]}, {"device": "R1", "commands": "show ip route"}]
    for guidance in ("commands", "hints", "requirements"):
        lab = changed(lab, guidance=guidance, tasks={"verify": verify})
        guide = render_guide(lab, proof_of(lab))
        assert (command in guide) == (guidance == "commands")
        assert "X#show ip route\nran show ip route\n" in fences(guide)
        assert f"ran {command}" in render_solution(lab, proof_of(lab))


def test_a_proven_lab_says_what_it_ran_on(lab):
    guide = render_guide(lab, proof_of(lab, ran_on={"FRR": "8.4.4", "Linux": "6.1"}, modelled=["logins"]))
    assert "proven by running it on FRR 8.4.4 and Linux 6.1." in guide
    assert "Modelled rather than run: logins." in guide
    assert "ran traceroute 192.168.2.10" in guide


def test_an_unproven_lab_says_why_and_shows_no_output(lab):
    problem = Problem(kind="command-rejected", message="R1 refused the secret answer")
    for proof, reason in [
        (None, "has not been run"),
        (proof_of(lab, "skipped"), "has not been run"),
        (proof_of(lab, "unavailable", cure="Install frr."), "Install frr."),
        (proof_of(changed(lab, minutes=1)), "changed after it was last run"),
        (proof_of(lab, "failed", problems=[problem]), "failed when it was run"),
    ]:
        for text in (render_guide(lab, proof), render_solution(lab, proof)):
            assert "NOT proven" in text
            assert reason in text
            assert "ran traceroute" not in text
    assert problem.message not in render_guide(lab, proof)
    assert problem.message in render_solution(lab, proof)


@pytest.mark.parametrize("level", LEVELS)
def test_a_ticket_gives_only_the_symptom(lab, level):
    fault = {"kind": "k", "cause": "The route is gone.", "steps": [{"device": "R1", "commands": "no ip routing"}]}
    lab = changed(lab, level=level, tasks={"fault": fault, "title": "No connection", "goal": "PC1 cannot reach PC2."})
    guide, solution, task = render_guide(lab, proof_of(lab)), render_solution(lab, proof_of(lab)), lab.tasks[1]
    assert "### Ticket 2: No connection\n\nPC1 cannot reach PC2." in guide
    assert not fences(guide)
    for secret in (fault["cause"], "no ip routing", COMMAND, task.why, task.hint, task.verify[0].note, *lab.mistakes):
        assert secret not in guide
        assert secret in solution


def test_a_long_task_keeps_every_command_but_moves_most_to_an_appendix(lab):
    names = [f"R{number}" for number in range(1, 21)]
    task = {"title": "T", "goal": "G", "checks": [{"type": "ping", "device": "R1", "to": "10.0.0.1"}]}
    tasks = [
        task | {"id": "name", "steps": [{"device": name, "commands": f"hostname {name}"} for name in names]},
        task | {"id": "save", "steps": [{"device": name, "commands": "write memory"} for name in names]},
    ]
    topology = {"devices": [{"name": name, "kind": "router"} for name in names]}
    body, appendix = render_guide(Lab(title="Big", topology=topology, tasks=tasks), None).split("## Appendix")
    assert fences(body) == ["hostname R1\n", "hostname R2\n", "write memory\n"]
    assert fences(appendix) == [f"hostname {name}\n" for name in names[2:]]
    assert "R18, R19 and R20**:" in body


def test_peoples_text_stays_text(lab):
    title = 'Lab: "NAT" <b>é</b> | *a* _b_ [c](d) `e` ~~f~~ &amp; \\ #'
    devices = [device.model_dump() for device in lab.topology.devices]
    devices[0]["credentials"] = {"password": "`a|<b>", "enable": "*x*"}
    commands = ["banner motd #", "```", "# heading", "#"]
    lab = changed(
        lab,
        title=title,
        topology={"devices": devices, "links": lab.topology.links},
        tasks={
            "title": "a\n# b",
            "goal": "Use <hop> in `via <hop>`.",
            "steps": [{"device": "R1", "commands": commands}],
        },
    )
    guide = render_guide(lab, None)
    heading = MARKDOWN.parse(guide)[1].children
    assert [(part.type, part.content) for part in heading] == [("text", title)]
    assert "\n".join(commands) + "\n" in fences(guide)
    html = MARKDOWN.render(guide)
    assert "<h3>Task 1: a # b</h3>" in html
    assert "Use &lt;hop&gt; in <code>via &lt;hop&gt;</code>." in html
    assert "password <code>`a|&lt;b&gt;</code>, enable password <code>*x*</code>" in html


@pytest.mark.parametrize("level", LEVELS)
def test_the_pieces_are_those_of_the_live_guide_which_has_no_hint_and_names_no_file(lab, level):
    lab = changed(lab, level=level)
    live, pieces = render_guide(lab, proof_of(lab), is_live=True), guide_pieces(lab, proof_of(lab))
    rest = live
    of_tasks = [piece for task in pieces.tasks for piece in (task.goal, task.commands, task.verification)]
    for piece in (pieces.brief, pieces.network, *of_tasks, pieces.closing):
        assert piece in rest
        rest = rest.replace(piece, "", 1)
    assert all(line.startswith(("#", "**Level:**")) for line in rest.splitlines() if line)
    for absent in (lab.tasks[1].hint, "vector-labs play", "topology.svg"):
        assert absent not in live
