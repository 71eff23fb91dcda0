//go:build js

// Core is the application as WebAssembly, for the page's worker.
package main

import (
	"schafkopf/internal/app"
	"schafkopf/internal/browser"
)

func main() { browser.Run(app.Config{}) }
