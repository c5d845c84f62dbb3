# `server` needs no browser. `runner` adds Chromium, for the built-in agents.
FROM python:3.12-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/probesite && /opt/probesite/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.12-slim-bookworm AS base
COPY --from=build /opt/probesite /opt/probesite
RUN useradd --create-home --uid 10001 probesite && install -d -o probesite /data
ENV PATH=/opt/probesite/bin:$PATH
WORKDIR /data
ENTRYPOINT ["probesite"]

FROM base AS runner
RUN apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-dejavu-core && rm -rf /var/lib/apt/lists/*
USER probesite
CMD ["demo"]

FROM base AS server
USER probesite
VOLUME /data
EXPOSE 8400 8401
HEALTHCHECK --interval=3s --timeout=3s --start-period=20s --retries=5 \
  CMD ["python", "-c", "import http.client as h\nfor port in 8400, 8401:\n c = h.HTTPConnection('127.0.0.1', port, timeout=2); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["serve", "--host", "0.0.0.0"]
