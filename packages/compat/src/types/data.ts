// The type names of @ag-ui/core 1.0.5. Their shapes come from @runwire/protocol; only the list is kept here.
import type * as Protocol from "@runwire/protocol";
import type { Any, Loose } from "./loose.js";

export type State = Any;
export type Metadata = Record<string, Any>;
export type JsonPointer = string;
export type SubagentRunId = string;
export type Attributable = { subagentRunId?: string };

export type Message = Loose<Protocol.Message>;
export type ActivityMessage = Loose<Protocol.ActivityMessage>;
export type AssistantMessage = Loose<Protocol.AssistantMessage>;
export type DeveloperMessage = Loose<Protocol.DeveloperMessage>;
export type ReasoningMessage = Loose<Protocol.ReasoningMessage>;
export type SystemMessage = Loose<Protocol.SystemMessage>;
export type ToolMessage = Loose<Protocol.ToolMessage>;
export type UserMessage = Loose<Protocol.UserMessage>;
export type ToolCall = Loose<Protocol.ToolCall>;
export type Tool = Loose<Protocol.Tool>;
export type Context = Loose<Protocol.Context>;
export type RunAgentInput = Loose<Protocol.RunAgentInput>;
export type ResumeEntry = Loose<Protocol.ResumeEntry>;
export type Interrupt = Loose<Protocol.Interrupt>;
export type TokenUsage = Loose<Protocol.TokenUsage>;
export type RunFinishedOutcome = Loose<Protocol.RunFinishedOutcome>;
export type SubagentFinishedOutcome = Loose<Protocol.SubagentFinishedOutcome>;
export type JsonPatchOperation = Loose<Protocol.JsonPatchOperation>;
export type AgentCapabilities = Loose<Protocol.AgentCapabilities>;
export type ContentPart = Loose<Protocol.ContentPart>;
export type TextPart = Loose<Protocol.TextPart>;
export type ImagePart = Loose<Protocol.ImagePart>;
export type AudioPart = Loose<Protocol.AudioPart>;
export type VideoPart = Loose<Protocol.VideoPart>;
export type DocumentPart = Loose<Protocol.DocumentPart>;
export type PartSource = Loose<Protocol.PartSource>;

export type Role = Message["role"];
export type BaseMessage = Omit<DeveloperMessage, "role" | "content"> & { role: string };
export type FunctionCall = ToolCall["function"];
export type JsonPatch = JsonPatchOperation[];
export type ResumeStatus = ResumeEntry["status"];
export type TextMessageRole = NonNullable<Protocol.TextMessageStartEvent["role"]>;
export type ReasoningEncryptedValueSubtype = Protocol.ReasoningEncryptedValueEvent["subtype"];

export type DataSource = Extract<PartSource, { type: "data" }>;
export type UrlSource = Extract<PartSource, { type: "url" }>;
export type FileSource = Extract<PartSource, { type: "file" }>;
export type RunFinishedSuccessOutcome = Extract<RunFinishedOutcome, { type: "success" }>;
export type RunFinishedInterruptOutcome = Extract<RunFinishedOutcome, { type: "interrupt" }>;
export type RunFinishedCancelledOutcome = Extract<RunFinishedOutcome, { type: "cancelled" }>;
export type SubagentFinishedSuccessOutcome = Extract<SubagentFinishedOutcome, { type: "success" }>;
export type SubagentFinishedSuspendedOutcome = Extract<SubagentFinishedOutcome, { type: "suspended" }>;
export type AddOperation = Extract<JsonPatchOperation, { op: "add" }>;
export type RemoveOperation = Extract<JsonPatchOperation, { op: "remove" }>;
export type ReplaceOperation = Extract<JsonPatchOperation, { op: "replace" }>;
export type MoveOperation = Extract<JsonPatchOperation, { op: "move" }>;
export type CopyOperation = Extract<JsonPatchOperation, { op: "copy" }>;
export type TestOperation = Extract<JsonPatchOperation, { op: "test" }>;

export type IdentityCapabilities = NonNullable<AgentCapabilities["identity"]>;
export type TransportCapabilities = NonNullable<AgentCapabilities["transport"]>;
export type ToolsCapabilities = NonNullable<AgentCapabilities["tools"]>;
export type OutputCapabilities = NonNullable<AgentCapabilities["output"]>;
export type StateCapabilities = NonNullable<AgentCapabilities["state"]>;
export type MultiAgentCapabilities = NonNullable<AgentCapabilities["multiAgent"]>;
export type ReasoningCapabilities = NonNullable<AgentCapabilities["reasoning"]>;
export type MultimodalCapabilities = NonNullable<AgentCapabilities["multimodal"]>;
export type ExecutionCapabilities = NonNullable<AgentCapabilities["execution"]>;
export type HumanInTheLoopCapabilities = NonNullable<AgentCapabilities["humanInTheLoop"]>;
export type MultimodalInputCapabilities = NonNullable<MultimodalCapabilities["input"]>;
export type MultimodalOutputCapabilities = NonNullable<MultimodalCapabilities["output"]>;
export type SubagentInfo = NonNullable<MultiAgentCapabilities["subagents"]>[number];

// Names from before 1.0.
export type InputContent = ContentPart;
export type InputContentPart = ContentPart;
export type InputContentSource = PartSource;
export type InputContentDataSource = DataSource;
export type InputContentUrlSource = UrlSource;
export type TextInputContent = TextPart;
export type ImageInputContent = ImagePart;
export type ImageInputPart = ImagePart;
export type AudioInputContent = AudioPart;
export type AudioInputPart = AudioPart;
export type VideoInputContent = VideoPart;
export type VideoInputPart = VideoPart;
export type DocumentInputContent = DocumentPart;
export type DocumentInputPart = DocumentPart;
