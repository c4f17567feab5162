"""Training parsers in processes of their own: with UDPipe, or with the user's command."""

import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from parseprobe.adapters.parsers.base import explain_exit
from parseprobe.diagnostics.errors import InputError, suggest
from parseprobe.studies.udpipe_training import SETTINGS

_POLL_SECONDS = 0.05
_LAST_LINES = 8


class Job(NamedTuple):
    """A model to train on a file."""

    train: Path
    model: Path


class Trainer(NamedTuple):
    """A command with `{train}` and `{model}` among its `arguments`, and the `parser` that runs its `{model}`."""

    arguments: list[str]
    parser: str

    def spec(self, model: Path) -> str:
        return self.parser.replace("{model}", shlex.quote(str(model)) if self.parser.startswith("cmd:") else str(model))

    def run(self, jobs: Sequence[Job], at_once: int, advance: Callable[[], object]) -> None:
        """Train each model. What the command prints goes to a log beside it, and its first failure ends the others."""
        waiting, running = list(jobs), dict[Job, subprocess.Popen[bytes]]()
        try:
            while waiting or running:
                if waiting and len(running) < at_once:
                    job = waiting.pop()
                    running[job] = self._start(job)
                    continue
                time.sleep(_POLL_SECONDS)
                for job in [job for job, process in running.items() if process.poll() is not None]:
                    _require_model(job, running.pop(job).returncode)
                    advance()
        finally:
            for process in running.values():
                process.kill()
                process.wait()

    def _start(self, job: Job) -> subprocess.Popen[bytes]:
        command = [one.replace("{train}", str(job.train)).replace("{model}", str(job.model)) for one in self.arguments]
        with job.model.with_suffix(".log").open("wb") as log:
            return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def _require_model(job: Job, status: int) -> None:
    if status or not job.model.exists():
        printed = job.model.with_suffix(".log").read_text(encoding="utf-8", errors="replace").splitlines()
        failure = explain_exit(status) if status else "wrote nothing at {model}"
        raise InputError(f"on {job.train.name}, the trainer {failure}", mend="\n".join(printed[-_LAST_LINES:]))


def users_trainer(command: str, parser: str | None) -> Trainer:
    try:
        arguments = shlex.split(command)
    except ValueError as error:
        raise InputError(f"cannot read the command {command}: {str(error).lower()}") from None
    if "{train}" not in command or "{model}" not in command:
        mend = "Write, for example: --trainer 'python train.py {train} {model}'"
        raise InputError("the trainer's command needs {train} and {model}", mend=mend)
    if not shutil.which(arguments[0]):
        raise InputError(f'there is no program "{arguments[0]}" to run')
    if not parser or "{model}" not in parser:
        mend = "Add, for example, -p 'spacy:{model}' or -p 'cmd:python parse.py {model}'."
        raise InputError("a trainer of your own needs a parser that runs its {model}", mend=mend)
    return Trainer(arguments, parser)


def udpipe_settings(given: Mapping[str, str]) -> dict[str, str]:
    """The built-in settings with the `given` options, which take precedence."""
    for unknown in given.keys() - SETTINGS.keys():
        raise InputError(f"UDPipe has no part named {unknown}", mend=suggest(unknown, SETTINGS))
    settings = {}
    for part, usual in SETTINGS.items():
        options = filter(None, f"{usual};{given.get(part, '')}".split(";"))
        settings[part] = ";".join({option.partition("=")[0]: option for option in options}.values())
    return settings


def udpipe_trainer(tokenizer: str, tagger: str, parser: str) -> Trainer:
    program = [sys.executable, "-P", "-m", f"{__package__}.udpipe_training"]
    return Trainer([*program, "{train}", "{model}", tokenizer, tagger, parser], "udpipe:{model}")
