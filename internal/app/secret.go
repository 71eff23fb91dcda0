package app

import (
	"context"
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const (
	secretLength = 26
	maxIDLength  = 100
	// minSecretID is the length from which a request's id is taken to be unguessable.
	minSecretID = 16
)

// NewSecret returns 128 random bits as text, for a link or a token.
func NewSecret() string { return strings.ToLower(cryptorand.Text()) }

// IsSecret reports whether a text has the form of a secret.
func IsSecret(text string) bool {
	return len(text) >= secretLength && len(text) <= 64 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// derivedSecret is the same for the same parts, so that a repeated request gets the same answer though no secret is stored.
func derivedSecret(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))[:secretLength]
}

// Repeatable is part of a request that counts once however often it is sent.
type Repeatable struct {
	// ID is the sender's random name for the request.
	ID string `json:"id,omitempty" header:"Idempotency-Key"`
}

func (r Repeatable) check() error {
	if len(r.ID) > maxIDLength {
		return fault.New(fault.TooLarge, "id_too_long", "an id has at most %d characters", maxIDLength)
	}
	return nil
}

// seed returns what the secrets of a new round follow from. Two strangers must not meet
// in one round by choosing the same id, so a short one counts only for a player's browser.
func (r Repeatable) seed(c Caller) string {
	if r.ID == "" || len(r.ID) < minSecretID && c.Device == "" && c.Token == "" {
		return NewSecret()
	}
	return derivedSecret(r.ID, c.Device, c.Token)
}

// keyOf returns the form in which a secret is stored. Secrets are random, so a fast hash is enough.
func keyOf(secret string) string {
	if secret == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// identify looks the caller's player up, if he is one.
func (a *App) identify(ctx context.Context, c Caller) (ledger.Credentials, error) {
	if c.Device == "" {
		return ledger.Credentials{Key: keyOf(c.Token)}, nil
	}
	player, err := a.Store.Player(ctx, keyOf(c.Device))
	return ledger.Credentials{Key: keyOf(c.Token), Player: player.ID}, err
}

// withToken returns the credentials of the same player with another token.
func withToken(c ledger.Credentials, token string) ledger.Credentials {
	return ledger.Credentials{Key: keyOf(token), Player: c.Player}
}

// Shuffle deals from the system's source of randomness.
func Shuffle(rules game.Rules) [4][]game.Card {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // never fails
	g := game.Shuffle(rules, rand.New(rand.NewChaCha8(seed)))
	return g.Record().Hands
}
