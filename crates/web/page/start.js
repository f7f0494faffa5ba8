// Starts the arcade in the page's canvas. `?lang=fr` in the address overrides any other language.
import { mendedAddress } from "./address.js";
import load, { Arcade } from "./popwizz.js";

const RETRY_MILLISECONDS = 1000;
const WORDS = {
  en: {
    needs: "Popwizz needs WebAssembly, WebGL and a web server.",
    lost: "The browser has stopped drawing Popwizz. If it does not come back, reload the page.",
  },
  fr: {
    needs: "Popwizz a besoin de WebAssembly, de WebGL et d’un serveur web.",
    lost: "Le navigateur ne dessine plus Popwizz. S’il ne revient pas, rechargez la page.",
  },
};

history.replaceState(null, "", mendedAddress());
const asked = new URLSearchParams(location.search).get("lang");
const locale = asked ?? navigator.language;
const words = locale.startsWith("fr") ? WORDS.fr : WORDS.en;
const message = /** @type {HTMLParagraphElement} */ (document.querySelector("p"));

/** @param {string} name */
async function font(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Takes a new canvas each time, since a browser need not give one its lost WebGL context back.
 * @param {Arcade} arcade
 */
async function show(arcade) {
  const canvas = document.createElement("canvas");
  document.querySelector("canvas")?.replaceWith(canvas);
  await arcade.show(canvas);
  // A phone's keyboard types into this hidden field of eframe's, and GAL is not prose.
  const field = /** @type {HTMLInputElement} */ (document.querySelector("input"));
  for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) {
    field.setAttribute(help, "off");
  }
  field.spellcheck = false;
  canvas.addEventListener("webglcontextlost", () => {
    arcade.keep();
    arcade.hide();
    message.textContent = words.lost;
    document.body.append(message);
    showAgain(arcade);
  });
  message.remove();
  canvas.focus();
}

/** @param {Arcade} arcade */
function showAgain(arcade) {
  const attempt = () => show(arcade).catch(() => showAgain(arcade));
  // A hidden page gets no frame, so it waits until it is seen.
  setTimeout(() => requestAnimationFrame(attempt), RETRY_MILLISECONDS);
}

async function start() {
  const [textFont, codeFont] = await Promise.all([
    font("Ubuntu-derivative-Popwizz.ttf"),
    font("Hack-subset.ttf"),
    load({ module_or_path: new URL("popwizz_bg.wasm", import.meta.url) }),
  ]);
  const arcade = new Arcade(locale, asked !== null, textFont, codeFont);
  await show(arcade);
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
        : /^F(1|2|3|4|5|6|9|10)$/.test(event.key) && arcade.takesFunctionKeys();
    if (isTaken) event.preventDefault();
  };
  addEventListener("keydown", guard, { capture: true });
  return arcade;
}

export const arcade = await start().catch((error) => {
  message.textContent = `${words.needs} (${String(error)})`;
});
