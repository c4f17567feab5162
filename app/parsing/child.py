"""The program of a worker process: load a parser, then answer requests until the pipe closes."""

import os
import sys
import time
from pathlib import Path
from typing import IO

from parseprobe.adapters.parsers import Parser, SentenceParser, create
from parseprobe.adapters.parsers.base import explain
from parseprobe.diagnostics.errors import InputError
from parseprobe.parsing.messages import Answer, Done, Load, Parse, Refusal, receive, send


def serve() -> None:
    requests, replies = _take_pipes()
    parser: Parser | None = None
    while request := receive(requests):
        try:
            if isinstance(request, Load):
                parser = parser or create(request.spec, Path.cwd())
                parser.load(request.language)
            elif isinstance(request, Parse) and parser:
                _answer(parser, request, replies)
        except InputError as error:
            send(replies, Refusal(error.problems) if isinstance(request, Load) else Done(str(error)))
        except Exception as error:
            send(replies, Done(explain(error)))
        else:
            send(replies, Done())


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move our pipes out of the parser's way: it reads nothing, and whatever it prints joins standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    del sys.argv[1:]
    return requests, replies


def _answer(parser: Parser, request: Parse, replies: IO[bytes]) -> None:
    timed = isinstance(parser, SentenceParser)
    start = time.perf_counter()
    for index, analysis in parser.parse(request.inputs):
        if timed and analysis.seconds is None:
            analysis.seconds = round(time.perf_counter() - start, 5)
        send(replies, Answer(index, analysis))
        start = time.perf_counter()
