namespace Runwire;

/// <summary>
/// Turns the three chunk events into the START, content and END events that they stand for (CHUNK-1).
/// </summary>
internal sealed class ChunkExpander
{
    private enum Kind { Text, Call, Reasoning }

    /// <summary>What the chunk events have in common. A call's name is <c>Name</c>.</summary>
    private sealed record Chunk(
        Kind Kind, string? Id, string? Tag, string? Delta,
        string? Name = null, string? Role = null, string? Parent = null);

    /// <summary>
    /// The first chunk of each open item, with its slot in <c>Tag</c>. A slot holds at most one, and they are kept
    /// in the order in which they opened, because that is the order in which they close (CHUNK-10).
    /// </summary>
    private readonly List<Chunk> open = [];

    public List<Event> Expand(Event next) => next switch
    {
        TextMessageChunkEvent e => Expand(e, new(Kind.Text, e.MessageId, e.SubagentRunId, e.Delta, e.Name, e.Role)),
        ToolCallChunkEvent e => Expand(
            e, new(Kind.Call, e.ToolCallId, e.SubagentRunId, e.Delta, e.ToolCallName, Parent: e.ParentMessageId)),
        ReasoningMessageChunkEvent e => Expand(e, new(Kind.Reasoning, e.MessageId, e.SubagentRunId, e.Delta)),

        // Any other event closes every slot, none, or its own (CHUNK-6).
        RunStartedEvent or RunFinishedEvent or RunErrorEvent or MessagesSnapshotEvent => [.. Close(_ => true), next],
        RawEvent or ActivitySnapshotEvent or ActivityDeltaEvent => [next],
        ReasoningEncryptedValueEvent or SubagentStartedEvent => [next],
        _ => [.. Close(item => item.Tag == (next as ITagged)?.SubagentRunId), next],
    };

    private List<Event> Expand(Event source, Chunk chunk)
    {
        var slot = SlotOf(chunk);
        var item = open.Find(held => held.Tag == slot && held.Kind == chunk.Kind && held.Id == (chunk.Id ?? held.Id));
        var hasContent = chunk.Delta is not null || source.RawEvent is not null;
        List<Event> events = [];
        if (item is null)
        {
            item = chunk with { Tag = slot, Role = chunk.Role ?? "assistant" };
            var start = StartOf(item) with { Metadata = source.Metadata };
            events = [.. Close(held => held.Tag == slot), start];
            open.Add(item);
        }
        else
        {
            RequireSameHeader(item, chunk);
            // A later chunk has no START to carry its metadata, so an empty delta does (CHUNK-9).
            hasContent |= source.Metadata is not null;
        }
        if (hasContent)
        {
            var content = ContentOf(item, chunk.Delta ?? "");
            events.Add(content with { Metadata = source.Metadata, RawEvent = source.RawEvent });
        }
        return events;
    }

    /// <summary>Finds the slot by the chunk's id, or else by its tag, or else by what is open (CHUNK-2).</summary>
    private string? SlotOf(Chunk chunk)
    {
        var alike = open.FindAll(item => item.Kind == chunk.Kind);
        if (chunk.Id is not null && alike.Find(item => item.Id == chunk.Id) is { } same)
        {
            return chunk.Tag is null || chunk.Tag == same.Tag
                ? same.Tag
                : throw new ProtocolException("CHUNK-2", $"{chunk.Id} is not open in the slot of {chunk.Tag}.");
        }
        if (chunk.Id is not null || chunk.Tag is not null) return chunk.Tag;
        if (alike.Count == 0 || alike.Exists(item => item.Tag is null)) return null;
        return alike is [var only]
            ? only.Tag
            : throw new ProtocolException("CHUNK-2", "A chunk with no id and no tag fits several subagents.");
    }

    private static void RequireSameHeader(Chunk first, Chunk later)
    {
        RequireSame("role", first.Role, later.Role);
        RequireSame("name", first.Name, later.Name);
        RequireSame("parent", first.Parent, later.Parent);

        void RequireSame(string field, string? was, string? now)
        {
            if (now is null || now == was) return;
            throw new ProtocolException("CHUNK-5", $"A later chunk of {first.Id} changes its {field} to {now}.");
        }
    }

    private List<Event> Close(Predicate<Chunk> isClosed)
    {
        var ends = open.FindAll(isClosed).ConvertAll(EndOf);
        open.RemoveAll(isClosed);
        return ends;
    }

    private static Event StartOf(Chunk item) => item switch
    {
        { Kind: Kind.Text, Id: { } id } =>
            new TextMessageStartEvent { MessageId = id, Role = item.Role, Name = item.Name, SubagentRunId = item.Tag },
        { Kind: Kind.Call, Id: { } id, Name: { } name } => new ToolCallStartEvent
        {
            ToolCallId = id,
            ToolCallName = name,
            ParentMessageId = item.Parent,
            SubagentRunId = item.Tag,
        },
        { Kind: Kind.Reasoning, Id: { } id } =>
            new ReasoningMessageStartEvent { MessageId = id, Role = "reasoning", SubagentRunId = item.Tag },
        _ => throw new ProtocolException("CHUNK-4", "The first chunk of an item lacks its id, or its tool's name."),
    };

    // StartOf has seen to it that an open item has an id.
    private static Event ContentOf(Chunk item, string delta) => item.Kind switch
    {
        Kind.Text => new TextMessageContentEvent { MessageId = item.Id!, Delta = delta, SubagentRunId = item.Tag },
        Kind.Call => new ToolCallArgsEvent { ToolCallId = item.Id!, Delta = delta, SubagentRunId = item.Tag },
        _ => new ReasoningMessageContentEvent { MessageId = item.Id!, Delta = delta, SubagentRunId = item.Tag },
    };

    private static Event EndOf(Chunk item) => item.Kind switch
    {
        Kind.Text => new TextMessageEndEvent { MessageId = item.Id!, SubagentRunId = item.Tag },
        Kind.Call => new ToolCallEndEvent { ToolCallId = item.Id!, SubagentRunId = item.Tag },
        _ => new ReasoningMessageEndEvent { MessageId = item.Id!, SubagentRunId = item.Tag },
    };
}
