namespace Runwire;

/// <summary>
/// Reads the messages of a thread. They are held as JSON and not as records, because the application's own
/// may have what the schema lacks, and that is removed from each request but never from the thread (IN-2).
/// </summary>
internal static class History
{
    extension(JsonObject entity)
    {
        public string? Id => entity["id"].AsText();
        public string? Role => entity["role"].AsText();
        public IEnumerable<JsonObject> Calls => entity.Role == "assistant" ? entity["toolCalls"].Objects() : [];

        /// <summary>The id of the call that this message is the result of, if it is one.</summary>
        public string? AnsweredId => entity.Role == "tool" ? entity["toolCallId"].AsText() : null;

        /// <summary>
        /// Merges one top-level key at a time, and a null is a value like any other (META-1, META-2).
        /// </summary>
        public void MergeMetadata(JsonElement? metadata)
        {
            if (metadata?.ToNode() is not JsonObject newer) return;
            if (entity["metadata"] is not JsonObject held) entity["metadata"] = held = [];
            foreach (var (key, value) in newer) held[key] = value?.DeepClone();
        }
    }

    /// <summary>The message of this id, or the first of several (TEXT-6).</summary>
    public static JsonObject? WithId(this List<JsonObject> messages, string? id) =>
        messages.Find(message => message.Id == id);

    /// <summary>The last user message, with which the current turn began.</summary>
    public static JsonObject? LastTurn(this List<JsonObject> messages) =>
        messages.FindLast(message => message.Role == "user");

    public static JsonObject NewMessage(string id, string role, string? tag)
    {
        var message = new JsonObject { ["id"] = id, ["role"] = role };
        message.SetOrRemove("subagentRunId", tag);
        return message;
    }
}
