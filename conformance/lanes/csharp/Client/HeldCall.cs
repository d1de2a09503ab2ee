namespace Runwire;

/// <summary>What a call is known by across snapshots: its turn, its id, and which use of that id it is.</summary>
internal sealed record CallKey(string? TurnId, string Id, int Use);

/// <summary>A tool call among the messages of a thread, with the tool message that answers it (CALL-1).</summary>
internal sealed class HeldCall(JsonObject holder, JsonObject node, JsonObject? turn, int use)
{
    /// <summary>The assistant message that has the call.</summary>
    public JsonObject Holder => holder;

    public JsonObject Node => node;

    /// <summary>The last user message above the call.</summary>
    public JsonObject? Turn => turn;

    public CallKey Key => new(turn?.Id, Id, use);

    public JsonObject? Result { get; private set; }

    public string Id => node.Id ?? "";

    public bool IsAnswered => Result is not null;

    public string? Name
    {
        get => node["function"]!["name"].AsText();
        set => node["function"]!["name"] = value;
    }

    public string Arguments
    {
        get => node["function"]!["arguments"].AsText() ?? "";
        set => node["function"]!["arguments"] = value;
    }

    /// <summary>Every call of a history, in order. A result answers the closest call above it that has none.</summary>
    public static List<HeldCall> In(List<JsonObject> messages)
    {
        List<HeldCall> calls = [];
        JsonObject? turn = null;
        foreach (var message in messages)
        {
            if (message.Role == "user") turn = message;
            foreach (var node in message.Calls)
            {
                calls.Add(new(message, node, turn, calls.Count(call => call.Id == node.Id && call.Turn == turn) + 1));
            }
            calls.FindLast(call => call.Id == message.AnsweredId && !call.IsAnswered)?.Result = message;
        }
        return calls;
    }
}
