from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Immutable data in which a misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)
