"""Chooses the faults of a troubleshooting lab."""

from collections import Counter

from vector_app.network.lab.spec import ImpossibleSpec, Level
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.topic import Topic, Trouble
from vector_app.network.topics.composer.wording import phrase

USUAL_COUNT = {Level.BEGINNER: 2, Level.INTERMEDIATE: 3, Level.ADVANCED: 4, None: 2}

Candidate = tuple[Topic, Trouble]


def choose_tickets(site: Site) -> list[Task]:
    """The kinds asked for come first. After them, topics and kinds take turns."""
    options = site.options
    candidates = [(topic, trouble) for topic in site.lineup.taught for trouble in topic.troubles(site)]
    if not candidates:
        raise ImpossibleSpec(phrase("no_faults", titles=[topic.title for topic in site.lineup.taught]))
    count = options.fault_count or len(options.fault_kinds) or USUAL_COUNT[site.spec.level]
    chosen = _best_draw(site, candidates, count)
    if options.fault_count and len(chosen) < count:
        chosen += _from_prerequisites(site, chosen, count - len(chosen))
    if options.fault_count and len(chosen) < count:
        raise ImpossibleSpec(phrase("too_many_faults", room=len(chosen), asked=count))
    planted = {trouble.kind for _, trouble in chosen}
    site.notes += [
        phrase("fault_not_possible", kind=kind) for kind in options.fault_kinds[:count] if kind not in planted
    ]
    return [trouble.ticket.model_copy(update={"id": f"ticket-{n}"}) for n, (_, trouble) in enumerate(chosen, start=1)]


def _from_prerequisites(site: Site, chosen: list[Candidate], count: int) -> list[Candidate]:
    """When the topics have too few faults, the rest lie in what they rest on, unless the request put that aside."""
    aside = {*site.spec.given_topics, *site.spec.excluded_topics}
    touched = {thing for _, trouble in chosen for thing in trouble.touches}
    topics = (topic for topic in site.lineup.given if topic.id not in aside)
    candidates = [(topic, each) for topic in topics for each in topic.troubles(site) if not each.touches & touched]
    site.notes.append(phrase("borrowed_faults", titles=[topic.title for topic in site.lineup.taught]))
    return _best_draw(site, candidates, count)


def _best_draw(site: Site, candidates: list[Candidate], count: int) -> list[Candidate]:
    """Which faults fit together depends on the order in which they are drawn, so a short draw is made again."""
    chosen: list[Candidate] = []
    for attempt in range(8):
        site.random(f"faults {attempt}").shuffle(candidates)
        chosen = max(chosen, _draw(candidates, site.options.fault_kinds, count), key=len)
        if len(chosen) == count:
            break
    return chosen


def _draw(candidates: list[Candidate], asked: list[str], count: int) -> list[Candidate]:
    chosen: list[Candidate] = []
    uses: Counter[object] = Counter()

    def staleness(candidate: Candidate) -> tuple[bool, int, int, int]:
        topic, trouble = candidate
        is_owed = trouble.kind in asked and not uses[trouble.kind]
        return not is_owed, uses[trouble.ticket.goal], uses[trouble.kind], uses[topic]

    while candidates and len(chosen) < count:
        topic, trouble = min(candidates, key=staleness)
        chosen.append((topic, trouble))
        uses.update([topic, trouble.kind, trouble.ticket.goal])
        candidates = [each for each in candidates if not each[1].touches & trouble.touches]
    return chosen
