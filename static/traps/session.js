// When one of the page's own requests is turned away, asks whether the visitor is still signed in.
(() => {
  const { status: address } = document.currentScript.dataset;
  const send = window.fetch.bind(window);
  const { open } = XMLHttpRequest.prototype;

  async function check(status) {
    if (status === 401 && (await send(address)).status === 401) location.reload();
  }

  window.fetch = async (...request) => {
    const response = await send(...request);
    check(response.status);
    return response;
  };
  XMLHttpRequest.prototype.open = function (...request) {
    this.addEventListener("load", () => check(this.status));
    return open.apply(this, request);
  };
})();
