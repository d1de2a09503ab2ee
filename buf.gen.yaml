version: v2
clean: true
plugins:
  # Types, shapes, validators, the JSON Schema and the JSON/protobuf mapping.
  - local: [node, --import, tsx, tools/codegen/src/plugin.ts]
    out: packages/protocol/src/gen
    opt: [target=ts, emit=protocol]
    strategy: all
  # The records and shapes of the C# client.
  - local: [node, --import, tsx, tools/codegen/src/plugin.ts]
    out: conformance/lanes/csharp/Client/gen
    opt: [target=ts, emit=csharp]
    strategy: all
  # The default downgrade of whatever carries `since`, and a draft fixture for each.
  - local: [node, --import, tsx, tools/codegen/src/plugin.ts]
    out: packages/shims/src/gen
    opt: [target=ts, emit=rows]
    strategy: all
  - local: [node, --import, tsx, tools/codegen/src/plugin.ts]
    out: conformance/eras/gen
    opt: [target=ts, emit=drafts]
    strategy: all
  # What `runwire codec` asks an SDK's types to read and write back.
  - local: [node, --import, tsx, tools/codegen/src/plugin.ts]
    out: conformance/codec/gen
    opt: [target=ts, emit=vectors]
    strategy: all
  # The reference of every type and field, and what each version added.
  - local: [node, --import, tsx, tools/codegen/src/plugin.ts]
    out: docs/reference/gen
    opt: [target=ts, emit=reference]
    strategy: all
  # Stock protobuf-es messages, for @runwire/protocol/pb. The tests hold our codec against them.
  - local: [node, tools/codegen/node_modules/@bufbuild/protoc-gen-es/bin/protoc-gen-es]
    out: packages/protocol/src/pb/gen
    opt: [target=ts, import_extension=js]
