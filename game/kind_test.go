package game

import "testing"

func TestThereIsRoomForEveryBid(t *testing.T) {
	if all := bidSetOf(Bids()...); !all.has(bid(len(bids)-1)) || maxCalls < 4*len(bids)+3 {
		t.Errorf("%d bids need a wider bidSet or a higher maxCalls", len(bids))
	}
}
