package text

import (
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// neededKeys are those that a catalogue must hold: English's, with the language's own plural forms.
func neededKeys(c catalogue) map[string]string {
	needed := map[string]string{}
	for key, said := range catalogues[english] {
		noun, isOther := strings.CutSuffix(key, ".other")
		switch {
		case strings.HasPrefix(key, "count.") && isOther:
			needed[key] = said
			for _, form := range pluralForms {
				if rule := "language.plural." + form; c[rule] != "" {
					needed[rule], needed[noun+"."+form] = "", said
				}
			}
		case !strings.HasPrefix(key, "count.") && !strings.HasPrefix(key, "language.plural."):
			needed[key] = said
		}
	}
	return needed
}

var verb = regexp.MustCompile(`%(?:\[(\d+)\])?(.?)`)

// placeholders returns the verb for each argument's number.
func placeholders(format string) map[int]string {
	verbs, n := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(strings.ReplaceAll(format, "%%", ""), -1) {
		n++
		if match[1] != "" {
			n, _ = strconv.Atoi(match[1])
		}
		if verbs[n] != match[2] {
			verbs[n] += match[2]
		}
	}
	return verbs
}

func TestEveryCatalogueMatchesEnglish(t *testing.T) {
	for l, c := range catalogues {
		for _, code := range append(strings.Fields(c["language.aliases"]), string(l)) {
			if got, known := LanguageOf(code); !known || got != l {
				t.Errorf("%s: the code %q leads to %s", l, code, got)
			}
		}
		needed := neededKeys(c)
		for key, original := range needed {
			isList := strings.HasPrefix(key, "words.") || strings.HasPrefix(key, "answer.") || key == "language.aliases"
			if said, ok := c[key]; !ok || said == "" && !isList {
				t.Errorf("%s lacks %s", l, key)
			} else if !maps.Equal(placeholders(said), placeholders(original)) {
				t.Errorf("%s: %s has other placeholders than %q", l, key, original)
			}
		}
		for key := range c {
			if _, ok := needed[key]; !ok {
				t.Errorf("%s: %s is never used", l, key)
			}
		}
	}
}

// namesKey finds a key also where its group is misspelt.
func namesKey(source []byte, literal string) bool {
	return slices.ContainsFunc([]string{"text.Get(", "Spellings(", "reason("}, func(call string) bool {
		return strings.Contains(string(source), call+literal)
	})
}

// Keys are written out whole in the source, so that this test and a text search find them.
func TestTheSourceUsesExactlyTheEnglishKeys(t *testing.T) {
	used, groups := map[string]bool{}, map[string]bool{}
	for key := range catalogues[english] {
		if strings.HasPrefix(key, "count.") || strings.HasPrefix(key, "language.plural.") {
			key = key[:strings.LastIndex(key, ".")]
		}
		group, _, _ := strings.Cut(key, ".")
		used[key], groups[group] = false, true
	}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		if !strings.Contains(filepath.ToSlash(path), "internal/text/") && !strings.Contains(string(source), `"schafkopf/internal/text"`) {
			return err
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			key, _ := strconv.Unquote(literal)
			group, _, dotted := strings.Cut(key, ".")
			if key = strings.TrimSuffix(key, "."); !dotted || !groups[group] && !namesKey(source, literal) {
				continue
			}
			if _, known := used[key]; !known {
				t.Errorf("%s: English lacks %s", path, literal)
			}
			used[key] = true
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for key, found := range used {
		if !found {
			t.Errorf("%s is never used", key)
		}
	}
}

// The overlay adds a file to the build as if it lay beside the other catalogues. No real language has the code qaa.
func TestOneFileAddsALanguage(t *testing.T) {
	overlay := filepath.Join(t.TempDir(), "overlay.json")
	if err := os.WriteFile(overlay, []byte(`{"Replace":{"languages/qaa.json":"testdata/qaa.json"}}`), 0o666); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), "go", "run", "-overlay", overlay, "./testdata/probe").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, want := range []string{
		"alias: qaa true",
		`"de":"gewonnen"`, `"qaa":"wygrana"`,
		"plurals: 1 karta, 2 karty, 5 kart, 12 kart, 21 kart, 22 karty, 112 kart",
		"fallback: lost, 22 points",
		"order: 3 Anna Wenz",
		"typed: HK <nil>",
	} {
		if !strings.Contains(string(out), want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}

func TestLocales(t *testing.T) {
	for locale, want := range map[string]Language{"de_DE.UTF-8": "de", "DE-at": "de", "no": "nb", "nn_NO": "nb", "en": "en", "": "", "C.UTF-8": ""} {
		if got, known := LanguageOf(locale); known != (want != "") || known && got != want || !known && got != english {
			t.Errorf("%q: %s, %v", locale, got, known)
		}
	}
}

func TestJSONStartsWithEnglishAndIsReadBack(t *testing.T) {
	sent := Same(`"%s"`).With(Points(1))
	data, err := json.Marshal(sent)
	if err != nil || !strings.HasPrefix(string(data), `{"en":"\"1 point\"",`) {
		t.Fatalf("%s, %v", data, err)
	}
	var got Text
	if err := json.Unmarshal(data, &got); err != nil || !maps.Equal(got, sent) || got.In("de") != `"1 Auge"` || got.In("") != got.In(english) {
		t.Error(got, err)
	}
}
