package server_test

import (
	"testing"

	"schafkopf/game"
	"schafkopf/internal/app"
)

func TestTheServersRulesAreTheDefault(t *testing.T) {
	classic, _ := game.Preset("classic")
	s := startSite(t, app.Config{Rules: classic})
	var listed struct {
		Presets map[string]game.Options
		Default game.Options
	}
	if s.ok("GET", "/api/rules", "", nil, &listed); listed.Default.Preset != "classic" || !listed.Presets["wirtshaus"].Knocking {
		t.Errorf("%+v", listed)
	}
	if s.open(obj{}).view().Game.Rules != classic || s.open(obj{"rules": "basic"}).view().Game.Rules != (game.Rules{}) {
		t.Error("a table gets the server's rules unless it names others")
	}
	s.refused(422, "bad_rules", "POST", "/api/rules", "", obj{"durchmarsch": true})
}
