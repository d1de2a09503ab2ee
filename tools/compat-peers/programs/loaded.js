// Notes every module that the process loads after this one, by `import` or by `require`.
import { createRequire, register } from "node:module";
import { pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";

const hooks = `
  let port;
  export function initialize(data) { port = data; }
  export function load(url, context, next) { port.postMessage(url); return next(url, context); }
`;
const { port1, port2 } = new MessageChannel();
register(`data:text/javascript,${encodeURIComponent(hooks)}`, { data: port2, transferList: [port2] });

/** The URLs of the loaded modules. */
export function loadedModules() {
  const urls = Object.keys(createRequire(import.meta.url).cache).map((path) => pathToFileURL(path).href);
  for (let sent = receiveMessageOnPort(port1); sent; sent = receiveMessageOnPort(port1))
    urls.push(sent.message);
  return urls;
}
