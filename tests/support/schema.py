"""Validates messages against proto/schema.json."""

import functools
import json
from pathlib import Path
from typing import Any

import jsonschema

Message = dict[str, Any]
SCHEMA_FILE = Path(__file__).parents[2] / "proto" / "schema.json"


def _close_objects(node: Any) -> None:
    """The schema allows fields from later releases; this release must send none that it leaves out."""
    if isinstance(node, dict):
        if node.get("type") == "object":
            node["additionalProperties"] = False
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            _close_objects(child)


@functools.cache
def _validator(definition: str) -> Any:
    definitions = json.loads(SCHEMA_FILE.read_text())["$defs"]
    _close_objects(definitions)
    return jsonschema.Draft202012Validator({**definitions[definition], "$defs": definitions})


def validate_request(message: Message) -> None:
    _validator("request." + message["type"]).validate(message)


def validate_server_message(message: Message) -> None:
    _validator("server." + message["type"]).validate(message)


def validate_reply(request_type: str, message: Message) -> None:
    """The message must be the `ok` that answers this type of request."""
    _validator("reply." + request_type).validate(message)
