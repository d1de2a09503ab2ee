namespace Runwire;

/// <summary>A tool call among the messages of a thread, with the tool messages that answer it.</summary>
internal sealed class HeldCall(JsonObject holder, JsonObject node)
{
    /// <summary>The assistant message that has the call. A snapshot puts its own copy here.</summary>
    public JsonObject Holder { get; set; } = holder;

    public JsonObject Node { get; set; } = node;

    public List<JsonObject> Results { get; set; } = [];

    /// <summary>Whether this stream has carried a result for the call while it was held (TOOL-6).</summary>
    public bool WasAnsweredInStream { get; set; }

    public string Id => Node.Id ?? "";

    public bool IsAnswered => Results.Count > 0;

    public string? Name
    {
        get => Node["function"]!["name"].AsText();
        set => Node["function"]!["name"] = value;
    }

    public string Arguments
    {
        get => Node["function"]!["arguments"].AsText() ?? "";
        set => Node["function"]!["arguments"] = value;
    }

    /// <summary>Whether two calls ask for the same thing, however their arguments are spelt.</summary>
    public bool IsSameAs(HeldCall other) =>
        Id == other.Id
        && Name == other.Name
        && Json.AreEqualTexts(ArgumentsOrEmptyObject, other.ArgumentsOrEmptyObject);

    private string ArgumentsOrEmptyObject => Arguments == "" ? "{}" : Arguments;
}

/// <summary>
/// Knows the calls of a thread, and which result answers which. An id cannot say that, because producers reuse ids.
/// </summary>
internal sealed class CallIndex(List<JsonObject> messages)
{
    private readonly List<HeldCall> calls = [];

    /// <summary>The results that came ahead of any call of their id, and wait for one (TOOL-6).</summary>
    private readonly List<JsonObject> earlyResults = [];

    /// <summary>The calls that this stream's snapshots have taken out of their messages.</summary>
    private readonly List<HeldCall> departed = [];

    public IReadOnlyList<HeldCall> All => calls;

    /// <summary>The calls of one id, from the top of the thread down.</summary>
    public List<HeldCall> WithId(string? id) =>
        [.. calls.Where(call => call.Id == id).OrderBy(call => messages.IndexOf(call.Holder))];

    /// <summary>Reads the history that a stream starts from, which the application may have changed.</summary>
    public void ReadHistory()
    {
        Rebuild();
        departed.Clear();
        foreach (var call in calls) call.WasAnsweredInStream = false;
    }

    /// <summary>
    /// Reads the messages again, as after a snapshot. It returns the calls that are new, and the others that have got
    /// their first result. A call keeps its identity if it is still in a message of the same id, or else if it has
    /// only moved or come back.
    /// </summary>
    public (List<HeldCall> Added, List<HeldCall> Answered) Reread()
    {
        var gone = calls.ToList();
        Rebuild();
        List<HeldCall> added = [.. calls], answered = [];
        Recognise(gone, copy => gone.Find(old => old.Id == copy.Id && old.Holder.Id == copy.Holder.Id));
        departed.AddRange(gone);
        Recognise(departed, copy =>
            departed.Find(old => old.IsSameAs(copy) && (old.IsAnswered || old.WasAnsweredInStream) == copy.IsAnswered)
            ?? departed.Find(copy.IsSameAs));
        return (added, answered);

        // Each known call accounts for one copy, so a second look-alike is new.
        void Recognise(List<HeldCall> known, Func<HeldCall, HeldCall?> originalOf)
        {
            foreach (var copy in added.ToList())
            {
                if (originalOf(copy) is not { } kept) continue;
                known.Remove(kept);
                added.Remove(copy);
                if (copy.IsAnswered && !kept.IsAnswered) answered.Add(kept);
                (kept.Holder, kept.Node, kept.Results) = (copy.Holder, copy.Node, copy.Results);
                kept.WasAnsweredInStream |= copy.WasAnsweredInStream;
                calls[calls.IndexOf(copy)] = kept;
            }
        }
    }

    /// <summary>
    /// Takes in a message at the end of the thread. A result is for the closest call above it that has none (TOOL-6).
    /// </summary>
    public void Append(JsonObject message)
    {
        foreach (var node in message.Calls) Add(message, node);
        if (message.AnsweredId is not { } id) return;
        var above = WithId(id);
        if ((above.FindLast(call => !call.IsAnswered) ?? above.LastOrDefault()) is { } answered)
        {
            answered.Results.Add(message);
            answered.WasAnsweredInStream = true;
        }
        else
        {
            earlyResults.Add(message);
        }
    }

    public HeldCall Add(JsonObject holder, JsonObject node)
    {
        var call = new HeldCall(holder, node);
        call.Results.AddRange(earlyResults.Where(result => result.AnsweredId == call.Id));
        earlyResults.RemoveAll(call.Results.Contains);
        calls.Add(call);
        return call;
    }

    /// <summary>Takes a call out of the thread, and its message too unless something else has joined that.</summary>
    public void Remove(HeldCall call)
    {
        calls.Remove(call);
        call.Node.Parent!.AsArray().Remove(call.Node);
        if (!call.Holder.Calls.Any() && call.Holder["content"] is null) messages.Remove(call.Holder);
    }

    /// <summary>Forgets the calls or the result in a message that has left the thread.</summary>
    public void Forget(JsonObject message)
    {
        calls.RemoveAll(call => call.Holder == message);
        earlyResults.Remove(message);
        foreach (var call in calls) call.Results.Remove(message);
    }

    private void Rebuild()
    {
        calls.Clear();
        earlyResults.Clear();
        foreach (var message in messages) Append(message);
    }
}
