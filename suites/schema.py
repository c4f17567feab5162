"""The JSON Schema of a suite file, which gives completion and help in editors."""

from collections.abc import Mapping
from typing import Any

from parseprobe.diagnostics.vocabulary import CHECKS
from parseprobe.suites.format import FORMAT, ITEM_KEYS, LANGUAGE_PATTERN, SUITE_KEYS, TRUTH, Key

Schema = dict[str, Any]

# To the loader every scalar is text, but an editor reads `010` as a number and may read `no` as false.
_TEXT: Schema = {"type": ["string", "number", "boolean"], "minLength": 1}


def _list(of: Schema) -> Schema:
    return {"type": "array", "items": of, "minItems": 1}


def _mapping(keys: Mapping[str, Key]) -> Schema:
    check = {"$ref": "#/definitions/check"}
    spellings = [spelling for word in TRUTH for spelling in (word, word.title(), word.upper())]
    shapes: dict[str, Schema] = {
        "line": _TEXT,
        "prose": _TEXT,
        "truth": {"anyOf": [{"type": "boolean"}, {"enum": spellings}]},
        "checks": {"anyOf": [_list(check), check]},
        "tokens": {"anyOf": [_list(_TEXT), _TEXT]},
        "slots": {"type": "object", "additionalProperties": _list(_TEXT), "minProperties": 1},
        "items": _list({"$ref": "#/definitions/item"}),
    }
    return {
        "type": "object",
        "properties": {name: {"description": key.meaning, **shapes[key.shape]} for name, key in keys.items()},
        "required": [name for name, key in keys.items() if key.required],
        "additionalProperties": False,
    }


def _snippet(name: str) -> Schema:
    parameters = [parameter for parameter in CHECKS[name].parameters if parameter != "…"]
    stops = ", ".join(f"${{{number}:{parameter}}}" for number, parameter in enumerate(parameters, 1))
    label = f"{name}({', '.join(parameters)})"
    return {"label": label, "markdownDescription": CHECKS[name].meaning, "body": f"{name}({stops})"}


def json_schema() -> Schema:
    """The schema of one document. It knows the keys; only `parseprobe check` knows the words."""
    suite = _mapping(SUITE_KEYS)
    suite["properties"]["language"]["pattern"] = LANGUAGE_PATTERN
    suite["properties"]["format"]["enum"] = [FORMAT, str(FORMAT)]
    item = _mapping(ITEM_KEYS)
    item["anyOf"] = [{"required": ["expect"]}, {"required": ["grammatical"]}]
    item["dependencies"] = {"forbid": ["expect"]}
    # No pattern: between square brackets, an editor sees each check cut at its commas.
    check = {**_TEXT, "defaultSnippets": [_snippet(name) for name in CHECKS]}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A parseprobe suite"}
    return {**head, **suite, "definitions": {"item": item, "check": check}}
