package main

import (
	"syscall/js"
	"time"
)

// processorTime asks web/run-wasm.mjs. It includes the threads on which Node compiles.
func processorTime() time.Duration {
	return time.Duration(js.Global().Call("processorMicroseconds").Int()) * time.Microsecond
}
