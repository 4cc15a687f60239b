# A real market, with PostgreSQL and TLS. docs/deploy.md says what goes into .env.
name: karigar

services:
  market:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
    env_file: .env
    environment:
      DEMO: 'false'
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      TRUSTED_PROXIES: 1
      DATABASE_URL: postgres://karigar:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/karigar
    volumes:
      - pictures:/data
      - backups:/backups
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: karigar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets the database up listens on its socket only.
      test: pg_isready --host 127.0.0.1 --username karigar
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to market:3000
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - certificates:/data

volumes:
  pictures:
  backups:
  database:
  certificates:
