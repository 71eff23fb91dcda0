package main

import (
	"syscall"
	"time"
)

func processorTime() time.Duration {
	var creation, exit, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // Neither call fails for the own process.
	_ = syscall.GetProcessTimes(self, &creation, &exit, &kernel, &user)
	ticks := func(t syscall.Filetime) time.Duration {
		return time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)
	}
	return 100 * (ticks(kernel) + ticks(user))
}
