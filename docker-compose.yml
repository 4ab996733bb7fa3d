# The name is fixed, so that the data volume is the same whichever folder this file is in.
name: rushlight

services:
  rushlight:
    build: .
    user: node
    init: true
    restart: unless-stopped
    # Time for the backup that a clean stop takes.
    stop_grace_period: 2m
    # Docker's ports go past the machine's firewall, so they are on loopback until you set RUSHLIGHT_BIND=0.0.0.0.
    ports:
      - "${RUSHLIGHT_BIND:-127.0.0.1}:4000:4000" # telnet
      - "${RUSHLIGHT_BIND:-127.0.0.1}:4001:4001" # browser and WebSocket
    environment:
      # Invitations use this address, as the container cannot see the one that friends reach it by.
      RUSHLIGHT_PUBLIC_URL: ${RUSHLIGHT_PUBLIC_URL:-http://localhost:4001}
      RUSHLIGHT_MAPS: /worlds
      RUSHLIGHT_WITH_BUNDLED: ${RUSHLIGHT_WITH_BUNDLED:-true}
      # Each of these is passed in from your shell, or from a .env file beside this one, if it is set there.
      RUSHLIGHT_NAME:
      RUSHLIGHT_PASSPHRASE:
      RUSHLIGHT_NO_GUESTS:
      RUSHLIGHT_AUTHORS:
      RUSHLIGHT_TLS_CERT:
      RUSHLIGHT_TLS_KEY:
      RUSHLIGHT_TRUST_PROXY:
      RUSHLIGHT_ALLOW_ORIGIN:
      RUSHLIGHT_PUBLIC_METRICS:
      RUSHLIGHT_BACKUP_HOURS:
      RUSHLIGHT_BACKUP_DIR:
      RUSHLIGHT_BACKUPS_KEPT:
      RUSHLIGHT_NO_BACKUPS:
      RUSHLIGHT_LOG_LEVEL:
      RUSHLIGHT_NO_RATE_LIMITS:
      RUSHLIGHT_MAX_LINE_BYTES:
      RUSHLIGHT_MAX_MESSAGE_BYTES:
      RUSHLIGHT_MAX_SUBNEGOTIATION_BYTES:
      RUSHLIGHT_MAX_UNSENT_BYTES:
      RUSHLIGHT_MAX_QUEUED_LINES:
      RUSHLIGHT_COMMANDS_PER_SECOND:
      RUSHLIGHT_COMMAND_BURST:
      RUSHLIGHT_CHAT_PER_SECOND:
      RUSHLIGHT_CHAT_BURST:
      RUSHLIGHT_MAX_CONNECTIONS:
      RUSHLIGHT_MAX_CONNECTIONS_PER_ADDRESS:
      RUSHLIGHT_ACCOUNTS_PER_HOUR:
      RUSHLIGHT_REQUESTS_PER_MINUTE:
      RUSHLIGHT_MAX_WAITING_HASHES:
      RUSHLIGHT_MAX_WAITING_SEARCHES:
      RUSHLIGHT_JOB_MEBIBYTES:
      RUSHLIGHT_SEARCH_SECONDS:
      RUSHLIGHT_SEARCH_MEBIBYTES:
      RUSHLIGHT_GAME_MEBIBYTES:
      RUSHLIGHT_LOAD_SECONDS:
      RUSHLIGHT_LOAD_MEBIBYTES:
      RUSHLIGHT_RESCAN_SECONDS:
      RUSHLIGHT_HASH_COST:
      RUSHLIGHT_MAX_TOKENS:
      RUSHLIGHT_MAX_GAMES:
      RUSHLIGHT_MAX_SAVES:
      RUSHLIGHT_MAX_DISCARDS:
      RUSHLIGHT_MAX_KEPT_EVENTS:
      RUSHLIGHT_MAX_OPEN_REPORTS:
      RUSHLIGHT_MAX_REPORTS:
      RUSHLIGHT_MAX_DRAFTS:
      RUSHLIGHT_MAX_DRAFTS_IN_ALL:
      RUSHLIGHT_MAX_STUDIO_MEBIBYTES:
      RUSHLIGHT_MAX_DRAFT_BYTES:
      RUSHLIGHT_MAX_DRAFT_FILES:
      RUSHLIGHT_MAX_UPLOAD_BYTES:
      RUSHLIGHT_MAX_UPLOAD_FILES:
      RUSHLIGHT_MAX_INCOMING_MEBIBYTES:
      RUSHLIGHT_MAX_REVISIONS:
      RUSHLIGHT_MAX_HISTORY_BYTES:
      RUSHLIGHT_DRAFT_SAVES_PER_MINUTE:
      RUSHLIGHT_DRAFT_CHECKS_PER_MINUTE:
      RUSHLIGHT_MAX_WAITING_DRAFT_REQUESTS:
      RUSHLIGHT_DRAFT_SECONDS:
      RUSHLIGHT_DRAFT_MEBIBYTES:
      RUSHLIGHT_CHECK_SECONDS:
      RUSHLIGHT_MAX_NOTES:
      RUSHLIGHT_MAX_NOTES_PER_PLAYER:
      RUSHLIGHT_MAX_AWAKE:
      RUSHLIGHT_MAX_SLEEPERS:
      RUSHLIGHT_SIGN_IN_SECONDS:
      RUSHLIGHT_KEEP_ALIVE_SECONDS:
      RUSHLIGHT_GRACE_SECONDS:
      RUSHLIGHT_IDLE_SECONDS:
      RUSHLIGHT_STALE_SECONDS:
      RUSHLIGHT_BACKUP_SECONDS:
      RUSHLIGHT_TOKEN_DAYS:
      RUSHLIGHT_EMPTY_GUEST_DAYS:
      RUSHLIGHT_GUEST_DAYS:
    volumes:
      - data:/data
      - ${RUSHLIGHT_WORLDS:-./worlds}:/worlds:ro
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:4001/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 30s
      timeout: 5s
      start_period: 10s
    ulimits:
      nofile: 32768

volumes:
  data:
