from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from vector_app.network.blueprint.settings import DomainName, Settings, Text

Hostname = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9-]{0,62}$")]


def typeable(text: str) -> str:
    if not text.strip() or text.rstrip().endswith("?"):
        raise ValueError("It cannot be blank, or end in a question mark, which asks a console for help")
    return text.strip()


class BasicSettings(Settings, section="basics", topics=["device-basics"]):
    hostname: Hostname | None = None
    hostnames: bool = True
    no_lookup: bool = True
    domain: DomainName | None = None
    banner_text: Text = "Authorized access only"
    banner: bool = True
    login_banner: Text | None = None
    description: Annotated[Text, AfterValidator(typeable)] | None = None
    descriptions: bool = True
    logging_synchronous: bool = False
    save: bool = True
