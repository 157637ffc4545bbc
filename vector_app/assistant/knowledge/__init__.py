"""What the assistant can read: documents as passages, found by a question or attached whole."""

from vector_app.assistant.knowledge.files import AttachedFile, FileManager, FileStore, StoredFile, UnknownFile
from vector_app.assistant.knowledge.retrieval import Passage, RAGIntegrator, Retriever, Source

__all__ = [
    "AttachedFile",
    "FileManager",
    "FileStore",
    "Passage",
    "RAGIntegrator",
    "Retriever",
    "Source",
    "StoredFile",
    "UnknownFile",
]
