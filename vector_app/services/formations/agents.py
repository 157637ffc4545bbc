"""The two agents of one query: Claude where it is on, and the built-in ones where it is off or fails."""

from contextlib import suppress
from dataclasses import replace

from vector_app.ai.client import get_llm_client
from vector_app.ai.errors import InvalidReply, ModelError
from vector_app.formation import agent2, layout, messages, state
from vector_app.formation.agent1 import claude, rules
from vector_app.formation.agent1.names import Names
from vector_app.formation.agent1.plan import Context, continues, plan
from vector_app.formation.agent1.wish import Wish
from vector_app.formation.layout import Shape
from vector_app.formation.queries import Facets, Found, LabSearch, ProductSearch
from vector_app.formation.state import Turn, View
from vector_app.formation.surroundings import offered
from vector_app.formation.types import FormationTemplate, FormationWithData, Hint
from vector_app.models import CachedTemplate, Formation
from vector_app.network.lab.lab import BUILT_IN
from vector_app.services import model_call_service
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Refused
from vector_app.services.formations import sources
from vector_app.services.labs import session_messages

MOST_EARLIER_QUERIES = 5
MOST_WORDS_TRIED = 6


class Agents:
    """They note on the Formation who did each job and why, for the caller to store."""

    def __init__(self, user: Person, formation: Formation) -> None:
        self._user = user
        self._formation = formation
        self._client = get_llm_client()
        self._is_on = self._client.is_configured
        self._earlier = formation.session.formations.filter(step__lt=formation.step, delta__isnull=False)

    def search(self, facets: Facets, catalog: str, hint: Hint | None) -> tuple[Turn, View, Found]:
        context = self._context(facets, catalog)
        wish = self._read(context)
        if ids := self._best_matches(wish.compared, catalog):
            view = View(search=ProductSearch(catalog=catalog, ids=ids), hint=hint or wish.hint)
            return Turn.SEARCH, view, self._run(view)
        planned = plan(replace(wish, hint=hint or wish.hint), context)
        nothing = None
        for view in planned.views:
            found = self._run(view)
            if found.count:
                return planned.turn, view, found
            nothing = nothing or found
        self._name_the_word_in_the_way(planned.views[0], wish)
        return planned.turn, planned.views[0], nothing or found

    def template(self, shape: Shape) -> FormationTemplate:
        if not self._is_on:
            return layout.built_in(shape)
        if cached := CachedTemplate.objects.filter(key=shape.key).first():
            # One that was made under an earlier version's rules is asked for again.
            with suppress(ValueError):
                template = FormationTemplate.model_validate(cached.template)
                shape.check(template)
                self._formation.laid_out_by = cached.made_by
                return template
        try:
            with model_call_service.ledger_for(self._formation.session):
                answer = agent2.ask(self._client, shape)
        except ModelError as error:
            self._notify(messages.BUILT_IN_LAYOUT.format(cause=error))
            return layout.built_in(shape)
        columns = {"template": answer.value.to_json(), "made_by": answer.model}
        CachedTemplate.objects.update_or_create(key=shape.key, defaults=columns)
        self._formation.laid_out_by = answer.model
        return answer.value

    def _context(self, facets: Facets, catalog: str) -> Context:
        if self._formation.step == 1:
            return Context(Names(facets), catalog)
        found = self._earlier.values_list("found", flat=True).last()
        trail = state.replay(filter(None, self._earlier.values_list("delta", flat=True)))
        return Context(Names(facets), catalog, trail, found["rows"] if found else [])

    def _read(self, context: Context) -> Wish:
        query = self._formation.query
        wish = rules.read(query, context.names, context.showing)
        is_plain_follow_up = continues(wish, context) and not (wish.query or wish.purpose)
        if not self._is_on or is_plain_follow_up or self._is_quick_reply(query):
            return wish
        # A quick reply may name a brand, which is a cell's value. So Claude is told only what it has read before.
        read_before = self._earlier.exclude(read_by=BUILT_IN).reverse().values_list("query", flat=True)
        try:
            with model_call_service.ledger_for(self._formation.session):
                answer = claude.read(self._client, query, list(read_before[:MOST_EARLIER_QUERIES])[::-1])
        except ModelError as error:
            # A service that is down is not waited for twice.
            self._is_on = isinstance(error, InvalidReply)
            self._notify(messages.READ_BY_RULES.format(cause=error))
            return wish
        self._formation.read_by = answer.model
        return answer.value

    def _is_quick_reply(self, query: str) -> bool:
        results = self._earlier.filter(result__isnull=False).values_list("result", flat=True)
        return any(query in offered(FormationWithData.model_validate(result).meta) for result in results)

    def _best_matches(self, names: tuple[str, ...], catalog: str) -> tuple[str, ...]:
        searches = (ProductSearch(catalog=catalog, query=name, limit=1) for name in names)
        return tuple(row["id"] for search in searches for row in sources.products(self._user, search).rows)

    def _name_the_word_in_the_way(self, view: View, wish: Wish) -> None:
        """The result stays empty, since the word may be what matters: "gaming laptops" are not any laptops."""
        words = view.search.query.split()
        # The last words are likelier to be this turn's own.
        for word in [each for each in reversed(words) if each in wish.query.split()][:MOST_WORDS_TRIED]:
            others = view.but(query=" ".join(each for each in words if each != word), limit=1, offset=0)
            is_bare = not others.search.model_dump(exclude_defaults=True, exclude={"limit", "catalog"})
            if not is_bare and (count := self._run(others).count):
                self._notify(messages.WORD_IN_THE_WAY.format(word=word, count=count))
                return

    def _run(self, view: View) -> Found:
        if isinstance(view.search, LabSearch):
            return sources.labs(self._user, view.search)
        try:
            return sources.products(self._user, view.search)
        except Refused as refusal:
            # The catalogue that an earlier turn searched has been deleted.
            self._notify(str(refusal))
            return Found(0, (), [])

    def _notify(self, notice: str) -> None:
        self._formation.notices.append(notice)
        session_messages.notify(self._formation.session_id, notice)
