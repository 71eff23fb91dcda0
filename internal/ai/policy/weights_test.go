package policy

import (
	"bytes"
	"testing"
)

func TestWeightsWereTrainedOnTheseFeatures(t *testing.T) {
	cards, calls := Layouts()
	for name, c := range map[string]struct {
		layout Layout
		file   []byte
	}{"cards.bin": {cards, cardWeights}, "calls.bin": {calls, callWeights}} {
		if n, err := c.layout.Read(c.file); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !bytes.Equal(c.layout.Write(n), c.file) {
			t.Errorf("%s changes when it is written again", name)
		}
	}
	for name, file := range map[string][]byte{"another layout": callWeights, "no layout": cardWeights[:len(cardWeights)-layoutSize], "empty": nil} {
		if _, err := cards.Read(file); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
