package game_test

import (
	"encoding/json"
	"testing"

	"schafkopf/game"
)

func TestAdjust(t *testing.T) {
	const durchmarsch = `{"all_pass":"ramsch","durchmarsch":true}`
	for _, c := range []struct {
		before, change, after string
		made                  game.Adjustment
	}{
		{`{}`, `{"kontra":true}`, `{"kontra":true}`, ""},
		{`{"kontra":true}`, `{"contracts":["sie"]}`, `{"kontra":true}`, game.AdjustedLastContract},
		{`{}`, `{"contracts":[]}`, `{}`, game.AdjustedLastContract},
		{`{}`, `{"durchmarsch":true}`, durchmarsch, game.AdjustedRamschOn},
		{durchmarsch, `{"all_pass":"muss"}`, `{"all_pass":"muss"}`, game.AdjustedDurchmarschOff},
		{`{"contracts":["solo"]}`, `{"all_pass":"stock"}`, `{"all_pass":"stock","contracts":["rufspiel","solo"]}`, game.AdjustedRufspielOn},
		{`{"all_pass":"muss"}`, `{"contracts":["solo"]}`, `{"contracts":["solo"]}`, game.AdjustedRedeal},
		{durchmarsch, `{"all_pass":"muss","contracts":["solo"]}`, `{"all_pass":"muss","contracts":["rufspiel","solo"]}`, game.AdjustedRufspielOn},
	} {
		before := fromJSON[game.Rules](t, c.before)
		options := before.Options()
		if err := json.Unmarshal([]byte(c.change), &options); err != nil {
			t.Fatal(err)
		}
		if got, made, err := before.Adjust(options); err != nil || got != fromJSON[game.Rules](t, c.after) || made != c.made {
			t.Errorf("%s with %s: got %s, %q, %v", c.before, c.change, toJSON(t, got), made, err)
		}
	}
}

func TestTariffBoundsAreThoseEnforced(t *testing.T) {
	lowest, highest := game.TariffBounds()
	below, above := lowest, highest
	below.Extra--
	above.Sie++
	for tariff, want := range map[game.Tariff]game.Code{lowest: "", highest: "", below: game.ErrBadRules, above: game.ErrBadRules} {
		options := game.Rules{}.Options()
		options.Tariff = tariff
		_, _, err := game.Rules{}.Adjust(options)
		wantCode(t, err, want)
	}
}
