package app_test

import (
	"errors"
	"strings"
	"testing"

	"schafkopf/internal/app"
	"schafkopf/internal/fault"
)

func TestImportNamesFaultsAndWarnings(t *testing.T) {
	const upload = "Schafkopf\nStich 1: EO\nSchafkopf\nHand 1: EO GO HO SO EU GU HU H7\nHerz-Solo von 1\n" +
		"Schafkopf\nGras-Solo von 3\nStiche: EA EZ EK E9 GA GZ GK G9\nSchafkopf\n"
	var a app.App
	found, err := a.Import(t.Context(), app.Caller{}, app.Upload(upload))
	if err != nil || len(found.Faults) != 4 || len(found.Skipped) != 4 {
		t.Fatalf("%+v, %v", found, err)
	}
	if f := found.Faults[0]; f.Code != "no_contract" || f.Line != 2 || !strings.HasPrefix(f.Text.In("nb"), "Spill 1, linje 2: Kontrakten mangler") {
		t.Errorf("%+v", f)
	}
	if f := found.Faults[1]; f.Code != "not_finished" || f.Game != 2 {
		t.Errorf("%+v", f)
	}

	found, err = a.Import(t.Context(), app.Caller{}, app.Upload("Hand 1: EO GO HO SO EU GU HU SU\nHand 2: EA EZ EK E9 E8 E7 GA GZ\n"+
		"Hand 3: GK G9 G8 G7 HA HZ HK H9\nHand 4: H8 H7 SA SZ SK S9 S8 S7\nSpiel: Sie von 1\nWahnsinn!"))
	if err != nil || len(found.Games) != 1 || len(found.Warnings) != 1 || found.Warnings[0].Code != "taken_for_talk" {
		t.Errorf("%+v, %v", found, err)
	}

	_, err = a.Import(t.Context(), app.Caller{}, app.Upload("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"))
	if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != "bad_record" || refusal.Cause != "not_text" {
		t.Errorf("a picture: %v", err)
	}
}
