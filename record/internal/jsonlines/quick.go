package jsonlines

import (
	"bytes"
	"encoding/json"
	"errors"

	"schafkopf/game"
)

// quickGame decodes a well-formed game in one pass. The decoder of package game
// makes a pass for each level of nesting; it has the last word on all the rest.
type quickGame struct {
	fields
	Rules json.RawMessage `json:"rules"`
	Hands []quickCards    `json:"hands"`
	Plays quickCards      `json:"plays"`
}

// fields is a record without its methods.
type fields game.Record

type quickCards []game.Card

var errUnusual = errors.New("not a plain list of cards")

func (c *quickCards) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		*c = nil
		return nil
	}
	if text[0] != '[' {
		return errUnusual
	}
	*c = make(quickCards, 0, min(len(text)/len(`"EO",`), 32))
	for item := range bytes.SplitSeq(text[1:len(text)-1], []byte(",")) {
		item = bytes.TrimSpace(item)
		if len(item) != len(`"EO"`) || item[0] != '"' {
			return errUnusual
		}
		card, err := game.ParseCard(string(item[1:3]))
		if err != nil {
			return err
		}
		*c = append(*c, card)
	}
	return nil
}

func parseQuickly(data []byte) (r game.Record, ok bool) {
	var in struct {
		quickGame
		Game *quickGame `json:"game"`
	}
	if json.Unmarshal(data, &in) != nil {
		return r, false
	}
	if in.Game == nil {
		in.Game = &in.quickGame
	}
	if len(in.Game.Hands) != len(r.Hands) {
		return r, false
	}
	r = game.Record(in.Game.fields)
	if in.Game.Rules != nil && r.Rules.UnmarshalJSON(in.Game.Rules) != nil {
		return r, false
	}
	for seat, hand := range in.Game.Hands {
		r.Hands[seat] = hand
	}
	r.Plays = in.Game.Plays
	return r, true
}
