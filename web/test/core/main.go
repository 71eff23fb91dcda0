//go:build js

// The browser tests' core: the real one, which asks the test server for the game to deal.
package main

import (
	"encoding/json"
	"syscall/js"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/browser"
	"schafkopf/web/test/rig"
)

func next() (script *game.Record) {
	if !js.Global().Get("navigator").Get("onLine").Bool() {
		return nil
	}
	// A request that fails throws. The deal is then random.
	defer func() { _ = recover() }()
	request := js.Global().Get("XMLHttpRequest").New()
	request.Call("open", "POST", "/rig/next", false)
	request.Call("send")
	_ = json.Unmarshal([]byte(request.Get("responseText").String()), &script)
	return script
}

func main() {
	rigged := &rig.Rig{Next: next}
	browser.Run(app.Config{Deal: rigged.Deal, Think: rigged.Think})
}
