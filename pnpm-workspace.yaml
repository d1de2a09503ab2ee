packages:
  - packages/*
  - tools/*
  - examples/*
  - conformance

catalog:
  # Run time. Later @bufbuild releases need Node 22.
  "@bufbuild/protobuf": ~2.13.0
  "@standard-schema/spec": ^1.1.0
  commander: ^14.0.3
  # Its successor, `@exodus/bytes`, ships no CommonJS, so Jest could not load the checker.
  whatwg-encoding: ^3.1.1
  "@types/whatwg-encoding": ^2.0.3
  fast-json-patch: ^3.1.1
  jsonc-parser: ^3.3.1
  rxjs: ^7.8.1
  zod: ^4.6.0

  # Development.
  "@bufbuild/buf": ~1.76.0
  "@bufbuild/protoc-gen-es": 2.13.0
  "@bufbuild/protoplugin": 2.13.0
  "@electric-sql/pglite": ^0.6.4
  "@types/pg": ^8.23.1
  "@types/react": ^19.0.0
  "@types/react-dom": ^19.0.0
  esbuild: ^0.28.2
  eventsource-parser: ^3.1.1
  express: ^5.0.0
  fast-check: ^4.0.0
  pg: ^8.23.1
  playwright-core: ^1.64.0
  react: ^19.0.0
  react-dom: ^19.0.0
  redis: ^6.4.0

  # What the adapters wrap. `ai` 7 needs Node 22, so it has a check of its own, under other names.
  "@a2a-js/sdk": ^1.3.0
  "@ai-sdk/anthropic": ^3.0.146
  "@ai-sdk/google": ^3.0.152
  "@ai-sdk/openai": ^3.0.141
  ai: ^6.0.343
  ai-7: npm:ai@^7.1.5
  ai-7-anthropic: npm:@ai-sdk/anthropic@^4.0.119
  ai-7-google: npm:@ai-sdk/google@^4.0.137
  ai-7-openai: npm:@ai-sdk/openai@^4.0.133

  # Published peers, run as black boxes by tests and benchmarks.
  "@ag-ui/client": 1.0.5
  "@ag-ui/core": 1.0.5
  "@ag-ui/encoder": 1.0.5
  "@ag-ui/proto": 1.0.5
  "@ai-sdk/react": 4.0.192
  "@assistant-ui/react": ^0.15.37
  "@assistant-ui/react-ag-ui": ^0.1.0
  "@copilotkit/aimock": 1.44.0
  "@tanstack/ai-client": 1.4.0
  "@tanstack/ai-react": 1.3.0
  ag-ui-client-0.0.39: npm:@ag-ui/client@0.0.39
  ag-ui-client-0.0.45: npm:@ag-ui/client@0.0.45
  ag-ui-client-0.0.57: npm:@ag-ui/client@0.0.57
  ag-ui-core-0.0.39: npm:@ag-ui/core@0.0.39
  ag-ui-core-0.0.45: npm:@ag-ui/core@0.0.45
  ag-ui-core-0.0.57: npm:@ag-ui/core@0.0.57

allowBuilds:
  "@bufbuild/buf": false
  esbuild: false

# In tools/compat-peers, CopilotKit runs on our package. Everywhere else @ag-ui/client is the published one.
overrides:
  "@copilotkit/core>@ag-ui/client": link:packages/compat
  "@copilotkit/shared>@ag-ui/client": link:packages/compat
