"""Answers reference.ts with the compiler of a2ui-agent-sdk: JSON in, JSON out."""

import json
import sys

from a2ui.core.basic_catalog.v1_0 import BasicCatalog
from a2ui.inference_formats._shared import to_message_models
from a2ui.inference_formats.express import ExpressFormat

parser = ExpressFormat([BasicCatalog()]).create_parser()


def compiled(source):
    try:
        models = parser.compile(source)
    except Exception as error:
        return {"source": source, "error": str(error)}
    messages = [model.model_dump(by_alias=True, exclude_none=True, mode="json") for model in models]
    return {"source": source, "messages": messages}


def answer(example):
    # The SDK knows the version by its earlier spelling.
    messages = [{**message, "version": "v1.0"} for message in example["messages"]]
    theirs = parser.decompile(to_message_models(messages))
    return {"theirs": compiled(theirs), "ours": compiled(example["source"])}


json.dump([answer(example) for example in json.load(sys.stdin)], sys.stdout)
