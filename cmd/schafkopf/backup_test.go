package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestABackupOfARunningServerCanBeServed(t *testing.T) {
	db, copied := filepath.Join(t.TempDir(), "games?.db"), filepath.Join(t.TempDir(), "Anna's copy?.db")
	url, _ := startServer(t, "--db", db)
	friends := seatRound(t, url, 4, 0)
	before := friends.playTo(url, 6)

	// Bots keep another table's log growing during the backup.
	seatRound(t, url, 1, 5).playTo(url, 1)
	backup := program(t, "backup", copied)
	backup.Env = append(backup.Env, databaseVariable+"="+db)
	if out, err := backup.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	friends.playTo(url, 7)
	files, _ := os.ReadDir(filepath.Dir(copied))
	if info, err := os.Stat(copied); err != nil || len(files) != 1 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("want one file, for its owner alone: %v, %v", files, err)
	}

	restored, _ := startServer(t, "--db", copied)
	if after := friends.view(restored, 0); !slices.Equal(after.Game.Plays, before.Game.Plays) {
		t.Errorf("backed up %v, restored %v", before.Game.Plays, after.Game.Plays)
	}
	friends.playTo(restored, 8)
}

func TestARefusedBackupChangesNothing(t *testing.T) {
	db := filepath.Join(t.TempDir(), "games.db")
	startServer(t, "--db", db)
	folder := t.TempDir()
	letter, fresh := filepath.Join(folder, "letter"), filepath.Join(folder, "copy.db")
	const text = "not a database, but long enough to be read as one"
	if err := os.WriteFile(letter, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ db, target, advice string }{
		{db, letter, "never overwrites"},
		{db, db, "never overwrites"},
		{db, filepath.Join(folder, "nowhere", "copy.db"), "folder exists"},
		{filepath.Join(folder, "missing.db"), fresh, "--db"},
		{letter, fresh, "Schafkopf database"},
		{"postgres://anna:geheim@127.0.0.1/games", fresh, "pg_dump"},
	} {
		out, err := program(t, "backup", c.target, "--db", c.db).CombinedOutput()
		if err == nil || !strings.Contains(string(out), c.advice) || strings.Contains(string(out), "geheim") {
			t.Errorf("%+v: %v, %s", c, err, out)
		}
		files, _ := os.ReadDir(folder)
		if kept, _ := os.ReadFile(letter); len(files) != 1 || string(kept) != text {
			t.Fatalf("%+v left %v", c, files)
		}
	}
}

func TestABackupPrintsNoControlCharacterOfAPath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no control character in a file's name")
	}
	db, copied := filepath.Join(t.TempDir(), "games.db"), filepath.Join(t.TempDir(), "a\x1b[2J\nb.db")
	startServer(t, "--db", db)
	for _, want := range []string{"Copied", "exists already"} {
		out, _ := program(t, "backup", copied, "--db", db).CombinedOutput()
		if !strings.Contains(string(out), want) || !strings.Contains(string(out), `a\x1b[2J\nb.db`) {
			t.Errorf("want %q and the path escaped: %q", want, out)
		}
	}
}
