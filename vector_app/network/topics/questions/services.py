from typing import Any

from vector_app.network.lab.checks.fhrp import VirtualGateway
from vector_app.network.lab.checks.nat import Translated
from vector_app.network.lab.readouts import GatewayReadout, TranslationReadout
from vector_app.network.topics.composer.evidence import Solved
from vector_app.network.topics.composer.prompts import Known, Prompt, answers, note
from vector_app.network.topics.questions.addressing import subnets_named


@answers("active-gateway")
def active_gateway(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    """Only where the lab demands that one router wins, and the LAN has one group."""
    checks = [check for check in solved.lab.checks if isinstance(check, VirtualGateway) and not check.cut]
    lans = [lan for lan in subnets_named(prompt, solved) if lan.has_virtual_gateway]
    if not (lans and lans[0].all_hosts and prompt.names_at_most(devices=1, addresses=1, vlans=1)):
        return None
    own = [check for check in checks if check.address in lans[0].network]
    if len({check.address for check in own}) != 1 or not any(check.active or check.preferred for check in own):
        return None
    notes = [note("group", host=lans[0].all_hosts[0].device)] if len(lans) > 1 else []
    return Known(GatewayReadout(type=kind, address=own[0].address), notes)


@answers("translated-address")
def translated_address(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    """Not from a pool, which may lend the learner's host another."""
    names = [device.name for device in prompt.devices]
    for check in solved.lab.checks:
        is_its_own = [check.device] == names and not check.cut and prompt.names_at_most(devices=1)
        if isinstance(check, Translated) and is_its_own and not check.up_to:
            return Known(TranslationReadout(type=kind, device=check.device, to=check.to, port=check.port))
    return None
