-- Opens a program, debugs it at the terminal, and prints the text under each highlight as JSON.
local python, program, answers = arg[1], arg[2], arg[3]

vim.cmd.edit(vim.fn.fnameescape(program))
vim.bo.filetype = "mercury"
local status
local client = vim.lsp.start({
  name = "mdd",
  cmd = { python, "-m", "mdd_server" },
  on_exit = function(code) status = code end,
})
local command = { python, "-m", "mdd_cli", "debug", program }
local session = vim.system(command, { stdin = vim.fn.readfile(answers) }):wait()
assert(session.stdout:find("Is this a bug"), session.stdout .. session.stderr)
local have_come = vim.wait(60000, function() return #vim.diagnostic.get(0) == 2 end)
assert(have_come, vim.inspect(vim.diagnostic.get(0)))

local shown = { underlined = 0 }
for _, each in ipairs(vim.diagnostic.get(0)) do
  shown[each.code] = vim.api.nvim_buf_get_text(0, each.lnum, each.col, each.end_lnum, each.end_col, {})[1]
end
for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
  if vim.inspect(mark[4].hl_group):find("DiagnosticUnderline") then
    shown.underlined = shown.underlined + 1
  end
end

vim.lsp.get_client_by_id(client):stop()
assert(vim.wait(60000, function() return status ~= nil end), "the server did not exit")
shown.status = status
io.stdout:write(vim.json.encode(shown))
io.stdout:flush()

-- Neovim's own exit gives its event loop two seconds by the clock, and then has status 1. A busy
-- machine can stall it for longer.
os.exit(0)
