// The text of the rules for capabilities and for the two encodings.
import type { Section } from "./rule.js";

export const capabilities: Section = {
  title: "Capabilities",
  byId: {
    "CAP-1": [
      "MUST",
      "both",
      "An agent that describes its capabilities does so as `AgentCapabilities`, where the key is spelled `subagents`. The protocol does not say how to obtain them.",
    ],
    "CAP-2": [
      "MUST",
      "consumer",
      "A capability that is not mentioned is unknown, and only `false` denies it. A stream is not invalid for using what the agent denied.",
    ],
    "CAP-3": ["SHOULD", "producer", "A declaration may be incomplete, but what it says is true."],
    "CAP-4": [
      "MUST",
      "consumer",
      "Unknown members do not invalidate a declaration. They may be dropped, except within `custom` and `identity.metadata`. An invalid declaration is treated as absent and prevents no run.",
    ],
    "CAP-5": [
      "MUST",
      "consumer",
      "The protocol has no events or fields behind `output.structuredOutput`, `multimodal.output`, `transport.resumable` and `transport.pushNotifications`. The tools in `tools.items` are the agent's and are not added to an input. `multiAgent.subagents` describes kinds of subagent, not invocations.",
    ],
  },
};

export const sse: Section = {
  title: "SSE transport",
  byId: {
    "SSE-1": [
      "MUST",
      "both",
      "Whatever speaks AG-UI over HTTP speaks SSE. The input is POSTed as UTF-8 JSON with `Content-Type: application/json`, and `Accept` names `text/event-stream`.",
    ],
    "SSE-2": [
      "MUST",
      "producer",
      "The response has status 200 and the type `text/event-stream`. Its lines end in LF, each frame holds one complete event as JSON, and it is closed once the last run has ended.",
    ],
    "SSE-3": [
      "MUST",
      "consumer",
      "The `data:` lines of a frame are joined by LF. Comments and the fields `event:`, `id:` and `retry:` are ignored, and a stream is never resumed with `Last-Event-ID`.",
    ],
    "SSE-4": ["MAY", "consumer", "Lines that end in CR or CRLF can be read as well.", "Runwire reads them."],
    "SSE-5": [
      "MUST",
      "both",
      "A request is refused, for its input or its credentials, with an HTTP error status and no events. Once the stream has begun, a failure is a `RUN_ERROR`, so status 200 says nothing about the outcome.",
    ],
    "SSE-6": [
      "MUST",
      "both",
      "Another transport must hand over the input before anything else, keep every event and their order, distinguish a proper end from a cut, and have a way to refuse an input other than by events. The protocol does not cover authentication.",
    ],
    "SSE-7": [
      "SHOULD",
      "both",
      "Another transport describes how it meets SSE-6. If its frames are JSON, each has one event.",
    ],
    "SSE-8": [
      "CHOICE",
      "consumer",
      "A status outside 2xx fails the call with that status and the server's reason, and a 200 without any readable event fails with its content type and the start of its body. A frame is fatal unless it is a JSON object with a non-empty string `type`, and so is one larger than `limits.frameSize`. Frames with empty data are skipped, as is `[DONE]` after the terminal event, with a notice. A leading BOM is ignored, and the last frame is read even without a blank line after it.",
    ],
    "SSE-9": [
      "CHOICE",
      "consumer",
      "The call fails when the connection is reset or the body ends inside a frame's JSON. A local abort fails it with the code `aborted`, and no event is made up.",
    ],
  },
};

export const protobuf: Section = {
  title: "Protobuf transport",
  byId: {
    "PB-1": [
      "MAY",
      "both",
      "Protobuf is optional. A consumer asks for it by adding `application/vnd.ag-ui.event+proto` to the `Accept` of an SSE-1 request, and SSE-5 applies as before.",
    ],
    "PB-2": [
      "SHOULD",
      "producer",
      "A producer answers in protobuf whenever `Accept` gives that type a weight above 0, by name or by wildcard, whatever weight SSE has.",
    ],
    "PB-3": [
      "MUST",
      "both",
      "In every other case the answer is SSE, which a consumer can read at all times. A consumer that cannot read protobuf uses no wildcard in `Accept`. It decodes protobuf only if the response's `Content-Type` is precisely that type.",
    ],
    "PB-4": [
      "MUST",
      "both",
      "Each event is preceded by its length as a big-endian 32-bit unsigned integer, with nothing between frames. A network read can end anywhere. The protocol's own encoders produce identical bytes for a common set of events.",
    ],
    "PB-5": [
      "MUST",
      "consumer",
      "A frame that cannot be decoded is fatal. A body that stops within a frame is truncated (RUN-10).",
    ],
    "PB-6": [
      "MUST",
      "consumer",
      "A frame with an unknown kind of event is discarded with a warning. An unknown outcome is decoded as it is, and removed by enforcement.",
    ],
    "PB-7": [
      "MAY",
      "consumer",
      "Binary cannot show everything: unknown fields and extra members of patch operations are lost without a warning, and a required string or list that was left out reads as empty.",
    ],
    "PB-8": [
      "CHOICE",
      "consumer",
      "The client asks for protobuf only when given the `protobuf` encoding. A response of any other type, or of that type with a parameter, is read as SSE. A frame of length zero, a frame larger than `limits.frameSize` and bytes left over at the end each fail the call.",
    ],
  },
};
