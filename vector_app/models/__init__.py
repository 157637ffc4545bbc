from vector_app.models.answer import Answer
from vector_app.models.attempt import Attempt, Grading, Runner
from vector_app.models.catalog import Catalog, CatalogFile, Product
from vector_app.models.classroom import Assignment, Classroom, Variant
from vector_app.models.conversation import Conversation, CustomPrompt, Exchange
from vector_app.models.credentials import Login, Token
from vector_app.models.document import Document, DocumentPassage
from vector_app.models.draft import Draft, TemplateCard
from vector_app.models.draft_turn import DraftTurn
from vector_app.models.formation import CachedTemplate, Formation
from vector_app.models.grading_proof import GradingProof
from vector_app.models.lab import Lab, Revision
from vector_app.models.mcp_server import MCPServer
from vector_app.models.model_call import ModelCall
from vector_app.models.run import Event, Run
from vector_app.models.search import LabCard, SearchEntry
from vector_app.models.session import Message, QuestioningSession
from vector_app.models.work import Change, Snapshot

__all__ = [
    "Answer",
    "Assignment",
    "Attempt",
    "CachedTemplate",
    "Catalog",
    "CatalogFile",
    "Change",
    "Classroom",
    "Conversation",
    "CustomPrompt",
    "Document",
    "DocumentPassage",
    "Draft",
    "DraftTurn",
    "Event",
    "Exchange",
    "Formation",
    "Grading",
    "GradingProof",
    "Lab",
    "LabCard",
    "Login",
    "MCPServer",
    "Message",
    "ModelCall",
    "Product",
    "QuestioningSession",
    "Revision",
    "Run",
    "Runner",
    "SearchEntry",
    "Snapshot",
    "TemplateCard",
    "Token",
    "Variant",
]
