const assert = require("node:assert");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

test("words are coloured by their place", async () => {
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => require("../gal.tmLanguage.json"),
  });
  const grammar = await registry.loadGrammar("source.gal");
  const line = "Move(Été){ * (Été): (True) & Key(d) ? 50% Hit(d, @, -90°) :(Wait) } // Pop";
  const scoped = grammar.tokenizeLine(line).tokens.filter((token) => token.scopes.length > 1);
  const found = scoped.map((token) => {
    const kind = token.scopes[1].split(".").at(-2);
    return `${line.slice(token.startIndex, token.endIndex)}=${kind}`;
  });
  assert.strictEqual(
    found.join(" "),
    "Move=class Été=state *=control Été=state True=condition &=operator Key=condition " +
      "d=language ?=control 50%=numeric Hit=action d=parameter @=language -90°=numeric " +
      ":=control Wait=state // Pop=line",
  );
});
