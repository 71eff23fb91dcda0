//go:build !windows

package main

// prepareConsole has work to do on Windows alone.
func prepareConsole() (restore func(exitCode int)) { return func(int) {} }
