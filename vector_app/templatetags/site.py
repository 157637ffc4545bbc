"""Built into every template, so none has to load them."""

from datetime import datetime, timedelta

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.timesince import timesince

from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.html import to_html
from vector_app.network.lab.lab import Lab
from vector_app.services.accounts import users

register = template.Library()
register.filter(users.name_of)


@register.filter
def markdown(text: str) -> SafeString:
    return mark_safe(to_html(text))


@register.filter
def diagram(lab: Lab) -> SafeString:
    """The SVG's own template escapes every text in it."""
    return mark_safe(render_svg(lab))


@register.filter
def missed(requirements: list[dict[str, str]]) -> list[Requirement]:
    return [row for row in map(Requirement.model_validate, requirements) if row.is_missed]


@register.filter
def ago(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return "just now"
    return f"{timesince(moment, depth=1)} ago"


@register.simple_tag
def bundle(page: str) -> SafeString:
    """The styles and the script that are built from `frontend/<page>/index.ts`."""
    styles, script = static(f"dist/{page}.css"), static(f"dist/{page}.js")
    return format_html('<link rel="stylesheet" href="{}"><script src="{}" defer></script>', styles, script)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<span class="icon icon-{}" aria-hidden="true"></span>', name)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, route: str, label: str, section: str = "") -> SafeString:
    """It is marked on its own page and on those under it, or under `section` if that is given."""
    url, path = reverse(route), context["request"].path
    current = mark_safe(' aria-current="true"') if path == url or path.startswith(f"{section or url}/") else ""
    return format_html('<a href="{}"{}>{}</a>', url, current, label)
