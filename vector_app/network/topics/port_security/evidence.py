from vector_app.network.blueprint.elements import Port
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.port_security import DEFAULT_RECOVERY_SECONDS
from vector_app.network.lab.checks.switching import SecurePort
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.port_security.policy import SECURITY, STICKY, candidates, settings_of
from vector_app.network.topics.switching.evidence import anywhere, as_stated, everywhere, in_tasks, lines_on
from vector_app.network.topics.switching.hosts import is_about

KEYWORDS = {"maximum": "maximum", "violation": "violation", "aging": "aging time", "aging_type": "aging type"}
DEFAULTS = {"maximum": "1", "violation": "shutdown", "aging": "0", "aging_type": "absolute"}


def _meant(statement: Statement, solved: Solved) -> list[Port]:
    """Not those of which something narrower was stated."""
    network, name = solved.network, statement.setting.name
    about = [port for port in candidates(network) if is_about(network, statement, port)]
    return [port for port in about if getattr(settings_of(network, port), name) == statement.typed]


def _secured(statement: Statement, solved: Solved) -> dict[Port, list[str]]:
    lines = {port: lines_on(solved, port) for port in _meant(statement, solved)}
    return {port: own for port, own in lines.items() if SECURITY in own}


@finds("port_security.enabled")
def enabled(statement: Statement, solved: Solved) -> Finding:
    ports = _meant(statement, solved)
    return everywhere(statement, [(port, (SECURITY in lines_on(solved, port)) == statement.value) for port in ports])


@finds(*(f"port_security.{name}" for name in KEYWORDS))
def option(statement: Statement, solved: Solved) -> Finding:
    name, places = statement.setting.name, []
    for port, lines in _secured(statement, solved).items():
        values = [line.split()[-1] for line in lines if line.startswith(f"{SECURITY} {KEYWORDS[name]} ")]
        places.append((port, (values or [DEFAULTS[name]]) == [statement.shown]))
    return everywhere(statement, places)


@finds("port_security.sticky")
def sticky(statement: Statement, solved: Solved) -> Finding:
    secured = _secured(statement, solved)
    return everywhere(statement, [(port, (STICKY in lines) == statement.value) for port, lines in secured.items()])


@finds("port_security.mac", "port_security.static")
def typed_address(statement: Statement, solved: Solved) -> Finding:
    network, mac = solved.network, statement.shown if statement.setting.name == "mac" else ""
    places = []
    for port in candidates(network):
        own = [line for line in lines_on(solved, port) if line.startswith(f"{SECURITY} mac-address {mac}")]
        if is_about(network, statement, port):
            places += [f"{port}: {line}" for line in own if line != STICKY]
    return as_stated(statement, places)


@finds("port_security.rogue", "port_security.counter")
def stranger(statement: Statement, solved: Solved) -> Finding:
    network, places = solved.network, []
    meant = [(port.device.name, port.name) for port in candidates(network) if is_about(network, statement, port)]
    for task in solved.lab.tasks:
        tried = [check for check in task.checks if isinstance(check, SecurePort) and (check.violated or check.holds)]
        if any((check.device, check.interface) in meant for check in tried):
            places.append(task.title)
    return as_stated(statement, places)


@finds("port_security.recovery")
def recovery(statement: Statement, solved: Solved) -> Finding:
    return in_tasks(statement, solved, "port-security-recovery", "port-security-lockout")


@finds("port_security.recovery_interval")
def recovery_interval(statement: Statement, solved: Solved) -> Finding:
    is_default = statement.value == DEFAULT_RECOVERY_SECONDS
    setting = "cause .*" if is_default else f"interval {statement.value}"
    lines = solved.matching(f"errdisable recovery {setting}")
    return anywhere(statement, [line for line in lines if solved.is_in(statement.scope, line)])
