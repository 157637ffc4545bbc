"""Device templates, found by words."""

from django.db import transaction

from vector_app.editor.templates import TEMPLATES, Template
from vector_app.language import words
from vector_app.models import TemplateCard
from vector_app.services.search.search_service import Collection, Entry, Mode

CARDS = Collection(TemplateCard, scope_model=TemplateCard)


def search(text: str) -> list[Template]:
    """Best first. With no words, the whole palette."""
    if not text.strip():
        return list(TEMPLATES.values())
    _catch_up()
    cards = TemplateCard.objects.filter(template__in=TEMPLATES)
    matches = CARDS.search(cards, text) or CARDS.search(cards, text, Mode.ANY_WORDS)
    typed = set(words.stems(text))

    def misfit(template: Template) -> tuple[int, int]:
        """So "core switch" is the plain switch, though the access switch has both words too."""
        title = set(words.stems(template.title))
        return -len(typed & set(words.stems(" ".join([template.title, *template.keywords])))), len(title - typed)

    return sorted((TEMPLATES[card.template] for card in matches), key=misfit)


def _catch_up() -> None:
    indexed = dict(TemplateCard.objects.values_list("template", "words"))
    for template in TEMPLATES.values():
        text = "\n".join([template.title, template.description, *template.keywords])
        if indexed.get(template.id) != text:
            with transaction.atomic():
                card, _ = TemplateCard.objects.update_or_create(template=template.id, defaults={"words": text})
                CARDS.index(card, [Entry(card.pk, template.title, text)])
