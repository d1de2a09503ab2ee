namespace Runwire;

/// <summary>Translates retired shapes in place, ahead of every other stage and for every peer (VER-10).</summary>
internal sealed class Boundary(Warn warn)
{
    /// <summary>
    /// Where null counts as absent, besides <c>rawEvent</c> and the tag. A star is each element (VER-13).
    /// </summary>
    private static readonly Dictionary<string, string[]> NullablePaths = new()
    {
        ["RUN_STARTED"] =
            ["parentRunId", "input", "input.forwardedProps", "input.tools.*.parameters", "input.resume.*.payload"],
        ["RUN_FINISHED"] =
        [
            "result", "outcome", "outcome.pendingToolCallIds", "usage.*.provider", "usage.*.reasoningTokens",
            "usage.*.cachedInputTokens", "usage.*.cacheWriteInputTokens",
        ],
        ["RUN_ERROR"] = ["usage"],
        ["SUBAGENT_FINISHED"] = ["result"],
        ["TOOL_CALL_START"] = ["parentMessageId"],
        ["TOOL_CALL_CHUNK"] = ["parentMessageId"],
        ["TOOL_CALL_RESULT"] = ["role"],
    };

    private static readonly string[] MediaTypes = ["image", "audio", "video", "document"];

    private readonly HashSet<string> nullsReported = [];
    private string? spanId;
    private string? messageId;

    public void Translate(JsonObject raw, string type)
    {
        if (type == "RUN_STARTED")
        {
            nullsReported.Clear();
            spanId = messageId = null;
        }
        TranslateThinking(raw, type);
        foreach (var path in NullablePaths.GetValueOrDefault(type, []).Concat(["rawEvent", "subagentRunId"]))
        {
            RemoveNull(raw, path.Split('.'), path);
        }

        var messages = type switch
        {
            "MESSAGES_SNAPSHOT" => raw["messages"],
            "RUN_STARTED" => (raw["input"] as JsonObject)?["messages"],
            _ => null,
        };
        foreach (var message in messages.Objects())
        {
            foreach (var part in message["content"].Objects().Where(part => MediaTypes.Contains(part["type"].AsText())))
            {
                RemoveNull(part, ["metadata"], "A media part's metadata");
            }
            TranslateBinaryParts(message, warn, isInbound: true);
        }
    }

    /// <summary>Turns each <c>binary</c> part of a message into the media part that took its place (VER-12).</summary>
    public static void TranslateBinaryParts(JsonObject message, Warn warn, bool isInbound)
    {
        if (message["content"] is not JsonArray parts) return;
        var modernParts = parts.Objects().Where(part => MediaTypes.Contains(part["type"].AsText())).ToList();
        foreach (var part in parts.Objects().Where(part => part["type"].AsText() == "binary").ToList())
        {
            if (part["mimeType"].AsText() is not { } mimeType) continue;
            var index = parts.IndexOf(part);
            parts.RemoveAt(index);
            if (MediaPartOf(part, mimeType) is not { } media)
            {
                warn("VER-12", "A binary part has neither data nor a URL, and was removed.");
                continue;
            }
            if (!modernParts.Any(modern => Repeats(media, modern))) parts.Insert(index, media);
            if (isInbound) warn("VER-12", $"A binary part is retired, and was read as {media["type"]}.");
        }
    }

    private static JsonObject? MediaPartOf(JsonObject binary, string mimeType)
    {
        var carrier = string.IsNullOrEmpty(binary["data"].AsText()) ? "url" : "data";
        if (binary[carrier].AsText() is not { Length: > 0 } value) return null;
        var family = MediaTypes.FirstOrDefault(type => mimeType.StartsWith($"{type}/", StringComparison.Ordinal));
        var media = new JsonObject
        {
            ["type"] = family ?? "document",
            ["source"] = new JsonObject { ["type"] = carrier, ["value"] = value, ["mimeType"] = mimeType },
        };
        if (binary["filename"].AsText() is { Length: > 0 } filename)
        {
            media["metadata"] = new JsonObject { ["filename"] = filename };
        }
        return media;
    }

    /// <summary>A binary part repeats a modern one if it has the same source and adds no file name.</summary>
    private static bool Repeats(JsonObject media, JsonObject modern) =>
        modern["type"].AsText() == media["type"].AsText()
        && JsonNode.DeepEquals(modern["source"], media["source"])
        && (FilenameOf(media) is null || FilenameOf(media) == FilenameOf(modern));

    private static string? FilenameOf(JsonObject part) => (part["metadata"] as JsonObject)?["filename"].AsText();

    /// <summary>
    /// The THINKING events had no ids, so each opening one is given an id for those after it (VER-11).
    /// </summary>
    private void TranslateThinking(JsonObject raw, string type)
    {
        switch (type)
        {
            case "THINKING_START":
                raw.Remove("title");
                Become("REASONING_START", spanId = Guid.NewGuid().ToString());
                break;
            case "THINKING_END":
                Become("REASONING_END", spanId);
                spanId = null;
                break;
            case "THINKING_TEXT_MESSAGE_START":
                raw["role"] = "reasoning";
                Become("REASONING_MESSAGE_START", messageId = Guid.NewGuid().ToString());
                break;
            case "THINKING_TEXT_MESSAGE_CONTENT":
                Become("REASONING_MESSAGE_CONTENT", messageId);
                break;
            case "THINKING_TEXT_MESSAGE_END":
                Become("REASONING_MESSAGE_END", messageId);
                messageId = null;
                break;
        }

        void Become(string successor, string? id)
        {
            warn("VER-11", $"{type} is retired, and was read as {successor}.");
            raw["type"] = successor;
            // With nothing open the id is one that nobody has, so verification rejects the event in its turn.
            raw["messageId"] = id ?? Guid.NewGuid().ToString();
        }
    }

    private void RemoveNull(JsonNode? node, string[] keys, string field)
    {
        switch (node, keys)
        {
            case (JsonArray items, ["*", .. var rest]):
                foreach (var item in items) RemoveNull(item, rest, field);
                break;
            case (JsonObject members, [var key]):
                if (members[key] is null && members.Remove(key) && nullsReported.Add(field))
                {
                    warn("VER-13", $"{field} is null, and was read as absent.");
                }
                break;
            case (JsonObject members, [var key, .. var rest]):
                RemoveNull(members[key], rest, field);
                break;
        }
    }
}
