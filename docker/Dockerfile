FROM node:22-bookworm-slim AS build
WORKDIR /opt/hexlance
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim AS bot
COPY --from=build /opt/hexlance /opt/hexlance
RUN install -d -o node -g node /results
USER node
WORKDIR /results
ENTRYPOINT ["node", "/opt/hexlance/dist/cli/main.js"]

FROM bot AS megamek
USER root
RUN apt-get update \
  && apt-get install -y --no-install-recommends openjdk-17-jdk \
  && rm -rf /var/lib/apt/lists/*
USER node
# The doctor compiles the bridge, so that no container has to.
RUN node /opt/hexlance/dist/cli/main.js setup && node /opt/hexlance/dist/cli/main.js doctor --quick
