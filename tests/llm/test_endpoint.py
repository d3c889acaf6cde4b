"""What real hosts of the OpenAI API answer, beside the usual."""

import pickle

import pytest
from pydantic import BaseModel

import testbed


class Count(BaseModel):
    n: int


def ask():
    return testbed.Endpoint("model").ask("Count.", "{}", Count, lambda _: None)[0].n


def test_text_may_come_in_parts(endpoint):
    parts = [{"type": "thinking", "thinking": "{"}, {"type": "text", "text": '{"n": 3}'}]
    endpoint.answer = lambda *_: endpoint.raw(200, choices=[{"message": {"content": parts}}])
    assert ask() == 3


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (200, {"choices": [{"message": {"content": "{"}, "finish_reason": "length"}]}, "tokens"),
        (400, {"error": {"code": "context_length_exceeded", "message": "Too long."}}, "Too long"),
    ],
)
def test_what_another_try_cannot_mend_is_paid_for_once(endpoint, status, body, message):
    endpoint.answer = lambda *_: endpoint.raw(status, **body)
    with pytest.raises(testbed.TestbedError, match=message):
        ask()
    assert len(endpoint.requests) == 1


def test_a_key_from_the_environment_is_not_sent_to_a_cluster(endpoint):
    packed = pickle.dumps(testbed.Endpoint("model", concurrency=3))
    assert b"sk-very-secret" not in packed
    assert pickle.loads(packed).concurrency == 3
