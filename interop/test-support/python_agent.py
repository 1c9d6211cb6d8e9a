"""An A2A agent on a2ui-agent-sdk and a2a-sdk, with a scripted model.

It takes the file of a catalog that a2ui-catalog wrote, and prints its port.
"""

import base64
import json
import socket
import sys

import uvicorn
from a2a import types
from a2a.server.agent_execution import AgentExecutor
from a2a.server.apps import A2AStarletteApplication
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.utils import new_task
from a2ui.parser import TextPart
from a2ui.processor import A2uiGenerator, CatalogConfig

generator = A2uiGenerator([CatalogConfig.from_path(sys.argv[1])], accepts_inline_catalogs=True)

FORM = [
    {"id": "root", "component": "Column", "children": ["stock", "reason", "send"]},
    {"id": "stock", "component": "StockLevel", "count": 7},
    {"id": "reason", "component": "TextField", "label": "Reason", "value": {"@path": "/reason"}},
    {"id": "label", "component": "Text", "text": "Return it"},
    {
        "id": "send",
        "component": "Button",
        "child": "label",
        "action": {"event": {"name": "return", "context": {"reason": {"@path": "/reason"}}}},
    },
]


def model(prompt: str, order: str, attachment: str) -> str:
    """Uses the app's own component only if the prompt has taught it."""
    if "left on the shelf" not in prompt:
        return "I know no such component."
    created = {"surfaceId": "return", "catalogId": "urn:shop:v1", "components": FORM}
    messages = json.dumps([{"version": "v1.0", "createSurface": created}])
    return f"About {order}, you wrote: {attachment}\n<a2ui-json>{messages}</a2ui-json>"


def a2ui_part(message: dict) -> types.DataPart:
    return types.DataPart(data=message, metadata={"mimeType": "application/a2ui+json"})


def show_form(message: types.Message) -> list:
    _, file, viewing = (part.root for part in message.parts)
    processor = generator.create_processor(message.metadata["a2uiRendererCapabilities"])
    order = viewing.data["context"]["The order on screen"]["id"]
    output = model(processor.prompt_snippet, order, base64.b64decode(file.file.bytes).decode())
    parts = []
    for piece in processor.parse_response(output):
        if isinstance(piece, TextPart):
            parts.append(types.TextPart(text=piece.text))
        else:
            dump = {"by_alias": True, "exclude_unset": True, "mode": "json"}
            parts += [a2ui_part(one.model_dump(**dump)) for one in piece.a2ui]
    return parts


def call_tool(message: types.Message, action: dict) -> list:
    name = message.metadata["a2uiTools"][0]["name"]
    call = {"@call": name, "catalogId": "urn:shop:v1", "args": {"order": "A-1042", "amount": 19.5}}
    body = {"functionCallId": "first", "callFunction": call}
    return [
        types.TextPart(text=f"Noted: {action['context']['reason']}."),
        a2ui_part({"version": "v1.0", "callRendererFunction": body}),
    ]


def send_receipt(response: dict) -> list:
    content = base64.b64encode(response["value"]["receipt"].encode()).decode()
    file = types.FileWithBytes(name="receipt.txt", mime_type="text/plain", bytes=content)
    return [types.FilePart(file=file)]


class Executor(AgentExecutor):
    async def execute(self, context, event_queue):
        message = context.message
        task = context.current_task or new_task(message)
        if not context.current_task:
            await event_queue.enqueue_event(task)
        data = getattr(message.parts[0].root, "data", {})
        state = types.TaskState.completed
        if "action" in data:
            state, parts = types.TaskState.input_required, call_tool(message, data["action"])
        elif context.current_task:
            parts = send_receipt(data["rendererFunctionResponse"])
        else:
            parts = show_form(message)
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        reply = updater.new_agent_message([types.Part(root=part) for part in parts])
        await updater.update_status(state, reply, final=True)

    async def cancel(self, context, event_queue):
        raise NotImplementedError


extension = types.AgentExtension(
    uri="https://a2ui.org/a2a-extension/a2ui/v1.0", params={"acceptsInlineCatalogs": True}
)
card = types.AgentCard(
    name="returns",
    description="Takes returns.",
    url="http://127.0.0.1/",
    version="1",
    capabilities=types.AgentCapabilities(streaming=True, extensions=[extension]),
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    skills=[],
)
app = A2AStarletteApplication(card, DefaultRequestHandler(Executor(), InMemoryTaskStore())).build()
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
