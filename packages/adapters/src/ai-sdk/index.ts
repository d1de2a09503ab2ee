export { type AiSdkOptions, type AiSdkRequest, type AiSdkResult, fromAiSdk } from "./agent.js";
