package record_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"schafkopf/record"
)

// costlyFiles returns files of about a size, each made to strain one reader.
func costlyFiles(size int) map[string]string {
	// A game of over 1 MB is refused unread, so each file holds four.
	four := func(head, unit, tail string) string {
		return strings.Repeat(head+strings.Repeat(unit, (size/4-len(head)-len(tail))/len(unit))+tail, 4)
	}
	many := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	var open, attributes strings.Builder
	for i := range 100 {
		fmt.Fprintf(&open, "<i x=%d>", i)
	}
	for i := range size / 40 {
		fmt.Fprintf(&attributes, " a%d", i)
	}
	const end, unknown = "</html>\n", `{"hands":[null,null,null,null]`
	hands := "<html>" + strings.Repeat(`<div class="game-protocol-item">Karten von</div>`, 4)
	return map[string]string{
		"page/reopened":   four("<html><p>"+open.String(), "<p>x", end),
		"page/nested":     four("<html>", "<div>", end),
		"page/headings":   four(hands+"<table><tr>", "<th>Tarif and some more words here", end),
		"page/attributes": strings.Repeat("<html><a"+attributes.String()+">"+end, 4),
		"page/items":      four("<html>"+strings.Repeat(`<div class="game-protocol-item">`, 120), "<br class='a b c d e f g h i j k l m n o p q r s'>", end),
		"page/tiny":       many("<html>" + end),
		"typed/names":     four("Schafkopf\nNames:", " a,", "\n"),
		"typed/talk":      many("Schafkopf\nHand\n" + strings.Repeat("x a e\n", 1000)),
		"typed/compounds": many("Schafkopf\nHand\n" + strings.Repeat("toutmussmitherzsolotoutmussmitherzsoloxxxx\n", 1000)),
		"typed/tiny":      many("Schafkopf\nHand\n"),
		"typed/dealers":   many("Geber:\n"),
		"prose":           many("EO EO EO x\n"),
		"log/lines":       four("Geber: A\nA hat: EO\nEs wurde Ramsch\n", "x\n", ""),
		"log/cards":       four("Geber: A\nA hat:", " EO", "\n"),
		"line/cards":      four("Wenz von 1:", " eo", "\n"),
		"line/tiny":       many("Ramsch:\n"),
		"json/tiny":       many("{}"),
		"json/games":      many(unknown + "}"),
		"json/options":    many(unknown + `,"rules":{"deck":24}}`),
		"json/nested":     four(`{"a":`, "[", "}\n"),
		"json/names":      four(unknown+`,"names":[""`, `,""`, "]}\n"),
		"json/rules":      four("{", `"rules":{},`, `"hands":[]}`+"\n"),
	}
}

func drain(text string) {
	for reader := record.NewReader(strings.NewReader(text)); ; {
		_, err := reader.Next()
		if _, skipped := errors.AsType[*record.GameError](err); err != nil && !skipped {
			return
		}
	}
}

// All that is ever allocated bounds both the memory and most of the work.
func TestReadingCostsInProportionToTheFile(t *testing.T) {
	const size, perByte = 200_000, 250
	for name, text := range costlyFiles(size) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		drain(text)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) / size; used > perByte {
			t.Errorf("%s: %d bytes allocated for each one read", name, used)
		}
	}
}

func TestReaderGivesUpOnScraps(t *testing.T) {
	reader := record.NewReader(strings.NewReader(strings.Repeat("{}\n", 5000)))
	for range 1001 {
		if _, err := reader.Next(); !strings.HasPrefix(fmt.Sprint(err), "game ") {
			t.Fatal(err)
		}
	}
	if _, err := reader.Next(); !strings.Contains(fmt.Sprint(err), "reading stops") {
		t.Error(err)
	}
}

func BenchmarkCostlyFiles(b *testing.B) {
	for name, text := range costlyFiles(4_000_000) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				drain(text)
			}
		})
	}
}
