// Probe prints what a build with one more catalogue knows.
package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"schafkopf/internal/text"
	"schafkopf/internal/text/words"
)

func main() {
	l, known := text.LanguageOf("qab_PL.UTF-8")
	fmt.Println("alias:", l, known)
	won, err := json.Marshal(text.Outcome(true))
	fmt.Println(string(won), err)
	var counts []string
	for _, n := range []int{1, 2, 5, 12, 21, 22, 112} {
		counts = append(counts, text.Cards(n).In(l))
	}
	fmt.Println("plurals:", strings.Join(counts, ", "))
	fmt.Printf("fallback: %s, %s\n", text.Outcome(false).In(l), text.Points(22).In(l))
	fmt.Println("order:", text.Get("review.title").With("Wenz", "Anna", "3").In(l))
	card, err := words.Card("Czerwień król")
	fmt.Println("typed:", card, err)
}
