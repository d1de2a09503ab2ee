namespace Runwire;

/// <summary>Folds events into the messages of a thread.</summary>
internal sealed class MessageFold(List<JsonObject> messages, ToolCalls calls, ToolResults results, Warn warn)
{
    public void Apply(Event next)
    {
        switch (next)
        {
            case RunStartedEvent e:
                ToJson(e.Input?.Messages ?? []).ForEach(TakeEchoed);
                break;
            case RunFinishedEvent or RunErrorEvent: calls.EndRun(); break;
            case MessagesSnapshotEvent e: Restate(e); break;

            case TextMessageStartEvent e: Start(e, e.MessageId, e.Role ?? "assistant", e.Name, e.SubagentRunId); break;
            case TextMessageContentEvent e: Continue(e, e.MessageId, e.Delta); break;
            case TextMessageEndEvent e: Continue(e, e.MessageId, delta: null); break;

            case ReasoningMessageStartEvent e: Start(e, e.MessageId, "reasoning", name: null, e.SubagentRunId); break;
            case ReasoningMessageContentEvent e: Continue(e, e.MessageId, e.Delta); break;
            case ReasoningMessageEndEvent e: Continue(e, e.MessageId, delta: null); break;
            case ReasoningEncryptedValueEvent e: StoreEncryptedValue(e); break;

            case ToolCallStartEvent e: calls.Start(e); break;
            case ToolCallArgsEvent e: calls.AddArguments(e); break;
            case ToolCallEndEvent e: calls.End(e); break;
            case ToolCallResultEvent e: results.Add(e); break;

            case ActivitySnapshotEvent e: SetActivity(e); break;
            case ActivityDeltaEvent e: PatchActivity(e); break;
        }
    }

    /// <summary>An echoed input adds the messages whose ids are new, and changes no other (RUN-13).</summary>
    private void TakeEchoed(JsonObject message)
    {
        if (messages.WithId(message.Id) is null) messages.Add(message);
    }

    /// <summary>
    /// A message that is held already is used as it is, whatever this START says of it (TEXT-5, TEXT-6).
    /// </summary>
    private void Start(Event start, string id, string role, string? name, string? tag)
    {
        if (messages.WithId(id) is not { } held)
        {
            var message = History.NewMessage(id, role, tag);
            message["content"] = "";
            message.SetOrRemove("name", name);
            messages.Add(message);
        }
        else if (held.Role != "activity" && (held.Role == "reasoning") != (role == "reasoning"))
        {
            warn("TEXT-6", $"{id} was started as {role}, and its text goes to the held {held.Role} message.");
        }
        Continue(start, id, delta: null);
    }

    private void Continue(Event next, string id, string? delta)
    {
        if (messages.WithId(id) is not { Role: not "activity" } message)
        {
            warn("TEXT-7", $"{id} is an activity, or is no longer held, so its text was passed over.");
            return;
        }
        if (delta is not null) message["content"] = message["content"].AsText() + delta;
        message.MergeMetadata(next.Metadata);
        message.Carry(next);
    }

    private void StoreEncryptedValue(ReasoningEncryptedValueEvent e)
    {
        var entity = e.Subtype == "tool-call" ? calls.Current(e.EntityId)?.Node : messages.WithId(e.EntityId);
        if (entity is not { Role: not "activity" })
        {
            warn("REAS-4", $"Nothing with the id {e.EntityId} can hold an encrypted value.");
            return;
        }
        entity.ForgetCarried(e);
        entity.Carry(e);
    }

    private void SetActivity(ActivitySnapshotEvent e)
    {
        var held = messages.WithId(e.MessageId);
        if (held is not null && e.Replace == false)
        {
            if (held.Role == "activity") held.MergeMetadata(e.Metadata);
            return;
        }
        var activity = History.NewMessage(e.MessageId, "activity", e.SubagentRunId);
        activity.Carry(e);
        activity["content"] = e.Content.ToNode();
        // An activity keeps its metadata (ACT-2), but another kind of message only gives up its place (ACT-7).
        if (held?.Role == "activity") activity.SetOrRemove("metadata", held["metadata"]?.DeepClone());
        activity.MergeMetadata(e.Metadata);
        if (held is null)
        {
            messages.Add(activity);
            return;
        }
        messages[messages.IndexOf(held)] = activity;
    }

    private void PatchActivity(ActivityDeltaEvent e)
    {
        if (messages.WithId(e.MessageId) is not { Role: "activity" } activity)
        {
            warn("ACT-6", $"There is no activity {e.MessageId} to patch.");
            return;
        }
        // The metadata counts even if the patch then fails (ACT-7).
        activity.MergeMetadata(e.Metadata);
        try
        {
            activity["content"] = JsonPatch.Apply(activity["content"], e.Patch) as JsonObject
                ?? throw new PatchException("its content would be no object");
            activity.Carry(e);
        }
        catch (PatchException failure)
        {
            warn("ACT-4", $"The activity {e.MessageId} was not patched: {failure.Message}.");
        }
    }

    /// <summary>Held messages keep their places, and new ones go to the end (SNAP-1 to SNAP-3, SNAP-6).</summary>
    private void Restate(MessagesSnapshotEvent snapshot)
    {
        var listed = ToJson(snapshot.Messages);
        var copies = listed.ToLookup(message => message.Id);
        var heldIds = messages.Select(message => message.Id).ToHashSet();
        var isSpared = SparedBy(snapshot);
        var restated = messages
            .Where(held => copies.Contains(held.Id) || isSpared(held))
            .Select(held => copies[held.Id].LastOrDefault()?.DeepClone().AsObject() ?? held)
            .ToList();
        // Where two messages share a call id, only the snapshot's order says which result is whose (SNAP-6).
        var callIds = listed.SelectMany(message => message.Calls.Select(call => call.Id).Distinct()).ToList();
        var isOrderKept = callIds.Distinct().Count() < callIds.Count;
        foreach (var (place, message) in listed.Index().Where(entry => !heldIds.Contains(entry.Item.Id)))
        {
            var next = isOrderKept ? listed.Skip(place).FirstOrDefault(later => heldIds.Contains(later.Id)) : null;
            restated.Insert(next is null ? restated.Count : restated.FindIndex(held => held.Id == next.Id), message);
        }
        var before = HeldCall.In(messages);
        messages.Clear();
        messages.AddRange(ResultOrder.Regroup(restated));
        calls.ReadSnapshot(before);
    }

    /// <summary>Which of the messages that a snapshot leaves out stay all the same (SNAP-2, SNAP-4).</summary>
    private static Predicate<JsonObject> SparedBy(MessagesSnapshotEvent snapshot)
    {
        var sparesReasoning = !snapshot.Messages.OfType<ReasoningMessage>().Any();
        var sparesActivities = !snapshot.Messages.OfType<ActivityMessage>().Any();
        var metadata = snapshot.Metadata?.ToNode() as JsonObject ?? [];

        bool SparesActivity(string? type)
        {
            if (!metadata.TryGetPropertyValue("@ag-ui/client", out var entry)) return sparesActivities;
            if (entry is not JsonObject options) return true;
            if (!options.TryGetPropertyValue("authoritativeActivityTypes", out var removed)) return sparesActivities;
            if (removed is JsonArray types && types.All(item => item.AsText() is not null))
            {
                return types.All(item => item.AsText() != type);
            }
            return removed is not null;
        }

        return held => held.Role switch
        {
            "reasoning" => sparesReasoning,
            "activity" => SparesActivity(held["activityType"].AsText()),
            _ => false,
        };
    }

    private static List<JsonObject> ToJson(IEnumerable<Message> records) =>
        [.. records.Select(message => Json.ToNode(message)!.AsObject())];
}
