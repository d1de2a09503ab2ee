namespace Runwire;

/// <summary>Puts the results of calls among the messages of a thread (TOOL-6).</summary>
internal sealed class ToolResults(List<JsonObject> messages, CallIndex index, ToolCalls calls)
{
    /// <summary>The ids of the tool messages that the application wrote.</summary>
    private readonly HashSet<string?> ownIds = [];

    public void Add(ToolCallResultEvent e)
    {
        var call = CallAnsweredBy(e);
        var result = HeldResultFor(e, call) ?? Insert(e.MessageId, e.ToolCallId, call);
        var content = Json.ToNode(e.Content);
        // A result that takes another's place and says something else does not inherit its failure.
        var isReplaced = ownIds.Remove(result.Id) || result.Id != e.MessageId;
        if (isReplaced && !Json.AreEqual(content, result["content"])) result.Remove("error");
        result["content"] = content;
        result.SetOrRemove("subagentRunId", e.SubagentRunId);
        result.MergeMetadata(e.Metadata);
        call?.WasAnsweredInStream = true;
    }

    /// <summary>Adds the application's answer to a call (TOOL-13).</summary>
    public void AddOwn(string callId, JsonNode content, string? error)
    {
        // The application may have changed the messages since the run.
        index.Reread();
        var call = index.WithId(callId).FindLast(held => !held.IsAnswered) ?? calls.Current(callId);
        var answer = Insert(Guid.NewGuid().ToString(), callId, call);
        answer["content"] = content;
        answer.SetOrRemove("error", error);
        ownIds.Add(answer.Id);
    }

    private bool IsAnsweredByAgent(HeldCall call) => !call.Results.TrueForAll(IsOwn);

    private bool IsOwn(JsonObject result) => ownIds.Contains(result.Id);

    /// <summary>The current call, unless that is answered and of an earlier run, and another of its id waits.</summary>
    private HeldCall? CallAnsweredBy(ToolCallResultEvent e)
    {
        var current = calls.Current(e.ToolCallId);
        if (current is null || !IsAnsweredByAgent(current) || calls.WasStartedInRun(current)) return current;
        return index.WithId(e.ToolCallId).FindLast(call => !call.IsAnswered) ?? current;
    }

    /// <summary>The message that this result updates where it stands, or null if it needs one of its own.</summary>
    private JsonObject? HeldResultFor(ToolCallResultEvent e, HeldCall? call)
    {
        bool IsRepeated(JsonObject held) => held.Id == e.MessageId && held.AnsweredId == e.ToolCallId;

        if (call is null) return messages.FindLast(IsRepeated);
        if (!call.IsAnswered) return null;
        var isRunAgain = calls.WasStartedInRun(call) && !call.WasAnsweredInStream;
        var callPlace = messages.IndexOf(call.Holder);
        return call.Results.Find(result => IsRepeated(result) && messages.IndexOf(result) > callPlace)
            ?? messages.Find(IsRepeated)
            ?? call.Results.Find(result => isRunAgain || IsOwn(result));
    }

    /// <summary>A result goes behind its call's message, and the tool and activity messages that adjoin it.</summary>
    private JsonObject Insert(string id, string callId, HeldCall? call)
    {
        var result = History.NewMessage(id, "tool", tag: null);
        result["toolCallId"] = callId;
        if (call is null)
        {
            messages.Add(result);
            index.Append(result);
            return result;
        }
        var place = messages.IndexOf(call.Holder) + 1;
        while (place < messages.Count && messages[place].Role is "tool" or "activity") place++;
        messages.Insert(place, result);
        call.Results.Add(result);
        return result;
    }
}
