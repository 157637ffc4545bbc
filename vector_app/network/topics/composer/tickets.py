"""Chooses the faults of a troubleshooting lab."""

from collections import Counter

from vector_app.network.lab.spec import ImpossibleSpec, Level
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.topic import Topic, Trouble
from vector_app.network.topics.composer.wording import phrase

USUAL_COUNT = {Level.BEGINNER: 2, Level.INTERMEDIATE: 3, Level.ADVANCED: 4, None: 2}


def choose_tickets(site: Site) -> list[Task]:
    """The kinds asked for come first. After them, topics and kinds take turns."""
    options = site.options
    candidates = [(topic, trouble) for topic in site.lineup.taught for trouble in topic.troubles(site)]
    if not candidates:
        raise ImpossibleSpec(phrase("no_faults", titles=[topic.title for topic in site.lineup.taught]))
    count = options.fault_count or len(options.fault_kinds) or USUAL_COUNT[site.spec.level]
    chosen: list[tuple[Topic, Trouble]] = []
    # Which faults fit together depends on the order in which they are drawn, so a draw that falls short is made again.
    for attempt in range(8):
        site.random(f"faults {attempt}").shuffle(candidates)
        chosen = max(chosen, _draw(candidates, options.fault_kinds, count), key=len)
        if len(chosen) == count:
            break
    if options.fault_count and len(chosen) < count:
        raise ImpossibleSpec(phrase("too_many_faults", room=len(chosen), asked=count))
    planted = {trouble.kind for _, trouble in chosen}
    site.notes += [
        phrase("fault_not_possible", kind=kind) for kind in options.fault_kinds[:count] if kind not in planted
    ]
    return [trouble.ticket.model_copy(update={"id": f"ticket-{n}"}) for n, (_, trouble) in enumerate(chosen, start=1)]


def _draw(candidates: list[tuple[Topic, Trouble]], asked: list[str], count: int) -> list[tuple[Topic, Trouble]]:
    chosen: list[tuple[Topic, Trouble]] = []
    uses: Counter[object] = Counter()

    def staleness(candidate: tuple[Topic, Trouble]) -> tuple[bool, int, int, int]:
        topic, trouble = candidate
        is_owed = trouble.kind in asked and not uses[trouble.kind]
        return not is_owed, uses[trouble.ticket.goal], uses[trouble.kind], uses[topic]

    while candidates and len(chosen) < count:
        topic, trouble = min(candidates, key=staleness)
        chosen.append((topic, trouble))
        uses.update([topic, trouble.kind, trouble.ticket.goal])
        candidates = [each for each in candidates if not each[1].touches & trouble.touches]
    return chosen
