package ledger

import (
	"slices"

	"schafkopf/internal/fault"
)

const maxPens = 200

// Keepers are those who may write in the ledger. Its JSON is a stored format.
type Keepers struct {
	Pens []Pen `json:"pens"`
	// Handovers counts how often one pen has replaced all others.
	Handovers int `json:"handovers,omitempty"`
}

// Pen is the right to write, of one token or of one player.
type Pen struct {
	Credentials
	// Sole ends all other pens once this one is taken up. Until then they write on, so a link that gets lost costs nothing.
	Sole bool `json:"sole,omitempty"`
}

func (r *roster) pen(c Credentials) int {
	if c.Key != "" {
		c.Player = ""
	}
	return slices.IndexFunc(r.keepers.Pens, func(p Pen) bool { return p.Credentials == c && c != Credentials{} })
}

// KeptBy reports whether the credentials may write. A token decides alone.
func (r *roster) KeptBy(c Credentials) bool { return r.pen(c) >= 0 }

// Keepers returns the pens. The caller must not change them.
func (r *roster) Keepers() Keepers { return r.keepers }

// Open gives the round its first keeper, unless it has one, and its first seating, unless it has that.
// A round that plays online needs no players yet.
func (l *Ledger) Open(keeper Credentials, form SeatingForm) (err error) {
	var c Change
	if !l.HasRealCards() && (form.Players != nil || len(l.log) == 0) {
		if c, err = l.seating(form); err != nil {
			return err
		}
	}
	if len(l.keepers.Pens) == 0 {
		c.Keepers = &Keepers{Pens: []Pen{{Credentials: Credentials{Key: keeper.Key}}}}
		if keeper.Player != "" {
			c.Keepers.Pens = append(c.Keepers.Pens, Pen{Credentials: Credentials{Player: keeper.Player}})
		}
	} else if c.Seating == nil {
		return nil
	}
	return l.emit(c)
}

// ReplacePens makes one token the only one that may write.
func (l *Ledger) ReplacePens(key string) error {
	return l.emit(Change{Keepers: &Keepers{Pens: []Pen{{Credentials: Credentials{Key: key}}}, Handovers: l.keepers.Handovers + 1}})
}

// GivePen lets a token write.
func (l *Ledger) GivePen(key string, sole bool) error {
	return l.addPen(Pen{Credentials{Key: key}, sole})
}

// TakeUpPen is the use of a token that may write. A player who comes with it becomes a keeper himself.
func (l *Ledger) TakeUpPen(c Credentials) error {
	if i := l.pen(c); i >= 0 && l.keepers.Pens[i].Sole {
		if err := l.ReplacePens(c.Key); err != nil {
			return err
		}
	}
	if c.Player == "" {
		return nil
	}
	return l.addPen(Pen{Credentials: Credentials{Player: c.Player}})
}

func (l *Ledger) addPen(p Pen) error {
	k := l.keepers
	if l.KeptBy(p.Credentials) {
		return nil
	}
	if len(k.Pens) >= maxPens && !p.Sole || len(k.Pens) >= 2*maxPens {
		return fault.New(fault.TooMany, "too_many_keepers", "a sheet has at most %d pens: pass the pen, which ends the others", maxPens)
	}
	k.Pens = append(slices.Clip(k.Pens), p)
	return l.emit(Change{Keepers: &k})
}
