namespace Runwire;

/// <summary>
/// Turns the three chunk events into the START, content and END events that they stand for (CHUNK-1).
/// </summary>
internal sealed class ChunkExpander
{
    private enum Kind { Text, Call, Reasoning }

    /// <summary>What the chunk events have in common.</summary>
    private sealed record Chunk(Event Source, Kind Kind, string? Id, string? Tag, string? Delta)
    {
        public ChunkKeys Keys { get; } = CarriedKeys.ByChunk[Source.Type];

        /// <summary>Those of an open item also gather what its chunks have for its END.</summary>
        public JsonObject Fields { get; } = Source.Fields;
    }

    /// <summary>
    /// The first chunk of each open item, with its slot in <c>Tag</c>. A slot holds at most one, and they are kept
    /// in the order in which they opened, because that is the order in which they close (CHUNK-10).
    /// </summary>
    private readonly List<Chunk> open = [];

    public List<Event> Expand(Event next) => next switch
    {
        TextMessageChunkEvent e => Expand(new Chunk(e, Kind.Text, e.MessageId, e.SubagentRunId, e.Delta)),
        ToolCallChunkEvent e => Expand(new Chunk(e, Kind.Call, e.ToolCallId, e.SubagentRunId, e.Delta)),
        ReasoningMessageChunkEvent e => Expand(new Chunk(e, Kind.Reasoning, e.MessageId, e.SubagentRunId, e.Delta)),

        // Any other event closes every slot, none, or its own (CHUNK-6).
        RunStartedEvent or RunFinishedEvent or RunErrorEvent or MessagesSnapshotEvent => [.. Close(_ => true), next],
        RawEvent or ActivitySnapshotEvent or ActivityDeltaEvent => [next],
        ReasoningEncryptedValueEvent or SubagentStartedEvent => [next],
        _ => [.. Close(item => item.Tag == (next as ITagged)?.SubagentRunId), next],
    };

    private List<Event> Expand(Chunk chunk)
    {
        var source = chunk.Source;
        var slot = SlotOf(chunk);
        var item = open.Find(held => held.Tag == slot && held.Kind == chunk.Kind && held.Id == (chunk.Id ?? held.Id));
        var hasContent = chunk.Delta is not null || source.RawEvent is not null
            || chunk.Keys.Continues.Any(chunk.Fields.ContainsKey);
        List<Event> events = [];
        if (item is null)
        {
            item = chunk with { Tag = slot };
            if (item.Kind == Kind.Text) item.Fields["role"] ??= "assistant";
            var start = StartOf(item).With(item.Keys.Opens, item.Fields) with { Metadata = source.Metadata };
            events = [.. Close(held => held.Tag == slot), start];
            open.Add(item);
        }
        else
        {
            RequireSameHeader(item, chunk);
            item.Fields.Take(item.Keys.Closes, chunk.Fields);
            // A later chunk has no START to carry its metadata, so an empty delta does (CHUNK-9).
            hasContent |= source.Metadata is not null;
        }
        if (hasContent)
        {
            var content = ContentOf(item, chunk.Delta ?? "").With(chunk.Keys.Continues, chunk.Fields);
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
        foreach (var key in later.Keys.Fixed)
        {
            if (later.Fields[key] is not { } now || Json.AreEqual(now, first.Fields[key])) continue;
            throw new ProtocolException("CHUNK-5", $"A later chunk of {first.Id} changes its {key} to {now}.");
        }
    }

    private List<Event> Close(Predicate<Chunk> isClosed)
    {
        var ends = open.FindAll(isClosed).ConvertAll(item => EndOf(item).With(item.Keys.Closes, item.Fields));
        open.RemoveAll(isClosed);
        return ends;
    }

    private static Event StartOf(Chunk item) => item switch
    {
        { Kind: Kind.Text, Id: { } id } => new TextMessageStartEvent { MessageId = id, SubagentRunId = item.Tag },
        { Source: ToolCallChunkEvent { ToolCallName: { } name }, Id: { } id } =>
            new ToolCallStartEvent { ToolCallId = id, ToolCallName = name, SubagentRunId = item.Tag },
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
