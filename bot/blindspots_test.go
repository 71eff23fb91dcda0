package bot_test

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
)

func viewOf(t *testing.T, record string) *game.View {
	t.Helper()
	var r game.Record
	if err := json.Unmarshal([]byte(record), &r); err != nil {
		t.Fatal(err)
	}
	g := must(game.Replay(r))
	return new(g.View(g.Turn()))
}

func TestNobodyDoublesAToutWithSmallCards(t *testing.T) {
	for _, contract := range []string{`"kind":"wenz"`, `"kind":"solo","suit":"G"`} {
		first := map[string]string{`"kind":"wenz"`: "EU", `"kind":"solo","suit":"G"`: "EO"}[contract]
		v := viewOf(t, `{"rules":"classic","hands":[null,["E8","E7","G9","G7","H8","H7","S9","S7"],null,null],"calls":["rufspiel","pass","pass","pass"],
			"contract":{`+contract+`,"tout":true,"declarer":0},"plays":["`+first+`"],"asked":{"kontra":1}}`)
		for _, level := range bot.Levels() {
			if move := must(bot.Bot{Level: level}.Move(t.Context(), v)); move.Call != game.Pass {
				t.Errorf("%s says %s against %s", level, move.Call, contract)
			}
		}
	}
}

func TestRareContractsAreNamed(t *testing.T) {
	for record, want := range map[string]string{
		`{"hands":[["EO","GO","HO","SO","EU","HA","HZ","EA"],null,null,null],"calls":["rufspiel","pass","pass","pass"]}`:                                         "Herz-Solo Tout",
		`{"hands":[["EO","GO","SO","SU","HA","HZ","H7","EA"],null,null,null],"calls":["rufspiel","pass","pass","pass"]}`:                                         "Herz-Solo",
		`{"rules":"classic","hands":[["EU","GU","SA","SZ","SK","HA","HZ","GA"],null,null,null],"calls":["rufspiel","pass","pass","pass"]}`:                       "Wenz Tout",
		`{"rules":"hausrunde","hands":[null,["E7","E8","G7","G9","H7","H8","S7","S9"],null,null],"asked":{"knock":4},"calls":["pass","rufspiel","pass","pass"]}`: "Bettel",
	} {
		for _, level := range []bot.Level{bot.Club, bot.Expert} {
			if got := must(bot.Bot{Level: level}.Move(t.Context(), viewOf(t, record))).Contract; got.String() != want {
				t.Errorf("%s names %v in %s", level, got, record)
			}
		}
	}
	v := viewOf(t, `{"rules":"hausrunde","hands":[null,["E7","E8","G7","G9","H7","H8","S7","S9"],null,null],"calls":["pass"]}`)
	if must(bot.Bot{Level: bot.Club}.Move(t.Context(), v)).Call == game.Pass {
		t.Error("club passes a Bettel that cannot be lost")
	}
}

func TestABidIsTheSameAtEachAsking(t *testing.T) {
	for _, calls := range []string{`[]`, `["rufspiel","pass","pass","pass"]`} {
		v := viewOf(t, `{"rules":"wirtshaus","hands":[["GO","HO","GU","SZ","SK","S8","HZ","HK"],null,null,null],"asked":{"knock":4},"calls":`+calls+`}`)
		first := must(bot.Bot{Level: bot.Expert}.Move(t.Context(), v))
		for seed := range uint64(8) {
			if again := must(bot.Bot{Level: bot.Expert, Seed: seed, MoveTime: time.Duration(1+seed) * time.Second}.Move(t.Context(), v)); !reflect.DeepEqual(first, again) {
				t.Errorf("%+v, and then %+v", first, again)
			}
		}
	}
}

func TestTheDeclaringSideLeavesTheCalledSuitWhileTrumpsAreOut(t *testing.T) {
	for _, record := range []string{
		`{"hands":[null,["GO","H8","EA","E8","GK","G9","S9","SA"],null,null],"contract":{"kind":"rufspiel","suit":"E","declarer":2},"plays":["S7","SA","SZ","S8"]}`,
		`{"hands":[null,["EO","HO","GU","HK","H9","E9","GA","S7"],null,null],"contract":{"kind":"rufspiel","suit":"E","declarer":1},"plays":["SU","HO","H7","H8"]}`,
	} {
		v := viewOf(t, record)
		for _, level := range bot.Levels() {
			if card := must(bot.Bot{Level: level}.Move(t.Context(), v)).Card; v.Order().Group(v.Bound().At(0)).Has(*card) {
				t.Errorf("%s leads %v in %s", level, card, record)
			}
		}
	}
}
