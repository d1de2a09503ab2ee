"""A whole codec lane. Run it with: runwire codec --lane-command "python3 python_codec.py" """

import json
import sys


def round_trip(kind: str, text: str) -> str:
    """Parse an "event" or an "input" into your SDK's types here, and write it with your SDK's encoder."""
    return json.dumps(json.loads(text))


for line in sys.stdin.buffer:
    task = json.loads(line)
    try:
        answer = {"json": round_trip(task["kind"], task["json"])}
    except Exception as error:
        answer = {"error": str(error)}
    print(json.dumps({"id": task["id"], **answer}), flush=True)
