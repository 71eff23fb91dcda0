FROM docker.io/library/golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go generate ./web && CGO_ENABLED=0 go build -trimpath -o /schafkopf ./cmd/schafkopf && mkdir /data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /schafkopf /schafkopf
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV SCHAFKOPF_DB=/data/schafkopf.db XDG_DATA_HOME=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 8032
ENTRYPOINT ["/schafkopf"]
CMD ["serve", "--addr", ":8032"]
