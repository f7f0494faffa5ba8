// Starts the arcade in the page's canvas. `?lang=fr` in the address overrides the browser's language.
import load, { start } from "./popwizz.js";

const locale = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const message = /** @type {HTMLParagraphElement} */ (document.querySelector("p"));
try {
  await load({ module_or_path: new URL("popwizz_bg.wasm", import.meta.url) });
  await start(canvas, locale);
  message.remove();
  canvas.focus();
} catch (error) {
  const needs = locale.startsWith("fr")
    ? "Popwizz a besoin de WebAssembly, de WebGL et d’un serveur web."
    : "Popwizz needs WebAssembly, WebGL and a web server.";
  message.textContent = `${needs} (${String(error)})`;
}
