# A whole site on one machine. docs/deploying.md explains it.

x-confined: &confined
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  networks: [inside]
  restart: unless-stopped
  logging: {driver: local}

x-environment: &environment
  DATABASE_URL: postgres://vector:${POSTGRES_PASSWORD:?Set it in .env, as .env.example says}@postgres:5432/vector
  REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env, as .env.example says}@redis:6379/0
  VECTOR_SECRET_KEY: ${VECTOR_SECRET_KEY:?Set it in .env, as .env.example says}
  VECTOR_AUTH: required
  VECTOR_LOG_FORMAT: ${VECTOR_LOG_FORMAT:-json}
  VECTOR_DATA_DIR: /tmp/data
  VECTOR_PULSE_FILE: /tmp/pulse
  XDG_CACHE_HOME: /tmp/cache
  # Blanks the one in .env. A service that calls the model takes it back.
  ANTHROPIC_API_KEY: ""

x-model-environment: &model-environment
  <<: *environment
  ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}

x-check-timing: &check-timing
  interval: 10s
  timeout: 5s
  retries: 6
  start_period: 30s

x-app: &app
  <<: *confined
  build: .
  init: true
  env_file: [.env]
  environment: *environment
  depends_on:
    migrate: {condition: service_completed_successfully}
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  healthcheck:
    <<: *check-timing
    # A process touches this file as it works, so removing it fails if there was no pulse since the last check.
    test: [CMD, rm, /tmp/pulse]

# A lab is a user namespace, so it needs no capability. Each of these lifts a default that forbids making one.
x-starts-labs: &starts-labs
  security_opt:
    - no-new-privileges:true
    - seccomp=docker-seccomp.json
    - apparmor=unconfined
    - systempaths=unconfined
  devices: ["/dev/net/tun:/dev/net/tun:rw"]
  stop_grace_period: 30s

services:
  migrate:
    <<: *app
    command: [vector-labs, migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck: {disable: true}

  web:
    <<: *app
    command: [vector-labs, web, --host=0.0.0.0, --port=8081]
    environment:
      <<: *model-environment
      VECTOR_ALLOWED_HOSTS: ${VECTOR_ALLOWED_HOSTS:-localhost},127.0.0.1
      # A proxy on the host arrives from this network's gateway.
      FORWARDED_ALLOW_IPS: ${VECTOR_SUBNET:-172.30.81.0/24}
    networks: [inside, outside]
    ports: ["${VECTOR_PUBLISH:-127.0.0.1:8081}:8081"]
    healthcheck:
      <<: *check-timing
      # Not /healthz, which speaks for the whole site and fails while any other service is down.
      test: [CMD, curl, -fsS, --noproxy, "*", -o, /dev/null, -H, "X-Forwarded-Proto: https", "http://127.0.0.1:8081/login"]

  generation:
    <<: [*starts-labs, *app]
    command: [vector-labs, worker, generation]
    environment: *model-environment
    networks: [inside, outside]

  interactive:
    <<: *app
    command: [vector-labs, worker, interactive]
    environment: *model-environment
    networks: [inside, outside]

  beat:
    <<: *app
    command: [vector-labs, beat]

  runner:
    <<: [*starts-labs, *app]
    command: [vector-labs, runner]

  sshd:
    <<: *app
    profiles: [ssh]
    command: [vector-labs, sshd, --host=0.0.0.0, --port=2222]
    environment:
      <<: *environment
      VECTOR_DATA_DIR: /var/lib/vector-labs
    volumes: ["ssh-host-key:/var/lib/vector-labs"]
    networks: [inside, outside]
    ports: ["${VECTOR_SSH_PORT:-2222}:2222"]
    healthcheck:
      <<: *check-timing
      test: [CMD, bash, -c, "head -n 1 < /dev/tcp/127.0.0.1/2222 | grep ^SSH-"]

  postgres:
    <<: *confined
    image: postgres:15-bookworm
    user: postgres
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, as .env.example says}
    tmpfs: ["/tmp:mode=1777", "/var/run/postgresql:mode=1777"]
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
      - ./docker-postgres.sql:/docker-entrypoint-initdb.d/vector.sql:ro,z
    healthcheck:
      <<: *check-timing
      # By TCP, because the image's first start runs a temporary server on the Unix socket.
      test: [CMD, pg_isready, --host=postgres, --username=vector]

  redis:
    <<: *confined
    image: redis:7.2-bookworm
    user: redis
    # It saves nothing: the database is the record.
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD:?Set it in .env, as .env.example says}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set it in .env, as .env.example says}
    healthcheck:
      <<: *check-timing
      test: [CMD-SHELL, "redis-cli -u redis://redis:6379 ping | grep PONG"]

networks:
  inside:
    internal: true
  outside:
    ipam:
      config:
        - subnet: ${VECTOR_SUBNET:-172.30.81.0/24}

volumes:
  database:
  ssh-host-key:
