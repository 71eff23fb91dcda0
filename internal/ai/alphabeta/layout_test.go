package alphabeta

import (
	"bytes"
	"testing"
)

func TestWeightsWereFittedToTheseFeatures(t *testing.T) {
	var stored [NumFeatures]int8
	for i := range stored {
		stored[i] = int8(weight(i) >> 5)
	}
	if !bytes.Equal(WeightFile(stored), weightFile) {
		t.Errorf("the features now have the layout %08x, and weights.bin another: run go run ./tools/fit", Layout())
	}
}
