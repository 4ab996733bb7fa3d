services:
  rushlight:
    build: .
    user: node
    init: true
    restart: unless-stopped
    ports:
      - "4000:4000" # telnet
      - "4001:4001" # browser and WebSocket
    environment:
      # Invitations use this address, as the container cannot see the one that friends reach it by.
      RUSHLIGHT_PUBLIC_URL: ${RUSHLIGHT_PUBLIC_URL:-http://localhost:4001}
    volumes:
      - data:/data
      # To serve your own worlds in place of the bundled ones:
      # - ./maps:/app/maps:ro
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:4001/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 30s
      timeout: 5s
      start_period: 10s
    ulimits:
      nofile: 32768

volumes:
  data:
