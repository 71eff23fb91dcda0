package game_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"testing"

	"schafkopf/game"
)

// frozenPreset is what a preset's name means in stored games and score sheets.
type frozenPreset struct {
	Options          game.Options `json:"options"`
	SoloNeedsItsSuit bool         `json:"solo_needs_its_suit"`
	// Prices holds each kind's base price, and a checksum of all its itemised prices.
	Prices map[game.Kind]string `json:"prices"`
}

func pricesOf(rules game.Rules) map[game.Kind]string {
	prices := map[game.Kind]string{}
	for _, kind := range []game.Kind{game.Rufspiel, game.Farbgeier, game.Farbwenz, game.Geier, game.Wenz, game.Solo, game.Sie, game.Ramsch} {
		sum := crc32.NewIEEE()
		for i := range 2 * 3 * 15 * 4 * 5 * 3 {
			digit := func(base int) int {
				d := i % base
				i /= base
				return d
			}
			tout, margin := digit(2) == 1, digit(3)
			for _, item := range rules.Price(game.Outcome{
				Kind: kind, Tout: tout, Schneider: margin > 0, Schwarz: margin > 1,
				Laufende: digit(15), Jungfrauen: digit(4), Knocks: digit(5), Doubles: digit(3),
			}) {
				fmt.Fprintln(sum, item.Item, item.Count, item.Amount, item.Factor, item.Total)
			}
		}
		prices[kind] = fmt.Sprintf("%d %08x", rules.Price(game.Outcome{Kind: kind}).Value(), sum.Sum32())
	}
	return prices
}

// Stored games name their preset and are priced on reading. So add a new preset to the file, and never change an old one.
func TestPresetsAreFrozen(t *testing.T) {
	text, err := os.ReadFile("testdata/presets.json")
	if err != nil {
		t.Fatal(err)
	}
	frozen := fromJSON[map[string]frozenPreset](t, string(text))
	if len(frozen) != len(game.Presets()) {
		t.Errorf("%d presets are frozen, but there are %v", len(frozen), game.Presets())
	}
	for _, name := range game.Presets() {
		rules := fromJSON[game.Rules](t, `"`+name+`"`)
		if got := (frozenPreset{rules.Options(), rules.SoloNeedsItsSuit(), pricesOf(rules)}); !reflect.DeepEqual(got, frozen[name]) {
			t.Errorf("%s is\n%s\nbut was released as\n%s", name, toJSON(t, got), toJSON(t, frozen[name]))
		}
	}
}
