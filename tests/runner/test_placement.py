from datetime import timedelta

from django.utils import timezone

from vector_app.models import Attempt, Revision, Runner
from vector_app.services import attempt_service, runner_service


def test_a_lab_is_left_for_the_least_loaded_runner_and_never_goes_to_a_full_one(api, settings):
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    api.finished()
    first, second = (Runner.objects.create(host=host, capacity=2) for host in "ab")
    for _ in range(4):
        attempt_service.create(Revision.objects.get(), None)

    Attempt.objects.update(used_at=timezone.now() + timedelta(hours=1))
    assert runner_service.claim(first)
    assert not runner_service.claim(first)

    Attempt.objects.update(used_at=timezone.now() - runner_service.FIRST_REFUSAL)
    assert runner_service.claim(first)
    assert not runner_service.claim(first)
    assert runner_service.claim(second)
