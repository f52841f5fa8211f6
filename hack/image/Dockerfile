# For those who build with a container engine. From the top of the checkout:
#
#   docker build -f hack/image/Dockerfile -t agent-scheduler:$(cat hack/VERSION) .
#
# The first stage runs on the builder's own platform, and cross-compiles.
ARG GO_IMAGE=golang:1.26
FROM --platform=$BUILDPLATFORM $GO_IMAGE AS build
ARG TARGETARCH
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.cache/go-build make bin/linux-$TARGETARCH/agent-scheduler bin/linux-$TARGETARCH/agent-devices

FROM scratch
ARG TARGETARCH
LABEL org.opencontainers.image.title=agent-scheduler
COPY --from=build /src/bin/linux-$TARGETARCH/agent-scheduler /src/bin/linux-$TARGETARCH/agent-devices /
USER 65532:65532
ENTRYPOINT ["/agent-scheduler"]
