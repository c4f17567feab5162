"""Parses in one line: `Owls/NOUN/nsubj/2 hunt/VERB/root/0`, then `/FEATS/DEPS` if need be. ` | ` parts sentences."""

from parseprobe.adapters.schemes import load_scheme
from parseprobe.diagnostics.analysis import Analysis, Sentence, Word
from parseprobe.diagnostics.checks import parse_check
from parseprobe.diagnostics.items import Item
from parseprobe.diagnostics.judging import judge
from parseprobe.diagnostics.results import ParserInfo


def sentences(parse):
    def word(form, tag, label, head, feats="", deps=""):
        return Word(form, upos=tag, label=label, head=None if head == "_" else int(head), feats=feats, deps=deps)

    return [Sentence([word(*token.split("/")) for token in part.split()]) for part in parse.split(" | ")]


def item(text, *checks, lang="en", **fields):
    """A check that starts with `!` is forbidden."""
    parsed = tuple(parse_check(check.lstrip("!"), text, forbidden=check[0] == "!") for check in checks)
    return Item(f"{lang}/test/item", lang, "test", text, parsed, **fields)


def result(parse, *checks, scheme="ud", lang="en", text=None):
    parsed = sentences(parse)
    text = text or " ".join(word.form for sentence in parsed for word in sentence.words)
    return judge(item(text, *checks, lang=lang), ParserInfo("p", "p"), Analysis(parsed), load_scheme(scheme).translate)


def status(parse, check, **options):
    """held, possible or undecided, or else the cause of the failure."""
    (outcome,) = result(parse, check, **options).outcomes
    return outcome.cause or outcome.status
