// Finds the bug in average.m with Microsoft's client, and prints what it saw as JSON.
// Usage: node hunt.js PYTHON ADAPTER_SCRIPT PROGRAM

const { DebugClient } = require("@vscode/debugadapter-testsupport");

async function hunt(python, adapter, program) {
  const client = new DebugClient(python, adapter, "mdd");
  client.defaultTimeout = 60000;
  await client.start();
  try {
    await client.hitBreakpoint({ program }, { path: program, line: 10 });
    const ask = async (command, args) => (await client.customRequest(command, args)).body;
    const { question } = await ask("dd", {});
    const marked = await ask("ddAnswer", { answer: "mark", ...question.atom.arguments[3].place });
    const { bug } = await ask("ddAnswer", { answer: "no" });
    return { origin: marked.origin.text, predicate: bug.predicate, line: bug.line };
  } finally {
    await client.stop();
  }
}

hunt(...process.argv.slice(2)).then((seen) => console.log(JSON.stringify(seen)));
