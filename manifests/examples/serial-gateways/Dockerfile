# docker build -t example.com/ser2net manifests/examples/serial-gateways
FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends ser2net && rm -rf /var/lib/apt/lists/*
