"""`vector-labs plan`: one turn of the Planner."""

import json

import click

from vector_app import planning


@click.command()
@click.argument("text")
def plan(text: str) -> None:
    """Show, as JSON, what the Planner makes of TEXT and what it would ask."""
    try:
        turn = planning.plan(text)
    except planning.UnreadableRequest as error:
        raise click.BadParameter(str(error), param_hint="TEXT") from error
    reply = {
        "done": turn.done,
        "response": turn.response,
        "choices": turn.choices,
        "spec": turn.spec.model_dump(mode="json"),
        "unsupported": turn.unsupported,
        "requirements": [row.model_dump(mode="json") for row in turn.requirements],
        "made_by": turn.made_by,
        "reasoning": turn.reasoning,
        "notice": turn.notice,
    }
    click.echo(json.dumps(reply, indent=2))
