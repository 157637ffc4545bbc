""" "The addresses are wrong, use 10.0.0.0/16", and "use other addresses"."""

from ipaddress import IPv4Network, ip_interface

from vector_app.network.blueprint import inventory, operations
from vector_app.network.blueprint.reading import Kind, Stretch
from vector_app.network.blueprint.statements import state
from vector_app.planning.rules.edits.commands import Editing, meant, phrases, words


def readdress(message: Stretch, editing: Editing) -> bool:
    """A complaint about the addresses is no symptom of a fault to plant."""
    cues = [token for cue in message.find_all(*phrases("readdress")) for token in cue]
    rest = [token for token in meant(message.tokens, "openers", "address_fillers") if token not in cues]
    blocks = [token for token in rest if token.kind is Kind.PREFIX]
    subjects = [token for token in rest if token.word in words("addresses")]
    others = [token for token in rest if token not in blocks and token not in subjects and token.kind is not Kind.MARK]
    is_about_addresses = bool(subjects) or any(token.word in ("readdress", "renumber") for token in cues)
    if others or len(blocks) > 1 or not (blocks or (cues and is_about_addresses)):
        return False
    quote = message.quote([*cues, *subjects, *blocks])
    if not blocks and editing.block_follows:
        editing.complaint = quote
        return True
    block = blocks[0].value if blocks else _spare_block(editing)
    key = "network.block" if block.version == 4 else "network.ipv6_block"
    quotes = [editing.complaint, quote] if editing.complaint else [quote]
    editing.blueprint = operations.set_statements(editing.blueprint, [state(key, block, each) for each in quotes])
    return True


def _spare_block(editing: Editing) -> IPv4Network:
    in_use = [ip_interface(each.typed).ip for each in inventory.every(editing.blueprint, "interface.address")]
    blocks = [IPv4Network(block) for block in phrases("spare_blocks")]
    return next((block for block in blocks if not any(address in block for address in in_use)), blocks[0])
