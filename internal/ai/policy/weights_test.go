package policy

import "testing"

func TestWeightsWereTrainedOnTheseFeatures(t *testing.T) {
	layouts := Layouts()
	var files [numNets][]byte
	for net := range numNets {
		files[net], _ = weights.ReadFile(net.File())
		if n, err := layouts[net].Read(files[net]); err != nil {
			t.Errorf("%s: %v", net.File(), err)
		} else if n.Shape() != net.Shape() {
			t.Errorf("%s has the shape %v, want %v", net.File(), n.Shape(), net.Shape())
		} else if _, err := layouts[net].Read(layouts[net].Write(n, 15)); err != nil || layouts[net] == 0 {
			t.Errorf("%s cannot be written again (%v), or no probe reaches it", net.File(), err)
		}
	}
	cards := files[CardNet]
	for name, file := range map[string][]byte{"another layout": files[CallNet], "no layout": cards[:len(cards)-layoutSize], "empty": nil} {
		if _, err := layouts[CardNet].Read(file); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
