"""What the model is asked for at each stage."""

from pydantic import BaseModel


class Questions(BaseModel):
    questions: list[str]


class Search(BaseModel):
    query: str
    app: str | None


class Searches(BaseModel):
    searches: list[Search]


class Note(BaseModel):
    statement: str
    document: str


class Notes(BaseModel):
    notes: list[Note]


class Written(BaseModel):
    report: str
