namespace Runwire;

/// <summary>A tool call among the messages of a thread, with the tool messages that answer it.</summary>
internal sealed class HeldCall(JsonObject holder, JsonObject json)
{
    /// <summary>The assistant message that has the call. A snapshot puts its own copy here.</summary>
    public JsonObject Holder { get; set; } = holder;

    public JsonObject Json { get; set; } = json;

    public List<JsonObject> Results { get; } = [];

    /// <summary>Whether this stream has carried a result for the call while it was held (TOOL-6).</summary>
    public bool WasAnsweredInStream { get; set; }

    public string Id => Json.Id ?? "";

    public bool IsAnswered => Results.Count > 0;

    public string? Name
    {
        get => Json["function"]!["name"].AsText();
        set => Json["function"]!["name"] = value;
    }

    public string Arguments
    {
        get => Json["function"]!["arguments"].AsText() ?? "";
        set => Json["function"]!["arguments"] = value;
    }
}

/// <summary>
/// Knows the calls of a thread, and which result answers which. An id cannot say that, because producers reuse ids.
/// </summary>
internal sealed class CallIndex(List<JsonObject> messages)
{
    private readonly List<HeldCall> calls = [];

    /// <summary>The results that came ahead of any call of their id, and wait for one (TOOL-6).</summary>
    private readonly List<JsonObject> earlyResults = [];

    public IReadOnlyList<HeldCall> All => calls;

    /// <summary>The calls of one id, from the top of the thread down.</summary>
    public List<HeldCall> WithId(string? id) =>
        [.. calls.Where(call => call.Id == id).OrderBy(call => messages.IndexOf(call.Holder))];

    /// <summary>Reads the history that a stream starts from, which the application may have changed.</summary>
    public void ReadHistory()
    {
        calls.Clear();
        earlyResults.Clear();
        foreach (var message in messages) Append(message);
        foreach (var call in calls) call.WasAnsweredInStream = false;
    }

    /// <summary>
    /// Reads the messages after a snapshot. A call is the one held before if it is in a message of the same id, or
    /// else if it stands in for one that has gone from its message. Returns the calls that are new.
    /// </summary>
    public List<HeldCall> ReadSnapshot()
    {
        var before = calls.ToList();
        calls.Clear();
        earlyResults.Clear();
        foreach (var message in messages) Append(message);

        var added = calls.ToList();
        KeepIdentities((old, copy) => old.Holder.Id == copy.Holder.Id);
        KeepIdentities((_, _) => true);
        return added;

        void KeepIdentities(Func<HeldCall, HeldCall, bool> isSame)
        {
            foreach (var old in Enumerable.Reverse(before).ToList())
            {
                if (added.FindLast(copy => copy.Id == old.Id && isSame(old, copy)) is not { } copy) continue;
                (old.Holder, old.Json) = (copy.Holder, copy.Json);
                old.WasAnsweredInStream |= copy.WasAnsweredInStream;
                old.Results.Clear();
                old.Results.AddRange(copy.Results);
                calls[calls.IndexOf(copy)] = old;
                before.Remove(old);
                added.Remove(copy);
            }
        }
    }

    /// <summary>
    /// Takes in a message at the end of the thread. A result is for the closest call above it that has none (TOOL-6).
    /// </summary>
    public void Append(JsonObject message)
    {
        foreach (var json in message.Calls) Add(message, json);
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

    public HeldCall Add(JsonObject holder, JsonObject json)
    {
        var call = new HeldCall(holder, json);
        call.Results.AddRange(earlyResults.Where(result => result.AnsweredId == call.Id));
        earlyResults.RemoveAll(call.Results.Contains);
        calls.Add(call);
        return call;
    }

    /// <summary>Forgets the calls or the result in a message that has left the thread.</summary>
    public void Forget(JsonObject message)
    {
        calls.RemoveAll(call => call.Holder == message);
        earlyResults.Remove(message);
        foreach (var call in calls) call.Results.Remove(message);
    }
}
