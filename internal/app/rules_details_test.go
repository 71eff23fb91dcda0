package app

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

func TestRulesDetailsHoldWhatTheCribPrints(t *testing.T) {
	var request RulesRequest
	const rules = `{"rules":{"deck":24,"contracts":["rufspiel","bettel","farbwenz"],"all_pass":"kreuz","kreuz":"neither","tariff":{"bettel":30}}}`
	if err := json.Unmarshal([]byte(rules), &request); err != nil {
		t.Fatal(err)
	}
	details, err := new(App).DescribeRules(t.Context(), Caller{}, request)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, g := range details.Games {
		got = append(got, fmt.Sprintf("%s %v %v %v %d", g.Traits.Kind, g.Trumps, g.SideSuit, g.Chosen, g.Needs.Schneider))
	}
	want := []string{
		"rufspiel [EO GO HO SO EU GU HU SU HA HZ HK H9] [EA EZ EK E9] false 91",
		"bettel [] [EA EK EO EU EZ E9] false 91",
		"farbwenz [EU GU HU SU HA HZ HK HO H9] [EA EZ EK EO E9] true 91",
		"kreuz [EO GO HO SO EU GU HU SU HA HZ HK H9] [EA EZ EK E9] false 90",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if d := details.Defaults; d.Bettel != 50 || d.Hochzeit != 30 {
		t.Errorf("defaults: %+v", d)
	}
}
