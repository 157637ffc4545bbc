"""Each recorded release's lab files open whole, and keep the hash that their verdicts are tied to."""

import json
import lzma

import pytest

from tests.releases.installation import RELEASES, differences
from vector_app.network.grading.proof import prove
from vector_app.network.lab.file import load_lab, parse_lab
from vector_app.network.lab.results import Verdict

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def test_every_topics_file_opens_with_nothing_lost(release):
    files = json.loads(lzma.decompress((release / "lab-files.json.xz").read_bytes()))

    assert files
    for name, then in files.items():
        lab = parse_lab(then["text"])
        assert list(differences(then["content"], lab.model_dump(mode="json"), name)) == []
        assert lab.content_hash() == then["hash"]


def test_a_stored_lab_is_still_proven(release, emulator):
    assert prove(load_lab(release / "lab.yaml")).verdict is Verdict.PASSED
