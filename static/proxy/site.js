// Runs first in each page of an app behind the proxy, for what the proxy cannot do from outside.

/* global proxied, wire */
(() => {
  const { cookiePrefix, folder, origins } = proxied;

  // The browser holds this visit's cookies under a prefix, and the app's scripts know them without it.
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  Object.defineProperty(Document.prototype, "cookie", {
    ...cookie,
    get() {
      const own = cookie.get.call(this).split("; ").filter((pair) => pair.startsWith(cookiePrefix));
      return own.map((pair) => pair.slice(cookiePrefix.length)).join("; ");
    },
    set(text) {
      const [pair, ...attributes] = String(text).split(";");
      const kept = attributes.filter((each) => !/^\s*(secure|partitioned|domain\s*=.*|samesite\s*=\s*none)\s*$/i.test(each));
      cookie.set.call(this, [cookiePrefix + pair.trim(), ...kept].join(";"));
    },
  });

  // Outside a secure context the browser ignores the header that clears an origin's storage.
  const marker = `${folder.split("/").at(-2)}-${location.port}`;
  if (!isSecureContext && !cookie.get.call(document).includes(marker)) {
    localStorage.clear();
    sessionStorage.clear();
    cookie.set.call(document, `${marker}=1; path=/`);
  }

  // An address that a script puts together, as from `location.hostname` and a port, is in no text to translate.
  const isLocal = (url) => ["localhost", "127.0.0.1", location.hostname].includes(url.hostname);
  function through(address, method = "GET") {
    if (!URL.canParse(address, document.baseURI)) return address;
    const url = new URL(address, document.baseURI);
    if (!/^(http|ws)s?:$/.test(url.protocol) || Object.values(origins).some((seen) => new URL(seen).host === url.host)) {
      return address;
    }
    for (const [own, seen] of Object.entries(origins).map((pair) => pair.map((each) => new URL(each)))) {
      if (own.host === url.host || (isLocal(own) && isLocal(url) && own.port === url.port)) {
        return `${url.protocol.startsWith("ws") ? "ws" : "http"}://${seen.host}${url.pathname}${url.search}`;
      }
    }
    if (!/^(get|head|options)$/i.test(method)) {
      wire.send({ type: "outside", value: `${method.toUpperCase()} ${url.origin} ${url.pathname}` });
    }
    return address;
  }

  const { fetch } = window;
  window.fetch = function (resource, options) {
    const isRequest = resource instanceof Request;
    const address = isRequest ? resource.url : resource;
    const url = through(address, options?.method ?? (isRequest ? resource.method : "GET"));
    if (!isRequest || url === address) return fetch.call(window, isRequest ? resource : url, options);
    const { method, headers, credentials, mode, signal, redirect } = resource;
    return resource.blob().then((body) => {
      const copy = { method, headers, credentials, mode, signal, redirect, body: body.size ? body : undefined };
      return fetch.call(window, url, { ...copy, ...options });
    });
  };

  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, address, ...rest) {
    return open.call(this, method, through(address, method), ...rest);
  };

  for (const name of ["WebSocket", "EventSource"]) {
    window[name] = new Proxy(window[name], {
      construct: (Class, [address, ...rest], Made) => Reflect.construct(Class, [through(address), ...rest], Made),
    });
  }

  addEventListener("submit", ({ target }) => through(target.getAttribute("action") ?? "", target.getAttribute("method") ?? "GET"), true);
})();
