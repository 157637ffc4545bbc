"""Topics, one folder each, and the composer that makes labs of them. See docs/adding-a-topic.md."""

from vector_app.network.discovery import import_subpackages
from vector_app.network.topics.composer.assembly import Composition, compose
from vector_app.network.topics.composer.topic import TOPICS, Topic

import_subpackages(__name__)

__all__ = ["TOPICS", "Composition", "Topic", "compose"]
