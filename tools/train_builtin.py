"""Train one of the UDPipe models behind the `builtin` parser.

python tools/train_builtin.py en_ewt-ud-train.conllu adapters/parsers/models/en.udpipe
"""

import sys
from pathlib import Path

from ufal import udpipe

TOKENIZER = "epochs=8;dimension=24"
TAGGER = "models=1;iterations=8"
PARSER = "iterations=5;hidden_layer=128;structured_interval=0;embedding_form=32"


def main(treebank: Path, model: Path) -> None:
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText(treebank.read_text(encoding="utf-8"))
    error = udpipe.ProcessingError()
    sentences = udpipe.Sentences()
    while reader.nextSentence(sentence := udpipe.Sentence(), error):
        sentences.push_back(sentence)
    if error.occurred():
        sys.exit(error.message)
    trained = udpipe.Trainer.train(
        "morphodita_parsito", sentences, udpipe.Sentences(), TOKENIZER, TAGGER, PARSER, error
    )
    if error.occurred():
        sys.exit(error.message)
    model.write_bytes(trained)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
