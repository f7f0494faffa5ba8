// Starts the arcade in the page's canvas. `?lang=fr` in the address overrides any other language.
import load, { start } from "./popwizz.js";

const asked = new URLSearchParams(location.search).get("lang");
const locale = asked ?? navigator.language;
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const message = /** @type {HTMLParagraphElement} */ (document.querySelector("p"));
try {
  await load({ module_or_path: new URL("popwizz_bg.wasm", import.meta.url) });
  const arcade = await start(canvas, locale, asked !== null);
  addEventListener("pagehide", () => arcade.keep());
  document.addEventListener("visibilitychange", () => document.hidden && arcade.keep());
  addEventListener("storage", () => arcade.fallBehind());
  // The fragment is then cleared, so that a reload does not open it again.
  const follow = () => {
    arcade.follow(location.hash);
    history.replaceState(null, "", location.pathname + location.search);
  };
  follow();
  addEventListener("hashchange", follow);
  // The browser must not also reload, leave or zoom the page for a key that the arcade takes.
  const guard = (/** @type {KeyboardEvent} */ event) => {
    const isTaken =
      event.ctrlKey || event.metaKey
        ? ["+", "=", "-", "0"].includes(event.key)
        : /^F(1|2|4|5|6|9|10)$/.test(event.key) && arcade.takesFunctionKeys();
    if (isTaken) event.preventDefault();
  };
  addEventListener("keydown", guard, { capture: true });
  message.remove();
  canvas.focus();
} catch (error) {
  const needs = locale.startsWith("fr")
    ? "Popwizz a besoin de WebAssembly, de WebGL et d’un serveur web."
    : "Popwizz needs WebAssembly, WebGL and a web server.";
  message.textContent = `${needs} (${String(error)})`;
}
