"""What a draft is made from. A recipe is stored in its draft's row, as JSON."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from puzzlesite.dictionaries.importing.reading import Options
from puzzlesite.dictionaries.models import Draft


class FromFile(BaseModel):
    sort: Literal["file"] = Field(default="file", alias="from")
    note: str  # For the edition.
    options: Options
    credit: dict[str, str] = {}  # Its `source` and `licence`.


class FromEdit(BaseModel):
    sort: Literal["edit"] = Field(default="edit", alias="from")
    note: str
    add: str
    remove: str


class FromCombination(BaseModel):
    sort: Literal["combination"] = Field(default="combination", alias="from")
    note: str
    operation: str
    parents: tuple[str, str]  # Their slugs.


Recipe = FromFile | FromEdit | FromCombination
_RECIPE = TypeAdapter[Recipe](Annotated[Recipe, Field(discriminator="sort")])


def recipe_of(draft: Draft) -> Recipe:
    return _RECIPE.validate_python(draft.recipe)
