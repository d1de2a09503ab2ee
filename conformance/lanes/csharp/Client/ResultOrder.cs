namespace Runwire;

/// <summary>Brings tool results next to their calls, as model providers demand of a history (SNAP-5).</summary>
internal static class ResultOrder
{
    /// <summary>A call, by its id and the index of the message that holds it.</summary>
    private readonly record struct Call(string? Id, int Holder);

    public static List<JsonObject> Regroup(List<JsonObject> messages)
    {
        var moves = MatchStrays(messages);
        var arrivals = moves.OrderBy(move => move.Key)
            .ToLookup(move => PlaceAfter(move.Value.Holder, messages, moves), move => messages[move.Key]);

        List<JsonObject> regrouped = [];
        foreach (var (index, message) in messages.Index())
        {
            regrouped.AddRange(arrivals[index]);
            if (!moves.ContainsKey(index)) regrouped.Add(message);
        }
        return [.. regrouped, .. arrivals[messages.Count]];
    }

    private static bool IsBarrier(JsonObject message) => message.Role is not ("tool" or "activity" or "reasoning");

    /// <summary>Finds the call for each result that stands apart from it. The key is the result's index.</summary>
    private static Dictionary<int, Call> MatchStrays(List<JsonObject> messages)
    {
        var calls = messages
            .SelectMany((message, index) => message.Calls.Select(call => new Call(call.Id, index)))
            .ToList();
        var unanswered = calls.ToList();
        List<(int Index, string Id)> strays = [];
        var barrier = -1;
        foreach (var (index, message) in messages.Index())
        {
            if (IsBarrier(message)) barrier = index;
            else if (message.AnsweredId is { } id && !unanswered.Remove(new(id, barrier))) strays.Add((index, id));
        }

        Dictionary<int, Call> moves = [];
        foreach (var (index, id) in Enumerable.Reverse(strays))
        {
            var closest = unanswered.FindLastIndex(call => call.Id == id && call.Holder < index);
            if (closest < 0) continue;
            moves[index] = unanswered[closest];
            unanswered.RemoveAt(closest);
        }
        // A result that is ahead of its call is matched only where there is no doubt which call that is.
        foreach (var (index, id) in strays)
        {
            if (calls.FindAll(call => call.Id == id) is not [var only]) continue;
            if (index < only.Holder && unanswered.Remove(only)) moves[index] = only;
        }
        return moves;
    }

    /// <summary>Results go before the next barrier, but ahead of the reasoning that leads up to it.</summary>
    private static int PlaceAfter(int holder, List<JsonObject> messages, Dictionary<int, Call> moves)
    {
        var place = messages.FindIndex(holder + 1, IsBarrier);
        if (place < 0) place = messages.Count;
        for (var index = place - 1; index > holder; index--)
        {
            if (messages[index].Role == "reasoning") place = index;
            else if (messages[index].Role == "tool" && !moves.ContainsKey(index)) break;
        }
        return place;
    }
}
