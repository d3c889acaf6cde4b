"""Structured replies from any OpenAI-compatible endpoint, with retries, a cache and counts."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any, Literal, TypeVar

import openai
from pydantic import BaseModel

from testbed.llm.cache import ReplyCache
from testbed.model.errors import InputError, TestbedError
from testbed.model.usage import Usage

R = TypeVar("R", bound=BaseModel)

_OPENAI = "https://api.openai.com/v1"
_UNFIT = ("context_length_exceeded", "content_filter", "content_policy_violation")
"""Refusals of one request's text, which no other setting would mend."""
_ATTEMPTS = 3
_OPTIONS = (("temperature", "response_format"), ("response_format",), ("temperature",), ())
"""What to ask for, best first. Reasoning models refuse a temperature, and some hosts a schema."""
_KEPT_CHARACTERS = 2000


class UnusableReplyError(TestbedError):
    """The endpoint answered each time, and never as it was asked to."""

    usage = Usage()


class Endpoint:
    """A model behind the OpenAI chat API.

    Args:
        model: Its name at the endpoint. `TESTBED_MODEL` if left out.
        url: The API's base URL. `OPENAI_BASE_URL` if left out, and then OpenAI's own.
        api_key: `OPENAI_API_KEY` if left out. A local server needs none.
        concurrency: How many requests may be in flight.
        retries: How often a time-out, a 429 or a 5xx is tried again, with growing pauses.
        timeout: In seconds, for one request.
        cache: The folder for replies. `TESTBED_CACHE` if left out, and then the user's cache.
            False for none.
    """

    def __init__(
        self,
        model: str | None = None,
        url: str | None = None,
        api_key: str | None = None,
        *,
        concurrency: int = 8,
        retries: int = 3,
        timeout: float = 300,
        cache: str | Path | Literal[False] | None = None,
    ) -> None:
        self.model = model or os.environ.get("TESTBED_MODEL", "")
        url = url or os.environ.get("OPENAI_BASE_URL") or None
        self._key = api_key or os.environ.get("OPENAI_API_KEY", "")
        if not (url or self._key):
            raise InputError("Name an endpoint in OPENAI_BASE_URL, or set OPENAI_API_KEY.")
        if not self.model:
            raise InputError("Name a model, in --judge llm:MODEL or --model, or set TESTBED_MODEL.")
        self.concurrency = concurrency
        options: dict[str, Any] = {"retries": retries, "timeout": timeout, "cache": cache}
        self._again = partial(
            Endpoint, self.model, url, api_key, concurrency=concurrency, **options
        )
        self._client = openai.OpenAI(
            base_url=url or _OPENAI,
            api_key=self._key or "none",
            max_retries=retries,
            timeout=timeout,
        )
        self.cache = None if cache is False else ReplyCache(cache)
        self._slots = BoundedSemaphore(concurrency)
        self._options: tuple[tuple[str, ...], ...] = _OPTIONS

    def __reduce__(self) -> tuple[Callable[[], "Endpoint"], tuple[()]]:
        """On a cluster, a key from the environment is each worker's own, and is never sent."""
        return self._again, ()

    def ask(
        self,
        instructions: str,
        material: str,
        shape: type[R],
        check: Callable[[R], None],
        scope: str = "",
    ) -> tuple[R, Usage]:
        """A reply of this shape for which `check` raises no ValueError.

        The model is told what was wrong with any other reply, and asked again. Cached replies
        are shared only within a `scope`.
        """
        request = self.request(instructions, material, shape, scope)
        opening, schema = request[2], _schema(shape)
        if self.cache and (cached := self.cache.get(request)):
            with suppress(ValueError):  # the checks may have changed since
                check(reply := shape.model_validate_json(cached))
                return reply, Usage(cached=1)
        messages, usage = opening, Usage()
        for _ in range(_ATTEMPTS):
            text, used = self._complete(messages, schema)
            usage += used
            try:
                reply = shape.model_validate_json(_json_in(text))
                check(reply)
            except ValueError as problem:
                fault = str(problem)
                advice = f"That reply cannot be used: {fault}\nReply again, in full."
                messages = [
                    *opening,
                    {"role": "assistant", "content": text or "(nothing)"},
                    {"role": "user", "content": advice},
                ]
            else:
                if self.cache:
                    self.cache.put(request, reply.model_dump_json())
                return reply, usage
        last = f"The last: {text[: _KEPT_CHARACTERS // 2]!r} ({' '.join(fault.split())[:300]})"
        refusal = UnusableReplyError(
            *self._failure(f"gave no usable reply in {_ATTEMPTS} attempts. {last}").args
        )
        refusal.usage = usage
        raise refusal

    def request(
        self, instructions: str, material: str, shape: type[BaseModel], scope: str
    ) -> tuple[str, str, list[dict[str, str]]]:
        """What `ask` sends first, which is also its reply's key in the cache."""
        wanted = f"Reply with one JSON object that fits this schema:\n{json.dumps(_schema(shape))}"
        opening = [
            {"role": "system", "content": f"{instructions}\n\n{wanted}"},
            {"role": "user", "content": material},
        ]
        return f"{self._client.base_url}{scope}", self.model, opening

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One vector for each text, if this is an embedding model."""
        try:
            with self._slots:
                done = self._client.embeddings.create(model=self.model, input=list(texts))
        except (openai.OpenAIError, ValueError, AttributeError) as failure:
            raise self._failure(f"could not be used: {failure}") from None
        if len(done.data) != len(texts):
            raise self._failure(f"sent {len(done.data)} vectors for {len(texts)} texts.")
        return [one.embedding for one in sorted(done.data, key=lambda one: one.index or 0)]

    def _complete(self, messages: Any, schema: object) -> tuple[str, Usage]:
        structure = {"name": "reply", "strict": True, "schema": schema}
        settings: dict[str, Any] = {
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": structure},
        }
        options = self._options
        while True:
            asked = {name: settings[name] for name in options[0]}
            try:
                with self._slots:
                    done = self._client.chat.completions.create(
                        model=self.model, messages=messages, **asked
                    )
                break
            except (openai.BadRequestError, openai.UnprocessableEntityError) as refusal:
                if refusal.code in _UNFIT:
                    raise UnusableReplyError(*self._failure(f"refused: {refusal}").args) from None
                if not (options := options[1:]):
                    raise self._failure(f"refused the request: {refusal}") from None
            except openai.OpenAIError as failure:
                raise self._failure(f"could not be used: {failure}") from None
        self._options = options
        if not getattr(done, "choices", None):
            raise self._failure(f"sent no chat completion: {done}")
        usage = Usage(
            calls=1,
            input_tokens=(done.usage and done.usage.prompt_tokens) or 0,
            output_tokens=(done.usage and done.usage.completion_tokens) or 0,
        )
        if done.choices[0].finish_reason == "length":
            raise self._failure(
                "stopped at its limit on tokens. Raise that, or its context's size."
            )
        message = done.choices[0].message
        content: Any = message.content or message.refusal or ""
        if isinstance(content, list):  # reasoning and text, as separate parts
            content = "".join(
                part.get("text", "") for part in content if part.get("type") == "text"
            )
        return content, usage

    def _failure(self, what: str) -> TestbedError:
        """Errors are stored with scores, and an endpoint may echo the key in one."""
        what = what.replace(self._key, "[key]") if self._key else what
        host = self._client.base_url.host
        return TestbedError(f"The model {self.model} at {host} {what[:_KEPT_CHARACTERS]}")


@cache
def _schema(shape: type[BaseModel]) -> object:
    return openai.pydantic_function_tool(shape)["function"]["parameters"]


def _json_in(text: str) -> str:
    """Without the reasoning, code fence or courtesies that a model may put around it."""
    answer = text.rpartition("</think>")[2]
    return answer[answer.find("{") : answer.rfind("}") + 1]
