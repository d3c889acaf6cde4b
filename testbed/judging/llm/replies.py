"""The shapes of the model's replies. In each, the reason comes before the decision."""

from typing import Literal

from pydantic import BaseModel


class FactReply(BaseModel):
    id: str
    quote: str
    reason: str
    holds: bool


class FactReplies(BaseModel):
    verdicts: list[FactReply]


class ClaimReply(BaseModel):
    id: str
    passage: str
    reason: str
    verdict: Literal["supported", "unsupported", "not factual"]
    sources: list[str]


class ClaimReplies(BaseModel):
    verdicts: list[ClaimReply]


class RatingReply(BaseModel):
    reason: str
    rating: Literal[1, 2, 3, 4, 5]


class QualityReply(BaseModel):
    depth: RatingReply
    relevance: RatingReply
    persona_fit: RatingReply
    coherence: RatingReply
    consistency: RatingReply
    completeness: RatingReply
