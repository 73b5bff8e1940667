/**
 * Asks the engine. Each request has a worker to itself, so that none waits behind a slow one, and
 * cancelling one is ending its worker.
 */

import moduleUrl from "ninefold.wasm?url";
import type { Reply, Request } from "./protocol.ts";

/** Each request by its name, with its reply. */
export type Calls = {
  [Call in Request as keyof Call]: {
    request: Call[keyof Call];
    reply: Extract<Reply, Record<keyof Call, unknown>>[keyof Call];
  };
};

/** Starting a worker costs more than most requests, so a cancelled one gets this long to finish. */
const GRACE_MS = 250;
const MAX_IDLE_WORKERS = 3;

/** The engine's own answer that a request cannot be met. Any other error is the engine failing to run. */
export class Refusal extends Error {}

type Answer<Name extends keyof Calls> =
  { Ok: Record<Name, Calls[Name]["reply"]> } | { Err: string };

const idle: Worker[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(moduleUrl).catch(() => undefined);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  // A network that wants a login answers with a page of its own.
  if (bytes && new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm") return bytes;
  throw new Error("the engine could not be downloaded; check your connection");
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    // Streaming would depend on the type that the server gives the file.
    return await WebAssembly.compile(await download());
  } catch (cause) {
    compiled = undefined;
    if (!(cause instanceof WebAssembly.CompileError)) throw cause;
    throw new Error("the engine needs a browser with WebAssembly SIMD", { cause });
  }
}

function startWorker(module: WebAssembly.Module): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(module);
  return worker;
}

export async function ask<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]["request"],
  signal: AbortSignal,
  file: Uint8Array = new Uint8Array(),
): Promise<Calls[Name]["reply"]> {
  compiled ??= compile();
  const module = await compiled;
  signal.throwIfAborted();
  const worker = idle.pop() ?? startWorker(module);
  return new Promise((resolve, reject) => {
    let grace: number | undefined;
    const cancel = (): void => {
      grace = window.setTimeout(() => release(false), GRACE_MS);
      reject(signal.reason);
    };
    const release = (isSound: boolean): void => {
      window.clearTimeout(grace);
      worker.onmessage = null;
      signal.removeEventListener("abort", cancel);
      if (isSound && idle.length < MAX_IDLE_WORKERS) idle.push(worker);
      else worker.terminate();
    };
    worker.onmessage = ({ data }: MessageEvent<Answer<Name>>): void => {
      release(true);
      if ("Ok" in data) resolve(data.Ok[name]);
      else reject(new Refusal(data.Err));
    };
    worker.onerror = (event: ErrorEvent): void => {
      release(false);
      reject(new Error(`the engine stopped: ${event.message ?? "its worker did not load"}`));
    };
    signal.addEventListener("abort", cancel);
    worker.postMessage({ line: JSON.stringify({ [name]: request }), file });
  });
}
