from vector_app.ai.errors import NotConfigured
from vector_app.ai.settings import path_in_use
from vector_app.cli.exits import BadInput


def checked_model_path() -> str:
    try:
        return path_in_use()
    except NotConfigured as error:
        raise BadInput(str(error)) from error
