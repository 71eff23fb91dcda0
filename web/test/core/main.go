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

func ask[Reply any](route string) (reply Reply) {
	if !js.Global().Get("navigator").Get("onLine").Bool() {
		return reply
	}
	// A request that fails throws. The deal is then random.
	defer func() { _ = recover() }()
	request := js.Global().Get("XMLHttpRequest").New()
	request.Call("open", "POST", route, false)
	request.Call("send")
	_ = json.Unmarshal([]byte(request.Get("responseText").String()), &reply)
	return reply
}

func main() {
	// After a reload the bots go on following the games that an earlier worker dealt.
	rigged := &rig.Rig{Next: func() *game.Record { return ask[*game.Record]("/rig/next") }, Dealt: ask[[]game.Record]("/rig/dealt")}
	browser.Run(app.Config{Deal: rigged.Deal, Think: rigged.Think})
}
