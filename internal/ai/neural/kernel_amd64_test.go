package neural

import "testing"

func TestAVX2KernelsAreTestedWhereAVX512WouldHideThem(t *testing.T) {
	if !avx512 {
		t.Skip("the other tests run them")
	}
	avx512 = false
	defer func() { avx512 = true }()
	t.Run("scoring", TestVectorKernelsMatchTheirPlainTwins)
	t.Run("learning", TestVectorLearningKernelsMatchTheirPlainTwins)
}
