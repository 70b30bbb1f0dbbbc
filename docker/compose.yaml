name: gomoku

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gomoku-server
    restart: unless-stopped
    ports:
      - "15150:15150"
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
