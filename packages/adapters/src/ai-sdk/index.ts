// The entry for the AI SDK: a call to a model as an agent.
export { type AiSdkOptions, type AiSdkRequest, type AiSdkResult, fromAiSdk } from "./agent.js";
