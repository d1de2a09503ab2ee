namespace Runwire;

/// <summary>Decides which call an event means, and puts new calls among the messages (CALL-1 to CALL-4).</summary>
internal sealed class ToolCalls(List<JsonObject> messages, Warn warn)
{
    /// <summary>A START that has named a held call, and the arguments that have followed it (CALL-3).</summary>
    /// <param name="Start">The START.</param>
    /// <param name="Settled">The call's own arguments, if it was over.</param>
    /// <param name="Text">The restated arguments so far.</param>
    private sealed record Restatement(ToolCallStartEvent Start, string? Settled, string Text = "");

    private readonly HashSet<string> open = [];

    private readonly Dictionary<string, Restatement> restatements = [];

    /// <summary>By id, the first START of each call that this run has started, in their order.</summary>
    private readonly OrderedDictionary<string, ToolCallStartEvent> firstStarts = [];

    /// <summary>The ids whose calls an earlier run of this stream has completed, and not interrupted.</summary>
    private readonly HashSet<string> left = [];

    /// <summary>The ids whose arguments this run has joined from several openings.</summary>
    private readonly HashSet<string> reopened = [];

    /// <summary>The calls that were held at one of this run's snapshots, and whether each has had a result.</summary>
    private readonly Dictionary<CallKey, bool> seen = [];

    private readonly HashSet<CallKey> newInSnapshots = [];

    /// <summary>The ids whose calls have had a result in this stream since their last START (TOOL-6).</summary>
    public HashSet<string> AnsweredInStream { get; } = [];

    /// <summary>The ids of the calls that the latest snapshot has answered (INT-7).</summary>
    public IReadOnlyList<string> AnsweredBySnapshot { get; private set; } = [];

    public void BeginStream()
    {
        restatements.Clear();
        open.Clear();
        left.Clear();
        reopened.Clear();
        AnsweredInStream.Clear();
    }

    /// <summary>Takes how the stream's run before ended, if there was one, and what that left pending.</summary>
    public void BeginRun(RunOutcome? before, IEnumerable<string> pendingIds)
    {
        if (before is not (null or RunOutcome.Interrupt))
        {
            left.UnionWith(firstStarts.Keys.Except(open).Concat(pendingIds));
        }
        open.Clear();
        firstStarts.Clear();
        seen.Clear();
        newInSnapshots.Clear();
    }

    public void EndRun()
    {
        foreach (var call in reopened.Select(Current).OfType<HeldCall>())
        {
            if (string.IsNullOrWhiteSpace(call.Arguments) || Json.TryParse(call.Arguments, out _)) continue;
            warn("TOOL-2", $"The call {call.Id} was started again, and its joined arguments are no JSON.");
        }
        reopened.Clear();
        restatements.Clear();
    }

    /// <summary>Compares the calls after a snapshot with those that were held before it.</summary>
    public void ReadSnapshot(List<HeldCall> before)
    {
        foreach (var call in before) seen[call.Key] = seen.GetValueOrDefault(call.Key) || call.IsAnswered;
        var calls = HeldCall.In(messages);
        newInSnapshots.UnionWith(calls.Select(call => call.Key).Except(seen.Keys));
        AnsweredBySnapshot = [.. calls.Where(call => call.IsAnswered && WasWaiting(call)).Select(call => call.Id)];

        bool WasWaiting(HeldCall call) =>
            seen.TryGetValue(call.Key, out var wasAnswered) ? !wasAnswered : call.Turn == messages.LastTurn();
    }

    /// <summary>The call that an id means: the last that has it (CALL-1).</summary>
    public HeldCall? Current(string id) => WithId(id).LastOrDefault();

    public bool WasStartedInRun(string id) => firstStarts.ContainsKey(id);

    /// <summary>The ids that this run has started, and then those that its snapshots have added (CALL-4).</summary>
    public IEnumerable<string> UnansweredIds()
    {
        var listed = HeldCall.In(messages)
            .Where(call => !call.IsAnswered && call.Turn == messages.LastTurn() && newInSnapshots.Contains(call.Key));
        return firstStarts.Keys.Union(listed.Select(call => call.Id))
            .Where(id => Current(id) is { IsAnswered: false });
    }

    /// <summary>A START opens a new call, reopens one, or restates one (CALL-2).</summary>
    public void Start(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        open.Add(id);
        var call = Current(id);
        var first = firstStarts.GetValueOrDefault(id);
        var isOver = call is { IsAnswered: true } || left.Contains(id);
        if (first is null && NamedBy(start) is { } named && (isOver || named.Node != call!.Node))
        {
            restatements[id] = new(start, named.Arguments);
            if (named.Node != call!.Node) return;
            firstStarts[id] = start;
        }
        else if (call is null || isOver)
        {
            Create(start);
        }
        else
        {
            var isAlike = first?.ToolCallName == start.ToolCallName && first.ParentMessageId == start.ParentMessageId;
            if (isAlike) reopened.Add(id);
            else restatements[id] = new(start, Settled: null);
            firstStarts.TryAdd(id, start);
            if (call.Name != start.ToolCallName) warn("TOOL-4", $"The call {id} was renamed {start.ToolCallName}.");
            call.Name = start.ToolCallName;
        }
        AnsweredInStream.Remove(id);
        Continue(start, id);
    }

    public void AddArguments(ToolCallArgsEvent args)
    {
        if (Continue(args, args.ToolCallId) is not { } call) return;
        if (restatements.GetValueOrDefault(call.Id) is not { } restatement) call.Arguments += args.Delta;
        else restatements[call.Id] = restatement with { Text = restatement.Text + args.Delta };
    }

    public void End(ToolCallEndEvent end)
    {
        open.Remove(end.ToolCallId);
        if (restatements.Remove(end.ToolCallId, out var restatement) && restatement.Text != "") Restate(restatement);
        Continue(end, end.ToolCallId);
    }

    private void Restate(Restatement restatement)
    {
        var (start, settled, text) = restatement;
        var id = start.ToolCallId;
        if (settled is not null)
        {
            // Arguments that are no JSON are sent as {} (CALL-6).
            if (text == settled || Json.AreEqualTexts(Json.TryParse(settled, out _) ? settled : "{}", text)) return;
            Create(start);
            Continue(start, id);
        }
        else if (!ReferenceEquals(firstStarts[id], start))
        {
            warn("TOOL-2", $"The call {id} was restated, and lost its arguments.");
        }
        Current(id)?.Arguments = text;
    }

    private List<HeldCall> WithId(string id) => HeldCall.In(messages).FindAll(call => call.Id == id);

    private HeldCall? Continue(Event next, string id)
    {
        var call = Current(id);
        if (call is null) warn("TOOL-4", $"The call {id} is no longer held.");
        call?.Node.MergeMetadata(next.Metadata);
        call?.Node.Carry(next);
        return call;
    }

    /// <summary>The call of this name in the message that a START names, unless a later one has that parent.</summary>
    private HeldCall? NamedBy(ToolCallStartEvent start)
    {
        var (uses, parentId) = (WithId(start.ToolCallId), start.ParentMessageId);
        var hasLater = uses.LastOrDefault()?.Holder.Id?.StartsWith($"{parentId}-", StringComparison.Ordinal) == true;
        if (string.IsNullOrEmpty(parentId) || hasLater) return null;
        return uses.FindLast(call => call.Holder.Id == parentId && call.Name == start.ToolCallName);
    }

    private void Create(ToolCallStartEvent start)
    {
        var id = start.ToolCallId;
        left.Remove(id);
        firstStarts.Remove(id);
        firstStarts[id] = start;
        var function = new JsonObject { ["name"] = start.ToolCallName, ["arguments"] = "" };
        var json = new JsonObject { ["id"] = id, ["type"] = "function", ["function"] = function };
        (HolderFor(start)["toolCalls"] ??= new JsonArray()).AsArray().Add((JsonNode)json);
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
        var isTaken = messages.Skip(messages.IndexOf(parent))
            .Any(message => message.AnsweredId == id || message.Calls.Any(call => call.Id == id));
        return isTaken ? Append(Numbered($"{parentId}-{id}")) : parent;

        string Numbered(string stem)
        {
            var held = WithId(id).Count;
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
