"""A small AG-UI client as a conformance lane, on the standard library alone.

It implements the run lifecycle, steps, text messages and state snapshots, and declines any stream that
holds more. Run it with: runwire conformance --lane-command "python3 conformance/lanes/python_lane.py"
"""

import http.client
import json
import re
import sys
from typing import Any, Iterator
from urllib.parse import urlsplit

Json = dict[str, Any]

HELLO = {
    "protocol": 1,
    "name": "python",
    "client": "python_lane.py",
    "encoding": "sse",
    "observes": ["outcome", "events", "messages", "state"],
}

# By event type: the required fields and the optional ones. All but `snapshot` are strings.
FIELDS = {
    "RUN_STARTED": ({"threadId", "runId"}, {"protocolVersion"}),
    "RUN_FINISHED": ({"threadId", "runId"}, set()),
    "RUN_ERROR": ({"message"}, {"code"}),
    "STEP_STARTED": ({"stepName"}, set()),
    "STEP_FINISHED": ({"stepName"}, set()),
    "TEXT_MESSAGE_START": ({"messageId"}, {"role", "name"}),
    "TEXT_MESSAGE_CONTENT": ({"messageId", "delta"}, set()),
    "TEXT_MESSAGE_END": ({"messageId"}, set()),
    "STATE_SNAPSHOT": ({"snapshot"}, set()),
}
ROLES = {"assistant", "developer", "system", "user"}

# RUN-1: what can follow when no run is open, by the event that came last.
BETWEEN_RUNS = {
    "": {"RUN_STARTED", "RUN_ERROR"},
    "RUN_FINISHED": {"RUN_STARTED", "RUN_ERROR"},
    "RUN_ERROR": {"RUN_STARTED"},
}


class Rejected(Exception):
    """The stream breaks a rule."""


class Declined(Exception):
    """The stream needs something that this client does not implement."""


def require(holds: bool, message: str) -> None:
    if not holds:
        raise Rejected(message)


def post(task: Json) -> str:
    url = urlsplit(task["url"])
    body = {"threadId": task["threadId"], "runId": task["runs"][-1]["runId"], "messages": [], "protocolVersion": "1.0"}
    connection = http.client.HTTPConnection(url.netloc)
    try:
        headers = {"Content-Type": "application/json", "Accept": "text/event-stream"}
        connection.request("POST", url.path, json.dumps(body).encode(), headers)
        response = connection.getresponse()
        require(200 <= response.status < 300, f"HTTP {response.status}")
        return response.read().decode("utf-8-sig", "replace")
    except (http.client.HTTPException, OSError) as error:
        raise Declined("it reads only whole bodies") from error
    finally:
        connection.close()


def frames(body: str) -> Iterator[str]:
    data: list[str] = []
    for line in [*re.split(r"\r\n|\r|\n", body), ""]:
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
        elif not line:
            if any(data):
                yield "\n".join(data)
            data = []


def parse(data: str) -> Json:
    if data == "[DONE]":
        raise Declined("it does not implement [DONE]")
    try:
        event = json.loads(data)
    except ValueError as error:
        raise Rejected(f"not JSON: {data[:40]}") from error
    require(isinstance(event, dict) and isinstance(event.get("type"), str) and event["type"] != "", "not an event")
    if event["type"] not in FIELDS:
        raise Declined(f"it does not implement {event['type']}")
    required, optional = FIELDS[event["type"]]
    if unknown := event.keys() - required - optional - {"type"}:
        raise Declined(f"it does not implement {min(unknown)}")
    require(required <= event.keys(), f"{event['type']} lacks a field")
    require(all(isinstance(event[key], str) for key in event.keys() - {"snapshot"}), "a field is not a string")
    if event.get("role", "assistant") not in ROLES:
        raise Declined("it does not strip unknown values")
    return event


class Thread:
    def __init__(self) -> None:
        self.events: list[Json] = []
        self.messages: dict[str, Json] = {}
        self.state: Any = {}
        self.open: set[tuple[str, str]] = set()
        self.last = ""

    def apply(self, event: Json) -> None:
        kind = event["type"]
        is_legal = kind in BETWEEN_RUNS[self.last] if self.last in BETWEEN_RUNS else kind != "RUN_STARTED"
        require(is_legal, f"{kind} is out of phase")
        if kind.startswith("RUN_"):
            require(kind != "RUN_FINISHED" or not self.open, "the run finished with something open")
            self.open.clear()
        elif kind == "STATE_SNAPSHOT":
            self.state = event["snapshot"]
        else:
            self.apply_to_item(kind, event)
        self.last = kind
        self.events.append(event)

    def apply_to_item(self, kind: str, event: Json) -> None:
        item = ("step", event["stepName"]) if "stepName" in event else ("message", event["messageId"])
        opens = kind in ("STEP_STARTED", "TEXT_MESSAGE_START")
        require(opens != (item in self.open), f"{item[1]} is {'already' if opens else 'not'} open")
        if kind == "TEXT_MESSAGE_CONTENT":
            message = self.messages[item[1]]
            # A surrogate pair can be split between two deltas.
            joined = (message["content"] + event["delta"]).encode("utf-16", "surrogatepass")
            message["content"] = joined.decode("utf-16", "surrogatepass")
            return
        self.open ^= {item}
        if kind == "TEXT_MESSAGE_START":
            message = {"id": item[1], "role": event.get("role", "assistant"), "content": ""}
            self.messages.setdefault(item[1], message | ({"name": event["name"]} if "name" in event else {}))


def observe(task: Json) -> Json:
    thread = Thread()
    try:
        for data in frames(post(task)):
            thread.apply(parse(data))
        require(thread.last in ("RUN_FINISHED", "RUN_ERROR"), "the stream ended before its run did")
        ending: Json = {"outcome": "completed"}
    except Rejected as error:
        ending = {"outcome": "failed", "error": {"message": str(error)}}
    except Declined as error:
        return {"declined": str(error)}
    return ending | {"events": thread.events, "messages": list(thread.messages.values()), "state": thread.state}


def main() -> None:
    print(json.dumps(HELLO | {"eventTypes": list(FIELDS)}), flush=True)
    for line in sys.stdin.buffer:
        task = json.loads(line)
        print(json.dumps({"id": task["id"], **observe(task)}), flush=True)


if __name__ == "__main__":
    main()
