import init, { Madang } from "./madang.js";

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

/**
 * The program is stored gzipped and unpacked here, so that any file server will do.
 * @returns {Promise<ArrayBuffer>}
 */
async function download() {
  const response = await fetch("madang.wasm.bin");
  if (!response.ok || !response.body) throw new Error(`madang.wasm.bin: ${response.status}`);
  bar.max = Number(bar.dataset.bytes);
  bar.value = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string} id
 * @returns {void}
 */
function show(id) {
  bar.hidden = true;
  loading.hidden = false;
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
}

/** @returns {Promise<void>} */
async function start() {
  await init({ module_or_path: await download() });
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const madang = await Madang.start(canvas);
  document.addEventListener("visibilitychange", () => document.hidden && madang.interrupt());
  window.addEventListener("pagehide", () => madang.interrupt());
  // A panic ends as a trap.
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && show("stopped"));
  // For the browser test, and for whoever reports a fault.
  Object.assign(window, { madang });
  loading.hidden = true;
  canvas.focus();
}

start().catch((cause) => {
  show("failed");
  console.error(cause);
});
