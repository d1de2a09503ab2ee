namespace Runwire;

/// <summary>
/// Carries a field from a chunk to an event, and from an event to the message or call that it builds, wherever the
/// proto gives both a field of one name. <see cref="CarriedKeys"/> has those names.
/// </summary>
internal static class Carrying
{
    extension(Event source)
    {
        public JsonObject Fields => Json.ToNode(source)!.AsObject();

        /// <summary>This event, with those of the keys that a chunk's fields have.</summary>
        public Event With(string[] keys, JsonObject fields)
        {
            if (!keys.Any(fields.ContainsKey)) return source;
            var joined = source.Fields;
            joined.Take(keys, fields);
            return Json.Read<Event>(joined);
        }
    }

    extension(JsonObject entity)
    {
        /// <summary>Copies those of the keys that the fields have.</summary>
        public void Take(string[] keys, JsonObject fields)
        {
            foreach (var key in keys.Where(fields.ContainsKey)) entity[key] = fields[key]?.DeepClone();
        }

        /// <summary>Sets on this message or call what the event carries to it.</summary>
        public void Carry(Event next)
        {
            if (KeysFor(next, entity) is [_, ..] keys) entity.Take(keys, next.Fields);
        }

        /// <summary>Removes what an earlier event of this one's type may have set.</summary>
        public void ForgetCarried(Event next)
        {
            foreach (var key in KeysFor(next, entity)) entity.Remove(key);
        }
    }

    /// <summary>A call is the one thing here that has no role.</summary>
    private static string[] KeysFor(Event next, JsonObject entity) =>
        CarriedKeys.ByEvent.GetValueOrDefault((next.Type, entity.Role ?? "call"), []);
}
