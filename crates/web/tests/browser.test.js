// Plays the static folder SITE in headless Chromium. POPWIZZ is the native command to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import sirv from "sirv";

const { SITE, POPWIZZ, CHROMIUM, SCREENSHOTS } = process.env;
const scratch = mkdtempSync(join(tmpdir(), "popwizz-"));
/** What is not in the folder gets its 404.html, as on GitHub Pages. */
const onNoMatch = (_, response) =>
  response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(`${SITE}/404.html`));
const server = createServer(sirv(SITE, { onNoMatch }));
/** A name for that server which, unlike 127.0.0.1, is no secure context. */
const PLAIN_HOST = "popwizz.test";
const native = (...words) => execFileSync(POPWIZZ, words, { encoding: "utf8" }).trim();
const [QUEST, LESSONS, STUDIO, EDITOR, TOURNAMENT] = [[2], [3, 1, 0], [3, 2], [3, 3], [4, 4]];
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
let browser;

function launch(...args) {
  args.push("--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic");
  args.push(`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`);
  return chromium.launch({ executablePath: CHROMIUM, args });
}

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  browser = await launch();
});

after(async () => {
  await browser?.close();
  server.close();
});

/** A new visitor's page, or another tab in that context. Any error in it fails the test. */
async function visit(t, query = "", context = undefined) {
  context ??= await browser.newContext({ viewport: { width: 1100, height: 720 }, locale: "en" });
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  let presses = 0;
  /** People hold a key or a button for 80 to 300 ms. */
  const held = () => ({ delay: [80, 160, 110, 300][presses++ % 4] });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(180_000);
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  const frames = async (count = 4) => {
    for (let frame = 0; frame < count; frame++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  const read = (name) => localStorage.getItem(`popwizz/${name}`) ?? "";
  const arcade = {
    page,
    context,
    async open(address = query) {
      await page.goto(new URL(address, `http://127.0.0.1:${server.address().port}`).href);
      await page.waitForSelector("canvas");
      const message = () => document.querySelector("p")?.textContent;
      await page.waitForFunction(`(${message})() !== "Popwizz…"`);
      assert.equal(await page.evaluate(message), undefined);
      await frames(8);
    },
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key, held());
        await frames();
      }
    },
    /** Lets that much of the arcade's time pass. It counts a slow frame as a quarter of a second. */
    async wait(seconds) {
      await page.evaluate(async (left) => {
        for (let last = performance.now(); left > 0; ) {
          await new Promise(requestAnimationFrame);
          left -= Math.min(0.25, (performance.now() - last) / 1000);
          last = performance.now();
        }
      }, seconds);
    },
    async type(text) {
      await page.keyboard.type(text, { delay: 80 });
      await frames();
    },
    async drop(name, text) {
      const transfer = ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Array.isArray(text) ? new Uint8Array(text) : text], name));
        return transfer;
      };
      const dataTransfer = await page.evaluateHandle(transfer, [name, text]);
      await page.dispatchEvent("canvas", "drop", { dataTransfer });
      await frames(8);
    },
    /** The text of the document that the studio shows, less the line that saving adds. */
    async saved(label = /\r?\n\/\/ popwizz: bot \w{16}\r?\n$/) {
      const file = readFileSync(await arcade.download(() => arcade.press("Control+s")), "utf8");
      assert.match(file, label);
      return file.replace(label, "");
    },
    /** In each menu in turn, chooses the entry that many rows below the selected one. */
    choose: (...menus) =>
      arcade.press(...menus.flatMap((rows) => [...Array(rows).fill("ArrowDown"), "Enter"])),
    async click(x, y) {
      await page.mouse.move(x, y);
      await frames();
      await page.mouse.click(x, y, held());
      await frames();
    },
    /** One finger goes down at the first place, and comes up at the last. */
    async touch(...places) {
      for (const [index, [x, y]] of places.entries()) {
        const type = index === 0 ? "touchStart" : "touchMove";
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
        await arcade.wait(0.1);
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await arcade.wait(0.3);
    },
    /** As Android's keyboards, shows each draft of a word in turn, and leaves the last open. */
    async compose(...drafts) {
      const unnamedKey = (type) =>
        device.send("Input.dispatchKeyEvent", { type, windowsVirtualKeyCode: 229 });
      for (const text of drafts) {
        const caret = { selectionStart: text.length, selectionEnd: text.length };
        await unnamedKey("rawKeyDown");
        await device.send("Input.imeSetComposition", { text, ...caret });
        await unnamedKey("keyUp");
        await frames();
      }
    },
    notices: () => page.evaluate(async () => (await import("./start.js")).arcade.notices()),
    /** Waits until what is kept under that name holds `part`, and gives all of it. */
    async kept(name, part = "version") {
      const holds = ([name, part]) => localStorage.getItem(`popwizz/${name}`)?.includes(part);
      await page.waitForFunction(holds, [name, part], { polling: 200 });
      return page.evaluate(read, name);
    },
    /** The recording of the latest game to continue. */
    async inPlay() {
      const { games } = JSON.parse(await arcade.kept("game-in-play.json", "reached"));
      return arcade.kept(`game-in-play-${games[0].reached.game}.replay`, "popwizz");
    },
    async download(action) {
      const [download] = await Promise.all([page.waitForEvent("download"), action()]);
      return download.path();
    },
    async shoot(name) {
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
    },
  };
  await arcade.open();
  return arcade;
}

test("the folder is under 3 MB compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${total} bytes, gzipped`);
  assert.ok(total < 3_000_000);
});

test("a native recording verifies, with the same report", async (t) => {
  const { page } = await visit(t);
  const file = join(scratch, "native.replay");
  const report = native("sim", "--seed", "8", "--record", file, "--json");
  const verify = async (bytes) => (await import("./popwizz.js")).verify(new Uint8Array(bytes));
  assert.equal(await page.evaluate(verify, [...readFileSync(file)]), report);
  await assert.rejects(page.evaluate(verify, [...readFileSync(file)].slice(0, 900)), /damaged/);
});

test("a whole run that was recorded natively verifies, mutations and all", async (t) => {
  const { page } = await visit(t);
  const file = join(scratch, "run.replay");
  const run = ["--mode", "epidemic", "--difficulty", "easy", "--seed", "2"];
  const report = native("sim", ...run, "--record", file, "--json");
  const verify = async (bytes) => (await import("./popwizz.js")).verify(new Uint8Array(bytes));
  assert.equal(await page.evaluate(verify, [...readFileSync(file)]), report);
  assert.equal(JSON.parse(report).genes.length, 6);
});

test("the daily run has the date at Greenwich, and calm follows the system", async (t) => {
  const options = { timezoneId: "Pacific/Kiritimati", reducedMotion: "reduce", locale: "en" };
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 }, ...options });
  await context.clock.setSystemTime(new Date("2027-01-31T20:00:00Z"));
  const arcade = await visit(t, "", context);
  await arcade.choose(5, 3);
  assert.equal(JSON.parse(await arcade.kept("settings.json", '"calm": f')).calm, false);
  await arcade.open();
  await arcade.choose(0, 2);
  await arcade.wait(2.2);
  assert.equal((await keptGame(arcade)).at(-1).seed, 20270131);
});

test("a game's score is kept, and its replay verifies natively", async (t) => {
  const arcade = await visit(t);
  await arcade.press("Enter", "Enter", "ArrowLeft");
  await arcade.kept("game-in-play.json", '"games": []');
  const [{ score }] = JSON.parse(await arcade.kept("scores.json")).scores;
  await arcade.wait(3);
  await arcade.shoot("game-over");
  const replay = await arcade.download(() => arcade.choose(3));
  const report = JSON.parse(native("replay", replay, "--verify", "--json"));
  assert.deepEqual([report.outcome, report.score], ["game-over", score]);
  assert.ok(score > 0);
});

test("the quest and a lesson's text outlast the page", async (t) => {
  const arcade = await visit(t, "?lang=fr");
  await arcade.choose(...QUEST);
  await arcade.press("3");
  await arcade.open();
  await arcade.choose(...QUEST);
  await arcade.press("1");
  const quest = JSON.parse(await arcade.kept("quest.json", '"warrior": 1'));
  assert.deepEqual([quest.loot, quest.team.wizard], [15, 1]);

  await arcade.open();
  await arcade.choose(...LESSONS);
  await arcade.press("Enter");
  await arcade.click(900, 520);
  await arcade.press("Control+a");
  const text = "Zoe(Go){ * (Go): True ? Move :(Go) }";
  await arcade.type(text);
  await arcade.kept("settings.json", '"passed": 3');
  await arcade.shoot("lesson");
  await arcade.open();
  await arcade.choose(...LESSONS);
  await arcade.press("ArrowUp", "Enter");
  assert.equal(await arcade.saved(/\n\/\/ exercise: 1-line\n$/), text);
});

/** The address that the command gives for that file. */
const link = (name, text) => {
  writeFileSync(join(scratch, name), text);
  return native("link", join(scratch, name), "--site", "");
};

test("a link opens on arrival and in a page that is open, and replaces nothing", async (t) => {
  const [first, second] = ["Move", "Wait"].map((it) => `A(S){ * (S): True ? ${it} :(S) }`);
  const arcade = await visit(t, link("bot.gal", first));
  assert.equal(await arcade.saved(), first);
  assert.equal(new URL(arcade.page.url()).hash, "");
  await arcade.open(link("bot.gal", second));
  assert.equal(await arcade.saved(), second);
  assert.ok((await arcade.kept("drafts.json", "bot-2.gal")).includes(first));
  await arcade.open(link("e.toml", 'title = "Linked"\n[[test]]\nmax_states = 1\n'));
  await arcade.kept("settings.json", "linked-");
  await arcade.shoot("link");
});

test("a course's work is saved, marked natively, and opened in another browser", async (t) => {
  const address = link("course.toml", 'title = "Term"\nexercises = ["1-line", "wall-ahead"]');
  const context = await browser.newContext({
    viewport: { width: 1100, height: 720 },
    locale: "en",
  });
  await context.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("asked", "once");
  });
  const arcade = await visit(t, address, context);
  await arcade.drop("a.gal", "A(S){ * (S): True ? Move :(S) }\n// exercise: 1-line\n");
  await arcade.kept("settings.json", '"best"');
  await arcade.press("Escape");
  await arcade.shoot("course");
  assert.equal(await arcade.page.evaluate(() => sessionStorage.getItem("asked")), "once");
  const zip = readFileSync(await arcade.download(() => arcade.choose(1)));
  writeFileSync(join(scratch, "Ann.zip"), zip);
  const row = native("grade", join(scratch, "course.toml"), join(scratch, "Ann.zip"), "--json");
  assert.equal(JSON.parse(row).mark, 10);

  const other = await visit(t);
  await other.drop("work.zip", [...zip]);
  await other.kept("drafts.json", "True ? Move");
  await other.kept("exercises.json", "Term");
});

test("a reload keeps a maze in use, and another tab has the usual game", async (t) => {
  const arcade = await visit(t);
  const inUse = ({ page }) => page.evaluate(() => sessionStorage.getItem("popwizz/visit.json"));
  await arcade.drop("tiny.txt", "#####\n#P.G#\n#####");
  await arcade.open();
  await arcade.drop("rules.toml", "bonus_time = 77");
  assert.match(await inUse(arcade), /tiny\.txt.*bonus_time = 77/s);
  assert.equal(await inUse(await visit(t, "", arcade.context)), null);
});

test("files come in by picker and by drop", async (t) => {
  const arcade = await visit(t);
  const roster = join(scratch, "club.csv");
  writeFileSync(roster, "Nom;Vie;Force;Defense\nAlix;9;5;2\nBao;7,5;6;3\n");
  await arcade.choose(...TOURNAMENT);
  const [chooser] = await Promise.all([
    arcade.page.waitForEvent("filechooser"),
    arcade.click(42, 86),
  ]);
  await chooser.setFiles(roster);
  await arcade.kept("drafts.json", "Bao;7,5");
  await arcade.shoot("tournament");
  await arcade.drop("roster.txt", "Cy 5 5 5\nDom 6 6 6\n");
  await arcade.kept("drafts.json", "Dom 6 6 6");
});

test("my bot is mended key by key, outlasts a reload, and is the one in my next game", async (t) => {
  const arcade = await visit(t);
  const bot = "Mine(Go){\r\n* (Go):\r\n| Cell(F, P) ? Move(F) :(Go)\r\n}\r\n";
  const line = "| True ? Turn(R) :(Go)";
  await arcade.drop("mine.gal", bot);
  await arcade.choose(...STUDIO);
  await arcade.page.evaluate(() => (globalThis.isSamePage = true));
  await arcade.press("F5", "F2", "Control+Home", "ArrowDown", "ArrowDown", "End", "Enter");
  assert.equal(await arcade.page.evaluate(() => globalThis.isSamePage), true, "F5 reloads nothing");
  await arcade.type(line);
  await arcade.shoot("studio");
  await arcade.open();
  await arcade.choose(...STUDIO);
  await arcade.press("F2", "Space", "Backspace");
  assert.equal(await arcade.saved(), bot.replace("}", `${line}\r\n}`));
  await arcade.open();
  await arcade.press("Enter", "Enter");
  const replay = await arcade.inPlay();
  const packed = Buffer.from(replay, "latin1").subarray(replay.indexOf("\n") + 1);
  assert.ok(gunzipSync(packed).toString().includes(line));
});

test("a reload keeps the game, which goes on from where it was", async (t) => {
  const arcade = await visit(t);
  const play = async () => {
    await arcade.page.keyboard.down("ArrowLeft");
    await arcade.wait(3);
    await arcade.page.keyboard.up("ArrowLeft");
    return (await keptGame(arcade)).at(-1);
  };
  await arcade.press("Enter", "Enter");
  const first = await play();
  await arcade.shoot("continue");
  await arcade.press("Enter", "Enter");
  const second = await play();
  assert.ok(first.score > 0 && second.seed === first.seed && second.ticks > first.ticks);
  assert.equal(JSON.parse(await arcade.kept("scores.json")).scores.length, 1);
});

test("leaving the page pauses the game", async (t) => {
  const arcade = await visit(t);
  await arcade.press("Enter", "Enter");
  await arcade.wait(3);
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await arcade.page.evaluate(hide, true);
  const paused = await arcade.inPlay();
  await arcade.page.evaluate(hide, false);
  await arcade.wait(2);
  await arcade.open();
  assert.equal(await arcade.inPlay(), paused);
});

test("the address's language comes before the one that was chosen", async (t) => {
  const arcade = await visit(t);
  const toggle = () => arcade.press("ArrowUp", "Enter", "Enter");
  await arcade.page.evaluate(() =>
    localStorage.setItem("popwizz/settings.json", '{"version": 1, "language": "en"}'),
  );
  await arcade.open("?lang=fr");
  await toggle();
  // It went from French to English, and not from English to French.
  assert.equal(JSON.parse(await arcade.kept("settings.json", "muted")).language, "en");
});

test("an untouched second tab leaves the first's roster", async (t) => {
  const first = await visit(t);
  const second = await visit(t, "", first.context);
  await second.choose(...TOURNAMENT);
  await first.page.bringToFront();
  await first.choose(...TOURNAMENT);
  await first.drop("roster.txt", "Cy 5 5 5\nDom 6 6 6\n");
  await first.kept("drafts.json", "Dom 6 6 6");
  await second.page.bringToFront();
  await second.press("Escape");
  await second.open();
  assert.match(await second.kept("drafts.json"), /Dom 6 6 6/);
});

test("a tab that is come back to has what was typed in another", async (t) => {
  const address = link("e.toml", 'title = "Tabs"\n[[test]]\nmax_states = 1\n');
  const first = await visit(t, address);
  const second = await visit(t, address, first.context);
  await second.press("F2", "Control+End");
  await second.type("// second");
  await second.kept("drafts.json", "// second");
  await first.page.bringToFront();
  await first.wait(1);
  assert.match(await first.saved(/\/\/ exercise: tabs-\w+\n$/), /\/\/ second/);
});

/** The report of the game that is kept, once the page has been left. */
async function keptGame(arcade) {
  await arcade.open();
  const file = join(scratch, "kept.replay");
  writeFileSync(file, await arcade.inPlay(), "latin1");
  return native("replay", file, "--events", "--json").split("\n").map(JSON.parse);
}

const did = (events, kind) => events.some(({ who, event }) => who === "pacman" && event === kind);

test("a phone plays by touch alone", async (t) => {
  const arcade = await visit(t, "", await browser.newContext(PHONE));
  const { touch } = arcade;
  await touch([195, 285]);
  await touch([60, 322]);
  await arcade.kept("quest.json", '"warrior": 1');
  await arcade.shoot("phone-quest");
  await touch([35, 30]);
  await touch([195, 188]);
  await touch([195, 150]);
  await touch([250, 540], [200, 545], [150, 540]);
  await arcade.wait(1.5);
  await touch([100, 680]);
  await arcade.shoot("phone-maze");
  const events = await keptGame(arcade);
  assert.ok(did(events, "pacgum") && did(events, "hidden"));
});

const BOT = "Mine(Go){ * (Go): True ? Wait :(Go) }";
/** Its comments fill a phone's screen, so that a finger is on one whatever the layout. */
const TALL_BOT = `${"// abcdefghijklmnopqrstuvwxyz abcdefghijklmnopqrstuvwxyz\n".repeat(80)}${BOT}`;
const [SOURCE_TAB, IN_SOURCE] = [
  [215, 30],
  [230, 480],
];

for (const ratio of [1, 2]) {
  test(`the first tap in a text places the cursor, at a pixel ratio of ${ratio}`, async (t) => {
    // An emulated ratio alone does not change the size that the canvas is told it has.
    const dense = await launch(`--force-device-scale-factor=${ratio}`);
    const phone = await dense.newContext({ ...PHONE, deviceScaleFactor: ratio });
    const arcade = await visit(t, link("bot.gal", TALL_BOT), phone).finally(() =>
      t.after(() => dense.close()),
    );
    await arcade.touch(SOURCE_TAB);
    await arcade.touch(IN_SOURCE);
    await arcade.type("0");
    const typed = await arcade.saved();
    assert.match(typed, /^\/\/ [a-z]+0[a-z]+ /m);
    assert.equal(typed.replace("0", ""), TALL_BOT);
  });
}

test("a finger that slides over a text does not call the keyboard", async (t) => {
  const arcade = await visit(t, link("bot.gal", TALL_BOT), await browser.newContext(PHONE));
  const [x, y] = IN_SOURCE;
  await arcade.touch(SOURCE_TAB);
  await arcade.touch([x, y], [x, y - 30], [x, y - 60]);
  assert.equal(await arcade.page.locator("input:focus").count(), 0);
});

test("a phone's keyboard corrects nothing, and what it composes comes once", async (t) => {
  const arcade = await visit(t, link("bot.gal", TALL_BOT), await browser.newContext(PHONE));
  await arcade.touch(SOURCE_TAB);
  await arcade.touch(IN_SOURCE);
  const helps = ["autocapitalize", "autocomplete", "autocorrect", "spellcheck"];
  const field = arcade.page.locator("input:focus");
  const settings = await Promise.all(helps.map((help) => field.getAttribute(help)));
  assert.deepEqual(settings, ["off", "off", "off", "false"]);
  await arcade.press("Control+End", "Enter");
  const commit = (text) => arcade.page.keyboard.insertText(text);
  await arcade.compose("M", "Mo", "Mob", "Mo", "Mov");
  await commit("Move");
  await commit("(");
  await arcade.compose("Z", "Zo", "Zoe");
  await commit("Zoé");
  await arcade.press("Backspace");
  // A tap elsewhere ends the word that is open.
  await arcade.compose("o", "om");
  await arcade.touch(IN_SOURCE);
  await arcade.compose("0");
  await commit("0");
  const typed = await arcade.saved();
  assert.match(typed, /^\/\/ [a-z]+0[a-z]+ /m);
  assert.equal(typed.replace("0", ""), `${TALL_BOT}\nMove(Zoom`);
});

const overPlainHttp = (address) => `http://${PLAIN_HOST}:${server.address().port}/${address}`;

test("Cut and Copy reach the clipboard over plain HTTP", async (t) => {
  const arcade = await visit(t, overPlainHttp(link("bot.gal", BOT)));
  assert.equal(await arcade.page.evaluate(() => isSecureContext), false);
  await arcade.press("F2", "Control+a", "Control+x", "Control+v", "Control+v");
  assert.equal(await arcade.saved(), BOT.repeat(2));
  await arcade.press("Control+a", "Control+c", "Control+End", "Control+v");
  assert.equal(await arcade.saved(), BOT.repeat(4));
});

test("a link is copied over plain HTTP, without the link that the page came by", async (t) => {
  const arcade = await visit(t, overPlainHttp(link("bot.gal", BOT).replace("#", "%23")));
  await arcade.press("Escape");
  await arcade.choose(...EDITOR);
  // "More…", and then the link.
  await arcade.click(727, 20);
  await arcade.click(760, 52);
  assert.equal(await arcade.page.locator("canvas:focus").count(), 1);
  await arcade.page.goto("about:blank");
  await arcade.page.setContent("<input>");
  await arcade.page.press("input", "Control+v");
  assert.ok((await arcade.page.inputValue("input")).startsWith(overPlainHttp("#pw1.w.")));
});

for (const [start, end] of [
  ["?lang=fr", ""],
  ["", ""],
  ["index.html", "?lang=fr"],
]) {
  test(`the link in /${start}%23pw…${end} opens, and leaves the address`, async (t) => {
    const arcade = await visit(t, start + link("bot.gal", BOT).replace("#", "%23") + end);
    const { pathname, search, hash } = new URL(arcade.page.url());
    assert.equal(pathname + search + hash, `/${start}${end}`);
    assert.equal(await arcade.saved(), BOT);
  });
}

test("a page that is missing says so, and sends nobody on", async (t) => {
  const { page } = await visit(t);
  const missing = new URL("missing", page.url()).href;
  await page.goto(`${missing}%23pw1.a.AA`);
  await page.waitForURL(`${missing}#pw1.a.AA`, { waitUntil: "networkidle" });
  assert.match(await page.innerText("body"), /no such page/);
});

test("the arcade comes back as it was each time that WebGL is lost", async (t) => {
  const arcade = await visit(t, `?lang=fr${link("bot.gal", BOT)}`);
  const { page } = arcade;
  const lose = () => {
    const context = document.querySelector("canvas").getContext("webgl2");
    context.getExtension("WEBGL_lose_context").loseContext();
    // The browser refuses new contexts for a while, as when its graphics driver restarts.
    globalThis.getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 130, height: 40 } });
  await arcade.press("F2", "Control+End");
  const drawn = await corner();
  for (const comment of [" // one", " // two"]) {
    await arcade.type(comment);
    await page.evaluate(lose);
    await page.getByText("Le navigateur ne dessine plus").waitFor();
    await arcade.kept("drafts.json", comment);
    await arcade.wait(2.5);
    await page.evaluate(() => void Object.assign(HTMLCanvasElement.prototype, { getContext }));
    await page.waitForSelector("p", { state: "detached" });
    await arcade.wait(1);
    assert.ok(drawn.equals(await corner()));
  }
  await arcade.press("F2");
  await arcade.type("!");
  assert.equal(await arcade.saved(), `${BOT} // one // two!`);
});

test("full storage is not called a full disk, and a draft is kept once there is room", async (t) => {
  const arcade = await visit(t);
  await arcade.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await arcade.open(link("bot.gal", BOT));
  await arcade.wait(3);
  const notices = (await arcade.notices()).join("\n");
  await arcade.page.evaluate(() => localStorage.removeItem("filler"));
  await arcade.kept("drafts.json", BOT);
  assert.match(notices, /storage/);
  assert.doesNotMatch(notices, /disk/);
});

test("the fonts have people's names, and the browser draws other scripts", async (t) => {
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 } });
  await context.addInitScript(() => {
    const { measureText } = CanvasRenderingContext2D.prototype;
    globalThis.lacking = "";
    CanvasRenderingContext2D.prototype.measureText = function (text) {
      globalThis.lacking += text;
      return measureText.call(this, text);
    };
  });
  const names = "Zoé Łukasz Dvořák Ștefan Ελένη Жанна Їжак";
  const arcade = await visit(t, link(`${names}.gal`, `// ${names} あ\n${BOT}`), context);
  await arcade.wait(1);
  const lacking = await arcade.page.evaluate(() => globalThis.lacking);
  assert.deepEqual(
    [...`${names}あ`].filter((it) => lacking.includes(it)),
    ["あ"],
  );
});

test("a gamepad starts a game, steers with its stick and hides", async (t) => {
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 } });
  await context.addInitScript(() => {
    const fake = (kind, fields) => Object.setPrototypeOf(fields, kind.prototype);
    const button = () => fake(GamepadButton, { pressed: false, value: 0 });
    const [buttons, axes] = [Array.from({ length: 17 }, button), [0, 0, 0, 0]];
    const about = { id: "pad", index: 0, connected: true, mapping: "standard" };
    globalThis.pad = fake(Gamepad, { ...about, buttons, axes });
    navigator.getGamepads = () => [globalThis.pad];
  });
  const arcade = await visit(t, "", context);
  const push = async (index) => {
    for (const pressed of [true, false]) {
      const set = ([index, state]) => void Object.assign(globalThis.pad.buttons[index], state);
      await arcade.page.evaluate(set, [index, { pressed, value: Number(pressed) }]);
      await arcade.wait(0.3);
    }
  };
  await push(0);
  await push(0);
  await arcade.page.evaluate(() => (globalThis.pad.axes[0] = -1));
  await arcade.wait(2.2);
  await push(2);
  const events = await keptGame(arcade);
  assert.ok(did(events, "pacgum") && did(events, "hidden"));
});

test("the studio improves a bot, with no thread", { timeout: 400_000 }, async (t) => {
  const arcade = await visit(t);
  await arcade.drop("mine.gal", "Mine(Go){ * (Go): True ? Wait :(Go) }");
  await arcade.choose(...STUDIO);
  // "Improve", "Settle for this" and "Take it" come in turn, and a click between them does nothing.
  while (!(await arcade.kept("drafts.json", "Mine")).match(/Move|Jump|Pick|Wizz/)) {
    await arcade.click(45, 174);
    await arcade.wait(6);
    await arcade.click(60, 264);
    await arcade.click(45, 152);
  }
});

test("a win on the ladder is kept", async (t) => {
  const arcade = await visit(t);
  const go = "Closest(P, d) & Cell(d, V) ? Move(d) :(A) | Cell(d, V) ? Move(d) :(A)";
  await arcade.drop("mine.gal", `Mine(A){ * (A): ${go} }`);
  await arcade.choose(4, 0, 0);
  await arcade.kept("settings.json", "Nibbler");
  await arcade.shoot("bout");
});

test("dropped teams meet in a duel that verifies natively", async (t) => {
  const arcade = await visit(t);
  const home = "GotStuff & Closest(@, d) & Cell(d, V) ? Move(d) :(A)";
  await arcade.choose(4, 1);
  for (const author of ["Ann", "Bob"]) {
    const team = `T(A){ * (A): ${home} | Cell(d, V) ? Move(d) / Turn(L) :(A) }`;
    await arcade.drop("team.gal", `// Author: ${author}\n${team}`);
  }
  await arcade.choose(2);
  await arcade.wait(3);
  await arcade.press("Escape");
  const replay = join(scratch, "duel.replay");
  writeFileSync(replay, Buffer.from(await arcade.kept("last-game.replay", "popwizz"), "latin1"));
  assert.deepEqual(JSON.parse(native("replay", replay, "--json")).teams, ["Ann", "Bob"]);
});
