version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, revive, rowserrcheck, sqlclosecheck, unconvert, unparam]
  settings:
    misspell:
      ignore-rules: [spiel, ist, sie, alle, oder]
  exclusions:
    presets: [std-error-handling]
    paths: [web/node_modules]
formatters:
  enable: [gofmt]
