package game

import (
	"cmp"
	"reflect"
)

// Tariff holds the prices.
type Tariff struct {
	// Extra is paid for Schneider, for Schwarz and for each of the Laufende.
	Extra    int `json:"extra"`
	Rufspiel int `json:"rufspiel"`
	// Solo is the base price of every game played alone that has none of its own.
	Solo int `json:"solo"`
	// Tout and Sie are factors.
	Tout int `json:"tout"`
	Sie  int `json:"sie"`

	// The other prices are zero where they are not set; [Tariff.Filled] tells what they then follow.
	Wenz      int `json:"wenz,omitempty"`
	Geier     int `json:"geier,omitempty"`
	Farbwenz  int `json:"farbwenz,omitempty"`
	Farbgeier int `json:"farbgeier,omitempty"`
	HerzSolo  int `json:"herz_solo,omitempty"`
	Bettel    int `json:"bettel,omitempty"`
	Kreuz     int `json:"kreuz,omitempty"`
	Ramsch    int `json:"ramsch,omitempty"`
	Hochzeit  int `json:"hochzeit,omitempty"`
	// Stock is what each pays into the pot when all pass.
	Stock int `json:"stock,omitempty"`
}

// requiredPrices is how many of a tariff's fields, from the first, are always set.
const requiredPrices = 5

// Filled returns the tariff with its default for each price that is not set.
func (t Tariff) Filled() Tariff {
	for _, alone := range []*int{&t.Wenz, &t.Geier, &t.Farbwenz, &t.Farbgeier, &t.HerzSolo, &t.Bettel} {
		*alone = cmp.Or(*alone, t.Solo)
	}
	t.Kreuz, t.Ramsch = cmp.Or(t.Kreuz, t.Rufspiel), cmp.Or(t.Ramsch, t.Rufspiel)
	t.Hochzeit, t.Stock = cmp.Or(t.Hochzeit, t.Rufspiel+t.Extra), cmp.Or(t.Stock, t.Extra)
	return t
}

func (t Tariff) base(k *kindData, herzSolo bool) int {
	t = t.Filled()
	switch k.kind {
	case Rufspiel:
		return t.Rufspiel
	case Hochzeit:
		return t.Hochzeit
	case Bettel:
		return t.Bettel
	case Farbgeier:
		return t.Farbgeier
	case Farbwenz:
		return t.Farbwenz
	case Geier:
		return t.Geier
	case Wenz:
		return t.Wenz
	case Kreuz:
		return t.Kreuz
	case Ramsch:
		return t.Ramsch
	case Solo:
		if herzSolo {
			return t.HerzSolo
		}
	case Sie:
	}
	return t.Solo
}

// TariffBounds returns the lowest and the highest value of each price that [NewRules] accepts, where it is set.
func TariffBounds() (lowest, highest Tariff) {
	const maxPrice, maxFactor = 100_000, 100
	return Tariff{Rufspiel: 1, Solo: 1, Tout: 1, Sie: 1, Stock: 1}.Filled(),
		Tariff{Extra: maxPrice, Rufspiel: maxPrice, Solo: maxPrice, Tout: maxFactor, Sie: maxFactor, Hochzeit: maxPrice}.Filled()
}

// check takes a zero for a price that is not set, unless written says that its key was given.
func (t Tariff) check(written func(key string) bool) *Error {
	lowest, highest := TariffBounds()
	for i, key := range tariffKeys {
		value, least, most := reflect.ValueOf(t).Field(i).Int(), reflect.ValueOf(lowest).Field(i).Int(), reflect.ValueOf(highest).Field(i).Int()
		if set := i < requiredPrices || value != 0 || written(key); set && (value < least || value > most) {
			return refuse(ErrBadRules, "tariff.%s must be from %d to %d, not %d", key, least, most, value).at("tariff."+key, 0)
		}
	}
	return nil
}
