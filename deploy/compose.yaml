# From the project's root: docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: presente

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      SITE_URL: ${SITE_URL:?Set SITE_URL in .env}
      DATABASE_URL: postgresql://presente:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/presente
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: "3000"
      TRUST_PROXY: ${TRUST_PROXY:-1}
    # Only for nginx on this machine, since the site believes X-Forwarded-For.
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["data:/data"]
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: presente
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which stays closed while the image sets up a new database.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "presente"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  # Holds the automatic backups.
  data:
  database:
