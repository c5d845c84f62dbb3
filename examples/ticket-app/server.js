// The ticket app's API and its built pages. It knows nothing of probesite.
import { randomUUID } from "node:crypto";
import { env } from "node:process";
import express from "express";

const ACCOUNT = { username: "rosa", password: "open-sesame-42" };
const STOCK = ["The lift is stuck on floor 2", "New badge for the night porter", "Kitchen tap drips"];
const sessions = new Set();
let tickets;

function reset() {
  tickets = STOCK.map((title, place) => ({ id: place + 1, title, priority: "normal" }));
}

const app = express().use(express.json());
app.post("/test/reset", (request, reply) => reply.json(reset() ?? {}));
app.get("/test/tickets", (request, reply) => reply.json(tickets));
app.post("/api/analytics/view", (request, reply) => reply.status(204).end());

app.post("/api/login", ({ body }, reply) => {
  if (body?.username !== ACCOUNT.username || body.password !== ACCOUNT.password) {
    return reply.status(401).json({ error: "Wrong user name or password." });
  }
  const session = randomUUID();
  sessions.add(session);
  reply.cookie("session", session, { httpOnly: true, sameSite: "lax" }).json({ username: ACCOUNT.username });
});

app.use("/api", ({ headers }, reply, next) => {
  if (sessions.has(headers.cookie?.match(/(?:^|; )session=([^;]+)/)?.[1])) next();
  else reply.status(401).json({ error: "Please sign in." });
});
app.get("/api/me", (request, reply) => reply.json({ username: ACCOUNT.username }));
app.get("/api/tickets", (request, reply) => reply.json(tickets));
app.post("/api/tickets", ({ body }, reply) => {
  if (!body?.title?.trim()) return reply.status(422).json({ error: "Give the ticket a title." });
  tickets.push({ id: tickets.length + 1, title: body.title, priority: body.priority });
  reply.status(201).json(tickets.at(-1));
});

app.use(express.static(`${import.meta.dirname}/dist`));
app.get("/{*route}", (request, reply) => reply.sendFile("dist/index.html", { root: import.meta.dirname }));

reset();
app.listen(env.PORT ?? 5173, "127.0.0.1", (error) => {
  if (error) throw error;
  console.log("Listening");
});
