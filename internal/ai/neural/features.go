package neural

// Inputs is how many different features a position or an option can have.
const Inputs = 1536

// Features lists the inputs that are on. Each call claims the next range of
// inputs, so a description must make the same calls in the same order every time.
type Features struct {
	on      [88]uint16
	n, next int
}

// Reset starts a new description.
func (f *Features) Reset() { f.n, f.next = 0, 0 }

// One claims size inputs and turns on the one with that value, or the last for any higher value.
func (f *Features) One(value, size int) {
	f.Add(min(value, size-1))
	f.Close(size)
}

// If is One where the condition holds; otherwise it only claims the range.
func (f *Features) If(condition bool, value, size int) {
	if condition {
		f.Add(min(value, size-1))
	}
	f.Close(size)
}

// Add turns on one of any number of inputs in the range that Close then claims.
func (f *Features) Add(value int) {
	if uint(f.next+value) >= Inputs {
		panic("neural: a feature lies past the inputs")
	}
	f.on[f.n] = uint16(f.next + value)
	f.n++
}

// Close claims a range.
func (f *Features) Close(size int) { f.next += size }

// On returns the inputs that are on.
func (f *Features) On() []uint16 { return f.on[:f.n] }
