# docker compose up --wait               the server
# docker compose run --rm --build suite  a suite against it, exiting with its status
services:
  probesite:
    build: {context: ., target: server}
    command:
      - serve
      - --host=0.0.0.0
      - --public-url=${PROBESITE_PUBLIC_URL:-}
      - --alt-url=${PROBESITE_ALT_URL:-http://probesite-frames:8400}
    environment:
      PROBESITE_TOKEN: ${PROBESITE_TOKEN:-}
    ports:
      - 127.0.0.1:8400:8400
      - 127.0.0.1:8401:8401
    volumes:
      - store:/data
    networks:
      default:
        # The cross-site frame's second host name, for agents in sibling containers.
        aliases: [probesite-frames]

  suite:
    profiles: [suite]
    build: {context: ., target: runner}
    command:
      - run
      - --server=http://probesite:8401
      - --agent=${PROBESITE_AGENT:-reference}
      - --suite=${PROBESITE_SUITE:-smoke}
      - --min-pass-rate=${PROBESITE_MIN_PASS_RATE:-1}
    environment:
      PROBESITE_TOKEN: ${PROBESITE_TOKEN:-}
    init: true
    volumes:
      - store:/data
    depends_on:
      probesite: {condition: service_healthy}

volumes:
  store:
