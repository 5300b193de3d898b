version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      ignore-rules: [color, colors, gray, center, dialog, license, program, normalize]
      mode: restricted
    depguard:
      rules:
        ebitengine:
          files: ["!**/internal/ui/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only internal/ui draws}
        tiled:
          files: ["!**/maps/**"]
          deny:
            - {pkg: github.com/lafriks/go-tiled, desc: only maps reads Tiled files}
        board:
          files: ["**/board/**", "!$test"]
          deny:
            - {pkg: unseen/, desc: board is pure geometry}
        game:
          files: ["**/game/*.go", "!$test"]
          deny:
            - {pkg: unseen/ai, desc: imports point one way}
            - {pkg: unseen/assets, desc: imports point one way}
            - {pkg: unseen/maps, desc: imports point one way}
        libraries:
          files: ["**/game/**", "**/ai/**", "**/assets/**", "**/maps/**", "!$test"]
          deny:
            - {pkg: unseen/internal/play, desc: imports point one way}
            - {pkg: unseen/internal/save, desc: imports point one way}
            - {pkg: unseen/internal/ui, desc: imports point one way}
            - {pkg: unseen/internal/cli, desc: imports point one way}
        turns:
          files: ["**/internal/turns/**", "!$test"]
          deny:
            - {pkg: unseen/ai, desc: imports point one way}
            - {pkg: unseen/assets, desc: imports point one way}
            - {pkg: unseen/maps, desc: imports point one way}
        play:
          files: ["**/internal/play/**", "!$test"]
          deny:
            - {pkg: unseen/internal/save, desc: a running game knows nothing of its storage}
            - {pkg: unseen/internal/ui, desc: imports point one way}
            - {pkg: unseen/internal/cli, desc: imports point one way}
        save:
          files: ["**/internal/save/**", "!$test"]
          deny:
            - {pkg: unseen/internal/ui, desc: imports point one way}
            - {pkg: unseen/internal/cli, desc: imports point one way}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
