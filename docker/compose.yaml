# From a checkout:
#   WORLD=/path/to/world docker compose -f docker/compose.yaml up
# The first line of the log gives the doors and the password.
services:
  company:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        BASE: ${TESTBED_BASE_IMAGE:-python:3.12-slim}
    environment:
      TESTBED_PORT: ${TESTBED_PORT:-8000}
      TESTBED_IMAP_PORT: ${TESTBED_IMAP_PORT:-1143}
      TESTBED_TASK: ${TESTBED_TASK:-}
      TESTBED_PASSWORD: ${TESTBED_PASSWORD:-}
      TESTBED_ADMIN_TOKEN: ${TESTBED_ADMIN_TOKEN:-}
    ports:
      - 127.0.0.1:${TESTBED_PORT:-8000}:${TESTBED_PORT:-8000}
      - 127.0.0.1:${TESTBED_IMAP_PORT:-1143}:${TESTBED_IMAP_PORT:-1143}
    volumes: # never the world's own folder, which holds the key
      - ${WORLD:?Set WORLD to the absolute path of a world}/corpus:/world/corpus:ro
      - ${WORLD}/cache:/world/cache:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    init: true
networks:
  default:
    driver_opts: # no route outwards
      com.docker.network.bridge.enable_ip_masquerade: "false"
