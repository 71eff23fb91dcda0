package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// scramble sets fields at random, so that it also reaches those that a view gets later.
func scramble(v reflect.Value, r *rand.Rand, text string) {
	if !v.CanSet() || r.IntN(4) == 0 {
		return
	}
	switch value := v.Addr().Interface().(type) {
	case **table.Setting:
		return
	case *game.Rules:
		*value, _ = game.Preset(game.Presets()[r.IntN(len(game.Presets()))])
		return
	case *game.Contract:
		*value = game.Contract{Kind: game.Wenz, Declarer: r.IntN(4), Tout: r.IntN(2) == 0}
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(text)
	case v.CanInt():
		v.SetInt(r.Int64N(2000) - 1000)
	case v.CanUint():
		v.SetUint(r.Uint64N(4))
	case v.CanFloat():
		v.SetFloat(r.Float64())
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scramble(v.Elem(), r, text)
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		if r.IntN(2) == 0 {
			v.SetMapIndex(reflect.Zero(v.Type().Key()), reflect.Zero(v.Type().Elem()))
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), r.IntN(3), 3))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			scramble(v.Index(i), r, text)
		}
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			scramble(field, r, text)
		}
	}
}

func FuzzAnEncodedViewIsTheViewsJSON(f *testing.F) {
	for seed, text := range []string{"Anna", "", "Sjur Ødegård", `"`, `\`, "<", ">", "&", "\n", "\x7f", "\xff", "\u2028"} {
		f.Add(uint64(seed), text)
	}
	f.Fuzz(func(t *testing.T, seed uint64, text string) {
		rules, _ := game.Preset("wirtshaus")
		env, who := table.Env{Now: 1, Deal: app.Shuffle, Salt: app.NewSecret}, ledger.Credentials{Key: "key"}
		opened, err := table.Open(new(ledger.Ledger).Begin(1), table.Opening{Setup: table.Setup{Rules: rules, Level: "club"}, Bots: 3, Host: who}, env)
		if err != nil {
			t.Fatal(err)
		}
		view, r := opened.View(who, env), rand.New(rand.NewPCG(seed, 0))
		setting := view.Display.Setting
		for range 100 {
			var written bytes.Buffer
			var got, want any
			plain, err := json.Marshal(view)
			err = errors.Join(err, encode(&written, view))
			if err := errors.Join(err, json.Unmarshal(written.Bytes(), &got), json.Unmarshal(plain, &want)); err != nil {
				t.Fatal(err)
			}
			// Only the setting's place differs, and the line's end.
			if !reflect.DeepEqual(got, want) || written.Len() != len(plain)+1 {
				t.Fatalf("written:\n%s\nplain:\n%s", &written, plain)
			}
			view = &table.View{Display: table.Display{Setting: setting}, Game: game.Record{Rules: rules}}
			scramble(reflect.ValueOf(view).Elem(), r, text)
		}
	})
}
