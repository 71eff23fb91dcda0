package tournament

import (
	"errors"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

func TestEnteringAgainAndAgainLeavesTheOrganiserHisChanges(t *testing.T) {
	cup, anna := new(Tournament).Begin(1), ledger.Credentials{Key: "anna"}
	err := cup.Open(ledger.Credentials{Key: "organiser"}, game.Rules{}, SettingsForm{Online: &OnlineForm{}}, nil)
	for err == nil && cup.Seq() < maxChanges {
		err = cup.Join("Anna", anna)
		cup.Withdraw(anna)
	}
	if !errors.Is(err, errFull) {
		t.Errorf("after %d changes, entering gives %v", cup.Seq(), err)
	}
	if _, err := cup.Once(ledger.Request{}, func() error { return cup.Configure(SettingsForm{Rounds: new(3)}, nil) }); err != nil {
		t.Error(err)
	}
}
