package server

import (
	"net/http"

	"schafkopf/game"
)

func (s *Server) listRules(*http.Request) (any, error) {
	presets := map[string]game.Options{}
	for _, name := range game.Presets() {
		rules, err := game.Preset(name)
		if err != nil {
			return nil, err
		}
		presets[name] = rules.Options()
	}
	return map[string]any{"presets": presets, "default": s.Rules.Options()}, nil
}

func checkRules(r *http.Request) (any, error) {
	var rules game.Rules
	err := readJSON(r, &rules)
	return rules.Options(), err
}
