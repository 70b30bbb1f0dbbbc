# HAProxy, a referee, a standby, PostgreSQL, NATS and thinkers. It needs two passwords in .env beside this file:
# see docs/cluster.md.
name: gomoku-cluster

x-service: &service
  restart: always
  security_opt:
    - no-new-privileges:true
  networks:
    - inner

x-confined: &confined
  <<: *service
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL

x-gomoku: &gomoku
  <<: *confined
  pull_policy: build
  build:
    context: ../..
    dockerfile: docker/Dockerfile

x-nats: &nats-url nats://gomoku:${NATS_PASSWORD:?write one in .env, as docs/cluster.md shows}@nats:4222

x-server: &server
  <<: *gomoku
  command: ["--trusted-proxies", "${NET:-10.151.60}.2", "--public-url", "${PUBLIC_URL:-}"]
  environment:
    GOMOKU_DATABASE: postgresql://gomoku@postgres/gomoku
    PGPASSWORD: &postgres-password ${POSTGRES_PASSWORD:?write one in .env, as docs/cluster.md shows}
    GOMOKU_NATS: *nats-url
    GOMOKU_METRICS_PORT: 9150
  ulimits: &descriptors
    nofile: 131072
  depends_on:
    postgres:
      condition: service_healthy

services:
  haproxy:
    <<: *confined
    image: haproxy:2.8
    environment:
      NET: ${NET:-10.151.60}
    ports:
      - "15150:15150"
    ulimits: *descriptors
    # Each player takes one of these ports on the way to the referee.
    sysctls:
      net.ipv4.ip_local_port_range: 1024 65535
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks:
      public:
      inner:
        ipv4_address: ${NET:-10.151.60}.2

  server-a:
    <<: *server
    volumes:
      - keys-a:/data
      - ./server.toml:/etc/gomoku/server.toml:ro
    networks:
      inner:
        ipv4_address: ${NET:-10.151.60}.3

  server-b:
    <<: *server
    volumes:
      - keys-b:/data
      - ./server.toml:/etc/gomoku/server.toml:ro
    networks:
      inner:
        ipv4_address: ${NET:-10.151.60}.4

  thinker:
    <<: *gomoku
    entrypoint: ["gomoku-thinker"]
    environment:
      GOMOKU_NATS: *nats-url
    healthcheck:
      disable: true
    # Searches take only the time that games don't want.
    cpu_shares: 64
    deploy:
      replicas: ${THINKERS:-2}

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: gomoku
      POSTGRES_PASSWORD: *postgres-password
      POSTGRES_INITDB_ARGS: --data-checksums
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "gomoku"]
      interval: 2s
      retries: 60
    volumes:
      - database:/var/lib/postgresql/data

  nats:
    <<: *confined
    image: nats:2.10
    command: ["--config", "/etc/nats/nats.conf"]
    environment:
      # Without the inner quotes, NATS would read a password that starts with a digit as a number.
      NATS_PASSWORD: '"${NATS_PASSWORD:?write one in .env, as docs/cluster.md shows}"'
    volumes:
      - ./nats.conf:/etc/nats/nats.conf:ro

networks:
  public:
  # The fixed addresses are outside the range that Docker hands out.
  inner:
    internal: true
    ipam:
      config:
        - subnet: ${NET:-10.151.60}.0/24
          gateway: ${NET:-10.151.60}.1
          ip_range: ${NET:-10.151.60}.128/25

volumes:
  database:
  keys-a:
  keys-b:
