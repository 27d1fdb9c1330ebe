# There are no default secrets. Before the first `docker compose up`:
#   (umask 077; printf 'POSTGRES_PASSWORD=%s\nCOUNTERFOIL_SECRET=%s\n' $(openssl rand -hex 32) $(openssl rand -hex 32) > .env)
services:
  postgres:
    image: postgres:18
    # An error's detail can quote a row, and rows hold arguments.
    command: ["postgres", "-c", "log_error_verbosity=terse"]
    environment:
      POSTGRES_USER: counterfoil
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=counterfoil"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  counterfoil:
    build: .
    # For any other setting, such as those of single sign-on.
    env_file: .env
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://counterfoil:${POSTGRES_PASSWORD}@postgres/counterfoil
      COUNTERFOIL_SECRET: ${COUNTERFOIL_SECRET:?set it in .env}
    volumes:
      - counterfoil:/var/lib/counterfoil
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    stop_grace_period: 30s
    ports:
      - 127.0.0.1:4400:4400
    restart: unless-stopped

volumes:
  # Holds the record of an orderly stop, which keeps unused receipts through `docker compose down`.
  counterfoil:
  postgres:
