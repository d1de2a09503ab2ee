namespace Runwire;

/// <summary>Puts the tool calls of one stream, and their results, among the messages of a thread.</summary>
internal sealed class ToolCalls(List<JsonObject> messages, Warn warn)
{
    /// <summary>The calls that this run has started, in their order.</summary>
    private readonly List<string> started = [];

    /// <summary>The calls of an earlier run that are being streamed again, until their first ARGS (TOOL-2).</summary>
    private readonly HashSet<string> replayed = [];

    public IEnumerable<string> UnansweredIds => started.Where(id => HolderOf(id) is { } holder && !IsAnswered(holder, id));

    public void BeginRun()
    {
        started.Clear();
        replayed.Clear();
    }

    /// <summary>Providers reuse ids, so an id means the latest call that has it.</summary>
    public JsonObject? Find(string id) => HolderOf(id)?.Calls.Last(call => call.Id == id);

    public void Start(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        var holder = HolderOf(id);
        var isNewToRun = !started.Contains(id);
        if (isNewToRun) started.Add(id);

        if (holder is null || (isNewToRun && ReusesId(start, holder)))
        {
            var function = new JsonObject { ["name"] = start.ToolCallName, ["arguments"] = "" };
            var call = new JsonObject { ["id"] = id, ["type"] = "function", ["function"] = function };
            call.MergeMetadata(start.Metadata);
            (ParentFor(start, isReused: holder is not null)["toolCalls"] ??= new JsonArray()).AsArray().Add((JsonNode)call);
            return;
        }

        var held = Find(id)!;
        if (isNewToRun) replayed.Add(id);
        if (held["function"]!["name"].AsText() != start.ToolCallName)
        {
            warn("TOOL-4", $"The call {id} was started again as {start.ToolCallName}, and took that name.");
            held["function"]!["name"] = start.ToolCallName;
        }
        held.MergeMetadata(start.Metadata);
    }

    public void Continue(Event next, string id, string? delta)
    {
        if (Find(id) is not { } call)
        {
            warn("TOOL-4", $"The call {id} is no longer held.");
            return;
        }
        if (delta is not null)
        {
            var function = call["function"]!;
            function["arguments"] = replayed.Remove(id) ? delta : function["arguments"].AsText() + delta;
        }
        call.MergeMetadata(next.Metadata);
    }

    /// <summary>A result that is sent again is updated where it stands, and a new one follows its call (TOOL-6).</summary>
    public void AddResult(ToolCallResultEvent e)
    {
        var holders = messages.FindAll(message => message.Calls.Any(call => call.Id == e.ToolCallId));
        var waiting = holders.FindLast(holder => !IsAnswered(holder, e.ToolCallId));
        var result = messages.FindLast(message => message.Id == e.MessageId && message.AnsweredId == e.ToolCallId);
        if (result is null || (waiting is not null && holders.Count > 1))
        {
            result = History.NewMessage(e.MessageId, "tool", e.SubagentRunId);
            result["toolCallId"] = e.ToolCallId;
            messages.Insert(PlaceBehind(waiting ?? holders.LastOrDefault()), result);
        }
        result["content"] = Json.ToNode(e.Content);
        result.SetOrRemove("subagentRunId", e.SubagentRunId);
        result.MergeMetadata(e.Metadata);
    }

    private int PlaceBehind(JsonObject? holder)
    {
        if (holder is null) return messages.Count;
        var place = messages.FindIndex(messages.IndexOf(holder) + 1, message => message.Role is not ("tool" or "activity"));
        return place < 0 ? messages.Count : place;
    }

    private JsonObject? HolderOf(string id) => messages.FindLast(message => message.Calls.Any(call => call.Id == id));

    /// <summary>A result answers the closest call of its id above it. One above them all answers the first (TOOL-6).</summary>
    private bool IsAnswered(JsonObject holder, string id)
    {
        bool Holds(JsonObject message) => message.Calls.Any(call => call.Id == id);
        var from = messages.Find(Holds) == holder ? 0 : messages.IndexOf(holder);
        return messages.Skip(from)
            .TakeWhile(message => message == holder || !Holds(message))
            .Any(message => message.AnsweredId == id);
    }

    /// <summary>Whether a START for a call of an earlier run is a new call, and no replay of the old one (TOOL-2).</summary>
    private bool ReusesId(ToolCallStartEvent start, JsonObject holder) =>
        string.IsNullOrEmpty(start.ParentMessageId) ? IsAnswered(holder, start.ToolCallId) : start.ParentMessageId != holder.Id;

    /// <summary>Finds the assistant message for a new call, or appends one (TOOL-4).</summary>
    private JsonObject ParentFor(ToolCallStartEvent start, bool isReused)
    {
        bool IsHeld(string id) => messages.Exists(message => message.Id == id);

        var id = start.ParentMessageId;
        if (!string.IsNullOrEmpty(id) && messages.Find(message => message.Id == id) is { } named)
        {
            if (named.Role == "assistant") return named;
            warn("TOOL-4", $"The parent {id} of the call {start.ToolCallId} is no assistant message.");
            id = null;
        }
        if (string.IsNullOrEmpty(id))
        {
            id = start.ToolCallId;
            for (var number = 2; isReused && IsHeld(id); number++) id = $"{start.ToolCallId}-{number}";
        }
        var parent = History.NewMessage(id, "assistant", IsHeld(id) ? null : start.SubagentRunId);
        messages.Add(parent);
        return parent;
    }
}
