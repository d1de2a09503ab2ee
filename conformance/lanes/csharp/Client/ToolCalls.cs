using System.Text.RegularExpressions;

namespace Runwire;

/// <summary>Decides which call an event means, and puts new calls among the messages (TOOL-2, TOOL-4).</summary>
internal sealed class ToolCalls(List<JsonObject> messages, CallIndex index, Warn warn)
{
    /// <summary>What a START has done to its call, which decides what its ARGS and END do.</summary>
    private enum Opening { Created, Reopened, Replayed, Restated }

    /// <summary>A call between its START and END. <c>Original</c> is the answered call that it may only repeat.</summary>
    private sealed record OpenCall(Opening Opening, HeldCall? Original = null);

    private readonly Dictionary<string, OpenCall> open = [];

    /// <summary>For each id, the call that this stream last started.</summary>
    private readonly Dictionary<string, HeldCall> lastStarted = [];

    /// <summary>The calls that this run has started, in their order, each with its first START.</summary>
    private readonly OrderedDictionary<HeldCall, ToolCallStartEvent> firstStarts = [];

    /// <summary>The calls whose arguments this run has joined from several openings.</summary>
    private readonly HashSet<HeldCall> joined = [];

    private readonly List<HeldCall> newInSnapshots = [];

    public void BeginStream()
    {
        index.ReadHistory();
        lastStarted.Clear();
        joined.Clear();
    }

    public void BeginRun()
    {
        open.Clear();
        firstStarts.Clear();
        newInSnapshots.Clear();
    }

    public void EndRun()
    {
        foreach (var call in joined.Intersect(index.All))
        {
            if (call.Arguments == "" || Json.TryParse(call.Arguments, out _)) continue;
            warn("TOOL-2", $"The call {call.Id} was started again, and its joined arguments are no JSON.");
        }
        joined.Clear();
    }

    public void ReadSnapshot()
    {
        newInSnapshots.AddRange(index.ReadSnapshot());
        foreach (var id in lastStarted.Keys.Except(open.Keys).ToList()) lastStarted.Remove(id);
    }

    /// <summary>The call that an id means: the one that the stream last started, or else the last held.</summary>
    public HeldCall? Current(string id)
    {
        var held = index.WithId(id);
        return held.Find(call => call == lastStarted.GetValueOrDefault(id)) ?? held.LastOrDefault();
    }

    public bool WasStartedInRun(HeldCall call) => firstStarts.ContainsKey(call);

    /// <summary>
    /// The unanswered calls that this run has started, and then those that its snapshots have added since the user
    /// last spoke (TOOL-12).
    /// </summary>
    public IEnumerable<string> UnansweredIds()
    {
        var lastUserMessage = messages.FindLastIndex(message => message.Role == "user");
        var listed = newInSnapshots.Where(call => messages.IndexOf(call.Holder) > lastUserMessage);
        var held = firstStarts.Keys.Concat(listed).Intersect(index.All);
        return held.Where(call => !call.IsAnswered).Select(call => call.Id).Distinct();
    }

    public void Start(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        var call = HeldCallMeantBy(start);
        if (call is null || (call.IsAnswered && WasStartedInRun(call)))
        {
            open[id] = new(Opening.Created, Original: call);
            call = Create(start);
        }
        else
        {
            open[id] = new(OpeningOf(call, start));
            if (call.Name != start.ToolCallName)
            {
                warn("TOOL-4", $"The call {id} was started again as {start.ToolCallName}, and took that name.");
                call.Name = start.ToolCallName;
            }
        }
        lastStarted[id] = call;
        firstStarts.TryAdd(call, start);
        call.Json.MergeMetadata(start.Metadata);
    }

    public void AddArguments(ToolCallArgsEvent args)
    {
        if (Continue(args, args.ToolCallId) is not { } call) return;
        var opening = open[call.Id].Opening;
        if (opening is Opening.Reopened) joined.Add(call);
        if (opening is Opening.Restated) warn("TOOL-2", $"The call {call.Id} was restated, and lost its arguments.");
        if (opening is Opening.Replayed or Opening.Restated)
        {
            call.Arguments = "";
            open[call.Id] = new(Opening.Created);
        }
        call.Arguments += args.Delta;
    }

    public void End(ToolCallEndEvent end)
    {
        open.Remove(end.ToolCallId, out var ended);
        if (Continue(end, end.ToolCallId) is not { } call || ended?.Original is not { } original) return;
        if (call == original || !index.All.Contains(original) || !Repeats(call, original)) return;

        warn("TOOL-2", $"The call {call.Id} only repeats one that has its result, and was removed.");
        messages.Remove(call.Holder);
        index.Forget(call.Holder);
        original.Results.AddRange(call.Results);
        lastStarted[call.Id] = original;
    }

    private HeldCall? Continue(Event next, string id)
    {
        var call = Current(id);
        if (call is null) warn("TOOL-4", $"The call {id} is no longer held.");
        call?.Json.MergeMetadata(next.Metadata);
        return call;
    }

    private static bool Repeats(HeldCall call, HeldCall original) =>
        call.Name == original.Name
        && (call.Arguments == ""
            || (Json.TryParse(call.Arguments, out var again)
                && Json.TryParse(original.Arguments, out var first)
                && Json.AreEqual(again, first)));

    private Opening OpeningOf(HeldCall call, ToolCallStartEvent start)
    {
        if (!firstStarts.TryGetValue(call, out var first)) return Opening.Replayed;
        var isAlike = first.ToolCallName == start.ToolCallName && first.ParentMessageId == start.ParentMessageId;
        return isAlike ? Opening.Reopened : Opening.Restated;
    }

    /// <summary>A call under the parent that the START names, or else the current one if it has no result.</summary>
    private HeldCall? HeldCallMeantBy(ToolCallStartEvent start)
    {
        var current = Current(start.ToolCallId);
        var underParent = index.WithId(start.ToolCallId).FindAll(call => IsUnder(call, start.ParentMessageId));
        return underParent.Find(call => call == current)
            ?? underParent.LastOrDefault()
            ?? (current is { IsAnswered: false } ? current : null);
    }

    /// <summary>Whether a call is in this parent, or in a message that <see cref="HolderFor"/> made instead.</summary>
    private bool IsUnder(HeldCall call, string? parentId)
    {
        if (string.IsNullOrEmpty(parentId)) return false;
        var stem = messages.WithId(parentId) is { Role: not "assistant" } ? call.Id : $"{parentId}-{call.Id}";
        return call.Holder.Id == parentId || Regex.IsMatch(call.Holder.Id ?? "", $@"\A{Regex.Escape(stem)}(-[0-9]+)?\z");
    }

    private HeldCall Create(ToolCallStartEvent start)
    {
        var function = new JsonObject { ["name"] = start.ToolCallName, ["arguments"] = "" };
        var json = new JsonObject { ["id"] = start.ToolCallId, ["type"] = "function", ["function"] = function };
        var holder = HolderFor(start);
        (holder["toolCalls"] ??= new JsonArray()).AsArray().Add((JsonNode)json);
        return index.Add(holder, json);
    }

    /// <summary>Finds the assistant message for a new call, or appends one.</summary>
    private JsonObject HolderFor(ToolCallStartEvent start)
    {
        var (id, parentId) = (start.ToolCallId, start.ParentMessageId);
        if (string.IsNullOrEmpty(parentId)) return Append(Numbered(id));
        if (messages.WithId(parentId) is not { } parent) return Append(parentId);
        if (parent.Role != "assistant")
        {
            warn("TOOL-4", $"The parent {parentId} of the call {id} is no assistant message.");
            return Append(Numbered(id));
        }
        return parent.Calls.Any(call => call.Id == id) ? Append(Numbered($"{parentId}-{id}")) : parent;

        string Numbered(string stem)
        {
            var held = index.WithId(id).Count;
            if (held == 0) return stem;
            return Enumerable.InfiniteSequence(held + 1, 1)
                .Select(number => $"{stem}-{number}")
                .First(numbered => messages.WithId(numbered) is null);
        }

        JsonObject Append(string messageId)
        {
            var tag = messages.WithId(messageId) is null ? start.SubagentRunId : null;
            messages.Add(History.NewMessage(messageId, "assistant", tag));
            return messages[^1];
        }
    }
}
