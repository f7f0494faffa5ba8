const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
async function start() {
  const settings = vscode.workspace.getConfiguration("gal");
  const command = settings.get("command", "popwizz");
  const role = settings.get("role", "none");
  const french = vscode.env.language.startsWith("fr");
  const args = ["gal", "lsp", "--lang", french ? "fr" : "en"];
  if (role !== "none") {
    args.push("--role", role);
  }
  client = new LanguageClient("gal", "GAL", { command, args }, { documentSelector: ["gal"] });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      french
        ? `Impossible de lancer ${command} : installez Popwizz, ou réglez gal.command.`
        : `Cannot run ${command}: install Popwizz, or set gal.command.`,
    );
  }
}

/** @returns {Promise<void>} */
async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
function activate(context) {
  const restart = vscode.workspace.onDidChangeConfiguration(async (change) => {
    if (change.affectsConfiguration("gal")) {
      await deactivate();
      await start();
    }
  });
  context.subscriptions.push(restart);
  return start();
}

module.exports = { activate, deactivate };
