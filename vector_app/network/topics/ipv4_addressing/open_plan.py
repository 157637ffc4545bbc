"""The lesson as a subnetting lab has it: the same steps, with words and checks that leave the plan to the learner."""

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Guidance
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.ipv4_addressing.plan import gateway_of, inside
from vector_app.network.topics.ipv4_addressing.subnetting import demands, is_planned


def with_open_plan(topic: Topic, network: Network, lab: Lab) -> Lab:
    tasks, is_plan_told = [], False
    for task in lab.tasks:
        addressed = _addressed_by(task, network) if task.id.startswith(topic.id) else []
        if any(interface.subnet in demands(network) for interface in addressed):
            task = _left_open(topic, network, task, addressed)
            if not is_plan_told:
                plan = topic.phrase("open_plan", network=network, demands=list(demands(network).values()))
                task, is_plan_told = task.model_copy(update={"goal": f"{plan}\n\n{task.goal}"}), True
        tasks.append(task)
    changes = {
        "tasks": tasks,
        "scenario": lab.scenario.replace(topic.words.scenario, topic.phrase("open_scenario")),
        "objectives": [topic.phrase("open_objective"), *lab.objectives],
    }
    if lab.guidance is None and lab.shows is Guidance.COMMANDS:
        # The commands are the answers.
        changes["guidance"] = Guidance.HINTS
    return lab.model_copy(update=changes)


def _addressed_by(task: Task, network: Network) -> list[Interface]:
    checked = {(check.device, check.interface) for check in task.checks if isinstance(check, Address)}
    return [each for each in inside(network) if (each.device.name, each.name) in checked]


def _left_open(topic: Topic, network: Network, task: Task, addressed: list[Interface]) -> Task:
    planned = {(each.device.name, each.name): each for each in addressed if each.subnet in demands(network)}
    checks = []
    for check in task.checks:
        interface = planned.get((check.device, check.interface)) if isinstance(check, Address) else None
        checks.append(is_planned(network, interface) if interface else check)
    worded = topic.task(
        f"open_{task.id.removeprefix(f'{topic.id}-')}",
        network,
        steps=task.steps,
        checks=checks,
        verify=task.verify,
        interfaces=addressed,
        has_gateways=any(gateway_of(network, each) for each in addressed),
        has_two_routers=any(len(each.subnet.routers) > 1 for each in addressed),
    )
    goal = worded.goal
    if given := [each for each in addressed if each not in planned.values()]:
        goal += " " + topic.phrase("open_but", given=given)
    return worded.model_copy(update={"id": task.id, "points": task.points, "goal": goal})
