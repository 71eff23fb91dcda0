// Package rulefile reads a round's house rules from TOML.
package rulefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"schafkopf/game"
)

const maxSize = 64 << 10

// Load returns the preset of that name, or else the rules in that file.
func Load(presetOrPath string) (game.Rules, error) {
	if rules, err := game.Preset(strings.ToLower(presetOrPath)); err == nil {
		return rules, nil
	}
	file, err := os.Open(presetOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return game.Rules{}, fmt.Errorf("%q is neither a file nor a preset (%s)", presetOrPath, strings.Join(game.Presets(), ", "))
	}
	if err != nil {
		return game.Rules{}, err
	}
	defer file.Close()
	rules, err := read(file)
	if err != nil {
		return rules, fmt.Errorf("%s: %w", presetOrPath, err)
	}
	return rules, nil
}

func read(r io.Reader) (rules game.Rules, err error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, encoding.BOMOverride(encoding.UTF8.NewDecoder())), maxSize+1))
	if err != nil {
		return rules, err
	}
	if len(text) > maxSize {
		return rules, fmt.Errorf("a rule file has at most %d bytes", maxSize)
	}
	text = quoteMoney(bytes.Map(plain, bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))))

	options := map[string]any{}
	if err := toml.Unmarshal(text, &options); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			return rules, fmt.Errorf(`line %d: %w (write key = value, with words and money in "quotes" and # before a comment)`, line, err)
		}
		return rules, err
	}
	if len(options) == 0 {
		return rules, errors.New(`the file sets no rule: write at least preset = "basic"`)
	}
	if err := readMoney(options, text); err != nil {
		return rules, err
	}
	asJSON, err := json.Marshal(options)
	if err != nil {
		return rules, errors.New("a number in the rules is not finite")
	}
	err = json.Unmarshal(asJSON, &rules)
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return rules, fmt.Errorf("line %d: %w", lineOf(text, refusal.Key), err)
	}
	return rules, err
}

// plain undoes what a word processor, a chat or a web page does to a character.
// No key or value of the rules depends on its letter case, so this loses nothing.
func plain(r rune) rune {
	switch {
	case r == '\r' || unicode.In(r, unicode.Zl, unicode.Zp):
		return '\n'
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Pd, r) || r == '−':
		return '-'
	case strings.ContainsRune("“”„«»", r):
		return '"'
	case strings.ContainsRune("‘’‚", r):
		return '\''
	}
	return unicode.ToLower(r)
}

// lineOf finds a dotted key in valid TOML. For a key that the file leaves to
// the preset, which then clashes with the contracts given, it finds those.
func lineOf(text []byte, wanted string) int {
	var parser unstable.Parser
	parser.Reset(text)
	lines, table := map[string]unstable.Range{}, ""
	for parser.NextExpression() {
		expression, prefix := parser.Expression(), table
		if expression.Kind != unstable.KeyValue {
			prefix = ""
		}
		for parts := expression.Key(); parts.Next(); {
			prefix += string(parts.Node().Data) + "."
			if _, seen := lines[prefix]; !seen && len(prefix) <= len(wanted+"contracts.") {
				lines[prefix] = parts.Node().Raw
			}
		}
		if expression.Kind != unstable.KeyValue {
			table = prefix
		}
	}
	parent, _, _ := strings.Cut(wanted, ".")
	for _, key := range []string{wanted, parent, "contracts"} {
		if place, ok := lines[key+"."]; ok {
			return parser.Shape(place).Start.Line
		}
	}
	return 1
}
