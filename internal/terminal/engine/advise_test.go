package engine

import (
	"strings"
	"testing"
)

func TestAdviceIsTheSameWhateverOtherHandsAreGiven(t *testing.T) {
	const plays = rufspiel + `,"plays":["EO","SU","H7","H8","GO","HZ","EU","H9","HO","SO","E9","HU"]`
	replies := serve(t, strings.NewReader(ask("advise", oneHand+plays)+"\n"+ask("advise", fourHands+plays)+"\n"+ask("advise", oneHand+`,"calls":["pass"]`)))
	if replies[0] != replies[1] || !strings.HasPrefix(replies[0], `{"id":7,"options":[{"card":`) || strings.Count(replies[0], `"chance"`) != 5 {
		t.Error(replies[:2])
	}
	if !strings.Contains(replies[2], `"hand_unknown"`) {
		t.Error(replies[2])
	}
}
