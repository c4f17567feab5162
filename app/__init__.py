"""Diagnose natural-language parsers, phenomenon by phenomenon, and score treebanks.

PYTEST_DONT_REWRITE: without this word, pytest warns every program that imports parseprobe before it starts.
"""

# Importing any layer, or starting pytest, runs this module: it must import nothing until a name is asked for.
__version__ = "0.1.0"

_EXPORTS = {
    "InputError": "diagnostics.errors",
    "Run": "diagnostics.results",
    "run": "runner",
    "watch": "watching",
    "load_run": "runfile",
    "save_run": "runfile",
    "check": "authoring.checking",
    "add": "authoring.adding",
    "import_suites": "authoring.exchange",
    "export_suites": "authoring.exchange",
    "show": "showing",
    "mine": "mining",
    "check_scheme": "mining",
    "describe_scheme": "adapters.schemes.description",
    "report": "reporting",
    "gate": "regression.gating",
    "compare": "regression.comparing",
    "init": "regression.scaffold",
    "parse": "parsing.corpus",
    "score": "scoring.api",
    "convert": "converting",
    "vote": "voting.api",
    "train_tagger": "studies.tagging",
    "tag": "studies.tagging",
    "write_tagged": "studies.tagging",
    "describe_tagset": "studies.tagsets",
    "map_tagsets": "studies.tagsets",
    "score_taggers": "studies.tagsets",
    "treebank_stats": "studies.treebanks",
    "intersect": "studies.treebanks",
    "retag": "studies.retagging",
    "score_tagsets": "studies.tagset_scoring",
    "unseen": "studies.novelty",
    "split": "studies.splitting",
    "learning_curve": "studies.curve",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)
