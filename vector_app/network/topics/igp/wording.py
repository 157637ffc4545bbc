from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.topics.composer.wording import fill


def phrase(key: str, **values: Any) -> str:
    return fill(read_yaml(Path(__file__).with_name("phrases.yaml"))[key], **values)
