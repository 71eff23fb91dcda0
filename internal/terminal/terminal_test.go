package terminal

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/text"
)

func play(t *testing.T, m Match, input string) (out string, games []game.Record, err error) {
	var all strings.Builder
	m.Level, m.Deals, m.Answers, m.Out, m.Messages = bot.Club, max(m.Deals, 1), Lines(strings.NewReader(input)), &all, &all
	m.Finished = func(r game.Record) error { games = append(games, r); return nil }
	err = m.Play(t.Context())
	return all.String(), games, err
}

func TestEveryPresetIsPlayedOutInEveryLanguageAndRepeats(t *testing.T) {
	input := strings.Repeat("2\n1\n", 500)
	for seed, preset := range game.Presets() {
		for _, language := range text.Languages() {
			rules, _ := game.Preset(preset)
			m := Match{Rules: rules, Seed: uint64(seed), Deals: 3, Language: language}
			out, games, err := play(t, m, input)
			if err != nil || len(games) != 3 || strings.Contains(out, "%!") || strings.Contains(out, "\x1b") {
				t.Fatalf("%s: %v\n%s", preset, err, out)
			}
			m.Colour = true
			if out, again, _ := play(t, m, input); !reflect.DeepEqual(games, again) || !strings.Contains(out, "\x1b[31mHerz") {
				t.Errorf("%s: in colour, the seed gave\n%s", preset, out)
			}
		}
	}
}

func TestHintsQuittingAndTheEndOfInput(t *testing.T) {
	if out, _, err := play(t, Match{Language: "de"}, "Tipp\r\nq\r\n"); !errors.Is(err, ErrQuit) || !strings.Contains(out, "Tipp: ") {
		t.Error(out, err)
	}
	if _, _, err := play(t, Match{}, ""); err == nil || errors.Is(err, ErrQuit) {
		t.Error(err)
	}
}

func viewAfter(t testing.TB, moves string) *game.View {
	var r game.Record
	if err := r.UnmarshalJSON([]byte(`{"hands":[["EO","EA","E9","GU","HZ","H7","G7","S8"],["GO","EU","HU","H8","EK","GA","SK","S7"],null,null]` + moves + `}`)); err != nil {
		t.Fatal(err)
	}
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	return new(g.View(g.Turn()))
}

const (
	declaring = `,"calls":["rufspiel","pass","pass","pass"]`
	leading   = `,"contract":{"kind":"rufspiel","suit":"G","declarer":0}`
)

func TestAnswersAreReadAsPeopleSayThem(t *testing.T) {
	for _, c := range []struct{ moves, answer, want string }{
		{"", "weiter", "Pass"},
		{"", "Jeg vil spille", "I would play"},
		{"", "spielen", "I would play"},
		{"", "kontra", "none of your choices"},
		{"", "Herz-Solo", "Solo"},
		{"", "wenz", "none of your choices"},
		{declaring, "auf die Blaue", "Rufspiel with the Gras-Sau"},
		{declaring, "eichelsolo", "Eichel-Solo"},
		{declaring, "ja", "none of your choices"},
		{leading, "hjerter ti", "Herz-Ten"},
		{leading, "der Alte", "Eichel-Ober"},
		{leading, "Unter", "Gras-Unter"},
		{leading, "2", "Gras-Unter"},
		{leading, "Alte", "Which one: Eichel-Ober, Eichel-Sau?"},
		{leading, "SA", "do not hold"},
		{leading, "99", "from 1 to 8"},
		{leading + `,"plays":["G7"]`, "GO", "must play the called card"},
		{leading + `,"plays":["G7"]`, "", "Gras-Sau"},
	} {
		v := viewAfter(t, c.moves)
		move, got := parseAnswer(v, optionsOf(v), c.answer)
		if got == nil {
			got = text.Move(move)
		}
		if !strings.Contains(got.In("en"), c.want) {
			t.Errorf("%q: got %q, want %q", c.answer, got.In("en"), c.want)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	views := []*game.View{viewAfter(f, ""), viewAfter(f, declaring), viewAfter(f, leading+`,"plays":["H7"]`)}
	for _, seed := range []string{"", "1", "ja", "Sauspiel auf die Blaue", "Ober", "S7"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		for _, v := range views {
			options := optionsOf(v)
			move, refusal := parseAnswer(v, options, answer)
			offered := false
			for _, option := range options {
				offered = offered || reflect.DeepEqual(option, move)
			}
			if offered == (refusal != nil) {
				t.Errorf("%q gives %+v and %q", answer, move, refusal.In("en"))
			}
		}
	})
}
