"""`redistribute` and `default-metric`, for any router mode."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.redistribution import Redistribute, Redistribution
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.modes import Mode
from vector_app.network.lab.checks.routing import RouteSource

ORIGINS = {
    RouteSource.CONNECTED: "source={connected}",
    RouteSource.STATIC: "source={static}",
    RouteSource.RIP: "source={rip}",
    RouteSource.OSPF: "source={ospf} <process:1-65535>",
    RouteSource.ISIS: "source={isis} [levels={level-1|level-1-2|level-2}]",
    RouteSource.BGP: "source={bgp} <process:1-4294967295>",
}
HIGHEST_METRIC = {RouteSource.RIP: 16, RouteSource.OSPF: 16777214, RouteSource.ISIS: 16777215}

explain(
    {
        "redistribute connected": "Connected",
        "redistribute static": "Static routes",
        "redistribute rip": "Routing Information Protocol (RIP)",
        "redistribute ospf": "Open Shortest Path First (OSPF)",
        "redistribute isis": "ISO IS-IS",
        "redistribute bgp": "Border Gateway Protocol (BGP)",
        "metric": "Metric for redistributed routes",
        "metric-type": "OSPF exterior metric type for redistributed routes",
        "subnets": "Consider subnets for redistribution into OSPF",
        "tag": "Set tag for routes redistributed into OSPF",
    }
)


def redistributes(mode: Mode, into: RouteSource, held: Callable[[Console], Redistribution]) -> None:
    """Give a router mode the commands. `held` finds the `Redistribution` of the process being configured."""
    origins = "|".join(pattern for source, pattern in ORIGINS.items() if source is not into)
    highest = HIGHEST_METRIC.get(into, 4294967295)
    options = f"metric <value:0-{highest}>|route-map <name:word>"
    if into is RouteSource.OSPF:
        options += "|metric-type <kind:1-2>|subnets|tag <mark:0-4294967295>"
    elif into is RouteSource.ISIS:
        options += "|levels={level-1|level-1-2|level-2}"

    @mode.command(f"[no] redistribute {{{origins}}} [{options}]...")
    def redistribute(
        console: Console,
        source: str,
        process: int | None = None,
        levels: str | None = None,
        value: int | None = None,
        name: str | None = None,
        kind: int | None = None,
        subnets: bool | None = None,
        mark: int | None = None,
        no: bool = False,
    ) -> None:
        """Redistribute information from another routing protocol."""
        names = ("levels", "metric", "route_map", "metric_type", "subnets", "tag")
        given = zip(names, (levels, value, name, kind, subnets, mark), strict=True)
        typed = {option: each for option, each in given if each is not None}
        rules, bare = held(console).rules, Redistribute(RouteSource(source), process)
        (_remove if no else _add)(rules, bare, typed)
        if into is RouteSource.OSPF and not no and not rules[bare.source].subnets:
            console.say("% Only classful networks will be redistributed")

    @mode.command(f"default-metric <value:1-{highest}>", f"no default-metric [<old:1-{highest}>]")
    def default_metric(console: Console, value: int | None = None) -> None:
        """Set metric of redistributed routes."""
        held(console).default_metric = value

    not_emulated("EIGRP. Use OSPF instead", {mode: "redistribute eigrp"})
    if into is not RouteSource.OSPF:
        not_emulated("redistributing only some types of OSPF route", {mode: "redistribute ospf <id:1-65535> match"})


def _add(rules: dict[RouteSource, Redistribute], bare: Redistribute, options: dict[str, Any]) -> None:
    """Options add to those that the line already has."""
    rule = rules.get(bare.source, bare)
    if rule.process != bare.process:
        raise Rejected(f"% Already redistributing {rule.origin}. Remove that first")
    rules[bare.source] = replace(rule, **options)


def _remove(rules: dict[RouteSource, Redistribute], bare: Redistribute, options: dict[str, Any]) -> None:
    """With options, `no` takes away only those."""
    rule = rules.get(bare.source)
    if rule and rule.process == bare.process:
        if options:
            rules[bare.source] = replace(rule, **{option: getattr(bare, option) for option in options})
        else:
            del rules[bare.source]
