import json
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["json"] = partial(json.dumps, ensure_ascii=False)


def render(template: str, /, **values: object) -> str:
    """Users' and models' text goes in through the `json` filter, so that none can pass for an instruction of ours."""
    return _TEMPLATES.get_template(f"{template}.md").render(values)
