// Maps an id to the tag that owns it. Null is the root, and an id that is absent has no recorded owner.
using OwnerTable = System.Collections.Generic.Dictionary<string, string?>;

namespace Runwire;

/// <summary>Records who owns what during one run, and rejects an event under another's tag (SUB-7, SUB-10).</summary>
internal sealed class Owners
{
    private readonly OwnerTable messages = [];
    private readonly OwnerTable calls = [];
    private readonly OwnerTable reasoning = [];
    private readonly OwnerTable activities = [];

    public void Verify(Event next)
    {
        var tag = (next as ITagged)?.SubagentRunId;
        switch (next)
        {
            case RunStartedEvent { Input: { } echo }:
                foreach (var (table, id, owner) in OwnersIn(echo.Messages)) table.TryAdd(id, owner);
                break;
            case MessagesSnapshotEvent e:
                foreach (var (table, id, owner) in OwnersIn(e.Messages)) table[id] = owner;
                break;

            case TextMessageStartEvent e: Claim(messages, e.MessageId, tag); break;
            case TextMessageContentEvent e: Require(messages, e.MessageId, tag); break;
            case TextMessageEndEvent e: Require(messages, e.MessageId, tag); break;

            case ToolCallStartEvent e: ClaimCall(e); break;
            case ToolCallArgsEvent e: Require(calls, e.ToolCallId, tag); break;
            case ToolCallEndEvent e: Require(calls, e.ToolCallId, tag); break;
            case ToolCallResultEvent e: messages[e.MessageId] = tag; break;

            case ReasoningStartEvent e: Claim(reasoning, e.MessageId, tag); break;
            case ReasoningMessageStartEvent e: Claim(reasoning, e.MessageId, tag); break;
            case ReasoningMessageContentEvent e: Require(reasoning, e.MessageId, tag); break;
            case ReasoningMessageEndEvent e: Require(reasoning, e.MessageId, tag); break;
            case ReasoningEndEvent e: Require(reasoning, e.MessageId, tag); break;

            case ReasoningEncryptedValueEvent { Subtype: "tool-call" } e: Require(calls, e.EntityId, tag); break;
            case ReasoningEncryptedValueEvent e:
                Require(messages.ContainsKey(e.EntityId) ? messages : reasoning, e.EntityId, tag);
                break;

            case ActivitySnapshotEvent { Replace: false } e: activities.TryAdd(e.MessageId, tag); break;
            case ActivitySnapshotEvent e: activities[e.MessageId] = tag; break;
            case ActivityDeltaEvent e: Require(activities, e.MessageId, tag); break;
        }
    }

    /// <summary>A call belongs to the owner of its parent message, where that has one (SUB-8, SUB-11).</summary>
    private void ClaimCall(ToolCallStartEvent start)
    {
        var owner = start.SubagentRunId;
        if (start.ParentMessageId is { } parent && messages.TryGetValue(parent, out var parentOwner))
        {
            Require(messages, parent, owner);
            owner = parentOwner;
            if (calls.GetValueOrDefault(start.ToolCallId, owner) != owner)
            {
                throw new ProtocolException("SUB-11", $"{start.ToolCallId} was reopened under another's message.");
            }
        }
        Claim(calls, start.ToolCallId, owner);
    }

    private IEnumerable<(OwnerTable Table, string Id, string? Owner)> OwnersIn(IEnumerable<Message> history)
    {
        foreach (var message in history)
        {
            var table = message switch { ReasoningMessage => reasoning, ActivityMessage => activities, _ => messages };
            yield return (table, message.Id, message.SubagentRunId);
            foreach (var call in (message as AssistantMessage)?.ToolCalls ?? [])
            {
                yield return (calls, call.Id, message.SubagentRunId);
            }
        }
    }

    private static void Claim(OwnerTable table, string id, string? tag)
    {
        Require(table, id, tag);
        table.TryAdd(id, tag);
    }

    /// <summary>An event without a tag is accepted, whoever the owner is.</summary>
    private static void Require(OwnerTable table, string id, string? tag)
    {
        if (tag is not null && table.TryGetValue(id, out var owner) && owner != tag)
        {
            throw new ProtocolException("SUB-7", $"{id} belongs to {owner ?? "the top-level agent"}, not to {tag}.");
        }
    }
}
