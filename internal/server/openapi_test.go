package server_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"schafkopf/game"
	"schafkopf/internal/app"
)

// documented sends requests, and holds their bodies and replies against docs/openapi.json.
type documented struct {
	*site
	compiler *jsonschema.Compiler
	cookie   string
}

// forbidUnknownKeys closes each object where it is used. The document leaves them open, for later versions.
func forbidUnknownKeys(value any, isPart bool) {
	switch v := value.(type) {
	case obj:
		for key, child := range v {
			if key == "properties" {
				for _, property := range child.(obj) {
					forbidUnknownKeys(property, false)
				}
			} else {
				forbidUnknownKeys(child, key != "schema" && key != "items" && key != "additionalProperties")
			}
		}
		if !isPart {
			v["unevaluatedProperties"] = false
		}
	case []any:
		for _, child := range v {
			forbidUnknownKeys(child, true)
		}
	}
}

func startDocumented(t *testing.T) *documented {
	text, err := os.ReadFile("../../docs/openapi.json")
	var document any
	if err != nil || json.Unmarshal(text, &document) != nil {
		t.Fatal("the document is not readable: ", err)
	}
	forbidUnknownKeys(document, true)
	d := &documented{startSite(t, app.Config{Public: &app.DefaultPublic}), jsonschema.NewCompiler(), "schafkopf_player=" + app.NewSecret()}
	if err := d.compiler.AddResource("openapi.json", document); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d *documented) check(text string, pointer ...string) {
	d.t.Helper()
	for i, step := range pointer {
		pointer[i] = strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(step)
	}
	schema, err := d.compiler.Compile("openapi.json#/" + strings.Join(pointer, "/") + "/schema")
	if err != nil {
		d.t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		d.t.Fatalf("%v\n%s", err, text)
	}
}

// call fills the route's parameters in with values, in their order.
func (d *documented) call(route, token string, body, into any, values ...string) {
	d.t.Helper()
	method, pattern, _ := strings.Cut(route, " ")
	steps := strings.Split(pattern, "/")
	for i, step := range steps {
		if strings.HasPrefix(step, "{") {
			steps[i], values = values[0], values[1:]
		}
	}
	if object, ok := body.(obj); ok {
		text, _ := json.Marshal(object)
		d.check(string(text), "paths", pattern, strings.ToLower(method), "requestBody", "content", "application/json")
	}
	status, reply := d.request(method, strings.Join(steps, "/"), token, body, "Cookie", d.cookie)
	if status != http.StatusOK {
		d.t.Fatalf("%s: %d %s", route, status, reply)
	}
	mediaType := "application/json"
	if strings.HasSuffix(pattern, "{review}/grades") {
		mediaType = "application/x-ndjson"
	}
	for line := range strings.Lines(reply) {
		d.check(line, "paths", pattern, strings.ToLower(method), "responses", "200", "content", mediaType)
	}
	if into != nil {
		if err := json.Unmarshal([]byte(reply), into); err != nil {
			d.t.Fatal(err)
		}
	}
}

// playDeal checks every view of every seat, and an onlooker's. Where all pass, nobody declares.
func (d *documented) playDeal(rules any, allPass bool) (end view, host seat) {
	d.call("POST /api/tables", "", obj{"name": "Anna", "rules": rules, "pace": 0, "hints": true}, &host)
	host.site = d.site
	d.call("GET /api/tables/{table}", host.Token, nil, nil, host.Table)
	seats := []seat{host, host.invite("Ben"), host.invite("Cem"), host.invite("Dora")}
	d.call("POST /api/tables/{table}/actions", host.Token, obj{"say": obj{"text": "Servus"}}, nil, host.Table)
	for !end.ended() {
		for _, p := range seats {
			end = view{}
			d.call("GET /api/tables/{table}", p.Token, nil, &end, p.Table)
			if action := end.choice(); action != nil {
				if allPass && action["call"] != nil {
					action["call"] = "pass"
				}
				action["seq"] = end.Seq
				d.call("POST /api/tables/{table}/actions", p.Token, action, nil, p.Table)
			}
		}
		_, onlooker := d.request("GET", host.path(), "", nil)
		d.check(onlooker, "paths", "/api/tables/{table}/socket", "get", "responses", "101", "content", "application/json")
	}
	return end, host
}

func TestRepliesMatchTheDocument(t *testing.T) {
	d := startDocumented(t)
	d.call("POST /api/player", "", obj{}, nil)
	d.call("GET /api/rules", "", nil, nil)
	for _, preset := range game.Presets() {
		d.call("POST /api/rules/details", "", obj{"rules": preset}, nil)
	}
	_, refusal := d.request("GET", "/api/tables/none", "", nil)
	d.check(refusal, "components", "responses", "Refusal", "content", "application/json")

	d.playDeal(obj{"preset": "basic", "all_pass": "stock"}, true)
	d.playDeal(obj{"preset": "wirtshaus", "deck": 24}, true)
	end, host := d.playDeal(obj{"preset": "wirtshaus", "deck": 24}, false)
	d.call("POST /api/tables/{table}/actions", host.Token, obj{"end_evening": true}, nil, host.Table)
	d.call("GET /api/sheets/{sheet}", "", nil, nil, host.Table)
	d.call("POST /api/records", "", end.Record, nil)

	var kept struct{ Review string }
	d.call("POST /api/reviews", "", obj{"game": end.Game}, &kept)
	d.call("GET /api/reviews/{review}", "", nil, nil, kept.Review)
	d.call("GET /api/reviews/{review}/grades", "", nil, nil, kept.Review)

	var pen struct{ Sheet, Token string }
	d.call("POST /api/sheets", "", obj{"rules": "wirtshaus", "players": []string{"Anna", "Ben", "Cem", "Dora", "Emil"}}, &pen)
	d.call("GET /api/sheets/{sheet}", pen.Token, nil, nil, pen.Sheet)
	for _, row := range []obj{
		{"kind": "bock"},
		{"kind": "solo", "declarers": []string{"Ben"}, "won": true, "schneider": true, "laufende": 3, "doublings": 1},
		{"kind": "free", "amounts": obj{"Anna": 5, "Ben": -5}, "note": "Beer"},
	} {
		d.call("POST /api/sheets/{sheet}/preview", pen.Token, row, nil, pen.Sheet)
		d.call("POST /api/sheets/{sheet}/rows", pen.Token, row, nil, pen.Sheet)
	}
	d.call("POST /api/sheets/{sheet}/rename", pen.Token, obj{"from": "Ben", "to": "Beni"}, nil, pen.Sheet)

	var list struct{ Puzzles []struct{ ID string } }
	var puzzle struct {
		Game game.Record
		Seat int
	}
	d.call("GET /api/puzzles", "", nil, &list)
	d.call("GET /api/puzzles/{puzzle}", "", nil, &puzzle, list.Puzzles[0].ID)
	d.call("POST /api/practice", "", obj{"game": puzzle.Game, "seat": puzzle.Seat}, nil)
	d.call("POST /api/advice", "", obj{"game": puzzle.Game, "seat": puzzle.Seat}, nil)
	d.call("POST /api/advice/position", "", obj{"game": puzzle.Game, "seat": puzzle.Seat}, nil)
	d.call("POST /api/practice/hint", "", obj{"game": puzzle.Game, "seat": puzzle.Seat}, nil)

	d.call("POST /api/drills/bidding", "", obj{"rules": "classic", "seed": 1}, nil)
	d.call("POST /api/drills/counting", "", obj{"tricks": 2, "seed": 1}, nil)

	var daily seat
	d.call("GET /api/daily", "", nil, nil)
	d.call("POST /api/daily", "", obj{"name": "Anna"}, &daily)
	d.call("POST /api/tables/{table}/standings", daily.Token, nil, nil, daily.Table)
	d.call("POST /api/games", "", obj{"games": []obj{{"game": end.Game, "seat": 1}}}, nil)
	d.call("POST /api/games/grades", "", nil, nil)
	for _, path := range []string{"games", "games/sitting", "games/progress", "player/deals"} {
		d.call("GET /api/"+path, "", nil, nil)
	}
	var open seat
	d.call("POST /api/public/seats", "", obj{"name": "Anna", "rules": "classic"}, &open)
	d.call("GET /api/tables/{table}", "", nil, nil, open.Table)
	d.call("GET /api/public/tables", "", nil, nil)
	d.call("PUT /api/public/leaderboard/me", "", obj{"name": "Anna"}, nil)
	d.call("GET /api/player", "", nil, nil)
	d.call("GET /api/player/data", "", nil, nil)
}
