"""What a worker process and its owner say to each other."""

from typing import IO

from msgspec import Struct, msgpack

from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.errors import Problem


class Message(Struct, array_like=True, tag=True):
    pass


class Load(Message):
    spec: str
    language: str


class Parse(Message):
    inputs: list[str | tuple[str, ...]]


class Answer(Message):
    index: int
    analysis: Analysis


class Done(Message):
    """The end of a request, with the exception that cut it short, if any."""

    error: str | None = None


class Refusal(Message):
    """The parser cannot be loaded, for a reason that the user can mend."""

    problems: list[Problem]


_DECODER = msgpack.Decoder(Load | Parse | Answer | Done | Refusal)


def send(stream: IO[bytes], message: Message) -> None:
    body = msgpack.encode(message)
    stream.write(len(body).to_bytes(4) + body)
    stream.flush()


def receive(stream: IO[bytes]) -> Message | None:
    """The next message, or None once the other side has gone."""
    size = int.from_bytes(stream.read(4))
    body = stream.read(size)
    message: Message | None = _DECODER.decode(body) if size and len(body) == size else None
    return message
