# Two processes and a standby on PostgreSQL. docs/postgresql.md says how to run it.
name: crazy-eights

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: eights
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
    volumes:
      - league:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since at its first start a temporary server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=eights]
      interval: 5s
      retries: 20

  bot:
    build:
      context: ..
      args:
        EXTRAS: "[postgres,speed]"
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    env_file: ../.env
    environment:
      EIGHTS_DATABASE: postgresql://eights:${POSTGRES_PASSWORD}@database/eights
      EIGHTS_PROCESSES: 2
    deploy:
      replicas: 3

volumes:
  league:
