"""proto/schema.json is generated from the messages' descriptions."""

import json
import subprocess

import jsonschema
import pytest

from support.schema import SCHEMA_FILE, validate_reply
from support.server import program


def test_the_schema_is_up_to_date():
    generated = subprocess.run([program("gomoku-schema")], capture_output=True, text=True, check=True).stdout
    assert SCHEMA_FILE.read_text() == generated, "run: build/bin/gomoku-schema > proto/schema.json"


def test_it_is_a_json_schema():
    jsonschema.Draft202012Validator.check_schema(json.loads(SCHEMA_FILE.read_text()))


def test_it_says_which_reply_a_request_has():
    sent = {"type": "ok", "re": 1, "challenge": "c"}
    validate_reply("challenge", sent)
    for other in ("seek", "reset_password"):
        with pytest.raises(jsonschema.ValidationError):
            validate_reply(other, sent)
