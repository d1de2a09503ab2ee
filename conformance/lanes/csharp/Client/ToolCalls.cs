namespace Runwire;

/// <summary>Puts tool calls and their results among the messages of a thread.</summary>
internal sealed class ToolCalls(List<JsonObject> messages, Warn warn)
{
    /// <summary>
    /// The calls that this run has started, in their order, each with the id of the message that holds it.
    /// </summary>
    private readonly OrderedDictionary<string, string?> started = [];

    /// <summary>The calls of an earlier run that are being streamed again, until their first ARGS (TOOL-2).</summary>
    private readonly HashSet<string> replayed = [];

    /// <summary>The ids of the tool messages that the application wrote.</summary>
    private readonly HashSet<string?> ownAnswerIds = [];

    /// <summary>The calls that the latest run made and did not answer, in their order (TOOL-12).</summary>
    public IEnumerable<string> UnansweredIds => started.Keys.Where(id => HolderOf(id) is { } holder && !IsAnswered(holder, id));

    public void BeginRun()
    {
        started.Clear();
        replayed.Clear();
    }

    public JsonObject? Find(string id) => HolderOf(id)?.Calls.Last(call => call.Id == id);

    public void Start(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        var isNewToRun = !started.ContainsKey(id);
        if ((isNewToRun ? ReplayedHolder(start) : HolderOf(id)) is not { } holder)
        {
            var function = new JsonObject { ["name"] = start.ToolCallName, ["arguments"] = "" };
            var call = new JsonObject { ["id"] = id, ["type"] = "function", ["function"] = function };
            call.MergeMetadata(start.Metadata);
            var parent = ParentFor(start);
            (parent["toolCalls"] ??= new JsonArray()).AsArray().Add((JsonNode)call);
            started[id] = parent.Id;
            return;
        }

        started[id] = holder.Id;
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

    /// <summary>
    /// A result that is sent again is updated where it stands, and a new one follows its call (TOOL-6).
    /// </summary>
    public void AddResult(ToolCallResultEvent e)
    {
        var holders = HoldersOf(e.ToolCallId);
        var waiting = holders.FindLast(holder => !IsAnswered(holder, e.ToolCallId));
        var result = messages.FindLast(message => message.Id == e.MessageId && message.AnsweredId == e.ToolCallId);
        if (waiting is null && messages.FindLast(message => message.AnsweredId == e.ToolCallId) is { } answer && ownAnswerIds.Contains(answer.Id))
        {
            // The agent knows better than the application what became of a call.
            result = answer;
            result.Remove("error");
        }
        else if (result is null || (waiting is not null && holders.Count > 1))
        {
            result = History.NewMessage(e.MessageId, "tool", e.SubagentRunId);
            result["toolCallId"] = e.ToolCallId;
            messages.Insert(PlaceBehind(waiting ?? holders.LastOrDefault()), result);
        }
        result["content"] = Json.ToNode(e.Content);
        result.SetOrRemove("subagentRunId", e.SubagentRunId);
        result.MergeMetadata(e.Metadata);
    }

    /// <summary>Adds the application's answer to a call (TOOL-13).</summary>
    public void AddOwnAnswer(string id, JsonNode content, string? error)
    {
        var answer = History.NewMessage(Guid.NewGuid().ToString(), "tool", tag: null);
        answer["toolCallId"] = id;
        answer["content"] = content;
        answer.SetOrRemove("error", error);
        messages.Insert(PlaceBehind(HolderOf(id)), answer);
        ownAnswerIds.Add(answer.Id);
    }

    private int PlaceBehind(JsonObject? holder)
    {
        if (holder is null) return messages.Count;
        var place = messages.FindIndex(messages.IndexOf(holder) + 1, message => message.Role is not ("tool" or "activity"));
        return place < 0 ? messages.Count : place;
    }

    private List<JsonObject> HoldersOf(string id) => messages.FindAll(message => message.Calls.Any(call => call.Id == id));

    /// <summary>
    /// Providers reuse ids, so an id means the call that this run started under it, or else the latest.
    /// </summary>
    private JsonObject? HolderOf(string id)
    {
        var holders = HoldersOf(id);
        return holders.FindLast(holder => holder.Id == started.GetValueOrDefault(id)) ?? holders.LastOrDefault();
    }

    /// <summary>
    /// A result answers the closest call of its id above it. One above them all answers the first (TOOL-6).
    /// </summary>
    private bool IsAnswered(JsonObject holder, string id)
    {
        bool Holds(JsonObject message) => message.Calls.Any(call => call.Id == id);
        var from = messages.Find(Holds) == holder ? 0 : messages.IndexOf(holder);
        return messages.Skip(from)
            .TakeWhile(message => message == holder || !Holds(message))
            .Any(message => message.AnsweredId == id);
    }

    /// <summary>
    /// The message whose call from an earlier run this START streams again, or null for a new call (TOOL-2).
    /// </summary>
    private JsonObject? ReplayedHolder(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        if (string.IsNullOrEmpty(start.ParentMessageId)) return HolderOf(id) is { } last && !IsAnswered(last, id) ? last : null;
        // Under a parent of another role, the call was given a message of its own (TOOL-4).
        var isMisplaced = messages.Find(message => message.Id == start.ParentMessageId) is { Role: not "assistant" };
        return HoldersOf(id).FindLast(holder => holder.Id == (isMisplaced ? id : start.ParentMessageId));
    }

    /// <summary>Finds the assistant message for a new call, or appends one (TOOL-4).</summary>
    private JsonObject ParentFor(ToolCallStartEvent start)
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
            if (HoldersOf(id).Count is > 0 and var earlier)
            {
                id = Enumerable.InfiniteSequence(earlier + 1, 1)
                    .Select(number => $"{start.ToolCallId}-{number}")
                    .First(numbered => !IsHeld(numbered));
            }
        }
        var parent = History.NewMessage(id, "assistant", IsHeld(id) ? null : start.SubagentRunId);
        messages.Add(parent);
        return parent;
    }
}
