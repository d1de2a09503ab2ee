import { HttpAgent } from "@ag-ui/client";
import {
  AssistantRuntimeProvider,
  ComposerPrimitive,
  MessagePrimitive,
  ThreadPrimitive,
  type ToolCallMessagePartProps,
} from "@assistant-ui/react";
import { useAgUiRuntime } from "@assistant-ui/react-ag-ui";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";

const agent = new HttpAgent({ url: "/agent" });

function ToolCall({
  toolName,
  argsText,
  result,
  approval,
  respondToApproval,
}: ToolCallMessagePartProps): ReactNode {
  const isAsking = approval !== undefined && approval.approved === undefined;
  return (
    <p>
      {toolName} {argsText} {result !== undefined && JSON.stringify(result)}
      {isAsking &&
        [true, false].map((approved) => (
          <button key={String(approved)} type="button" onClick={() => respondToApproval({ approved })}>
            {approved ? "Approve" : "Decline"}
          </button>
        ))}
    </p>
  );
}

function Message(): ReactNode {
  return (
    <MessagePrimitive.Root>
      <MessagePrimitive.Parts components={{ tools: { Fallback: ToolCall } }} />
    </MessagePrimitive.Root>
  );
}

function Support(): ReactNode {
  return (
    <AssistantRuntimeProvider runtime={useAgUiRuntime({ agent })}>
      <ThreadPrimitive.Messages components={{ Message }} />
      <ComposerPrimitive.Root>
        <ComposerPrimitive.Input aria-label="Message" />
        <ComposerPrimitive.Send>Send</ComposerPrimitive.Send>
      </ComposerPrimitive.Root>
    </AssistantRuntimeProvider>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<Support />);
