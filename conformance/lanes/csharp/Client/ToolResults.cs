namespace Runwire;

/// <summary>Puts the results of calls among the messages of a thread (TOOL-6).</summary>
internal sealed class ToolResults(List<JsonObject> messages, ToolCalls calls)
{
    /// <summary>The start of the id of an error that stands in for a result (CALL-6).</summary>
    private const string Placeholder = "unanswered-";

    public void Add(ToolCallResultEvent e)
    {
        var call = calls.Current(e.ToolCallId);
        var result = HeldResultFor(e, call) ?? Insert(e.MessageId, e.ToolCallId, call);
        var content = Json.ToNode(e.Content);
        // A result that takes another's place and says something else does not inherit its failure.
        if (result.Id != e.MessageId && !Json.AreEqual(content, result["content"]))
        {
            result.Remove("error");
            result.ForgetCarried(e);
        }
        if (IsPlaceholder(result)) result["id"] = e.MessageId;
        result["content"] = content;
        result.Carry(e);
        result.SetOrRemove("subagentRunId", e.SubagentRunId);
        result.MergeMetadata(e.Metadata);
        if (calls.Current(e.ToolCallId)?.Result == result) calls.AnsweredInStream.Add(e.ToolCallId);
    }

    /// <summary>Adds the application's answer to a call (TOOL-13).</summary>
    public void AddOwn(string callId, JsonNode content, string? error)
    {
        var answer = Insert(Guid.NewGuid().ToString(), callId, calls.Current(callId));
        answer["content"] = content;
        answer.SetOrRemove("error", error);
    }

    /// <summary>Gives a call that nobody has answered an error (CALL-6).</summary>
    public void AddPlaceholder(string callId, string error)
    {
        var placeholder = Insert($"{Placeholder}{Guid.NewGuid()}", callId, calls.Current(callId));
        placeholder["content"] = error;
        placeholder["error"] = error;
    }

    /// <summary>The agent asks about this call, so it is open after all.</summary>
    public void RemovePlaceholder(string callId)
    {
        if (calls.Current(callId)?.Result is { } result && IsPlaceholder(result)) messages.Remove(result);
    }

    private static bool IsPlaceholder(JsonObject? result) =>
        result?.Id?.StartsWith(Placeholder, StringComparison.Ordinal) == true;

    /// <summary>The message that this result updates where it stands, or null if it needs one of its own.</summary>
    private JsonObject? HeldResultFor(ToolCallResultEvent e, HeldCall? call)
    {
        var repeated = messages.FindLast(held => held.Id == e.MessageId && held.AnsweredId == e.ToolCallId);
        var isStarted = calls.WasStartedInRun(e.ToolCallId);
        if (call is { IsAnswered: false })
        {
            var isNamedAfterCall = e.MessageId.Contains(e.ToolCallId, StringComparison.Ordinal);
            var isNew = isNamedAfterCall && !Json.AreEqual(Json.ToNode(e.Content), repeated?["content"]);
            return isStarted || isNew ? null : repeated;
        }
        if (repeated is not null || call is null || calls.AnsweredInStream.Contains(call.Id)) return repeated;
        return isStarted || IsPlaceholder(call.Result) || call.Turn == messages.LastTurn() ? call.Result : null;
    }

    /// <summary>A result goes behind its call's message, and the tool and activity messages that adjoin it.</summary>
    private JsonObject Insert(string id, string callId, HeldCall? call)
    {
        var result = History.NewMessage(id, "tool", tag: null);
        result["toolCallId"] = callId;
        var place = call is null ? messages.Count : messages.IndexOf(call.Holder) + 1;
        while (place < messages.Count && messages[place].Role is "tool" or "activity") place++;
        messages.Insert(place, result);
        return result;
    }
}
