namespace Runwire;

/// <summary>Rejects an event that is out of order: outside its run, or for something that is not open.</summary>
internal sealed class Verifier
{
    private enum Phase { BeforeFirstRun, Running, Finished, Failed }

    /// <summary>Something that opens and closes. Only a step has its tag as part of its identity (STEP-1).</summary>
    private readonly record struct Item(string Kind, string Rule, string Id, string? Tag = null);

    private readonly HashSet<Item> open = [];
    private readonly HashSet<string> announced = [];
    private Owners owners = new();
    private Phase phase = Phase.BeforeFirstRun;

    /// <summary>Whether the stream may end here without being truncated (RUN-10).</summary>
    public bool HasEnded => phase is Phase.Finished or Phase.Failed;

    public void Verify(Event next)
    {
        phase = (phase, next) switch
        {
            (not Phase.Running, RunStartedEvent) => Phase.Running,
            (not Phase.Failed, RunErrorEvent) => Phase.Failed,
            (Phase.Running, RunFinishedEvent) => Phase.Finished,
            (Phase.Running, not RunStartedEvent) => Phase.Running,
            _ => throw new ProtocolException("RUN-1", $"{next.Type} cannot come in the phase {phase}."),
        };
        Track(next);
        owners.Verify(next);
    }

    private void Track(Event next)
    {
        switch (next)
        {
            case RunStartedEvent:
                open.Clear();
                announced.Clear();
                owners = new();
                break;
            case RunFinishedEvent when open.Count > 0:
                var left = open.First();
                throw new ProtocolException("RUN-2", $"The run finished with the {left.Kind} {left.Id} open.");

            case StepStartedEvent e: Open(Step(e.StepName, e.SubagentRunId)); break;
            case StepFinishedEvent e: Close(Step(e.StepName, e.SubagentRunId)); break;

            case TextMessageStartEvent e: Open(Text(e.MessageId)); break;
            case TextMessageContentEvent e: RequireOpen(Text(e.MessageId)); break;
            case TextMessageEndEvent e: Close(Text(e.MessageId)); break;

            case ToolCallStartEvent e: Open(Call(e.ToolCallId)); break;
            case ToolCallArgsEvent e: RequireOpen(Call(e.ToolCallId)); break;
            case ToolCallEndEvent e: Close(Call(e.ToolCallId)); break;

            case ReasoningStartEvent e: Open(Span(e.MessageId)); break;
            case ReasoningEndEvent e: Close(Span(e.MessageId)); break;
            case ReasoningMessageStartEvent e: Open(Reasoning(e.MessageId)); break;
            case ReasoningMessageContentEvent e: RequireOpen(Reasoning(e.MessageId)); break;
            case ReasoningMessageEndEvent e: Close(Reasoning(e.MessageId)); break;

            case SubagentStartedEvent e: Announce(e); break;
            case SubagentFinishedEvent e: Close(Subagent(e.SubagentRunId)); break;
            case SubagentErrorEvent e: Close(Subagent(e.SubagentRunId)); break;
        }
    }

    private void Announce(SubagentStartedEvent started)
    {
        if (started.ParentSubagentRunId is { } parent && !announced.Contains(parent))
        {
            throw new ProtocolException("SUB-5", $"The parent subagent {parent} was never announced.");
        }
        if (!announced.Add(started.SubagentRunId))
        {
            throw new ProtocolException("SUB-5", $"The subagent {started.SubagentRunId} was announced twice.");
        }
        Open(Subagent(started.SubagentRunId));
    }

    private void Open(Item item)
    {
        if (!open.Add(item)) throw new ProtocolException(item.Rule, $"The {item.Kind} {item.Id} is already open.");
    }

    private void RequireOpen(Item item)
    {
        if (!open.Contains(item)) throw new ProtocolException(item.Rule, $"The {item.Kind} {item.Id} is not open.");
    }

    private void Close(Item item)
    {
        RequireOpen(item);
        open.Remove(item);
    }

    private static Item Step(string name, string? tag) => new("step", "STEP-1", name, tag);
    private static Item Text(string id) => new("text message", "TEXT-1", id);
    private static Item Call(string id) => new("tool call", "TEXT-1", id);
    private static Item Span(string id) => new("reasoning span", "REAS-1", id);
    private static Item Reasoning(string id) => new("reasoning message", "REAS-1", id);
    private static Item Subagent(string id) => new("subagent", "SUB-5", id);
}
