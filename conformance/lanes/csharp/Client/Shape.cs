// The vocabulary in which gen/Shapes.cs describes the protocol's JSON, for Enforcement to walk.
namespace Runwire;

internal abstract record Shape;

internal enum ScalarKind { String, Pointer, Boolean, Number, Integer, Count, Any, AnyButNull, Object }

/// <summary>A value that enforcement does not look into, free-form data included (PROC-7).</summary>
internal sealed record ScalarShape(ScalarKind Kind) : Shape;

/// <summary>The only legal string. Another one is malformed, not unknown (PROC-4).</summary>
internal sealed record ConstantShape(string Value) : Shape;

/// <summary>A closed set of strings, which a later version may add to.</summary>
internal sealed record ChoiceShape(string[] Values) : Shape;

internal sealed record ListShape(Shape Item, int MinCount, bool OrText) : Shape;

/// <summary>An object. An open one keeps the keys that it does not declare.</summary>
internal sealed record ObjectShape(Field[] Fields, bool IsOpen = false) : Shape;

/// <summary>Objects that are told apart by the string under one key.</summary>
internal sealed record UnionShape(string Discriminator, Dictionary<string, ObjectShape> Variants) : Shape;

internal sealed record Field(
    string Key, Shape Shape, bool Required = false, bool EmptyIfAbsent = false, bool AbsentIfNull = false);
