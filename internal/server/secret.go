package server

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"

	"schafkopf/game"
)

// newSecret returns 128 random bits as text, for a link or a token.
func newSecret() string { return strings.ToLower(cryptorand.Text()) }

var looksLikeSecret = regexp.MustCompile(`^[a-z2-7]{26,64}$`).MatchString

// keyOf returns the form in which a token is stored. Tokens are random, so a fast hash is enough.
func keyOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// Shuffle deals from the system's source of randomness.
func Shuffle(rules game.Rules) [4][]game.Card {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // never fails
	g := game.Shuffle(rules, rand.New(rand.NewChaCha8(seed)))
	return g.Record().Hands
}
