using System.Text.RegularExpressions;

namespace Runwire;

/// <summary>Decides which call an event means, and puts new calls among the messages (TOOL-2, TOOL-4).</summary>
internal sealed class ToolCalls(List<JsonObject> messages, CallIndex index, Warn warn)
{
    /// <summary>What a START has done to its call, which decides what the next ARGS does.</summary>
    private enum Opening
    {
        /// <summary>The arguments start from nothing.</summary>
        Fresh,
        /// <summary>This run has started the call alike, so the arguments are appended.</summary>
        Reopened,
        /// <summary>The call is of an earlier run, so the arguments replace its own.</summary>
        Replayed,
        /// <summary>This run has started it under another name or parent, so they replace its own and warn.</summary>
        Restated,
    }

    /// <summary>A call between its START and END.</summary>
    /// <param name="Opening">What its next ARGS does.</param>
    /// <param name="Original">The answered call that it may only repeat.</param>
    private sealed record OpenCall(Opening Opening, HeldCall? Original = null);

    private readonly Dictionary<string, OpenCall> open = [];

    /// <summary>For each id, the arguments that an ARGS has replaced, until the call's END comes.</summary>
    private readonly Dictionary<string, string> replaced = [];

    /// <summary>For each id, the call that this stream last started or echoed.</summary>
    private readonly Dictionary<string, HeldCall> lastNamed = [];

    /// <summary>The calls that this run has started, in their order, each with its first START.</summary>
    private readonly OrderedDictionary<HeldCall, ToolCallStartEvent> firstStarts = [];

    /// <summary>The calls whose arguments this run has joined from several openings.</summary>
    private readonly HashSet<HeldCall> joined = [];

    /// <summary>The calls that this run's snapshots have added without a result.</summary>
    private readonly List<HeldCall> newInSnapshots = [];

    /// <summary>The ids of the calls that the latest snapshot has answered (INT-7).</summary>
    public IReadOnlyList<string> AnsweredBySnapshot { get; private set; } = [];

    public void BeginStream()
    {
        index.ReadHistory();
        replaced.Clear();
        lastNamed.Clear();
        joined.Clear();
    }

    /// <summary>A call whose new arguments were cut short gets its earlier ones back, if those were JSON.</summary>
    public void FailStream()
    {
        foreach (var (id, earlier) in replaced)
        {
            if (Current(id) is not { } call) continue;
            if (Json.TryParse(earlier, out _) && !Json.TryParse(call.Arguments, out _)) call.Arguments = earlier;
        }
        open.Clear();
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

    /// <summary>The calls that an echoed input lists become the current ones of their ids.</summary>
    public void ReadEchoed(JsonObject message)
    {
        foreach (var id in message.Calls.Select(call => call.Id!))
        {
            if (index.WithId(id).FindLast(call => call.Holder.Id == message.Id) is { } held) lastNamed[id] = held;
        }
    }

    public void ReadSnapshot()
    {
        var (added, answered) = index.Reread();
        newInSnapshots.AddRange(added.Where(call => !call.IsAnswered));
        answered.AddRange(CallsOfTurn().Intersect(added).Where(call => call.IsAnswered));
        AnsweredBySnapshot = [.. answered.Select(call => call.Id)];
        foreach (var (id, call) in lastNamed)
        {
            if (!open.ContainsKey(id) || !index.All.Contains(call)) lastNamed.Remove(id);
        }
    }

    /// <summary>The call that an id means: the one that the stream last named, or else the last held.</summary>
    public HeldCall? Current(string id)
    {
        var held = index.WithId(id);
        return held.Find(call => call == lastNamed.GetValueOrDefault(id)) ?? held.LastOrDefault();
    }

    public bool WasStartedInRun(HeldCall call) => firstStarts.ContainsKey(call);

    /// <summary>
    /// The ids that this run has started, each in the place of its last call, and then those of the calls that its
    /// snapshots have added since the user last spoke. An id is left out if its current call is answered (TOOL-12).
    /// </summary>
    public IEnumerable<string> UnansweredIds()
    {
        var started = firstStarts.Keys.Reverse().DistinctBy(call => call.Id).Reverse();
        var listed = CallsOfTurn().Intersect(newInSnapshots).Where(call => !call.IsAnswered);
        return started.Concat(listed).Select(call => call.Id).Distinct()
            .Where(id => Current(id) is { IsAnswered: false });
    }

    public void Start(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        var call = HeldCallMeantBy(start);
        if (call is null || (call.IsAnswered && WasStartedInRun(call)))
        {
            replaced.Remove(id);
            open[id] = new(Opening.Fresh, Original: call);
            call = Create(start);
        }
        else
        {
            open[id] = new(OpeningOf(call, start));
            if (open[id].Opening is Opening.Reopened) joined.Add(call);
            if (call.Name != start.ToolCallName)
            {
                warn("TOOL-4", $"The call {id} was started again as {start.ToolCallName}, and took that name.");
                call.Name = start.ToolCallName;
            }
        }
        lastNamed[id] = call;
        firstStarts.TryAdd(call, start);
        call.Node.MergeMetadata(start.Metadata);
    }

    public void AddArguments(ToolCallArgsEvent args)
    {
        if (Continue(args, args.ToolCallId) is not { } call) return;
        var opening = open[call.Id].Opening;
        if (opening is Opening.Restated) warn("TOOL-2", $"The call {call.Id} was restated, and lost its arguments.");
        if (opening is Opening.Replayed or Opening.Restated)
        {
            open[call.Id] = new(Opening.Fresh);
            replaced.TryAdd(call.Id, call.Arguments);
            call.Arguments = "";
        }
        call.Arguments += args.Delta;
    }

    public void End(ToolCallEndEvent end)
    {
        open.Remove(end.ToolCallId, out var ended);
        replaced.Remove(end.ToolCallId);
        if (Continue(end, end.ToolCallId) is not { } call || ended?.Original is not { } original) return;
        if (call == original || !index.All.Contains(original) || !Repeats(call, original)) return;

        warn("TOOL-2", $"The call {call.Id} only repeats one that has its result, and was removed.");
        index.Remove(call);
        original.Results.AddRange(call.Results);
        lastNamed[call.Id] = original;
    }

    /// <summary>The calls after the last user message, in the thread's order.</summary>
    private IEnumerable<HeldCall> CallsOfTurn()
    {
        var turnStart = messages.FindLastIndex(message => message.Role == "user");
        return messages.Skip(turnStart + 1).SelectMany(message => index.All.Where(call => call.Holder == message));
    }

    private HeldCall? Continue(Event next, string id)
    {
        var call = Current(id);
        if (call is null) warn("TOOL-4", $"The call {id} is no longer held.");
        call?.Node.MergeMetadata(next.Metadata);
        return call;
    }

    private static bool Repeats(HeldCall call, HeldCall original) =>
        call.Name == original.Name && (call.Arguments == "" || call.IsSameAs(original));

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
        if (string.IsNullOrEmpty(parentId) || messages.WithId(parentId) is not { } parent) return false;
        if (call.Holder == parent) return true;
        var stem = parent.Role == "assistant" ? $"{parentId}-{call.Id}" : call.Id;
        var restOfTurn = messages.Skip(messages.IndexOf(parent) + 1).TakeWhile(message => message.Role != "user");
        return restOfTurn.Contains(call.Holder)
            && Regex.IsMatch(call.Holder.Id ?? "", $@"\A{Regex.Escape(stem)}(-[0-9]+)?\z");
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
