-- Drives the language server from Neovim, with `popwizz` on the PATH:
--   nvim --clean --headless -u editors/neovim/gal.lua -l editors/neovim/test.lua

local function expect(found, wanted)
  assert(vim.deep_equal(found, wanted), vim.inspect({ found = found, wanted = wanted }))
end

local function await(what, condition)
  assert(vim.wait(20000, condition, 10), "no " .. what)
end

local function line(number)
  return vim.fn.getline(number)
end

-- Puts the cursor on the last character of `text`.
local function point_at(number, text)
  local _, last = line(number):find(text, 1, true)
  vim.api.nvim_win_set_cursor(0, { number, last - 1 })
end

local function ask(method)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local _, response = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 20000))
  return response.result
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local path = vim.fn.tempname() .. " été.gal"
vim.fn.writefile({
  "Bot(Départ){",
  "* (Départ):",
  "| /* déjà 😀 */ Cell(F,V) ? Wiz :(Départ)",
  "| !Cell(L,V) & GotPower ? Turn :(Départ)",
  "}",
}, path)
vim.cmd.edit(vim.fn.fnameescape(path))

await("error", function()
  return #errors() == 1
end)
local misspelt = errors()[1]
expect(line(misspelt.lnum + 1):sub(misspelt.col + 1, misspelt.end_col), "Wiz")

local function apply_fix(number, code)
  local before = line(number)
  point_at(number, "|")
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return action.diagnostics[1].code == code
    end,
  })
  await("fix", function()
    return line(number) ~= before
  end)
end
apply_fix(3, "unknown-word")
apply_fix(4, "ambiguous-precedence")
await("end to the error", function()
  return #errors() == 0
end)

point_at(3, "Wizz")
expect(ask("hover").contents.value:match("^`Wizz%(d%)`"), "`Wizz(d)`")
expect(ask("completion")[1].label, "Move")
expect(ask("documentSymbol")[1].children[1].name, "Départ")

point_at(3, ":(Dép")
vim.lsp.buf.definition()
await("jump to the block", function()
  return vim.deep_equal(vim.api.nvim_win_get_cursor(0), { 2, 3 })
end)
vim.lsp.buf.rename("Start")
await("rename", function()
  return line(1) == "Bot(Start){"
end)
vim.lsp.buf.format({ timeout_ms = 20000 })
expect(vim.fn.getline(1, "$"), {
  "Bot(Start){",
  "* (Start):",
  "| /* déjà 😀 */ Cell(F, V)  ? Wizz :(Start)",
  "| (!Cell(L, V)) & GotPower ? Turn :(Start)",
  "}",
})
print("Neovim: diagnostics, fixes, hover, completion, outline, definition, rename, formatting\n")
