"""Fills in what a request left out, and says so."""

from collections.abc import Iterator

from vector_app.language.sentences import counted
from vector_app.network.lab.outline import Outline
from vector_app.network.lab.spec import Constraints, Feature, Kind, Level, Options, Shape, Spec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.campus import ROUTERS_ONLY
from vector_app.network.topics.composer.layout import lay_out
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.tickets import choose_tickets
from vector_app.network.topics.composer.wording import fill, phrase, shared

DEFAULT_LEVEL = Level.BEGINNER
MINUTES_A_TICKET = 10
COMPOSER_HONOURS = (
    *(
        "shape",
        "address_block",
        "networks",
        "lan_sizes",
        "guidance",
        "features",
        "excluded_features",
        "router_names",
        "switch_names",
        "host_names",
    ),
    Feature.LOOPBACKS,
)


def complete(spec: Spec, outline: Outline | None = None) -> Spec:
    """Raises ImpossibleSpec. Completing a completed spec changes nothing."""
    site = lay_out(spec, seed=0, outline=outline)
    spec, taught = site.spec, site.lineup.taught
    tickets = len(choose_tickets(site)) if spec.kind is Kind.TROUBLESHOOT and taught else 0
    estimate = _estimate(site, tickets)
    constraints = Constraints(
        routers=len(site.of_kind(DeviceKind.ROUTER)),
        switches=len(site.of_kind(DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)),
        hosts=len(site.of_kind(DeviceKind.HOST)),
        devices=len(site.boxes),
        time_minutes=spec.constraints.time_minutes or estimate,
    )
    assumptions = [*_defaults(site, constraints, estimate, tickets), *site.notes, *_left_out(site, constraints)]
    if tickets:
        objectives = [*(phrase("trouble_objectives", title=topic.title) for topic in taught), phrase("trouble_method")]
    else:
        objectives = [fill(objective, site=site) for topic in taught for objective in topic.words.objectives]
    titles = [topic.title for topic in taught if topic.id in spec.topics] or [phrase("own_title")]
    parts = [counted(n, noun) for noun, n in (("router", constraints.routers), ("switch", constraints.switches)) if n]
    return spec.model_copy(
        update={
            "title": spec.title or _capitalised(phrase("title", titles=titles, parts=parts, kind=spec.kind)),
            "objectives": spec.objectives or [*filter(None, objectives), *spec.own_goals],
            "level": spec.level or DEFAULT_LEVEL,
            "prerequisites": spec.prerequisites
            or list(
                filter(None, dict.fromkeys(fill(each, site=site) for t in taught for each in t.words.prerequisites))
            ),
            "assumptions": list(dict.fromkeys([*spec.assumptions, *assumptions])),
            "constraints": constraints,
        }
    )


def _capitalised(title: str) -> str:
    """`eBGP` keeps its small letter."""
    return title if title[1].isupper() else title[0].upper() + title[1:]


def _estimate(site: Site, tickets: int) -> int:
    """A topic's minutes are for three devices, and each further device adds a fifth."""
    if tickets:
        return 10 + MINUTES_A_TICKET * tickets
    work = sum(topic.words.minutes for topic in site.lineup.taught) + MINUTES_A_TICKET * len(site.spec.own_goals)
    scale = max(1 + (len(site.managed) - 3) / 5, 0.6)
    return 5 * round((5 + scale * work) / 5)


def _defaults(site: Site, constraints: Constraints, estimate: int, tickets: int) -> Iterator[str]:
    spec, asked = site.spec, site.spec.constraints
    if not spec.level:
        yield phrase("assume_level", level=DEFAULT_LEVEL)
    if asked.routers is None and constraints.routers and constraints.routers != len(site.options.router_names):
        yield phrase("assume_routers", count=constraints.routers)
    if asked.switches is None and constraints.switches:
        yield phrase("assume_switches", count=constraints.switches)
    if not site.options.shape and len(site.routers) > 2 and site.is_in_shape:
        yield phrase("assume_shape", shape=site.lineup.shape)
    if not asked.time_minutes:
        yield phrase("assume_minutes", minutes=estimate)
    elif estimate > 1.5 * asked.time_minutes:
        yield phrase("too_short", estimate=estimate, minutes=asked.time_minutes)
    if tickets and not site.options.fault_count:
        yield phrase("assume_faults", count=tickets)
    if site.lineup.given and not tickets:
        yield phrase("assume_given", titles=[topic.title for topic in site.lineup.given])


def _left_out(site: Site, constraints: Constraints) -> Iterator[str]:
    """A detail that the lab does not honour is never dropped in silence."""
    options, asked = site.options, site.spec.constraints
    for noun, wanted, count in (
        ("host", asked.hosts, constraints.hosts),
        ("device", asked.devices, constraints.devices),
    ):
        if wanted not in (None, count):
            yield phrase("other_count", noun=noun, asked=wanted, count=count)
    if options.shape not in (None, Shape.LINE) and 0 < len(site.routers) < 3 and site.lineup.switches < 3:
        yield phrase("shape_not_honoured", shape=options.shape)
    names = {box.name for box in site.boxes}
    if spare := [
        name for name in (*options.router_names, *options.switch_names, *options.host_names) if name not in names
    ]:
        yield phrase("spare_names", names=spare)
    if not site.has(*ROUTERS_ONLY) and (numbered := [box for box in site.boxes if box.as_number]):
        yield phrase("no_bgp", names=numbered)
    for topic in site.lineup.topics:
        yield from topic.left_out(site)
    honoured = {*COMPOSER_HONOURS, *(each for topic in site.lineup.topics for each in topic.honours)}
    if site.spec.kind is Kind.TROUBLESHOOT:
        honoured |= {"fault_count", "fault_kinds"}
    for option in Options.model_fields:
        if getattr(options, option) and option not in honoured and not _is_only_backbone(options, option):
            yield phrase("not_honoured", what=shared()["option_names"].get(option, option.replace("_", " ")))
    for feature in options.features:
        if feature not in honoured:
            yield phrase("not_honoured", what=f"the option `{feature}`")


def _is_only_backbone(options: Options, option: str) -> bool:
    return option == "areas" and [area.id for area in options.areas] == [0]
