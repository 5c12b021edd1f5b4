# "docker compose up" plays one match against Princess. See docs/docker.md.
name: hexlance

x-hexlance: &hexlance
  user: node
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  volumes: [results:/results]
  networks: [game]

x-bot-image: &bot-image
  context: ..
  dockerfile: docker/Dockerfile
  target: bot

x-megamek-image: &megamek-image
  <<: *bot-image
  target: megamek

services:
  megamek:
    <<: *hexlance
    build: *megamek-image
    # MegaMek's own server stays on the container's loopback. Only the bridge's seat is open to the bot.
    command: [host, --engine, megamek, --bot-listen, 0.0.0.0, --bot-port, "2347", --ready, /tmp/ready]
    # In memory, so that a restarted container is not ready too soon.
    tmpfs: [/tmp]
    mem_limit: 4g
    healthcheck:
      test: [CMD, test, -f, /tmp/ready]
      interval: 2s
      start_period: 5m

  bot:
    <<: *hexlance
    build: *bot-image
    command: [bot, --connect, "megamek:2347"]
    mem_limit: 1g
    depends_on:
      megamek: { condition: service_healthy }

  queue:
    profiles: [queue, bench]
    image: valkey/valkey:8-alpine
    user: valkey
    command: [valkey-server, --save, "", --maxmemory-policy, noeviction]
    networks: [game]
    mem_limit: 1g
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s

  worker:
    <<: *hexlance
    profiles: [queue]
    build: *megamek-image
    command: [worker, --queue, "redis://queue:6379", --jobs, "1"]
    mem_limit: 4g
    restart: unless-stopped
    depends_on:
      queue: { condition: service_healthy }

  bench:
    <<: *hexlance
    profiles: [bench]
    build: *megamek-image
    command: [bench, practice, --queue, "redis://queue:6379"]
    mem_limit: 1g
    depends_on:
      queue: { condition: service_healthy }

networks:
  game:
    internal: true

volumes:
  results:
