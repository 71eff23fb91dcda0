package table

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"schafkopf/game"
)

// Fairness commits the server to a deal before it is played.
type Fairness struct {
	// Hash is the hex SHA-256 of Salt, a colon, and the hands: spaces between cards, slashes between hands.
	Hash string `json:"hash"`
	// Salt and Hands come once the deal has ended.
	Salt  string         `json:"salt,omitempty"`
	Hands [4][]game.Card `json:"hands,omitzero"`
}

func fairnessOf(salt string, hands [4][]game.Card) *Fairness {
	var texts []string
	for _, hand := range hands {
		texts = append(texts, strings.Trim(fmt.Sprintf("%v", hand), "[]"))
	}
	sum := sha256.Sum256([]byte(salt + ":" + strings.Join(texts, "/")))
	return &Fairness{hex.EncodeToString(sum[:]), salt, hands}
}
