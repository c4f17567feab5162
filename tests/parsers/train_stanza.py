"""Train a tiny English Stanza pipeline on the first sentences of a treebank: train_stanza.py TREEBANK FOLDER"""

import json
import sys
from pathlib import Path

from stanza.models import parser, tagger, tokenizer
from stanza.utils.datasets import prepare_tokenizer_data

treebank, folder = (Path(argument).absolute() for argument in sys.argv[1:])
blocks = treebank.read_text(encoding="utf-8").split("\n\n")
blocks = [block for block in blocks if 5 < block.count("\n") < 16 and "-2\t" not in block][:60]
blocks = [block for block in blocks if all(row[0] == "#" or row.split("\t")[0].isdigit() for row in block.split("\n"))]
gold, text, labels, multiwords = (folder / name for name in ("gold.conllu", "text.txt", "labels.txt", "mwt.json"))
gold.write_text("\n\n".join(blocks) + "\n\n", encoding="utf-8")
lines = [block.partition("# text = ")[2].partition("\n")[0] for block in blocks]
text.write_text("".join(" ".join(lines[at : at + 3]) + "\n\n" for at in range(0, len(lines), 3)), encoding="utf-8")
prepare_tokenizer_data.main([str(text), str(gold), "-o", str(labels), "-m", str(multiwords)])


def train(module, processor, settings, **files):
    (folder / "en" / processor).mkdir(parents=True)
    files |= {"save_dir": folder / "en" / processor, "save_name": "tiny.pt"}
    paths = [f"--{name}={path}" for name, path in files.items()]
    module.main(["--lang=en", "--shorthand=en_tiny", "--cpu", *settings.split(), *paths])


train(
    tokenizer,
    "tokenize",
    "--steps 30 --eval_steps 30 --hidden_dim 16 --emb_dim 16 --batch_size 8 --lr0 0.03 --dropout 0",
    txt_file=text,
    label_file=labels,
    dev_txt_file=text,
    dev_label_file=labels,
    dev_conll_gold=gold,
    mwt_json_file=multiwords,
    conll_file=folder / "guess.conllu",
)
small = "--no_pretrain --no_char --hidden_dim 16 --deep_biaff_hidden_dim 16 --num_layers 1"
small += " --max_steps 5 --eval_interval 5"
train(tagger, "pos", f"{small} --composite_deep_biaff_hidden_dim 8 --batch_size 32", train_file=gold, eval_file=gold)
train(parser, "depparse", f"{small} --no_checkpoint --batch_size 300", train_file=gold, eval_file=gold)

models = {"tokenize": "tiny", "pos": "tiny", "depparse": "tiny"}
english = {processor: {"tiny": {}} for processor in models} | {"packages": {"default": models | {"lemma": "identity"}}}
(folder / "resources.json").write_text(json.dumps({"en": english, "english": {"alias": "en"}, "url": "unused"}))
