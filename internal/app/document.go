package app

import (
	"context"
	"slices"
)

// openDocument reads a log of values that belongs to no round.
func openDocument[T any](ctx context.Context, a *App, log string) (*replica[[]T], error) {
	r := newReplica(a.Store, func(known []T, read [][]Entry) ([]T, error) {
		values, err := decodeAll[T](read[0])
		return slices.Concat(known, values), err
	}, log)
	return r, r.refresh(ctx)
}

// completeDocument appends the value that missing finds a document to lack, if any, and returns all its values.
func completeDocument[T any](ctx context.Context, a *App, log string, missing func([]T) (*T, error)) ([]T, error) {
	r, err := openDocument[T](ctx, a, log)
	if err != nil {
		return nil, err
	}
	return r.change(ctx, func(values []T) ([]T, *Commit, error) {
		value, err := missing(values)
		if value == nil || err != nil {
			return nil, nil, err
		}
		appended, err := encodeAll(log, []T{*value}, len(values)+1)
		return slices.Concat(values, []T{*value}), &Commit{Appends: []Entries{appended}, Documents: []DocumentRecord{{log, a.now()}}}, err
	})
}
