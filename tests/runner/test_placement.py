from datetime import timedelta

from django.utils import timezone

from vector_app.models import Attempt, Revision, Runner
from vector_app.services.live_labs import attempt_service, runners


def test_a_lab_is_left_for_the_least_loaded_runner_and_never_goes_to_a_full_one(api, settings):
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    api.finished()
    first, second = (Runner.objects.create(host=host, capacity=2) for host in "ab")
    for _ in range(4):
        attempt_service.create(Revision.objects.get(), None)

    Attempt.objects.update(used_at=timezone.now() + timedelta(hours=1))
    assert runners.claim(first)
    assert not runners.claim(first)

    Attempt.objects.update(used_at=timezone.now() - runners.FIRST_REFUSAL)
    assert runners.claim(first)
    assert not runners.claim(first)
    assert runners.claim(second)
