import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import "./style.css";

async function call(path, body) {
  const sending = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`/api/${path}`, sending);
  const data = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new Error(data.error ?? `The server answered ${reply.status}.`);
  return data;
}

function Form({ title, button, send, children }) {
  const [error, setError] = useState("");
  function submit(event) {
    event.preventDefault();
    send(Object.fromEntries(new FormData(event.target))).catch((failure) => setError(failure.message));
  }
  return (
    <form onSubmit={submit}>
      <h1>{title}</h1>
      {error && <p role="alert">{error}</p>}
      {children}
      <button id={button.id}>{button.text}</button>
    </form>
  );
}

function Tickets({ notice, go }) {
  const [tickets, setTickets] = useState([]);
  useEffect(() => void call("tickets").then(setTickets), []);
  return (
    <>
      <div className="spread">
        <h1>Tickets</h1>
        <button id="new" onClick={() => go("/tickets/new")}>New ticket</button>
      </div>
      {notice && <p role="status">{notice}</p>}
      <table>
        <thead><tr><th>No.</th><th>Title</th><th>Priority</th></tr></thead>
        <tbody>
          {tickets.map(({ id, title, priority }) => <tr key={id}><td>{id}</td><td>{title}</td><td>{priority}</td></tr>)}
        </tbody>
      </table>
    </>
  );
}

function App() {
  const [user, setUser] = useState(undefined);
  const [{ path, notice }, setRoute] = useState({ path: location.pathname });
  function go(to, message) {
    history.pushState(null, "", to);
    setRoute({ path: to, notice: message });
  }
  useEffect(() => {
    call("me").then(setUser, () => setUser(null));
    addEventListener("popstate", () => setRoute({ path: location.pathname }));
  }, []);
  useEffect(() => void navigator.sendBeacon("/api/analytics/view", path), [path]);

  if (user === undefined) return null;
  if (user === null) {
    return (
      <Form title="Sign in" button={{ id: "sign-in", text: "Sign in" }} send={(form) => call("login", form).then(setUser)}>
        <label>User name <input id="username" name="username" required /></label>
        <label>Password <input id="password" name="password" type="password" required /></label>
      </Form>
    );
  }
  if (path !== "/tickets/new") return <Tickets notice={notice} go={go} />;
  const create = (form) => call("tickets", form).then(() => go("/tickets", "Your ticket was created."));
  return (
    <Form title="New ticket" button={{ id: "create", text: "Create ticket" }} send={create}>
      <label>Title <input id="title" name="title" required /></label>
      <label>
        Priority
        <select id="priority" name="priority" defaultValue="normal"><option>low</option><option>normal</option><option>high</option></select>
      </label>
    </Form>
  );
}

createRoot(document.getElementById("root")).render(
  <>
    <header><a href="/tickets">Front Desk</a></header>
    <main><App /></main>
  </>,
);
