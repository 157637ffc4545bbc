"""A template says how one row looks, and a Formation is that template filled from every row."""

from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

LONGEST_LABEL = 40


class Mode(StrEnum):
    SINGLE = "single"
    GRID = "grid"
    CAROUSEL = "carousel"
    LIST = "list"


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


MOST_ATOMS = {Size.TINY: 2, Size.SMALL: 3, Size.MEDIUM: 5, Size.LARGE: 10}


class AtomType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    PRICE = "price"
    IMAGE = "image"
    RATING = "rating"
    BADGE = "badge"
    BUTTON = "button"


class WidgetType(StrEnum):
    PRODUCT_CARD = "product_card"
    PRODUCT_LIST = "product_list"
    COMPARISON_TABLE = "comparison_table"
    IMAGE_CAROUSEL = "image_carousel"
    TEXT_BLOCK = "text_block"
    QUICK_REPLIES = "quick_replies"


class TextStyle(StrEnum):
    HEADING = "heading"
    BODY = "body"
    CAPTION = "caption"


class NumberFormat(StrEnum):
    CURRENCY = "currency"
    PERCENT = "percent"
    COMPACT = "compact"


class ImageSize(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Variant(StrEnum):
    SUCCESS = "success"
    WARNING = "warning"
    DANGER = "danger"


class Action(StrEnum):
    """A button's `meta` holds the argument: `lab_id` for the first two, and `query` for a follow-up in plain words."""

    OPEN_LAB = "open_lab"
    START_LAB = "start_lab"
    QUERY = "query"


class Hint(StrEnum):
    LIST = "list"
    GRID = "grid"
    CAROUSEL = "carousel"
    COMPARISON = "comparison"
    GALLERY = "gallery"
    DETAILS = "details"
    COMPACT = "compact"
    TEXT = "text"
    TINY = "tiny"
    SMALL = "small"
    LARGE = "large"


OPTIONS = {
    AtomType.TEXT: {"style"},
    AtomType.NUMBER: {"format"},
    AtomType.PRICE: {"format"},
    AtomType.IMAGE: {"size"},
    AtomType.RATING: set(),
    AtomType.BADGE: {"variant"},
    AtomType.BUTTON: {"label", "action"},
}


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class GridConfig(_Strict):
    rows: int = Field(ge=1)
    cols: int = Field(ge=1, le=3)


class AtomTemplate(_Strict):
    type: AtomType
    field: str
    style: TextStyle | None = None
    format: NumberFormat | None = None
    size: ImageSize | None = None
    variant: Variant | None = None
    label: str | None = Field(None, max_length=LONGEST_LABEL)
    action: Action | None = None

    @property
    def options(self) -> dict[str, str]:
        return self.model_dump(mode="json", exclude={"type", "field"}, exclude_none=True)

    @model_validator(mode="after")
    def _has_its_own_options(self) -> Self:
        if foreign := sorted(self.options.keys() - OPTIONS[self.type]):
            raise ValueError(f"a {self.type} atom takes no {' or '.join(foreign)}")
        if self.type is AtomType.BUTTON and not (self.label and self.action):
            raise ValueError("a button needs a label and an action")
        return self


class WidgetTemplate(_Strict):
    size: Size
    priority: int = 0
    atoms: tuple[AtomTemplate, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.atoms) > MOST_ATOMS[self.size]:
            raise ValueError(f"a {self.size} widget holds at most {MOST_ATOMS[self.size]} atoms, not {len(self.atoms)}")
        return self


class FormationTemplate(_Strict):
    mode: Mode
    grid: GridConfig | None = None
    widget_template: WidgetTemplate = Field(alias="widgetTemplate")

    @model_validator(mode="after")
    def _has_its_grid(self) -> Self:
        if self.mode is Mode.GRID and not self.grid:
            raise ValueError("the grid mode needs a grid")
        return self

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


class Atom(_Strict):
    """`meta` has the template's options, the `field` and its `label`, and a price's `currency`."""

    type: AtomType
    value: Any
    meta: dict[str, Any] = {}


class Widget(_Strict):
    """A `comparison_table` has a `product_card` child for each row, and `meta.fields` for its lines."""

    id: str
    type: WidgetType
    size: Size
    priority: int
    atoms: list[Atom] = []
    children: list["Widget"] = []
    meta: dict[str, Any] = {}


class Surroundings(_Strict):
    """What goes around the widgets. `summary` is a `text_block`, and `replies` is a `quick_replies` of buttons."""

    total: int = 0
    offset: int = 0
    summary: Widget | None = None
    replies: Widget | None = None


class FormationWithData(_Strict):
    """`widgets` holds the results and nothing else."""

    mode: Mode
    grid: GridConfig | None = None
    widgets: list[Widget] = []
    meta: Surroundings = Surroundings()
