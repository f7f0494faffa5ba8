vim.filetype.add({ extension = { gal = "gal" } })
vim.lsp.config("gal", { cmd = { "popwizz", "gal", "lsp" }, filetypes = { "gal" } })
vim.lsp.enable("gal")
