package app

import "context"

// A register is a log that holds one value: each entry replaces the one before, of which no trace stays.
func openRegister[T any](ctx context.Context, a *App, log string) (*replica[T], error) {
	r := newReplica(a.Store, func(known T, read [][]Entry) (T, error) {
		values, err := decodeAll[T](read[0])
		if len(values) == 0 {
			return known, err
		}
		return values[len(values)-1], err
	}, log)
	return r, r.refresh(ctx)
}

// readRegister returns the zero value for one that was never written.
func readRegister[T any](ctx context.Context, a *App, log string) (T, error) {
	r, err := openRegister[T](ctx, a, log)
	return r.state(), err
}

// updateRegister stores what update makes of the value, if it reports a change. It runs again if another writer was first.
func updateRegister[T any](ctx context.Context, a *App, log string, update func(*T) (changed bool, _ error)) (none T, _ error) {
	r, err := openRegister[T](ctx, a, log)
	if err != nil {
		return none, err
	}
	// Nobody else sees this replica, so its state may be changed in place.
	return r.change(ctx, func(value T) (T, *Commit, error) {
		if changed, err := update(&value); !changed || err != nil {
			return value, nil, err
		}
		seq := r.latest.Load().heads[0].Seq + 1
		appended, err := encodeAll(log, []T{value}, seq)
		appended.Entries[0].Checkpoint = true
		return value, &Commit{Appends: []Entries{appended}, Truncations: []Cursor{{log, seq}}}, err
	})
}
