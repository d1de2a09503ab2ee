namespace Runwire;

/// <summary>A well-formed patch does not fit its document. That is a warning, and not the end of the run.</summary>
internal sealed class PatchException(string message) : Exception(message);

/// <summary>JSON Patch (RFC 6902), for the state and for activities.</summary>
internal static class JsonPatch
{
    /// <summary>Patches a copy, so that a patch which fails half-way leaves no trace (STATE-4).</summary>
    public static JsonNode? Apply(JsonNode? document, IEnumerable<JsonPatchOperation> patch)
    {
        // The document is put under the key "", so that the root has a parent as every other place does.
        var holder = new JsonObject { [""] = document?.DeepClone() };
        foreach (var operation in patch) Apply(holder, operation);
        return holder[""]?.DeepClone();
    }

    private static void Apply(JsonObject holder, JsonPatchOperation operation)
    {
        switch (operation)
        {
            case AddOperation add:
                Add(holder, add.Path, add.Value.ToNode());
                break;
            case RemoveOperation remove:
                Remove(holder, remove.Path);
                // To remove the whole document leaves null.
                holder.TryAdd("", null);
                break;
            case ReplaceOperation replace:
                Remove(holder, replace.Path);
                Add(holder, replace.Path, replace.Value.ToNode());
                break;
            case MoveOperation move when move.Path.StartsWith($"{move.From}/", StringComparison.Ordinal):
                throw new PatchException($"\"{move.From}\" cannot move into itself");
            case MoveOperation move:
                Add(holder, move.Path, Remove(holder, move.From));
                break;
            case CopyOperation copy:
                Add(holder, copy.Path, Get(holder, copy.From)?.DeepClone());
                break;
            case TestOperation test when !Json.AreEqual(Get(holder, test.Path), test.Value.ToNode()):
                throw new PatchException($"the test of \"{test.Path}\" failed");
        }
    }

    private static void Add(JsonObject holder, string pointer, JsonNode? value)
    {
        switch (Locate(holder, pointer))
        {
            case (JsonObject members, var key):
                members[key] = value;
                break;
            case (JsonArray items, "-"):
                items.Add(value);
                break;
            case (JsonArray items, var key) when IndexOf(key) is { } index && index <= items.Count:
                items.Insert(index, value);
                break;
            default:
                throw new PatchException($"nothing can be added at \"{pointer}\"");
        }
    }

    private static JsonNode? Remove(JsonObject holder, string pointer)
    {
        var (parent, key) = Locate(holder, pointer);
        var value = Child(parent, key, pointer);
        if (parent is JsonArray items) items.RemoveAt(IndexOf(key)!.Value);
        else parent!.AsObject().Remove(key);
        return value;
    }

    private static JsonNode? Get(JsonObject holder, string pointer)
    {
        var (parent, key) = Locate(holder, pointer);
        return Child(parent, key, pointer);
    }

    private static (JsonNode? Parent, string Key) Locate(JsonObject holder, string pointer)
    {
        var keys = Array.ConvertAll(pointer.Split('/'), key => key.Replace("~1", "/").Replace("~0", "~"));
        return (keys[..^1].Aggregate((JsonNode?)holder, (node, key) => Child(node, key, pointer)), keys[^1]);
    }

    private static JsonNode? Child(JsonNode? parent, string key, string pointer) => parent switch
    {
        JsonObject members when members.TryGetPropertyValue(key, out var value) => value,
        JsonArray items when IndexOf(key) is { } index && index < items.Count => items[index],
        _ => throw new PatchException($"\"{pointer}\" does not exist"),
    };

    /// <summary>An index is digits alone, with no leading zero (RFC 6901).</summary>
    private static int? IndexOf(string key) =>
        key is not ['0', _, ..] && key.All(char.IsAsciiDigit) && int.TryParse(key, out var index) ? index : null;
}
