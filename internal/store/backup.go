package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup copies the SQLite file source, as it is at one moment, to the new file
// target. A server may be writing meanwhile. It neither creates nor migrates the
// source, and fails with fs.ErrExist rather than replace a file.
func Backup(ctx context.Context, source, target string) error {
	source, err := resolve(source)
	if err != nil {
		return err
	}
	if target, err = filepath.Abs(target); err != nil {
		return err
	}
	if _, err := os.Stat(source); err != nil {
		return err
	}
	if _, err := os.Lstat(target); err == nil {
		return fs.ErrExist
	}
	opening.Lock()
	defer opening.Unlock()
	if ours, err := identifyFile(ctx, source); !ours {
		return fmt.Errorf("it cannot be read as a Schafkopf database: %w", cmp.Or(err, errors.New("it is empty")))
	}
	// Only a whole copy gets the target's name.
	partial, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".*.partial")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial.Name()) }()
	if err := errors.Join(vacuumInto(ctx, source, partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	// Renaming replaces, so claim the name first. A hard link would fail on a FAT stick.
	claim, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(claim.Close(), os.Rename(partial.Name(), target)); err != nil {
		return errors.Join(err, os.Remove(target))
	}
	return nil
}

func vacuumInto(ctx context.Context, source, target string) error {
	db, err := sql.Open("sqlite", sqliteName(source)+"&mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, target)
	return err
}
