using System.Text.RegularExpressions;

namespace Runwire;

/// <summary>
/// Holds JSON against its shape, in place. What is unknown is removed with a warning, so that a newer peer
/// breaks nothing (PROC-2 to PROC-5). What is known but malformed is fatal (PROC-6).
/// </summary>
/// <param name="warn">Takes a warning for each removal.</param>
/// <param name="nullIsAbsent">
/// Leaves out optional fields that are null, as suits the client's own input (IN-10).
/// </param>
internal sealed class Enforcement(Warn warn, bool nullIsAbsent = false)
{
    private const double MaxSafeInteger = 9007199254740991;

    /// <summary>Returns false if the value is unknown, and whatever holds it has to do without.</summary>
    public bool Keep(JsonNode? value, Shape shape, string path) => (shape, value) switch
    {
        (ScalarShape scalar, _) when Fits(value, scalar.Kind) => true,
        (ConstantShape constant, _) when value.AsText() == constant.Value => true,
        (ChoiceShape choice, _) when value.AsText() is { } text => choice.Values.Contains(text),
        (ListShape { OrText: true }, _) when value.AsText() is not null => true,
        (ListShape list, JsonArray items) when items.Count >= list.MinCount => KeepList(items, list, path),
        (ObjectShape fields, JsonObject members) => KeepObject(members, fields, path, discriminator: null),
        (UnionShape union, JsonObject members) => KeepVariant(members, union, path),
        _ => throw Malformed(path),
    };

    /// <summary>Whether a value has the shape as it stands, with nothing to remove.</summary>
    public static bool IsExactly(JsonNode? value, Shape shape)
    {
        var hasLoss = false;
        try
        {
            return new Enforcement((_, _) => hasLoss = true).Keep(value?.DeepClone(), shape, "") && !hasLoss;
        }
        catch (ProtocolException)
        {
            return false;
        }
    }

    private bool KeepVariant(JsonObject members, UnionShape union, string path)
    {
        // A discriminator that is absent or no string is malformed, and not merely unknown (PROC-15).
        var name = members[union.Discriminator].AsText() ?? throw Malformed($"{path}.{union.Discriminator}");
        return union.Variants.TryGetValue(name, out var variant)
            && KeepObject(members, variant, path, union.Discriminator);
    }

    private bool KeepList(JsonArray items, ListShape list, string path)
    {
        foreach (var (index, item) in items.ToList().Index())
        {
            if (Keep(item, list.Item, $"{path}.{index}")) continue;
            items.Remove(item);
            warn("PROC-4", $"{path}.{index} is of an unknown kind, and was removed.");
        }
        return items.Count >= list.MinCount;
    }

    private bool KeepObject(JsonObject members, ObjectShape shape, string path, string? discriminator)
    {
        // Every field is looked at, so that an unknown value cannot hide a malformed one.
        var isKept = true;
        foreach (var field in shape.Fields) isKept &= KeepField(members, field, $"{path}.{field.Key}");
        if (!isKept || shape.IsOpen) return isKept;

        var declared = shape.Fields.Select(field => field.Key).Append(discriminator);
        foreach (var key in members.Select(member => member.Key).Except(declared).OfType<string>().ToList())
        {
            members.Remove(key);
            warn("PROC-3", $"{path}.{key} is not in the schema, and was removed.");
        }
        return true;
    }

    /// <summary>Returns false if the field is unknown and its object cannot do without it.</summary>
    private bool KeepField(JsonObject members, Field field, string path)
    {
        var value = members[field.Key];
        if (value is null && !field.Required && (field.AbsentIfNull || nullIsAbsent)) members.Remove(field.Key);
        if (!members.ContainsKey(field.Key))
        {
            if (field.Required) throw new ProtocolException("PROC-6", $"{path} is missing.");
            if (field.EmptyIfAbsent) members[field.Key] = new JsonArray();
            return true;
        }
        if (Keep(value, field.Shape, path))
        {
            // 1.0 and 1e3 are integers too, but the serialiser reads only digits as a long.
            if (field.Shape is ScalarShape { Kind: ScalarKind.Integer or ScalarKind.Count })
            {
                members[field.Key] = (long?)value.AsNumber();
            }
            return true;
        }
        if (field.Required) return false;
        members.Remove(field.Key);
        warn("PROC-4", $"{path} has an unknown value, and was removed.");
        return true;
    }

    private static bool Fits(JsonNode? value, ScalarKind kind) => kind switch
    {
        ScalarKind.String => value.AsText() is not null,
        ScalarKind.Pointer => value.AsText() is "" or ['/', ..] && !Regex.IsMatch(value.AsText()!, "~(?![01])"),
        ScalarKind.Boolean => value?.GetValueKind() is JsonValueKind.True or JsonValueKind.False,
        ScalarKind.Number => value.AsNumber() is { } number && double.IsFinite(number),
        ScalarKind.Integer => value.AsNumber() is (>= -MaxSafeInteger and <= MaxSafeInteger) and var n && n % 1 == 0,
        ScalarKind.Count => Fits(value, ScalarKind.Integer) && value.AsNumber() >= 0,
        ScalarKind.Object => value is JsonObject,
        ScalarKind.AnyButNull => value is not null,
        ScalarKind.Any => true,
        _ => throw new ArgumentOutOfRangeException(nameof(kind)),
    };

    private static ProtocolException Malformed(string path) => new("PROC-6", $"{path} is malformed.");
}
