package game

import "testing"

func TestThereIsRoomForEveryBid(t *testing.T) {
	if maxCalls < 4*len(bids)+3 {
		t.Errorf("%d bids need a higher maxCalls", len(bids))
	}
}

func TestPresetsAreAsTheirOptionsMakeThem(t *testing.T) {
	for _, d := range presets {
		if again, err := NewRules(rulesOf(d).Options()); err != nil || again != rulesOf(d) {
			t.Errorf("%s comes back as %+v, %v", d.preset, again, err)
		}
	}
}
