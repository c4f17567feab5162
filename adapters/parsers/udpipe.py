"""UDPipe 1: a user's model, or those that come with parseprobe."""

from pathlib import Path
from typing import Any, ClassVar

from parseprobe.adapters.parsers.base import Description, Input, ParserFault, SentenceParser, line
from parseprobe.adapters.parsers.packages import library_version
from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.errors import InputError, Place

_MODELS = Path(__file__).with_name("models")


class UDPipe(SentenceParser):
    summary = "a UDPipe 1 model"
    argument_name: ClassVar[str | None] = "PATH"
    sentences_per_job = 150

    def __init__(self, argument: str, directory: Path) -> None:
        super().__init__(argument, directory)
        self._models: dict[Path, Any] = {}

    def model_file(self, language: str) -> Path:
        return self.path

    def describe(self) -> Description:
        if not self.path.is_file():
            raise InputError("there is no such model file", Place(str(self.path)), "Give the path of a .udpipe file.")
        return Description("ud", versions={"ufal.udpipe": library_version("ufal.udpipe")}, files=[self.path])

    def load(self, language: str) -> None:
        from ufal import udpipe

        file = self.model_file(language)
        if file not in self._models:
            self._models[file] = udpipe.Model.load(str(file))
        self._udpipe, self._model = udpipe, self._models[file]
        if self._model is None:
            mend = "Give a whole model file for UDPipe 1. UDPipe 2 has another format, and can run through cmd:."
            raise InputError("UDPipe cannot load this model", Place(str(file)), mend)
        self._tokenizer = self._model.newTokenizer(udpipe.Model.TOKENIZER_PRESEGMENTED)
        self._writer = udpipe.OutputFormat.newConlluOutputFormat()

    def parse_one(self, given: Input) -> Analysis:
        from parseprobe.adapters.formats.conllu import read_conllu

        sentence, error = self._udpipe.Sentence(), self._udpipe.ProcessingError()
        if not isinstance(given, str):
            for token in given:
                sentence.addWord(token)
        elif self._tokenizer is None:
            raise ParserFault("the model has no tokenizer, so it needs --input tokens")
        else:
            self._tokenizer.setText(given + "\n")
            self._tokenizer.nextSentence(sentence, error)
            sentence.comments.clear()
        for step in (self._model.tag, self._model.parse):
            if error.occurred() or not step(sentence, self._udpipe.Model.DEFAULT, error):
                raise ParserFault(error.message)
        (parsed,) = read_conllu(self._writer.writeSentence(sentence), "UDPipe's output")
        parsed.text = line(given)
        return Analysis([parsed])


class Builtin(UDPipe):
    summary = "the UDPipe models that come with parseprobe"
    argument_name = None

    def model_file(self, language: str) -> Path:
        return _MODELS / f"{language}.udpipe"

    def describe(self) -> Description:
        files = sorted(_MODELS.glob("*.udpipe"))
        versions = {"ufal.udpipe": library_version("ufal.udpipe")}
        return Description("ud", [file.stem for file in files], versions=versions, files=files)
