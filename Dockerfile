# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/maps maps
COPY --from=build /app/migrations migrations
RUN ln -s /app/dist/server/cli/main.js /usr/local/bin/rushlight && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production RUSHLIGHT_DATA=/data RUSHLIGHT_HOST=0.0.0.0
USER node
VOLUME /data
EXPOSE 4000 4001
CMD ["rushlight", "serve"]
