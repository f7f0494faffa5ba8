// Opens SITE_ZIP in headless Chromium, under a model of a Moodle File resource. POPWIZZ makes a link.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";

const { chromium } = createRequire(new URL("../crates/web/", import.meta.url))("playwright-core");
const { SITE_ZIP, POPWIZZ, CHROMIUM } = process.env;
const VIEW = "/moodle/mod/resource/view.php?id=7";
const FILES = "/moodle/pluginfile.php/57/mod_resource/content/3/";
const SESSION = "MoodleSession=1";
/** The least that Moodle knows: WebAssembly and fonts are mere bytes. */
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "application/x-javascript" };

/** Only who has come by the resource's page gets its files. It notes what else is asked for. */
function moodle(folder, refused) {
  return createServer(({ url, headers }, response) => {
    if (url === VIEW) {
      const cookie = `${SESSION}; Path=/moodle/; HttpOnly`;
      return response
        .writeHead(303, { location: `${FILES}index.html`, "set-cookie": cookie })
        .end();
    }
    const name = readdirSync(folder).find((name) => url === FILES + name);
    if (name === undefined || headers.cookie !== SESSION) {
      refused.push(url);
      return response.writeHead(404).end();
    }
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "x-content-type-options": "nosniff" });
    response.end(readFileSync(join(folder, name)));
  });
}

test("the zip starts as a File resource, and a link to it opens its exercise", async (t) => {
  const [folder, refused, errors] = [mkdtempSync(join(tmpdir(), "popwizz-")), [], []];
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("unzip", ["-q", SITE_ZIP, "-d", folder]);
  const server = moodle(folder, refused);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const browser = await chromium.launch({ executablePath: CHROMIUM, args });
  t.after(() => browser.close());

  const site = `http://127.0.0.1:${server.address().port}${VIEW}`;
  const exercise = join(folder, "e.toml");
  writeFileSync(exercise, 'title = "Linked"\n[[test]]\nmax_states = 1\n');
  const link = execFileSync(POPWIZZ, ["link", exercise, "--site", site], { encoding: "utf8" });
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(link.trim());
  const message = () => document.querySelector("p")?.textContent;
  await page.waitForFunction(`(${message})() !== "Popwizz…"`);
  assert.equal(await page.evaluate(message), undefined);
  const isOpen = () => localStorage.getItem("popwizz/exercises.json")?.includes("Linked");
  await page.waitForFunction(isOpen, null, { polling: 200 });
  assert.equal(new URL(page.url()).pathname, `${FILES}index.html`);
  assert.deepEqual([refused, errors], [[], []]);
});
