package policy

import (
	"bytes"
	"testing"
)

func TestWeightsWereTrainedOnTheseFeatures(t *testing.T) {
	layouts := Layouts()
	var files [numNets][]byte
	for net := range numNets {
		files[net], _ = weights.ReadFile(net.File())
		if n, err := layouts[net].Read(files[net]); err != nil {
			t.Errorf("%s: %v", net.File(), err)
		} else if !bytes.Equal(layouts[net].Write(n), files[net]) || layouts[net] == 0 {
			t.Errorf("%s changes when it is written again, or no probe reaches it", net.File())
		}
	}
	cards := files[CardNet]
	for name, file := range map[string][]byte{"another layout": files[CallNet], "no layout": cards[:len(cards)-layoutSize], "empty": nil} {
		if _, err := layouts[CardNet].Read(file); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
