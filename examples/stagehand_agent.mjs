// Stagehand as the agent. Version 4 has no loop of its own, so this one asks extract() for a step and gives it to act().
// The results of those calls are its log.
//
//     npm install --prefix tools @browserbasehq/stagehand@4.4.0 zod@4.6.6
//     cp examples/stagehand_agent.mjs tools/
//     probesite run --model MODEL --llm-url URL -- node tools/stagehand_agent.mjs
//
// Needs Node.js 22, OPENAI_API_KEY, and a full Chromium (not the headless shell) on PATH or in PROBESITE_BROWSER.
// Stagehand sends no telemetry unless it is given an endpoint.

import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { localBrowser, Stagehand } from "@browserbasehq/stagehand";
import { z } from "zod";

const { env } = process;
if (!env.OPENAI_BASE_URL) throw new Error("Give `probesite run` the address of the model, with --llm-url.");

const Decision = z.object({
  step: z.string().nullable().describe("One action, such as: click Save. Null when there is nothing more to do."),
  success: z.boolean().describe("Whether the task is done."),
  answer: z.string().describe("What to tell the user, when there is no step."),
});

// Stagehand's own model settings have no base URL, so its calls would go round probesite's gateway.
async function generate({ systemPrompt, messages, responseFormat: { name, schema } }) {
  const turns = messages.map(({ role, content }) => ({ role, content: [content].flat() }));
  const reply = await fetch(`${env.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${env.OPENAI_API_KEY ?? "none"}` },
    body: JSON.stringify({
      model: env.PROBESITE_MODEL,
      messages: [{ role: "system", content: systemPrompt }, ...turns],
      response_format: { type: "json_schema", json_schema: { name, schema } },
    }),
  });
  if (!reply.ok) throw new Error(`The model's server answered ${reply.status}: ${await reply.text()}`);
  const { choices, usage } = await reply.json();
  const text = choices[0].message.content;
  return {
    role: "assistant",
    content: { type: "text", text },
    outputFormat: "json_schema",
    structuredContent: JSON.parse(text),
    usage: { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens, totalTokens: usage.total_tokens },
  };
}

async function work(stagehand) {
  const transcript = [];
  const taken = [];
  while (taken.length < 40) {
    const question = `Task: ${env.PROBESITE_GOAL}\nSteps so far: ${JSON.stringify(taken)}\nDecide the next step.`;
    const decision = await stagehand.extract(question, Decision);
    transcript.push(decision);
    const { step, success, answer } = decision.data;
    if (!step) return { success, answer, transcript };
    const result = await stagehand.act(step);
    transcript.push(result);
    taken.push({ step, worked: result.data.success, message: result.data.message });
  }
  return { transcript };
}

const browser = await localBrowser.launch({
  executablePath: env.PROBESITE_BROWSER ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  headless: true,
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
try {
  const stagehand = await Stagehand.create({ browser, model: { generate }, logging: { level: "error" } });
  const [page] = await browser.context.pages();
  await page.goto(env.PROBESITE_URL);
  writeFileSync(env.PROBESITE_RESULT, JSON.stringify(await work(stagehand)));
  await stagehand.close();
} finally {
  await browser.close();
}
