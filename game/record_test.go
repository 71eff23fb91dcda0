package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"schafkopf/game"
)

const (
	forehandOnly = `"hands":[["EO","GO","HO","HA","E7","GA","GZ","SA"],null,null,null]`
	callsEichel  = forehandOnly + `,"contract":{"kind":"rufspiel","suit":"E","declarer":0}`
)

var records = map[string]game.Code{
	`{` + forehandOnly + `}`:                                                                        "",
	`{` + callsEichel + `,"plays":["e7","\u0045A"]}`:                                                "",
	`{` + callsEichel + `,"plays":["E7","S7","S8"]}`:                                                "",
	`{"rules":"wirtshaus","hands":[["EO","GO","HO","HA"],null,null,null],"asked":{"knock":3}}`:      "",
	`{"rules":"classic",` + callsEichel + `,"plays":["EO"],"doubles":[1,2],"asked":{"re":3}}`:       "",
	`{"rules":"tournament",` + forehandOnly + `,"calls":["pass","pass","pass","pass"]}`:             "",
	`{"rules":"wirtshaus",` + forehandOnly + `,"contract":{"kind":"ramsch"},"knocks":[2]}`:          "",
	`{"rules":"classic",` + callsEichel + `,"plays":["EO","H7","H8","H9","E7","EA"],"doubles":[1]}`: game.ErrNotInHand,

	`{}`:                                        game.ErrHandSize,
	`{"hands":[null,null,null]}`:                game.ErrHandSize,
	`{"hands":[[],null,null,null]}`:             game.ErrHandSize,
	`{"hands":[[null],[],[],[]]}`:               game.ErrUnknownCard,
	`{"hands":["AAECAwQFBgc=",null,null,null]}`: game.ErrBadRecord,
	`{"hands":7}`:                               game.ErrBadRecord,
	`{"hands":[["EO","GO","HO","HA"],null,null,null]}`:                               game.ErrHandSize,
	`{"hands":[["EO","GO","HO","HA","E7","GA","GZ","EO"],null,null,null]}`:           game.ErrCardTwice,
	`{"rules":{"deck":24},"hands":[["EO","GO","HO","HA","E7","GA"],null,null,null]}`: game.ErrNotInDeck,
	`{` + forehandOnly + `,"plays":["EO"]}`:                                          game.ErrWrongPhase,
	`{` + forehandOnly + `,"knocks":[0]}`:                                            game.ErrNotInRules,
	`{` + forehandOnly + `,"stock":40}`:                                              game.ErrNotInRules,
	`{` + forehandOnly + `,"contract":{"kind":"solo","suit":"H"}}`:                   game.ErrBadContract,
	`{` + forehandOnly + `,"contract":{"kind":"solo","suit":"H","declarer":4}}`:      game.ErrBadContract,
	`{` + forehandOnly + `,"contract":{"kind":"sie","declarer":1}}`:                  game.ErrNoSie,
	`{` + callsEichel + `,"plays":["EO"],"doubles":[1]}`:                             game.ErrNotInRules,
	`{` + callsEichel + `,"plays":["EO","GO"]}`:                                      game.ErrNotInHand,
	`{` + callsEichel + `,"plays":["EO","EA"]}`:                                      game.ErrSauNotDiscarded,
	`{` + callsEichel + `,"plays":["EO","S7","H7","H8","GO","H9"]}`:                  game.ErrFollowTrump,
	`{` + callsEichel + `,"plays":["E7","E8","E9","EK"]}`:                            game.ErrBadRecord,
	`{` + callsEichel + `,"plays":["EO","S7","S8","S9"]}`:                            game.ErrBadRecord,
}

func readGame(text string) (game.Game, error) {
	var r game.Record
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return game.Game{}, err
	}
	return game.Replay(r)
}

func TestReadingGames(t *testing.T) {
	for text, want := range records {
		t.Run(text, func(t *testing.T) {
			_, err := readGame(text)
			wantCode(t, err, want)
		})
	}
}

func TestHalfAHandIsUnknownOnceKnockingEnds(t *testing.T) {
	g := played(t, game.Record{Rules: fromJSON[game.Rules](t, `"wirtshaus"`), Hands: hands("EO GO HO HA///"), Asked: game.Asked{Knock: 3}})
	wantCode(t, g.Call(game.Pass), "")
	if g.Phase() != game.PhaseAuction || g.Dealt(0) != nil {
		t.Errorf("in the phase %v, forehand has %v", g.Phase(), g.Dealt(0))
	}
}

// FuzzGameJSON holds that an accepted game can be written, read back and continued.
func FuzzGameJSON(f *testing.F) {
	for text := range records {
		f.Add(text)
	}
	f.Add(toJSON(f, rufspiel("EO SU H7 H8 GO SO EU H9")))
	f.Fuzz(func(t *testing.T, text string) {
		g, err := readGame(text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\x1b\n") {
				t.Errorf("%q holds a control character", err)
			}
			return
		}
		written := toJSON(t, g.Record())
		if again, err := readGame(written); err != nil || toJSON(t, again.State()) != toJSON(t, g.State()) {
			t.Errorf("%s reads back as %s, %v", written, toJSON(t, again.Record()), err)
		}
		if g.Turn() != game.NoSeat && g.Hand(g.Turn()) != 0 {
			checkOffer(t, &g, offeredMoves(&g))
		}
	})
}

var ruleTexts = map[string]game.Code{
	`"classic"`:                        "",
	`null`:                             "",
	`{"preset":"wirtshaus","deck":24}`: "",
	`{"contracts":["wenz","solo-tout"],"tariff":{"solo":30}}`: "",
	`{"all_pass":"ramsch","durchmarsch":true,"run_away":2}`:   "",

	`"house"`:                 game.ErrBadRules,
	`7`:                       game.ErrBadRules,
	`{"colour":"green"}`:      game.ErrBadRules,
	`{"Deck":24}`:             game.ErrBadRules,
	`{"deck":36}`:             game.ErrBadRules,
	`{"deck":"24"}`:           game.ErrBadRules,
	`{"contracts":[]}`:        game.ErrBadRules,
	`{"contracts":["grand"]}`: game.ErrBadRules,
	`{"tariff":{"bonus":1}}`:  game.ErrBadRules,
	`{"tariff":{"solo":-1}}`:  game.ErrBadRules,
	`{"durchmarsch":true}`:    game.ErrBadRules,
}

func TestReadingRules(t *testing.T) {
	for text, want := range ruleTexts {
		t.Run(text, func(t *testing.T) { wantCode(t, json.Unmarshal([]byte(text), new(game.Rules)), want) })
	}
}

func FuzzRulesJSON(f *testing.F) {
	for text := range ruleTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var rules game.Rules
		if json.Unmarshal([]byte(text), &rules) != nil {
			return
		}
		rebuilt, err := game.NewRules(rules.Options())
		if err != nil || rebuilt != rules || fromJSON[game.Rules](t, toJSON(t, rules)) != rules {
			t.Errorf("%s does not survive as %s: %v", text, toJSON(t, rules), err)
		}
	})
}
