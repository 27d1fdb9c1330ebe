// An agent for a serverless platform. It keeps nothing in memory between calls: `start` pauses at the tool calls that
// need a person, and `onWebhook` resumes once all of them are decided, in whichever order.
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkPaused } from "@counterfoil/sdk";
import { guardTools } from "@counterfoil/sdk/ai-sdk";
import { generateText } from "ai";
import { Webhook } from "standardwebhooks";

const DECISIONS = ["request.approved", "request.rejected", "request.expired", "request.cancelled"];
const MAX_MESSAGES = 60;
const ifMissing = (error) => (error.code === "ENOENT" ? undefined : Promise.reject(error));

/** `folder` stands for your database. `onAnswer` gets the model's last words. */
export function createAgent({ gate, model, tools, folder, signingSecret, onAnswer }) {
  const pathOf = (name) => join(folder, encodeURIComponent(name));
  const noteRequest = (requestId, runId) => writeFile(pathOf(requestId), runId);

  /** Takes one step, so that a failure never repeats an earlier one. Returns what to save, unless the model has finished. */
  async function think(runId, messages) {
    const requestIds = [];
    const onPending = ({ id }) => requestIds.push(id) && noteRequest(id, runId);
    const guarded = guardTools(tools, { gate, pause: true, conversation: runId, onPending });
    const result = await generateText({ model, tools: guarded, messages });
    if (result.toolCalls.length === 0 || messages.length > MAX_MESSAGES)
      return void (await onAnswer(runId, result.text));
    // This only tells the AI SDK to go on. Each call still needs the gate's approval.
    const content = result.content
      .filter(({ type }) => type === "tool-approval-request")
      .map(({ approvalId }) => ({ type: "tool-approval-response", approvalId, approved: true }));
    const goOn = content.length > 0 ? [{ role: "tool", content }] : [];
    return { requestIds, messages: [...messages, ...result.responseMessages, ...goOn] };
  }

  async function save(runId, paused) {
    if (!paused) return;
    await writeFile(pathOf(`${runId}.new`), JSON.stringify(paused));
    await rename(pathOf(`${runId}.new`), pathOf(`${runId}.paused`));
    // A decision may have come before there was anything to resume.
    await resumeIfReady(runId);
  }

  async function resumeIfReady(runId) {
    const [paused, claimed] = [pathOf(`${runId}.paused`), pathOf(`${runId}.${crypto.randomUUID()}.resuming`)];
    const saved = await readFile(paused, "utf8").catch(ifMissing);
    if (!saved) return;
    const { requestIds, messages } = JSON.parse(saved);
    const { ready, waiting } = await checkPaused(requestIds, { gate });
    // An approval that lapsed has been asked for again, under a new id.
    for (const { requestId } of waiting) await noteRequest(requestId, runId);
    // Of two webhooks that find the run ready, one wins this rename, so the model is asked to go on only once.
    if (!ready || !(await rename(paused, claimed).then(() => true, ifMissing))) return;
    // Meanwhile, another webhook may have resumed the run and saved its next pause.
    if ((await readFile(claimed, "utf8")) !== saved) return rename(claimed, paused).then(() => resumeIfReady(runId));
    // After a failure the run is put back, and the webhook is sent again. Calls that have run do not run twice.
    const next = await think(runId, messages).catch(async (error) => {
      await rename(claimed, paused);
      throw error;
    });
    await rm(claimed);
    await save(runId, next);
  }

  return {
    async start(runId, prompt) {
      await save(runId, await think(runId, [{ role: "user", content: prompt }]));
    },
    /** Answer the webhook with 204 if this resolves, and with 500 if it rejects. */
    async onWebhook(body, headers) {
      const { type, data } = new Webhook(signingSecret).verify(body, headers);
      const runId = DECISIONS.includes(type) && (await readFile(pathOf(data.requestId), "utf8").catch(ifMissing));
      if (runId) await resumeIfReady(runId);
    },
  };
}
