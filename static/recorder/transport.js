// Gets events to the server, even when the browser is closed straight after one.
// Each goes at once: down the socket when it is open, by keepalive fetch until then. The server ignores repeats.

/* global proxied */
/* exported wire */
const wire = (() => {
  const endpoint =
    typeof proxied === "undefined"
      ? new URL(location.pathname.replace(/(\/e\/[^/]+\/).*/, "$1_m"), location.href)
      : new URL("_m", proxied.folder);
  const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const virtual = window[Symbol.for("clock")]; // only in the screenshot environment
  const seconds = virtual?.realNow ?? performance.now.bind(performance);
  const now = () => seconds() / 1000;
  const unacknowledged = new Map();
  let held = [];
  let next = 0;
  const parts = new Map(); // of snapshots, until they are acknowledged
  let nextPart = 0;
  let takesSnapshots = true;

  const pack = (events) => JSON.stringify({ now: now(), events });

  function acknowledge({ stored = [], part, refused }) {
    stored.forEach((seq) => unacknowledged.delete(seq));
    parts.delete(part);
    if (refused) {
      takesSnapshots = false;
      parts.clear();
    }
  }

  function post(events) {
    if (!events.length) return;
    const request = { method: "POST", body: pack(events) };
    // Keepalive has a small quota. A failure leaves the events unacknowledged, and they go again at the next chance.
    fetch(endpoint, { ...request, keepalive: true })
      .catch(() => fetch(endpoint, request))
      .then((response) => response.json())
      .then(acknowledge, () => {});
  }

  const socket = new WebSocket(endpoint.href.replace(/^http/, "ws"));

  function flush() {
    if (!held.length) return;
    if (socket.readyState === WebSocket.OPEN) socket.send(pack(held));
    else post(held);
    held = [];
  }

  function resend() {
    held = [];
    post([...unacknowledged.values()]);
  }

  // Snapshots go after the events, and never by keepalive, whose quota the events and the page's own requests need.
  function flushParts() {
    for (const part of parts.values()) {
      if (part.isSent) continue;
      part.isSent = true;
      if (socket.readyState === WebSocket.OPEN) socket.send(part.body);
      else {
        fetch(endpoint, { method: "POST", body: part.body })
          .then((response) => response.json())
          .then(acknowledge, () => (part.isSent = false));
      }
    }
  }

  function sendSnapshotPart(json, { urgent }) {
    parts.set(nextPart, { body: `{"now":0,"events":[],"number":${nextPart++},"part":${json}}` });
    if (urgent || socket.readyState !== WebSocket.CONNECTING) flushParts();
  }

  socket.addEventListener("open", flush);
  socket.addEventListener("open", flushParts);
  socket.addEventListener("close", () => parts.forEach((part) => (part.isSent = false)));
  socket.addEventListener("message", (message) => acknowledge(JSON.parse(message.data)));
  socket.addEventListener("close", resend);
  window.addEventListener("pagehide", resend);

  // What is not urgent waits for the socket: agents' tools wait for, and list, every fetch that a page makes.
  function send(fields, { urgent = true } = {}) {
    const event = { ...fields, page, seq: next++, at: now(), clock_s: virtual?.seconds() };
    unacknowledged.set(event.seq, event);
    held.push(event);
    if (urgent || socket.readyState !== WebSocket.CONNECTING) flush();
    return event;
  }

  return {
    send,
    sendSnapshotPart,
    hurrySnapshots: flushParts,
    takesSnapshots: () => takesSnapshots,
    isIdle: () => unacknowledged.size + parts.size === 0,
  };
})();
